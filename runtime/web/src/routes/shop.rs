//! The shop, and what playing earns.

use pullsmith_engine::{GameEvent, Receipt, Request, RewardOdds, Shop};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::answer::{Answer, State, answer};
use super::params::one;
use super::players::PlayerPath;
use super::requests::{KeyHeader, execute};
use crate::auth::{ActForPlayers, Caller, KeyedRequest, MayFor, Report};
use crate::extract::{Body, Query};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ShopQuery {
    /// Says what the limits still allow this player. Needs admin, game, or that player.
    player: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OfferPurchase {
    offer: String,
    #[serde(default = "one")]
    #[schema(minimum = 1, default = 1)]
    count: u32,
    /// The `terms` that the shop listed. If the cost or the prizes have changed since, nothing is charged.
    terms: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Reported {
    /// Null if no reward rule was rolled for it.
    receipt: Option<Receipt>,
}

/// The shop's offers that are on sale or will be.
#[utoipa::path(
    get, path = "/v1/shop", params(ShopQuery), security((), ("token" = [])),
    responses((status = 200, description = "The offers", body = Shop)),
)]
pub async fn list_offers(state: State, caller: Caller, Query(query): Query<ShopQuery>) -> Answer<Shop> {
    let player = query.player.map(|player| caller.may_for::<ActForPlayers>(&player)).transpose()?;
    answer(state, move |engine| Ok(engine.play().shop(player.as_ref())?)).await
}

/// The reward rules, each with its exact chance.
#[utoipa::path(get, path = "/v1/rewards", responses((status = 200, description = "The rules", body = RewardOdds)))]
pub async fn reward_rules(state: State) -> Answer<RewardOdds> {
    answer(state, |engine| Ok(engine.live()?.reward_odds())).await
}

/// Buys an offer of the shop. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/offers", params(PlayerPath, KeyHeader), request_body = OfferPurchase, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn buy_offer(
    state: State,
    key: KeyedRequest<ActForPlayers>,
    Body(body): Body<OfferPurchase>,
) -> Answer<Receipt> {
    execute(state, key, Request::BuyOffer { offer: body.offer, count: body.count }, body.terms).await
}

/// Reports what a player did in the game, and rolls the reward rules for it. Needs admin or game.
#[utoipa::path(
    post, path = "/v1/players/{p}/events", params(PlayerPath, KeyHeader), request_body = GameEvent, security(("token" = [])),
    responses((status = 200, description = "What it earned", body = Reported)),
)]
pub async fn report_event(
    state: State,
    KeyedRequest(key, MayFor(player, _)): KeyedRequest<Report>,
    Body(body): Body<GameEvent>,
) -> Answer<Reported> {
    answer(state, move |engine| Ok(Reported { receipt: engine.play().report(&player, body, Some(key))? }))
        .await
}
