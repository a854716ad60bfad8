//! Keeps a bridge running for each game server in `server.toml`, and follows edits to that list.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use pullsmith_content::{Compiler, GameServer, GameSettings};
use pullsmith_engine::{Engine, Worker};
use pullsmith_ledger::Lease;

use crate::bridge::Bridge;
use crate::error::{GameError, Result};
use crate::leases;

/// An idle bridge polls once in each game tick.
const POLL: Duration = Duration::from_millis(50);

/// A game that saves or generates terrain can stall for seconds.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(20);

const FIRST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// The first player to join a paused game waits this long at most.
const PAUSED_WAIT: Duration = Duration::from_secs(3);
const SETTINGS_POLL: Duration = Duration::from_millis(500);

/// The running bridges. They stop when this is dropped.
pub struct Service {
    _supervisor: Worker<()>,
}

impl Service {
    /// Starts the bridges. `settings` apply for as long as `server.toml` is broken or absent.
    pub fn start(engine: Arc<Engine>, settings: GameSettings) -> std::io::Result<Self> {
        Worker::start("game", move |stop| supervise(&engine, settings, &stop))
            .map(|_supervisor| Self { _supervisor })
    }
}

fn supervise(engine: &Arc<Engine>, mut settings: GameSettings, stop: &Receiver<()>) {
    let mut workers: HashMap<String, (GameServer, Worker<GameSettings>)> = HashMap::new();
    // A stalled upload of `server.toml` would otherwise drop the servers and admins that it has yet to name.
    let is_unfinished = || Compiler::is_server_file_being_written(engine.root().path());
    loop {
        let edited = Compiler::server_settings(engine.root().path()).map(|edited| edited.game);
        if let Some(edited) = edited.filter(|edited| *edited != settings && !is_unfinished()) {
            settings = edited;
            workers.values().for_each(|(_, worker)| worker.send(settings.clone()));
        }
        workers.retain(|_, (server, worker)| settings.servers.contains(server) && !worker.is_finished());
        for server in &settings.servers {
            if workers.contains_key(&server.name) {
                continue;
            }
            let bridge = Bridge::new(engine.clone(), server.clone(), settings.clone(), COMMAND_TIMEOUT);
            match Worker::start(&format!("game {}", server.name), move |edits| serve(bridge, &edits)) {
                Ok(worker) => drop(workers.insert(server.name.clone(), (server.clone(), worker))),
                Err(error) => tracing::error!(%error, server = server.name, "a thread could not be started"),
            }
        }
        if stop.recv_timeout(SETTINGS_POLL) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}

/// Returns how long to wait, which doubles after each failure in a row.
fn back_off(failures: u32) -> Duration {
    FIRST_WAIT.saturating_mul(2_u32.saturating_pow(failures)).min(LONGEST_WAIT)
}

fn serve(mut bridge: Bridge, edits: &Receiver<GameSettings>) {
    let (root, server) = (bridge.root().to_owned(), bridge.server().name.clone());
    let (mut file_lease, mut lease, mut failures, mut logged) = (None, None, 0, None);
    loop {
        let mut round = || -> Result<Option<bool>> {
            if file_lease.is_none() {
                file_lease = leases::on_bridge(&root, &server)?;
            }
            let Some(_) = file_lease else { return Ok(None) };
            if lease.take_if(|lease: &mut Lease| !lease.is_held()).is_some() {
                bridge.forget();
            }
            if lease.is_none() {
                lease = bridge.lease()?;
            }
            let Some(_) = lease else { return Ok(None) };
            leases::on_console(&root, &server, Duration::ZERO)?.map(|_lease| bridge.round()).transpose()
        };
        let wait = match round() {
            Ok(None) => POLL,
            Ok(Some(has_more)) => {
                if logged.replace(String::new()).is_none_or(|trouble| !trouble.is_empty()) {
                    tracing::info!(server, "the game is connected");
                }
                failures = 0;
                // Even with more to do, `doctor` must get its turn.
                if has_more { Duration::from_millis(2) } else { POLL }
            }
            Err(error) => {
                if logged.replace(error.to_string()) != Some(error.to_string()) {
                    match error {
                        GameError::Paused => tracing::info!(server, "{error}"),
                        _ => {
                            tracing::warn!(server, %error, hint = error.hint(), "the game is away; rewards wait, and it is tried again")
                        }
                    }
                }
                failures += 1;
                // Another node may be able to reach it.
                if lease.take().is_some() && bridge.has_peers() {
                    bridge.forget();
                }
                if matches!(error, GameError::Paused) { PAUSED_WAIT } else { back_off(failures - 1) }
            }
        };
        match edits.recv_timeout(wait) {
            Ok(settings) => bridge.follow(settings),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wait_doubles_up_to_a_limit() {
        let waits = [0, 1, 2, 6, 7, u32::MAX].map(|failures| super::back_off(failures).as_millis());
        assert_eq!(waits, [100, 200, 400, 6400, 10_000, 10_000]);
    }
}
