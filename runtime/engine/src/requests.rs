//! Requests that change what a player has. Each is one transaction: cost, roll, pity and the reward owed
//! commit together, before anyone sees the result.

mod draw;
mod order;

use std::collections::BTreeSet;

use jiff::Timestamp;
use pullsmith_ledger::{Books, Event, Giver, IdempotencyKey, PackCount, Player, PlayerRef, Receipt};
use pullsmith_rules::banner::{Banner, BannerKind};
use pullsmith_rules::calendar::Calendar;
use pullsmith_rules::catalog::Daily;
use pullsmith_rules::dice::Dice;
use pullsmith_rules::limits::{BALANCE, ITEM_STACK, PACKS_PER_GRANT, ROLLS_PER_REQUEST};
use pullsmith_rules::names::{self};
use serde::Serialize;

use self::draw::Draw;
use self::order::Order;
use crate::engine::Live;
use crate::error::within;
use crate::handles::{Admin, Play};
use crate::refusal::Refusal;
use crate::rolls::{Roll, ensure_fillable};
use crate::{Engine, Error, Result, Standing, game, trust};

/// What a player asks for, or is given.
// Its JSON is an idempotency key's fingerprint, which is kept for good, and embedders build it. So a
// variant never changes: a new option is a new variant.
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
    /// From the wallet, as items in the game.
    TakePacks {
        set: String,
        count: u32,
    },
    TakeCurrency {
        currency: String,
        count: u32,
    },
}

impl Request {
    fn check(&self) -> Result<()> {
        match self {
            Self::GrantCurrency { currency, .. } if !names::is_id(currency) => Err(Error::Invalid(format!(
                "`{}` cannot be a currency: use lower-case letters, digits and `_`",
                currency.chars().take(80).flat_map(char::escape_debug).collect::<String>(),
            ))),
            Self::GrantCurrency { amount, .. } => within("the amount", *amount, BALANCE),
            Self::GrantPacks { amount, .. } => within("the number of packs", *amount, PACKS_PER_GRANT),
            Self::Buy { count, .. } | Self::Open { count, .. } => {
                within("the number of packs", *count, ROLLS_PER_REQUEST)
            }
            Self::Pull { count, .. } => within("the number of pulls", *count, ROLLS_PER_REQUEST),
            Self::TakePacks { count, .. } | Self::TakeCurrency { count, .. } => {
                within("the number of items", *count, ITEM_STACK)
            }
            Self::Claim => Ok(()),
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

    fn execute_request(
        &self,
        player: &PlayerRef,
        request: Request,
        key: Option<IdempotencyKey>,
        terms: Option<String>,
        giver: Giver,
    ) -> Result<Receipt> {
        request.check()?;
        let is_currency_grant = matches!(request, Request::GrantCurrency { .. });
        let receipt = Order::new(player, request, key, terms, giver)?.place(self)?;
        if is_currency_grant {
            self.warn_of_unused_currencies(&receipt);
        }
        Ok(receipt)
    }

    /// A store may sell a currency before any content uses it, so a likely slip is not refused.
    fn warn_of_unused_currencies(&self, receipt: &Receipt) {
        let Some(snapshot) = self
            .context
            .newest()
            .filter(|it| it.revision().id == receipt.revision)
            .or_else(|| self.live().ok())
        else {
            return;
        };
        let used = || snapshot.catalog().currencies();
        for currency in receipt.changes.received.keys().filter(|given| !used().any(|it| it == *given)) {
            let hint = names::hint(currency, used().collect::<BTreeSet<_>>());
            tracing::warn!(
                receipt = receipt.id,
                hint,
                "`{currency}` is granted, but nothing live uses that currency"
            );
        }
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
        self.engine.execute_request(player, request, key, terms, Giver::default())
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
        self.engine.execute_request(player, request, key, None, trust::checked_giver(giver)?)
    }
}

/// How far the checks of a request took it.
enum Step {
    Done(Event),
    Draw(Draw),
}

struct Transaction<'a> {
    books: &'a Books<'a>,
    live: &'a Live,
    player: &'a Player,
    now: Timestamp,
}

impl Transaction<'_> {
    fn carry_out(&self, request: &Request, roll: &mut Roll<'_>) -> Result<Step> {
        match request {
            Request::GrantCurrency { currency, amount } => {
                roll.credit(currency, *amount);
                Ok(Step::Done(Event::Grant))
            }
            Request::GrantPacks { set, amount } => roll.seal(set, *amount).map(|()| Step::Done(Event::Grant)),
            Request::Buy { set, count } => self.buy(set, *count, roll).map(Step::Done),
            Request::Open { set, count, wrapper } => {
                self.open(set, *count, wrapper.as_deref(), roll).map(Step::Draw)
            }
            Request::Pull { banner, count } => self.pull(banner, *count).map(Step::Draw),
            Request::Claim => self.claim(roll).map(Step::Done),
            Request::TakePacks { .. } | Request::TakeCurrency { .. } => {
                game::take(self.books, self.live.snapshot.catalog(), self.player, request, &mut roll.changes)
                    .map(Step::Done)
            }
        }
    }

