//! Works out the postings that undo a receipt's postings to wallets, binders and limits, whatever kind of receipt it is.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use pullsmith_ledger::{Asset, Books, Party, Place, PlayerId, Posting, RefundPolicy, StoredReceipt};

use crate::Result;
use crate::clawback::{self, Clawback};

#[derive(Default)]
pub struct Reversal {
    pub postings: Vec<Posting>,
    /// Winnings that are no longer there to take back, in words for staff.
    pub spent: Vec<String>,
}

type Amounts = Vec<(Asset, u64)>;

/// What one player paid and won in a receipt, and how much of the winnings can be taken back.
struct Side {
    party: Party,
    cost: Amounts,
    won: Amounts,
    clawback: Clawback,
}

impl Side {
    fn of(books: &Books<'_>, stored: &StoredReceipt, party: Party, player: PlayerId) -> Result<Self> {
        // An asset that was both paid and won is set off first, so that it need not be in the wallet.
        let mut net: IndexMap<&Asset, i64> = IndexMap::new();
        for posting in
            stored.receipt.postings.iter().filter(|it| it.party == party && it.place.is_spendable())
        {
            *net.entry(&posting.asset).or_default() += posting.amount;
        }
        let [won, cost] = [1, -1].map(|sign: i64| -> Amounts {
            let wanted = net.iter().filter(|(_, amount)| amount.signum() == sign);
            wanted.map(|(&asset, amount)| (asset.clone(), amount.unsigned_abs())).collect()
        });
        let mut held = books.holdings(player, Place::Wallet)?;
        for set in
            won.iter().filter_map(|(asset, _)| asset.as_card()).map(|card| card.set).collect::<BTreeSet<_>>()
        {
            held.extend(books.binder(player, Some(&set))?.iter().map(|(card, &count)| (card.into(), count)));
        }
        Ok(Self { party, cost, clawback: clawback::take_back(held, won.clone()), won })
    }
}

/// A share is reckoned in packs, since a rule's bonus of currency is of another measure.
fn packs_in(amounts: &Amounts) -> u128 {
    let packs = amounts.iter().filter(|(asset, _)| matches!(asset, Asset::Pack { .. }));
    packs.map(|&(_, amount)| u128::from(amount)).sum()
}

/// A player who cannot be given all their cards back keeps what they got, or they would lose both sides of the trade.
fn spare_the_cheated(sides: &mut [Side]) {
    let is_short: Vec<bool> = sides.iter().map(|side| !side.clawback.spent.is_empty()).collect();
    for (side, _) in sides.iter_mut().rev().zip(is_short).filter(|(_, is_other_short)| *is_other_short) {
        side.clawback = Clawback { taken: Vec::new(), spent: side.won.clone() };
    }
}

/// It is None if nothing can be undone.
pub fn reversal(books: &Books<'_>, stored: &StoredReceipt) -> Result<Option<Reversal>> {
    let (event, mut sides) = (&stored.receipt.event, Vec::new());
    let Some(policy) = event.refund_policy() else { return Ok(None) };
    for party in [Party::Player, Party::Counterparty] {
        sides.extend(
            stored.player_of(party).map(|player| Side::of(books, stored, party, player)).transpose()?,
        );
    }
    if policy == RefundPolicy::Exchange {
        spare_the_cheated(&mut sides);
    }
    let mut reversal = Reversal::default();
    for Side { party, cost, won, clawback } in &sides {
        let (mut back, mut all) = (1, 1);
        if policy == RefundPolicy::ProRata && packs_in(won) > 0 {
            (back, all) = (packs_in(&clawback.taken), packs_in(won));
            if back == 0 {
                return Ok(None);
            }
        }
        let share = |amount: u64| (u128::from(amount) * back / all) as u64;
        let returned: Amounts = match sides.iter().find(|other| other.party != *party) {
            Some(other) if policy == RefundPolicy::Exchange => other.clawback.taken.clone(),
            _ => cost.iter().map(|(asset, amount)| (asset.clone(), share(*amount))).collect(),
        };
        let posted = |place: Place| -> BTreeMap<&Asset, u64> {
            let own = stored.receipt.postings.iter().filter(|it| (it.party, it.place) == (*party, place));
            own.map(|it| (&it.asset, it.amount.max(0) as u64)).collect()
        };
        let mut post = |place, asset: &Asset, amount: i64| {
            reversal.postings.push(Posting { party: *party, place, asset: asset.clone(), amount })
        };
        let collected = posted(Place::Collection);
        for (asset, amount) in &clawback.taken {
            post(asset.home(), asset, -(*amount as i64));
            // A card that is taken back no longer counts as one that the player has had.
            collected
                .get(asset)
                .into_iter()
                .for_each(|had| post(Place::Collection, asset, -(*had.min(amount) as i64)));
        }
        returned.iter().for_each(|(asset, amount)| post(asset.home(), asset, *amount as i64));
        for (tally, uses) in
            posted(Place::Tally).into_iter().filter(|&(_, uses)| !event.keeps_tallies() && share(uses) > 0)
        {
            post(Place::Tally, tally, -(share(uses) as i64));
        }
        let name =
            if *party == Party::Player { &stored.receipt.player } else { &stored.receipt.counterparty };
        let whose =
            name.as_ref().filter(|_| sides.len() > 1).map_or_else(String::new, |name| format!(" ({name})"));
        reversal.spent.extend(clawback.spent.iter().map(|(asset, amount)| asset.counted(*amount) + &whose));
    }
    Ok(Some(reversal))
}
