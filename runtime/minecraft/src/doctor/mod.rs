//! Checks all that stands between a click in the game and its reward. It leaves nothing behind in the game.

mod findings;
mod self_test;
mod server;

use pullsmith_content::{Compilation, SERVER_FILE};
use pullsmith_engine::{Engine, Root};
use pullsmith_lang::counted;
use url::Url;

pub use self::findings::{Checkup, Finding, Verdict};
use self::findings::{Findings, TIMEOUT};
use self::self_test::SelfTest;
use crate::download::download;

pub fn doctor(root: &Root) -> pullsmith_engine::Result<Checkup> {
    check(root, None)
}

/// Works like [`doctor`], and also has each game run the data pack's own checks. Some of those need `player` online.
pub fn self_test(root: &Root, player: Option<&str>) -> pullsmith_engine::Result<Checkup> {
    check(root, Some(SelfTest { player }))
}

fn check(root: &Root, self_test: Option<SelfTest<'_>>) -> pullsmith_engine::Result<Checkup> {
    let (compilation, engine) = (root.compiler().compile(), Engine::peek(root)?);
    let mut checks = Vec::new();
    let mut findings = Findings { server: None, checks: &mut checks };
    if let Some(error) = compilation.diagnostics.iter().find(|found| found.is_error()) {
        findings.fail(
            "content",
            format!("{}: {}", error.place, error.message),
            "`pullsmith check` lists every fault",
        );
    }
    let is_served =
        engine.as_ref().map(|engine| engine.publishing().served_revision()).transpose()?.flatten().is_some();
    match is_served {
        true => findings.pass("serve", "it is running"),
        false => findings.warn(
            "serve",
            "it is not running, so players are told that it is away",
            "run `pullsmith serve`",
        ),
    }
    check_pack_url(&compilation, engine.as_ref().filter(|_| is_served), &mut findings);
    // A ledger in which nothing was ever live has no cases either.
    if let Some(waiting) =
        engine.and_then(|engine| engine.admin().cases().ok()).filter(|cases| cases.total > 0)
    {
        let message = format!("{} waiting for review", counted(waiting.total, "case"));
        findings.warn("deliveries", message, "`pullsmith deliveries` lists them");
    }
    if let Some(settings) = compilation.server.as_ref().map(|server| &server.game) {
        if settings.servers.is_empty() {
            let hint = "run `pullsmith connect MINECRAFT_FOLDER`; docs/game.md has the steps by hand";
            findings.fail("connection", format!("{SERVER_FILE} names no game server"), hint);
        }
        let catalog = compilation.revision.as_ref().map(|revision| &revision.catalog);
        for server in &settings.servers {
            let mut findings = Findings { server: Some(&server.name), checks: &mut checks };
            if let Err(error) = server::check(root, server, settings, catalog, self_test, &mut findings) {
                findings.error(&error);
            }
        }
    }
    Ok(Checkup { ok: checks.iter().all(|found| found.status != Verdict::Failed), checks })
}

fn check_pack_url(compilation: &Compilation, served: Option<&Engine>, findings: &mut Findings<'_>) {
    const CHECK: &str = "pack URL";
    const SET_URL: &str =
        "set `public_url` in config/server.toml to where players reach `serve`, and restart it";
    if !compilation.pack.host {
        return findings.pass(CHECK, "not checked, since `pack.host` is off");
    }
    let public = compilation.pack.url.clone().or_else(|| compilation.server.as_ref()?.public_url.clone());
    let Some(base) = public.clone().or_else(|| served.map(|engine| engine.access().web_url())) else {
        return findings.warn(
            CHECK,
            "there is no `public_url`, so only this machine could fetch the pack",
            SET_URL,
        );
    };
    let Some(url) = pack_url(&base) else {
        return findings.fail(CHECK, format!("{base} is not the URL of a web server"), SET_URL);
    };
    match download(url.as_str(), 4, TIMEOUT).map(drop) {
        Ok(()) if public.is_some() => findings.pass(CHECK, format!("{url} serves a zip")),
        Ok(()) => findings.warn(CHECK, format!("{url} serves a zip, but there is no `public_url` for other machines"), SET_URL),
        Err(cause) if served.is_none() => findings.warn(CHECK, format!("{url}: {cause}"), "run `pullsmith serve`, then this again"),
        Err(cause) => findings.fail(
            CHECK,
            format!("{url}: {cause}"),
            "a 503 means that the pack is still baking, or that `pullsmith pack` fails; otherwise check that the proxy passes /pack/ on to `serve`",
        ),
    }
}

/// The path of `base` is kept, whether or not it ends in a slash.
fn pack_url(base: &str) -> Option<Url> {
    let mut url = Url::parse(base).ok()?;
    url.path_segments_mut().ok()?.pop_if_empty().extend(["pack", "resource-pack.zip"]);
    Some(url)
}
