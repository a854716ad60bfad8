//! Estimates how many packs it takes to collect cards or prints whose chances differ within a rarity.

use super::budget::MILLI;
use super::layouts::pack_work;
use super::{Finish, PackOdds, Wait, long_collection};
use crate::pack::{PackRoller, Set};

/// A wait of fewer packs than this is simulated, because the cards of one pack then still depend on each other.
const SHORT_WAIT: f64 = 50.0;
const TRIAL_WORK: u64 = 20 * MILLI;

impl Finish {
    /// Returns the wait for a master set from nothing, which is every print of the set's own cards that its packs
    /// hold. It is `None` if each card comes in one print only.
    #[doc(hidden)]
    pub fn master(set: &Set, odds: &PackOdds) -> Option<Self> {
        let can_come = |index: usize| odds.printing(set, index as u32).per_pack > 0.0;
        let by_card = if set.sheets.is_empty() { Vec::new() } else { set.printings_by_card() };
        by_card.iter().find(|prints| prints.iter().filter(|&&index| can_come(index)).count() > 1)?;
        let mut wanted = vec![None; set.printing_count()];
        for index in by_card.into_iter().flatten().filter(|&index| can_come(index)) {
            wanted[index] = Some(odds.printing(set, index as u32).chance_at_most());
        }
        Some(collect(set, &wanted, |printing| Some(printing as usize)))
    }
}

/// `wanted` has the chance that a pack holds each missing item, and `item_of` says which item a printing counts as.
pub(super) fn collect(set: &Set, wanted: &[Option<f64>], item_of: impl Fn(u32) -> Option<usize>) -> Finish {
    let chances: Vec<f64> = wanted.iter().flatten().copied().filter(|&chance| chance > 0.0).collect();
    let (missing, reachable) = (wanted.iter().flatten().count() as u32, chances.len() as u32);
    let mut packs = if reachable == 0 { Wait::NONE } else { long_collection::approximate_by_card(chances) };
    if reachable > 0 && packs.mean.is_some_and(|mean| mean < SHORT_WAIT) {
        let mut roller = PackRoller::new(set);
        let start: Vec<bool> = wanted.iter().map(|chance| chance.is_some_and(|it| it > 0.0)).collect();
        let simulated = Wait::estimate(TRIAL_WORK / pack_work(set), |dice, most| {
            let (mut wanted, mut to_find) = (start.clone(), reachable);
            (1..=most).find(|_| {
                roller.use_any_wrapper(dice);
                for item in roller.roll(dice).1.iter().filter_map(|&printing| item_of(printing)) {
                    to_find -= u32::from(std::mem::take(&mut wanted[item]));
                }
                to_find == 0
            })
        });
        if simulated.mean.is_some() {
            packs = simulated;
        }
    }
    Finish { missing, unreachable: missing - reachable, packs, cost: None }
}
