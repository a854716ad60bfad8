//! Rules for the pulls of a banner.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::context::{Access, extends};
use crate::{Context, EntryInfo, Prize, Recipe, Setup, TierInfo, Weight};

/// A tier is its place in the banner's `tiers`.
pub const BEST: u32 = 0;

/// `Self` is read from the rule's `params`. For none, write `struct Name {}`.
///
/// The steps of a pull are `weigh`, `tier`, `featured`, `entry`, `finish` and `won`, and `None` leaves a step as it
/// stands. The host then moves the counters and guarantees by what was won.
pub trait BannerRule: DeserializeOwned {
    /// Kept for each player, and for what `SCOPE` says. For none, `()`.
    type State: Default + Serialize + DeserializeOwned;

    /// Runs when content is loaded. An error is shown to the owner, and keeps the edit from going live.
    fn check(&self, _banner: &Banner) -> Result<(), String> {
        Ok(())
    }

    /// Runs before anything is rolled. The host then rolls by the new weights.
    fn weigh(&self, _pull: &Pull<Self::State>) -> Vec<Weight> {
        Vec::new()
    }

    fn tier(&self, _pull: &Pull<Self::State>) -> Option<u32> {
        None
    }

    /// Runs only where the tier's pool has both featured entries and others.
    fn featured(&self, _pull: &Pull<Self::State>) -> Option<bool> {
        None
    }

    /// An index into the side of the pool that was won.
    fn entry(&self, _pull: &Pull<Self::State>) -> Option<u32> {
        None
    }

    /// Runs only for a Pokémon, before it is rolled.
    fn finish(&self, _pull: &Pull<Self::State>) -> Option<Recipe> {
        None
    }

    common_items!(Pull);
}

/// The banner's tiers and pools.
pub struct Banner {
    pub(crate) setup: Setup,
}

extends!(Banner, setup: Setup);

impl Banner {
    /// Best first.
    pub fn tiers(&self) -> Vec<TierInfo> {
        ask!(self.setup, pull::tiers())
    }

    /// The place of the tier that has this id.
    pub fn tier_named(&self, id: &str) -> Option<u32> {
        self.tiers().iter().position(|tier| tier.id == id).map(|index| index as u32)
    }

    /// Every entry, tier by tier, with the featured ones first.
    pub fn prizes(&self) -> Vec<Prize> {
        ask!(self.setup, pull::prizes())
    }

    /// One side of a tier's pool.
    pub fn entries(&self, tier: u32, featured: bool) -> Vec<EntryInfo> {
        ask!(self.setup, pull::entries(tier, featured))
    }
}

/// The pull that is being made. Outside a roll it has only the player and the request.
///
/// [`tier`](Self::tier), [`featured`](Self::featured) and [`entry`](Self::entry) give a step's result once
/// the pull is past it. Within the step's own hook they give the answer so far, which stands if the hook
/// returns `None`. That is an earlier rule's answer, or else the host's roll.
pub struct Pull<State> {
    pub banner: Banner,
    context: Context<State>,
}

extends!(Pull<State>, context: Context<State>, State);

impl<State> Pull<State> {
    pub(crate) fn new(setup: Setup, upgrade: fn(&str) -> State, access: Access) -> Self {
        Self { banner: Banner { setup: setup.clone() }, context: Context { setup, upgrade, access } }
    }

    pub fn tier(&self) -> u32 {
        ask!(self.setup, pull::tier())
    }

    pub fn featured(&self) -> bool {
        ask!(self.setup, pull::featured())
    }

    pub fn entry(&self) -> u32 {
        ask!(self.setup, pull::entry())
    }

    /// The entry that those three name.
    pub fn prize(&self) -> Prize {
        ask!(self.setup, pull::won_prize())
    }

    /// What the Pokémon that was won would be rolled from. Only for the `finish` and `won` hooks.
    pub fn recipe(&self) -> Recipe {
        ask!(self.setup, pull::won_recipe())
    }

    /// Pulls since a tier or a better one was won, before this pull.
    pub fn misses(&self, tier: u32) -> u32 {
        ask!(self.setup, pull::misses(tier))
    }

    /// Whether the player held a tier's guarantee before this pull.
    pub fn guaranteed(&self, tier: u32) -> bool {
        ask!(self.setup, pull::guaranteed(tier))
    }

    /// Whether the player has won a species before this pull.
    pub fn has_won(&self, species: &str) -> bool {
        ask!(self.setup, pull::has_won(species))
    }

    /// How often the player has won a species before this pull.
    pub fn times_won(&self, species: &str) -> u64 {
        ask!(self.setup, pull::times_won(species))
    }
}
