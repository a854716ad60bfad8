//! Deliveries and redeemed items that wait for review.

use pullsmith_engine::game::{Cases, Remedy, Settled};
use serde::Deserialize;
use utoipa::ToSchema;

use super::answer::{Answer, State, answer};
use super::requests::OptionalKeyHeader;
use crate::auth::{Administer, May, OptionalKey};
use crate::extract::Body;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Chosen {
    /// All are settled, or none. One that is no longer waiting is a 404.
    ids: Vec<String>,
}

/// Lists the rewards and redemptions that wait for review. Needs admin.
#[utoipa::path(
    get, path = "/v1/deliveries", security(("token" = [])),
    responses((status = 200, description = "Those that are waiting", body = Cases)),
)]
pub async fn list_deliveries(state: State, _: May<Administer>) -> Answer<Cases> {
    answer(state, |engine| Ok(engine.admin().cases()?)).await
}

/// Gives rewards again, or honours redemptions that wait for review. Needs admin.
#[utoipa::path(
    post, path = "/v1/deliveries/resend", params(OptionalKeyHeader), request_body = Chosen, security(("token" = [])),
    responses((status = 200, description = "What was resent", body = Settled)),
)]
pub async fn resend_deliveries(
    state: State,
    _: May<Administer>,
    OptionalKey(key): OptionalKey,
    Body(chosen): Body<Chosen>,
) -> Answer<Settled> {
    answer(state, |engine| Ok(engine.admin().settle_cases(chosen.ids, Remedy::Resend, key)?)).await
}

/// Takes them off the list, and gives nothing. Needs admin.
#[utoipa::path(
    post, path = "/v1/deliveries/close", params(OptionalKeyHeader), request_body = Chosen, security(("token" = [])),
    responses((status = 200, description = "What was closed", body = Settled)),
)]
pub async fn close_deliveries(
    state: State,
    _: May<Administer>,
    OptionalKey(key): OptionalKey,
    Body(chosen): Body<Chosen>,
) -> Answer<Settled> {
    answer(state, |engine| Ok(engine.admin().settle_cases(chosen.ids, Remedy::Close, key)?)).await
}
