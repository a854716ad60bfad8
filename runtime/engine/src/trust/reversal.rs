//! Works out the postings that undo a receipt's postings to wallets, whatever kind of receipt it is.

use indexmap::IndexMap;
use pullsmith_ledger::{Asset, Books, Party, Place, Posting, RefundPolicy, StoredReceipt};

use crate::{Result, clawback};

#[derive(Default)]
pub struct Reversal {
    pub postings: Vec<Posting>,
    /// Winnings that are no longer there to take back, in words for staff.
    pub spent: Vec<String>,
}

/// It is None if nothing can be undone.
pub fn reversal(books: &Books<'_>, stored: &StoredReceipt) -> Result<Option<Reversal>> {
    let Some(policy) = stored.receipt.event.refund_policy() else { return Ok(None) };
    let mut reversal = Reversal::default();
    for party in [Party::Player, Party::Counterparty] {
        let Some(player) = stored.player_of(party) else { continue };
        // An asset that was both paid and won is set off first, so that it need not be in the wallet.
        let mut net: IndexMap<&Asset, i64> = IndexMap::new();
        for posting in
            stored.receipt.postings.iter().filter(|it| (it.party, it.place) == (party, Place::Wallet))
        {
            *net.entry(&posting.asset).or_default() += posting.amount;
        }
        let side = |sign: i64| -> Vec<(Asset, u64)> {
            let wanted = net.iter().filter(|(_, amount)| amount.signum() == sign);
            wanted.map(|(&asset, amount)| (asset.clone(), amount.unsigned_abs())).collect()
        };
        // A share is reckoned in packs, since a rule's bonus of currency is of another measure.
        let total = |amounts: &[(Asset, u64)]| {
            let packs = amounts.iter().filter(|(asset, _)| matches!(asset, Asset::Pack { .. }));
            packs.map(|&(_, amount)| u128::from(amount)).sum::<u128>()
        };
        let (won, mut cost) = (side(1), side(-1));
        let (all, clawback) = (total(&won), clawback::take_back(books.holdings(player, Place::Wallet)?, won));
        if policy == RefundPolicy::ProRata && all > 0 {
            let back = total(&clawback.taken);
            if back == 0 {
                return Ok(None);
            }
            cost.iter_mut().for_each(|(_, amount)| *amount = (u128::from(*amount) * back / all) as u64);
        }
        reversal.spent.extend(clawback.spent.iter().map(|(asset, amount)| asset.counted(*amount)));
        for (sign, amounts) in [(-1, clawback.taken), (1, cost)] {
            let posting = |(asset, amount)| Posting {
                party,
                place: Place::Wallet,
                asset,
                amount: sign * amount as i64,
            };
            reversal.postings.extend(amounts.into_iter().map(posting));
        }
    }
    Ok(Some(reversal))
}
