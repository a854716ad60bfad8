//! Works out how many pulls it takes to win some entries under a banner's rules, and what they cost. It uses a small
//! chain if that can be shown to be sound. Otherwise it uses the whole chain, and as a last resort it simulates
//! players.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::sample::estimate_wait;
use super::steps::{Node, Steps, pull_fuel};
use super::{WalkStop, hazard, walked};
use crate::banner::{Banner, EntryRef, Pity, PityCurve, Tier};
use crate::chance::Chance;
use crate::dice::SeededDice;
use crate::odds::Wait;
use crate::odds::chain::Chain;
use crate::plugin::{Fault, Hook, Participant, RuledBanner, Runner};
use crate::price::Price;

/// The cost of copying a player, who may have won every species.
pub(super) const PLAYER_FUEL: u64 = 20_000;

/// The chance of each move, by the next node and by whether the pull is a win that counts.
type Moves = IndexMap<(Node, bool), f64, FxBuildHasher>;

/// An amount of each currency.
#[derive(Clone, Default)]
pub(super) struct Spending(pub BTreeMap<String, f64>);

impl Spending {
    pub fn add(&mut self, currency: &str, amount: f64) {
        match self.0.get_mut(currency) {
            Some(total) => *total += amount,
            None => drop(self.0.insert(currency.to_owned(), amount)),
        }
    }
}

pub(super) struct Outlook {
    pub wait: Wait,
    /// The mean price of the requests that are begun. It is empty unless the runner settles prices.
    pub spending: Spending,
}

/// Some of a banner's entries, which are to be won `copies` times in all.
pub(super) struct Goal<'a> {
    pub banner: &'a Banner,
    pub copies: u32,
    /// It follows [`Banner::entries`].
    pub entries: Vec<bool>,
}

/// The search of one chain for a goal.
struct Search<'a> {
    goal: &'a Goal<'a>,
    /// The share of each branch that counts.
    hits: Vec<f64>,
}

impl<'a> Goal<'a> {
    pub fn best_tier(banner: &'a Banner, copies: u32, must_be_featured: bool) -> Self {
        let counts = |at: EntryRef| at.tier == 0 && (at.featured || !must_be_featured);
        Self { banner, copies, entries: banner.entries().map(|(at, _)| counts(at)).collect() }
    }

    /// Returns `None` if the goal can never be reached.
    pub fn reach(
        &self,
        runner: &mut Runner,
        (walk_fuel, estimate_fuel): (u64, u64),
        (player, pity): (&Participant, &Pity),
    ) -> Result<Option<Outlook>, Fault> {
        let banner = self.banner;
        if !self.entries.contains(&true) {
            return Ok(None);
        }
        // The small chain tries states that no player may reach, so a fault there proves nothing.
        let small = Steps::solve(runner, banner, player, walk_fuel, |steps| {
            let (start, rivals) = (best_only(steps.start(pity)), rival_tiers(banner));
            self.solve(steps, start, |search, steps, node| search.moves_of_best(steps, &rivals, node))
        });
        let is_whole = |outlook: &Option<Outlook>| outlook.as_ref().is_none_or(|it| it.wait.p99.is_some());
        let mut solved = small.ok();
        // If the small chain cost too much, the whole one would too.
        if solved.is_none() && runner.burnt() <= walk_fuel {
            let fuel = walk_fuel - runner.burnt();
            solved = walked(Steps::solve(runner, banner, player, fuel, |steps| {
                let start = steps.start(pity);
                self.solve(steps, start, |search, steps, node| {
                    search.moves(steps, &banner.tiers, node, |next| next)
                })
            }))?;
        }
        let partial = match solved {
            Some(outlook) if is_whole(&outlook) => return Ok(outlook),
            other => other.flatten(),
        };
        if partial.is_none()
            && let Some(outlook) =
                walked(hazard::common_outlook(self, runner, estimate_fuel, (player, pity)))?
        {
            return Ok(Some(outlook));
        }
        let mut estimate = self.simulate(runner, estimate_fuel, (player, pity))?;
        if let Some(Outlook { wait, spending }) = partial {
            estimate = Outlook { wait: estimate.wait.improved_by(Some(wait)), spending };
        }
        Ok(Some(estimate))
    }

    fn simulate(
        &self,
        runner: &mut Runner,
        fuel: u64,
        (player, pity): (&Participant, &Pity),
    ) -> Result<Outlook, Fault> {
        // A whole pull also rolls its Pokémon.
        let (banner, step_fuel) = (self.banner, 500 + pull_fuel(self.banner));
        let (mut spending, mut finished) = (Spending::default(), 0.0);
        let step =
            |runner: &mut Runner, trial: &mut (Participant, Pity, u32, Spending), dice: &mut SeededDice| {
                let (player, pity, wins, spent) = trial;
                runner.charge(Hook::Tier, step_fuel)?;
                if let Some(price) = runner.begin_if_due(&banner.cost, player, pity)? {
                    spent.add(&price.currency, price.amount as f64);
                }
                let (outcome, _) = RuledBanner::new(banner).pull_towards(None, runner, player, pity, dice)?;
                *wins += u32::from(self.entries[outcome.index_in(banner)]);
                if *wins == self.copies {
                    spent.0.iter().for_each(|(currency, &amount)| spending.add(currency, amount));
                    finished += 1.0;
                }
                Ok(*wins == self.copies)
            };
        let start = (player.clone(), pity.clone(), 0, Spending::default());
        let wait = estimate_wait(runner, fuel, (&start, PLAYER_FUEL), step)?;
        spending.0.retain(|_, _| wait.mean.is_some());
        spending.0.values_mut().for_each(|total| *total /= finished);
        Ok(Outlook { wait, spending })
    }

