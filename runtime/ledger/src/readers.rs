//! The connections that read, of which a process opens only a few.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use crate::books::Books;
use crate::driver::{self, Connection, Database, Isolation, Purpose};
use crate::error::{LedgerError, Result};
use crate::locked;

/// PostgreSQL allows all nodes together 100 connections, unless it is told otherwise.
const MOST_READERS: usize = 8;

/// How long a read waits for one of them.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Readers {
    pool: Mutex<Pool>,
    freed: Condvar,
}

#[derive(Default)]
struct Pool {
    idle: Vec<Box<dyn Connection>>,
    busy: usize,
}

/// The right to use one connection, which is given back even after a panic.
struct Turn<'a> {
    readers: &'a Readers,
    connection: Option<Box<dyn Connection>>,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut pool = locked(&self.readers.pool);
        pool.idle.extend(self.connection.take());
        pool.busy -= 1;
        self.readers.freed.notify_one();
    }
}

impl Readers {
    fn turn(&self) -> Result<Turn<'_>> {
        let waited =
            self.freed.wait_timeout_while(locked(&self.pool), PATIENCE, |pool| pool.busy == MOST_READERS);
        let (mut pool, wait) = waited.unwrap_or_else(PoisonError::into_inner);
        if wait.timed_out() {
            return Err(LedgerError::Busy);
        }
        pool.busy += 1;
        Ok(Turn { readers: self, connection: pool.idle.pop() })
    }

    pub fn read<T>(&self, database: &dyn Database, work: impl FnOnce(&Books<'_>) -> T) -> Result<T> {
        self.turn()?.read(database, Isolation::View, work)
    }

    /// No `BEGIN` tells that an idle connection has gone bad, so the work is tried once more on a new one.
    pub fn look_up<T>(&self, database: &dyn Database, work: impl Fn(&Books<'_>) -> Result<T>) -> Result<T> {
        let mut turn = self.turn()?;
        let was_idle = turn.connection.is_some();
        let mut outcome = turn.read(database, Isolation::Statement, &work)?;
        if was_idle && matches!(outcome, Err(LedgerError::Lost(_))) {
            turn.connection = None;
            outcome = turn.read(database, Isolation::Statement, &work)?;
        }
        outcome
    }
}

impl Turn<'_> {
    fn read<T>(
        &mut self,
        database: &dyn Database,
        isolation: Isolation,
        work: impl FnOnce(&Books<'_>) -> T,
    ) -> Result<T> {
        let connection = driver::begin(database, self.connection.take(), Purpose::Read, isolation)?;
        let outcome = work(&Books::new(&*connection, isolation));
        self.connection = connection.end_read(isolation).is_ok().then_some(connection);
        Ok(outcome)
    }
}
