//! Results, as people read them in a terminal.

mod banners;
mod content;
mod game;
mod import;
mod odds;
mod players;
mod plugins;
mod receipts;
mod sim;
mod status;
pub mod style;
mod trust;

pub use banners::{banner_change, banners};
pub use content::{check, diagnostics, reloaded, sets};
pub use game::{cases, checkup, settled};
pub use import::imported;
pub use odds::{banner_odds, set_odds};
pub use players::{player, tokens};
pub use plugins::plugin_report;
pub use receipts::{history, receipt};
pub use sim::{banner_sim, set_sim};
pub use status::status;
pub use trust::{audit, corrected, refunds, replay, revisions};
