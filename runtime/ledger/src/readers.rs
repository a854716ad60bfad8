//! The connections that read, of which a process opens only a few.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use crate::driver::{self, Connection, Database, Purpose, Result};
use crate::{Books, LedgerError, locked};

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

/// One of the places, which is given back even after a panic.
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
        let mut turn = self.turn()?;
        let connection = driver::begin(database, turn.connection.take(), Purpose::Read)?;
        let outcome = work(&Books::for_reading(&*connection));
        turn.connection = connection.execute("ROLLBACK", &[]).is_ok().then_some(connection);
        Ok(outcome)
    }
}
