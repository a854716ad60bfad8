//! A player pays to make a card.

use pullsmith_ledger::{Event, Place, Winnings};
use pullsmith_rules::banner::{CardReward, Reward};

use super::action::{Action, Transaction};
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::terms::dust_terms;
use crate::{Error, Result};

pub(super) struct Craft {
    pub card: String,
    /// With it, a second click cannot make a second copy.
    pub only_missing: bool,
}

impl Action for Craft {
    type Inputs = ();

    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<()> {
        let (catalog, player) = (transaction.catalog(), transaction.player.id);
        let card = catalog.card(&self.card)?.to_make()?;
        // Where cards are items, the ledger knows only which ones the player has had.
        let place = if catalog.economy.cards.in_binder { Place::Binder } else { Place::Collection };
        if self.only_missing
            && transaction.books.prints_of_set(player, place, &card.set)?.contains_key(&card.number)
        {
            return Err(Refusal::AlreadyHeld { card }.into());
        }
        Ok(())
    }

    fn roll(&self, (): &(), roll: &mut Roll<'_>) -> Result<Event> {
        let named = roll.catalog().card(&self.card)?;
        let card = named.to_make()?;
        let price =
            named.set.craft_price(card.number).ok_or_else(|| Refusal::CannotCraft { card: card.clone() })?;
        roll.ensure_terms(|| dust_terms([&price]))?;
        roll.pay(&price);
        let rewards = vec![Reward::Card(CardReward::new(card, &named.card.name, 1))];
        roll.award(Event::Craft { winnings: Winnings { rewards, in_binder: roll.is_in_binder() } })
    }
}

pub(super) fn replay(winnings: &Winnings, roll: &mut Roll<'_>) -> Result<Event> {
    let [Reward::Card(made)] = &winnings.rewards[..] else {
        return Err(Error::Invalid("it made something other than one card".to_owned()));
    };
    Craft { card: made.id.to_string(), only_missing: false }.roll(&(), roll)
}
