//! Rewards on their way into a game, and how far each game server has got.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Books, Owed, PlayerId, Result, time_of};
use crate::value::{Param, Value, placeholders};
use crate::{LedgerError, Receipt};

/// A receipt, and a place in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RewardId {
    pub receipt: i64,
    pub position: u32,
}

impl fmt::Display for RewardId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.receipt, self.position)
    }
}

impl FromStr for RewardId {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let (receipt, position) = text.split_once('-').ok_or(())?;
        Ok(Self { receipt: receipt.parse().map_err(drop)?, position: position.parse().map_err(drop)? })
    }
}

/// Where a reward or a redemption stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryStatus {
    Owed,
    /// One server has it, and has not yet answered.
    Sending,
    Done,
    Unknown,
    Failed,
    RolledBack,
    /// An item was redeemed beyond its escrow.
    Held,
    Closed,
}

impl DeliveryStatus {
    pub fn name(self) -> &'static str {
        ["owed", "sending", "done", "unknown", "failed", "rolled_back", "held", "closed"][self as usize]
    }

    pub(super) fn named(name: &str) -> Result<Self> {
        use DeliveryStatus::*;
        let found = [Owed, Sending, Done, Unknown, Failed, RolledBack, Held, Closed]
            .into_iter()
            .find(|status| status.name() == name);
        found.ok_or_else(|| LedgerError::Failed(format!("there is no status `{name}`")))
    }
}

/// What the ledger knows of one game server's marker.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameMark {
    /// The run of the game that was last seen.
    pub boot: i32,
    /// The last step that the game is known to have run.
    pub confirmed: i32,
    /// The last step's number, which is never used again.
    pub issued: i32,
    /// Whether that step's outcome is still to be learnt.
    pub in_flight: bool,
}

/// A reward that staff have to look at.
#[derive(Debug, Clone, PartialEq)]
pub struct UnsettledReward {
    pub id: RewardId,
    pub player: String,
    pub owed: Owed,
    pub status: DeliveryStatus,
    pub server: String,
    pub time: Timestamp,
    pub note: Option<String>,
}

const UNSETTLED: &str =
    "status IN ('sending', 'unknown', 'failed', 'rolled_back') AND (status != 'sending' OR time < ?1)";

