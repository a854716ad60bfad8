//! The open banners, and those to come.

use axum::response::Response;
use pullsmith_engine::{Target, banner_terms};
use pullsmith_rules::banner::Banner;
use pullsmith_rules::calendar::Opening;
use pullsmith_view::View;
use serde_json::{Value, json};

use super::offers::offers;
use super::prizes::pictured;
use crate::extract::PathParam;
use crate::page::Page;

/// Gathers what every page says of a banner.
pub fn banner_summary(view: &View<'_>, banner: &Banner) -> Value {
    let prizes = |tier: usize, featured: bool| {
        let rank = view.tier(Some(banner), &banner.tiers[tier].id);
        let entries = banner.pools[tier].entries(featured).iter();
        entries
            .map(move |entry| json!({ "prize": pictured(view.prize_on(banner, &entry.prize)), "rank": rank }))
    };
    json!({
        "id": banner.id,
        "name": view.banner_name(&banner.id),
        "description": view.banner_description(banner),
        "theme": banner.theme.as_deref().unwrap_or_default().to_lowercase(),
        "accent": banner.accent.as_deref().unwrap_or_default(),
        "cost": banner.cost,
        "featured": prizes(0, true).collect::<Vec<_>>(),
        "rate_up": (1..banner.tiers.len()).flat_map(|tier| prizes(tier, true)).collect::<Vec<_>>(),
        "best": prizes(0, false).collect::<Vec<_>>(),
    })
}

pub async fn first(page: Page) -> Response {
    banner(page, None).await
}

pub async fn named(page: Page, PathParam(id): PathParam) -> Response {
    banner(page, Some(id)).await
}

async fn banner(page: Page, id: Option<String>) -> Response {
    let player = page.player();
    page.render("banner.html", move |engine, language| {
        let (live, mut list) = engine.play().live_banners(None)?;
        let view = View::new(live.catalog(), language.clone());
        for opening in list.active.iter_mut().chain(&mut list.upcoming) {
            opening.name = view.banner_name(&opening.id);
        }
        let Some(id) = id.or_else(|| Some(list.active.first()?.id.clone())) else {
            return Ok(json!({ "banner": null, "next": list.upcoming.first() }));
        };
        let banner = live.catalog().banner(&id)?;
        let offers = offers(&view, (engine, &live), player.as_ref(), Target::Banner(&banner.id))?;
        let wallet = player.map(|player| engine.play().wallet(&player)).transpose()?.unwrap_or_default();
        let is_this = |opening: &&Opening| opening.id == banner.id;
        Ok(json!({
            "banner": banner_summary(&view, banner),
            "terms": banner_terms(banner),
            "offers": offers,
            "revision": live.revision().id,
            "opening": list.active.iter().find(is_this),
            "next": list.upcoming.iter().find(is_this),
            "open": list.active,
            "meters": live.heeds_pity(banner).then(|| view.pity(banner, wallet.pity.get(&banner.pity_group))),
        }))
    })
    .await
}

pub async fn upcoming(page: Page) -> Response {
    page.render("upcoming.html", |engine, language| {
        let (live, list) = engine.play().live_banners(None)?;
        let view = View::new(live.catalog(), language.clone());
        let card = |opening: &Opening| {
            Some(json!({
                "banner": banner_summary(&view, live.catalog().banners.get(&opening.id)?),
                "source": opening.source,
                "starts": opening.starts,
                "lasts": view.duration(opening.ends?.as_second().abs_diff(opening.starts?.as_second())),
            }))
        };
        Ok(json!({ "coming": list.upcoming.iter().filter_map(card).collect::<Vec<_>>() }))
    })
    .await
}
