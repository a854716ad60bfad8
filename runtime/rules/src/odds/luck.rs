//! Measures luck, with the distribution of a history's wins and the distance of a count from its expected value.

use serde::Serialize;
use utoipa::ToSchema;

use super::ESTIMATE_SEED;
use super::banner::featured_chance;
use super::banner_rates::tier_chances;
use super::budget::{Budget, MILLI};
use super::layouts::{WalkDetail, pack_work, walk_layout};
use crate::banner::{Banner, Pity};
use crate::dice::SeededDice;
use crate::pack::{PackRoller, Print, Set, Slot};

/// A tail with less chance than this is dropped.
const NEGLIGIBLE: f64 = 1e-12;

/// The budget for walking the holos of one set. If the walk fails, sampling gets as much again.
const HOLO_WORK: u64 = 300 * MILLI;
const MOST_SAMPLED_PACKS: u64 = 100_000;

/// A probability distribution over counts. It holds the chance of each count from `least` upwards.
#[derive(Debug, Clone, PartialEq)]
pub struct Distribution {
    least: usize,
    chances: Vec<f64>,
}

impl Default for Distribution {
    fn default() -> Self {
        Self { least: 0, chances: vec![1.0] }
    }
}

impl Distribution {
    /// The distribution with no probability at all. Sums start from it.
    pub(super) const IMPOSSIBLE: Self = Self { least: 0, chances: Vec::new() };

    /// Returns the distribution of the holos in one pack. It comes from a seeded sample if the pack is too large to
    /// walk, or if a sheet mixes holos with other prints.
    pub fn of_holos(set: &Set) -> Self {
        Self::walk_holos(set).unwrap_or_else(|| Self::sample_holos(set))
    }

    fn walk_holos(set: &Set) -> Option<Self> {
        let (wrappers, budget, mut spread) =
            (set.distinct_wrappers(), Budget::new(HOLO_WORK), Self::IMPOSSIBLE);
        let named = set.sheets.iter().map(|sheet| {
            let mut holos =
                sheet.printings.iter().map(|&(index, _)| set.printing(index).print == Print::Holo);
            let first = holos.next().unwrap_or_default();
            holos.all(|holo| holo == first).then_some(first)
        });
        let holos: Vec<bool> =
            set.rarities.iter().map(|it| Some(it.holo)).chain(named).collect::<Option<_>>()?;
        for sizes in (0..wrappers).map(|wrapper| set.sheet_sizes(wrapper)) {
            for layout in &set.layouts {
                let share = layout.chance.to_f64() / wrappers as f64;
                for (ending, chance) in
                    walk_layout(layout, &sizes, WalkDetail::Holos(&holos), &budget)?.endings
                {
                    spread.add_scaled(&Self::always(ending[sizes.len()] as usize), chance * share);
                }
            }
        }
        Some(spread)
    }

    fn sample_holos(set: &Set) -> Self {
        let (mut roller, mut dice) = (PackRoller::new(set), SeededDice::new(ESTIMATE_SEED));
        let (packs, mut spread) = (MOST_SAMPLED_PACKS.min(HOLO_WORK / pack_work(set)), Self::IMPOSSIBLE);
        for _ in 0..packs {
            roller.use_any_wrapper(&mut dice);
            let is_holo = |index: &&u32| set.printing(**index).print == Print::Holo;
            let holos = roller.roll(&mut dice).1.iter().filter(is_holo).count();
            spread.add_scaled(&Self::always(holos), 1.0 / packs as f64);
        }
        spread
    }

    /// Returns the distribution of the wins of one roll that has this chance.
    pub fn of_one_roll(chance: f64) -> Self {
        Self { least: 0, chances: vec![1.0 - chance, chance] }
    }

    pub(super) fn always(count: usize) -> Self {
        Self { least: count, chances: vec![1.0] }
    }

    /// Returns the distribution of the sum of two independent counts.
    pub fn plus(&self, other: &Self) -> Self {
        let mut chances = vec![0.0; self.chances.len() + other.chances.len()];
        for (index, own) in self.chances.iter().enumerate() {
            chances[index..].iter_mut().zip(&other.chances).for_each(|(sum, other)| *sum += own * other);
        }
        let mut sum = Self { least: self.least + other.least, chances };
        sum.trim(NEGLIGIBLE);
        sum
    }

    /// Returns the distribution of the sum of `count` independent counts, each distributed like this one.
    pub fn times(&self, count: u64) -> Self {
        let Some(top_digit) = count.checked_ilog2() else { return Self::default() };
        (0..top_digit).rev().fold(self.clone(), |half, digit| {
            let mut sum = half.plus(&half);
            // Without rescaling, each doubling would also double the probability that trimming has lost.
            sum.scale(1.0 / sum.total());
            if count >> digit & 1 == 1 { sum.plus(self) } else { sum }
        })
    }

    pub(super) fn total(&self) -> f64 {
        self.chances.iter().sum()
    }

    pub(super) fn scale(&mut self, factor: f64) {
        self.chances.iter_mut().for_each(|chance| *chance *= factor);
    }

    /// Raises every count by one.
    pub(super) fn add_one(&mut self) {
        self.least += 1;
    }

