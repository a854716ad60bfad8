//! Takes a request to the ledger's writer.
//!
//! A rule's plugin may be slow to compile or to run, so it never runs in the writer. There, rules only recall the runs
//! that they have already made, which is enough for most requests. Otherwise that attempt only finds the inputs, the
//! caller's thread rolls them, and the next attempt stores the result if nothing has moved meanwhile.

use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use pullsmith_ledger::{
    AccountRequest, Books, CollectionPart, Giver, IdempotencyKey, Party, PlayerRef, Receipt,
};
use pullsmith_rules::plugin::{Power, Subject, unix_minutes};
use serde::Serialize;

use super::action::{Action, Transaction};
use super::{complete, starter};
use crate::engine::Context;
use crate::keys::Keyed;
use crate::refusal::Refusal;
use crate::rolls::{Roll, fresh_seed};
use crate::terms::ShownTerms;
use crate::{Engine, Error, Result, Snapshot, locked};

/// All that comes with a request, whatever its kind.
pub(super) struct Order {
    pub named: PlayerRef,
    pub keyed: Keyed,
    /// The terms of the price and odds that the player was shown.
    pub terms: Option<String>,
    pub giver: Giver,
    /// Every attempt has the same seeds, so that trying again cannot favour any result.
    pub seed: u64,
    pub starter_seed: u64,
}

/// All that a roll depends on, apart from the seed.
struct Situation<Inputs> {
    inputs: Inputs,
    snapshot: Arc<Snapshot>,
    now: Timestamp,
}

impl<Inputs: PartialEq> Situation<Inputs> {
    /// A rule sees the time only to the minute.
    fn rolls_like(&self, other: &Self) -> bool {
        self.snapshot.revision().id == other.snapshot.revision().id
            && unix_minutes(self.now) == unix_minutes(other.now)
            && self.inputs == other.inputs
    }
}

/// What a rule rolled, and for which situation.
type Rolled<Inputs> = (Situation<Inputs>, Result<Receipt>);

/// Why an attempt stored nothing.
enum Undone<Inputs> {
    Failed(Error),
    MustRoll(Box<Situation<Inputs>>),
}

impl<Inputs, E: Into<Error>> From<E> for Undone<Inputs> {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

fn shares_state(subject: &Subject) -> bool {
    subject.rules().any_may(Power::SharedState)
}

impl Order {
    pub fn new(named: &PlayerRef, request: &impl Serialize, key: Option<IdempotencyKey>) -> Result<Self> {
        Ok(Self {
            named: named.clone(),
            keyed: Keyed::new(key, &(named.key(), request))?,
            terms: None,
            giver: Giver::default(),
            seed: fresh_seed()?,
            starter_seed: fresh_seed()?,
        })
    }

    /// An attempt is repeated only if the player, a shared state, the revision or the minute has changed since the last.
    pub fn place<A: Action>(self, engine: &Engine, action: A) -> Result<Receipt> {
        action.check()?;
        let (order, action) = (Arc::new(self), Arc::new(action));
        let attempt = |rolled: Option<Rolled<A::Inputs>>| {
            let snapshot = rolled
                .as_ref()
                .map(|(earlier, _)| earlier.snapshot.clone())
                .or_else(|| engine.context.newest());
            let subject = snapshot.and_then(|snapshot| action.ruled_subject(snapshot.catalog()));
            let request = AccountRequest {
                players: vec![order.named.clone()],
                key: order.keyed.key().cloned(),
                shares_state: subject.as_ref().is_some_and(shares_state),
                collection: subject.map(|subject| match subject {
                    Subject::Set(set) => CollectionPart::Cards(set.id.clone()),
                    Subject::Banner(_) => CollectionPart::Pokemon,
                }),
            };
            let (order, action, context) = (order.clone(), action.clone(), engine.context.clone());
            engine.ledger.post(request, move |books| order.attempt(&*action, &context, books, rolled))
        };
        let mut outcome = attempt(None);
        // Rolls that would each make the others out of date take turns. They are one player's, or all that share state.
        let queue = match &outcome {
            Err(Undone::MustRoll(situation)) => {
                let is_shared =
                    action.ruled_subject(situation.snapshot.catalog()).as_ref().is_some_and(shares_state);
                let key = if is_shared { "shared states".to_owned() } else { order.named.key() };
                Some(engine.context.rolling.get(&key, Mutex::default))
            }
            _ => None,
        };
        let _turn = queue.as_deref().map(locked);
        loop {
            outcome = match outcome {
                Ok(receipt) => {
                    action.after(engine, &receipt);
                    return Ok(receipt);
                }
                Err(Undone::Failed(error)) => return Err(error),
                Err(Undone::MustRoll(situation)) => {
                    let receipt = order.roll(&*action, &situation, false);
                    attempt(Some((*situation, receipt)))
                }
            };
        }
    }

