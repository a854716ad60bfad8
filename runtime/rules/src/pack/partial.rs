//! A pack that is being filled. It counts its cards, and leaves open which ones they are.
//!
//! The set is divided into piles of interchangeable cards, at first one for each sheet, and the pack is a
//! number of cards from each pile. When a rule names some cards, the piles that also hold others are divided.
//! The dice therefore decide only what the rule can see, and the odds engine has nothing else to walk.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{BadSelection, Cards, Set};
use crate::dice::{Decided, Dice};

/// Cards of one sheet that are equally likely, and that no rule has told apart.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Pile {
    sheet: usize,
    /// Indices into the set's cards, in ascending order. Only an empty sheet has an empty pile.
    cards: Arc<[u32]>,
    /// How many of these cards are in the pack.
    taken: u32,
}

impl Pile {
    fn unused(&self) -> u32 {
        self.cards.len() as u32 - self.taken
    }

    fn is_among(&self, set: &Set, among: &Cards) -> bool {
        self.cards.first().is_some_and(|&card| among.contains(set, &set.cards[card as usize]))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PartialPack {
    /// The piles are sorted by sheet and then by first card, so that equal packs compare equal.
    piles: Vec<Pile>,
    /// The number of unused cards on each sheet.
    left: SmallVec<[u32; 8]>,
}

impl PartialPack {
    pub fn empty(set: &Set) -> Self {
        let sheets = set.sheets().into_iter().enumerate();
        let piles: Vec<Pile> = sheets.map(|(sheet, it)| Pile { sheet, cards: it.cards, taken: 0 }).collect();
        Self { left: piles.iter().map(Pile::unused).collect(), piles }
    }

    /// Makes this pack equal to `empty`. It allocates only if a rule has divided a pile.
    #[inline]
    pub(super) fn reset(&mut self, empty: &Self) {
        if self.piles.len() == empty.piles.len() {
            self.piles.iter_mut().for_each(|pile| pile.taken = 0);
            self.left.copy_from_slice(&empty.left);
        } else {
            self.clone_from(empty);
        }
    }

    #[inline]
    pub fn left(&self) -> &[u32] {
        &self.left
    }

    /// Returns the number of piles that each question about the pack has to look through.
    pub fn pile_count(&self) -> usize {
        self.piles.len()
    }

    /// Adds an unused card of a sheet, which must have one left.
    #[inline(always)]
    pub fn draw_from_sheet(&mut self, sheet: usize, dice: &mut impl Dice) {
        let is_one_pile_a_sheet = self.piles.len() == self.left.len();
        let pile = match is_one_pile_a_sheet {
            true => sheet,
            false => self.pick_pile(|pile| pile.sheet == sheet, Pile::unused, dice).expect("a card is left"),
        };
        self.piles[pile].taken += 1;
        self.left[sheet] -= 1;
    }

    /// Adds an unused card from `among` these, each as likely as the others, and returns its sheet.
    pub fn draw(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<usize, BadSelection> {
        self.divide(set, among, dice)?;
        let is_among = |pile: &Pile| pile.is_among(set, among);
        let Some(pile) = self.pick_pile(is_among, Pile::unused, dice) else {
            let why = match self.piles.iter().any(is_among) {
                true => "the pack holds them all, and no card comes twice",
                false => "there are none",
            };
            return Err(BadSelection(format!("asked for one of {among}, but {why}")));
        };
        self.piles[pile].taken += 1;
        self.left[self.piles[pile].sheet] -= 1;
        Ok(self.piles[pile].sheet)
    }

    /// Removes one of the pack's cards that are `among` these, each as likely as the others.
    pub fn discard(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<(), BadSelection> {
        self.divide(set, among, dice)?;
        let none = || BadSelection(format!("swapped out one of {among}, but the pack holds none"));
        let pile =
            self.pick_pile(|pile| pile.is_among(set, among), |pile| pile.taken, dice).ok_or_else(none)?;
        self.piles[pile].taken -= 1;
        self.left[self.piles[pile].sheet] += 1;
        Ok(())
    }

    pub fn count(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<u32, BadSelection> {
        self.divide(set, among, dice)?;
        Ok(self.piles.iter().filter(|pile| pile.is_among(set, among)).map(|pile| pile.taken).sum())
    }

    /// Decides which of the cards `among` these the pack holds, and returns their numbers in ascending order.
    pub fn reveal(
        &mut self,
        set: &Set,
        among: &Cards,
        dice: &mut impl Dice,
    ) -> Result<Vec<u32>, BadSelection> {
        self.divide(set, among, dice)?;
        let mut numbers = Vec::new();
        for pile in std::mem::take(&mut self.piles) {
            if pile.taken == 0 || !pile.is_among(set, among) {
                self.piles.push(pile);
                continue;
            }
            let (sheet, mut rest) = (pile.sheet, pile.cards.to_vec());
            for _ in 0..pile.taken {
                let card = rest.remove(dice.uniform(rest.len() as u32) as usize);
                numbers.push(set.cards[card as usize].number);
                self.piles.push(Pile { sheet, cards: [card].into(), taken: 1 });
            }
            self.piles.extend((!rest.is_empty()).then(|| Pile { sheet, cards: rest.into(), taken: 0 }));
        }
        self.sort();
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Returns the index of each card that the pack may hold, with the chance that it does.
    pub fn chances(&self) -> impl Iterator<Item = (usize, f64)> {
        self.piles.iter().filter(|pile| pile.taken > 0).flat_map(|pile| {
            let chance = f64::from(pile.taken) / pile.cards.len() as f64;
            pile.cards.iter().map(move |&card| (card as usize, chance))
        })
    }

    fn pick_pile(
        &self,
        is_eligible: impl Fn(&Pile) -> bool,
        weight: fn(&Pile) -> u32,
        dice: &mut impl Dice,
    ) -> Option<usize> {
        let open = self.piles.iter().enumerate().filter(|(_, pile)| weight(pile) > 0 && is_eligible(pile));
        let (piles, weights): (SmallVec<[usize; 8]>, SmallVec<[u64; 8]>) =
            open.map(|(index, pile)| (index, u64::from(weight(pile)))).unzip();
        match piles[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(piles[dice.choose(&weights)]),
        }
    }

    /// Makes every pile lie wholly inside `among` or wholly outside it.
    fn divide(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<(), BadSelection> {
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
            let sheet = pile.sheet;
            self.piles.push(Pile { sheet, cards: inside.into(), taken });
        }
        self.sort();
        Ok(())
    }

    fn sort(&mut self) {
        self.piles.sort_unstable_by_key(|pile| (pile.sheet, pile.cards.first().copied()));
    }
}

/// Rolls how many of `named` cards are among `taken` cards that were drawn from `size`. The answer is
/// symmetric in `named` and `taken`, so the dice are thrown once for each card of the smaller group.
fn overlap(size: u32, named: u32, taken: u32, dice: &mut impl Dice) -> u32 {
    let (fewer, more) = (named.min(taken), named.max(taken));
    (0..fewer).fold(0, |hits, seen| {
        let hit = more - hits;
        hits + u32::from(dice.choose(&[hit.into(), (size - seen - hit).into()]) == 0)
    })
}

/// Decides which cards a full pack holds. It keeps its buffers, so a deal neither allocates nor copies a pile.
pub(super) struct Dealer {
    /// The positions within a pile, partly shuffled. Between piles, each one holds its own index.
    order: Vec<u32>,
    /// The entries of `order` that the current pile has overwritten.
    overwritten: Vec<u32>,
    hand: Vec<u32>,
}

impl Dealer {
    pub fn new(set: &Set) -> Self {
        Self { order: (0..set.cards.len() as u32).collect(), overwritten: Vec::new(), hand: Vec::new() }
    }

    /// Returns indices into the set's cards, in the order of their sheets.
    #[inline]
    pub fn deal(&mut self, pack: &PartialPack, dice: &mut impl Dice) -> &[u32] {
        self.hand.clear();
        for pile in &pack.piles {
            let mut unused = pile.cards.len() as u32;
            for _ in 0..pile.taken {
                let position = dice.uniform(unused);
                unused -= 1;
                let card = pile.cards[self.order[position as usize] as usize];
                self.order[position as usize] = self.order[unused as usize];
                self.overwritten.push(position);
                self.hand.push(card);
                dice.decided(Decided::Card(card));
            }
            while let Some(position) = self.overwritten.pop() {
                self.order[position as usize] = position;
            }
        }
        &self.hand
    }
}
