//! The buttons that `static/js/deals.js` sends, each with its route and its body.

use pullsmith_engine::binder::{self, Copies};
use pullsmith_engine::{CardId, dust_terms};
use pullsmith_rules::pack::Set;
use pullsmith_view::{View, t};
use serde::Serialize;
use serde_json::{Value, json};

use crate::problem::Problem;

/// What the template macro `deal` takes.
#[derive(Serialize)]
pub struct Deal {
    /// It follows the player's own part of the API.
    route: &'static str,
    body: String,
    label: String,
    /// Its label, and what it is for.
    name: String,
}

impl Deal {
    pub fn new(route: &'static str, body: Value, label: String, subject: &str) -> Self {
        let name = if subject.is_empty() { label.clone() } else { format!("{label} · {subject}") };
        Self { route, body: body.to_string(), label, name }
    }

    pub fn sell(view: &View<'_>, card: &CardId) -> Option<Self> {
        let price = binder::sell_price(card, view.catalog)?;
        let body = json!({ "card": card.to_string(), "duplicates": true, "terms": dust_terms([&price]) });
        let label = t!(view, "page-sell-one", price = view.price(&price, 1));
        Some(Self::new("dust", body, label, &view.asset_name(&card.into(), 1)))
    }

    /// `held` are the cards of `set`, or of every set.
    pub fn sell_duplicates(
        view: &View<'_>,
        held: Copies,
        set: Option<&str>,
    ) -> Result<Option<Self>, Problem> {
        let duplicates = binder::duplicates(held, view.catalog);
        let (count, worth) = (duplicates.values().sum::<u64>(), binder::worth(&duplicates, view.catalog)?);
        let body = json!({ "duplicates": true, "set": set, "terms": dust_terms(&worth) });
        let label = t!(view, "page-sell-duplicates", count = count, price = view.prices(&worth));
        Ok((count > 0).then(|| Self::new("dust", body, label, "")))
    }

    pub fn craft(view: &View<'_>, set: &Set, card: &CardId) -> Option<Self> {
        let price = set.craft_price(card.number)?;
        let body = json!({ "card": card.to_string(), "only_missing": true, "terms": dust_terms([&price]) });
        let label = t!(view, "page-craft", price = view.price(&price, 1));
        Some(Self::new("crafts", body, label, &view.asset_name(&card.into(), 1)))
    }

    pub fn take(view: &View<'_>, card: &CardId) -> Self {
        let body = json!({ "card": card.to_string() });
        Self::new("takes", body, view.text("page-take"), &view.asset_name(&card.into(), 1))
    }
}
