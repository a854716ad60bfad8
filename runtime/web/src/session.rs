//! The cookie of a signed-in player, and the checks that keep other sites from using it.

use std::sync::Arc;

use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use pullsmith_engine::Engine;
use pullsmith_ledger::SignIn;

use crate::problem::Problem;
use crate::site::Site;
use crate::work::blocking;

const COOKIE: &str = "pullsmith_session";

pub struct Session {
    pub me: SignIn,
    pub secret: String,
}

impl Session {
    /// The request's session, if it has a live one. One that would change something must prove that it
    /// comes from our own page.
    pub async fn of(parts: &Parts, engine: &Arc<Engine>) -> Result<Option<Self>, Problem> {
        let Some(secret) = secret_in(&parts.headers) else { return Ok(None) };
        let find = move |engine: &Engine| Ok(engine.access().session(&secret)?.map(|me| Self { me, secret }));
        let Some(session) = blocking(engine.clone(), find).await? else { return Ok(None) };
        if !parts.method.is_safe() {
            let site = Site::of(parts);
            site.ensure_own_origin(&parts.headers)?;
            let sent =
                parts.headers.get("x-csrf-token").map(|token| blake3::Hash::from_hex(token.as_bytes()));
            // Hashes are compared in constant time.
            if sent.and_then(Result::ok) != Some(session.csrf_token()) {
                let detail = "this page is from an earlier sign-in, or from another site; load it again";
                return Err(Problem::new(StatusCode::FORBIDDEN, "csrf", detail));
            }
            site.actions.spend(session.me.id, 1)?;
        }
        Ok(Some(session))
    }

    /// Pages hold it, and it tells nothing of the secret.
    pub fn csrf_token(&self) -> blake3::Hash {
        blake3::derive_key("pullsmith csrf token", self.secret.as_bytes()).into()
    }
}

pub fn secret_in(headers: &HeaderMap) -> Option<String> {
    // Another program's cookie on this host may be any bytes.
    let lines = headers.get_all(header::COOKIE).iter();
    let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let value =
        cookies.find_map(|pair| pair.trim_ascii().strip_prefix(COOKIE.as_bytes())?.strip_prefix(b"="))?;
    String::from_utf8(value.to_vec()).ok()
}

/// Lax, so that a link from a chat leads to a page that is signed in. No GET changes anything.
pub fn set_cookie(site: &Site, secret: &str, seconds: i64) -> [(header::HeaderName, String); 1] {
    let path = if site.base.is_empty() { "/" } else { &site.base };
    let secure = if site.is_https() { "; Secure" } else { "" };
    let cookie = format!("{COOKIE}={secret}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    [(header::SET_COOKIE, cookie)]
}
