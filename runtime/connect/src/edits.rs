//! The changes that steps ask for, and how they are written and taken back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use pullsmith_content::{SERVER_FILE, replace_file, synced_temporary, with_property};

use crate::game_folder::GameFolder;
use crate::settings_file::with_setting;

/// This is added to the name of the copy that is kept of a game's file, before its first edit.
const BACKUP: &str = "before-pullsmith";

pub enum Edit {
    /// A key of the game's `server.properties`, and its value.
    Property(&'static str, String),
    /// The path of a key of `config/server.toml`, and its value.
    Setting(Vec<String>, toml_edit::Value),
    /// A new file of the root, by its path from there.
    Content(String, Vec<u8>),
    /// A file of Pullsmith's in the game's folder.
    Install(PathBuf, Vec<u8>),
    /// The new text of one of the game's own files.
    Rewrite(PathBuf, Vec<u8>),
}

impl Edit {
    pub(crate) fn setting(path: &str, value: impl Into<toml_edit::Value>) -> Self {
        Self::Setting(path.split('.').map(str::to_owned).collect(), value.into())
    }

    /// These come before the bake, and the others after it.
    pub fn is_in_root(&self) -> bool {
        matches!(self, Self::Setting(..) | Self::Content(..))
    }

    /// Says what it changes, but never a password.
    pub fn describe(&self) -> String {
        match self {
            Self::Property(key @ "rcon.password", _) => format!("server.properties: a new {key}"),
            Self::Property(key, value) => format!("server.properties: {key}={value}"),
            Self::Setting(path, value) => format!("{SERVER_FILE}: {} = {value}", path.join(".")),
            Self::Content(path, _) => path.clone(),
            Self::Install(path, _) | Self::Rewrite(path, _) => path.display().to_string(),
        }
    }
}

/// What each file held before it was written, if it existed.
#[derive(Default)]
pub struct Undo(Vec<(PathBuf, Option<Vec<u8>>)>);

impl Undo {
    /// It does what it can, since it runs when something has already failed.
    pub fn run(self) {
        for (path, before) in self.0.into_iter().rev() {
            match before {
                Some(bytes) => drop(fs::write(path, bytes)),
                None => {
                    fs::remove_file(&path).ok();
                    // A folder of cards without a set would be an error.
                    path.ancestors().skip(1).take(2).for_each(|folder| drop(fs::remove_dir(folder)));
                }
            }
        }
    }
}

fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("{} cannot be read", path.display())),
    }
}

/// The game's own files are written in place, so that they keep their owner and the game can still write them.
fn rewrite(path: &Path, before: &[u8], bytes: &[u8]) -> io::Result<()> {
    let backup = path.with_added_extension(BACKUP);
    if !backup.exists() {
        synced_temporary(path, before)?.persist(backup)?;
    }
    fs::write(path, bytes)
}

/// Makes the edits, with one write for each file, and notes in `undo` how to take them back.
pub fn apply<'a>(
    root: &Path,
    game: &GameFolder,
    edits: impl Iterator<Item = &'a Edit>,
    undo: &mut Undo,
) -> Result<()> {
    let mut files: BTreeMap<PathBuf, (Vec<u8>, bool)> = BTreeMap::new();
    for edit in edits {
        let current = |path: &Path| match files.get(path) {
            Some((bytes, _)) => Ok(bytes.clone()),
            None => read(path).map(Option::unwrap_or_default),
        };
        let (path, bytes) = match edit {
            Edit::Property(key, value) => {
                (game.properties_file(), with_property(&current(&game.properties_file())?, key, value))
            }
            Edit::Setting(key, value) => {
                (root.join(SERVER_FILE), with_setting(&current(&root.join(SERVER_FILE))?, key, value)?)
            }
            Edit::Content(path, bytes) => (root.join(path), bytes.clone()),
            Edit::Install(path, bytes) | Edit::Rewrite(path, bytes) => (path.clone(), bytes.clone()),
        };
        files.insert(path, (bytes, matches!(edit, Edit::Property(..) | Edit::Rewrite(..))));
    }
    for (path, (bytes, is_the_games)) in files {
        let before = read(&path)?;
        let written = match before.as_ref().filter(|_| is_the_games) {
            Some(before) => rewrite(&path, before, &bytes),
            None => replace_file(&path, &bytes),
        };
        undo.0.push((path.clone(), before));
        written.with_context(|| format!("{} cannot be written", path.display()))?;
    }
    Ok(())
}
