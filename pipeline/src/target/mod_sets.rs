//! What the Cobblemon: TCG mod's own jar holds.

use pullsmith_rules::names::DEFAULT_NAMESPACE;
use pullsmith_rules::pack::Set;

use crate::design::{CARD, MASCOT, WINDOW, WRAPPER};
use crate::pixels::Size;
use crate::sprites::Bundled;

pub struct ModSet {
    pub name: &'static str,
    pub base: u32,
    pub cards: u32,
    /// How many of the cards are Pokémon, which have an illustration as a texture of its own.
    pokemon: u32,
    pub wrappers: [&'static str; 3],
}

const fn set(name: &'static str, base: u32, cards: u32, pokemon: u32, wrappers: [&'static str; 3]) -> ModSet {
    ModSet { name, base, cards, pokemon, wrappers }
}

pub const MOD_SETS: [ModSet; 6] = [
    set("base1", 1000, 102, 69, ["charizard", "blastoise", "venusaur"]),
    set("base2", 2000, 64, 63, ["scyther", "wigglytuff", "flareon"]),
    set("basep", 3000, 53, 49, ["pikachu", "mew", "hooh"]),
    set("base3", 4000, 62, 57, ["aerodactyl", "lapras", "gengar"]),
    set("base4", 5000, 130, 100, ["mewtwo", "gyarados", "ninetales"]),
    set("base5", 6000, 83, 68, ["dark_charizard", "dark_blastoise", "dark_dragonite"]),
];

/// The mod has one frame for each of seven types, one for trainers and one for energy.
const FRAMES: u32 = 9;

impl ModSet {
    pub fn is(&self, set: &Set) -> bool {
        set.id.split_once(':') == Some((DEFAULT_NAMESPACE, self.name))
    }
}

/// Returns the sprites that the mod puts in the atlas, whether or not a server uses its sets.
pub fn sprites() -> Vec<Bundled> {
    let bundled = |below: String, size: Size, count: u32| Bundled {
        prefix: format!("assets/cobblemontcg/textures/tcg/{below}"),
        size,
        count: count.into(),
    };
    let of_set = |ModSet { name, cards, pokemon, wrappers, .. }: &ModSet| {
        let layers = wrappers.iter().flat_map(|wrapper| {
            [("", WRAPPER), ("_mascot", MASCOT.size), ("_overlay", WRAPPER)]
                .map(|(layer, size)| bundled(format!("pack/{name}_{wrapper}{layer}."), size, 1))
        });
        let cards = [
            bundled(format!("{name}/"), CARD, *cards),
            bundled(format!("{name}/illustration/"), WINDOW.size, *pokemon),
            // About half of them are evolutions, which also have a portrait.
            bundled(format!("{name}/evolution/"), Size::new(32, 32), pokemon / 2),
        ];
        layers.chain(cards).collect::<Vec<_>>()
    };
    let shared = [
        ("frame/", CARD, FRAMES),
        ("card_back", CARD, 1),
        ("holo_overlay", WINDOW.size, 1),
        ("pack/back", WRAPPER, 1),
        ("pack/default", WRAPPER, 3),
    ];
    let shared = shared.map(|(below, size, count)| bundled(below.to_owned(), size, count));
    MOD_SETS.iter().flat_map(of_set).chain(shared).collect()
}
