//! The fixed words on pictures, and the check that some font has every letter that a picture needs.

use std::collections::BTreeMap;

use pullsmith_content::{Diagnostic, Place};
use pullsmith_lang::{Language, NameKind, counted};
use pullsmith_rules::catalog::Catalog;

use crate::draw::{Fonts, Words};
use crate::listed;
use crate::paths::ASSETS;

const MESSAGES: [(&str, &str); 10] = [
    ("booster", "lettering-booster"),
    ("card", "lettering-card"),
    ("energy", "lettering-energy"),
    ("hp", "lettering-hp"),
    ("limited", "lettering-limited"),
    ("permanent", "lettering-permanent"),
    ("pokedex", "lettering-pokedex"),
    ("pokemon", "lettering-pokemon"),
    ("trainer", "lettering-trainer"),
    ("type", "lettering-type"),
];

pub fn words(language: &Language) -> Words {
    MESSAGES.into_iter().map(|(key, id)| (key, language.text(id))).collect()
}

/// The letters that no font has, and what needs them.
struct MissingLetters<'a> {
    fonts: &'a Fonts,
    is_missing: BTreeMap<char, bool>,
    owners: Vec<String>,
}

impl MissingLetters<'_> {
    fn look_at(&mut self, texts: impl IntoIterator<Item = impl AsRef<str>>, owner: impl FnOnce() -> String) {
        let mut lacks_any = false;
        for text in texts {
            for letter in text.as_ref().chars().filter(|letter| !letter.is_ascii()) {
                lacks_any |= *self.is_missing.entry(letter).or_insert_with(|| self.fonts.lacks(letter));
            }
        }
        self.owners.extend(lacks_any.then(owner));
    }
}

/// Returns a warning of the letters that no font has. The renderer would drop them, and say nothing.
pub fn missing_letters(catalog: &Catalog, fonts: &Fonts, language: &Language) -> Option<Diagnostic> {
    let mut missing = MissingLetters { fonts, is_missing: BTreeMap::new(), owners: Vec::new() };
    missing.look_at(words(language).values(), || format!("the language `{}`", language.tag()));
    for set in catalog.sets.values() {
        let rarities = set.rarities.iter().map(|it| language.name(NameKind::Rarity, &it.id, &it.name));
        missing.look_at(rarities.chain([language.name(NameKind::Set, &set.id, &set.name)]), || {
            format!("`{}`", set.id)
        });
        for card in &set.cards {
            let texts =
                [&card.label, &card.text, &card.energy_type].into_iter().flatten().chain([&card.name]);
            missing.look_at(texts, || format!("card {} of `{}` ({})", card.number, set.id, card.name));
        }
    }
    for banner in catalog.banners.values() {
        let featured = banner.pools.iter().flat_map(|pool| &pool.featured).map(|entry| entry.prize.title());
        let description =
            banner.description.iter().map(|it| language.name(NameKind::Description, &banner.id, it));
        let texts =
            featured.chain(description).chain([language.name(NameKind::Banner, &banner.id, &banner.name)]);
        missing.look_at(texts, || format!("the banner `{}`", banner.id));
    }
    let mut letters =
        missing.is_missing.into_iter().filter_map(|(letter, is_missing)| is_missing.then_some(letter));
    let letter = letters.next()?;
    let others = match letters.count() {
        0 => String::new(),
        count => format!(", nor {}", counted(count, "other letter")),
    };
    let message = format!(
        "no font has `{letter}` (U+{:04X}){others}, so letters are left out of {}",
        u32::from(letter),
        listed(&missing.owners, ", ")
    );
    let folder = Place::whole_file(&format!("{ASSETS}/pullsmith/fonts"));
    Some(folder.warning(message, "put a .ttf or .otf font that has them in this folder"))
}
