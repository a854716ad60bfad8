//! The players' pages. Each gathers plain data for its template in `templates/`.

mod banners;
mod binder;
mod changes;
mod chart;
mod export;
mod history;
mod pack_size;
mod packs;
mod prizes;
pub mod problems;
mod rates;
mod receipts;
pub mod summary;

use std::sync::Arc;

use axum::Router;
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use pullsmith_engine::Engine;
use serde::Serialize;
use serde_json::json;

use crate::page::Page;
use crate::problem::Problem;
use crate::work::blocking;

pub fn all() -> Router<Arc<Engine>> {
    Router::new()
        .route("/", get(home))
        .route("/sign-in", get(sign_in))
        .route("/packs", get(packs::shelf))
        .route("/sets/{id}/odds", get(packs::odds))
        .route("/sets/{id}/changes", get(changes::set))
        .route("/banners", get(banners::first))
        .route("/banners/{id}", get(banners::named))
        .route("/banners/{id}/odds", get(rates::rates))
        .route("/banners/{id}/changes", get(changes::banner))
        .route("/upcoming", get(banners::upcoming))
        .route("/binder", get(binder::sets))
        .route("/binder/{id}", get(binder::set))
        .route("/history", get(history::history))
        .route("/history.csv", get(export::csv))
        .route("/receipts/{id}", get(receipts::receipt))
}

async fn home(page: Page) -> Response {
    let has_only_banners = blocking(page.engine.clone(), |engine| {
        let live = engine.live()?;
        Ok(live.catalog().sets.is_empty() && !live.catalog().banners.is_empty())
    });
    if has_only_banners.await.unwrap_or(false) {
        banners::first(page).await
    } else {
        packs::shelf(page).await
    }
}

async fn sign_in(page: Page) -> Response {
    page.render("sign_in.html", |_| Ok(json!({}))).await
}

pub async fn not_found(method: Method, uri: Uri, page: Page) -> Response {
    if method != Method::GET || uri.path().split('/').nth(1) == Some("v1") {
        return Problem::not_found("there is no such route; /v1/openapi.json lists them").into_response();
    }
    page.refuse(Problem::not_found("there is no such page")).await
}

/// One page of a list that may hold 20,000 cards.
#[derive(Serialize)]
struct Leaf {
    /// From 1.
    number: usize,
    of: usize,
}

impl Leaf {
    /// A page past the end is the last, since a live list can shrink.
    fn of<T>(items: &[T], size: usize, wanted: Option<usize>) -> (Self, &[T]) {
        let of = items.len().div_ceil(size).max(1);
        let number = wanted.unwrap_or(1).clamp(1, of);
        (Self { number, of }, items.chunks(size).nth(number - 1).unwrap_or_default())
    }
}
