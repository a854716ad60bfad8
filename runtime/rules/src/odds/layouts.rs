//! Works out the rarities that one layout of a pack takes, by an exact walk or else by sampling.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::budget::Budget;
use super::walk::Walker;
use super::{ESTIMATE_SEED, STATE_BUDGET};
use crate::dice::SeededDice;
use crate::pack::{Layout, Rarity, Set, Slot};

/// The detail that a walk keeps. States that differ only in other ways are merged.
#[derive(Clone, Copy)]
pub(super) enum WalkDetail<'a> {
    /// It keeps only the counts of cards that a later draw could run out of.
    Minimal,
    /// It also keeps the number of holos, which comes after the ranks in each ending.
    Holos(&'a [Rarity]),
    Everything,
}

pub(super) struct Walked {
    /// The mean number of cards that each slot takes of each rank.
    pub by_slot: Vec<Vec<f64>>,
    /// The chance of each number of cards left, by rank, once the pack is full.
    pub endings: IndexMap<Vec<u32>, f64, FxBuildHasher>,
}

pub(super) struct Sampled {
    /// The mean number of cards that each slot takes of each rank.
    pub by_slot: Vec<Vec<f64>>,
    /// The variance of each rank's mean over the whole pack.
    pub variances: Vec<f64>,
}

/// Returns the work of picking one rarity for a slot.
fn pick_work(slot: &Slot) -> u64 {
    match slot.weights.len() as u64 {
        ..2 => 3,
        ranks => 20 + 6 * ranks,
    }
}

/// Returns the work of picking every rarity of a layout.
pub(super) fn layout_work(layout: &Layout, ranks: usize) -> u64 {
    layout.slots.iter().map(|slot| u64::from(slot.count) * pick_work(slot)).sum::<u64>()
        + 20
        + 2 * ranks as u64
}

/// Returns the mean work of rolling a pack with its cards.
pub(super) fn pack_work(set: &Set) -> u64 {
    let work = |layout: &Layout| {
        let cards: u64 = layout.slots.iter().map(|slot| u64::from(slot.count)).sum();
        layout.chance.to_f64() * (layout_work(layout, set.rarities.len()) + 8 * cards) as f64
    };
    set.layouts.iter().map(work).sum::<f64>() as u64 + 2 * set.layouts.len() as u64
}

/// Walks the rarity of each card in turn. It returns `None` past the budget.
pub(super) fn walk_layout(
    layout: &Layout,
    sizes: &[u32],
    keep: WalkDetail,
    budget: &Budget,
) -> Option<Walked> {
    let mut draws_to_come = vec![0; sizes.len()];
    for slot in &layout.slots {
        slot.weights.iter().for_each(|&(rank, _)| draws_to_come[rank] += slot.count);
    }
    let mut by_slot = vec![vec![0.0; sizes.len()]; layout.slots.len()];
    let start = sizes.iter().copied().chain(matches!(keep, WalkDetail::Holos(_)).then_some(0)).collect();
    let mut states: IndexMap<Vec<u32>, f64, FxBuildHasher> = IndexMap::from_iter([(start, 1.0)]);
    // The limit on branches bounds the memory.
    let (mut walker, mut branches_left) = (Walker::default(), 2 * STATE_BUDGET);
    for (slot, taken) in layout.slots.iter().zip(&mut by_slot) {
        for _ in 0..slot.count {
            let branches = states.len() * slot.weights.len();
            branches_left = branches_left.checked_sub(branches)?;
            budget.spend(branches as u64 * (120 + pick_work(slot) + 5 * sizes.len() as u64))?;
            slot.weights.iter().for_each(|&(rank, _)| draws_to_come[rank] -= 1);
            for (left, reached) in std::mem::take(&mut states) {
                let visit = |rank: Option<usize>, chance: f64| {
                    let mut left = left.clone();
                    if let Some(rank) = rank {
                        taken[rank] += reached * chance;
                        left[rank] -= 1;
                        if let WalkDetail::Holos(rarities) = keep {
                            left[sizes.len()] += u32::from(rarities[rank].holo);
                        }
                    }
                    if !matches!(keep, WalkDetail::Everything) {
                        left.iter_mut().zip(&draws_to_come).for_each(|(left, &most)| *left = most.min(*left));
                    }
                    *states.entry(left).or_default() += reached * chance;
                };
                walker.walk(|dice| slot.pick_sheet(&left, dice), visit);
            }
        }
    }
    Some(Walked { by_slot, endings: states })
}

/// Rolls the rarities of a number of `packs`. Each layout needs its own `stream` of dice, or the errors of similar
/// layouts would add up instead of cancelling.
pub(super) fn sample_layout(layout: &Layout, sizes: &[u32], packs: u64, stream: u64) -> Sampled {
    let mut dice = SeededDice::new(ESTIMATE_SEED + stream);
    let mut by_slot = vec![vec![0.0; sizes.len()]; layout.slots.len()];
    // Each draw of the first pack is also walked, which gives a figure for a rarity that never comes up.
    let mut first_pack = by_slot.clone();
    let (mut squares, mut left) = (vec![0.0; sizes.len()], sizes.to_vec());
    for pack in 0..packs {
        left.copy_from_slice(sizes);
        for ((slot, taken), walked) in layout.slots.iter().zip(&mut by_slot).zip(&mut first_pack) {
            for _ in 0..slot.count {
                if pack == 0 {
                    let visit = |rank: Option<usize>, chance: f64| {
                        rank.into_iter().for_each(|rank| walked[rank] += chance);
                    };
                    Walker::default().walk(|dice| slot.pick_sheet(&left, dice), visit);
                }
                if let Some(rank) = slot.pick_sheet(&left, &mut dice) {
                    left[rank] -= 1;
                    taken[rank] += 1.0;
                }
            }
        }
        (0..sizes.len()).for_each(|rank| squares[rank] += f64::from(sizes[rank] - left[rank]).powi(2));
    }
    let packs = packs as f64;
    by_slot.iter_mut().flatten().for_each(|taken| *taken /= packs);
    let variance = |rank: usize| {
        let mean: f64 = by_slot.iter().map(|slot| slot[rank]).sum();
        let was_possible = first_pack.iter().any(|slot| slot[rank] > 0.0);
        match mean {
            // What never came up in n rolls may still have a chance of up to 3 in n.
            0.0 if was_possible => (3.0 / packs / 1.96).powi(2),
            _ => (squares[rank] / packs - mean * mean).max(0.0) / packs,
        }
    };
    let variances = (0..sizes.len()).map(variance).collect();
    by_slot.iter_mut().zip(&first_pack).for_each(|(taken, walked)| fill_unseen(taken, walked, packs));
    Sampled { by_slot, variances }
}

/// Gives each rank that a slot never drew its chance from the walk, and rescales the slot to keep its total.
fn fill_unseen(taken: &mut [f64], walked: &[f64], packs: f64) {
    let seen: f64 = taken.iter().sum();
    for (taken, walked) in taken.iter_mut().zip(walked).filter(|(taken, _)| **taken == 0.0) {
        *taken = walked.min(1.0 / packs);
    }
    let scale = seen / taken.iter().sum::<f64>();
    taken.iter_mut().filter(|_| seen > 0.0).for_each(|taken| *taken *= scale);
}
