//! A name that was credited before its player joined the game is merged into that player's UUID.

use pullsmith_ledger::{Books, Event, Place, PlayerId, Receipt, ReceiptFilter};

use crate::rolls::Roll;
use crate::{Result, clawback};

/// Merges the player who is known only by `name` into the one with `uuid`. Each may have been paid the starter gift,
/// so the later gift is taken back as far as the wallet still has it.
pub(crate) fn merge(
    books: &Books<'_>,
    (from, name): (PlayerId, &str),
    (into, uuid): (PlayerId, &str),
    mut roll: Roll<'_>,
) -> Result<()> {
    let gifts = first_starter_gift(books, from)?.zip(first_starter_gift(books, into)?);
    let later = gifts.and_then(|(one, other)| [one, other].into_iter().max_by_key(Receipt::stored_id));
    books.merge_players(from, into)?;
    let given = later.into_iter().flat_map(|gift| gift.postings).map(|it| (it.asset, it.amount as u64));
    for (asset, amount) in clawback::take_back(books.holdings(into, Place::Wallet)?, given.collect()).taken {
        roll.postings.debit(Place::Wallet, asset, amount);
    }
    let event = Event::Merge { name: name.to_owned(), pity_after: books.pity(into)? };
    books.post(into, roll.into_receipt(Some(uuid.to_owned()), event), None)?;
    Ok(())
}

/// Only a player's oldest gift counts, because an earlier merge has dealt with any other.
fn first_starter_gift(books: &Books<'_>, player: PlayerId) -> Result<Option<Receipt>> {
    let kind = Some(Event::Starter.kind().to_owned());
    Ok(books.history(player, &ReceiptFilter { kind, limit: u32::MAX, ..ReceiptFilter::default() })?.pop())
}
