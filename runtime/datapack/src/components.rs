//! Spells an item and its components as each version of the game reads them.

use pullsmith_rules::banner::ItemReward;
use serde_json::{Value, json};

use crate::text::{plain_text, safe_id, snbt_string};
use crate::version::Dialect;

/// Up to 1.21.1 these attributes begin with `player.`, and all but one other with `generic.`.
const OF_PLAYERS: [&str; 7] = [
    "block_break_speed",
    "block_interaction_range",
    "entity_interaction_range",
    "mining_efficiency",
    "sneaking_speed",
    "submerged_mining_speed",
    "sweeping_damage_ratio",
];

/// Returns what `give` takes for the item, such as `minecraft:bow[minecraft:unbreakable={}]`.
pub fn item_spec(item: &ItemReward, dialect: Dialect) -> String {
    let mut components = item.components.clone();
    if let Some(name) = &item.name {
        components
            .entry("minecraft:custom_name".to_owned())
            .or_insert(json!({ "text": name, "italic": false }));
    }
    let spelt = |(id, value): (&String, &Value)| format!("{}={}", safe_id(id), component(id, value, dialect));
    match components.iter().map(spelt).collect::<Vec<_>>().join(",") {
        none if none.is_empty() => safe_id(&item.item),
        all => format!("{}[{all}]", safe_id(&item.item)),
    }
}

fn component(id: &str, value: &Value, dialect: Dialect) -> String {
    let each = |change: &dyn Fn(&Value) -> Value| {
        value.as_array().into_iter().flatten().map(change).collect::<Value>()
    };
    snbt(&match (id.strip_prefix("minecraft:").unwrap_or_default(), dialect) {
        ("custom_model_data", Dialect::From1_21_4 | Dialect::From1_21_5) => {
            return format!("{{floats:[{value}f]}}");
        }
        (_, Dialect::From1_21_5) => value.clone(),
        ("custom_name" | "item_name", _) => value.to_string().into(),
        ("lore", _) => each(&|line| line.to_string().into()),
        ("enchantments" | "stored_enchantments", _) => json!({ "levels": value }),
        ("dyed_color", _) => json!({ "rgb": value }),
        ("attribute_modifiers", Dialect::From1_21) => json!({ "modifiers": each(&with_old_attribute) }),
        ("attribute_modifiers", _) => json!({ "modifiers": value }),
        _ => value.clone(),
    })
}

fn with_old_attribute(modifier: &Value) -> Value {
    let mut old = modifier.clone();
    if let Some(name) = modifier["type"].as_str().and_then(|id| id.strip_prefix("minecraft:")) {
        let group = match name {
            "spawn_reinforcements" => "zombie",
            _ if OF_PLAYERS.contains(&name) => "player",
            _ => "generic",
        };
        old["type"] = format!("minecraft:{group}.{name}").into();
    }
    old
}

fn snbt(value: &Value) -> String {
    let text = |text: &str| snbt_string(&plain_text(text));
    match value {
        Value::Null => "{}".to_owned(),
        Value::Bool(value) => value.to_string(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) if i32::try_from(whole).is_ok() => whole.to_string(),
            Some(whole) => format!("{whole}L"),
            None => format!("{}d", number.as_f64().unwrap_or_default()),
        },
        Value::String(value) => text(value),
        Value::Array(values) => format!("[{}]", values.iter().map(snbt).collect::<Vec<_>>().join(",")),
        Value::Object(members) => {
            let is_word =
                |key: &str| !key.is_empty() && key.bytes().all(|it| it.is_ascii_alphabetic() || it == b'_');
            let key = |key: &str| if is_word(key) { key.to_owned() } else { text(key) };
            let members = members.iter().map(|(name, value)| format!("{}:{}", key(name), snbt(value)));
            format!("{{{}}}", members.collect::<Vec<_>>().join(","))
        }
    }
}
