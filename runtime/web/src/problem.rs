//! Errors as RFC 9457 problem details.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use pullsmith_content::Diagnostic;
use pullsmith_engine::{Error, Refusal};
use pullsmith_rules::catalog::NotFound;
use pullsmith_view::View;
use serde::Serialize;
use utoipa::ToSchema;

const REPEAT_AFTER: Duration = Duration::from_secs(10);

// Every handler returns this by value, so its fields are boxed to keep it small.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`; `code` tells problems apart.
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    pub(crate) status: u16,
    /// Such as `cannot_pay` or `banner_closed`.
    code: &'static str,
    /// The cause in English, for staff. It may name ids and files.
    #[schema(value_type = String)]
    detail: Box<str>,
    /// A sentence for the player, in their language.
    #[schema(value_type = String)]
    message: Box<str>,
    /// The reason for a 409, with its figures.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Refusal>)]
    refusal: Option<Box<Refusal>>,
    /// The engine's error, if this problem came from one.
    #[serde(skip)]
    cause: Option<Box<Error>>,
    /// Why a reload was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Diagnostic>>)]
    diagnostics: Option<Box<[Diagnostic]>>,
}

impl Problem {
    pub fn new(status: StatusCode, code: &'static str, detail: impl Into<String>) -> Self {
        let title = status.canonical_reason().unwrap_or_default();
        Self {
            kind: "about:blank",
            title,
            status: status.as_u16(),
            code,
            detail: detail.into().into(),
            message: Box::default(),
            refusal: None,
            cause: None,
            diagnostics: None,
        }
    }

    pub fn invalid(detail: impl Into<String>) -> Self {
        Error::Invalid(detail.into()).into()
    }

    pub fn is_invalid(&self) -> bool {
        self.code == "invalid"
    }

    pub fn forbidden(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", detail)
    }

    pub fn not_found(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", detail)
    }

    /// Fills in the `message` for the player.
    pub fn worded(self, view: &View<'_>) -> Self {
        let id = match self.code {
            "unauthorized" => "page-refused-signed-out",
            "bad_link" => "page-refused-link",
            "csrf" => "page-refused-stale-page",
            "too_fast" => "page-refused-too-fast",
            "unknown_host" => "page-error-host",
            "unavailable" | "overloaded" => "page-error-outage",
            _ => "page-refused-other",
        };
        Self {
            message: self.cause.as_ref().map_or_else(|| view.text(id), |error| view.error(error)).into(),
            ..self
        }
    }

    /// Includes the diagnostics, which only an admin may see.
    pub fn in_full(error: Error) -> Self {
        let diagnostics =
            if let Error::Content(diagnostics) = &error { Some(diagnostics.as_slice().into()) } else { None };
        Self { diagnostics, ..error.into() }
    }
}

/// Tells whether this outage was just logged. It fails every request, and the log may be on the disk that is full.
fn is_known_outage(error: &Error) -> bool {
    static LOGGED: Mutex<Option<(String, Instant)>> = Mutex::new(None);
    let Error::Unavailable(cause) = error else { return false };
    let mut logged = LOGGED.lock().unwrap_or_else(PoisonError::into_inner);
    let is_known = logged.as_ref().is_some_and(|(last, time)| last == cause && time.elapsed() < REPEAT_AFTER);
    if !is_known {
        *logged = Some((cause.clone(), Instant::now()));
    }
    is_known
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::NotFound(_) => StatusCode::NOT_FOUND,
            Error::Invalid(_) => StatusCode::BAD_REQUEST,
            Error::Refused { .. } | Error::Content(_) => StatusCode::CONFLICT,
            Error::KeyReused => StatusCode::UNPROCESSABLE_ENTITY,
            Error::Unavailable(_) => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        if status.is_server_error() && !is_known_outage(&error) {
            tracing::error!(%error, "a request failed");
        }
        let problem = Self::new(status, error.code(), error.to_string());
        Self { refusal: error.refusal().cloned().map(Box::new), cause: Some(error.into()), ..problem }
    }
}

impl From<NotFound> for Problem {
    fn from(unknown: NotFound) -> Self {
        Error::from(unknown).into()
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let mut response =
            (status, [(header::CONTENT_TYPE, "application/problem+json")], Json(&self)).into_response();
        // `error_responses` words it, or draws it as a page, on its way out.
        response.extensions_mut().insert(self);
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::SERVICE_UNAVAILABLE => (header::RETRY_AFTER, "1"),
            StatusCode::TOO_MANY_REQUESTS => (header::RETRY_AFTER, "6"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
