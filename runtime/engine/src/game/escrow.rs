//! Packs and wishes as items. Items can be copied, so no more are honoured than were taken.
//!
//! Each item names who took it, and draws on that player's escrow. So they can be traded, and copies of
//! one player's items never use up another's.

use pullsmith_ledger::{
    Books, Changes, DeliveryStatus, Event, IdempotencyKey, PackCount, Player, PlayerRef, Receipt, Redemption,
    Taken,
};
use pullsmith_rules::catalog::{Catalog, Goods};

use super::request_key;
use crate::engine::Context;
use crate::handles::Outbox;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::{Request, Result};

/// Moves what a `Take…` request names from the wallet into escrow, and owes it as items.
pub(crate) fn take(
    books: &Books<'_>,
    catalog: &Catalog,
    player: &Player,
    request: &Request,
    changes: &mut Changes,
) -> Result<Event> {
    if player.uuid.is_none() {
        return Err(Refusal::NeverJoined.into());
    }
    let mut items = Vec::new();
    if let Request::TakeCurrency { currency, count } = request {
        changes.paid.insert(currency.clone(), (*count).into());
        items.push(Taken { goods: Goods::Currency { currency: currency.clone() }, count: *count });
    }
    if let Request::TakePacks { set, count } = request {
        let (set, mut wanted) = (catalog.set(set)?, *count);
        let mut held = books.sealed_packs(player.id)?;
        // Only packs in one wrapper stack, so as few wrappers as will do.
        held.sort_by_key(|packs| std::cmp::Reverse(packs.count));
        for packs in held.into_iter().filter(|packs| packs.set == set.id) {
            let count = packs.count.min(wanted.into()) as u32;
            if count > 0 {
                let goods = Goods::Pack { set: packs.set.clone(), wrapper: packs.wrapper.clone() };
                items.push(Taken { goods, count });
                changes.packs_opened.push(PackCount { count: count.into(), ..packs });
                wanted -= count;
            }
        }
        if wanted > 0 {
            return Err(Refusal::TooFewPacks {
                set: set.id.clone(),
                wrapper: None,
                needed: (*count).into(),
                held: (count - wanted).into(),
            }
            .into());
        }
    }
    Ok(Event::Take { items })
}

/// Puts the item's goods into the wallet of whoever used it.
pub(super) fn honour(
    context: &Context,
    books: &Books<'_>,
    redemption: &Redemption,
    key: Option<&IdempotencyKey>,
) -> Result<Receipt> {
    let (live, player) = (context.live(books)?, books.enrol(&PlayerRef::Uuid(redemption.player.clone()))?);
    let mut receipt = Roll::new(&live.snapshot, Some(context.root.now()), None)?
        .into_receipt(Some(redemption.player.clone()), Event::Redeem { taker: redemption.taker.clone() });
    match &redemption.goods {
        Goods::Pack { set, wrapper } => PackCount::add_one(&mut receipt.changes.packs_received, set, wrapper),
        Goods::Currency { currency } => drop(receipt.changes.received.insert(currency.clone(), 1)),
    }
    Ok(books.post(player.id, receipt, key.map(|key| (key, "")))?)
}

impl Outbox<'_> {
    /// Honours an item that was used up, or holds it for staff, and tells whether it was honoured. A `key`
    /// that this server has used before changes nothing.
    pub fn redeem(&self, key: &str, redemption: Redemption) -> Result<bool> {
        let key = key.to_owned();
        self.engine.write(move |context, books| {
            if let Some(status) = books.redemption_status(&redemption.server, &key)? {
                return Ok(matches!(status, DeliveryStatus::Done | DeliveryStatus::RolledBack));
            }
            let on_any_server = request_key("minecraft/item", &redemption.player, &key);
            if books.keyed_receipt(&on_any_server)?.is_some() {
                return Ok(true);
            }
            let player = books.enrol(&PlayerRef::Uuid(redemption.player.clone()))?;
            let has_room = match &redemption.goods {
                Goods::Currency { currency } => {
                    books.balances(player.id)?.get(currency) != Some(&pullsmith_rules::limits::BALANCE)
                }
                Goods::Pack { .. } => true,
            };
            let is_covered = has_room && books.release_escrow(&redemption.taker, &redemption.goods)?;
            if is_covered {
                honour(context, books, &redemption, Some(&on_any_server))?;
            } else {
                let Redemption { server, player, taker, .. } = &redemption;
                tracing::warn!(
                    server,
                    player,
                    taker,
                    "an item was redeemed beyond its escrow, and is held for staff"
                );
            }
            let status = if is_covered { DeliveryStatus::Done } else { DeliveryStatus::Held };
            books.add_redemption(&key, &redemption, status, context.root.now())?;
            Ok(is_covered)
        })
    }
}
