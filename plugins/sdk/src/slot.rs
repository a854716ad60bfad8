//! Rules for the cards of a pack.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::context::{Access, extends};
use crate::{CardInfo, Cards, Context, RarityInfo, Setup, SheetWeight, SlotInfo};

/// The ranks of the rarities that every set has.
pub const COMMON: u32 = 0;
pub const UNCOMMON: u32 = 1;
pub const RARE: u32 = 2;
pub const RARE_HOLO: u32 = 3;

/// `Self` is read from the rule's `params`. For none, write `struct Name {}`.
pub trait SlotRule: DeserializeOwned {
    /// Kept for each player and set. For none, `()`.
    type State: Default + Serialize + DeserializeOwned;

    /// Runs when content is loaded. An error is shown to the owner, and keeps the edit from going live.
    fn check(&self, _set: &Set) -> Result<(), String> {
        Ok(())
    }

    /// Runs for each card, before anything is rolled for it. The host then rolls by the new weights.
    fn weigh(&self, _pack: &Pack<Self::State>) -> Vec<SheetWeight> {
        Vec::new()
    }

    /// Runs for each card. The host draws one of the answer that the pack does not hold yet.
    fn card(&self, _pack: &Pack<Self::State>) -> Option<Cards> {
        None
    }

    /// Runs once the pack is full.
    fn finish(&self, _pack: &Pack<Self::State>) {}

    common_items!(Pack);
}

/// The set's cards. A card is its number, and a rarity its rank.
pub struct Set {
    pub(crate) setup: Setup,
}

extends!(Set, setup: Setup);

impl Set {
    /// By rank.
    pub fn rarities(&self) -> Vec<RarityInfo> {
        ask!(self.setup, pack::rarities())
    }

    /// The numbers of these cards, in order.
    pub fn select(&self, among: &Cards) -> Vec<u32> {
        ask!(self.setup, pack::select(among))
    }

    pub fn describe(&self, number: u32) -> CardInfo {
        ask!(self.setup, pack::describe(number))
    }
}

/// The pack that is being filled. Outside a roll it has only the player and the request.
pub struct Pack<State> {
    pub set: Set,
    context: Context<State>,
}

extends!(Pack<State>, context: Context<State>, State);

impl<State> Pack<State> {
    pub(crate) fn new(setup: Setup, upgrade: fn(&str) -> State, access: Access) -> Self {
        Self { set: Set { setup: setup.clone() }, context: Context { setup, upgrade, access } }
    }

    /// The slot that is being filled. Only for the `weigh` and `card` hooks.
    pub fn slot(&self) -> SlotInfo {
        ask!(self.setup, pack::slot())
    }

    /// The rarity that would be drawn as things stand, which stands if the hook returns `None`. Only for `card`.
    pub fn built_in_rarity(&self) -> Option<u32> {
        ask!(self.setup, pack::built_in_rarity())
    }

    /// What an earlier rule answered for this card. Only for `card`.
    pub fn proposed(&self) -> Option<Cards> {
        ask!(self.setup, pack::proposed())
    }

    /// How many of these cards the pack holds so far.
    pub fn count(&self, among: &Cards) -> usize {
        ask!(self.setup, pack::count(among)) as usize
    }

    /// Which of these cards the pack holds so far. The odds must then tell them apart, so prefer `count`.
    pub fn drawn(&self, among: &Cards) -> Vec<u32> {
        ask!(self.setup, pack::drawn(among))
    }

    /// Takes one of `out` from the pack, and draws one of `into` in its place.
    pub fn swap(&self, out: &Cards, into: &Cards) {
        ask!(self.setup, pack::swap(out, into));
    }

    /// The numbers of those that the player has never pulled.
    pub fn missing(&self, among: &Cards) -> Vec<u32> {
        ask!(self.setup, pack::missing(among))
    }

    /// How often the player has pulled a card.
    pub fn copies(&self, number: u32) -> u64 {
        ask!(self.setup, pack::copies(number))
    }
}
