//! A banner's odds: every entry's chance, and the pulls to its best prize.

use std::collections::HashSet;

use axum::response::Response;
use pullsmith_engine::{BannerQuestion, Snapshot, Standing, Target, banner_terms};
use pullsmith_rules::banner::Banner;
use pullsmith_rules::odds::{BannerOdds, Wait};
use pullsmith_view::{Roll, TierView, View};
use serde::Deserialize;
use serde_json::{Value, json};

use super::banners::banner_summary;
use super::chart::Chart;
use super::offers::offers;
use super::prizes::pictured;
use crate::extract::{PathParam, Query};
use crate::page::Page;
use crate::visitor::Visitor;

#[derive(Deserialize)]
pub struct RatesQuery {
    copies: Option<u32>,
    /// The title of the one prize to wait for.
    prize: Option<String>,
}

fn tier(view: &View<'_>, tier: TierView<'_>) -> Value {
    let entries =
        tier.entries.into_iter().map(|entry| json!({ "prize": pictured(entry.prize), "odds": entry.odds, "limit": entry.odds.limit.map(|it| view.limit(it)) }));
    json!({
        "rank": tier.rank,
        "odds": tier.odds,
        "soft_from": tier.soft_from,
        "has_guarantee": tier.has_guarantee,
        "entries": entries.collect::<Vec<_>>(),
    })
}

/// The chart shows the wait for the prize that was asked for, or for a featured one, or else for any of the best tier.
fn goal(odds: &BannerOdds) -> Option<&Wait> {
    match &odds.prize {
        Some(prize) => prize.can_be_won.then_some(&prize.wait),
        None => odds.featured.as_ref().or(odds.best.as_ref()),
    }
}

/// Lists each prize once, as its title and its name in the reader's language.
fn prize_names(view: &View<'_>, banner: &Banner) -> Vec<(String, String)> {
    let mut seen = HashSet::new();
    let prizes = banner.entries().map(|(_, entry)| &entry.prize).filter(|prize| seen.insert(prize.title()));
    prizes.map(|prize| (prize.title(), view.prize_on(banner, prize).title)).collect()
}

pub async fn rates(
    page: Page,
    visitor: Visitor,
    PathParam(id): PathParam,
    Query(query): Query<RatesQuery>,
) -> Response {
    let (player, copies, asked) = (page.player(), query.copies.unwrap_or(1), id.clone());
    let mut question = BannerQuestion::default();
    question.prize = query.prize.filter(|prize| !prize.is_empty());
    let is_usual = question.prize.is_none();
    let knows = move |live: &Snapshot, own: Option<&Standing>| {
        is_usual && live.knows_banner_odds(&asked, copies, own)
    };
    let turn = visitor.turn_for_page(player.clone(), knows).await;
    page.render("rates.html", move |engine, language| {
        let (_turn, live) = (turn?, engine.live()?);
        let (view, banner) = (View::new(live.catalog(), language.clone()), live.catalog().banner(&id)?);
        let public = live.banner_odds_with(&banner.id, copies, None, &question)?;
        let own = player.as_ref().map(|player| {
            live.banner_odds_with(&banner.id, copies, Some(&engine.standing(player)?), &question)
        });
        let own = own.transpose()?;
        let odds = own.as_ref().unwrap_or(&public);
        let waits = [("own", own.as_ref().and_then(goal)), ("fresh", goal(&public))];
        let mut waits: Vec<_> = waits.into_iter().filter_map(|(name, wait)| Some((name, wait?))).collect();
        waits.dedup_by(|one, other| one.1 == other.1);
        let repeated = view.repeated_prizes(banner, odds).into_iter();
        let repeated = repeated.map(|sum| json!({ "prize": pictured(sum.prize), "odds": sum.odds }));
        let names = prize_names(&view, banner);
        let prize = odds.prize.as_ref().map(|prize| {
            let name =
                names.iter().find(|(title, _)| *title == prize.name).map_or(&prize.name, |(_, name)| name);
            let costs = prize
                .costs
                .iter()
                .map(|cost| (cost.count, view.money(&cost.currency, cost.mean.round() as u64)));
            json!({ "title": prize.name, "name": name, "costs": costs.collect::<Vec<_>>() })
        });
        Ok(json!({
            "heeds_pity": live.heeds_pity(banner),
            "prize": prize,
            "prize_names": names,
            "offers": offers(&view, (engine, &live), player.as_ref(), Target::Banner(&banner.id))?,
            "banner": banner_summary(&view, banner),
            "terms": banner_terms(banner),
            "note": view.odds_note(odds.exact, odds.rule.as_ref()),
            "rule_conditions": odds.rule.as_ref().map(|rule| view.conditions(rule, Roll::Pull)),
            "rule": odds.rule,
            "has_caps": banner.has_capped_prizes(),
            "shiny": odds.shiny,
            "tiers": view.tier_odds(banner, odds).into_iter().map(|one| tier(&view, one)).collect::<Vec<_>>(),
            "repeated": repeated.collect::<Vec<_>>(),
            "copies": copies,
            "is_featured": odds.featured.is_some(),
            "wait": goal(odds),
            "chart": Chart::of(language, &waits),
        }))
    })
    .await
}
