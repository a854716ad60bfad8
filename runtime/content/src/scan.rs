//! Lists and reads a root's files, rereading only those that may have changed.

use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use pullsmith_rules::limits;
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::source::Source;

/// The folders of a root that hold content.
pub const FOLDERS: [&str; 2] = ["data", "config"];

/// The folder of plugins. Its subfolders are not content, since they may hold an author's sources and build output.
pub const PLUGIN_FOLDER: &str = "plugins";

const MOST_DEPTH: usize = 12;

/// The coarsest resolution of file times in use. A file this fresh can change again without its stamp changing.
const STAMP_GRAIN: Duration = Duration::from_secs(2);

#[derive(Debug, Default, PartialEq)]
pub struct Listing {
    /// The sorted paths from the root, with forward slashes.
    pub files: Vec<String>,
    pub missing_folders: Vec<&'static str>,
    pub diagnostics: Vec<Diagnostic>,
    /// A resource pack's own names may begin with `_`.
    keeps_underscores: bool,
}

/// Returns whether a name is that of a hidden, backup or temporary file, or of one that is switched off with `_`.
pub fn is_leftover(name: &str) -> bool {
    name.starts_with(['.', '#', '~', '_'])
        || [".bak", ".old", ".orig", ".tmp", "~"].iter().any(|end| name.ends_with(end))
}

impl Listing {
    pub fn of(root: &Path) -> Self {
        let mut listing = Self::default();
        for folder in FOLDERS {
            if root.join(folder).symlink_metadata().is_ok() {
                listing.walk(root, folder);
            } else {
                listing.missing_folders.push(folder);
            }
        }
        listing.list_plugins(&root.join(PLUGIN_FOLDER));
        listing.files.sort_unstable();
        listing.diagnostics.sort_by(|one, other| one.place.file.cmp(&other.place.file));
        listing
    }

    fn of_folder(mut self, root: &Path, folder: &str) -> (Vec<String>, Vec<Diagnostic>) {
        self.walk(root, folder);
        self.files.sort_unstable();
        (self.files, self.diagnostics)
    }

    fn list_plugins(&mut self, folder: &Path) {
        match fs::read_dir(folder) {
            Ok(entries) => {
                let names = entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
                self.files.extend(
                    names.filter(|name| !is_leftover(name)).map(|name| format!("{PLUGIN_FOLDER}/{name}")),
                );
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => self.diagnostics.push(unreadable(PLUGIN_FOLDER, &error.to_string())),
        }
    }

    /// Lists the files in and below `folder`, following links.
    fn walk(&mut self, root: &Path, folder: &str) {
        let (top, keeps_underscores) = (root.join(folder), self.keeps_underscores);
        let is_skipped = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            path != top && is_leftover(if keeps_underscores { name.trim_start_matches('_') } else { &name })
        };
        let relative = |path: &Path| {
            let names = path.strip_prefix(&top).into_iter().flatten();
            names.fold(folder.to_owned(), |all, name| format!("{all}/{}", name.to_string_lossy()))
        };
        let skipped_folder = |path: &Path| {
            let message =
                format!("this folder is skipped: it links back to itself, or is more than {MOST_DEPTH} deep");
            Place::whole_file(&relative(path)).warning(message, "remove the link, or move the folder up")
        };
        let entries = WalkDir::new(&top).follow_links(true).max_depth(MOST_DEPTH).into_iter();
        for entry in entries.filter_entry(|entry| !is_skipped(entry.path())) {
            match entry {
                Ok(entry) => match (entry.file_type().is_dir(), entry.depth()) {
                    (false, 0) => self.diagnostics.push(unreadable(folder, "it is not a folder")),
                    (false, _) => self.files.push(relative(entry.path())),
                    (true, MOST_DEPTH) => self.diagnostics.push(skipped_folder(entry.path())),
                    (true, _) => {}
                },
                Err(error) => match (error.path().unwrap_or(&top), error.io_error()) {
                    // An editor's lock file is often a link to nothing.
                    (path, _) if is_skipped(path) => {}
                    (path, Some(cause)) => {
                        self.diagnostics.push(unreadable(&relative(path), &cause.to_string()))
                    }
                    (path, None) => self.diagnostics.push(skipped_folder(path)),
                },
            }
        }
    }
}

/// Lists the files in and below `folder` of the root, in order and without leftovers. It also returns what could not
/// be listed.
pub fn list_folder(root: &Path, folder: &str) -> (Vec<String>, Vec<Diagnostic>) {
    Listing::default().of_folder(root, folder)
}

/// Works like [`list_folder`] for a folder in a resource pack's layout, where a leading `_` does not switch a file
/// off.
pub fn list_pack_folder(root: &Path, folder: &str) -> (Vec<String>, Vec<Diagnostic>) {
    Listing { keeps_underscores: true, ..Listing::default() }.of_folder(root, folder)
}

