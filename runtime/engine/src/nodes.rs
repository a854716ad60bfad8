//! Several `serve` processes on one ledger: who may publish, who serves a game, and whose files differ.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::SignedDuration;
use pullsmith_content::{Diagnostic, Place};
use pullsmith_ledger::{Activity, Lease, LeaseMode, Node};

use crate::handles::{Health, Outbox};
use crate::{Engine, Error, Result};

const PUBLISHER: &str = "publisher";

const REPORT_EVERY: Duration = Duration::from_secs(5);

/// A node that has not reported for this long is taken for dead.
pub(crate) const MEMORY: SignedDuration = SignedDuration::from_secs(20);

/// Warns of each other node whose files differ from the live revision.
pub(crate) fn warnings(nodes: &[Node], live: &str) -> Vec<Diagnostic> {
    let warning = |node: &Node| {
        let (state, risk) = match &node.files {
            Some(files) => (format!("are revision {files}"), "if it takes over, its own go live"),
            None => ("have errors".to_owned(), "`pullsmith check` there shows them"),
        };
        Place::whole_file("config").warning(
            format!("the files of the node {} differ from the live revision: they {state}", node.name),
            format!("give every node the same files; {risk}"),
        )
    };
    nodes.iter().filter(|node| !node.publishes && node.files.as_deref() != Some(live)).map(warning).collect()
}

/// Keeps this process in the list of nodes, until it is dropped.
pub(crate) struct Presence {
    engine: Arc<Engine>,
    name: String,
    last: Option<(Node, Instant)>,
}

impl Presence {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self { name: engine.health().node_name(), engine, last: None }
    }

    pub fn report(&mut self, files: Option<String>, publishes: bool) -> Result<()> {
        let node = Node { name: self.name.clone(), files, publishes };
        let is_fresh =
            self.last.as_ref().is_some_and(|(last, time)| *last == node && time.elapsed() < REPORT_EVERY);
        if is_fresh || !self.engine.health().is_shared() {
            return Ok(());
        }
        // One that fails also waits its turn, so that an outage is not made worse.
        self.last = Some((node.clone(), Instant::now()));
        self.engine.write(move |context, books| {
            let now = context.root.now();
            Ok(books.nodes().report(&node, now, now - MEMORY)?)
        })
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        if let Some((node, _)) = self.last.take() {
            self.engine.ledger.write(move |books| books.nodes().forget(&node.name)).ok();
        }
    }
}

impl Engine {
    /// None while another node, or a command, is publishing.
    pub(crate) fn lease_for_serving(&self) -> Result<Option<Lease>> {
        Ok(self.ledger.lease(PUBLISHER, LeaseMode::Exclusive)?)
    }

    /// None while a node is publishing.
    pub(crate) fn lease_for_command(&self) -> Result<Option<Lease>> {
        Ok(self.ledger.lease(PUBLISHER, LeaseMode::Shared)?)
    }

    /// Whether a `serve` runs on this root, or on its ledger from anywhere.
    pub(crate) fn is_served(&self) -> Result<bool> {
        Ok(self.root().is_served() || self.lease_for_command()?.is_none())
    }
}

impl Health<'_> {
    /// Whether other machines may use the ledger too.
    pub fn is_shared(&self) -> bool {
        self.engine.ledger.is_shared()
    }

    pub fn node_name(&self) -> String {
        let machine = whoami::hostname().unwrap_or_default();
        format!("{machine}:{}", self.engine.root().path().display())
    }

    /// Fails unless a request could be carried out now. Gives the live revision.
    pub fn ensure_ready(&self) -> Result<String> {
        self.engine.ledger.ensure_writable()?;
        let live = self.engine.ledger.read(|books| books.live())?;
        live.map(|live| live.revision).ok_or_else(|| Error::Unavailable("no revision is live yet".to_owned()))
    }

    /// What this process has written since it started.
    pub fn activity(&self) -> Activity {
        self.engine.ledger.activity()
    }
}

impl Outbox<'_> {
    /// None while another node posts to webhooks.
    pub fn lease_webhooks(&self) -> Result<Option<Lease>> {
        Ok(self.engine.ledger.lease("webhooks", LeaseMode::Exclusive)?)
    }

    /// None while another node serves that game.
    pub fn lease_game(&self, server: &str) -> Result<Option<Lease>> {
        Ok(self.engine.ledger.lease(&format!("game/{server}"), LeaseMode::Exclusive)?)
    }
}
