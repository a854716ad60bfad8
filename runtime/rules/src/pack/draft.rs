//! A pack that a rule is filling. Its cards stay unsettled until the rule tells them apart.
//!
//! The set is divided into piles, at first one for each rarity, and the pack is so many cards of each
//! pile, any of them alike. Naming some cards divides the piles that hold others too. So the dice fall
//! only on what the rule can see, and the odds need walk nothing else.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Cards, Set};
use crate::dice::{Decided, Dice};
use crate::plugin::Cause;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Pile {
    rank: usize,
    /// Indices into the set's cards, in order. Never empty.
    cards: Arc<[u32]>,
    taken: u32,
}

impl Pile {
    fn unused(&self) -> u32 {
        self.cards.len() as u32 - self.taken
    }

    fn is_among(&self, set: &Set, among: &Cards) -> bool {
        among.contains(set, &set.cards[self.cards[0] as usize])
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Draft {
    /// By rank, then by first card, so that equal drafts compare equal.
    piles: Vec<Pile>,
    /// Unused cards, by rank.
    left: SmallVec<[u32; 8]>,
}

impl Draft {
    pub fn new(set: &Set) -> Self {
        let pile = |rank: usize| {
            let cards = (0..).zip(&set.cards).filter(|(_, card)| card.rarity == rank).map(|(index, _)| index);
            Pile { rank, cards: cards.collect(), taken: 0 }
        };
        let piles = (0..set.rarities.len()).map(pile).filter(|pile| !pile.cards.is_empty()).collect();
        Self { piles, left: set.rarity_sizes().into() }
    }

    pub fn left(&self) -> &[u32] {
        &self.left
    }

    /// Every question about the pack looks through this many piles.
    pub fn pile_count(&self) -> usize {
        self.piles.len()
    }

    /// Adds one of `among` that the pack does not hold, each alike, and gives its rank.
    pub fn draw(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<usize, Cause> {
        self.divide(set, among, dice)?;
        let Some(pile) = self.pick_pile(set, among, Pile::unused, dice) else {
            let exists = self.piles.iter().any(|pile| pile.is_among(set, among));
            let why =
                if exists { "the pack holds them all, and no card comes twice" } else { "there are none" };
            return Err(Cause::Invalid(format!("asked for one of {among}, but {why}")));
        };
        self.piles[pile].taken += 1;
        self.left[self.piles[pile].rank] -= 1;
        Ok(self.piles[pile].rank)
    }

    /// Takes out one of the pack's cards that is `among` these, each alike.
    pub fn discard(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<(), Cause> {
        self.divide(set, among, dice)?;
        let none = || Cause::Invalid(format!("swapped out one of {among}, but the pack holds none"));
        let pile = self.pick_pile(set, among, |pile| pile.taken, dice).ok_or_else(none)?;
        self.piles[pile].taken -= 1;
        self.left[self.piles[pile].rank] += 1;
        Ok(())
    }

    pub fn count(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<u32, Cause> {
        self.divide(set, among, dice)?;
        Ok(self.piles.iter().filter(|pile| pile.is_among(set, among)).map(|pile| pile.taken).sum())
    }

    /// Settles the pack's cards that are `among` these, and gives their numbers in order.
    pub fn settle(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<Vec<u32>, Cause> {
        self.divide(set, among, dice)?;
        let mut numbers = Vec::new();
        for pile in std::mem::take(&mut self.piles) {
            if pile.taken == 0 || !pile.is_among(set, among) {
                self.piles.push(pile);
                continue;
            }
            let mut rest = pile.cards.to_vec();
            for _ in 0..pile.taken {
                let card = rest.remove(dice.uniform(rest.len() as u32) as usize);
                numbers.push(set.cards[card as usize].number);
                self.piles.push(Pile { rank: pile.rank, cards: [card].into(), taken: 1 });
            }
            self.piles.extend((!rest.is_empty()).then(|| Pile {
                rank: pile.rank,
                cards: rest.into(),
                taken: 0,
            }));
        }
        self.sort();
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Settles every card. They come as indices into the set's, commons first.
    pub fn deal(&self, dice: &mut impl Dice) -> Vec<u32> {
        let mut hand = Vec::new();
        for pile in self.piles.iter().filter(|pile| pile.taken > 0) {
            let mut rest = pile.cards.to_vec();
            for _ in 0..pile.taken {
                let card = rest.swap_remove(dice.uniform(rest.len() as u32) as usize);
                dice.decided(Decided::Card(card));
                hand.push(card);
            }
        }
        hand
    }

    /// Each card that the pack may hold, by index, and the chance that it does.
    pub fn chances(&self) -> impl Iterator<Item = (usize, f64)> {
        self.piles.iter().filter(|pile| pile.taken > 0).flat_map(|pile| {
            let chance = f64::from(pile.taken) / pile.cards.len() as f64;
            pile.cards.iter().map(move |&card| (card as usize, chance))
        })
    }

    fn pick_pile(
        &self,
        set: &Set,
        among: &Cards,
        weight: fn(&Pile) -> u32,
        dice: &mut impl Dice,
    ) -> Option<usize> {
        let open =
            self.piles.iter().enumerate().filter(|(_, pile)| weight(pile) > 0 && pile.is_among(set, among));
        let (piles, weights): (SmallVec<[usize; 8]>, SmallVec<[u64; 8]>) =
            open.map(|(index, pile)| (index, u64::from(weight(pile)))).unzip();
        match piles[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(piles[dice.choose(&weights)]),
        }
    }

    /// Makes every pile lie wholly inside `among` or wholly outside it.
    fn divide(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<(), Cause> {
        among.validate(set)?;
        if among.is_by_rarity() {
            return Ok(());
        }
        for index in 0..self.piles.len() {
            let pile = &mut self.piles[index];
            let (inside, outside): (Vec<u32>, Vec<u32>) =
                pile.cards.iter().partition(|&&card| among.contains(set, &set.cards[card as usize]));
            if inside.is_empty() || outside.is_empty() {
                continue;
            }
            let taken = overlap(pile.cards.len() as u32, inside.len() as u32, pile.taken, dice);
            (pile.cards, pile.taken) = (outside.into(), pile.taken - taken);
            let rank = pile.rank;
            self.piles.push(Pile { rank, cards: inside.into(), taken });
        }
        self.sort();
        Ok(())
    }

    fn sort(&mut self) {
        self.piles.sort_unstable_by_key(|pile| (pile.rank, pile.cards[0]));
    }
}

/// How many of `named` cards are among `taken` cards drawn from `size`. The two play the same part, so
/// the dice are thrown once for each of the fewer.
fn overlap(size: u32, named: u32, taken: u32, dice: &mut impl Dice) -> u32 {
    let (fewer, more) = (named.min(taken), named.max(taken));
    (0..fewer).fold(0, |hits, seen| {
        let hit = more - hits;
        hits + u32::from(dice.choose(&[hit.into(), (size - seen - hit).into()]) == 0)
    })
}
