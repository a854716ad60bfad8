//! One game server, served a round at a time: poll, carry out requests, deliver, answer.

mod delivery;
mod jobs;
mod loads;
mod outbox;
mod requests;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use pullsmith_content::{GameServer, GameSettings};
use pullsmith_datapack::Step;
use pullsmith_engine::Engine;
use pullsmith_ledger::{Lease, PlayerRef};
use pullsmith_rcon::replies::{Queued, State};

use self::jobs::Jobs;
use self::loads::Load;
pub use self::loads::{grade_of, prize_title};
use self::outbox::Outbox;
use self::requests::Placed;
use crate::chat::Line;
use crate::error::Result;
use crate::game::Game;
use crate::steps::{Marker, StepLog};

/// Steps between two polls, so that a backlog keeps no click waiting.
const STEPS_PER_ROUND: usize = 4;

/// Rounds before a player who could not take their rewards is tried again: two seconds when idle.
const REST_ROUNDS: u64 = 40;

pub struct Bridge {
    engine: Arc<Engine>,
    server: GameServer,
    settings: GameSettings,
    patience: Duration,
    game: Option<Game>,
    round: u64,
    /// By UUID. It may still hold someone who has left, which the next step for them shows.
    online: BTreeMap<String, Online>,
    /// The boot and the count of joins that `online` was listed at. None if it is in doubt.
    listed_at: Option<(i32, i32)>,
    /// The keys of the queue's requests that this process has carried out.
    carried_out: HashSet<String>,
    /// Scenes of the show that give nothing, by UUID. Losing them loses no reward.
    notes: HashMap<String, Vec<Load>>,
    jobs: Jobs<Vec<Line>>,
    /// Opens and pulls that a rule is rolling. Their requests stay in the queue meanwhile.
    rolls: Jobs<Placed>,
    outbox: Outbox,
}

struct Online {
    /// None where it would not be safe in a command.
    name: Option<String>,
    /// The first round in which they may be given more.
    due: u64,
    /// Set when a Pokémon could not be given, as to a full PC, until their other rewards are out.
    skips_pokemon: bool,
}

/// What the steps of one round share.
struct Round<'a> {
    game: &'a mut Game,
    marker: Marker,
    /// The keys at the head of the queue that are carried out, until a step has acknowledged them.
    unacknowledged: Vec<String>,
}

impl Round<'_> {
    fn step(&self, id: i32) -> Step {
        self.address(Step::default(), id)
    }

    fn address(&self, mut step: Step, id: i32) -> Step {
        (step.boot, step.was, step.id) = (self.marker.boot, self.marker.step, id);
        step.ack = self.unacknowledged.len();
        step
    }
}

impl Bridge {
    /// It connects in its first round. `patience` is how long a command may take.
    pub fn new(engine: Arc<Engine>, server: GameServer, settings: GameSettings, patience: Duration) -> Self {
        let (online, carried_out, notes, jobs, rolls, outbox) = Default::default();
        Self {
            engine,
            server,
            settings,
            patience,
            game: None,
            round: 0,
            online,
            listed_at: None,
            carried_out,
            notes,
            jobs,
            rolls,
            outbox,
        }
    }

    pub fn server(&self) -> &GameServer {
        &self.server
    }

    pub(crate) fn root(&self) -> &Path {
        self.engine.root().path()
    }

    /// The right to be the one node that serves this game.
    pub(crate) fn lease(&self) -> Result<Option<Lease>> {
        Ok(self.engine.outbox().lease_game(&self.server.name)?)
    }

    pub(crate) fn has_peers(&self) -> bool {
        self.engine.health().is_shared()
    }

    /// Starts as a new process would, since another node may serve the game meanwhile.
    pub(crate) fn forget(&mut self) {
        *self = Self::new(self.engine.clone(), self.server.clone(), self.settings.clone(), self.patience);
    }

    pub fn follow(&mut self, settings: GameSettings) {
        self.settings = settings;
    }

    /// Tells whether another round should follow at once. After an error nothing is lost, and the next
    /// round connects afresh.
    pub fn round(&mut self) -> Result<bool> {
        let mut game = self.game.take().map_or_else(|| self.connect(), Ok)?;
        self.round += 1;
        let has_more = self.play(&mut game)?;
        self.game = Some(game);
        Ok(has_more)
    }

