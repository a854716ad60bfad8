//! The admins' status page.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Extension;
use axum::response::Response;
use pullsmith_engine::Engine;
use pullsmith_pipeline::Host;
use pullsmith_rules::calendar::Source;
use pullsmith_rules::catalog::Catalog;
use serde_json::{Value, json};

use super::setup::checklists;
use crate::page::AdminPage;
use crate::problem::Problem;

/// Lists each build of a plugin that is live, with the names of what uses it.
fn plugins(catalog: &Catalog) -> Vec<Value> {
    let sets = catalog.sets.values().map(|set| (&set.rules, &set.name));
    let mut users: BTreeMap<(&str, &str), Vec<&str>> = BTreeMap::new();
    for (rules, name) in sets.chain(catalog.banners.values().map(|banner| (&banner.rules, &banner.name))) {
        rules.iter().for_each(|rule| users.entry((&rule.plugin, &rule.digest)).or_default().push(name));
    }
    let describe = |((name, digest), users): ((&str, &str), Vec<&str>)| json!({ "name": name, "digest": digest.get(..12), "bytes": catalog.plugins[digest].len(), "users": users });
    users.into_iter().map(describe).collect()
}

/// Lists the open banners first, then the upcoming ones, and then the rest.
fn banners(engine: &Engine, catalog: &Catalog) -> Result<Vec<Value>, Problem> {
    let list = engine.banners(None)?;
    let mut banners: Vec<_> = catalog.banners.values().collect();
    let openings = || list.active.iter().chain(&list.upcoming);
    banners
        .sort_by_key(|banner| openings().position(|opening| opening.id == banner.id).unwrap_or(usize::MAX));
    let rows = banners.into_iter().map(|banner| {
        let [open, next] =
            [&list.active, &list.upcoming].map(|list| list.iter().find(|it| it.id == banner.id));
        let events: Vec<_> =
            list.upcoming.iter().filter(|it| it.id == banner.id && it.source != Source::Rotation).collect();
        json!({ "id": banner.id, "name": banner.name, "kind": banner.kind, "open": open, "next": next, "events": events })
    });
    Ok(rows.collect())
}

pub async fn status(AdminPage(page): AdminPage, Extension(host): Extension<Arc<Host>>) -> Response {
    page.render("admin/status.html", move |engine, _| {
        let (live, pack) = (engine.live()?, host.status());
        let catalog = live.catalog();
        Ok(json!({
            "status": engine.status()?,
            "checklists": checklists(engine, host.live_files().as_deref(), pack.pack.as_ref().map(|pack| pack.sha1.clone()))?,
            "waiting_deliveries": engine.admin().count_cases()?,
            "cards": catalog.card_count(),
            "sets": live.sets().sets,
            "banners": banners(engine, catalog)?,
            "time_zone": catalog.settings.rotation.cadence.time_zone,
            "plugins": plugins(catalog),
            "pack": {
                "sha1": pack.pack.as_ref().map(|pack| &pack.sha1),
                "megabytes": pack.pack.as_ref().map(|pack| pack.bytes as f64 / 1e6),
                "baking": pack.baking,
                "diagnostics": pack.diagnostics,
            },
        }))
    })
    .await
}
