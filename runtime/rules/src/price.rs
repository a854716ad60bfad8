//! What a pack or a pull costs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Price {
    pub currency: String,
    pub amount: u64,
}

impl Price {
    /// Returns the price of `count` of them.
    #[doc(hidden)]
    pub fn times(&self, count: u32) -> Self {
        Self { currency: self.currency.clone(), amount: self.amount * u64::from(count) }
    }
}
