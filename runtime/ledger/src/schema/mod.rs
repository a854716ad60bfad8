//! The tables, written once in SQLite's words. The PostgreSQL driver translates their types.

use crate::driver::{Connection, Result};
use crate::{Books, LedgerError};

/// Format n is what the first n of these make. One that was released is never edited.
const MIGRATIONS: &[&str] = &[include_str!("001_books.sql"), include_str!("002_answers.sql")];

pub const FORMAT: u32 = MIGRATIONS.len() as u32;

pub fn ensure_known(found: u32) -> Result<u32> {
    if found > FORMAT { Err(LedgerError::Newer { found, known: FORMAT }) } else { Ok(found) }
}

/// Brings a database to the present format, or refuses it untouched. Tells whether it had no ledger.
pub fn migrate(connection: &dyn Connection) -> Result<bool> {
    if ensure_known(connection.format()?)? == FORMAT {
        return Ok(false);
    }
    connection.begin_write()?;
    // Another process may have got there first.
    let found = ensure_known(connection.format()?)?;
    connection.define(&MIGRATIONS[found as usize..].concat(), FORMAT)?;
    Books::new(connection).execute("UPDATE ledger SET format = ?1", [FORMAT])?;
    connection.commit().map(|()| found == 0)
}
