//! Banners, their odds, and control of them by hand.

use pullsmith_engine::{BannerChange, BannerList, BannerQuestion, BannerSim, Run, Stop};
use pullsmith_ledger::Receipt;
use pullsmith_rules::odds::BannerOdds;
use serde::Deserialize;
use utoipa::IntoParams;

use super::answer::{Answer, State, answer};
use super::params::{RollsQuery, one, standing};
use super::requests::OptionalKeyHeader;
use crate::auth::{Administer, Caller, May, OptionalKey};
use crate::extract::{Body, PathParam, Query};
use crate::problem::Problem;
use crate::visitor::Visitor;
use crate::work::blocking;

#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "it only describes the path")]
struct BannerPath {
    /// The banner's id.
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ListQuery {
    /// Lists the banners as of this time, in RFC 3339, and not as of now.
    at: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OddsQuery {
    /// Counts the pulls to this many featured wins of the best tier, from 1 to 20.
    #[serde(default = "one")]
    copies: u32,
    /// Starts from this player's pity. Needs admin, game, or that player.
    player: Option<String>,
}

/// The open and upcoming banners.
#[utoipa::path(get, path = "/v1/banners", params(ListQuery), responses((status = 200, description = "The banners", body = BannerList)))]
pub async fn list_banners(state: State, Query(query): Query<ListQuery>) -> Answer<BannerList> {
    answer(state, move |engine| Ok(engine.banners(query.at.as_deref())?)).await
}

/// A banner's rates, each entry's chance, and the pulls to its featured prize.
#[utoipa::path(
    get, path = "/v1/banners/{id}/odds", params(BannerPath, OddsQuery, BannerQuestion), security((), ("token" = [])),
    responses((status = 200, description = "The odds", body = BannerOdds)),
)]
pub async fn banner_odds(
    state: State,
    caller: Caller,
    visitor: Visitor,
    PathParam(id): PathParam,
    Query(query): Query<OddsQuery>,
    Query(question): Query<BannerQuestion>,
) -> Answer<BannerOdds> {
    let player = blocking(state.0, move |engine| standing(engine, &caller, query.player.as_deref())).await?;
    visitor.banner_odds(id, (query.copies, question), player).await.map(axum::Json)
}

/// Pulls from fresh pity, and stores nothing. Needs admin.
#[utoipa::path(
    get, path = "/v1/banners/{id}/preview", params(BannerPath, RollsQuery), security(("token" = [])),
    responses((status = 200, description = "A receipt with no id", body = Receipt)),
)]
pub async fn preview_pull(
    state: State,
    _: May<Administer>,
    PathParam(id): PathParam,
    Query(rolls): Query<RollsQuery>,
) -> Answer<Receipt> {
    answer(state, move |engine| Ok(engine.live()?.preview_pull(&id, rolls.count, rolls.seed)?)).await
}

/// Counts what many pulls win. Needs admin.
#[utoipa::path(
    get, path = "/v1/banners/{id}/sim", params(BannerPath, RollsQuery), security(("token" = [])),
    responses((status = 200, description = "The counts", body = BannerSim)),
)]
pub async fn sim_banner(
    state: State,
    _: May<Administer>,
    PathParam(id): PathParam,
    Query(rolls): Query<RollsQuery>,
) -> Answer<BannerSim> {
    answer(state, move |engine| Ok(engine.live()?.sim_banner(&id, &rolls.sim()?)?)).await
}

/// Opens a banner now, beside the rotation. Needs admin.
#[utoipa::path(
    post, path = "/v1/banners/{id}/start", params(BannerPath, OptionalKeyHeader), request_body = Run, security(("token" = [])),
    responses((status = 200, description = "The run", body = BannerChange)),
)]
pub async fn start_banner(
    state: State,
    _: May<Administer>,
    PathParam(id): PathParam,
    OptionalKey(key): OptionalKey,
    Body(run): Body<Run>,
) -> Answer<BannerChange> {
    if run.start.is_some() {
        return Err(Problem::invalid("this starts the banner now; for a later `start`, use /schedule"));
    }
    answer(state, move |engine| Ok(engine.admin().run_banner(&id, run, key)?)).await
}

/// Opens a banner from `start`, beside the rotation. Needs admin.
#[utoipa::path(
    post, path = "/v1/banners/{id}/schedule", params(BannerPath, OptionalKeyHeader), request_body = Run, security(("token" = [])),
    responses((status = 200, description = "The run", body = BannerChange)),
)]
pub async fn schedule_banner(
    state: State,
    _: May<Administer>,
    PathParam(id): PathParam,
    OptionalKey(key): OptionalKey,
    Body(run): Body<Run>,
) -> Answer<BannerChange> {
    if run.start.is_none() {
        return Err(Problem::invalid("`start` is missing"));
    }
    answer(state, move |engine| Ok(engine.admin().run_banner(&id, run, key)?)).await
}

/// Ends a banner's run by hand. Needs admin.
#[utoipa::path(
    post, path = "/v1/banners/{id}/stop", params(BannerPath, OptionalKeyHeader), request_body = Stop, security(("token" = [])),
    responses((status = 200, description = "Whether it is still open", body = BannerChange)),
)]
pub async fn stop_banner(
    state: State,
    _: May<Administer>,
    PathParam(id): PathParam,
    OptionalKey(key): OptionalKey,
    Body(stop): Body<Stop>,
) -> Answer<BannerChange> {
    answer(state, move |engine| Ok(engine.admin().stop_banner(&id, stop, key)?)).await
}

/// Cancels one run that was scheduled by hand: the one with this `start`, and `end` if that is given. Needs admin.
#[utoipa::path(
    post, path = "/v1/banners/{id}/cancel", params(BannerPath, OptionalKeyHeader), request_body = Run, security(("token" = [])),
    responses((status = 200, description = "Whether the banner is open", body = BannerChange)),
)]
pub async fn cancel_run(
    state: State,
    _: May<Administer>,
    PathParam(id): PathParam,
    OptionalKey(key): OptionalKey,
    Body(run): Body<Run>,
) -> Answer<BannerChange> {
    answer(state, move |engine| Ok(engine.admin().cancel_run(&id, run, key)?)).await
}
