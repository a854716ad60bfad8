//! Writes the files that come with the program.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use include_dir::{Dir, include_dir};
use serde_json::json;

use crate::output::Output;

static STARTER: [(&str, Dir<'_>); 2] = [
    ("data", include_dir!("$CARGO_MANIFEST_DIR/../../data")),
    ("config", include_dir!("$CARGO_MANIFEST_DIR/../../config")),
];

macro_rules! examples {
    ($($name:literal),+) => {
        [$((concat!("plugins/", $name, ".wasm"), plugin_file!($name, ".wasm"))),+]
    };
}

pub(super) fn gather(folder: &'static Dir<'_>, under: &Path, files: &mut Vec<(PathBuf, &[u8])>) {
    files.extend(folder.files().map(|file| (under.join(file.path()), file.contents())));
    folder.dirs().for_each(|inner| gather(inner, under, files));
}

fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let written = fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("{} cannot be written", path.display()))
}

/// Writes all of `files`, or none if one is already there.
pub(super) fn write_all_new(files: &[(PathBuf, &[u8])]) -> Result<()> {
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        bail!("{} already exists, so nothing was written; choose an empty folder", taken.display());
    }
    files.iter().try_for_each(|(path, contents)| write(path, contents))
}

pub fn starter_content(dir: &Path, output: Output) -> Result<ExitCode> {
    let plugins = examples!(
        "box",
        "chosen_target",
        "daily_first",
        "duplicate_bonus",
        "evolution_line",
        "happy_hour",
        "holo_pity",
        "multi_price",
        "new_card",
        "no_repeat",
        "step_up",
        "streak_rescue"
    );
    let mut files = plugins.map(|(path, contents)| (dir.join(path), contents)).to_vec();
    STARTER.iter().for_each(|(name, folder)| gather(folder, &dir.join(name), &mut files));
    if !dir.join(".gitignore").exists() {
        files.push((dir.join(".gitignore"), b"/state/\n/dist/\n"));
    }
    write_all_new(&files)?;
    let (root, count) = (dir.display().to_string(), files.len());
    output.show(&json!({ "root": root, "files": count }), |_| {
        format!("Wrote {count} files to {root}. In that folder, run `pullsmith connect MINECRAFT_FOLDER`, or `pullsmith serve --demo` to look around.")
    })
}

pub fn schemas(dir: &Path, output: Output) -> Result<ExitCode> {
    let mut paths = Vec::new();
    for (name, text) in pullsmith_content::schemas() {
        write(&dir.join(&name), text.as_bytes())?;
        paths.push(dir.join(name).display().to_string());
    }
    output.show(&json!({ "files": paths }), |_| paths.join("\n"))
}
