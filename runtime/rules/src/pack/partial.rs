//! A pack that is being filled. It counts its cards, and leaves open which ones they are.
//!
//! The set is divided into piles of interchangeable cards, at first one for each weight and rarity of each
//! sheet, and the pack is a number of cards from each pile.
//! When a rule names some cards, the piles that also hold others are divided.
//! The dice therefore decide only what the rule can see, and the odds engine has nothing else to walk.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{BadSelection, Cards, Layout, Print, Set, pick_by_weight};
use crate::dice::{Decided, Dice, whole_weights};

/// Cards of one sheet that are equally likely, and that no rule has told apart.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Pile {
    sheet: usize,
    /// The indices of printings, in ascending order. Only an empty sheet has an empty pile.
    cards: Arc<[u32]>,
    /// The weight of each card.
    weight: u64,
    /// How many of these cards are in the pack.
    taken: u32,
    repeats: bool,
}

impl Pile {
    /// Returns how many of its cards can still be drawn.
    fn unused(&self) -> u32 {
        self.cards.len() as u32 - if self.repeats { 0 } else { self.taken }
    }

    fn unused_weight(&self) -> u64 {
        self.weight * u64::from(self.unused())
    }

    fn is_among(&self, set: &Set, among: &Cards) -> bool {
        self.cards.first().is_some_and(|&card| among.contains_printing(set, card))
    }
}

/// What rules have done to the weights of one draw.
#[derive(Debug, Clone, Default)]
pub(crate) struct Bias {
    /// The factors of some cards. The pack must be divided by each of them.
    pub cards: Vec<(Cards, f64)>,
    /// The sheets that must give no card.
    pub closed_sheets: Vec<usize>,
    /// The card must have this rank.
    pub rank: Option<usize>,
}

impl Bias {
    fn is_none(&self) -> bool {
        self.cards.is_empty() && self.closed_sheets.is_empty() && self.rank.is_none()
    }

    /// Returns the factor of a pile's cards. It is kept from overflowing, and from vanishing unless one of them is zero.
    fn of(&self, set: &Set, pile: &Pile) -> f64 {
        let is_other_rank =
            |rank| pile.cards.first().is_some_and(|&card| set.printing(card).rank() != Some(rank));
        let mut factors =
            self.cards.iter().filter(|(among, _)| pile.is_among(set, among)).map(|(_, factor)| *factor);
        if self.closed_sheets.contains(&pile.sheet) || self.rank.is_some_and(is_other_rank) {
            return 0.0;
        }
        factors
            .try_fold(1.0, |all: f64, one| (one > 0.0).then(|| (all * one).clamp(1e-30, 1e30)))
            .unwrap_or(0.0)
    }
}

/// Where a card that was added to a pack came from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Drawn {
    pub sheet: usize,
    /// A printing that has the same rarity as the card.
    like: u32,
}

