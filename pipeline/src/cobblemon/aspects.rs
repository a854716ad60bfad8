//! Works out the aspects that the game would give a Pokémon, from how content or a card's name spells its form.

use std::collections::BTreeSet;

use pullsmith_content::fold_species;
use pullsmith_rules::banner::Aspect;
use pullsmith_rules::names;

use super::forms::Traits;
use super::index::Index;
use super::resolver::ResolvedModel;
use super::subject::Subject;

/// Words of an aspect that say what kind of form it is. A card's name may leave them out.
const KINDS: [&str; 9] =
    ["form", "forme", "mode", "style", "appliance", "fusion", "forecast", "reversion", "mask"];

/// Cobblemon's properties that have nothing to do with a form.
const OTHER_PROPERTIES: &str = "unaspect pokeball friendship nickname moves tera_type dmax_level gmax_factor \
    tradeable ot scale_modifier hiddenability ha status";

/// What the sources say about one species' forms.
pub struct Forms<'a> {
    index: &'a Index,
    species: &'a str,
    traits: Traits,
    /// The aspects that change its picture.
    drawn: BTreeSet<String>,
}

/// A mistake in a prize, as a message and a hint.
pub type Objection = (String, String);

impl<'a> Forms<'a> {
    pub fn of(index: &'a Index, species: &'a str) -> Self {
        let drawn = index.resolvers(species).flat_map(|resolver| resolver.aspects()).collect();
        Self { index, species, traits: index.data().traits(&index.files, species), drawn }
    }

    /// Returns the aspects that one word of a prize's `aspects` may stand for.
    fn meanings(&self, written: &str) -> Vec<String> {
        let read = Aspect::read(self.species, written);
        let mut meanings = vec![written.to_owned()];
        for property in read.properties() {
            let Some((key, value)) = property.split_once('=') else { continue };
            if let Some(feature) = self.traits.feature(key) {
                meanings.extend(feature.aspect_of(value).map(str::to_owned));
                return meanings;
            }
            if key == "form" {
                meanings.extend(self.traits.forms.get(&fold_species(value)).into_iter().flatten().cloned());
            }
            // With no data, the two usual formats are the best guess.
            let key = key.replace('_', "-");
            meanings.extend([format!("{key}-{value}"), format!("{value}-{key}")]);
        }
        meanings.push(read.drawn_as());
        meanings
    }

