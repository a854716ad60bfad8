//! Writes a set from a card list.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use pullsmith_engine::content::Import;
use pullsmith_engine::{Error, Root};

use crate::output::Output;
use crate::show;

#[derive(clap::Args)]
pub struct ImportOptions {
    /// The card list: CSV or TSV from a spreadsheet, or JSON such as pokemon-tcg-data's
    file: PathBuf,
    /// The set to write or bring up to date, such as myserver:fossil
    #[arg(long, value_name = "NS:ID")]
    set: String,
    /// A folder of pictures, each named by its card's number, label, id or name
    #[arg(long, value_name = "DIR")]
    art: Option<PathBuf>,
    /// The name shown on packs [default: the one it has, or one made from its id]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: Option<String>,
    /// Report what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(root: &Root, options: ImportOptions, output: Output) -> Result<ExitCode> {
    let ImportOptions { file, set, art, name, dry_run } = options;
    let used_model_ranges = root.used_model_ranges().unwrap_or_else(|error| {
        tracing::warn!(%error, "the ledger was not read, so a new set may take the model numbers of a deleted one");
        Vec::new()
    });
    let import = Import { list: file, set, name, art, dry_run, used_model_ranges };
    let imported = import.run(root.path()).map_err(Error::Content).context("nothing was imported")?;
    output.show(&imported, show::imported)
}
