//! What can go wrong with the books. In every case but `Unconfirmed`, nothing was written.

use crate::asset::Asset;

pub type Result<T, E = LedgerError> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LedgerError {
    #[error("the ledger {path} cannot be opened: {cause}")]
    Unopenable { path: String, cause: String },
    #[error(
        "the ledger has format {found}, and this Pullsmith knows formats up to {known}; upgrade Pullsmith"
    )]
    Newer { found: u32, known: u32 },
    #[error("this ledger was moved to {0}; set `database` to that")]
    Moved(String),
    #[error("the ledger is too busy; nothing was charged, so try again")]
    Busy,
    #[error("the ledger cannot be reached, and nothing was charged: {0}")]
    Lost(String),
    #[error("the ledger cannot be written, and nothing was charged: {0}")]
    Unwritable(String),
    #[error(
        "the ledger was lost while it saved this, which may or may not have been carried out; \
         send it again with the same idempotency key, or look in the history: {0}"
    )]
    Unconfirmed(String),
    #[error("the ledger failed, and nothing was charged: {0}")]
    Failed(String),
    #[error("this needs {needed} {asset}, but the player has {held}")]
    Short { asset: Asset, needed: u64, held: u64 },
    #[error("the player would hold more than the limit of {limit} {asset}")]
    Overfull { asset: Asset, limit: u64 },
}

impl LedgerError {
    /// Says what went wrong, and leaves out that nothing was charged.
    pub fn cause(&self) -> String {
        match self {
            Self::Lost(cause) | Self::Unwritable(cause) | Self::Failed(cause) => cause.clone(),
            other => other.to_string(),
        }
    }
}

impl From<serde_json::Error> for LedgerError {
    fn from(error: serde_json::Error) -> Self {
        Self::Failed(format!("a stored record cannot be read: {error}"))
    }
}
