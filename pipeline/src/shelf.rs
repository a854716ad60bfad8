//! The shelf stores finished packs under their SHA-1. Minecraft reads a pack's URL and hash only when the server
//! starts, so one that is in use has to outlive the next bake.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use pullsmith_content::{put_in_place, temporary_beside};

use crate::cache::write_by_rename;

/// A pack that nobody has asked for is dropped once it is older than this, and not among the newest.
const GRACE: Duration = Duration::from_secs(7 * 86_400);
const NEWEST_KEPT: usize = 10;

/// This many of the packs that `pack` printed are kept in preference to those that were downloaded.
const PRINTED_KEPT: usize = 3;

/// Extensions of the empty files beside a pack, whose times say when it was last downloaded or printed.
const DOWNLOADED: &str = "used";
const PRINTED: &str = "printed";

#[derive(Clone)]
pub struct Shelf {
    folder: PathBuf,
}

struct Shelved {
    path: PathBuf,
    bytes: u64,
    baked: SystemTime,
    downloaded: Option<SystemTime>,
    printed: Option<SystemTime>,
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// Records a use of a pack. If that fails, the pack is still served, but is dropped sooner.
fn mark(pack: &Path, extension: &str) {
    let file = fs::File::create(pack.with_extension(extension));
    file.and_then(|file| file.set_modified(SystemTime::now())).ok();
}

impl Shelf {
    pub fn of(root: &Path) -> Self {
        Self { folder: root.join("state/pack/shelf") }
    }

    pub fn temporary(&self) -> io::Result<tempfile::NamedTempFile> {
        temporary_beside(&self.folder.join("new"))
    }

    pub fn path(&self, sha1: &str) -> PathBuf {
        self.folder.join(format!("{sha1}.zip"))
    }

    /// Stores a pack, and drops others until the shelf holds at most `most_bytes`.
    pub fn keep(
        &self,
        temporary: tempfile::NamedTempFile,
        sha1: &str,
        most_bytes: u64,
    ) -> io::Result<PathBuf> {
        let path = self.path(sha1);
        put_in_place(temporary, &path)?;
        self.tidy(&path, most_bytes);
        Ok(path)
    }

    /// Returns the path of the pack with this hash, if there is one.
    pub fn find(&self, sha1: &str) -> Option<PathBuf> {
        let is_hash = sha1.len() == 40 && sha1.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        Some(self.path(sha1)).filter(|path| is_hash && path.is_file())
    }

    /// Like [`Self::find`], but records a download, so that the pack is kept longer than those that nobody has asked
    /// for.
    pub fn lend(&self, sha1: &str) -> Option<PathBuf> {
        self.find(sha1).inspect(|path| mark(path, DOWNLOADED))
    }

    /// Returns the hash and length of the pack that was last hosted.
    pub fn hosted(&self) -> Option<(String, u64)> {
        let sha1 = fs::read_to_string(self.folder.join("hosted")).ok()?;
        Some((sha1.clone(), self.path(&sha1).metadata().ok()?.len()))
    }

    pub fn host(&self, sha1: &str) -> io::Result<()> {
        write_by_rename(&self.folder.join("hosted"), sha1.as_bytes())
    }

    /// Returns the packs, newest first. It also removes temporary files that a crash left behind.
    fn packs(&self) -> Vec<Shelved> {
        let mut packs = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let Ok((bytes, baked)) = path.metadata().and_then(|found| Ok((found.len(), found.modified()?)))
            else {
                continue;
            };
            if path.extension().is_some_and(|extension| extension == "zip") {
                let [downloaded, printed] =
                    [DOWNLOADED, PRINTED].map(|mark| modified(&path.with_extension(mark)));
                packs.push(Shelved { path, bytes, baked, downloaded, printed });
            } else if entry.file_name().as_encoded_bytes().starts_with(b".")
                && baked.elapsed().is_ok_and(|age| age > Duration::from_secs(3600))
            {
                fs::remove_file(path).ok();
            }
        }
        packs.sort_by_key(|pack| Reverse(pack.baked));
        packs
    }

    fn tidy(&self, newest: &Path, most_bytes: u64) {
        let hosted = self.hosted().map(|(sha1, _)| self.path(&sha1));
        let is_needed = |pack: &Shelved| pack.path == newest || Some(&pack.path) == hosted.as_ref();
        let mut packs: Vec<(usize, Shelved)> = self.packs().into_iter().enumerate().collect();
        let mut printed: Vec<SystemTime> = packs.iter().filter_map(|(_, pack)| pack.printed).collect();
        printed.sort_by_key(|time| Reverse(*time));
        printed.truncate(PRINTED_KEPT);
        let lately_printed = |pack: &Shelved| pack.printed.filter(|time| printed.contains(time));
        // Anyone can download a pack, so the packs that were printed for server.properties are kept first.
        packs.sort_by_key(|(_, pack)| Reverse((is_needed(pack), lately_printed(pack), pack.downloaded)));
        let mut kept_bytes = 0;
        for (newer, pack) in packs {
            let is_asked_for = pack.downloaded.or(lately_printed(&pack)).is_some();
            let is_stale = newer >= NEWEST_KEPT && pack.baked.elapsed().is_ok_and(|age| age > GRACE);
            if is_needed(&pack) || (kept_bytes + pack.bytes <= most_bytes && (is_asked_for || !is_stale)) {
                kept_bytes += pack.bytes;
                continue;
            }
            if is_asked_for {
                tracing::warn!(pack = %pack.path.display(), "an old resource pack is dropped to keep within pack.shelf_mib");
            }
            for extension in ["zip", DOWNLOADED, PRINTED] {
                fs::remove_file(pack.path.with_extension(extension)).ok();
            }
        }
    }
}

/// Puts a stored pack at `path` in one step. Where possible, this makes no second copy on the disk.
pub fn deliver(shelved: &Path, path: &Path) -> io::Result<()> {
    mark(shelved, PRINTED);
    let temporary = temporary_beside(path)?.into_temp_path();
    fs::remove_file(&temporary)?;
    fs::hard_link(shelved, &temporary).or_else(|_| fs::copy(shelved, &temporary).map(drop))?;
    fs::rename(&temporary, path)
}
