//! A player: what they hold, and what they have seen and heard.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use serde_json::Value;

use crate::molang;
use crate::nbt::Nbt;
use crate::place::Place;
use crate::screen::Screen;
use crate::text::Translations;

pub const SLOTS: usize = 36;

#[derive(Debug, Clone, PartialEq)]
pub struct Stack {
    pub item: String,
    /// Its components, each under its namespaced id.
    pub components: BTreeMap<String, Nbt>,
    pub count: u32,
    /// How many of the item fit in one stack.
    pub most: u32,
    /// Its `item_name` and its lore, as a player without the resource pack reads them.
    pub lines: Vec<String>,
    /// The same lines as text components.
    pub(crate) texts: Vec<Value>,
}

#[derive(Debug, Clone, Default)]
pub struct Player {
    pub name: String,
    pub uuid: String,
    pub is_online: bool,
    pub is_dead: bool,
    pub is_creative: bool,
    pub is_sneaking: bool,
    /// Where their feet are.
    pub place: Place,
    /// What their resource pack translates.
    pub translations: Translations,
    pub screen: Option<Screen>,
    pub(crate) script_data: BTreeMap<String, molang::Value>,
    /// This rises by 20 with each command that they send, and falls by 1 a tick. Above 200 they are kicked.
    pub spam: u32,
    /// The first stack is in the main hand.
    pub inventory: Vec<Stack>,
    pub offhand: Option<Stack>,
    /// These stacks did not fit, and lie at their feet.
    pub dropped: Vec<Stack>,
    /// The properties that each of their Pokémon was given with.
    pub pokemon: Vec<String>,
    /// How many boxes their PC has.
    pub boxes: usize,
    /// What the plugin command `eco give NAME …` gave them.
    pub perks: Vec<String>,
    pub tags: BTreeSet<String>,
    pub advancements: BTreeSet<String>,
    /// The species in their Pokédex.
    pub dex: BTreeSet<String>,
    /// Each message's components.
    pub chat: Vec<Vec<Value>>,
    /// Titles, action bars, sounds and particles, such as `title Charizard`, each with its tick.
    pub effects: Vec<(u64, String)>,
}

impl Stack {
    /// Returns its name and lore as a client with these translations shows them.
    pub fn lines_in(&self, translations: &Translations) -> Vec<String> {
        self.texts.iter().map(|text| translations.read(text)).collect()
    }

    fn to_nbt(&self, slot: i8) -> Nbt {
        let components = Nbt::Compound(self.components.clone());
        Nbt::compound([
            ("Slot", Nbt::Byte(slot)),
            ("count", Nbt::Int(self.count as i32)),
            ("components", components),
        ])
    }
}

impl Player {
    /// Returns all of their stacks, including those on the ground.
    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.inventory.iter().chain(&self.offhand).chain(&self.dropped)
    }

    pub fn count(&self, item: &str) -> u32 {
        self.stacks().filter(|stack| stack.item == item).map(|stack| stack.count).sum()
    }

    pub fn chat_text(&self) -> String {
        let message =
            |parts: &Vec<Value>| parts.iter().filter_map(|part| part["text"].as_str()).collect::<String>();
        self.chat.iter().map(message).collect::<Vec<_>>().join("\n")
    }

    /// Returns the command or URL of the first button with `label` that follows the latest text `after`.
    pub fn button(&self, after: &str, label: &str) -> Option<String> {
        let parts: Vec<&Value> = self.chat.iter().flatten().collect();
        let has = |part: &Value, text: &str| part["text"].as_str().is_some_and(|own| own.contains(text));
        let from = parts.iter().rposition(|part| has(part, after))?;
        parts[from..].iter().filter(|part| has(part, label)).find_map(|part| {
            let targets =
                [&part["clickEvent"]["value"], &part["click_event"]["command"], &part["click_event"]["url"]];
            targets.into_iter().find_map(Value::as_str).map(str::to_owned)
        })
    }

    pub(crate) fn receive(&mut self, mut stack: Stack) {
        if self.is_dead {
            return;
        }
        for held in self
            .inventory
            .iter_mut()
            .filter(|held| (&held.item, &held.components) == (&stack.item, &stack.components))
        {
            let moved = stack.count.min(held.most - held.count);
            (held.count, stack.count) = (held.count + moved, stack.count - moved);
        }
        while stack.count > 0 {
            let part = Stack { count: stack.count.min(stack.most), ..stack.clone() };
            stack.count -= part.count;
            match (self.inventory.len() < SLOTS, self.is_creative) {
                (true, _) => self.inventory.push(part),
                (false, false) => self.dropped.push(part),
                (false, true) => {}
            }
        }
    }

    pub(crate) fn eyes(&self) -> Vec3 {
        self.place.position + Vec3::Y * if self.is_sneaking { 1.27 } else { 1.62 }
    }

    pub(crate) fn hitbox(&self) -> [Vec3; 2] {
        [self.place.position - Vec3::new(0.3, 0.0, 0.3), self.eyes() + Vec3::new(0.3, 0.18, 0.3)]
    }

    pub(crate) fn health(&self) -> Nbt {
        Nbt::compound([("Health", Nbt::Float(if self.is_dead { 0.0 } else { 20.0 }))])
    }

    /// From 1.21.5, the off hand is no longer part of the inventory.
    pub(crate) fn to_nbt(&self, is_modern: bool) -> Nbt {
        let bits = u128::from_str_radix(&self.uuid.replace('-', ""), 16).expect("a UUID");
        let mut inventory: Vec<Nbt> =
            self.inventory.iter().zip(0..).map(|(stack, slot)| stack.to_nbt(slot)).collect();
        let mut members =
            vec![("UUID", Nbt::Ints([96, 64, 32, 0].map(|shift| (bits >> shift) as i32).into()))];
        members.extend(inventory.first().map(|stack| ("SelectedItem", stack.clone())));
        match self.offhand.as_ref().map(|stack| stack.to_nbt(-106)) {
            Some(stack) if is_modern => members.push(("equipment", Nbt::compound([("offhand", stack)]))),
            stack => inventory.extend(stack),
        }
        members.push(("Rotation", Nbt::List([self.place.yaw, self.place.pitch].map(Nbt::Float).into())));
        members.push(("Inventory", Nbt::List(inventory)));
        Nbt::compound(members)
    }
}
