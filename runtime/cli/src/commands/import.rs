//! Writes a set from a card list.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use pullsmith_content::{ColumnChoice, Import, ReadOptions, RowFilter};
use pullsmith_engine::{Error, Root};

use crate::output::Output;
use crate::show;

#[derive(clap::Args)]
pub struct ImportOptions {
    /// The card list: CSV or TSV from a spreadsheet, a shop or a collection app, or JSON from a card database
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
    /// The column that holds one of a card's keys, such as "name=Product Name"; with no title, none does
    #[arg(long = "column", value_name = "KEY=TITLE")]
    columns: Vec<ColumnChoice>,
    /// Import only the rows that have this value, such as set=A1; TITLE!=VALUE leaves them out
    #[arg(long = "where", value_name = "TITLE=VALUE")]
    filters: Vec<RowFilter>,
    /// Where the cards are inside a JSON file, such as data.cards
    #[arg(long = "list", value_name = "PATH")]
    list_path: Option<String>,
    /// Report what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(root: &Root, options: ImportOptions, output: Output) -> Result<ExitCode> {
    let ImportOptions { file, set, art, name, columns, filters, list_path, dry_run } = options;
    let options = ReadOptions { columns, filters, list_path };
    let used_model_ranges = root.used_model_ranges().unwrap_or_else(|error| {
        tracing::warn!(%error, "the ledger was not read, so a new set may take the model numbers of a deleted one");
        Vec::new()
    });
    let reward_check = pullsmith_minecraft::FITS_RCON;
    let import = Import { list: file, set, name, art, options, dry_run, used_model_ranges, reward_check };
    let imported = import.run(root.path()).map_err(Error::Content).context("nothing was imported")?;
    output.show(&imported, show::imported)
}
