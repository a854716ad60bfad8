//! Numbers each change to a game, and settles it by the marker that the game keeps.
//!
//! A step is in the ledger before it is sent. The game runs it only on top of the step before, and saves
//! its number with the world. So the marker tells whether a step ran, and whether the world was rolled back.

use jiff::SignedDuration;
use pullsmith_engine::Outbox;
use pullsmith_ledger::{Books, DeliveryStatus, GameMark, RewardId};
use pullsmith_rcon::replies::State;

use crate::error::{GameError, Result};

/// Acknowledged requests are remembered this long. One that an older copy of a world brings back is still
/// caught by its idempotency key.
const REQUEST_MEMORY: SignedDuration = SignedDuration::from_hours(30 * 24);

/// How far a game has got, by its own account.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marker {
    /// A random number that changes with each start or reload of the game.
    pub boot: i32,
    /// The last step that the game ran.
    pub step: i32,
    /// How many elements of that step's list the game tried.
    pub given: u32,
    /// One bit is set for each of those that the game refused.
    pub failed: u32,
}

/// What became of one reward.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Given,
    /// It certainly did not arrive, so it is owed again.
    NotGiven,
    Failed(String),
    Unknown(String),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StepPlan {
    /// Each reward has its place in the step's list, or none if it is sent as a command of its own.
    pub rewards: Vec<(RewardId, Option<u32>)>,
    /// The keys of the requests that the step acknowledges.
    pub requests: Vec<String>,
}

/// The ledger's record of the steps sent to one game server.
pub struct StepLog<'a> {
    pub outbox: Outbox<'a>,
    pub server: &'a str,
}

impl Marker {
    pub fn of(state: &State) -> Self {
        Self { boot: state.boot, step: state.serial, given: state.given, failed: state.failed }
    }

    fn outcome(self, slot: u32) -> Outcome {
        match (slot < self.given, self.failed >> slot & 1) {
            (false, _) => Outcome::NotGiven,
            (true, 0) => Outcome::Given,
            (true, _) => Outcome::Failed(
                "the game refused it; `pullsmith doctor` checks for a missing mod or item".to_owned(),
            ),
        }
    }
}

fn unanswered() -> Outcome {
    Outcome::Unknown("the command was sent, but its outcome was never learnt".to_owned())
}

/// Stores the outcome of each reward of a step, which `outcome` finds from the reward's place in the list.
fn settle(
    books: &Books<'_>,
    server: &str,
    step: i32,
    outcome: impl Fn(Option<u32>) -> Outcome,
) -> Result<()> {
    for (reward, slot, is_resent) in books.rewards_in_step(server, step)? {
        let (status, note) = match outcome(slot) {
            Outcome::Given => (DeliveryStatus::Done, None),
            _ if is_resent => continue,
            Outcome::NotGiven => (DeliveryStatus::Owed, None),
            Outcome::Failed(why) => (DeliveryStatus::Failed, Some(why)),
            Outcome::Unknown(why) => (DeliveryStatus::Unknown, Some(why)),
        };
        if let Some(why) = &note {
            tracing::warn!(server, %reward, status = status.name(), why, "a reward waits for review");
        }
        books.set_reward_status(reward, status, note.as_deref())?;
    }
    Ok(())
}

impl StepLog<'_> {
    /// Brings the ledger up to date with a game's marker: it settles the step in flight, and flags what a
    /// rollback undid.
    ///
    /// It returns the number of a step that may still be on its way. The caller then sends an empty step of
    /// the same number, and whichever of the two runs settles it.
    pub fn reconcile(&self, seen: Marker) -> Result<Option<i32>> {
        let known = self.outbox.read(|books| books.game_mark(self.server))?;
        if let Some(mark) = known.filter(|mark| (mark.boot, mark.confirmed) == (seen.boot, seen.step)) {
            return Ok(mark.in_flight.then_some(mark.issued));
        }
        let server = self.server.to_owned();
        self.outbox.write(move |books, now| {
            if books.game_mark(&server)? != known {
                return Err(GameError::Overtaken);
            }
            if let Some(mark) = known.filter(|mark| mark.in_flight) {
                let restarted = || Outcome::Unknown("the game restarted while it was being sent".to_owned());
                settle(books, &server, mark.issued, |slot| match slot {
                    _ if seen.step != mark.issued => restarted(),
                    Some(slot) => seen.outcome(slot),
                    None => unanswered(),
                })?;
            }
            let flagged = books.flag_rollback(&server, seen.step)?;
            if flagged > 0 {
                tracing::warn!(server, flagged, "the world was rolled back; see `pullsmith deliveries`");
            }
            let issued = known.map_or(seen.step, |mark| mark.issued);
            if seen.step > issued {
                tracing::warn!(
                    server,
                    "the game is ahead of the ledger, which is an old copy or shares it with another Pullsmith"
                );
            }
            books.forget_game_requests(&server, now - REQUEST_MEMORY)?;
            let issued = issued.max(seen.step);
            let mark = GameMark { boot: seen.boot, confirmed: seen.step, issued, in_flight: false };
            books.set_game_mark(&server, mark)?;
            Ok(None)
        })
    }

    /// Tells whether a step has already acknowledged the request with this key.
    pub fn has_request(&self, key: &str) -> Result<bool> {
        Ok(self.outbox.read(|books| books.has_game_request(self.server, key))?)
    }

    /// Records a step that is about to be sent, and returns its number. If another server has taken one of
    /// its rewards, it records nothing and returns `None`.
    pub fn begin(&self, plan: StepPlan) -> Result<Option<i32>> {
        let server = self.server.to_owned();
        self.outbox.write(move |books, now| {
            let mark =
                books.game_mark(&server)?.filter(|mark| !mark.in_flight).ok_or(GameError::Unsettled)?;
            let step = mark.issued + 1;
            if !books.claim_rewards(&plan.rewards, (&server, step), now)? {
                return Ok(None);
            }
            plan.requests.iter().try_for_each(|key| books.add_game_request(&server, key, now))?;
            books.set_game_mark(&server, GameMark { issued: step, in_flight: true, ..mark })?;
            Ok(Some(step))
        })
    }

    /// Settles the step in flight. `ran` is the game's marker if the step ran, and `None` if it certainly did
    /// not. `command` is the outcome of a reward that was sent as a command of its own.
    pub fn end(&self, step: i32, ran: Option<Marker>, command: Option<Outcome>) -> Result<()> {
        let server = self.server.to_owned();
        self.outbox.write(move |books, _| {
            let mark = books.game_mark(&server)?.filter(|mark| mark.in_flight && mark.issued == step);
            let mark = mark.ok_or(GameError::Overtaken)?;
            settle(books, &server, mark.issued, |slot| match (slot, ran) {
                (None, _) => command.clone().unwrap_or_else(unanswered),
                (Some(slot), Some(marker)) => marker.outcome(slot),
                (Some(_), None) => Outcome::NotGiven,
            })?;
            let confirmed = ran.map_or(mark.confirmed, |marker| marker.step);
            Ok(books.set_game_mark(&server, GameMark { confirmed, in_flight: false, ..mark })?)
        })
    }
}