impl Books<'_> {
    pub fn game_mark(&self, server: &str) -> Result<Option<GameMark>> {
        let sql = "SELECT boot, confirmed, issued, in_flight FROM game_servers WHERE name = ?1";
        let row = self.row(sql, [server])?;
        Ok(row.map(|(boot, confirmed, issued, in_flight)| GameMark { boot, confirmed, issued, in_flight }))
    }

    pub fn set_game_mark(&self, server: &str, mark: GameMark) -> Result<()> {
        let row = (server, mark.boot, mark.confirmed, mark.issued, mark.in_flight);
        let sql = "INSERT INTO game_servers VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT (name) DO UPDATE SET boot = ?2, confirmed = ?3, issued = ?4, in_flight = ?5";
        self.send(sql, row)
    }

    pub fn has_game_request(&self, server: &str, key: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM game_requests WHERE server = ?1 AND key = ?2";
        Ok(self.row::<(i64,)>(sql, (server, key))?.is_some())
    }

    pub fn add_game_request(&self, server: &str, key: &str, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO game_requests VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
        self.send(sql, (server, key, now.as_millisecond()))
    }

    pub fn forget_game_requests(&self, server: &str, before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM game_requests WHERE server = ?1 AND time < ?2";
        self.send(sql, (server, before.as_millisecond()))
    }

    /// Those of `uuids` who are owed anything.
    pub fn owed_among(&self, uuids: &[&str]) -> Result<Vec<String>> {
        // A short list is filled with repeats, so that one prepared statement serves.
        const AT_ONCE: usize = 64;
        let sql = format!(
            "SELECT uuid FROM players WHERE uuid IN ({})
             AND (SELECT 1 FROM rewards WHERE player = players.id AND status = 'owed' LIMIT 1) = 1",
            placeholders(AT_ONCE)
        );
        let mut owed = Vec::new();
        for some in uuids.chunks(AT_ONCE) {
            let values: Vec<Value<'_>> = some.iter().cycle().take(AT_ONCE).map(Param::value).collect();
            owed.extend(self.rows(&sql, &values[..])?.into_iter().map(|(uuid,): (String,)| uuid));
        }
        Ok(owed)
    }

    /// Oldest first, and no more than `limit`.
    pub fn rewards_owed(&self, player: PlayerId, limit: u32) -> Result<Vec<(RewardId, Owed)>> {
        let sql = "SELECT receipt, position, body FROM rewards WHERE player = ?1 AND status = 'owed' ORDER BY 1, 2 LIMIT ?2";
        let reward = |(receipt, position, body): (i64, u32, String)| {
            Ok((RewardId { receipt, position }, serde_json::from_str(&body)?))
        };
        self.rows(sql, (player.0, limit))?.into_iter().map(reward).collect()
    }

    pub fn receipt_behind(&self, reward: RewardId) -> Result<Receipt> {
        let (body,): (String,) =
            self.sure_row("SELECT body FROM receipts WHERE id = ?1", [reward.receipt])?;
        Ok(serde_json::from_str(&body)?)
    }

    /// Gives owed rewards to one server's step, each with its slot. If one is not owed, as when another server
    /// has it, none is given and the answer is false.
    pub fn claim_rewards(
        &self,
        rewards: &[(RewardId, Option<u32>)],
        (server, step): (&str, i32),
        now: Timestamp,
    ) -> Result<bool> {
        for (reward, _) in rewards {
            let sql = "SELECT 1 FROM rewards WHERE receipt = ?1 AND position = ?2 AND status = 'owed'";
            if self.row::<(i64,)>(sql, (reward.receipt, reward.position))?.is_none() {
                return Ok(false);
            }
        }
        let sql =
            "UPDATE rewards SET status = 'sending', server = ?3, step = ?4, slot = ?5, time = ?6, note = NULL
                   WHERE receipt = ?1 AND position = ?2";
        for (reward, slot) in rewards {
            self.send(sql, (reward.receipt, reward.position, server, step, *slot, now.as_millisecond()))?;
        }
        Ok(true)
    }

    /// The rewards that a step still has, each with its slot, and whether staff gave up waiting and resent it.
    pub fn rewards_in_step(&self, server: &str, step: i32) -> Result<Vec<(RewardId, Option<u32>, bool)>> {
        let sql = "SELECT receipt, position, slot, status FROM rewards
                   WHERE server = ?1 AND step = ?2 AND status IN ('sending', 'owed')";
        let reward = |(receipt, position, slot, status): (i64, u32, Option<u32>, String)| {
            (RewardId { receipt, position }, slot, status == "owed")
        };
        Ok(self.rows(sql, (server, step))?.into_iter().map(reward).collect())
    }

    pub fn set_reward_status(
        &self,
        reward: RewardId,
        status: DeliveryStatus,
        note: Option<&str>,
    ) -> Result<()> {
        let sql = "UPDATE rewards SET status = ?3, note = ?4 WHERE receipt = ?1 AND position = ?2";
        self.send(sql, (reward.receipt, reward.position, status.name(), note))
    }

    /// Flags the deliveries and redemptions that came after `step`, and counts them.
    pub fn flag_rollback(&self, server: &str, step: i32) -> Result<usize> {
        let flag = |table: &str| {
            let sql = format!(
                "UPDATE {table} SET status = 'rolled_back' WHERE server = ?1 AND step > ?2 AND status = 'done'"
            );
            self.execute(&sql, (server, step))
        };
        Ok(flag("rewards")? + flag("redemptions")?)
    }

    /// Oldest first. One that is being sent counts once it was claimed before `stale`.
    pub fn unsettled_rewards(&self, stale: Timestamp, limit: u32) -> Result<Vec<UnsettledReward>> {
        let sql = format!(
            "SELECT receipt, position, coalesce(name, uuid), body, status, server, time, note
             FROM rewards INDEXED BY rewards_unsettled JOIN players ON id = player WHERE {UNSETTLED} ORDER BY 1, 2 LIMIT ?2"
        );
        type Row = (i64, u32, String, String, String, String, i64, Option<String>);
        let reward = |(receipt, position, player, body, status, server, time, note): Row| {
            let (owed, status) = (serde_json::from_str(&body)?, DeliveryStatus::named(&status)?);
            let id = RewardId { receipt, position };
            Ok(UnsettledReward { id, player, owed, status, server, time: time_of(time)?, note })
        };
        self.rows(&sql, (stale.as_millisecond(), limit))?.into_iter().map(reward).collect()
    }

    pub fn is_reward_unsettled(&self, reward: RewardId, stale: Timestamp) -> Result<bool> {
        let sql = format!("SELECT 1 FROM rewards WHERE receipt = ?2 AND position = ?3 AND {UNSETTLED}");
        Ok(self.row::<(i64,)>(&sql, (stale.as_millisecond(), reward.receipt, reward.position))?.is_some())
    }

    /// Rewards and redemptions together.
    pub fn count_unsettled(&self, stale: Timestamp) -> Result<u64> {
        let sql = format!(
            "SELECT (SELECT count(*) FROM rewards INDEXED BY rewards_unsettled WHERE {UNSETTLED})
                  + (SELECT count(*) FROM redemptions WHERE status IN ('held', 'rolled_back'))"
        );
        self.sure_row(&sql, [stale.as_millisecond()]).map(|(count,): (i64,)| count as u64)
    }
}
