//! One pull under a banner's rules, as a step of a Markov chain.

use std::ops::Range;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::{WalkStop, with_fuel_left};
use crate::banner::pull::Counts;
use crate::banner::{Banner, Pity, Pool, Tier};
use crate::odds::budget::Budget;
use crate::odds::walk::Walker;
use crate::plugin::{Fault, Hook, Memory, Participant, PullOutcome, Reads, RuledBanner, Runner};
use crate::price::Price;

/// Returns the fuel that the host spends to pick one of a pool's entries.
fn entry_fuel(pool: &Pool) -> u64 {
    3 * (pool.featured.len() + pool.others.len()) as u64
}

/// Returns the most fuel that the host can spend to roll one pull.
pub(super) fn pull_fuel(banner: &Banner) -> u64 {
    200 + 20 * banner.tiers.len() as u64 + banner.pools.iter().map(entry_fuel).max().unwrap_or(0)
}

/// Everything that a pull depends on. The rules' memory is stored as an index.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub counts: Counts,
    /// The guarantees, with one bit for each tier.
    pub guarantees: u32,
    state: u32,
}

impl Node {
    fn pity(&self) -> Pity {
        let guarantees = (0..self.counts.len()).map(|tier| self.guarantees >> tier & 1 == 1).collect();
        Pity { counts: Counts::from_slice(&self.counts), guarantees }
    }
}

/// The outcomes of one tier that all leave the player with the same pity and memory.
pub(super) struct Branch {
    pub tier: usize,
    pub featured: bool,
    state: u32,
    pub chance: f64,
    /// Each outcome, with its chance once the tier is won.
    pub ways: Vec<(PullOutcome, f64)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Watched {
    misses: u32,
    pity: bool,
}

impl Watched {
    fn of(reads: Reads) -> Self {
        Self { misses: reads.misses, pity: reads.pity }
    }
}

pub(super) struct Steps<'r, 'a> {
    runner: &'r mut Runner<'a>,
    banner: &'r Banner,
    player: Participant,
    fuel: u64,
    /// What the rules are known to read. Other counters are cut off where the built-in curve stops telling them
    /// apart, or left out if that curve is never used.
    watched: Watched,
    horizons: Counts,
    /// The first is the memory that the player began with.
    states: IndexSet<Arc<Memory>, FxBuildHasher>,
    known: FxHashMap<(usize, Node), Range<usize>>,
    pub branches: Vec<Branch>,
}

impl<'r, 'a> Steps<'r, 'a> {
    /// Runs `solve` within `fuel`, and again from the top each time the rules are seen to depend on more pity.
    pub fn solve<T>(
        runner: &mut Runner<'a>,
        banner: &Banner,
        player: &Participant,
        fuel: u64,
        mut solve: impl FnMut(&mut Steps<'_, 'a>) -> Result<T, WalkStop>,
    ) -> Result<T, WalkStop> {
        runner.allow(fuel);
        loop {
            let watched = Watched::of(runner.reads);
            let horizons =
                banner.tiers.iter().map(|tier| if watched.pity { tier.horizon() } else { 0 }).collect();
            let (states, (known, branches)) =
                (IndexSet::from_iter([player.memory.clone()]), Default::default());
            let player = player.clone();
            let result = solve(&mut Steps {
                runner,
                banner,
                player,
                fuel,
                watched,
                horizons,
                states,
                known,
                branches,
            });
            if Watched::of(runner.reads) == watched {
                return result;
            }
        }
    }

    pub fn runner(&self) -> &Runner<'a> {
        self.runner
    }

    /// Runs a calculation on the fuel that is left.
    pub fn calculate<T>(&mut self, calculate: impl FnOnce(&Budget) -> T) -> Result<T, WalkStop> {
        with_fuel_left(self.runner, self.fuel, calculate)
    }

    /// Returns the node of the player as they began, with this pity.
    pub fn start(&self, pity: &Pity) -> Node {
        self.cut_off(pity.clone(), 0)
    }

    /// Returns the price of the request that begins at a node, if one does and prices are wanted.
    pub fn price_at(&mut self, node: &Node) -> Result<Option<Arc<Price>>, WalkStop> {
        self.player.memory = self.states[node.state as usize].clone();
        Ok(self.runner.begin_if_due(&self.banner.cost, &mut self.player, &node.pity())?)
    }

