//! The command line.

mod banner;
mod connect;
mod deliveries;
mod economy;
mod import;
mod language;
mod odds;
mod plugin;
mod token;
mod trust;

use std::path::PathBuf;
use std::sync::Arc;

use clap::{ArgGroup, Parser, Subcommand, ValueEnum, value_parser};
use pullsmith_engine::{History, Root, Subject};
use pullsmith_ledger::{IdempotencyKey, Role};

pub use self::banner::Banner;
pub use self::connect::Connect;
pub use self::deliveries::Deliveries;
pub use self::economy::{Economy, Shop, Trade, Who};
pub use self::import::ImportOptions;
pub use self::language::Language;
pub use self::odds::{Odds, Sim};
pub use self::plugin::{Plugin, PluginKind, PluginTrial, RulePlace, RuleSettings};
pub use self::token::Token;
pub use self::trust::{CorrectOptions, RefundOptions, Trust};

/// Booster packs and gacha banners for Minecraft and Cobblemon servers.
#[derive(Parser)]
#[command(name = "pullsmith", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    /// The folder that holds data/ and config/
    #[arg(
        long,
        global = true,
        env = "PULLSMITH_ROOT",
        default_value = ".",
        value_name = "DIR",
        help_heading = "Global options"
    )]
    pub root: PathBuf,
    /// Print the result as JSON
    #[arg(long, global = true, help_heading = "Global options")]
    pub json: bool,
    /// How logs are written to standard error [default: text, or json with --json]
    #[arg(
        long,
        global = true,
        env = "PULLSMITH_LOG_FORMAT",
        value_name = "FORMAT",
        help_heading = "Global options"
    )]
    pub log_format: Option<LogFormat>,
    /// The lowest level that is logged: error, warn, info or debug
    #[arg(
        long,
        global = true,
        env = "PULLSMITH_LOG_LEVEL",
        default_value = "info",
        value_name = "LEVEL",
        help_heading = "Global options"
    )]
    pub log_level: tracing::Level,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write the starter content to a folder
    Init { dir: PathBuf },
    /// Compile the content, and report every fault
    Check,
    /// Watch the content, and serve the web app and the HTTP API
    Serve {
        /// The address to listen on, in place of `listen` in config/server.toml. Port 0 picks a free one
        #[arg(long, value_name = "ADDR")]
        listen: Option<String>,
        /// Also print a link that signs you in as a guest with packs, wishes and the editors
        #[arg(long)]
        demo: bool,
    },
    /// Print a link that signs a player in to the web app, once, within ten minutes
    Link {
        /// A name or a UUID
        player: String,
        /// Also let them use the editors, and all else that an admin token may do
        #[arg(long)]
        admin: bool,
        /// Make no link, but sign them out everywhere and cancel their unused links
        #[arg(long, conflicts_with = "admin")]
        revoke: bool,
    },
    /// Write a set from a card list and a folder of art, or bring one up to date
    Import(ImportOptions),
    /// Bake the resource pack (cards, wrappers and their models) and the data pack
    Pack(pullsmith_pipeline::command::PackArgs),
    /// Draw Pokémon from Cobblemon's models, each to a PNG
    Portrait(pullsmith_pipeline::portrait::PortraitArgs),
    /// List the card sets
    Sets,
    /// Open booster packs. Without a player it is a preview that stores nothing
    Open {
        set: String,
        #[command(flatten)]
        rolls: Rolls,
        /// Open only packs in this wrapper
        #[arg(long)]
        wrapper: Option<String>,
    },
    /// Pull a banner. Without a player it is a preview that stores nothing
    Pull {
        banner: String,
        #[command(flatten)]
        rolls: Rolls,
        /// Charge nothing unless the price and odds are those of this quote
        #[arg(long, requires = "player")]
        terms: Option<String>,
    },
    /// Show a banner's or a set's prices, what its rules say, and what can be chosen
    Quote {
        #[command(flatten)]
        subject: SetOrBanner,
        /// A name or a UUID [default: a new player]
        #[arg(long)]
        player: Option<String>,
        /// Give the price of this many [default: the sizes on offer]
        #[arg(short = 'n', long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        count: Option<u32>,
    },
    /// Record a player's choice among the options of a rule. `quote` lists them
    Choose {
        /// A name or a UUID
        player: String,
        value: String,
        #[command(flatten)]
        subject: SetOrBanner,
        /// The rule whose choice it is [default: the only one that offers any]
        #[arg(long, value_name = "NAME")]
        plugin: Option<String>,
        #[command(flatten)]
        key: Key,
    },
    /// Credit a player with a currency, sealed packs, cards or an offer
    #[command(group(ArgGroup::new("gift").required(true)))]
    Grant {
        /// A name or a UUID
        player: String,
        /// The currency to give, such as wish
        #[arg(long, group = "gift")]
        currency: Option<String>,
        /// The set whose packs to give
        #[arg(long, group = "gift", value_name = "SET")]
        pack: Option<String>,
        /// The card to put in their binder, such as base1/4
        #[arg(long, group = "gift", value_name = "SET/NUMBER")]
        card: Option<String>,
        /// The offer of the shop to give, whatever its cost, schedule and limit
        #[arg(long, group = "gift")]
        offer: Option<String>,
        #[arg(value_parser = value_parser!(u64).range(1..))]
        amount: u64,
        /// Why, for the record. The player can read it
        #[arg(long)]
        reason: Option<String>,
        #[command(flatten)]
        signature: Signature,
        #[command(flatten)]
        key: Key,
    },
    /// Buy sealed packs at their set's price
    Buy {
        set: String,
        /// How many
        #[arg(short = 'n', long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        count: u32,
        /// Who pays: a name or a UUID
        #[arg(long)]
        player: String,
        /// Charge nothing unless the price and odds are those of this quote
        #[arg(long)]
        terms: Option<String>,
        #[command(flatten)]
        key: Key,
    },
    /// Take a player's daily claim
    #[command(group(ArgGroup::new("who").required(true)))]
    Claim {
        /// A name or a UUID
        #[arg(group = "who", value_name = "PLAYER")]
        named: Option<String>,
        /// The player, as a flag like that of `open`, `pull` and `buy`
        #[arg(long, group = "who")]
        player: Option<String>,
        #[command(flatten)]
        key: Key,
    },
    /// Show a player's wallet, pity and collection
    Player {
        /// A name or a UUID
        player: String,
    },
    /// List a player's receipts, newest first
    History {
        /// A name or a UUID
        player: String,
        /// Continue from an earlier page
        #[arg(long)]
        cursor: Option<String>,
        /// Only receipts of this kind, such as pull
        #[arg(long)]
        kind: Option<String>,
        /// How many receipts to list
        #[arg(short = 'n', long, default_value_t = History::PAGE, value_name = "N")]
        limit: u32,
    },
    /// Tie a name to a UUID, as the game shows them. What was credited to the name follows
    Identify { uuid: String, name: String },
    /// List the languages, show or set a player's, or print a language's messages
    Language {
        #[command(subcommand)]
        command: Option<Language>,
    },
    #[command(flatten)]
    Economy(Economy),
    #[command(flatten)]
    Trust(Trust),
    /// State odds, from the rules that roll
    #[command(subcommand)]
    Odds(Odds),
    /// Roll the real rules many times, and count
    #[command(subcommand)]
    Sim(Sim),
    /// List banners, and run them by hand
    #[command(subcommand)]
    Banner(Banner),
    /// Set up the Minecraft server in a folder: RCON, the data pack, the resource pack and /gacha
    Connect(Connect),
    /// Check each game server's connection, password, data pack and mods, and the pack's URL
    Doctor {
        /// Also have the data pack test itself in the game, and print a report for a bug. Name a player who is online to test giving
        #[arg(long, value_name = "PLAYER", num_args = 0..=1)]
        self_test: Option<Option<String>>,
    },
    /// List the deliveries and redeemed items that wait for review, and resend or close them
    Deliveries {
        #[command(subcommand)]
        command: Option<Deliveries>,
    },
    /// Show the live revision, what keeps the files from going live, and the nodes that share the ledger
    Status,
    /// Copy the ledger to one SQLite file, and verify it. `serve` can go on running
    Backup {
        /// A new file, or a folder [default: state/backups/]
        file: Option<PathBuf>,
    },
    /// Fill the ledger from a backup, and verify it. Stop `serve` first
    Restore {
        /// A file that `backup` wrote
        file: PathBuf,
        /// Restore over a ledger that has players or tokens, which is backed up first
        #[arg(long)]
        replace: bool,
    },
    /// Move the ledger into an empty database, and verify it. Stop `serve` first
    MoveLedger {
        /// A postgres:// URL, or the path of an SQLite file
        to: String,
    },
    /// Write, build and try rule plugins
    #[command(subcommand)]
    Plugin(Plugin),
    /// Manage tokens for the HTTP API
    #[command(subcommand)]
    Token(Token),
    /// Write JSON Schemas of the content files, for editors
    Schemas { dir: PathBuf },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct SetOrBanner {
    /// The banner's id
    #[arg(long)]
    banner: Option<String>,
    /// The set's id
    #[arg(long)]
    set: Option<String>,
}

