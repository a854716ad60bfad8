//! Designs a picture of one Pokémon with nothing behind it.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_rules::banner::Aspect;
use serde_json::json;

use super::figures::{self, Figure};
use super::{template, whole};
use crate::cobblemon::Subject;
use crate::draw::{Art, Paint, Picture};
use crate::library::Library;
use crate::models::ModelPainter;
use crate::pixels::Size;

const PORTRAIT: Size = Size::new(256, 256);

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
        Picture::of(PORTRAIT, own.or_else(|| models.whole(subject)).unwrap_or_else(|| stand_in(subject)))
    }
}

/// Returns a square picture of a made-up creature, for a Pokémon that has neither art nor a model.
pub fn stand_in(subject: &Subject) -> Paint {
    let (number, is_shiny) = (figures::number_of(subject), subject.aspects.contains("shiny"));
    let figure = Figure::creature(number, 0, is_shiny);
    template(
        "pokemon.svg",
        json!({ "type": figures::type_of(number), "figure": figure, "subject": number, "shiny": is_shiny }),
    )
}
