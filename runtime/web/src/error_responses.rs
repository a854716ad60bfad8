//! Finishes every error on its way out: it gets the reader's language, and becomes a page if one was asked for.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{Method, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use minijinja::context;
use minijinja::value::Serde;
use pullsmith_engine::{Engine, Snapshot};
use pullsmith_ledger::PlayerRef;
use pullsmith_rules::catalog::Catalog;
use pullsmith_view::{Language, View, Wording};

use crate::language::{self, Preferences, Reader};
use crate::page::Page;
use crate::problem::Problem;
use crate::site::Site;
use crate::templates;
use crate::work::blocking;

/// A path that starts with one of these is read by a program, not by a person.
const NOT_PAGES: [&str; 8] = ["v1", "art", "brand", "static", "pack", "healthz", "readyz", "metrics"];

fn is_for_page(request: &Request, base: &str) -> bool {
    let path = request.uri().path();
    let inner = path.strip_prefix(base).filter(|rest| rest.starts_with('/')).unwrap_or(path);
    request.method() == Method::GET && !NOT_PAGES.contains(&inner.split('/').nth(1).unwrap_or_default())
}

/// Draws a page that reads nothing from the ledger, for when that is out of reach or the visitor is turned away.
fn bare_page(site: &Site, language: &Language, problem: &Problem) -> Option<Response> {
    let context = context! { problem => Serde(problem) };
    Some(Html(templates::render("problem_bare.html", &site.base, language, context).ok()?).into_response())
}

fn worded(
    engine: &Engine,
    live: Option<&Snapshot>,
    preferences: &Preferences,
    player: Option<&PlayerRef>,
    problem: Problem,
) -> (Language, Problem) {
    let (wording, empty) = (live.map_or(Wording::built_in(), |live| live.wording()), Catalog::default());
    let view =
        View::new(live.map_or(&empty, Snapshot::catalog), preferences.language(engine, wording, player));
    let problem = problem.worded(&view);
    (view.language, problem)
}

/// Finds the reader's language, and words the problem in it.
async fn word(
    engine: &Arc<Engine>,
    site: &Arc<Site>,
    parts: &Parts,
    problem: Problem,
) -> (Language, Problem) {
    let preferences = Preferences::of(&parts.headers);
    // A flood or an outage must not cause more reads of the ledger.
    if ![429, 503].contains(&problem.status) {
        let (site, preferences, problem) = (site.clone(), preferences.clone(), problem.clone());
        let player = parts.extensions.get::<Reader>().and_then(Reader::player).cloned();
        let from_ledger = blocking(engine.clone(), move |engine| {
            let live = engine.live().ok().inspect(|live| site.remember(live));
            Ok(worded(engine, live.as_deref(), &preferences, player.as_ref(), problem))
        });
        if let Ok(worded) = from_ledger.await {
            return worded;
        }
    }
    worded(engine, site.last_live().as_deref(), &preferences, None, problem)
}

pub async fn finish(
    State((engine, site)): State<(Arc<Engine>, Arc<Site>)>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_page = is_for_page(&request, &site.base);
    request.extensions_mut().insert(Reader::default());
    let (mut parts, body) = request.into_parts();
    let response = next.run(Request::from_parts(parts.clone(), body)).await;
    let Some(problem) = response.extensions().get::<Problem>().cloned() else { return response };
    parts.extensions.insert(site.clone());
    let finished = if is_page
        && problem.is_invalid()
        && let Ok(page) = Page::from_request_parts(&mut parts, &engine).await
    {
        page.refuse(problem).await
    } else {
        let (language, problem) = word(&engine, &site, &parts, problem).await;
        let page = is_page.then(|| bare_page(&site, &language, &problem)).flatten();
        (language::headers(&language), page.unwrap_or_else(|| problem.into_response())).into_response()
    };
    // The first answer's status, security headers and `Retry-After` stay.
    let ((mut head, _), (finished, body)) = (response.into_parts(), finished.into_parts());
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.extend(finished.headers);
    Response::from_parts(head, body)
}
