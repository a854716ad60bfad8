//! Staff, a store or a vote site gives a player a currency, sealed packs or cards.

use std::collections::BTreeSet;

use pullsmith_ledger::{Asset, Event, Place, Receipt};
use pullsmith_rules::ids::{CurrencyId, SetId};
use pullsmith_rules::limits::{BALANCE, PACKS_PER_GRANT};
use pullsmith_rules::names;

use super::action::{Action, Transaction};
use crate::error::within;
use crate::rolls::Roll;
use crate::{Engine, Error, Result};

pub(super) struct GrantCurrency {
    pub currency: CurrencyId,
    pub amount: u64,
}

impl Action for GrantCurrency {
    type Inputs = ();

    fn check(&self) -> Result<()> {
        if !names::is_id(&self.currency) {
            return Err(Error::Invalid(format!(
                "`{}` cannot be a currency: use lower-case letters, digits and `_`",
                self.currency.chars().take(80).flat_map(char::escape_debug).collect::<String>(),
            )));
        }
        within("the amount", self.amount, BALANCE)
    }

    fn prepare(&self, _: &Transaction<'_>) -> Result<()> {
        Ok(())
    }

    fn roll(&self, (): &(), roll: &mut Roll<'_>) -> Result<Event> {
        roll.credit(&self.currency, self.amount);
        Ok(Event::Grant)
    }

    /// A store may sell a currency before any content uses it, so a likely typo gets a warning and not a refusal.
    fn after(&self, engine: &Engine, receipt: &Receipt) {
        let at_hand = engine.context.newest().filter(|snapshot| snapshot.revision().id == receipt.revision);
        let Some(snapshot) = at_hand.or_else(|| engine.live().ok()) else { return };
        let (currency, used) =
            (self.currency.as_str(), snapshot.catalog().currencies().collect::<BTreeSet<_>>());
        if !used.contains(currency) {
            let hint = names::hint(currency, used);
            tracing::warn!(
                receipt = receipt.id,
                hint,
                "`{currency}` is granted, but nothing live uses that currency"
            );
        }
    }
}

pub(super) struct GrantPacks {
    pub set: SetId,
    pub amount: u64,
}

impl Action for GrantPacks {
    type Inputs = ();

    fn check(&self) -> Result<()> {
        within("the number of packs", self.amount, PACKS_PER_GRANT)
    }

    fn prepare(&self, _: &Transaction<'_>) -> Result<()> {
        Ok(())
    }

    fn roll(&self, (): &(), roll: &mut Roll<'_>) -> Result<Event> {
        roll.seal(&self.set, self.amount).map(|()| Event::Grant)
    }
}

pub(super) struct GrantCards {
    pub card: String,
    pub amount: u64,
}

impl Action for GrantCards {
    type Inputs = ();

    fn check(&self) -> Result<()> {
        within("the number of cards", self.amount, PACKS_PER_GRANT)
    }

    fn prepare(&self, _: &Transaction<'_>) -> Result<()> {
        Ok(())
    }

    /// They go into the binder wherever other cards go, and the player can take them out from there.
    fn roll(&self, (): &(), roll: &mut Roll<'_>) -> Result<Event> {
        credit_cards(Asset::from(&roll.catalog().card(&self.card)?.to_make()?), self.amount, roll);
        Ok(Event::Grant)
    }
}

fn credit_cards(card: Asset, amount: u64, roll: &mut Roll<'_>) {
    roll.postings.credit(Place::Binder, card.clone(), amount);
    roll.postings.credit(Place::Collection, card, amount);
}

/// The amounts are the giver's choice, so only the wrappers are rolled again.
pub(super) fn replay(stored: &Receipt, roll: &mut Roll<'_>) -> Result<Event> {
    stored.changes.received.iter().for_each(|(currency, &amount)| roll.credit(currency, amount));
    for posting in stored.postings.iter().filter(|posting| posting.place == Place::Binder) {
        credit_cards(posting.asset.clone(), posting.amount.unsigned_abs(), roll);
    }
    if let [first, ..] = &stored.changes.packs_received[..] {
        roll.seal(&first.set, stored.changes.packs_received.iter().map(|packs| packs.count).sum())?;
    }
    Ok(Event::Grant)
}
