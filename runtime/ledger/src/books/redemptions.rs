//! The record of each item that a player used up in a game.

use jiff::Timestamp;
use pullsmith_rules::catalog::Goods;

use super::rewards::DeliveryStatus;
use super::transaction::{Books, time_of};
use crate::asset::Asset;
use crate::error::{LedgerError, Result};

/// An item that a player used up in the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Redemption {
    pub server: String,
    /// The UUID of who used it.
    pub player: String,
    /// The UUID of who took it from their wallet, as the item says.
    pub taker: String,
    pub goods: Goods,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnsettledRedemption {
    pub id: i64,
    pub redemption: Redemption,
    pub player_name: Option<String>,
    pub status: DeliveryStatus,
    pub time: Timestamp,
}

impl Books<'_> {
    pub fn redemption_status(&self, server: &str, key: &str) -> Result<Option<DeliveryStatus>> {
        let row = self.row("SELECT status FROM redemptions WHERE server = ?1 AND key = ?2", (server, key))?;
        row.map(|(status,): (String,)| DeliveryStatus::named(&status)).transpose()
    }

    /// The player must be in the books.
    pub fn add_redemption(
        &self,
        key: &str,
        Redemption { server, player, taker, goods }: &Redemption,
        status: DeliveryStatus,
        now: Timestamp,
    ) -> Result<()> {
        let sql =
            "INSERT INTO redemptions (server, key, step, player, taker, body, status, time) VALUES (?1, ?2,
                   coalesce((SELECT issued FROM game_servers WHERE name = ?1), 0) + 1,
                   (SELECT id FROM players WHERE uuid = ?3), ?4, ?5, ?6, ?7)";
        let body = serde_json::to_string(&Asset::from(goods))?;
        self.send(sql, (server, key, player, taker, body, status.name(), now.as_millisecond()))
    }

    /// Oldest first, from the one with the id `from`.
    pub fn unsettled_redemptions(&self, from: i64, limit: u32) -> Result<Vec<UnsettledRedemption>> {
        let sql = "SELECT redemptions.id, server, uuid, name, taker, body, status, time
                   FROM redemptions INDEXED BY redemptions_unsettled JOIN players ON players.id = player
                   WHERE status IN ('held', 'rolled_back') AND redemptions.id >= ?1 ORDER BY 1 LIMIT ?2";
        type Row = (i64, String, String, Option<String>, String, String, String, i64);
        let found = |(id, server, player, player_name, taker, body, status, time): Row| {
            let no_item = || LedgerError::Failed(format!("redemption {id} is of something that is no item"));
            let goods = serde_json::from_str::<Asset>(&body)?.as_goods().ok_or_else(no_item)?;
            let redemption = Redemption { server, player, taker, goods };
            let (status, time) = (DeliveryStatus::named(&status)?, time_of(time)?);
            Ok(UnsettledRedemption { id, redemption, player_name, status, time })
        };
        self.rows(sql, (from, limit))?.into_iter().map(found).collect()
    }

    pub fn close_redemption(&self, id: i64) -> Result<()> {
        self.send("UPDATE redemptions SET status = 'closed' WHERE id = ?1", [id])
    }
}
