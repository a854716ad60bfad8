//! The server's languages, and a player's choice among them.

use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderMap;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use pullsmith_engine::Engine;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::answer::{Answer, State, answer};
use super::players::PlayerPath;
use crate::auth::{ActForPlayers, Caller, MayFor};
use crate::cookies;
use crate::extract::Body;
use crate::language::LanguageName;
use crate::problem::Problem;
use crate::site::Site;
use crate::work::blocking;

const COOKIE_LIFETIME: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(Serialize, ToSchema)]
pub struct Languages {
    /// The tag of the language for a reader who has made no choice, and whose browser asks for none of these.
    default: String,
    languages: Vec<LanguageName>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LanguageChoice {
    /// A language tag such as `fr`, or null for no choice.
    // The field is required, so that an empty body does not erase a choice.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    language: Option<String>,
}

impl LanguageChoice {
    /// Replaces the tag with that of the server's nearest language, as `fr` is for `fr-CA`.
    fn resolved(self, engine: &Engine) -> Result<Self, Problem> {
        let Some(tag) = self.language else { return Ok(self) };
        let live = engine.live()?;
        let found = live.wording().find(&tag).ok_or_else(|| {
            let known: Vec<_> = live.wording().languages().iter().map(|language| language.tag()).collect();
            Problem::invalid(format!(
                "this server has no language `{:.40}`; it has {}",
                tag,
                known.join(", ")
            ))
        })?;
        Ok(Self { language: Some(found.tag().to_owned()) })
    }
}

/// The languages that players can choose.
#[utoipa::path(get, path = "/v1/languages", responses((status = 200, description = "The languages", body = Languages)))]
pub async fn list_languages(state: State) -> Answer<Languages> {
    answer(state, |engine| {
        let wording = engine.live()?.wording().clone();
        Ok(Languages {
            default: wording.default_language().tag().to_owned(),
            languages: LanguageName::all(&wording),
        })
    })
    .await
}

/// The language that a player has chosen. Needs admin, game, or that player.
#[utoipa::path(
    get, path = "/v1/players/{p}/language", params(PlayerPath), security(("token" = [])),
    responses((status = 200, description = "Their choice", body = LanguageChoice)),
)]
pub async fn player_language(
    state: State,
    MayFor(player, _): MayFor<ActForPlayers>,
) -> Answer<LanguageChoice> {
    answer(state, move |engine| Ok(LanguageChoice { language: engine.play().language(&player)? })).await
}

/// Sets a player's language, for the pages and for chat. Needs admin, game, or that player.
#[utoipa::path(
    put, path = "/v1/players/{p}/language", params(PlayerPath), request_body = LanguageChoice, security(("token" = [])),
    responses((status = 200, description = "Their choice, as it is stored", body = LanguageChoice)),
)]
pub async fn set_player_language(
    state: State,
    MayFor(player, _): MayFor<ActForPlayers>,
    Body(choice): Body<LanguageChoice>,
) -> Answer<LanguageChoice> {
    answer(state, move |engine| {
        let choice = choice.resolved(engine)?;
        engine.play().set_language(&player, choice.language.as_deref())?;
        Ok(choice)
    })
    .await
}

/// Keeps a choice of language in this browser's cookie, and stores it for the player if one is signed in.
#[utoipa::path(
    put, path = "/v1/session/language", request_body = LanguageChoice,
    responses((status = 200, description = "The choice, as it is stored", body = LanguageChoice)),
)]
pub async fn set_browser_language(
    state: State,
    Extension(site): Extension<Arc<Site>>,
    caller: Caller,
    headers: HeaderMap,
    Body(choice): Body<LanguageChoice>,
) -> Result<impl IntoResponse, Problem> {
    site.ensure_own_origin(&headers)?;
    let stored = blocking(state.0, move |engine| {
        let choice = choice.resolved(engine)?;
        if let Caller::Player(me) = caller {
            engine.play().set_language(&me.player, choice.language.as_deref())?;
        }
        Ok(choice)
    });
    let choice = stored.await?;
    let (tag, lifetime) =
        choice.language.as_deref().map_or(("", Duration::ZERO), |tag| (tag, COOKIE_LIFETIME));
    Ok((cookies::write(&site, cookies::LANGUAGE, tag, lifetime), Json(choice)))
}
