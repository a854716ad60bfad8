//! Prices, and the limits on how often one player may pay them.

use pullsmith_rules::catalog::Price;
use pullsmith_rules::limit::{Limit, Per};
use pullsmith_rules::limits::AMOUNT;

use crate::shape::{Field, Id, Int, choice, record};

record! {
    /// An amount of a currency.
    pub struct PriceFile {
        /// The currency's name, such as "coin".
        required currency: Id,
        /// How much of it.
        required amount: Int<0, AMOUNT>,
    }
}

impl PriceFile {
    pub fn price(&self) -> Option<Price> {
        Some(Price { currency: self.currency.text()?, amount: self.amount.number()? })
    }
}

record! {
    /// What a pack costs.
    pub struct SalePriceFile {
        /// The currency's name, such as "coin".
        required currency: Id,
        /// How much of it.
        required amount: Int<0, AMOUNT>,
        /// How many packs one player may buy.
        optional limit: LimitFile,
    }
}

impl SalePriceFile {
    pub fn price(&self) -> Option<Price> {
        Some(Price { currency: self.currency.text()?, amount: self.amount.number()? })
    }
}

record! {
    /// A cap on each player.
    pub struct LimitFile {
        /// How many times.
        required count: Int<1, 1_000_000_000>,
        /// day, week, run or ever. A run is one window in which the banner, the set or the offer is open.
        required per: Per,
    }
}

choice!(Per {
    "day" => Per::Day,
    "week" => Per::Week,
    "run" => Per::Run,
    "ever" => Per::Ever,
});

impl Field<LimitFile> {
    pub fn limit(&self) -> Option<Limit> {
        let file = self.get()?;
        Some(Limit { count: file.count.number()?, per: *file.per.get()? })
    }
}
