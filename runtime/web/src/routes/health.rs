//! The routes for load balancers and Prometheus.

use std::sync::Arc;

use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde::Serialize;
use utoipa::ToSchema;

use super::answer::{Answer, State, answer};
use crate::auth::{Administer, Caller};
use crate::metrics::{self, LedgerFigures, Traffic};
use crate::problem::Problem;
use crate::site::{Client, Site};
use crate::work::blocking;

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Answers for as long as the process does, whatever the ledger's state.
#[utoipa::path(get, path = "/healthz", responses((status = 200, description = "It is alive", body = Health)))]
pub async fn alive() -> Json<Health> {
    Json(Health { status: "ok" })
}

/// 503 unless a revision is live, and the ledger can be read and written.
#[utoipa::path(get, path = "/readyz", responses((status = 200, description = "It can take requests", body = Health)))]
pub async fn ready(state: State) -> Answer<Health> {
    answer(state, |engine| Ok(engine.health().ensure_ready().map(|_| Health { status: "ok" })?)).await
}

/// This node's figures, in the OpenMetrics format. From another machine, or with `public_url` set, it needs a token, of any role.
#[utoipa::path(get, path = "/metrics", security((), ("token" = [])), responses((status = 200, description = "The figures", content_type = "application/openmetrics-text")))]
pub async fn metrics(
    state: State,
    caller: Caller,
    Extension(client): Extension<Client>,
    Extension(site): Extension<Arc<Site>>,
    Extension(traffic): Extension<Arc<Traffic>>,
) -> Result<impl IntoResponse, Problem> {
    if (site.is_behind_proxy() || !client.0.is_loopback()) && !matches!(caller, Caller::Token(_)) {
        caller.may::<Administer>()?;
    }
    let ledger = blocking(state.0.clone(), |engine| Ok(LedgerFigures::of(engine))).await.ok().flatten();
    let text = metrics::encode(&traffic, &state.health().activity(), ledger.as_ref());
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