    fn steps(&self) -> StepLog<'_> {
        StepLog { outbox: self.engine.outbox(), server: &self.server.name }
    }

    fn connect(&mut self) -> Result<Game> {
        self.listed_at = None;
        Game::connect(self.root(), &self.server, self.patience)
    }

    fn play(&mut self, game: &mut Game) -> Result<bool> {
        let state = game.console.poll()?;
        if self.listed_at.is_some_and(|(boot, _)| boot != state.boot) {
            // A reload may have brought another data pack.
            game.pack = game.console.data_pack()?;
        }
        let mut round = Round { game, marker: Marker::of(&state), unacknowledged: Vec::new() };
        if let Some(id) = self.steps().reconcile(round.marker)? {
            let fence = round.step(id);
            let is_answered = round.game.step(&fence)?.is_some();
            return Ok(is_answered);
        }
        self.list_players(round.game, &state)?;
        let answers = self.carry_out(&state.queue)?;
        round.unacknowledged =
            state.queue.iter().map(Queued::key).take_while(|key| self.carried_out.contains(key)).collect();
        let has_more = self.deliver_due(&mut round)?;
        answers.into_iter().try_for_each(|(uuid, answer)| self.answer(round.game, &uuid, answer))?;
        self.report_jobs(round.game);
        Ok(self.outbox.send_some(&mut round.game.console)? || has_more)
    }

    fn list_players(&mut self, game: &mut Game, state: &State) -> Result<()> {
        let now = Some((state.boot, state.joins));
        if self.listed_at == now {
            return Ok(());
        }
        let roster = game.console.roster()?;
        let named = |(uuid, name): &(String, Option<String>)| {
            Some((PlayerRef::Uuid(uuid.clone()), PlayerRef::Name(name.clone()?)))
        };
        self.engine.outbox().identify_all(&roster.iter().filter_map(named).collect::<Vec<_>>())?;
        let online = roster.into_iter().map(|(uuid, name)| {
            let known = self.online.get(&uuid);
            let (due, skips_pokemon) = known.map_or((0, false), |known| (known.due, known.skips_pokemon));
            (uuid, Online { name, due, skips_pokemon })
        });
        self.online = online.collect();
        self.notes.retain(|uuid, _| self.online.contains_key(uuid));
        self.listed_at = now;
        Ok(())
    }

    fn deliver_due(&mut self, round: &mut Round<'_>) -> Result<bool> {
        let ready = self.online.iter().filter(|(_, player)| player.due <= self.round);
        let ready: Vec<&str> = ready.map(|(uuid, _)| uuid.as_str()).collect();
        let mut due = if ready.is_empty() { Vec::new() } else { self.engine.outbox().owed_among(&ready)? };
        let only_notes = ready
            .iter()
            .filter(|&&uuid| self.notes.contains_key(uuid) && !due.iter().any(|owed| owed == uuid));
        due.extend(only_notes.map(|&uuid| uuid.to_owned()).collect::<Vec<_>>());
        // Whoever was served longest ago is first.
        due.sort_by_key(|uuid| self.online[uuid].due);
        let mut has_more = due.len() > STEPS_PER_ROUND;
        for uuid in due.iter().take(STEPS_PER_ROUND) {
            match self.deliver(round, uuid)? {
                delivery::Progress::Finished => {}
                delivery::Progress::More => has_more = true,
                delivery::Progress::MustPoll => return Ok(true),
            }
        }
        if !round.unacknowledged.is_empty() {
            self.acknowledge(round)?;
        }
        Ok(has_more)
    }

    /// Until the next round, or for a rest. Whoever needs one may have left, so the players are listed again.
    fn put_off(&mut self, uuid: &str, is_resting: bool) {
        if let Some(player) = self.online.get_mut(uuid) {
            player.due = self.round + if is_resting { REST_ROUNDS } else { 1 };
        }
        if let Some((_, joins)) = self.listed_at.as_mut().filter(|_| is_resting) {
            *joins = joins.wrapping_sub(1);
        }
    }
}
