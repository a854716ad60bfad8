//! The commands of earning, the shop, cards and trades.

use clap::{Subcommand, value_parser};

use super::Key;

#[derive(clap::Args)]
pub struct Who {
    /// A name or a UUID
    #[arg(long)]
    pub player: String,
    #[command(flatten)]
    pub key: Key,
}

#[derive(Subcommand)]
pub enum Economy {
    /// Report what a player did in the game, and roll the reward rules for it
    Event {
        /// A name or a UUID
        player: String,
        /// Such as cobblemontcg:capture. `rewards` lists those that pay
        trigger: String,
        /// What happened, such as '{"species": "pikachu", "level": 5}'
        #[arg(long, value_name = "JSON", default_value = "{}")]
        data: String,
        #[command(flatten)]
        key: Key,
    },
    /// List the reward rules, with their chances
    Rewards,
    /// List the shop's offers, and buy one
    #[command(subcommand)]
    Shop(Shop),
    /// Sell cards from a player's binder
    Dust {
        /// Such as base1/4, or with a print base1/4/reverse
        #[arg(value_name = "SET/NUMBER", required_unless_present = "duplicates")]
        card: Option<String>,
        /// How many copies
        #[arg(short = 'n', long, default_value_t = 1, requires = "card", value_name = "N", value_parser = value_parser!(u32).range(1..))]
        count: u32,
        /// Keep the last copy of each print. Without a card, sell all the others
        #[arg(long)]
        duplicates: bool,
        /// Sell only the duplicates of this set
        #[arg(long, conflicts_with = "card")]
        set: Option<String>,
        #[command(flatten)]
        who: Who,
    },
    /// Make a card, at its set's price
    Craft {
        #[arg(value_name = "SET/NUMBER")]
        card: String,
        #[command(flatten)]
        who: Who,
    },
    /// Take cards out of a player's binder, as items in the game
    Take {
        #[arg(value_name = "SET/NUMBER")]
        card: String,
        /// How many copies
        #[arg(short = 'n', long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        count: u32,
        #[command(flatten)]
        who: Who,
    },
    /// Swap cards between two players
    #[command(subcommand)]
    Trade(Trade),
    /// Show players, pulls, packs, currency and rates, by day
    Stats {
        /// How many days, up to today [default: 30]
        #[arg(long, value_name = "N")]
        days: Option<u32>,
        /// The set or banner whose rates to show [default: all banners]
        #[arg(long, value_name = "ID")]
        subject: Option<String>,
    },
}

#[derive(Subcommand)]
pub enum Shop {
    /// List the offers that are on sale or will be
    List {
        /// Say what the limits still allow this player
        #[arg(long)]
        player: Option<String>,
    },
    /// Buy an offer
    Buy {
        offer: String,
        /// How many times
        #[arg(short = 'n', long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        count: u32,
        /// Charge nothing unless the offer has these terms, which `shop list --json` gives
        #[arg(long)]
        terms: Option<String>,
        #[command(flatten)]
        who: Who,
    },
}

#[derive(Subcommand)]
pub enum Trade {
    /// Offer a trade. No card moves until it is accepted
    Offer {
        /// Whom it is offered to
        #[arg(long, value_name = "PLAYER")]
        to: String,
        /// The cards to give, such as base1/4, once for each copy
        #[arg(long, num_args = 1.., value_delimiter = ',', value_name = "CARD")]
        give: Vec<String>,
        /// The cards to get
        #[arg(long, num_args = 1.., value_delimiter = ',', value_name = "CARD")]
        want: Vec<String>,
        #[command(flatten)]
        who: Who,
    },
    /// Accept a trade, which moves both players' cards
    Accept {
        id: String,
        #[command(flatten)]
        who: Who,
    },
    /// Cancel a trade, or decline one
    Cancel {
        id: String,
        #[command(flatten)]
        who: Who,
    },
    /// List a player's open trades
    List {
        /// A name or a UUID
        #[arg(long)]
        player: String,
    },
}
