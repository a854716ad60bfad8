//! A player's receipts, and how near they are to each pity.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use axum::response::Response;
use pullsmith_engine::{HistoryFilter, Snapshot, Wallet};
use pullsmith_ledger::Receipt;
use pullsmith_view::View;
use serde::Deserialize;
use serde_json::{Value, json};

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

/// Its wins of the `wanted` rarity come first, then shinies and holos, and then the rest from the best down.
fn row(view: &View<'_>, receipt: &Receipt, wanted: Option<&str>) -> Value {
    let mut wins = view.wins(receipt);
    wins.sort_by_key(|win| {
        Reverse((Some(win.rank.id.as_str()) == wanted, win.mark.is_some(), win.rank.grade))
    });
    let more = wins.len().saturating_sub(WINS_NAMED);
    wins.truncate(WINS_NAMED);
    json!({ "receipt": view.receipt(receipt), "wins": wins, "more": more })
}

/// Lists each pity group that the player has pulled in. A group takes its tiers from an open banner if it has one.
fn pity_groups(live: &Snapshot, view: &View<'_>, open: &[String], wallet: &Wallet) -> Vec<Value> {
    let all = &view.catalog.banners;
    let banners = open.iter().filter_map(|id| all.get(id)).chain(all.values());
    let mut groups = BTreeMap::new();
    for banner in
        banners.filter(|banner| wallet.pity.contains_key(&banner.pity_group) && live.heeds_pity(banner))
    {
        groups
            .entry(&banner.pity_group)
            .or_insert_with(|| view.pity(banner, wallet.pity.get(&banner.pity_group)));
    }
    let groups = groups.into_iter().filter(|(_, meters)| !meters.is_empty());
    groups.map(|(id, meters)| json!({ "name": view.group_name(id), "meters": meters })).collect()
}

/// Lists the id and name of every tier, and then of every rarity whose id is not also a tier's.
fn rarities(view: &View<'_>) -> Vec<(String, String)> {
    let (mut seen, mut ranks) = (BTreeSet::new(), Vec::new());
    for banner in view.catalog.banners.values() {
        let tiers = banner.tiers.iter().filter(|tier| seen.insert(&tier.id));
        ranks.extend(tiers.map(|tier| view.tier(Some(banner), &tier.id)));
    }
    for set in view.catalog.sets.values() {
        let rarities = set.rarities.iter().rev().filter(|rarity| seen.insert(&rarity.id));
        ranks.extend(rarities.map(|rarity| view.rarity(&set.id, &rarity.id)));
    }
    ranks.into_iter().map(|rank| (rank.id, rank.name)).collect()
}

pub async fn history(PlayerPage(page, player): PlayerPage, Query(query): Query<HistoryQuery>) -> Response {
    page.render("history.html", move |engine, language| {
        let (live, filter) = (engine.live()?, query.filter());
        let (catalog, wanted) = (&engine.play().catalog_of_history(&player)?, filter.rarity.as_deref());
        let [view, live_view] = [catalog, live.catalog()].map(|catalog| View::new(catalog, language.clone()));
        let found =
            engine.play().filtered_history(&player, query.cursor.as_deref(), &filter, RECEIPTS_LISTED)?;
        let open: Vec<String> = engine.banners(None)?.active.into_iter().map(|opening| opening.id).collect();
        Ok(json!({
            "rows": found.receipts.iter().map(|receipt| row(&view, receipt, wanted)).collect::<Vec<_>>(),
            "next": found.next,
            "refunded": found.refunded,
            "is_first": query.cursor.is_none(),
            "filter": filter,
            "groups": pity_groups(&live, &live_view, &open, &engine.play().wallet(&player)?),
            "banners": catalog.banners.values().map(|banner| (&banner.id, view.banner_name(&banner.id))).collect::<Vec<_>>(),
            "sets": catalog.sets.values().map(|set| (&set.id, view.set_name(&set.id))).collect::<Vec<_>>(),
            "rarities": rarities(&view),
            "kinds": view.kinds(),
        }))
    })
    .await
}
