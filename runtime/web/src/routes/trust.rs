//! Replay, luck, the audit, revisions, refunds and corrections.

use pullsmith_engine::{Audit, Corrected, Correction, Luck, Refund, Refunds, Replay, Revisions};
use serde::Deserialize;
use utoipa::IntoParams;

use super::answer::{Answer, State, answer, answer_in_turn};
use super::players::PlayerPath;
use super::requests::{KeyHeader, OptionalKeyHeader};
use crate::auth::{ActForPlayers, Administer, Caller, KeyedRequest, May, MayFor, OptionalKey};
use crate::extract::{self, Body, PathParam, Query};
use crate::visitor::Visitor;
use crate::work::LONG_READS;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AuditQuery {
    /// Audits only this player.
    player: Option<String>,
    /// Also rolls every receipt again.
    #[serde(default)]
    replay: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RevisionsQuery {
    /// The `next` of the page before.
    cursor: Option<String>,
    /// How many revisions to list: 1 to 100. By default 20.
    limit: Option<u32>,
}

/// When each revision was live and what it changed, newest first. Needs admin.
#[utoipa::path(
    get, path = "/v1/revisions", params(RevisionsQuery), security(("token" = [])),
    responses((status = 200, description = "A page", body = Revisions)),
)]
pub async fn revisions(
    state: State,
    _: May<Administer>,
    Query(query): Query<RevisionsQuery>,
) -> Answer<Revisions> {
    let limit = query.limit.unwrap_or(Revisions::PAGE);
    answer_in_turn(&LONG_READS, state, move |engine| {
        Ok(engine.admin().revisions(query.cursor.as_deref(), limit)?)
    })
    .await
}

/// Rolls a receipt again under the revision of its day, and explains each draw. Needs admin.
#[utoipa::path(
    get, path = "/v1/receipts/{id}/replay", params(("id" = String, Path, description = "The receipt's id")), security(("token" = [])),
    responses((status = 200, description = "The replay", body = Replay)),
)]
pub async fn replay(state: State, _: May<Administer>, PathParam(id): PathParam) -> Answer<Replay> {
    answer(state, move |engine| Ok(engine.admin().replay(&id)?)).await
}

/// How lucky a player has been. Needs admin, game, or that player.
#[utoipa::path(
    get, path = "/v1/players/{p}/luck", params(PlayerPath), security(("token" = [])),
    responses((status = 200, description = "Their luck", body = Luck)),
)]
pub async fn luck(state: State, visitor: Visitor, MayFor(player, _): MayFor<ActForPlayers>) -> Answer<Luck> {
    let turn = visitor.turn(&LONG_READS).await?;
    answer(state, move |engine| {
        let _turn = turn;
        Ok(engine.play().luck(&player)?)
    })
    .await
}

/// Checks holdings against receipts, and wins against odds. It reads the whole ledger. Needs admin.
#[utoipa::path(
    get, path = "/v1/audit", params(AuditQuery), security(("token" = [])),
    responses((status = 200, description = "The findings", body = Audit)),
)]
pub async fn audit(state: State, _: May<Administer>, Query(query): Query<AuditQuery>) -> Answer<Audit> {
    let player = query.player.as_deref().map(extract::player).transpose()?;
    answer_in_turn(&LONG_READS, state, move |engine| {
        Ok(engine.admin().audit(player.as_ref(), query.replay)?)
    })
    .await
}

/// Refunds receipts, each at most once. Without `confirm` it is a dry run. Needs admin.
#[utoipa::path(
    post, path = "/v1/refunds", params(OptionalKeyHeader), request_body = Refund, security(("token" = [])),
    responses((status = 200, description = "What is, or would be, refunded", body = Refunds)),
)]
pub async fn refund(
    state: State,
    _: May<Administer>,
    caller: Caller,
    OptionalKey(key): OptionalKey,
    Body(order): Body<Refund>,
) -> Answer<Refunds> {
    answer(state, move |engine| Ok(engine.admin().refund(&order, &caller.signature(), key)?)).await
}

/// Sets a balance, a number of sealed packs or a pity counter, on record. Needs admin.
#[utoipa::path(
    post, path = "/v1/players/{p}/corrections", params(PlayerPath, KeyHeader), request_body = Correction, security(("token" = [])),
    responses((status = 200, description = "What it was, and the receipt", body = Corrected)),
)]
pub async fn correct(
    state: State,
    KeyedRequest(key, MayFor(player, _)): KeyedRequest<Administer>,
    caller: Caller,
    Body(correction): Body<Correction>,
) -> Answer<Corrected> {
    answer(state, move |engine| {
        Ok(engine.admin().correct(&player, correction, &caller.signature(), Some(key))?)
    })
    .await
}
