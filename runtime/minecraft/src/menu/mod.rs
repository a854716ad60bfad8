//! The chat menu: its buttons, its pages, and what players are told in answer to a click.

mod buttons;
mod history;
mod layout;
pub mod notices;
mod pages;
mod rates;
mod rules;
mod viewer;

use pullsmith_engine::{Engine, PlayerRef, Result, Snapshot};

pub use self::buttons::{Action, Page, Verb};
pub use self::layout::with_prefix;
pub use self::rules::find_quoted;
use self::viewer::Viewer;
use crate::chat::Line;
use crate::localizer::Localizer;

/// Tells whether drawing the page would run a plugin or work out odds, which can take seconds.
pub fn is_slow(live: &Snapshot, page: &Page) -> bool {
    match page {
        Page::Rates(banner) => !live.knows_banner_odds(banner, 1, None) || !live.has_plain_quotes(),
        Page::Home(_) | Page::Wallet(_) | Page::Rules(..) => !live.has_plain_quotes(),
        Page::Upcoming | Page::History(_) | Page::Languages(_) | Page::Banners(_) => false,
    }
}

pub fn draw(
    engine: &Engine,
    localizer: &Localizer,
    uuid: &str,
    is_admin: bool,
    page: &Page,
) -> Result<Vec<Line>> {
    let player = PlayerRef::Uuid(uuid.to_owned());
    let (wallet, now) = (engine.play().wallet(&player)?, engine.root().now());
    let viewer = Viewer {
        engine,
        live: &localizer.live,
        view: localizer.view(),
        player,
        wallet,
        is_admin,
        now,
        open: Default::default(),
    };
    match page {
        Page::Home(page) => viewer.home(*page),
        Page::Wallet(page) => viewer.wallet(*page),
        Page::Rules(subject, page) => viewer.rules(subject, *page),
        Page::Upcoming => viewer.upcoming(),
        Page::History(page) => viewer.history(*page),
        Page::Rates(banner) => viewer.rates(banner),
        Page::Languages(page) => Ok(viewer.languages(*page)),
        Page::Banners(page) => viewer.banners(*page),
    }
}
