//! Lists the files that a bake reads besides the catalog, with their stamps.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use pullsmith_content::{Compilation, Diagnostic, Stamp, list_folder, list_pack_folder};

use crate::cobblemon;
use crate::paths::{ASSETS, is_merged};

/// The stamps of a bake's input files. Equal inventories give the same pack.
#[derive(Default, PartialEq)]
pub struct Inventory {
    pub stamps: BTreeMap<String, Option<Stamp>>,
    pub faults: Vec<Diagnostic>,
    /// Whether it has every input. What is measured of only some must not replace the record of all.
    pub is_whole: bool,
}

/// Returns `path` with its links resolved, for as much of it as exists.
fn real_path(path: &Path) -> PathBuf {
    let resolve = |above: &Path| Some(above.canonicalize().ok()?.join(path.strip_prefix(above).ok()?));
    let mut real = PathBuf::new();
    for part in path.ancestors().find_map(resolve).as_deref().unwrap_or(path) {
        if part == ".." {
            real.pop();
        } else {
            real.push(part);
        }
    }
    real
}

/// Returns the input of a bake that `file` would be part of if it were written.
pub fn input_holding(root: &Path, compilation: &Compilation, file: &Path) -> Option<String> {
    let (file, settings) = (real_path(file), &compilation.pack);
    let below = |input: &str| {
        let rest = file.strip_prefix(real_path(&root.join(input))).ok()?;
        Some(rest.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
    };
    let models = settings
        .cobblemon
        .iter()
        .flat_map(|source| cobblemon::FOLDERS.map(|part| format!("{source}/{part}")));
    let mut folders = compilation.art_folders.values().cloned().chain([ASSETS.to_owned()]).chain(models);
    let reads_it = |pack: &&String| below(pack).is_some_and(|rest| rest.is_empty() || is_merged(&rest));
    // A link inside `assets/` may lead to the file from elsewhere.
    let linked = || {
        let is_namesake = |path: &String| Path::new(path).file_name() == file.file_name();
        let paths = list_pack_folder(root, ASSETS).0.into_iter();
        paths.filter(is_namesake).find(|path| real_path(&root.join(path)) == file)
    };
    let holder = folders.find(|folder| below(folder).is_some());
    holder.or_else(|| settings.merge.iter().find(reads_it).cloned()).or_else(linked)
}

impl Inventory {
    pub fn of_assets(root: &Path) -> Self {
        let mut inventory = Self::default();
        inventory.add(root, ASSETS, |_| true);
        inventory
    }

    pub fn take(root: &Path, compilation: &Compilation) -> Self {
        let mut inventory = Self { is_whole: true, ..Self::of_assets(root) };
        let settings = &compilation.pack;
        compilation.art_folders.values().for_each(|folder| inventory.add(root, folder, |_| true));
        for pack in &settings.merge {
            inventory.add(root, pack, is_merged);
        }
        for source in settings.cobblemon.iter().chain(&settings.items) {
            if root.join(source).is_dir() {
                // The folder may be a whole checkout of Cobblemon's repository.
                cobblemon::FOLDERS
                    .iter()
                    .for_each(|part| inventory.add(root, &format!("{source}/{part}"), |_| true));
            } else {
                inventory.add(root, source, |_| true);
            }
        }
        inventory
    }

    /// Adds a file, or those files in a folder whose relative path `is_read` accepts.
    fn add(&mut self, root: &Path, path: &str, is_read: fn(&str) -> bool) {
        let (paths, faults) = match root.join(path) {
            found if found.is_dir() && path.starts_with("data/") => list_folder(root, path),
            found if found.is_dir() => list_pack_folder(root, path),
            found if found.exists() => (vec![path.to_owned()], Vec::new()),
            _ => return,
        };
        self.faults.extend(faults);
        for path in paths.into_iter().filter(|found| found.get(path.len() + 1..).is_none_or(is_read)) {
            let stamp = root.join(&path).metadata().ok().map(|metadata| Stamp::of(&metadata));
            self.stamps.insert(path, stamp);
        }
    }

    /// Returns the paths below `folder`, each with its part relative to `folder`.
    pub fn below<'a>(&'a self, folder: &str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let prefix = format!("{folder}/");
        self.stamps
            .range(prefix.clone()..)
            .map_while(move |(path, _)| Some((path.as_str(), path.strip_prefix(&prefix)?)))
    }

    /// Returns a hash of the stamps in and below `sources`, or `None` while a file is so fresh that its stamp might
    /// miss the next change.
    pub fn settled_hash(&self, sources: &[String]) -> Option<blake3::Hash> {
        let (now, mut hasher) = (SystemTime::now(), blake3::Hasher::new());
        for source in sources {
            let itself = self.stamps.contains_key(source).then_some(source.as_str());
            for path in itself.into_iter().chain(self.below(source).map(|(path, _)| path)) {
                let stamp = self.stamps[path].as_ref().filter(|stamp| stamp.is_settled(now))?;
                hasher.update(format!("{path} {stamp:?}\n").as_bytes());
            }
        }
        Some(hasher.finalize())
    }
}
