//! Writes the archive that an owner installs from.

mod archive;
mod notices;

use std::collections::BTreeMap;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::archive::Entry;
use crate::{cargo, checkout};

/// Each under the name that its shell looks for.
const COMPLETIONS: [(&str, &str); 3] =
    [("bash", "pullsmith"), ("fish", "pullsmith.fish"), ("zsh", "_pullsmith")];

const FROM_CHECKOUT: [&str; 5] = ["ARCHITECTURE.md", "LICENSE-APACHE", "LICENSE-MIT", "README.md", "docs"];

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
    let (program, program_name) = (cargo::portable_program()?, format!("pullsmith{EXE_SUFFIX}"));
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
    let path = out.join(format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" }));
    let file = fs::create_dir_all(out).and_then(|()| File::create(&path));
    let file = file.with_context(|| format!("{} cannot be written", path.display()))?;
    let write = if cfg!(windows) { archive::write_zip } else { archive::write_tar };
    let entry = |(inner, bytes): (String, _)| Entry {
        is_program: inner == program_name,
        path: format!("{name}/{inner}"),
        bytes,
    };
    write(file, &files.into_iter().map(entry).collect::<Vec<_>>())?;
    println!("{}", path.display());
    Ok(())
}
