//! What players see and hear.

use serde_json::Value;

use super::selector::somebody;
use super::source::Source;
use crate::reader::{Reader, Result};
use crate::text::components;
use crate::world::World;

impl World {
    fn text(&self, mut reader: Reader<'_>) -> Result<Vec<Value>> {
        let json = match reader.is_modern {
            true => Some(reader.nbt().and_then(|text| reader.end().map(|()| text.to_json()))?),
            false => serde_json::from_str(reader.rest).ok(),
        };
        json.and_then(|json| components(json, self.version))
            .map_or_else(|| reader.syntax("Invalid chat component"), Ok)
    }

    fn show(&mut self, targets: Vec<usize>, effect: &str) -> Result<i32> {
        for index in somebody(targets)? {
            self.level.players[index].effects.push((self.ticks, effect.to_owned()));
        }
        Ok(1)
    }

    pub(super) fn tellraw(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let (targets, text) = (self.targets(source, &mut reader)?, self.text(reader)?);
        somebody(targets)?.into_iter().for_each(|index| self.level.players[index].chat.push(text.clone()));
        Ok(1)
    }

    pub(super) fn title(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let targets = self.targets(source, &mut reader)?;
        match reader.word() {
            "times" | "reset" | "clear" => Ok(1),
            place @ ("title" | "subtitle" | "actionbar") => {
                let text = Value::from(self.text(reader)?);
                for index in somebody(targets)? {
                    let shown = self.level.players[index].translations.read(&text);
                    self.level.players[index]
                        .effects
                        .extend((!shown.is_empty()).then(|| (self.ticks, format!("{place} {shown}"))));
                }
                Ok(1)
            }
            _ => reader.syntax("Incorrect argument for command"),
        }
    }

    pub(super) fn playsound(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let sound = reader.word();
        reader.expect("player ")?;
        let targets = self.targets(source, &mut reader)?;
        self.position(source, &mut reader).and_then(|_| self.show(targets, &format!("sound {sound}")))
    }

    pub(super) fn particle(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let particle = reader.word();
        self.position(source, &mut reader)?;
        let mut viewers =
            Reader { rest: reader.rest.split_once("normal ").map_or("@a", |(_, viewers)| viewers), ..reader };
        self.show(self.targets(source, &mut viewers)?, &format!("particle {particle}"))
    }
}
