//! The `execute` command.

use super::selector::in_range;
use super::source::{Outcome, Source, failed};
use crate::nbt::Nbt;
use crate::path::Path;
use crate::place::Place;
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
                let (mut outcome, found) = (Outcome::Void, self.select(source, &mut reader)?);
                self.commands_run += found.len().saturating_sub(1) as u64;
                for who in found {
                    let source = match modifier {
                        "as" => Source { executor: Some(who), ..source },
                        _ => Source { place: self.place_of(who), ..source },
                    };
                    outcome = forked(self.execute(source, reader))?;
                    if matches!(outcome, Outcome::Return(_)) {
                        break;
                    }
                }
                Ok(outcome)
            }
            "on" => match self.clicker(source, reader.word()) {
                Some(who) => forked(self.execute(Source { executor: Some(who), ..source }, reader)),
                None => Ok(Outcome::Void),
            },
            "anchored" if reader.eat("eyes ") => {
                self.execute(Source { is_anchored_at_eyes: true, ..source }, reader)
            }
            "positioned" => {
                let place = self.position(source, &mut reader)?;
                self.execute(Source { place, is_anchored_at_eyes: false, ..source }, reader)
            }
            "align" if reader.eat("xz ") => {
                let position = source.place.position.floor().with_y(source.place.position.y);
                self.execute(Source { place: Place { position, ..source.place }, ..source }, reader)
            }
            modifier @ ("if" | "unless") => {
                let count = self.test(source, &mut reader)?;
                match ((count > 0) == (modifier == "if"), reader.rest) {
                    (true, "") => {
                        self.say(source, || "Test passed".to_owned());
                        Ok(Outcome::Result(count.max(1) as i32))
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

    /// Returns how many things passed the test.
    fn test(&mut self, source: Source, reader: &mut Reader<'_>) -> Result<usize> {
        let passed = match reader.word() {
            "entity" => return Ok(self.select(source, reader)?.len()),
            "items" => self.holds(source, reader)?,
            "function" => self.call(source, reader.word(), None)?.is_some_and(|returned| returned != 0),
            "loaded" => self.is_loaded(self.position(source, reader)?),
            "block" => self.is_clear(source, reader)?,
            "data" => {
                let root = self.data_source(source, reader)?;
                return Ok(Path::read(reader)?.all(&root).len());
            }
            "score" => {
                let score = self.score(source, reader)?;
                let compare = match reader.word() {
                    "matches" => return Ok(in_range(reader.word(), score).into()),
                    "=" => i32::eq,
                    ">" => i32::gt,
                    ">=" => i32::ge,
                    _ => return reader.syntax("Incorrect argument for command"),
                };
                score.zip(self.score(source, reader)?).is_some_and(|(one, other)| compare(&one, &other))
            }
            _ => return reader.syntax("Incorrect argument for command"),
        };
        Ok(passed.into())
    }
}
