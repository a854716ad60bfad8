//! A banner's rates under its rules.

use super::sample::{FEWEST_RUNS, Sample};
use super::steps::{Node, Steps, pull_fuel};
use super::wait::Goal;
use super::{FuelShare, OddsQuery, WalkStop, walked};
use crate::banner::{Banner, Pity, Tier};
use crate::dice::SeededDice;
use crate::odds::banner_rates::without_pity;
use crate::odds::chain::Chain;
use crate::odds::column::{Column, listed_entries};
use crate::odds::{BannerOdds, BannerRates, BannerWaits};
use crate::plugin::{Fault, Hook, Participant, PullOutcome, Reads, RuledBanner, Runner};

/// The costly part of a ruled banner's odds, which is the same for every player who has made no choice.
#[derive(Debug, Clone)]
pub struct RuledRates {
    base: Column,
    overall: Column,
    reads: Reads,
    spare_fuel: u64,
}

impl RuledRates {
    /// The long run is that of `player`, as if they owned nothing.
    pub fn new(query: OddsQuery, banner: &Banner, player: &Participant) -> Result<Self, Fault> {
        let mut odds = BannerSolver::new(query, banner);
        let base = odds.one_pull(&without_pity(&banner.tiers), &Pity::fresh(banner), &player.newcomer())?;
        let overall = odds.long_run(player.with_holdings(Default::default()))?;
        Ok(Self { base, overall, reads: odds.runner.reads, spare_fuel: query.spare_fuel(odds.burnt) })
    }

    /// Returns whether these rates hold only for the minute of their query.
    pub fn depend_on_time(&self) -> bool {
        self.reads.time
    }

    pub fn depend_on_shared_state(&self) -> bool {
        self.reads.shared
    }
}

impl BannerOdds {
    /// Returns the odds of a `player` who has this `pity`. `rates` must be those of the banner at the query's time.
    pub fn ruled(
        query: OddsQuery,
        banner: &Banner,
        rates: &RuledRates,
        (player, pity): (&Participant, &Pity),
        copies: u32,
    ) -> Result<Self, Fault> {
        let mut odds = BannerSolver::new(query, banner);
        let next = odds.one_pull(&banner.tiers, pity, player)?;
        let spare = rates.spare_fuel / 2;
        let fuel = (
            query.fuel_for(FuelShare::WaitWalk) + spare / 2,
            query.fuel_for(FuelShare::WaitEstimate) + spare / 8,
        );
        let mut wait = |featured| {
            let outlook =
                Goal::best_tier(banner, copies, featured).reach(&mut odds.runner, fuel, (player, pity))?;
            Ok::<_, Fault>(outlook.map(|outlook| outlook.wait))
        };
        let waits = BannerWaits { copies, featured: wait(true)?, best: wait(false)? };
        let mut assembled = Self::assemble(banner, [&rates.base, &rates.overall, &next], pity, waits);
        // A rule that picks the tier can overrule hard pity, so it is no longer a promise.
        if query.stack.has_any(&[Hook::Tier])
            || rates.reads.overruled_pity
            || odds.runner.reads.overruled_pity
        {
            assembled.tiers.values_mut().for_each(|tier| tier.hard_pity = None);
        }
        Ok(Self { rule: Some(query.note(&[rates.reads, odds.runner.reads])), ..assembled })
    }
}

/// Returns the next pull of a player with fresh pity, and what the rules read for it.
pub(super) fn first_pull(
    query: OddsQuery,
    banner: &Banner,
    player: &Participant,
) -> Result<(Column, Reads), Fault> {
    let mut odds = BannerSolver::new(query, banner);
    let pull = odds.one_pull(&banner.tiers, &Pity::fresh(banner), player)?;
    Ok((pull, odds.runner.reads))
}

/// Works like [`first_pull`], but gives up where that would estimate.
pub(super) fn walk_first_pull(
    runner: &mut Runner,
    banner: &Banner,
    player: &Participant,
    fuel: u64,
) -> Result<Column, WalkStop> {
    let (rows, pity) = (Rows::new(banner), Pity::fresh(banner));
    let walk = |steps: &mut Steps| rows.of_one_pull(steps, &banner.tiers, &pity);
    Steps::solve(runner, banner, player, fuel, walk).map(|row| Column::from_entries(banner, &row))
}

