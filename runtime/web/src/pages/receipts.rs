//! One receipt, as cards. The opening and the pull are played from this page's elements.

use axum::response::Response;
use pullsmith_engine::ledger::{Event, Receipt};
use pullsmith_engine::rules::banner::{Banner, Pull, Reward};
use pullsmith_engine::rules::catalog::Catalog;
use pullsmith_engine::rules::names::{counted, title_case};
use pullsmith_engine::rules::pack::{OpenedPack, PulledCard};
use serde_json::{Value, json};

use super::prizes::{Rank, Shown, card_picture, wrapper_picture};
use crate::extract::Named;
use crate::page::PlayerPage;

pub fn subject_name(catalog: &Catalog, event: &Event) -> Option<String> {
    match event {
        Event::Pull { banner, .. } => {
            Some(catalog.banners.get(banner).map_or_else(|| title_case(banner), |banner| banner.name.clone()))
        }
        _ => event.subject().map(|set| catalog.set_name(set)),
    }
}

/// What every page says of a receipt.
pub fn heading(catalog: &Catalog, receipt: &Receipt) -> Value {
    let action = match &receipt.event {
        Event::Pull { pulls, .. } => counted(pulls.len(), "pull"),
        Event::Open { packs, .. } => counted(packs.len(), "pack") + " opened",
        Event::Buy { .. } => "Bought".to_owned(),
        Event::Claim => "Daily gift".to_owned(),
        Event::Starter => "Starter gift".to_owned(),
        Event::Grant => "Received".to_owned(),
        Event::Refund { of, amendment, .. } => format!("Refund of receipt {of}: {}", amendment.reason),
        Event::Correction { amendment } => format!("Correction: {}", amendment.reason),
        Event::Merge { name, .. } => format!("Joined with {name}"),
        Event::Take { .. } => "Taken as items".to_owned(),
        Event::Redeem { .. } => "Item redeemed".to_owned(),
    };
    let by_set =
        receipt.changes.packs_received.iter().fold(Vec::<(String, u64)>::new(), |mut sets, packs| {
            let name = catalog.set_name(&packs.set);
            match sets.iter_mut().find(|(known, _)| *known == name) {
                Some((_, count)) => *count += packs.count,
                None => sets.push((name, packs.count)),
            }
            sets
        });
    json!({
        "id": receipt.id,
        "time": receipt.time,
        "kind": receipt.event.kind(),
        "action": action,
        "subject": subject_name(catalog, &receipt.event),
        "paid": receipt.changes.paid,
        "received": receipt.changes.received,
        "packs": by_set,
    })
}

fn pack(catalog: &Catalog, pack: &OpenedPack) -> Value {
    let set = catalog.sets.get(&pack.set).map(|set| &**set);
    let card = |card: &PulledCard| {
        json!({
            "name": card.name,
            "holo": card.holo,
            "rank": Rank::of_rarity(set, &card.rarity),
            "picture": set.and_then(|set| set.card(card.number)).map(|_| card_picture(&pack.set, card.number)),
        })
    };
    // A wrapper that the set has since dropped shows as its first.
    let wrapper = set.map(|set| {
        let known = set.wrappers.iter().find(|wrapper| wrapper.name == pack.wrapper);
        wrapper_picture(&set.id, &known.unwrap_or(&set.wrappers[0]).name)
    });
    json!({
        "set": pack.set,
        "variant": pack.variant,
        "wrapper": wrapper,
        "cards": pack.cards.iter().map(card).collect::<Vec<_>>(),
    })
}

fn pull(catalog: &Catalog, banner: Option<&Banner>, pull: &Pull) -> Value {
    json!({
        "prize": Shown::reward(catalog, &pull.reward),
        "rank": Rank::of_tier(banner, &pull.tier),
        "featured": pull.featured,
        "pokemon": if let Reward::Pokemon(won) = &pull.reward { Some(won) } else { None },
    })
}

pub async fn receipt(PlayerPage(page, player): PlayerPage, Named(id): Named) -> Response {
    page.render("receipt.html", move |engine| {
        let (live, (receipt, refunded_by)) = (engine.live()?, engine.receipt_of(&player, &id)?);
        let catalog = live.catalog();
        let banner = receipt.event.subject().and_then(|id| catalog.banners.get(id)).map(|banner| &**banner);
        let (packs, pulls) = match &receipt.event {
            Event::Open { packs, .. } => (&packs[..], &[][..]),
            Event::Pull { pulls, .. } => (&[][..], &pulls[..]),
            _ => Default::default(),
        };
        let wallet = engine.wallet(&player)?;
        let can_pay = |(currency, paid)| wallet.balances.get(currency).is_some_and(|held| held >= paid);
        let can_repeat = match packs.first() {
            Some(pack) => wallet.packs.get(&pack.set).is_some_and(|&sealed| sealed > 0),
            None => receipt.changes.paid.iter().all(can_pay),
        };
        Ok(json!({
            "can_repeat": can_repeat,
            "refunded_by": refunded_by,
            "receipt": heading(catalog, &receipt),
            "accent": banner.and_then(|banner| banner.accent.as_deref()).unwrap_or_default(),
            "packs": packs.iter().map(|one| pack(catalog, one)).collect::<Vec<_>>(),
            "pulls": pulls.iter().map(|one| pull(catalog, banner, one)).collect::<Vec<_>>(),
        }))
    })
    .await
}
