//! Tries to stall everyone with one visitor, plugin or set. Each row runs under a cap of 4 GB, and reports
//! its CPU time, its peak memory, and how long a bystander's pull waited. It needs Linux.

mod books;
mod odds;
mod pack;
mod plugins;
mod rates;
mod reloads;
mod served;
mod usage;
mod visitors;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use self::served::Served;
use super::Target::AtMost;
use super::{Group, report, roots};
use crate::program::{Cost, Program};

/// `cargo xtask bench stalls/NAME` runs only the rows whose name holds `NAME`.
const ROWS: &[Group] = &[
    ("plugin-compile", plugins::compile),
    ("plugin-fuel", plugins::fuel),
    ("plugin-stack", plugins::stack),
    ("odds-sets", odds::of_sets),
    ("odds-banners", odds::of_banners),
    ("odds-flood", odds::flood),
    ("luck", odds::luck),
    ("game-rates", rates::row),
    ("reload-odds", reloads::behind_odds),
    ("reload-full-disk", reloads::full_disk),
    ("connections", visitors::connections),
    ("ledger-log", books::write_ahead_log),
    ("ledger-refund", books::refund),
    ("pack-shelf", pack::shelf),
    ("pictures", pack::pictures),
];

const CPU_SECONDS: f64 = 3.0;
const MEGABYTES: f64 = 500.0;
const WAIT_MILLISECONDS: f64 = 1000.0;

/// A row that fails, as when `serve` dies, does not keep the others from running.
pub fn matching(program: &Program, filter: &str) -> Result<()> {
    let (capped, mut failed) = (program.under_ulimit("-v 4000000"), Vec::new());
    for (name, row) in ROWS.iter().filter(|(name, _)| name.contains(filter)) {
        if let Err(error) = row(&capped) {
            println!("{name} FAILED: {error:#}");
            failed.push(*name);
        }
    }
    ensure!(failed.is_empty(), "these rows failed: {}", failed.join(", "));
    Ok(())
}

/// The shipped content. It hosts no resource pack, since baking one would be the thing measured.
fn quiet_root(program: &Program) -> Result<TempDir> {
    let root = roots::shipped(program)?;
    save(root.path(), "config/server.toml", "pack.host = false\n")?;
    Ok(root)
}

/// Writes a file of the root by rename, so that `serve` never sees half of it.
fn save(root: &Path, file: &str, contents: impl AsRef<[u8]>) -> Result<()> {
    let (path, draft) = (root.join(file), root.join("draft.tmp"));
    fs::create_dir_all(path.parent().unwrap_or(root))?;
    fs::write(&draft, contents)?;
    Ok(fs::rename(draft, path)?)
}

/// Reports a command that ran by itself.
fn report_cost(what: &str, cost: &Cost) {
    report(&format!("{what}: CPU"), cost.cpu_seconds, "s", AtMost(CPU_SECONDS));
    report(&format!("{what}: peak memory"), cost.megabytes, "MB", AtMost(MEGABYTES));
}
