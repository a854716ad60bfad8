//! What can be read and written within one transaction.

mod deliveries;
mod escrow;
mod history;
mod holders;
mod holdings;
mod keys;
mod live;
mod manual;
mod nodes;
mod players;
mod publications;
mod receipts;
mod review;
mod rules;
mod sign_ins;
mod tokens;

use std::cell::RefCell;

use jiff::Timestamp;

pub use self::deliveries::{DeliveryStatus, GameMark, RewardId, UnsettledReward};
pub use self::escrow::{Redemption, UnsettledRedemption};
pub use self::history::ReceiptFilter;
pub use self::holdings::CardCount;
pub use self::keys::{FirstResult, FirstUse, IdempotencyKey};
pub use self::live::{LiveRow, PublisherRow};
pub use self::nodes::Node;
pub use self::players::{Player, PlayerId};
pub use self::publications::Publication;
pub use self::receipts::Owed;
pub use self::review::{Filed, REFUND_SCOPE, Search};
pub use self::sign_ins::{SignIn, SignInKind};
pub use self::tokens::{Role, Token};
use crate::driver::{Connection, Result};
use crate::value::{FromRow, Params};
use crate::{Activity, LedgerError, schema};

/// Its queries must suit both SQLite and PostgreSQL. `INDEXED BY` is a hint that only the first is given.
pub struct Books<'a> {
    connection: &'a dyn Connection,
    /// Whether the transaction only reads, and so may be ended early.
    is_reader: bool,
    posted: RefCell<Activity>,
    /// A failure of the database itself, rather than of one statement.
    outage: RefCell<Option<LedgerError>>,
}

impl<'a> Books<'a> {
    pub(crate) fn new(connection: &'a dyn Connection) -> Self {
        Self { connection, is_reader: false, posted: RefCell::default(), outage: RefCell::default() }
    }

    pub(crate) fn for_reading(connection: &'a dyn Connection) -> Self {
        Self { is_reader: true, ..Self::new(connection) }
    }

    /// Lets go of a reader's view, so that its next query sees the books as they are then. A long read does
    /// this between pages, because SQLite's write-ahead log grows for as long as an old view is held.
    pub fn renew_view(&self) -> Result<()> {
        if self.is_reader {
            self.execute("ROLLBACK", [])?;
            self.connection.begin_read()?;
        }
        Ok(())
    }

    /// Gives what was posted, unless the transaction cannot go on.
    pub(crate) fn close(self) -> Result<Activity> {
        self.outage.into_inner().map_or(Ok(self.posted.into_inner()), Err)
    }

    fn watched<T>(&self, outcome: Result<T>) -> Result<T> {
        if let Err(error @ (LedgerError::Lost(_) | LedgerError::Unwritable(_))) = &outcome {
            self.outage.borrow_mut().get_or_insert_with(|| error.clone());
        }
        outcome
    }

    /// The number of rows changed.
    pub(crate) fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.watched(self.connection.execute(sql, &params.values()))
    }

    /// Where that number is not needed, which saves a trip to a database server.
    pub(crate) fn send(&self, sql: &str, params: impl Params) -> Result<()> {
        self.watched(self.connection.send(sql, &params.values()))
    }

    pub(crate) fn row<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.rows(sql, params)?.into_iter().next())
    }

    /// For a statement that always gives a row.
    pub(crate) fn sure_row<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<T> {
        self.row(sql, params)?.ok_or_else(|| LedgerError::Failed(format!("no row for `{sql}`")))
    }

    pub(crate) fn rows<T: FromRow>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.watched(self.connection.query(sql, &params.values()))?.into_iter().map(T::from_row).collect()
    }

    /// Refuses a ledger that another process has moved, or has upgraded past this version.
    pub(crate) fn ensure_in_use(&self) -> Result<()> {
        let (format, moved_to): (u32, Option<String>) =
            self.sure_row("SELECT format, moved_to FROM ledger", [])?;
        schema::ensure_known(format)?;
        moved_to.map_or(Ok(()), |place| Err(LedgerError::Moved(place)))
    }

    /// A write that means nothing.
    pub(crate) fn probe(&self) -> Result<()> {
        self.send("UPDATE ledger SET probes = probes + 1", [])
    }
}

fn time_of(milliseconds: i64) -> Result<Timestamp> {
    Timestamp::from_millisecond(milliseconds).map_err(|error| LedgerError::Failed(error.to_string()))
}
