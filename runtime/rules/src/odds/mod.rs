//! The odds engine. It finds odds by running the code that rolls down every branch. A figure that exceeds its budget
//! is a seeded estimate instead, and is marked as one.

mod banner;
mod banner_rates;
mod banner_waits;
mod budget;
mod chain;
mod collection;
mod column;
mod draws;
mod finish;
mod layouts;
mod long_collection;
mod loops;
mod luck;
mod prints;
mod ruled;
mod set;
mod wait;
mod walk;
mod wins;
mod wrapper;

pub use banner::{BannerOdds, EntryOdds, PrizeOdds, TierOdds};
pub use banner_rates::BannerRates;
pub use banner_waits::BannerWaits;
pub use finish::{Cost, Finish, MissingCards};
pub use loops::{MoneyLoop, MoneyLoops, Purchase, money_loops};
pub use luck::{Distribution, Tally};
pub use prints::{PrintOdds, PrintingOdds};
pub use ruled::{
    FirstRoll, FirstRollFigure, NextPack, OddsQuery, PrizeCost, PrizeWait, RollChances, RuleNote, RuledPack,
    RuledRates,
};
pub use set::{CardOdds, LayoutOdds, PackOdds, RarityOdds, SetOdds, SlotOdds};
pub use wait::{Interval, Wait};

/// The most states that one chain may have.
const STATE_BUDGET: usize = 500_000;

/// Estimates are seeded, so that everyone is shown the same one.
const ESTIMATE_SEED: u64 = 0x0dd5;
