//! The open banners, and those to come.

use axum::response::Response;
use pullsmith_engine::banner_terms;
use pullsmith_ledger::GroupPity;
use pullsmith_rules::banner::{Banner, Pool, Tier};
use pullsmith_rules::calendar::Opening;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names::counted;
use serde_json::{Value, json};

use super::prizes::{Rank, Shown};
use crate::extract::PathParam;
use crate::page::Page;

/// What every page says of a banner.
pub fn poster(catalog: &Catalog, banner: &Banner) -> Value {
    let shown = |tier: usize, featured: bool| {
        let rank = move || Rank::of_tier(Some(banner), &banner.tiers[tier].id);
        let entries = banner.pools[tier].entries(featured).iter();
        entries.map(move |entry| json!({ "prize": Shown::prize(catalog, &entry.prize), "rank": rank() }))
    };
    json!({
        "id": banner.id,
        "name": banner.name,
        "description": banner.description,
        "theme": banner.theme.as_deref().unwrap_or_default().to_lowercase(),
        "accent": banner.accent.as_deref().unwrap_or_default(),
        "cost": banner.cost,
        "featured": shown(0, true).collect::<Vec<_>>(),
        "rate_up": (1..banner.tiers.len()).flat_map(|tier| shown(tier, true)).collect::<Vec<_>>(),
        "best": shown(0, false).collect::<Vec<_>>(),
    })
}

/// Where a player stands with each tier that has pity or a guarantee.
pub fn pity_meters(banner: &Banner, pity: Option<&GroupPity>) -> Vec<Value> {
    let meter = |(index, (tier, pool)): (usize, (&Tier, &Pool))| {
        let has_guarantee = tier.guarantee && !pool.featured.is_empty();
        let held = pity.and_then(|pity| pity.get(&tier.id)).copied().unwrap_or_default();
        (has_guarantee || tier.pity.hard.is_some() || tier.pity.soft.is_some()).then(|| {
            json!({
                "rank": Rank::of_tier(Some(banner), &tier.id),
                // A better win also satisfies a lesser tier's pity.
                "is_best": index == 0,
                "count": held.count,
                "hard": tier.pity.hard,
                "within": tier.pity.hard.map(|hard| hard.saturating_sub(held.count).max(1)),
                "is_rising": tier.pity.soft.is_some_and(|soft| held.count.saturating_add(1) >= soft.from),
                "guarantee": has_guarantee && held.guarantee,
            })
        })
    };
    banner.tiers.iter().zip(&banner.pools).enumerate().filter_map(meter).collect()
}

pub async fn first(page: Page) -> Response {
    banner(page, None).await
}

pub async fn named(page: Page, PathParam(id): PathParam) -> Response {
    banner(page, Some(id)).await
}

async fn banner(page: Page, id: Option<String>) -> Response {
    let player = page.player();
    page.render("banner.html", move |engine| {
        let (live, list) = engine.play().live_banners(None)?;
        let Some(id) = id.or_else(|| Some(list.active.first()?.id.clone())) else {
            return Ok(json!({ "banner": null, "next": list.upcoming.first() }));
        };
        let banner = live.catalog().banner(&id)?;
        let wallet = player.map(|player| engine.play().wallet(&player)).transpose()?.unwrap_or_default();
        let is_this = |opening: &&Opening| opening.id == banner.id;
        Ok(json!({
            "banner": poster(live.catalog(), banner),
            "terms": banner_terms(banner),
            "revision": live.revision().id,
            "opening": list.active.iter().find(is_this),
            "next": list.upcoming.iter().find(is_this),
            "open": list.active,
            "meters": pity_meters(banner, wallet.pity.get(&banner.pity_group)),
        }))
    })
    .await
}

/// Its two largest parts, such as `2 days 4 hours`.
fn duration(seconds: u64) -> String {
    let parts = [(seconds / 86_400, "day"), (seconds / 3600 % 24, "hour"), (seconds / 60 % 60, "minute")];
    let parts = parts.into_iter().filter(|(count, _)| *count > 0).take(2);
    let text = parts.map(|(count, unit)| counted(count, unit)).collect::<Vec<_>>().join(" ");
    if text.is_empty() { counted(seconds, "second") } else { text }
}

pub async fn upcoming(page: Page) -> Response {
    page.render("upcoming.html", |engine| {
        let (live, list) = engine.play().live_banners(None)?;
        let card = |opening: &Opening| {
            Some(json!({
                "banner": poster(live.catalog(), live.catalog().banners.get(&opening.id)?),
                "source": opening.source,
                "starts": opening.starts,
                "lasts": duration(opening.ends?.as_second().abs_diff(opening.starts?.as_second())),
            }))
        };
        Ok(json!({ "coming": list.upcoming.iter().filter_map(card).collect::<Vec<_>>() }))
    })
    .await
}
