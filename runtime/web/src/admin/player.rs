//! The admins' look-up of a player.

use std::collections::{BTreeMap, BTreeSet};

use axum::response::Response;
use pullsmith_engine::HistoryFilter;
use pullsmith_view::View;
use serde::Deserialize;
use serde_json::json;

use crate::extract::{self, Query};
use crate::page::AdminPage;
use crate::work::LONG_READS;

const RECEIPTS_LISTED: u32 = 25;

#[derive(Deserialize)]
pub struct PlayerQuery {
    #[serde(default)]
    player: String,
    cursor: Option<String>,
    kind: Option<String>,
}

pub async fn player(
    AdminPage(page): AdminPage,
    Query(PlayerQuery { player, cursor, kind }): Query<PlayerQuery>,
) -> Response {
    page.render_in_turn(&LONG_READS, "admin/player.html", move |engine, language| {
        let typed = player.trim();
        let player = match extract::player(typed) {
            Ok(player) => player,
            Err(problem) => {
                return Ok(
                    json!({ "typed": typed, "fault": (!typed.is_empty()).then_some(problem), "view": null }),
                );
            }
        };
        let (live, past) = (engine.live()?, engine.play().catalog_of_history(&player)?);
        let view = View::new(&past, language.clone());
        let filter = HistoryFilter { kind, ..HistoryFilter::default() };
        let history = engine.play().filtered_history(&player, cursor.as_deref(), &filter, RECEIPTS_LISTED)?;
        Ok(json!({
            "typed": typed,
            "fault": null,
            "view": engine.player(&player)?,
            "is_known": engine.play().knows(&player)?,
            "receipts": history.receipts.iter().map(|receipt| view.receipt(receipt)).collect::<Vec<_>>(),
            "refunded": history.refunded,
            "next": history.next,
            "is_first": cursor.is_none(),
            "kinds": view.kinds(),
            "kind": filter.kind,
            "luck": engine.play().luck(&player).ok().map(|luck| luck.line),
            "counters": live.pity_counters(),
            "currencies": live.catalog().currencies().collect::<BTreeSet<_>>(),
            "offers": live.catalog().economy.offers.iter().map(|offer| (&offer.id, &offer.name)).collect::<Vec<_>>(),
            "sets": live.catalog().sets.values().map(|set| (&set.id, &set.name)).collect::<BTreeMap<_, _>>(),
        }))
    })
    .await
}
