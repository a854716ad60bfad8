//! Prizes with a `limit`, which leave one player's pool once that player has won enough of them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{Banner, Entry, Pool};
use crate::limit::Limit;

/// A player's wins of one banner's capped prizes within their periods, by [`Entry::cap`].
pub type PrizesWon = BTreeMap<String, u64>;

impl Entry {
    /// Returns the name of its count, and its limit. Entries of one title and one kind of period share a count.
    pub fn cap(&self) -> Option<(String, Limit)> {
        self.limit.map(|limit| (format!("{}/{}", limit.per.name(), self.prize.title()), limit))
    }

    /// Returns how often it can still be won, if it is capped.
    pub fn wins_left(&self, won: &PrizesWon) -> Option<u32> {
        self.cap().map(|(name, limit)| limit.after(won.get(&name).copied().unwrap_or(0), None).left)
    }
}

impl Pool {
    pub fn is_empty(&self) -> bool {
        !self.has_side(true) && !self.has_side(false)
    }
}

impl Banner {
    pub fn has_capped_prizes(&self) -> bool {
        self.entries().any(|(_, entry)| entry.limit.is_some())
    }

    /// Returns the banner as a player with these wins pulls on it. A prize that they may not win keeps its place,
    /// which plugins know it by, but has no weight.
    pub fn for_player(&self, won: &PrizesWon) -> Cow<'_, Self> {
        if won.is_empty() || self.entries().all(|(_, entry)| entry.wins_left(won) != Some(0)) {
            return Cow::Borrowed(self);
        }
        let mut banner = self.clone();
        let entries =
            banner.pools.iter_mut().flat_map(|pool| pool.featured.iter_mut().chain(&mut pool.others));
        entries.filter(|entry| entry.wins_left(won) == Some(0)).for_each(|entry| entry.weight = 0);
        Cow::Owned(banner)
    }

    /// Returns the most pulls that a player could make before some tier has no prize left, unless they have no end.
    pub fn most_pulls(&self, won: &PrizesWon) -> Option<u64> {
        let stock = |pool: &Pool| {
            let mut counts = BTreeMap::new();
            for entry in pool.featured.iter().chain(&pool.others) {
                let left = counts.entry(entry.cap()?.0).or_default();
                *left = u64::from(entry.wins_left(won)?).max(*left);
            }
            Some(counts.into_values().sum::<u64>())
        };
        let stocks: Vec<Option<u64>> = self.pools.iter().map(stock).collect();
        if stocks.contains(&Some(0)) {
            return Some(0);
        }
        // Every tier can come down to its last prize, and one more pull then empties one.
        stocks.into_iter().map(|stock| Some(stock? - 1)).sum::<Option<u64>>().map(|spare| spare + 1)
    }
}
