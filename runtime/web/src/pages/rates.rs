//! A banner's odds: every entry's chance, and the pulls to its best prize.

use axum::response::Response;
use pullsmith_engine::banner_terms;
use pullsmith_rules::odds::{BannerOdds, Wait};
use pullsmith_view::{Roll, TierView, View};
use serde::Deserialize;
use serde_json::{Value, json};

use super::banners::banner_summary;
use super::chart::Chart;
use super::prizes::pictured;
use crate::extract::{PathParam, Query};
use crate::page::Page;
use crate::visitor::Visitor;

#[derive(Deserialize)]
pub struct RatesQuery {
    copies: Option<u32>,
}

fn tier(tier: TierView<'_>) -> Value {
    let entries =
        tier.entries.into_iter().map(|entry| json!({ "prize": pictured(entry.prize), "odds": entry.odds }));
    json!({
        "rank": tier.rank,
        "odds": tier.odds,
        "soft_from": tier.soft_from,
        "has_guarantee": tier.has_guarantee,
        "entries": entries.collect::<Vec<_>>(),
    })
}

/// The chart shows the wait for a featured prize, or else for any prize of the best tier.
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
    page.render("rates.html", move |engine, language| {
        let (_turn, live) = (turn?, engine.live()?);
        let (view, banner) = (View::new(live.catalog(), language.clone()), live.catalog().banner(&id)?);
        let public = live.banner_odds(&banner.id, copies, None)?;
        let own = player.map(|player| live.banner_odds(&banner.id, copies, Some(&engine.standing(&player)?)));
        let own = own.transpose()?;
        let odds = own.as_ref().unwrap_or(&public);
        let waits = [("own", own.as_ref().and_then(goal)), ("fresh", goal(&public))];
        let mut waits: Vec<_> = waits.into_iter().filter_map(|(name, wait)| Some((name, wait?))).collect();
        waits.dedup_by(|one, other| one.1 == other.1);
        let repeated = view.repeated_prizes(banner, odds).into_iter();
        let repeated = repeated.map(|sum| json!({ "prize": pictured(sum.prize), "odds": sum.odds }));
        Ok(json!({
            "banner": banner_summary(&view, banner),
            "terms": banner_terms(banner),
            "note": view.odds_note(odds.exact, odds.rule.as_ref()),
            "rule_conditions": odds.rule.as_ref().map(|rule| view.conditions(rule, Roll::Pull)),
            "rule": odds.rule,
            "shiny": odds.shiny,
            "tiers": view.tier_odds(banner, odds).into_iter().map(tier).collect::<Vec<_>>(),
            "repeated": repeated.collect::<Vec<_>>(),
            "copies": copies,
            "is_featured": odds.featured.is_some(),
            "wait": goal(odds),
            "chart": Chart::of(language, &waits),
        }))
    })
    .await
}
