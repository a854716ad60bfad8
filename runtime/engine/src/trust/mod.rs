//! What staff need to answer a doubt or mend a mistake: replay, luck, audit, refunds and corrections.

mod archive;
mod audit;
mod chances;
mod correct;
mod luck;
mod pity;
mod rates;
mod refund;
mod replay;
mod reversal;
mod revisions;
mod rule_states;
mod selection;
mod sums;

use pullsmith_ledger::{Books, Player, PlayerId, PlayerRef, ReceiptId, StoredReceipt};
use pullsmith_rules::catalog::NotFound;

pub(crate) use self::archive::Archive;
pub use self::audit::Audit;
pub use self::correct::{Corrected, Correction};
pub use self::luck::Luck;
pub use self::rates::Rate;
pub(crate) use self::rates::{ALL_BANNERS, Rates};
pub use self::refund::{PityEffect, Refund, Refunded, Refunds};
pub use self::replay::Replay;
pub(crate) use self::revisions::restore_parts;
pub use self::revisions::{LivePeriod, PartChange, Revisions};
pub use self::rule_states::RuleEffect;
pub use self::selection::Selection;
use crate::Result;

fn known_player(books: &Books<'_>, named: &PlayerRef) -> Result<Player> {
    let hint = "check the spelling, or give their UUID".to_owned();
    Ok(books
        .player(named)?
        .ok_or_else(|| NotFound { message: format!("there is no player `{named}`"), hint })?)
}

fn known_receipt(books: &Books<'_>, id: &str) -> Result<StoredReceipt> {
    let found =
        id.trim().trim_start_matches('#').parse().ok().map(|id| books.receipt(id)).transpose()?.flatten();
    let message = format!(
        "there is no receipt `{}`",
        id.chars().take(40).flat_map(char::escape_debug).collect::<String>()
    );
    Ok(found.ok_or(NotFound { message, hint: "a player's history has their ids".to_owned() })?)
}

/// Visits the receipts that a player is a party to, oldest first, from past the id `after`. A reader's view is renewed
/// after each page, so that a long history delays nobody. In the view at the end, the player has no further receipt.
fn each_receipt(
    books: &Books<'_>,
    player: PlayerId,
    mut after: ReceiptId,
    mut visit: impl FnMut(StoredReceipt) -> Result<()>,
) -> Result<()> {
    loop {
        let page = books.receipts_of_party(player, after)?;
        let Some(last) = page.last() else { return Ok(()) };
        after = last.id;
        books.renew_view()?;
        page.into_iter().try_for_each(&mut visit)?;
    }
}
