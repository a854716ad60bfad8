//! One receipt, as cards. The opening and the pull are played from this page's elements.

use axum::response::Response;
use pullsmith_ledger::Event;
use pullsmith_rules::banner::{Banner, Pull, Reward};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::pack::{OpenedPack, PulledCard};
use serde_json::{Value, json};

use super::prizes::{Rank, Shown, card_picture, wrapper_picture};
use super::summary::heading;
use crate::extract::PathParam;
use crate::page::PlayerPage;

fn pack(catalog: &Catalog, past: &Catalog, pack: &OpenedPack) -> Value {
    let set = catalog.sets.get(&pack.set).map(|set| &**set);
    let card = |card: &PulledCard| {
        json!({
            "name": card.name,
            "holo": card.holo,
            "rank": Rank::of_rarity(past.sets.get(&pack.set).map(|set| &**set), &card.rarity),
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

pub async fn receipt(PlayerPage(page, player): PlayerPage, PathParam(id): PathParam) -> Response {
    page.render("receipt.html", move |engine| {
        let (live, (receipt, refunded_by)) = (engine.live()?, engine.play().receipt_of(&player, &id)?);
        let catalog = live.catalog();
        // It still names a deleted banner's tiers, but only what is live has pictures.
        let past = &engine.play().catalog_of_history(&player)?;
        let banner = receipt.event.subject().and_then(|id| past.banners.get(id)).map(|banner| &**banner);
        let (packs, pulls) = match &receipt.event {
            Event::Open { packs, .. } => (&packs[..], &[][..]),
            Event::Pull { pulls, .. } => (&[][..], &pulls[..]),
            _ => Default::default(),
        };
        let wallet = engine.play().wallet(&player)?;
        let can_pay = |(currency, paid)| wallet.balances.get(currency).is_some_and(|held| held >= paid);
        let can_repeat = match packs.first() {
            Some(pack) => wallet.packs.get(&pack.set).is_some_and(|&sealed| sealed > 0),
            None => receipt.changes.paid.iter().all(can_pay),
        };
        Ok(json!({
            "can_repeat": can_repeat,
            "refunded_by": refunded_by,
            "receipt": heading(past, &receipt),
            "accent": banner.and_then(|banner| banner.accent.as_deref()).unwrap_or_default(),
            "packs": packs.iter().map(|one| pack(catalog, past, one)).collect::<Vec<_>>(),
            "pulls": pulls.iter().map(|one| pull(catalog, banner, one)).collect::<Vec<_>>(),
        }))
    })
    .await
}
