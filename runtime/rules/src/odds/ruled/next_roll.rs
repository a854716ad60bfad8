//! The chances that rules gave one roll of a stored request, for luck and for the audit.

use std::sync::Arc;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::set::walk_next_pack;
use super::steps::pull_fuel;
use super::{WalkStop, walked};
use crate::banner::{Banner, Pity};
use crate::odds::Distribution;
use crate::odds::walk::Walker;
use crate::pack::Set;
use crate::plugin::{Hook, Memory, Participant, RuledBanner, Runner, Stack};

/// The fuel for the chances of one roll.
const PULL_FUEL: u64 = 50_000_000;
const PACK_FUEL: u64 = 100_000_000;

/// After so many walks in a row that ran out of fuel, no more are tried.
const MOST_FAILURES: u32 = 8;
const MOST_KEPT_PACKS: usize = 1000;

#[derive(Debug, Clone)]
pub struct NextPack {
    /// The mean copies of each printing.
    pub copies: Vec<f64>,
    pub holos: Distribution,
}

/// Works out the chances of rolls under one stack, and keeps what it can use again. A roll that has too many branches
/// to walk has no chances.
#[derive(Default)]
pub struct RollChances {
    /// The packs of rules that read nothing but their memory, by wrapper.
    packs: FxHashMap<(String, Arc<Memory>), Arc<NextPack>>,
    failures: u32,
}

impl RollChances {
    fn attempt<T>(&mut self, walk: impl FnOnce() -> Result<T, WalkStop>) -> Option<T> {
        // A fault on a branch that was not taken only means that the chances are not known.
        let found = (self.failures < MOST_FAILURES).then(|| walked(walk()).ok().flatten()).flatten();
        self.failures = if found.is_some() { 0 } else { self.failures.saturating_add(1) };
        found
    }

    /// Returns the chances that each tier is won by a prize that is not featured, and by one that is.
    pub fn of_pull(
        &mut self,
        (stack, now): (&Stack, Timestamp),
        banner: &Banner,
        (player, pity): (&Participant, &Pity),
    ) -> Option<Vec<[f64; 2]>> {
        let (mut runner, ruled) =
            (Runner::for_request(stack, now, PULL_FUEL).only_steering(), RuledBanner::new(banner));
        let (mut chances, mut trial) = (vec![[0.0; 2]; banner.tiers.len()], player.clone());
        let side = |dice: &mut Walker| {
            runner.charge(Hook::Tier, pull_fuel(banner))?;
            trial.memory = player.memory.clone();
            let tier = ruled.tier(&mut runner, &mut trial, pity, dice)?;
            Ok::<_, WalkStop>((tier, ruled.pick_side(tier, &mut runner, &mut trial, pity, dice)?))
        };
        let tally = |(tier, featured): (usize, bool), chance| chances[tier][usize::from(featured)] += chance;
        self.attempt(|| Walker::try_walk(side, tally)).map(|()| chances)
    }

    pub fn of_pack(
        &mut self,
        (stack, now): (&Stack, Timestamp),
        (set, wrapper): (&Set, &str),
        player: &Participant,
    ) -> Option<Arc<NextPack>> {
        let keys = [player.memory.between_requests().into(), player.memory.clone()]
            .map(|it| (wrapper.to_owned(), it));
        if let Some(known) = keys.iter().find_map(|key| self.packs.get(key)) {
            return Some(known.clone());
        }
        let mut runner = Runner::remembering(stack, now, PACK_FUEL).only_steering();
        let pack = Arc::new(self.attempt(|| walk_next_pack(&mut runner, set, wrapper, player))?);
        let reads = runner.reads;
        if !(reads.time || reads.holdings || reads.shared) && self.packs.len() < MOST_KEPT_PACKS {
            self.packs.insert(keys[usize::from(reads.request)].clone(), pack.clone());
        }
        Some(pack)
    }
}
