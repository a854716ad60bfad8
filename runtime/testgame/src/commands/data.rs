//! The `data` command.

use std::borrow::Cow;

use super::selector::somebody;
use super::source::{Source, failed};
use crate::nbt::Nbt;
use crate::path::Path;
use crate::reader::{Error, Reader, Result};
use crate::world::World;

const UNCHANGED: &str = "Nothing changed. The specified properties already have these values";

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
        let index = somebody(self.entities(source, reader)?)?[0];
        Ok(Cow::Owned(self.level.players[index].to_nbt(reader.is_modern)))
    }

    /// Reads a source, and a path that ends the command.
    pub(super) fn fetch(&self, source: Source, reader: &mut Reader<'_>) -> Result<Nbt> {
        let (root, written) = (self.data_source(source, reader)?, reader.rest);
        let found = Path::read(reader)?.get(&root).cloned();
        reader.end()?;
        found.ok_or_else(|| Error::Failed(format!("Found no elements matching {written}")))
    }

    pub(super) fn data(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let verb = reader.word();
        let mut target = reader;
        target.expect("storage ")?;
        let (id, path) = (target.word(), Path::read(&mut target)?);
        match verb {
            "get" => {
                let value = self.fetch(source, &mut reader)?;
                self.say(source, || format!("Storage {id} has the following contents: {}", value.shown()));
                return Ok(value.measure());
            }
            "remove" => {
                target.end()?;
                path.remove(self.storage_mut(id)).map_or_else(|| failed(UNCHANGED), Ok)?;
            }
            "modify" => self.modify(source, id, &path, target)?,
            _ => return reader.syntax("Incorrect argument for command"),
        }
        self.say(source, || format!("Modified storage {id}"));
        Ok(1)
    }

    fn modify(&mut self, source: Source, id: &str, path: &Path, mut reader: Reader<'_>) -> Result<()> {
        let operation = reader.word();
        let value = match reader.word() {
            "value" => reader.nbt().and_then(|value| reader.end().map(|()| value))?,
            "from" => self.fetch(source, &mut reader)?,
            "string" => match self.fetch(source, &mut reader)? {
                Nbt::Compound(_) | Nbt::List(_) | Nbt::Ints(_) => return failed("Expected a value"),
                value => Nbt::Text(value.pasted()),
            },
            _ => return reader.syntax("Incorrect argument for command"),
        };
        let blank = if operation == "append" { Nbt::List(Vec::new()) } else { Nbt::default() };
        match (operation, path.entry(self.storage_mut(id), blank), value) {
            ("set", Some(held), value) => *held = value,
            ("merge", Some(held @ Nbt::Compound(_)), value @ Nbt::Compound(_)) => held.merge(value),
            ("append", Some(Nbt::List(values)), value) => values.push(value),
            _ => return reader.syntax("The data is not of the kind that this changes"),
        }
        Ok(())
    }
}
