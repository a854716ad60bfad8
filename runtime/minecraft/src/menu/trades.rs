//! The pages of a player's trades, and of the one that they are putting together.

use pullsmith_engine::binder::{Copies, likeliest_first};
use pullsmith_engine::{CardId, Engine, PlayerRef, Result, Trade};
use pullsmith_rules::limits::TRADE_CARDS;
use pullsmith_view::t;

use super::buttons::{self, Verb, button};
use super::layout::{Paging, ROWS, detail, heading, menu_button, paged};
use super::notices;
use super::viewer::Viewer;
use crate::chat::{Line, span};

/// A trade takes three rows.
const TRADES_PER_PAGE: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Give,
    Want,
}

/// A trade that has yet to be offered.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    /// The other player's name.
    pub to: String,
    pub give: Vec<CardId>,
    pub want: Vec<CardId>,
}

impl Draft {
    /// Returns the cards that can still be added to one side of the `player`'s draft.
    pub fn spare(&self, side: Side, engine: &Engine, player: &PlayerRef) -> Result<Copies> {
        let (holder, added) = match side {
            Side::Give => (player.clone(), &self.give),
            Side::Want => (self.to.parse()?, &self.want),
        };
        let mut held = engine.play().binder(&holder, None)?;
        held.retain(|card, count| {
            *count = count.saturating_sub(added.iter().filter(|other| *other == card).count() as u64);
            *count > 0 && added.len() < TRADE_CARDS
        });
        Ok(held)
    }

    pub fn add(&mut self, side: Side, card: CardId) {
        let cards = if side == Side::Give { &mut self.give } else { &mut self.want };
        cards.push(card);
        cards.sort();
    }

    /// An older page's button must not send cards that it did not show.
    pub fn hash(&self) -> u32 {
        buttons::of_id(&format!("{self:?}"))
    }
}

impl Viewer<'_> {
    /// `label` is the message that comes before the cards.
    fn side(&self, label: &str, cards: &[CardId]) -> Line {
        let mut line = vec![span("gray", format!("  {}", self.view.text(label)))];
        line.extend(cards.chunk_by(PartialEq::eq).map(|same| self.card_span(&same[0], same.len() as u64)));
        line.extend(
            cards.is_empty().then(|| span("red", format!(" {}", self.view.text("chat-trade-nothing")))),
        );
        line
    }

    fn trade_rows(&self, trade: &Trade) -> [Line; 3] {
        let (view, id) = (&self.view, trade.id.parse().unwrap_or_default());
        let (other, given, got, close) = match trade.incoming {
            true => (&trade.from, &trade.want, &trade.give, "chat-trade-decline"),
            false => (&trade.to, &trade.give, &trade.want, "chat-trade-cancel"),
        };
        let ends = t!(view, "chat-ends-in", time = view.between(self.now, trade.expires));
        let mut line = vec![span("white", format!(" {other}")).bold(), detail(ends)];
        let color = if trade.possible { "green" } else { "dark_gray" };
        line.extend(
            trade.incoming.then(|| button(color, &view.text("chat-trade-accept"), Verb::AcceptTrade, id)),
        );
        line.push(button("red", &view.text(close), Verb::CancelTrade, id));
        [line, self.side("chat-trade-you-give", given), self.side("chat-trade-you-get", got)]
    }

    pub fn trades(&self, page: usize) -> Result<Vec<Line>> {
        let (view, trades) = (&self.view, self.engine.play().trades(&self.player)?.trades);
        let rows = trades.iter().flat_map(|trade| self.trade_rows(trade)).collect();
        let footer = vec![menu_button(view), self.link("yellow", "chat-trade-new", Verb::Partners)];
        let paging = Paging { verb: Verb::Trades, page, size: 3 * TRADES_PER_PAGE };
        Ok(paged(view, heading(view, &view.text("chat-trades"), ""), rows, paging, footer))
    }

    pub fn partners(&self, page: usize) -> Vec<Line> {
        let (view, mut names) = (&self.view, self.visitor.others.clone());
        names.sort_by_key(|name| name.to_lowercase());
        let choose = |name: &String| button("aqua", name, Verb::TradeWith, buttons::of_id(name));
        let rows = names.chunks(3).map(|names| names.iter().map(choose).collect()).collect();
        let heading = heading(view, &view.text("chat-trade-new"), &view.text("chat-trade-who"));
        paged(view, heading, rows, Paging { verb: Verb::Partners, page, size: ROWS }, vec![menu_button(view)])
    }

    pub fn draft(&self) -> Vec<Line> {
        let (view, Some(draft)) = (&self.view, &self.visitor.draft) else {
            return vec![notices::out_of_date(&self.view)];
        };
        let side = |label, cards, verb| {
            [self.side(label, cards), vec![self.link("aqua", "chat-trade-add", verb)]].concat()
        };
        let mut footer = vec![menu_button(view)];
        if !(draft.give.is_empty() && draft.want.is_empty()) {
            footer.push(button(
                "aqua",
                &view.text("chat-trade-clear"),
                Verb::TradeWith,
                buttons::of_id(&draft.to),
            ));
            footer.push(button("green", &view.text("chat-trade-send"), Verb::SendTrade, draft.hash()));
        }
        vec![
            heading(view, &t!(view, "chat-trade-with", name = &draft.to), ""),
            side("chat-trade-you-give", &draft.give, Verb::PickGiven),
            side("chat-trade-you-get", &draft.want, Verb::PickWanted),
            footer,
        ]
    }

    pub fn pick(&self, side: Side, page: usize) -> Result<Vec<Line>> {
        let (view, Some(draft)) = (&self.view, &self.visitor.draft) else {
            return Ok(vec![notices::out_of_date(&self.view)]);
        };
        let (label, verb, add, other) = match side {
            Side::Give => ("chat-trade-you-give", Verb::PickGiven, Verb::AddGiven, Side::Want),
            Side::Want => ("chat-trade-you-get", Verb::PickWanted, Verb::AddWanted, Side::Give),
        };
        let spare = draft.spare(side, self.engine, &self.player)?;
        let spare = likeliest_first(&spare, &draft.spare(other, self.engine, &self.player)?);
        let row = |&(card, count): &(&CardId, u64)| {
            vec![
                self.card_span(card, count),
                button("aqua", &view.text("chat-trade-add"), add, buttons::of_id(&card.to_string())),
            ]
        };
        let title = t!(view, "chat-trade-with", name = &draft.to);
        let footer = vec![button("aqua", &title, Verb::Draft, 0)];
        Ok(paged(
            view,
            heading(view, &title, &view.text(label)),
            spare.iter().map(row).collect(),
            Paging { verb, page, size: ROWS },
            footer,
        ))
    }
}
