//! Checks all that stands between a click in the game and its reward. It gives nothing to anybody, and
//! changes nothing in the game.

mod server;

use std::io::Read;
use std::time::Duration;

use pullsmith_content::{Compilation, SERVER_FILE};
use pullsmith_engine::{Engine, Root};
use pullsmith_rcon::RconError;
use pullsmith_rules::names::counted;
use serde::Serialize;

use crate::GameError;

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Ok,
    Warning,
    Failed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// Null for what concerns Pullsmith itself.
    pub server: Option<String>,
    pub check: &'static str,
    pub status: Verdict,
    pub message: String,
    /// How to mend it.
    pub hint: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Checkup {
    /// False if any check failed.
    pub ok: bool,
    pub checks: Vec<Finding>,
}

struct Notes<'a> {
    server: Option<&'a str>,
    checks: &'a mut Vec<Finding>,
}

impl Notes<'_> {
    fn add(&mut self, check: &'static str, status: Verdict, message: String, hint: Option<&str>) {
        let (server, hint) = (self.server.map(str::to_owned), hint.map(str::to_owned));
        self.checks.push(Finding { server, check, status, message, hint });
    }

    fn pass(&mut self, check: &'static str, message: impl Into<String>) {
        self.add(check, Verdict::Ok, message.into(), None);
    }

    fn warn(&mut self, check: &'static str, message: impl Into<String>, hint: &str) {
        self.add(check, Verdict::Warning, message.into(), Some(hint));
    }

    fn fail(&mut self, check: &'static str, message: impl Into<String>, hint: &str) {
        self.add(check, Verdict::Failed, message.into(), Some(hint));
    }

    fn error(&mut self, error: &GameError) {
        let check = match error {
            GameError::NoPassword(_) | GameError::Rcon(RconError::WrongPassword) => "password",
            GameError::NoDataPack | GameError::OtherDataPack(_) => "data pack",
            _ => "connection",
        };
        self.fail(check, error.to_string(), error.hint());
    }
}

pub fn doctor(root: &Root) -> pullsmith_engine::Result<Checkup> {
    let (compilation, engine) = (root.compiler().compile(), Engine::peek(root)?);
    let mut checks = Vec::new();
    let mut notes = Notes { server: None, checks: &mut checks };
    if let Some(error) = compilation.diagnostics.iter().find(|found| found.is_error()) {
        notes.fail(
            "content",
            format!("{}: {}", error.place, error.message),
            "`pullsmith check` lists every fault",
        );
    }
    let is_served =
        engine.as_ref().map(|engine| engine.publishing().served_revision()).transpose()?.flatten().is_some();
    match is_served {
        true => notes.pass("serve", "it is running"),
        false => notes.warn(
            "serve",
            "it is not running, so players are told that it is away",
            "run `pullsmith serve`",
        ),
    }
    check_pack_url(&compilation, engine.as_ref().filter(|_| is_served), &mut notes);
    // A ledger in which nothing was ever live has no cases either.
    if let Some(waiting) =
        engine.and_then(|engine| engine.admin().cases().ok()).filter(|cases| cases.total > 0)
    {
        let message = format!("{} waiting for staff", counted(waiting.total, "case"));
        notes.warn("deliveries", message, "`pullsmith deliveries` lists them");
    }
    if let Some(settings) = compilation.server.as_ref().map(|server| &server.game) {
        if settings.servers.is_empty() {
            let hint =
                "add [game.servers.main] with address = \"127.0.0.1:25575\"; docs/game.md has the steps";
            notes.fail("connection", format!("{SERVER_FILE} names no game server"), hint);
        }
        let catalog = compilation.revision.as_ref().map(|revision| &revision.catalog);
        for server in &settings.servers {
            let mut notes = Notes { server: Some(&server.name), checks: &mut checks };
            if let Err(error) = server::check(root, server, settings, catalog, &mut notes) {
                notes.error(&error);
            }
        }
    }
    Ok(Checkup { ok: checks.iter().all(|found| found.status != Verdict::Failed), checks })
}

fn check_pack_url(compilation: &Compilation, served: Option<&Engine>, notes: &mut Notes<'_>) {
    const CHECK: &str = "pack URL";
    const SET_URL: &str =
        "set `public_url` in config/server.toml to where players reach `serve`, and restart it";
    if !compilation.pack.host {
        return notes.pass(CHECK, "not checked, since `pack.host` is off");
    }
    let public = compilation.pack.url.clone().or_else(|| compilation.server.as_ref()?.public_url.clone());
    let Some(base) = public.clone().or_else(|| served.map(|engine| engine.access().web_url())) else {
        return notes.warn(
            CHECK,
            "there is no `public_url`, so only this machine could fetch the pack",
            SET_URL,
        );
    };
    let url = format!("{}/pack/resource-pack.zip", base.trim_end_matches('/'));
    match fetch_start(&url) {
        Ok(()) if public.is_some() => notes.pass(CHECK, format!("{url} serves a zip")),
        Ok(()) => notes.warn(CHECK, format!("{url} serves a zip, but there is no `public_url` for other machines"), SET_URL),
        Err(cause) if served.is_none() => notes.warn(CHECK, format!("{url}: {cause}"), "run `pullsmith serve`, then this again"),
        Err(cause) => notes.fail(
            CHECK,
            format!("{url}: {cause}"),
            "a 503 means that the pack is still baking, or that `pullsmith pack` fails; otherwise check that the proxy passes /pack/ on to `serve`",
        ),
    }
}

fn fetch_start(url: &str) -> Result<(), String> {
    #[allow(deprecated, reason = "the other provider, aws-lc, takes minutes to build")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = ureq::tls::TlsConfig::builder().unversioned_rustls_crypto_provider(provider.into()).build();
    let config = ureq::Agent::config_builder().tls_config(tls).timeout_global(Some(PATIENCE));
    let agent: ureq::Agent = config.proxy(None).build().into();
    let (mut response, mut start) = (agent.get(url).call().map_err(|error| error.to_string())?, [0; 4]);
    let is_zip = response.body_mut().as_reader().read_exact(&mut start).is_ok() && start == *b"PK\x03\x04";
    is_zip.then_some(()).ok_or_else(|| "what it serves is not a zip".to_owned())
}
