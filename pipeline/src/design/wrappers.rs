//! Designs a wrapper's three layers: front, mascot and overlay.

use pullsmith_lang::NameKind;
use pullsmith_rules::pack::{Set, Wrapper};
use serde_json::json;

use super::card_text;
use super::cards::{self, Cards};
use super::figures::Figure;
use super::{WRAPPER, template, whole};
use crate::cobblemon::Subject;
use crate::draw::{Paint, Picture, seed_of};
use crate::library::{Library, SetArt};
use crate::pixels::{Area, Size};

pub const MASCOT: Area = Size::new(240, 208).at(0, 96);

/// The area of the mascot's layer in which the mascot is drawn.
const MASCOT_WINDOW: Area = Size::new(192, 132).at(24, 36);
const MASCOT_MODEL: Area = Size::new(224, 208).at(8, 0);

const SUFFIXES: [&str; 3] = ["", "_mascot", "_overlay"];

#[derive(Clone)]
pub struct WrapperLayers {
    front: Picture,
    mascot: Picture,
    overlay: Picture,
    /// Whether the owner has a picture for any of them.
    pub has_own_art: bool,
}

/// Returns the names that the layers have in a set's `art/`.
pub fn file_names(set: &Set) -> Vec<String> {
    set.wrappers
        .iter()
        .flat_map(|wrapper| SUFFIXES.map(|suffix| format!("wrapper_{}{suffix}", wrapper.name)))
        .collect()
}

impl WrapperLayers {
    pub(super) fn of(
        set: &Set,
        wrapper: &Wrapper,
        cards: &Cards<'_, '_>,
        library: &Library<'_>,
        art: &SetArt,
    ) -> Self {
        let (namespace, name) = set.id.split_once(':').unwrap_or_default();
        let [front, mascot, overlay] = SUFFIXES.map(|suffix| {
            let in_set = art.others.get(&format!("wrapper_{}{suffix}", wrapper.name)).cloned();
            in_set
                .or_else(|| library.texture(namespace, &format!("tcg/pack/{name}_{}{suffix}", wrapper.name)))
        });
        let has_own_art = front.is_some() || mascot.is_some() || overlay.is_some();
        let (card, key) = (
            wrapper.pokedex.and_then(|pokedex| cards.of_species(pokedex)),
            format!("{} {}", set.id, wrapper.name),
        );
        let look =
            card.map_or_else(|| format!("x{}", seed_of(&key)), |card| card_text::look(card).to_owned());

        let mascot = match mascot {
            Some(own) => Picture::of(MASCOT.size, whole(own)),
            // An owner's front is a finished picture, which a drawn mascot would only hide.
            None if front.is_some() => Picture::new(MASCOT.size),
            None => {
                let art = card.and_then(|card| cards.illustration(card));
                let shown = wrapper.pokedex.filter(|_| art.is_none()).map(Subject::numbered);
                let model = shown.and_then(|subject| library.models.whole(&subject));
                let given = json!({
                    "type": look,
                    "subject": cards::subject(wrapper.pokedex, &key),
                    "figure": wrapper.pokedex.map_or(Figure::Crest { seed: seed_of(&key) }, |it| Figure::creature(it, 0, false)),
                    "has_art": art.is_some(),
                    "has_model": model.is_some(),
                });
                let framed = art.map(|art| Paint::Framed { art, backdrop: None });
                Picture::new(MASCOT.size)
                    .with(MASCOT_WINDOW, framed)
                    .with(MASCOT.size.at(0, 0), template("wrapper_mascot.svg", given))
                    .with(MASCOT_MODEL, model)
            }
        };
        let drawn_front = || template("wrapper.svg", json!({ "type": look, "seed": seed_of(&key) }));
        let drawn_overlay = || {
            template(
                "wrapper_overlay.svg",
                json!({ "type": look, "set": library.language.name(NameKind::Set, &set.id, &set.name), "wrapper": wrapper.name }),
            )
        };
        Self {
            front: Picture::of(WRAPPER, front.map_or_else(drawn_front, Paint::Cover)),
            mascot,
            overlay: Picture::of(WRAPPER, overlay.map_or_else(drawn_overlay, Paint::Cover)),
            has_own_art,
        }
    }

    /// Returns each layer with the suffix that the mod adds to its name.
    pub fn apart(self) -> [(&'static str, Picture); 3] {
        [(SUFFIXES[0], self.front), (SUFFIXES[1], self.mascot), (SUFFIXES[2], self.overlay)]
    }

    pub fn joined(self) -> Picture {
        self.front.under(self.mascot, MASCOT.y).under(self.overlay, 0)
    }
}
