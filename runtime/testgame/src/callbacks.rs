//! What players do in Cobblemon, and the callbacks that it then runs.

use crate::commands::Source;
use crate::molang;
use crate::world::World;

const SPECIES: usize = 1025;

/// A Java double as a string, such as `12.0`.
fn spelt(number: impl Into<f64>) -> String {
    format!("{:?}", number.into())
}

impl World {
    pub fn catch(&mut self, name: &str, species: &str, level: u32, is_shiny: bool) {
        self.gain(name, species);
        self.raise(
            "pokemon_captured",
            name,
            species,
            &[("pokemon.level", level), ("pokemon.is_shiny", is_shiny.into())],
        );
    }

    pub fn level_up(&mut self, name: &str, species: &str, from: u32, to: u32) {
        self.raise(
            "level_up",
            name,
            species,
            &[("old_level", from), ("new_level", to), ("pokemon.is_shiny", 0)],
        );
    }

    /// A player gets a Pokémon in any way, such as a gift.
    pub(crate) fn gain(&mut self, name: &str, species: &str) {
        self.player(name).dex.insert(species.to_owned());
        self.raise("pokemon_gained", name, species, &[]);
    }

    fn raise(&mut self, event: &str, name: &str, species: &str, numbers: &[(&str, u32)]) {
        let (uuid, owned) = (self.player(name).uuid.clone(), self.player(name).dex.len());
        // Only `level_up` has no player of its own.
        let player = if event == "level_up" { "pokemon.owner" } else { "player" };
        let query = |path: &str| match path.strip_prefix(player) {
            Some(".uuid") => Some(uuid.clone()),
            Some(".pokedex.caught_count") => Some(spelt(owned as u32)),
            Some(".pokedex.caught_percent") => Some(spelt(owned as f32 * 100.0 / SPECIES as f32)),
            _ if path == "pokemon.species.identifier" => Some(format!("cobblemon:{species}")),
            _ => numbers.iter().find(|(known, _)| *known == path).map(|(_, number)| spelt(*number)),
        };
        let folder = format!("cobblemon/callbacks/{event}/");
        for (path, script) in self.scripts.clone().into_iter().filter(|(path, _)| path.starts_with(&folder)) {
            match molang::commands(&script, &query) {
                Ok(commands) => commands.iter().for_each(|command| self.run_as(Source::default(), command)),
                Err(error) => self.complaints.push(format!("{path}: {error:?}")),
            }
        }
    }
}
