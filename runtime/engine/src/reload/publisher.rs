//! Watches a root, and publishes each edit that compiles.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use pullsmith_content::{Compilation, Compiler, Diagnostic, Manifest, ServerSettings, Watcher, Writers};
use pullsmith_ledger::Lease;

use super::log_queue::LogQueue;
use super::{Trigger, log, remember, reserve, review, starting_settings};
use crate::nodes::Presence;
use crate::root::PublishLock;
use crate::{Engine, Error, Result, Root, locked};

/// How often the ledger is asked whether someone wants a reload.
const TICK: Duration = Duration::from_millis(50);

/// How long a starting `serve` waits for commands that are publishing, before it assumes that another `serve` holds
/// the lock.
const LOCK_WAIT: Duration = Duration::from_secs(1);

/// Polling may take at most one part in this many of the time, however large the root is.
const POLL_SHARE: u32 = 20;

type LiveFiles = Arc<Mutex<Option<Arc<Compilation>>>>;

/// Keeps a root live until it is dropped. If another process already publishes this root or its ledger,
/// this one serves the same revision, and takes over when the other ends.
pub struct Publisher {
    engine: Arc<Engine>,
    settings: ServerSettings,
    live_files: LiveFiles,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Publisher {
    /// Fails if the files have errors and no earlier revision is live.
    pub fn start(root: &Root) -> Result<Self> {
        let mut compiler = root.compiler();
        let compilation = compiler.compile();
        let began = Instant::now();
        let mut lock = root.lock_for_serving()?;
        while lock.is_none() && began.elapsed() < LOCK_WAIT {
            thread::sleep(Duration::from_millis(10));
            lock = root.lock_for_serving()?;
        }
        let settings = starting_settings(root, &compilation, lock.is_none() && root.is_served())?;
        let engine = Arc::new(reserve::open_with(root, || Engine::connect(root, &settings))?);
        let vetted = engine.context.plugins.vet(&compilation, &Manifest::new());
        if vetted.compilation.revision.is_none() && engine.status()?.revision.is_none() {
            return Err(Error::Content(vetted.compilation.diagnostics.clone()));
        }

        let spawn_failed =
            |error: std::io::Error| Error::Unavailable(format!("a thread could not be started: {error}"));
        let watcher = Watcher::new(root.path(), settings.watch_events, &[]);
        let live_files = LiveFiles::default();
        let mut watch = WatchLoop {
            engine: engine.clone(),
            settings: settings.clone(),
            compiler,
            lock,
            lease: None,
            presence: Presence::new(engine.clone()),
            files: compilation.clone(),
            offered: None,
            logged: Vec::new(),
            changes: LogQueue::start().map_err(spawn_failed)?,
            writers: watcher.writers(),
            unclosed: Vec::new(),
            live_files: live_files.clone(),
        };
        watch.begin()?;
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = stop.clone();
        let thread =
            thread::Builder::new().name("watch".to_owned()).spawn(move || watch.run(watcher, &stopped));
        Ok(Self { engine, settings, live_files, stop, thread: Some(thread.map_err(spawn_failed)?) })
    }

    /// Returns the engine. It can outlive the publisher, but edits then no longer go live.
    pub fn engine(&self) -> &Arc<Engine> {
        &self.engine
    }

    /// Returns the files as they were when this process last found them live, for callers that need more than a
    /// revision holds.
    #[doc(hidden)]
    pub fn live_files(&self) -> impl Fn() -> Option<Arc<Compilation>> + Send + Sync + use<> {
        let files = self.live_files.clone();
        move || locked(&files).clone()
    }

    #[doc(hidden)]
    pub fn settings(&self) -> &ServerSettings {
        &self.settings
    }
}

impl Drop for Publisher {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

struct WatchLoop {
    engine: Arc<Engine>,
    settings: ServerSettings,
    compiler: Compiler,
    /// Of the processes on one root, only the holder of this lock is a node.
    lock: Option<PublishLock>,
    /// Of the nodes, only the holder of this lease publishes.
    lease: Option<Lease>,
    presence: Presence,
    /// The files as they were last compiled.
    files: Arc<Compilation>,
    /// The last compilation that the ledger accepted or refused.
    offered: Option<Arc<Compilation>>,
    logged: Vec<Diagnostic>,
    changes: LogQueue,
    writers: Writers,
    /// The files that a program was still writing at the last offer.
    unclosed: Vec<String>,
    live_files: LiveFiles,
}

impl WatchLoop {
    fn begin(&mut self) -> Result<()> {
        if self.lock.is_none() {
            tracing::warn!("another `serve` publishes this root; this one follows it");
            return self.follow(true);
        }
        remember(self.engine.root(), &self.settings)?;
        let began = Instant::now();
        self.lease = self.engine.lease_for_serving()?;
        while self.lease.is_none()
            && self.engine.lease_for_command()?.is_some()
            && began.elapsed() < LOCK_WAIT
        {
            thread::sleep(Duration::from_millis(10));
            self.lease = self.engine.lease_for_serving()?;
        }
        if self.lease.is_some() {
            self.reload(Trigger::Start).or_else(|error| self.engine.keep_serving(error))?;
        } else {
            tracing::info!("another node publishes; this one follows it");
            self.follow(true)?;
        }
        // A ledger that cannot be written is reported by the loop, which tries again.
        self.report().ok();
        Ok(())
    }

