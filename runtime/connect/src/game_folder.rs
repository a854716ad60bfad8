//! A Minecraft server's folder, as it is on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use pullsmith_content::{GameServer, PasswordSource, property};

use crate::mods::Mods;

const PROPERTIES: &str = "server.properties";

pub struct GameFolder {
    pub path: PathBuf,
    /// The folder of the world that the server loads. It need not exist yet.
    pub world: PathBuf,
    pub(crate) mods: Mods,
    properties: String,
}

impl GameFolder {
    /// `world` is for a server that keeps its world somewhere else than `level-name` says.
    pub fn open(path: &Path, world: Option<&Path>) -> Result<Self> {
        let path = path.canonicalize().with_context(|| format!("{} is not a folder", path.display()))?;
        let path = if path.ends_with(PROPERTIES) { path.with_file_name("") } else { path };
        let file = path.join(PROPERTIES);
        if !file.exists() {
            bail!(
                "{} has no {PROPERTIES}; name the server's own folder, after it has started once",
                path.display()
            );
        }
        let bytes = fs::read(&file).with_context(|| format!("{} cannot be read", file.display()))?;
        ensure!(
            !bytes.contains(&0),
            "{} is saved as UTF-16, which the game cannot read; save it as UTF-8",
            file.display()
        );
        // The game reads UTF-8, or else Latin-1.
        let properties = String::from_utf8(bytes)
            .unwrap_or_else(|it| it.as_bytes().iter().map(|&byte| char::from(byte)).collect());
        let level = property(&properties, "level-name").filter(|name| !name.is_empty());
        let world = match world {
            Some(world) => {
                world.canonicalize().with_context(|| format!("{} is not a folder", world.display()))?
            }
            None => path.join(level.as_deref().unwrap_or("world")),
        };
        Ok(Self { mods: Mods::find(&path.join("mods")), path, world, properties })
    }

    /// Returns the folder of a server whose password is read from the game's own file.
    pub fn path_of(root: &Path, server: &GameServer) -> Option<PathBuf> {
        let PasswordSource::File(file) = &server.password else { return None };
        root.join(file).parent().filter(|_| Path::new(file).ends_with(PROPERTIES))?.canonicalize().ok()
    }

    pub(crate) fn properties_file(&self) -> PathBuf {
        self.path.join(PROPERTIES)
    }

    /// A blank value counts as none.
    pub(crate) fn property(&self, key: &str) -> Option<String> {
        property(&self.properties, key).filter(|value| !value.trim().is_empty())
    }

    pub(crate) fn is_on(&self, key: &str, by_default: bool) -> bool {
        self.property(key).map_or(by_default, |value| value.eq_ignore_ascii_case("true"))
    }
}

/// Spells a path for `server.toml`. One in or beside the root is relative, so that the two can be moved together.
pub fn from_root(root: &Path, path: &Path) -> String {
    let beside = || Some(Path::new("..").join(path.strip_prefix(root.parent()?).ok()?));
    match path.strip_prefix(root).ok().map(Path::to_owned).or_else(beside) {
        Some(relative) => relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"),
        None => path.to_string_lossy().into_owned(),
    }
}
