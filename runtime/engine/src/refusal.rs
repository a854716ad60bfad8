//! Why a request cannot be carried out as things stand, with the figures that a front end needs to say so.

use jiff::Timestamp;
use pullsmith_ledger::{Asset, TradeStatus};
use pullsmith_rules::calendar::Source;
use pullsmith_rules::ids::{BannerId, SetId};
use pullsmith_rules::limit::{Limit, Per};
use pullsmith_rules::pack::CardId;
use serde::Serialize;
use utoipa::ToSchema;

use crate::RuleText;

/// The reason for an [`Error::Refused`](crate::Error::Refused). Its text is English, and is meant for staff.
// The view crate must match every variant, so this is not `non_exhaustive`. The crate's docs ask for a `_` arm.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    #[error("this needs {}, but the player has {held}", asset.counted(*needed))]
    CannotPay { asset: Asset, needed: u64, held: u64 },
    /// With no `wrapper`, the figures count the set's packs in every wrapper.
    #[error(
        "this needs {needed} of the sealed packs of `{set}`{}, but the player has {held}",
        wrapper.as_ref().map(|name| format!(" in the wrapper `{}`", name.escape_debug())).unwrap_or_default()
    )]
    TooFewPacks { set: SetId, wrapper: Option<String>, needed: u64, held: u64 },
    #[error("the player would hold more than the limit of {limit} {asset}")]
    WalletFull { asset: Asset, limit: u64 },
    #[error("`{set}` has no `price`, so its packs cannot be bought")]
    NotForSale { set: SetId },
    #[error(
        "`{set}` is outside its `schedule`, so its packs cannot be bought{}",
        opens.map_or(" any more".to_owned(), |time| format!(" until {time}"))
    )]
    SaleClosed {
        set: SetId,
        #[schema(value_type = Option<String>, format = DateTime)]
        opens: Option<Timestamp>,
    },
    #[error("`{set}` has no cards for its slots, so a pack would be empty")]
    EmptySet { set: SetId },
    #[error("the banner `{banner}` is closed; open now: {}", quoted(open))]
    BannerClosed { banner: BannerId, open: Vec<BannerId> },
    #[error("there is no daily claim; [daily] in config/server.toml sets one")]
    NoDailyClaim,
    #[error("today's gift is already claimed; the next is ready at {next}")]
    AlreadyClaimed {
        #[schema(value_type = String, format = DateTime)]
        next: Timestamp,
    },
    #[error("only a player who has joined the game can take items")]
    NeverJoined,
    #[error("the price or the odds of `{subject}` have changed")]
    TermsChanged { subject: pullsmith_ledger::Subject },
    #[error("the rule `{plugin}` refuses this: {text}")]
    ByRule {
        plugin: String,
        /// The rule's own words.
        #[schema(value_type = String)]
        text: RuleText,
    },
    #[error("`{subject}` has nothing for the player to choose now")]
    NoChoice { subject: pullsmith_ledger::Subject },
    #[error(
        "{of} has a limit of {} {}, and the player has {left} left{}",
        limit.count,
        each(limit.per),
        resets.map(|time| format!(" until {time}")).unwrap_or_default()
    )]
    LimitReached {
        of: Limited,
        limit: Limit,
        left: u32,
        #[schema(value_type = Option<String>, format = DateTime)]
        resets: Option<Timestamp>,
    },
    /// A tier has only prizes with a `limit`. `left` is the most pulls that the player could still make.
    #[error("the prizes of `{banner}` have limits, which leave this player at most {left} more pulls")]
    PoolEmpty { banner: BannerId, left: u64 },
    #[error(
        "the offer `{offer}` is not on sale{}",
        opens.map(|time| format!(" until {time}")).unwrap_or_default()
    )]
    OfferClosed {
        offer: String,
        #[schema(value_type = Option<String>, format = DateTime)]
        opens: Option<Timestamp>,
    },
    /// It concerns an offer of the shop, or selling or making cards.
    #[error("the price, or what it buys, has changed")]
    PriceChanged,
    #[error("the `dust` of its set has no `sell` rate for {card}")]
    CannotSell { card: CardId },
    #[error("the `dust` of its set has no `craft` rate for {card}")]
    CannotCraft { card: CardId },
    #[error("the player has no such duplicates in their binder that can be sold")]
    NoDuplicates,
    #[error("the player already has {card}")]
    AlreadyHeld { card: CardId },
    #[error("no reward rule has anything to roll for this")]
    NothingEarned,
    #[doc(hidden)]
    #[error("trading is off; [cards] in config/server.toml turns it on")]
    TradingOff,
    #[doc(hidden)]
    #[error("there is no player `{player}` to trade with")]
    UnknownPlayer { player: String },
    #[doc(hidden)]
    #[error("a trade needs two players, and only the one it is offered to can accept it")]
    OwnTrade,
    #[doc(hidden)]
    #[error("a player may have at most {limit} trades on offer")]
    TooManyTrades { limit: usize },
    #[doc(hidden)]
    #[error("this trade is no longer open: it is {}", status.name())]
    TradeClosed { status: TradeStatus },
    #[doc(hidden)]
    #[error("{player} no longer has {card} to give")]
    CardGone { player: String, card: CardId },
    /// Only staff and Pullsmith's own nodes can meet these.
    #[doc(hidden)]
    #[error(transparent)]
    #[serde(untagged)]
    Staff(#[from] StaffRefusal),
}

