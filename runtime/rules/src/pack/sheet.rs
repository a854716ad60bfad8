//! Sheets, which are the lists of cards that slots draw from. Each rarity is a sheet whose cards are equally
//! likely, and a set may add named sheets.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{RARE_HOLO, Set, Slot};
use crate::chance::Chance;
use crate::dice::{Dice, whole_weights};
use crate::limits::CARDS_PER_PACK;

/// A named sheet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// Whether a pack may hold one of its cards twice.
    pub repeats: bool,
    /// The index and weight of each printing, in order of index.
    pub printings: Vec<(u32, u64)>,
}

/// What one sheet holds for the packs of one wrapper.
pub(crate) struct Stock {
    pub repeats: bool,
    pub groups: Vec<Group>,
}

/// The printings of a sheet that have the same weight and rarity.
pub(crate) struct Group {
    pub weight: u64,
    /// The indices are in ascending order, and there is at least one.
    pub printings: Arc<[u32]>,
}

/// Returns how many cards a pack can take from a sheet of this size. One that repeats never runs out.
fn capacity(size: u32, repeats: bool) -> u32 {
    if repeats && size > 0 { CARDS_PER_PACK } else { size }
}

impl Stock {
    pub fn capacity(&self) -> u32 {
        capacity(self.groups.iter().map(|group| group.printings.len() as u32).sum(), self.repeats)
    }
}

/// Picks one of a sheet's groups of equally likely cards. Each is given as the weight of one card, and the number of
/// cards that can still be drawn.
#[inline]
pub(crate) fn pick_by_weight(groups: impl Iterator<Item = (u64, u32)>, dice: &mut impl Dice) -> usize {
    let weights: SmallVec<[u64; 16]> = groups.map(|(weight, unused)| weight * u64::from(unused)).collect();
    dice.choose(&weights)
}

impl Set {
    /// Returns whether a card's rarity alone decides its odds, where no rule has a say.
    pub fn is_by_rarity(&self) -> bool {
        self.sheets.is_empty() && !self.has_tied_cards()
    }

    /// Returns the number of sheets, including those of the rarities.
    pub fn sheet_count(&self) -> usize {
        self.rarities.len() + self.sheets.len()
    }

    /// Returns the sheet of this index, unless it is a rarity's.
    pub fn named_sheet(&self, index: usize) -> Option<&Sheet> {
        self.sheets.get(index.checked_sub(self.rarities.len())?)
    }

    /// Returns the name of a sheet, or the id of the rarity whose sheet it is.
    pub fn sheet_id(&self, index: usize) -> &str {
        self.named_sheet(index).map_or_else(|| &self.rarities[index].id, |sheet| &sheet.name)
    }

    /// A borrowed card's wrappers are those of its own set, so they do not count here.
    fn on_sheet<'a>(&'a self, sheet: &'a Sheet, wrapper: usize) -> impl Iterator<Item = (u32, u64)> + 'a {
        sheet.printings.iter().copied().filter(move |&(index, _)| {
            let printing = self.printing(index);
            printing.own.is_none() || self.comes_in(printing.card, wrapper)
        })
    }

    /// Returns what each sheet holds for the wrapper of this index.
    pub(crate) fn stocks(&self, wrapper: usize) -> Vec<Stock> {
        let mut by_rank = vec![Vec::new(); self.rarities.len()];
        for (index, card) in (0..).zip(&self.cards).filter(|(_, card)| self.comes_in(card, wrapper)) {
            by_rank[card.rarity].push(index);
        }
        let even = by_rank.into_iter().map(|cards: Vec<u32>| {
            let group = (!cards.is_empty()).then(|| Group { weight: 1, printings: cards.into() });
            Stock { repeats: false, groups: group.into_iter().collect() }
        });
        let named = self.sheets.iter().map(|sheet| {
            let mut alike: BTreeMap<(u64, usize), Vec<u32>> = BTreeMap::new();
            for (index, weight) in self.on_sheet(sheet, wrapper) {
                alike.entry((weight, self.printing(index).card.rarity)).or_default().push(index);
            }
            let groups = alike.into_iter().map(|((weight, _), all)| Group { weight, printings: all.into() });
            Stock { repeats: sheet.repeats, groups: groups.collect() }
        });
        even.chain(named).collect()
    }

    /// Returns how many cards a pack in the wrapper of this index can take from each sheet.
    pub fn sheet_sizes(&self, wrapper: usize) -> Vec<u32> {
        let mut sizes = vec![0; self.rarities.len()];
        self.cards.iter().for_each(|card| sizes[card.rarity] += u32::from(self.comes_in(card, wrapper)));
        let named = |sheet: &Sheet| capacity(self.on_sheet(sheet, wrapper).count() as u32, sheet.repeats);
        sizes.extend(self.sheets.iter().map(named));
        sizes
    }

