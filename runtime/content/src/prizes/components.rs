//! Reads an item's `components`, however a version of the game or a generator has spelt them, into one form.

use std::collections::BTreeMap;

use pullsmith_rules::names;
use serde_json::{Value as Json, json};

use crate::faults::Faults;
use crate::shape::{At, Field, Int, List, Map, Shape, Text, choice, mismatch, record};
use crate::source::quoted;
use crate::syntax::{Node, Value};

/// The components that every version from 1.21 has.
const IN_EVERY_VERSION: &str = "attribute_modifiers banner_patterns base_color bees block_entity_data block_state \
    bucket_entity_data bundle_contents can_break can_place_on charged_projectiles container container_loot \
    custom_data custom_model_data custom_name damage debug_stick_state dyed_color enchantment_glint_override \
    enchantments entity_data firework_explosion fireworks food instrument intangible_projectile item_name \
    jukebox_playable lock lodestone_tracker lore map_decorations map_id max_damage max_stack_size \
    note_block_sound ominous_bottle_amplifier pot_decorations potion_contents profile rarity recipes repair_cost \
    stored_enchantments suspicious_stew_effects tool trim unbreakable writable_book_content written_book_content";

const ENCHANTMENTS: &str = "aqua_affinity bane_of_arthropods binding_curse blast_protection breach channeling \
    density depth_strider efficiency feather_falling fire_aspect fire_protection flame fortune frost_walker \
    impaling infinity knockback looting loyalty luck_of_the_sea lunge lure mending multishot piercing power \
    projectile_protection protection punch quick_charge respiration riptide sharpness silk_touch smite \
    soul_speed sweeping_edge swift_sneak thorns unbreaking vanishing_curse wind_burst";

/// By id, with its namespace.
pub struct Components(pub BTreeMap<String, Json>);

impl Shape for Components {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        if !matches!(node.value, Value::Map(_)) {
            return mismatch(
                node,
                key,
                "a group of keys",
                "`{\"enchantments\": {\"sharpness\": 5}}`",
                faults,
            );
        }
        let (mut components, mut seen) = (BTreeMap::new(), BTreeMap::new());
        for (typed, value) in Map::<Unread>::read(node, key, faults)?.0 {
            let Some((id, value)) = known_id(&typed, "component", IN_EVERY_VERSION, faults).zip(value) else {
                continue;
            };
            if let Some(first) = seen.insert(id.clone(), typed.span) {
                faults.repeated(typed.span, first, &format!("the component `{id}`"));
            }
            let value = component(id.strip_prefix("minecraft:").unwrap_or(&id), &value.0, faults);
            components.extend(value.map(|value| (id, value)));
        }
        Some(Self(components))
    }

    fn schema() -> Json {
        json!({ "type": "object" })
    }
}

struct Unread(Node);

impl Shape for Unread {
    fn read(node: &Node, _: &str, _: &mut Faults) -> Option<Self> {
        Some(Self(node.clone()))
    }

    fn schema() -> Json {
        json!({})
    }
}

/// Adds the namespace. A near miss of one of Minecraft's `known` names is an error, and any other stranger a warning.
fn known_id(typed: &At<String>, what: &str, known: &str, faults: &mut Faults) -> Option<String> {
    let (id, name) = (names::game_id(typed), names::bare_name(typed));
    if id
        .as_ref()
        .is_some_and(|id| !id.starts_with("minecraft:") || known.split(' ').any(|known| known == name))
    {
        return id;
    }
    let near = known.split(' ').find(|known| names::is_typo(&names::to_id(name), known));
    if id.is_some() && near.is_none() {
        let message = format!("not every version of Minecraft from 1.21 has the {what} `{name}`");
        let hint = format!(
            "where it is unknown, the prize waits for review; {}",
            names::hint(name, known.split(' '))
        );
        faults.warning(typed.span, message, hint);
        return id;
    }
    faults.error(
        typed.span,
        format!("there is no {what} {}", quoted(typed)),
        names::hint(name, known.split(' ')),
    );
    None
}

#[derive(Clone, Copy)]
struct Rarity(&'static str);

choice!(Rarity {
    "common" => Rarity("common"),
    "uncommon" => Rarity("uncommon"),
    "rare" => Rarity("rare"),
    "epic" => Rarity("epic"),
});

const LARGEST: u64 = i32::MAX as u64;

/// Before 1.21.5 several components were wrapped in a group, whose one key of interest is named here.
fn component(name: &str, node: &Node, faults: &mut Faults) -> Option<Json> {
    let inside = |key: &str| node.member(key).unwrap_or(node);
    Some(match name {
        "custom_name" | "item_name" => text(node, name, faults)?,
        "lore" => match &node.value {
            Value::List(lines) => lines.iter().filter_map(|line| text(line, name, faults)).collect(),
            _ => json!([text(node, name, faults)?]),
        },
        "enchantments" | "stored_enchantments" => {
            let levels = Map::<Int<1, 255>>::read(inside("levels"), name, faults)?.0.into_iter();
            let level = |(typed, level): (At<String>, Option<At<Int<1, 255>>>)| {
                Some((known_id(&typed, "enchantment", ENCHANTMENTS, faults)?, level?.0.into()))
            };
            Json::Object(levels.filter_map(level).collect())
        }
        "unbreakable" => {
            (matches!(node.value, Value::Map(_)) || bool::read(node, name, faults)?).then(|| json!({}))?
        }
        "enchantment_glint_override" => bool::read(node, name, faults)?.into(),
        "rarity" => Rarity::read(node, name, faults)?.0.into(),
        "damage" | "repair_cost" => Int::<0, LARGEST>::read(node, name, faults)?.0.into(),
        "max_damage" => Int::<1, LARGEST>::read(node, name, faults)?.0.into(),
        "max_stack_size" => Int::<1, 99>::read(node, name, faults)?.0.into(),
        "custom_model_data" => {
            let number = match inside("floats").items() {
                [only] => only,
                _ => node,
            };
            Int::<0, { 1 << 24 }>::read(number, name, faults)?.0.into()
        }
        "dyed_color" => match inside("rgb").text().and_then(|text| text.strip_prefix('#')) {
            Some(hex) => (u32::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 6))
                .or_else(|| mismatch(node, name, "a colour", "`\"#b45cff\"`", faults))?
                .into(),
            None => Int::<0, 0xff_ffff>::read(inside("rgb"), name, faults)?.0.into(),
        },
        "attribute_modifiers" => {
            let modifiers = List::<ModifierFile>::read(inside("modifiers"), name, faults)?.items;
            modifiers.iter().enumerate().filter_map(|(index, it)| it.to_json(index, faults)).collect()
        }
        _ => plain(node, name, faults)?,
    })
}

