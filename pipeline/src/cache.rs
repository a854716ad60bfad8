//! Caches drawn pictures under the hash of their recipes. Anything in it can be deleted and drawn again.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pullsmith_content::{put_in_place, temporary_beside};

/// Unused pictures are kept in case an edit is undone, until they outnumber the used ones by this many.
const SPARE: usize = 1000;

pub struct Cache {
    folder: PathBuf,
}

/// Writes a file and renames it into place. It is not synced to the disk, so use this only for what can be made
/// again.
pub fn write_by_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut temporary = temporary_beside(path)?;
    temporary.write_all(bytes)?;
    put_in_place(temporary, path)
}

/// Rounds a file's length up to whole disk blocks.
pub fn on_disk(bytes: u64) -> u64 {
    bytes.next_multiple_of(4096)
}

impl Cache {
    pub fn of(root: &Path, name: &str) -> Self {
        Self { folder: root.join("state/pack").join(name) }
    }

    /// Returns the keys of all cached pictures.
    pub fn keys(&self) -> HashSet<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }

    /// Returns `None` if the picture is missing or damaged. The last four bytes of its file are a checksum of the
    /// rest.
    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        let mut bytes = fs::read(self.folder.join(key)).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(4)?);
        (!bytes.is_empty() && checksum == crc32fast::hash(&bytes).to_le_bytes()).then_some(bytes)
    }

    pub fn put(&self, key: &str, png: &[u8]) -> io::Result<()> {
        write_by_rename(&self.folder.join(key), &[png, &crc32fast::hash(png).to_le_bytes()].concat())
    }

    /// Drops the oldest pictures until the rest take at most `most_bytes` of the disk.
    pub fn trim(&self, most_bytes: u64) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let stamped = |entry: fs::DirEntry| {
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, on_disk(metadata.len()), entry.path()))
        };
        let mut pictures: Vec<_> = entries.filter_map(stamped).collect();
        pictures.sort_unstable();
        let mut kept = 0;
        for (_, bytes, path) in pictures.into_iter().rev() {
            kept += bytes;
            if kept > most_bytes {
                fs::remove_file(path).ok();
            }
        }
    }

    /// Removes unused pictures once there are too many. `held` is the result of [`Cache::keys`].
    pub fn tidy(&self, held: &HashSet<String>, in_use: &HashSet<&str>) {
        let unused: Vec<&String> = held.iter().filter(|key| !in_use.contains(key.as_str())).collect();
        if unused.len() > in_use.len() + SPARE {
            unused.into_iter().for_each(|key| fs::remove_file(self.folder.join(key)).unwrap_or_default());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::Cache;

    #[test]
    fn trimming_drops_the_oldest_pictures() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::of(root.path(), "gallery");
        for (age, key) in [(3, "old"), (1, "new"), (2, "middling")] {
            cache.put(key, &[7; 5000]).unwrap();
            let file = std::fs::File::options().write(true).open(cache.folder.join(key)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        cache.trim(20_000);
        assert_eq!(cache.keys(), ["new", "middling"].map(str::to_owned).into());
    }
}
