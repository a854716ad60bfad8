//! Pullsmith's web app, and its HTTP API: JSON under `/v1`, described at `/v1/openapi.json`.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod admin;
mod assets;
mod auth;
mod brand;
mod colour;
mod connections;
mod cookies;
mod error_responses;
mod extract;
mod gate;
mod language;
mod limit;
mod metrics;
mod page;
mod pages;
mod problem;
mod routes;
mod script_messages;
mod session;
mod site;
mod templates;
mod updates;
mod urls;
mod visitor;
mod work;

use std::sync::Arc;

use axum::http::{StatusCode, header};
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use axum::{Extension, Router};
use pullsmith_engine::Engine;
use pullsmith_pipeline::Host;
use tokio::net::TcpListener;

use crate::metrics::Traffic;
use crate::problem::Problem;
use crate::site::Site;
use crate::updates::Updates;

fn router(engine: Arc<Engine>, site: Arc<Site>, pack: Arc<Host>, updates: Arc<Updates>) -> Router {
    let traffic = Arc::new(Traffic::default());
    let (api, description) = routes::all().split_for_parts();
    // Every answer shares these bytes, where it would copy a `String`.
    let description =
        axum::body::Bytes::from(description.to_json().expect("the API's description is plain data"));
    let routes = api
        .route("/v1/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], description)))
        .route("/static/{version}/{*file}", get(assets::file))
        .merge(brand::routes())
        .merge(pages::all())
        .merge(admin::all())
        .fallback(pages::not_found)
        .method_not_allowed_fallback(Problem::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "wrong_method",
            "this route does not take that method",
        ))
        .layer(Extension(pack))
        .layer(Extension(updates))
        .layer(Extension(traffic.clone()))
        .layer(from_fn(metrics::name_route))
        .with_state(engine.clone());
    // The gate takes the sub-path off, so it must run before a route is chosen.
    Router::new()
        .fallback_service(routes)
        .layer(from_fn_with_state((engine.clone(), site.clone()), gate::gate))
        .layer(from_fn_with_state((engine, site), error_responses::finish))
        .layer(from_fn_with_state(traffic, metrics::measure))
}

/// Serves until `shutdown`, then lets the requests under way finish.
pub async fn serve(
    listener: TcpListener,
    engine: Arc<Engine>,
    pack: Arc<Host>,
    shutdown: impl Future<Output = ()>,
) {
    let updates = Updates::start(engine.clone());
    let site = Arc::new(Site::new(&engine));
    let router = router(engine, site.clone(), pack, updates.clone());
    let shutdown = async {
        shutdown.await;
        tracing::info!("shutting down");
        updates.close();
    };
    tokio::select! {
        () = connections::serve(listener, router, &site, shutdown) => {}
        () = site.forget_idle_callers() => {}
    }
}
