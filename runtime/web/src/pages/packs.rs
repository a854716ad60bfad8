//! The shelf of packs, and a set's odds.

use axum::response::Response;
use pullsmith_engine::{PlayerView, set_terms};
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::odds::{LayoutOdds, SetOdds, SlotOdds};
use pullsmith_rules::pack::{Card, Set};
use pullsmith_view::{Roll, View};
use serde::Deserialize;
use serde_json::{Value, json};

use super::pack_size::PackSize;
use super::paging::Paging;
use crate::extract::{PathParam, Query};
use crate::page::Page;
use crate::urls::wrapper_picture;
use crate::visitor::Visitor;

const CARDS_LISTED: usize = 300;
const WRAPPERS_SHOWN: usize = 3;

#[derive(Deserialize)]
pub struct OddsQuery {
    page: Option<usize>,
}

/// Gathers what every page says of a set.
pub fn set_summary(view: &View<'_>, set: &Set) -> Value {
    let wrappers = set.wrappers.iter().take(WRAPPERS_SHOWN);
    json!({
        "id": set.id,
        "name": view.set_name(&set.id),
        "size": set.cards.len(),
        "price": set.price,
        "pack_size": PackSize::of(set),
        "wrappers": wrappers.map(|wrapper| wrapper_picture(&set.id, &wrapper.name)).collect::<Vec<_>>(),
    })
}

/// Cards that the set has since dropped do not count.
pub fn cards_owned(holdings: &PlayerView, set: &Set) -> usize {
    let held = holdings.collection.get(set.id.as_str());
    held.map_or(0, |held| held.cards.keys().filter(|&&number| set.card(number).is_some()).count())
}

pub async fn shelf(page: Page) -> Response {
    let player = page.player();
    page.render("packs.html", move |engine, language| {
        let live = engine.live()?;
        let view = View::new(live.catalog(), language.clone());
        let holdings = player.as_ref().map(|player| engine.player(player)).transpose()?.unwrap_or_default();
        let sealed = |set: &Set| holdings.packs.get(set.id.as_str()).copied().unwrap_or(0);
        let mut sets: Vec<_> = live.catalog().sets.values().collect();
        // A long shelf starts with what can be opened. An open page keeps the order that it was loaded with.
        if sets.len() > 6 {
            sets.sort_by_key(|set| sealed(set) == 0);
        }
        let tiles = sets.into_iter().map(|set| {
            json!({
                "set": set_summary(&view, set),
                "terms": set_terms(set),
                "sealed": sealed(set),
                "owned": cards_owned(&holdings, set),
                "can_be_opened": set.can_be_opened(),
            })
        });
        let is_withdrawn = |id: &String| !live.catalog().sets.contains_key(id);
        let mut withdrawn = Vec::new();
        if let Some(player) = player.filter(|_| holdings.packs.keys().any(is_withdrawn)) {
            let past = engine.play().catalog_of_history(&player)?;
            let past = View::new(&past, language.clone());
            let kept = holdings.packs.iter().filter(|&(id, &count)| count > 0 && is_withdrawn(id));
            withdrawn.extend(kept.map(|(id, count)| (past.set_name(id), count)));
        }
        Ok(json!({
            "tiles": tiles.collect::<Vec<_>>(),
            "withdrawn": withdrawn,
            "revision": live.revision().id,
            "most_bought": ROLLS_PER_REQUEST,
        }))
    })
    .await
}

fn layout(view: &View<'_>, set: &Set, layout: &LayoutOdds) -> Value {
    let slot = |slot: &SlotOdds| {
        let chances = slot.chances.iter().rev().map(|(id, chance)| (view.rarity(&set.id, id), chance));
        json!({ "count": slot.count, "chances": chances.collect::<Vec<_>>() })
    };
    let slots: Vec<Value> = layout.slots.iter().map(slot).collect();
    let variant = layout.variant.as_deref().map(|name| view.variant_name(name));
    json!({ "variant": variant, "chance": layout.chance, "slots": slots })
}

fn chance_of(set: &Set, odds: &SetOdds, card: &Card) -> f64 {
    let own = odds.pack.cards.binary_search_by_key(&card.number, |card| card.number);
    own.map_or(odds.pack.rarities[&set.rarities[card.rarity].id].per_card, |at| odds.pack.cards[at].chance)
}

pub async fn odds(
    page: Page,
    visitor: Visitor,
    PathParam(id): PathParam,
    Query(query): Query<OddsQuery>,
) -> Response {
    let (player, asked) = (page.player(), id.clone());
    let turn = visitor.turn_for_page(player.clone(), move |live, own| live.knows_set_odds(&asked, own)).await;
    page.render("set_odds.html", move |engine, language| {
        let (_turn, live) = (turn?, engine.live()?);
        let (view, set) = (View::new(live.catalog(), language.clone()), live.catalog().set(&id)?);
        let public = live.set_odds(&set.id, None)?;
        let own =
            player.map(|player| live.set_odds(&set.id, Some(&engine.standing(&player)?))).transpose()?;
        // Only a rule can make one player's next pack unlike another's.
        let next = own.as_ref().filter(|_| set.rule.is_some());
        let rule = own.as_ref().unwrap_or(&public).rule.as_ref();

        let rarities =
            public.pack.rarities.iter().rev().filter(|(_, odds)| odds.cards > 0).map(|(id, odds)| {
                let next = next.map(|next| next.pack.rarities[id].per_pack);
                json!({ "rank": view.rarity(&set.id, id), "odds": odds, "next": next })
            });
        let (paging, cards) = Paging::of(&set.cards, CARDS_LISTED, query.page);
        let cards = cards.iter().map(|card| {
            json!({
                "label": card.label.clone().unwrap_or_else(|| card.number.to_string()),
                "name": card.name,
                "rank": view.rarity(&set.id, &set.rarities[card.rarity].id),
                "chance": chance_of(set, &public, card),
                "next": next.map(|next| chance_of(set, next, card)),
            })
        });
        Ok(json!({
            "set": set_summary(&view, set),
            "terms": set_terms(set),
            "note": view.odds_note(public.pack.exact && next.is_none_or(|next| next.pack.exact), rule),
            "rule": rule,
            "rule_conditions": rule.map(|rule| view.conditions(rule, Roll::Pack)),
            "has_next": next.is_some(),
            "layouts": public.pack.layouts.iter().map(|one| layout(&view, set, one)).collect::<Vec<_>>(),
            "rarities": rarities.collect::<Vec<_>>(),
            "finish": own.as_ref().unwrap_or(&public).finish,
            "cards": cards.collect::<Vec<_>>(),
            "paging": paging,
        }))
    })
    .await
}
