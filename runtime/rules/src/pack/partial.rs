//! A pack that is being filled. It counts its cards, and leaves open which ones they are.
//!
//! The set is divided into piles of interchangeable cards, at first one for each weight and rarity of each
//! sheet, and the pack is a number of cards from each pile.
//! When a rule names some cards, the piles that also hold others are divided.
//! The dice therefore decide only what the rule can see, and the odds engine has nothing else to walk.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{BadSelection, Cards, Layout, Set, pick_by_weight};
use crate::dice::{Decided, Dice};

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
        let pile = self.next_pile(sheet, dice);
        let pile = &mut self.piles[pile];
        pile.taken += 1;
        self.left[sheet] -= 1;
        Drawn { sheet, like: pile.cards.first().copied().unwrap_or_default() }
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

    /// Rolls the rank of a sheet's next card, and takes nothing. A borrowed card has no rank.
    pub fn roll_rank(&self, set: &Set, sheet: usize, dice: &mut impl Dice) -> Option<usize> {
        let has_card = self.left[sheet] > 0;
        has_card.then(|| set.printing(self.piles[self.next_pile(sheet, dice)].cards[0]).rank()).flatten()
    }

    /// Adds an unused card from `among` these, by weight.
    ///
    /// `preferred` has lists of weighted sheets. The card comes from the first list that has one, or else from the
    /// rarities' sheets, or else from any sheet. A rule knows nothing of sheets and wrappers, so it is not at fault
    /// if they leave no such card. The result is then `None`.
    pub fn draw(
        &mut self,
        set: &Set,
        among: &Cards,
        preferred: &[&[(usize, u64)]],
        dice: &mut impl Dice,
    ) -> Result<Option<Drawn>, BadSelection> {
        self.divide(set, among, dice)?;
        let is_among = |pile: &Pile| pile.is_among(set, among);
        let has_card = |&&(sheet, _): &&(usize, u64)| {
            self.piles[self.piles_of(sheet)].iter().any(|pile| pile.unused() > 0 && is_among(pile))
        };
        let sheet = preferred.iter().find_map(|sheets| pick(sheets.iter().filter(has_card).copied(), dice));
        let is_wanted =
            |pile: &Pile| sheet.map_or(pile.sheet < set.rarities.len(), |sheet| pile.sheet == sheet);
        let pile = (self.pick_pile(|pile| is_wanted(pile) && is_among(pile), Pile::unused_weight, dice))
            .or_else(|| self.pick_pile(is_among, |pile| pile.unused().into(), dice));
        let Some(pile) = pile else {
            let why = match (0..set.printing_count() as u32).any(|card| among.contains_printing(set, card)) {
                true if !set.is_by_rarity() => return Ok(None),
                true => "the pack holds them all, and no card comes twice",
                false => "there are none",
            };
            return Err(BadSelection(format!("asked for one of {among}, but {why}")));
        };
        let pile = &mut self.piles[pile];
        pile.taken += 1;
        self.left[pile.sheet] -= 1;
        Ok(Some(Drawn { sheet: pile.sheet, like: pile.cards[0] }))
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
            .pick_pile(|pile| pile.is_among(set, out), |pile| pile.taken.into(), dice)
            .ok_or_else(none)?;
        let sheet = self.piles[pile].sheet;
        self.piles[pile].taken -= 1;
        self.left[sheet] += 1;
        let same = set.named_sheet(sheet).map(|_| (sheet, 1));
        if let (None, Some(before)) = (self.draw(set, into, &[same.as_slice()], dice)?, before) {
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

    fn pick_pile(
        &self,
        is_eligible: impl Fn(&Pile) -> bool,
        weight: fn(&Pile) -> u64,
        dice: &mut impl Dice,
    ) -> Option<usize> {
        let open = self.piles.iter().enumerate().filter(|(_, pile)| weight(pile) > 0 && is_eligible(pile));
        pick(open.map(|(index, pile)| (index, weight(pile))), dice)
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
