//! A wait, which is the number of pulls or packs that something takes, with its uncertainty.

use serde::Serialize;
use utoipa::ToSchema;

use super::ESTIMATE_SEED;
use crate::dice::SeededDice;

pub(super) const QUANTILES: [f64; 3] = [0.5, 0.9, 0.99];

/// The most points of a curve. A longer one keeps every second step, then every fourth, and so on.
pub(super) const CURVE_POINTS: usize = 400;

/// How far a curve is followed past the last percentile, so that it shows a hard pity just beyond.
const CURVE_TAIL: u64 = 32;

/// The 95% confidence interval of an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// The mean of a sample and the variance of that mean.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Estimate {
    pub mean: f64,
    pub variance: f64,
}

impl Estimate {
    pub fn of(sample: impl Iterator<Item = f64> + Clone) -> Self {
        let size = sample.clone().count() as f64;
        let mean = sample.clone().sum::<f64>() / size;
        let variance = sample.map(|value| (value - mean).powi(2)).sum::<f64>() / (size - 1.0) / size;
        // A small sample knows its own variance poorly. The factor is close to Student's t over 1.96.
        let widening = if size < 30.0 { 1.0 + 1.2 / (size - 1.78) } else { 1.0 };
        Self { mean, variance: variance * widening * widening }
    }

    pub fn interval(self) -> Interval {
        let reach = 1.96 * self.variance.sqrt();
        Interval { low: (self.mean - reach).max(0.0), high: self.mean + reach }
    }
}

/// A number of pulls or packs. A percentile is the least n with P(wait ≤ n) ≥ q. A figure is null when it
/// is too large to work out.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Wait {
    /// This is false if any figure is an estimate or is null.
    pub exact: bool,
    pub mean: Option<f64>,
    pub p50: Option<u64>,
    pub p90: Option<u64>,
    pub p99: Option<u64>,
    /// The confidence interval of the mean, if that is an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<Interval>,
    /// Points (n, P(wait ≤ n)) in order, for a chart.
    #[serde(skip)]
    pub curve: Vec<(u64, f64)>,
}

impl Wait {
    pub(super) const NONE: Self = Self {
        exact: true,
        mean: Some(0.0),
        p50: Some(0),
        p90: Some(0),
        p99: Some(0),
        interval: None,
        curve: Vec::new(),
    };

    pub(super) const UNKNOWN: Self =
        Self { exact: false, mean: None, p50: None, p90: None, p99: None, interval: None, curve: Vec::new() };

    /// `progress` is the chance to be done after 1, 2, 3… steps.
    pub(super) fn exact(mean: f64, progress: impl Iterator<Item = f64>) -> Self {
        // This lets a sum that rounding has left just under 0.5 count as 0.5.
        const SLACK: f64 = 1e-12;
        let (mut percentiles, mut curve, mut stride) = ([None; 3], Vec::new(), 1);
        for (done, step) in progress.zip(1..) {
            for (percentile, quantile) in percentiles.iter_mut().zip(QUANTILES) {
                *percentile = percentile.or((done >= quantile - SLACK).then_some(step));
            }
            let is_last = done >= 1.0 - SLACK || percentiles[2].is_some_and(|p99| step >= p99 + CURVE_TAIL);
            if curve.len() == CURVE_POINTS {
                stride *= 2;
                curve.retain(|(step, _)| step % stride == 0);
            }
            if is_last || step % stride == 0 {
                curve.push((step, done.min(1.0)));
            }
            if is_last {
                break;
            }
        }
        let [p50, p90, p99] = percentiles;
        Self { exact: p99.is_some(), mean: Some(mean), p50, p90, p99, interval: None, curve }
    }

    /// Replaces this estimate's figures with any exact ones that were found before the budget ran out.
    pub(super) fn improved_by(self, partial: Option<Self>) -> Self {
        let Some(partial) = partial else { return self };
        let p50 = partial.p50.or(self.p50);
        let p90 = partial.p90.or(self.p90.map(|steps| steps.max(p50.unwrap_or(0))));
        let p99 = self.p99.map(|steps| steps.max(p90.unwrap_or(0)));
        Self { p50, p90, p99, curve: self.curve, ..partial }
    }

    /// Runs trials for at most `most_steps` in all. A trial is given its own limit, and returns its steps unless it
    /// exceeds that.
    pub(super) fn estimate(
        most_steps: u64,
        mut trial: impl FnMut(&mut SeededDice, u64) -> Option<u64>,
    ) -> Self {
        const ENOUGH_STEPS: u64 = 2_000_000;
        let mut spent = 0;
        Self::from_trials(|dice| {
            let steps = trial(dice, most_steps - spent)?;
            spent += steps;
            Some((steps, spent < ENOUGH_STEPS.min(most_steps / 2)))
        })
    }

    /// Estimates a wait from trials. Each returns its wait and whether another is affordable, or `None` if it ran
    /// out of budget.
    pub(super) fn from_trials(mut trial: impl FnMut(&mut SeededDice) -> Option<(u64, bool)>) -> Self {
        const FEWEST: usize = 10;
        const WANTED: usize = 30;
        const MOST: usize = 10_000;
        let mut dice = SeededDice::new(ESTIMATE_SEED);
        let (mut waits, mut affordable) = (Vec::new(), true);
        while waits.len() < WANTED || (affordable && waits.len() < MOST) {
            match trial(&mut dice) {
                Some((wait, more)) => {
                    waits.push(wait);
                    affordable = more;
                }
                None if (FEWEST..WANTED).contains(&waits.len()) => break,
                // Either there are too few trials, or this one took half the budget and the others are not
                // representative.
                None => return Self::UNKNOWN,
            }
        }
        waits.sort_unstable();
        let [p50, p90, p99] =
            QUANTILES.map(|quantile| Some(waits[(quantile * waits.len() as f64).ceil() as usize - 1]));
        let estimate = Estimate::of(waits.iter().map(|&wait| wait as f64));
        let share_within =
            |&steps: &u64| (steps, waits.partition_point(|&wait| wait <= steps) as f64 / waits.len() as f64);
        let mut curve: Vec<_> =
            waits.iter().step_by(waits.len().div_ceil(CURVE_POINTS)).map(share_within).collect();
        curve.dedup();
        Self {
            exact: false,
            mean: Some(estimate.mean),
            p50,
            p90,
            p99,
            interval: Some(estimate.interval()),
            curve,
        }
    }
}
