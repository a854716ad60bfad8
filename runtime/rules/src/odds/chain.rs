//! A finite Markov chain whose transitions carry an event, and the figures that follow from it.

mod hubs;

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use self::hubs::Hubs;
use super::budget::Budget;
use super::{STATE_BUDGET, Wait};

/// The amount of probability that may go unaccounted for.
const SLACK: f64 = 1e-13;

struct Edge<E> {
    to: u32,
    event: E,
    chance: f64,
}

/// States are numbered as a breadth-first search from the start meets them. Counters only rise
/// between wins, so one pass in that order carries probability through a whole cycle.
pub(super) struct Chain<E> {
    /// Where each state's edges begin, and where the last one's end.
    offsets: Vec<usize>,
    edges: Vec<Edge<E>>,
}

impl<E: Copy> Chain<E> {
    /// Builds the chain of all states that can be reached from `start`. `step` reports each next state with its
    /// event and chance. The result is `None` if `step` gives up or the chain is too large.
    pub fn explore<S: Clone + Eq + Hash>(
        start: S,
        mut step: impl FnMut(&S, &mut dyn FnMut(S, E, f64)) -> Option<()>,
    ) -> Option<Self> {
        let mut states: IndexSet<S, FxBuildHasher> = IndexSet::from_iter([start]);
        let mut chain = Self { offsets: vec![0], edges: Vec::new() };
        while let Some(state) = states.get_index(chain.len()).cloned() {
            step(&state, &mut |next, event, chance| {
                chain.edges.push(Edge { to: states.insert_full(next).0 as u32, event, chance });
            })?;
            chain.offsets.push(chain.edges.len());
            if states.len() > STATE_BUDGET || chain.edges.len() > 6 * STATE_BUDGET {
                return None;
            }
        }
        Some(chain)
    }

    /// Works like [`Self::explore`], for a step that can fail.
    pub fn try_explore<S: Clone + Eq + Hash, WalkStop>(
        start: S,
        mut step: impl FnMut(&S, &mut dyn FnMut(S, E, f64)) -> Result<(), WalkStop>,
    ) -> Result<Option<Self>, WalkStop> {
        let mut going = Ok(());
        let chain = Self::explore(start, |state, emit| {
            going = step(state, emit);
            going.is_ok().then_some(())
        });
        going.map(|()| chain)
    }

    /// Returns whether some state can be reached from every state. If none can, early luck decides the long run for
    /// good, and [`Self::long_run`] is not valid.
    pub fn has_single_recurrent_class(&self) -> bool {
        // The incoming edges of each state are linked lists, threaded through `earlier`.
        let (mut latest, mut earlier) = (vec![u32::MAX; self.len()], Vec::with_capacity(self.edges.len()));
        for state in 0..self.len() {
            for edge in self.edges_from(state) {
                let before = std::mem::replace(&mut latest[edge.to as usize], earlier.len() as u32);
                earlier.push((state, before));
            }
        }
        let mark_sources = |goal: usize, marked: &mut [bool]| {
            let mut pending = vec![goal];
            while let Some(state) = pending.pop() {
                if !std::mem::replace(&mut marked[state], true) {
                    let edge = |at: u32| earlier.get(at as usize);
                    let incoming = std::iter::successors(edge(latest[state]), |(_, before)| edge(*before));
                    pending.extend(incoming.map(|(from, _)| *from).filter(|&from| !marked[from]));
                }
            }
        };
        // If any state can be reached from all others, then so can the last state that no earlier search marked.
        let (mut marked, mut candidate) = (vec![false; self.len()], 0);
        for state in 0..self.len() {
            if !marked[state] {
                candidate = state;
                mark_sources(state, &mut marked);
            }
        }
        marked.fill(false);
        mark_sources(candidate, &mut marked);
        !marked.contains(&false)
    }

    fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    fn edges_from(&self, state: usize) -> &[Edge<E>] {
        &self.edges[self.offsets[state]..self.offsets[state + 1]]
    }

    fn at_start(&self) -> Vec<f64> {
        let mut mass = vec![0.0; self.len()];
        mass[0] = 1.0;
        mass
    }

    fn sweep_work(&self) -> u64 {
        4 * self.edges.len() as u64 + 8 * self.len() as u64 + 100
    }

    /// Carries `mass` forward until it turns back to an earlier state or crosses a `goal` event.
    fn sweep(&self, mut mass: Vec<f64>, goal: impl Fn(E) -> bool) -> Sweep {
        let (mut returned, mut arrived) = (vec![0.0; self.len()], vec![0.0; self.len()]);
        for state in 0..self.len() {
            if mass[state] == 0.0 {
                continue;
            }
            let stays = |edge: &Edge<E>| edge.to as usize == state && !goal(edge.event);
            let leaving = || self.edges_from(state).iter().filter(|edge| !stays(edge));
            let exit: f64 = leaving().map(|edge| edge.chance).sum();
            if exit == 0.0 {
                returned[state] += mass[state];
                continue;
            }
            // A state that loops on itself is visited 1 / exit times for each arrival.
            mass[state] /= exit;
            for edge in leaving() {
                let (to, flow) = (edge.to as usize, mass[state] * edge.chance);
                match goal(edge.event) {
                    true => arrived[to] += flow,
                    false if to > state => mass[to] += flow,
                    false => returned[to] += flow,
                }
            }
        }
        Sweep { visits: mass, returned, arrived }
    }

