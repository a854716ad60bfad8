//! Designs a picture of one Pokémon with nothing behind it.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_content::species_number;
use pullsmith_rules::banner::Aspect;
use serde_json::json;

use super::{template, whole};
use crate::cobblemon::{Species, Subject};
use crate::draw::{Art, Picture, seed_of};
use crate::library::Library;
use crate::models::ModelPainter;
use crate::pixels::Size;

const PORTRAIT: Size = Size::new(256, 256);

/// The number of crests that species outside the Pokédex share. Anyone may ask for any name, so there cannot be one
/// for each.
const SPARE_CRESTS: u32 = 64;

/// The owner's portraits, keyed by file name: `pikachu`, or `pikachu_shiny` for an aspect.
pub struct Portraits(BTreeMap<String, Art>);

impl Portraits {
    pub fn of(library: &Library<'_>) -> Self {
        Self(library.textures_in("gacha/pokemon/"))
    }

    pub fn picture(&self, subject: &Subject, models: &ModelPainter) -> Picture {
        let plain = subject.species.to_string();
        let drawn = |written: &String| match written.contains('=') {
            true => Aspect::read(&plain, written).drawn_as(),
            false => written.clone(),
        };
        let aspects: BTreeSet<String> = subject.aspects.iter().map(drawn).collect();
        let in_full = aspects.iter().fold(plain.clone(), |name, aspect| format!("{name}_{aspect}"));
        let with_one = aspects.iter().map(|aspect| format!("{plain}_{aspect}"));
        let mut names = [in_full].into_iter().chain(with_one).chain([plain.clone()]);
        let own = names.find_map(|name| self.0.get(&name)).cloned().map(whole);
        let crest = || {
            let number = if let Species::Id(id) = &subject.species { species_number(id) } else { None };
            let seed = number.unwrap_or_else(|| 2000 + seed_of(&plain) % SPARE_CRESTS);
            let is_shiny = subject.aspects.contains("shiny");
            template("pokemon.svg", json!({ "type": format!("x{seed}"), "subject": seed, "shiny": is_shiny }))
        };
        Picture::of(PORTRAIT, own.or_else(|| models.whole(subject)).unwrap_or_else(crest))
    }
}
