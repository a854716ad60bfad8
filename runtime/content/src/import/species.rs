//! Works out a card's Pokémon from its name.

use std::collections::HashMap;
use std::sync::LazyLock;

use pullsmith_rules::pack::{Card, Supertype};

use super::list::List;
use crate::source::quoted;
use crate::species::{SpeciesInfo, entries, fold};

static BY_ID: LazyLock<HashMap<&str, SpeciesInfo>> =
    LazyLock::new(|| entries().map(|entry| (entry.id, entry)).collect());
static BY_POKEDEX: LazyLock<HashMap<u32, SpeciesInfo>> =
    LazyLock::new(|| entries().map(|entry| (entry.pokedex, entry)).collect());

/// The words that may follow a species in the name of a Pokémon card. Any other word, such as `Doll`, means that it
/// is not one.
const SUFFIXES: [&str; 12] =
    ["break", "delta", "ex", "fb", "gl", "gx", "legend", "lvx", "star", "union", "vmax", "vstar"];

/// Words that end the name of a form, as in `Deoxys Attack Forme` or `Wormadam Plant Cloak`.
const FORM_WORDS: [&str; 7] = ["form", "forme", "cloak", "sea", "style", "mode", "mask"];

/// Species whose names other games use too.
const PLAIN_WORDS: &str = "ditto electrode gloom golem haunter hypno persian slaking";

const ENERGY_TYPES: &str =
    "colorless darkness dragon fairy fighting fire grass lightning metal psychic water";

/// Tyrogue is the one baby that comes before its evolution in the Pokédex, yet that evolution is still a basic card.
const TYROGUE: u32 = 236;

pub fn with_pokedex(pokedex: u32) -> Option<&'static SpeciesInfo> {
    BY_POKEDEX.get(&pokedex)
}

/// Finds the first species in `name`, and returns it with the words after it. The longest match wins, so `Porygon-Z`
/// is not read as `Porygon`.
fn find(name: &str) -> Option<(&'static SpeciesInfo, Vec<String>)> {
    let words: Vec<String> = name.split([' ', '-', '_', '/']).map(fold).collect();
    (0..words.len()).find_map(|start| {
        (start + 1..=words.len().min(start + 3))
            .rev()
            .find_map(|end| Some((BY_ID.get(words[start..end].concat().as_str())?, words[end..].to_vec())))
    })
}

/// Drops what a shop adds to a name in brackets, so `Oddish (Reverse Holo)` gives `Oddish`.
pub fn without_remarks(name: &str) -> &str {
    let end = [" (", " ["].iter().filter_map(|bracket| name.find(bracket)).min();
    &name[..end.unwrap_or(name.len())]
}

/// Returns the species that a name spells, for a card that may not be a Pokémon at all.
pub fn of_unknown_card(name: &str) -> Option<&'static SpeciesInfo> {
    let (entry, rest) = find(without_remarks(name))?;
    let belongs = |word: &String| {
        let is_figure = word.trim_start_matches("lv").bytes().all(|byte| byte.is_ascii_digit());
        word.len() <= 1 || is_figure || SUFFIXES.contains(&&**word) || BY_ID.contains_key(&**word)
    };
    let names_form = rest.iter().take(3).any(|word| FORM_WORDS.contains(&word.as_str()));
    (names_form || rest.iter().all(belongs)).then_some(entry)
}

/// Returns whether a name holds a species that no other game would have.
fn is_unmistakable(name: &str) -> bool {
    of_unknown_card(name).is_some_and(|entry| PLAIN_WORDS.split(' ').all(|word| word != entry.id))
}

/// Returns whether a name is likely that of a Pokémon card, as `Golem` and `Fire Energy` are and `Stone Golem` is
/// not.
fn is_likely(name: &str) -> bool {
    match &name.split(' ').map(fold).collect::<Vec<_>>()[..] {
        [.., kind, last] if last == "energy" => ENERGY_TYPES.split(' ').any(|known| known == kind),
        [_] => of_unknown_card(name).is_some(),
        _ => is_unmistakable(name),
    }
}

/// Returns whether the names in a list should be looked up as Pokémon. If they are not although some could be, it
/// adds a note to the list's guesses.
pub fn is_of_pokemon(list: &mut List) -> bool {
    let cards = || list.rows.iter().map(|row| &row.card);
    if cards().any(|card| card.pokedex.is_some() || card.supertype == Some(Supertype::Pokemon)) {
        return true;
    }
    let share =
        |is: fn(&str) -> bool| cards().filter(|card| is(&card.name)).count() as f64 / list.rows.len() as f64;
    // A server's own set may have only a few Pokémon.
    let is_of_pokemon = !list.is_of_other_game && (share(is_likely) > 0.5 || share(is_unmistakable) >= 0.05);
    if let Some(namesake) = cards().find(|card| !is_of_pokemon && of_unknown_card(&card.name).is_some()) {
        let name = quoted(&namesake.name);
        list.guesses.push(format!(
            "The list looks like another game's, so {name} was not treated as a Pokémon. If it is one, add a `pokedex` or `supertype` column."
        ));
    }
    is_of_pokemon
}

/// Fills in what the list left out. If the list `gives_stages`, a card without an earlier stage is a basic.
pub fn complete(card: &mut Card, gives_stages: bool) {
    let words: Vec<String> = card.name.split(' ').map(fold).collect();
    if card.supertype.is_none() {
        if card.pokedex.is_some() || of_unknown_card(&card.name).is_some() {
            card.supertype = Some(Supertype::Pokemon);
        } else if words.last().is_some_and(|last| last == "energy") {
            card.supertype = Some(Supertype::Energy);
        }
    }
    match card.supertype {
        Some(Supertype::Energy) if card.energy_type.is_none() => {
            card.energy_type =
                words.into_iter().find(|word| ENERGY_TYPES.split(' ').any(|known| known == word));
        }
        Some(Supertype::Pokemon) => {
            card.pokedex = card.pokedex.or_else(|| Some(find(&card.name)?.0.pokedex));
            if !gives_stages && card.evolves_from_pokedex.is_none() && !is_basic(card) {
                card.evolves_from_pokedex = card.pokedex.and_then(earlier_stage);
            }
        }
        _ => {}
    }
}

/// Some kinds of card are basics whatever their species.
fn is_basic(card: &Card) -> bool {
    card.tags.iter().any(|tag| tag.eq_ignore_ascii_case("basic"))
        || card.name.split([' ', '-']).any(|word| ["V", "EX", "&", "★", "Radiant", "Shining"].contains(&word))
}

/// Returns the stage before a species on cards. Babies do not count, because they came into the games after their
/// evolutions, whose cards stayed basics.
fn earlier_stage(pokedex: u32) -> Option<u32> {
    with_pokedex(pokedex)?.evolves_from_pokedex.filter(|&earlier| earlier < pokedex && earlier != TYROGUE)
}
