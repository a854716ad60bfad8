//! What every request passes before it is routed, and the headers that every answer carries.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use pullsmith_engine::Engine;

use crate::auth::{Caller, token_of};
use crate::problem::Problem;
use crate::site::Site;

/// Each of these headers is added unless the route has set it.
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// A request counts as this many pictures or scripts, because one page can ask for a hundred of those.
const REQUEST_COST: NonZeroU32 = NonZeroU32::new(10).unwrap();

pub async fn gate(
    State((engine, site)): State<(Arc<Engine>, Arc<Site>)>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (mut parts, body) = request.into_parts();
    let mut response = match admit(&mut parts, peer, &engine, site).await {
        Ok(()) => next.run(Request::from_parts(parts, body)).await,
        Err(problem) => problem.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn admit(
    parts: &mut Parts,
    peer: SocketAddr,
    engine: &Arc<Engine>,
    site: Arc<Site>,
) -> Result<(), Problem> {
    if let Some(inner) = without_base(&parts.uri, &site.base) {
        parts.uri = inner;
    }
    let client = site.client(peer.ip(), &parts.headers);
    // Checking a token reads the ledger, so an address that keeps guessing is refused before that.
    let may_be_guess = parts.headers.contains_key(header::AUTHORIZATION) && !client.0.is_loopback();
    if may_be_guess {
        site.bad_tokens.ensure_allowed(client.0)?;
    }
    let token = match token_of(&parts.headers, engine).await {
        // With the ledger out of reach no token can be checked, but these two routes must still report the outage.
        Err(problem) if problem.status == 503 && ["/healthz", "/metrics"].contains(&parts.uri.path()) => {
            Ok(None)
        }
        token => token,
    };
    if may_be_guess && token.as_ref().is_err_and(|problem| problem.status == 401) {
        site.bad_tokens.record(client.0)?;
    }
    // No other site can make a browser send a token, and a token has no rate limit.
    if let Ok(Some(token)) = token {
        parts.extensions.insert(Caller::Token(token));
    } else {
        let path = parts.uri.path();
        let is_probe = ["/healthz", "/readyz"].contains(&path);
        if !client.0.is_loopback() && !is_probe {
            let is_file = ["/static/", "/art/", "/brand/"].iter().any(|folder| path.starts_with(folder));
            site.requests.spend(client.0, if is_file { NonZeroU32::MIN } else { REQUEST_COST })?;
        }
        token?;
        // The game may fetch the pack by any name, and a load balancer may ask by any.
        if !path.starts_with("/pack/") && !is_probe {
            site.ensure_own_host(&parts.headers)?;
        }
    }
    parts.extensions.insert(client);
    parts.extensions.insert(site);
    Ok(())
}

/// Some proxies pass the sub-path on, and some take it off.
fn without_base(uri: &Uri, base: &str) -> Option<Uri> {
    match uri.path_and_query()?.as_str().strip_prefix(base)? {
        rest if rest.starts_with('/') => rest.parse().ok(),
        rest if rest.is_empty() || rest.starts_with('?') => format!("/{rest}").parse().ok(),
        _ => None,
    }
}
