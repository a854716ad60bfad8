//! A ledger in either database: one thread that writes, and a few connections that read.

use std::sync::Arc;

use crate::activity::Activity;
use crate::books::{AccountRequest, Books};
use crate::driver::Database;
use crate::error::{LedgerError, Result};
use crate::lease::{Lease, LeaseMode};
use crate::location::Location;
use crate::postgres::Postgres;
use crate::readers::Readers;
use crate::receipt::Receipt;
use crate::sqlite::Sqlite;
use crate::writer::Writer;

pub struct Ledger {
    // The writer is closed after the readers, so that it folds SQLite's write-ahead log into its file.
    readers: Readers,
    writer: Writer,
    pub(crate) database: Arc<dyn Database>,
    location: Location,
}

pub(crate) fn unopenable(location: &Location, error: LedgerError) -> LedgerError {
    match error {
        LedgerError::Failed(cause) | LedgerError::Lost(cause) | LedgerError::Unwritable(cause) => {
            LedgerError::Unopenable { path: location.to_string(), cause }
        }
        other => other,
    }
}

impl Ledger {
    /// Opens the ledger, making or migrating it as needed.
    pub fn open(location: impl Into<Location>) -> Result<Self> {
        let location = location.into();
        let open = || {
            let database: Arc<dyn Database> = match &location {
                Location::File(path) => Arc::new(Sqlite::open(path)?),
                Location::Url(url) => Arc::new(Postgres::open(url)?),
            };
            let writer = Writer::start(database.clone())?;
            Ok(Self { readers: Readers::default(), writer, database, location: location.clone() })
        };
        open().map_err(|error| unopenable(&location, error))
    }

    /// Whether there is a ledger there. None is made.
    pub fn exists(location: &Location) -> Result<bool> {
        match location {
            Location::File(path) => Ok(path.exists()),
            Location::Url(url) => Postgres::has_ledger(url).map_err(|error| unopenable(location, error)),
        }
    }

    /// Whether opening it made it.
    pub fn is_new(&self) -> bool {
        self.database.is_new()
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Whether other machines may use it too.
    pub fn is_shared(&self) -> bool {
        matches!(self.location, Location::Url(_))
    }

    /// Runs `work` on one consistent view of the books.
    pub fn read<T, E: From<LedgerError>>(
        &self,
        work: impl FnOnce(&Books<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        self.readers.read(&*self.database, work)?
    }

    /// As [`Self::read`], for work that is one query. It costs one trip to a database server, and not three.
    pub fn look_up<T>(&self, work: impl Fn(&Books<'_>) -> Result<T>) -> Result<T> {
        self.readers.look_up(&*self.database, work)
    }

    /// As [`Self::write`], for work that only posts receipts to the accounts that `request` names, and gives one
    /// of them. Such work shares its trips to a database server with the rest of its batch, and waits only for
    /// work on the same players. It can read those accounts, that key and the content, and nothing else.
    pub fn post<E: From<LedgerError> + Send + 'static>(
        &self,
        request: AccountRequest,
        work: impl FnOnce(&Books<'_>) -> Result<Receipt, E> + Send + 'static,
    ) -> Result<Receipt, E> {
        self.writer.post(request, work)
    }

    /// Runs `work` while no other writer is at work. On `Ok` all that it wrote is on disk. On `Err` none of it is, unless
    /// the error is [`LedgerError::Unconfirmed`].
    pub fn write<T, E>(&self, work: impl FnOnce(&Books<'_>) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<LedgerError> + Send + 'static,
    {
        self.writer.write(work)
    }

    /// It is None while another process has the lease.
    pub fn lease(&self, name: &str, mode: LeaseMode) -> Result<Option<Lease>> {
        self.database.lease(name, mode)
    }

    /// Fails while the books cannot be written. It writes only if the last commit failed.
    pub fn ensure_writable(&self) -> Result<()> {
        if self.writer.is_failing() { self.write(|books| books.probe()) } else { Ok(()) }
    }

    pub fn activity(&self) -> Activity {
        self.writer.activity()
    }
}
