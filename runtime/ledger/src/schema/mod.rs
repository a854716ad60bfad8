//! The tables, written once in SQLite's words. The PostgreSQL driver translates their types.
//!
//! A new ledger is made by taking every step in turn, so the steps of a released format are never edited.

mod format_1;
mod progress;

use crate::driver::{Connection, Isolation, one_row};
use crate::error::Result;
use crate::format::{FORMAT, ensure_known};
use crate::value::Param;

/// Brings a database to the present format, or refuses it untouched. Tells whether it had no ledger.
///
/// It is all one transaction, so a process that is killed on the way leaves the old format whole.
pub fn migrate(connection: &dyn Connection) -> Result<bool> {
    if ensure_known(connection.format()?)? == FORMAT {
        return Ok(false);
    }
    connection.begin(Isolation::Exclusive)?;
    // Another process may have got there first.
    let found = ensure_known(connection.format()?)?;
    if found < 1 {
        connection.define(include_str!("001_books.sql"), 1)?;
    }
    let mut progress = None;
    if found < 2 {
        let (last_receipt, (receipts,)) =
            (connection.last_id("receipts")?, one_row(connection, "SELECT count(*) FROM receipts", [])?);
        let progress = progress.insert(progress::Progress::begin(receipts));
        connection.define(include_str!("002_postings.sql"), 2)?;
        format_1::convert(connection, last_receipt, progress)?;
        connection.define(include_str!("002_finish.sql"), 2)?;
    }
    connection.send("UPDATE ledger SET format = ?1", &[FORMAT.value()])?;
    connection.commit()?;
    progress.iter().for_each(progress::Progress::end);
    Ok(found == 0)
}
