//! Writes a new plugin's crate. It carries its own copy of the SDK, since that is in no registry.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use include_dir::{Dir, include_dir};
use pullsmith_content::Id;
use pullsmith_rules::names;
use serde_json::json;

use crate::args::PluginKind;
use crate::commands::init::{gather, write_all_new};
use crate::output::Output;

static SDK: [(&str, Dir<'_>); 3] = [
    ("pullsmith/sdk/derive/src", include_dir!("$CARGO_MANIFEST_DIR/../../plugins/sdk/derive/src")),
    ("pullsmith/sdk/src", include_dir!("$CARGO_MANIFEST_DIR/../../plugins/sdk/src")),
    ("pullsmith/wit", include_dir!("$CARGO_MANIFEST_DIR/../../plugins/wit")),
];

/// Cargo would take these for the crate's dependencies, or for its own folders.
const TAKEN_NAMES: [&str; 8] = [
    "build",
    "deps",
    "examples",
    "incremental",
    "pullsmith-sdk",
    "pullsmith-sdk-derive",
    "pullsmith_sdk",
    "serde",
];

fn manifest(name: &str) -> String {
    format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[lib]
crate-type = ["cdylib"]

[dependencies]
pullsmith-sdk = {{ path = "pullsmith/sdk" }}
serde = {{ version = "1", features = ["derive"] }}

# A small module is compiled sooner when it is loaded.
[profile.release]
opt-level = "s"
lto = true
codegen-units = 1
strip = true

# It stands alone, wherever it is put.
[workspace]
"#
    )
}

pub fn write(dir: &Path, kind: PluginKind, output: Output) -> Result<ExitCode> {
    let whole = std::path::absolute(dir)?;
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let is_fit = names::is_id(&name)
        && name.starts_with(|first: char| first.is_ascii_lowercase())
        && !name.contains('.');
    ensure!(is_fit, "`{name}` cannot name a plugin: begin with a letter, and use only a-z, 0-9, `_` and `-`");
    ensure!(!TAKEN_NAMES.contains(&&*name), "`{name}` cannot name a plugin, as Cargo has its own use for it");
    if let Some((message, hint)) = Id::windows_objection(&name) {
        bail!("{message}; {hint}");
    }
    let (manifest, source) = match kind {
        PluginKind::Slot => (manifest(&name), plugin_file!("templates/slot/src/lib.rs")),
        PluginKind::Banner => (manifest(&name), plugin_file!("templates/banner/src/lib.rs")),
    };
    let own = [
        ("Cargo.toml", manifest.as_bytes()),
        ("src/lib.rs", source),
        (".gitignore", b"/target/\n"),
        (".cargo/config.toml", plugin_file!(".cargo/config.toml")),
        ("pullsmith/sdk/Cargo.toml", plugin_file!("sdk/Cargo.toml")),
        ("pullsmith/sdk/derive/Cargo.toml", plugin_file!("sdk/derive/Cargo.toml")),
    ];
    let mut files = own.map(|(path, contents)| (dir.join(path), contents)).to_vec();
    SDK.iter().for_each(|(path, folder)| gather(folder, &dir.join(path), &mut files));
    write_all_new(&files)?;
    let (path, source) = (dir.display().to_string(), dir.join("src/lib.rs"));
    output.show(&json!({ "plugin": name, "path": path }), |_| {
        format!("Edit {}. `pullsmith plugin watch {path}` shows its odds at each save, and `pullsmith plugin build {path}` installs it.", source.display())
    })
}
