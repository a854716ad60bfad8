//! Trades of cards between players.

use pullsmith_engine::{Receipt, Trade, TradeOffer, Trades};
use serde::Deserialize;
use utoipa::ToSchema;

use super::answer::{Answer, State, answer};
use super::players::PlayerPath;
use super::requests::KeyHeader;
use crate::auth::{ActForPlayers, KeyedRequest, MayFor};
use crate::extract::Body;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TradeId {
    id: String,
}

/// The open trades that a player has offered or been offered. Needs admin, game, or that player.
#[utoipa::path(
    get, path = "/v1/players/{p}/trades", params(PlayerPath), security(("token" = [])),
    responses((status = 200, description = "The trades", body = Trades)),
)]
pub async fn list_trades(state: State, MayFor(player, _): MayFor<ActForPlayers>) -> Answer<Trades> {
    answer(state, move |engine| Ok(engine.play().trades(&player)?)).await
}

/// Offers a trade. No card moves until it is accepted. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/trades", params(PlayerPath, KeyHeader), request_body = TradeOffer, security(("token" = [])),
    responses((status = 200, description = "The trade", body = Trade)),
)]
pub async fn offer_trade(
    state: State,
    KeyedRequest(key, MayFor(player, _)): KeyedRequest<ActForPlayers>,
    Body(body): Body<TradeOffer>,
) -> Answer<Trade> {
    answer(state, move |engine| Ok(engine.play().offer_trade(&player, body, Some(key))?)).await
}

/// Accepts a trade, which moves both players' cards. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/trades/accept", params(PlayerPath, KeyHeader), request_body = TradeId, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn accept_trade(
    state: State,
    KeyedRequest(key, MayFor(player, _)): KeyedRequest<ActForPlayers>,
    Body(body): Body<TradeId>,
) -> Answer<Receipt> {
    answer(state, move |engine| Ok(engine.play().accept_trade(&player, &body.id, Some(key))?)).await
}

/// Cancels a trade, or declines one. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/trades/cancel", params(PlayerPath, KeyHeader), request_body = TradeId, security(("token" = [])),
    responses((status = 200, description = "The trade", body = Trade)),
)]
pub async fn cancel_trade(
    state: State,
    KeyedRequest(key, MayFor(player, _)): KeyedRequest<ActForPlayers>,
    Body(body): Body<TradeId>,
) -> Answer<Trade> {
    answer(state, move |engine| Ok(engine.play().cancel_trade(&player, &body.id, Some(key))?)).await
}
