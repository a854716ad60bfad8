//! Takes a request to the ledger's writer, and back and forth if a rule has to roll it.

use std::sync::{Arc, Mutex};

use pullsmith_ledger::{Books, Giver, IdempotencyKey, PlayerRef, Receipt};

use super::draw::{Rolled, RuledDraw};
use super::{Request, Step, Transaction};
use crate::engine::Context;
use crate::keys::Keyed;
use crate::rolls::{Roll, fresh_seed};
use crate::{Engine, Error, Result, locked, starter, terms};

/// A request, with all that came with it.
pub(super) struct Order {
    named: PlayerRef,
    request: Request,
    keyed: Keyed,
    terms: Option<String>,
    giver: Giver,
    /// Every attempt has the same, so that trying again cannot favour any result.
    seed: u64,
}

/// Why an attempt was undone.
enum Undone {
    Failed(Error),
    MustRoll(Box<RuledDraw>),
}

impl<E: Into<Error>> From<E> for Undone {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Order {
    pub fn new(
        named: &PlayerRef,
        request: Request,
        key: Option<IdempotencyKey>,
        terms: Option<String>,
        giver: Giver,
    ) -> Result<Self> {
        let keyed = Keyed::new(key, &(named.key(), &request))?;
        Ok(Self { named: named.clone(), request, keyed, terms, giver, seed: fresh_seed()? })
    }

    /// An attempt is repeated only if the player, the revision or the minute has changed since the last.
    pub fn place(self, engine: &Engine) -> Result<Receipt> {
        let order = Arc::new(self);
        let attempt = |rolled: Option<Rolled>| {
            let (order, context) = (order.clone(), engine.context.clone());
            engine.ledger.write(move |books| order.attempt(&context, books, rolled))
        };
        let mut outcome = attempt(None);
        // One player's draws take turns, since each would spoil the others.
        let queue = matches!(outcome, Err(Undone::MustRoll(_)))
            .then(|| engine.context.rolling.get(&order.named.key(), Mutex::default));
        let _turn = queue.as_deref().map(locked);
        loop {
            outcome = match outcome {
                Ok(receipt) => return Ok(receipt),
                Err(Undone::Failed(error)) => return Err(error),
                Err(Undone::MustRoll(draw)) => attempt(Some(draw.roll(order.seed))),
            };
        }
    }

    fn attempt(
        &self,
        context: &Context,
        books: &Books<'_>,
        rolled: Option<Rolled>,
    ) -> Result<Receipt, Undone> {
        let Self { named, request, keyed, terms, giver, seed } = self;
        if let Some(first) = keyed.first_receipt(books)? {
            return Ok(first);
        }
        let (live, now, player) = (context.live(books)?, context.root.now(), books.enrol(named)?);
        if let Some(shown) = terms {
            terms::ensure_unchanged(live.snapshot.catalog(), request, shown)?;
        }
        starter::pay_if_due(books, &live.snapshot, &player, named, now)?;
        let mut roll = Roll::new(&live.snapshot, Some(now), Some(*seed))?;
        let transaction = Transaction { books, live: &live, player: &player, now };
        let event = match transaction.carry_out(request, &mut roll)? {
            Step::Done(event) => event,
            Step::Draw(draw) if !draw.has_rule(&live.snapshot) => draw.roll(&live.snapshot, &mut roll)?,
            Step::Draw(draw) => {
                let wanted = RuledDraw { draw, snapshot: live.snapshot.clone(), now };
                let Some(result) = rolled.and_then(|rolled| rolled.result_for(&wanted)) else {
                    return Err(Undone::MustRoll(wanted.into()));
                };
                let (event, changes) = result?;
                roll.changes = changes;
                event
            }
        };
        let receipt = Receipt { giver: giver.clone(), ..roll.into_receipt(Some(named.to_string()), event) };
        Ok(books.post(player.id, receipt, keyed.for_receipt())?)
    }
}