    fn run(mut self, mut watcher: Watcher, stop: &AtomicBool) {
        let poll = Duration::from_secs(self.settings.poll_seconds);
        let (mut next_poll, mut last_error) = (Instant::now() + poll, None);
        while !stop.load(Ordering::Relaxed) {
            let is_due = watcher.wait(TICK) || Instant::now() >= next_poll;
            let began = Instant::now();
            let error = self.step(is_due).and_then(|()| self.report()).err();
            if let Some(error) = error.as_ref().filter(|_| error != last_error) {
                tracing::error!(%error, "the reload failed, and will be tried again");
            }
            if is_due {
                next_poll = Instant::now() + poll.max((began.elapsed() * POLL_SHARE).min(5 * poll));
            }
            if is_due || error.is_some() {
                last_error = error;
            }
        }
    }

    fn step(&mut self, is_due: bool) -> Result<()> {
        if self.lease.take_if(|lease| !lease.is_held()).is_some() {
            tracing::warn!("this node lost touch with the database, and no longer publishes");
        }
        if self.lease.is_none() {
            return if self.take_over()? { self.reload(Trigger::Change) } else { self.follow(is_due) };
        }
        let requests = self.engine.ledger.read(|books| books.publisher())?;
        if requests.reloads_asked > requests.reloads_answered {
            self.reload(Trigger::Forced(requests.reloads_asked))
        } else if requests.rescans_asked > requests.rescans_answered {
            self.reload(Trigger::Change)?;
            self.engine.write(move |_, books| Ok(books.answer_rescans(requests.rescans_asked)?))
        } else if is_due {
            self.reload(Trigger::Change).or_else(|error| self.engine.keep_serving(error))
        } else {
            Ok(())
        }
    }

    fn take_over(&mut self) -> Result<bool> {
        if self.lock.is_none() {
            let Some(lock) = self.engine.root().lock_for_serving()? else { return Ok(false) };
            remember(self.engine.root(), &self.settings)?;
            self.lock = Some(lock);
        }
        self.lease = self.engine.lease_for_serving()?;
        if self.lease.is_some() {
            tracing::info!("this node now publishes");
            self.offered = None;
        }
        Ok(self.lease.is_some())
    }

    /// Follows another publisher. This process's own files still supply its pictures and resource pack whenever they
    /// match the live revision.
    fn follow(&mut self, is_due: bool) -> Result<()> {
        if is_due {
            self.files = self.compiler.compile();
        }
        let live = self.engine.ledger.read(|books| books.live())?.map(|live| live.revision);
        live.iter().for_each(|live| self.engine.preload_plugins(live));
        if live.is_some() && live == self.revision_of_files() {
            *locked(&self.live_files) = Some(self.files.clone());
        }
        Ok(())
    }

    fn revision_of_files(&self) -> Option<String> {
        self.files.revision.as_ref().map(|revision| revision.id.clone())
    }

    fn report(&mut self) -> Result<()> {
        if self.lock.is_none() {
            return Ok(());
        }
        self.presence.report(self.revision_of_files(), self.lease.is_some())
    }

    /// Returns whether the ledger has already accepted or refused these exact files, and no writer has closed one of
    /// them since.
    fn is_answered(&self, files: &Arc<Compilation>) -> bool {
        let unclosed = self.unclosed.iter().map(String::as_str);
        let is_deferred = !self.unclosed.is_empty() && self.logged.iter().any(Diagnostic::is_error);
        self.offered.as_ref().is_some_and(|offered| Arc::ptr_eq(offered, files))
            && locked(&self.engine.context.unpublished).is_none()
            && (!is_deferred
                || self.writers.still_writing(self.engine.root().path(), unclosed) == self.unclosed)
    }

    fn reload(&mut self, trigger: Trigger) -> Result<()> {
        let files = self.compiler.compile();
        self.files = files.clone();
        if trigger == Trigger::Change && self.is_answered(&files) {
            return Ok(());
        }
        let candidate = self.engine.candidate(&mut self.compiler, files, &Manifest::new(), &self.writers)?;
        self.files = candidate.files.clone();
        // Compiling can take long enough for another node to take over.
        if !self.lease.as_ref().is_some_and(Lease::is_held) {
            return Ok(());
        }
        let notes = review::restarts_needed(&self.settings, &candidate.files);
        let outcome = self.engine.publish(&candidate, trigger, notes)?;
        let is_first = self.offered.replace(candidate.files).is_none();
        self.unclosed = candidate.unclosed;

        let was_blocked = self.logged.iter().any(Diagnostic::is_error);
        let is_blocked = outcome.diagnostics.iter().any(Diagnostic::is_error);
        if !is_blocked {
            *locked(&self.live_files) = self.offered.clone();
        }
        // A lasting warning is logged once, but a lasting error is logged at every attempt.
        let is_news = |found: &&Diagnostic| found.is_error() || !self.logged.contains(found);
        log::diagnostics(&outcome.diagnostics.iter().filter(is_news).cloned().collect::<Vec<_>>());
        self.logged = outcome.diagnostics;
        match (outcome.before, outcome.after) {
            (before, Some(after)) => {
                log::swap(before.as_deref(), &after);
                if let Some(before) = before {
                    self.changes.push(before, after);
                }
            }
            (Some(live), None) if is_blocked => {
                self.engine.preload_plugins(&live.revision().id);
                tracing::warn!(
                    revision = live.revision().id,
                    "the files did not go live; the last good revision still serves"
                );
            }
            (Some(live), None) if is_first || was_blocked => log::swap(None, &live),
            _ => {}
        }
        Ok(())
    }
}
