//! Keeps posting to each webhook in `server.toml`, and follows edits to that list.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use pullsmith_content::{Compiler, Webhook};
use pullsmith_engine::{Engine, Result, Worker};
use pullsmith_ledger::Lease;
use pullsmith_view::Art;

use crate::courier::{Courier, EXPIRY, Painter};

const POLL: Duration = Duration::from_secs(1);
const SWEEP: Duration = Duration::from_secs(600);

#[derive(Default)]
struct Service {
    /// The last list that could be read.
    webhooks: Vec<Webhook>,
    lease: Option<Lease>,
    swept: Option<Instant>,
    /// What went wrong in the last round, which is not logged again.
    troubles: BTreeSet<String>,
}

/// It stops when the worker is dropped.
pub fn start(
    engine: Arc<Engine>,
    paint: impl Fn(&Art) -> Option<Vec<u8>> + Send + Sync + 'static,
) -> std::io::Result<Worker> {
    let mut service = Service::default();
    Worker::repeat("webhooks", move || {
        let outcomes = service.round(&engine, &paint).unwrap_or_else(|error| vec![Err(error.to_string())]);
        let troubles: BTreeSet<String> =
            outcomes.iter().filter_map(|outcome| outcome.clone().err()).collect();
        troubles
            .difference(&service.troubles)
            .for_each(|cause| tracing::warn!(cause, "a webhook is not posted to"));
        service.troubles = troubles;
        if outcomes.contains(&Ok(true)) { POLL / 20 } else { POLL }
    })
}

impl Service {
    /// Tells of each webhook whether it has more to do, or what went wrong.
    fn round(&mut self, engine: &Engine, paint: Painter<'_>) -> Result<Vec<Result<bool, String>>> {
        let root = engine.root().path();
        let edited = Compiler::webhooks(root)
            .filter(|it| *it != self.webhooks && !Compiler::is_server_file_being_written(root));
        self.webhooks = edited.unwrap_or(std::mem::take(&mut self.webhooks));
        self.lease.take_if(|lease| self.webhooks.is_empty() || !lease.is_held());
        if self.lease.is_none() && !self.webhooks.is_empty() {
            self.lease = engine.outbox().lease_webhooks()?;
        }
        if self.lease.is_none() {
            return Ok(Vec::new());
        }
        if self.swept.is_none_or(|swept| swept.elapsed() > SWEEP) {
            let dropped = engine.outbox().write(|books, now| books.remove_messages_before(now - EXPIRY))?;
            if dropped > 0 {
                tracing::warn!(dropped, "messages that no webhook took within a day are dropped");
            }
            self.swept = Some(Instant::now());
        }
        let serve = |index: usize| {
            let webhook = &self.webhooks[index];
            let courier = Courier::new(engine, webhook, &self.webhooks[..index]);
            let outcome = courier.and_then(|courier| courier.round(paint).map_err(|error| error.to_string()));
            outcome.map_err(|cause| format!("webhook {}: {cause}", webhook.name))
        };
        // Each has a thread, so that one which hangs holds up no other's post.
        Ok(thread::scope(|scope| {
            let threads: Vec<_> =
                (0..self.webhooks.len()).map(|index| scope.spawn(move || serve(index))).collect();
            threads.into_iter().filter_map(|thread| thread.join().ok()).collect()
        }))
    }
}
