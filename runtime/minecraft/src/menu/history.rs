//! The page of a player's latest receipts.

use std::cmp::Reverse;

use pullsmith_engine::{Receipt, Result};
use pullsmith_view::t;

use super::buttons::Verb;
use super::layout::{Paging, ROWS, heading, menu_button, paged};
use super::viewer::Viewer;
use crate::chat::{Line, span};
use crate::scenes::style_of;

const RECEIPTS: u32 = 4 * ROWS as u32;

/// A row names this many of a receipt's best cards or prizes.
const HIGHLIGHTS: usize = 3;

impl Viewer<'_> {
    pub fn history(&self, page: usize) -> Result<Vec<Line>> {
        let (view, history) = (&self.view, self.engine.history(&self.player, None, None, RECEIPTS)?);
        let row = |receipt| {
            let refunded = |_| span("dark_gray", format!(" {}", view.text("chat-history-refunded")));
            self.history_row(receipt).into_iter().chain(history.refund_of(receipt).map(refunded)).collect()
        };
        let rows = history.receipts.iter().map(row).collect();
        let heading = heading(view, &view.text("chat-history"), &view.text("chat-history-about"));
        let footer = vec![menu_button(view), self.link("aqua", "chat-history-all", Verb::Link)];
        Ok(paged(view, heading, rows, Paging { verb: Verb::History, page, size: ROWS }, footer))
    }

    fn history_row(&self, receipt: &Receipt) -> Line {
        let view = &self.view;
        let (summary, mut wins) = (view.receipt(receipt), view.wins(receipt));
        let ago = receipt.time.map(|time| t!(view, "chat-history-ago", time = view.between(time, self.now)));
        let mut line = vec![span("dark_gray", format!(" {} ", ago.unwrap_or_default()))];
        let what = view.list(summary.subject.iter().chain([&summary.action]));
        wins.sort_by_key(|win| Reverse(win.rank.grade));
        let mut outcomes: Vec<(&str, String)> = wins
            .into_iter()
            .take(HIGHLIGHTS)
            .map(|win| (style_of(win.rank.grade).color(), win.name))
            .collect();
        let gains = view.gains(&summary);
        if outcomes.is_empty() && !gains.is_empty() {
            outcomes.push(("gray", gains));
        } else if outcomes.is_empty() && !summary.paid.is_empty() {
            outcomes.push(("gray", t!(view, "chat-history-paid", amounts = view.amounts(&summary.paid))));
        }
        line.push(span(
            "gray",
            if outcomes.is_empty() { what } else { t!(view, "chat-history-what", what = what) },
        ));
        for (index, (color, text)) in outcomes.into_iter().enumerate() {
            line.push(span(color, format!("{} {text}", if index == 0 { "" } else { "," })));
        }
        line
    }
}
