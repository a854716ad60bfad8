//! Seeded estimates, for what is too large to walk.

use super::{WalkStop, add_scaled, walked};
use crate::dice::SeededDice;
use crate::odds::wait::Estimate;
use crate::odds::{ESTIMATE_SEED, Wait};
use crate::plugin::{Cause, Fault, Hook, Runner};

pub(super) const FEWEST_RUNS: u64 = 4;
pub(super) const MOST_RUNS: u64 = 40;

/// The most steps of all the runs together.
const MOST_STEPS: u32 = 2_000_000;

/// A rule with very costly rolls may burn this many times its fuel, to finish the two runs that an interval needs.
const OVERDRAFT: u64 = 2;

/// The mean figures of independent runs.
pub(super) struct Sample {
    batches: Vec<Vec<f64>>,
    steps: f64,
}

impl Sample {
    /// Runs about `runs` players from `start`, until `fuel` is burnt. `step` adds one roll to `width` figures.
    /// The first tenth of each run is left out, so that a new player's luck does not colour the long run.
    /// A run is stretched a little to begin and end where `ends_cycle` holds, since whole cycles vary far less.
    pub fn take<S: Clone>(
        runner: &mut Runner,
        (fuel, runs): (u64, u64),
        width: usize,
        (start, ends_cycle): (&S, impl Fn(&S) -> bool),
        mut step: impl FnMut(&mut Runner, &mut S, &mut SeededDice, &mut [f64]) -> Result<(), Fault>,
    ) -> Result<Self, Fault> {
        let mut sample = Self { batches: Vec::new(), steps: 0.0 };
        let (mut dice, runs) = (SeededDice::new(ESTIMATE_SEED), runs.clamp(FEWEST_RUNS, MOST_RUNS));
        let (share, longest) = (fuel / runs, MOST_STEPS / runs as u32);
        runner.allow(fuel.saturating_mul(OVERDRAFT));
        while sample.batches.len() < 2 || (sample.batches.len() < runs as usize && runner.burnt() < fuel) {
            let (mut state, mut totals, mut steps) = (start.clone(), vec![0.0; width], 0);
            let began = runner.burnt();
            let mut run = || {
                runner.charge(Hook::Finish, 4 * width as u64)?;
                for (most_steps, most_fuel) in [(longest / 10, share / 10), (longest, share)] {
                    // If the first roll used up the run's share, the run consists of that roll alone.
                    if steps > 0 && runner.burnt() - began >= share {
                        break;
                    }
                    totals.fill(0.0);
                    steps = 0;
                    let limit = |state: &S| if ends_cycle(state) { most_fuel } else { most_fuel + share / 2 };
                    while steps == 0 || (steps < most_steps && runner.burnt() - began < limit(&state)) {
                        step(runner, &mut state, &mut dice, &mut totals)?;
                        steps += 1;
                    }
                }
                Ok::<_, Fault>(())
            };
            match walked(run().map_err(WalkStop::from))? {
                Some(()) => {}
                None if sample.batches.len() >= 2 => break,
                None => {
                    let why = "uses too much fuel for its odds to be estimated; raise `plugins.odds_fuel`";
                    let hook =
                        Hook::STEERING.into_iter().find(|&hook| runner.has(hook)).unwrap_or(Hook::Finish);
                    return Err(runner.fault(hook, Cause::Invalid(why.to_owned())));
                }
            }
            totals.iter_mut().for_each(|total| *total /= f64::from(steps));
            sample.steps += f64::from(steps);
            sample.batches.push(totals);
        }
        Ok(sample)
    }

    pub fn means(&self) -> Vec<f64> {
        let mut means = vec![0.0; self.batches[0].len()];
        self.batches.iter().for_each(|batch| add_scaled(&mut means, batch, 1.0 / self.batches.len() as f64));
        means
    }

    pub fn estimate(&self, figure: impl Fn(&[f64]) -> f64) -> Estimate {
        let values: Vec<f64> = self.batches.iter().map(|batch| figure(batch)).collect();
        let estimate = Estimate::of(values.iter().copied());
        // What never came up in n rolls may still have a chance of up to 3 in n.
        let unseen = Estimate { mean: 0.0, variance: (3.0 / self.steps / 1.96).powi(2) };
        if estimate.mean == 0.0 { unseen } else { estimate }
    }
}

/// Estimates a wait by simulating as many players as `fuel` allows. Each begins at `start`, and goes on until `step`
/// says that they are done. `copy_fuel` is the cost of copying `start`.
pub(super) fn estimate_wait<S: Clone>(
    runner: &mut Runner,
    fuel: u64,
    (start, copy_fuel): (&S, u64),
    mut step: impl FnMut(&mut Runner, &mut S, &mut SeededDice) -> Result<bool, Fault>,
) -> Result<Wait, Fault> {
    // No trial is begun past half the fuel, so that a long one is not cut short and lost from the mean.
    runner.allow(fuel);
    let mut going = Ok(());
    let wait = Wait::from_trials(|dice| {
        let mut trial = || {
            runner.charge(Hook::Finish, copy_fuel)?;
            let (mut state, mut steps) = (start.clone(), 1);
            while !step(runner, &mut state, dice)? {
                steps += 1;
            }
            Ok((steps, runner.burnt() < fuel / 2))
        };
        trial().map_err(|fault: Fault| going = Err(WalkStop::from(fault))).ok()
    });
    walked(going).map(|_| wait)
}
