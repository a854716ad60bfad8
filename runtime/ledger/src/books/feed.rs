//! Every player's receipts in order, and how far each reader of them has got.

use super::receipts::{SELECT, StoredReceipt, stored};
use super::transaction::Books;
use crate::error::Result;
use crate::ids::ReceiptId;

/// Where one follower of the feed stands.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Cursor {
    /// The last receipt that it has seen.
    pub receipt: ReceiptId,
    /// Whatever else it must remember.
    pub note: String,
}

impl Books<'_> {
    /// Every player's receipts past the id `after`, oldest first.
    pub fn receipts_after(&self, after: ReceiptId, limit: u32) -> Result<Vec<StoredReceipt>> {
        let rows = self.rows(&format!("{SELECT} WHERE id > ?1 ORDER BY id LIMIT ?2"), (after, limit))?;
        rows.into_iter().map(stored).collect()
    }

    /// The receipts of some kinds among the next `span` ids past `after`, and the last id that this covers.
    pub fn receipts_of_kinds(
        &self,
        kinds: &[&'static str],
        after: ReceiptId,
        span: u32,
    ) -> Result<(Vec<StoredReceipt>, ReceiptId)> {
        let last = self.newest_receipt()?.min(ReceiptId(after.0 + i64::from(span)));
        if last <= after {
            return Ok((Vec::new(), after));
        }
        let sql =
            format!("{SELECT} WHERE id > ?1 AND id <= ?2 AND kind IN ('{}') ORDER BY id", kinds.join("', '"));
        Ok((self.rows(&sql, (after, last))?.into_iter().map(stored).collect::<Result<_>>()?, last))
    }

    pub fn cursor(&self, follower: &str) -> Result<Option<Cursor>> {
        let row = self.row("SELECT receipt, note FROM cursors WHERE follower = ?1", [follower])?;
        Ok(row.map(|(receipt, note)| Cursor { receipt, note }))
    }

    /// Moves a follower on, unless another process has moved it since it stood at `from`. It tells whether it did.
    pub fn move_cursor(&self, follower: &str, from: Option<&Cursor>, to: &Cursor) -> Result<bool> {
        if self.cursor(follower)?.as_ref() != from {
            return Ok(false);
        }
        let sql = "INSERT INTO cursors VALUES (?1, ?2, ?3) ON CONFLICT (follower) DO UPDATE SET receipt = ?2, note = ?3";
        self.send(sql, (follower, to.receipt, &to.note)).map(|()| true)
    }
}
