//! A player sells cards from their binder.

use pullsmith_ledger::{Asset, Event, Place, Receipt};
use pullsmith_rules::limits::PACKS_PER_GRANT;

use super::action::{Action, Transaction};
use crate::Result;
use crate::binder::{self, Copies};
use crate::error::within;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::terms::dust_terms;

pub(super) enum Sell {
    Card {
        card: String,
        count: u32,
        only_duplicates: bool,
    },
    /// Every copy beyond the first of each print, in one set or in all.
    Duplicates {
        set: Option<String>,
    },
}

impl Action for Sell {
    type Inputs = Copies;

    fn check(&self) -> Result<()> {
        match self {
            Self::Card { count, .. } => within("the number of cards", *count, PACKS_PER_GRANT),
            Self::Duplicates { .. } => Ok(()),
        }
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Copies> {
        let catalog = transaction.catalog();
        let held = |set: Option<&str>| transaction.books.binder(transaction.player.id, set);
        let cards = match self {
            Self::Card { card, count, only_duplicates } => {
                let named = catalog.card(card)?;
                let mut held = held(Some(&named.set.id))?;
                if !only_duplicates {
                    return binder::take(&mut held, &named, *count);
                }
                binder::take(&mut binder::duplicates(held, catalog), &named, *count).unwrap_or_default()
            }
            Self::Duplicates { set } => {
                let set = set.as_deref().map(|typed| catalog.set(typed)).transpose()?;
                binder::duplicates(held(set.map(|set| set.id.as_str()))?, catalog)
            }
        };
        if cards.is_empty() { Err(Refusal::NoDuplicates.into()) } else { Ok(cards) }
    }

    fn roll(&self, cards: &Copies, roll: &mut Roll<'_>) -> Result<Event> {
        sell(cards, roll)
    }
}

fn sell(cards: &Copies, roll: &mut Roll<'_>) -> Result<Event> {
    let worth = binder::worth(cards, roll.catalog())?;
    roll.ensure_terms(|| dust_terms(&worth))?;
    cards.iter().for_each(|(card, &count)| roll.postings.debit(Place::Binder, Asset::from(card), count));
    worth.iter().for_each(|price| roll.credit(&price.currency, price.amount));
    Ok(Event::Dust)
}

/// The cards were the player's choice, so only their price is worked out again.
pub(super) fn replay(stored: &Receipt, roll: &mut Roll<'_>) -> Result<Event> {
    let sold = stored.postings.iter().filter_map(|it| Some((it.asset.as_card()?, it.amount.unsigned_abs())));
    sell(&sold.collect(), roll)
}
