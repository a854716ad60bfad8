//! Checks who did something by hand and why, before that goes on a receipt.

use pullsmith_ledger::{Amendment, Giver};

use crate::error::within;
use crate::{Error, Result};

const REASON_LETTERS: u64 = 500;

const WHO: &str = "who does this";
const WHY: &str = "the reason";

/// Checks and trims a line of text that goes on the record.
fn recorded(what: &str, text: &str) -> Result<String> {
    if text.trim().is_empty() || text.contains(char::is_control) {
        return Err(Error::Invalid(format!("give {what}, on one line; it goes on the record")));
    }
    within(&format!("the length of {what}"), text.chars().count() as u64, REASON_LETTERS)?;
    Ok(text.trim().to_owned())
}

/// An amendment that changes nothing yet.
pub(crate) fn of_amendment(by: &str, reason: &str) -> Result<Amendment> {
    Ok(Amendment { by: recorded(WHO, by)?, reason: recorded(WHY, reason)?, ..Amendment::default() })
}

/// A grant needs neither a name nor a reason, so one that is blank is left out.
pub(crate) fn of_grant(giver: Giver) -> Result<Giver> {
    let check = |what, text: Option<String>| {
        text.filter(|text| !text.trim().is_empty()).map(|text| recorded(what, &text)).transpose()
    };
    Ok(Giver { by: check(WHO, giver.by)?, reason: check(WHY, giver.reason)? })
}
