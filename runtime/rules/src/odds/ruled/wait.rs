//! Works out how many pulls it takes to win the best tier under a rule. It uses a small chain if that can be shown
//! to be sound. Otherwise it uses the whole chain, and as a last resort it simulates players.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::sample::estimate_wait;
use super::steps::{Node, Steps, pull_fuel};
use super::{FuelShare, OddsQuery, WalkStop, walked};
use crate::banner::{Banner, Pity, PityCurve, Tier};
use crate::chance::Chance;
use crate::dice::SeededDice;
use crate::odds::Wait;
use crate::odds::chain::Chain;
use crate::plugin::{Fault, Hook, Participant, RuledBanner, Runner};

/// The cost of copying a player, who may have won every species.
const PLAYER_FUEL: u64 = 20_000;

/// The chance of each move, by the next node and by whether the pull is a win that counts.
type Moves = IndexMap<(Node, bool), f64, FxBuildHasher>;

pub(super) fn wait_for_best(
    (query, spare_fuel): (OddsQuery, u64),
    runner: &mut Runner,
    banner: &Banner,
    (player, pity): (&Participant, &Pity),
    copies: u32,
    must_be_featured: bool,
) -> Result<Option<Wait>, Fault> {
    let goal = Goal { banner, copies, must_be_featured };
    if must_be_featured && banner.pools[0].featured.is_empty() {
        return Ok(None);
    }
    let fuel = query.fuel_for(FuelShare::WaitWalk) + spare_fuel / 2;
    // The small chain tries states that no player may reach, so a fault there proves nothing.
    let small = Steps::solve(runner, banner, player, fuel, |steps| {
        let (start, rivals) = (best_only(steps.node(pity.clone(), &player.state)), rival_tiers(banner));
        goal.solve(steps, start, |steps, node| goal.moves_of_best(steps, &rivals, node))
    });
    let partial = match small {
        Ok(Some(wait)) if wait.p99.is_none() => Some(wait),
        Ok(wait) => return Ok(wait),
        Err(_) => None,
    };
    // If the small chain cost too much, the whole one would too.
    if partial.is_none() && runner.burnt() <= fuel {
        let fuel = fuel - runner.burnt();
        let whole = Steps::solve(runner, banner, player, fuel, |steps| {
            let start = steps.node(pity.clone(), &player.state);
            goal.solve(steps, start, |steps, node| goal.moves(steps, &banner.tiers, node, |next| next))
        });
        if let Some(wait) = walked(whole)?.filter(|wait| wait.as_ref().is_none_or(|wait| wait.p99.is_some()))
        {
            return Ok(wait);
        }
    }
    // A whole pull also rolls its Pokémon.
    let step_fuel = 500 + pull_fuel(banner);
    let step =
        |runner: &mut Runner, (player, pity, wins): &mut (Participant, Pity, u32), dice: &mut SeededDice| {
            runner.charge(Hook::Tier, step_fuel)?;
            let pull = RuledBanner::new(banner).pull(runner, player, pity, dice)?;
            *wins += u32::from(pull.tier == banner.tiers[0].id && (pull.featured || !must_be_featured));
            Ok(*wins == copies)
        };
    let start = (player.clone(), pity.clone(), 0);
    estimate_wait(
        runner,
        query.fuel_for(FuelShare::WaitEstimate) + spare_fuel / 8,
        (&start, PLAYER_FUEL),
        step,
    )
    .map(|estimate| Some(estimate.improved_by(partial)))
}

struct Goal<'a> {
    banner: &'a Banner,
    copies: u32,
    must_be_featured: bool,
}

impl Goal<'_> {
    fn solve(
        &self,
        steps: &mut Steps,
        start: Node,
        mut moves: impl FnMut(&mut Steps, &Node) -> Result<Moves, WalkStop>,
    ) -> Result<Option<Wait>, WalkStop> {
        let chain = Chain::try_explore(start, |node, emit| {
            moves(steps, node)
                .map(|moves| moves.into_iter().for_each(|((next, won), chance)| emit(next, won, chance)))
        })?;
        let chain = chain.ok_or(WalkStop::GaveUp)?;
        if !chain.has_event(|won| won) {
            return Ok(None);
        }
        steps
            .calculate(|budget| chain.wait(|won| won, self.copies, budget))?
            .map(Some)
            .ok_or(WalkStop::GaveUp)
    }

    fn moves(
        &self,
        steps: &mut Steps,
        tiers: &[Tier],
        node: &Node,
        keep: fn(Node) -> Node,
    ) -> Result<Moves, WalkStop> {
        let (mut taken, mut moves) = (Vec::new(), Moves::default());
        steps.step(tiers, node, |next, branch, chance| taken.push((next, branch, chance)))?;
        for (next, branch, chance) in taken {
            let branch = &steps.branches[branch];
            let won = branch.tier == 0 && (branch.featured || !self.must_be_featured);
            *moves.entry((keep(next), won)).or_default() += chance;
        }
        // What a player owns grows as they pull, and no node holds it.
        if steps.runner().reads.holdings { Err(WalkStop::GaveUp) } else { Ok(moves) }
    }

    /// Returns the moves of the best tier's counter, its guarantee and the rule's state, if the lesser tiers' pity
    /// cannot sway them. That pity acts only through which lesser tier the host rolls, and through the guarantee of
    /// the tier won. A move's chance is linear in the one and a sum over the other, so it is enough to try each
    /// lesser tier, with each single guarantee.
    fn moves_of_best(&self, steps: &mut Steps, rivals: &[Vec<Tier>], node: &Node) -> Result<Moves, WalkStop> {
        let tiers = &self.banner.tiers;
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
