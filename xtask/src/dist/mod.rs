//! Writes the archive that an owner installs from.

mod notices;

use std::collections::BTreeMap;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{cargo, checkout};

/// Each under the name that its shell looks for.
const COMPLETIONS: [(&str, &str); 3] =
    [("bash", "pullsmith"), ("fish", "pullsmith.fish"), ("zsh", "_pullsmith")];

const FROM_CHECKOUT: [&str; 5] = ["ARCHITECTURE.md", "LICENSE-APACHE", "LICENSE-MIT", "README.md", "docs"];

/// The start of 2020. A fixed time makes the same files the same archive, and tar warns of zero.
const MODIFIED: u64 = 1_577_836_800;

type Files = BTreeMap<String, Vec<u8>>;

fn gather(path: &str, files: &mut Files) -> Result<()> {
    let root = checkout();
    for entry in walkdir::WalkDir::new(root.join(path)) {
        let file = entry?.into_path();
        if file.is_file() {
            let name = file.strip_prefix(root)?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            files
                .insert(name, fs::read(&file).with_context(|| format!("{} cannot be read", file.display()))?);
        }
    }
    Ok(())
}

pub fn run(out: &Path) -> Result<()> {
    let (program, program_name) = (cargo::program(false)?, format!("pullsmith{EXE_SUFFIX}"));
    let mut files = Files::from([
        (program_name.clone(), fs::read(&program)?),
        ("THIRD-PARTY-NOTICES.txt".into(), notices::gather()?.into()),
        ("pullsmith.service".into(), include_bytes!("../../systemd/pullsmith.service").into()),
    ]);
    FROM_CHECKOUT.iter().try_for_each(|path| gather(path, &mut files))?;
    for (shell, name) in COMPLETIONS {
        let script = Command::new(&program).args(["completions", shell]).output()?;
        ensure!(script.status.success(), "`pullsmith completions {shell}` failed");
        files.insert(format!("completions/{shell}/{name}"), script.stdout);
    }

    let name = format!("pullsmith-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let path = out.join(format!("{name}.tar.gz"));
    let file = fs::create_dir_all(out).and_then(|()| File::create(&path));
    let file = file.with_context(|| format!("{} cannot be written", path.display()))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    for (inner, bytes) in &files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if *inner == program_name { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(MODIFIED);
        archive.append_data(&mut header, format!("{name}/{inner}"), &bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
