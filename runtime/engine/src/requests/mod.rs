//! Requests that change what a player has. Each is one transaction: cost, roll, pity and the reward owed
//! commit together, before anyone sees the result.
//!
//! Each kind has a file with its checks, terms, execution and replay. This file only leads to them.

mod action;
mod buy;
mod choose;
pub(crate) mod claim;
mod grant;
pub(crate) mod merge;
mod open;
mod order;
mod pull;
pub(crate) mod redeem;
pub(crate) mod starter;
mod take;
mod under_rules;

use pullsmith_ledger::{Event, Giver, IdempotencyKey, PlayerRef, Receipt, Subject};
use serde::Serialize;

use self::order::Order;
use crate::handles::{Admin, Play};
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
}

fn place(engine: &Engine, order: Order, request: Request) -> Result<Receipt> {
    match request {
        Request::GrantCurrency { currency, amount } => {
            order.place(engine, grant::GrantCurrency { currency: currency.into(), amount })
        }
        Request::GrantPacks { set, amount } => {
            order.place(engine, grant::GrantPacks { set: set.into(), amount })
        }
        Request::Buy { set, count } => order.place(engine, buy::Buy { set: set.into(), count }),
        Request::Open { set, count, wrapper } => {
            order.place(engine, open::Open { set: set.into(), count, wrapper })
        }
        Request::Pull { banner, count } => order.place(engine, pull::Pull { banner: banner.into(), count }),
        Request::Choose { subject, plugin, value } => {
            order.place(engine, choose::Choose { subject, plugin, value })
        }
        Request::Claim => order.place(engine, claim::Claim),
        Request::TakePacks { set, count } => order.place(engine, take::TakePacks { set: set.into(), count }),
        Request::TakeCurrency { currency, count } => {
            order.place(engine, take::TakeCurrency { currency: currency.into(), count })
        }
    }
}

/// Makes a stored receipt's event and postings again. `roll` has that receipt's seed, time and revision.
pub(crate) fn replay(stored: &Receipt, roll: &mut Roll<'_>) -> Result<Event> {
    match &stored.event {
        Event::Grant => grant::replay(stored, roll),
        Event::Starter => starter::roll(roll),
        Event::Claim => claim::roll(roll),
        Event::Buy { set, count, .. } => buy::replay(set, *count, stored, roll),
        Event::Open { set, packs, .. } => open::replay(set, packs, &stored.event, roll),
        Event::Pull { banner, pulls, pity_before, .. } => {
            pull::replay(banner, pulls.len() as u32, pity_before, &stored.event, roll)
        }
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
        // These follow from what staff decided and from the holdings of the time, so they can only be taken as
        // they are. The audit still adds their postings up.
        Event::Redeem { .. } | Event::Refund { .. } | Event::Correction { .. } | Event::Merge { .. } => {
            roll.postings.extend(stored.postings.iter().cloned());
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
        place(self.engine, Order { terms, ..Order::new(player, &request, key)? }, request)
    }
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
        place(self.engine, Order { giver, ..Order::new(player, &request, key)? }, request)
    }
}
