//! The player for whom a page is drawn, and what several pages show them.

use jiff::Timestamp;
use pullsmith_engine::{Engine, PlayerRef, Snapshot, Wallet};
use pullsmith_rules::banner::Banner;
use pullsmith_view::{View, t};

use super::buttons::{self, Verb, button};
use crate::chat::Span;

pub struct Viewer<'a> {
    pub engine: &'a Engine,
    pub live: &'a Snapshot,
    pub view: View<'a>,
    pub player: PlayerRef,
    pub wallet: Wallet,
    pub is_admin: bool,
    pub now: Timestamp,
}

impl Viewer<'_> {
    pub fn balance(&self, currency: &str) -> u64 {
        self.wallet.balances.get(currency).copied().unwrap_or(0)
    }

    /// Returns a button that has no subject, and whose label is the message `label`.
    pub fn link(&self, color: &str, label: &str, verb: Verb) -> Span {
        button(color, &self.view.text(label), verb, 0)
    }

    /// A button is grey if the player cannot afford it.
    pub fn pull_buttons(&self, banner: &Banner) -> [Span; 2] {
        let (cost, view) = (&banner.cost, &self.view);
        let one = t!(view, "chat-pull-one", price = view.price(cost, 1));
        let ten = t!(view, "chat-pull-many", count = 10, price = view.price(cost, 10));
        [(one, Verb::Pull, 1), (ten, Verb::PullTen, 10)].map(|(label, verb, count)| {
            let color =
                if self.balance(&cost.currency) >= cost.amount * count { "green" } else { "dark_gray" };
            button(color, &label, verb, buttons::of_pull(banner))
        })
    }
}
