//! Hands work to the engine's threads, and refuses it when too much is waiting.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use axum::http::StatusCode;
use pullsmith_engine::Engine;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::problem::Problem;

/// The engine, and each [`Queue`], takes at most this many requests at once.
const MAX_IN_PROGRESS: usize = 256;

/// One visitor may have this many requests in one [`Queue`].
const MAX_PER_VISITOR: usize = 32;

/// Odds can take seconds and a few hundred megabytes, and anyone may ask.
pub static ODDS: Queue = Queue::new(8);

/// Each of these requests occupies one of the ledger's few readers while it reads a whole history.
pub static LONG_READS: Queue = Queue::new(2);

/// Callers with the same id share one place in a queue.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum VisitorId {
    Stranger(Option<IpAddr>),
    Token(Option<IpAddr>),
    Player(String),
}

/// Slow work waits in a queue, so that a crowd of it cannot starve the pulls.
pub struct Queue {
    places: Semaphore,
    turns: Semaphore,
    /// Each visitor's requests wait for one another in a line of their own before they take a place.
    lines: Mutex<BTreeMap<VisitorId, Weak<Semaphore>>>,
}

pub type Turn = [SemaphorePermit<'static>; 2];
pub type VisitorTurn = (Turn, OwnedSemaphorePermit);

fn overloaded() -> Problem {
    let detail = "the server has too many requests at once; nothing was charged, so try again";
    Problem::new(StatusCode::SERVICE_UNAVAILABLE, "overloaded", detail)
}

impl Queue {
    const fn new(turns: usize) -> Self {
        Self {
            places: Semaphore::const_new(MAX_IN_PROGRESS),
            turns: Semaphore::const_new(turns),
            lines: Mutex::new(BTreeMap::new()),
        }
    }

    /// Waits for a turn. The caller must move it into the work, which goes on even if the client hangs up.
    pub async fn turn(&'static self) -> Result<Turn, Problem> {
        let place = self.places.try_acquire().map_err(|_| overloaded())?;
        Ok([place, self.turns.acquire().await.map_err(|_| overloaded())?])
    }

    /// Works like [`Self::turn`], but gives each visitor one turn at a time, so that nobody can take them all.
    pub async fn turn_of(&'static self, visitor: &VisitorId) -> Result<VisitorTurn, Problem> {
        let own = self.line_of(visitor)?.acquire_owned().await.map_err(|_| overloaded())?;
        Ok((self.turn().await?, own))
    }

    fn line_of(&self, visitor: &VisitorId) -> Result<Arc<Semaphore>, Problem> {
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        lines.retain(|_, line| line.strong_count() > 0);
        let line = lines.get(visitor).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        // Each request that waits or works holds the line once.
        if Arc::strong_count(&line) > MAX_PER_VISITOR {
            let detail =
                format!("you already have {MAX_PER_VISITOR} slow requests waiting; wait for their answers");
            return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, "too_fast", detail));
        }
        lines.insert(visitor.clone(), Arc::downgrade(&line));
        Ok(line)
    }
}

/// The engine waits on the disk and works out odds, neither of which belongs on an async thread.
pub async fn blocking<T: Send + 'static>(
    engine: Arc<Engine>,
    work: impl FnOnce(&Engine) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let crashed = |_| {
        let detail = "the request stopped on an internal error";
        Err(Problem::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", detail))
    };
    // This is below the runtime's number of threads, because past that number it queues work without limit.
    static PLACES: Semaphore = Semaphore::const_new(MAX_IN_PROGRESS);
    let place = PLACES.try_acquire().map_err(|_| overloaded())?;
    let work = move || {
        let _place = place;
        work(&engine)
    };
    tokio::task::spawn_blocking(work).await.unwrap_or_else(crashed)
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::{MAX_IN_PROGRESS, MAX_PER_VISITOR, Queue, VisitorId};

    #[test]
    fn a_visitor_who_floods_a_queue_takes_one_turn_and_is_alone_refused() {
        static QUEUE: Queue = Queue::new(2);
        let [ash, misty] = ["ash", "misty"].map(|name| VisitorId::Player(name.into()));
        let working = QUEUE.turn_of(&ash).now_or_never().unwrap().unwrap();
        let mut waiting: Vec<_> = (1..MAX_PER_VISITOR).map(|_| Box::pin(QUEUE.turn_of(&ash))).collect();
        assert!(waiting.iter_mut().all(|turn| turn.now_or_never().is_none()));
        assert_eq!(QUEUE.turn_of(&ash).now_or_never().unwrap().unwrap_err().status, 429);
        assert!(QUEUE.turn_of(&misty).now_or_never().unwrap().is_ok());
        drop(working);
        assert!(waiting[0].as_mut().now_or_never().unwrap().is_ok());
    }

    #[test]
    fn a_full_queue_refuses_until_one_leaves() {
        static QUEUE: Queue = Queue::new(1);
        let _working = QUEUE.turn().now_or_never().unwrap().unwrap();
        let mut waiting: Vec<_> = (1..MAX_IN_PROGRESS).map(|_| Box::pin(QUEUE.turn())).collect();
        assert!(waiting.iter_mut().all(|turn| turn.now_or_never().is_none()));
        assert_eq!(QUEUE.turn().now_or_never().unwrap().unwrap_err().status, 503);
        waiting.pop();
        assert!(QUEUE.turn().now_or_never().is_none());
    }
}
