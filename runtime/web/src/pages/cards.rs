//! One card in a player's binder, and what they can do with it.

use std::collections::BTreeSet;

use axum::extract::Path;
use axum::response::Response;
use pullsmith_engine::{CardId, Print};
use pullsmith_ledger::Prints;
use pullsmith_view::View;
use serde_json::{Value, json};

use super::deals::Deal;
use super::packs::set_summary;
use crate::page::PlayerPage;
use crate::urls::card_picture;

/// Returns what the template macro `card_face` takes. A card that its set has dropped has no picture.
pub fn face(view: &View<'_>, id: &CardId) -> Value {
    let found = view.catalog.sets.get(&id.set).and_then(|set| Some((set, set.card(id.number)?)));
    let rarity = found.map(|(set, card)| &set.rarities[card.rarity]);
    let title = view.asset_name(&id.into(), 1);
    json!({
        "id": id.to_string(),
        "name": found.map_or(&title, |(_, card)| &card.name),
        "title": title,
        "rank": view.rarity(&id.set, rarity.map_or("common", |rarity| &rarity.id)),
        "print": id.print,
        "foil": view.foil_name(id.print),
        "foil_area": rarity.and_then(|rarity| rarity.foil_area(id.print)),
        "picture": found.map(|_| card_picture(&id.set, id.number)),
    })
}

pub async fn card(
    PlayerPage(page, player): PlayerPage,
    Path((set, number)): Path<(String, String)>,
) -> Response {
    page.render("card.html", move |engine, language| {
        let live = engine.live()?;
        let (view, named) =
            (View::new(live.catalog(), language.clone()), live.catalog().card(&format!("{set}/{number}"))?);
        let (cards, number) = (engine.play().binder_of_set(&player, &named.set.id)?, named.card.number);
        let prints_in = |all: &Prints| all.get(&number).cloned().unwrap_or_default();
        let (collected, held, own) =
            (prints_in(&cards.collected), prints_in(&cards.held), named.in_print(named.own_print()));
        let prints: BTreeSet<Print> =
            collected.keys().chain(held.keys()).copied().chain([own.print]).collect();
        let row = |print: Print| {
            let (card, copies) = (named.in_print(print), held.get(&print).copied().unwrap_or(0));
            json!({
                "print": print,
                "name": view.print_name(print),
                "held": copies,
                "collected": collected.get(&print).unwrap_or(&0),
                "sell": Deal::sell(&view, &card).filter(|_| copies > 1),
                "take": (copies > 0).then(|| Deal::take(&view, &card)),
            })
        };
        let is_missing = cards.lacks(number, live.catalog());
        Ok(json!({
            "set": set_summary(&view, named.set),
            "card": face(&view, &own),
            "is_missing": is_missing,
            "prints": prints.into_iter().map(row).collect::<Vec<_>>(),
            "craft": Deal::craft(&view, named.set, &own).filter(|_| is_missing),
            "cost": Vec::from_iter(named.set.craft_price(number)),
        }))
    })
    .await
}
