//! A player takes packs, a currency or cards out of the ledger, as items in the game. Each is kept in escrow until its
//! item is redeemed.

use std::cmp::Reverse;

use pullsmith_ledger::{Asset, Event, PackCount, Place, Taken};
use pullsmith_rules::catalog::Goods;
use pullsmith_rules::ids::{CurrencyId, SetId};
use pullsmith_rules::limits::ITEM_STACK;
use pullsmith_rules::pack::CardId;

use super::action::{Action, Transaction};
use crate::error::within;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::{Result, binder};

pub(super) struct TakePacks {
    pub set: SetId,
    pub count: u32,
}

impl Action for TakePacks {
    type Inputs = Vec<Taken>;

    fn check(&self) -> Result<()> {
        within("the number of items", self.count, ITEM_STACK)
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Vec<Taken>> {
        ensure_joined(transaction)?;
        let (id, mut sealed) = (
            &transaction.catalog().set(&self.set)?.id,
            transaction.books.sealed_packs(transaction.player.id)?,
        );
        // Only packs in the same wrapper stack in the game, so the most common wrappers are taken first.
        sealed.sort_by_key(|packs| Reverse(packs.count));
        let (mut items, mut wanted) = (Vec::new(), self.count);
        for PackCount { set, wrapper, count } in sealed.into_iter().filter(|packs| packs.set == *id) {
            let count = count.min(wanted.into()) as u32;
            items.extend((count > 0).then_some(Taken { goods: Goods::Pack { set, wrapper }, count }));
            wanted -= count;
        }
        if wanted > 0 {
            let (needed, held) = (self.count.into(), (self.count - wanted).into());
            return Err(Refusal::TooFewPacks { set: id.clone(), wrapper: None, needed, held }.into());
        }
        Ok(items)
    }

    fn roll(&self, items: &Vec<Taken>, roll: &mut Roll<'_>) -> Result<Event> {
        Ok(post(items.clone(), roll))
    }
}

pub(super) struct TakeCurrency {
    pub currency: CurrencyId,
    pub count: u32,
}

impl Action for TakeCurrency {
    type Inputs = ();

    fn check(&self) -> Result<()> {
        within("the number of items", self.count, ITEM_STACK)
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<()> {
        ensure_joined(transaction)
    }

    fn roll(&self, (): &(), roll: &mut Roll<'_>) -> Result<Event> {
        let goods = Goods::Currency { currency: self.currency.to_string() };
        Ok(post(vec![Taken { goods, count: self.count }], roll))
    }
}

pub(super) struct TakeCards {
    pub card: String,
    pub count: u32,
}

impl Action for TakeCards {
    type Inputs = Vec<Taken>;

    fn check(&self) -> Result<()> {
        within("the number of items", self.count, ITEM_STACK)
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Vec<Taken>> {
        ensure_joined(transaction)?;
        let named = transaction.catalog().card(&self.card)?;
        let mut held = transaction.books.binder(transaction.player.id, Some(&named.set.id))?;
        // The game gives cards one at a time, so each is a reward of its own.
        let items = |(CardId { set, number, print }, count)| {
            vec![Taken { goods: Goods::Card { set: set.into(), number, print }, count: 1 }; count as usize]
        };
        Ok(binder::take(&mut held, &named, self.count)?.into_iter().flat_map(items).collect())
    }

    fn roll(&self, items: &Vec<Taken>, roll: &mut Roll<'_>) -> Result<Event> {
        Ok(post(items.clone(), roll))
    }
}

/// An item names its taker by UUID, which only a player who has joined the game is known by.
fn ensure_joined(transaction: &Transaction<'_>) -> Result<()> {
    if transaction.player.uuid.is_some() { Ok(()) } else { Err(Refusal::NeverJoined.into()) }
}

/// The postings follow from the items, so this also replays a receipt.
pub(super) fn post(items: Vec<Taken>, roll: &mut Roll<'_>) -> Event {
    for Taken { goods, count } in &items {
        roll.postings.debit(Asset::from(goods).home(), Asset::from(goods), (*count).into());
        roll.postings.credit(Place::Escrow, Asset::from(goods), (*count).into());
    }
    Event::Take { items }
}
