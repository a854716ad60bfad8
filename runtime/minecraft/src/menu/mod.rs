//! The chat menu: its buttons, its pages, and what players are told in answer to a click.

mod buttons;
mod history;
mod layout;
pub mod notices;
mod pages;
mod rates;
mod viewer;

use pullsmith_engine::{Engine, PlayerRef, Result, Snapshot};

pub use self::buttons::{Action, Page};
pub use self::layout::with_prefix;
use self::viewer::Viewer;
use crate::chat::Line;
use crate::localizer::Localizer;

/// Tells whether drawing the page would work out odds, which can take seconds.
pub fn is_slow(live: &Snapshot, page: &Page) -> bool {
    matches!(page, Page::Rates(banner) if !live.knows_banner_odds(banner, 1, None))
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
    let viewer =
        Viewer { engine, live: &localizer.live, view: localizer.view(), player, wallet, is_admin, now };
    match page {
        Page::Home(page) => viewer.home(*page),
        Page::Wallet(page) => Ok(viewer.wallet(*page)),
        Page::Upcoming => viewer.upcoming(),
        Page::History(page) => viewer.history(*page),
        Page::Rates(banner) => viewer.rates(banner),
        Page::Languages(page) => Ok(viewer.languages(*page)),
        Page::Banners(page) => viewer.banners(*page),
    }
}