impl From<SetOrBanner> for Subject {
    fn from(SetOrBanner { banner, set }: SetOrBanner) -> Self {
        banner.map_or_else(|| Self::Set(set.unwrap_or_default().into()), |banner| Self::Banner(banner.into()))
    }
}

#[derive(clap::Args)]
pub struct Key {
    /// An idempotency key: a second run with it gives the first result, and does nothing
    #[arg(long)]
    pub key: Option<String>,
}

impl Key {
    /// The command line is an admin, so it shares its keys with admin tokens, though not with a store's.
    pub fn scoped(self) -> Option<IdempotencyKey> {
        self.key.map(|key| IdempotencyKey { scope: Role::Admin.name().to_owned(), key })
    }
}

#[derive(clap::Args)]
pub struct Signature {
    /// Who does this, for the record [default: your user name]
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
}

impl Signature {
    pub fn name(self) -> String {
        let user = || {
            ["USER", "USERNAME"]
                .into_iter()
                .find_map(|name| std::env::var(name).ok().filter(|it| !it.is_empty()))
        };
        self.by.or_else(user).unwrap_or_else(|| "the command line".to_owned())
    }
}

#[derive(clap::Args)]
pub struct Rolls {
    /// How many
    #[arg(short = 'n', long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    /// Who pays and keeps the result: a name or a UUID
    #[arg(long)]
    pub player: Option<String>,
    /// Make a preview repeatable
    #[arg(long, conflicts_with = "player", allow_negative_numbers = true, value_parser = seed)]
    pub seed: Option<u64>,
    /// An idempotency key: a second run with it gives the first result, and does nothing
    #[arg(long, requires = "player")]
    pub key: Option<String>,
}

/// Minecraft's own seeds are signed, and people reach for those.
fn seed(text: &str) -> Result<u64, std::num::ParseIntError> {
    text.parse().or_else(|_| text.parse().map(i64::cast_unsigned))
}

#[derive(clap::Args)]
pub struct At {
    /// The time that a rule plugin is told (RFC 3339) [default: now]
    #[arg(long, value_name = "TIME", value_parser = instant)]
    at: Option<jiff::Timestamp>,
}

fn instant(text: &str) -> Result<jiff::Timestamp, &'static str> {
    text.parse()
        .map_err(|_| "write a time with its offset, such as 2027-03-27T18:00Z or 2027-03-27T18:00+01:00")
}

impl At {
    /// Stops the clock, so that all of a command's figures are of one time.
    pub fn apply(&self, root: Root) -> Root {
        let time = self.at.unwrap_or_else(|| root.now());
        root.with_clock(Arc::new(move || time))
    }
}
