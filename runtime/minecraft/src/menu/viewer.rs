//! The player for whom a page is drawn, and what several pages show them.

use std::cell::OnceCell;

use jiff::Timestamp;
use pullsmith_engine::{Engine, PlayerRef, Price, Result, Snapshot, Wallet};
use pullsmith_rules::calendar::Opening;
use pullsmith_view::View;

use super::buttons::{Verb, button};
use super::trades::Draft;
use crate::chat::Span;

/// What only the bridge knows of a player.
pub struct Visitor {
    pub uuid: String,
    pub is_admin: bool,
    /// Whether their game's data pack can put a card back into a binder.
    pub has_economy: bool,
    /// Whether their menus open on a screen, unless they choose chat.
    pub has_screens: bool,
    pub draft: Option<Draft>,
    /// The names of the other players who are online.
    pub others: Vec<String>,
}

pub struct Viewer<'a> {
    pub engine: &'a Engine,
    pub live: &'a Snapshot,
    pub view: View<'a>,
    pub player: PlayerRef,
    pub wallet: Wallet,
    pub visitor: &'a Visitor,
    pub now: Timestamp,
    pub open: OnceCell<Vec<Opening>>,
}

impl Viewer<'_> {
    pub fn balance(&self, currency: &str) -> u64 {
        self.wallet.balances.get(currency).copied().unwrap_or(0)
    }

    pub fn can_pay(&self, price: &Price) -> bool {
        self.balance(&price.currency) >= price.amount
    }

    /// Returns a button that has no subject, and whose label is the message `label`.
    pub fn link(&self, color: &str, label: &str, verb: Verb) -> Span {
        button(color, &self.view.text(label), verb, 0)
    }

    /// They are read once for a page.
    pub fn open_banners(&self) -> Result<&[Opening]> {
        if let Some(open) = self.open.get() {
            return Ok(open);
        }
        let open = self.engine.banners(None)?.active;
        Ok(self.open.get_or_init(|| open))
    }
}
