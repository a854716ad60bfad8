//! One transaction, and the two things that it keeps in memory to save trips to the database.
//!
//! A posted receipt waits here until it is flushed, so that many are written at once. The queries that a request
//! needs are cached, so that they can be read ahead for many requests at once. Whoever reads a cached query lays the
//! waiting receipts over its rows. Any other statement flushes them first, and empties the cache.

use std::cell::{Cell, Ref, RefCell};
use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;

use crate::activity::Activity;
use crate::driver::{Connection, Isolation, Repeated};
use crate::error::{LedgerError, Result};
use crate::ids::PlayerId;
use crate::key::IdempotencyKey;
use crate::posting::Party;
use crate::receipt::Receipt;
use crate::value::{FromRow, Params, Row, Value};

/// A receipt that is posted, but not yet written.
pub(crate) struct Posted {
    pub player: PlayerId,
    pub counterparty: Option<PlayerId>,
    pub receipt: Receipt,
    /// The key that names it, and the fingerprint of its request.
    pub key: Option<(IdempotencyKey, String)>,
}

impl Posted {
    pub fn player_of(&self, party: Party) -> Option<PlayerId> {
        match party {
            Party::Player => Some(self.player),
            Party::Counterparty => self.counterparty,
        }
    }
}

/// A query's SQL and its parameters.
type CacheKey = (&'static str, Row);

/// Its queries must suit both SQLite and PostgreSQL. `INDEXED BY` is a hint that only SQLite is given.
pub struct Books<'a> {
    pub(super) connection: &'a dyn Connection,
    pub(super) isolation: Isolation,
    pub(super) unwritten: RefCell<Vec<Posted>>,
    /// With [`Isolation::Accounts`], only these players may be posted to.
    pub(super) locked: RefCell<BTreeSet<PlayerId>>,
    /// With [`Isolation::Accounts`], shared states may be changed only under their lock.
    pub(super) has_shared_lock: Cell<bool>,
    pub(super) activity: RefCell<Activity>,
    cache: RefCell<HashMap<CacheKey, Vec<Row>>>,
    /// A failure of the database itself, rather than of one statement.
    outage: RefCell<Option<LedgerError>>,
}

/// A cached query, and each row of parameters to read it ahead for.
pub(super) struct ReadAhead {
    sql: &'static str,
    params: Vec<Row>,
}

impl ReadAhead {
    pub fn new(sql: &'static str, params: impl IntoIterator<Item = impl Params>) -> Self {
        Self { sql, params: params.into_iter().map(|row| owned(&row)).collect() }
    }
}

fn owned(params: &impl Params) -> Row {
    params.values().iter().map(Value::to_static).collect()
}

impl<'a> Books<'a> {
    pub(crate) fn new(connection: &'a dyn Connection, isolation: Isolation) -> Self {
        Self {
            connection,
            isolation,
            unwritten: RefCell::default(),
            locked: RefCell::default(),
            has_shared_lock: Cell::new(false),
            activity: RefCell::default(),
            cache: RefCell::default(),
            outage: RefCell::default(),
        }
    }

    /// Lets go of a reader's view, so that its next query sees the books as they are then. A long read does
    /// this between pages, because SQLite's write-ahead log grows for as long as an old view is open.
    pub fn renew_view(&self) -> Result<()> {
        if self.isolation == Isolation::View {
            self.empty_cache();
            self.connection.end_read(Isolation::View)?;
            self.connection.begin(Isolation::View)?;
        }
        Ok(())
    }

    /// Counts what was written, unless the transaction cannot go on.
    pub(crate) fn close(self) -> Result<Activity> {
        self.outage.into_inner().map_or(Ok(self.activity.into_inner()), Err)
    }

    pub(super) fn watched<T>(&self, outcome: Result<T>) -> Result<T> {
        if let Err(error @ (LedgerError::Lost(_) | LedgerError::Unwritable(_))) = &outcome {
            self.outage.borrow_mut().get_or_insert_with(|| error.clone());
        }
        outcome
    }

