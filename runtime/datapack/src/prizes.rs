//! The commands that give a prize outside the data pack, where the game's reply can be read.

use pullsmith_rules::banner::{Aspect, ItemReward, Pokemon};

use crate::components::item_spec;
use crate::text::safe_id;
use crate::version::Dialect;

/// Spells the species with its form, and then the optional traits, each after a space.
pub(crate) fn pokemon_traits(pokemon: &Pokemon) -> (String, String) {
    let traits = &pokemon.traits;
    let optional = [
        ("nature", &traits.nature),
        ("ability", &traits.ability),
        ("gender", &traits.gender),
        ("held_item", &traits.held_item),
    ];
    let mut words = vec![safe_id(&traits.pokemon)];
    // Some choices hold punctuation, as in `dance_style=pa'u` and `character=!`.
    let is_allowed = |letter: &char| letter.is_ascii_alphanumeric() || "_-.:='!?".contains(*letter);
    let forms = traits.read_aspects().flat_map(Aspect::properties);
    words.extend(forms.map(|form| form.chars().filter(is_allowed).collect()));
    let more =
        optional.iter().filter_map(|(key, value)| Some(format!(" {key}={}", safe_id(value.as_ref()?))));
    (words.join(" "), more.collect())
}

/// Spells everything but the IVs as Cobblemon reads it.
pub(crate) fn pokemon_properties(pokemon: &Pokemon) -> String {
    let (form, more) = pokemon_traits(pokemon);
    format!("{form} level={} shiny={}{more}", pokemon.level, pokemon.is_shiny())
}

pub fn pokemon_command(player: &str, pokemon: &Pokemon) -> String {
    let [hp, attack, defence, special_attack, special_defence, speed] = pokemon.ivs.to_array();
    format!(
        "givepokemonother {player} {} hp_iv={hp} attack_iv={attack} defence_iv={defence} \
         special_attack_iv={special_attack} special_defence_iv={special_defence} speed_iv={speed}",
        pokemon_properties(pokemon)
    )
}

pub fn item_command(player: &str, item: &ItemReward, dialect: Dialect) -> String {
    format!("give {player} {} {}", item_spec(item, dialect), item.count)
}

/// Fills the winner into a banner's `command` prize.
pub fn reward_command(command: &str, player: &str) -> String {
    command.replace("{player}", player)
}
