//! A subject is the Pokémon to be drawn: a species and its aspects.

use std::collections::BTreeSet;
use std::fmt;

use pullsmith_content::{fold_species, species_id};
use pullsmith_rules::banner::Entry;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::pack::Card;

/// Words in a card's name, and the aspect that each stands for.
const FORMS: [(&str, &str); 8] = [
    ("alolan", "alolan"),
    ("galarian", "galarian"),
    ("hisuian", "hisuian"),
    ("paldean", "paldean"),
    ("shiny", "shiny"),
    ("shining", "shiny"),
    ("radiant", "shiny"),
    ("★", "shiny"),
];

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Species {
    Id(String),
    /// A number beyond the known Pokédex. Only an add-on can tell which species it is.
    Number(u32),
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subject {
    pub species: Species,
    /// The aspects as the content spells them, which may be `key=value`.
    pub aspects: BTreeSet<String>,
    /// The words of a card's name besides the species, some of which may name a form.
    pub name_words: BTreeSet<String>,
    /// The number of its shot. Shot 0 is the species' plain view.
    pub shot: u32,
}

impl Subject {
    fn of(species: Species) -> Self {
        Self { species, aspects: BTreeSet::new(), name_words: BTreeSet::new(), shot: 0 }
    }

    pub fn numbered(number: u32) -> Self {
        Self::of(species_id(number).map_or(Species::Number(number), |id| Species::Id(id.to_owned())))
    }

    /// Finds a species by its number, or by its name in any spelling.
    pub fn named(name: &str) -> Self {
        let by_id = |_| Self::of(Species::Id(fold_species(name.rsplit(':').next().unwrap_or(name))));
        name.parse().map_or_else(by_id, Self::numbered)
    }

    pub fn with<'a>(mut self, aspects: impl IntoIterator<Item = &'a str>) -> Self {
        self.aspects.extend(
            aspects
                .into_iter()
                .map(|aspect| aspect.trim().to_lowercase())
                .filter(|aspect| !aspect.is_empty()),
        );
        self
    }

    /// A card's tags count as aspects, since an aspect that a species lacks changes nothing.
    pub fn on_card(card: &Card) -> Option<Self> {
        let name = card.name.to_lowercase();
        let forms = FORMS.into_iter().filter(|(word, _)| name.split(' ').any(|part| part == *word));
        let mut subject = Self::numbered(card.pokedex?)
            .with(forms.map(|(_, aspect)| aspect))
            .with(card.tags.iter().map(String::as_str));
        // Older cards shorten "Mega" to "M", as in M Pinsir-EX.
        let name = name.strip_prefix("m ").map_or(name.clone(), |rest| format!("mega {rest}"));
        let species = subject.species.to_string();
        let words = name.split([' ', '-', '(', ')', '[', ']']).map(fold_species);
        subject.name_words = words.filter(|word| !word.is_empty() && *word != species).collect();
        Some(subject)
    }

    pub fn in_pool(entry: &Entry) -> Option<Self> {
        let recipe = entry.prize.pokemon()?;
        let traits = &recipe.traits;
        let shiny = (recipe.shiny_chance == Chance::ALWAYS).then_some("shiny");
        Some(
            Self::named(&traits.pokemon)
                .with(traits.aspects.iter().chain(&traits.gender).map(String::as_str))
                .with(shiny),
        )
    }
}

impl fmt::Display for Species {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => out.write_str(id),
            Self::Number(number) => write!(out, "#{number}"),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.species)?;
        self.aspects.iter().try_for_each(|aspect| write!(out, "+{aspect}"))?;
        if self.shot > 0 {
            write!(out, " in shot {}", self.shot)?;
        }
        self.name_words.iter().try_for_each(|word| write!(out, "\n{word}"))
    }
}
