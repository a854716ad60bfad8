//! How many players an edit to the content would affect.

use std::collections::{BTreeMap, BTreeSet};

use super::{Books, Result};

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
        self.holders("SELECT currency, count(*) FROM balances WHERE amount > 0 GROUP BY 1", [])
    }

    fn holders(&self, sql: &str, params: impl crate::value::Params) -> Result<BTreeMap<String, u64>> {
        let rows: Vec<(String, i64)> = self.rows(sql, params)?;
        Ok(rows.into_iter().map(|(name, players)| (name, players as u64)).collect())
    }

    /// The sets of which a card or a sealed pack was ever given out.
    pub fn issued_sets(&self) -> Result<BTreeSet<String>> {
        let rows: Vec<(String,)> =
            self.rows("SELECT set_id FROM collection UNION SELECT set_id FROM sealed_packs", [])?;
        Ok(rows.into_iter().map(|(set,)| set).collect())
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