struct BannerSolver<'a> {
    banner: &'a Banner,
    runner: Runner<'a>,
    query: OddsQuery<'a>,
    rows: Rows,
    /// The fuel that the figures so far have taken.
    burnt: u64,
}

/// The position of each outcome among the figures of [`Column::from_entries`].
struct Rows {
    /// Where each tier's other entries begin, and where its featured ones do.
    starts: Vec<[usize; 2]>,
    entries: usize,
}

impl Rows {
    fn new(banner: &Banner) -> Self {
        let mut rows = Self { starts: Vec::new(), entries: 0 };
        for pool in &banner.pools {
            rows.starts.push([rows.entries + pool.featured.len(), rows.entries]);
            rows.entries += pool.featured.len() + pool.others.len();
        }
        rows
    }

    fn of_one_pull(&self, steps: &mut Steps, tiers: &[Tier], pity: &Pity) -> Result<Vec<f64>, WalkStop> {
        let (start, mut taken) = (steps.start(pity), Vec::new());
        steps.step(tiers, &start, |_, branch, chance| taken.push((branch, chance)))?;
        let mut by_branch = vec![0.0; steps.branches.len()];
        taken.into_iter().for_each(|(branch, chance)| by_branch[branch] += chance);
        Ok(self.of_branches(steps, &by_branch))
    }

    fn add(&self, row: &mut [f64], outcome: &PullOutcome, chance: f64) {
        let at = self.starts[outcome.tier][usize::from(outcome.featured)] + outcome.entry;
        row[at] += chance;
        row[self.entries + at] += chance * outcome.shiny_chance().to_f64();
    }

    fn of_branches(&self, steps: &Steps, by_branch: &[f64]) -> Vec<f64> {
        let mut row = vec![0.0; 2 * self.entries];
        steps.spread(by_branch, |outcome, chance| self.add(&mut row, outcome, chance));
        row
    }
}

/// Adds each branch's share of the long run of a chain whose moves are those of `step`.
fn add_long_run(
    steps: &mut Steps,
    banner: &Banner,
    by_branch: &mut Vec<f64>,
    mut step: impl FnMut(&mut Steps, &Node, &mut dyn FnMut(Node, usize, f64)) -> Result<(), WalkStop>,
) -> Result<(), WalkStop> {
    let chain = Chain::try_explore(steps.start(&Pity::fresh(banner)), |node, emit| {
        step(steps, node, &mut |next, branch, chance| emit(next, branch as u32, chance))
    })?;
    by_branch.resize(steps.branches.len(), 0.0);
    let chain = chain.filter(Chain::has_single_recurrent_class).ok_or(WalkStop::GaveUp)?;
    let tally = |branch: u32, rate: f64| by_branch[branch as usize] += rate;
    steps.calculate(|budget| chain.long_run(budget, tally))?.ok_or(WalkStop::GaveUp)
}

/// Solves the long run of rules that have no say in the tier. The tiers then come as they do without a rule, and each
/// tier's wins are a small chain of their own, as long as nothing ties one tier's wins to another's.
fn long_run_by_tier(steps: &mut Steps, banner: &Banner, rows: &Rows) -> Result<Column, WalkStop> {
    let (mut by_branch, mut tiers_with_memory) = (Vec::new(), 0);
    for tier in 0..banner.tiers.len() {
        let (walked, touches_memory) = steps.touches_memory(|steps| {
            add_long_run(steps, banner, &mut by_branch, |steps, node, emit| {
                steps.step_within(tier, node, |mut next, branch, chance| {
                    next.counts.fill(0);
                    emit(next, branch, chance);
                })
            })
        });
        // This tries tiers that may never be won, so a fault proves nothing.
        walked.map_err(|_| WalkStop::GaveUp)?;
        tiers_with_memory += u32::from(touches_memory);
        let reads = steps.runner().reads;
        if tiers_with_memory > 1 || reads.misses != 0 || reads.other_guarantee {
            return Err(WalkStop::GaveUp);
        }
    }
    let rates = BannerRates::new(&banner.tiers);
    by_branch
        .iter_mut()
        .zip(&steps.branches)
        .for_each(|(rate, branch)| *rate *= rates.overall[branch.tier].mean);
    let intervals = (!rates.exact).then(|| rates.overall.iter().map(|rate| rate.interval()).collect());
    Ok(Column { intervals, ..Column::from_entries(banner, &rows.of_branches(steps, &by_branch)) })
}

