//! How the game loads its data pack, ticks, saves and crashes.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::commands::Source;
use crate::version::Version;
use crate::world::World;

/// Cobblemon saves parties and PCs this often, on a clock of its own.
const POKEMON_SAVE_TICKS: u64 = 30 * 20;

/// From 1.21.2, a server that has been empty for this long stops running functions.
const PAUSE_TICKS: u64 = 60 * 20;

impl World {
    /// Loads a data pack with this version's overlays, in place of any other, as `/reload` would.
    pub fn install(&mut self, files: &BTreeMap<String, Vec<u8>>) {
        let json = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).expect("a pack's JSON is valid");
        let mcmeta = files.get("pack.mcmeta").map(|bytes| json(bytes)).unwrap_or_default();
        let format = Some(self.version.data_format());
        let overlays = mcmeta["overlays"]["entries"].as_array().into_iter().flatten();
        let overlays = overlays
            .filter(|entry| (entry["formats"][0].as_u64()..=entry["formats"][1].as_u64()).contains(&format));
        let folders = overlays.filter_map(|entry| Some(format!("{}/data/", entry["directory"].as_str()?)));
        (self.functions, self.scripts, self.tags, self.dialogues) = Default::default();
        for folder in ["data/".to_owned()].into_iter().chain(folders) {
            for (path, bytes) in
                files.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(&folder)?, bytes)))
            {
                if let Some(tag) = path.strip_prefix("minecraft/tags/function/") {
                    let values =
                        serde_json::from_value(json(bytes)["values"].take()).expect("a tag lists functions");
                    self.tags.insert(tag.to_owned(), values);
                } else if let Some((namespace, file)) = path.split_once("/dialogues/") {
                    self.dialogues
                        .insert(format!("{namespace}:{}", file.trim_end_matches(".json")), json(bytes));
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
            let sneaking = self.players().iter().filter(|player| player.is_online && player.is_sneaking);
            for name in sneaking.map(|player| player.name.clone()).collect::<Vec<_>>() {
                self.count(&name, "minecraft.custom:minecraft.sneak_time");
            }
        }
    }

    /// Saves everything at once. In a real game, Cobblemon's last save can be 30 seconds older.
    pub fn save(&mut self) {
        self.saved = self.level.clone();
        self.save_pokemon();
    }

    /// A chunk is saved when it unloads, whenever the rest of the world was.
    pub fn save_entities(&mut self) {
        self.saved.entities = self.level.entities.clone();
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
}
