//! Finds anyone's receipts, for staff to replay, audit and refund, and undoes what a refund names.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use pullsmith_rules::banner::Reward;

use super::receipts::stored_receipt;
use super::{Books, DeliveryStatus, Owed, PlayerId, Result, RewardId};
use crate::{Amendment, Event, IdempotencyKey, Receipt};

/// The scope of the keys that let a receipt be refunded only once. Each key is that receipt's id.
pub const REFUND_SCOPE: &str = "refund";

/// How many ids a search covers in one view of the books.
const SEARCH_PAGE: u32 = 20_000;

impl IdempotencyKey {
    #[doc(hidden)]
    pub fn of_refund(receipt: i64) -> Self {
        Self { scope: REFUND_SCOPE.to_owned(), key: receipt.to_string() }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Filed {
    pub id: i64,
    pub player: PlayerId,
    pub receipt: Receipt,
}

/// Receipts that all of these hold for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Search {
    pub player: Option<PlayerId>,
    pub kind: Option<String>,
    pub subject: Option<String>,
    /// Any one of these revisions.
    pub revisions: Option<BTreeSet<String>>,
    pub since: Option<Timestamp>,
    /// Exclusive upper bound.
    pub until: Option<Timestamp>,
}

fn filed((id, player, body): (i64, i64, String)) -> Result<Filed> {
    Ok(Filed { id, player: PlayerId(player), receipt: stored_receipt(id, &body)? })
}

impl Books<'_> {
    pub fn filed(&self, id: i64) -> Result<Option<Filed>> {
        self.row("SELECT id, player, body FROM receipts WHERE id = ?1", [id])?.map(filed).transpose()
    }

    /// A page of a player's receipts, oldest first, from past the id `after`.
    pub fn filed_after(&self, player: PlayerId, after: i64) -> Result<Vec<Filed>> {
        let sql = "SELECT id, player, body FROM receipts WHERE player = ?1 AND id > ?2 ORDER BY id LIMIT 500";
        self.rows(sql, (player.0, after))?.into_iter().map(filed).collect()
    }

    /// Everyone, each with a name or else a UUID.
    pub fn all_players(&self) -> Result<Vec<(PlayerId, String)>> {
        let rows: Vec<(i64, String)> =
            self.rows("SELECT id, coalesce(name, uuid, '') FROM players ORDER BY id", [])?;
        Ok(rows.into_iter().map(|(id, name)| (PlayerId(id), name)).collect())
    }

    pub fn player_name(&self, player: PlayerId) -> Result<String> {
        self.sure_row("SELECT coalesce(name, uuid, '') FROM players WHERE id = ?1", [player.0])
            .map(|(name,)| name)
    }

    /// The pulls, openings and purchases that are found and not yet refunded, newest first.
    pub fn refundable(&self, search: &Search) -> Result<Vec<i64>> {
        let (source, player) = match search.player {
            Some(player) => ("INDEXED BY receipts_by_player WHERE player = ?1", player.0),
            None => ("NOT INDEXED WHERE ?1 = 0", 0),
        };
        let sql = format!(
            "SELECT id, revision FROM receipts {source} AND id > ?2 AND id <= ?2 + ?3 AND kind IN ('pull', 'open', 'buy')
             AND ?4 IN ('', subject) AND ?5 IN ('', kind) AND time >= ?6 AND time < ?7
             AND NOT EXISTS (SELECT 1 FROM idempotency_keys WHERE scope = ?8 AND key = CAST(id AS TEXT)) ORDER BY id"
        );
        let [kind, subject] = [&search.kind, &search.subject].map(|text| text.as_deref().unwrap_or_default());
        let since = search.since.map_or(i64::MIN, Timestamp::as_millisecond);
        let until = search.until.map_or(i64::MAX, Timestamp::as_millisecond);
        let is_wanted =
            |revision: &String| search.revisions.as_ref().is_none_or(|wanted| wanted.contains(revision));
        let (newest,): (i64,) = self.sure_row("SELECT coalesce(max(id), 0) FROM receipts", [])?;
        let mut found = Vec::new();
        for after in (0..newest).step_by(SEARCH_PAGE as usize) {
            let rows: Vec<(i64, String)> =
                self.rows(&sql, (player, after, SEARCH_PAGE, subject, kind, since, until, REFUND_SCOPE))?;
            found.extend(rows.into_iter().filter(|(_, revision)| is_wanted(revision)).map(|(id, _)| id));
            self.renew_view()?;
        }
        found.reverse();
        Ok(found)
    }

