//! Chooses what is drawn for a card or a prize that has neither art nor a model. The templates draw it.

use std::collections::HashSet;
use std::sync::LazyLock;

use pullsmith_content::{earlier_stage, fold_species, species_number};
use pullsmith_rules::names::bare_name;
use pullsmith_rules::pack::{Card, Supertype};
use serde::Serialize;

use crate::cobblemon::{Species, Subject};
use crate::draw::seed_of;

/// Each shape of `objects.svg`, and the words of an English name that call for it.
const SHAPES: [(&str, &str); 19] = [
    (
        "person",
        "supporter professor prof lass trader breeder sister lady master scientist nurse boss mr bill",
    ),
    ("stadium", "stadium gym center tower city arena road cave lab ruins forest island"),
    ("capsule", "ball orb pearl"),
    ("potion", "potion heal restore elixir ether revive bottle antidote spray juice milk protein calcium"),
    ("fossil", "fossil amber shell"),
    ("gem", "stone gem diamond emerald shard crystal amethyst quartz star relic"),
    ("candy", "candy sweet cookie mint"),
    ("fruit", "berry apple apricorn leftovers fruit carrot melon"),
    ("book", "book pokedex pokédex map letter scroll search paper"),
    ("key", "key"),
    ("sword", "sword blade trident dagger pluspower"),
    ("tool", "pickaxe axe shovel hoe hammer rod maintenance"),
    ("shield", "shield defender helmet chestplate leggings boots vest band armor coat"),
    ("disc", "disc disk tm machine upgrade"),
    ("egg", "egg"),
    ("ticket", "ticket pass voucher tag invitation"),
    ("ingot", "ingot nugget brick"),
    ("feather", "feather wing scale elytra gust"),
    ("arrows", "switch retrieval removal scoop recycler exchange"),
];

/// The shapes of a trainer's card whose name calls for none.
const ANY_SHAPE: [&str; 7] = ["gadget", "pouch", "book", "key", "disc", "ticket", "shield"];

/// Words that give a thing its hue.
const HUES: [(u32, &str); 8] = [
    (6, "fire red poke poké apple redstone timer cherish"),
    (28, "sun orange amber copper"),
    (48, "thunder gold golden yellow ultra shiny quick"),
    (128, "leaf green emerald nest"),
    (182, "ice diamond dawn cyan"),
    (212, "water blue great dive rare lapis"),
    (272, "dusk purple master amethyst netherite moon"),
    (330, "pink heal love dream"),
];

const COLOURS: [&str; 8] = ["red", "blue", "yellow", "green", "brown", "purple", "pink", "white"];
const BODIES: [&str; 8] = ["beast", "biped", "bird", "dragon", "round", "serpent", "plant", "ghost"];

/// The number of figures that unknown species share. Anyone may ask for any name, so there cannot be one for each.
const SPARE_FIGURES: u32 = 64;

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Figure {
    /// The stages of a line share a `family`, which chooses their ears and tails.
    Creature {
        body: &'static str,
        colour: &'static str,
        stage: u32,
        family: u32,
        seed: u32,
        pose: u32,
        shiny: bool,
    },
    Object {
        shape: &'static str,
        hue: u32,
        seed: u32,
    },
    Energy {
        is_basic: bool,
        seed: u32,
    },
    /// An emblem, for a card of another game.
    Crest {
        seed: u32,
    },
}

struct SpeciesLook {
    body: &'static str,
    colour: &'static str,
    energy_type: &'static str,
}

fn look_of(pokedex: u32) -> Option<&'static SpeciesLook> {
    static LOOKS: LazyLock<Vec<SpeciesLook>> = LazyLock::new(|| {
        let look = |row: &'static str| {
            let mut cells = row.split(',').skip(1);
            Some(SpeciesLook { body: cells.next()?, colour: cells.next()?, energy_type: cells.next()? })
        };
        include_str!("species_looks.csv").lines().skip(1).filter_map(look).collect()
    });
    LOOKS.get(pokedex.checked_sub(1)? as usize)
}

/// Returns 0 for the first stage of a line, 2 for the last or the only one, and 1 for a stage between.
fn stage_of(pokedex: u32) -> u32 {
    static EVOLVING: LazyLock<HashSet<u32>> =
        LazyLock::new(|| (1..).take_while(|&it| look_of(it).is_some()).filter_map(earlier_stage).collect());
    if EVOLVING.contains(&pokedex) { u32::from(earlier_stage(pokedex).is_some()) } else { 2 }
}

