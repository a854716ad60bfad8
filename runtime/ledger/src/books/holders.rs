//! How many players an edit to the content would affect.

use std::collections::{BTreeMap, BTreeSet};

use super::holdings::{HoldingRow, holding, pack_counts};
use super::transaction::Books;
use crate::changes::PackCount;
use crate::error::Result;
use crate::value::Params;

/// This condition lets a query about one kind of asset skip the rest of each player's holdings.
const EVERY_PLAYER: &str = "player IN (SELECT id FROM players)";

const HAS_PROGRESS: &str = "(count > 0 OR guarantee <> 0)";

impl Books<'_> {
    /// The number of players who have pity or a guarantee in each pity group.
    pub fn holders_by_pity_group(&self) -> Result<BTreeMap<String, u64>> {
        self.holders(
            &format!("SELECT pity_group, count(DISTINCT player) FROM pity WHERE {HAS_PROGRESS} GROUP BY 1"),
            [],
        )
    }

    /// The same for each tier of one group.
    pub fn holders_by_tier(&self, group: &str) -> Result<BTreeMap<String, u64>> {
        let sql =
            format!("SELECT tier, count(*) FROM pity WHERE pity_group = ?1 AND {HAS_PROGRESS} GROUP BY 1");
        self.holders(&sql, [group])
    }

    /// The number of players who have some of each currency in their wallet.
    pub fn holders_by_currency(&self) -> Result<BTreeMap<String, u64>> {
        let sql = format!(
            "SELECT subject, count(*) FROM holdings
             WHERE {EVERY_PLAYER} AND place = 'wallet' AND kind = 'currency' AND amount > 0 GROUP BY 1"
        );
        self.holders(&sql, [])
    }

    fn holders(&self, sql: &str, params: impl Params) -> Result<BTreeMap<String, u64>> {
        let rows: Vec<(String, i64)> = self.rows(sql, params)?;
        Ok(rows.into_iter().map(|(name, players)| (name, players as u64)).collect())
    }

    /// The sets of which a card or a sealed pack was ever given out.
    pub fn issued_sets(&self) -> Result<BTreeSet<String>> {
        let rows: Vec<(String,)> =
            self.rows("SELECT DISTINCT subject FROM holdings WHERE kind IN ('card', 'pack')", [])?;
        Ok(rows.into_iter().map(|(set,)| set).collect())
    }

    /// How many cards of a set all players have pulled.
    pub fn issued_cards(&self, set: &str) -> Result<u64> {
        let sql = format!(
            "SELECT coalesce(sum(amount), 0) FROM holdings
             WHERE {EVERY_PLAYER} AND place = 'collection' AND kind = 'card' AND subject = ?1"
        );
        self.one_row(&sql, [set]).map(|(count,): (i64,)| count as u64)
    }

    /// The sealed packs of a set that all players have, in wallets or as items.
    pub fn issued_packs(&self, set: &str) -> Result<Vec<PackCount>> {
        let sql = format!(
            "SELECT kind, subject, detail, sum(amount) FROM holdings
             WHERE {EVERY_PLAYER} AND place IN ('wallet', 'escrow') AND kind = 'pack' AND subject = ?1 GROUP BY 1, 2, 3"
        );
        Ok(pack_counts(
            self.rows::<HoldingRow>(&sql, [set])?.into_iter().map(holding).collect::<Result<_>>()?,
        ))
    }

    /// The id and the part's hash of each version of a set that was ever live.
    pub fn archived_sets(&self) -> Result<BTreeSet<(String, String)>> {
        let mut sets = BTreeSet::new();
        for (revision,) in self.rows::<(String,)>("SELECT id FROM revisions", [])? {
            let parts = self.manifest(&revision)?.into_iter();
            sets.extend(parts.filter_map(|(name, hash)| Some((name.strip_prefix("set/")?.to_owned(), hash))));
        }
        Ok(sets)
    }
}
