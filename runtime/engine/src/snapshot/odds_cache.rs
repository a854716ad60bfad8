//! Keeps the costly parts of the odds of sets and banners that have no rule.
//!
//! Snapshots share a cache for as long as edits leave its inputs alone.

use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock};

use indexmap::IndexMap;
use pullsmith_rules::banner::{Banner, Pity, TierPity};
use pullsmith_rules::limits::COPIES;
use pullsmith_rules::odds::{BannerOdds, BannerRates, BannerWaits, Finish, MissingCards, PackOdds, SetOdds};
use pullsmith_rules::pack::Set;

use crate::locked;

/// The `MOST` figures that were asked for last.
struct Recent<K, T, const MOST: usize>(Mutex<IndexMap<K, Arc<OnceLock<T>>>>);

impl<K, T, const MOST: usize> Default for Recent<K, T, MOST> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, T: Clone, const MOST: usize> Recent<K, T, MOST> {
    /// Callers with the same key wait for one of them to work it out, and nobody else waits.
    fn get(&self, key: K, work_out: impl FnOnce() -> T) -> T {
        let mut cells = locked(&self.0);
        let cell = cells.shift_remove(&key).unwrap_or_default();
        cells.insert(key, cell.clone());
        if cells.len() > MOST {
            cells.shift_remove_index(0);
        }
        drop(cells);
        cell.get_or_init(work_out).clone()
    }

    fn has(&self, key: &K) -> bool {
        locked(&self.0).get(key).is_some_and(|cell| cell.get().is_some())
    }
}

#[derive(Default)]
pub(super) struct SetCache {
    master: OnceLock<Option<Finish>>,
    pack: OnceLock<PackOdds>,
    /// For a collector who owns nothing. No crowd of players can push it out.
    public_finish: OnceLock<Finish>,
    finishes: Recent<MissingCards, Finish, 16>,
}

impl SetCache {
    pub fn pack(&self, set: &Set) -> &PackOdds {
        self.pack.get_or_init(|| PackOdds::new(set))
    }

    /// `missing` is `None` for a collector who owns nothing.
    pub fn odds(&self, set: &Set, missing: Option<MissingCards>) -> SetOdds {
        let pack = self.pack(set);
        let from_nothing = || Finish::new(set, pack, &MissingCards::new(set, |_| false));
        let finish = match missing {
            Some(missing) => self.finishes.get(missing.clone(), || Finish::new(set, pack, &missing)),
            None => self.public_finish.get_or_init(from_nothing).clone(),
        };
        let master = self.master.get_or_init(|| Finish::master(set, pack)).clone();
        SetOdds::from_parts(set, pack.clone(), finish, master)
    }

    pub fn has(&self, missing: Option<&MissingCards>) -> bool {
        missing.map_or_else(|| self.public_finish.get().is_some(), |missing| self.finishes.has(missing))
    }
}

#[derive(Default)]
struct WaitCache {
    /// From no pity, by the number of copies less one.
    public: [OnceLock<Box<BannerWaits>>; COPIES as usize],
    /// By the best tier's counter, its guarantee and the number of copies.
    others: Recent<(u32, bool, u32), BannerWaits, 256>,
}

#[derive(Clone)]
pub(super) struct BannerCache {
    rates: Arc<OnceLock<BannerRates>>,
    waits: Arc<WaitCache>,
}

impl BannerCache {
    /// Shares whichever parts of the `known` banners' caches hold for `banner` too.
    pub fn new(banner: &Banner, known: &[(&Banner, Self)]) -> Self {
        let rates = known.iter().find(|(other, _)| BannerRates::are_shared(&other.tiers, &banner.tiers));
        let waits = known.iter().find(|(other, _)| BannerWaits::are_shared(other, banner));
        Self {
            rates: rates.map(|(_, cache)| cache.rates.clone()).unwrap_or_default(),
            waits: waits.map(|(_, cache)| cache.waits.clone()).unwrap_or_default(),
        }
    }

    pub fn odds(&self, banner: &Banner, pity: &Pity, copies: u32) -> BannerOdds {
        let (rates, best) = (self.rates.get_or_init(|| BannerRates::new(&banner.tiers)), pity.tier(0));
        let work_out = || BannerWaits::new(banner, best, copies);
        let waits = if best == TierPity::default() {
            (**self.waits.public[copies as usize - 1].get_or_init(|| work_out().into())).clone()
        } else {
            self.waits.others.get((best.count, best.guarantee, copies), work_out)
        };
        BannerOdds::from_parts(banner, rates, pity, waits)
    }

    pub fn has(&self, pity: &Pity, copies: u32) -> bool {
        let best = pity.tier(0);
        let has_waits = if best == TierPity::default() {
            self.waits.public[copies as usize - 1].get().is_some()
        } else {
            self.waits.others.has(&(best.count, best.guarantee, copies))
        };
        has_waits && self.rates.get().is_some()
    }
}
