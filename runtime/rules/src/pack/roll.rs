//! Rolls a pack: first the rarity of every place in it, then which cards those are.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::{RARE_HOLO, Set, Slot};
use crate::dice::{Decided, Dice};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OpenedPack {
    pub set: String,
    pub wrapper: String,
    pub custom_model_data: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    /// In the order revealed: commons first.
    pub cards: Vec<PulledCard>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PulledCard {
    pub number: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub name: String,
    pub rarity: String,
    pub holo: bool,
    pub custom_model_data: u32,
}

impl Slot {
    /// The rank of the slot's next card, given how many unused cards each rank has `left`.
    #[inline(always)]
    pub(crate) fn pick_rarity(&self, left: &[u32], dice: &mut impl Dice) -> Option<usize> {
        if let [(only, _)] = self.weights[..] {
            return (left[only] > 0).then_some(only);
        }
        let holo_chance = self.holo_chance.filter(|_| left[RARE_HOLO] > 0);
        let by_weight = |rank: usize| left[rank] > 0 && !(rank == RARE_HOLO && holo_chance.is_some());
        let mut open = self.weights.iter().map(|&(rank, _)| rank).filter(|&rank| by_weight(rank));
        let first = open.next();
        if holo_chance.is_some_and(|chance| first.is_none() || dice.flip(chance)) {
            return Some(RARE_HOLO);
        }
        if open.next().is_none() {
            return first;
        }
        let weights: SmallVec<[u64; 8]> =
            self.weights.iter().map(|&(rank, weight)| if by_weight(rank) { weight } else { 0 }).collect();
        Some(self.weights[dice.choose(&weights)].0)
    }
}

impl Set {
    /// The wrapper of a pack that is being made.
    pub fn pick_wrapper(&self, dice: &mut impl Dice) -> &str {
        &self.wrappers[dice.uniform(self.wrappers.len() as u32) as usize].name
    }

    pub(crate) fn layout_weights(&self) -> Vec<u64> {
        self.layouts.iter().map(|layout| layout.chance.weight()).collect()
    }
}

/// Rolls any number of packs of one set without allocating. No roll depends on an earlier one.
pub struct PackRoller<'a> {
    set: &'a Set,
    layout_weights: Vec<u64>,
    sizes: Vec<u32>,
    /// Indices into the set's cards, by rank and then by number.
    deck: Vec<u32>,
    left: Vec<u32>,
    /// The places in `deck` that the present roll overwrote, and what they held.
    holes: Vec<(u32, u32)>,
    hand: Vec<u32>,
}

impl<'a> PackRoller<'a> {
    pub fn new(set: &'a Set) -> Self {
        let mut deck: Vec<u32> = (0..set.cards.len() as u32).collect();
        deck.sort_by_key(|&card| set.cards[card as usize].rarity);
        let sizes = set.rarity_sizes();
        let (holes, hand) = (Vec::new(), Vec::new());
        Self { set, layout_weights: set.layout_weights(), left: sizes.clone(), sizes, deck, holes, hand }
    }

    /// The index of the pack's layout, and those of its cards, commons first.
    pub fn roll(&mut self, dice: &mut impl Dice) -> (usize, &[u32]) {
        let layout = if self.layout_weights.len() == 1 { 0 } else { dice.choose(&self.layout_weights) };
        dice.decided(Decided::Layout(layout));
        self.left.copy_from_slice(&self.sizes);
        for slot in &self.set.layouts[layout].slots {
            for _ in 0..slot.count {
                if let Some(rank) = slot.pick_rarity(&self.left, dice) {
                    dice.decided(Decided::Rarity(rank));
                    self.left[rank] -= 1;
                }
            }
        }
        self.deal(dice);
        (layout, &self.hand)
    }

    /// Draws as many cards of each rank as were picked, evenly and none twice.
    fn deal(&mut self, dice: &mut impl Dice) {
        self.hand.clear();
        let mut start = 0;
        for (&size, &left) in self.sizes.iter().zip(&self.left) {
            for unused in (left + 1..size + 1).rev() {
                let place = start + dice.uniform(unused);
                let card = self.deck[place as usize];
                self.deck[place as usize] = self.deck[(start + unused - 1) as usize];
                self.holes.push((place, card));
                self.hand.push(card);
                dice.decided(Decided::Card(card));
            }
            start += size;
        }
        while let Some((place, card)) = self.holes.pop() {
            self.deck[place as usize] = card;
        }
    }

    pub fn open(&mut self, wrapper: &str, dice: &mut impl Dice) -> OpenedPack {
        let set = self.set;
        let (layout, hand) = self.roll(dice);
        set.opened_pack(wrapper, layout, hand)
    }
}

impl Set {
    pub(super) fn opened_pack(&self, wrapper: &str, layout: usize, hand: &[u32]) -> OpenedPack {
        let cards = hand.iter().map(|&index| {
            let card = &self.cards[index as usize];
            let rarity = &self.rarities[card.rarity];
            PulledCard {
                number: card.number,
                label: card.label.clone(),
                name: card.name.clone(),
                rarity: rarity.id.clone(),
                holo: rarity.holo,
                custom_model_data: self.card_model_data(card.number, rarity.holo),
            }
        });
        OpenedPack {
            set: self.id.to_string(),
            wrapper: wrapper.to_owned(),
            custom_model_data: self.pack_model_data(wrapper),
            variant: self.layouts[layout].variant.clone(),
            cards: cards.collect(),
        }
    }
}
