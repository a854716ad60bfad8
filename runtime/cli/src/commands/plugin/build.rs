//! Builds a plugin's crate with the author's own Cargo.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use pullsmith_content::{PLUGIN_FOLDER, replace_file};
use pullsmith_rules::names;
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Built {
    pub name: String,
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// Returns the full path of a folder that holds a crate.
pub fn crate_folder(dir: &Path) -> Result<PathBuf> {
    ensure!(
        dir.join("Cargo.toml").is_file(),
        "{} has no Cargo.toml; name a folder that `pullsmith plugin new` made",
        dir.display()
    );
    Ok(dir.canonicalize()?)
}

pub fn cargo_build(dir: &Path) -> Result<Built> {
    crate_folder(dir)?;
    ensure_target(dir)?;
    let cargo = Command::new("cargo")
        .args(["build", "--release", "--target", TARGET, "--message-format", "json-render-diagnostics"])
        .current_dir(dir)
        .stderr(Stdio::inherit())
        .output()
        .context("cargo cannot be run; building a plugin needs Rust")?;
    ensure!(cargo.status.success(), "the plugin did not build");
    let messages = serde_json::Deserializer::from_slice(&cargo.stdout).into_iter::<Value>().flatten();
    let modules: Vec<(String, PathBuf)> = messages.filter_map(|message| module_of(&message)).collect();
    let [(name, path)] = &modules[..] else {
        bail!(
            "the build made {} .wasm files; the folder must hold one crate, with `crate-type = [\"cdylib\"]`",
            modules.len()
        );
    };
    ensure!(
        names::is_id(name),
        "`{name}` cannot name a plugin; rename the package to `{}`",
        names::to_id(name)
    );
    let bytes = fs::read(path).with_context(|| format!("{} cannot be read", path.display()))?;
    Ok(Built { name: name.clone(), path: path.clone(), bytes })
}

/// Returns the package and the `.wasm` file that one of Cargo's messages announces.
fn module_of(message: &Value) -> Option<(String, PathBuf)> {
    let file = message["filenames"]
        .as_array()?
        .iter()
        .filter_map(Value::as_str)
        .find(|file| file.ends_with(".wasm"))?;
    // A package's id is `<url>#<name>@<version>`, or `<url>/<name>#<version>`. The file's name has `_` in place of
    // any `-`.
    let (url, fragment) = message["package_id"].as_str()?.rsplit_once('#')?;
    let name = fragment.split_once('@').map(|(name, _)| name).or_else(|| url.rsplit('/').next())?;
    Some((name.to_owned(), file.into()))
}

/// Without the target, Cargo's own complaint is buried under one error for each dependency.
fn ensure_target(dir: &Path) -> Result<()> {
    let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let asked =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).current_dir(dir).output();
    let folder = asked.context("rustc cannot be run; building a plugin needs Rust")?.stdout;
    let is_installed = Path::new(String::from_utf8_lossy(&folder).trim()).is_dir();
    ensure!(is_installed, "this Rust cannot build WebAssembly yet; run `rustup target add {TARGET}`");
    Ok(())
}

/// Puts the plugin into a root in one step, so that a running server never sees half of it.
pub fn install(built: &Built, root: &Path) -> Result<PathBuf> {
    let path = root.join(PLUGIN_FOLDER).join(format!("{}.wasm", built.name));
    replace_file(&path, &built.bytes).with_context(|| format!("{} cannot be written", path.display()))?;
    Ok(path)
}
