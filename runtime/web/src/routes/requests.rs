//! Requests that change what a player has. Each needs an `Idempotency-Key`.

use pullsmith_engine::{Request, Subject};
use pullsmith_ledger::{Giver, Receipt};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::answer::{Answer, State, answer};
use super::params::one;
use super::players::PlayerPath;
use crate::auth::{ActForPlayers, Caller, Credit, KeyedRequest, MayFor};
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

/// A grant has exactly one of `currency`, `pack`, `card` and `offer`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Grant {
    currency: Option<String>,
    /// The id of the set whose packs are granted.
    pack: Option<String>,
    /// A card for the player's binder, as `SET/NUMBER` or `SET/NUMBER/PRINT`.
    card: Option<String>,
    /// An offer of the shop, whatever its cost, schedule and limit.
    offer: Option<String>,
    #[schema(minimum = 1)]
    amount: u64,
    /// The reason is kept on the receipt, where the player can read it.
    reason: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Purchase {
    set: String,
    #[serde(default = "one")]
    #[schema(minimum = 1, maximum = 100, default = 1)]
    count: u32,
    /// A mark of the price and odds that a page or a quote showed. If they have changed since, nothing is charged.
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
    /// A mark of the price and odds that a page or a quote showed. If they have changed since, nothing is charged.
    terms: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pulls {
    banner: String,
    #[serde(default = "one")]
    #[schema(minimum = 1, maximum = 100, default = 1)]
    count: u32,
    /// A mark of the price and odds that a page or a quote showed. If they have changed since, nothing is charged.
    terms: Option<String>,
}

/// A choice has exactly one of `banner` and `set`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    banner: Option<String>,
    set: Option<String>,
    /// The rule whose choice it is. It is needed only if several offer one.
    plugin: Option<String>,
    /// The `value` of one of the options in the player's quote.
    value: String,
}

pub(super) async fn execute<R>(
    state: State,
    KeyedRequest(key, MayFor(player, _)): KeyedRequest<R>,
    request: Request,
    terms: Option<String>,
) -> Answer<Receipt> {
    answer(state, move |engine| Ok(engine.play().execute_on_terms(&player, request, Some(key), terms)?)).await
}

/// Credits a player with a currency, sealed packs, cards or an offer. Needs admin or grant.
#[utoipa::path(
    post, path = "/v1/players/{p}/grants", params(PlayerPath, KeyHeader), request_body = Grant, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn grant(
    state: State,
    KeyedRequest(key, MayFor(player, _)): KeyedRequest<Credit>,
    caller: Caller,
    Body(grant): Body<Grant>,
) -> Answer<Receipt> {
    let giver = Giver { by: Some(caller.signature()), reason: grant.reason.clone() };
    let (amount, count) = (grant.amount, grant.amount.try_into().unwrap_or(u32::MAX));
    let request = match (grant.currency, grant.pack, grant.card, grant.offer) {
        (Some(currency), None, None, None) => Request::GrantCurrency { currency, amount },
        (None, Some(set), None, None) => Request::GrantPacks { set, amount },
        (None, None, Some(card), None) => Request::GrantCards { card, amount },
        (None, None, None, Some(offer)) => Request::GrantOffer { offer, count },
        _ => return Err(Problem::invalid("give exactly one of `currency`, `pack`, `card` and `offer`")),
    };
    answer(state, move |engine| Ok(engine.admin().grant(&player, request, Some(key), giver)?)).await
}

/// Buys sealed packs at their set's price. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/purchases", params(PlayerPath, KeyHeader), request_body = Purchase, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn buy(
    state: State,
    key: KeyedRequest<ActForPlayers>,
    Body(body): Body<Purchase>,
) -> Answer<Receipt> {
    execute(state, key, Request::Buy { set: body.set, count: body.count }, body.terms).await
}

/// Opens sealed packs that the player holds. It never buys. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/opens", params(PlayerPath, KeyHeader), request_body = OpenPacks, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn open(
    state: State,
    key: KeyedRequest<ActForPlayers>,
    Body(body): Body<OpenPacks>,
) -> Answer<Receipt> {
    execute(state, key, Request::Open { set: body.set, count: body.count, wrapper: body.wrapper }, body.terms)
        .await
}

/// Pulls an open banner. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/pulls", params(PlayerPath, KeyHeader), request_body = Pulls, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn pull(
    state: State,
    key: KeyedRequest<ActForPlayers>,
    Body(body): Body<Pulls>,
) -> Answer<Receipt> {
    execute(state, key, Request::Pull { banner: body.banner, count: body.count }, body.terms).await
}

/// Takes one of the options that a rule offers. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/choices", params(PlayerPath, KeyHeader), request_body = Choice, security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn choose(
    state: State,
    key: KeyedRequest<ActForPlayers>,
    Body(body): Body<Choice>,
) -> Answer<Receipt> {
    let subject = match (body.banner, body.set) {
        (Some(banner), None) => Subject::Banner(banner.into()),
        (None, Some(set)) => Subject::Set(set.into()),
        _ => return Err(Problem::invalid("give exactly one of `banner` and `set`")),
    };
    execute(state, key, Request::Choose { subject, plugin: body.plugin, value: body.value }, None).await
}

/// Takes the daily claim. Needs admin, game, or that player.
#[utoipa::path(
    post, path = "/v1/players/{p}/claims", params(PlayerPath, KeyHeader), security(("token" = [])),
    responses((status = 200, description = "The receipt", body = Receipt)),
)]
pub async fn claim(state: State, key: KeyedRequest<ActForPlayers>) -> Answer<Receipt> {
    execute(state, key, Request::Claim, None).await
}
