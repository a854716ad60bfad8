//! The starter gift, which a wallet shows from the start but which is paid with the player's first change.

use jiff::Timestamp;
use pullsmith_ledger::{Books, Event, Player, PlayerRef};

use crate::rolls::Roll;
use crate::{Result, Snapshot};

/// Whatever reads a wallet in order to change it calls this first, so that it sees what the player was shown.
pub(crate) fn pay_if_due(
    books: &Books<'_>,
    live: &Snapshot,
    player: &Player,
    named: &PlayerRef,
    now: Timestamp,
) -> Result<()> {
    let gift = &live.catalog().settings.starter;
    if !player.starter_paid && !gift.is_empty() {
        let mut roll = Roll::new(live, Some(now), None)?;
        roll.give(gift)?;
        books.post(player.id, roll.into_receipt(Some(named.to_string()), Event::Starter), None)?;
    }
    Ok(())
}
