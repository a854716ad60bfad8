//! Finds a player's receipts again.

use super::receipts::stored_receipt;
use super::{Books, PlayerId, Result};
use crate::Receipt;
use crate::value::Param;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ReceiptFilter {
    /// Only receipts older than the one with this id.
    pub before: Option<i64>,
    pub kind: Option<String>,
    /// The id of a set or a banner.
    pub subject: Option<String>,
    /// Only receipts with a pull of this tier, or a card of this rarity.
    pub rarity: Option<String>,
    pub limit: u32,
}

impl Books<'_> {
    /// Newest first.
    pub fn receipts(&self, player: PlayerId, filter: &ReceiptFilter) -> Result<Vec<Receipt>> {
        // Each source holds every column that is asked about, so only the bodies on the page are read.
        let (source, id) = match filter {
            ReceiptFilter { rarity: Some(_), .. } => ("receipt_rarities", "receipt"),
            ReceiptFilter { subject: Some(_), .. } => ("receipts INDEXED BY receipts_by_subject", "id"),
            _ => ("receipts", "id"),
        };
        let before = filter.before.unwrap_or(i64::MAX);
        let mut values = vec![player.0.value(), before.value(), filter.limit.value()];
        let mut wanted = format!("player = ?1 AND {id} < ?2");
        for (column, value) in
            [("kind", &filter.kind), ("subject", &filter.subject), ("rarity", &filter.rarity)]
        {
            if let Some(value) = value {
                values.push(value.value());
                wanted += &format!(" AND {column} = ?{}", values.len());
            }
        }
        let page = format!("SELECT {id} FROM {source} WHERE {wanted} ORDER BY {id} DESC LIMIT ?3");
        let sql = format!("SELECT id, body FROM receipts WHERE id IN ({page}) ORDER BY id DESC");
        let rows: Vec<(i64, String)> = self.rows(&sql, &values[..])?;
        rows.iter().map(|(id, body)| stored_receipt(*id, body)).collect()
    }

    /// Each set and banner in a player's receipts, with the revision of the newest of them.
    pub fn subjects(&self, player: PlayerId) -> Result<Vec<(String, String)>> {
        let sql = "SELECT subject, revision FROM receipts WHERE id IN (SELECT max(id) FROM receipts INDEXED BY receipts_by_subject
                   WHERE player = ?1 AND subject IS NOT NULL GROUP BY subject)";
        self.rows(sql, [player.0])
    }

    /// None if it is somebody else's.
    pub fn receipt_of(&self, player: PlayerId, id: i64) -> Result<Option<Receipt>> {
        let row = self.row("SELECT body FROM receipts WHERE id = ?1 AND player = ?2", (id, player.0))?;
        row.map(|(body,): (String,)| stored_receipt(id, &body)).transpose()
    }

    /// Every player's receipts past the id `after`, oldest first.
    pub fn receipts_after(&self, after: i64, limit: u32) -> Result<Vec<Receipt>> {
        let rows: Vec<(i64, String)> =
            self.rows("SELECT id, body FROM receipts WHERE id > ?1 ORDER BY id LIMIT ?2", (after, limit))?;
        rows.iter().map(|(id, body)| stored_receipt(*id, body)).collect()
    }

    /// The id of the newest receipt, and who has one that is newer than `seen`.
    pub fn players_since(&self, seen: Option<i64>) -> Result<(i64, Vec<PlayerId>)> {
        let (newest,) = self.sure_row("SELECT coalesce(max(id), 0) FROM receipts", [])?;
        let sql = "SELECT DISTINCT player FROM receipts NOT INDEXED WHERE id > ?1";
        let rows: Vec<(i64,)> = self.rows(sql, [seen.unwrap_or(newest)])?;
        Ok((newest, rows.into_iter().map(|(id,)| PlayerId(id)).collect()))
    }
}
