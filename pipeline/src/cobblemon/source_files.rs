//! Reads jars, zips and folders as one tree, in which later sources hide the files of earlier ones.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use pullsmith_content::{list_pack_folder, read_json};
use pullsmith_rules::limits::FILE_BYTES;
use serde::de::DeserializeOwned;
use zip::ZipArchive;

use crate::locked;

/// The folders of a source that can hold anything of use.
pub const FOLDERS: [&str; 2] = ["assets", "data"];

enum Location {
    File(PathBuf),
    InArchive { archive: usize, index: usize },
}

#[derive(Default)]
pub struct SourceFiles {
    archives: Vec<Mutex<ZipArchive<BufReader<File>>>>,
    /// Each path, with the index of the source that it comes from.
    files: BTreeMap<String, (usize, Location)>,
}

/// Returns the part of a path from `assets/` or `data/` on. People often zip a pack's folder, not what is in it.
fn useful_part(name: &str) -> Option<&str> {
    let is_useful = |path: &&str| {
        path.split('/').next().is_some_and(|top| FOLDERS.contains(&top))
            && (path.ends_with(".json") || path.ends_with(".png"))
            && !path.contains("/._")
    };
    Some(name).filter(is_useful).or_else(|| Some(name.split_once('/')?.1).filter(is_useful))
}

impl SourceFiles {
    /// A source that cannot be read is left out, and its fault added to `faults`.
    pub fn open(root: &Path, sources: &[String], faults: &mut Vec<String>) -> Self {
        let mut files = Self::default();
        for (rank, source) in sources.iter().enumerate() {
            let found = match root.join(source).is_dir() {
                true => Ok(list_source(root, source)),
                false => files.add_archive(&root.join(source)),
            };
            match found {
                Ok(found) if found.is_empty() => faults.push(format!("{source}: it has no `assets` folder")),
                Ok(found) => files.files.extend(found.into_iter().map(|(path, at)| (path, (rank, at)))),
                Err(cause) => faults.push(format!("{source}: {cause}")),
            }
        }
        files
    }

    fn add_archive(&mut self, path: &Path) -> Result<Vec<(String, Location)>, String> {
        if !path.is_file() {
            return Err("there is no such file or folder".to_owned());
        }
        let file = BufReader::new(File::open(path).map_err(|error| error.to_string())?);
        let zip = ZipArchive::new(file).map_err(|error| error.to_string())?;
        let archive = self.archives.len();
        let mut found = Vec::new();
        for (index, name) in zip.file_names_raw().enumerate() {
            let name = String::from_utf8_lossy(name).replace('\\', "/");
            if let Some(path) = useful_part(&name) {
                found.push((
                    path.len() == name.len(),
                    path.to_owned(),
                    Location::InArchive { archive, index },
                ));
            }
        }
        // If there are files at the top, those one folder down are overlays for other versions of the game.
        let has_top = found.iter().any(|(is_at_top, ..)| *is_at_top);
        found.retain(|(is_at_top, ..)| *is_at_top == has_top);
        self.archives.push(Mutex::new(zip));
        Ok(found.into_iter().map(|(_, path, location)| (path, location)).collect())
    }

    /// Returns the paths, with those of earlier sources first.
    pub fn paths(&self) -> Vec<&str> {
        let mut paths: Vec<_> = self.files.iter().map(|(path, (rank, _))| (rank, path.as_str())).collect();
        paths.sort_unstable();
        paths.into_iter().map(|(_, path)| path).collect()
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        // The size that a zip states may be false, so the bytes are counted as they are read.
        let limited = |reader: &mut dyn Read| {
            let mut bytes = Vec::new();
            reader.take(FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
            match bytes.len() as u64 {
                ..=FILE_BYTES => Ok(bytes),
                _ => Err(format!("it is past the limit of {} MiB", FILE_BYTES >> 20)),
            }
        };
        let read = || match &self.files.get(path).ok_or("it is missing")?.1 {
            Location::File(file) if !file.is_file() => Err("it is not an ordinary file".to_owned()),
            Location::File(file) => limited(&mut File::open(file).map_err(|error| error.to_string())?),
            Location::InArchive { archive, index } => {
                let mut zip = locked(&self.archives[*archive]);
                limited(&mut zip.by_index(*index).map_err(|error| error.to_string())?)
            }
        };
        read().map_err(|cause| format!("{path}: {cause}"))
    }

    /// Cobblemon's own JSON is strict, but its loader forgives comments and the like, and add-ons rely on it.
    pub fn json<T: DeserializeOwned>(&self, path: &str) -> Result<T, String> {
        let bytes = self.read(path)?;
        serde_json::from_slice(&bytes).or_else(|strict| {
            let value = read_json(path, &bytes).map_err(|_| format!("{path}: {strict}"))?;
            serde_json::from_value(value).map_err(|error| format!("{path}: {error}"))
        })
    }
}

fn list_source(root: &Path, source: &str) -> Vec<(String, Location)> {
    let paths = FOLDERS.iter().flat_map(|folder| list_pack_folder(root, &format!("{source}/{folder}")).0);
    let locate = |path: String| {
        Some((useful_part(&path[source.len() + 1..])?.to_owned(), Location::File(root.join(&path))))
    };
    paths.filter_map(locate).collect()
}
