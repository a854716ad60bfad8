//! The trades that players have offered each other. An offer moves nothing, and its cards never change.

use jiff::Timestamp;
use pullsmith_rules::pack::CardId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::transaction::{Books, time_of};
use crate::error::{LedgerError, Result};
use crate::ids::PlayerId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TradeStatus {
    Open,
    Accepted,
    /// Its sender took it back.
    Cancelled,
    /// Its recipient turned it down.
    Declined,
    /// It is never stored, since it follows from the time.
    Expired,
}

impl TradeStatus {
    const ALL: [Self; 5] = [Self::Open, Self::Accepted, Self::Cancelled, Self::Declined, Self::Expired];

    pub fn name(self) -> &'static str {
        ["open", "accepted", "cancelled", "declined", "expired"][self as usize]
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredTrade {
    pub id: i64,
    pub sender: PlayerId,
    pub recipient: PlayerId,
    /// What the sender gives, with a card once for each copy.
    pub give: Vec<CardId>,
    pub want: Vec<CardId>,
    pub expires: Timestamp,
    pub status: TradeStatus,
}

const SELECT: &str = "SELECT id, sender, recipient, body, expires, status FROM trades";

type Row = (i64, PlayerId, PlayerId, String, i64, String);

fn stored((id, sender, recipient, body, expires, status): Row, now: Timestamp) -> Result<StoredTrade> {
    let ((give, want), expires) = (serde_json::from_str(&body)?, time_of(expires)?);
    let status = match TradeStatus::ALL.into_iter().find(|known| known.name() == status) {
        Some(TradeStatus::Open) if expires <= now => TradeStatus::Expired,
        found => found.ok_or_else(|| LedgerError::Failed(format!("there is no status `{status}`")))?,
    };
    Ok(StoredTrade { id, sender, recipient, give, want, expires, status })
}

impl Books<'_> {
    /// Stores an open trade, and returns it with its id.
    pub fn add_trade(&self, trade: StoredTrade) -> Result<StoredTrade> {
        let sql =
            "INSERT INTO trades (sender, recipient, body, expires, status, closing) VALUES (?1, ?2, ?3, ?4, 'open', 0)
                   RETURNING id";
        let body = serde_json::to_string(&(&trade.give, &trade.want))?;
        let (id,) =
            self.one_row(sql, (trade.sender, trade.recipient, body, trade.expires.as_millisecond()))?;
        Ok(StoredTrade { id, ..trade })
    }

    pub fn trade(&self, id: i64, now: Timestamp) -> Result<Option<StoredTrade>> {
        self.row(&format!("{SELECT} WHERE id = ?1"), [id])?.map(|row| stored(row, now)).transpose()
    }

    /// The open trades that a player has sent or been sent, newest first.
    pub fn open_trades(&self, player: PlayerId, now: Timestamp) -> Result<Vec<StoredTrade>> {
        let open = "status = 'open' AND expires > ?2";
        let sql = format!(
            "{SELECT} WHERE sender = ?1 AND {open} UNION {SELECT} WHERE recipient = ?1 AND {open} ORDER BY 1 DESC"
        );
        self.rows(&sql, (player, now.as_millisecond()))?.into_iter().map(|row| stored(row, now)).collect()
    }

    /// The highest id of a trade, and the players of those past the id `seen`: the sender, and then the recipient.
    pub fn trades_since(&self, seen: Option<i64>) -> Result<(i64, Vec<(PlayerId, PlayerId)>)> {
        let (newest,) = self.one_row("SELECT coalesce(max(id), 0) FROM trades", [])?;
        let sql = "SELECT sender, recipient FROM trades WHERE id > ?1 AND id <= ?2 ORDER BY id";
        Ok((newest, self.rows(sql, (seen.unwrap_or(newest), newest))?))
    }

    /// Works like [`Self::trades_since`], for the trades that were closed since the mark `seen`.
    pub fn trades_closed_since(&self, seen: Option<i64>) -> Result<(i64, Vec<(PlayerId, PlayerId)>)> {
        let (newest,) = self.one_row("SELECT coalesce(max(closing), 0) FROM trades", [])?;
        let sql = "SELECT sender, recipient FROM trades WHERE closing > ?1 AND closing <= ?2";
        Ok((newest, self.rows(sql, (seen.unwrap_or(newest), newest))?))
    }

    pub fn close_trade(&self, id: i64, status: TradeStatus) -> Result<()> {
        let sql =
            "UPDATE trades SET status = ?2, closing = (SELECT max(closing) + 1 FROM trades) WHERE id = ?1";
        self.send(sql, (id, status.name()))
    }
}
