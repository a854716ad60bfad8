//! The deliveries and redeemed items that wait for review.

use axum::response::Response;
use pullsmith_engine::game::Case;
use serde_json::json;

use crate::page::AdminPage;

/// One mishap mostly touches a whole pack, so a player's cases with one cause are shown together.
fn grouped(cases: &[Case]) -> Vec<Vec<&Case>> {
    let mut groups: Vec<Vec<&Case>> = Vec::new();
    for case in cases {
        let is_alike = |other: &Case| {
            (&other.player, &other.server, &other.why) == (&case.player, &case.server, &case.why)
        };
        match groups.iter_mut().find(|group| is_alike(group[0])) {
            Some(group) => group.push(case),
            None => groups.push(vec![case]),
        }
    }
    groups
}

pub async fn deliveries(AdminPage(page): AdminPage) -> Response {
    page.render("admin/deliveries.html", |engine, _| {
        let cases = engine.admin().cases()?;
        Ok(json!({ "groups": grouped(&cases.deliveries), "shown": cases.deliveries.len(), "total": cases.total }))
    })
    .await
}
