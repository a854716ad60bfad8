//! Results, as people read them in a terminal.

mod banners;
mod connect;
mod content;
mod economy;
mod game;
mod import;
mod languages;
mod odds;
mod players;
mod plugins;
mod quote;
mod receipts;
mod sim;
mod stats;
mod status;
pub mod style;
mod trust;

use std::sync::LazyLock;

use pullsmith_engine::Snapshot;
use pullsmith_rules::catalog::Catalog;
use pullsmith_view::{View, Wording};

pub use banners::{banner_change, banners};
pub use connect::{Connected, connected};
pub use content::{check, diagnostics, reloaded, sets};
pub use economy::{reward_rules, shop, trades};
pub use game::{cases, checkup, self_test, settled};
pub use import::imported;
pub use languages::{LanguageChoice, LanguageList, LanguageSummary, language_choice, languages};
pub use odds::{banner_odds, set_odds};
pub use players::{player, tokens};
pub use plugins::{plugin_change, plugin_report};
pub use quote::quote;
pub use receipts::{history, receipt};
pub use sim::{banner_sim, set_sim};
pub use stats::stats;
pub use status::status;
pub use trust::{audit, corrected, refunds, replay, revisions};

/// The terminal speaks English, with the owner's own English messages and names of currencies.
pub fn view_of(snapshot: &Snapshot) -> View<'_> {
    View::new(snapshot.catalog(), snapshot.wording().english())
}

/// The same for a command that can do without the content. Names are then made from ids.
pub fn view_if_any(snapshot: Option<&Snapshot>) -> View<'_> {
    static EMPTY: LazyLock<Catalog> = LazyLock::new(Catalog::default);
    snapshot.map_or_else(|| View::new(&EMPTY, Wording::built_in().english()), view_of)
}
