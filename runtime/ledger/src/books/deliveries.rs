//! The numbered steps that carry rewards into a game, and how far each game server has got.

use jiff::Timestamp;

use super::transaction::Books;
use crate::error::Result;
use crate::ids::{ReceiptId, RewardId};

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

    /// Gives owed rewards to one server's step, each with its slot. If one is not owed, as when another server
    /// has it, none is given and the answer is false.
    pub fn claim_rewards(
        &self,
        rewards: &[(RewardId, Option<u32>)],
        (server, step): (&str, i32),
        now: Timestamp,
    ) -> Result<bool> {
        let ids: Vec<_> = rewards.iter().map(|(reward, _)| (reward.receipt, reward.position)).collect();
        let sql = "SELECT 1 FROM rewards WHERE receipt = ?1 AND position = ?2 AND status = 'owed'";
        if self.rows_for_each::<(i64,)>(sql, &ids)?.iter().any(Vec::is_empty) {
            return Ok(false);
        }
        let sql = "UPDATE rewards SET status = 'sending', server = ?3, step = ?4, slot = ?5, time = ?6, note = NULL WHERE receipt = ?1 AND position = ?2";
        let row = |(reward, slot): &(RewardId, Option<u32>)| {
            (reward.receipt, reward.position, server, step, *slot, now.as_millisecond())
        };
        self.send_each(sql, &rewards.iter().map(row).collect::<Vec<_>>()).map(|()| true)
    }

    /// The rewards that a step still has, each with its slot, and whether staff gave up waiting and resent it.
    pub fn rewards_in_step(&self, server: &str, step: i32) -> Result<Vec<(RewardId, Option<u32>, bool)>> {
        let sql = "SELECT receipt, position, slot, status FROM rewards
                   WHERE server = ?1 AND step = ?2 AND status IN ('sending', 'owed')";
        let reward = |(receipt, position, slot, status): (ReceiptId, u32, Option<u32>, String)| {
            (RewardId { receipt, position }, slot, status == "owed")
        };
        Ok(self.rows(sql, (server, step))?.into_iter().map(reward).collect())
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
}
