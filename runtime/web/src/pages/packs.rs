//! The shelf of packs.

use axum::response::Response;
use pullsmith_engine::{PackCount, PlayerView, Target, set_terms};
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::pack::Set;
use pullsmith_view::View;
use serde_json::{Value, json};

use super::offers::offers;
use super::pack_size::PackSize;
use super::set_odds::distinct_wrappers;
use crate::page::Page;
use crate::problem::Problem;
use crate::urls::wrapper_picture;

const WRAPPERS_SHOWN: usize = 3;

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

/// Lists each wrapper that has odds of its own, with its name and the packs that are `held` in it.
fn sealed_by_wrapper<'a>(view: &View<'_>, set: &'a Set, held: &[PackCount]) -> Vec<(&'a str, String, u64)> {
    let count = |id: &str| {
        held.iter().find(|packs| packs.set == set.id && packs.wrapper == id).map_or(0, |it| it.count)
    };
    distinct_wrappers(set).map(|id| (id, view.wrapper_name(id), count(id))).collect()
}

pub async fn shelf(page: Page) -> Response {
    let player = page.player();
    page.render("packs.html", move |engine, language| {
        let live = engine.live()?;
        let view = View::new(live.catalog(), language.clone());
        let holdings = player.as_ref().map(|player| engine.player(player)).transpose()?.unwrap_or_default();
        let sealed = |set: &Set| holdings.packs.get(set.id.as_str()).copied().unwrap_or(0);
        let mut sets = live.catalog().sets_on_offer();
        // A long shelf starts with what can be opened. An open page keeps the order that it was loaded with.
        if sets.len() > 6 {
            sets.sort_by_key(|set| sealed(set) == 0);
        }
        let now = engine.root().now();
        let has_choice = sets.iter().any(|set| sealed(set) > 0 && set.distinct_wrappers() > 1);
        let held = player.as_ref().filter(|_| has_choice).map(|player| engine.play().sealed_packs(player));
        let held = held.transpose()?.unwrap_or_default();
        let tiles = sets.into_iter().map(|set| {
            let mut summary = set_summary(&view, set);
            summary["price"] = json!(set.price_at(now));
            let offers = (!set.rules.is_empty() || set.limit.is_some())
                .then(|| offers(&view, (engine, &live), player.as_ref(), Target::Set(&set.id)));
            Ok(json!({
                "set": summary,
                "offers": offers.transpose()?,
                "sale_changes": set.next_sale_change(now),
                "terms": set_terms(set),
                "sealed": sealed(set),
                "by_wrapper": sealed_by_wrapper(&view, set, &held),
                "owned": cards_owned(&holdings, set),
                "can_be_opened": set.can_be_opened(),
            }))
        });
        let tiles = tiles.collect::<Result<Vec<_>, Problem>>()?;
        let is_withdrawn = |id: &String| !live.catalog().sets.contains_key(id);
        let mut withdrawn = Vec::new();
        if let Some(player) = player.filter(|_| holdings.packs.keys().any(is_withdrawn)) {
            let past = engine.play().catalog_of_history(&player)?;
            let past = View::new(&past, language.clone());
            let kept = holdings.packs.iter().filter(|&(id, &count)| count > 0 && is_withdrawn(id));
            withdrawn.extend(kept.map(|(id, count)| (past.set_name(id), count)));
        }
        Ok(json!({
            "tiles": tiles,
            "withdrawn": withdrawn,
            "revision": live.revision().id,
            "most_bought": ROLLS_PER_REQUEST,
        }))
    })
    .await
}
