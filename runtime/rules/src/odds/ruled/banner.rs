//! A banner's rates under a rule.

use super::sample::Sample;
use super::steps::{Steps, pull_fuel};
use super::wait::wait_for_best;
use super::{FuelShare, OddsQuery, WalkStop, walked};
use crate::banner::{Banner, Pity, Tier};
use crate::dice::SeededDice;
use crate::odds::banner_rates::without_pity;
use crate::odds::chain::Chain;
use crate::odds::column::{Column, listed_entries};
use crate::odds::{BannerOdds, BannerWaits};
use crate::plugin::{Fault, Hook, Participant, PullOutcome, Reads, RuledBanner, Runner};

/// The costly part of a ruled banner's odds, which is the same for every player.
#[derive(Debug, Clone)]
pub struct RuledRates {
    base: Column,
    overall: Column,
    reads: Reads,
    spare_fuel: u64,
}

impl RuledRates {
    pub fn new(query: OddsQuery, banner: &Banner) -> Result<Self, Fault> {
        let mut odds = BannerSolver::new(query, banner);
        let base =
            odds.one_pull(&without_pity(&banner.tiers), &Pity::fresh(banner), &Participant::default())?;
        let overall = odds.long_run()?;
        Ok(Self { base, overall, reads: odds.runner.reads, spare_fuel: query.spare_fuel(odds.burnt) })
    }

    /// Returns whether these rates hold only for the minute of their query.
    pub fn depend_on_time(&self) -> bool {
        self.reads.time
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
        let mut wait = |featured| {
            wait_for_best(
                (query, rates.spare_fuel / 2),
                &mut odds.runner,
                banner,
                (player, pity),
                copies,
                featured,
            )
        };
        let waits = BannerWaits { copies, featured: wait(true)?, best: wait(false)? };
        let mut assembled = Self::assemble(banner, [&rates.base, &rates.overall, &next], pity, waits);
        // A rule that picks the tier can overrule hard pity, so it is no longer a promise.
        if query.rule.hooks().contains(&Hook::Tier) {
            assembled.tiers.values_mut().for_each(|tier| tier.hard_pity = None);
        }
        Ok(Self { rule: Some(query.note(&[rates.reads, odds.runner.reads])), ..assembled })
    }
}

/// Returns a new player's first pull, and what the rule read for it.
pub(super) fn first_pull(query: OddsQuery, banner: &Banner) -> Result<(Column, Reads), Fault> {
    let mut odds = BannerSolver::new(query, banner);
    let pull = odds.one_pull(&banner.tiers, &Pity::fresh(banner), &Participant::default())?;
    Ok((pull, odds.runner.reads))
}

/// Works like [`first_pull`], but gives up where that would estimate.
pub(super) fn walk_first_pull(runner: &mut Runner, banner: &Banner, fuel: u64) -> Result<Column, WalkStop> {
    let (rows, pity) = (Rows::new(banner), Pity::fresh(banner));
    let walk = |steps: &mut Steps| rows.of_one_pull(steps, &banner.tiers, &pity, &Participant::default());
    Steps::solve(runner, banner, &Participant::default(), fuel, walk)
        .map(|row| Column::from_entries(banner, &row))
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

    fn of_one_pull(
        &self,
        steps: &mut Steps,
        tiers: &[Tier],
        pity: &Pity,
        player: &Participant,
    ) -> Result<Vec<f64>, WalkStop> {
        let (start, mut taken) = (steps.node(pity.clone(), &player.state), Vec::new());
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

impl<'a> BannerSolver<'a> {
    fn new(query: OddsQuery<'a>, banner: &'a Banner) -> Self {
        Self { banner, runner: query.runner(), query, rows: Rows::new(banner), burnt: 0 }
    }

    fn one_pull(&mut self, tiers: &[Tier], pity: &Pity, player: &Participant) -> Result<Column, Fault> {
        let walk = |steps: &mut Steps| self.rows.of_one_pull(steps, tiers, pity, player);
        let row =
            Steps::solve(&mut self.runner, self.banner, player, self.query.fuel_for(FuelShare::Pull), walk);
        self.or_estimate(row, tiers, (player.clone(), pity.clone()), false)
    }

    /// A rule's state may tie any counter or guarantee to any other, so they are solved as one chain.
    fn long_run(&mut self) -> Result<Column, Fault> {
        let (banner, player) = (self.banner, Participant::default());
        let row = Steps::solve(
            &mut self.runner,
            banner,
            &player,
            self.query.fuel_for(FuelShare::LongRunWalk),
            |steps| {
                let start = steps.node(Pity::fresh(banner), &player.state);
                let chain = Chain::try_explore(start, |node, emit| {
                    steps.step(&banner.tiers, node, |next, branch, chance| emit(next, branch as u32, chance))
                })?;
                let mut by_branch = vec![0.0; steps.branches.len()];
                let chain = chain.filter(Chain::has_single_recurrent_class).ok_or(WalkStop::GaveUp)?;
                let tally = |branch: u32, rate: f64| by_branch[branch as usize] += rate;
                steps.calculate(|budget| chain.long_run(budget, tally))?.ok_or(WalkStop::GaveUp)?;
                Ok(self.rows.of_branches(steps, &by_branch))
            },
        );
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
            rows.add(row, &RuledBanner { banner, tiers }.step(runner, player, pity, dice)?, 1.0);
            if !carries_on {
                (player.state, *pity) = (start.0.state.clone(), start.1.clone());
            }
            Ok(())
        };
        // A run that is short compared with the pity would understate it, so a banner with long pity gets fewer and
        // longer runs.
        let cycle = if carries_on { tiers.iter().map(Tier::horizon).max().unwrap_or(0) } else { 0 };
        let runs = fuel / (2 * step_fuel) / (10 * u64::from(cycle) + 1);
        let sample = Sample::take(&mut self.runner, (fuel, runs), 2 * rows.entries, &start, step)?;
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
