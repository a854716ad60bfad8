//! The arguments of `import`.

use std::path::PathBuf;

use pullsmith_content::{BoosterLayout, ColumnChoice, RowFilter};

#[derive(clap::Args)]
pub struct ImportOptions {
    /// The card list: CSV or TSV from a spreadsheet, a shop or a collection app, or JSON from a card database
    pub file: PathBuf,
    /// The set to write or bring up to date, such as myserver:fossil
    #[arg(long, value_name = "NS:ID")]
    pub set: String,
    /// A folder of pictures, each named by its card's number, label, id or name
    #[arg(long, value_name = "DIR")]
    pub art: Option<PathBuf>,
    /// The name shown on packs [default: the one it has, or one made from its id]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub name: Option<String>,
    /// The column that holds one of a card's keys, such as "name=Product Name"; with no title, none does
    #[arg(long = "column", value_name = "KEY=TITLE")]
    pub columns: Vec<ColumnChoice>,
    /// Import only the rows that have this value, such as set=A1; TITLE!=VALUE leaves them out
    #[arg(long = "where", value_name = "TITLE=VALUE")]
    pub filters: Vec<RowFilter>,
    /// Where the cards are inside a JSON file, such as data.cards
    #[arg(long = "list", value_name = "PATH")]
    pub list_path: Option<String>,
    /// The booster to write: classic, modern or pocket [default: the one it has, or classic]
    #[arg(long, value_name = "classic|modern|pocket")]
    pub layout: Option<BoosterLayout>,
    /// Report what would change, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}
