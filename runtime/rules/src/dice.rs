//! The dice, which are the only source of randomness for rolls and plugins.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use smallvec::SmallVec;

use crate::chance::Chance;

/// The version of the way a seed becomes a result. Receipts record it.
pub const ALGORITHM: u32 = 1;

/// What the throws since the previous report have decided. The numbers are indices into the banner or the set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decided {
    /// Another pull or pack begins.
    Next,
    Tier(usize),
    Featured(bool),
    /// The tier, whether the win is featured, and the entry.
    Entry(usize, bool, usize),
    Level(u8),
    Shiny(bool),
    Ivs,
    /// The count of a prize that is a range.
    Count(u64),
    /// Whether a reward rule pays.
    Earned(bool),
    Layout(usize),
    /// The sheet of a card.
    Sheet(usize),
    /// The card is one of those on its sheet that have the same weight and rarity as this printing.
    Group(u32),
    /// The index of a printing.
    Card(u32),
    /// Something that a plugin asked for.
    ForRule,
    /// The rule at this index of its stack threw the dice itself, and got this number.
    ByRule(usize, i64),
}

pub trait Dice {
    /// Picks an index into `weights` by weight. Their sum must be above zero and fit a `u64`.
    fn choose(&mut self, weights: &[u64]) -> usize;

    /// Picks a number below `n` uniformly. `n` must be above zero.
    fn uniform(&mut self, n: u32) -> u32;

    /// Reports what was decided, for dice that explain a roll. It cannot affect the roll.
    #[inline]
    fn decided(&mut self, _what: Decided) {}

    fn flip(&mut self, chance: Chance) -> bool {
        self.choose(&[chance.weight(), Chance::ALWAYS.minus(chance).weight()]) == 0
    }
}

/// Turns weights into whole numbers that [`Dice::choose`] takes. Whole ones stay as they are, and none that is above
/// zero becomes zero.
pub(crate) fn whole_weights(weights: impl Iterator<Item = f64>) -> SmallVec<[u64; 16]> {
    const TOTAL: f64 = (1_u64 << 52) as f64;
    let weights: SmallVec<[f64; 16]> = weights.collect();
    let total: f64 = weights.iter().sum();
    let scale = if total <= TOTAL && weights.iter().all(|weight| weight.fract() == 0.0) {
        1.0
    } else {
        TOTAL / total
    };
    weights.iter().map(|weight| (weight * scale).ceil() as u64).collect()
}

/// Dice that answer from a seed. The generator is value-stable, and the selection is integer
/// arithmetic of our own, so a seed gives the same rolls in every release.
pub struct SeededDice(Xoshiro256PlusPlus);

impl SeededDice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns the `index`-th of many unrelated streams from one seed.
    pub fn stream(seed: u64, index: u64) -> Self {
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self::new(Xoshiro256PlusPlus::seed_from_u64(base ^ index).next_u64())
    }

    /// Picks a number below `n` by Lemire's method: it takes the high half of a wide product, and redraws in the few
    /// cases that would bias it.
    #[inline]
    fn below(&mut self, n: u64) -> u64 {
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(n);
            let low = product as u64;
            if low >= n || low >= n.wrapping_neg() % n {
                return (product >> 64) as u64;
            }
        }
    }
}

impl Dice for SeededDice {
    #[inline]
    fn choose(&mut self, weights: &[u64]) -> usize {
        let mark = self.below(weights.iter().sum());
        let (mut passed, mut index) = (0, 0);
        for weight in weights {
            passed += weight;
            index += usize::from(passed <= mark);
        }
        index
    }

    #[inline]
    fn uniform(&mut self, n: u32) -> u32 {
        self.below(n.into()) as u32
    }
}