impl<'a> BannerSolver<'a> {
    fn new(query: OddsQuery<'a>, banner: &'a Banner) -> Self {
        Self { banner, runner: query.runner(), query, rows: Rows::new(banner), burnt: 0 }
    }

    fn one_pull(&mut self, tiers: &[Tier], pity: &Pity, player: &Participant) -> Result<Column, Fault> {
        let walk = |steps: &mut Steps| self.rows.of_one_pull(steps, tiers, pity);
        let row =
            Steps::solve(&mut self.runner, self.banner, player, self.query.fuel_for(FuelShare::Pull), walk);
        self.or_estimate(row, tiers, (player.clone(), pity.clone()), false)
    }

    fn long_run(&mut self, player: Participant) -> Result<Column, Fault> {
        let (banner, fuel) = (self.banner, self.query.fuel_for(FuelShare::LongRunWalk));
        let moves_tiers =
            self.runner.has(Hook::Weigh) || self.runner.has(Hook::Tier) || self.runner.begins_requests();
        if !moves_tiers {
            let walk = |steps: &mut Steps| long_run_by_tier(steps, banner, &self.rows);
            if let Some(column) = walked(Steps::solve(&mut self.runner, banner, &player, fuel / 4, walk))? {
                self.burnt += self.runner.burnt();
                return Ok(column);
            }
        }
        // A rule's state may tie any counter or guarantee to any other, so they are solved as one chain.
        let row = Steps::solve(&mut self.runner, banner, &player, fuel, |steps| {
            let mut by_branch = Vec::new();
            add_long_run(steps, banner, &mut by_branch, |steps, node, emit| {
                steps.step(&banner.tiers, node, emit)
            })?;
            Ok(self.rows.of_branches(steps, &by_branch))
        });
        self.or_estimate(row, &banner.tiers, (player, Pity::fresh(banner)), true)
    }

    fn or_estimate(
        &mut self,
        row: Result<Vec<f64>, WalkStop>,
        tiers: &[Tier],
        start: (Participant, Pity),
        carries_on: bool,
    ) -> Result<Column, Fault> {
        let (banner, rows) = (self.banner, &self.rows);
        self.burnt += self.runner.burnt();
        if let Some(row) = walked(row)? {
            return Ok(Column::from_entries(banner, &row));
        }
        let fuel = self.query.fuel_for(if carries_on { FuelShare::LongRunEstimate } else { FuelShare::Pull });
        let step_fuel = pull_fuel(banner);
        let step = |runner: &mut Runner,
                    (player, pity): &mut (Participant, Pity),
                    dice: &mut SeededDice,
                    row: &mut [f64]| {
            runner.charge(Hook::Tier, step_fuel)?;
            rows.add(row, &RuledBanner::with_tiers(banner, tiers).step(runner, player, pity, dice)?, 1.0);
            if !carries_on {
                (player.memory, *pity) = (start.0.memory.clone(), start.1.clone());
            }
            Ok(())
        };
        // A run that is short compared with the pity would understate it, so a banner with long pity gets fewer and
        // longer runs.
        let cycle = if carries_on { tiers.iter().map(Tier::horizon).max().unwrap_or(0) } else { 0 };
        let runs = fuel / (2 * step_fuel) / (10 * u64::from(cycle) + 1);
        // A rule that reweights, such as a box, begins a cycle whenever its state is a new player's again.
        let rules = self.query.stack.rules().iter().enumerate();
        let weighers: Vec<usize> = rules
            .filter(|(_, rule)| carries_on && rule.has_any(&[Hook::Weigh]))
            .map(|(index, _)| index)
            .collect();
        let ends_cycle =
            |(player, _): &(Participant, Pity)| weighers.iter().all(|&rule| player.state(rule).is_empty());
        let runs = if weighers.is_empty() { runs } else { FEWEST_RUNS };
        let sample =
            Sample::take(&mut self.runner, (fuel, runs), 2 * rows.entries, (&start, ends_cycle), step)?;
        self.burnt += self.runner.burnt();
        let interval = |tier: usize| {
            let own = |row: &[f64]| {
                listed_entries(banner)
                    .zip(row)
                    .filter(|(entry, _)| entry.0 == tier)
                    .map(|(_, chance)| chance)
                    .sum()
            };
            sample.estimate(own).interval()
        };
        let intervals = Some((0..tiers.len()).map(interval).collect());
        Ok(Column { intervals, ..Column::from_entries(banner, &sample.means()) })
    }
}
