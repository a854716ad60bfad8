//! How much is made of a tier or a rarity.

use pullsmith_engine::PulledCard;
use pullsmith_lang::NameKind;
use pullsmith_rules::banner::Banner;
use pullsmith_rules::pack::{Print, Printing, Rarity};
use serde::Serialize;

use crate::View;

/// Picks the colour and the fanfare of a win. Owners name their tiers and rarities, so it goes by their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Common,
    Uncommon,
    Rare,
    Ultra,
    Legendary,
}

impl Grade {
    /// The grade of the tier at `index` among `count`, best first.
    pub fn of_tier(index: usize, count: usize) -> Self {
        match index {
            _ if index + 1 >= count => Self::Common,
            0 => Self::Legendary,
            1 => Self::Ultra,
            _ => Self::Rare,
        }
    }

    /// The grade of a card whose rarity has this rank in its set, commonest first. A holo print is always the best.
    pub fn of_card(rarity: usize, is_holo: bool) -> Self {
        match rarity {
            _ if is_holo => Self::Legendary,
            0 => Self::Common,
            1 => Self::Uncommon,
            2 => Self::Rare,
            _ => Self::Ultra,
        }
    }
}

/// A tier or a rarity, as a player sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Rank {
    pub id: String,
    pub name: String,
    pub grade: Grade,
}

impl View<'_> {
    /// A receipt may name a banner or a tier that is gone. The usual ids then keep their usual grades.
    pub fn tier(&self, banner: Option<&Banner>, id: &str) -> Rank {
        const USUAL: [&str; 4] = ["legendary", "ultra", "rare", "common"];
        let tiers = banner.map_or(&[][..], |banner| &banner.tiers);
        let (name, grade) = match tiers.iter().position(|tier| tier.id == id) {
            Some(index) => {
                (self.name(NameKind::Tier, id, &tiers[index].name), Grade::of_tier(index, tiers.len()))
            }
            None => {
                let index = USUAL.iter().position(|&usual| usual == id).unwrap_or(USUAL.len());
                (self.name_from_id(NameKind::Tier, id), Grade::of_tier(index, USUAL.len()))
            }
        };
        Rank { id: id.to_owned(), name, grade }
    }

    /// A rarity, graded by the print that its cards come out of packs in.
    pub fn rarity(&self, set: &str, id: &str) -> Rank {
        self.rarity_in_print(set, id, None)
    }

    /// The rarity of a card from a pack, graded by the print that this copy has.
    pub fn card_rank(&self, set: &str, card: &PulledCard) -> Rank {
        self.rarity_in_print(card.set_or(set), &card.rarity, Some(card.holo))
    }

    /// The rarity of a card on a sheet, graded by its print.
    pub fn printing_rank(&self, printing: &Printing<'_>) -> Rank {
        self.rarity_in_print(printing.set, &printing.rarity.id, Some(printing.print == Print::Holo))
    }

    fn rarity_in_print(&self, set: &str, id: &str, is_holo: Option<bool>) -> Rank {
        let built_in;
        let rarities = match self.catalog.sets.get(set) {
            Some(set) => &set.rarities,
            None => {
                built_in = Rarity::built_in();
                &built_in
            }
        };
        let rank = rarities.iter().position(|rarity| rarity.id == id).unwrap_or(rarities.len());
        let (name, comes_in_holo) = match rarities.get(rank) {
            Some(rarity) => (self.name(NameKind::Rarity, id, &rarity.name), rarity.holo),
            None => (self.name_from_id(NameKind::Rarity, id), false),
        };
        Rank { id: id.to_owned(), name, grade: Grade::of_card(rank, is_holo.unwrap_or(comes_in_holo)) }
    }
}
