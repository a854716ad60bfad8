//! The editors' pages. Each hands its script the file, and the names that it may choose from.

use axum::response::Response;
use pullsmith_content::{fold_species, species_ids, species_name};
use pullsmith_engine::{Engine, Error};
use pullsmith_rules::banner::BannerKind;
use pullsmith_rules::calendar::Source;
use pullsmith_rules::names::bare_name;
use pullsmith_view::View;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::extract::{PathParam, Query};
use crate::page::AdminPage;
use crate::problem::Problem;

#[derive(Deserialize)]
pub struct CopyQuery {
    copy: Option<String>,
}

/// Adds what every editor needs to `own`, which holds the data of one kind of editor.
fn context(engine: &Engine, title: &str, mut own: Value) -> Result<Value, Problem> {
    let live = engine.live()?;
    let catalog = live.catalog();
    own["sets"] = catalog.sets.values().map(|set| (set.id.clone(), set.name.clone())).collect();
    own["currencies"] = json!(catalog.known_currencies());
    // Compiling every plugin would hold the page up, so it has only the file's own. Its script asks for the rest.
    let file = &own["document"]["value"];
    let rules = || file["rules"].as_array().into_iter().flatten().chain([&file["rule"]]);
    let is_used = |plugin: &str| rules().any(|rule| rule["plugin"] == plugin);
    // A banner that is not saved yet can use the same plugins as gacha.ron.
    let plugins = engine.publishing().plugins_for(own["name"].as_str().unwrap_or("gacha"), is_used)?;
    own["plugins"] = json!(plugins);
    own["species"] = species_ids().zip(1..).map(|(id, number)| (id, species_name(number))).collect();
    own["shared"] = match engine.publishing().document("gacha") {
        Err(_) if own["kind"] != "banner" => json!({}),
        shared => shared.map_err(Problem::in_full)?.value,
    };
    own["title"] = title.into();
    Ok(json!({ "title": title, "kind": own["kind"], "setup": own.to_string() }))
}

fn opened(engine: &Engine, kind: &str, name: &str) -> Result<Value, Problem> {
    Ok(
        json!({ "kind": kind, "name": name, "document": engine.publishing().document(name).map_err(Problem::in_full)? }),
    )
}

/// A file that does not exist yet begins as `blank`, and is made when it is saved.
fn opened_or_new(engine: &Engine, kind: &str, name: &str, blank: Value) -> Result<Value, Problem> {
    let document = match engine.publishing().document(name) {
        Err(Error::NotFound(_)) => json!({ "version": null, "value": blank }),
        document => json!(document.map_err(Problem::in_full)?),
    };
    Ok(json!({ "kind": kind, "name": name, "document": document }))
}

fn title_of(opened: &Value, id: &str) -> String {
    opened["document"]["value"]["name"].as_str().unwrap_or(id).to_owned()
}

pub async fn banner(AdminPage(page): AdminPage, PathParam(id): PathParam) -> Response {
    page.render("admin/editor.html", move |engine, _| {
        let own = opened(engine, "banner", &format!("banners/{id}"))?;
        context(engine, &title_of(&own, &id), own)
    })
    .await
}

/// A banner's value without whatever would open the copy to players once it is saved.
fn closed_copy(mut banner: Value) -> Value {
    let Some(keys) = banner.as_object_mut() else { return banner };
    let name = format!("{} copy", keys.get("name").and_then(Value::as_str).unwrap_or("Banner"));
    keys.insert("name".to_owned(), name.into());
    keys.shift_remove("schedule");
    if keys.get("kind").and_then(Value::as_str).is_some_and(|kind| fold_species(kind) == "permanent") {
        keys.insert("kind".to_owned(), "limited".into());
        // The kind is also the default pity group, which the copy should keep.
        keys.entry("pity_group").or_insert("permanent".into());
    }
    banner
}

pub async fn new_banner(AdminPage(page): AdminPage, Query(CopyQuery { copy }): Query<CopyQuery>) -> Response {
    page.render("admin/editor.html", move |engine, _| {
        let original =
            copy.as_ref().map(|id| engine.publishing().document(&format!("banners/{id}"))).transpose();
        let value = original.map_err(Problem::in_full)?.map(|original| original.value);
        let value = value.map_or(json!({ "name": "New banner" }), closed_copy);
        let document = json!({ "version": null, "value": value });
        context(
            engine,
            "A new banner",
            json!({ "kind": "banner", "name": null, "copyOf": copy, "document": document }),
        )
    })
    .await
}

pub async fn gacha(AdminPage(page): AdminPage) -> Response {
    page.render("admin/editor.html", |engine, _| {
        let (mut own, live) = (opened(engine, "gacha", "gacha")?, engine.live()?);
        let limited = live.catalog().banners.values().filter(|banner| banner.kind == BannerKind::Limited);
        own["banners"] = limited.map(|banner| (banner.id.clone(), banner.name.clone())).collect();
        let (mut context, list) = (context(engine, "Rotation and shared rates", own)?, engine.banners(None)?);
        // Next is the rotation's next period, and any event that begins by then.
        let next_period = list.upcoming.iter().find(|opening| opening.source == Source::Rotation);
        let until = next_period.or(list.upcoming.first()).and_then(|opening| opening.starts);
        context["next"] = json!(list.upcoming.iter().filter(|it| it.starts <= until).collect::<Vec<_>>());
        context["open"] = json!(list.active);
        Ok(context)
    })
    .await
}

pub async fn set(AdminPage(page): AdminPage, PathParam(id): PathParam) -> Response {
    page.render("admin/editor.html", move |engine, _| {
        let (mut own, live) = (opened(engine, "set", &format!("sets/{id}"))?, engine.live()?);
        let rarities = live.catalog().set(&id).map_err(Error::from)?.rarities.iter();
        own["rarities"] = rarities.map(|rarity| (rarity.id.clone(), rarity.name.clone())).collect();
        context(engine, &title_of(&own, &id), own)
    })
    .await
}

pub async fn shop(AdminPage(page): AdminPage) -> Response {
    page.render("admin/editor.html", |engine, _| {
        context(engine, "Shop", opened_or_new(engine, "shop", "shop", json!({ "offers": {} }))?)
    })
    .await
}

pub async fn reward_files(AdminPage(page): AdminPage) -> Response {
    page.render("admin/rewards.html", |engine, language| {
        let (live, files) = (engine.live()?, engine.publishing().reward_files());
        let (view, economy) = (View::new(live.catalog(), language.clone()), &live.catalog().economy);
        let new = (1..)
            .map(|number| format!("rules_{number}"))
            .find(|name| !files.iter().any(|file| bare_name(file) == name));
        let rules: Vec<_> = economy.rewards.iter().map(|rule| view.reward_rule(rule)).collect();
        Ok(json!({ "files": files, "new": new, "rules": rules, "cap": economy.daily_pack_cap }))
    })
    .await
}

pub async fn rewards(AdminPage(page): AdminPage, PathParam(name): PathParam) -> Response {
    page.render("admin/editor.html", move |engine, _| {
        let own = opened_or_new(engine, "rewards", &format!("rewards/{name}"), json!([]))?;
        context(engine, &format!("Reward rules in {name}"), own)
    })
    .await
}
