//! What an entry's `aspects` mean to Cobblemon, and what players call them.
//!
//! Cobblemon draws a form by its aspect, such as `wash-appliance`, but sets it by a species feature, such as
//! `appliance=wash`. Content and stored rewards may hold either spelling.

use std::sync::LazyLock;

use crate::names::title_case;

/// The bare words that Cobblemon itself understands.
const FLAGS: [&str; 9] =
    ["alolan", "galarian", "hisuian", "paldean", "valencian", "bloodmoon", "male", "female", "genderless"];

/// These properties are not forms. Each would override something that Pullsmith rolls or shows.
const RESERVED_KEYS: &str =
    "species level lvl l shiny s gender nature ability held_item helditem min_perfect_ivs";

/// One of Cobblemon 1.7's choice features: a row of `features.csv`.
#[derive(Debug, PartialEq, Eq)]
pub struct Feature {
    key: &'static str,
    /// The species that have this feature. The list is empty if any species may have it.
    species: Vec<&'static str>,
    /// The aspect, with `*` for the choice.
    aspect: &'static str,
    /// The title, with `*` for the choice and `@` for the species' name.
    title: &'static str,
    /// The valid choices. The list is empty if the aspect's spelling is enough to recognise the feature.
    choices: Vec<&'static str>,
}

static FEATURES: LazyLock<Vec<Feature>> = LazyLock::new(|| {
    let feature = |row: &'static str| {
        let [key, species, aspect, title, choices] = row.split(',').collect::<Vec<_>>()[..] else {
            panic!("a row of features.csv has five cells")
        };
        let [species, choices] = [species, choices].map(|words| words.split_whitespace().collect());
        Feature { key, species, aspect, title, choices }
    };
    include_str!("features.csv").lines().skip(1).map(feature).collect()
});

impl Feature {
    /// Returns the choice as Cobblemon spells it, so that `low-key` finds `low_key` and `pau` finds `pa'u`.
    fn choice<'a>(&self, typed: &'a str) -> Option<&'a str> {
        let plain = |choice: &str| choice.replace(['_', '-', '\''], "");
        match self.choices[..] {
            [] => (!typed.is_empty()).then_some(typed),
            _ => self.choices.iter().copied().find(|choice| plain(choice) == plain(typed)),
        }
    }

    /// Reads the aspect, the key-first spelling of earlier Cobblemon builds, or the choice alone.
    fn choice_in<'a>(&self, aspect: &'a str) -> Option<&'a str> {
        let (before, after) = self.aspect.split_once('*')?;
        let current = aspect.strip_prefix(before).and_then(|rest| rest.strip_suffix(after));
        let earlier = aspect.strip_prefix(&format!("{}-", self.key.replace('_', "-")));
        let alone = (!self.choices.is_empty()).then_some(aspect);
        [current, earlier, alone].into_iter().flatten().find_map(|typed| self.choice(typed))
    }
}

