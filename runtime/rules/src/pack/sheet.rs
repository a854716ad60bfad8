//! Sheets, which are the lists of cards that slots draw from. Each rarity is one sheet, and its cards are
//! equally likely.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{RARE_HOLO, Set, Slot};
use crate::dice::Dice;

/// Some of a set's cards. A pack holds each of them at most once.
pub(super) struct Sheet {
    /// Indices into the set's cards, in ascending order.
    pub cards: Arc<[u32]>,
}

impl Set {
    /// Returns the set's sheets. The index of a rarity's sheet is the rarity's rank.
    pub(super) fn sheets(&self) -> Vec<Sheet> {
        let mut by_rank = vec![Vec::new(); self.rarities.len()];
        (0..).zip(&self.cards).for_each(|(index, card)| by_rank[card.rarity].push(index));
        by_rank.into_iter().map(|cards| Sheet { cards: cards.into() }).collect()
    }
}

impl Slot {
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
