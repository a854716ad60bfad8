//! The one pack roller. It picks a layout, then a sheet for each position in it, and only then the cards.

use std::convert::Infallible;
use std::mem::replace;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::partial::Dealer;
use super::{Drawn, PartialPack, Print, Set, Slot};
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
#[serde(from = "StoredCard")]
pub struct PulledCard {
    /// The card's set, if that is not the pack's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    pub number: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub name: String,
    pub rarity: String,
    /// Whether `print` is `holo`.
    pub holo: bool,
    pub print: Print,
    pub custom_model_data: u32,
}

impl PulledCard {
    /// Returns the id of the card's set, given that of its pack.
    #[doc(hidden)]
    pub fn set_or<'a>(&'a self, pack_set: &'a str) -> &'a str {
        self.set.as_deref().unwrap_or(pack_set)
    }
}

/// A card as any release stored it. The first one had no `print`.
#[derive(Deserialize)]
struct StoredCard {
    set: Option<String>,
    number: u32,
    label: Option<String>,
    name: String,
    rarity: String,
    holo: bool,
    print: Option<Print>,
    custom_model_data: u32,
}

impl From<StoredCard> for PulledCard {
    fn from(stored: StoredCard) -> Self {
        let StoredCard { set, number, label, name, rarity, holo, print, custom_model_data } = stored;
        let print = print.unwrap_or(Print::of(holo));
        Self { set, number, label, name, rarity, holo, print, custom_model_data }
    }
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

    /// Adds a card to the pack. The position stays empty if its slot has run out.
    fn fill(
        &mut self,
        position: SlotPosition,
        slot: &Slot,
        pack: &mut PartialPack,
        dice: &mut impl Dice,
    ) -> Result<Option<Drawn>, Self::Error>;

    /// Fills a whole slot if that can be done without dice, and tells whether it did. It must give what `fill` would.
    fn fill_at_once(&mut self, _slot: &Slot, _pack: &mut PartialPack, _dice: &mut impl Dice) -> bool {
        false
    }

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
    ) -> Result<Option<Drawn>, Infallible> {
        let Some(sheet) = slot.pick_sheet(pack.left(), dice) else { return Ok(None) };
        dice.decided(Decided::Sheet(sheet));
        Ok(Some(pack.draw_from_sheet(sheet, dice)))
    }

    /// Most of a pack's cards come from slots with one even sheet, where only their number matters yet.
    #[inline(always)]
    fn fill_at_once(&mut self, slot: &Slot, pack: &mut PartialPack, dice: &mut impl Dice) -> bool {
        let [(sheet, _)] = slot.weights[..] else { return false };
        let Some(drawn) = pack.draw_from_even_sheet(sheet, slot.count) else { return false };
        (0..drawn).for_each(|_| dice.decided(Decided::Sheet(sheet)));
        true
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
    /// The `empty` and `pack` of each distinct wrapper that was used before and is not in use now.
    idle: Vec<Option<(PartialPack, PartialPack)>>,
    dealer: Dealer,
}

impl<'a> PackRoller<'a> {
    /// Makes a roller that starts with the set's first wrapper.
    pub fn new(set: &'a Set) -> Self {
        let (empty, dealer) = (PartialPack::empty(set, 0), Dealer::new(set));
        let idle = vec![None; set.distinct_wrappers()];
        Self { set, layout_weights: set.layout_weights(), pack: empty.clone(), empty, idle, dealer }
    }

    /// Makes the packs that follow come in the wrapper of this index.
    pub(crate) fn use_wrapper(&mut self, wrapper: usize) {
        let current = self.empty.wrapper;
        if self.idle.len() == 1 || wrapper == current {
            return;
        }
        let (empty, pack) = self.idle[wrapper].take().unwrap_or_else(|| {
            let empty = PartialPack::empty(self.set, wrapper);
            (empty.clone(), empty)
        });
        self.idle[current] = Some((replace(&mut self.empty, empty), replace(&mut self.pack, pack)));
    }

    /// Picks the next pack's wrapper evenly, as a purchase does. It throws no dice if all have the same odds.
    #[inline(always)]
    pub(crate) fn use_any_wrapper(&mut self, dice: &mut impl Dice) {
        if self.idle.len() > 1 {
            self.use_wrapper(dice.uniform(self.idle.len() as u32) as usize);
        }
    }

    /// Rolls a pack without a rule. It returns the indices of the layout and of the printings.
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
            if filler.fill_at_once(slot, pack, dice) {
                continue;
            }
            for card in 0..slot.count {
                filler.fill(SlotPosition { layout, slot: index, card }, slot, pack, dice)?;
            }
        }
        filler.finish(pack, dice)?;
        Ok(self.dealer.deal(pack, dice))
    }

    pub fn open(&mut self, wrapper: &str, dice: &mut impl Dice) -> OpenedPack {
        let set = self.set;
        self.use_wrapper(set.wrapper_index(wrapper));
        let (layout, hand) = self.roll(dice);
        set.opened_pack(wrapper, layout, hand)
    }
}

impl Set {
    pub(crate) fn opened_pack(&self, wrapper: &str, layout: usize, hand: &[u32]) -> OpenedPack {
        let mut printings: Vec<_> = hand.iter().map(|&index| self.printing(index)).collect();
        // Named sheets are dealt in order of name, which would give the best card away too early.
        printings.sort_by_key(|printing| (printing.rank(), printing.print != Print::Regular));
        let cards = printings.into_iter().map(|printing| PulledCard {
            set: printing.own.is_none().then(|| printing.set.to_string()),
            number: printing.card.number,
            label: printing.card.label.clone(),
            name: printing.card.name.clone(),
            rarity: printing.rarity.id.clone(),
            holo: printing.print == Print::Holo,
            print: printing.print,
            custom_model_data: printing.custom_model_data,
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
