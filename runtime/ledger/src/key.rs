//! Idempotency keys.

use crate::ids::ReceiptId;

/// The scope of the keys that let a receipt be refunded only once. Each key is that receipt's id.
pub const REFUND_SCOPE: &str = "refund";

/// The scope of the keys that let an item be redeemed only once, on whichever game server.
pub const ITEM_SCOPE: &str = "minecraft/item";

/// A caller's name for a request, so that a retry gets the first outcome.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct IdempotencyKey {
    /// Whose key it is: a role's, a token's or a player's.
    pub scope: String,
    pub key: String,
}

impl IdempotencyKey {
    #[doc(hidden)]
    pub fn of_refund(receipt: ReceiptId) -> Self {
        Self { scope: REFUND_SCOPE.to_owned(), key: receipt.to_string() }
    }
}
