//! The names and lore of items, with their translation keys.
//!
//! An item carries each key with a fallback, and the resource pack carries the keys in every language. Both
//! take them from here, and the `give/` functions put the same keys together from an instruction's fields.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_lang::{Language, NameKind, t};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::pack::{Print, Rarity, Set};

use crate::text::{plain_text, shortened};

const PREFIX: &str = "item.pullsmith";

/// What a pack or a currency reads as, when it is an item.
pub struct VoucherText {
    /// The key of its name, after `item.pullsmith.`.
    pub(crate) name_key: String,
    /// The key of its hint, after `item.pullsmith.hint.`.
    pub(crate) hint_key: &'static str,
    pub name: String,
    pub hint: String,
}

impl VoucherText {
    pub fn of_pack(set: &Set, language: &Language) -> Self {
        Self {
            name_key: format!("pack.{}", set_key(set)),
            hint_key: "pack",
            name: t!(language, "pack-item-booster", set = set_name(set, language)),
            hint: language.text("pack-item-booster-hint"),
        }
    }

    pub fn of_currency(currency: &str, language: &Language) -> Self {
        Self {
            // The wish's key is documented, and owners may have overridden it.
            name_key: if currency == "wish" { currency.to_owned() } else { format!("currency.{currency}") },
            hint_key: "currency",
            name: language.currency_name(currency, 1),
            hint: language.text("pack-item-currency-hint"),
        }
    }

    pub fn shortened(&self, letters: usize) -> Self {
        let [name, hint] = [&self.name, &self.hint].map(|text| shortened(text, letters));
        Self { name_key: self.name_key.clone(), hint_key: self.hint_key, name, hint }
    }
}

pub(crate) fn set_key(set: &Set) -> String {
    set.id.replace(':', ".")
}

pub fn set_name(set: &Set, language: &Language) -> String {
    language.name(NameKind::Set, &set.id, &set.name)
}

pub fn rarity_name(rarity: &Rarity, language: &Language) -> String {
    language.name(NameKind::Rarity, &rarity.id, &rarity.name)
}

/// Returns the message that adds a print to a rarity's name, if it is a foil that the rarity does not imply.
fn foil_message(rarity: &Rarity, print: Print) -> Option<&'static str> {
    match print {
        Print::Holo if !rarity.holo => Some("prize-rarity-holo"),
        Print::Reverse => Some("prize-rarity-reverse"),
        Print::Regular | Print::Holo => None,
    }
}

/// Returns the last part of the key of [`rarity_in_print`].
pub(crate) fn rarity_key(rarity: &Rarity, print: Print) -> String {
    foil_message(rarity, print)
        .map_or_else(|| rarity.id.clone(), |_| format!("{}.{}", rarity.id, print.name()))
}

pub(crate) fn rarity_in_print(rarity: &Rarity, print: Print, language: &Language) -> String {
    let name = rarity_name(rarity, language);
    match foil_message(rarity, print) {
        Some(id) => t!(language, id, rarity = name),
        None => name,
    }
}

/// The game reads `%` as the start of a placeholder, both in a language file and in a fallback.
pub(crate) fn literal(text: &str) -> String {
    plain_text(text).replace('%', "%%")
}

/// Returns the cards' names by key. They are the same in every language.
pub fn card_names(catalog: &Catalog) -> BTreeMap<String, String> {
    let cards = catalog.sets.values().flat_map(|set| set.cards.iter().map(move |card| (set, card)));
    cards
        .map(|(set, card)| (format!("{PREFIX}.card.{}.{}", set_key(set), card.number), literal(&card.name)))
        .collect()
}

/// Returns all other texts of items in one language, by key.
pub fn translations(catalog: &Catalog, language: &Language) -> BTreeMap<String, String> {
    let mut texts = BTreeMap::new();
    let mut add = |key: String, text: &str| texts.insert(format!("{PREFIX}.{key}"), literal(text));
    for set in catalog.sets.values() {
        add(format!("set.{}", set_key(set)), &set_name(set, language));
        for rarity in &set.rarities {
            add(format!("rarity.{}.{}", set_key(set), rarity.id), &rarity_name(rarity, language));
        }
    }
    let extras = catalog.sets.values().flat_map(|set| set.extras());
    let foils: BTreeMap<_, _> = extras.map(|it| ((it.set, &it.rarity.id, it.print), it.rarity)).collect();
    for ((set, _, print), rarity) in foils {
        let key = format!("rarity.{}.{}", set.replace(':', "."), rarity_key(rarity, print));
        add(key, &rarity_in_print(rarity, print, language));
    }
    let costs = catalog.banners.values().map(|banner| &banner.cost);
    let prices = catalog.sets.values().filter_map(|set| set.price.as_ref());
    let currencies: BTreeSet<&str> =
        costs.chain(prices).map(|price| &*price.currency).chain(["wish"]).collect();
    let packs = catalog.sets.values().map(|set| VoucherText::of_pack(set, language));
    for voucher in packs.chain(currencies.into_iter().map(|id| VoucherText::of_currency(id, language))) {
        add(voucher.name_key, &voucher.name);
        add(format!("hint.{}", voucher.hint_key), &voucher.hint);
    }
    texts
}
