//! The game's state, its ticks and saves, and what players do in it.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde_json::Value;

use crate::commands::Source;
use crate::{Nbt, Player};

/// Cobblemon saves parties and PCs this often, on a clock of its own.
const POKEMON_SAVE_TICKS: u64 = 30 * 20;

/// From 1.21.2, a server that has been empty for this long stops running functions.
const PAUSE_TICKS: u64 = 60 * 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    V1_21_1,
    V1_21_4,
    V1_21_5,
    V1_21_11,
    V26_3,
}

impl Version {
    pub const ALL: [Self; 5] = [Self::V1_21_1, Self::V1_21_4, Self::V1_21_5, Self::V1_21_11, Self::V26_3];

    pub fn name(self) -> &'static str {
        ["1.21.1", "1.21.4", "1.21.5", "1.21.11", "26.3"][self as usize]
    }

    fn data_format(self) -> u64 {
        [48, 61, 71, 94, 121][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Main,
    Off,
}

#[derive(Clone, Default)]
pub(crate) struct Objective {
    pub criterion: String,
    pub scores: BTreeMap<String, i32>,
    /// Who may use it as a trigger.
    pub enabled: BTreeSet<String>,
}

/// All that a save holds.
#[derive(Clone, Default)]
pub(crate) struct Level {
    pub storage: BTreeMap<String, Nbt>,
    pub objectives: BTreeMap<String, Objective>,
    pub players: Vec<Player>,
}

pub struct World {
    pub version: Version,
    /// NeoForge ends each message with a line break, and cuts replies by bytes.
    pub is_neoforge: bool,
    /// On Paper, the commands that plugins have taken over. None for any other server.
    pub paper_plugins: Option<BTreeSet<&'static str>>,
    /// Whether Cobblemon has `runmolangscript`, as it does from 1.7.
    pub has_scripts: bool,
    /// The namespaces whose items and commands exist.
    pub mods: BTreeSet<String>,
    /// Each command that came over RCON.
    pub received: Vec<String>,
    /// Each line that a macro made, if this is set.
    pub expansions: Option<BTreeSet<String>>,
    /// What no real game would have taken.
    pub complaints: Vec<String>,
    pub ticks: u64,
    /// How often it has started. A connection lasts for one.
    pub(crate) runs: u64,
    pub(crate) level: Level,
    pub(crate) functions: BTreeMap<String, Arc<str>>,
    pub(crate) scripts: BTreeMap<String, String>,
    /// The messages of the command being run.
    pub(crate) reply: String,
    pub(crate) dice: u64,
    saved: Level,
    /// By UUID.
    saved_pokemon: BTreeMap<String, Vec<String>>,
    empty_ticks: u64,
    is_load_due: bool,
    tags: BTreeMap<String, Vec<String>>,
}

impl World {
    pub(crate) fn new(version: Version) -> Self {
        Self {
            version,
            is_neoforge: false,
            paper_plugins: None,
            has_scripts: true,
            mods: ["minecraft", "cobblemon"].map(String::from).into(),
            received: Vec::new(),
            expansions: None,
            complaints: Vec::new(),
            ticks: 0,
            runs: 0,
            level: Level::default(),
            functions: BTreeMap::new(),
            scripts: BTreeMap::new(),
            reply: String::new(),
            dice: 0,
            saved: Level::default(),
            saved_pokemon: BTreeMap::new(),
            empty_ticks: 0,
            is_load_due: false,
            tags: BTreeMap::new(),
        }
    }

    /// Loads a data pack with this version's overlays, in place of any other, as `/reload` would.
    pub fn install(&mut self, files: &BTreeMap<String, Vec<u8>>) {
        let json = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).expect("a pack's JSON is valid");
        let mcmeta = files.get("pack.mcmeta").map(|bytes| json(bytes)).unwrap_or_default();
        let format = Some(self.version.data_format());
        let overlays = mcmeta["overlays"]["entries"].as_array().into_iter().flatten();
        let overlays = overlays
            .filter(|entry| (entry["formats"][0].as_u64()..=entry["formats"][1].as_u64()).contains(&format));
        let folders = overlays.filter_map(|entry| Some(format!("{}/data/", entry["directory"].as_str()?)));
        (self.functions, self.scripts, self.tags) = Default::default();
        for folder in ["data/".to_owned()].into_iter().chain(folders) {
            for (path, bytes) in
                files.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(&folder)?, bytes)))
            {
                if let Some(tag) = path.strip_prefix("minecraft/tags/function/") {
                    let values =
                        serde_json::from_value(json(bytes)["values"].take()).expect("a tag lists functions");
                    self.tags.insert(tag.to_owned(), values);
                } else if let Some(script) = path.strip_suffix(".molang") {
                    self.scripts
                        .insert(script.replacen("/molang/", ":", 1), String::from_utf8_lossy(bytes).into());
                } else if let Some(function) = path.strip_suffix(".mcfunction") {
                    self.functions.insert(
                        function.replacen("/function/", ":", 1),
                        String::from_utf8_lossy(bytes).into(),
                    );
                }
            }
        }
        self.reload();
    }

    /// On a paused server the load functions wait for a player.
    pub fn reload(&mut self) {
        self.is_load_due = self.is_paused();
        if !self.is_load_due {
            self.run_tag("load.json");
        }
    }

    fn is_paused(&self) -> bool {
        self.version > Version::V1_21_1 && self.paper_plugins.is_none() && self.empty_ticks >= PAUSE_TICKS
    }

    fn run_tag(&mut self, tag: &str) {
        for function in self.tags.get(tag).cloned().unwrap_or_default() {
            if let Err(error) = self.call(Source::default(), &function, None) {
                self.complaints.push(format!("{function}: {error:?}"));
            }
        }
    }

    pub fn tick(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let is_empty = !self.level.players.iter().any(|player| player.is_online);
            self.empty_ticks = if is_empty { self.empty_ticks + 1 } else { 0 };
            if self.is_paused() {
                continue;
            }
            if self.is_load_due {
                self.reload();
            }
            self.ticks += 1;
            self.level.players.iter_mut().for_each(|player| player.spam = player.spam.saturating_sub(1));
            if self.ticks.is_multiple_of(POKEMON_SAVE_TICKS) {
                self.save_pokemon();
            }
            self.run_tag("tick.json");
        }
    }

    /// Saves everything at once. In a real game, Cobblemon's last save can be 30 seconds older.
    pub fn save(&mut self) {
        self.saved = self.level.clone();
        self.save_pokemon();
    }

    fn save_pokemon(&mut self) {
        let players = self.level.players.iter();
        self.saved_pokemon.extend(players.map(|player| (player.uuid.clone(), player.pokemon.clone())));
    }

    /// Stops in good order, and starts again with nobody online.
    pub fn restart(&mut self) {
        self.save();
        self.crash();
    }

    /// Starts again from the last save. A player who has left since was saved then, and keeps what they had.
    pub fn crash(&mut self) {
        self.level = self.saved.clone();
        for player in &mut self.level.players {
            player.is_online = false;
            player.pokemon = self.saved_pokemon.get(&player.uuid).cloned().unwrap_or_default();
        }
        self.empty_ticks = 0;
        self.runs += 1;
        self.reload();
    }

    pub fn players(&self) -> &[Player] {
        &self.level.players
    }

    /// One who has never joined is made, offline. Their UUID follows from this first name.
    pub fn player(&mut self, name: &str) -> &mut Player {
        let players = &mut self.level.players;
        let index = players.iter().position(|player| player.name == name).unwrap_or_else(|| {
            let mut hasher = DefaultHasher::new();
            name.hash(&mut hasher);
            let hex = format!("{:016x}", hasher.finish());
            let uuid = format!("{}-{}-4000-8000-{}", &hex[..8], &hex[8..12], &hex[4..]);
            let pokemon = self.saved_pokemon.get(&uuid).cloned().unwrap_or_default();
            players.push(Player { name: name.to_owned(), uuid, pokemon, boxes: 30, ..Player::default() });
            players.len() - 1
        });
        &mut players[index]
    }

    pub fn join(&mut self, name: &str) {
        self.player(name).is_online = true;
        self.tick(1);
    }

    pub fn leave(&mut self, name: &str) {
        self.player(name).is_online = false;
        let player = self.player(name).clone();
        self.saved.players.retain(|saved| saved.uuid != player.uuid);
        self.saved_pokemon.insert(player.uuid.clone(), player.pokemon.clone());
        self.saved.players.push(player);
        self.tick(1);
    }

    /// A player types or clicks `/trigger NAME` or `/trigger NAME set N`. False if it was locked, or if
    /// they were kicked for spamming.
    pub fn trigger(&mut self, name: &str, command: &str) -> bool {
        let words: Vec<&str> = command.split(' ').collect();
        let (objective, value) = match words[..] {
            ["/trigger", objective] => (objective, None),
            ["/trigger", objective, "set", value] => (objective, Some(value.parse().expect("an int"))),
            _ => panic!("a player may not run `{command}`"),
        };
        self.player(name).spam += 20;
        if self.player(name).spam > 200 {
            self.player(name).spam = 0;
            self.leave(name);
            return false;
        }
        let Some(objective) = self.level.objectives.get_mut(objective) else { return false };
        let is_enabled = objective.enabled.remove(name);
        if let Some(score) = objective.scores.get_mut(name).filter(|_| is_enabled) {
            *score = value.unwrap_or(*score + 1);
        }
        is_enabled
    }

    /// Moves the first stack of an item to a hand.
    pub fn hold(&mut self, name: &str, item: &str, hand: Hand) {
        let player = self.player(name);
        let index = player.inventory.iter().position(|stack| stack.item == item).expect("they have the item");
        match hand {
            Hand::Main => player.inventory.swap(0, index),
            Hand::Off => player.offhand = Some(player.inventory.remove(index)),
        }
    }

    /// The use counts for what is in each hand.
    pub fn right_click(&mut self, name: &str) {
        let player = self.player(name);
        let held = player.inventory.first().into_iter().chain(&player.offhand);
        for used in
            held.map(|stack| format!("minecraft.used:{}", stack.item.replace(':', "."))).collect::<Vec<_>>()
        {
            for objective in
                self.level.objectives.values_mut().filter(|objective| objective.criterion == used)
            {
                *objective.scores.entry(name.to_owned()).or_default() += 1;
            }
        }
    }
}
