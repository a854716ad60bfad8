//! The player for whom a page is drawn, and what several pages show them.

use std::cell::OnceCell;

use jiff::Timestamp;
use pullsmith_engine::{Engine, PlayerRef, Result, Snapshot, Wallet};
use pullsmith_rules::calendar::Opening;
use pullsmith_view::View;

use super::buttons::{Verb, button};
use crate::chat::Span;

pub struct Viewer<'a> {
    pub engine: &'a Engine,
    pub live: &'a Snapshot,
    pub view: View<'a>,
    pub player: PlayerRef,
    pub wallet: Wallet,
    pub is_admin: bool,
    pub now: Timestamp,
    pub open: OnceCell<Vec<Opening>>,
}

impl Viewer<'_> {
    pub fn balance(&self, currency: &str) -> u64 {
        self.wallet.balances.get(currency).copied().unwrap_or(0)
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
