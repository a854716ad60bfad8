//! Finds the players that a command is for.

use super::source::{Source, failed};
use crate::reader::{Reader, Result};
use crate::world::World;

/// Tests a value against a range such as `3`, `1..`, `..59` or `1..255`.
pub fn in_range(range: &str, value: Option<i32>) -> bool {
    let (least, most) = range.split_once("..").unwrap_or((range, range));
    value.is_some_and(|value| {
        (least.parse().unwrap_or(i32::MIN)..=most.parse().unwrap_or(i32::MAX)).contains(&value)
    })
}

impl World {
    /// Returns the indices of the players that a selector, a name or a UUID picks.
    pub(super) fn entities(&self, source: Source, reader: &mut Reader<'_>) -> Result<Vec<usize>> {
        let players = &self.level.players;
        let online = (0..players.len()).filter(|&index| players[index].is_online);
        let mut found: Vec<usize> = match reader.take_while(|letter| !" [".contains(letter)) {
            "@a" => online.collect(),
            "@s" => source.player.into_iter().collect(),
            other if other.starts_with('@') || other.is_empty() => {
                return reader.syntax("Unknown selector type");
            }
            named => online
                .filter(|&index| [&players[index].name, &players[index].uuid].contains(&&named.to_owned()))
                .collect(),
        };
        if reader.eat("[") {
            reader.elements("]", |reader| {
                let key = reader.take_while(|letter| letter != '=');
                reader.expect("=")?;
                let pattern = (key == "nbt").then(|| reader.nbt()).transpose()?;
                let value = reader.take_while(|letter| !",]".contains(letter));
                let (bare, is_negated) = (value.trim_start_matches('!'), value.starts_with('!'));
                let score =
                    value.strip_prefix('{').and_then(|value| value.strip_suffix('}')?.split_once('='));
                match (key, pattern, score) {
                    ("nbt", Some(pattern), _) => {
                        found.retain(|&index| players[index].health().matches(&pattern))
                    }
                    ("scores", _, Some((objective, range))) => {
                        let scores = &self.objective(objective)?.scores;
                        found.retain(|&index| in_range(range, scores.get(&players[index].name).copied()));
                    }
                    ("advancements", _, Some((id, "true"))) => {
                        found.retain(|&index| players[index].advancements.contains(id))
                    }
                    ("tag", ..) => found.retain(|&index| players[index].tags.contains(bare) != is_negated),
                    ("name", ..) => {
                        found.retain(|&index| (players[index].name == bare.trim_matches('"')) != is_negated)
                    }
                    ("type", ..) if value == "minecraft:player" => {}
                    ("gamemode", ..) if value == "creative" => {
                        found.retain(|&index| players[index].is_creative)
                    }
                    // Everybody stands on one spot.
                    ("distance" | "limit", ..) => {}
                    _ => return reader.syntax("Unknown option"),
                }
                Ok(())
            })?;
        }
        reader.eat(" ");
        Ok(found)
    }

    /// Reads an argument that takes only players, which a UUID cannot name.
    pub(crate) fn targets(&self, source: Source, reader: &mut Reader<'_>) -> Result<Vec<usize>> {
        if !reader.rest.starts_with('@') && reader.clone().word().len() > 17 {
            return reader.syntax(
                "Only players may be affected by this command, but the provided selector includes entities",
            );
        }
        self.entities(source, reader)
    }
}

/// The game looks for the targets only once it has read the whole command.
pub fn somebody(targets: Vec<usize>) -> Result<Vec<usize>> {
    if targets.is_empty() { failed("No player was found") } else { Ok(targets) }
}
