//! Gacha banners: their tiers, pity, pools and prizes.

mod aspect;
mod capped;
mod definition;
mod pokemon;
mod prize;
pub(crate) mod pull;
mod reward;

pub use aspect::{Aspect, Feature};
pub use capped::PrizesWon;
pub use definition::{Banner, BannerKind, Entry, EntryRef, PityCurve, Pool, SoftPity, Tier};
pub use pokemon::{Between, Ivs, MAX_IV, MAX_LEVEL, Pokemon, PokemonRecipe, PokemonTraits};
pub use prize::{Prize, PrizeKind};
pub use pull::{Pity, Pull, TierPity};
pub use reward::{
    BundleReward, CardReward, CommandReward, CurrencyReward, ItemReward, PackReward, Payout, Reward,
};
