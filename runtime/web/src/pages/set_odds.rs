//! A set's odds.

use axum::response::Response;
use pullsmith_engine::{Snapshot, Standing, set_terms};
use pullsmith_rules::odds::{Finish, LayoutOdds, SetOdds, SlotOdds};
use pullsmith_rules::pack::Set;
use pullsmith_view::{Roll, View};
use serde::Deserialize;
use serde_json::{Value, json};

use super::packs::set_summary;
use super::paging::Paging;
use crate::extract::{PathParam, Query};
use crate::page::Page;
use crate::urls::wrapper_picture;
use crate::visitor::Visitor;

const CARDS_LISTED: usize = 300;

#[derive(Deserialize)]
pub struct OddsQuery {
    page: Option<usize>,
    wrapper: Option<String>,
}

fn layout(view: &View<'_>, set: &Set, layout: &LayoutOdds) -> Value {
    let slot = |slot: &SlotOdds| {
        let chances = slot.chances.iter().rev().map(|(id, chance)| (view.rarity(&set.id, id), chance));
        let sheets = slot.sheets.iter().map(|(id, chance)| (view.sheet_name(id), chance));
        json!({ "count": slot.count, "chances": chances.collect::<Vec<_>>(), "sheets": sheets.collect::<Vec<_>>() })
    };
    let slots: Vec<Value> = layout.slots.iter().map(slot).collect();
    let variant = layout.variant.as_deref().map(|name| view.variant_name(name));
    json!({ "variant": variant, "chance": layout.chance, "slots": slots })
}

/// Returns the wrappers that have odds of their own.
pub fn distinct_wrappers(set: &Set) -> impl Iterator<Item = &str> {
    let count = if set.distinct_wrappers() > 1 { set.wrappers.len() } else { 0 };
    set.wrappers.iter().take(count).map(|wrapper| wrapper.name.as_str())
}

/// Returns the printings to list. A card that no pack holds is listed too, in its own print.
fn listed_printings(set: &Set, odds: &SetOdds) -> Vec<u32> {
    let can_come = |index: u32| odds.pack.printing(set, index).per_pack > 0.0;
    let is_unheld = |card: u32| odds.pack.cards.get(card as usize).is_none_or(|card| card.chance == 0.0);
    let is_listed =
        |&index: &u32| can_come(index) || ((index as usize) < set.cards.len() && is_unheld(index));
    set.listed_printings().into_iter().filter(is_listed).collect()
}

/// Says which wrappers are likeliest to hold a printing, and how many packs of them it takes on average. There is no
/// name if all are as good. `by_wrapper` is empty if all have the odds of `any`.
fn advice(view: &View<'_>, set: &Set, index: u32, any: &SetOdds, by_wrapper: &[SetOdds]) -> Value {
    let chance = |odds: &SetOdds| odds.pack.printing(set, index).chance_at_most();
    let best = by_wrapper.iter().map(chance).fold(chance(any), f64::max);
    let good = by_wrapper.iter().filter(|odds| chance(odds) >= best * (1.0 - 1e-9));
    let names: Vec<String> =
        good.filter_map(|odds| Some(view.wrapper_name(odds.wrapper.as_ref()?))).collect();
    json!({
        "wrappers": (names.len() < by_wrapper.len()).then(|| view.list(names)),
        "packs": (best > 0.0).then(|| 1.0 / best),
    })
}

pub async fn odds(
    page: Page,
    visitor: Visitor,
    PathParam(id): PathParam,
    Query(query): Query<OddsQuery>,
) -> Response {
    let (player, asked, chosen) = (page.player(), id.clone(), query.wrapper.clone());
    let knows = move |live: &Snapshot, own: Option<&Standing>| {
        let mut wrappers = live.catalog().set(&asked).into_iter().flat_map(|set| distinct_wrappers(set));
        live.knows_set_odds_in(&asked, chosen.as_deref(), own)
            && wrappers.all(|wrapper| live.knows_set_odds_in(&asked, Some(wrapper), None))
    };
    let turn = visitor.turn_for_page(player.clone(), knows).await;
    page.render("set_odds.html", move |engine, language| {
        let (_turn, live) = (turn?, engine.live()?);
        let (view, set) = (View::new(live.catalog(), language.clone()), live.catalog().set(&id)?);
        let wrapper = query.wrapper.as_deref();
        let public = live.set_odds_in(&set.id, wrapper, None)?;
        let by_wrapper = distinct_wrappers(set).map(|wrapper| live.set_odds_in(&set.id, Some(wrapper), None));
        let by_wrapper = by_wrapper.collect::<Result<Vec<_>, _>>()?;
        let own = player
            .map(|player| live.set_odds_in(&set.id, wrapper, Some(&engine.standing(&player)?)))
            .transpose()?;
        // Only a rule can make one player's next pack unlike another's.
        let next = own.as_ref().filter(|_| !set.rules.is_empty());
        let rule = own.as_ref().unwrap_or(&public).rule.as_ref();

        let rarities =
            public.pack.rarities.iter().rev().filter(|(_, odds)| odds.cards > 0).map(|(id, odds)| {
                let next = next.map(|next| next.pack.rarities[id].per_pack);
                json!({ "rank": view.rarity(&set.id, id), "odds": odds, "next": next })
            });
        let listed = listed_printings(set, &public);
        let (paging, cards) = Paging::of(&listed, CARDS_LISTED, query.page);
        let cards = cards.iter().map(|&index| {
            let (printing, odds) = (set.printing(index), public.pack.printing(set, index));
            json!({
                "label": printing.card.label.clone().unwrap_or_else(|| printing.card.number.to_string()),
                "name": printing.card.name,
                "set": printing.own.is_none().then(|| view.set_name(printing.set)),
                "print": view.print_name(printing.print),
                "rank": view.printing_rank(&printing),
                "chance": odds.chance_at_most(),
                "is_bound": odds.chance.is_none(),
                "next": next.map(|next| next.pack.printing(set, index).chance_at_most()),
                "advice": advice(&view, set, index, &public, &by_wrapper),
            })
        });
        let finish = &own.as_ref().unwrap_or(&public).finish;
        let cost = |finish: &Finish| finish.cost.as_ref().map(|cost| view.money(&cost.currency, cost.amount));
        Ok(json!({
            "set": set_summary(&view, set),
            "terms": set_terms(set),
            "note": view.odds_note(public.pack.exact && next.is_none_or(|next| next.pack.exact), rule),
            "rule": rule,
            "rule_conditions": rule.map(|rule| view.conditions(rule, Roll::Pack)),
            "has_next": next.is_some(),
            "layouts": public.pack.layouts.iter().map(|one| layout(&view, set, one)).collect::<Vec<_>>(),
            "rarities": rarities.collect::<Vec<_>>(),
            "finish": finish,
            "finish_cost": cost(finish),
            "master": public.master,
            "master_cost": public.master.as_ref().and_then(cost),
            "has_prints": !set.extra_printings.is_empty(),
            "has_waits": !set.is_by_rarity(),
            "wrapper": public.wrapper,
            "cover": public.wrapper.as_ref().map(|wrapper| wrapper_picture(&set.id, wrapper)),
            "wrappers": distinct_wrappers(set).map(|id| (id, view.wrapper_name(id))).collect::<Vec<_>>(),
            "cards": cards.collect::<Vec<_>>(),
            "paging": paging,
        }))
    })
    .await
}
