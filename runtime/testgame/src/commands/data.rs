//! The `data` command.

use std::borrow::Cow;

use super::selector::somebody;
use super::source::{Source, failed};
use crate::nbt::Nbt;
use crate::path::Path;
use crate::reader::{Reader, Result};
use crate::world::World;

const UNCHANGED: &str = "Nothing changed. The specified properties already have these values";

enum Change<'a> {
    Merge(Nbt),
    Remove(Path),
    Modify(Path, &'a str, Vec<Nbt>),
}

impl Change<'_> {
    fn apply(self, root: &mut Nbt, reader: Reader<'_>) -> Result<()> {
        let (path, operation, mut values) = match self {
            Self::Merge(value) => {
                root.merge(value);
                return Ok(());
            }
            Self::Remove(path) => return path.remove(root).map_or_else(|| failed(UNCHANGED), |_| Ok(())),
            Self::Modify(path, operation, values) => (path, operation, values),
        };
        let blank = if operation.ends_with("pend") { Nbt::List(Vec::new()) } else { Nbt::default() };
        match (operation, path.entry(root, blank), &mut values[..]) {
            ("set", Some(held), [value]) => *held = std::mem::take(value),
            ("merge", Some(held @ Nbt::Compound(_)), [value @ Nbt::Compound(_)]) => {
                held.merge(std::mem::take(value))
            }
            ("append", Some(Nbt::List(held)), _) => held.extend(values),
            ("prepend", Some(Nbt::List(held)), _) => drop(held.splice(..0, values)),
            _ => return reader.syntax("The data is not of the kind that this changes"),
        }
        Ok(())
    }
}

impl World {
    pub(super) fn storage_mut(&mut self, id: &str) -> &mut Nbt {
        self.level.storage.entry(id.to_owned()).or_default()
    }

    /// Reads `storage ID` or `entity TARGET`.
    pub(super) fn data_source(&self, source: Source, reader: &mut Reader<'_>) -> Result<Cow<'_, Nbt>> {
        if reader.eat("storage ") {
            return Ok(self.level.storage.get(reader.word()).map(Cow::Borrowed).unwrap_or_default());
        }
        reader.expect("entity ")?;
        let who = somebody(Vec::from_iter(self.select_one(source, reader)?))?[0];
        Ok(match self.entity(who) {
            Some(entity) => Cow::Borrowed(&entity.data),
            None => Cow::Owned(
                self.player_of(who).map(|player| player.to_nbt(reader.is_modern)).unwrap_or_default(),
            ),
        })
    }

    /// Reads a source and a path, which must find something.
    pub(super) fn fetch(&self, source: Source, reader: &mut Reader<'_>) -> Result<Vec<Nbt>> {
        let (root, written) = (self.data_source(source, reader)?, reader.rest);
        let found: Vec<Nbt> = Path::read(reader)?.all(&root).into_iter().cloned().collect();
        if found.is_empty() { failed(format!("Found no elements matching {written}")) } else { Ok(found) }
    }

    /// Reads what `data modify` takes its values from.
    fn values(&self, source: Source, mut reader: Reader<'_>) -> Result<Vec<Nbt>> {
        let values = match reader.word() {
            "value" => vec![reader.nbt()?],
            "from" => self.fetch(source, &mut reader)?,
            "string" => match self.fetch(source, &mut reader)?.swap_remove(0) {
                Nbt::Compound(_) | Nbt::List(_) | Nbt::Ints(_) => return failed("Expected a value"),
                value => vec![Nbt::Text(value.pasted())],
            },
            _ => return reader.syntax("Incorrect argument for command"),
        };
        reader.end().map(|()| values)
    }

    fn get(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let id = reader.rest.split(' ').nth(1).unwrap_or_default();
        let value = self.fetch(source, &mut reader)?.swap_remove(0);
        self.say(source, || format!("Storage {id} has the following contents: {}", value.shown()));
        match (value, reader.rest) {
            (value, "") => Ok(value.measure()),
            (Nbt::Float(value), _) => Ok((value * reader.int()? as f32) as i32),
            _ => reader.syntax("Only a float is scaled here"),
        }
    }

    pub(super) fn data(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let verb = reader.word();
        if verb == "get" {
            return self.get(source, reader);
        }
        let is_storage = reader.eat("storage ");
        let id = if is_storage { reader.word() } else { reader.expect("entity ").map(|()| "")? };
        let who = if is_storage { None } else { self.select_one(source, &mut reader)? };
        let change = match verb {
            "merge" => Change::Merge(reader.nbt()?),
            "remove" => Change::Remove(Path::read(&mut reader)?),
            "modify" => {
                let (path, operation) = (Path::read(&mut reader)?, reader.word());
                Change::Modify(
                    path,
                    operation,
                    self.values(source, Reader { rest: std::mem::take(&mut reader.rest), ..reader })?,
                )
            }
            _ => return reader.syntax("Incorrect argument for command"),
        };
        reader.end()?;
        if is_storage {
            change.apply(self.storage_mut(id), reader)?;
            self.say(source, || format!("Modified storage {id}"));
        } else {
            let who = somebody(Vec::from_iter(who))?[0];
            let mut data = self.entity(who).map(|entity| entity.data.clone()).unwrap_or_default();
            change.apply(&mut data, reader)?;
            self.rewrite(who, data, reader)?;
        }
        Ok(1)
    }
}
