//! Numbers each change to a game, and settles it by the marker that the game keeps.
//!
//! A step is in the books before it is sent. The game runs it only on top of the step before, and saves
//! its number with the world. So the marker tells a step that ran from one that did not, and a world that
//! went back.

use jiff::SignedDuration;
use pullsmith_ledger::{Books, DeliveryStatus, GameMark, IdempotencyKey, RewardId};

use crate::handles::Outbox;
use crate::refusal::StaffRefusal;
use crate::{Error, Result};

/// A request that comes back later than this, with an old copy of a world, still has its idempotency key.
const REQUEST_MEMORY: SignedDuration = SignedDuration::from_hours(30 * 24);

/// What a game says of itself.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marker {
    /// Differs after each start or reload.
    pub boot: i32,
    /// The last step that it ran.
    pub step: i32,
    /// How far down its list that step got.
    pub given: u32,
    /// A bit for each of those that the game refused.
    pub failed: u32,
}

/// What became of one reward.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fate {
    Given,
    /// For certain, so it is owed again.
    NotGiven,
    Failed(String),
    Unknown(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sighting {
    Settled,
    /// This step may still be on its way. An empty one of the same number settles it, whichever runs.
    Awaiting(i32),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StepPlan {
    /// Each with its place in the step's list, or none if it is a command of its own.
    pub rewards: Vec<(RewardId, Option<u32>)>,
    /// The keys of the requests that it acknowledges.
    pub requests: Vec<String>,
}

/// Names a player's request without their server's name, since one game may come to be known by two.
pub fn request_key(scope: &str, uuid: &str, key: &str) -> IdempotencyKey {
    IdempotencyKey { scope: scope.to_owned(), key: format!("{key}.{uuid}") }
}

fn settle(books: &Books<'_>, server: &str, step: i32, fate: impl Fn(Option<u32>) -> Fate) -> Result<()> {
    for (reward, slot, is_resent) in books.rewards_in_step(server, step)? {
        let (status, note) = match fate(slot) {
            Fate::Given => (DeliveryStatus::Done, None),
            _ if is_resent => continue,
            Fate::NotGiven => (DeliveryStatus::Owed, None),
            Fate::Failed(why) => (DeliveryStatus::Failed, Some(why)),
            Fate::Unknown(why) => (DeliveryStatus::Unknown, Some(why)),
        };
        if let Some(why) = &note {
            tracing::warn!(server, %reward, status = status.name(), why, "a reward is listed for staff");
        }
        books.set_reward_status(reward, status, note.as_deref())?;
    }
    Ok(())
}

fn unanswered() -> Fate {
    Fate::Unknown("the command was sent, but its outcome was never learnt".to_owned())
}

/// For a node that hung, and woke with old news.
fn overtaken() -> Error {
    StaffRefusal::Overtaken.into()
}

impl Marker {
    fn fate(self, slot: u32) -> Fate {
        match (slot < self.given, self.failed >> slot & 1) {
            (false, _) => Fate::NotGiven,
            (true, 0) => Fate::Given,
            (true, _) => Fate::Failed(
                "the game refused it; `pullsmith doctor` checks for a missing mod or item".to_owned(),
            ),
        }
    }
}

fn mark_of(books: &Books<'_>, server: &str) -> Result<GameMark> {
    books.game_mark(server)?.ok_or_else(|| Error::Invalid(format!("the server `{server}` was never seen")))
}

impl Outbox<'_> {
    /// Brings the books up to what a game says: settles the step in flight, and flags what a rollback undid.
    pub fn sight_game(&self, server: &str, seen: Marker) -> Result<Sighting> {
        let known = self.engine.ledger.read(|books| books.game_mark(server))?;
        if let Some(mark) = known.filter(|mark| (mark.boot, mark.confirmed) == (seen.boot, seen.step)) {
            return Ok(if mark.in_flight { Sighting::Awaiting(mark.issued) } else { Sighting::Settled });
        }
        let server = server.to_owned();
        self.engine.write(move |context, books| {
            if books.game_mark(&server)? != known {
                return Err(overtaken());
            }
            if let Some(mark) = known.filter(|mark| mark.in_flight) {
                let restarted = || Fate::Unknown("the game restarted while it was being sent".to_owned());
                settle(books, &server, mark.issued, |slot| match slot {
                    _ if seen.step != mark.issued => restarted(),
                    Some(slot) => seen.fate(slot),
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
            books.forget_game_requests(&server, context.root.now() - REQUEST_MEMORY)?;
            let issued = issued.max(seen.step);
            let mark = GameMark { boot: seen.boot, confirmed: seen.step, issued, in_flight: false };
            books.set_game_mark(&server, mark)?;
            Ok(Sighting::Settled)
        })
    }

    pub fn has_game_request(&self, server: &str, key: &str) -> Result<bool> {
        Ok(self.engine.ledger.read(|books| books.has_game_request(server, key))?)
    }

    /// Records a step that is about to be sent, and gives its number. None if another server has taken
    /// one of its rewards, in which case nothing is recorded.
    pub fn begin_step(&self, server: &str, plan: StepPlan) -> Result<Option<i32>> {
        let server = server.to_owned();
        self.engine.write(move |context, books| {
            let (mark, now) = (mark_of(books, &server)?, context.root.now());
            if mark.in_flight {
                return Err(StaffRefusal::InFlight.into());
            }
            let step = mark.issued + 1;
            if !books.claim_rewards(&plan.rewards, (&server, step), now)? {
                return Ok(None);
            }
            plan.requests.iter().try_for_each(|key| books.add_game_request(&server, key, now))?;
            books.set_game_mark(&server, GameMark { issued: step, in_flight: true, ..mark })?;
            Ok(Some(step))
        })
    }

    /// Settles the step in flight by the game's answer: its marker if it ran, and none if it certainly did
    /// not. `command` is the fate of a reward that was a command of its own.
    pub fn end_step(
        &self,
        server: &str,
        step: i32,
        ran: Option<Marker>,
        command: Option<Fate>,
    ) -> Result<()> {
        let server = server.to_owned();
        self.engine.write(move |_, books| {
            let mark = mark_of(books, &server)?;
            if (mark.issued, mark.in_flight) != (step, true) {
                return Err(overtaken());
            }
            settle(books, &server, mark.issued, |slot| match (slot, ran) {
                (None, _) => command.clone().unwrap_or_else(unanswered),
                (Some(slot), Some(marker)) => marker.fate(slot),
                (Some(_), None) => Fate::NotGiven,
            })?;
            let confirmed = ran.map_or(mark.confirmed, |marker| marker.step);
            Ok(books.set_game_mark(&server, GameMark { confirmed, in_flight: false, ..mark })?)
        })
    }
}