    /// The id of the refund that undid a receipt.
    pub fn refund_of(&self, receipt: i64) -> Result<Option<String>> {
        Ok(self.keyed_receipt(&IdempotencyKey::of_refund(receipt))?.and_then(|(_, refund)| refund.id))
    }

    /// The ids of a player's refunds past the id `after`, by the id of the receipt that each undid.
    pub fn refunds(&self, player: PlayerId, after: i64) -> Result<BTreeMap<String, String>> {
        let sql = "SELECT id, body FROM receipts INDEXED BY receipts_by_kind WHERE player = ?1 AND kind = 'refund' AND id > ?2";
        let mut refunds = BTreeMap::new();
        for (id, body) in self.rows::<(i64, String)>(sql, (player.0, after))? {
            if let Event::Refund { of, .. } = stored_receipt(id, &body)?.event {
                refunds.insert(of, id.to_string());
            }
        }
        Ok(refunds)
    }

    pub fn has_revision(&self, revision: &str) -> Result<bool> {
        Ok(self.row::<(String,)>("SELECT id FROM revisions WHERE id = ?1", [revision])?.is_some())
    }

    /// All that a receipt owed the game, by its place in it.
    pub fn rewards_of(&self, receipt: i64) -> Result<Vec<(u32, DeliveryStatus, Owed)>> {
        let sql = "SELECT position, status, body FROM rewards WHERE receipt = ?1 ORDER BY position";
        let reward = |(position, status, body): (u32, String, String)| {
            Ok((position, DeliveryStatus::named(&status)?, serde_json::from_str(&body)?))
        };
        self.rows(sql, [receipt])?.into_iter().map(reward).collect()
    }

    /// Whatever has become of them.
    pub fn count_rewards(&self, player: PlayerId) -> Result<u64> {
        let sql = "SELECT count(*) FROM receipts JOIN rewards ON receipt = id WHERE receipts.player = ?1";
        self.sure_row(sql, [player.0]).map(|(count,): (i64,)| count as u64)
    }

    pub(super) fn amend(&self, player: PlayerId, amendment: &Amendment) -> Result<()> {
        for (group, tiers) in &amendment.pity_after {
            tiers.iter().try_for_each(|(tier, &pity)| self.set_pity(player, group, tier, pity))?;
        }
        for (scope, states) in &amendment.rules_after {
            let sql = "UPDATE rule_states SET state = ?4 WHERE player = ?1 AND scope = ?2 AND plugin = ?3";
            states.iter().try_for_each(|(plugin, state)| self.send(sql, (player.0, scope, plugin, state)))?;
        }
        Ok(())
    }

    /// A reward that is never handed over leaves the player's collection too.
    pub(super) fn cancel(&self, player: PlayerId, reward: RewardId, owed: &Owed) -> Result<()> {
        self.set_reward_status(reward, DeliveryStatus::Closed, Some("refunded"))?;
        match owed {
            Owed::Card { set, number, holo } => {
                let sql = "UPDATE collection SET count = count - 1 WHERE player = ?1 AND set_id = ?2 AND number = ?3 AND holo = ?4";
                self.send(sql, (player.0, set, *number, *holo))
            }
            Owed::Prize(Reward::Pokemon(won)) => {
                let sql = "UPDATE pokemon_won SET count = count - 1 WHERE player = ?1 AND species = ?2";
                self.send(sql, (player.0, &won.traits.pokemon))
            }
            _ => Ok(()),
        }
    }
}
