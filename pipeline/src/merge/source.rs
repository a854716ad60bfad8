//! Reads a pack to be merged: a zip, a mod's jar, a folder, or the owner's `assets/`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use pullsmith_content::{Diagnostic, Place, list_pack_folder, read_json, read_limited};
use pullsmith_lang::counted;
use pullsmith_rules::limits::ART_BYTES;
use serde_json::Value;

use super::mcmeta::Mcmeta;
use crate::game::{Overlay, Release};
use crate::game_json;
use crate::pack::FileContent;
use crate::paths::{ASSETS, MCMETA, is_ingredient, is_merged};

/// The limit is twice the size of the largest pack that the game downloads.
const MOST_BYTES: u64 = 500 << 20;

/// The name that messages give to what the bake itself makes.
pub const OURS: &str = "Pullsmith";

/// Stands for the top of a pack among its overlays' folders.
pub const TOP: &str = "";

#[derive(Default)]
pub struct Source {
    pub name: String,
    /// The files, keyed by the path from `assets/` on, and then by the overlay's folder or [`TOP`].
    pub files: BTreeMap<String, BTreeMap<String, FileContent>>,
    pub mcmeta: Mcmeta,
}

/// Returns whether the game accepts every character of a path. It skips the file otherwise.
fn is_legal(path: &str) -> bool {
    let is_plain =
        path.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.' | b'/'));
    is_plain && path.split('/').all(|part| !matches!(part, "" | "." | ".."))
}

fn read_archive(path: &Path) -> Result<BTreeMap<String, Vec<u8>>, String> {
    let file = BufReader::new(File::open(path).map_err(|error| error.to_string())?);
    let mut archive = zip::ZipArchive::new(file).map_err(|error| error.to_string())?;
    let (mut files, mut total) = (BTreeMap::new(), 0);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| error.to_string())?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        if name.ends_with('/') || !is_merged(&name) {
            continue;
        }
        // The size that a zip states may be false, so the bytes are counted as they are read.
        let mut bytes = Vec::new();
        let length =
            entry.take(ART_BYTES + 1).read_to_end(&mut bytes).map_err(|error| format!("{name}: {error}"))?
                as u64;
        total += length;
        if length > ART_BYTES || total > MOST_BYTES {
            return Err(format!(
                "{name} is past the limit of {} MiB a file, or {} MiB in all",
                ART_BYTES >> 20,
                MOST_BYTES >> 20
            ));
        }
        files.insert(name, bytes);
    }
    Ok(files)
}

fn read_folder(
    root: &Path,
    folder: &str,
    keep: impl Fn(&str) -> Option<String>,
) -> Result<BTreeMap<String, Vec<u8>>, String> {
    let (mut files, mut total) = (BTreeMap::new(), 0);
    for path in list_pack_folder(root, folder).0 {
        let Some(name) = keep(&path) else { continue };
        let bytes = read_limited(&root.join(&path), ART_BYTES).map_err(|cause| format!("{path}: {cause}"))?;
        total += bytes.len() as u64;
        if total > MOST_BYTES {
            return Err(format!("{path} is past the limit of {} MiB in all", MOST_BYTES >> 20));
        }
        files.insert(name, bytes);
    }
    Ok(files)
}

impl Source {
    /// `name` is a path from the root.
    pub fn read(root: &Path, name: &str, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let files = match root.join(name).is_dir() {
            true => read_folder(root, name, |path| {
                Some(path[name.len() + 1..].to_owned()).filter(|path| is_merged(path))
            }),
            false => read_archive(&root.join(name)),
        };
        let has_assets = |path: &String| path.starts_with("assets/");
        let has_top = files.as_ref().is_ok_and(|files| files.keys().any(has_assets));
        let pack = Self::new(name, files, diagnostics)?;
        if !has_top && pack.files.is_empty() && pack.mcmeta.sections.is_empty() {
            diagnostics.push(Place::whole_file(name).error(
                "this pack has no `assets` folder at its top",
                "zip what is in the pack's folder, not the folder itself",
            ));
        }
        Some(pack)
    }

    /// Reads the files in `assets/` that go into the pack unchanged, rather than being used to draw pictures.
    pub fn owners(root: &Path, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let is_for_pack = |path: &&str| {
            is_merged(path) && path.splitn(3, '/').nth(2).is_some_and(|rest| !is_ingredient(rest))
        };
        let mut files = root
            .join(ASSETS)
            .is_dir()
            .then(|| read_folder(root, ASSETS, |path| Some(path).filter(is_for_pack).map(str::to_owned)))?;
        // The game reads JSON strictly, and an editor does not always write it so.
        for (path, bytes) in files.iter_mut().flatten() {
            if is_legal(path) && (path.ends_with(".json") || path.ends_with(".mcmeta")) {
                let strict = read_json(path, bytes).map_err(|faults| diagnostics.extend(faults));
                *bytes = strict.unwrap_or_default().to_string().into_bytes();
            }
        }
        Self::new(ASSETS, files, diagnostics)
    }

    fn new(
        name: &str,
        files: Result<BTreeMap<String, Vec<u8>>, String>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Self> {
        let place = Place::whole_file(name);
        let unreadable = |cause| {
            diagnostics.push(place.error(
                format!("this pack cannot be read: {cause}"),
                "give a resource pack's zip or folder, or a mod's jar",
            ))
        };
        let mut files = files.map_err(unreadable).ok()?;
        let mcmeta = files.remove(MCMETA).map(|bytes| Mcmeta::read(name, &bytes, diagnostics));
        let mut pack = Self { name: name.to_owned(), mcmeta: mcmeta.unwrap_or_default(), ..Self::default() };
        let mut illegal = Vec::new();
        for (path, bytes) in files {
            let is_overlay =
                |folder: &str| pack.mcmeta.overlays.iter().any(|known| known.directory == folder);
            let (folder, resource) = match path.split_once('/') {
                Some((ASSETS, _)) => (TOP, path.as_str()),
                Some((folder, resource)) if is_overlay(folder) => (folder, resource),
                _ => continue,
            };
            if is_legal(resource) {
                let copies = pack.files.entry(resource.to_owned()).or_default();
                copies.insert(folder.to_owned(), FileContent::Bytes(bytes));
            } else {
                illegal.push(path);
            }
        }
        if let Some(first) = illegal.first() {
            let message = format!(
                "{} left out, which the game would skip, such as {first:?}",
                counted(illegal.len(), "file")
            );
            diagnostics.push(place.warning(message, "a path may hold only a-z, 0-9, `_`, `-` and `.`"));
        }
        Some(pack)
    }

    /// Returns the file that `release` would find, and the folder that it is in.
    pub fn file(&self, path: &str, release: Release) -> Option<(&str, &FileContent)> {
        let copies = self.files.get(path)?;
        let mut folders = Overlay::active(&self.mcmeta.overlays, release).chain([TOP]);
        folders.find_map(|folder| Some((folder, copies.get(folder)?)))
    }

    /// Like [`Self::file`], but parses the file as JSON.
    pub fn json(&self, path: &str, release: Release) -> Option<Result<Value, Vec<Diagnostic>>> {
        let (folder, FileContent::Bytes(bytes)) = self.file(path, release)? else { return None };
        let between = if folder == TOP { "" } else { "/" };
        Some(game_json::read(&format!("{}/{folder}{between}{path}", self.name), bytes))
    }
}
