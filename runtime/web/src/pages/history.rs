//! A player's receipts, and how near they are to each pity.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use axum::response::Response;
use pullsmith_engine::{HistoryFilter, Wallet};
use pullsmith_ledger::{Event, Receipt};
use pullsmith_rules::banner::{Pull, Reward};
use pullsmith_rules::catalog::Catalog;
use serde::Deserialize;
use serde_json::{Value, json};

use super::banners::pity_meters;
use super::prizes::{Rank, Shown};
use super::summary::heading;
use crate::extract::Query;
use crate::page::PlayerPage;

const RECEIPTS_LISTED: u32 = 25;
const WINS_NAMED: usize = 11;

#[derive(Deserialize)]
pub struct HistoryQuery {
    cursor: Option<String>,
    kind: Option<String>,
    subject: Option<String>,
    rarity: Option<String>,
}

impl HistoryQuery {
    pub fn filter(&self) -> HistoryFilter {
        HistoryFilter { kind: self.kind.clone(), subject: self.subject.clone(), rarity: self.rarity.clone() }
    }
}

/// What it won: first any of the `wanted` rarity, then shinies and holos, and then the rest from the best down.
fn row(catalog: &Catalog, receipt: &Receipt, wanted: Option<&str>) -> Value {
    let mut wins: Vec<(Rank, String, Option<&str>)> = match &receipt.event {
        Event::Open { set, packs, .. } => {
            let (set, cards) =
                (catalog.sets.get(set).map(|set| &**set), packs.iter().flat_map(|pack| &pack.cards));
            cards
                .map(|card| {
                    (Rank::of_rarity(set, &card.rarity), card.name.clone(), card.holo.then_some("Holo"))
                })
                .collect()
        }
        Event::Pull { banner, pulls, .. } => {
            let banner = catalog.banners.get(banner).map(|banner| &**banner);
            let win = |pull: &Pull| {
                let is_shiny = matches!(&pull.reward, Reward::Pokemon(won) if won.shiny);
                (
                    Rank::of_tier(banner, &pull.tier),
                    Shown::reward(catalog, &pull.reward).name,
                    is_shiny.then_some("Shiny"),
                )
            };
            pulls.iter().map(win).collect()
        }
        _ => Vec::new(),
    };
    wins.sort_by_key(|(rank, _, mark)| {
        Reverse((Some(rank.id.as_str()) == wanted, mark.is_some(), rank.grade))
    });
    let more = wins.len().saturating_sub(WINS_NAMED);
    wins.truncate(WINS_NAMED);
    json!({ "receipt": heading(catalog, receipt), "wins": wins, "more": more })
}

/// Each pity group that the player has pulled in, by the tiers of an open banner if it has one.
fn pity_groups(catalog: &Catalog, open: &[String], wallet: &Wallet) -> Vec<Value> {
    let banners = open.iter().filter_map(|id| catalog.banners.get(id)).chain(catalog.banners.values());
    let mut groups = BTreeMap::new();
    for banner in banners.filter(|banner| wallet.pity.contains_key(&banner.pity_group)) {
        groups
            .entry(&banner.pity_group)
            .or_insert_with(|| pity_meters(banner, wallet.pity.get(&banner.pity_group)));
    }
    let groups = groups.into_iter().filter(|(_, meters)| !meters.is_empty());
    groups.map(|(id, meters)| json!({ "id": id, "meters": meters })).collect()
}

/// The ids and names of every tier, and then of every rarity that is no tier's namesake.
fn rarities(catalog: &Catalog) -> Vec<(&String, &String)> {
    let tiers = catalog.banners.values().flat_map(|banner| &banner.tiers).map(|tier| (&tier.id, &tier.name));
    let of_sets = catalog.sets.values().flat_map(|set| set.rarities.iter().rev());
    let mut seen = std::collections::BTreeSet::new();
    tiers.chain(of_sets.map(|rarity| (&rarity.id, &rarity.name))).filter(|(id, _)| seen.insert(*id)).collect()
}

pub async fn history(PlayerPage(page, player): PlayerPage, Query(query): Query<HistoryQuery>) -> Response {
    page.render("history.html", move |engine| {
        let (live, filter) = (engine.live()?, query.filter());
        let (catalog, wanted) = (&engine.play().catalog_of_history(&player)?, filter.rarity.as_deref());
        let found =
            engine.play().filtered_history(&player, query.cursor.as_deref(), &filter, RECEIPTS_LISTED)?;
        let open: Vec<String> = engine.banners(None)?.active.into_iter().map(|opening| opening.id).collect();
        Ok(json!({
            "rows": found.receipts.iter().map(|receipt| row(catalog, receipt, wanted)).collect::<Vec<_>>(),
            "next": found.next,
            "refunded": found.refunded,
            "is_first": query.cursor.is_none(),
            "filter": filter,
            "groups": pity_groups(live.catalog(), &open, &engine.play().wallet(&player)?),
            "banners": catalog.banners.values().map(|banner| (&banner.id, &banner.name)).collect::<Vec<_>>(),
            "sets": catalog.sets.values().map(|set| (&set.id, &set.name)).collect::<Vec<_>>(),
            "rarities": rarities(catalog),
        }))
    })
    .await
}
