//! The pages of a player's binder, where they sell, make and take out cards.

use pullsmith_datapack::PUT_BACK_TRIGGER;
use pullsmith_engine::binder::{self, Copies};
use pullsmith_engine::{CardId, Engine, PlayerRef, Price, Request, Result, Snapshot, dust_terms};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::pack::{Card, NamedCard, Set};
use pullsmith_view::t;

use super::buttons::{self, Verb, button, button_for};
use super::layout::{Paging, ROWS, detail, heading, menu_button, paged, paged_from};
use super::tooltips;
use super::viewer::Viewer;
use crate::chat::{Click, Line, Span, span};
use crate::scenes::style_of;

/// A request that a button stands for, and what is paid for it.
struct Deal {
    request: Request,
    prices: Vec<Price>,
}

impl Deal {
    fn sell(card: &CardId, catalog: &Catalog) -> Option<Self> {
        let request = Request::Dust { card: card.to_string(), count: 1, only_duplicates: true };
        Some(Self { request, prices: vec![binder::sell_price(card, catalog)?] })
    }

    fn sell_all(duplicates: &Copies, catalog: &Catalog) -> Result<Self> {
        Ok(Self {
            request: Request::DustDuplicates { set: None },
            prices: binder::worth(duplicates, catalog)?,
        })
    }

    fn craft(set: &Set, card: &Card) -> Option<Self> {
        let request = Request::Craft { card: format!("{}/{}", set.id, card.number), only_missing: true };
        Some(Self { request, prices: vec![set.craft_price(card.number)?] })
    }

    fn take(card: &CardId) -> Self {
        Self { request: Request::TakeCards { card: card.to_string(), count: 1 }, prices: Vec::new() }
    }

    fn hash(&self) -> u32 {
        buttons::of_id(&serde_json::json!([self.request, self.prices]).to_string())
    }
}

/// Finds what a button of the binder stands for.
pub fn find(
    (engine, live): (&Engine, &Snapshot),
    player: &PlayerRef,
    (verb, hash): (Verb, u32),
) -> Result<Option<(Request, Option<String>)>> {
    let (catalog, held) = (live.catalog(), engine.play().binder(player, None)?);
    let deals: Vec<Deal> = match verb {
        Verb::Sell => held.keys().filter_map(|card| Deal::sell(card, catalog)).collect(),
        Verb::SellDuplicates => vec![Deal::sell_all(&binder::duplicates(held, catalog), catalog)?],
        Verb::TakeCard => held.keys().map(Deal::take).collect(),
        _ => catalog
            .sets
            .values()
            .flat_map(|set| set.cards.iter().filter_map(|card| Deal::craft(set, card)))
            .collect(),
    };
    let found = buttons::only(deals.into_iter().filter(|deal| deal.hash() == hash));
    Ok(found.map(|Deal { request, prices }| (request, (!prices.is_empty()).then(|| dust_terms(&prices)))))
}

