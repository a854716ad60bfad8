//! One receipt, as cards. The opening and the pull are played from this page's elements.

use axum::response::Response;
use pullsmith_engine::{Event, Price, Target};
use pullsmith_rules::banner::{Banner, Pull, Reward};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::pack::{OpenedPack, PulledCard};
use pullsmith_view::{View, t};
use serde_json::{Value, json};

use super::offers::priced;
use super::prizes::pictured;
use super::rolls::rolls;
use crate::extract::PathParam;
use crate::page::PlayerPage;
use crate::urls::{card_picture, wrapper_picture};

fn pack(catalog: &Catalog, past: &View<'_>, pack: &OpenedPack) -> Value {
    let set = catalog.sets.get(&pack.set).map(|set| &**set);
    let card = |card: &PulledCard| {
        let home = catalog.sets.get(card.set_or(&pack.set)).filter(|home| home.card(card.number).is_some());
        let rarity = home.and_then(|home| home.rarities.iter().find(|rarity| rarity.id == card.rarity));
        json!({
            "foil_area": rarity.and_then(|rarity| rarity.foil_area(card.print)),
            "name": card.name,
            "print": card.print,
            "foil": past.foil_name(card.print),
            "rank": past.card_rank(&pack.set, card),
            "picture": home.map(|home| card_picture(&home.id, card.number)),
        })
    };
    // A wrapper that the set has since dropped shows as its first.
    let wrapper = set.map(|set| {
        let known = set.wrappers.iter().find(|wrapper| wrapper.name == pack.wrapper);
        wrapper_picture(&set.id, &known.unwrap_or(&set.wrappers[0]).name)
    });
    json!({
        "set": pack.set,
        "variant": pack.variant.as_deref().map(|name| past.variant_name(name)),
        "wrapper": wrapper,
        "cards": pack.cards.iter().map(card).collect::<Vec<_>>(),
    })
}

/// A prize that no pull won has no rank.
fn prize(live: &View<'_>, banner: Option<&Banner>, (reward, pull): (&Reward, Option<&Pull>)) -> Value {
    let (prize, caption) = (live.reward_from(banner, reward), |id| (Value::Null, Some(live.text(id))));
    let (pokemon, caption) = match reward {
        Reward::Pokemon(won) => {
            (json!({ "level": won.level, "ivs": won.ivs, "traits": live.traits(&won.traits) }), None)
        }
        Reward::Item(_) => caption("page-won-item"),
        Reward::Pack(_) => caption("page-won-pack"),
        Reward::Currency(_) => caption("page-won-currency"),
        Reward::Card(_) => caption("page-card"),
        Reward::Bundle(_) if !prize.contents.is_empty() => (Value::Null, Some(live.list(&prize.contents))),
        Reward::Command(_) | Reward::Bundle(_) => caption("page-won-reward"),
    };
    json!({
        "prize": pictured(prize),
        "rank": pull.map_or(json!({ "grade": "common", "name": "" }), |pull| json!(live.tier(banner, &pull.tier))),
        "featured": pull.is_some_and(|pull| pull.featured),
        "pokemon": pokemon,
        "caption": caption,
    })
}

pub async fn receipt(PlayerPage(page, player): PlayerPage, PathParam(id): PathParam) -> Response {
    page.render("receipt.html", move |engine, language| {
        let (live, (receipt, refunded_by)) = (engine.live()?, engine.play().receipt_of(&player, &id)?);
        let catalog = live.catalog();
        // The history's catalog still names a deleted banner's tiers, but only what is live has pictures.
        // It takes a pass over the whole history, which the result of an opening or a pull must not wait for.
        let is_live = |id: &str| catalog.sets.contains_key(id) || catalog.banners.contains_key(id);
        let rolled_on = receipt.event.rolls().and(receipt.event.subject());
        let is_current =
            receipt.event.subject().is_none_or(is_live) || matches!(receipt.event, Event::Shop { .. });
        let past = (!is_current).then(|| engine.play().catalog_of_history(&player)).transpose()?;
        let past = past.as_ref().unwrap_or(catalog);
        let banner = rolled_on.and_then(|id| past.banners.get(id)).map(|banner| &**banner);
        let (packs, pulls) = rolls(&receipt.event);
        let [view, past] = [catalog, past].map(|catalog| View::new(catalog, language.clone()));
        let words = past.receipt(&receipt);
        let wallet = engine.play().wallet(&player)?;
        // A rule may have moved the price or the sizes on offer, so pulls are repeated at those of the next quote.
        let quote = banner
            .and_then(|banner| view.quote((engine, &live), Some(&player), Target::Banner(&banner.id)).ok());
        let can_pay = |Price { currency, amount }: &Price| {
            wallet.balances.get(currency.as_str()).unwrap_or(&0) >= amount
        };
        let next = (quote.iter().flat_map(|quote| &quote.prices)).find(|offer| {
            offer.count as usize == pulls.len() && offer.refusal.is_none() && can_pay(&offer.price)
        });
        let can_repeat = match packs.first() {
            Some(pack) => wallet.packs.get(&pack.set).is_some_and(|&sealed| sealed > 0),
            None => next.is_some(),
        };
        let finished = engine.play().completions_of(&player, &receipt)?;
        let finished = finished.iter().map(|it| view.receipt(it)).map(|it| {
            t!(view, "page-finished", gains = view.gains(&it), set = it.subject.unwrap_or_default())
        });
        Ok(json!({
            "finished": finished.collect::<Vec<_>>(),
            "can_replay": rolled_on.is_some() && refunded_by.is_none(),
            "can_repeat": can_repeat,
            "next": next.map(priced),
            "refunded_by": refunded_by,
            "received": past.gains(&words),
            "receipt": words,
            "accent": banner.and_then(|banner| banner.accent.as_deref()).unwrap_or_default(),
            "packs": packs.iter().map(|one| pack(catalog, &past, one)).collect::<Vec<_>>(),
            "pulls": receipt.event.rewards().map(|one| prize(&view, banner, one)).collect::<Vec<_>>(),
        }))
    })
    .await
}
