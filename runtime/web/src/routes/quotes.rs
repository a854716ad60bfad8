//! What a player is shown before a request: its prices, and what the rules say and offer.

use axum::http::HeaderMap;
use pullsmith_engine::{Quote, Subject};
use pullsmith_view::View;
use serde::Deserialize;
use utoipa::IntoParams;

use super::answer::{Answer, State, answer};
use crate::auth::{ActForPlayers, Caller};
use crate::extract::{PathParam, Query};
use crate::language::Preferences;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct QuoteQuery {
    /// Quotes for this player, in their language, and not for a new one. Needs admin, game, or that player.
    player: Option<String>,
    /// Gives the price of this many, from 1 to 100, in place of the sizes on offer.
    count: Option<u32>,
}

async fn quote(
    state: State,
    caller: Caller,
    headers: &HeaderMap,
    subject: Subject,
    query: QuoteQuery,
) -> Answer<Quote> {
    let preferences = Preferences::of(headers);
    answer(state, move |engine| {
        let player = query.player.map(|player| caller.may_for::<ActForPlayers>(&player)).transpose()?;
        let live = engine.live()?;
        let view = View::new(live.catalog(), preferences.language(engine, live.wording(), player.as_ref()));
        Ok(engine
            .play()
            .quote(&live, player.as_ref(), (&subject).into(), query.count, &|text| view.rule_text(text))?)
    })
    .await
}

/// The prices of a banner's pulls with their terms, and each rule's status and choice.
#[utoipa::path(
    get, path = "/v1/banners/{id}/quote", params(("id" = String, Path, description = "The banner's id"), QuoteQuery),
    security((), ("token" = [])), responses((status = 200, description = "The quote", body = Quote)),
)]
pub async fn quote_banner(
    state: State,
    caller: Caller,
    headers: HeaderMap,
    PathParam(id): PathParam,
    Query(query): Query<QuoteQuery>,
) -> Answer<Quote> {
    quote(state, caller, &headers, Subject::Banner(id.into()), query).await
}

/// The prices of a set's packs with their terms, and each rule's status and choice.
#[utoipa::path(
    get, path = "/v1/sets/{id}/quote", params(("id" = String, Path, description = "The set's id"), QuoteQuery),
    security((), ("token" = [])), responses((status = 200, description = "The quote", body = Quote)),
)]
pub async fn quote_set(
    state: State,
    caller: Caller,
    headers: HeaderMap,
    PathParam(id): PathParam,
    Query(query): Query<QuoteQuery>,
) -> Answer<Quote> {
    quote(state, caller, &headers, Subject::Set(id.into()), query).await
}
