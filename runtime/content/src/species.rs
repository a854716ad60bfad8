//! The 1,025 species, by Cobblemon's ids.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

pub struct SpeciesInfo {
    pub pokedex: u32,
    pub id: &'static str,
    pub name: &'static str,
    /// The earlier stage in the video games, where a baby counts as a stage.
    pub evolves_from_pokedex: Option<u32>,
}

/// Returns every species in Pokédex order.
pub fn entries() -> impl Iterator<Item = SpeciesInfo> {
    include_str!("species.csv").lines().skip(1).filter_map(|row| {
        let mut cells = row.split(',');
        let (pokedex, id, name) = (cells.next()?.parse().ok()?, cells.next()?, cells.next()?);
        Some(SpeciesInfo { pokedex, id, name, evolves_from_pokedex: cells.next()?.parse().ok() })
    })
}

static ENTRIES: LazyLock<Vec<SpeciesInfo>> = LazyLock::new(|| entries().collect());

/// The species by id.
static SPECIES: LazyLock<BTreeMap<&str, &SpeciesInfo>> =
    LazyLock::new(|| ENTRIES.iter().map(|entry| (entry.id, entry)).collect());

fn numbered(pokedex: u32) -> Option<&'static SpeciesInfo> {
    ENTRIES.get(pokedex.checked_sub(1)? as usize)
}

pub fn species_name(pokedex: u32) -> Option<&'static str> {
    numbered(pokedex).map(|entry| entry.name)
}

pub fn species_id(pokedex: u32) -> Option<&'static str> {
    numbered(pokedex).map(|entry| entry.id)
}

/// Returns the Pokédex number of the stage before a species.
pub fn earlier_stage(pokedex: u32) -> Option<u32> {
    numbered(pokedex)?.evolves_from_pokedex
}

pub fn species_number(id: &str) -> Option<u32> {
    SPECIES.get(id).map(|entry| entry.pokedex)
}

/// Returns every species' id in Pokédex order.
pub fn species_ids<'a>() -> impl Iterator<Item = &'a str> {
    ENTRIES.iter().map(|entry| entry.id)
}

/// Spells a name as Cobblemon spells ids: `Mr. Mime`, `Flabébé` and `Nidoran♀` give `mrmime`, `flabebe`
/// and `nidoranf`.
pub fn fold(name: &str) -> String {
    let letters = name.nfkd().map(|letter| match letter {
        '♀' => 'f',
        '♂' => 'm',
        other => other.to_ascii_lowercase(),
    });
    letters.filter(char::is_ascii_alphanumeric).collect()
}

/// Spells a species as reward rules compare it, without a namespace.
pub fn species_key(typed: &str) -> String {
    // `Type: Null` is a name, and has no namespace.
    fold(typed.split_once(':').filter(|(_, name)| !name.starts_with(' ')).map_or(typed, |(_, name)| name))
}

/// The species that prizes may name.
#[derive(Default)]
pub struct Species {
    /// The name of each add-on's species, by its id.
    pub addons: BTreeMap<String, String>,
}

impl Species {
    /// Returns the id and name of the species that `typed` spells.
    pub fn find(&self, typed: &str) -> Option<(&str, &str)> {
        let plain = fold(typed.strip_prefix("cobblemon:").unwrap_or(typed));
        let addon = || {
            self.addons
                .iter()
                .find(|(id, _)| fold(id) == plain)
                .map(|(id, name)| (id.as_str(), name.as_str()))
        };
        SPECIES.get(plain.as_str()).map(|entry| (entry.id, entry.name)).or_else(addon)
    }

    pub fn closest(&self, typed: &str) -> Option<&str> {
        pullsmith_rules::names::closest(
            &fold(typed),
            SPECIES.keys().copied().chain(self.addons.keys().map(String::as_str)),
        )
    }
}
