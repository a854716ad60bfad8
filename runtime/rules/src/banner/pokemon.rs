//! Rolls a won Pokémon's level, shininess and IVs, so that the game gives exactly the Pokémon that was shown.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::Aspect;
use crate::chance::Chance;
use crate::dice::{Decided, Dice};

pub const MAX_IV: u8 = 31;
pub const MAX_LEVEL: u8 = 100;

/// An inclusive range.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Between {
    pub min: u8,
    pub max: u8,
}

impl Between {
    pub const fn exactly(value: u8) -> Self {
        Self { min: value, max: value }
    }

    fn pick(self, dice: &mut impl Dice) -> u8 {
        self.min + dice.uniform(u32::from(self.max - self.min) + 1) as u8
    }
}

/// The traits of a Pokémon that its entry sets, and that are never rolled.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PokemonTraits {
    /// Cobblemon's id of the species.
    pub pokemon: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nature: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ability: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gender: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub aspects: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub held_item: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PokemonRecipe {
    pub traits: PokemonTraits,
    pub level: Between,
    pub shiny_chance: Chance,
    /// The IVs that are fixed, in the order of [`Ivs`].
    pub ivs: [Option<u8>; 6],
    pub perfect_ivs: Between,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Ivs {
    pub hp: u8,
    pub attack: u8,
    pub defence: u8,
    pub special_attack: u8,
    pub special_defence: u8,
    pub speed: u8,
}

impl Ivs {
    pub fn to_array(self) -> [u8; 6] {
        [self.hp, self.attack, self.defence, self.special_attack, self.special_defence, self.speed]
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pokemon {
    #[serde(flatten)]
    pub traits: PokemonTraits,
    pub level: u8,
    pub shiny: bool,
    pub ivs: Ivs,
}

impl PokemonTraits {
    #[doc(hidden)]
    pub fn read_aspects(&self) -> impl DoubleEndedIterator<Item = Aspect<'_>> {
        self.aspects.iter().map(|written| Aspect::read(&self.pokemon, written))
    }

    /// Returns the name with its form, such as `Alolan Ninetales`.
    pub(super) fn title(&self) -> String {
        self.read_aspects().rfold(self.name.clone(), |name, aspect| aspect.title(&name))
    }
}

impl Pokemon {
    /// Returns whether the Pokémon is shiny. An old stored reward may say so only in its aspects.
    #[doc(hidden)]
    pub fn is_shiny(&self) -> bool {
        self.shiny || self.traits.read_aspects().any(|aspect| aspect == Aspect::Shiny)
    }
}

impl PokemonRecipe {
    pub fn roll(&self, dice: &mut impl Dice) -> Pokemon {
        let level = self.level.pick(dice);
        dice.decided(Decided::Level(level));
        let shiny = dice.flip(self.shiny_chance);
        dice.decided(Decided::Shiny(shiny));
        let ivs = self.roll_ivs(dice);
        dice.decided(Decided::Ivs);
        Pokemon { traits: self.traits.clone(), level, shiny, ivs }
    }

    fn roll_ivs(&self, dice: &mut impl Dice) -> Ivs {
        let mut ivs = self.ivs;
        let mut free: SmallVec<[usize; 6]> = (0..6).filter(|&stat| ivs[stat].is_none()).collect();
        let fixed_perfect = ivs.iter().filter(|&&iv| iv == Some(MAX_IV)).count();
        let wanted = usize::from(self.perfect_ivs.pick(dice)).saturating_sub(fixed_perfect);
        for _ in 0..wanted.min(free.len()) {
            ivs[free.remove(dice.uniform(free.len() as u32) as usize)] = Some(MAX_IV);
        }
        // If the entry promises a number of perfect IVs, the other IVs must not roll 31 too.
        let values = u32::from(MAX_IV) + u32::from(self.perfect_ivs.max == 0);
        let [hp, attack, defence, special_attack, special_defence, speed] =
            ivs.map(|iv| iv.unwrap_or_else(|| dice.uniform(values) as u8));
        Ivs { hp, attack, defence, special_attack, special_defence, speed }
    }
}