impl Viewer<'_> {
    /// Where cards are items and none can be made, only a player who was granted some has a binder to see.
    pub fn has_binder(&self) -> Result<bool> {
        let catalog = self.view.catalog;
        let is_used = catalog.economy.cards.in_binder || catalog.sets.values().any(|set| set.dust.is_some());
        Ok(is_used || !self.engine.play().binder(&self.player, None)?.is_empty())
    }

    /// A card with so many copies, in the colour of its rarity.
    pub fn card_span(&self, card: &CardId, count: u64) -> Span {
        let set = self.view.catalog.sets.get(&card.set);
        let rarity = set.and_then(|set| Some(&set.rarities[set.card(card.number)?.rarity].id));
        let color = rarity.map_or("gray", |id| style_of(self.view.rarity(&card.set, id).grade).color());
        span(color, format!(" {}", self.view.asset(&card.into(), count)))
            .on_hover(tooltips::card(card, &self.view))
    }

    pub fn binder(&self, page: usize) -> Result<Vec<Line>> {
        let (view, play, mut rows) = (&self.view, self.engine.play(), Vec::new());
        for set in view.catalog.sets.values() {
            let cards = play.binder_of_set(&self.player, &set.id)?;
            let held: u64 = cards.held.values().flat_map(|prints| prints.values()).sum();
            let owned = set.cards.iter().filter(|card| cards.collected.contains_key(&card.number)).count();
            let link =
                |label: &str, verb| button("aqua", &view.text(label), verb, buttons::of_cards(&set.id));
            let count = t!(view, "chat-binder-count", owned = owned, total = set.cards.len(), held = held);
            let mut line = vec![span("white", format!(" {}", view.set_name(&set.id))), detail(count)];
            line.extend((held > 0).then(|| link("chat-cards", Verb::Cards)));
            line.push(link("chat-missing", Verb::Missing));
            rows.push((owned == 0, line));
        }
        rows.sort_by_key(|(is_empty, _)| *is_empty);
        let duplicates = binder::duplicates(play.binder(&self.player, None)?, view.catalog);
        let (count, deal) = (duplicates.values().sum::<u64>(), Deal::sell_all(&duplicates, view.catalog)?);
        let label = t!(view, "chat-sell-duplicates", count = count, price = view.prices(&deal.prices));
        let put_back = || {
            button_for(
                "aqua",
                &view.text("chat-put-back"),
                Click::Trigger { name: PUT_BACK_TRIGGER, code: None },
            )
        };
        let footer = [
            Some(menu_button(view)),
            view.catalog.economy.cards.trading.then(|| self.link("aqua", "chat-trades", Verb::Trades)),
            (count > 0).then(|| button("yellow", &label, Verb::SellDuplicates, deal.hash())),
            self.visitor.has_economy.then(put_back),
        ];
        let (rows, footer) =
            (rows.into_iter().map(|(_, line)| line).collect(), footer.into_iter().flatten().collect());
        Ok(paged(
            view,
            self.heading_with_balances("chat-binder"),
            rows,
            Paging { verb: Verb::Binder, page, size: ROWS },
            footer,
        ))
    }

    fn page_of_set(&self, set: &Set, title: &str, rows: Vec<Line>, (verb, page): (Verb, usize)) -> Vec<Line> {
        let view = &self.view;
        let heading = heading(view, &view.set_name(&set.id), &view.text(title));
        let footer = vec![menu_button(view), self.link("aqua", "chat-binder", Verb::Binder)];
        paged_from(
            buttons::of_cards(&set.id),
            view,
            (heading, rows, footer),
            Paging { verb, page, size: ROWS },
        )
    }

    pub fn cards(&self, set: &str, page: usize) -> Result<Vec<Line>> {
        let (view, set) = (&self.view, self.view.catalog.set(set)?);
        let row = |(card, &count): (&CardId, &u64)| {
            let sell = Deal::sell(card, view.catalog).filter(|_| count > 1).map(|deal| {
                button(
                    "yellow",
                    &t!(view, "chat-sell", price = view.prices(&deal.prices)),
                    Verb::Sell,
                    deal.hash(),
                )
            });
            let take = || {
                button("aqua", &t!(view, "chat-take", count = 1_u32), Verb::TakeCard, Deal::take(card).hash())
            };
            [self.card_span(card, count)]
                .into_iter()
                .chain(sell)
                .chain(self.visitor.has_economy.then(take))
                .collect()
        };
        let rows = self.engine.play().binder(&self.player, Some(&set.id))?.iter().map(row).collect();
        Ok(self.page_of_set(set, "chat-cards", rows, (Verb::Cards, page)))
    }

    pub fn missing(&self, set: &str, page: usize) -> Result<Vec<Line>> {
        let (view, set) = (&self.view, &**self.view.catalog.set(set)?);
        let cards = self.engine.play().binder_of_set(&self.player, &set.id)?;
        let row = |card: &Card| {
            let named = NamedCard { set, card, print: None };
            let craft = Deal::craft(set, card).map(|deal| {
                let color = if self.can_pay(&deal.prices[0]) { "yellow" } else { "dark_gray" };
                button(
                    color,
                    &t!(view, "chat-craft", price = view.prices(&deal.prices)),
                    Verb::Craft,
                    deal.hash(),
                )
            });
            [self.card_span(&named.in_print(named.own_print()), 1)].into_iter().chain(craft).collect()
        };
        let rows = set.cards.iter().filter(|card| cards.lacks(card.number, view.catalog)).map(row).collect();
        Ok(self.page_of_set(set, "chat-missing", rows, (Verb::Missing, page)))
    }
}