impl Drawn {
    /// Returns the rank of the card's rarity, unless the card is borrowed.
    pub fn rank(self, set: &Set) -> Option<usize> {
        set.printing(self.like).rank()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PartialPack {
    /// The piles are sorted by sheet and then by first card, so that equal packs compare equal.
    piles: Vec<Pile>,
    /// The number of cards that each sheet can still give.
    left: SmallVec<[u32; 8]>,
    /// Where each sheet's piles begin, and where the last one's end.
    starts: SmallVec<[u32; 12]>,
    /// The index of its wrapper.
    pub wrapper: usize,
}

impl PartialPack {
    pub fn empty(set: &Set, wrapper: usize) -> Self {
        let (stocks, mut piles) = (set.stocks(wrapper), Vec::new());
        let left = stocks.iter().map(|stock| stock.capacity()).collect();
        for (sheet, stock) in stocks.into_iter().enumerate() {
            let repeats = stock.repeats;
            let pile = |cards, weight| Pile { sheet, cards, weight, taken: 0, repeats };
            piles.extend(stock.groups.is_empty().then(|| pile(Arc::default(), 1)));
            piles.extend(stock.groups.into_iter().map(|group| pile(group.printings, group.weight)));
        }
        let mut pack = Self { piles, left, starts: SmallVec::new(), wrapper };
        pack.sort();
        pack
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

    #[inline(always)]
    fn piles_of(&self, sheet: usize) -> Range<usize> {
        self.starts[sheet] as usize..self.starts[sheet + 1] as usize
    }

    /// Picks the pile of a sheet's next card. The sheet must have a card left.
    #[inline(always)]
    fn next_pile(&self, sheet: usize, dice: &mut impl Dice) -> usize {
        let is_one_pile_a_sheet = self.piles.len() == self.left.len();
        if is_one_pile_a_sheet {
            return sheet;
        }
        let piles = self.piles_of(sheet);
        if piles.len() == 1 { piles.start } else { self.pick_between(piles, dice) }
    }

    #[inline(never)]
    fn pick_between(&self, piles: Range<usize>, dice: &mut impl Dice) -> usize {
        let groups = self.piles[piles.clone()].iter().map(|pile| (pile.weight, pile.unused()));
        let pile = piles.start + pick_by_weight(groups, dice);
        dice.decided(Decided::Group(self.piles[pile].cards[0]));
        pile
    }

    /// Adds an unused card of a sheet, which must have one left.
    #[inline(always)]
    pub fn draw_from_sheet(&mut self, sheet: usize, dice: &mut impl Dice) -> Drawn {
        self.take(self.next_pile(sheet, dice))
    }

    /// Adds up to `count` cards of a sheet that is one pile, and returns how many. Any other sheet needs dice.
    #[inline(always)]
    pub fn draw_from_even_sheet(&mut self, sheet: usize, count: u32) -> Option<u32> {
        let piles = self.piles_of(sheet);
        let [pile] = &mut self.piles[piles] else { return None };
        let left = &mut self.left[sheet];
        let drawn = count.min(*left);
        pile.taken += drawn;
        *left -= drawn;
        Some(drawn)
    }

    /// Returns how many cards each sheet can still give, where those that `bias` rules out do not count.
    pub fn left_with(&self, set: &Set, bias: &Bias) -> Cow<'_, [u32]> {
        if bias.is_none() {
            return self.left().into();
        }
        let is_open = |sheet| {
            self.piles[self.piles_of(sheet)].iter().any(|it| it.unused() > 0 && bias.of(set, it) > 0.0)
        };
        self.left.iter().enumerate().map(|(sheet, &left)| if is_open(sheet) { left } else { 0 }).collect()
    }

    /// Works like [`Self::next_pile`], for a sheet that may have no card left.
    fn next_pile_with(&self, set: &Set, sheet: usize, bias: &Bias, dice: &mut impl Dice) -> Option<usize> {
        match self.left[sheet] {
            0 => None,
            _ if bias.is_none() => Some(self.next_pile(sheet, dice)),
            _ => self.pick_pile(set, |pile| pile.sheet == sheet, Pile::unused_weight, bias, dice),
        }
    }

    /// Adds an unused card of a sheet, if it has one.
    pub fn draw_biased(
        &mut self,
        set: &Set,
        sheet: usize,
        bias: &Bias,
        dice: &mut impl Dice,
    ) -> Option<Drawn> {
        self.next_pile_with(set, sheet, bias, dice).map(|pile| self.take(pile))
    }

    #[inline(always)]
    fn take(&mut self, pile: usize) -> Drawn {
        let pile = &mut self.piles[pile];
        pile.taken += 1;
        self.left[pile.sheet] -= 1;
        Drawn { sheet: pile.sheet, like: pile.cards.first().copied().unwrap_or_default() }
    }

    /// Rolls the rank of a sheet's next card, and takes nothing. A borrowed card has no rank.
    pub fn roll_rank(&self, set: &Set, sheet: usize, bias: &Bias, dice: &mut impl Dice) -> Option<usize> {
        set.printing(self.piles[self.next_pile_with(set, sheet, bias, dice)?].cards[0]).rank()
    }

    /// Adds an unused card from `among` these, by weight.
    ///
    /// `preferred` has lists of weighted sheets. The card comes from the first list that has one, or else from the
    /// rarities' sheets, or else from any sheet. A rule knows nothing of sheets and wrappers, so it is not at fault
    /// if they or the `bias` leave no such card. The result is then `None`.
    pub fn draw(
        &mut self,
        set: &Set,
        among: &Cards,
        preferred: &[&[(usize, u64)]],
        bias: &Bias,
        dice: &mut impl Dice,
    ) -> Result<Option<Drawn>, BadSelection> {
        self.divide(set, among, dice)?;
        let is_among = |pile: &Pile| pile.is_among(set, among) && bias.of(set, pile) > 0.0;
        let has_card = |&&(sheet, _): &&(usize, u64)| {
            self.piles[self.piles_of(sheet)].iter().any(|pile| pile.unused() > 0 && is_among(pile))
        };
        let sheet = preferred.iter().find_map(|sheets| pick(sheets.iter().filter(has_card).copied(), dice));
        let is_wanted =
            |pile: &Pile| sheet.map_or(pile.sheet < set.rarities.len(), |sheet| pile.sheet == sheet);
        let pile =
            (self.pick_pile(set, |pile| is_wanted(pile) && is_among(pile), Pile::unused_weight, bias, dice))
                .or_else(|| self.pick_pile(set, is_among, |pile| pile.unused().into(), bias, dice));
        let Some(pile) = pile else {
            let why = match (0..set.printing_count() as u32).any(|card| among.contains_printing(set, card)) {
                true if !set.is_by_rarity() || !bias.is_none() => return Ok(None),
                true => "the pack holds them all, and no card comes twice",
                false => "there are none",
            };
            return Err(BadSelection(format!("asked for one of {among}, but {why}")));
        };
        Ok(Some(self.take(pile)))
    }

    /// Replaces one of the pack's cards that are among `out`, each as likely as the others, with one from `into`.
    /// The new card comes from the same named sheet if it can. If sheets and wrappers leave none, nothing changes.
    pub fn swap(
        &mut self,
        set: &Set,
        out: &Cards,
        into: &Cards,
        dice: &mut impl Dice,
    ) -> Result<(), BadSelection> {
        let before = (!set.is_by_rarity()).then(|| self.clone());
        self.divide(set, out, dice)?;
        let none = || BadSelection(format!("swapped out one of {out}, but the pack holds none"));
        let pile = self
            .pick_pile(set, |pile| pile.is_among(set, out), |pile| pile.taken.into(), &Bias::default(), dice)
            .ok_or_else(none)?;
        let sheet = self.piles[pile].sheet;
        self.piles[pile].taken -= 1;
        self.left[sheet] += 1;
        let same = set.named_sheet(sheet).map(|_| (sheet, 1));
        if let (None, Some(before)) =
            (self.draw(set, into, &[same.as_slice()], &Bias::default(), dice)?, before)
        {
            *self = before;
        }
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
            let (mut rest, mut found) = (pile.cards.to_vec(), BTreeMap::new());
            for _ in 0..pile.taken {
                let position = dice.uniform(rest.len() as u32) as usize;
                let card = if pile.repeats { rest[position] } else { rest.remove(position) };
                numbers.push(set.printing(card).card.number);
                *found.entry(card).or_default() += 1;
            }
            if pile.repeats {
                rest.retain(|card| !found.contains_key(card));
            }
            self.piles.extend(found.into_iter().map(|(card, taken)| Pile {
                cards: [card].into(),
                taken,
                ..pile
            }));
            self.piles.extend((!rest.is_empty()).then(|| Pile { cards: rest.into(), taken: 0, ..pile }));
        }
        self.sort();
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Returns the index of each printing that the pack may hold, with its mean number of copies.
    pub fn chances(&self) -> impl Iterator<Item = (usize, f64)> {
        self.piles.iter().filter(|pile| pile.taken > 0).flat_map(|pile| {
            let chance = f64::from(pile.taken) / pile.cards.len() as f64;
            pile.cards.iter().map(move |&card| (card as usize, chance))
        })
    }

    /// Returns how many of its cards are holo prints. The cards of a pile all have one print.
    pub fn holos(&self, set: &Set) -> usize {
        let taken = self.piles.iter().filter(|pile| pile.taken > 0);
        taken
            .filter(|pile| set.printing(pile.cards[0]).print == Print::Holo)
            .map(|pile| pile.taken as usize)
            .sum()
    }

    fn pick_pile(
        &self,
        set: &Set,
        is_eligible: impl Fn(&Pile) -> bool,
        weight: fn(&Pile) -> u64,
        bias: &Bias,
        dice: &mut impl Dice,
    ) -> Option<usize> {
        let open = self.piles.iter().enumerate().filter(|(_, pile)| weight(pile) > 0 && is_eligible(pile));
        if bias.is_none() {
            return pick(open.map(|(index, pile)| (index, weight(pile))), dice);
        }
        let biased = open.map(|(index, pile)| (index, weight(pile) as f64 * bias.of(set, pile)));
        let (indices, weights): (Vec<usize>, Vec<f64>) = biased.filter(|(_, weight)| *weight > 0.0).unzip();
        pick(indices.into_iter().zip(whole_weights(weights.into_iter())), dice)
    }

    /// Makes every pile lie wholly inside `among` or wholly outside it.
    pub fn divide(&mut self, set: &Set, among: &Cards, dice: &mut impl Dice) -> Result<(), BadSelection> {
        among.validate(set)?;
        if among.is_by_rarity() {
            return Ok(());
        }
        for index in 0..self.piles.len() {
            let pile = &mut self.piles[index];
            let (inside, outside): (Vec<u32>, Vec<u32>) =
                pile.cards.iter().partition(|&&card| among.contains_printing(set, card));
            if inside.is_empty() || outside.is_empty() {
                continue;
            }
            let taken = match pile.repeats {
                true => {
                    let sides = [inside.len() as u64, outside.len() as u64];
                    (0..pile.taken).map(|_| u32::from(dice.choose(&sides) == 0)).sum()
                }
                false => overlap(pile.cards.len() as u32, inside.len() as u32, pile.taken, dice),
            };
            (pile.cards, pile.taken) = (outside.into(), pile.taken - taken);
            let inside = Pile { cards: inside.into(), taken, ..*pile };
            self.piles.push(inside);
        }
        self.sort();
        Ok(())
    }

    fn sort(&mut self) {
        self.piles.sort_unstable_by_key(|pile| (pile.sheet, pile.cards.first().copied()));
        let start = |sheet| self.piles.partition_point(|pile| pile.sheet < sheet) as u32;
        self.starts = (0..=self.left.len()).map(start).collect();
    }
}

/// Picks one of some indices by weight. It throws no dice unless there are several.
fn pick(options: impl Iterator<Item = (usize, u64)>, dice: &mut impl Dice) -> Option<usize> {
    let (indices, weights): (SmallVec<[usize; 8]>, SmallVec<[u64; 8]>) = options.unzip();
    match indices[..] {
        [] => None,
        [only] => Some(only),
        _ => Some(indices[dice.choose(&weights)]),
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
    /// It has room for the largest pack.
    hand: Vec<u32>,
}

impl Dealer {
    pub fn new(set: &Set) -> Self {
        let size = |layout: &Layout| layout.slots.iter().map(|slot| slot.count as usize).sum();
        let hand = vec![0; set.layouts.iter().map(size).max().unwrap_or(0)];
        Self { order: (0..set.printing_count() as u32).collect(), overwritten: hand.clone(), hand }
    }

    /// Returns the indices of the pack's printings, in the order of their sheets.
    #[inline(always)]
    pub fn deal(&mut self, pack: &PartialPack, dice: &mut impl Dice) -> &[u32] {
        let Self { order, overwritten, hand } = self;
        let (order, mut dealt) = (&mut order[..], 0);
        for pile in pack.piles.iter().filter(|pile| pile.taken > 0) {
            let (cards, taken) = (&pile.cards[..], pile.taken as usize);
            let mut unused = cards.len() as u32;
            for (card, place) in hand[dealt..dealt + taken].iter_mut().zip(&mut overwritten[..taken]) {
                *place = dice.uniform(unused);
                *card = cards[order[*place as usize] as usize];
                if !pile.repeats {
                    unused -= 1;
                    order[*place as usize] = order[unused as usize];
                }
                dice.decided(Decided::Card(*card));
            }
            overwritten[..taken].iter().for_each(|&place| order[place as usize] = place);
            dealt += taken;
        }
        &hand[..dealt]
    }
}
