//! Pullsmith as a library. A [`Root`] is a folder of content; a [`Snapshot`] is one revision of it, for
//! odds and previews; an [`Engine`] keeps the books; and a [`Publisher`] puts edits live.
//!
//! What these pages show keeps working in later releases. Results have the fields of the HTTP API's JSON,
//! and like it they may gain fields: read them, match them with `..`, and build none. Any enum may gain
//! variants, so match it with `_`.
//! Every call blocks, and an engine can be shared between threads.
//!
//! ```
//! use pullsmith_engine::{Event, IdempotencyKey, PlayerRef, Publisher, Request, Root};
//!
//! # let files = pullsmith_fixture::Fixture::new(&[pullsmith_fixture::GACHA]);
//! # let folder = files.root();
//! // Edits to the folder go live for as long as the publisher is kept.
//! let publisher = Publisher::start(&Root::new(folder)?)?;
//! let (engine, ash): (_, PlayerRef) = (publisher.engine(), "Ash".parse()?);
//!
//! // An order that is sent twice is paid once.
//! let order = IdempotencyKey { scope: "my_store".into(), key: "order-151".into() };
//! let wishes = Request::GrantCurrency { currency: "wish".into(), amount: 10 };
//! engine.execute(&ash, wishes.clone(), Some(order.clone()))?;
//! engine.execute(&ash, wishes, Some(order))?;
//! assert_eq!(engine.player(&ash)?.balances["wish"], 10);
//!
//! let odds = engine.live()?.banner_odds("always", 1, Some(&engine.standing(&ash)?))?;
//! assert_eq!(odds.tiers["legendary"].base, 0.009);
//!
//! let ten = Request::Pull { banner: "always".into(), count: 10 };
//! let receipt = engine.execute(&ash, ten.clone(), None)?;
//! assert!(matches!(&receipt.event, Event::Pull { pulls, .. } if pulls.len() == 10));
//! assert_eq!(engine.execute(&ash, ten, None).unwrap_err().code(), "cannot_pay");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archived;
mod backup;
mod banners;
#[doc(hidden)]
pub mod binder;
mod by_wrapper;
mod clawback;
mod clock;
mod editor;
mod engine;
mod error;
#[doc(hidden)]
pub mod game;
mod guest;
mod handles;
mod history;
mod keys;
mod limits;
mod nodes;
mod players;
mod plugin_test;
mod plugins;
mod quotes;
mod recording_dice;
mod refusal;
mod reload;
mod requests;
mod reward_odds;
mod rolls;
mod root;
mod rule_text;
mod shop;
mod sign_in;
mod signature;
mod sim;
mod snapshot;
mod standing;
mod stats;
mod status;
mod terms;
mod tokens;
mod trust;
mod worker;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use banners::BannerList;
pub use engine::Engine;
pub use error::{Error, Result};
pub use history::History;
pub use players::{HeldCard, PlayerView, SetCollection};
pub use plugins::BannerQuestion;
pub use pullsmith_content::Diagnostic;
pub use pullsmith_ledger::{
    Amendment, Asset, Cancelled, Changes, Event, Giver, GroupPity, IdempotencyKey, Owed, PackCount, Party,
    Place, PlayerRef, Posting, Receipt, RewardRoll, RuleRecord, RuleStates, StateChange, Subject, Taken,
    Winnings,
};
pub use pullsmith_rules::banner::{Pull, Reward, TierPity};
pub use pullsmith_rules::catalog::{Gift, Goods, NotFound, Price};
pub use pullsmith_rules::economy::GameEvent;
pub use pullsmith_rules::ids::{BannerId, CurrencyId, SetId};
pub use pullsmith_rules::limit::{Limit, Per};
pub use pullsmith_rules::odds::{BannerOdds, PrizeCost, PrizeWait, SetOdds};
pub use pullsmith_rules::pack::{CardId, OpenedPack, Print, PulledCard};
pub use refusal::{Limited, Refusal};
pub use reload::{Check, Publisher, Reloaded};
pub use requests::Request;
pub use root::Root;
pub use rule_text::RuleText;
pub use snapshot::{SetList, SetSummary, Snapshot};
pub use standing::Standing;
pub use status::Status;

// For Pullsmith's own crates, as is every method that is hidden.
#[doc(hidden)]
pub use {
    backup::Restored,
    banners::{BannerChange, Run, Stop},
    clock::Clock,
    editor::{Document, Edit, FigureChange, OddsChange, Review, Saved},
    guest::guest,
    handles::{Access, Admin, Health, Outbox, Play, Publishing},
    history::HistoryFilter,
    players::Wallet,
    plugins::{Comparison, HookCost, PluginInfo, PluginReport, PluginTest, Target},
    plugins::{Quote, QuotedChoice, QuotedOption, QuotedPrice, RuleStatus},
    pullsmith_ledger::TradeStatus,
    refusal::StaffRefusal,
    requests::{Trade, TradeOffer, Trades},
    reward_odds::{RewardOdds, RewardRuleOdds},
    shop::{PrizeSummary, Shop, ShopOffer},
    sign_in::{NewSession, SignInLink},
    sim::{BannerSim, SetSim, Sim},
    stats::{BySource, DayStats, Stats, StatsQuery, Totals, follow_receipts},
    terms::{banner_terms, dust_terms, offer_terms, set_terms},
    tokens::NewToken,
    trust::{
        Audit, Corrected, Correction, LivePeriod, Luck, PartChange, PityEffect, Rate, Refund, Refunded,
        Refunds, Replay, Revisions, RuleEffect, Selection,
    },
    worker::Worker,
};

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
