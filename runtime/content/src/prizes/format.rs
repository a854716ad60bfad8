//! The keys of an entry.

use pullsmith_rules::banner::{MAX_IV, MAX_LEVEL};
use pullsmith_rules::chance::Chance;
use pullsmith_rules::limits::AMOUNT;
use serde_json::json;

use super::aspects::AspectText;
use super::components::Components;
use super::count::Count;
use crate::faults::Faults;
use crate::price::LimitFile;
use crate::shape::{
    At, Field, Id, Int, List, Paragraph, PlayerText, Range, Record, Shape, Text, Weight, choice, record,
    record_schema,
};
use crate::syntax::{Node, Value};

pub type Level = Range<1, { MAX_LEVEL as u64 }>;
pub type PerfectIvs = Range<0, 6>;
type Iv = Int<0, { MAX_IV as u64 }>;

record! {
    /// A prize: exactly one of pokemon, item, pack, currency, command, card and bundle.
    pub struct EntryFile {
        /// A species.
        optional pokemon: Text,
        /// An item's id, such as "cobblemon:poke_ball".
        optional item: Text,
        /// The set of a booster pack.
        optional pack: Text,
        /// A currency.
        optional currency: Id,
        /// A server command, with {player} for the winner. server.toml must allow it.
        optional command: Paragraph,
        /// A card, as SET/NUMBER, such as "base1/4". A print may follow: "base1/4/reverse".
        optional card: Text,
        /// Several entries that are all given.
        optional bundle: List<Part>,
        /// Its share of the pool, such as 3 or 0.04. By default 1.
        optional weight: Weight,
        /// How often one player may win it. It then leaves their pool.
        optional limit: LimitFile,
        /// How many items, packs or cards: a number, or a `min` and a `max`. By default 1.
        optional count: Count<6400>,
        /// How much of the currency: a number, or a `min` and a `max`.
        optional amount: Count<AMOUNT>,
        /// The name on an item, or what players are told that a command or a bundle gives.
        optional name: PlayerText<Text>,
        /// An item's components by id, such as {"enchantments": {"sharpness": 5}, "lore": ["A line"]}.
        optional components: Components,
        /// Its picture: the name of a file in assets/pullsmith/textures/gacha/prize.
        optional picture: Text,
        /// The Pokémon's level, in place of the tier's.
        optional level: Level,
        /// Its chance to be shiny, in place of the tier's.
        optional shiny_chance: Chance,
        /// Its nature.
        optional nature: Nature,
        /// Its ability, such as "flashfire".
        optional ability: Text,
        /// male, female or genderless.
        optional gender: Gender,
        /// Its form, as Cobblemon's commands spell it: ["alolan"] or ["appliance=wash"].
        optional aspects: List<AspectText>,
        /// The id of the item that it holds.
        optional held_item: Text,
        /// IVs that are fixed. The others are rolled.
        optional ivs: IvsFile,
        /// How many of its IVs are 31, in place of the tier's.
        optional perfect_ivs: PerfectIvs,
    }
}

/// An entry in full, or just a species' name.
pub struct EntryForm(pub Box<EntryFile>);

impl Shape for EntryForm {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let file = match node.value {
            Value::Text(_) => {
                EntryFile { pokemon: Field::Given(At::read(node, key, faults)?), ..EntryFile::default() }
            }
            _ => EntryFile::read(node, key, faults)?,
        };
        Some(Self(Box::new(file)))
    }

    fn schema() -> serde_json::Value {
        json!({ "anyOf": [Text::schema(), EntryFile::schema()] })
    }
}

/// An entry of a bundle. It has a schema of its own, since a whole entry's would have no end.
pub struct Part(pub EntryForm);

impl Shape for Part {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        EntryForm::read(node, key, faults).map(Self)
    }

    fn schema() -> serde_json::Value {
        let others = EntryFile::KEYS.iter().filter(|key| key.name != "bundle");
        let mut entry = record_schema("An entry of a bundle.", &others.copied().collect::<Vec<_>>());
        entry["properties"]["bundle"] = json!({ "type": "array" });
        json!({ "anyOf": [Text::schema(), entry] })
    }
}

record! {
    /// IVs from 0 to 31.
    pub struct IvsFile {
        /// HP.
        optional hp: Iv,
        /// Attack.
        optional attack: Iv,
        /// Defence.
        optional defence: Iv,
        /// Special Attack.
        optional special_attack: Iv,
        /// Special Defence.
        optional special_defence: Iv,
        /// Speed.
        optional speed: Iv,
    }
}

/// Defines a type that holds one of a list of words.
macro_rules! word_type {
    ($name:ident: $($word:literal)+) => {
        #[derive(Clone, Copy)]
        pub struct $name(pub &'static str);
        choice!($name { $($word => $name($word),)+ });
    };
}

word_type!(Gender: "male" "female" "genderless");
word_type!(Nature:
    "adamant" "bashful" "bold" "brave" "calm" "careful" "docile" "gentle" "hardy" "hasty" "impish" "jolly" "lax"
    "lonely" "mild" "modest" "naive" "naughty" "quiet" "quirky" "rash" "relaxed" "sassy" "serious" "timid"
);
