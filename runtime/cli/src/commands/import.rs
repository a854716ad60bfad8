//! Writes a set from a card list.

use std::process::ExitCode;

use anyhow::{Context, Result};
use pullsmith_content::{Import, ReadOptions};
use pullsmith_engine::{Error, Root};

use crate::args::ImportOptions;
use crate::output::Output;
use crate::show;

pub fn run(root: &Root, options: ImportOptions, output: Output) -> Result<ExitCode> {
    let ImportOptions { file, set, art, name, columns, filters, list_path, layout, dry_run } = options;
    let options = ReadOptions { columns, filters, list_path };
    let used_model_ranges = root.used_model_ranges().unwrap_or_else(|error| {
        tracing::warn!(%error, "the ledger was not read, so a new set may take the model numbers of a deleted one");
        Vec::new()
    });
    let reward_check = pullsmith_minecraft::FITS_RCON;
    let import =
        Import { list: file, set, name, art, options, layout, dry_run, used_model_ranges, reward_check };
    let imported = import.run(root.path()).map_err(Error::Content).context("nothing was imported")?;
    output.show(&imported, show::imported)
}
