//! The `execute` command.

use super::selector::in_range;
use super::source::{Outcome, Source, failed};
use crate::nbt::Nbt;
use crate::path::Path;
use crate::reader::{Error, Reader, Result};
use crate::world::World;

enum Store<'a> {
    Score(Vec<String>, &'a str),
    Storage(&'a str, Path),
}

/// Once a command has forked, the game does not report its failures.
fn forked(outcome: Result<Outcome>) -> Result<Outcome> {
    if let Err(Error::Failed(_)) = outcome { Ok(Outcome::Void) } else { outcome }
}

impl World {
    pub(super) fn execute(&mut self, source: Source, mut reader: Reader<'_>) -> Result<Outcome> {
        match reader.word() {
            "run" => self.run(source, reader),
            modifier @ ("as" | "at") => {
                let mut outcome = Outcome::Void;
                for index in self.entities(source, &mut reader)? {
                    let player = if modifier == "as" { Some(index) } else { source.player };
                    outcome = forked(self.execute(Source { player, ..source }, reader))?;
                }
                Ok(outcome)
            }
            modifier @ ("if" | "unless") => {
                match (self.test(source, &mut reader)? == (modifier == "if"), reader.rest) {
                    (true, "") => {
                        self.say(source, || "Test passed".to_owned());
                        Ok(Outcome::Result(1))
                    }
                    (false, "") => failed("Test failed"),
                    (true, _) => forked(self.execute(source, reader)),
                    (false, _) => Ok(Outcome::Void),
                }
            }
            "store" => self.store(source, reader),
            _ => reader.syntax("Incorrect argument for command"),
        }
    }

    fn store(&mut self, source: Source, mut reader: Reader<'_>) -> Result<Outcome> {
        let wants_result = reader.eat("result ") || reader.expect("success ").map(|()| false)?;
        let store = if reader.eat("score ") {
            let (holders, objective) = (self.holders(source, &mut reader)?, reader.word());
            self.objective(objective).map(|_| Store::Score(holders, objective))?
        } else {
            reader.expect("storage ")?;
            let store = Store::Storage(reader.word(), Path::read(&mut reader)?);
            reader.expect("int 1 ").map(|()| store)?
        };
        let outcome = self.execute(source, reader);
        let value = match outcome {
            Ok(Outcome::Result(result)) if wants_result => result,
            Ok(Outcome::Result(_)) => 1,
            Err(Error::Failed(_)) => 0,
            _ => return outcome,
        };
        match store {
            Store::Score(holders, objective) => {
                self.objective_mut(objective)?
                    .scores
                    .extend(holders.into_iter().map(|holder| (holder, value)));
            }
            Store::Storage(id, path) => {
                path.entry(self.storage_mut(id), Nbt::default())
                    .into_iter()
                    .for_each(|held| *held = Nbt::Int(value));
            }
        }
        outcome
    }

    fn test(&mut self, source: Source, reader: &mut Reader<'_>) -> Result<bool> {
        match reader.word() {
            "entity" => Ok(!self.entities(source, reader)?.is_empty()),
            "items" => self.holds(source, reader),
            "function" => Ok(self.call(source, reader.word(), None)?.is_some_and(|returned| returned != 0)),
            "data" => {
                let root = self.data_source(source, reader)?;
                Ok(Path::read(reader)?.get(&root).is_some())
            }
            "score" => {
                let score = self.score(source, reader)?;
                match reader.word() {
                    "matches" => Ok(in_range(reader.word(), score)),
                    "=" => {
                        Ok(score.zip(self.score(source, reader)?).is_some_and(|(one, other)| one == other))
                    }
                    ">" => Ok(score.zip(self.score(source, reader)?).is_some_and(|(one, other)| one > other)),
                    _ => reader.syntax("Incorrect argument for command"),
                }
            }
            _ => reader.syntax("Incorrect argument for command"),
        }
    }
}
