//! Works out a rarity's id from the way a list writes it: as a word, a letter, or a number of diamonds or stars.

use std::collections::BTreeMap;

use pullsmith_rules::names::{self, to_id};

use crate::species::fold;

/// Other ways to write a rarity, as ids.
const SYNONYMS: [(&str, &str); 8] = [
    ("common", "c n normal one_diamond land basic_land token short_print commune comun comune comum haufig"),
    ("uncommon", "u uc two_diamond peu_commune infrecuente poco_comun non_comune incomum nicht_so_haufig"),
    ("rare", "r three_diamond non_holo_rare rare_non_holo rara selten"),
    ("rare_holo", "holo holo_rare rareholo holofoil rare_holofoil"),
    ("promo", "p pr"),
    ("mythic", "m"),
    ("full_art", "fullart"),
    ("alternate_art", "alt_art"),
];

const DIAMONDS: &str = "◊◇♢⬦◆♦🔷🔶💎";
const STARS: &str = "★☆⭐✩";
const SHINES: &str = "✵✷✸✦✨";
const CROWNS: &str = "♛♕👑";

/// The ids of a scale of one to five stars and beyond, from its lowest level up.
const SCALE: [&str; 7] =
    ["common", "uncommon", "rare", "super_rare", "ultra_rare", "legendary", "secret_rare"];

/// Returns the number of symbols in `typed`, if it consists only of these `symbols`.
fn count_of(symbols: &str, typed: &str) -> Option<usize> {
    // An emoji may be followed by a variation selector.
    let marks: Vec<char> =
        typed.chars().filter(|&mark| mark != '\u{fe0f}' && !mark.is_whitespace()).collect();
    (!marks.is_empty() && marks.iter().all(|&mark| symbols.contains(mark))).then_some(marks.len())
}

/// Reads a level. `★★★`, `3`, `3★` and `3 stars` all give 3.
fn level_of(typed: &str) -> Option<usize> {
    let lower = typed.to_lowercase();
    let figure = lower.trim_end_matches("stars").trim_end_matches("star");
    count_of(STARS, typed)
        .or_else(|| figure.trim_end_matches(|mark| STARS.contains(mark) || " -*".contains(mark)).parse().ok())
}

/// Pokémon TCG Pocket counts diamonds and then stars. The printed game has one circle, diamond or star.
fn of_symbols(typed: &str, counts_diamonds: bool) -> Option<&'static str> {
    let nth = |symbols: &str, ids: &[&'static str]| ids.get(count_of(symbols, typed)? - 1).copied();
    let (diamonds, stars): (&[&str], &[&str]) = match counts_diamonds {
        true => (&["common", "uncommon", "rare", "four_diamond"], &["one_star", "two_star", "three_star"]),
        false => (&["uncommon"], &["rare", "double_rare", "triple_rare"]),
    };
    // On printed cards a hollow star is rarer than a black one, so it never means a plain rare.
    let is_hollow = !counts_diamonds && typed.contains('☆');
    let stars = if is_hollow { &["one_star", "two_star", "three_star"] } else { stars };
    (nth(DIAMONDS, diamonds).or_else(|| nth(STARS, stars)))
        .or_else(|| nth(SHINES, &["one_shiny", "two_shiny"]))
        .or_else(|| nth(CROWNS, &["crown_rare"]))
        .or_else(|| nth("●○⚫", &["common"]))
}

/// Returns the id that is spelt like `typed`.
pub fn spelt_id(typed: &str) -> String {
    let words = to_id(&typed.replace('+', " plus ").replace(['★', '☆'], " star "));
    let id = words.split('_').map(fold).collect::<Vec<_>>().join("_");
    if names::is_id(&id) && id.chars().count() == words.chars().count() {
        return id;
    }
    // A name in another script has no spelling as an id.
    format!("rarity_{}", &blake3::hash(typed.to_lowercase().as_bytes()).to_hex()[..6])
}

fn of_words(typed: &str) -> String {
    let id = spelt_id(typed);
    let synonym = SYNONYMS.iter().find(|(_, others)| others.split(' ').any(|other| other == id));
    synonym.map_or(id, |(meant, _)| (*meant).to_owned())
}

/// Returns the id for each way that one list writes a rarity. A symbol's meaning depends on the list's other
/// symbols.
pub fn ids<'a>(spellings: &[&'a str]) -> BTreeMap<&'a str, String> {
    let levels: Option<Vec<usize>> = spellings.iter().map(|typed| level_of(typed)).collect();
    let mut scale = levels.unwrap_or_default();
    scale.sort_unstable();
    scale.dedup();
    let is_scale = (2..=SCALE.len()).contains(&scale.len());
    let counts_diamonds =
        spellings.iter().any(|typed| count_of(DIAMONDS, typed) > Some(1) || typed.contains('◊'));
    let id = |typed: &str| {
        let place = scale.iter().position(|&level| is_scale && Some(level) == level_of(typed));
        // The better of only two levels belongs in the rare slot.
        let on_scale = place.map(|place| SCALE[if scale.len() == 2 { 2 * place } else { place }]);
        on_scale.or_else(|| of_symbols(typed, counts_diamonds)).map_or_else(|| of_words(typed), str::to_owned)
    };
    spellings.iter().map(|&typed| (typed, id(typed))).collect()
}
