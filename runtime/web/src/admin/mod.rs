//! The admins' pages.

mod dashboard;
mod deliveries;
mod editors;
mod player;
mod plot;
mod setup;
mod status;
mod trust;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use pullsmith_engine::Engine;

pub fn all() -> Router<Arc<Engine>> {
    Router::new()
        .route("/admin", get(status::status))
        .route("/admin/dashboard", get(dashboard::dashboard))
        .route("/admin/shop", get(editors::shop))
        .route("/admin/rewards", get(editors::reward_files))
        .route("/admin/rewards/{name}", get(editors::rewards))
        .route("/admin/players", get(player::player))
        .route("/admin/deliveries", get(deliveries::deliveries))
        .route("/admin/receipts/{id}", get(trust::replay))
        .route("/admin/refunds", get(trust::refunds))
        .route("/admin/revisions", get(trust::revisions))
        .route("/admin/audit", get(trust::audit))
        .route("/admin/gacha", get(editors::gacha))
        .route("/admin/new-banner", get(editors::new_banner))
        .route("/admin/banners/{id}", get(editors::banner))
        .route("/admin/sets/{id}", get(editors::set))
}
