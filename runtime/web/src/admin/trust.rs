//! The pages of a replay, of the audit, of the revisions, and of a refund's dry run.

use std::collections::BTreeMap;

use axum::response::Response;
use pullsmith_engine::{Refund, Revisions, Selection};
use pullsmith_view::View;
use serde_json::json;

use crate::extract::{PathParam, Query};
use crate::page::AdminPage;
use crate::problem::Problem;
use crate::work::LONG_READS;

/// A form's fields, as it sends them.
type Fields = BTreeMap<String, String>;

pub async fn replay(AdminPage(page): AdminPage, PathParam(id): PathParam) -> Response {
    page.render("admin/replay.html", move |engine, language| {
        let replay = engine.admin().replay(&id)?;
        let mut context = json!(replay);
        context["heading"] =
            json!(View::new(engine.live()?.catalog(), language.clone()).receipt(&replay.receipt));
        Ok(context)
    })
    .await
}

/// It reads the whole ledger, so it runs only when asked to.
pub async fn audit(AdminPage(page): AdminPage, Query(fields): Query<Fields>) -> Response {
    page.render_in_turn(&LONG_READS, "admin/audit.html", move |engine, _| {
        let audit =
            fields.get("run").map(|depth| engine.admin().audit(None, depth == "replay")).transpose()?;
        let rates = audit.as_ref().map_or(&[][..], |audit| &audit.rates);
        let by_subject: Vec<_> = rates.chunk_by(|one, next| one.subject == next.subject).collect();
        Ok(json!({ "audit": audit, "by_subject": by_subject }))
    })
    .await
}

pub async fn revisions(AdminPage(page): AdminPage, Query(fields): Query<Fields>) -> Response {
    page.render_in_turn(&LONG_READS, "admin/revisions.html", move |engine, _| {
        Ok(engine.admin().revisions(fields.get("cursor").map(String::as_str), Revisions::PAGE)?)
    })
    .await
}

pub async fn refunds(AdminPage(page): AdminPage, Query(mut fields): Query<Fields>) -> Response {
    fields.retain(|_, typed| !typed.trim().is_empty());
    page.render("admin/refunds.html", move |engine, _| {
        let field = |name: &str| fields.get(name).map(|typed| typed.trim().to_owned());
        let receipts = field("receipts").unwrap_or_default();
        let select = Selection {
            receipts: receipts.split([' ', ',']).filter(|id| !id.is_empty()).map(str::to_owned).collect(),
            player: field("player"),
            kind: field("kind"),
            banner: field("banner"),
            set: field("set"),
            revision: field("revision"),
            odds_of: field("odds_of"),
            since: field("since"),
            until: field("until"),
        };
        let mut order = Refund { select, keep_pity: fields.contains_key("keep_pity"), ..Refund::default() };
        let outcome = (!fields.is_empty()).then(|| engine.admin().refund(&order, "", None));
        let fault = outcome.clone().and_then(Result::err).map(Problem::from);
        let plan = outcome.and_then(Result::ok);
        order.through = plan.as_ref().and_then(|plan| plan.through.clone());
        let live = engine.live()?;
        let catalog = live.catalog();
        Ok(json!({
            "fields": fields,
            "plan": plan,
            "fault": fault,
            "order": json!(order).to_string(),
            "summary": plan.as_ref().and_then(|plan| {
                let first = &plan.refunds.first()?.of;
                Some(json!({ "first": first, "count": plan.refunds.len(), "remaining": plan.remaining }).to_string())
            }),
            "banners": catalog.banners.keys().collect::<Vec<_>>(),
            "sets": catalog.sets.keys().collect::<Vec<_>>(),
            "time_zone": catalog.settings.rotation.cadence.time_zone,
        }))
    })
    .await
}
