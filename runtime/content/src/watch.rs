//! The watcher, which says when a root is worth scanning again. It never says what changed: events are too
//! unreliable for that, and the scan finds out.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::scan::{FOLDERS, PLUGIN_FOLDER};
use crate::writers::Writers;

/// A save is a burst of events, and this much silence ends it.
const QUIET: Duration = Duration::from_millis(30);

/// Events that never stop must not keep an edit from going live.
const LONGEST_BURST: Duration = Duration::from_secs(1);

/// Identifies the folder that is at a path. A watch follows a folder that is moved away, so a replacement must be
/// noticed.
type Identity = Option<(PathBuf, u64, Option<std::time::SystemTime>)>;

pub struct Watcher {
    root: PathBuf,
    /// The folders that are watched recursively.
    folders: Vec<&'static str>,
    listens: bool,
    sender: SyncSender<()>,
    events: Receiver<()>,
    writers: Writers,
    watching: Option<(Vec<Identity>, Option<RecommendedWatcher>)>,
}

fn identity(folder: &Path) -> Identity {
    let metadata = folder.metadata().ok()?;
    #[cfg(unix)]
    let inode = std::os::unix::fs::MetadataExt::ino(&metadata);
    #[cfg(not(unix))]
    let inode = 0;
    Some((folder.canonicalize().ok()?, inode, metadata.created().ok()))
}

impl Watcher {
    /// Watches the content and any `more` folders. Unless it `listens`, it only ever times out.
    pub fn new(root: &Path, listens: bool, more: &[&'static str]) -> Self {
        let (sender, events) = sync_channel(1);
        let root = std::path::absolute(root).unwrap_or_else(|_| root.to_owned());
        let (folders, writers) = ([&FOLDERS, more].concat(), Writers::default());
        let mut watcher = Self { root, folders, listens, sender, events, writers, watching: None };
        watcher.follow_folders();
        watcher
    }

    /// Returns the record of open files, which follows this watcher's events for as long as it runs.
    pub fn writers(&self) -> Writers {
        self.writers.clone()
    }

    /// Waits for a burst of events to end, or for `timeout` without any. It returns whether there was one.
    pub fn wait(&mut self, timeout: Duration) -> bool {
        let stirred = self.events.recv_timeout(timeout).is_ok();
        if stirred {
            let began = Instant::now();
            while began.elapsed() < LONGEST_BURST && self.events.recv_timeout(QUIET).is_ok() {}
        }
        self.follow_folders() || stirred
    }

    /// Starts watching again if a folder was made, removed or replaced, and returns whether one was.
    fn follow_folders(&mut self) -> bool {
        let identities: Vec<Identity> = self
            .folders
            .iter()
            .chain([&PLUGIN_FOLDER])
            .map(|folder| identity(&self.root.join(folder)))
            .collect();
        if !self.listens || self.watching.as_ref().is_some_and(|(known, _)| *known == identities) {
            return false;
        }
        let watcher = self
            .listen()
            .inspect_err(|error| tracing::warn!(%error, "the system does not report file changes here, so edits are found by polling"));
        self.watching = Some((identities, watcher.ok()));
        self.writers.forget();
        true
    }

    fn listen(&self) -> notify::Result<RecommendedWatcher> {
        let (sender, root, writers) = (self.sender.clone(), self.root.clone(), self.writers());
        let watched = [&self.folders[..], &[PLUGIN_FOLDER]].concat();
        let on_event = move |event: notify::Result<Event>| {
            // Other files in the root itself are ignored, or each line of a log file there would cause a reload.
            let is_beside = |path: &PathBuf| {
                path.parent() == Some(&root) && !watched.iter().any(|folder| path.ends_with(folder))
            };
            if !event.as_ref().is_ok_and(|event| !event.paths.is_empty() && event.paths.iter().all(is_beside))
            {
                event.iter().for_each(|event| writers.observe(event));
                // If the channel is full, a scan is already due.
                sender.try_send(()).ok();
            }
        };
        let kinds = EventKindMask::CORE | EventKindMask::ACCESS_CLOSE;
        let mut watcher = RecommendedWatcher::new(on_event, Config::default().with_event_kinds(kinds))?;
        watcher.watch(&self.root, RecursiveMode::NonRecursive)?;
        for folder in
            self.folders.iter().map(|folder| self.root.join(folder)).filter(|folder| folder.is_dir())
        {
            watcher.watch(&folder, RecursiveMode::Recursive)?;
        }
        let plugins = self.root.join(PLUGIN_FOLDER);
        if plugins.is_dir() {
            watcher.watch(&plugins, RecursiveMode::NonRecursive)?;
        }
        Ok(watcher)
    }
}
