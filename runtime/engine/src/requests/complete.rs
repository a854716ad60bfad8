//! Pays a set's `completion`, once, in the transaction that brings a player one of its cards.

use std::collections::BTreeSet;

use pullsmith_ledger::{Asset, Books, Event, LedgerError, Party, Place, PlayerId, Receipt};
use pullsmith_rules::ids::SetId;

use crate::binder::FINISHED;
use crate::rolls::Roll;
use crate::{Result, Snapshot};

/// `cause` is the receipt that was just posted, in which `player` is this `party`.
pub(crate) fn pay_if_due(
    books: &Books<'_>,
    snapshot: &Snapshot,
    cause: &Receipt,
    (party, player): (Party, PlayerId),
) -> Result<()> {
    let named = if party == Party::Player { &cause.player } else { &cause.counterparty };
    let mut sets = sets_in(snapshot, cause, party);
    while let Some(id) = sets.pop_first() {
        if books.tallies(player, FINISHED)?.contains_key(id.as_str()) {
            continue;
        }
        let had = books.cards_of_set(player, id)?;
        let cards = &snapshot.catalog().sets[id].cards;
        if cards.is_empty() || !cards.iter().all(|card| had.contains_key(&card.number)) {
            continue;
        }
        let mut roll = Roll::new(snapshot, cause.time, None)?;
        roll.postings.credit(Place::Tally, Asset::tally(FINISHED, id), 1);
        let event = self::roll(id, &mut roll)?;
        match books.post(player, roll.into_receipt(named.clone(), event), None) {
            // Its prizes may finish another set.
            Ok(paid) => sets.extend(sets_in(snapshot, &paid, Party::Player)),
            // A full wallet must not cost the player their card. The next one tries again.
            Err(LedgerError::Overfull { .. }) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

/// Returns the sets with a `completion` of which a receipt gave this party a card.
fn sets_in<'a>(snapshot: &'a Snapshot, receipt: &Receipt, party: Party) -> BTreeSet<&'a SetId> {
    let given =
        receipt.postings.iter().filter(|it| it.party == party && it.amount > 0 && it.place != Place::Escrow);
    let sets = given.filter_map(|posting| match &posting.asset {
        Asset::Card { set, .. } => snapshot.catalog().sets.get(set),
        _ => None,
    });
    sets.filter(|set| !set.completion.is_empty()).map(|set| &set.id).collect()
}

/// The prizes depend only on the revision and the seed, so this also replays a receipt.
pub(super) fn roll(set: &str, roll: &mut Roll<'_>) -> Result<Event> {
    let set = roll.catalog().set(set)?;
    let winnings = roll.settle(&set.completion);
    roll.award(Event::Complete { set: set.id.to_string(), winnings })
}
