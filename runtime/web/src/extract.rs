//! Extractors for paths, queries and bodies, which report their faults as problem details.

use std::error::Error as _;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use pullsmith_ledger::PlayerRef;
use pullsmith_rules::limits::REQUEST_BYTES;
use serde::de::DeserializeOwned;

use crate::problem::Problem;

const BODY_TIME: Duration = Duration::from_secs(30);

/// An upload is given time for at least this many bytes a second.
const SLOWEST_UPLOAD: usize = 100_000;

/// The only parameter in a route's path.
pub struct PathParam(pub String);

impl<S: Send + Sync> FromRequestParts<S> for PathParam {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let path = Path::from_request_parts(parts, state).await;
        path.map(|Path(name)| Self(name)).map_err(|fault| Problem::invalid(fault.body_text()))
    }
}

pub fn player(text: &str) -> Result<PlayerRef, Problem> {
    text.parse().map_err(|fault| pullsmith_engine::Error::from(fault).into())
}

pub struct Query<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|fault| {
            let cause = fault.source().map_or_else(|| fault.body_text(), ToString::to_string);
            Problem::invalid(format!("the address has a value that cannot be used: {cause}"))
        })
    }
}

/// Reads a body of at most `limit` bytes.
pub async fn bytes(request: Request, limit: usize) -> Result<Bytes, Problem> {
    let too_large = || {
        let limit =
            if limit >> 20 > 0 { format!("{} MiB", limit >> 20) } else { format!("{} KiB", limit >> 10) };
        let detail = format!("the body is cut short, or past the limit of {limit}");
        Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", detail)
    };
    let announced = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if announced.is_some_and(|length| length > limit as u64) {
        return Err(too_large());
    }
    let patience = BODY_TIME + Duration::from_secs((limit / SLOWEST_UPLOAD) as u64);
    tokio::time::timeout(patience, axum::body::to_bytes(request.into_body(), limit))
        .await
        .map_err(|_| {
            Problem::new(StatusCode::REQUEST_TIMEOUT, "too_slow", "the body did not arrive in time")
        })?
        .map_err(|_| too_large())
}

/// A JSON object, whatever the Content-Type says. No body at all is an empty one.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let bytes = bytes(request, REQUEST_BYTES).await?;
        // PowerShell puts a byte order mark in front.
        let json = match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(Problem::invalid("the body must be a JSON object")),
        };
        serde_json::from_slice(json)
            .map(Self)
            .map_err(|fault| Problem::invalid(format!("the body cannot be read: {fault}")))
    }
}
