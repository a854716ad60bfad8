//! A page that is being answered: who asks for it, and the layout's share of its template's context.
//!
//! A handler takes a [`Page`] (anyone), a [`PlayerPage`] or an [`AdminPage`], and ends in [`Page::render`].

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Response};
use minijinja::context;
use minijinja::value::{Serde, Value, merge_maps};
use pullsmith_engine::{Engine, Snapshot, guest};
use pullsmith_ledger::{PlayerRef, SignIn};
use pullsmith_view::Language;
use serde::Serialize;
use serde_json::json;

use crate::auth::unauthorized;
use crate::language::{self, LanguageName, Preferences};
use crate::problem::Problem;
use crate::session::Session;
use crate::site::Site;
use crate::work::{Queue, blocking};
use crate::{script_messages, templates, updates};

pub struct Page {
    pub engine: Arc<Engine>,
    site: Arc<Site>,
    session: Option<Session>,
    /// The staff's pages have none, because they are always in English.
    preferences: Option<Preferences>,
}

/// A page for whoever is signed in. Anyone else is told how to sign in.
pub struct PlayerPage(pub Page, pub PlayerRef);

/// A page for whoever is signed in as an admin. For their scripts' calls, `May<Administer>` is the same check.
pub struct AdminPage(pub Page);

fn shown_name(me: &SignIn, language: &Language) -> String {
    let unnamed = || if me.player == guest() { language.text("page-guest") } else { me.player.to_string() };
    me.name.clone().unwrap_or_else(unnamed)
}

impl Page {
    pub fn player(&self) -> Option<PlayerRef> {
        self.session.as_ref().map(|session| session.me.player.clone())
    }

    /// Fills `template` with what `work` gives, off the async threads. A problem becomes a page too.
    pub async fn render<T: Serialize>(
        self,
        template: &'static str,
        work: impl FnOnce(&Engine, &Language) -> Result<T, Problem> + Send + 'static,
    ) -> Response {
        let answer = blocking(self.engine.clone(), move |engine| {
            // The version is read first, so that a reload during the work leaves the page marked as old.
            let (version, live) = (updates::content_version(engine)?, engine.live()?);
            self.site.remember(&live);
            let language = match &self.preferences {
                Some(preferences) => preferences.language(engine, live.wording(), self.player().as_ref()),
                None => live.wording().english(),
            };
            let layout = self.layout(&live, &version, &language)?;
            let (status, template, own) = match work(engine, &language) {
                Ok(own) => (StatusCode::OK, template, Value::from(Serde(own))),
                Err(problem) => {
                    let status = StatusCode::from_u16(problem.status).unwrap_or(StatusCode::BAD_REQUEST);
                    (status, "problem.html", context! { problem => Serde(problem) })
                }
            };
            let html = templates::render(template, &self.site.base, &language, merge_maps([own, layout]));
            let html = html.map_err(|error| {
                tracing::error!(template, error = format!("{error:#}"), "a page cannot be drawn");
                Problem::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "the page cannot be drawn")
            })?;
            Ok((status, language::headers(&language), Html(html)))
        });
        answer.await.into_response()
    }

    /// Works like [`Self::render`], but first waits for a turn in the queue of some slow work.
    pub async fn render_in_turn<T: Serialize>(
        self,
        queue: &'static Queue,
        template: &'static str,
        work: impl FnOnce(&Engine, &Language) -> Result<T, Problem> + Send + 'static,
    ) -> Response {
        let turn = queue.turn().await;
        self.render(template, move |engine, language| turn.and_then(|_turn| work(engine, language))).await
    }

    pub async fn refuse(self, problem: Problem) -> Response {
        self.render("problem.html", |_, _| Err::<(), _>(problem)).await
    }

    /// Gathers what `layout.html` shows around every page.
    fn layout(&self, live: &Snapshot, version: &str, language: &Language) -> Result<Value, Problem> {
        let (engine, catalog, wording) = (&self.engine, live.catalog(), live.wording());
        let me = self.session.as_ref().map(|session| {
            let mut wallet = engine.play().wallet(&session.me.player)?;
            let costs = catalog.banners.values().map(|banner| &banner.cost);
            for price in costs.chain(catalog.sets.values().filter_map(|set| set.price.as_ref())) {
                wallet.balances.entry(price.currency.clone()).or_default();
            }
            wallet.packs.retain(|set, _| catalog.sets.contains_key(set));
            Ok::<_, Problem>(json!({
                "id": session.me.player.to_string(),
                "name": shown_name(&session.me, language),
                "admin": session.me.admin,
                "csrf": session.csrf_token().to_string(),
                "balances": wallet.balances,
                "packs": wallet.packs.values().sum::<u64>(),
                "trades": engine.play().count_incoming_trades(&session.me.player)?,
                "can_claim": wallet.can_claim,
                "next_claim": wallet.next_claim,
            }))
        });
        let preferences = self.preferences.as_ref();
        let choice = preferences.and_then(|it| it.choice(engine, wording, self.player().as_ref()));
        Ok(Value::from(Serde(json!({
            "me": me.transpose()?,
            "languages": preferences.map(|_| LanguageName::all(wording)),
            "chosen_language": choice.as_ref().map(Language::tag),
            "script_messages": script_messages::json(live, language),
            "site": {
                "version": version,
                "now": engine.root().now().as_millisecond(),
                "animation": catalog.settings.animation,
                "sound": catalog.settings.sounds_enabled,
                "has_sets": !catalog.sets.is_empty(),
                "has_shop": !catalog.economy.rewards.is_empty() || catalog.economy.offers.iter().any(|offer| offer.listed),
                "has_banners": !catalog.banners.is_empty(),
            },
        }))))
    }
}

impl FromRequestParts<Arc<Engine>> for Page {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Response> {
        let session = Session::of(parts, engine).await.map_err(IntoResponse::into_response)?;
        let preferences = Some(Preferences::of(&parts.headers));
        Ok(Self { engine: engine.clone(), site: Site::of(parts).clone(), session, preferences })
    }
}

impl FromRequestParts<Arc<Engine>> for PlayerPage {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Response> {
        let page = Page::from_request_parts(parts, engine).await?;
        match page.player() {
            Some(player) => Ok(Self(page, player)),
            None => Err(page.refuse(unauthorized("sign in to see this page")).await),
        }
    }
}

impl FromRequestParts<Arc<Engine>> for AdminPage {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, engine: &Arc<Engine>) -> Result<Self, Response> {
        let PlayerPage(page, _) = PlayerPage::from_request_parts(parts, engine).await?;
        if page.session.as_ref().is_some_and(|session| session.me.admin) {
            return Ok(Self(Page { preferences: None, ..page }));
        }
        let detail = "this page is for admins; `pullsmith link NAME --admin` makes a link for one";
        Err(page.refuse(Problem::forbidden(detail)).await)
    }
}
