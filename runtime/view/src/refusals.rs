//! Why a request failed, in a player's words. An error's own text is for staff, and may name ids and files.

use pullsmith_engine::{CardId, Error, Refusal, TradeStatus};
use pullsmith_lang::t;

use crate::View;

/// Whether a player is told only that something went wrong, so that the cause belongs in the log.
pub fn is_for_staff(error: &Error) -> bool {
    match Failure::of(error) {
        Failure::Refused(refusal) => match refusal {
            Refusal::CannotPay { .. }
            | Refusal::TooFewPacks { .. }
            | Refusal::WalletFull { .. }
            | Refusal::NotForSale { .. }
            | Refusal::SaleClosed { .. }
            | Refusal::EmptySet { .. }
            | Refusal::BannerClosed { .. }
            | Refusal::NoDailyClaim
            | Refusal::AlreadyClaimed { .. }
            | Refusal::NeverJoined
            | Refusal::TermsChanged { .. }
            | Refusal::ByRule { .. }
            | Refusal::NoChoice { .. }
            | Refusal::LimitReached { .. }
            | Refusal::PoolEmpty { .. }
            | Refusal::OfferClosed { .. }
            | Refusal::PriceChanged
            | Refusal::CannotSell { .. }
            | Refusal::CannotCraft { .. }
            | Refusal::NoDuplicates
            | Refusal::AlreadyHeld { .. }
            | Refusal::NothingEarned
            | Refusal::TradingOff
            | Refusal::UnknownPlayer { .. }
            | Refusal::OwnTrade
            | Refusal::TooManyTrades { .. }
            | Refusal::TradeClosed { .. }
            | Refusal::CardGone { .. } => false,
            Refusal::Staff(_) => true,
        },
        Failure::Request(_) => false,
        Failure::Server(_) => true,
    }
}

/// An error, sorted by whose it is to put right. The last two hold the id of a message.
enum Failure<'a> {
    Refused(&'a Refusal),
    Request(&'static str),
    Server(&'static str),
}

impl<'a> Failure<'a> {
    fn of(error: &'a Error) -> Self {
        match error {
            Error::Refused { refusal, .. } => Self::Refused(refusal),
            Error::NotFound(_) => Self::Request("error-not-found"),
            Error::Invalid(_) => Self::Request("error-invalid"),
            Error::KeyReused => Self::Request("error-key-reused"),
            Error::Plugin(_) => Self::Server("error-plugin"),
            Error::Unavailable(_) => Self::Server("error-unavailable"),
            Error::Content(_) => Self::Server("error-other"),
            // `Error` is `non_exhaustive` for embedders, so the compiler demands this arm. Clippy refuses it as
            // soon as it hides a variant.
            _ => Self::Server("error-other"),
        }
    }
}

impl View<'_> {
    pub fn error(&self, error: &Error) -> String {
        match Failure::of(error) {
            Failure::Refused(refusal) => self.refusal(refusal),
            Failure::Request(id) | Failure::Server(id) => self.text(id),
        }
    }

    pub fn refusal(&self, refusal: &Refusal) -> String {
        let name = |card: &CardId| self.asset_name(&card.into(), 1);
        match refusal {
            Refusal::CannotPay { asset, needed, held } => {
                t!(self, "refusal-cannot-pay", needed = self.asset(asset, *needed), held = *held)
            }
            Refusal::TooFewPacks { set, wrapper, needed, held } => {
                let id = if wrapper.is_some() { "refusal-too-few-in-wrapper" } else { "refusal-cannot-pay" };
                t!(self, id, needed = self.packs(set, *needed), held = *held)
            }
            Refusal::WalletFull { asset, limit } => {
                t!(self, "refusal-wallet-full", limit = self.asset(asset, *limit))
            }
            Refusal::NotForSale { set } | Refusal::SaleClosed { set, .. } => {
                t!(self, "refusal-not-for-sale", set = self.set_name(set))
            }
            Refusal::EmptySet { set } => t!(self, "refusal-empty-set", set = self.set_name(set)),
            Refusal::BannerClosed { banner, .. } => {
                t!(self, "refusal-banner-closed", banner = self.banner_name(banner))
            }
            Refusal::NoDailyClaim => self.text("refusal-no-daily-claim"),
            Refusal::AlreadyClaimed { .. } => self.text("refusal-already-claimed"),
            Refusal::NeverJoined => self.text("refusal-never-joined"),
            Refusal::TermsChanged { .. } | Refusal::PriceChanged => self.text("refusal-terms-changed"),
            Refusal::ByRule { text, .. } => self.rule_text(text),
            Refusal::NoChoice { .. } => self.text("refusal-no-choice"),
            Refusal::LimitReached { limit, left, .. } => {
                t!(self, "refusal-limit-reached", limit = self.limit(*limit), count = *left)
            }
            Refusal::PoolEmpty { left, .. } => t!(self, "refusal-pool-empty", count = *left),
            Refusal::OfferClosed { offer, .. } => {
                t!(self, "refusal-offer-closed", offer = self.offer_name(offer))
            }
            Refusal::CannotSell { card } => t!(self, "refusal-cannot-sell", card = name(card)),
            Refusal::CannotCraft { card } => t!(self, "refusal-cannot-craft", card = name(card)),
            Refusal::NoDuplicates => self.text("refusal-no-duplicates"),
            Refusal::AlreadyHeld { card } => t!(self, "refusal-already-held", card = name(card)),
            Refusal::NothingEarned => self.text("refusal-nothing-earned"),
            Refusal::TradingOff => self.text("refusal-trading-off"),
            Refusal::UnknownPlayer { player } => t!(self, "refusal-unknown-player", name = player),
            Refusal::OwnTrade => self.text("refusal-own-trade"),
            Refusal::TooManyTrades { limit } => t!(self, "refusal-too-many-trades", count = *limit),
            Refusal::TradeClosed { status: TradeStatus::Accepted } => self.text("refusal-trade-done"),
            Refusal::TradeClosed { .. } => self.text("refusal-trade-closed"),
            Refusal::CardGone { player, card } => {
                t!(self, "refusal-card-gone", name = player, card = name(card))
            }
            Refusal::Staff(_) => self.text("error-other"),
        }
    }
}
