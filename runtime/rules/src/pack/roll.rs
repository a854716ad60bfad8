//! The one pack roller. It picks a layout, then a sheet for each position in it, and only then the cards.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::partial::Dealer;
use super::{PartialPack, Set, Slot};
use crate::dice::{Decided, Dice};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OpenedPack {
    pub set: String,
    pub wrapper: String,
    pub custom_model_data: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    /// The cards in the order in which they are revealed, commons first.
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

/// The position of one card in a pack. All three numbers are indices.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SlotPosition {
    pub layout: usize,
    pub slot: usize,
    pub card: u32,
}

/// Decides what goes into each position of a pack. The odds engine walks the same steps.
pub(crate) trait Filler {
    type Error;

    /// Adds a card to the pack and returns its sheet. The position stays empty if its slot has run out.
    fn fill(
        &mut self,
        position: SlotPosition,
        slot: &Slot,
        pack: &mut PartialPack,
        dice: &mut impl Dice,
    ) -> Result<Option<usize>, Self::Error>;

    /// Makes any last changes, once every position has had its turn.
    fn finish(&mut self, _pack: &mut PartialPack, _dice: &mut impl Dice) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// Fills the packs of a set that has no rule.
struct BySlotWeights;

impl Filler for BySlotWeights {
    type Error = Infallible;

    #[inline(always)]
    fn fill(
        &mut self,
        _: SlotPosition,
        slot: &Slot,
        pack: &mut PartialPack,
        dice: &mut impl Dice,
    ) -> Result<Option<usize>, Infallible> {
        let Some(sheet) = slot.pick_sheet(pack.left(), dice) else { return Ok(None) };
        dice.decided(Decided::Rarity(sheet));
        pack.draw_from_sheet(sheet, dice);
        Ok(Some(sheet))
    }
}

impl Set {
    /// Returns each position of a layout with its slot, in the order in which they are filled.
    #[inline]
    pub(crate) fn positions(&self, layout: usize) -> impl Iterator<Item = (SlotPosition, &Slot)> {
        self.layouts[layout].slots.iter().enumerate().flat_map(move |(index, slot)| {
            (0..slot.count).map(move |card| (SlotPosition { layout, slot: index, card }, slot))
        })
    }

    /// Picks the wrapper of a pack that is being made.
    pub fn pick_wrapper(&self, dice: &mut impl Dice) -> &str {
        &self.wrappers[dice.uniform(self.wrappers.len() as u32) as usize].name
    }

    pub(crate) fn layout_weights(&self) -> Vec<u64> {
        self.layouts.iter().map(|layout| layout.chance.weight()).collect()
    }
}

/// Rolls any number of packs of one set. It reuses its buffers, but no roll depends on an earlier one.
pub struct PackRoller<'a> {
    pub(crate) set: &'a Set,
    layout_weights: Vec<u64>,
    empty: PartialPack,
    pack: PartialPack,
    dealer: Dealer,
}

impl<'a> PackRoller<'a> {
    pub fn new(set: &'a Set) -> Self {
        let (empty, dealer) = (PartialPack::empty(set), Dealer::new(set));
        Self { set, layout_weights: set.layout_weights(), pack: empty.clone(), empty, dealer }
    }

    /// Rolls a pack without a rule. It returns the indices of the layout and of the cards, commons first.
    pub fn roll(&mut self, dice: &mut impl Dice) -> (usize, &[u32]) {
        let Ok(rolled) = self.roll_with(&mut BySlotWeights, dice);
        rolled
    }

    #[inline]
    pub(crate) fn roll_with<F: Filler>(
        &mut self,
        filler: &mut F,
        dice: &mut impl Dice,
    ) -> Result<(usize, &[u32]), F::Error> {
        let layout = if self.layout_weights.len() == 1 { 0 } else { dice.choose(&self.layout_weights) };
        dice.decided(Decided::Layout(layout));
        Ok((layout, self.roll_layout(layout, filler, dice)?))
    }

    /// Rolls the cards of a pack whose layout is already chosen.
    #[inline]
    pub(crate) fn roll_layout<F: Filler>(
        &mut self,
        layout: usize,
        filler: &mut F,
        dice: &mut impl Dice,
    ) -> Result<&[u32], F::Error> {
        let pack = &mut self.pack;
        pack.reset(&self.empty);
        // These are the `positions` of the layout. Plain loops roll a pack in a quarter less time than that iterator.
        for (index, slot) in self.set.layouts[layout].slots.iter().enumerate() {
            for card in 0..slot.count {
                filler.fill(SlotPosition { layout, slot: index, card }, slot, pack, dice)?;
            }
        }
        filler.finish(pack, dice)?;
        Ok(self.dealer.deal(pack, dice))
    }

    pub fn open(&mut self, wrapper: &str, dice: &mut impl Dice) -> OpenedPack {
        let set = self.set;
        let (layout, hand) = self.roll(dice);
        set.opened_pack(wrapper, layout, hand)
    }
}

impl Set {
    pub(crate) fn opened_pack(&self, wrapper: &str, layout: usize, hand: &[u32]) -> OpenedPack {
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
