//! What a set's cards sell for, and what it costs to make one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Set;
use crate::price::Price;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dust {
    pub currency: String,
    /// By the id of a rarity. Every print of a card has its rarity's rate.
    pub rarities: BTreeMap<String, DustRate>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DustRate {
    pub sell: Option<u64>,
    pub craft: Option<u64>,
}

impl Set {
    pub fn sell_price(&self, number: u32) -> Option<Price> {
        self.dust_price(number, |rate| rate.sell)
    }

    pub fn craft_price(&self, number: u32) -> Option<Price> {
        self.dust_price(number, |rate| rate.craft)
    }

    fn dust_price(&self, number: u32, pick: fn(&DustRate) -> Option<u64>) -> Option<Price> {
        let dust = self.dust.as_ref()?;
        let amount = pick(dust.rarities.get(&self.rarities[self.card(number)?.rarity].id)?)?;
        Some(Price { currency: dust.currency.clone(), amount })
    }
}