    fn buy(&self, set: &str, count: u32, roll: &mut Roll<'_>) -> Result<Event> {
        let set = self.live.snapshot.catalog().set(set)?;
        let unpriced = || Refusal::NotForSale { set: set.id.clone() };
        roll.pay(set.price.as_ref().ok_or_else(unpriced)?, count);
        ensure_fillable(set)?;
        roll.seal(&set.id, count.into())?;
        Ok(Event::Buy { set: set.id.to_string() })
    }

    fn open(&self, set: &str, count: u32, wrapper: Option<&str>, roll: &mut Roll<'_>) -> Result<Draw> {
        let set = self.live.snapshot.catalog().set(set)?;
        let fits =
            |packs: &PackCount| packs.set == set.id && wrapper.is_none_or(|wanted| packs.wrapper == wanted);
        let held: Vec<PackCount> =
            self.books.sealed_packs(self.player.id)?.into_iter().filter(fits).collect();
        let mut left: Vec<u64> = held.iter().map(|packs| packs.count).collect();
        let total: u64 = left.iter().sum();
        if total < count.into() {
            return Err(Refusal::TooFewPacks {
                set: set.id.clone(),
                wrapper: wrapper.map(str::to_owned),
                needed: count.into(),
                held: total,
            }
            .into());
        }
        let take = |_| {
            let index = roll.wrapper_dice.choose(&left);
            left[index] -= 1;
            held[index].wrapper.clone()
        };
        let wrappers = (0..count).map(take).collect();
        Ok(Draw::open(set, wrappers, Standing::for_set(self.books, self.player.id, set)?))
    }

    fn pull(&self, banner: &str, count: u32) -> Result<Draw> {
        let banner = self.live.snapshot.catalog().banner(banner)?;
        if banner.kind != BannerKind::Permanent {
            self.ensure_open(banner)?;
        }
        Ok(Draw::pull(banner, count, Standing::for_banner(self.books, self.player.id, banner)?))
    }

    fn ensure_open(&self, banner: &Banner) -> Result<()> {
        let catalog = self.live.snapshot.catalog();
        let manual = self.books.manual_windows(self.now)?;
        let calendar = Calendar::new(catalog, &self.live.row.rotation, &manual, self.now);
        if !calendar.is_open(banner) {
            let open = calendar.active().into_iter().map(|opening| opening.id.into()).collect();
            return Err(Refusal::BannerClosed { banner: banner.id.clone(), open }.into());
        }
        Ok(())
    }

    fn claim(&self, roll: &mut Roll<'_>) -> Result<Event> {
        let daily = self.live.snapshot.catalog().settings.daily.as_ref().ok_or(Refusal::NoDailyClaim)?;
        if let Some(next) = claim_opens(daily, self.player.last_claim, self.now) {
            return Err(Refusal::AlreadyClaimed { next }.into());
        }
        roll.give(&daily.gift)?;
        Ok(Event::Claim)
    }
}

/// When the next claim opens, unless one is open `now`.
pub(crate) fn claim_opens(daily: &Daily, last_claim: Option<Timestamp>, now: Timestamp) -> Option<Timestamp> {
    last_claim.map(|last| daily.cadence.day_of(last).ends).filter(|&next| next > now)
}
