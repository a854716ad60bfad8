//! A player uses up an item in the game, and its pack, currency or card comes back into the ledger.
//!
//! Items can be copied, so no more are honoured than were taken. Each item names who took it, and draws on that
//! player's escrow. So items can be traded, and copies of one player's items never use up another's.

use pullsmith_ledger::{
    Amendment, Asset, Books, DeliveryStatus, Event, ITEM_SCOPE, IdempotencyKey, Party, Place, PlayerRef,
    Posting, Receipt, Redemption,
};
use pullsmith_rules::limits::BALANCE;

use super::complete;
use crate::engine::Context;
use crate::handles::Outbox;
use crate::keys::request_key;
use crate::rolls::Roll;
use crate::{Result, binder};

impl Outbox<'_> {
    /// Honours an item that was used up, or lists it for staff to review, and tells whether it was honoured. A `key`
    /// that this server has used before changes nothing.
    pub fn redeem(&self, key: &str, redemption: Redemption) -> Result<bool> {
        let key = key.to_owned();
        self.engine.write(move |context, books| {
            if let Some(status) = books.redemption_status(&redemption.server, &key)? {
                return Ok(matches!(status, DeliveryStatus::Done | DeliveryStatus::RolledBack));
            }
            let on_any_server = request_key(ITEM_SCOPE, &redemption.player, &key);
            if books.keyed_receipt(&on_any_server)?.is_some() {
                return Ok(true);
            }
            let is_covered = is_covered(books, &redemption)?;
            if is_covered {
                honour(context, books, &redemption, Some(&on_any_server))?;
            } else {
                let Redemption { server, player, taker, .. } = &redemption;
                tracing::warn!(
                    server,
                    player,
                    taker,
                    "an item was redeemed beyond its escrow, and waits for review"
                );
            }
            let status = if is_covered { DeliveryStatus::Done } else { DeliveryStatus::Held };
            books.add_redemption(&key, &redemption, status, context.root.now())?;
            Ok(is_covered)
        })
    }
}

/// Whether the taker's escrow has the item, and the player's wallet has room for it.
fn is_covered(books: &Books<'_>, Redemption { player, taker, goods, .. }: &Redemption) -> Result<bool> {
    let amount = |player, place| books.holdings(player, place).map(|mut all| all.remove(&Asset::from(goods)));
    let player = books.enrol(&PlayerRef::Uuid(player.clone()))?.id;
    let Some(taker) = books.player_id(&PlayerRef::Uuid(taker.clone()))? else { return Ok(false) };
    Ok(amount(taker, Place::Escrow)? > Some(0) && amount(player, Place::Wallet)? != Some(BALANCE))
}

/// Puts the item's goods into the wallet or the binder of whoever used it. They come out of the taker's escrow if there is a `key`.
/// Without one, staff have accepted an item that no escrow covers.
pub(crate) fn honour(
    context: &Context,
    books: &Books<'_>,
    Redemption { player, taker, goods, .. }: &Redemption,
    key: Option<&IdempotencyKey>,
) -> Result<Receipt> {
    let (live, id) = (context.live(books)?, books.enrol(&PlayerRef::Uuid(player.clone()))?.id);
    let mut roll = Roll::new(&live.snapshot, Some(context.root.now()), None)?;
    match Asset::from(goods).as_card() {
        Some(card) => roll.postings.extend(binder::receive(books, (Party::Player, id), &[card])?),
        None => roll.postings.credit(Place::Wallet, goods.into(), 1),
    }
    let counterparty = (key.is_some() && taker != player).then(|| taker.clone());
    if key.is_some() {
        let party = if counterparty.is_some() { Party::Counterparty } else { Party::Player };
        roll.postings.push(Posting { party, place: Place::Escrow, asset: goods.into(), amount: -1 });
    }
    let receipt = roll.into_receipt(Some(player.clone()), Event::Redeem { taker: taker.clone() });
    let receipt = books.post(id, Receipt { counterparty, ..receipt }, key.map(|key| (key, "")))?;
    complete::pay_if_due(books, &live.snapshot, &receipt, (Party::Player, id)).map(|()| receipt)
}

/// Lets an item that a rollback may have brought back be redeemed once more, by raising its taker's escrow.
pub(crate) fn allow_again(context: &Context, books: &Books<'_>, redemption: &Redemption) -> Result<Receipt> {
    let Redemption { taker, goods, .. } = redemption;
    let (live, id) = (context.live(books)?, books.enrol(&PlayerRef::Uuid(taker.clone()))?.id);
    let mut roll = Roll::new(&live.snapshot, Some(context.root.now()), None)?;
    roll.postings.credit(Place::Escrow, goods.into(), 1);
    let event = Event::Correction { amendment: Amendment::for_resent_item() };
    Ok(books.post(id, roll.into_receipt(Some(taker.clone()), event), None)?)
}
