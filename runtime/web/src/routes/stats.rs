//! The economy in figures.

use pullsmith_engine::{Stats, StatsQuery};

use super::answer::{Answer, State, answer};
use crate::auth::{Administer, May};
use crate::extract::Query;

/// Players, pulls, packs, currency and rates, by day. Needs admin.
#[utoipa::path(
    get, path = "/v1/stats", params(StatsQuery), security(("token" = [])),
    responses((status = 200, description = "The figures", body = Stats)),
)]
pub async fn stats(state: State, _: May<Administer>, Query(query): Query<StatsQuery>) -> Answer<Stats> {
    answer(state, move |engine| Ok(engine.admin().recent_stats(&query)?)).await
}
