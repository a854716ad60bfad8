//! The menu: its buttons, its pages, and what players are told in answer to a click.

mod banner;
mod binder;
pub mod buttons;
mod history;
mod layout;
pub mod notices;
mod pages;
mod pictures;
mod rates;
mod rules;
mod shop;
mod tooltips;
mod trades;
mod viewer;

use pullsmith_engine::{Engine, PlayerRef, Request, Result, Snapshot};

pub use self::buttons::{Action, Page, Verb};
pub use self::layout::with_prefix;
pub use self::trades::{Draft, Side};
use self::viewer::Viewer;
pub use self::viewer::Visitor;
use crate::chat::Line;
use crate::localizer::Localizer;

/// Tells whether drawing the page would run a plugin, work out odds or read a whole binder, which can be slow.
pub fn is_slow(live: &Snapshot, page: &Page) -> bool {
    match page {
        Page::Rates(banner) => {
            let is_own = live.catalog().banner(banner).is_ok_and(|banner| banner.has_capped_prizes());
            is_own || !live.knows_banner_odds(banner, 1, None) || !live.has_plain_quotes()
        }
        Page::Home(_) | Page::Wallet(_) | Page::Rules(..) | Page::Banner(_) | Page::Packs(_) => {
            !live.has_plain_quotes()
        }
        Page::Binder(_) | Page::Pick(..) => true,
        Page::Upcoming | Page::History(_) | Page::Languages(_) | Page::Banners(_) => false,
        Page::Shop(_) | Page::Earn(_) | Page::Cards(..) | Page::Missing(..) => false,
        Page::Trades(_) | Page::Partners(_) | Page::Draft | Page::Settings => false,
    }
}

/// Finds the request and the terms that a button stands for. There is none if the player is no longer offered it.
pub fn find_quoted(
    from: (&Engine, &Snapshot),
    player: &PlayerRef,
    (verb, hash): (Verb, u32),
) -> Result<Option<(Request, Option<String>)>> {
    let find = if matches!(verb, Verb::Order | Verb::Choose) { rules::find } else { binder::find };
    find(from, player, (verb, hash))
}

/// Returns a heading, rows and a footer, or else one line that says why not. Chat and screens are made from these.
pub fn draw(engine: &Engine, localizer: &Localizer, visitor: &Visitor, page: &Page) -> Result<Vec<Line>> {
    let player = PlayerRef::Uuid(visitor.uuid.clone());
    let (wallet, now) = (engine.play().wallet(&player)?, engine.root().now());
    let viewer = Viewer {
        engine,
        live: &localizer.live,
        view: localizer.view(),
        player,
        wallet,
        visitor,
        now,
        open: Default::default(),
    };
    match page {
        Page::Home(page) => viewer.home(*page),
        Page::Wallet(page) => viewer.wallet(*page),
        Page::Rules(subject, page) => viewer.rules(subject, *page),
        Page::Banner(banner) => viewer.banner(banner),
        Page::Packs(set) => viewer.packs(set),
        Page::Settings => Ok(viewer.settings()),
        Page::Upcoming => viewer.upcoming(),
        Page::History(page) => viewer.history(*page),
        Page::Rates(banner) => viewer.rates(banner),
        Page::Languages(page) => Ok(viewer.languages(*page)),
        Page::Banners(page) => viewer.banners(*page),
        Page::Shop(page) => viewer.shop(*page),
        Page::Earn(page) => Ok(viewer.earn(*page)),
        Page::Binder(page) => viewer.binder(*page),
        Page::Cards(set, page) => viewer.cards(set, *page),
        Page::Missing(set, page) => viewer.missing(set, *page),
        Page::Trades(page) => viewer.trades(*page),
        Page::Partners(page) => Ok(viewer.partners(*page)),
        Page::Draft => Ok(viewer.draft()),
        Page::Pick(side, page) => viewer.pick(*side, *page),
    }
}
