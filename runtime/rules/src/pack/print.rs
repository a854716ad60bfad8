//! Prints, and printings. A printing is one card in one print.
//!
//! The roller names a printing by an index. The first indices are the set's cards in their own prints, in the
//! order of the cards, and the set's extra printings follow.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Card, Print, Rarity, Set};
use crate::ids::SetId;

/// A printing that only a named sheet holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExtraPrinting {
    /// One of the set's cards, by index, in a print that is not its own.
    Own { card: usize, print: Print },
    /// A card of another set. It is copied, so that an archived set rolls without that set.
    Borrowed { set: SetId, card: Box<Card>, rarity: Rarity, print: Print, custom_model_data: u32 },
}

#[derive(Debug, Clone, Copy)]
pub struct Printing<'a> {
    pub set: &'a SetId,
    pub card: &'a Card,
    pub rarity: &'a Rarity,
    pub print: Print,
    pub custom_model_data: u32,
    /// The card's index among the set's cards, or `None` if it is borrowed from another set.
    pub own: Option<usize>,
}

impl Printing<'_> {
    /// Returns the rank of its rarity, unless it is borrowed.
    pub fn rank(&self) -> Option<usize> {
        self.own.map(|_| self.card.rarity)
    }
}

impl Set {
    pub fn printing_count(&self) -> usize {
        self.cards.len() + self.extra_printings.len()
    }

    pub fn printing(&self, index: u32) -> Printing<'_> {
        let own = |index: usize, print: Option<Print>| {
            let card = &self.cards[index];
            let rarity = &self.rarities[card.rarity];
            let print = print.unwrap_or(Print::of(rarity.holo));
            let custom_model_data = self.card_model_data(card.number, print);
            Printing { set: &self.id, card, rarity, print, custom_model_data, own: Some(index) }
        };
        match (index as usize).checked_sub(self.cards.len()).map(|extra| &self.extra_printings[extra]) {
            None => own(index as usize, None),
            Some(&ExtraPrinting::Own { card, print }) => own(card, Some(print)),
            Some(&ExtraPrinting::Borrowed { ref set, ref card, ref rarity, print, custom_model_data }) => {
                Printing { set, card, rarity, print, custom_model_data, own: None }
            }
        }
    }

    /// Returns every printing, in the order of their indices.
    pub fn printings(&self) -> impl Iterator<Item = Printing<'_>> {
        (0..self.printing_count() as u32).map(|index| self.printing(index))
    }

    /// Returns the printings that only named sheets hold.
    pub fn extras(&self) -> impl Iterator<Item = Printing<'_>> {
        (self.cards.len()..self.printing_count()).map(|index| self.printing(index as u32))
    }

    /// Returns the index of every printing in the order for a list: by number and print, with borrowed cards last.
    pub fn listed_printings(&self) -> Vec<u32> {
        let mut indices: Vec<u32> = (0..self.printing_count() as u32).collect();
        indices.sort_by_key(|&index| {
            let it = self.printing(index);
            (it.own.is_none(), it.set, it.card.number, it.print)
        });
        indices
    }

    /// Returns the indices of each card's printings, in the order of the cards.
    pub fn printings_by_card(&self) -> Vec<Vec<usize>> {
        let mut by_card = vec![Vec::new(); self.cards.len()];
        for (index, printing) in self.printings().enumerate() {
            printing.own.into_iter().for_each(|card| by_card[card].push(index));
        }
        by_card
    }
}

/// Returns the ids of the sets that have a card in reverse print on a sheet of one of `sets`.
pub fn sets_in_reverse<'a>(sets: impl Iterator<Item = &'a Set>) -> BTreeSet<&'a SetId> {
    sets.flat_map(Set::extras).filter(|it| it.print == Print::Reverse).map(|it| it.set).collect()
}
