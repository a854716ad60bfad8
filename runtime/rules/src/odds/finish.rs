//! Works out how many packs it takes to own every card of a set.

use serde::Serialize;
use utoipa::ToSchema;

use super::budget::{Budget, MILLI};
use super::chain::Chain;
use super::layouts::{WalkDetail, pack_work, walk_layout};
use super::{PackOdds, Wait, collection, long_collection};
use crate::chance::Chance;
use crate::limits::BALANCE;
use crate::pack::{PackRoller, Set};

/// The most distinct collections that one group of rarities may have. Beyond this the wait is estimated.
const COLLECTION_BUDGET: f64 = 30_000.0;

const EXACT_WORK: u64 = 1000 * MILLI;
const TRIAL_WORK: u64 = 600 * MILLI;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Finish {
    /// The number of cards that are still missing.
    pub missing: u32,
    /// The number of missing cards that no pack can hold. The wait leaves them out.
    pub unreachable: u32,
    #[serde(flatten)]
    pub packs: Wait,
    /// What the mean number of packs costs, if they are for sale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Cost {
    pub currency: String,
    /// It is rounded to a whole amount.
    pub amount: u64,
}

/// The number of cards of each rank in a pack, and the chance of such a pack.
type PackOutcome = (Vec<u32>, f64);

/// What a collector lacks. Where rarity alone decides the odds, it is the number of cards of each rank. Otherwise it
/// is a 1 or a 0 for each card.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct MissingCards(Vec<u32>);

impl MissingCards {
    pub fn new(set: &Set, owns: impl Fn(u32) -> bool) -> Self {
        if !set.is_by_rarity() {
            return Self(set.cards.iter().map(|card| u32::from(!owns(card.number))).collect());
        }
        let mut by_rank = vec![0; set.rarities.len()];
        set.cards.iter().for_each(|card| by_rank[card.rarity] += u32::from(!owns(card.number)));
        Self(by_rank)
    }
}

impl Finish {
    /// `odds` are those of the set's packs.
    pub fn new(set: &Set, odds: &PackOdds, missing: &MissingCards) -> Self {
        if !set.is_by_rarity() {
            let cards = odds.cards.iter().zip(&missing.0);
            let wanted: Vec<_> = cards.map(|(card, &missing)| (missing > 0).then_some(card.chance)).collect();
            return collection::collect(set, &wanted, |printing| set.printing(printing).own);
        }
        let chances = || odds.rarities.values().map(|rarity| rarity.per_card);
        let wanted: Vec<u32> =
            chances().zip(&missing.0).map(|(chance, &cards)| if chance > 0.0 { cards } else { 0 }).collect();
        let (missing, reachable): (u32, u32) = (missing.0.iter().sum(), wanted.iter().sum());
        let approximate = || {
            let groups: Vec<_> = chances().zip(wanted.iter().copied()).filter(|group| group.1 > 0).collect();
            long_collection::approximate(&groups)
        };
        let packs = match reachable {
            0 => Wait::NONE,
            // A pack that is too large to walk has far too many collections.
            _ => (odds.exact.then(|| exact(set, &wanted)).flatten())
                .or_else(|| estimate(set, &wanted))
                .unwrap_or_else(approximate),
        };
        Self { missing, unreachable: missing - reachable, packs, cost: None }
    }

    /// Adds what the packs cost at the set's price.
    #[doc(hidden)]
    pub fn priced(self, set: &Set) -> Self {
        let cost = set.price.as_ref().zip(self.packs.mean).map(|(price, packs)| Cost {
            currency: price.currency.to_string(),
            amount: ((price.amount as f64 * packs).round() as u64).min(BALANCE),
        });
        Self { cost, ..self }
    }
}

fn exact(set: &Set, missing: &[u32]) -> Option<Wait> {
    let (sizes, budget) = (set.rarity_sizes(), Budget::new(EXACT_WORK));
    let mut outcomes: Vec<PackOutcome> = Vec::new();
    for layout in set.layouts.iter().filter(|layout| layout.chance > Chance::NEVER) {
        for (left, chance) in walk_layout(layout, &sizes, WalkDetail::Everything, &budget)?.endings {
            let taken = sizes.iter().zip(left).map(|(size, left)| size - left).collect();
            outcomes.push((taken, chance * layout.chance.to_f64()));
        }
    }
    // A rarity that every pack holds equally many of is collected independently of the rest.
    let is_steady = |rank: &usize| outcomes.iter().all(|(taken, _)| taken[*rank] == outcomes[0].0[*rank]);
    let (steady, varying): (Vec<usize>, Vec<usize>) =
        (0..sizes.len()).filter(|&rank| missing[rank] > 0).partition(is_steady);
    let groups = steady.chunks(1).chain([&varying[..]]).filter(|ranks| !ranks.is_empty());
    let chains: Vec<Chain<bool>> =
        groups.map(|ranks| collect(ranks, missing, &sizes, &outcomes, &budget)).collect::<Option<_>>()?;

    let mut groups: Vec<_> = chains.iter().map(|chain| chain.progress(|done| done, 1, &budget)).collect();
    let (mut mean, mut is_complete) = (1.0, false);
    let mut progress = std::iter::from_fn(|| {
        if is_complete {
            return None;
        }
        let done: f64 = groups.iter_mut().map(Iterator::next).product::<Option<f64>>()?;
        mean += 1.0 - done;
        is_complete = done > 1.0 - 1e-10;
        Some(done)
    })
    .fuse();
    // The percentiles are known long before the mean is.
    let wait = Wait::exact(0.0, progress.by_ref());
    progress.for_each(drop);
    is_complete.then_some(Wait { mean: Some(mean), ..wait })
}

