//! The boosters that an import can write, and the choice of the one that suits a set.

use std::fmt;
use std::str::FromStr;

use pullsmith_rules::pack::Set;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{ladder, modern, slots};

/// The keys of a set's file that make up its booster.
pub const BOOSTER_KEYS: [&str; 4] = ["sheets", "pack_size", "pack_slots", "variants"];

/// Rarities that only Pokémon TCG Pocket has.
const POCKET_RARITIES: [&str; 8] =
    ["four_diamond", "one_star", "two_star", "three_star", "one_shiny", "two_shiny", "crown", "crown_rare"];

/// A value for some of [`BOOSTER_KEYS`].
pub type Booster = Map<String, Value>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BoosterLayout {
    Classic,
    Modern,
    Pocket,
}

impl BoosterLayout {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Modern, Self::Pocket];

    pub(super) fn design(self, set: &Set) -> Booster {
        match self {
            Self::Classic => slots::design(set),
            Self::Modern => modern::with_reverse_slots(set),
            Self::Pocket => modern::of_five_cards(set),
        }
    }

    /// Returns the layout of the kind of set that has these rarities.
    pub(super) fn suiting(set: &Set) -> Self {
        let sizes = set.rarity_sizes();
        let ranks = || (0..sizes.len()).filter(|&rank| sizes[rank] > 0);
        if ranks().any(|rank| POCKET_RARITIES.contains(&set.rarities[rank].id.as_str())) {
            Self::Pocket
        } else if ranks().any(|rank| ladder::step(&set.rarities, rank) == ladder::DOUBLE_RARE_STEP) {
            Self::Modern
        } else {
            Self::Classic
        }
    }

    /// Returns whether a set's file has this layout exactly as an import wrote it.
    pub(super) fn is_in(self, file: &Value, set: &Set) -> bool {
        let booster = self.design(set);
        // The classic layout has no variants of its own, so the owner's do not count as an edit of it.
        let is_own = |key: &&str| self != Self::Classic || *key != "variants";
        BOOSTER_KEYS.into_iter().filter(is_own).all(|key| file.get(key) == booster.get(key))
    }
}

impl fmt::Display for BoosterLayout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Classic => "classic",
            Self::Modern => "modern",
            Self::Pocket => "pocket",
        })
    }
}

impl FromStr for BoosterLayout {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, &'static str> {
        let found = Self::ALL.into_iter().find(|layout| layout.to_string().eq_ignore_ascii_case(name));
        found.ok_or("choose from classic, modern and pocket")
    }
}
