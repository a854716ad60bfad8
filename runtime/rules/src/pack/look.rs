//! How a rarity's cards look. Nothing here affects a roll.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Print, RARE_HOLO, Rarity, Set};

/// The built-in layouts. Any other is the name of one of the owner's templates.
pub const STANDARD: &str = "standard";
pub const FULL_ART: &str = "full_art";

/// What a set's file says of a rarity's look. Whatever it leaves out follows from the rarity's rank.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Look {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish: Option<CardFinish>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foil: Option<FoilArea>,
}

/// The colour of a card's frame, which tells its rarity at a glance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardFinish {
    Grey,
    Green,
    Blue,
    Prism,
    Violet,
    Silver,
    Rainbow,
    Gold,
}

/// The part of a card that has foil.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FoilArea {
    Window,
    /// Everything except the art window.
    Outside,
    All,
}

impl Rarity {
    pub fn layout(&self) -> &str {
        self.look.layout.as_deref().unwrap_or(STANDARD)
    }

    /// Returns where one of its cards has foil in a print. Only the standard layout has an art window.
    pub fn foil_area(&self, print: Print) -> Option<FoilArea> {
        let usual = if self.layout() == STANDARD { FoilArea::Window } else { FoilArea::All };
        match print {
            Print::Regular => None,
            Print::Holo => Some(self.look.foil.unwrap_or(usual)),
            Print::Reverse => Some(FoilArea::Outside),
        }
    }
}

impl Set {
    /// Returns a rarity's finish. By default the three rarest holos of the set's own are silver, rainbow and gold.
    pub fn finish(&self, rank: usize) -> CardFinish {
        use CardFinish::{Blue, Gold, Green, Grey, Prism, Rainbow, Silver, Violet};
        let rarity = &self.rarities[rank];
        let holos_above = || self.rarities[rank + 1..].iter().filter(|above| above.holo).count();
        rarity.look.finish.unwrap_or_else(|| match rank {
            ..=RARE_HOLO => [Grey, Green, Blue, Prism][rank],
            _ if rarity.holo => [Gold, Rainbow, Silver].get(holos_above()).copied().unwrap_or(Violet),
            _ => Violet,
        })
    }
}
