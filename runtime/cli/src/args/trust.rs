//! The arguments of the commands that check the books or correct them.

use clap::{ArgGroup, Args, Subcommand};
use pullsmith_engine::Revisions;

use super::{Key, Signature};

#[derive(Subcommand)]
pub enum Trust {
    /// Roll a receipt again under the revision of its day, and explain each draw
    Replay { receipt: String },
    /// Say in one line how lucky a player has been
    Luck {
        /// A name or a UUID
        player: String,
    },
    /// Check that holdings are the sum of the receipts, and that what was won fits the odds
    Audit {
        /// Only this player
        #[arg(long)]
        player: Option<String>,
        /// Also roll every receipt again
        #[arg(long)]
        replay: bool,
    },
    /// List when each revision was live, and what it changed
    Revisions {
        /// Continue from an earlier page
        #[arg(long)]
        cursor: Option<String>,
        /// How many revisions to list
        #[arg(short = 'n', long, default_value_t = Revisions::PAGE, value_name = "N")]
        limit: u32,
    },
    /// Return what pulls and packs cost, and cancel what is still waiting. Without --yes it is a dry run
    Refund(RefundOptions),
    /// Set a player's balance, sealed packs or pity counter, on record
    Correct(CorrectOptions),
}

#[derive(Args)]
#[command(group(ArgGroup::new("selection").required(true).multiple(true)))]
pub struct RefundOptions {
    /// These receipts. A grant can be named too, and is taken back
    #[arg(group = "selection", value_name = "RECEIPT")]
    pub receipts: Vec<String>,
    /// The pulls, openings and purchases of this player
    #[arg(long, group = "selection")]
    pub player: Option<String>,
    /// Only pulls, openings or purchases
    #[arg(long, group = "selection", value_parser = ["pull", "open", "buy"])]
    pub kind: Option<String>,
    /// The pulls of this banner
    #[arg(long, group = "selection")]
    pub banner: Option<String>,
    /// The openings and purchases of this set
    #[arg(long, group = "selection")]
    pub set: Option<String>,
    /// Those made while this revision was live
    #[arg(long, group = "selection")]
    pub revision: Option<String>,
    /// Those made whenever --banner or --set had the odds that it had in this revision
    #[arg(long, group = "selection", value_name = "REVISION", conflicts_with = "revision")]
    pub odds_of: Option<String>,
    /// From a time such as "2027-03-26 18:00", in the rotation's zone
    #[arg(long, group = "selection", value_name = "TIME")]
    pub since: Option<String>,
    /// Up to a time
    #[arg(long, group = "selection", value_name = "TIME")]
    pub until: Option<String>,
    /// Nothing newer than this receipt, which a dry run names
    #[arg(long, value_name = "RECEIPT")]
    pub through: Option<String>,
    /// Let players keep the pity and the rule state that these pulls left them
    #[arg(long)]
    pub keep_pity: bool,
    /// Make the refund, rather than a dry run
    #[arg(long, requires = "reason")]
    pub yes: bool,
    /// Why, for the record. The player can read it
    #[arg(long)]
    pub reason: Option<String>,
    #[command(flatten)]
    pub signature: Signature,
    #[command(flatten)]
    pub key: Key,
}

#[derive(Args)]
#[command(group(ArgGroup::new("what").required(true)))]
pub struct CorrectOptions {
    /// A name or a UUID
    pub player: String,
    /// The balance of a currency
    #[arg(long, group = "what")]
    pub currency: Option<String>,
    /// The sealed packs of a set
    #[arg(long, group = "what", value_name = "SET")]
    pub pack: Option<String>,
    /// A counter, such as limited/legendary
    #[arg(long, group = "what", value_name = "GROUP/TIER")]
    pub pity: Option<String>,
    /// The value to set
    #[arg(long, value_name = "N")]
    pub to: u64,
    /// With --pity: whether the tier's next win is featured for certain
    #[arg(long, value_name = "BOOL")]
    pub guarantee: Option<bool>,
    /// Why, for the record. The player can read it
    #[arg(long)]
    pub reason: String,
    #[command(flatten)]
    pub signature: Signature,
    #[command(flatten)]
    pub key: Key,
}
