//! The definition of a set, and its `custom_model_data` numbers.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Dust, ExtraPrinting, Look, Print, Sheet};
use crate::banner::Prize;
use crate::chance::Chance;
use crate::ids::SetId;
use crate::limit::Limit;
use crate::price::Price;
use crate::rule_ref::Rules;
use crate::time::Window;

/// The game's items that carry cards and packs. They must differ, because a wrapper and a card can have the same
/// number.
pub const CARD_ITEM: &str = "minecraft:paper";
pub const PACK_ITEM: &str = "minecraft:warped_fungus_on_a_stick";

/// The rank of `rare_holo` in every set.
pub const RARE_HOLO: usize = 3;

/// A reverse print's model number is this far above the regular print's. A set's own range has no gaps, and a fixed
/// distance keeps the number the same when cards are added.
pub const REVERSE_OFFSET: u32 = 8_000_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub id: SetId,
    pub name: String,
    /// The printed card count, such as the 102 of `4/102`.
    pub total: u32,
    pub model_data_base: u32,
    /// The pack designs. There is always at least one.
    pub wrappers: Vec<Wrapper>,
    /// The rarities, commonest first. An index into it is a rarity's rank.
    pub rarities: Vec<Rarity>,
    /// The cards, in order of number.
    pub cards: Vec<Card>,
    /// The ordinary pack, then the variants. Their chances add up to one.
    pub layouts: Vec<Layout>,
    pub price: Option<Price>,
    #[serde(default, rename = "rule")]
    pub rules: Rules,
    /// The named sheets, in order of name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<Sheet>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub extra_printings: Vec<ExtraPrinting>,
    /// When its packs are on sale. With no window, they always are.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub schedule: Vec<Window>,
    /// Whether it is offered before the sets that are not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub featured: bool,
    /// How many packs one player may buy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dust: Option<Dust>,
    /// What a player is paid, once, for having had every card.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub completion: Vec<Prize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Wrapper {
    pub name: String,
    pub pokedex: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Rarity {
    pub id: String,
    pub name: String,
    /// Whether its cards come out of packs as holo prints.
    pub holo: bool,
    #[serde(flatten)]
    pub look: Look,
}

impl Rarity {
    pub fn new(id: &str, name: String, holo: bool) -> Self {
        Self { id: id.to_owned(), name, holo, look: Look::default() }
    }

    /// Returns the four rarities of the Cobblemon: TCG mod, which every set begins with.
    pub fn built_in() -> Vec<Self> {
        [("common", "Common"), ("uncommon", "Uncommon"), ("rare", "Rare"), ("rare_holo", "Rare Holo")]
            .into_iter()
            .enumerate()
            .map(|(rank, (id, name))| Self::new(id, name.into(), rank == RARE_HOLO))
            .collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Supertype {
    Pokemon,
    Trainer,
    Energy,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub number: u32,
    pub name: String,
    /// The rank of its rarity in the set.
    pub rarity: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub supertype: Option<Supertype>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub energy_type: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pokedex: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evolves_from_pokedex: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// It comes only in packs of these wrappers. With none, it comes in all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wrappers: Vec<String>,
}

/// One way that a pack of the set can be filled.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The variant's name. The ordinary pack has none.
    pub variant: Option<String>,
    pub chance: Chance,
    pub slots: Vec<Slot>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub count: u32,
    /// The index and weight of each sheet, in order of index. A rarity's sheet has its rank as its index, and the
    /// named sheets follow.
    pub weights: Vec<(usize, u64)>,
    /// The chance of `rare_holo`, in place of its weight.
    pub holo_chance: Option<Chance>,
}

/// Makes `slots` hold `size` cards: the last slot grows, or the last slots shrink.
pub fn resize_slots(slots: &mut Vec<Slot>, size: u32) {
    let mut room = size;
    for slot in slots.iter_mut() {
        slot.count = slot.count.min(room);
        room -= slot.count;
    }
    if let Some(last) = slots.last_mut() {
        last.count += room;
    }
    slots.retain(|slot| slot.count > 0);
}

impl Set {
    pub fn card(&self, number: u32) -> Option<&Card> {
        self.cards.binary_search_by_key(&number, |card| card.number).ok().map(|index| &self.cards[index])
    }

    /// Returns how many cards each rank has.
    pub fn rarity_sizes(&self) -> Vec<u32> {
        let mut sizes = vec![0; self.rarities.len()];
        for card in &self.cards {
            sizes[card.rarity] += 1;
        }
        sizes
    }

    /// Returns whether every pack holds at least one card.
    pub fn can_be_opened(&self) -> bool {
        (0..self.distinct_wrappers()).all(|wrapper| {
            let sizes = self.sheet_sizes(wrapper);
            let fills = |slot: &Slot| slot.weights.iter().any(|&(sheet, _)| sizes[sheet] > 0);
            self.layouts.iter().all(|layout| layout.chance == Chance::NEVER || layout.slots.iter().any(fills))
        })
    }

    pub fn card_model_data(&self, number: u32, print: Print) -> u32 {
        let regular = self.model_data_base + number * 2;
        match print {
            Print::Regular => regular,
            Print::Holo => regular + 1,
            Print::Reverse => regular + REVERSE_OFFSET,
        }
    }

    /// Returns a pack's model number. A wrapper that the set no longer has shows as its first, as in the mod.
    pub fn pack_model_data(&self, wrapper: &str) -> u32 {
        self.model_data_base + self.wrapper_index(wrapper) as u32
    }

    /// Returns every number that the set's packs, and its regular and holo cards, may use.
    pub fn model_data_range(&self) -> RangeInclusive<u32> {
        let last_card = self.cards.last().map_or(0, |card| self.card_model_data(card.number, Print::Holo));
        self.model_data_base..=last_card.max(self.model_data_base + self.wrappers.len() as u32 - 1)
    }

    /// Returns every number that the reverse prints of the set's cards may use.
    pub fn reverse_model_data_range(&self) -> RangeInclusive<u32> {
        let number =
            |card: Option<&Card>| self.card_model_data(card.map_or(0, |it| it.number), Print::Reverse);
        number(self.cards.first())..=number(self.cards.last())
    }
}
