//! A player's open trades, and the form that offers a new one.

use axum::response::Response;
use pullsmith_engine::binder::{Copies, likeliest_first};
use pullsmith_engine::{CardId, Engine, PlayerRef, Refusal, Trade};
use pullsmith_rules::limits::TRADE_CARDS;
use pullsmith_view::{View, t};
use serde::Deserialize;
use serde_json::{Value, json};

use super::cards::face;
use super::deals::Deal;
use crate::extract::Query;
use crate::page::PlayerPage;
use crate::problem::Problem;

/// Each side of the form lists so many cards. A player who has more picks a set.
const CARDS_LISTED: usize = 400;

#[derive(Deserialize)]
pub struct TradesQuery {
    /// The player to offer a trade to.
    #[serde(default)]
    with: String,
    #[serde(default)]
    set: String,
}

fn trade(view: &View<'_>, trade: &Trade) -> Value {
    let (other, given, got, close) = match trade.incoming {
        true => (&trade.from, &trade.want, &trade.give, "page-trade-decline"),
        false => (&trade.to, &trade.give, &trade.want, "page-trade-cancel"),
    };
    let title = match trade.incoming {
        true => t!(view, "page-trade-from", name = other),
        false => t!(view, "page-trade-for", name = other),
    };
    let deal = |route, label| Deal::new(route, json!({ "id": trade.id }), view.text(label), &title);
    let side = |cards: &[CardId]| {
        cards.chunk_by(PartialEq::eq).map(|same| (face(view, &same[0]), same.len())).collect::<Vec<_>>()
    };
    json!({
        "id": trade.id,
        "expires": trade.expires,
        "possible": trade.possible,
        "given": side(given),
        "got": side(got),
        "accept": trade.incoming.then(|| deal("trades/accept", "page-trade-accept")),
        "close": deal("trades/cancel", close),
        "title": title,
    })
}

fn choices(view: &View<'_>, held: &Copies, theirs: &Copies) -> Value {
    let cards = likeliest_first(held, theirs);
    let listed = cards
        .iter()
        .take(CARDS_LISTED)
        .map(|&(card, count)| (face(view, card), count, !theirs.contains_key(card)));
    json!({ "cards": listed.collect::<Vec<_>>(), "more": cards.len().saturating_sub(CARDS_LISTED) })
}

/// Returns the cards of both players, or else why they cannot trade.
fn draft(
    engine: &Engine,
    view: &View<'_>,
    player: &PlayerRef,
    query: &TradesQuery,
) -> Result<Value, Problem> {
    let (play, typed) = (engine.play(), query.with.trim());
    let other = match play.trade_partner(player, typed) {
        Err(error) if error.refusal().is_some() => return Ok(json!({ "refusal": view.error(&error) })),
        other => other?,
    };
    let set = Some(query.set.as_str()).filter(|set| view.catalog.sets.contains_key(*set));
    let (mine, theirs) = (play.binder(player, set)?, play.binder(&other, set)?);
    Ok(
        json!({ "refusal": null, "give": choices(view, &mine, &theirs), "want": choices(view, &theirs, &mine) }),
    )
}

pub async fn trades(PlayerPage(page, player): PlayerPage, Query(query): Query<TradesQuery>) -> Response {
    page.render("trades.html", move |engine, language| {
        let (live, trades) = (engine.live()?, engine.play().trades(&player)?.trades);
        let view = View::new(live.catalog(), language.clone());
        let off = (!live.catalog().economy.cards.trading).then(|| view.refusal(&Refusal::TradingOff));
        let is_drafting = off.is_none() && !query.with.trim().is_empty();
        Ok(json!({
            "trades": trades.iter().map(|one| trade(&view, one)).collect::<Vec<_>>(),
            "off": off,
            "draft": is_drafting.then(|| draft(engine, &view, &player, &query)).transpose()?,
            "partner": query.with.trim(),
            "chosen_set": query.set,
            "sets": live.catalog().sets.keys().map(|id| (id, view.set_name(id))).collect::<Vec<_>>(),
            "most": TRADE_CARDS,
        }))
    })
    .await
}
