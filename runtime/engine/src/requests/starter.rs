//! The starter gift, which a wallet shows from the start but which is paid with the player's first change.

use pullsmith_ledger::{Books, Event, Player, PlayerRef};

use crate::Result;
use crate::rolls::Roll;

/// Whatever reads a wallet in order to change it calls this first, so that it sees what the player was shown.
pub(crate) fn pay_if_due(
    books: &Books<'_>,
    player: &Player,
    named: &PlayerRef,
    mut gift: Roll<'_>,
) -> Result<()> {
    if !player.starter_paid && !gift.catalog().settings.starter.is_empty() {
        let event = roll(&mut gift)?;
        books.post(player.id, gift.into_receipt(Some(named.to_string()), event), None)?;
    }
    Ok(())
}

/// The gift depends only on the revision, so this also replays it.
pub(super) fn roll(roll: &mut Roll<'_>) -> Result<Event> {
    roll.give(&roll.catalog().settings.starter).map(|()| Event::Starter)
}
