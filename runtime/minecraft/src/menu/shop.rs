//! The pages of the shop's offers, and of what playing earns.

use pullsmith_engine::{Result, ShopOffer};
use pullsmith_view::t;

use super::buttons::{self, Verb, button};
use super::layout::{Paging, ROWS, detail, heading, menu_button, paged};
use super::viewer::Viewer;
use crate::chat::{Line, span};

impl Viewer<'_> {
    pub fn shop(&self, page: usize) -> Result<Vec<Line>> {
        let offers = self.engine.play().shop(Some(&self.player))?.offers;
        let rows = offers.iter().flat_map(|offer| self.offer_rows(offer)).collect();
        let paging = Paging { verb: Verb::Shop, page, size: ROWS };
        Ok(paged(
            &self.view,
            self.heading_with_balances("chat-shop"),
            rows,
            paging,
            vec![menu_button(&self.view)],
        ))
    }

    fn offer_rows(&self, offer: &ShopOffer) -> [Line; 2] {
        let view = &self.view;
        let gives = view.prize_list(&offer.prizes);
        let can_buy =
            offer.cost.iter().all(|price| self.can_pay(price)) && offer.limit.is_none_or(|it| it.left > 0);
        let buy = offer.on_sale.then(|| {
            let label = t!(view, "chat-buy-one", price = view.prices(&offer.cost));
            let hash = buttons::of_terms(&offer.id, &offer.terms);
            button(if can_buy { "yellow" } else { "dark_gray" }, &label, Verb::BuyOffer, hash)
        });
        let when = offer.changes.map(|time| {
            t!(
                view,
                if offer.on_sale { "chat-ends-in" } else { "chat-opens-in" },
                time = view.between(self.now, time)
            )
        });
        let notes = offer.limit.map(|limit| view.allowance(limit, self.now)).into_iter().chain(when);
        [
            vec![span("white", format!(" {}", view.offer_name(&offer.id))).bold(), detail(gives)],
            [span("gray", "  ")].into_iter().chain(buy).chain(notes.map(detail)).collect(),
        ]
    }

    pub fn earn(&self, page: usize) -> Vec<Line> {
        let (view, economy) = (&self.view, &self.view.catalog.economy);
        let row = |rule| {
            let rule = view.reward_rule(rule);
            let mut line = vec![span("white", format!(" {}", rule.task))];
            line.extend(
                (!rule.conditions.is_empty())
                    .then(|| span("gray", format!(" ({})", view.list(&rule.conditions)))),
            );
            line.extend([span("green", format!(" · {}", rule.pays)), detail(view.percent(rule.chance))]);
            line
        };
        let cap = economy.daily_pack_cap.map(|cap| t!(view, "earn-cap", count = cap)).unwrap_or_default();
        let (heading, rows) = (heading(view, &view.text("chat-earn"), &cap), economy.rewards.iter().map(row));
        paged(
            view,
            heading,
            rows.collect(),
            Paging { verb: Verb::Earn, page, size: ROWS },
            vec![menu_button(view)],
        )
    }
}
