//! Reads receipts by their ids, whoever they belong to.

use std::collections::BTreeSet;

use super::transaction::Books;
use crate::body;
use crate::error::{LedgerError, Result};
use crate::ids::{PlayerId, ReceiptId};
use crate::posting::Party;
use crate::receipt::Receipt;

/// A receipt, with the players that it belongs to now. A merge may have changed them since it was posted.
#[derive(Debug, Clone, PartialEq)]
pub struct StoredReceipt {
    pub id: ReceiptId,
    pub player: PlayerId,
    pub counterparty: Option<PlayerId>,
    pub receipt: Receipt,
}

impl StoredReceipt {
    pub fn player_of(&self, party: Party) -> Option<PlayerId> {
        match party {
            Party::Player => Some(self.player),
            Party::Counterparty => self.counterparty,
        }
    }
}

pub(super) const SELECT: &str = "SELECT id, player, counterparty, body FROM receipts";

pub(super) fn stored(
    (id, player, counterparty, stored): (ReceiptId, PlayerId, Option<PlayerId>, Vec<u8>),
) -> Result<StoredReceipt> {
    Ok(StoredReceipt { id, player, counterparty, receipt: body::decode(id, &stored)? })
}

impl Books<'_> {
    pub fn receipt(&self, id: ReceiptId) -> Result<Option<StoredReceipt>> {
        self.row(&format!("{SELECT} WHERE id = ?1"), [id])?.map(stored).transpose()
    }

    /// Receipts that are known to exist, in the order of `ids`. Each is decoded only when the iterator reaches it.
    pub fn receipts_with(&self, ids: &[ReceiptId]) -> Result<impl Iterator<Item = Result<StoredReceipt>>> {
        let params: Vec<_> = ids.iter().map(|id| [id]).collect();
        let found = ids.iter().zip(self.rows_for_each(&format!("{SELECT} WHERE id = ?1"), &params)?);
        let missing = |id| LedgerError::Failed(format!("receipt {id} is missing"));
        Ok(found.map(move |(id, mut rows)| stored(rows.pop().ok_or_else(|| missing(id))?)))
    }

    pub fn newest_receipt(&self) -> Result<ReceiptId> {
        self.one_row("SELECT coalesce(max(id), 0) FROM receipts", []).map(|(id,)| id)
    }

    /// The id of the newest receipt, and the players who have one that is newer than `seen`.
    pub fn players_since(&self, seen: Option<ReceiptId>) -> Result<(ReceiptId, Vec<PlayerId>)> {
        let newest = self.newest_receipt()?;
        let sql = "SELECT DISTINCT player, counterparty FROM receipts WHERE id > ?1";
        let rows: Vec<(PlayerId, Option<PlayerId>)> = self.rows(sql, [seen.unwrap_or(newest)])?;
        let players: BTreeSet<_> =
            rows.into_iter().flat_map(|(one, other)| [Some(one), other]).flatten().collect();
        Ok((newest, players.into_iter().collect()))
    }
}
