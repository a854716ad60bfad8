//! Carries out the grants and events in a game's queue. No player waits for them, so a job does it beside the rounds.

use std::collections::VecDeque;

use pullsmith_datapack::{read_event, wanted_commands};
use pullsmith_engine::game::{GameGrant, request_key};
use pullsmith_engine::{Engine, Error, GameEvent, PlayerRef, Snapshot};
use pullsmith_rcon::replies::QueuedRequest;

use super::jobs::JobStatus;
use super::state::Bridge;
use crate::error::Result;
use crate::game::Game;

/// There is one job at a time, so that reports keep their order.
const JOB: &str = "reports";

#[derive(Default)]
pub(super) struct Reported {
    keys: Vec<String>,
    /// What kept the rest from being carried out. They stay in the game's queue.
    error: Option<Error>,
}

fn carry_out(engine: &Engine, server: &str, request: &QueuedRequest) -> pullsmith_engine::Result<()> {
    let (key, uuid) = (request.key(), request.uuid());
    if let Some(fields) = &request.grant {
        let [kind, player, id, amount] =
            ["kind", "player", "id", "amount"].map(|key| fields[key].as_str().unwrap_or_default().to_owned());
        return engine.outbox().grant(server, &key, &GameGrant { kind, player, id, amount });
    }
    let unread =
        || Error::Invalid(format!("{} is not understood", request.event.clone().unwrap_or_default()));
    let report = |event: GameEvent| {
        // A crash rewinds a player's minutes, which the game then reports again.
        let key = if let GameEvent::PlayTime { minutes, .. } = event {
            format!("{server}/minute/{minutes}")
        } else {
            key
        };
        engine.play().report(
            &PlayerRef::Uuid(uuid.clone()),
            event,
            Some(request_key("minecraft", &uuid, &key)),
        )
    };
    let event = request.event.as_ref().and_then(read_event).ok_or_else(unread);
    match event.and_then(report) {
        Ok(_) | Err(Error::KeyReused) => {}
        Err(error @ (Error::Unavailable(_) | Error::Content(_))) => return Err(error),
        Err(error) => tracing::warn!(server, player = uuid, %error, "an event from the game earns nothing"),
    }
    Ok(())
}

impl Bridge {
    pub(super) fn carry_out_reports(&mut self, queue: &[QueuedRequest]) -> Result<()> {
        self.collect_reports()?;
        let due =
            queue.iter().filter(|request| request.is_report() && !self.carried_out.contains(&request.key()));
        let due: Vec<QueuedRequest> = due.cloned().collect();
        if due.is_empty() || !self.reports.is_empty() {
            return Ok(());
        }
        let (engine, server) = (self.engine.clone(), self.server.name.clone());
        self.reports.start(JOB, move || {
            let mut keys = Vec::new();
            let outcome =
                due.iter().try_for_each(|it| carry_out(&engine, &server, it).map(|()| keys.push(it.key())));
            Reported { keys, error: outcome.err() }
        });
        self.collect_reports()
    }

    fn collect_reports(&mut self) -> Result<()> {
        for (_, status) in self.reports.collect() {
            if let JobStatus::Done(Reported { keys, error }) = status {
                self.carried_out.extend(keys);
                error.map_or(Ok(()), Err)?;
            }
        }
        Ok(())
    }
}

/// What one run of a game has been told of the events that reward rules want.
#[derive(Default)]
pub(super) struct WantedSync {
    revision: Option<String>,
    commands: Vec<String>,
    unsent: VecDeque<String>,
}

impl WantedSync {
    /// Sends at most one command, and tells whether more are waiting.
    pub fn update(&mut self, live: &Snapshot, game: &mut Game) -> Result<bool> {
        if game.pack.has_economy() && self.revision.as_ref() != Some(&live.revision().id) {
            let commands = wanted_commands(&live.catalog().economy.rewards);
            if commands != self.commands {
                self.unsent = commands.iter().cloned().collect();
            }
            (self.revision, self.commands) = (Some(live.revision().id.clone()), commands);
        }
        if let Some(command) = self.unsent.pop_front() {
            game.console.run_vanilla(&command)?;
        }
        Ok(!self.unsent.is_empty())
    }
}
