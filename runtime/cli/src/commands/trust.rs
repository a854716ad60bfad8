//! The commands that audit the ledger or correct a mistake.

use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::{Correction, Engine, Error, Refund, Root, Selection};

use super::{open, player_named};
use crate::args::{CorrectOptions, RefundOptions, Trust};
use crate::output::Output;
use crate::show;

/// Opens the root without putting anything live, for commands that only read.
fn peek(root: &Root) -> Result<Engine, Error> {
    Engine::peek(root)?.ok_or_else(|| Error::Invalid(format!("{} has no ledger yet", root.path().display())))
}

pub fn run(root: &Root, command: Trust, output: Output) -> Result<ExitCode> {
    let verdict = |is_good: bool| if is_good { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    match command {
        Trust::Replay { receipt } => {
            let engine = peek(root)?;
            let (replay, live) = (engine.admin().replay(&receipt)?, engine.live().ok());
            output.show(&replay, |replay| show::replay(&show::view_if_any(live.as_deref()), replay))?;
            Ok(verdict(replay.matches))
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
            let engine = open(root)?;
            let refunds = engine.admin().refund(&order, &options.signature.name(), options.key.scoped())?;
            Ok(output.show_committed("the refund", &refunds, |refunds| {
                show::refunds(&show::view_if_any(engine.live().ok().as_deref()), refunds)
            }))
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
