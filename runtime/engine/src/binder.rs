//! The cards that a player holds in the ledger.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pullsmith_ledger::{Asset, Books, Party, Place, PlayerId, PlayerRef, Posting, Prints};
use pullsmith_rules::catalog::{Catalog, Price};
use pullsmith_rules::pack::{CardId, NamedCard, Print};

use crate::Result;
use crate::handles::Play;
use crate::refusal::Refusal;

/// So many copies of each card.
pub type Copies = BTreeMap<CardId, u64>;

/// The scope of the tallies that say which sets a player was paid for finishing.
pub(crate) const FINISHED: &str = "finished";

/// One player's cards of one set.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SetBinder {
    /// Every copy that they have had.
    pub collected: Prints,
    /// The copies that are in the binder now.
    pub held: Prints,
    /// Whether the set's `completion` was paid to them.
    pub is_paid: bool,
}

impl SetBinder {
    /// Tells whether the player lacks a card. Where cards are items, the ledger knows only which ones they have had.
    pub fn lacks(&self, number: u32, catalog: &Catalog) -> bool {
        let had = if catalog.economy.cards.in_binder { &self.held } else { &self.collected };
        !had.contains_key(&number)
    }
}

/// Takes one copy of the named card out of `held`. Where no print is named, the card's own comes first.
pub(crate) fn take_one(held: &mut Copies, named: &NamedCard<'_>) -> Option<CardId> {
    let prints = named.print.map_or([&[named.own_print()][..], &Print::ALL].concat(), |print| vec![print]);
    let card =
        prints.into_iter().map(|print| named.in_print(print)).find(|card| held.get(card) > Some(&0))?;
    held.entry(card.clone()).and_modify(|count| *count -= 1);
    Some(card)
}

/// Takes `count` copies out of `held`, or refuses.
pub(crate) fn take(held: &mut Copies, named: &NamedCard<'_>, count: u32) -> Result<Copies> {
    let mut taken = Copies::new();
    for found in 0..count {
        let Some(card) = take_one(held, named) else {
            let asset = Asset::from(&named.in_print(named.print.unwrap_or(named.own_print())));
            return Err(Refusal::CannotPay { asset, needed: count.into(), held: found.into() }.into());
        };
        *taken.entry(card).or_default() += 1;
    }
    Ok(taken)
}

/// Returns the copies beyond the first of each print, of the cards that can be sold.
pub fn duplicates(mut held: Copies, catalog: &Catalog) -> Copies {
    held.retain(|card, count| {
        *count -= 1;
        *count > 0 && sell_price(card, catalog).is_some()
    });
    held
}

/// Orders the cards that one side of a trade could give. The likeliest come first: duplicates that the other lacks.
pub fn likeliest_first<'a>(held: &'a Copies, theirs: &Copies) -> Vec<(&'a CardId, u64)> {
    let mut cards: Vec<_> = held.iter().map(|(card, &count)| (card, count)).collect();
    cards.sort_by_key(|&(card, count)| (theirs.contains_key(card), Reverse(count > 1)));
    cards
}

pub fn sell_price(card: &CardId, catalog: &Catalog) -> Option<Price> {
    catalog.sets.get(&card.set)?.sell_price(card.number)
}

/// Returns what some cards sell for together, in order of currency.
pub fn worth(cards: &Copies, catalog: &Catalog) -> Result<Vec<Price>> {
    let mut sums = BTreeMap::<String, u64>::new();
    for (card, &count) in cards {
        let price = sell_price(card, catalog).ok_or_else(|| Refusal::CannotSell { card: card.clone() })?;
        let sum = sums.entry(price.currency).or_default();
        // The ledger refuses a sum past its limit, which is far below this one.
        *sum = sum.saturating_add(price.amount.saturating_mul(count)).min(i64::MAX as u64);
    }
    Ok(sums.into_iter().map(|(currency, amount)| Price { currency, amount }).collect())
}

/// Returns the postings that bring cards from another player into a binder. A card counts in the collection only if
/// it is new there, so that passing it to and fro adds nothing.
pub(crate) fn receive(
    books: &Books<'_>,
    (party, player): (Party, PlayerId),
    cards: &[CardId],
) -> Result<Vec<Posting>> {
    let mut postings = Vec::new();
    for (index, card) in cards.iter().enumerate() {
        let collected = books.prints_of_set(player, Place::Collection, &card.set)?;
        let has_had = collected.get(&card.number).is_some_and(|prints| prints.contains_key(&card.print));
        let places =
            [Some(Place::Binder), (!has_had && !cards[..index].contains(card)).then_some(Place::Collection)];
        postings.extend(places.into_iter().flatten().map(|place| Posting {
            party,
            place,
            asset: card.into(),
            amount: 1,
        }));
    }
    Ok(postings)
}

impl Play<'_> {
    /// The cards that a player holds, of one set or of all.
    pub fn binder(&self, named: &PlayerRef, set: Option<&str>) -> Result<Copies> {
        let held =
            |books: &Books<'_>| books.player(named)?.map(|player| books.binder(player.id, set)).transpose();
        Ok(self.engine.ledger.read(held)?.unwrap_or_default())
    }

    pub fn binder_of_set(&self, named: &PlayerRef, set: &str) -> Result<SetBinder> {
        self.engine.ledger.read(|books| {
            let Some(player) = books.player(named)? else { return Ok(SetBinder::default()) };
            Ok(SetBinder {
                collected: books.prints_of_set(player.id, Place::Collection, set)?,
                held: books.prints_of_set(player.id, Place::Binder, set)?,
                is_paid: books.tallies(player.id, FINISHED)?.contains_key(set),
            })
        })
    }
}
