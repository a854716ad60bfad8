//! The cards that a player has, and those that they lack.

use axum::response::Response;
use pullsmith_engine::binder::SetBinder;
use pullsmith_rules::pack::{Card, Print};
use pullsmith_view::View;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::deals::Deal;
use super::packs::{cards_owned, set_summary};
use super::paging::Paging;
use crate::extract::{PathParam, Query};
use crate::page::PlayerPage;
use crate::urls::card_picture;

const CARDS_PER_PAGE: usize = 120;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Show {
    #[default]
    All,
    Owned,
    Missing,
}

#[derive(Deserialize)]
pub struct BinderQuery {
    #[serde(default)]
    show: Show,
    page: Option<usize>,
}

pub async fn sets(PlayerPage(page, player): PlayerPage) -> Response {
    page.render("binders.html", move |engine, language| {
        let (live, holdings) = (engine.live()?, engine.player(&player)?);
        let view = View::new(live.catalog(), language.clone());
        let sets = live.catalog().sets_on_offer().into_iter();
        let mut sets: Vec<_> =
            sets.map(|set| (set_summary(&view, set), cards_owned(&holdings, set))).collect();
        sets.sort_by_key(|(_, owned)| *owned == 0);
        let (held, cards) = (engine.play().binder(&player, None)?, live.catalog().economy.cards);
        Ok(json!({
            "owned": sets.iter().map(|(_, owned)| owned).sum::<usize>(),
            "size": live.catalog().card_count(),
            "sets": sets,
            "can_trade": cards.trading && (cards.in_binder || !held.is_empty()),
            "sell": Deal::sell_duplicates(&view, held, None)?,
        }))
    })
    .await
}

pub async fn set(
    PlayerPage(page, player): PlayerPage,
    PathParam(id): PathParam,
    Query(query): Query<BinderQuery>,
) -> Response {
    page.render("binder.html", move |engine, language| {
        let live = engine.live()?;
        let (view, set) = (View::new(live.catalog(), language.clone()), live.catalog().set(&id)?);
        let SetBinder { collected: copies, held: in_binder, is_paid } = engine.play().binder_of_set(&player, &set.id)?;
        let keeps_cards = live.catalog().economy.cards.in_binder;
        let is_owned = |card: &&Card| copies.contains_key(&card.number);
        let mut owned_by_rank = vec![0; set.rarities.len()];
        set.cards.iter().filter(is_owned).for_each(|card| owned_by_rank[card.rarity] += 1);
        let rank = |rank: usize| view.rarity(&set.id, &set.rarities[rank].id);
        let sizes = set.rarity_sizes().into_iter().enumerate().rev().filter(|(_, size)| *size > 0);

        let is_wanted =
            |card: &&Card| query.show == Show::All || is_owned(card) == (query.show == Show::Owned);
        let wanted: Vec<&Card> = set.cards.iter().filter(is_wanted).collect();
        let (paging, cards) = Paging::of(&wanted, CARDS_PER_PAGE, query.page);
        let pockets = cards.iter().map(|card| {
            let held = copies.get(&card.number);
            let has = |print: &Print| held.is_some_and(|held| held.contains_key(print));
            let best = [Print::Holo, Print::Reverse].into_iter().find(has).unwrap_or(Print::Regular);
            // The prints are listed only if the rarity does not tell them already.
            let own_print = Print::of(set.rarities[card.rarity].holo);
            let listed =
                held.filter(|held| held.keys().any(|&print| print != own_print)).into_iter().flatten();
            json!({
                "number": card.number,
                "label": card.label.clone().unwrap_or_else(|| card.number.to_string()),
                "name": card.name,
                "rank": rank(card.rarity),
                "print": best,
                "foil": view.foil_name(best),
                "foil_area": set.rarities[card.rarity].foil_area(best),
                "prints": listed.map(|(&print, count)| (view.print_name(print), count)).collect::<Vec<_>>(),
                "picture": card_picture(&set.id, card.number),
                "copies": held.map(|held| held.values().sum::<u64>()),
                "held": in_binder.get(&card.number).map_or(0, |held| held.values().sum::<u64>()),
                "craft": set.craft_price(card.number),
            })
        });
        Ok(json!({
            "set": set_summary(&view, set),
            "owned": owned_by_rank.iter().sum::<usize>(),
            "rarities": sizes.map(|(at, size)| (rank(at), owned_by_rank[at], size)).collect::<Vec<_>>(),
            "show": query.show,
            "keeps_cards": keeps_cards,
            "completion": view.prize_list(&set.completion),
            "is_paid": is_paid,
            "sell": Deal::sell_duplicates(&view, engine.play().binder(&player, Some(&set.id))?, Some(&set.id))?,
            "pockets": pockets.collect::<Vec<_>>(),
            "paging": paging,
        }))
    })
    .await
}
