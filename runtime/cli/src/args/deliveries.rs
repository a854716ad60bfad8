//! The arguments of `deliveries`.

use clap::{ArgGroup, Subcommand};

use super::Key;

#[derive(Subcommand)]
pub enum Deliveries {
    /// List them. This is the default
    List,
    /// Give rewards again, or honour redeemed items that wait for review
    Resend(Chosen),
    /// Take them off the list, and give nothing
    Close(Chosen),
}

#[derive(clap::Args)]
#[command(group(ArgGroup::new("which").required(true)))]
pub struct Chosen {
    /// Ids from the list, such as 42-3 or r7
    #[arg(group = "which", value_name = "ID")]
    pub ids: Vec<String>,
    /// All that are waiting. `resend` skips Pokémon that are probably kept
    #[arg(long, group = "which")]
    pub all: bool,
    #[command(flatten)]
    pub key: Key,
}
