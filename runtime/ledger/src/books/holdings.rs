//! Balances, sealed packs, pity and collections. Only a posted receipt changes them.

use std::collections::BTreeMap;

use pullsmith_rules::banner::TierPity;
use pullsmith_rules::catalog::Goods;
use pullsmith_rules::limits::BALANCE;

use super::{Books, PlayerId, Result};
use crate::{GroupPity, LedgerError, PackCount};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CardCount {
    pub set: String,
    pub number: u32,
    /// Both prints together.
    pub count: u64,
}

fn pack_counts(rows: Vec<(String, String, i64)>) -> Vec<PackCount> {
    rows.into_iter().map(|(set, wrapper, count)| PackCount { set, wrapper, count: count as u64 }).collect()
}

impl Books<'_> {
    pub fn balances(&self, player: PlayerId) -> Result<BTreeMap<String, u64>> {
        let rows: Vec<(String, i64)> =
            self.rows("SELECT currency, amount FROM balances WHERE player = ?1", [player.0])?;
        Ok(rows.into_iter().map(|(currency, amount)| (currency, amount as u64)).collect())
    }

    /// In order of set and wrapper. A kind that was used up stays, with a count of 0.
    pub fn sealed_packs(&self, player: PlayerId) -> Result<Vec<PackCount>> {
        self.rows(
            "SELECT set_id, wrapper, count FROM sealed_packs WHERE player = ?1 ORDER BY 1, 2",
            [player.0],
        )
        .map(pack_counts)
    }

    /// By pity group.
    pub fn pity(&self, player: PlayerId) -> Result<BTreeMap<String, GroupPity>> {
        let mut groups: BTreeMap<String, GroupPity> = BTreeMap::new();
        let sql = "SELECT pity_group, tier, count, guarantee FROM pity WHERE player = ?1";
        for (group, tier, count, guarantee) in self.rows(sql, [player.0])? {
            groups.entry(group).or_default().insert(tier, TierPity { count, guarantee });
        }
        Ok(groups)
    }

    pub fn collection(&self, player: PlayerId) -> Result<Vec<CardCount>> {
        let sql = "SELECT set_id, number, sum(count) FROM collection WHERE player = ?1 AND count > 0 GROUP BY 1, 2 ORDER BY 1, 2";
        let rows: Vec<(String, u32, i64)> = self.rows(sql, [player.0])?;
        Ok(rows
            .into_iter()
            .map(|(set, number, count)| CardCount { set, number, count: count as u64 })
            .collect())
    }

    /// How many cards of a set all players have pulled.
    pub fn issued_cards(&self, set: &str) -> Result<u64> {
        let (count,): (i64,) =
            self.sure_row("SELECT coalesce(sum(count), 0) FROM collection WHERE set_id = ?1", [set])?;
        Ok(count as u64)
    }

    /// The sealed packs of a set that all players hold, in wallets or as items.
    pub fn issued_packs(&self, set: &str) -> Result<Vec<PackCount>> {
        let sql = "SELECT wrapper, sum(count) FROM sealed_packs WHERE set_id = ?1 GROUP BY 1";
        let mut counts: BTreeMap<String, i64> = self.rows(sql, [set])?.into_iter().collect();
        for (body, count) in
            self.rows::<(String, i64)>("SELECT body, sum(count) FROM escrow GROUP BY 1", [])?
        {
            match serde_json::from_str(&body)? {
                Goods::Pack { set: of, wrapper } if of == set => *counts.entry(wrapper).or_default() += count,
                _ => {}
            }
        }
        Ok(pack_counts(counts.into_iter().map(|(wrapper, count)| (set.to_owned(), wrapper, count)).collect()))
    }

    fn balance(&self, player: PlayerId, currency: &str) -> Result<u64> {
        let row = self
            .row("SELECT amount FROM balances WHERE player = ?1 AND currency = ?2", (player.0, currency))?;
        Ok(row.map_or(0, |(amount,): (i64,)| amount as u64))
    }

    fn set_balance(&self, player: PlayerId, currency: &str, amount: u64) -> Result<()> {
        let sql = "INSERT INTO balances VALUES (?1, ?2, ?3) ON CONFLICT (player, currency) DO UPDATE SET amount = ?3";
        self.send(sql, (player.0, currency, amount as i64))
    }

    pub(super) fn credit(&self, player: PlayerId, currency: &str, amount: u64) -> Result<()> {
        match self.balance(player, currency)?.saturating_add(amount) {
            total @ ..=BALANCE => self.set_balance(player, currency, total),
            _ => Err(LedgerError::Overfull { asset: crate::Asset::currency(currency), limit: BALANCE }),
        }
    }

    pub(super) fn debit(&self, player: PlayerId, currency: &str, needed: u64) -> Result<()> {
        let held = self.balance(player, currency)?;
        let rest = held.checked_sub(needed).ok_or_else(|| LedgerError::Short {
            asset: crate::Asset::currency(currency),
            needed,
            held,
        })?;
        self.set_balance(player, currency, rest)
    }

    pub(super) fn add_packs(&self, player: PlayerId, packs: &PackCount) -> Result<()> {
        let sql = "INSERT INTO sealed_packs VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT (player, set_id, wrapper) DO UPDATE SET count = sealed_packs.count + ?4";
        self.send(sql, (player.0, &packs.set, &packs.wrapper, packs.count as i64))
    }

    pub(super) fn take_packs(&self, player: PlayerId, packs: &PackCount) -> Result<()> {
        let sql = "UPDATE sealed_packs SET count = count - ?4 WHERE player = ?1 AND set_id = ?2 AND wrapper = ?3 RETURNING count";
        self.sure_row::<(i64,)>(sql, (player.0, &packs.set, &packs.wrapper, packs.count as i64)).map(drop)
    }

    pub(super) fn add_card(&self, player: PlayerId, set: &str, number: u32, holo: bool) -> Result<()> {
        let sql = "INSERT INTO collection VALUES (?1, ?2, ?3, ?4, 1)
                   ON CONFLICT (player, set_id, number, holo) DO UPDATE SET count = collection.count + 1";
        self.send(sql, (player.0, set, number, holo))
    }

    pub(super) fn set_pity(&self, player: PlayerId, group: &str, tier: &str, pity: TierPity) -> Result<()> {
        let sql = "INSERT INTO pity VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT (player, pity_group, tier) DO UPDATE SET count = ?4, guarantee = ?5";
        self.send(sql, (player.0, group, tier, pity.count, pity.guarantee))
    }
}
