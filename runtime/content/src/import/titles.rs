//! The titles that shops, collection apps and card databases give their columns.

use std::collections::HashSet;
use std::sync::LazyLock;

use pullsmith_rules::names::to_id;

/// For each key, the other titles that it may have, the most reliable first.
const ALIASES: [(&str, &str); 14] = [
    (
        "name",
        "card name, simple name, product name, english name, name en, name english, label eng, full name, \
         card title, clean name, item name, pokemon name, pokemon, card, title, product, \
         nom, nombre, nome, kartenname, 名前, カード名",
    ),
    (
        "number",
        "card number, card no, collector number, collector no, card num, set number, set no, \
         collector num, collector's number, number in set, ext number, extended data number, local id, \
         no, nr, num, card code, numbers, numéro, número, nummer, 番号",
    ),
    (
        "rarity",
        "card rarity, ext rarity, extended data rarity, rarity name, set rarity, rarity code, rarities, \
         rareté, rareza, rarità, raridade, seltenheit, レアリティ",
    ),
    ("id", ""),
    ("label", ""),
    ("supertype", "category, card type, type, card category"),
    (
        "type",
        "types, energy type, element, pokemon type, energy, card type, ext card type, extended data card type",
    ),
    ("hp", "hit points, health, ext hp, extended data hp"),
    (
        "pokedex",
        "dex, dex no, dex number, pokedex no, pokedex number, national pokedex numbers, national pokedex number, \
         national dex, dex id, pokedex id",
    ),
    ("evolves_from_pokedex", ""),
    ("evolves_from", "evolve from"),
    ("text", "flavor text, flavour text, description, rules, card text, oracle text, effect, desc"),
    ("tags", "subtypes"),
    ("wrappers", "wrapper"),
];

/// Titles that could equally be the text of a cell, and so do not mark a header row.
const PLAIN_WORDS: [&str; 6] = ["no", "pokemon", "card", "title", "product", "energy"];

/// Titles of a column that says which set a card is from, the most reliable first.
const SET: &str = "set code, set id, set, set name, card set, expansion, expansion code, expansion name, \
    group id, console name, edition code, edition name, edition";

/// Titles that only the export of somebody's collection has, where one card may take several rows.
const COLLECTION: &str =
    "quantity, qty, count, amount, owned, card q, foil, finish, printing, condition, language";

/// Titles that only the lists of other games have.
const OTHER_GAMES: &str = "scryfall id, mana cost, mana value, cmc, toughness, multiverse id, oracle text, \
    inkwell, ink cost, willpower, lore, atk, passcode, digivolution cost, pitch";

/// Keys of pokemon-tcg-data for playing or trading the card game. Leaving them out needs no warning.
const UNUSED: &str = "abilities, ancient trait, artist, attacks, cardmarket, converted retreat cost, evolves to, \
    images, legalities, level, regulation mark, resistances, retreat cost, rules, set, tcgplayer, weaknesses";

/// Drops a title's case, spacing and punctuation.
pub fn squash(title: &str) -> String {
    to_id(&title.replace(['#', '№'], "number")).replace('_', "").replace('é', "e")
}

fn squashed(titles: &'static str) -> impl Iterator<Item = String> {
    titles.split(',').map(squash).filter(|title| !title.is_empty())
}

pub fn keys() -> impl Iterator<Item = &'static str> {
    ALIASES.iter().map(|(key, _)| *key)
}

/// Returns the squashed titles that `key` may have, its own first.
pub fn of_key(key: &str) -> impl Iterator<Item = String> {
    let entry = ALIASES.iter().filter(move |(own, _)| *own == key);
    entry.flat_map(|(own, others)| squashed(own).chain(squashed(others)))
}

/// Returns the squashed titles of a column of sets.
pub fn of_set() -> impl Iterator<Item = String> {
    squashed(SET)
}

/// Returns whether a column of this title may be read.
pub fn is_known(title: &str) -> bool {
    static KNOWN: LazyLock<HashSet<String>> =
        LazyLock::new(|| keys().flat_map(of_key).chain(of_set()).collect());
    title.len() < 100 && KNOWN.contains(&squash(title))
}

/// Returns whether the text is a known title, and is unlikely to be anything else.
pub fn is_sure(title: &str) -> bool {
    is_known(title) && !PLAIN_WORDS.contains(&squash(title).as_str())
}

/// Returns whether the text is surely the title of the column of card names.
pub fn is_name(title: &str) -> bool {
    static NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| of_key("name").collect());
    is_sure(title) && NAMES.contains(&squash(title))
}

fn is_among(titles: &'static str, title: &str) -> bool {
    let title = squash(title);
    squashed(titles).any(|known| known == title)
}

pub fn is_of_collection(title: &str) -> bool {
    is_among(COLLECTION, title)
}

pub fn is_of_other_game(title: &str) -> bool {
    is_among(OTHER_GAMES, title)
}

pub fn is_unused(title: &str) -> bool {
    title.is_empty() || title.starts_with(['_', '$']) || is_among(UNUSED, title)
}
