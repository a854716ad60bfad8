//! Requests that change what a player has. Each is one transaction: cost, roll, pity and the reward owed
//! commit together, before anyone sees the result.
//!
//! Each kind has a file with its checks, terms, execution and replay. This file only leads to them.

mod action;
mod buy;
mod choose;
pub(crate) mod claim;
mod complete;
mod craft;
mod dust;
mod earn;
mod grant;
pub(crate) mod merge;
mod open;
mod order;
mod pull;
pub(crate) mod redeem;
mod shop;
pub(crate) mod starter;
mod take;
mod trade;
mod under_rules;

use pullsmith_ledger::{Books, Event, Giver, IdempotencyKey, Place, PlayerRef, Receipt, Subject};
use pullsmith_rules::economy::GameEvent;
use serde::Serialize;

use self::action::Action;
use self::order::Order;
pub use self::trade::{Trade, TradeOffer, Trades};
use crate::engine::Context;
use crate::handles::{Admin, Play};
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::{Engine, Result, signature};

/// What a player asks for, or is given.
// Embedders build it, and its JSON is stored for good as an idempotency key's fingerprint. So a variant never
// changes, and a new option is a new variant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    GrantCurrency {
        currency: String,
        amount: u64,
    },
    GrantPacks {
        set: String,
        amount: u64,
    },
    Buy {
        set: String,
        count: u32,
    },
    /// Takes the player's packs as they come, or only those in one `wrapper`.
    Open {
        set: String,
        count: u32,
        wrapper: Option<String>,
    },
    Pull {
        banner: String,
        count: u32,
    },
    Claim,
    /// Moves packs from the wallet into the game, as items.
    TakePacks {
        set: String,
        count: u32,
    },
    TakeCurrency {
        currency: String,
        count: u32,
    },
    /// Takes an option that a rule of a set or a banner offers. `plugin` is needed only if several offer some.
    Choose {
        subject: Subject,
        plugin: Option<String>,
        value: String,
    },
    /// A card is written `SET/NUMBER`, such as `base1/4`, and `/holo` or another print may follow.
    GrantCards {
        card: String,
        amount: u64,
    },
    /// Gives what an offer of the shop gives, whatever its cost, schedule and limit.
    GrantOffer {
        offer: String,
        count: u32,
    },
    BuyOffer {
        offer: String,
        count: u32,
    },
    /// Sells cards from the binder. With `only_duplicates`, never the last copy of a print.
    Dust {
        card: String,
        count: u32,
        only_duplicates: bool,
    },
    /// Sells every copy beyond the first of each print, in one set or in all.
    DustDuplicates {
        set: Option<String>,
    },
    /// Makes a card. With `only_missing`, never one that the player has.
    Craft {
        card: String,
        only_missing: bool,
    },
    /// Moves cards from the binder into the game, as items that can be put back.
    TakeCards {
        card: String,
        count: u32,
    },
    /// Reports what the player did in the game. It is refused as `nothing_earned` if no reward rule is rolled for it.
    Report {
        event: GameEvent,
    },
}

/// How a request reaches the ledger: in a transaction of its own, or within one.
#[derive(Clone, Copy)]
enum Writer<'a> {
    Own(&'a Engine),
    /// Only a request in which no rule has a say can join a transaction that is under way.
    Within(&'a Context, &'a Books<'a>),
}

impl Writer<'_> {
    fn place(self, order: Order, action: impl Action) -> Result<Receipt> {
        match self {
            Self::Own(engine) => order.place(engine, action),
            Self::Within(context, books) => order.place_within(context, books, action),
        }
    }
}

fn place(writer: Writer<'_>, order: Order, request: Request) -> Result<Receipt> {
    match request {
        Request::GrantCurrency { currency, amount } => {
            writer.place(order, grant::GrantCurrency { currency: currency.into(), amount })
        }
        Request::GrantPacks { set, amount } => {
            writer.place(order, grant::GrantPacks { set: set.into(), amount })
        }
        Request::Buy { set, count } => writer.place(order, buy::Buy { set: set.into(), count }),
        Request::Open { set, count, wrapper } => {
            writer.place(order, open::Open { set: set.into(), count, wrapper })
        }
        Request::Pull { banner, count } => writer.place(order, pull::Pull { banner: banner.into(), count }),
        Request::Choose { subject, plugin, value } => {
            writer.place(order, choose::Choose { subject, plugin, value })
        }
        Request::GrantCards { card, amount } => writer.place(order, grant::GrantCards { card, amount }),
        Request::GrantOffer { offer, count } => {
            writer.place(order, shop::TakeOffer { offer, count, granted: true })
        }
        Request::BuyOffer { offer, count } => {
            writer.place(order, shop::TakeOffer { offer, count, granted: false })
        }
        Request::Dust { card, count, only_duplicates } => {
            writer.place(order, dust::Sell::Card { card, count, only_duplicates })
        }
        Request::DustDuplicates { set } => writer.place(order, dust::Sell::Duplicates { set }),
        Request::Craft { card, only_missing } => writer.place(order, craft::Craft { card, only_missing }),
        Request::TakeCards { card, count } => writer.place(order, take::TakeCards { card, count }),
        Request::Report { event } => writer.place(order, earn::Earn::new(event)),
        Request::Claim => writer.place(order, claim::Claim),
        Request::TakePacks { set, count } => writer.place(order, take::TakePacks { set: set.into(), count }),
        Request::TakeCurrency { currency, count } => {
            writer.place(order, take::TakeCurrency { currency: currency.into(), count })
        }
    }
}

