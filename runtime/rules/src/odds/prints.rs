//! The odds of each card in each print.

use serde::Serialize;
use utoipa::ToSchema;

use super::PackOdds;
use crate::pack::{Print, Set};

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PrintOdds {
    /// The card's set, which is not the pack's for a card that a sheet borrows.
    pub set: String,
    pub number: u32,
    pub name: String,
    pub rarity: String,
    pub print: Print,
    /// The mean number of copies in a pack.
    pub per_pack: f64,
    /// The chance that a pack holds at least one. It is null if that could not be worked out.
    pub chance: Option<f64>,
}

/// The figures of one printing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PrintingOdds {
    pub per_pack: f64,
    pub chance: Option<f64>,
}

impl PrintingOdds {
    /// Returns the chance that a pack holds it, or else the most that this chance can be.
    pub fn chance_at_most(self) -> f64 {
        self.chance.unwrap_or(self.per_pack).min(1.0)
    }
}

impl PackOdds {
    /// Returns the figures of the printing with this index in `set`, whose odds these must be.
    #[doc(hidden)]
    pub fn printing(&self, set: &Set, index: u32) -> PrintingOdds {
        self.printings.get(index as usize).copied().unwrap_or_else(|| {
            let per_pack = self.rarities[set.cards[index as usize].rarity].per_card;
            PrintingOdds { per_pack, chance: Some(per_pack) }
        })
    }

    /// Lists every print that a pack can hold.
    pub(super) fn prints(&self, set: &Set) -> Vec<PrintOdds> {
        let listed = |index: u32| {
            let (printing, PrintingOdds { per_pack, chance }) =
                (set.printing(index), self.printing(set, index));
            (per_pack > 0.0).then(|| PrintOdds {
                set: printing.set.to_string(),
                number: printing.card.number,
                name: printing.card.name.clone(),
                rarity: printing.rarity.id.clone(),
                print: printing.print,
                per_pack,
                chance,
            })
        };
        set.listed_printings().into_iter().filter_map(listed).collect()
    }
}
