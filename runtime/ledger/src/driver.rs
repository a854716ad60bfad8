//! What the books need of a database. Queries are written once, in SQL that both take, with `?1` for
//! parameters; a driver holds only what cannot be said alike.

use std::borrow::Cow;

use crate::error::{LedgerError, Result};
use crate::lease::{Lease, LeaseMode};
use crate::value::{FromRow, Params, Row, Value};

/// A statement that is written for one row of parameters, with many such rows. A driver may run it for all of
/// them at once, so no two may write the same row of a table.
pub struct Repeated<'a> {
    pub sql: &'a str,
    pub params: Vec<Cow<'a, [Value<'a>]>>,
}

impl<'a> Repeated<'a> {
    pub fn new(sql: &'a str, params: &'a [impl Params]) -> Self {
        Self { sql, params: params.iter().map(Params::values).collect() }
    }
}

/// What a transaction may do, which decides whom it waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Isolation {
    /// It reads one consistent view, and waits for nobody.
    View,
    /// It only reads, and each statement may see a newer view. That saves two trips to a database server.
    Statement,
    /// It writes only what it has locked with [`Connection::lock`].
    Accounts,
    /// It begins once no other writer, in any process, is at work.
    Exclusive,
}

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

    fn lease(&self, name: &str, mode: LeaseMode) -> Result<Option<Lease>>;
}

/// Dropping a connection undoes its transaction.
pub trait Connection: Send {
    fn query(&self, sql: &str, params: &[Value<'_>]) -> Result<Vec<Row>>;

    /// The number of rows changed.
    fn execute(&self, sql: &str, params: &[Value<'_>]) -> Result<usize>;

    /// As `execute`, but it may wait to travel with the next statement, and then fails with that one.
    fn send(&self, sql: &str, params: &[Value<'_>]) -> Result<()> {
        self.execute(sql, params).map(drop)
    }

    /// As `send`, for each row of parameters.
    fn send_each(&self, statement: &Repeated<'_>) -> Result<()>;

    /// The rows that each query finds for each of its rows of parameters. They all cost one trip to a server.
    fn query_each(&self, queries: &[Repeated<'_>]) -> Result<Vec<Vec<Vec<Row>>>> {
        let each =
            |query: &Repeated<'_>| query.params.iter().map(|params| self.query(query.sql, params)).collect();
        queries.iter().map(each).collect()
    }

    /// Whether a query costs a trip to a server, so that it pays to read ahead.
    fn is_remote(&self) -> bool;

    fn begin(&self, isolation: Isolation) -> Result<()>;

    /// Keeps other writers from these names until the transaction ends. Each call takes its locks in a fixed order.
    fn lock(&self, names: &[String]) -> Result<()>;

    /// Ends a transaction that only read.
    fn end_read(&self, isolation: Isolation) -> Result<()>;

    /// Returns once the transaction is on disk.
    fn commit(&self) -> Result<()>;

    /// Gives the writer's connection a moment for upkeep between two transactions.
    fn maintain(&mut self) {}

    /// The ledger's format, which is zero where there is no ledger yet.
    fn format(&self) -> Result<u32>;

    /// Runs a script that changes the tables, on the way to `format`.
    fn define(&self, script: &str, format: u32) -> Result<()>;

    /// The highest id that a table has given out, even to a row that is gone.
    fn last_id(&self, table: &str) -> Result<i64>;

    fn set_last_id(&self, table: &str, id: i64) -> Result<()>;
}

/// The first row that a query gives, which it must give.
pub fn one_row<T: FromRow>(connection: &dyn Connection, sql: &str, params: impl Params) -> Result<T> {
    let row = connection.query(sql, &params.values())?.into_iter().next();
    T::from_row(row.ok_or_else(|| LedgerError::Failed(format!("no row for `{sql}`")))?)
}

pub fn all_rows<T: FromRow>(connection: &dyn Connection, sql: &str, params: impl Params) -> Result<Vec<T>> {
    connection.query(sql, &params.values())?.into_iter().map(T::from_row).collect()
}

/// Begins on the connection that was `kept`, or on a new one if that has gone bad meanwhile.
pub fn begin(
    database: &dyn Database,
    kept: Option<Box<dyn Connection>>,
    purpose: Purpose,
    isolation: Isolation,
) -> Result<Box<dyn Connection>> {
    let begun = |connection: Box<dyn Connection>| connection.begin(isolation).map(|()| connection);
    match kept.map(begun) {
        None | Some(Err(LedgerError::Lost(_))) => begun(database.connect(purpose)?),
        Some(outcome) => outcome,
    }
}
