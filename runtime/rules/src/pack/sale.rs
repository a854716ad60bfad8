//! When a set's packs can be bought.

use jiff::Timestamp;

use super::Set;
use crate::price::Price;

impl Set {
    /// Returns what a pack costs, if it is on sale at this time.
    pub fn price_at(&self, now: Timestamp) -> Option<&Price> {
        let is_on_sale = self.schedule.is_empty() || self.schedule.iter().any(|window| window.contains(now));
        self.price.as_ref().filter(|_| is_on_sale)
    }

    /// Returns when the sale next opens or closes. Windows that touch count as one.
    pub fn next_sale_change(&self, now: Timestamp) -> Option<Timestamp> {
        let is_on_sale = |time| self.price_at(time).is_some();
        let edges = self.schedule.iter().flat_map(|window| [window.starts, window.ends]);
        edges.filter(|&edge| edge > now && is_on_sale(edge) != is_on_sale(now)).min()
    }
}
