//! What staff need to answer a doubt or mend a mistake: replay, luck, audit, refunds and corrections.

mod archive;
mod audit;
mod correct;
mod luck;
mod pity;
mod rates;
mod refund;
mod replay;
mod revisions;
mod selection;
mod sums;

use pullsmith_ledger::{Amendment, Books, Filed, Giver, Player, PlayerId, PlayerRef};
use pullsmith_rules::catalog::NotFound;

pub use self::audit::Audit;
pub use self::correct::{Corrected, Correction};
pub use self::luck::Luck;
pub use self::rates::Rate;
pub use self::refund::{PityEffect, Refund, Refunded, Refunds};
pub use self::replay::Replay;
pub(crate) use self::revisions::restore_parts;
pub use self::revisions::{LivePeriod, PartChange, Revisions};
pub use self::selection::Selection;
use crate::error::within;
use crate::{Error, Result};

const REASON_LETTERS: u64 = 500;

fn known_player(books: &Books<'_>, named: &PlayerRef) -> Result<Player> {
    let hint = "check the spelling, or give their UUID".to_owned();
    Ok(books
        .player(named)?
        .ok_or_else(|| NotFound { message: format!("there is no player `{named}`"), hint })?)
}

fn known_receipt(books: &Books<'_>, id: &str) -> Result<Filed> {
    let found =
        id.trim().trim_start_matches('#').parse().ok().map(|id| books.filed(id)).transpose()?.flatten();
    let message = format!(
        "there is no receipt `{}`",
        id.chars().take(40).flat_map(char::escape_debug).collect::<String>()
    );
    Ok(found.ok_or(NotFound { message, hint: "a player's history has their ids".to_owned() })?)
}

/// Visits a player's receipts, oldest first. A reader's view is renewed after each page, so that a long history
/// holds nothing up, and the view at the end is one in which the player has no further receipt.
fn each_receipt(books: &Books<'_>, player: PlayerId, visit: impl FnMut(Filed) -> Result<()>) -> Result<()> {
    each_receipt_after(books, player, 0, visit)
}

fn each_receipt_after(
    books: &Books<'_>,
    player: PlayerId,
    mut after: i64,
    mut visit: impl FnMut(Filed) -> Result<()>,
) -> Result<()> {
    loop {
        let page = books.filed_after(player, after)?;
        let Some(last) = page.last() else { return Ok(()) };
        after = last.id;
        books.renew_view()?;
        page.into_iter().try_for_each(&mut visit)?;
    }
}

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
fn signed(by: &str, reason: &str) -> Result<Amendment> {
    Ok(Amendment { by: recorded(WHO, by)?, reason: recorded(WHY, reason)?, ..Amendment::default() })
}

/// A grant needs neither a name nor a reason, so one that is blank is left out.
pub(crate) fn checked_giver(giver: Giver) -> Result<Giver> {
    let check = |what, text: Option<String>| {
        text.filter(|text| !text.trim().is_empty()).map(|text| recorded(what, &text)).transpose()
    };
    Ok(Giver { by: check(WHO, giver.by)?, reason: check(WHY, giver.reason)? })
}
