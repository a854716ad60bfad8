//! Keeps a root's pack baked in the background, for a server to hand out.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use pullsmith_content::{Compilation, Diagnostic, Watcher};

use crate::bake::{Progress, bake};
use crate::gallery::Gallery;
use crate::inventory::Inventory;
use crate::locked;
use crate::paths::ASSETS;
use crate::shelf::Shelf;

const TICK: Duration = Duration::from_millis(100);
const POLL: Duration = Duration::from_secs(2);

/// Scanning for changes may take at most one part in this many of the time.
const SCAN_SHARE: u32 = 20;

/// Tells when there is something new to bake.
pub(crate) struct Changes {
    root: PathBuf,
    watcher: Watcher,
    next_poll: Instant,
    has_events: bool,
    earliest_scan: Instant,
    baked: Option<(Arc<Compilation>, Inventory)>,
}

impl Changes {
    pub fn new(root: &Path, listens: bool) -> Self {
        let (now, watcher) = (Instant::now(), Watcher::new(root, listens, &[ASSETS]));
        Self {
            root: root.to_owned(),
            watcher,
            next_poll: now,
            has_events: false,
            earliest_scan: now,
            baked: None,
        }
    }

    /// Waits a moment, and returns whether it is time to check the files again.
    pub fn is_due(&mut self) -> bool {
        self.has_events |= self.watcher.wait(TICK);
        let now = Instant::now();
        now >= self.earliest_scan && (std::mem::take(&mut self.has_events) || now >= self.next_poll)
    }

    pub fn has_seen(&self, compilation: &Arc<Compilation>) -> bool {
        self.baked.as_ref().is_some_and(|(baked, _)| Arc::ptr_eq(baked, compilation))
    }

    /// Returns whether `compilation` or its art differs from those that this was last asked about.
    pub fn is_new(&mut self, compilation: &Arc<Compilation>) -> bool {
        let began = Instant::now();
        let inventory = Inventory::take(&self.root, compilation);
        self.earliest_scan = began + began.elapsed() * SCAN_SHARE;
        self.next_poll = began + POLL;
        let is_same =
            self.has_seen(compilation) && self.baked.as_ref().is_some_and(|(_, baked)| *baked == inventory);
        self.baked = Some((compilation.clone(), inventory));
        !is_same
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hosted {
    pub sha1: String,
    pub bytes: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HostStatus {
    /// The last pack that was baked successfully, possibly by an earlier process.
    pub pack: Option<Hosted>,
    pub baking: bool,
    /// The diagnostics of the last bake.
    pub diagnostics: Vec<Diagnostic>,
}

/// Keeps baking in the background until it is dropped.
pub struct Host(Arc<HostState>);

struct HostState {
    gallery: Gallery,
    shelf: Shelf,
    data_pack: PathBuf,
    stop: AtomicBool,
    status: Mutex<HostStatus>,
}

impl Progress for HostState {
    fn advance(&self) -> bool {
        !self.stop.load(Ordering::Relaxed)
    }
}

/// Lowers the thread's priority, so that players' requests come before pictures.
fn yield_to_requests() {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(Some(rustix::thread::gettid()), 19).ok();
}

impl Host {
    /// `live` gives the compilation that is live, where this process has one.
    pub fn start(
        root: &Path,
        listens: bool,
        live: impl Fn() -> Option<Arc<Compilation>> + Send + Sync + 'static,
    ) -> std::io::Result<Self> {
        let live = Arc::new(live);
        let shared = Arc::new(HostState {
            gallery: Gallery::new(root, live.clone()),
            shelf: Shelf::of(root),
            data_pack: root.join("state/pack/data-pack.zip"),
            stop: AtomicBool::new(false),
            status: Mutex::default(),
        });
        let pool = rayon::ThreadPoolBuilder::new()
            .start_handler(|_| yield_to_requests())
            .build()
            .map_err(std::io::Error::other)?;
        let (root, baker) = (root.to_owned(), shared.clone());
        std::thread::Builder::new().name("bake".to_owned()).spawn(move || {
            yield_to_requests();
            let mut changes = Changes::new(&root, listens);
            while baker.advance() {
                let is_due = changes.is_due();
                let wanted = live().filter(|live| live.pack.host && (is_due || !changes.has_seen(live)));
                if let Some(compilation) = wanted.filter(|live| changes.is_new(live)) {
                    pool.install(|| baker.bake(&root, &compilation));
                }
            }
        })?;
        Ok(Self(shared))
    }

    pub fn gallery(&self) -> &Gallery {
        &self.0.gallery
    }

    /// Returns the compilation that is live, where this process has one.
    pub fn live_files(&self) -> Option<Arc<Compilation>> {
        (self.0.gallery.live)()
    }

    pub fn status(&self) -> HostStatus {
        // This is read from the shelf, so that a server which follows another hosts the same pack.
        HostStatus {
            pack: self.0.shelf.hosted().map(|(sha1, bytes)| Hosted { sha1, bytes }),
            ..self.0.status().clone()
        }
    }

    /// Returns the file of the pack with this hash.
    pub fn find(&self, sha1: &str) -> Option<PathBuf> {
        self.0.shelf.find(sha1)
    }

    /// Like [`Self::find`], but records a download, so that the pack is kept longer than those that nobody has asked
    /// for.
    pub fn lend(&self, sha1: &str) -> Option<PathBuf> {
        self.0.shelf.lend(sha1)
    }

    /// Returns the file of the data pack from the newest bake.
    pub fn data_pack(&self) -> Option<PathBuf> {
        Some(self.0.data_pack.clone()).filter(|path| path.exists())
    }

    /// Returns the file of the newest pack.
    pub fn newest(&self) -> Option<PathBuf> {
        self.0.shelf.hosted().map(|(sha1, _)| self.0.shelf.path(&sha1))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.0.stop.store(true, Ordering::Relaxed);
    }
}

impl HostState {
    fn status(&self) -> MutexGuard<'_, HostStatus> {
        locked(&self.status)
    }

    fn bake(&self, root: &Path, compilation: &Compilation) {
        self.status().baking = true;
        let baked = bake(root, compilation, self).inspect(|baked| {
            let written = baked.write_data_pack(&self.data_pack);
            written.unwrap_or_else(|error| tracing::error!(%error, "the data pack cannot be hosted"));
        });
        let diagnostics = match baked {
            Ok(baked) if self.shelf.hosted().is_some_and(|(sha1, _)| sha1 == baked.sha1) => baked.diagnostics,
            Ok(baked) => {
                match self.shelf.host(&baked.sha1) {
                    Ok(()) => tracing::info!(
                        sha1 = baked.sha1,
                        bytes = baked.bytes,
                        rebuilt = baked.rebuilt,
                        "resource pack is baked"
                    ),
                    Err(error) => tracing::error!(%error, "the new resource pack cannot be hosted"),
                }
                baked.diagnostics
            }
            Err(diagnostics) => diagnostics,
        };
        let mut status = self.status();
        diagnostics.iter().filter(|found| !status.diagnostics.contains(found)).for_each(Diagnostic::log);
        *status = HostStatus { pack: None, baking: false, diagnostics };
    }
}