    /// Adds the chances of `other`, times `factor`, to those of the same counts.
    pub(super) fn add_scaled(&mut self, other: &Self, factor: f64) {
        if other.chances.is_empty() {
            return;
        }
        if self.chances.is_empty() {
            self.least = other.least;
        } else if other.least < self.least {
            self.chances.splice(0..0, std::iter::repeat_n(0.0, self.least - other.least));
            self.least = other.least;
        }
        let start = other.least - self.least;
        self.chances.resize(self.chances.len().max(start + other.chances.len()), 0.0);
        self.chances[start..].iter_mut().zip(&other.chances).for_each(|(own, more)| *own += factor * more);
    }

    /// Drops the counts at either end whose chance is under `floor`.
    pub(super) fn trim(&mut self, floor: f64) {
        let end = self.chances.iter().rposition(|&chance| chance >= floor).map_or(0, |last| last + 1);
        self.chances.truncate(end);
        let start = self.chances.iter().position(|&chance| chance >= floor).unwrap_or(0);
        self.chances.drain(..start);
        self.least += start;
    }

    fn counts(&self) -> impl Iterator<Item = (u64, f64)> {
        (self.least as u64..).zip(self.chances.iter().copied())
    }

    pub fn mean(&self) -> f64 {
        self.counts().map(|(count, chance)| count as f64 * chance).sum()
    }

    /// Returns the chance of getting less than `count`, plus half the chance of getting exactly that.
    pub fn share_below(&self, count: u64) -> f64 {
        let share = |other: u64| f64::from(u8::from(other < count) + u8::from(other <= count)) / 2.0;
        self.counts().map(|(other, chance)| share(other) * chance).sum::<f64>().min(1.0)
    }
}

/// A count over many trials, with its expected value.
#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct Tally {
    pub trials: u64,
    pub observed: u64,
    pub expected: f64,
    #[serde(skip)]
    variance: f64,
    #[serde(skip)]
    widest: f64,
}

impl Tally {
    /// Adds one trial, whose result can be from 0 to `most` and is `mean` on average.
    pub fn add(&mut self, observed: u64, mean: f64, most: u32) {
        self.trials += 1;
        self.observed += observed;
        self.expected += mean;
        self.variance += (mean * (f64::from(most) - mean)).max(0.0);
        self.widest = self.widest.max(most.into());
    }

    /// Returns all that it holds, to be stored.
    pub fn to_numbers(&self) -> [f64; 5] {
        [self.trials as f64, self.observed as f64, self.expected, self.variance, self.widest]
    }

    /// Adds the trials of another tally, as [`Self::to_numbers`] gave them.
    pub fn merge(&mut self, [trials, observed, expected, variance, widest]: [f64; 5]) {
        self.trials += trials as u64;
        self.observed += observed as u64;
        self.expected += expected;
        self.variance += variance;
        self.widest = self.widest.max(widest);
    }

    /// Returns an upper bound on the chance that a fair history is this far from its expected value. It is
    /// Freedman's bound, which is valid although pity ties each chance to the trials before it.
    pub fn chance_if_fair(&self) -> f64 {
        let gap = (self.observed as f64 - self.expected).abs();
        if gap < 1e-6 {
            return 1.0;
        }
        (2.0 * (-gap * gap / (2.0 * (self.variance + self.widest * gap / 3.0))).exp()).min(1.0)
    }
}

impl Banner {
    /// Returns each tier's chance on the next pull, where no rule has a say.
    pub fn next_chances(&self, pity: &Pity) -> Vec<f64> {
        tier_chances(&self.tiers, &pity.counts)
    }

    /// Returns the chance that a win of `tier` on the next pull is featured.
    pub fn next_featured_chance(&self, pity: &Pity, tier: usize) -> f64 {
        featured_chance(self, tier, pity.guarantees[tier])
    }
}

impl Set {
    /// Returns the most cards of a rank that one pack can hold.
    pub fn most_in_a_pack(&self, rank: usize) -> u32 {
        let holds: Vec<bool> =
            (0..self.sheet_count()).map(|sheet| self.rank_shares(sheet)[rank] > 0.0).collect();
        self.most_from(&holds)
    }

    /// Returns the most cards that one pack can hold of the printings whose indices pass a test.
    pub fn most_printings_in_a_pack(&self, is_counted: impl Fn(u32) -> bool) -> u32 {
        let mut holds = vec![false; self.rarities.len()];
        (0..).zip(&self.cards).for_each(|(index, card)| holds[card.rarity] |= is_counted(index));
        holds.extend(self.sheets.iter().map(|sheet| sheet.printings.iter().any(|it| is_counted(it.0))));
        self.most_from(&holds)
    }

    /// `holds` marks the sheets that count.
    fn most_from(&self, holds: &[bool]) -> u32 {
        let may_give = |slot: &&Slot| slot.weights.iter().any(|&(sheet, _)| holds[sheet]);
        let in_layouts = self
            .layouts
            .iter()
            .map(|layout| layout.slots.iter().filter(may_give).map(|slot| slot.count).sum());
        in_layouts.max().unwrap_or(0)
    }
}