/// Reads plain text, a text component, or such a component as JSON in a string, as 1.21.1 spells it.
fn text(node: &Node, key: &str, faults: &mut Faults) -> Option<Json> {
    let Some(written) = node.text() else {
        return match node.value {
            Value::Map(_) | Value::List(_) => plain(node, key, faults),
            _ => mismatch(node, key, "text", "`\"text\"`", faults),
        };
    };
    plain(node, key, faults)?;
    Some(match serde_json::from_str(written) {
        Ok(Json::Array(parts)) if parts.first().is_some_and(|part| part.is_object() || part.is_string()) => {
            // The parts of a list must all be of one kind before 1.21.5, and a list of lore holds lines.
            let part = |part: Json| if part.is_string() { json!({ "text": part }) } else { part };
            json!({ "text": "", "extra": parts.into_iter().map(part).collect::<Vec<_>>() })
        }
        Ok(component @ Json::Object(_)) => component,
        _ => json!({ "text": written, "italic": false }),
    })
}

/// Takes a value as it is written, if a command can hold it.
fn plain(node: &Node, key: &str, faults: &mut Faults) -> Option<Json> {
    let kind = |node: &Node| std::mem::discriminant(&node.value);
    let (fault, hint) = match &node.value {
        Value::Null => ("has no value", "give it one, or leave it out"),
        Value::Number(number) if !number.is_finite() => ("is not a finite number", "write a number"),
        Value::Text(text) if text.contains(char::is_control) => {
            ("holds a line break or a control character", "remove it")
        }
        Value::Text(text) if text.contains('§') => {
            ("holds `§`, which no command may", "write a text component with a `color`")
        }
        Value::List(items) if items.iter().any(|item| kind(item) != kind(&items[0])) => {
            ("has a list of mixed kinds", "before 1.21.5 the game takes only lists of one kind")
        }
        Value::List(items) => return items.iter().map(|item| plain(item, key, faults)).collect(),
        Value::Map(members) if members.iter().any(|member| member.key.contains(char::is_control)) => {
            ("has a key with a control character", "remove it")
        }
        Value::Map(members) => {
            let members = members.iter().map(|it| Some((it.key.clone(), plain(&it.node, key, faults)?)));
            return members.collect::<Option<_>>().map(Json::Object);
        }
        _ => return Some(node.plain()),
    };
    faults.error(node.span, format!("the component {} {fault}", quoted(key)), hint);
    None
}

record! {
    /// A change to one of the holder's attributes.
    struct ModifierFile {
        /// The attribute, such as "attack_damage".
        required attribute as "type": Text,
        /// How much it changes.
        required amount: Unread,
        /// add_value (the default), add_multiplied_base or add_multiplied_total.
        optional operation: Text,
        /// Where the item must be, such as "mainhand".
        optional slot: Text,
        /// Two modifiers with one id do not add up.
        optional id: Text,
    }
}

impl ModifierFile {
    fn to_json(&self, index: usize, faults: &mut Faults) -> Option<Json> {
        const OPERATIONS: &str = "add_value add_multiplied_base add_multiplied_total";
        const SLOTS: &str = "any mainhand offhand hand head chest legs feet armor body";
        let mut one_of = |field: &Field<Text>, key: &str, words: &'static str| {
            let Some(typed) = field.at() else { return words.split(' ').next() };
            let found = words.split(' ').find(|word| **word == ***typed);
            if found.is_none() {
                faults.error(
                    typed.span,
                    format!("`{key}` cannot be {}", quoted(typed)),
                    names::hint(typed, words.split(' ')),
                );
            }
            found
        };
        let (operation, slot) =
            (one_of(&self.operation, "operation", OPERATIONS), one_of(&self.slot, "slot", SLOTS));
        let amount = &self.amount.get()?.0;
        let Value::Number(amount) = amount.value else {
            return mismatch(amount, "amount", "a number", "`2.5`", faults);
        };
        let typed = self.attribute.get()?;
        // Until 1.21.2 each of Minecraft's attributes began with a word and a dot.
        let attribute = match typed.split_once(':').unwrap_or(("minecraft", typed)) {
            ("minecraft", name) => format!("minecraft:{}", name.rsplit('.').next()?),
            _ => typed.to_string(),
        };
        let id = self.id.text().unwrap_or(format!("pullsmith:{}_{index}", slot?));
        Some(json!({ "type": attribute, "id": id, "amount": amount, "operation": operation?, "slot": slot? }))
    }
}