/// What a `limit` is on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Limited {
    Set(SetId),
    Banner(BannerId),
    Offer(String),
}

impl Limited {
    /// The ledger stores counts under it, so its spelling never changes.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Set(id) => format!("set/{id}"),
            Self::Banner(id) => format!("banner/{id}"),
            Self::Offer(id) => format!("offer/{id}"),
        }
    }
}

impl std::fmt::Display for Limited {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "the {}`", self.key().replacen('/', " `", 1))
    }
}

fn each(per: Per) -> String {
    if per == Per::Ever { "for each player".to_owned() } else { format!("a {}", per.name()) }
}

/// A refusal of something that no player can ask for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum StaffRefusal {
    #[error("`{banner}` is permanent, so it is always open")]
    Permanent { banner: BannerId },
    #[error("`{banner}` has no run scheduled by hand for {starts} that has yet to begin")]
    NotScheduled {
        banner: BannerId,
        #[schema(value_type = String, format = DateTime)]
        starts: Timestamp,
    },
    /// `open_by` is what has the banner open instead, if anything does.
    #[error("`{banner}` {}", why_not_running(*open_by))]
    NotRunning { banner: BannerId, open_by: Option<Source> },
    #[error("{path} has changed since the editor loaded it; nothing was overwritten")]
    FileChanged { path: String },
    #[error("{path} already exists; nothing was overwritten")]
    FileExists { path: String },
    #[error("a `command`, or an item that can run one, can only be written by hand, in {path}")]
    CommandInEditor { path: String },
    #[error("a `serve` is using this ledger; stop it first, on every node")]
    Served,
    #[error("there is no ledger at {location}")]
    NoLedger { location: String },
    #[error("the ledger {location} has no players or tokens to move")]
    NothingToMove { location: String },
    #[error("{path} exists already, and is left as it is")]
    BackupExists { path: String },
    #[error(
        "the ledger {location} already has players or tokens{}",
        if *can_replace { "; `--replace` backs it up, and then restores over it" } else { "" }
    )]
    Occupied { location: String, can_replace: bool },
}

fn quoted(banners: &[BannerId]) -> String {
    let quoted: Vec<String> = banners.iter().map(|banner| format!("`{banner}`")).collect();
    if quoted.is_empty() { "none".to_owned() } else { quoted.join(", ") }
}

fn why_not_running(open_by: Option<Source>) -> &'static str {
    match open_by {
        Some(Source::Rotation) => {
            "is open by the rotation, not by hand; a stop with `--force` closes it for this period"
        }
        Some(_) => "is open by its `schedule`, not by hand; a stop with `--force` closes it for this window",
        None => "is not open; `--upcoming` cancels runs that were scheduled by hand, if it has any",
    }
}

impl Refusal {
    /// The released name for it, which programs rely on. Several refusals can share one.
    pub fn code(&self) -> &'static str {
        match self {
            Self::CannotPay { .. } | Self::TooFewPacks { .. } | Self::CardGone { .. } => "cannot_pay",
            Self::WalletFull { .. } => "wallet_full",
            Self::NotForSale { .. }
            | Self::SaleClosed { .. }
            | Self::OfferClosed { .. }
            | Self::CannotSell { .. } => "not_for_sale",
            Self::EmptySet { .. } => "empty_set",
            Self::BannerClosed { .. } => "banner_closed",
            Self::NoDailyClaim => "no_daily_claim",
            Self::AlreadyClaimed { .. } => "already_claimed",
            Self::NeverJoined => "never_joined",
            Self::TermsChanged { .. } | Self::PriceChanged => "terms_changed",
            Self::ByRule { .. } => "refused_by_rule",
            Self::NoChoice { .. } => "no_choice",
            Self::LimitReached { .. } | Self::PoolEmpty { .. } | Self::TooManyTrades { .. } => {
                "limit_reached"
            }
            Self::CannotCraft { .. } => "cannot_craft",
            Self::NoDuplicates => "no_duplicates",
            Self::AlreadyHeld { .. } => "already_held",
            Self::NothingEarned => "nothing_earned",
            Self::TradingOff => "trading_off",
            Self::UnknownPlayer { .. } => "unknown_player",
            Self::OwnTrade => "own_trade",
            Self::TradeClosed { .. } => "trade_closed",
            Self::Staff(refusal) => refusal.code(),
        }
    }
}

impl StaffRefusal {
    fn code(&self) -> &'static str {
        match self {
            Self::Permanent { .. } => "permanent",
            Self::NotScheduled { .. } | Self::NotRunning { .. } => "not_running",
            Self::FileChanged { .. } | Self::FileExists { .. } => "conflict",
            Self::CommandInEditor { .. } => "command",
            Self::Served => "served",
            Self::NoLedger { .. } | Self::NothingToMove { .. } => "no_ledger",
            Self::BackupExists { .. } => "exists",
            Self::Occupied { .. } => "occupied",
        }
    }
}
