//! A player claims the daily gift.

use jiff::Timestamp;
use pullsmith_ledger::Event;
use pullsmith_rules::catalog::{Catalog, Daily};

use super::action::{Action, Transaction};
use crate::Result;
use crate::refusal::Refusal;
use crate::rolls::Roll;

pub(super) struct Claim;

impl Action for Claim {
    type Inputs = ();

    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<()> {
        match next_claim(daily(transaction.catalog())?, transaction.player.last_claim, transaction.now) {
            Some(next) => Err(Refusal::AlreadyClaimed { next }.into()),
            None => Ok(()),
        }
    }

    fn roll(&self, (): &(), roll: &mut Roll<'_>) -> Result<Event> {
        self::roll(roll)
    }
}

fn daily(catalog: &Catalog) -> Result<&Daily> {
    Ok(catalog.settings.daily.as_ref().ok_or(Refusal::NoDailyClaim)?)
}

/// The gift depends only on the revision, so this also replays a claim.
pub(super) fn roll(roll: &mut Roll<'_>) -> Result<Event> {
    roll.give(&daily(roll.catalog())?.gift).map(|()| Event::Claim)
}

/// When the next claim opens, unless one is open `now`.
pub(crate) fn next_claim(daily: &Daily, last_claim: Option<Timestamp>, now: Timestamp) -> Option<Timestamp> {
    last_claim.map(|last| daily.cadence.day_of(last).ends).filter(|&next| next > now)
}
