//! Turns a problem into a page where a page was asked for, wherever the problem arose.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::{Method, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use minijinja::context;
use minijinja::value::Serde;
use pullsmith_engine::Engine;

use crate::page::Page;
use crate::problem::Problem;
use crate::site::Site;
use crate::{assets, templates};

/// The first parts of the paths that are for programs.
const NOT_PAGES: [&str; 7] = ["v1", "art", "static", "pack", "healthz", "readyz", "metrics"];

fn is_for_page(request: &Request, base: &str) -> bool {
    let path = request.uri().path();
    let inner = path.strip_prefix(base).filter(|rest| rest.starts_with('/')).unwrap_or(path);
    request.method() == Method::GET && !NOT_PAGES.contains(&inner.split('/').nth(1).unwrap_or_default())
}

/// A page that reads nothing from the ledger, for when that is out of reach or the visitor is turned away.
fn bare_page(site: &Site, problem: &Problem) -> Option<Response> {
    let context = context! {
        base => site.base.as_str(),
        static => format!("{}/static/{}", site.base, *assets::VERSION),
        problem => Serde(problem),
    };
    Some(Html(templates::render("problem_bare.html", context).ok()?).into_response())
}

pub async fn as_pages(
    State((engine, site)): State<(Arc<Engine>, Arc<Site>)>,
    request: Request,
    next: Next,
) -> Response {
    if !is_for_page(&request, &site.base) {
        return next.run(request).await;
    }
    let (mut parts, body) = request.into_parts();
    let response = next.run(Request::from_parts(parts.clone(), body)).await;
    let Some(problem) = response.extensions().get::<Problem>().cloned() else { return response };
    parts.extensions.insert(site.clone());
    let page = match problem.is_invalid() {
        true => Page::from_request_parts(&mut parts, &engine).await.ok(),
        false => None,
    };
    let drawn = match page {
        Some(page) => Some(page.refuse(problem).await),
        None => bare_page(&site, &problem),
    };
    let Some((drawn, body)) = drawn.map(Response::into_parts) else { return response };
    // The status, the security headers and `Retry-After` stay.
    let (mut head, _) = response.into_parts();
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.extend(drawn.headers);
    Response::from_parts(head, body)
}
