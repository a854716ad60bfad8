//! A chain reduced to its hubs, which are the states at which paths meet. A pity counter is one long path between
//! hubs, so a wait is a convolution of a few lists, and no step visits every state.

use std::collections::BTreeMap;

use super::Chain;
use crate::dice::{Dice, SeededDice};
use crate::odds::Wait;
use crate::odds::budget::{Budget, MILLI};

const MOST_HUBS: usize = 16;

/// The number of multiplications along a list that count as one unit of work.
const PRODUCTS_PER_UNIT: u64 = 3;

/// The fixed cost of a step or a list, in multiplications.
const OVERHEAD: u64 = 48;

/// The budget of one estimate. Each hub that a trial visits costs `VISIT_WORK` of it.
const TRIAL_WORK: u64 = 80 * MILLI;
const VISIT_WORK: u64 = 150;

/// A chance this small cannot move a percentile, even if it is dropped at every step.
const NEGLIGIBLE: f64 = 1e-22;

/// The chance of arriving in 1, 2, 3… steps. The key is the hub that is reached, and whether the goal happens on
/// arrival.
type Routes = BTreeMap<(usize, bool), Vec<f64>>;

/// The routes from each hub. The first is the start.
pub(super) struct Hubs(Vec<Routes>);

impl Hubs {
    /// Returns `None` if the chain has too many hubs for the reduction to save work.
    pub fn of<E: Copy>(chain: &Chain<E>, goal: impl Fn(E) -> bool) -> Option<Self> {
        let (mut is_hub, mut entered) = (vec![false; chain.len()], vec![false; chain.len()]);
        is_hub[0] = true;
        for edge in &chain.edges {
            is_hub[edge.to as usize] |=
                std::mem::replace(&mut entered[edge.to as usize], true) || goal(edge.event);
        }
        let hubs: Vec<usize> = (0..chain.len()).filter(|&state| is_hub[state]).collect();
        // Every other state has one way in, so what lies between hubs is a tree.
        let routes_from = |&hub: &usize| {
            let (mut routes, mut pending) = (Routes::new(), vec![(hub, 0, 1.0)]);
            while let Some((state, steps, reached)) = pending.pop() {
                for edge in chain.edges_from(state) {
                    let (next, chance) = (edge.to as usize, reached * edge.chance);
                    match hubs.binary_search(&next) {
                        _ if chance < NEGLIGIBLE => {}
                        Ok(to) => {
                            let delays = routes.entry((to, goal(edge.event))).or_default();
                            delays.resize(delays.len().max(steps + 1), 0.0);
                            delays[steps] += chance;
                        }
                        Err(_) => pending.push((next, steps + 1, chance)),
                    }
                }
            }
            routes
        };
        (hubs.len() <= MOST_HUBS).then(|| Self(hubs.iter().map(routes_from).collect()))
    }

    /// Works like [`Chain::progress`].
    pub fn progress(&self, times: u32, budget: &Budget) -> impl Iterator<Item = f64> {
        let (hubs, finished) = (self.0.len(), self.0.len() * times as usize);
        let span = self.0.iter().flat_map(Routes::values).map(Vec::len).max().unwrap_or(1);
        // Each ring buffer holds the probability that arrives at each coming step. There is one for each number of
        // wins and hub, and one for the end.
        let mut rings = vec![vec![0.0; span]; finished + 1];
        rings[0][0] = 1.0;
        let (mut now, mut done) = (0, 0.0);
        let mut arrived = vec![0.0; finished];
        std::iter::from_fn(move || {
            budget.spend((OVERHEAD + 8 * finished as u64) / PRODUCTS_PER_UNIT)?;
            arrived
                .iter_mut()
                .zip(&mut rings)
                .for_each(|(mass, ring)| *mass = std::mem::take(&mut ring[now]));
            now = (now + 1) % span;
            for (place, &mass) in arrived.iter().enumerate().filter(|(_, mass)| **mass > NEGLIGIBLE) {
                for (&(to, won), delays) in &self.0[place % hubs] {
                    budget.spend((OVERHEAD + delays.len() as u64) / PRODUCTS_PER_UNIT)?;
                    let ring = &mut rings[finished.min((place / hubs + usize::from(won)) * hubs + to)];
                    let (soon, wrapped) = delays.split_at(delays.len().min(span - now));
                    for (from, part) in [(now, soon), (0, wrapped)] {
                        ring[from..].iter_mut().zip(part).for_each(|(total, chance)| *total += mass * chance);
                    }
                }
            }
            done += std::mem::take(&mut rings[finished][now]);
            Some(done)
        })
        .fuse()
    }

    /// Estimates the wait from trials that jump from hub to hub, so a long wait costs no more than a short one.
    pub fn estimate(&self, times: u32) -> Wait {
        let exits: Vec<Vec<Exit>> =
            self.0.iter().enumerate().map(|(hub, routes)| exits(hub, routes)).collect();
        let budget = Budget::new(TRIAL_WORK);
        Wait::from_trials(|dice| {
            let (mut hub, mut wins, mut steps) = (0, 0, 0_u64);
            while wins < times {
                budget.spend(VISIT_WORK)?;
                let leaving = exits[hub].last()?.chance_so_far;
                let mark = fraction(dice) * leaving;
                let exit = &exits[hub][exits[hub].partition_point(|exit| exit.chance_so_far < mark)];
                steps = steps.checked_add(failures_before(leaving, dice)?)?.checked_add(exit.steps)?;
                (hub, wins) = (exit.to, wins + u32::from(exit.won));
            }
            Some((steps, budget.left() > TRIAL_WORK / 2))
        })
    }
}

/// One way to leave a hub.
struct Exit {
    /// The chance of this exit and of all that are listed before it.
    chance_so_far: f64,
    to: usize,
    won: bool,
    steps: u64,
}

/// Returns every route from `hub`, except for a single step that changes nothing.
fn exits(hub: usize, routes: &Routes) -> Vec<Exit> {
    let (mut exits, mut chance_so_far) = (Vec::new(), 0.0);
    for (&(to, won), delays) in routes {
        for (&chance, steps) in delays.iter().zip(1..) {
            if chance > 0.0 && (to, won, steps) != (hub, false, 1) {
                chance_so_far += chance;
                exits.push(Exit { chance_so_far, to, won, steps });
            }
        }
    }
    exits
}

/// Returns a number between 0 and 1.
fn fraction(dice: &mut SeededDice) -> f64 {
    (f64::from(dice.uniform(u32::MAX)) + 0.5) / f64::from(u32::MAX)
}

/// Rolls how many tries fail before one with this `chance` succeeds. It returns `None` if that overflows.
///
/// The binary digits of that number are independent, so it needs no logarithm, which systems round differently.
fn failures_before(chance: f64, dice: &mut SeededDice) -> Option<u64> {
    // This is the chance of a success within 1, 2, 4… tries.
    let (mut within, mut failures) = (chance, 0);
    for digit in 0..u64::BITS {
        if within > 1.0 - 1e-12 {
            return Some(failures);
        }
        failures |= u64::from(fraction(dice) < (1.0 - within) / (2.0 - within)) << digit;
        within *= 2.0 - within;
    }
    None
}
