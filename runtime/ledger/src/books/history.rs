//! Finds a player's receipts again, through one small row of `history` for each.

use super::flush::RARITY_SEPARATOR;
use super::receipts::{SELECT, StoredReceipt, stored};
use super::transaction::Books;
use crate::error::Result;
use crate::ids::{PlayerId, ReceiptId};
use crate::receipt::Receipt;
use crate::value::Param;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ReceiptFilter {
    /// Only receipts older than the one with this id.
    pub before: Option<ReceiptId>,
    pub kind: Option<String>,
    /// The id of a set or a banner.
    pub subject: Option<String>,
    /// Only receipts with a pull of this tier, or a card of this rarity.
    pub rarity: Option<String>,
    pub limit: u32,
}

fn as_seen_by(player: PlayerId, found: StoredReceipt) -> Receipt {
    if found.player == player { found.receipt } else { found.receipt.mirrored() }
}

impl Books<'_> {
    /// The player's receipts, newest first. One in which they are the counterparty is listed if it changed their
    /// wallet or their binder, and is then turned round so that they are its `player`.
    pub fn history(&self, player: PlayerId, filter: &ReceiptFilter) -> Result<Vec<Receipt>> {
        let before = filter.before.unwrap_or(ReceiptId::MAX);
        let mut values = vec![player.value(), before.value(), filter.limit.value()];
        let mut wanted = "player = ?1 AND receipt < ?2 AND is_listed = 1".to_owned();
        let rarity =
            filter.rarity.as_ref().map(|rarity| format!("{RARITY_SEPARATOR}{rarity}{RARITY_SEPARATOR}"));
        // The two databases name their searches for text differently, but both have `replace`.
        let conditions = [
            ("kind = ?", &filter.kind),
            ("subject = ?", &filter.subject),
            ("replace(rarities, ?, '') <> rarities", &rarity),
        ];
        for (condition, value) in conditions {
            if let Some(value) = value {
                values.push(value.value());
                wanted += &format!(" AND {}", condition.replace('?', &format!("?{}", values.len())));
            }
        }
        let page = format!("SELECT receipt FROM history WHERE {wanted} ORDER BY receipt DESC LIMIT ?3");
        let rows = self.rows(&format!("{SELECT} WHERE id IN ({page}) ORDER BY id DESC"), &values[..])?;
        rows.into_iter().map(|row| Ok(as_seen_by(player, stored(row)?))).collect()
    }

    /// One receipt of the player's history. It is None if it is somebody else's.
    pub fn receipt_of(&self, player: PlayerId, id: ReceiptId) -> Result<Option<Receipt>> {
        let sql = format!(
            "{SELECT} WHERE id IN (SELECT receipt FROM history WHERE player = ?1 AND receipt = ?2 AND is_listed = 1)"
        );
        self.row(&sql, (player, id))?.map(|row| Ok(as_seen_by(player, stored(row)?))).transpose()
    }

    /// A page of all the receipts that a player is a party to, oldest first, from past the id `after`.
    pub fn receipts_of_party(&self, player: PlayerId, after: ReceiptId) -> Result<Vec<StoredReceipt>> {
        let page =
            "SELECT receipt FROM history WHERE player = ?1 AND receipt > ?2 ORDER BY receipt LIMIT 500";
        let sql = format!("{SELECT} WHERE id IN ({page}) ORDER BY id");
        self.rows(&sql, (player, after))?.into_iter().map(stored).collect()
    }

    /// For each player, whether they are a party to a receipt past the id that is given with them.
    pub fn have_receipts_after(&self, players: &[(PlayerId, ReceiptId)]) -> Result<Vec<bool>> {
        let sql = "SELECT 1 FROM history WHERE player = ?1 AND receipt > ?2 LIMIT 1";
        Ok(self.rows_for_each::<(i64,)>(sql, players)?.iter().map(|rows| !rows.is_empty()).collect())
    }

    /// Each set and banner in a player's receipts, with the revision of the newest of them.
    pub fn subjects(&self, player: PlayerId) -> Result<Vec<(String, String)>> {
        let sql = "SELECT subject, revision FROM receipts WHERE id IN
                   (SELECT max(receipt) FROM history WHERE player = ?1 AND subject IS NOT NULL AND kind <> 'shop' GROUP BY subject)";
        self.rows(sql, [player])
    }
}
