//! What a bridge remembers between rounds. No reward depends on it, since the ledger has those.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use pullsmith_content::{GameServer, GameSettings};
use pullsmith_engine::{Engine, Receipt};
use pullsmith_ledger::Lease;

use super::answers::Worded;
use super::chat_queue::ChatQueue;
use super::jobs::Jobs;
use super::news::News;
use super::notices::NoticeSync;
use super::reports::{Reported, WantedSync};
use super::shipment::Shipment;
use super::world::WorldSync;
use crate::error::Result;
use crate::game::Game;
use crate::menu::Draft;
use crate::steps::StepLog;

pub struct Bridge {
    pub(super) engine: Arc<Engine>,
    pub(super) server: GameServer,
    pub(super) settings: GameSettings,
    pub(super) timeout: Duration,
    pub(super) game: Option<Game>,
    pub(super) round: u64,
    /// The players by UUID. One who has left may still be here, until the next step for them shows it.
    pub(super) online: BTreeMap<String, OnlinePlayer>,
    /// The game's boot and count of joins when `online` was listed, or `None` if it must be listed again.
    pub(super) listed_at: Option<(i32, i32)>,
    /// The keys of the queue's requests that this process has carried out.
    pub(super) carried_out: HashSet<String>,
    /// The scenes that give nothing and have yet to be sent, by UUID.
    pub(super) scenes: HashMap<String, Vec<Shipment>>,
    pub(super) slow_answers: Jobs<Worded>,
    /// The opens and pulls that a rule is rolling. Their requests stay in the game's queue meanwhile.
    pub(super) slow_rolls: Jobs<Executed>,
    pub(super) chat: ChatQueue,
    pub(super) notices: NoticeSync,
    pub(super) reports: Jobs<Reported>,
    pub(super) wanted: WantedSync,
    pub(super) world: WorldSync,
    pub(super) news: News,
    /// The trades that players are putting together, by UUID.
    pub(super) drafts: HashMap<String, Draft>,
}

#[derive(Default)]
pub(super) struct OnlinePlayer {
    /// This is `None` if the name would not be safe in a command.
    pub name: Option<String>,
    /// The first round in which they may be given more.
    pub due: u64,
    /// This is set when a Pokémon could not be given, as to a full PC, until their other rewards are out.
    pub skips_pokemon: bool,
}

/// A request of the game's queue that the engine has answered.
pub(super) struct Executed {
    pub key: String,
    /// Whether it opens a pack that the player used as an item.
    pub is_item: bool,
    /// There is no receipt if the button was out of date.
    pub result: pullsmith_engine::Result<Option<Receipt>>,
}

impl Bridge {
    /// Makes a bridge, which connects in its first round. `timeout` is how long a command may take.
    pub fn new(engine: Arc<Engine>, server: GameServer, settings: GameSettings, timeout: Duration) -> Self {
        Self {
            engine,
            server,
            settings,
            timeout,
            game: None,
            round: 0,
            online: BTreeMap::new(),
            listed_at: None,
            carried_out: HashSet::new(),
            scenes: HashMap::new(),
            slow_answers: Jobs::default(),
            slow_rolls: Jobs::default(),
            chat: ChatQueue::default(),
            notices: NoticeSync::default(),
            reports: Jobs::default(),
            wanted: WantedSync::default(),
            world: WorldSync::default(),
            news: News::default(),
            drafts: HashMap::new(),
        }
    }

    pub fn server(&self) -> &GameServer {
        &self.server
    }

    pub fn follow(&mut self, settings: GameSettings) {
        self.settings = settings;
    }

    /// Tells whether an answer or a roll is still being worked out, or chat is waiting to be sent.
    pub fn has_slow_work(&self) -> bool {
        !(self.slow_answers.is_empty()
            && self.slow_rolls.is_empty()
            && self.reports.is_empty()
            && self.chat.is_empty())
    }

    pub(crate) fn root(&self) -> &Path {
        self.engine.root().path()
    }

    /// Takes the right to be the one node that serves this game, unless another node has it.
    pub(crate) fn lease(&self) -> Result<Option<Lease>> {
        Ok(self.engine.outbox().lease_game(&self.server.name)?)
    }

    pub(crate) fn has_peers(&self) -> bool {
        self.engine.health().is_shared()
    }

    /// Starts over as a new process would, since another node may serve the game meanwhile.
    pub(crate) fn forget(&mut self) {
        *self = Self::new(self.engine.clone(), self.server.clone(), self.settings.clone(), self.timeout);
    }

    pub(super) fn steps(&self) -> StepLog<'_> {
        StepLog { outbox: self.engine.outbox(), server: &self.server.name }
    }
}
