//! What looks at or changes a stack in a slot: `execute if items` and `item modify`.

use std::ops::Range;

use super::items::namespaced;
use super::selector::somebody;
use super::source::Source;
use crate::nbt::Nbt;
use crate::player::SLOTS;
use crate::player::{Player, Stack};
use crate::reader::{Error, Reader, Result};
use crate::text::Translations;
use crate::version::Version;
use crate::world::World;

/// Places in the inventory, or the off hand.
enum Slots {
    Inventory(Range<usize>),
    Offhand,
}

impl Slots {
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        Ok(match reader.word() {
            "weapon.mainhand" => Self::Inventory(0..1),
            "weapon.offhand" => Self::Offhand,
            "container.*" => Self::Inventory(0..SLOTS),
            other => match other.strip_prefix("container.").and_then(|slot| slot.parse().ok()) {
                Some(slot) => Self::Inventory(slot..slot + 1),
                None => return reader.syntax("Unknown slot"),
            },
        })
    }

    fn of<'a>(&self, player: &'a mut Player) -> Vec<&'a mut Stack> {
        match self {
            Self::Inventory(slots) => player.inventory.iter_mut().take(slots.end).skip(slots.start).collect(),
            Self::Offhand => player.offhand.iter_mut().collect(),
        }
    }
}

impl World {
    pub(super) fn holds(&mut self, source: Source, reader: &mut Reader<'_>) -> Result<bool> {
        reader.expect("entity ")?;
        let (found, slots) = (self.targets(source, reader)?, Slots::read(reader)?);
        let item = (!reader.eat("*")).then(|| self.item_id(reader)).transpose()?;
        let index = somebody(found)?[0];
        reader.expect("[minecraft:custom_data~")?;
        let pattern = reader.nbt()?;
        let absent = reader.eat(",!").then(|| namespaced(reader));
        reader.expect("] ")?;
        Ok(slots.of(&mut self.level.players[index]).into_iter().any(|stack| {
            item.as_ref().is_none_or(|item| stack.item == *item)
                && stack.components.get("minecraft:custom_data").is_some_and(|data| data.matches(&pattern))
                && absent.as_ref().is_none_or(|absent| !stack.components.contains_key(absent))
        }))
    }

    pub(super) fn item(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        reader.expect("modify entity ")?;
        let (found, slots) = (self.targets(source, &mut reader)?, Slots::read(&mut reader)?);
        let (whole, modifier) = (reader, reader.nbt()?);
        reader.end()?;
        let key = if self.version >= Version::V26_3 { "type" } else { "function" };
        let field = |name: &str| modifier.get(name).map(Nbt::pasted).unwrap_or_default();
        let name = match field(key).as_str() {
            "" => {
                return Err(Error::Missing(
                    whole.context(&format!("Failed to parse structure: No key {key}")),
                ));
            }
            "minecraft:set_count" if [field("count"), field("add")] == ["-1", "1"] => None,
            // Without an entity, the game leaves the name's source unresolved.
            "minecraft:set_name" if [field("entity"), field("target")] == ["this", "custom_name"] => {
                Some(self.name_from(source, modifier.get("name"), whole)?)
            }
            _ => return whole.syntax("Unknown item modifier"),
        };
        let player = &mut self.level.players[somebody(found)?[0]];
        for stack in slots.of(player) {
            match &name {
                Some(name) => stack.components.extend([("minecraft:custom_name".to_owned(), name.clone())]),
                None => stack.count -= 1,
            }
        }
        player.inventory.retain(|stack| stack.count > 0);
        player.offhand.take_if(|stack| stack.count == 0);
        Ok(1)
    }

    /// Resolves `{storage:…,nbt:…,interpret:true,italic:false}` to the text that is stored there.
    fn name_from(&self, source: Source, name: Option<&Nbt>, whole: Reader<'_>) -> Result<Nbt> {
        let field = |key: &str| name.and_then(|name| name.get(key)).map(Nbt::pasted).unwrap_or_default();
        if [field("interpret"), field("italic")] != ["1", "0"] {
            return whole.syntax("The name would be shown as data, or in italics");
        }
        let place = format!("storage {} {}", field("storage"), field("nbt"));
        let text = self.item_text(&self.fetch(source, &mut self.reader(&place))?[0]).unwrap_or_default();
        let text = Translations::default().read(&text);
        Ok(match self.version >= Version::V1_21_5 {
            true => Nbt::compound([("text", Nbt::Text(text)), ("italic", Nbt::Byte(0))]),
            false => Nbt::Text(format!(r#"{{"text":{},"italic":false}}"#, serde_json::Value::from(text))),
        })
    }
}