    fn solve(
        &self,
        steps: &mut Steps,
        start: Node,
        mut moves: impl FnMut(&mut Search, &mut Steps, &Node) -> Result<Moves, WalkStop>,
    ) -> Result<Option<Outlook>, WalkStop> {
        let (mut search, mut prices) = (Search { goal: self, hits: Vec::new() }, Vec::new());
        let chain = Chain::try_explore(start.clone(), |node, emit| {
            prices.push(steps.price_at(node)?);
            for ((next, won), chance) in moves(&mut search, steps, node)? {
                // What follows the only win that is needed does not matter.
                emit(if won && self.copies == 1 { start.clone() } else { next }, won, chance);
            }
            Ok::<_, WalkStop>(())
        })?;
        let chain = chain.ok_or(WalkStop::GaveUp)?;
        if !chain.has_event(|won| won) {
            return Ok(None);
        }
        let mut spending = Spending::default();
        if prices.iter().any(Option::is_some) {
            let tally = |visits: &[f64]| {
                for (price, visits) in prices.iter().zip(visits) {
                    if let Some(Price { currency, amount }) = price.as_deref() {
                        spending.add(currency, *amount as f64 * visits);
                    }
                }
            };
            steps
                .calculate(|budget| chain.mean_wait(|won| won, self.copies, budget, tally))?
                .ok_or(WalkStop::GaveUp)?;
        }
        let wait = steps.calculate(|budget| chain.wait(|won| won, self.copies, budget))?;
        Ok(Some(Outlook { wait: wait.ok_or(WalkStop::GaveUp)?, spending }))
    }
}

impl Search<'_> {
    fn moves(
        &mut self,
        steps: &mut Steps,
        tiers: &[Tier],
        node: &Node,
        keep: fn(Node) -> Node,
    ) -> Result<Moves, WalkStop> {
        let (mut taken, mut moves) = (Vec::new(), Moves::default());
        steps.step(tiers, node, |next, branch, chance| taken.push((keep(next), branch, chance)))?;
        let Goal { banner, entries, .. } = self.goal;
        for branch in &steps.branches[self.hits.len()..] {
            let counted = branch.ways.iter().filter(|(outcome, _)| entries[outcome.index_in(banner)]);
            self.hits.push(counted.map(|(_, chance)| chance).sum::<f64>() / branch.chance);
        }
        for (next, branch, chance) in taken {
            let shares = [(true, self.hits[branch]), (false, 1.0 - self.hits[branch])];
            for (won, share) in shares.into_iter().filter(|(_, share)| *share > 0.0) {
                *moves.entry((next.clone(), won)).or_default() += chance * share;
            }
        }
        // What a player owns grows as they pull, and no node holds it.
        if steps.runner().reads.holdings { Err(WalkStop::GaveUp) } else { Ok(moves) }
    }

    /// Returns the moves of the best tier's counter, its guarantee and the rules' memory, if the lesser tiers' pity
    /// cannot sway them. That pity acts only through which lesser tier the host rolls, and through the guarantee of
    /// the tier won. A move's chance is linear in the one and a sum over the other, so it is enough to try each
    /// lesser tier, with each single guarantee.
    fn moves_of_best(
        &mut self,
        steps: &mut Steps,
        rivals: &[Vec<Tier>],
        node: &Node,
    ) -> Result<Moves, WalkStop> {
        let tiers = &self.goal.banner.tiers;
        let moves = self.moves(steps, tiers, node, best_only)?;
        for held in (1..tiers.len()).filter(|&tier| tiers[tier].guarantee).map(|tier| 1 << tier).chain([0]) {
            let mut node = node.clone();
            node.guarantees |= held;
            for tiers in rivals {
                let other = self.moves(steps, tiers, &node, best_only)?;
                let agrees = |(key, chance): (_, &f64)| {
                    moves.get(key).is_some_and(|own| (own - chance).abs() <= 1e-12 * own)
                };
                if other.len() != moves.len() || !other.iter().all(agrees) {
                    return Err(WalkStop::GaveUp);
                }
            }
        }
        let reads = steps.runner().reads;
        if reads.misses > 1 || reads.bystander_guarantee { Err(WalkStop::GaveUp) } else { Ok(moves) }
    }
}

fn best_only(mut node: Node) -> Node {
    node.counts[1..].fill(0);
    node.guarantees &= 1;
    node
}

/// Returns one list of tiers for each lesser tier. In it, that tier takes every pull that the best one leaves.
fn rival_tiers(banner: &Banner) -> Vec<Vec<Tier>> {
    let favour = |rival: usize| {
        let mut tiers = banner.tiers.clone();
        for (index, tier) in tiers.iter_mut().enumerate().skip(1) {
            tier.pity = PityCurve::default();
            tier.chance = if index == rival { Chance::ALWAYS } else { Chance::NEVER };
        }
        tiers
    };
    (1..banner.tiers.len()).map(favour).collect()
}
