//! The number of the ledger's format.

use crate::error::{LedgerError, Result};

pub const FORMAT: u32 = 2;

pub fn ensure_known(found: u32) -> Result<u32> {
    if found > FORMAT { Err(LedgerError::Newer { found, known: FORMAT }) } else { Ok(found) }
}
