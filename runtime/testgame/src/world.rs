//! The game's state.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::entity::Entity;
use crate::nbt::Nbt;
use crate::place::Place;
use crate::player::Player;
use crate::version::Version;

#[derive(Clone, Default)]
pub(crate) struct Objective {
    pub criterion: String,
    pub scores: BTreeMap<String, i32>,
    /// Who may use it as a trigger.
    pub enabled: BTreeSet<String>,
}

/// Everything that a save of the world contains.
#[derive(Clone, Default)]
pub(crate) struct Level {
    pub storage: BTreeMap<String, Nbt>,
    pub objectives: BTreeMap<String, Objective>,
    pub players: Vec<Player>,
    pub entities: Vec<Entity>,
}

pub struct World {
    pub version: Version,
    /// NeoForge ends each message with a line break, and cuts replies by bytes.
    pub is_neoforge: bool,
    /// On Paper, the commands that plugins have taken over. None for any other server.
    pub paper_plugins: Option<BTreeSet<&'static str>>,
    /// Whether Cobblemon has `runmolangscript`, as it does from 1.7.
    pub has_scripts: bool,
    /// Whether Cobblemon loads a data pack's dialogues.
    pub has_dialogues: bool,
    /// Whether a plugin keeps entities from being summoned.
    pub forbids_summons: bool,
    /// The solid blocks above the ground, in every dimension.
    pub walls: BTreeSet<[i32; 3]>,
    /// The lines that functions have run, and one more for each further entity that a line forked to.
    pub commands_run: u64,
    /// The namespaces whose items and commands exist.
    pub mods: BTreeSet<String>,
    /// Each command that came over RCON.
    pub received: Vec<String>,
    /// Each line that a macro made, if this is set.
    pub expansions: Option<BTreeSet<String>>,
    /// The commands that a real game would have refused.
    pub complaints: Vec<String>,
    pub ticks: u64,
    /// How often the game has started. A restart ends every connection.
    pub(crate) runs: u64,
    pub(crate) level: Level,
    pub(crate) functions: BTreeMap<String, Arc<str>>,
    pub(crate) scripts: BTreeMap<String, String>,
    pub(crate) dialogues: BTreeMap<String, serde_json::Value>,
    pub(crate) summoned: u64,
    /// The messages of the command being run.
    pub(crate) reply: String,
    pub(crate) dice: u64,
    pub(crate) saved: Level,
    /// Each player's Pokémon as Cobblemon last saved them, by UUID.
    pub(crate) saved_pokemon: BTreeMap<String, Vec<String>>,
    pub(crate) empty_ticks: u64,
    pub(crate) is_load_due: bool,
    pub(crate) tags: BTreeMap<String, Vec<String>>,
}

impl World {
    pub(crate) fn new(version: Version) -> Self {
        Self {
            version,
            is_neoforge: false,
            paper_plugins: None,
            has_scripts: true,
            has_dialogues: true,
            forbids_summons: false,
            walls: BTreeSet::new(),
            commands_run: 0,
            mods: ["minecraft", "cobblemon"].map(String::from).into(),
            received: Vec::new(),
            expansions: None,
            complaints: Vec::new(),
            ticks: 0,
            runs: 0,
            level: Level::default(),
            functions: BTreeMap::new(),
            scripts: BTreeMap::new(),
            dialogues: BTreeMap::new(),
            summoned: 0,
            reply: String::new(),
            // Two real games never throw the same dice, so games of two versions do not either.
            dice: version as u64,
            saved: Level::default(),
            saved_pokemon: BTreeMap::new(),
            empty_ticks: 0,
            is_load_due: false,
            tags: BTreeMap::new(),
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.level.players
    }

    /// Returns every entity but the players, also those in chunks that are not loaded.
    pub fn entities(&self) -> &[Entity] {
        &self.level.entities
    }

    /// Chunks are loaded around each player. Up to 1.21.8 those at spawn always are.
    pub(crate) fn is_loaded(&self, place: Place) -> bool {
        (self.version < Version::V1_21_11 && place.distance(Place::default()) < 32.0)
            || self.players().iter().any(|player| player.is_online && player.place.distance(place) < 160.0)
    }

    /// Finds a player, or adds an offline one whose UUID is derived from this name.
    pub fn player(&mut self, name: &str) -> &mut Player {
        let index = self.index_of(name);
        &mut self.level.players[index]
    }

    pub(crate) fn index_of(&mut self, name: &str) -> usize {
        let players = &mut self.level.players;
        players.iter().position(|player| player.name == name).unwrap_or_else(|| {
            let mut hasher = DefaultHasher::new();
            name.hash(&mut hasher);
            let hex = format!("{:016x}", hasher.finish());
            let uuid = format!("{}-{}-4000-8000-{}", &hex[..8], &hex[8..12], &hex[4..]);
            let pokemon = self.saved_pokemon.get(&uuid).cloned().unwrap_or_default();
            players.push(Player { name: name.to_owned(), uuid, pokemon, boxes: 30, ..Player::default() });
            players.len() - 1
        })
    }
}
