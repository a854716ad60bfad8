//! The `give` and `clear` commands, and a plugin's command that gives a perk.

use std::collections::BTreeMap;

use serde_json::Value;

use super::selector::somebody;
use super::source::Source;
use crate::nbt::Nbt;
use crate::player::Stack;
use crate::reader::{Error, Reader, Result};
use crate::text::{Translations, components};
use crate::version::Version;
use crate::world::World;

const ROD: &str = "minecraft:warped_fungus_on_a_stick";

/// Whatever has this in its id does not exist.
pub const UNKNOWN: &str = "missingno";

pub(super) fn namespaced(reader: &mut Reader<'_>) -> String {
    let id =
        reader.take_while(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-' | '.' | ':' | '/'));
    if id.contains(':') { id.to_owned() } else { format!("minecraft:{id}") }
}

impl World {
    /// Reads an item's name or a line of its lore, which up to 1.21.4 is JSON in a string.
    pub(super) fn item_text(&self, value: &Nbt) -> Option<Value> {
        let json = match (value, self.version >= Version::V1_21_5) {
            (Nbt::Text(json), false) => serde_json::from_str(json).ok()?,
            (Nbt::Compound(_), true) => value.to_json(),
            _ => return None,
        };
        components(json, self.version).map(Value::from)
    }

    /// An entity's text is spelt as an item's is, and may also be a list.
    pub(crate) fn entity_text(&self, value: &Nbt) -> Option<Value> {
        match value {
            Nbt::List(_) if self.version >= Version::V1_21_5 => {
                components(value.to_json(), self.version).map(Value::from)
            }
            _ => self.item_text(value),
        }
    }

    pub(super) fn item_id(&self, reader: &mut Reader<'_>) -> Result<String> {
        let item = namespaced(reader);
        if item.contains(UNKNOWN) || !self.mods.iter().any(|name| item.starts_with(&format!("{name}:"))) {
            return Err(Error::Missing(reader.context(&format!("Unknown item '{item}'"))));
        }
        Ok(item)
    }

    /// Up to 1.21.4 these components are wrapped in a group, and up to 1.21.1 an attribute's name has a dot.
    fn is_sound_on_gear(&self, name: &str, value: &Nbt) -> bool {
        let inside = |key: &str| if self.version >= Version::V1_21_5 { Some(value) } else { value.get(key) };
        match (name, inside("levels"), inside("rgb"), inside("modifiers")) {
            ("enchantments", Some(Nbt::Compound(levels)), ..) => {
                levels.values().all(|it| matches!(it, Nbt::Int(1..=255)))
            }
            ("dyed_color", _, Some(Nbt::Int(_)), _) => true,
            ("attribute_modifiers", .., Some(Nbt::List(modifiers))) => modifiers.iter().all(|modifier| {
                ["id", "amount", "operation"].iter().all(|key| modifier.get(key).is_some())
                    && modifier
                        .get("type")
                        .is_some_and(|id| id.pasted().contains('.') == (self.version == Version::V1_21_1))
            }),
            _ => false,
        }
    }

    fn stack(&self, reader: &mut Reader<'_>) -> Result<Stack> {
        let item = self.item_id(reader)?;
        let (mut components, mut is_tool) = (BTreeMap::new(), item == ROD);
        if reader.eat("[") {
            reader.elements("]", |reader| {
                let (is_removed, id) = (reader.eat("!"), namespaced(reader));
                is_tool &= !(is_removed && id == "minecraft:max_damage");
                if !is_removed
                    && components.insert(id, reader.expect("=").and_then(|()| reader.nbt())?).is_some()
                {
                    return reader.syntax("Item component was repeated");
                }
                Ok(())
            })?;
        }
        let (mut most, mut texts) =
            (if item == ROD || item.ends_with(":unstackable") { 1 } else { 64 }, Vec::new());
        for (id, value) in &components {
            let mut add_line = |line: &Nbt| self.item_text(line).map(|line| texts.push(line)).is_some();
            let is_sound = match (id.trim_start_matches("minecraft:"), value) {
                ("custom_model_data", Nbt::Int(_)) => self.version == Version::V1_21_1,
                ("custom_model_data", _) => {
                    self.version > Version::V1_21_1
                        && matches!(value.get("floats"), Some(Nbt::List(floats)) if matches!(floats[..], [Nbt::Float(_)]))
                }
                ("item_name", _) => add_line(value),
                ("custom_name", _) => self.item_text(value).is_some(),
                ("lore", Nbt::List(lore)) => lore.iter().all(add_line),
                ("rarity", Nbt::Text(rarity)) => {
                    ["common", "uncommon", "rare", "epic"].contains(&rarity.as_str())
                }
                ("max_stack_size", Nbt::Int(size @ 1..=99)) => {
                    most = *size as u32;
                    !is_tool
                }
                ("custom_data" | "cobblemontcg:tcg_card" | "unbreakable", Nbt::Compound(_)) => true,
                (name, _) => self.is_sound_on_gear(name, value),
            };
            if !is_sound {
                return reader.syntax(&format!("Malformed '{id}' component"));
            }
        }
        reader.eat(" ");
        let lines = texts.iter().map(|text| Translations::default().read(text)).collect();
        Ok(Stack { item, components, count: 1, most, lines, texts })
    }

    pub(super) fn give(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let (targets, mut stack) = (self.targets(source, &mut reader)?, self.stack(&mut reader)?);
        stack.count = if reader.rest.is_empty() { 1 } else { reader.int()? as u32 };
        reader.end()?;
        for index in somebody(targets)? {
            if stack.count > 100 * stack.most {
                // It prints a failure but throws nothing, so `execute store success` stores 1.
                self.say(source, || format!("Can't give more than {} of [{}]", 100 * stack.most, stack.item));
                return Ok(0);
            }
            let name = self.level.players[index].name.clone();
            self.say(source, || format!("Gave {} [{}] to {name}", stack.count, stack.item));
            self.level.players[index].receive(stack.clone());
        }
        Ok(1)
    }

    /// Only the form that takes every item with some custom data is known.
    pub(super) fn clear(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let targets = self.targets(source, &mut reader)?;
        let pattern = reader.expect("*[minecraft:custom_data~").and_then(|()| reader.nbt())?;
        reader.expect("]").and_then(|()| reader.end())?;
        let is_meant = |stack: &mut Stack| {
            stack.components.get("minecraft:custom_data").is_some_and(|it| it.matches(&pattern))
        };
        let inventory = &mut self.level.players[somebody(targets)?[0]].inventory;
        Ok(inventory.extract_if(.., is_meant).map(|stack| stack.count as i32).sum())
    }

    /// `eco give NAME PERK`, which like any plugin's command cannot be run from a function.
    pub(super) fn plugin_command(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        reader.expect("give ")?;
        let index = somebody(self.targets(source, &mut reader)?)?[0];
        self.level.players[index].perks.push(reader.rest.to_owned());
        self.say(source, || format!("Done: {}", reader.rest));
        Ok(1)
    }
}
