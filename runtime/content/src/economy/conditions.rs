//! Reads the `conditions` of a reward rule.

use pullsmith_rules::economy::{Conditions, Trigger};
use pullsmith_rules::names;

use crate::faults::Faults;
use crate::shape::{At, Field, Int, OneOrMore, Real, Text, record};
use crate::source::{Span, quoted};
use crate::species::{Species, species_key};

type Level = Int<0, 1000>;
type Minutes = Int<1, 10_000_000>;

record! {
    /// Every condition that is given must hold.
    pub struct ConditionsFile {
        /// Only these species.
        optional species: OneOrMore<Text>,
        /// Any species but these.
        optional exclude_species: OneOrMore<Text>,
        /// Only a shiny Pokémon, or with false only one that is not.
        optional shiny: bool,
        /// Only a catch of this level or more.
        optional min_level: Level,
        /// Only the player's first catch of each species.
        optional first_catch_of_species: bool,
        /// The level that was just reached or passed. It pays a player once, unless `per_pokemon` is true.
        optional level: Level,
        /// Whether `level` pays for each Pokémon.
        optional per_pokemon: bool,
        /// Once for each multiple of so many species owned.
        optional dex_every: Int<1, 100_000>,
        /// Once, on owning this share of all species.
        optional dex_percent: Real<0, 1000>,
        /// Once, after so many minutes of play. With `minutes_every`, only from then on.
        optional minutes: Minutes,
        /// Each time that so many more minutes are played.
        optional minutes_every: Minutes,
        /// The id of an advancement, such as "minecraft:story/mine_diamond". It pays once.
        optional advancement: Text,
    }
}

impl ConditionsFile {
    /// `span` is that of the rule.
    pub fn read(&self, trigger: Trigger, span: Span, known: &Species, faults: &mut Faults) -> Conditions {
        self.check_keys(trigger, span, faults);
        Conditions {
            species: species(&self.species, known, faults),
            exclude_species: species(&self.exclude_species, known, faults),
            shiny: self.shiny.get().copied(),
            min_level: self.min_level.number(),
            first_catch_of_species: self.first_catch_of_species.or(false),
            level: self.level.number(),
            per_pokemon: self.per_pokemon.or(false),
            dex_every: self.dex_every.number(),
            dex_percent: self.dex_percent.get().map(|percent| (f64::from(percent.0) * 1e3).round() / 1e3),
            minutes: self.minutes.number(),
            minutes_every: self.minutes_every.number(),
            advancement: self.advancement.at().and_then(|typed| advancement(typed, faults)),
        }
    }

    /// A condition of another trigger would never be tested, so the rule would pay more often than was meant.
    fn check_keys(&self, trigger: Trigger, span: Span, faults: &mut Faults) {
        use Trigger::{Advancement, Capture, DexProgress, LevelUp, PlayTime};
        let keys = [
            ("species", self.species.span(), &[Capture, LevelUp][..]),
            ("exclude_species", self.exclude_species.span(), &[Capture, LevelUp]),
            ("shiny", self.shiny.span(), &[Capture, LevelUp]),
            ("min_level", self.min_level.span(), &[Capture]),
            ("first_catch_of_species", self.first_catch_of_species.span(), &[Capture]),
            ("level", self.level.span(), &[LevelUp]),
            ("per_pokemon", self.per_pokemon.span(), &[LevelUp]),
            ("dex_every", self.dex_every.span(), &[DexProgress]),
            ("dex_percent", self.dex_percent.span(), &[DexProgress]),
            ("minutes", self.minutes.span(), &[PlayTime]),
            ("minutes_every", self.minutes_every.span(), &[PlayTime]),
            ("advancement", self.advancement.span(), &[Advancement]),
        ];
        let (own, foreign): (Vec<_>, Vec<_>) = keys.into_iter().partition(|(.., of)| of.contains(&trigger));
        let (id, takes) = (trigger.id(), own.iter().map(|(key, ..)| *key).collect::<Vec<_>>().join("`, `"));
        for (key, span) in foreign.into_iter().filter_map(|(key, span, _)| Some((key, span?))) {
            faults.error(span, format!("`{key}` is no condition of `{id}`"), format!("it takes `{takes}`"));
        }
        let is_bare = match trigger {
            PlayTime => self.minutes.is_absent() && self.minutes_every.is_absent(),
            Advancement => self.advancement.is_absent(),
            Capture | LevelUp | DexProgress => false,
        };
        if is_bare {
            faults.error(span, format!("a rule of `{id}` needs a condition"), format!("it takes `{takes}`"));
        }
    }
}

fn species(list: &Field<OneOrMore<Text>>, known: &Species, faults: &mut Faults) -> Vec<String> {
    let mut keys = Vec::new();
    for typed in list.get().map_or(&[][..], |list| &list.0) {
        if known.find(typed).is_none() && !faults.is_full() {
            let hint = known.closest(typed).map_or_else(
                || "if an add-on brings it, list it in `addon_species` in gacha.ron".to_owned(),
                |near| format!("did you mean `{near}`?"),
            );
            faults.warning(typed.span, format!("unknown species {}", quoted(typed)), hint);
        }
        keys.push(species_key(typed));
    }
    keys.sort();
    keys.dedup();
    keys
}

fn advancement(typed: &At<Text>, faults: &mut Faults) -> Option<String> {
    if let Some(id) = names::game_id(typed) {
        return Some(id);
    }
    let hint = "write it like \"minecraft:story/mine_diamond\"";
    faults.error(typed.span, format!("{} is not an advancement's id", quoted(typed)), hint);
    None
}
