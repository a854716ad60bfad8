//! Cobblemon: its commands, how it reads a Pokémon's properties, and its storage.

use std::collections::BTreeSet;

use super::items::UNKNOWN;
use super::selector::somebody;
use super::source::Source;
use crate::molang::{Script, Value};
use crate::player::Player;
use crate::reader::{Reader, Result};
use crate::world::World;

const STATS: [&str; 6] = ["hp", "attack", "defence", "special_attack", "special_defence", "speed"];
const PARTY: usize = 6;
const BOX: usize = 30;
const SPECIES: f32 = 1025.0;

/// The only aspects that a bare word sets.
const FLAGS: [&str; 5] = ["alolan", "galarian", "hisuian", "paldean", "shiny"];

/// Some choice features: the key, and the aspect with `*` for the choice.
const CHOICES: [(&str, &str); 4] = [
    ("appliance", "*-appliance"),
    ("flower", "flower-*"),
    ("wolf_form", "*-form"),
    ("dance_style", "*-style"),
];

/// The aspects of the Pokémon that these properties make. Any other word is dropped without a message.
pub fn aspects_of(properties: &str) -> BTreeSet<String> {
    let mut aspects = BTreeSet::new();
    for word in properties.split(' ') {
        match word.split_once('=') {
            None => aspects.extend(FLAGS.contains(&word).then(|| word.to_owned())),
            Some(("shiny", "true")) => aspects.extend(["shiny".to_owned()]),
            Some(("shiny", _)) => aspects.retain(|aspect| aspect != "shiny"),
            Some(("aspect", aspect)) => aspects.extend([aspect.to_owned()]),
            Some((key, choice)) => aspects.extend(
                CHOICES
                    .iter()
                    .filter(|feature| feature.0 == key)
                    .map(|feature| feature.1.replace('*', choice)),
            ),
        }
    }
    aspects
}

/// What a script can read of a player.
pub(crate) struct Facts {
    uuid: String,
    pokemon: usize,
    boxes: usize,
    caught: usize,
}

impl Facts {
    pub fn of(player: &Player) -> Self {
        Self {
            uuid: player.uuid.clone(),
            pokemon: player.pokemon.len(),
            boxes: player.boxes,
            caught: player.dex.len(),
        }
    }

    /// Answers `q.player.NAME`.
    pub fn query(&self, name: &str) -> Option<Value> {
        Some(Value::Number(match name {
            "uuid" => return Some(Value::Text(self.uuid.clone())),
            "party.count" => self.pokemon.min(PARTY) as f64,
            "pc.count" => self.pokemon.saturating_sub(PARTY) as f64,
            "pc.get_box_count" => self.boxes as f64,
            "pokedex.caught_count" => self.caught as f64,
            "pokedex.caught_percent" => (self.caught as f32 * 100.0 / SPECIES).into(),
            _ => return None,
        }))
    }
}

impl World {
    pub(super) fn give_pokemon(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let index = somebody(self.targets(source, &mut reader)?)?[0];
        let properties = reader.rest.to_owned();
        // Cobblemon would pass over a misspelt key, and roll what was left out.
        let keys =
            STATS.map(|stat| format!(" {stat}_iv=")).into_iter().chain([" level=".into(), " shiny=".into()]);
        if let Some(key) = keys.into_iter().find(|key| !properties.contains(key)) {
            return reader.syntax(&format!("{key} is left to chance"));
        }
        // For a species or a held item that it lacks, it says nothing and still succeeds.
        if !properties.contains(UNKNOWN) {
            let name = self.level.players[index].name.clone();
            self.say(source, || format!("Gave {} to {name}.", reader.word()));
            // With no room the Pokémon is lost, and the reply is the same.
            let player = &mut self.level.players[index];
            if player.pokemon.len() < PARTY + BOX * player.boxes {
                let species = properties.split(' ').next().unwrap_or_default().to_owned();
                player.pokemon.push(properties);
                self.gain(&name, &species);
            }
        }
        Ok(1)
    }

    /// `runmolangscript`, which succeeds whatever the script does, and even if there is none.
    pub(super) fn run_script(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let script = self.scripts.get(reader.word()).cloned().unwrap_or_default();
        let index = somebody(self.targets(source, &mut reader)?)?[0];
        reader.end()?;
        self.run_for_player(index, &script).map(|_| 1)
    }

    pub(super) fn run_expression(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let Some(script) = reader.quoted()? else { return reader.syntax("Expected a quoted script") };
        reader.expect(" ")?;
        let index = somebody(self.targets(source, &mut reader)?)?[0];
        reader.end().and_then(|()| self.run_for_player(index, &script)).map(|_| 1)
    }

    pub(crate) fn run_for_player(&mut self, index: usize, script: &str) -> Result<Option<Value>> {
        let facts = Facts::of(&self.level.players[index]);
        self.run_molang(index, script, &|path| facts.query(path.strip_prefix("player.")?))
    }

    pub(crate) fn run_molang(
        &mut self,
        index: usize,
        text: &str,
        query: &dyn Fn(&str) -> Option<Value>,
    ) -> Result<Option<Value>> {
        let mut script =
            Script { query, data: &mut self.level.players[index].script_data, calls: Vec::new() };
        let returned = script.run(text)?;
        for (call, argument) in script.calls {
            match call {
                "q.run_command" => self.run_as(Source::default(), &argument),
                "q.player.add_tag" => drop(self.level.players[index].tags.insert(argument)),
                _ => self.level.players[index].screen = None,
            }
        }
        Ok(returned)
    }
}