    /// Returns the share of a sheet's weight that each rank has. Borrowed cards have no rank here.
    pub fn rank_shares(&self, sheet: usize) -> Vec<f64> {
        let mut shares = vec![0.0; self.rarities.len()];
        let Some(named) = self.named_sheet(sheet) else {
            shares[sheet] = 1.0;
            return shares;
        };
        let total: u64 = named.printings.iter().map(|&(_, weight)| weight).sum();
        for &(index, weight) in &named.printings {
            let rank = self.printing(index).rank();
            rank.into_iter().for_each(|rank| shares[rank] += weight as f64 / total as f64);
        }
        shares
    }

    /// Returns the ranks that a slot's sheets hold, in ascending order.
    pub fn ranks_in(&self, slot: &Slot) -> Vec<usize> {
        if self.sheets.is_empty() {
            return slot.weights.iter().map(|&(rank, _)| rank).collect();
        }
        let shares: Vec<_> = slot.weights.iter().map(|&(sheet, _)| self.rank_shares(sheet)).collect();
        (0..self.rarities.len()).filter(|&rank| shares.iter().any(|sheet| sheet[rank] > 0.0)).collect()
    }

    /// Returns, for each printing, whether it is on a sheet that some pack draws from.
    pub fn printings_in_packs(&self) -> Vec<bool> {
        let mut is_drawn = vec![false; self.sheet_count()];
        let slots = self.layouts.iter().filter(|it| it.chance > Chance::NEVER).flat_map(|it| &it.slots);
        slots.flat_map(|slot| &slot.weights).for_each(|&(sheet, _)| is_drawn[sheet] = true);
        let mut found = vec![false; self.printing_count()];
        for stocks in (0..self.distinct_wrappers()).map(|wrapper| self.stocks(wrapper)) {
            let drawn = stocks.iter().zip(&is_drawn).filter(|(_, is_drawn)| **is_drawn);
            for group in drawn.flat_map(|(stock, _)| &stock.groups) {
                group.printings.iter().for_each(|&index| found[index as usize] = true);
            }
        }
        found
    }

    /// Returns what decides a pack's odds besides the layouts and the cards' rarities, if anything does.
    pub fn sheet_terms(&self) -> Option<impl Serialize + '_> {
        (!self.is_by_rarity()).then(|| {
            let sheets: Vec<_> = self.sheets.iter().map(|sheet| (sheet.repeats, &sheet.printings)).collect();
            let extras: Vec<_> = self.extras().map(|it| (it.set, it.card.number, it.print)).collect();
            let ties: Vec<_> = self.cards.iter().map(|card| &card.wrappers).collect();
            let wrappers = self.wrappers.iter().map(|wrapper| &wrapper.name);
            (sheets, extras, ties, self.has_tied_cards().then(|| wrappers.collect::<Vec<_>>()))
        })
    }
}

impl Slot {
    /// Multiplies one sheet's weight, or the slot's holo chance if that stands for it. A factor of zero leaves the
    /// weight, since a closed sheet counts as having no cards left.
    pub(crate) fn scale_sheet(&mut self, sheet: usize, factor: f64) {
        if let Some(chance) = self.holo_chance.as_mut().filter(|_| sheet == RARE_HOLO && factor != 1.0) {
            *chance = Chance::ratio((chance.to_f64() * factor).min(1.0), 1.0).unwrap_or(Chance::NEVER);
        } else if factor > 0.0 {
            let scaled = self
                .weights
                .iter()
                .map(|&(own, weight)| weight as f64 * if own == sheet { factor } else { 1.0 });
            let whole = whole_weights(scaled);
            self.weights.iter_mut().zip(whole).for_each(|((_, weight), whole)| *weight = whole.max(1));
        }
    }

    /// Picks the sheet of the slot's next card by weight. A sheet with no cards `left` is skipped.
    #[inline(always)]
    pub(crate) fn pick_sheet(&self, left: &[u32], dice: &mut impl Dice) -> Option<usize> {
        if let [(only, _)] = self.weights[..] {
            return (left[only] > 0).then_some(only);
        }
        let holo_chance = self.holo_chance.filter(|_| left[RARE_HOLO] > 0);
        let by_weight = |sheet: usize| left[sheet] > 0 && !(sheet == RARE_HOLO && holo_chance.is_some());
        let mut open = self.weights.iter().map(|&(sheet, _)| sheet).filter(|&sheet| by_weight(sheet));
        let first = open.next();
        if holo_chance.is_some_and(|chance| first.is_none() || dice.flip(chance)) {
            return Some(RARE_HOLO);
        }
        if open.next().is_none() {
            return first;
        }
        let weights: SmallVec<[u64; 8]> =
            self.weights.iter().map(|&(sheet, weight)| if by_weight(sheet) { weight } else { 0 }).collect();
        Some(self.weights[dice.choose(&weights)].0)
    }
}
