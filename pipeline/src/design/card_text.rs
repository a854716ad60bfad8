//! What a card's template is given to write on it.

use pullsmith_content::species_name;
use pullsmith_lang::{Language, NameKind, t};
use pullsmith_rules::names::to_id;
use pullsmith_rules::pack::{Card, CardFinish, Rarity, Set, Supertype};
use serde::Serialize;

#[derive(Serialize)]
pub struct CardText<'a> {
    name: &'a str,
    number: String,
    set: String,
    #[serde(rename = "type")]
    look: &'a str,
    type_name: Option<String>,
    supertype: Supertype,
    /// The supertype, unless the list gives neither that nor a species.
    kind: Option<Supertype>,
    /// The line under the picture, such as `Evolves from Eevee`.
    caption: String,
    hp: Option<u32>,
    pokedex: Option<u32>,
    evolves_from: Option<&'a str>,
    has_portrait: bool,
    text: Option<&'a str>,
    rarity: Rarity,
    finish: CardFinish,
}

pub fn supertype(card: &Card) -> Supertype {
    card.supertype.unwrap_or(Supertype::Pokemon)
}

/// Returns the species that a card evolves from. A Mega or LV.X card has none, because it evolves from its own
/// species.
pub fn previous_stage(card: &Card) -> Option<u32> {
    card.evolves_from_pokedex.filter(|&pokedex| Some(pokedex) != card.pokedex)
}

/// Returns the value that chooses a card's colours.
pub fn look(card: &Card) -> &str {
    match supertype(card) {
        Supertype::Trainer => "trainer",
        _ => card.energy_type.as_deref().unwrap_or("colorless"),
    }
}

impl<'a> CardText<'a> {
    /// `earlier` is the set's own card of the previous stage, if it has one.
    pub fn of(
        set: &Set,
        card: &'a Card,
        earlier: Option<&'a Card>,
        has_own_portrait: bool,
        language: &Language,
    ) -> Self {
        let evolves_from =
            earlier.map(|card| card.name.as_str()).or_else(|| species_name(previous_stage(card)?));
        let type_name = card.energy_type.as_deref().map(|name| {
            language.name(NameKind::Type, &to_id(name), &pullsmith_rules::names::title_case(name))
        });
        let kind = card.supertype.or(card.pokedex.map(|_| Supertype::Pokemon));
        let kind_name = language.text(match kind {
            Some(Supertype::Pokemon) => "lettering-pokemon",
            Some(Supertype::Trainer) => "lettering-trainer",
            Some(Supertype::Energy) => "lettering-energy",
            None => "lettering-card",
        });
        let caption = match (evolves_from, &type_name) {
            (Some(name), _) => t!(language, "lettering-evolves-from", name = name),
            (None, Some(name)) if kind != Some(Supertype::Trainer) => {
                t!(language, "lettering-of-type", name = name, kind = kind_name)
            }
            (None, _) => kind_name,
        };
        let rarity = &set.rarities[card.rarity];
        Self {
            name: &card.name,
            number: format!(
                "{}/{}",
                card.label.clone().unwrap_or_else(|| card.number.to_string()),
                set.total
            ),
            set: language.name(NameKind::Set, &set.id, &set.name),
            look: look(card),
            type_name,
            supertype: supertype(card),
            kind,
            caption,
            hp: card.hp,
            pokedex: card.pokedex,
            evolves_from,
            has_portrait: has_own_portrait || previous_stage(card).is_some(),
            text: card.text.as_deref(),
            rarity: Rarity::new(
                &rarity.id,
                language.name(NameKind::Rarity, &rarity.id, &rarity.name),
                rarity.holo,
            ),
            finish: set.finish(card.rarity),
        }
    }
}
