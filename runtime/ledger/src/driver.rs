//! What the books need of a database. Queries are written once, in SQL that both take, with `?1` for
//! parameters; a driver holds only what cannot be said alike.

use crate::LedgerError;
use crate::lease::{Hold, Lease};
use crate::value::{Row, Value};

pub type Result<T> = std::result::Result<T, LedgerError>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Read,
    Write,
    /// A copy of a whole ledger, which has no time limit.
    Bulk,
}

pub trait Database: Send + Sync {
    /// It never makes a ledger, so that one which is lost is not taken for an empty one.
    fn connect(&self, purpose: Purpose) -> Result<Box<dyn Connection>>;

    /// Whether opening it made the ledger.
    fn is_new(&self) -> bool;

    fn lease(&self, name: &str, hold: Hold) -> Result<Option<Lease>>;
}

/// Dropping one undoes its transaction.
pub trait Connection: Send {
    fn query(&self, sql: &str, params: &[Value<'_>]) -> Result<Vec<Row>>;

    /// The number of rows changed.
    fn execute(&self, sql: &str, params: &[Value<'_>]) -> Result<usize>;

    /// As `execute`, but it may wait to travel with the next statement, and then fails with that one.
    fn send(&self, sql: &str, params: &[Value<'_>]) -> Result<()> {
        self.execute(sql, params).map(drop)
    }

    /// Begins one consistent view.
    fn begin_read(&self) -> Result<()>;

    /// Begins once no other writer, in any process, is at work.
    fn begin_write(&self) -> Result<()>;

    /// Returns once the transaction is on disk.
    fn commit(&self) -> Result<()>;

    /// Gives the writer's connection a moment for upkeep between two transactions.
    fn maintain(&mut self) {}

    /// Zero where there is no ledger yet.
    fn format(&self) -> Result<u32>;

    /// Runs migrations that lead to `format`.
    fn define(&self, migrations: &str, format: u32) -> Result<()>;

    /// The highest id that a table has given out, even to a row that is gone.
    fn last_id(&self, table: &str) -> Result<i64>;

    fn set_last_id(&self, table: &str, id: i64) -> Result<()>;
}

/// Begins on the connection that was `kept`, or on a new one if that has gone bad meanwhile.
pub fn begin(
    database: &dyn Database,
    kept: Option<Box<dyn Connection>>,
    purpose: Purpose,
) -> Result<Box<dyn Connection>> {
    let begun = |connection: Box<dyn Connection>| {
        if purpose == Purpose::Read { connection.begin_read() } else { connection.begin_write() }
            .map(|()| connection)
    };
    match kept.map(begun) {
        None | Some(Err(LedgerError::Lost(_))) => begun(database.connect(purpose)?),
        Some(outcome) => outcome,
    }
}
