//! Who is calling, and what they may do. A handler names the right that it needs in its arguments, so
//! that is checked before anything else of the request is read.

use std::marker::PhantomData;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum_extra::headers::authorization::{Basic, Bearer, Credentials};
use axum_extra::headers::{Authorization, HeaderMapExt};
use pullsmith_engine::Engine;
use pullsmith_ledger::{IdempotencyKey, PlayerRef, Role, SignIn, Token};

use crate::extract::{self, PathParam};
use crate::language::Reader;
use crate::problem::Problem;
use crate::session::Session;
use crate::work::blocking;

/// A right belongs to one role. An admin has every right.
pub trait Right {
    const ROLE: Role;
    /// Whether a signed-in player has it over themselves.
    const IS_PLAYERS_OWN: bool = false;
}

pub struct Administer;
pub struct ActForPlayers;
pub struct Credit;
/// A player must not say for themselves what they did in the game.
pub struct Report;

impl Right for Administer {
    const ROLE: Role = Role::Admin;
}

impl Right for ActForPlayers {
    const ROLE: Role = Role::Game;
    const IS_PLAYERS_OWN: bool = true;
}

impl Right for Report {
    const ROLE: Role = Role::Game;
}

impl Right for Credit {
    const ROLE: Role = Role::Grant;
}

/// Whoever sent the request. A token is optional, but one that is sent must be valid.
#[derive(Clone)]
pub enum Caller {
    Stranger,
    Token(Token),
    /// The player is known by their cookie. If the request changes anything, it has passed the CSRF check.
    Player(SignIn),
}

pub fn unauthorized(detail: &str) -> Problem {
    Problem::new(StatusCode::UNAUTHORIZED, "unauthorized", detail)
}

/// Only the scheme is compared, because a proxy's password need not be UTF-8.
fn has_basic_scheme(headers: &HeaderMap) -> bool {
    let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    value.is_some_and(|(scheme, _)| scheme.eq_ignore_ascii_case(Basic::SCHEME))
}

/// Returns the request's token, if it has one.
pub async fn token_of(headers: &HeaderMap, engine: &Arc<Engine>) -> Result<Option<Token>, Problem> {
    let secret = match headers.typed_try_get::<Authorization<Bearer>>() {
        Ok(Some(bearer)) => bearer.token().trim().to_owned(),
        Ok(None) => return Ok(None),
        // Browsers keep sending a proxy's password, which is not meant for this server.
        Err(_) if has_basic_scheme(headers) => return Ok(None),
        Err(_) => return Err(unauthorized("the Authorization header must be `Bearer` and a token")),
    };
    let token = blocking(engine.clone(), move |engine| Ok(engine.access().authenticate(&secret)?)).await?;
    token.map(Some).ok_or_else(|| unauthorized("the token is unknown, or has been revoked"))
}

impl Caller {
    pub fn may<R: Right>(&self) -> Result<(), Problem> {
        match self {
            Self::Stranger => Err(unauthorized(
                "sign in, or send a token as `Authorization: Bearer …`; `pullsmith token create` makes one",
            )),
            Self::Token(token) if [Role::Admin, R::ROLE].contains(&token.role) => Ok(()),
            Self::Token(token) => {
                Err(Problem::forbidden(format!("a {} token may not do this", token.role.name())))
            }
            Self::Player(me) if me.admin => Ok(()),
            Self::Player(_) => Err(Problem::forbidden("a player may only see and spend what is their own")),
        }
    }

    /// Returns the player whom `named` refers to, if the caller has the right `R` over them.
    pub fn may_for<R: Right>(&self, named: &str) -> Result<PlayerRef, Problem> {
        match (self, extract::player(named)) {
            // A page stays open while its player is renamed, so it names them by the session alone.
            (Self::Player(me), _) if R::IS_PLAYERS_OWN && named == "@me" => Ok(me.player.clone()),
            (Self::Player(me), Ok(player)) if R::IS_PLAYERS_OWN && me.is(&player) => Ok(player),
            (_, player) => self.may::<R>().and(player),
        }
    }

    /// Names the caller in the receipts that they make by hand.
    pub fn signature(&self) -> String {
        match self {
            Self::Stranger => "a stranger".to_owned(),
            Self::Token(Token { name: Some(name), .. }) if !name.trim().is_empty() => name.clone(),
            Self::Token(Token { role: Role::Admin, .. }) => "an admin token".to_owned(),
            Self::Token(token) => format!("a {} token", token.role.name()),
            Self::Player(me) => me.name.clone().unwrap_or_else(|| me.player.to_string()),
        }
    }

    fn key_scope(&self) -> String {
        match self {
            Self::Stranger => String::new(),
            Self::Token(token) => token.scope_of_keys(),
            Self::Player(me) => me.id.key_scope(),
        }
    }
}

impl FromRequestParts<Arc<Engine>> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Problem> {
        // The gate leaves a token's caller here, and so does an earlier argument.
        if let Some(known) = parts.extensions.get::<Self>() {
            return Ok(known.clone());
        }
        let session = Session::of(parts, engine).await?;
        let caller = session.map_or(Self::Stranger, |session| Self::Player(session.me));
        parts.extensions.insert(caller.clone());
        Ok(caller)
    }
}

/// Extracts only if the caller has the right `R`, by a token or as a signed-in admin.
pub struct May<R>(PhantomData<R>);

impl<R: Right> FromRequestParts<Arc<Engine>> for May<R> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Problem> {
        Caller::from_request_parts(parts, engine).await?.may::<R>().map(|()| Self(PhantomData))
    }
}

/// The player in the route's path, over whom the caller has the right `R`.
pub struct MayFor<R>(pub PlayerRef, pub PhantomData<R>);

impl<R: Right> FromRequestParts<Arc<Engine>> for MayFor<R> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Problem> {
        let caller = Caller::from_request_parts(parts, engine).await?;
        let PathParam(named) = PathParam::from_request_parts(parts, engine).await?;
        let player = caller.may_for::<R>(&named)?;
        Reader::note(parts, &player);
        Ok(Self(player, PhantomData))
    }
}

/// The request's idempotency key, on a route where it is optional.
pub struct OptionalKey(pub Option<IdempotencyKey>);

impl FromRequestParts<Arc<Engine>> for OptionalKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Problem> {
        let scope = Caller::from_request_parts(parts, engine).await?.key_scope();
        let Some(key) = parts.headers.get("idempotency-key") else { return Ok(Self(None)) };
        let key = std::str::from_utf8(key.as_bytes())
            .map_err(|_| Problem::invalid("the `Idempotency-Key` must be text"))?;
        Ok(Self(Some(IdempotencyKey { scope, key: key.to_owned() })))
    }
}

/// The request's idempotency key, and the player whom the request is for.
pub struct KeyedRequest<R>(pub IdempotencyKey, pub MayFor<R>);

impl<R: Right + Send> FromRequestParts<Arc<Engine>> for KeyedRequest<R> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Problem> {
        let player = MayFor::from_request_parts(parts, engine).await?;
        let missing = || {
            Problem::invalid(
                "send an `Idempotency-Key` header of text that names this request, so that a retry is safe",
            )
        };
        let OptionalKey(key) = OptionalKey::from_request_parts(parts, engine).await?;
        Ok(Self(key.ok_or_else(missing)?, player))
    }
}
