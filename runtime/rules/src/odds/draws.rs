//! Works out which cards a sheet gives on its first, second… draw of a pack.
//!
//! A heavy card that has been drawn leaves more room for the rest than a light one, so without repeats the
//! chances are not linear in the weights. Cards of one weight are alike, so the walk counts only how many of
//! each weight are gone.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::budget::Budget;
use super::walk::{ReportingDice, chances_of_throw};
use super::{ESTIMATE_SEED, STATE_BUDGET};
use crate::dice::{Dice, SeededDice};
use crate::pack::{Stock, pick_by_weight};

const MOST_SAMPLED_PACKS: u64 = 50_000;

pub(super) struct SheetDraws {
    /// Each class of cards, which is a weight and the number of cards that have it. The lightest is first.
    classes: Vec<(u64, u32)>,
    repeats: bool,
    /// The chance of each class on each draw. If all draws are alike, there is only the first.
    by_draw: Vec<Vec<f64>>,
    /// An upper bound on the variance of those chances. It is zero if they are exact.
    pub variance: f64,
}

fn pick(classes: &[(u64, u32)], taken: &[u8], dice: &mut impl Dice) -> usize {
    let unused = classes.iter().zip(taken).map(|(&(weight, size), &taken)| (weight, size - u32::from(taken)));
    pick_by_weight(unused, dice)
}

impl SheetDraws {
    /// `most` is the most cards that a pack asks of the sheet. Past the budget, `sample_work` pays for an estimate.
    pub fn new(stock: &Stock, most: u32, budget: &Budget, sample_work: u64) -> Self {
        let alike = stock.groups.chunk_by(|one, next| one.weight == next.weight);
        let classes: Vec<(u64, u32)> =
            alike.map(|all| (all[0].weight, all.iter().map(|it| it.printings.len() as u32).sum())).collect();
        let draws = match classes.len() {
            0 => 0,
            1 => 1,
            _ if stock.repeats => 1,
            _ => most.clamp(1, stock.capacity()) as usize,
        };
        let (by_draw, variance) = match walk(&classes, draws, budget) {
            Some(by_draw) => (by_draw, 0.0),
            None => sample(&classes, draws, sample_work),
        };
        Self { classes, repeats: stock.repeats, by_draw, variance }
    }

    /// Returns whether a draw's chances depend on how many came before it.
    pub fn depends_on_order(&self) -> bool {
        self.by_draw.len() > 1
    }

    /// Returns the index of the class with this weight, and how many cards it has.
    pub fn class_of(&self, weight: u64) -> (usize, u32) {
        let class = self.classes.partition_point(|&(lighter, _)| lighter < weight);
        (class, self.classes[class].1)
    }

    /// Returns how many of a slot's `taken` cards are of a class. `draws` divides them by their place on the sheet.
    pub fn share(&self, class: usize, taken: f64, draws: &[f64]) -> f64 {
        if draws.is_empty() {
            return taken * self.by_draw[0][class];
        }
        draws.iter().zip(&self.by_draw).map(|(chance, classes)| chance * classes[class]).sum()
    }

    /// Returns the chance that each of the first `most` draws is one given card of a class, if no earlier draw was.
    pub fn hits(&self, class: usize, most: u32) -> Vec<f64> {
        let mut lacking = 1.0;
        let hit = |draw: usize| {
            let chance =
                self.by_draw[draw.min(self.by_draw.len() - 1)][class] / f64::from(self.classes[class].1);
            let hit = if chance < lacking { chance / lacking } else { 1.0 };
            lacking -= if self.repeats { 0.0 } else { chance };
            hit
        };
        (0..most as usize).map(hit).collect()
    }
}

fn walk(classes: &[(u64, u32)], draws: usize, budget: &Budget) -> Option<Vec<Vec<f64>>> {
    let mut states: IndexMap<Vec<u8>, f64, FxBuildHasher> =
        IndexMap::from_iter([(vec![0; classes.len()], 1.0)]);
    let mut by_draw = vec![vec![0.0; classes.len()]; draws];
    for (draw, totals) in by_draw.iter_mut().enumerate() {
        let (is_last, branches) = (draw + 1 == draws, states.len() * classes.len());
        // The first draw alone is always affordable, and the limit on branches bounds the memory.
        if draws > 1 {
            let work = if is_last { 10 } else { 100 + 2 * classes.len() as u64 };
            (is_last || branches <= 8 * STATE_BUDGET).then_some(())?;
            budget.spend(branches as u64 * work)?;
        }
        for (taken, reached) in std::mem::take(&mut states) {
            let chances = chances_of_throw(|dice| pick(classes, &taken, dice));
            for (class, chance) in chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0) {
                totals[class] += reached * chance;
                if !is_last {
                    let mut next = taken.clone();
                    next[class] += 1;
                    *states.entry(next).or_default() += reached * chance;
                }
            }
        }
    }
    Some(by_draw)
}

/// Each draw adds the chance of every class and not only the one that came up, so no class is missed.
fn sample(classes: &[(u64, u32)], draws: usize, work: u64) -> (Vec<Vec<f64>>, f64) {
    let packs = (work / (draws * (30 + 6 * classes.len())) as u64).clamp(1, MOST_SAMPLED_PACKS);
    let (mut dice, mut by_draw) = (SeededDice::new(ESTIMATE_SEED), vec![vec![0.0; classes.len()]; draws]);
    for _ in 0..packs {
        let mut taken = vec![0; classes.len()];
        for totals in &mut by_draw {
            let report = |class: usize, chance: f64| totals[class] += chance / packs as f64;
            let class = pick(classes, &taken, &mut ReportingDice { dice: &mut dice, report });
            taken[class] += 1;
        }
    }
    (by_draw, 0.25 / packs as f64)
}
