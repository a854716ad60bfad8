//! Requests that change what a player has. Each needs an `Idempotency-Key`.

use pullsmith_engine::Request;
use pullsmith_ledger::{Giver, Receipt};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::players::PlayerPath;
use super::{Answer, State, answer, one};
use crate::auth::{ActForPlayers, Caller, Credit, Keyed, MayFor};
use crate::extract::Body;
use crate::problem::Problem;

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct OptionalKeyHeader {
    /// The caller's name for the request. The same key gives the first answer again, and changes nothing.
    #[param(rename = "Idempotency-Key", min_length = 1, max_length = 255)]
    key: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub struct KeyHeader {
    /// The caller's name for the request. The same key gives the first result again, for good.
    #[param(rename = "Idempotency-Key", min_length = 1, max_length = 255)]
    key: String,
}

/// Exactly one of `currency` and `pack`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    currency: Option<String>,
    /// A set.
    pack: Option<String>,
    #[schema(minimum = 1)]
    amount: u64,
    /// Why, for the record. The player can read it.
    reason: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Purchase {
    set: String,
    #[serde(default = "one")]
    #[schema(minimum = 1, maximum = 100, default = 1)]
    count: u32,
    /// A mark of the price and odds that a page showed. If they have changed since, nothing is charged.
    terms: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OpenPacks {
    set: String,
    #[serde(default = "one")]
    #[schema(minimum = 1, maximum = 100, default = 1)]
    count: u32,
    /// Opens only packs in this wrapper.
    wrapper: Option<String>,
    /// A mark of the price and odds that a page showed. If they have changed since, nothing is charged.
    terms: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pulls {
    banner: String,
    #[serde(default = "one")]
    #[schema(minimum = 1, maximum = 100, default = 1)]
    count: u32,
    /// A mark of the price and odds that a page showed. If they have changed since, nothing is charged.
    terms: Option<String>,
}

async fn execute<R>(
    state: State,
    Keyed(key, MayFor(player, _)): Keyed<R>,
    request: Request,
    terms: Option<String>,
) -> Answer<Receipt> {
    answer(state, move |engine| Ok(engine.play().execute_on_terms(&player, request, Some(key), terms)?)).await
}

/// Credits a player with a currency or with sealed packs. Needs admin or grant.
#[utoipa::path(
    post, path = "/v1/players/{p}/grants", params(PlayerPath, KeyHeader), request_body = Grant, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn grant(
    state: State,
    Keyed(key, MayFor(player, _)): Keyed<Credit>,
    caller: Caller,
    Body(grant): Body<Grant>,
) -> Answer<Receipt> {
    let giver = Giver { by: Some(caller.signature()), reason: grant.reason.clone() };
    let request = match grant {
        Grant { currency: Some(currency), pack: None, amount, .. } => {
            Request::GrantCurrency { currency, amount }
        }
        Grant { currency: None, pack: Some(set), amount, .. } => Request::GrantPacks { set, amount },
        _ => return Err(Problem::invalid("give exactly one of `currency` and `pack`")),
    };
    answer(state, move |engine| Ok(engine.admin().grant(&player, request, Some(key), giver)?)).await
}

/// Buys sealed packs at their set's price. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/purchases", params(PlayerPath, KeyHeader), request_body = Purchase, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn buy(state: State, key: Keyed<ActForPlayers>, Body(body): Body<Purchase>) -> Answer<Receipt> {
    execute(state, key, Request::Buy { set: body.set, count: body.count }, body.terms).await
}

/// Opens sealed packs that the player holds. It never buys. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/opens", params(PlayerPath, KeyHeader), request_body = OpenPacks, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn open(state: State, key: Keyed<ActForPlayers>, Body(body): Body<OpenPacks>) -> Answer<Receipt> {
    execute(state, key, Request::Open { set: body.set, count: body.count, wrapper: body.wrapper }, body.terms)
        .await
}

/// Pulls an open banner. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/pulls", params(PlayerPath, KeyHeader), request_body = Pulls, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn pull(state: State, key: Keyed<ActForPlayers>, Body(body): Body<Pulls>) -> Answer<Receipt> {
    execute(state, key, Request::Pull { banner: body.banner, count: body.count }, body.terms).await
}

/// Takes the daily claim. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/claims", params(PlayerPath, KeyHeader), security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn claim(state: State, key: Keyed<ActForPlayers>) -> Answer<Receipt> {
    execute(state, key, Request::Claim, None).await
}
