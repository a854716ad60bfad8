//! The driver for PostgreSQL, which any number of machines share. The tables are in the schema `pullsmith`.
//!
//! A writer locks the players that it changes, or else the whole ledger, before it reads anything. So a request
//! needs no retry, and the same queries are right here as in SQLite.

mod certificate;
mod connection;
mod dialect;
mod link;
mod locks;
mod tls;
mod url;

use std::sync::{Arc, Mutex};

use self::connection::PostgresConnection;
use self::link::Server;
use self::locks::Session;
use crate::driver::{Connection, Database, Purpose};
use crate::error::Result;
use crate::lease::{Lease, LeaseMode};
use crate::{locked, schema};

pub struct Postgres {
    server: Server,
    is_new: bool,
    session: Mutex<Option<Arc<Session>>>,
}

impl Postgres {
    /// Makes the tables if there are none, and brings them to the present format.
    pub fn open(url: &str) -> Result<Self> {
        let server = Server::at(url)?;
        let is_new = schema::migrate(&PostgresConnection::open(&server, Purpose::Bulk)?)?;
        Ok(Self { server, is_new, session: Mutex::default() })
    }

    pub fn has_ledger(url: &str) -> Result<bool> {
        Ok(PostgresConnection::open(&Server::at(url)?, Purpose::Read)?.format()? > 0)
    }
}

impl Database for Postgres {
    fn connect(&self, purpose: Purpose) -> Result<Box<dyn Connection>> {
        Ok(Box::new(PostgresConnection::open(&self.server, purpose)?))
    }

    fn is_new(&self) -> bool {
        self.is_new
    }

    fn lease(&self, name: &str, mode: LeaseMode) -> Result<Option<Lease>> {
        let mut kept = locked(&self.session);
        let session = kept.take().filter(|session| session.is_alive());
        let session = kept.insert(session.map_or_else(|| Session::open(&self.server), Ok)?);
        Ok(session.try_lock(name, mode)?.map(|lock| Lease(Some(Box::new(lock)))))
    }
}
