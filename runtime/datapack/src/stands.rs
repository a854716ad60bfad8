//! What stands show. The game lists the keys of those that it has seen, and Pullsmith describes each.

use serde_json::Value;

use crate::text::{safe_id, snbt_string};
use crate::version::Dialect;

/// This has every stand drawn again.
pub const REDRAW_STANDS: &str = "scoreboard players add #edition pullsmith 1";

/// What an admin placed a stand for. An id is as they typed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stand<'a> {
    Banner(&'a str),
    /// The open banner at this place among those that end, counted from 1.
    Rotation(&'a str),
    Packs(&'a str),
    Shop,
}

impl<'a> Stand<'a> {
    /// Returns `None` for a key that could not go back into a command.
    pub fn of_key(key: &'a str) -> Option<Self> {
        let is_safe = key.len() <= 160 && !key.contains(['"', '\\']) && !key.contains(char::is_control);
        match key.split_once(' ').unwrap_or((key, "")) {
            _ if !is_safe => None,
            ("banner", id) => Some(Self::Banner(id)),
            ("rotation", place) => Some(Self::Rotation(place)),
            ("packs", set) => Some(Self::Packs(set)),
            ("shop", "") => Some(Self::Shop),
            _ => None,
        }
    }
}

pub struct StandLook {
    /// These two are text components.
    pub art: Value,
    pub caption: Value,
    /// An item's id and model number.
    pub item: Option<(&'static str, u32)>,
    /// The value of the trigger `gacha` that a click stands for.
    pub code: i32,
}

impl StandLook {
    pub fn store_command(&self, key: &str, dialect: Dialect) -> String {
        let [art, caption] = [&self.art, &self.caption].map(|text| match dialect {
            Dialect::From1_21_5 => text.to_string(),
            Dialect::From1_21 | Dialect::From1_21_4 => snbt_string(&text.to_string()),
        });
        let item = self.item.map_or(String::new(), |(id, model)| {
            let model = if dialect == Dialect::From1_21 {
                model.to_string()
            } else {
                format!("{{floats:[{model}f]}}")
            };
            format!(
                ",item:{{id:\"{}\",count:1,components:{{\"minecraft:custom_model_data\":{model}}}}}",
                safe_id(id)
            )
        });
        let (key, code) = (snbt_string(key), self.code);
        format!(
            "data modify storage pullsmith:stands looks.{key} set value {{code:{code},art:{art},caption:{caption}{item}}}"
        )
    }
}