/// Returns a species' Pokédex number, or for an add-on's species a number beyond the Pokédex.
pub fn number_of(subject: &Subject) -> u32 {
    let known = match &subject.species {
        Species::Id(id) => species_number(id),
        Species::Number(_) => None,
    };
    known.unwrap_or_else(|| 2000 + seed_of(&subject.species.to_string()) % SPARE_FIGURES)
}

/// Returns the type whose colours suit a species.
pub fn type_of(pokedex: u32) -> String {
    look_of(pokedex).map_or_else(|| format!("x{pokedex}"), |look| look.energy_type.to_owned())
}

fn meaning_of<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    Some(table.iter().find(|(_, words)| words.split(' ').any(|known| known == word))?.0)
}

/// The last word of a name is its noun, as in `Energy Search`.
fn shape_of(shapes: &[(&'static str, &str)], words: &[String]) -> Option<&'static str> {
    words.iter().rev().find_map(|word| meaning_of(shapes, word))
}

/// The first word of a name says most about its colour, as in `Golden Apple`.
fn hue_of(words: &[String]) -> Option<u32> {
    words.iter().find_map(|word| meaning_of(&HUES, word))
}

fn words_of(name: &str) -> Vec<String> {
    name.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

impl Figure {
    pub const GIFT: Self = Self::Object { shape: "gift", hue: 340, seed: 0 };

    pub fn creature(pokedex: u32, pose: u32, shiny: bool) -> Self {
        let first =
            std::iter::successors(Some(pokedex), |&stage| earlier_stage(stage)).last().unwrap_or(pokedex);
        let [family, seed] =
            [format!("family {first}"), pokedex.to_string()].map(|it| seed_of(&it) % 100_000);
        let (body, colour, stage) = match look_of(pokedex) {
            Some(look) => (look.body, look.colour, stage_of(pokedex)),
            None => {
                (BODIES[seed as usize % BODIES.len()], COLOURS[family as usize % COLOURS.len()], seed % 3)
            }
        };
        Self::Creature { body, colour, stage, family, seed, pose, shiny }
    }

    /// Cards of one species get different `pose`s.
    pub fn on_card(card: &Card, pose: u32) -> Self {
        let seed = seed_of(&card.name) % 100_000;
        let tags = words_of(&card.tags.join(" "));
        let pokedex = card.pokedex.or_else(|| species_number(&fold_species(&card.name)));
        match (card.supertype, pokedex) {
            (Some(Supertype::Trainer), _) => {
                let words = words_of(&card.name);
                // A tag such as `Supporter` says more than the name does.
                let shape = shape_of(&SHAPES[..2], &tags).or_else(|| shape_of(&SHAPES, &words));
                let hue = hue_of(&words).unwrap_or(seed % 360);
                Self::Object { shape: shape.unwrap_or(ANY_SHAPE[seed as usize % ANY_SHAPE.len()]), hue, seed }
            }
            (Some(Supertype::Energy), _) => {
                let says_so = tags.iter().any(|tag| tag == "basic");
                Self::Energy {
                    is_basic: says_so || (tags.is_empty() && words_of(&card.name).len() <= 2),
                    seed,
                }
            }
            (_, Some(pokedex)) => Self::creature(
                pokedex,
                pose,
                Subject::on_card(card).is_some_and(|it| it.aspects.contains("shiny")),
            ),
            (Some(Supertype::Pokemon), None) => Self::creature(2000 + seed, pose, false),
            (None, None) => Self::Crest { seed },
        }
    }

    /// An item is drawn from the words of its id. The hues are few, as anyone may ask for any id.
    pub fn of_item(id: &str) -> Self {
        let words = words_of(bare_name(id));
        let hue = hue_of(&words).unwrap_or(seed_of(id) % 12 * 30);
        Self::Object { shape: shape_of(&SHAPES[2..], &words).unwrap_or("pouch"), hue, seed: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_energy_is_basic_by_its_tag_or_else_by_a_short_name() {
        let is_basic = |name: &str, tags: &[&str]| {
            let tags = tags.iter().map(|&tag| tag.to_owned()).collect();
            let card =
                Card { name: name.into(), tags, supertype: Some(Supertype::Energy), ..Card::default() };
            matches!(Figure::on_card(&card, 0), Figure::Energy { is_basic: true, .. })
        };
        assert!(is_basic("Fire Energy", &[]) && is_basic("Basic Fire Energy", &["Basic"]));
        assert!(!is_basic("Double Colorless Energy", &[]) && !is_basic("Jet Energy", &["Special"]));
    }
}
