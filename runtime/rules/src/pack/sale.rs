//! When a set's packs can be bought.

use jiff::Timestamp;

use super::Set;
use crate::price::Price;
use crate::time::schedule;

impl Set {
    /// Returns what a pack costs, if it is on sale at this time.
    pub fn price_at(&self, now: Timestamp) -> Option<&Price> {
        self.price.as_ref().filter(|_| schedule::is_open(&self.schedule, now))
    }

    /// Returns when the sale next opens or closes.
    pub fn next_sale_change(&self, now: Timestamp) -> Option<Timestamp> {
        self.price.as_ref().and_then(|_| schedule::next_change(&self.schedule, now))
    }
}
