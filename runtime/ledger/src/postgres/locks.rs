//! Leases, as advisory locks. They last as long as one connection, which the server ends when its process
//! does, or when it has been silent for too long.

use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use super::link::{Link, PROMPTLY, Server, network};
use crate::error::Result;
use crate::lease::{LeaseMode, ServerLock};
use crate::locked;

const HEARTBEAT: Duration = Duration::from_secs(1);

/// A holder gives up after `TRUSTED` without an answer, well before the server gives up on it.
const SETTINGS: &str = "SET idle_session_timeout = '15s'";
const TRUSTED: Duration = Duration::from_secs(10);

pub struct Session {
    link: Link,
    /// When the last heartbeat that was answered was sent.
    confirmed: Mutex<Instant>,
    /// The server gives a connection any lock that it already has, so threads are kept apart here.
    held: Mutex<Vec<(i64, LeaseMode)>>,
}

pub struct AdvisoryLock {
    session: Arc<Session>,
    key: i64,
    mode: LeaseMode,
}

/// The number of the advisory lock with this name. It is positive, so that it can be written into a statement.
pub fn key(name: &str) -> i64 {
    let hash = blake3::hash(format!("pullsmith/{name}").as_bytes());
    hash.as_bytes()[..7].iter().fold(0, |key, &byte| key << 8 | i64::from(byte))
}

fn suffix(mode: LeaseMode) -> &'static str {
    if mode == LeaseMode::Shared { "_shared" } else { "" }
}

async fn beat(session: Weak<Session>) -> Option<()> {
    loop {
        tokio::time::sleep(HEARTBEAT).await;
        let (session, sent) = (session.upgrade()?, Instant::now());
        match tokio::time::timeout(TRUSTED, session.link.client.batch_execute("SELECT 1")).await {
            Ok(Ok(())) if session.is_alive() => *locked(&session.confirmed) = sent,
            _ => {
                session.link.cut();
                return None;
            }
        }
    }
}

impl Session {
    pub fn open(server: &Server) -> Result<Arc<Self>> {
        let confirmed = Mutex::new(Instant::now());
        let session = Arc::new(Self { link: server.link(SETTINGS)?, confirmed, held: Mutex::default() });
        network()?.spawn(beat(Arc::downgrade(&session)));
        Ok(session)
    }

    pub fn is_alive(&self) -> bool {
        !self.link.client.is_closed() && locked(&self.confirmed).elapsed() < TRUSTED
    }

    pub fn try_lock(self: &Arc<Self>, name: &str, mode: LeaseMode) -> Result<Option<AdvisoryLock>> {
        let (key, mut held) = (key(name), locked(&self.held));
        if held
            .iter()
            .any(|&(other, how)| other == key && (mode, how) != (LeaseMode::Shared, LeaseMode::Shared))
        {
            return Ok(None);
        }
        let sql = format!("SELECT pg_try_advisory_lock{}({key})", suffix(mode));
        let is_given: bool = self.link.ask(PROMPTLY, |client| async move {
            Ok(client.query_typed_one(&sql, &[]).await?.try_get(0)?)
        })?;
        held.extend(is_given.then_some((key, mode)));
        Ok(is_given.then(|| AdvisoryLock { session: self.clone(), key, mode }))
    }
}

impl ServerLock for AdvisoryLock {
    fn is_held(&self) -> bool {
        self.session.is_alive()
    }
}

impl Drop for AdvisoryLock {
    fn drop(&mut self) {
        let Self { session, key, mode } = &*self;
        let mut held = locked(&session.held);
        let unlock = format!("SELECT pg_advisory_unlock{}({key})", suffix(*mode));
        if !session.is_alive() || session.link.run(PROMPTLY, unlock).is_err() {
            session.link.cut();
        }
        if let Some(index) = held.iter().position(|lock| *lock == (*key, *mode)) {
            held.swap_remove(index);
        }
    }
}
