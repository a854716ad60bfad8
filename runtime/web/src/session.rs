//! The cookie of a signed-in player, and the checks that keep other sites from using it.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::http::StatusCode;
use axum::http::request::Parts;
use pullsmith_engine::Engine;
use pullsmith_ledger::SignIn;

use crate::cookies;
use crate::language::Reader;
use crate::problem::Problem;
use crate::site::Site;
use crate::work::blocking;

pub struct Session {
    pub me: SignIn,
    pub secret: String,
}

impl Session {
    /// Returns the request's session, if it has a live one. A request that would change something must prove that it
    /// comes from our own page.
    pub async fn of(parts: &Parts, engine: &Arc<Engine>) -> Result<Option<Self>, Problem> {
        let Some(secret) = cookies::read(&parts.headers, cookies::SESSION) else { return Ok(None) };
        let find = move |engine: &Engine| Ok(engine.access().session(&secret)?.map(|me| Self { me, secret }));
        let Some(session) = blocking(engine.clone(), find).await? else { return Ok(None) };
        Reader::note(parts, &session.me.player);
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
            site.actions.spend(session.me.id, NonZeroU32::MIN)?;
        }
        Ok(Some(session))
    }

    /// Pages carry this token. The session's secret cannot be worked out from it.
    pub fn csrf_token(&self) -> blake3::Hash {
        blake3::derive_key("pullsmith csrf token", self.secret.as_bytes()).into()
    }
}
