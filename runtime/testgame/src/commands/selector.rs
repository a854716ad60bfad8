//! Finds the players and entities that a command is for.

use std::collections::BTreeSet;

use super::source::{Source, Who, failed};
use crate::entity::{Entity, EntityKind};
use crate::place::Place;
use crate::player::Player;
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
    pub(super) fn entity(&self, who: Who) -> Option<&Entity> {
        self.level.entities.iter().find(|entity| Who::Entity(entity.id) == who)
    }

    pub(super) fn player_of(&self, who: Who) -> Option<&Player> {
        if let Who::Player(index) = who { self.level.players.get(index) } else { None }
    }

    pub(super) fn place_of(&self, who: Who) -> Place {
        self.player_of(who)
            .map(|player| player.place)
            .or(self.entity(who).map(|entity| entity.place))
            .unwrap_or_default()
    }

    /// Returns the name that its scores are kept under.
    pub(super) fn holder(&self, who: Who) -> String {
        self.player_of(who).map_or_else(|| format!("{who:?}"), |player| player.name.clone())
    }

    fn tags_of(&self, who: Who) -> Option<&BTreeSet<String>> {
        self.player_of(who).map(|player| &player.tags).or_else(|| self.entity(who).map(|entity| &entity.tags))
    }

    /// Keeps those that one option of a selector picks.
    fn narrow(&self, found: &mut Vec<Who>, source: Source, key: &str, reader: &mut Reader<'_>) -> Result<()> {
        if key == "nbt" {
            let pattern = reader.nbt()?;
            found.retain(|&who| match self.player_of(who) {
                Some(player) => player.health().matches(&pattern),
                None => self.entity(who).is_some_and(|entity| entity.data.matches(&pattern)),
            });
            return Ok(());
        }
        if reader.eat("{") {
            return reader.elements("}", |reader| {
                let (name, value) =
                    reader.take_while(|letter| !",}".contains(letter)).split_once('=').unwrap_or_default();
                match (key, value) {
                    ("scores", range) => {
                        // An objective that does not exist matches nobody.
                        let scores = self.objective(name).ok().map(|objective| &objective.scores);
                        found.retain(|&who| {
                            in_range(range, scores.and_then(|it| it.get(&self.holder(who)).copied()))
                        });
                    }
                    ("advancements", "true") => found.retain(|&who| {
                        self.player_of(who).is_some_and(|player| player.advancements.contains(name))
                    }),
                    _ => return reader.syntax("Unknown option"),
                }
                Ok(())
            });
        }
        let value = reader.take_while(|letter| !",]".contains(letter));
        let (bare, is_negated) = (value.trim_start_matches('!'), value.starts_with('!'));
        let distance = |who| self.place_of(who).distance(source.place);
        let mut keep = |test: &dyn Fn(Who) -> bool| found.retain(|&who| test(who) != is_negated);
        match (key, bare, bare.trim_start_matches("..").parse::<f32>()) {
            ("tag", ..) => keep(&|who| self.tags_of(who).is_some_and(|tags| tags.contains(bare))),
            ("name", ..) => keep(&|who| self.holder(who) == bare.trim_matches('"')),
            ("type", "minecraft:player", _) => keep(&|who| self.player_of(who).is_some()),
            ("type", ..) if EntityKind::named(bare).is_some() => {
                keep(&|who| self.entity(who).map(|entity| entity.kind) == EntityKind::named(bare))
            }
            ("gamemode", "creative", _) => {
                keep(&|who| self.player_of(who).is_some_and(|player| player.is_creative))
            }
            ("gamemode", "spectator", _) => keep(&|_| false),
            ("distance", _, Ok(most)) if bare.starts_with("..") => keep(&|who| distance(who) <= most),
            ("sort", "nearest", _) => found.sort_by(|one, other| distance(*one).total_cmp(&distance(*other))),
            ("sort", "random", _) => {}
            // The game applies a limit last, so that is where it must be written here.
            ("limit", _, Ok(most)) if reader.rest.starts_with(']') => found.truncate(most as usize),
            _ => return reader.syntax("Unknown option"),
        }
        Ok(())
    }

    /// Returns what a selector, a name or a UUID picks. It does not see into chunks that are not loaded.
    pub(super) fn select(&self, source: Source, reader: &mut Reader<'_>) -> Result<Vec<Who>> {
        let players = &self.level.players;
        let online = (0..players.len()).filter(|&index| players[index].is_online);
        let mut found: Vec<Who> = match reader.take_while(|letter| !" [".contains(letter)) {
            "@a" => online.map(Who::Player).collect(),
            "@e" => {
                let loaded = self.level.entities.iter().filter(|entity| self.is_loaded(entity.place));
                let alive = online.filter(|&index| !players[index].is_dead).map(Who::Player);
                alive.chain(loaded.map(|entity| Who::Entity(entity.id))).collect()
            }
            "@s" => source.executor.into_iter().filter(|&who| self.tags_of(who).is_some()).collect(),
            other if other.starts_with('@') || other.is_empty() => {
                return reader.syntax("Unknown selector type");
            }
            named => online
                .filter(|&index| players[index].name == named || players[index].uuid == named)
                .map(Who::Player)
                .collect(),
        };
        if reader.eat("[") {
            reader.elements("]", |reader| {
                let key = reader.take_while(|letter| letter != '=');
                reader.expect("=").and_then(|()| self.narrow(&mut found, source, key, reader))
            })?;
        }
        reader.eat(" ");
        Ok(found)
    }

    /// Reads an argument that takes one entity. The game refuses a selector that could pick more.
    pub(super) fn select_one(&self, source: Source, reader: &mut Reader<'_>) -> Result<Option<Who>> {
        let start = *reader;
        let (found, written) =
            (self.select(source, reader)?, &start.rest[..start.rest.len() - reader.rest.len()]);
        if (written.starts_with("@e") || written.starts_with("@a")) && !written.contains("limit=1]") {
            return start.syntax("Only one entity is allowed");
        }
        Ok(found.first().copied())
    }

    /// Reads an argument that takes only players, which a UUID cannot name.
    pub(crate) fn targets(&self, source: Source, reader: &mut Reader<'_>) -> Result<Vec<usize>> {
        if reader.rest.starts_with("@e")
            || (!reader.rest.starts_with('@') && reader.clone().word().len() > 17)
        {
            return reader.syntax(
                "Only players may be affected by this command, but the provided selector includes entities",
            );
        }
        let players = self.select(source, reader)?.into_iter();
        Ok(players.filter_map(|who| if let Who::Player(index) = who { Some(index) } else { None }).collect())
    }
}

/// The game looks for the targets only once it has read the whole command.
pub fn somebody<T>(targets: Vec<T>) -> Result<Vec<T>> {
    if targets.is_empty() { failed("No player was found") } else { Ok(targets) }
}
