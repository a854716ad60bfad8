//! The players' pages. Each gathers plain data for its template in `templates/`.

mod banners;
mod binder;
mod cards;
mod changes;
mod chart;
mod deals;
mod export;
mod history;
mod offers;
mod pack_size;
mod packs;
mod paging;
mod prizes;
mod rates;
mod receipts;
mod rolls;
mod set_odds;
mod shop;
mod trades;

use std::sync::Arc;

use axum::Router;
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use pullsmith_engine::Engine;
use serde_json::json;

use crate::page::Page;
use crate::problem::Problem;
use crate::work::blocking;

pub fn all() -> Router<Arc<Engine>> {
    Router::new()
        .route("/", get(home))
        .route("/sign-in", get(sign_in))
        .route("/packs", get(packs::shelf))
        .route("/sets/{id}/odds", get(set_odds::odds))
        .route("/sets/{id}/changes", get(changes::set))
        .route("/banners", get(banners::first))
        .route("/banners/{id}", get(banners::named))
        .route("/banners/{id}/odds", get(rates::rates))
        .route("/banners/{id}/changes", get(changes::banner))
        .route("/upcoming", get(banners::upcoming))
        .route("/binder", get(binder::sets))
        .route("/binder/{id}", get(binder::set))
        .route("/binder/{id}/{number}", get(cards::card))
        .route("/trades", get(trades::trades))
        .route("/shop", get(shop::shop))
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
    page.render("sign_in.html", |_, _| Ok(json!({}))).await
}

pub async fn not_found(method: Method, uri: Uri, page: Page) -> Response {
    if method != Method::GET || uri.path().split('/').nth(1) == Some("v1") {
        return Problem::not_found("there is no such route; /v1/openapi.json lists them").into_response();
    }
    page.refuse(Problem::not_found("there is no such page")).await
}