    /// Returns whether `walk` had a rule read or change its state.
    pub fn touches_memory<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        self.runner.reads.memory = false;
        (walk(self), self.runner.reads.memory)
    }

    fn cut_off(&self, Pity { mut counts, guarantees }: Pity, state: u32) -> Node {
        for (tier, count) in
            counts.iter_mut().enumerate().filter(|(tier, _)| self.watched.misses >> tier & 1 == 0)
        {
            *count = self.horizons[tier].min(*count);
        }
        Node {
            counts,
            guarantees: guarantees
                .iter()
                .rev()
                .fold(0, |bits, &held| bits << 1 | u32::from(held && self.watched.pity)),
            state,
        }
    }

    /// Tells `emit` each node that a pull can lead to, the index of its branch, and its chance.
    pub fn step(
        &mut self,
        tiers: &[Tier],
        node: &Node,
        mut emit: impl FnMut(Node, usize, f64),
    ) -> Result<(), WalkStop> {
        self.runner.charge(Hook::Tier, tiers.len() as u64 * (100 + 35 * tiers.len() as u64))?;
        let (ruled, pity) = (RuledBanner::with_tiers(self.banner, tiers), node.pity());
        let before = self.states[node.state as usize].clone();
        let mut wins: SmallVec<[(usize, u32, f64); 8]> = SmallVec::new();
        let Self { runner, player, states, .. } = self;
        let roll = |dice: &mut Walker| {
            player.memory = before.clone();
            let tier = ruled.tier(runner, player, &pity, dice)?;
            let is_same = Arc::ptr_eq(&player.memory, &before);
            let state = if is_same { node.state } else { states.insert_full(player.memory.clone()).0 as u32 };
            Ok::<_, Fault>((tier, state))
        };
        Walker::try_walk(roll, |(tier, state), chance| wins.push((tier, state, chance)))?;
        wins.sort_by_key(|&(tier, state, _)| (tier, state));
        for same in wins.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
            let (tier, state, chance) = (same[0].0, same[0].1, same.iter().map(|win| win.2).sum::<f64>());
            self.step_from_tier(tier, node, state, |next, branch, more| emit(next, branch, chance * more))?;
        }
        self.ensure_all_watched()
    }

    /// Works like [`Self::step`], for a pull that is known to win `tier` and whose rules have no say in that.
    pub fn step_within(
        &mut self,
        tier: usize,
        node: &Node,
        emit: impl FnMut(Node, usize, f64),
    ) -> Result<(), WalkStop> {
        self.runner.reads.pity = true;
        self.step_from_tier(tier, node, node.state, emit)?;
        self.ensure_all_watched()
    }

    fn ensure_all_watched(&self) -> Result<(), WalkStop> {
        if Watched::of(self.runner.reads) == self.watched { Ok(()) } else { Err(WalkStop::GaveUp) }
    }

    fn step_from_tier(
        &mut self,
        tier: usize,
        node: &Node,
        state: u32,
        mut emit: impl FnMut(Node, usize, f64),
    ) -> Result<(), WalkStop> {
        for index in self.after_tier(tier, node, state)? {
            let (branch, mut pity) = (&self.branches[index], node.pity());
            pity.record(self.banner, tier, branch.featured);
            emit(self.cut_off(pity, branch.state), index, branch.chance);
        }
        Ok(())
    }

    /// The rest of a pull is walked once for all nodes that the rules cannot tell apart.
    fn after_tier(&mut self, tier: usize, node: &Node, state: u32) -> Result<Range<usize>, WalkStop> {
        let counts = node
            .counts
            .iter()
            .enumerate()
            .map(|(tier, count)| count * (self.watched.misses >> tier & 1))
            .collect();
        let key = (tier, Node { counts, guarantees: node.guarantees, state });
        if let Some(branches) = self.known.get(&key) {
            return Ok(branches.clone());
        }
        let (ruled, pity) = (RuledBanner::new(self.banner), key.1.pity());
        let before = self.states[state as usize].clone();
        let mut grouped = IndexMap::<(bool, Arc<Memory>), Vec<(PullOutcome, f64)>, FxBuildHasher>::default();
        let path_fuel = 1_000 + entry_fuel(&self.banner.pools[tier]);
        let Self { runner, player, .. } = self;
        let roll = |dice: &mut Walker| {
            runner.charge(Hook::Entry, path_fuel)?;
            player.memory = before.clone();
            let outcome = ruled.after_tier(tier, runner, player, &pity, dice)?;
            ruled.conclude(outcome, runner, player, &mut pity.clone(), dice)?;
            Ok::<_, Fault>((outcome, player.memory.clone()))
        };
        Walker::try_walk(roll, |(outcome, state), chance| {
            grouped.entry((outcome.featured, state)).or_default().push((outcome, chance));
        })?;
        let first = self.branches.len();
        for ((featured, state), ways) in grouped {
            let (state, chance) =
                (self.states.insert_full(state).0 as u32, ways.iter().map(|way| way.1).sum());
            self.branches.push(Branch { tier, featured, state, chance, ways });
        }
        self.known.insert(key, first..self.branches.len());
        Ok(first..self.branches.len())
    }

    /// Tells `tally` the chance of each outcome, given that of each branch.
    pub fn spread(&self, by_branch: &[f64], mut tally: impl FnMut(&PullOutcome, f64)) {
        for (branch, rate) in self.branches.iter().zip(by_branch) {
            branch.ways.iter().for_each(|(outcome, chance)| tally(outcome, rate * chance / branch.chance));
        }
    }
}