/// One word of an entry's `aspects`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aspect<'a> {
    Shiny,
    /// A regional form or a gender.
    Flag(&'a str),
    /// A choice of one of Cobblemon's own features.
    Choice(&'static Feature, &'a str),
    /// Any other `key=value`, such as an add-on's feature.
    Property(&'a str, &'a str),
    /// Any other bare word: an add-on's flag, or an aspect that no known feature sets.
    Other(&'a str),
    /// A key such as `level`, which does not name a form. It is never sent to the game.
    Reserved,
}

impl<'a> Aspect<'a> {
    /// `species` is Cobblemon's id. It is needed because aspects such as `dusk-form` do not name their feature.
    pub fn read(species: &str, written: &'a str) -> Self {
        if let Some((key, value)) = written.split_once('=') {
            if key.ends_with("_iv") || RESERVED_KEYS.split(' ').any(|reserved| reserved == key) {
                return Self::Reserved;
            }
            return match FEATURES.iter().find(|feature| feature.key == key) {
                Some(feature) => Self::Choice(feature, feature.choice(value).unwrap_or(value)),
                None => Self::Property(key, value),
            };
        }
        let choice = || {
            let own = |feature: &&Feature| feature.species.is_empty() || feature.species.contains(&species);
            let mut features = FEATURES.iter().filter(own);
            features.find_map(|feature| Some(Self::Choice(feature, feature.choice_in(written)?)))
        };
        match written {
            "shiny" => Self::Shiny,
            _ if FLAGS.contains(&written) => Self::Flag(written),
            _ => choice().unwrap_or(Self::Other(written)),
        }
    }

    /// Returns the arguments of `givepokemonother` that set this aspect. Shininess is sent separately.
    pub fn properties(self) -> Vec<String> {
        match self {
            Self::Shiny | Self::Reserved => Vec::new(),
            Self::Flag(flag) => vec![flag.to_owned()],
            Self::Choice(Feature { key, .. }, value) => vec![format!("{key}={value}")],
            Self::Property(key, value) => vec![format!("{key}={value}")],
            // Cobblemon drops the bare word unless it is a flag, so the aspect is forced as well.
            Self::Other(word) => vec![word.to_owned(), format!("aspect={word}")],
        }
    }

    /// Returns the aspect that Cobblemon picks a model by. For an add-on's feature it is a guess.
    pub fn drawn_as(self) -> String {
        match self {
            Self::Shiny => "shiny".to_owned(),
            Self::Choice(feature, choice) => feature.aspect.replace('*', choice),
            Self::Flag(word) | Self::Other(word) | Self::Property(word, "true" | "yes") => word.to_owned(),
            Self::Property("unaspect", _) | Self::Property(_, "false" | "no") | Self::Reserved => {
                String::new()
            }
            Self::Property(_, value) => value.to_owned(),
        }
    }

    /// Adds the form to a Pokémon's name, as in `Wash Rotom`.
    pub fn title(self, name: &str) -> String {
        match self {
            Self::Choice(_, "mega_x") => format!("Mega {name} X"),
            Self::Choice(_, "mega_y") => format!("Mega {name} Y"),
            Self::Choice(_, percent @ ("10" | "50")) => format!("{percent}% {name}"),
            Self::Choice(feature, choice) => {
                feature.title.replace('*', &title_case(choice)).replace('@', name)
            }
            _ => format!("{} {name}", title_case(&self.drawn_as())).trim_start().to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Aspect, FEATURES};

    #[test]
    fn each_spelling_of_a_form_gives_its_property_picture_and_title() {
        let forms = [
            ("Ninetales", "alolan", "alolan", "alolan", "Alolan Ninetales"),
            ("Rotom", "appliance=wash", "appliance=wash", "wash-appliance", "Wash Rotom"),
            ("Rotom", "wash-appliance", "appliance=wash", "wash-appliance", "Wash Rotom"),
            ("Rotom", "appliance-wash", "appliance=wash", "wash-appliance", "Wash Rotom"),
            ("Rotom", "wash", "appliance=wash", "wash-appliance", "Wash Rotom"),
            ("Florges", "flower-blue", "flower=blue", "flower-blue", "Blue Flower Florges"),
            ("Lycanroc", "dusk-form", "wolf_form=dusk", "dusk-form", "Dusk Lycanroc"),
            ("Oricorio", "pau-style", "dance_style=pa'u", "pa'u-style", "Pa'u Style Oricorio"),
            ("Unown", "character=!", "character=!", "character-!", "Unown !"),
            ("Charizard", "mega_x", "mega_evolution=mega_x", "mega_x", "Mega Charizard X"),
            ("Deerling", "winter", "season=winter", "winter", "Winter Deerling"),
            ("Eevee", "winter", "winter aspect=winter", "winter", "Winter Eevee"),
            ("Eevee", "hat=party", "hat=party", "party", "Party Eevee"),
            ("Eevee", "species=mew", "", "", "Eevee"),
        ];
        for (name, written, properties, drawn, title) in forms {
            let aspect = Aspect::read(&name.to_lowercase(), written);
            let found = [aspect.properties().join(" "), aspect.drawn_as(), aspect.title(name)];
            assert_eq!(found, [properties, drawn, title], "{written}");
        }
    }

    #[test]
    fn no_feature_takes_the_aspect_of_another() {
        for feature in FEATURES.iter() {
            for (species, choice) in
                feature.species.iter().flat_map(|&id| feature.choices.iter().map(move |&choice| (id, choice)))
            {
                let aspect = Aspect::Choice(feature, choice);
                assert_eq!(Aspect::read(species, &aspect.drawn_as()), aspect);
            }
        }
    }
}
