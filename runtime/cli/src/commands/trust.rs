//! The commands that answer a doubt or mend a mistake.

use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgGroup, Args, Subcommand};
use pullsmith_engine::{Correction, Engine, Error, Refund, Revisions, Root, Selection};

use super::{open, player_named};
use crate::args::{Key, Signature};
use crate::output::Output;
use crate::show;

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
        /// Carry on from an earlier page
        #[arg(long)]
        cursor: Option<String>,
        /// Revisions on a page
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
    receipts: Vec<String>,
    /// The pulls, openings and purchases of this player
    #[arg(long, group = "selection")]
    player: Option<String>,
    /// Only pulls, openings or purchases
    #[arg(long, group = "selection", value_parser = ["pull", "open", "buy"])]
    kind: Option<String>,
    /// The pulls of this banner
    #[arg(long, group = "selection")]
    banner: Option<String>,
    /// The openings and purchases of this set
    #[arg(long, group = "selection")]
    set: Option<String>,
    /// Those made while this revision was live
    #[arg(long, group = "selection")]
    revision: Option<String>,
    /// Those made whenever --banner or --set had the odds that it had in this revision
    #[arg(long, group = "selection", value_name = "REVISION", conflicts_with = "revision")]
    odds_of: Option<String>,
    /// From a time such as "2027-03-26 18:00", in the rotation's zone
    #[arg(long, group = "selection", value_name = "TIME")]
    since: Option<String>,
    /// Up to a time
    #[arg(long, group = "selection", value_name = "TIME")]
    until: Option<String>,
    /// Nothing newer than this receipt, which a dry run names
    #[arg(long, value_name = "RECEIPT")]
    through: Option<String>,
    /// Let players keep the pity that these pulls left them
    #[arg(long)]
    keep_pity: bool,
    /// Do it
    #[arg(long, requires = "reason")]
    yes: bool,
    /// Why, for the record. The player can read it
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    signature: Signature,
    #[command(flatten)]
    key: Key,
}

#[derive(Args)]
#[command(group(ArgGroup::new("what").required(true)))]
pub struct CorrectOptions {
    /// A name or a UUID
    player: String,
    /// The balance of a currency
    #[arg(long, group = "what")]
    currency: Option<String>,
    /// The sealed packs of a set
    #[arg(long, group = "what", value_name = "SET")]
    pack: Option<String>,
    /// A counter, such as limited/legendary
    #[arg(long, group = "what", value_name = "GROUP/TIER")]
    pity: Option<String>,
    /// What it is to be
    #[arg(long, value_name = "N")]
    to: u64,
    /// With --pity: whether the tier's next win is featured for certain
    #[arg(long, value_name = "BOOL")]
    guarantee: Option<bool>,
    /// Why, for the record. The player can read it
    #[arg(long)]
    reason: String,
    #[command(flatten)]
    signature: Signature,
    #[command(flatten)]
    key: Key,
}

/// These only look, so they put nothing live.
fn peek(root: &Root) -> Result<Engine, Error> {
    Engine::peek(root)?.ok_or_else(|| Error::Invalid(format!("{} has no ledger yet", root.path().display())))
}

pub fn run(root: &Root, command: Trust, output: Output) -> Result<ExitCode> {
    let verdict = |is_good: bool| if is_good { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    match command {
        Trust::Replay { receipt } => {
            let replay = peek(root)?.admin().replay(&receipt)?;
            output.show(&replay, show::replay).map(|_| verdict(replay.matches))
        }
        Trust::Luck { player } => {
            output.show(&peek(root)?.play().luck(&player_named(&player)?)?, |luck| luck.line.clone())
        }
        Trust::Audit { player, replay } => {
            let audit = peek(root)?
                .admin()
                .audit(player.as_deref().map(player_named).transpose()?.as_ref(), replay)?;
            output.show(&audit, show::audit).map(|_| verdict(audit.ok))
        }
        Trust::Revisions { cursor, limit } => {
            output.show(&peek(root)?.admin().revisions(cursor.as_deref(), limit)?, show::revisions)
        }
        Trust::Refund(options) => {
            let RefundOptions {
                receipts,
                player,
                kind,
                banner,
                set,
                revision,
                odds_of,
                since,
                until,
                through,
                keep_pity,
                ..
            } = options;
            let select = Selection { receipts, player, kind, banner, set, revision, odds_of, since, until };
            let order = Refund {
                select,
                keep_pity,
                confirm: options.yes,
                reason: options.reason.unwrap_or_default(),
                through,
            };
            let refunds =
                open(root)?.admin().refund_once(&order, &options.signature.name(), options.key.scoped())?;
            Ok(output.show_committed("the refund", &refunds, show::refunds))
        }
        Trust::Correct(CorrectOptions {
            player,
            currency,
            pack,
            pity,
            to,
            guarantee,
            reason,
            signature,
            key,
        }) => {
            let correction = Correction { currency, pack, pity, to, guarantee, reason };
            let corrected = open(root)?.admin().correct(
                &player_named(&player)?,
                correction,
                &signature.name(),
                key.scoped(),
            )?;
            Ok(output.show_committed("the correction", &corrected, show::corrected))
        }
    }
}
