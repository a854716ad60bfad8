//! What players do in Cobblemon, and the callbacks that it then runs.

use crate::commands::Facts;
use crate::molang::Value;
use crate::world::World;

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
        let index = self.index_of(name);
        let player = Facts::of(&self.level.players[index]);
        // Only `level_up` has no player of its own.
        let owner = if event == "level_up" { "pokemon.owner." } else { "player." };
        let query = |path: &str| match path.strip_prefix(owner) {
            Some(rest) => player.query(rest),
            None if path == "pokemon.species.identifier" => Some(Value::Text(format!("cobblemon:{species}"))),
            None => numbers
                .iter()
                .find(|(known, _)| *known == path)
                .map(|(_, number)| Value::Number((*number).into())),
        };
        let folder = format!("cobblemon/callbacks/{event}/");
        for (path, script) in self.scripts.clone().into_iter().filter(|(path, _)| path.starts_with(&folder)) {
            if let Err(error) = self.run_molang(index, &script, &query) {
                self.complaints.push(format!("{path}: {error:?}"));
            }
        }
    }
}
