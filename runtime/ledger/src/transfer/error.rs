//! Why a copy of a ledger was not made.

use crate::error::LedgerError;

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("the copy failed, and nothing was changed: {}", .0.cause())]
    Ledger(#[from] LedgerError),
    #[error("{path} cannot be written: {cause}")]
    Unwritable { path: String, cause: std::io::Error },
    #[error("{0} exists already, and is left as it is")]
    Exists(String),
    #[error("the ledger {0} already has players or tokens")]
    Occupied(String),
    #[error("the ledger {0} has no players or tokens to move")]
    Empty(String),
    #[error("the table `{0}` did not read back as it was written, so nothing was changed")]
    Differs(String),
}