    pub(super) fn empty_cache(&self) {
        self.cache.borrow_mut().clear();
    }

    /// The receipts that are posted and not yet written, oldest first.
    pub(super) fn unwritten(&self) -> Ref<'_, Vec<Posted>> {
        self.unwritten.borrow()
    }

    /// Runs a statement that may read or write anything.
    fn direct<T>(&self, run: impl FnOnce(&dyn Connection) -> Result<T>) -> Result<T> {
        if self.isolation == Isolation::Accounts {
            return Err(LedgerError::Failed("a request reached outside of its accounts".to_owned()));
        }
        self.flush()?;
        self.empty_cache();
        self.watched(run(self.connection))
    }

    /// Gives the number of rows changed.
    pub(crate) fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.direct(|connection| connection.execute(sql, &params.values()))
    }

    /// As `execute`, where that number is not needed. It saves a trip to a database server.
    pub(crate) fn send(&self, sql: &str, params: impl Params) -> Result<()> {
        self.direct(|connection| connection.send(sql, &params.values()))
    }

    pub(super) fn send_each(&self, sql: &str, params: &[impl Params]) -> Result<()> {
        self.direct(|connection| connection.send_each(&Repeated::new(sql, params)))
    }

    pub(super) fn row<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.rows(sql, params)?.into_iter().next())
    }

    /// Runs a statement that always gives a row.
    pub(super) fn one_row<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<T> {
        self.row(sql, params)?.ok_or_else(|| LedgerError::Failed(format!("no row for `{sql}`")))
    }

    pub(super) fn rows<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        typed(self.direct(|connection| connection.query(sql, &params.values()))?)
    }

    /// The rows that a query finds for each row of parameters.
    pub(super) fn rows_for_each<T: FromRow>(&self, sql: &str, params: &[impl Params]) -> Result<Vec<Vec<T>>> {
        let found = self.direct(|connection| connection.query_each(&[Repeated::new(sql, params)]))?;
        found.into_iter().flatten().map(typed).collect()
    }

    /// Reads a table that no receipt changes, so nothing has to be flushed for it.
    pub(super) fn content_row<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<T> {
        self.watched(crate::driver::one_row(self.connection, sql, params))
    }

    /// The rows as they are stored, without the receipts that are unwritten.
    pub(super) fn cached<T: FromRow>(&self, sql: &'static str, params: impl Params) -> Result<Vec<T>> {
        let key = (sql, owned(&params));
        if let Some(rows) = self.cache.borrow().get(&key) {
            return typed(rows.clone());
        }
        let rows = self.watched(self.connection.query(sql, &key.1))?;
        // A reader seldom asks twice, and may ask about every player.
        if matches!(self.isolation, Isolation::Accounts | Isolation::Exclusive) {
            self.cache.borrow_mut().insert(key, rows.clone());
        }
        typed(rows)
    }

    /// Fills the cache in one trip. An embedded database is quick to ask, so there it does nothing.
    pub(super) fn read_ahead(&self, queries: impl FnOnce() -> Vec<ReadAhead>) -> Result<()> {
        if !self.connection.is_remote() {
            return Ok(());
        }
        let queries = queries();
        let repeated: Vec<Repeated<'_>> = queries
            .iter()
            .map(|query| Repeated { sql: query.sql, params: query.params.iter().map(Into::into).collect() })
            .collect();
        let results = self.watched(self.connection.query_each(&repeated))?;
        for (ReadAhead { sql, params }, found) in queries.into_iter().zip(results) {
            self.cache.borrow_mut().extend(params.into_iter().map(|params| (sql, params)).zip(found));
        }
        Ok(())
    }
}

fn typed<T: FromRow>(rows: Vec<Row>) -> Result<Vec<T>> {
    rows.into_iter().map(T::from_row).collect()
}

pub(super) fn time_of(milliseconds: i64) -> Result<Timestamp> {
    Timestamp::from_millisecond(milliseconds).map_err(|error| LedgerError::Failed(error.to_string()))
}
