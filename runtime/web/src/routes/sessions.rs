//! Sign-in links, signing in and out, and what became of a session's requests.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use pullsmith_engine::SignInLink;
use pullsmith_ledger::{IdempotencyKey, Receipt, Role};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::answer::{Answer, State, answer};
use super::players::PlayerPath;
use crate::auth::{ActForPlayers, Caller, May, unauthorized};
use crate::cookies;
use crate::extract::{self, Body, PathParam};
use crate::problem::Problem;
use crate::site::{Client, Site};
use crate::work::blocking;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LinkRights {
    /// Also lets them use the editors. Only an admin token may ask for it.
    #[serde(default)]
    admin: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FollowedLink {
    /// What follows the `#` of a sign-in link.
    secret: String,
}

/// A link that signs a player in to the web app, once, within ten minutes. Needs admin or game.
#[utoipa::path(
    post, path = "/v1/players/{p}/links", params(PlayerPath), request_body = LinkRights, security(("token" = [])),
    responses((status = 200, description = "The link", body = SignInLink)),
)]
pub async fn link(
    state: State,
    _: May<ActForPlayers>,
    caller: Caller,
    PathParam(player): PathParam,
    Body(rights): Body<LinkRights>,
) -> Answer<SignInLink> {
    // If an admin's session could make an admin's link, it could renew itself for ever.
    if rights.admin && !matches!(caller, Caller::Token(token) if token.role == Role::Admin) {
        return Err(Problem::forbidden("only an admin token may make an admin's link"));
    }
    answer(state, move |engine| Ok(engine.access().sign_in_link(&extract::player(&player)?, rights.admin)?))
        .await
}

/// Uses a sign-in link up, and sets the session's cookie.
#[utoipa::path(
    post, path = "/v1/session", request_body = FollowedLink,
    responses((status = 200, description = "Signed in")),
)]
pub async fn sign_in(
    state: State,
    Extension(site): Extension<Arc<Site>>,
    Extension(Client(client)): Extension<Client>,
    headers: HeaderMap,
    Body(link): Body<FollowedLink>,
) -> Result<impl IntoResponse, Problem> {
    site.ensure_own_origin(&headers)?;
    site.bad_links.ensure_allowed(client)?;
    let replaced = cookies::read(&headers, cookies::SESSION);
    let followed = blocking(state.0, move |engine| {
        let session = engine.access().follow_link(&link.secret)?;
        if let Some(replaced) = replaced.filter(|_| session.is_some()) {
            engine.access().sign_out(&replaced)?;
        }
        Ok(session)
    });
    let Some(session) = followed.await? else {
        site.bad_links.record(client)?;
        let detail = "this link has been used, or is more than ten minutes old";
        return Err(Problem::new(StatusCode::UNAUTHORIZED, "bad_link", detail));
    };
    let cookie = cookies::write(&site, cookies::SESSION, &session.secret, session.life.unsigned_abs());
    Ok((cookie, Json(json!({ "signed_in": true }))))
}

/// Ends the cookie's session.
#[utoipa::path(delete, path = "/v1/session", responses((status = 200, description = "Signed out")))]
pub async fn sign_out(
    state: State,
    Extension(site): Extension<Arc<Site>>,
    caller: Caller,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    if let (Caller::Player(_), Some(secret)) = (caller, cookies::read(&headers, cookies::SESSION)) {
        blocking(state.0, move |engine| Ok(engine.access().sign_out(&secret)?)).await?;
    }
    Ok((cookies::write(&site, cookies::SESSION, "", Duration::ZERO), Json(json!({ "signed_in": false }))))
}

#[derive(Serialize, ToSchema)]
pub struct KeyedReceipt {
    /// Null if no request with this key has been carried out.
    receipt: Option<Receipt>,
}

/// The receipt of the signed-in player's request with this idempotency key. It changes nothing, so a page
/// uses it to settle a lost reply.
#[utoipa::path(
    get, path = "/v1/session/receipts/{key}", params(("key" = String, Path, description = "The idempotency key")),
    responses((status = 200, description = "The receipt, if there is one", body = KeyedReceipt)),
)]
pub async fn receipt_by_key(state: State, caller: Caller, PathParam(key): PathParam) -> Answer<KeyedReceipt> {
    let Caller::Player(me) = caller else { return Err(unauthorized("sign in to look a request up")) };
    let key = IdempotencyKey { scope: me.id.key_scope(), key };
    answer(state, move |engine| Ok(KeyedReceipt { receipt: engine.play().receipt_by_key(&key)? })).await
}
