//! The flags of `odds` and `sim`.

use clap::{Subcommand, value_parser};

use super::{At, seed};

#[derive(Subcommand)]
pub enum Odds {
    /// What a pack holds, and how many it takes to finish the set
    Set {
        set: String,
        /// Give the odds of packs in this wrapper [default: one picked evenly for each pack]
        #[arg(long)]
        wrapper: Option<String>,
        /// Start from this player's collection. Under a rule, give the odds of their next pack
        #[arg(long)]
        player: Option<String>,
        #[command(flatten)]
        at: At,
    },
    /// A banner's rates and prizes, and the pulls to its featured prize
    Banner {
        banner: String,
        /// Featured wins of the best tier, or wins of --prize, to count the pulls to
        #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        copies: u32,
        /// Start from this player's pity, and their standing with its rules
        #[arg(long)]
        player: Option<String>,
        /// Also give the pulls to this one prize, and what they cost
        #[arg(long, value_name = "NAME")]
        prize: Option<String>,
        /// Give the odds as they would be after this choice. With several rules, write PLUGIN=VALUE
        #[arg(long, value_name = "VALUE")]
        choice: Option<String>,
        /// The pulls that are made at once, for rules that look at it [default: 1]
        #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        count: Option<u32>,
        #[command(flatten)]
        at: At,
    },
}

#[derive(Subcommand)]
pub enum Sim {
    /// Open many packs
    Set {
        set: String,
        /// Open only packs in this wrapper [default: one picked evenly for each pack]
        #[arg(long)]
        wrapper: Option<String>,
        #[command(flatten)]
        size: SimSize,
    },
    /// Pull many times as one player, carrying pity along
    Banner {
        banner: String,
        #[command(flatten)]
        size: SimSize,
    },
}

#[derive(clap::Args)]
pub struct SimSize {
    /// How many
    #[arg(short = 'n', long, default_value_t = 1_000_000, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub count: u64,
    /// Make the result repeatable, for any number of threads
    #[arg(long, allow_negative_numbers = true, value_parser = seed)]
    pub seed: Option<u64>,
    /// [default: one for each core]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    pub threads: Option<u32>,
    #[command(flatten)]
    pub at: At,
}
