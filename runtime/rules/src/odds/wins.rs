//! Works out the distribution of the best tier's wins over a run of pulls, in time that is linear in the pulls.
//!
//! Histories are grouped into cohorts by their pity counter. Until pity sets in, every counter has the
//! same chance, so those cohorts are moved as one sum and only the rest are followed one by one.

use std::collections::VecDeque;

use super::Distribution;
use crate::banner::Tier;

/// A cohort with less chance than this is dropped.
const NEGLIGIBLE: f64 = 1e-18;

/// The longest run that is solved as one.
const LONGEST_RUN: usize = 5000;

/// If the chance rises over more pulls than this, a run's cost is quadratic in its length, so runs are cut to this
/// length.
const LONGEST_RISE: u32 = 1000;

/// Histories whose last win was on one pull, and whose pity has not set in.
struct Cohort {
    /// The index of the pull after their win.
    since: usize,
    /// Their wins, as of that pull.
    wins: Distribution,
    /// The share of them that has not won since.
    unwon: f64,
}

/// Returns the least count of misses at which pity changes the tier's chance, if it ever does.
fn pity_begins(tier: &Tier) -> Option<u32> {
    let (base, mut same, mut raised) = (tier.chance_after(0), 0, tier.horizon());
    if tier.chance_after(raised) == base {
        return None;
    }
    while raised - same > 1 {
        let middle = same + (raised - same) / 2;
        *(if tier.chance_after(middle) == base { &mut same } else { &mut raised }) = middle;
    }
    Some(raised)
}

impl Distribution {
    /// Returns the most pulls under this tier that should go to one call of [`Self::of_wins`].
    pub fn longest_run(tier: &Tier) -> usize {
        let rise = pity_begins(tier).map_or(0, |begins| tier.horizon() - begins);
        if rise > LONGEST_RISE { LONGEST_RISE as usize } else { LONGEST_RUN }
    }

    /// Returns the distribution of the best tier's wins over a run of pulls, starting from a counter of `misses`.
    /// Each pull has its own `Tier`. No lesser tier can change that counter.
    pub fn of_wins(misses: u32, pulls: &[&Tier]) -> Self {
        let begins = pulls.iter().filter_map(|tier| pity_begins(tier)).min().unwrap_or(u32::MAX);
        let horizon = pulls.iter().map(|tier| tier.horizon()).max().unwrap_or(0);
        // `flat` is the sum of all cohorts whose counter is under `begins`. `waiting` also lists those that will
        // reach it before the run ends.
        let (mut flat, mut waiting) = (Self::IMPOSSIBLE, VecDeque::<Cohort>::new());
        // `followed` holds the other cohorts with their counters, the highest first.
        let mut followed = vec![(misses, Self::default())];
        for (index, tier) in pulls.iter().enumerate() {
            if let Some(cohort) = waiting.pop_front_if(|cohort| index - cohort.since == begins as usize) {
                let mut wins = cohort.wins;
                wins.scale(cohort.unwon);
                flat.add_scaled(&wins, -1.0);
                followed.push((begins, wins));
            }
            let (mut won, base) = (Self::IMPOSSIBLE, tier.chance_after(0).to_f64());
            won.add_scaled(&flat, base);
            flat.scale(1.0 - base);
            waiting.iter_mut().for_each(|cohort| cohort.unwon *= 1.0 - base);
            for (count, wins) in &mut followed {
                let chance = tier.chance_after(*count).to_f64();
                won.add_scaled(wins, chance);
                wins.scale(1.0 - chance);
                *count = count.saturating_add(1).min(horizon);
            }
            followed.retain(|(_, wins)| wins.total() > NEGLIGIBLE);
            followed.dedup_by(|(count, wins), (kept_count, kept)| {
                (count == kept_count).then(|| kept.add_scaled(wins, 1.0)).is_some()
            });
            won.add_one();
            won.trim(NEGLIGIBLE);
            flat.add_scaled(&won, 1.0);
            flat.trim(NEGLIGIBLE);
            if pulls.len() - (index + 1) > begins as usize {
                waiting.push_back(Cohort { since: index + 1, wins: won, unwon: 1.0 });
            }
        }
        followed.iter().for_each(|(_, wins)| flat.add_scaled(wins, 1.0));
        // Adding no wins only drops the negligible tails.
        flat.plus(&Self::default())
    }
}
