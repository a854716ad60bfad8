//! Finds the mods that matter to Pullsmith, and takes from them what it can use.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pullsmith_rules::names::is_id;
use zip::ZipArchive;

pub const COBBLEMON: &str = "cobblemon";
pub const TCG: &str = "cobblemontcg";
pub const CARPET: &str = "carpet";
pub const KUBEJS: &str = "kubejs";

/// No mod's description, set or card is anywhere near this large.
const MOST_BYTES: u64 = 1 << 20;

pub type Jar = ZipArchive<BufReader<File>>;

pub fn open(path: &Path) -> Result<Jar> {
    Ok(ZipArchive::new(BufReader::new(File::open(path)?))?)
}

pub fn entry(jar: &mut Jar, name: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    jar.by_name(name).ok()?.take(MOST_BYTES).read_to_end(&mut bytes).ok().map(|_| bytes)
}

/// Add-ons have such names too, so only a jar's own description tells which mod it is.
fn id_of(path: &Path) -> Option<String> {
    let jar = &mut open(path).ok()?;
    if let Some(json) = entry(jar, "fabric.mod.json") {
        return Some(serde_json::from_slice::<serde_json::Value>(&json).ok()?["id"].as_str()?.to_owned());
    }
    let toml: toml_edit::DocumentMut =
        String::from_utf8(entry(jar, "META-INF/neoforge.mods.toml")?).ok()?.parse().ok()?;
    Some(toml.get("mods")?.get(0)?.get("modId")?.as_str()?.to_owned())
}

/// Each mod's jar, by its id.
pub struct Mods(BTreeMap<String, PathBuf>);

impl Mods {
    /// A server can have hundreds of mods, so only jars with a likely name are opened.
    pub fn find(folder: &Path) -> Self {
        let is_likely = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.ends_with(".jar") && [COBBLEMON, CARPET, KUBEJS].iter().any(|id| name.contains(id))
        };
        let jars: BTreeSet<PathBuf> =
            fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
        Self(jars.into_iter().filter(is_likely).filter_map(|jar| Some((id_of(&jar)?, jar))).collect())
    }

    pub fn jar(&self, id: &str) -> Option<&Path> {
        self.0.get(id).map(PathBuf::as_path)
    }
}

/// The files of one set, by their paths from a root.
pub type SetFiles = Vec<(String, Vec<u8>)>;

/// Returns the sets in the jar of Cobblemon: TCG that are wanted, by name.
pub fn sets_in(path: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<BTreeMap<String, SetFiles>> {
    let jar = &mut open(path).with_context(|| format!("{} cannot be read", path.display()))?;
    let mut sets = BTreeMap::<String, SetFiles>::new();
    for index in 0..jar.len() {
        let name = String::from_utf8_lossy(jar.by_index_raw(index)?.name_raw()).into_owned();
        let inner = name.strip_prefix("data/cobblemontcg/tcg/").and_then(|rest| rest.strip_suffix(".json"));
        let set = match inner.unwrap_or_default().split('/').collect::<Vec<_>>()[..] {
            ["sets", set] => set,
            ["cards", set, card] if is_id(card) => set,
            _ => continue,
        };
        // A name from a zip must not lead out of the root.
        if is_id(set) && !set.contains('.') && is_wanted(set) {
            let bytes =
                entry(jar, &name).with_context(|| format!("{name} in {} cannot be read", path.display()))?;
            sets.entry(set.to_owned()).or_default().push((name, bytes));
        }
    }
    sets.retain(|_, files| files.iter().any(|(name, _)| name.contains("/sets/")));
    Ok(sets)
}