pub fn unreadable(path: &str, cause: &str) -> Diagnostic {
    Place::whole_file(path).error(
        format!("this cannot be read: {cause}"),
        "check its size, its permissions, and that no link is broken",
    )
}

/// A file's metadata, which shows without reading the file that it has not changed.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// A copy that keeps a file's times leaves `modified` alone, but it changes these.
    inode_and_change: (u64, i64, i64),
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        let inode_and_change = {
            use std::os::unix::fs::MetadataExt;
            (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
        };
        #[cfg(not(unix))]
        let inode_and_change = (0, 0, 0);
        Self { length: metadata.len(), modified: metadata.modified().ok(), inode_and_change }
    }

    /// Returns whether the stamp is old enough that any further change to the file would alter it.
    pub fn is_settled(&self, now: SystemTime) -> bool {
        let apart = |time: SystemTime| now.duration_since(time).unwrap_or_else(|ahead| ahead.duration());
        self.modified.is_some_and(|modified| apart(modified) > STAMP_GRAIN)
    }
}

/// A file's bytes, or why they could not be had.
pub type Contents = Result<Arc<[u8]>, String>;

#[derive(Clone)]
struct File {
    /// This is `None` if the file must be read again whatever its stamp is.
    stamp: Option<Stamp>,
    contents: Contents,
}

#[derive(Default)]
pub struct Files(HashMap<String, File>);

impl Files {
    /// Holds files that are not on disk yet.
    pub fn in_memory(in_memory: &[(&str, &[u8])]) -> Self {
        let file = |bytes: &[u8]| File { stamp: None, contents: Ok(bytes.into()) };
        Self(in_memory.iter().map(|(path, bytes)| ((*path).to_owned(), file(bytes))).collect())
    }

    /// Uses `bytes` in place of the file at `path` until the next refresh.
    pub fn pretend(&mut self, path: &str, bytes: &[u8]) {
        self.0.extend(Self::in_memory(&[(path, bytes)]).0);
    }

    /// Brings exactly `paths` up to date, and returns whether any differs from before.
    pub fn refresh(&mut self, root: &Path, paths: &[&str]) -> bool {
        let now = SystemTime::now();
        let reread = |path: &&str| {
            let full = root.join(path);
            let file = match fs::metadata(&full) {
                Ok(metadata) => {
                    let stamp = Stamp::of(&metadata);
                    if self.0.get(*path).is_some_and(|known| known.stamp.as_ref() == Some(&stamp)) {
                        return None;
                    }
                    let contents = read_limited(&full, limits::FILE_BYTES).map(Arc::from);
                    File {
                        stamp: Some(stamp).filter(|stamp| stamp.is_settled(now) && contents.is_ok()),
                        contents,
                    }
                }
                Err(error) => File { stamp: None, contents: Err(error.to_string()) },
            };
            Some(((*path).to_owned(), file))
        };
        let fresh: Vec<(String, File)> = paths.par_iter().with_min_len(64).filter_map(reread).collect();
        let mut changed = false;
        for (path, file) in fresh {
            changed |= self.0.get(&path).is_none_or(|known| known.contents != file.contents);
            self.0.insert(path, file);
        }
        if self.0.len() != paths.len() {
            let wanted: std::collections::HashSet<&str> = paths.iter().copied().collect();
            self.0.retain(|path, _| wanted.contains(path.as_str()));
        }
        changed
    }

    pub fn contents(&self, path: &str) -> &Contents {
        &self.0[path].contents
    }

    /// Decodes a file for parsing. If it could not be read, an error is added to `diagnostics`.
    pub fn open(&self, path: &str, diagnostics: &mut Vec<Diagnostic>) -> Option<Faults> {
        let bytes =
            self.contents(path).as_ref().map_err(|cause| diagnostics.push(unreadable(path, cause))).ok()?;
        Some(Faults::new(Source::decode(path, bytes)))
    }
}

/// Reads one content file, within the limit on size.
pub fn read_content(root: &Path, path: &str) -> Result<Vec<u8>, Box<Diagnostic>> {
    read_limited(&root.join(path), limits::FILE_BYTES).map_err(|cause| unreadable(path, &cause).into())
}

/// Reads a file of at most `most_bytes`. The error gives the cause, without the path.
pub fn read_limited(path: &Path, most_bytes: u64) -> Result<Vec<u8>, String> {
    let metadata = fs::metadata(path).map_err(|error| error.to_string())?;
    let too_large = || format!("it is larger than the limit of {} MiB", most_bytes >> 20);
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err("it is not an ordinary file".to_owned());
    }
    if metadata.len() > most_bytes {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    match fs::File::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > most_bytes => Err(too_large()),
        Ok(_) => Ok(bytes),
        Err(error) => Err(error.to_string()),
    }
}
