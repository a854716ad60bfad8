//! Posts a receipt, once its postings are known to fit the holdings.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use pullsmith_rules::limits::BALANCE;

use super::flush::provisional_id;
use super::transaction::{Books, Posted};
use crate::asset::Asset;
use crate::changes::Changes;
use crate::driver::Isolation;
use crate::error::{LedgerError, Result};
use crate::ids::PlayerId;
use crate::ids::ReceiptId;
use crate::key::IdempotencyKey;
use crate::posting::{Place, Posting};
use crate::receipt::Receipt;
use crate::rule_record::StateKind;

pub(super) fn ensure_room(asset: &Asset, held: u64, more: u64) -> Result<()> {
    if held.saturating_add(more) > BALANCE {
        return Err(LedgerError::Overfull { asset: asset.clone(), limit: BALANCE });
    }
    Ok(())
}

fn unpostable(why: &str) -> LedgerError {
    LedgerError::Failed(format!("a receipt cannot be posted, because {why}"))
}

impl Books<'_> {
    /// Stores a receipt, makes its postings, and does what its event means for pity, rule state and rewards. The `key`
    /// comes with the fingerprint of the request that it names.
    pub fn post(
        &self,
        player: PlayerId,
        mut receipt: Receipt,
        key: Option<(&IdempotencyKey, &str)>,
    ) -> Result<Receipt> {
        if receipt.time.is_none() {
            return Err(unpostable("it is a preview"));
        }
        let counterparty =
            receipt.counterparty.as_deref().map(|named| self.counterparty(named)).transpose()?;
        if !self.holds_shared_states() && !receipt.event.states_after(StateKind::Shared).is_empty() {
            return Err(unpostable("the shared states are not locked"));
        }
        let is_locked = |player: &PlayerId| self.locked.borrow().contains(player);
        let waiting = self.unwritten().len();
        let id = match self.isolation {
            Isolation::Accounts if counterparty.iter().chain([&player]).all(is_locked) => {
                provisional_id(waiting)
            }
            Isolation::Exclusive => ReceiptId(self.last_receipt()?.0 + 1 + waiting as i64),
            Isolation::Accounts | Isolation::View | Isolation::Statement => {
                return Err(unpostable("its players are not locked"));
            }
        };
        (receipt.id, receipt.changes) = (Some(id.to_string()), Changes::of(&receipt.postings));
        let key = key.map(|(key, fingerprint)| (key.clone(), fingerprint.to_owned()));
        let posted = Posted { player, counterparty, receipt: receipt.clone(), key };
        self.ensure_postings_fit(&posted)?;
        self.unwritten.borrow_mut().push(posted);
        Ok(receipt)
    }

    fn counterparty(&self, named: &str) -> Result<PlayerId> {
        let found = named.parse().ok().map(|named| self.player_id(&named)).transpose()?.flatten();
        found.ok_or_else(|| unpostable("its counterparty is not in the books"))
    }

    /// The last id that was given out, which a restored ledger may have no receipt for.
    fn last_receipt(&self) -> Result<ReceiptId> {
        let row = self.cached("SELECT last_receipt FROM ledger WHERE id = ?1", [1])?.pop();
        Ok(row.map(|(id,)| id).unwrap_or_default())
    }

    /// Debits are checked before credits, so that winnings cannot pay for their own pull.
    fn ensure_postings_fit(&self, posted: &Posted) -> Result<()> {
        let (debits, credits): (Vec<&Posting>, _) =
            posted.receipt.postings.iter().partition(|it| it.amount < 0);
        let mut places = BTreeMap::new();
        for Posting { party, place, asset, amount } in debits.into_iter().chain(credits) {
            let player = posted.player_of(*party).ok_or_else(|| unpostable("it names no counterparty"))?;
            // A collection or a tally loses only what a refunded receipt put there, so it is not read.
            if matches!(place, Place::Collection | Place::Tally) || (*place != Place::Wallet && *amount >= 0)
            {
                continue;
            }
            // A binder can be large, so it is read a set at a time.
            let set = asset.as_card().filter(|_| *place == Place::Binder).map(|card| card.set);
            let holdings = match places.entry((player, *place, set.clone())) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unread) => unread.insert(match set {
                    Some(set) => self.holdings_of(player, *place, ("card", &set))?,
                    None => self.holdings(player, *place)?,
                }),
            };
            let (held, size) = (holdings.entry(asset.clone()).or_default(), amount.unsigned_abs());
            if *amount >= 0 {
                ensure_room(asset, *held, size)?;
            } else if *held < size {
                return Err(LedgerError::Short { asset: asset.clone(), needed: size, held: *held });
            }
            *held = held.saturating_add_signed(*amount);
        }
        Ok(())
    }
}
