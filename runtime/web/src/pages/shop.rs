//! The shop's offers, and what playing earns.

use axum::response::Response;
use pullsmith_engine::ShopOffer;
use pullsmith_rules::banner::Prize;
use pullsmith_view::{View, t};
use serde_json::json;

use super::deals::Deal;
use super::prizes::pictured;
use crate::page::Page;

pub async fn shop(page: Page) -> Response {
    let player = page.player();
    page.render("shop.html", move |engine, language| {
        let (live, shop, now) = (engine.live()?, engine.play().shop(player.as_ref())?, engine.root().now());
        let (view, economy) = (View::new(live.catalog(), language.clone()), &live.catalog().economy);
        let offer = |offer: &ShopOffer| {
            let (name, body) =
                (view.offer_name(&offer.id), json!({ "offer": offer.id, "terms": offer.terms }));
            let label = match offer.cost.is_empty() {
                true => view.text("page-get-free"),
                false => t!(view, "page-buy-for", price = view.prices(&offer.cost)),
            };
            let gives = offer.prizes.iter().flat_map(Prize::parts).map(|prize| pictured(view.prize(prize)));
            json!({
                "id": offer.id,
                "description": view.offer_description(offer),
                "gives": gives.collect::<Vec<_>>(),
                "cost": offer.cost,
                "limit": offer.limit.map(|limit| view.allowance(limit, now)),
                "on_sale": offer.on_sale,
                "can_buy": offer.on_sale && offer.limit.is_none_or(|limit| limit.left > 0),
                "changes": offer.changes,
                "buy": Deal::new("offers", body, label, &name),
                "name": name,
            })
        };
        let rule = |rule| {
            let rule = view.reward_rule(rule);
            json!({ "prize": rule.prizes.first().cloned().map(pictured), "rule": rule })
        };
        Ok(json!({
            "offers": shop.offers.iter().map(offer).collect::<Vec<_>>(),
            "rules": economy.rewards.iter().map(rule).collect::<Vec<_>>(),
            "cap": economy.daily_pack_cap,
        }))
    })
    .await
}
