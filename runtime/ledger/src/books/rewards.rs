//! Where each reward stands on its way into a game. What a reward is, its receipt tells.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::transaction::{Books, time_of};
use crate::error::{LedgerError, Result};
use crate::ids::{PlayerId, ReceiptId, RewardId};
use crate::owed::Owed;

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
    "status <> 'owed' AND status <> 'done' AND status <> 'closed' AND (status != 'sending' OR time < ?1)";

impl Books<'_> {
    /// What each of these rewards is. They must be in order.
    fn owed(&self, rewards: &[RewardId]) -> Result<Vec<Owed>> {
        let groups: Vec<&[RewardId]> = rewards.chunk_by(|one, next| one.receipt == next.receipt).collect();
        let ids: Vec<ReceiptId> = groups.iter().map(|group| group[0].receipt).collect();
        let mut found = Vec::new();
        for (group, stored) in groups.iter().zip(self.receipts_with(&ids)?) {
            let mut owed: BTreeMap<u32, Owed> = stored?.receipt.event.owed().into_iter().collect();
            for reward in *group {
                let missing = || LedgerError::Failed(format!("reward {reward} is not in its receipt"));
                found.push(owed.remove(&reward.position).ok_or_else(missing)?);
            }
        }
        Ok(found)
    }

    /// Those of `uuids` who are owed anything.
    pub fn owed_among(&self, uuids: &[&str]) -> Result<Vec<String>> {
        let sql = "SELECT uuid FROM players WHERE uuid = ?1
                   AND (SELECT 1 FROM rewards WHERE player = players.id AND status = 'owed' LIMIT 1) = 1";
        let found = self.rows_for_each(sql, &uuids.iter().map(|uuid| [uuid]).collect::<Vec<_>>())?;
        Ok(found.into_iter().flatten().map(|(uuid,)| uuid).collect())
    }

    /// The oldest `limit` of the rewards that a player is owed.
    pub fn rewards_owed(&self, player: PlayerId, limit: u32) -> Result<Vec<(RewardId, Owed)>> {
        let sql = "SELECT receipt, position FROM rewards WHERE player = ?1 AND status = 'owed' ORDER BY 1, 2 LIMIT ?2";
        let rows = self.rows(sql, (player, limit))?.into_iter();
        let ids: Vec<RewardId> = rows.map(|(receipt, position)| RewardId { receipt, position }).collect();
        let owed = self.owed(&ids)?;
        Ok(ids.into_iter().zip(owed).collect())
    }

    pub fn count_rewards_owed(&self, player: PlayerId) -> Result<u64> {
        let sql = "SELECT count(*) FROM rewards WHERE player = ?1 AND status = 'owed'";
        self.one_row(sql, [player]).map(|(count,): (i64,)| count as u64)
    }

    /// Counts all of a player's rewards, whatever has become of them.
    pub fn count_rewards(&self, player: PlayerId) -> Result<u64> {
        let sql = "SELECT count(*) FROM history CROSS JOIN rewards
                   WHERE history.player = ?1 AND is_counterparty = 0 AND rewards.receipt = history.receipt";
        self.one_row(sql, [player]).map(|(count,): (i64,)| count as u64)
    }

    /// For each of these receipts, the status of its rewards by position.
    pub fn reward_statuses(&self, receipts: &[ReceiptId]) -> Result<Vec<BTreeMap<u32, DeliveryStatus>>> {
        let sql = "SELECT position, status FROM rewards WHERE receipt = ?1";
        let found = self.rows_for_each(sql, &receipts.iter().map(|id| [id]).collect::<Vec<_>>())?;
        let status = |(position, status): (u32, String)| Ok((position, DeliveryStatus::named(&status)?));
        found.into_iter().map(|rows| rows.into_iter().map(status).collect()).collect()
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

    /// The rewards that wait for review, oldest first. One that is being sent counts if it was claimed before `stale`.
    pub fn unsettled_rewards(&self, stale: Timestamp, limit: u32) -> Result<Vec<UnsettledReward>> {
        let sql = format!(
            "SELECT receipt, position, coalesce(name, uuid), status, server, time, note
             FROM rewards INDEXED BY rewards_unsettled JOIN players ON id = player WHERE {UNSETTLED} ORDER BY 1, 2 LIMIT ?2"
        );
        type Row = (ReceiptId, u32, String, String, String, i64, Option<String>);
        let rows: Vec<Row> = self.rows(&sql, (stale.as_millisecond(), limit))?;
        let ids: Vec<RewardId> =
            rows.iter().map(|row| RewardId { receipt: row.0, position: row.1 }).collect();
        let reward = |((receipt, position, player, status, server, time, note), owed): (Row, Owed)| {
            let (id, status) = (RewardId { receipt, position }, DeliveryStatus::named(&status)?);
            Ok(UnsettledReward { id, player, owed, status, server, time: time_of(time)?, note })
        };
        rows.into_iter().zip(self.owed(&ids)?).map(reward).collect()
    }

    pub fn is_reward_unsettled(&self, reward: RewardId, stale: Timestamp) -> Result<bool> {
        let sql = format!("SELECT 1 FROM rewards WHERE receipt = ?2 AND position = ?3 AND {UNSETTLED}");
        Ok(self.row::<(i64,)>(&sql, (stale.as_millisecond(), reward.receipt, reward.position))?.is_some())
    }

    /// Counts the rewards, the redemptions and the grants that wait for review.
    pub fn count_unsettled(&self, stale: Timestamp) -> Result<u64> {
        let sql = format!(
            "SELECT (SELECT count(*) FROM rewards INDEXED BY rewards_unsettled WHERE {UNSETTLED})
                  + (SELECT count(*) FROM redemptions WHERE status IN ('held', 'rolled_back'))
                  + (SELECT count(*) FROM refused_grants WHERE is_open = 1)"
        );
        self.one_row(&sql, [stale.as_millisecond()]).map(|(count,): (i64,)| count as u64)
    }
}
