//! Gacha banners: their tiers, pity, pools and prizes.

mod aspect;
mod definition;
mod pokemon;
mod prize;
pub(crate) mod pull;

pub use aspect::{Aspect, Feature};
pub use definition::{Banner, BannerKind, Entry, EntryRef, PityCurve, Pool, SoftPity, Tier};
pub use pokemon::{Between, Ivs, MAX_IV, MAX_LEVEL, Pokemon, PokemonRecipe, PokemonTraits};
pub use prize::{CommandReward, CurrencyReward, ItemReward, PackReward, Payout, Prize, PrizeKind, Reward};
pub use pull::{Pity, Pull, TierPity};
