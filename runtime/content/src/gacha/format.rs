//! The keys of `gacha.ron` and of banner files.

use pullsmith_rules::banner::{BannerKind, MAX_IV, MAX_LEVEL};
use pullsmith_rules::chance::Chance;
use pullsmith_rules::limits::PITY_PULLS;
use serde_json::json;

use super::aspects::AspectText;
use crate::plugins::RuleFile;
use crate::schedule::WindowFile;
use crate::sets::format::PriceFile;
use crate::shape::{
    Amount, At, Field, Id, Int, List, Map, Paragraph, PlayerText, Range, Seconds, Shape, Text, TimeOfDay,
    Weight, Zone, choice, record,
};
use crate::source::Faults;
use crate::syntax::{Node, Value};

type PullNumber = Int<1, { PITY_PULLS as u64 }>;
type Level = Range<1, { MAX_LEVEL as u64 }>;
type PerfectIvs = Range<0, 6>;
type Iv = Int<0, { MAX_IV as u64 }>;

record! {
    /// The rules that all banners share.
    pub struct GachaFile {
        /// What one pull costs. By default 1 wish.
        optional cost: PriceFile,
        /// The tiers, best first. The last takes the chance that the others leave.
        required tiers: List<TierFile>,
        /// The pool of each tier, for banners that have none of their own.
        optional pools: Map<PoolFile>,
        /// The rotation of limited banners.
        optional banner: RotationFile,
        /// Species that add-on packs bring, beyond the 1,025.
        optional addon_species: List<Text>,
        /// Plugins with a say in the pulls of every banner, which run in this order before a banner's own.
        optional rules: List<RuleFile>,
        /// In place of `rules`, where there is only one.
        optional rule: RuleFile,
    }
}

record! {
    /// The rotation of limited banners.
    pub struct RotationFile {
        /// The banners, by id, in the order in which they open.
        optional order: List<Id>,
        /// How many are open at once. By default 3.
        optional active: Int<1, 100>,
        /// How long they stay. By default "1d".
        optional period: Seconds,
        /// How many to show ahead. By default 9.
        optional upcoming: Int<0, 100>,
        /// The time of day at which they change. By default "00:00".
        optional at: TimeOfDay,
        /// The zone of `at`, and of schedules that name none. By default "UTC".
        optional time_zone: Zone,
    }
}

record! {
    /// A class of prize.
    pub struct TierFile {
        /// What pools call it, such as "legendary".
        required id: Id,
        /// What players see.
        optional name: PlayerText<Text>,
        /// Its chance on each pull, such as "0.9%". The last tier needs none.
        optional chance: Chance,
        /// How its chance rises with each miss.
        optional pity: PityFile,
        /// How often a win comes from `featured`. By default "50%".
        optional featured_chance: Chance,
        /// Whether a win that is not featured makes the next one featured.
        optional guarantee: bool,
        /// How many of a Pokémon's IVs are 31.
        optional perfect_ivs: PerfectIvs,
        /// The level of its Pokémon. By default 5.
        optional level: Level,
        /// The chance that a Pokémon is shiny. By default "1/8192".
        optional shiny_chance: Chance,
    }
}

record! {
    /// How a tier's chance rises with each miss.
    pub struct PityFile {
        /// The first pull on which the chance is raised.
        optional soft_from: PullNumber,
        /// How much it is raised on each pull from then on.
        optional soft_step: Chance,
        /// The pull on which this tier, or a better one, is certain.
        optional hard: PullNumber,
    }
}

record! {
    /// A tier's prizes.
    pub struct PoolFile {
        /// The rate-up prizes.
        optional featured: List<EntryForm>,
        /// The rest.
        optional others: List<EntryForm>,
    }
}

record! {
    /// A prize: exactly one of pokemon, item, pack, currency and command.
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
        /// Its share of the pool, such as 3 or 0.04. By default 1.
        optional weight: Weight,
        /// How many items or packs. By default 1.
        optional count: Int<1, 6400>,
        /// How much of the currency.
        optional amount: Amount,
        /// What players are told that a command gives.
        optional name: PlayerText<Text>,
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

record! {
    /// A gacha banner. Its id is its file's name.
    pub struct BannerFile {
        /// What players see.
        required name: PlayerText<Text>,
        /// "limited" (the default) or "permanent".
        optional kind: BannerKind,
        /// A line or two for players.
        optional description: PlayerText<Paragraph>,
        /// The look of its pulls, such as "cosmic".
        optional theme: Text,
        /// Its colour, such as "#b45cff".
        optional accent: Text,
        /// The file name of its picture, without a folder.
        optional artwork: Text,
        /// How long it runs when started by hand. By default the rotation's period.
        optional duration: Seconds,
        /// Times at which it is open, beside the rotation.
        optional schedule: List<WindowFile>,
        /// The pool of each tier. A tier without one uses that of gacha.ron.
        optional pools: Map<PoolFile>,
        /// Its own tiers, in place of those of gacha.ron.
        optional tiers: List<TierFile>,
        /// Its own cost.
        optional cost: PriceFile,
        /// Banners of one group share pity and guarantees. By default its kind.
        optional pity_group: Id,
        /// Plugins with a say in each pull, which run in this order after those of gacha.ron.
        optional rules: List<RuleFile>,
        /// In place of `rules`, where there is only one.
        optional rule: RuleFile,
    }
}

choice!(BannerKind {
    "limited" => BannerKind::Limited,
    "permanent" => BannerKind::Permanent,
});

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
