//! A banner's odds: every entry's chance, and the pulls to its best prize.

use axum::response::Response;
use pullsmith_engine::banner_terms;
use pullsmith_rules::banner::Banner;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::odds::{BannerOdds, PrizeOdds, Wait};
use serde::Deserialize;
use serde_json::{Value, json};

use super::banners::poster;
use super::chart::Chart;
use super::prizes::{Rank, Shown};
use crate::extract::{PathParam, Query};
use crate::page::Page;
use crate::visitor::Visitor;

#[derive(Deserialize)]
pub struct RatesQuery {
    copies: Option<u32>,
}

fn tiers(catalog: &Catalog, banner: &Banner, odds: &BannerOdds) -> Vec<Value> {
    let tiers = banner.tiers.iter().zip(&banner.pools).map(|(tier, pool)| {
        let odds = &odds.tiers[&tier.id];
        let entries = pool.featured.iter().chain(&pool.others).zip(&odds.entries);
        let entries = entries
            .map(|(entry, odds)| json!({ "prize": Shown::prize(catalog, &entry.prize), "odds": odds }));
        json!({
            "rank": Rank::of_tier(Some(banner), &tier.id),
            "base": odds.base,
            "overall": odds.overall,
            "next": odds.next,
            "hard": odds.hard_pity,
            "soft_from": tier.pity.soft.map(|soft| soft.from),
            "has_guarantee": tier.guarantee && !pool.featured.is_empty(),
            "featured_share": odds.featured_share,
            "entries": entries.collect::<Vec<_>>(),
        })
    });
    tiers.collect()
}

/// The sums of the prizes that more than one entry holds.
fn repeated(catalog: &Catalog, banner: &Banner, odds: &BannerOdds) -> Vec<Value> {
    let mut holders = std::collections::HashMap::<_, Vec<_>>::new();
    for entry in banner.pools.iter().flat_map(|pool| pool.featured.iter().chain(&pool.others)) {
        holders.entry((entry.prize.kind_and_id().1, entry.prize.title())).or_default().push(&entry.prize);
    }
    let row = |sum: &PrizeOdds| match holders.get(&(sum.id.as_str(), sum.name.clone()))?[..] {
        [prize, _, ..] => Some(json!({ "prize": Shown::prize(catalog, prize), "odds": sum })),
        _ => None,
    };
    odds.prizes.iter().filter_map(row).collect()
}

fn goal(odds: &BannerOdds) -> Option<&Wait> {
    odds.featured.as_ref().or(odds.best.as_ref())
}

pub async fn rates(
    page: Page,
    visitor: Visitor,
    PathParam(id): PathParam,
    Query(query): Query<RatesQuery>,
) -> Response {
    let (player, copies, asked) = (page.player(), query.copies.unwrap_or(1), id.clone());
    let turn = visitor
        .turn_for_page(player.clone(), move |live, own| live.knows_banner_odds(&asked, copies, own))
        .await;
    page.render("rates.html", move |engine| {
        let (_turn, live) = (turn?, engine.live()?);
        let (catalog, banner) = (live.catalog(), live.catalog().banner(&id)?);
        let public = live.banner_odds(&banner.id, copies, None)?;
        let own = player.map(|player| live.banner_odds(&banner.id, copies, Some(&engine.standing(&player)?)));
        let own = own.transpose()?;
        let odds = own.as_ref().unwrap_or(&public);
        let waits = [("own", own.as_ref().and_then(goal)), ("fresh", goal(&public))];
        let mut waits: Vec<_> = waits.into_iter().filter_map(|(name, wait)| Some((name, wait?))).collect();
        waits.dedup_by(|one, other| one.1 == other.1);
        Ok(json!({
            "banner": poster(catalog, banner),
            "terms": banner_terms(banner),
            "exact": odds.exact,
            "rule": odds.rule,
            "shiny": odds.shiny,
            "tiers": tiers(catalog, banner, odds),
            "repeated": repeated(catalog, banner, odds),
            "copies": copies,
            "is_featured": odds.featured.is_some(),
            "wait": goal(odds),
            "chart": Chart::of(&waits),
        }))
    })
    .await
}