/// Makes a stored receipt's event and postings again. `roll` has that receipt's seed, time and revision.
pub(crate) fn replay(stored: &Receipt, roll: &mut Roll<'_>) -> Result<Event> {
    // Which period a use was counted in followed from the books of the time, so tallies are taken as they are.
    let (tallies, others): (Vec<_>, Vec<_>) =
        stored.postings.iter().cloned().partition(|it| it.place == Place::Tally);
    roll.postings.extend(tallies);
    match &stored.event {
        Event::Grant => grant::replay(stored, roll),
        Event::Starter => starter::roll(roll),
        Event::Claim => claim::roll(roll),
        Event::Buy { set, count, .. } => buy::replay(set, *count, stored, roll),
        Event::Open { set, packs, .. } => open::replay(set, packs, &stored.event, roll),
        Event::Pull { banner, pulls, pity_before, prizes_won, asked, .. } => {
            let pull = pull::Pull { banner: banner.into(), count: asked.unwrap_or(pulls.len() as u32) };
            pull.replay((pity_before, prizes_won), &stored.event, roll)
        }
        &Event::Shop { ref offer, count, granted, .. } => {
            shop::TakeOffer { offer: offer.clone(), count, granted }.roll(&None, roll)
        }
        Event::Earn { event, rolls, .. } => earn::replay(event, rolls, roll),
        Event::Complete { set, .. } => complete::roll(set, roll),
        Event::Dust => dust::replay(stored, roll),
        Event::Craft { winnings } => craft::replay(winnings, roll),
        Event::Choose { banner, set, plugin, value, pity, .. } => {
            let in_set = || Subject::Set(set.clone().unwrap_or_default().into());
            let subject = banner.clone().map_or_else(in_set, |banner| Subject::Banner(banner.into()));
            choose::Choose { subject, plugin: Some(plugin.clone()), value: value.clone() }.replay(
                &stored.event,
                pity,
                roll,
            )
        }
        Event::Take { items } => Ok(take::post(items.clone(), roll)),
        // These follow from what people decided and from the holdings of the time, so they can only be taken as
        // they are. The audit still adds their postings up.
        Event::Redeem { .. }
        | Event::Refund { .. }
        | Event::Correction { .. }
        | Event::Merge { .. }
        | Event::Trade { .. } => {
            roll.postings.extend(others);
            Ok(stored.event.clone())
        }
    }
}

impl Engine {
    /// Carries out a request under the live revision. With a `key` that has been seen, it gives the first
    /// receipt again and does nothing. A refusal is not remembered.
    pub fn execute(
        &self,
        player: &PlayerRef,
        request: Request,
        key: Option<IdempotencyKey>,
    ) -> Result<Receipt> {
        self.play().execute_on_terms(player, request, key, None)
    }
}

impl Play<'_> {
    /// As [`Engine::execute`], but refused if the set or banner no longer has the `terms` that the player
    /// was shown. They are no part of what the key names.
    pub fn execute_on_terms(
        &self,
        player: &PlayerRef,
        request: Request,
        key: Option<IdempotencyKey>,
        terms: Option<String>,
    ) -> Result<Receipt> {
        place(Writer::Own(self.engine), Order { terms, ..Order::new(player, &request, key)? }, request)
    }
}

impl Play<'_> {
    /// Reports what a player did in the game. There is no receipt if no reward rule is rolled for it.
    pub fn report(
        &self,
        player: &PlayerRef,
        event: GameEvent,
        key: Option<IdempotencyKey>,
    ) -> Result<Option<Receipt>> {
        match self.engine.execute(player, Request::Report { event }, key) {
            Err(error) if error.refusal() == Some(&Refusal::NothingEarned) => Ok(None),
            outcome => outcome.map(Some),
        }
    }
}

/// Carries out a grant in the caller's write transaction.
pub(crate) fn grant_within(
    (context, books): (&Context, &Books<'_>),
    player: &PlayerRef,
    request: Request,
    giver: Giver,
) -> Result<Receipt> {
    place(Writer::Within(context, books), Order { giver, ..Order::new(player, &request, None)? }, request)
}

impl Admin<'_> {
    /// As [`Engine::execute`], for a grant. Its receipt records the `giver`, who is no part of what the key names.
    pub fn grant(
        &self,
        player: &PlayerRef,
        request: Request,
        key: Option<IdempotencyKey>,
        giver: Giver,
    ) -> Result<Receipt> {
        let giver = signature::of_grant(giver)?;
        place(Writer::Own(self.engine), Order { giver, ..Order::new(player, &request, key)? }, request)
    }
}