/// Builds the chain whose states count the missing cards of `ranks`. Its event is that none is missing any more.
fn collect(
    ranks: &[usize],
    missing: &[u32],
    sizes: &[u32],
    outcomes: &[PackOutcome],
    budget: &Budget,
) -> Option<Chain<bool>> {
    let start: Vec<u32> = ranks.iter().map(|&rank| missing[rank]).collect();
    let collections: f64 = start.iter().map(|&missing| f64::from(missing + 1)).product();
    let ways = |taken: &[u32]| {
        ranks.iter().map(|&rank| f64::from(taken[rank].min(missing[rank]) + 1)).product::<f64>()
    };
    budget.spend(4 * (outcomes.len() * ranks.len()) as u64)?;
    let branches: f64 = outcomes.iter().map(|(taken, _)| ways(taken)).sum();
    if collections > COLLECTION_BUDGET || collections * branches > 100.0 * COLLECTION_BUDGET {
        return None;
    }
    Chain::explore(start, |state, emit| {
        let mut merged = indexmap::IndexMap::<Vec<u32>, f64, rustc_hash::FxBuildHasher>::default();
        for (taken, chance) in outcomes {
            let mut ends = vec![(Vec::new(), *chance)];
            for (&rank, &missing) in ranks.iter().zip(state) {
                let spread = new_cards(sizes[rank], missing, taken[rank]);
                let extend = |(end, reached): &(Vec<u32>, f64)| {
                    let possible = (0..).zip(&spread).filter(|(_, chance)| **chance > 0.0);
                    possible
                        .map(|(new, chance)| ([&end[..], &[missing - new]].concat(), reached * chance))
                        .collect::<Vec<_>>()
                };
                ends = ends.iter().flat_map(extend).collect();
                budget.spend(100 + 120 * ends.len() as u64 + u64::from(taken[rank]).pow(2) * 2)?;
            }
            ends.into_iter().for_each(|(end, chance)| *merged.entry(end).or_default() += chance);
        }
        for (end, chance) in merged {
            let done = end.iter().all(|&missing| missing == 0);
            emit(end, done, chance);
        }
        Some(())
    })
}

/// Returns the chance of 0, 1, 2… missing cards among `draws` different cards out of `size`.
fn new_cards(size: u32, missing: u32, draws: u32) -> Vec<f64> {
    let mut spread = vec![0.0; draws as usize + 1];
    spread[0] = 1.0;
    for drawn in 0..draws {
        for found in (0..=drawn).rev() {
            let hit = f64::from(missing.saturating_sub(found)) / f64::from(size - drawn);
            spread[found as usize + 1] += spread[found as usize] * hit;
            spread[found as usize] *= 1.0 - hit;
        }
    }
    spread
}

/// Estimates the wait by simulating collectors. It returns `None` if too few of them finish within the budget.
fn estimate(set: &Set, missing: &[u32]) -> Option<Wait> {
    // Cards of one rank are alike, so the first few of each stand for those that are missing.
    let mut to_mark = missing.to_vec();
    let mark = |rank: usize| (to_mark[rank] > 0).then(|| to_mark[rank] -= 1).is_some();
    let wanted: Vec<bool> = set.cards.iter().map(|card| card.rarity).map(mark).collect();
    let mut roller = PackRoller::new(set);
    let wait = Wait::estimate(TRIAL_WORK / pack_work(set), |dice, most| {
        let (mut wanted, mut missing) = (wanted.clone(), missing.iter().sum::<u32>());
        (1..=most).find(|_| {
            for &card in roller.roll(dice).1 {
                missing -= u32::from(std::mem::take(&mut wanted[card as usize]));
            }
            missing == 0
        })
    });
    wait.mean.is_some().then_some(wait)
}
