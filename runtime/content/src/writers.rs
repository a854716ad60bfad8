//! Finds the files that a program is still writing. An upload that stalls at the end of a line leaves a file that
//! compiles, and only its writer shows that more is to come.
//!
//! Linux alone can tell, in two ways. `/proc` lists the open files of this user's processes, and file events
//! show the writes and closes of any user on this machine while a watcher listens.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind};

/// The files that were written to and have not been closed since. The default has seen no events.
#[derive(Clone, Default)]
pub struct Writers(Arc<Mutex<HashSet<PathBuf>>>);

impl Writers {
    fn unclosed(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Forgets every open file. It is called when events may have been lost, since a close may be among them.
    pub(crate) fn forget(&self) {
        self.unclosed().clear();
    }

    pub(crate) fn observe(&self, event: &Event) {
        match event.kind {
            _ if event.need_rescan() => self.forget(),
            EventKind::Modify(ModifyKind::Data(_)) => {
                let written = event.paths.iter().filter(|path| system::was_just_written(path));
                self.unclosed().extend(written.cloned());
            }
            EventKind::Access(AccessKind::Close(AccessMode::Write))
            | EventKind::Modify(ModifyKind::Name(_))
            | EventKind::Remove(_) => {
                self.unclosed().retain(|file| !event.paths.iter().any(|path| file.starts_with(path)));
            }
            _ => {}
        }
    }

    /// Returns those of `files` that the system shows as open for writing. They are paths from the root.
    pub fn still_writing<'a>(&self, root: &Path, files: impl Iterator<Item = &'a str>) -> Vec<String> {
        let paths: Vec<PathBuf> = self.unclosed().iter().cloned().chain(system::open_for_writing()).collect();
        let open: HashSet<(u64, u64)> = paths.iter().filter_map(|path| system::file_id(path)).collect();
        if open.is_empty() {
            return Vec::new();
        }
        let is_open = |file: &&str| system::file_id(&root.join(file)).is_some_and(|id| open.contains(&id));
        files.filter(is_open).map(str::to_owned).collect()
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;
    use std::os::unix::fs::MetadataExt;
    use std::path::{Path, PathBuf};

    use crate::syntax::extension;

    const EXTENSIONS: [&str; 7] = ["toml", "ron", "json", "csv", "tsv", "wasm", "wat"];
    const OWNER_WRITES: u32 = 0o200;

    pub fn file_id(path: &Path) -> Option<(u64, u64)> {
        path.metadata().ok().map(|file| (file.dev(), file.ino()))
    }

    /// Setting a file's time raises the same event as a write, but no close follows it. Only a write
    /// leaves both of its times equal.
    pub fn was_just_written(path: &Path) -> bool {
        path.metadata().is_ok_and(|it| (it.mtime(), it.mtime_nsec()) == (it.ctime(), it.ctime_nsec()))
    }

    /// Returns the links in `/proc` to files that could be content. A link's mode is the mode of its descriptor.
    pub fn open_for_writing() -> impl Iterator<Item = PathBuf> {
        let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten();
        let processes =
            entries("/proc".into()).filter(|entry| entry.file_name().as_encoded_bytes()[0].is_ascii_digit());
        let links = processes.flat_map(move |process| entries(process.path().join("fd"))).map(|it| it.path());
        links.filter(|link| {
            fs::read_link(link).is_ok_and(|file| EXTENSIONS.contains(&&*extension(&file.to_string_lossy())))
                && link.symlink_metadata().is_ok_and(|link| link.mode() & OWNER_WRITES != 0)
        })
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::path::{Path, PathBuf};

    pub fn file_id(_: &Path) -> Option<(u64, u64)> {
        None
    }

    pub fn was_just_written(_: &Path) -> bool {
        false
    }

    pub fn open_for_writing() -> impl Iterator<Item = PathBuf> {
        std::iter::empty()
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs::File;
    use std::io::Write;

    use pullsmith_fixture::{Fixture, eventually};

    use crate::Watcher;

    #[test]
    fn events_show_a_writer_until_it_closes_the_file() {
        let files = Fixture::new(&["//- config/server.toml\n"]);
        let (watcher, path) = (Watcher::new(files.root(), true, &[]), files.path("config/server.toml"));
        let is_seen = || watcher.writers().unclosed().contains(&path);
        let mut upload = File::create(&path).unwrap();
        upload.write_all(b"[starter]\n").unwrap();
        eventually("the write", || is_seen().then_some(()));
        drop(upload);
        eventually("the close", || (!is_seen()).then_some(()));
    }
}
