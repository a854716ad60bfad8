//! Card sets and their odds.

use pullsmith_engine::{SetList, SetSim};
use pullsmith_ledger::Receipt;
use pullsmith_rules::odds::SetOdds;
use serde::Deserialize;
use utoipa::IntoParams;

use super::answer::{Answer, State, answer};
use super::params::{RollsQuery, standing};
use crate::auth::{Administer, Caller, May};
use crate::extract::{PathParam, Query};
use crate::visitor::Visitor;
use crate::work::blocking;

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
struct SetPath {
    /// The set's id, or its bare name.
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OddsQuery {
    /// Counts the packs to finish from this player's collection. Needs admin, game, or that player.
    player: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WrapperQuery {
    /// Puts every pack in this wrapper. By default each pack's is picked evenly.
    wrapper: Option<String>,
}

/// The card sets.
#[utoipa::path(get, path = "/v1/sets", responses((status = 200, description = "The sets", body = SetList)))]
pub async fn list_sets(state: State) -> Answer<SetList> {
    answer(state, |engine| Ok(engine.live()?.sets())).await
}

/// A set's odds by slot and by pack, and the packs that it takes to finish.
#[utoipa::path(
    get, path = "/v1/sets/{id}/odds", params(SetPath, OddsQuery, WrapperQuery), security((), ("token" = [])),
    responses((status = 200, description = "The odds", body = SetOdds)),
)]
pub async fn set_odds(
    state: State,
    caller: Caller,
    visitor: Visitor,
    PathParam(id): PathParam,
    Query(query): Query<OddsQuery>,
    Query(WrapperQuery { wrapper }): Query<WrapperQuery>,
) -> Answer<SetOdds> {
    let player = blocking(state.0, move |engine| standing(engine, &caller, query.player.as_deref())).await?;
    visitor.set_odds(id, wrapper, player).await.map(axum::Json)
}

/// Opens packs that nobody owns, and stores nothing. Needs admin.
#[utoipa::path(
    get, path = "/v1/sets/{id}/preview", params(SetPath, RollsQuery, WrapperQuery), security(("token" = [])),
    responses((status = 200, description = "A receipt with no id", body = Receipt)),
)]
pub async fn preview_open(
    state: State,
    _: May<Administer>,
    PathParam(id): PathParam,
    Query(rolls): Query<RollsQuery>,
    Query(WrapperQuery { wrapper }): Query<WrapperQuery>,
) -> Answer<Receipt> {
    answer(state, move |engine| {
        Ok(engine.live()?.preview_open_in(&id, wrapper.as_deref(), rolls.count, rolls.seed)?)
    })
    .await
}

/// Counts what many packs hold. Needs admin.
#[utoipa::path(
    get, path = "/v1/sets/{id}/sim", params(SetPath, RollsQuery, WrapperQuery), security(("token" = [])),
    responses((status = 200, description = "The counts", body = SetSim)),
)]
pub async fn sim_set(
    state: State,
    _: May<Administer>,
    PathParam(id): PathParam,
    Query(rolls): Query<RollsQuery>,
    Query(WrapperQuery { wrapper }): Query<WrapperQuery>,
) -> Answer<SetSim> {
    answer(state, move |engine| Ok(engine.live()?.sim_set_in(&id, wrapper.as_deref(), &rolls.sim()?)?)).await
}
