//! Reads a prize that is a Pokémon.

use pullsmith_rules::banner::{Between, PokemonRecipe, PokemonTraits};
use pullsmith_rules::chance::Chance;

use super::KnownNames;
use super::aspects::Appearance;
use super::format::{EntryFile, Level, PerfectIvs};
use super::items::item_id;
use crate::faults::Faults;
use crate::shape::Field;
use crate::source::quoted;
use crate::species::fold;

/// What a Pokémon is rolled from, as far as a tier or an entry has said.
#[derive(Debug, Clone, Copy, Default)]
pub struct PokemonDefaults {
    level: Option<Between>,
    shiny_chance: Option<Chance>,
    perfect_ivs: Option<Between>,
}

impl PokemonDefaults {
    pub fn of(level: &Field<Level>, shiny_chance: Option<Chance>, perfect_ivs: &Field<PerfectIvs>) -> Self {
        Self {
            level: level.get().map(|it| it.0),
            shiny_chance,
            perfect_ivs: perfect_ivs.get().map(|it| it.0),
        }
    }

    /// Fills in a recipe from these, and else from its `tier`.
    pub(super) fn fill(&self, recipe: &mut PokemonRecipe, tier: &Self) {
        recipe.level = self.level.or(tier.level).unwrap_or(Between::exactly(5));
        recipe.shiny_chance = self.shiny_chance.or(tier.shiny_chance).unwrap_or(Chance::one_in(8192));
        recipe.perfect_ivs = self.perfect_ivs.or(tier.perfect_ivs).unwrap_or_default();
    }
}

pub(super) fn read(
    file: &EntryFile,
    names: &KnownNames<'_>,
    faults: &mut Faults,
) -> Option<(PokemonRecipe, PokemonDefaults)> {
    let species = file.pokemon.get().and_then(|typed| names.species.find(typed));
    let appearance = Appearance::read(file, species.map_or("", |(id, _)| id), faults);
    let own = PokemonDefaults::of(&file.level, appearance.shiny_chance, &file.perfect_ivs);
    Some((recipe(file, appearance, names, faults)?, own))
}

fn recipe(
    file: &EntryFile,
    appearance: Appearance,
    names: &KnownNames<'_>,
    faults: &mut Faults,
) -> Option<PokemonRecipe> {
    let held_item = file.held_item.at().and_then(|item| item_id(item, faults));
    if let Some(ability) = file.ability.at().filter(|ability| fold(ability).is_empty()) {
        faults.error(
            ability.span,
            format!("{} cannot be an ability", quoted(ability)),
            "use its English name, such as \"Flash Fire\"",
        );
    }
    let typed = file.pokemon.at()?;
    let Some((id, name)) = names.species.find(typed) else {
        let hint = match names.species.closest(typed) {
            Some(near) => format!("did you mean `{near}`?"),
            None => {
                "a regional form goes in `aspects`, and an add-on's species in `addon_species` in gacha.ron"
                    .to_owned()
            }
        };
        faults.error(typed.span, format!("unknown species {}", quoted(typed)), hint);
        return None;
    };
    let traits = PokemonTraits {
        pokemon: id.to_owned(),
        name: name.to_owned(),
        nature: file.nature.get().map(|nature| nature.0.to_owned()),
        ability: file.ability.get().map(|ability| fold(ability)),
        gender: appearance.gender,
        aspects: appearance.aspects,
        held_item,
    };
    let ivs = file.ivs.get().map_or([None; 6], |ivs| {
        [&ivs.hp, &ivs.attack, &ivs.defence, &ivs.special_attack, &ivs.special_defence, &ivs.speed]
            .map(Field::number)
    });
    Some(PokemonRecipe {
        traits,
        ivs,
        level: Between::default(),
        shiny_chance: Chance::NEVER,
        perfect_ivs: Between::default(),
    })
}
