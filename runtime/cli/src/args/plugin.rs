//! The arguments of `pullsmith plugin`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Subcommand, ValueEnum, value_parser};
use pullsmith_rules::plugin::Power;

use super::At;

#[derive(Subcommand)]
pub enum Plugin {
    /// Start a plugin in Rust. It is named after its folder
    New {
        dir: PathBuf,
        #[arg(long, default_value = "slot")]
        kind: PluginKind,
    },
    /// Build a plugin's crate, and put it in the root's plugins/ folder
    Build {
        #[arg(default_value = ".")]
        dir: PathBuf,
    },
    /// Add a plugin to the rules of a set or a banner, or change its params there
    Add {
        #[command(flatten)]
        rule: RulePlace,
        #[command(flatten)]
        settings: RuleSettings,
    },
    /// Take a plugin out of the rules of a set or a banner. Its states stay in the ledger
    Remove(RulePlace),
    /// Show the odds with and without a plugin, and the fuel that it uses. It puts nothing live
    Test(PluginTrial),
    /// Test a plugin's crate again at each save, and show how the odds moved
    Watch {
        #[command(flatten)]
        trial: PluginTrial,
        /// Also put each build that passes in the root's plugins/ folder
        #[arg(long)]
        install: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PluginKind {
    /// A rule for the cards of a set's packs
    Slot,
    /// A rule for a banner's pulls
    Banner,
}

#[derive(clap::Args)]
pub struct RuleSettings {
    /// A JSON object, in place of the params in the content
    #[arg(long, value_name = "JSON", value_parser = |text: &str| serde_json::from_str::<Params>(text))]
    pub params: Option<Params>,
    /// What it may do beyond steering a roll, in place of the `may` in the content
    #[arg(long, value_name = "POWERS", value_delimiter = ',', num_args = 0.., value_parser = power())]
    pub may: Option<Vec<Power>>,
}

type Params = serde_json::Map<String, serde_json::Value>;

fn power() -> impl TypedValueParser<Value = Power> {
    PossibleValuesParser::new(Power::ALL.map(Power::name)).try_map(|name| serde_json::from_value(name.into()))
}

#[derive(clap::Args)]
#[command(group(ArgGroup::new("place").required(true)))]
pub struct RulePlace {
    /// The name of one of the root's plugins
    pub plugin: String,
    /// The set whose rule it is
    #[arg(long, group = "place")]
    pub set: Option<String>,
    /// The banner whose rule it is
    #[arg(long, group = "place")]
    pub banner: Option<String>,
    /// The rules of gacha.ron, which every banner has
    #[arg(long, group = "place")]
    pub all_banners: bool,
}

#[derive(clap::Args)]
pub struct PluginTrial {
    /// A crate's folder, a .wasm or .wat file, or the name of one of the root's plugins
    #[arg(default_value = ".")]
    pub plugin: String,
    /// The set to try it on [default: one that uses it, or else the first]
    #[arg(long, conflicts_with = "banner")]
    pub set: Option<String>,
    /// The banner to try it on [default: one that uses it, or else the first]
    #[arg(long)]
    pub banner: Option<String>,
    #[command(flatten)]
    pub settings: RuleSettings,
    /// The player's state to begin with, as `pullsmith player` shows it
    #[arg(
        long,
        default_value = "",
        hide_default_value = true,
        value_name = "TEXT",
        allow_negative_numbers = true
    )]
    pub state: String,
    /// The state that all players share to begin with
    #[arg(
        long,
        default_value = "",
        hide_default_value = true,
        value_name = "TEXT",
        allow_negative_numbers = true
    )]
    pub shared_state: String,
    /// An option that the player takes first
    #[arg(long, value_name = "VALUE")]
    pub choice: Option<String>,
    /// Packs or pulls to measure its fuel over
    #[arg(short = 'n', long, default_value_t = 1_000, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    /// Featured wins of the best tier to count the pulls to
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub copies: u32,
    #[command(flatten)]
    pub at: At,
}
