//! Chooses the language of an answer: the player's choice, then `Accept-Language`, then the server's default.

use std::sync::{Arc, OnceLock};

use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use pullsmith_engine::Engine;
use pullsmith_ledger::PlayerRef;
use pullsmith_view::{Language, Wording};
use serde::Serialize;
use utoipa::ToSchema;

use crate::cookies;

/// What a request says about the language that its reader wants.
#[derive(Clone)]
pub struct Preferences {
    /// The tag that was chosen in this browser.
    cookie: Option<String>,
    accept_language: Option<String>,
}

impl Preferences {
    pub fn of(headers: &HeaderMap) -> Self {
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        Self {
            cookie: cookies::read(headers, cookies::LANGUAGE),
            accept_language: accepted.map(str::to_owned),
        }
    }

    /// Returns the language that was chosen, if the server has it. A player's stored choice outranks the cookie.
    pub fn choice(&self, engine: &Engine, wording: &Wording, player: Option<&PlayerRef>) -> Option<Language> {
        // An error page needs a language even when the ledger cannot be read.
        let stored = player.and_then(|player| engine.play().language(player).ok().flatten());
        stored.iter().chain(&self.cookie).find_map(|tag| wording.find(tag))
    }

    pub fn language(&self, engine: &Engine, wording: &Wording, player: Option<&PlayerRef>) -> Language {
        let choice = self.choice(engine, wording, player);
        choice.unwrap_or_else(|| wording.choose(None, self.accept_language.as_deref()))
    }
}

#[derive(Serialize, ToSchema)]
pub struct LanguageName {
    /// A language tag, such as `pt-BR`.
    tag: String,
    /// What the language's speakers call it.
    name: String,
}

impl LanguageName {
    pub fn all(wording: &Wording) -> Vec<Self> {
        let name = |language: &Language| Self { tag: language.tag().to_owned(), name: language.own_name() };
        wording.languages().iter().map(name).collect()
    }
}

/// The player whom a request turned out to be for, so that an error can be put into their language.
#[derive(Clone, Default)]
pub struct Reader(Arc<OnceLock<PlayerRef>>);

impl Reader {
    /// The first player who is noted stays, so a signed-in admin reads their own language.
    pub fn note(parts: &Parts, player: &PlayerRef) {
        if let Some(Self(reader)) = parts.extensions.get() {
            reader.get_or_init(|| player.clone());
        }
    }

    pub fn player(&self) -> Option<&PlayerRef> {
        self.0.get()
    }
}

/// Returns the headers of an answer that is in `language`.
pub fn headers(language: &Language) -> HeaderMap {
    let tag = HeaderValue::from_str(language.tag()).ok().map(|tag| (header::CONTENT_LANGUAGE, tag));
    tag.into_iter().chain([(header::VARY, HeaderValue::from_static("Accept-Language, Cookie"))]).collect()
}
