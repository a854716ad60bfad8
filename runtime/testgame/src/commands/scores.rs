//! The `scoreboard` and `tag` commands.

use super::selector::somebody;
use super::source::{Source, Who, failed};
use crate::reader::{Error, Reader, Result};
use crate::world::Objective;
use crate::world::World;

fn unknown(objective: &str) -> Error {
    Error::Failed(format!("Unknown scoreboard objective '{objective}'"))
}

impl World {
    pub(super) fn objective(&self, name: &str) -> Result<&Objective> {
        self.level.objectives.get(name).ok_or_else(|| unknown(name))
    }

    pub(super) fn objective_mut(&mut self, name: &str) -> Result<&mut Objective> {
        self.level.objectives.get_mut(name).ok_or_else(|| unknown(name))
    }

    pub(super) fn holders(&self, source: Source, reader: &mut Reader<'_>) -> Result<Vec<String>> {
        if !reader.rest.starts_with('@') {
            return Ok(vec![reader.word().to_owned()]);
        }
        let found = somebody(self.select(source, reader)?)?;
        Ok(found.into_iter().map(|who| self.holder(who)).collect())
    }

    pub(super) fn score(&self, source: Source, reader: &mut Reader<'_>) -> Result<Option<i32>> {
        let holders = self.holders(source, reader)?;
        Ok(self.objective(reader.word())?.scores.get(&holders[0]).copied())
    }

    pub(super) fn scoreboard(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        if reader.eat("objectives add ") {
            let (name, criterion) = (reader.word().to_owned(), reader.word().to_owned());
            self.level.objectives.entry(name).or_insert(Objective { criterion, ..Objective::default() });
            return reader.end().map(|()| 1);
        }
        reader.expect("players ")?;
        let verb = reader.word();
        if verb == "get" {
            return self
                .score(source, &mut reader)?
                .map_or_else(|| failed("Can't get value; none is set"), Ok);
        }
        let (holders, name) = (self.holders(source, &mut reader)?, reader.word());
        let (operation, operand) = match verb {
            "enable" => ("+=", 0),
            "set" => ("=", reader.int()?),
            "add" => ("+=", reader.int()?),
            "remove" => ("-=", reader.int()?),
            "operation" => (reader.word(), self.score(source, &mut reader)?.unwrap_or(0)),
            _ => return reader.syntax("Incorrect argument for command"),
        };
        reader.end()?;
        let (objective, mut total) = (self.objective_mut(name)?, 0_i32);
        for holder in holders {
            objective.enabled.extend((verb == "enable").then(|| holder.clone()));
            let score = objective.scores.entry(holder).or_default();
            *score = match operation {
                "=" => operand,
                "+=" => score.wrapping_add(operand),
                "-=" => score.wrapping_sub(operand),
                "%=" if operand > 0 => score.rem_euclid(operand),
                _ => return reader.syntax("Invalid operation"),
            };
            total = total.wrapping_add(*score);
        }
        Ok(total)
    }

    pub(super) fn tag(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let (targets, verb, tag) = (self.select(source, &mut reader)?, reader.word(), reader.word());
        reader.end()?;
        let mut changed = 0;
        for who in somebody(targets)? {
            let tags = match who {
                Who::Player(index) => &mut self.level.players[index].tags,
                Who::Entity(_) => &mut self.entity_mut(who).expect("it was just selected").tags,
            };
            changed += i32::from(match verb {
                "add" => tags.insert(tag.to_owned()),
                "remove" => tags.remove(tag),
                _ => return reader.syntax("Incorrect argument for command"),
            });
        }
        if changed == 0 { failed("No tag was changed") } else { Ok(changed) }
    }
}