    /// Returns the aspects that the words of a card's name spell, such as `heat-appliance` for Heat Rotom.
    fn named_by(&self, words: &BTreeSet<String>) -> Vec<String> {
        let spelt = |aspect: &'_ String| {
            let mut choices = self.traits.features.iter().filter(|feature| !feature.is_flag);
            let name = choices.find_map(|feature| feature.value_of(aspect)).unwrap_or(aspect);
            let parts: BTreeSet<String> =
                name.split(['-', '_']).filter(|part| !KINDS.contains(part)).map(str::to_owned).collect();
            (!parts.is_empty() && parts.is_subset(words)).then(|| (parts, aspect.clone()))
        };
        let found: Vec<_> = self.drawn.iter().filter_map(spelt).collect();
        // Mega Charizard X is `mega_x`, and not `mega` as well.
        let is_fullest = |parts: &BTreeSet<String>| {
            !found.iter().any(|(other, _)| other != parts && other.is_superset(parts))
        };
        found.iter().filter(|(parts, _)| is_fullest(parts)).map(|(_, aspect)| aspect.clone()).collect()
    }

    /// Returns the aspects that choose the subject's picture. `usual` adds those that the owner always wants.
    pub fn aspects(
        &self,
        subject: &Subject,
        usual: impl Fn(&BTreeSet<String>) -> Vec<String>,
    ) -> BTreeSet<String> {
        let meant = |written: &String| self.meanings(written);
        let mut aspects: BTreeSet<String> = subject.aspects.iter().flat_map(meant).collect();
        let usual: Vec<String> = usual(&aspects).iter().flat_map(meant).collect();
        let defaults =
            self.traits.features.iter().filter_map(|feature| feature.default_aspect().map(str::to_owned));
        let named = self.named_by(&subject.name_words);
        let usual = usual.into_iter().filter(|aspect| {
            let kind = aspect.rfind('-').map(|dash| &aspect[..=dash]);
            kind.is_none_or(|kind| !named.iter().any(|other| other.starts_with(kind)))
        });
        for aspect in named.iter().cloned().chain(usual).chain(defaults) {
            if !self.is_chosen_otherwise(&aspect, &aspects) {
                aspects.insert(aspect);
            }
        }
        // Where the game always rolls a form or a gender, a species may have no look without one.
        if !ResolvedModel::of(self.index.resolvers(self.species), &aspects).is_whole() {
            let needed = self.index.resolvers(self.species).flat_map(|resolver| resolver.needs());
            let completed = needed
                .filter(|more| !more.iter().any(|aspect| self.is_chosen_otherwise(aspect, &aspects)))
                .map(|more| aspects.iter().cloned().chain(more).collect())
                .find(|all| ResolvedModel::of(self.index.resolvers(self.species), all).is_whole());
            aspects = completed.unwrap_or(aspects);
        }
        &aspects & &self.drawn
    }

    /// Returns whether `aspects` hold another value of the feature that gives `aspect`.
    fn is_chosen_otherwise(&self, aspect: &str, aspects: &BTreeSet<String>) -> bool {
        let mut own = self.traits.features.iter().filter(|feature| feature.value_of(aspect).is_some());
        own.any(|feature| {
            feature.choices.iter().any(|(value, other)| {
                let is_written = |key: &String| aspects.contains(&format!("{key}={value}"));
                other != aspect
                    && ((!other.is_empty() && aspects.contains(other)) || feature.keys.iter().any(is_written))
            })
        })
    }

    /// Explains why the game would not give the form that one word of a prize's `aspects` names, if it would not.
    pub fn check_aspect(&self, written: &str) -> Option<Objection> {
        let (species, read) = (self.species, Aspect::read(self.species, written));
        let property = read.properties().into_iter().next()?;
        let (key, value) = property.split_once('=').unwrap_or((&property, "true"));
        let is_other = OTHER_PROPERTIES.split(' ').any(|other| other == key) || key.ends_with("_ev");
        if is_other || matches!(key, "male" | "female" | "genderless") {
            return None;
        }
        let unknown = |known: Vec<String>| {
            let hint = match known.is_empty() {
                true => "remove it, or add the add-on that has it to `pack.cobblemon`".to_owned(),
                false => names::hint(&property, known.iter().map(String::as_str)),
            };
            Some((format!("{species} has no form `{written}`, so the game would give its usual one"), hint))
        };
        if let Some(feature) = self.traits.feature(key) {
            let is_known = feature.choices.is_empty() || feature.aspect_of(value).is_some();
            return unknown(feature.choices.iter().map(|(value, _)| format!("{key}={value}")).collect())
                .filter(|_| !is_known);
        }
        let choices = || self.traits.features.iter().filter(|feature| !feature.is_flag);
        if let Some((feature, value)) =
            choices().find_map(|feature| Some((feature, feature.value_of(written)?)))
        {
            let message = format!(
                "`{written}` is how {species}'s model names a form, which the game sets by a feature"
            );
            return Some((message, format!("write `{}={value}`", feature.keys[0])));
        }
        let is_forced = matches!(read, Aspect::Other(_)) || matches!(key, "aspect" | "form");
        let is_drawn = self.meanings(written).iter().any(|aspect| self.drawn.contains(aspect));
        let is_form = key == "form" && self.traits.forms.contains_key(&fold_species(value));
        if is_form || (is_drawn && (is_forced || !self.index.data().has_features())) {
            return None;
        }
        let flags =
            self.traits.features.iter().filter(|feature| feature.is_flag).map(|flag| flag.keys[0].clone());
        let pairs =
            choices().flat_map(|one| one.choices.iter().map(|(value, _)| format!("{}={value}", one.keys[0])));
        unknown(flags.chain(pairs).collect())
    }

    /// Explains why the game would drop an ability, if it would. The game accepts an ability that only other species
    /// have.
    pub fn check_ability(&self, ability: &str) -> Option<Objection> {
        let (own, folded) = (&self.traits.abilities, fold_species(ability));
        if own.is_empty() || (folded == ability && own.contains(ability)) {
            return None;
        }
        let all = self.index.data().abilities(&self.index.files);
        (!all.contains(ability)).then(|| {
            let hint = match all.contains(&folded) {
                true => format!("write `{folded}`"),
                false => names::hint(ability, own.iter().map(String::as_str)),
            };
            (
                format!(
                    "no species has the ability `{ability}`, so the game would give {} another",
                    self.species
                ),
                hint,
            )
        })
    }
}
