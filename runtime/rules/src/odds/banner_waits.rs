//! Works out how many pulls it takes to win the best tier of a banner that has no rule.

use std::borrow::Cow;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Wait;
use super::banner::long_run_featured;
use super::budget::{Budget, MILLI};
use super::chain::Chain;
use super::walk::Walker;
use crate::banner::{Banner, Pity, Pool, Tier, TierPity};
use crate::dice::Dice;

/// The budget of the wait for a featured win. The wait for any win is shorter, and also gets what this one leaves.
const FEATURED_WORK: u64 = 750 * MILLI;
const BEST_WORK: u64 = 250 * MILLI;

/// The budget of each wait that has to be estimated pull by pull.
const TRIAL_WORK: u64 = 150 * MILLI;

/// If tiers times counter values exceeds this, the lesser tiers are merged into one before the walk.
const MERGE_ABOVE: u64 = 20_000;

/// The pulls needed to win the best tier `copies` times. A wait is `None` if it can never end.
#[derive(Debug, Clone)]
pub struct BannerWaits {
    pub(super) copies: u32,
    pub(super) featured: Option<Wait>,
    pub(super) best: Option<Wait>,
}

impl BannerWaits {
    /// Works out the waits of a player whose pity in the best tier is `start`. No other tier's pity can move these
    /// waits.
    pub fn new(banner: &Banner, start: TierPity, copies: u32) -> Self {
        let mut banner = Cow::Borrowed(banner);
        if banner.tiers.len() as u64 * u64::from(banner.tiers[0].horizon()) > MERGE_ABOVE {
            // The last tier takes whatever the others leave, so the second now stands for all the rest.
            banner.to_mut().tiers.truncate(2);
        }
        let budget = Budget::new(FEATURED_WORK);
        let featured = wait_for_best(&banner, start, copies, true, &budget);
        budget.add(BEST_WORK);
        Self { copies, featured, best: wait_for_best(&banner, start, copies, false, &budget) }
    }

    /// Returns whether the waits of one banner hold for the other.
    pub fn are_shared(one: &Banner, other: &Banner) -> bool {
        let inputs = |(tier, pool): (&Tier, &Pool)| {
            let sides = (pool.featured.is_empty(), pool.has_side(true), pool.has_side(false));
            (tier.chance, tier.pity, tier.featured_chance, tier.guarantee, sides)
        };
        one.tiers.iter().zip(&one.pools).map(inputs).eq(other.tiers.iter().zip(&other.pools).map(inputs))
    }
}

/// Makes one pull and tracks only the best tier, since no other tier's counter or guarantee can change its chance.
fn pull_for_best(
    banner: &Banner,
    best: TierPity,
    must_be_featured: bool,
    dice: &mut impl Dice,
) -> (TierPity, bool) {
    let mut pity = Pity::fresh(banner);
    (pity.counts[0], pity.guarantees[0]) = (best.count, best.guarantee);
    let (tier, featured) = banner.pick_outcome(&mut pity, dice);
    (pity.tier(0), tier == 0 && (featured || !must_be_featured))
}

fn wait_for_best(
    banner: &Banner,
    start: TierPity,
    copies: u32,
    must_be_featured: bool,
    budget: &Budget,
) -> Option<Wait> {
    if must_be_featured && long_run_featured(banner, 0) == 0.0 {
        return None;
    }
    let (horizon, tiers) = (banner.tiers[0].horizon(), banner.tiers.len() as u64);
    let pull_work = 30 + 20 * tiers;
    let state = |pity: TierPity| (pity.count.min(horizon), pity.guarantee && must_be_featured);
    // Every miss leads to one state, so they are merged into one edge.
    let (mut walker, mut merged) = (Walker::default(), IndexMap::<_, f64, FxBuildHasher>::default());
    let chain = Chain::explore(state(start), |&(count, guarantee), emit| {
        budget.spend(200 + 2 * tiers * pull_work)?;
        let rule =
            |dice: &mut Walker| pull_for_best(banner, TierPity { count, guarantee }, must_be_featured, dice);
        walker.walk(rule, |(pity, won), chance| *merged.entry((state(pity), won)).or_default() += chance);
        merged.drain(..).for_each(|((next, won), chance)| emit(next, won, chance));
        Some(())
    });
    let mut solved = None;
    if let Some(chain) = chain {
        if !chain.has_event(|won| won) {
            return None;
        }
        solved = chain.wait(|won| won, copies, budget);
    }
    if solved.as_ref().is_some_and(|wait| wait.p99.is_some()) {
        return solved;
    }
    let estimate = Wait::estimate(TRIAL_WORK / pull_work, |dice, most| {
        let (mut best, mut wins) = (start, 0);
        (1..=most).find(|_| {
            let won;
            (best, won) = pull_for_best(banner, best, must_be_featured, dice);
            wins += u32::from(won);
            wins == copies
        })
    });
    Some(estimate.improved_by(solved))
}