    /// Tells `tally` the long-run rate per step of each transition's event.
    pub fn long_run(&self, budget: &Budget, mut tally: impl FnMut(E, f64)) -> Option<()> {
        let mut mass = self.at_start();
        loop {
            budget.spend(self.sweep_work())?;
            let Sweep { visits, returned, .. } = self.sweep(mass.clone(), |_| false);
            if mass.iter().zip(&returned).map(|(old, new)| (old - new).abs()).sum::<f64>() < SLACK {
                let steps: f64 = visits.iter().sum();
                for (state, visits) in visits.iter().enumerate() {
                    self.edges_from(state)
                        .iter()
                        .for_each(|edge| tally(edge.event, visits * edge.chance / steps));
                }
                return Some(());
            }
            // Damping lets a periodic chain converge too.
            mass.iter_mut().zip(returned).for_each(|(old, new)| *old = 0.25 * *old + 0.75 * new);
        }
    }

    pub fn has_event(&self, goal: impl Fn(E) -> bool) -> bool {
        self.edges.iter().any(|edge| goal(edge.event))
    }

    /// Returns the mean number of steps until `goal` has happened `times` times. `tally` is told, part by part, how
    /// many of them are spent in each state.
    pub fn mean_wait(
        &self,
        goal: impl Fn(E) -> bool,
        times: u32,
        budget: &Budget,
        mut tally: impl FnMut(&[f64]),
    ) -> Option<f64> {
        let (mut mass, mut steps) = (self.at_start(), 0.0);
        for _ in 0..times {
            let mut landed = vec![0.0; self.len()];
            while mass.iter().sum::<f64>() > SLACK {
                budget.spend(self.sweep_work())?;
                let sweep = self.sweep(mass, &goal);
                steps += sweep.visits.iter().sum::<f64>();
                tally(&sweep.visits);
                landed.iter_mut().zip(sweep.arrived).for_each(|(total, more)| *total += more);
                mass = sweep.returned;
            }
            mass = landed;
        }
        Some(steps)
    }

    /// Returns the wait until `goal` has happened `times` times. If the budget runs out, a chain with few hubs is
    /// estimated. Any other chain loses its unfinished percentiles, and gives `None` if even the mean is unknown.
    pub fn wait(&self, goal: impl Fn(E) -> bool, times: u32, budget: &Budget) -> Option<Wait> {
        let Some(mean) = self.mean_wait(&goal, times, budget, |_| ()) else {
            return Some(Hubs::of(self, &goal)?.estimate(times)).filter(|wait| wait.mean.is_some());
        };
        let Some(hubs) = Hubs::of(self, &goal) else {
            return Some(Wait::exact(mean, self.progress(goal, times, budget)));
        };
        let wait = Wait::exact(mean, hubs.progress(times, budget));
        Some(if wait.exact { wait } else { hubs.estimate(times).improved_by(Some(wait)) })
    }

    /// Yields the chance that `goal` has happened `times` times after 1, 2, 3… steps, until the budget runs out.
    pub fn progress(
        &self,
        goal: impl Fn(E) -> bool,
        times: u32,
        budget: &Budget,
    ) -> impl Iterator<Item = f64> {
        let (states, times) = (self.len(), times as usize);
        let (mut mass, mut next, mut done) = (self.at_start(), Vec::new(), 0.0);
        std::iter::from_fn(move || {
            // Room is made only for the numbers of wins that are possible so far.
            let places = (states * times).min(mass.len() + states);
            budget.spend(20 + places as u64)?;
            next.clear();
            next.resize(places, 0.0);
            let mut followed = 0;
            for (wins, layer) in mass.chunks(states).enumerate() {
                // The floor keeps the arithmetic out of subnormal numbers, which are slow.
                for (state, &here) in layer.iter().enumerate().filter(|(_, here)| **here > 1e-30) {
                    followed += self.edges_from(state).len() as u64 + 1;
                    for edge in self.edges_from(state) {
                        let place = (wins + usize::from(goal(edge.event))) * states + edge.to as usize;
                        *next.get_mut(place).unwrap_or(&mut done) += here * edge.chance;
                    }
                }
            }
            std::mem::swap(&mut mass, &mut next);
            budget.spend(2 * followed).map(|()| done)
        })
        .fuse()
    }
}

struct Sweep {
    /// The mean number of steps spent in each state.
    visits: Vec<f64>,
    returned: Vec<f64>,
    arrived: Vec<f64>,
}
