//! Works out how often each of a banner's tiers is won, without pity and in the long run.

use smallvec::smallvec;

use super::ESTIMATE_SEED;
use super::budget::{Budget, MILLI};
use super::chain::Chain;
use super::wait::Estimate;
use super::walk::{ReportingDice, chances_of_throw};
use crate::banner::pull::{Counts, count_win, pick_tier, roll_tier};
use crate::banner::{PityCurve, Tier};
use crate::dice::SeededDice;

/// The budget for exploring and solving the chain. If it runs out, an estimate of a fixed size follows.
const EXACT_WORK: u64 = 900 * MILLI;

/// The costly part of a banner's odds, which is the same for every player.
#[derive(Debug, Clone)]
pub struct BannerRates {
    pub(super) exact: bool,
    pub(super) base: Vec<f64>,
    pub(super) overall: Vec<Estimate>,
}

impl BannerRates {
    pub fn new(tiers: &[Tier]) -> Self {
        let base = tier_chances(&without_pity(tiers), &smallvec![0; tiers.len()]);
        match long_run_tiers(tiers) {
            Some(overall) => Self { exact: true, base, overall },
            None => Self { exact: false, base, overall: estimate_tiers(tiers) },
        }
    }

    /// Returns whether the rates of one list of tiers hold for the other.
    pub fn are_shared(one: &[Tier], other: &[Tier]) -> bool {
        let curve = |tier: &Tier| (tier.chance, tier.pity);
        one.iter().map(curve).eq(other.iter().map(curve))
    }
}

pub(super) fn without_pity(tiers: &[Tier]) -> Vec<Tier> {
    tiers.iter().map(|tier| Tier { pity: PityCurve::default(), ..tier.clone() }).collect()
}

pub(super) fn tier_chances(tiers: &[Tier], counts: &Counts) -> Vec<f64> {
    chances_of_throw(|dice| pick_tier(tiers, &mut counts.clone(), dice))
}

/// Guarantees never move a tier's chance, so counters and guarantees are solved apart.
fn long_run_tiers(tiers: &[Tier]) -> Option<Vec<Estimate>> {
    let horizons: Counts = tiers.iter().map(Tier::horizon).collect();
    let budget = Budget::new(EXACT_WORK);
    let branch_work = 40 + 25 * tiers.len() as u64;
    let mut dice = SeededDice::new(0);
    let chain = Chain::explore(smallvec![0; tiers.len()], |counts: &Counts, emit| {
        let mut branches = 0;
        // The tier is a single throw, so one roll reports every branch.
        let report = |tier: usize, chance: f64| {
            if chance > 0.0 {
                let mut next = Counts::from_slice(counts);
                count_win(&mut next, tier);
                next.iter_mut().zip(&horizons).for_each(|(count, &horizon)| *count = horizon.min(*count));
                emit(next, tier as u8, chance);
                branches += 1;
            }
        };
        roll_tier(tiers, counts, &mut ReportingDice { dice: &mut dice, report });
        budget.spend(branches * branch_work)
    })?;
    let mut overall = vec![Estimate::default(); tiers.len()];
    chain.long_run(&budget, |tier, rate| overall[usize::from(tier)].mean += rate)?;
    Some(overall)
}

/// Averages each tier's chance along one long run, so that a tier too rare to come up is not zero.
fn estimate_tiers(tiers: &[Tier]) -> Vec<Estimate> {
    const BATCHES: usize = 40;
    const PULLS: usize = 50_000;
    let mut dice = SeededDice::new(ESTIMATE_SEED);
    let mut counts: Counts = smallvec![0; tiers.len()];
    let mut batches = vec![vec![0.0; tiers.len()]; BATCHES];
    for batch in &mut batches {
        let mut dice =
            ReportingDice { dice: &mut dice, report: |tier: usize, chance: f64| batch[tier] += chance };
        for _ in 0..PULLS {
            pick_tier(tiers, &mut counts, &mut dice);
        }
    }
    let estimate = |tier: usize| Estimate::of(batches.iter().map(|batch| batch[tier] / PULLS as f64));
    (0..tiers.len()).map(estimate).collect()
}
