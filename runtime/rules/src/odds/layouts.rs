//! Works out the sheets that one layout of a pack draws from, by an exact walk or else by sampling.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::budget::Budget;
use super::walk::Walker;
use super::{ESTIMATE_SEED, STATE_BUDGET};
use crate::dice::SeededDice;
use crate::pack::{Layout, Set, Slot};

/// The detail that a walk keeps. States that differ only in other ways are merged.
#[derive(Clone, Copy)]
pub(super) enum WalkDetail<'a> {
    /// It keeps the counts that a later draw could run out of, and those of the sheets that are marked.
    Draws(&'a [bool]),
    /// It counts the cards from the marked sheets, and that number comes after the sheets in each ending.
    Holos(&'a [bool]),
    /// It looks for one card. For each sheet that has it, this gives the chance that the sheet's first, second…
    /// card is the one, if no earlier card was.
    Search(&'a [Vec<f64>]),
    Everything,
}

impl WalkDetail<'_> {
    /// Returns whether it matters how many cards a sheet has given already.
    fn counts_draws(self, sheet: usize) -> bool {
        match self {
            Self::Draws(marked) => marked[sheet],
            Self::Search(hits) => !hits[sheet].is_empty(),
            Self::Holos(_) | Self::Everything => false,
        }
    }
}

/// For each slot and sheet, the chance that the slot takes the sheet's first, second… card of the pack.
pub(super) type ByDraw = Vec<Vec<Vec<f64>>>;

fn add_draw(draws: &mut Vec<f64>, earlier: u32, chance: f64) {
    draws.resize(draws.len().max(earlier as usize + 1), 0.0);
    draws[earlier as usize] += chance;
}

pub(super) struct Walked {
    /// The mean number of cards that each slot takes from each sheet.
    pub by_slot: Vec<Vec<f64>>,
    /// It is filled in only for the sheets whose draws are counted.
    pub by_draw: ByDraw,
    /// The chance of each number of cards left, by sheet, once the pack is full.
    pub endings: IndexMap<Vec<u32>, f64, FxBuildHasher>,
    /// The chance that a search found its card.
    pub found: f64,
}

pub(super) struct Sampled {
    /// The mean number of cards that each slot takes from each sheet.
    pub by_slot: Vec<Vec<f64>>,
    /// It is filled in only for the sheets that were marked.
    pub by_draw: ByDraw,
    /// The variance of each sheet's mean over the whole pack.
    pub variances: Vec<f64>,
}

/// Returns the work of picking one sheet for a slot.
fn pick_work(slot: &Slot) -> u64 {
    match slot.weights.len() as u64 {
        ..2 => 3,
        sheets => 20 + 6 * sheets,
    }
}

/// Returns the work of picking every sheet of a layout.
pub(super) fn layout_work(layout: &Layout, sheets: usize) -> u64 {
    layout.slots.iter().map(|slot| u64::from(slot.count) * pick_work(slot)).sum::<u64>()
        + 20
        + 2 * sheets as u64
}

/// Returns the mean work of rolling a pack with its cards.
pub(super) fn pack_work(set: &Set) -> u64 {
    let work = |layout: &Layout| {
        let cards: u64 = layout.slots.iter().map(|slot| u64::from(slot.count)).sum();
        layout.chance.to_f64() * (layout_work(layout, set.sheet_count()) + 8 * cards) as f64
    };
    set.layouts.iter().map(work).sum::<f64>() as u64 + 2 * set.layouts.len() as u64
}

/// Walks the sheet of each card in turn. It returns `None` past the budget.
pub(super) fn walk_layout(
    layout: &Layout,
    sizes: &[u32],
    keep: WalkDetail,
    budget: &Budget,
) -> Option<Walked> {
    let mut draws_to_come = vec![0; sizes.len()];
    for slot in &layout.slots {
        slot.weights.iter().for_each(|&(sheet, _)| draws_to_come[sheet] += slot.count);
    }
    let mut by_slot = vec![vec![0.0; sizes.len()]; layout.slots.len()];
    let (mut by_draw, mut found) = (vec![vec![Vec::new(); sizes.len()]; layout.slots.len()], 0.0);
    let start = sizes.iter().copied().chain(matches!(keep, WalkDetail::Holos(_)).then_some(0)).collect();
    let mut states: IndexMap<Vec<u32>, f64, FxBuildHasher> = IndexMap::from_iter([(start, 1.0)]);
    // The limit on branches bounds the memory.
    let (mut walker, mut branches_left) = (Walker::default(), 2 * STATE_BUDGET);
    for ((slot, taken), draws) in layout.slots.iter().zip(&mut by_slot).zip(&mut by_draw) {
        for _ in 0..slot.count {
            let branches = states.len() * slot.weights.len();
            branches_left = branches_left.checked_sub(branches)?;
            budget.spend(branches as u64 * (120 + pick_work(slot) + 5 * sizes.len() as u64))?;
            slot.weights.iter().for_each(|&(sheet, _)| draws_to_come[sheet] -= 1);
            for (left, reached) in std::mem::take(&mut states) {
                let visit = |sheet: Option<usize>, chance: f64| {
                    let (mut left, mut chance) = (left.clone(), reached * chance);
                    if let Some(sheet) = sheet {
                        let earlier = sizes[sheet] - left[sheet];
                        taken[sheet] += chance;
                        left[sheet] -= 1;
                        match keep {
                            WalkDetail::Holos(marked) => left[sizes.len()] += u32::from(marked[sheet]),
                            _ if !keep.counts_draws(sheet) => {}
                            WalkDetail::Search(hits) => {
                                let hit = chance * hits[sheet][earlier as usize];
                                found += hit;
                                chance -= hit;
                            }
                            _ => add_draw(&mut draws[sheet], earlier, chance),
                        }
                    }
                    if !matches!(keep, WalkDetail::Everything) {
                        for (sheet, (left, &most)) in left.iter_mut().zip(&draws_to_come).enumerate() {
                            if most == 0 || !keep.counts_draws(sheet) {
                                *left = most.min(*left);
                            }
                        }
                    }
                    *states.entry(left).or_default() += chance;
                };
                walker.walk(|dice| slot.pick_sheet(&left, dice), visit);
            }
        }
    }
    Some(Walked { by_slot, by_draw, endings: states, found })
}

/// Rolls the sheets of a number of `packs`. Each layout needs its own `stream` of dice, or the errors of similar
/// layouts would add up instead of cancelling.
pub(super) fn sample_layout(
    layout: &Layout,
    sizes: &[u32],
    marked: &[bool],
    packs: u64,
    stream: u64,
) -> Sampled {
    let mut dice = SeededDice::new(ESTIMATE_SEED + stream);
    let mut by_slot = vec![vec![0.0; sizes.len()]; layout.slots.len()];
    // Each draw of the first pack is also walked, which gives a figure for a sheet that never comes up.
    let mut first_pack = by_slot.clone();
    let mut by_draw = vec![vec![Vec::new(); sizes.len()]; layout.slots.len()];
    let (mut squares, mut left) = (vec![0.0; sizes.len()], sizes.to_vec());
    for pack in 0..packs {
        left.copy_from_slice(sizes);
        for (((slot, taken), walked), draws) in
            layout.slots.iter().zip(&mut by_slot).zip(&mut first_pack).zip(&mut by_draw)
        {
            for _ in 0..slot.count {
                if pack == 0 {
                    let visit = |sheet: Option<usize>, chance: f64| {
                        sheet.into_iter().for_each(|sheet| walked[sheet] += chance);
                    };
                    Walker::default().walk(|dice| slot.pick_sheet(&left, dice), visit);
                }
                if let Some(sheet) = slot.pick_sheet(&left, &mut dice) {
                    if marked[sheet] {
                        add_draw(&mut draws[sheet], sizes[sheet] - left[sheet], 1.0 / packs as f64);
                    }
                    left[sheet] -= 1;
                    taken[sheet] += 1.0;
                }
            }
        }
        (0..sizes.len()).for_each(|sheet| squares[sheet] += f64::from(sizes[sheet] - left[sheet]).powi(2));
    }
    let packs = packs as f64;
    by_slot.iter_mut().flatten().for_each(|taken| *taken /= packs);
    let variance = |sheet: usize| {
        let mean: f64 = by_slot.iter().map(|slot| slot[sheet]).sum();
        let was_possible = first_pack.iter().any(|slot| slot[sheet] > 0.0);
        match mean {
            // What never came up in n rolls may still have a chance of up to 3 in n.
            0.0 if was_possible => (3.0 / packs / 1.96).powi(2),
            _ => (squares[sheet] / packs - mean * mean).max(0.0) / packs,
        }
    };
    let variances = (0..sizes.len()).map(variance).collect();
    by_slot.iter_mut().zip(&first_pack).for_each(|(taken, walked)| fill_unseen(taken, walked, packs));
    Sampled { by_slot, by_draw, variances }
}

/// Gives each sheet that a slot never drew its chance from the walk, and rescales the slot to keep its total.
fn fill_unseen(taken: &mut [f64], walked: &[f64], packs: f64) {
    let seen: f64 = taken.iter().sum();
    for (taken, walked) in taken.iter_mut().zip(walked).filter(|(taken, _)| **taken == 0.0) {
        *taken = walked.min(1.0 / packs);
    }
    let scale = seen / taken.iter().sum::<f64>();
    taken.iter_mut().filter(|_| seen > 0.0).for_each(|taken| *taken *= scale);
}