    /// Carries out, in the caller's write transaction, an action in which no rule has a say.
    pub fn place_within<A: Action>(self, context: &Context, books: &Books<'_>, action: A) -> Result<Receipt> {
        action.check()?;
        self.attempt(&action, context, books, None).map_err(|undone| match undone {
            Undone::Failed(error) => error,
            Undone::MustRoll(_) => Error::Invalid("a rule cannot roll within another transaction".to_owned()),
        })
    }

    fn roll<A: Action>(
        &self,
        action: &A,
        situation: &Situation<A::Inputs>,
        is_in_writer: bool,
    ) -> Result<Receipt> {
        let mut roll = Roll::new(&situation.snapshot, Some(situation.now), Some(self.seed))?;
        (roll.shown, roll.is_in_writer) = (self.terms.as_deref().map(ShownTerms), is_in_writer);
        let event = action.roll(&situation.inputs, &mut roll)?;
        Ok(Receipt { giver: self.giver.clone(), ..roll.into_receipt(Some(self.named.to_string()), event) })
    }

    fn attempt<A: Action>(
        &self,
        action: &A,
        context: &Context,
        books: &Books<'_>,
        rolled: Option<Rolled<A::Inputs>>,
    ) -> Result<Receipt, Undone<A::Inputs>> {
        if let Some(first) = self.keyed.first_receipt(books)? {
            return Ok(first);
        }
        let (live, now, player) = (context.live(books)?, context.root.now(), books.enrol(&self.named)?);
        if let Some(shown) = &self.terms
            && let Some((subject, terms)) = action.terms(live.snapshot.catalog())?
            && terms != ShownTerms(shown).digest()
        {
            return Err(Refusal::TermsChanged { subject }.into());
        }
        let starter_roll = Roll::new(&live.snapshot, Some(now), Some(self.starter_seed))?;
        starter::pay_if_due(books, &player, &self.named, starter_roll)?;
        let inputs =
            action.prepare(&Transaction { books, live: &live, player: &player, now, seed: self.seed })?;
        let situation = Situation { inputs, snapshot: live.snapshot, now };
        let subject = action.ruled_subject(situation.snapshot.catalog());
        let receipt = match (subject, rolled) {
            (None, _) => self.roll(action, &situation, true)?,
            (Some(subject), _) if shares_state(&subject) && !books.holds_shared_states() => {
                return Err(Undone::MustRoll(situation.into()));
            }
            (_, Some((earlier, receipt))) if earlier.rolls_like(&situation) => {
                Receipt { time: Some(now), ..receipt? }
            }
            _ => match self.roll(action, &situation, true) {
                Ok(receipt) => receipt,
                Err(_) => return Err(Undone::MustRoll(situation.into())),
            },
        };
        let receipt = books.post(player.id, receipt, self.keyed.for_receipt())?;
        complete::pay_if_due(books, &situation.snapshot, &receipt, (Party::Player, player.id))?;
        Ok(receipt)
    }
}
