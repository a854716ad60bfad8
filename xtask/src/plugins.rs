//! Keeps `plugins/*.wasm` in step with `plugins/examples`. Two compilers give different bytes, so a built
//! file is judged by the hash of its sources, which it carries in a last custom section.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";
const C_FLAGS: &str = "--target=wasm32 -std=c11 -Os -Wall -Wextra -Werror -mbulk-memory -nostdlib \
                       -Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=8192";
const RUST_SOURCES: [&str; 6] =
    ["Cargo.toml", "Cargo.lock", ".cargo", "sdk/Cargo.toml", "sdk/src", "sdk/derive"];

pub fn run(check: bool, rust: Option<&Path>) -> Result<()> {
    let plugins = crate::checkout().join("plugins");
    for example in entries(&plugins.join("examples"))? {
        let name = example.file_name().unwrap_or_default().to_string_lossy();
        let (built, is_rust) = (plugins.join(format!("{name}.wasm")), example.join("Cargo.toml").exists());
        let mut hasher = blake3::Hasher::new();
        let shared = if is_rust { &RUST_SOURCES[..] } else { &[] };
        for source in shared.iter().chain(&["wit"]).map(|path| plugins.join(path)).chain([example.clone()]) {
            hash_tree(&source, &mut hasher)?;
        }
        hasher.update(if is_rust { b"" } else { C_FLAGS.as_bytes() });
        let stamp = custom_section("pullsmith-sources", hasher.finalize().as_bytes());
        if fs::read(&built).is_ok_and(|bytes| bytes.ends_with(&stamp)) {
            continue;
        }
        ensure!(!check, "plugins/{name}.wasm is stale; run `cargo xtask plugins`");
        let module = if is_rust { build_rust(&plugins, &name, rust)? } else { build_c(&example, &name)? };
        fs::write(built, [module, stamp].concat())?;
        println!("wrote plugins/{name}.wasm");
    }
    Ok(())
}

/// Short enough that each length fits one byte.
pub fn custom_section(name: &str, data: &[u8]) -> Vec<u8> {
    let size = 1 + name.len() + data.len();
    assert!(size < 128, "the section is too long");
    [&[0, size as u8, name.len() as u8], name.as_bytes(), data].concat()
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn hash_tree(path: &Path, hasher: &mut blake3::Hasher) -> Result<()> {
    let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter();
    for entry in
        entries.filter_entry(|it| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.'))
    {
        let path = entry?.into_path();
        hasher.update(path.file_name().unwrap_or_default().as_encoded_bytes());
        if path.is_file() {
            // Git may check text out with either line ending.
            let text =
                fs::read_to_string(&path).with_context(|| path.display().to_string())?.replace('\r', "");
            hasher.update(blake3::hash(text.as_bytes()).as_bytes());
        }
    }
    Ok(())
}

fn succeed(command: &mut Command, needs: &str) -> Result<()> {
    let succeeded = command.status().is_ok_and(|status| status.success());
    ensure!(succeeded, "{} failed; it needs {needs}", command.get_program().display());
    Ok(())
}

fn build_rust(plugins: &Path, name: &str, rust: Option<&Path>) -> Result<Vec<u8>> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path =
        env::join_paths(rust.map(|rust| rust.join("bin")).into_iter().chain(env::split_paths(&inherited)))?;
    let cargo = || {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(plugins).env("PATH", &path).env_remove("RUSTFLAGS");
        cargo
    };
    let needs = format!("Rust with the {TARGET} target; --rust names another installation");
    succeed(cargo().args(["fetch", "--locked"]), &needs)?;
    // A panic's message holds its file's path, which for a dependency would be one on this machine.
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = entries(&home.context("there is no home folder")?.join("registry/src"))?;
    let remaps: Vec<String> =
        registries.iter().map(|from| format!("--remap-path-prefix={}=crates", from.display())).collect();
    let flags = format!("target.{TARGET}.rustflags={}", serde_json::to_string(&remaps)?);
    let build =
        ["build", "--release", "--locked", "--target-dir", "target", "--target", TARGET, "--package", name];
    succeed(cargo().args(build).args(["--config", &flags]), &needs)?;
    Ok(fs::read(plugins.join(format!("target/{TARGET}/release/{name}.wasm")))?)
}

fn build_c(example: &Path, name: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let (source, module) = (example.join(format!("{name}.c")), folder.path().join("module.wasm"));
    succeed(
        Command::new("clang").args(C_FLAGS.split_whitespace()).arg(source).arg("-o").arg(&module),
        "clang and lld",
    )?;
    Ok(fs::read(module)?)
}
