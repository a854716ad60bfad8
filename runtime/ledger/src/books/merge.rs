//! Joins two players who turn out to be one.

use super::post::ensure_room;
use super::transaction::Books;
use crate::error::Result;
use crate::ids::PlayerId;
use crate::posting::Place;

impl Books<'_> {
    /// Moves all that `from` has to `into`. The receipts move with the holdings, so these stay their sum. Of two pity
    /// counters, the better one is kept.
    pub fn merge_players(&self, from: PlayerId, into: PlayerId) -> Result<()> {
        let wallet = self.holdings(into, Place::Wallet)?;
        for (asset, amount) in self.holdings(from, Place::Wallet)? {
            ensure_room(&asset, wallet.get(&asset).copied().unwrap_or(0), amount)?;
        }
        let moves = [
            "INSERT INTO holdings SELECT ?2, place, kind, subject, detail, amount FROM holdings WHERE player = ?1
             ON CONFLICT (player, place, kind, subject, detail) DO UPDATE SET amount = holdings.amount + excluded.amount",
            "INSERT INTO pity SELECT ?2, pity_group, tier, count, guarantee FROM pity WHERE player = ?1
             ON CONFLICT (player, pity_group, tier) DO UPDATE SET guarantee = pity.guarantee | excluded.guarantee,
             count = CASE WHEN pity.count > excluded.count THEN pity.count ELSE excluded.count END",
            // Only a plugin knows what its state means, so two states cannot be joined.
            "INSERT INTO rule_states SELECT ?2, scope, plugin, state FROM rule_states WHERE player = ?1
             ON CONFLICT (player, scope, plugin) DO UPDATE SET state = excluded.state WHERE rule_states.state = ''",
            "UPDATE rewards SET player = ?2 WHERE receipt IN (SELECT receipt FROM history WHERE player = ?1 AND is_counterparty = 0)",
            "UPDATE receipts SET player = ?2 WHERE id IN (SELECT receipt FROM history WHERE player = ?1 AND is_counterparty = 0)",
            "UPDATE receipts SET counterparty = ?2 WHERE id IN (SELECT receipt FROM history WHERE player = ?1 AND is_counterparty = 1)",
            "UPDATE history SET player = ?2 WHERE player = ?1",
            "UPDATE trades SET sender = ?2 WHERE sender = ?1",
            "UPDATE trades SET recipient = ?2 WHERE recipient = ?1",
            "UPDATE sign_ins SET player = ?2 WHERE player = ?1",
            "UPDATE players SET (starter_paid, last_claim) =
             (SELECT max(starter_paid), max(last_claim) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2",
            "UPDATE players SET language = (SELECT language FROM players WHERE id = ?1) WHERE id = ?2 AND language IS NULL",
        ];
        for sql in moves {
            self.send(sql, (from, into))?;
        }
        let sql = "UPDATE idempotency_keys SET scope = ?2
                   WHERE scope = ?1 AND key NOT IN (SELECT key FROM idempotency_keys WHERE scope = ?2)";
        self.send(sql, (from.key_scope(), into.key_scope()))?;
        for table in ["holdings", "pity", "rule_states"] {
            self.send(&format!("DELETE FROM {table} WHERE player = ?1"), [from])?;
        }
        self.send("DELETE FROM players WHERE id = ?1", [from])
    }
}
