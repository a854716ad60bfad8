//! Chooses the view of each species. The owner's settings override the built-in ones.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_content::{SpeciesView, species_number};

use super::camera::{Camera, Framing};

const YAW: f32 = 25.0;
const PITCH: f32 = 8.0;

/// Bones that only Cobblemon's code hides, by Pokédex number.
const PROPS: [(u32, &[&str]); 13] = [
    (450, &["sand", "redsand"]),
    (501, &["scalchop_hand"]),
    (502, &["scalchop_hand_*"]),
    (503, &["seamitar_hand_*"]),
    (658, &["hand_shuriken_*"]),
    (724, &["arrow"]),
    (810, &["stick"]),
    (811, &["hair_stick_*"]),
    (812, &["drum"]),
    (817, &["tongue", "bomb"]),
    (818, &["cape_unfolded"]),
    (937, &["blade_*"]),
    (1010, &["neck_sword_*", "sword_head"]),
];

pub struct SpeciesViews(pub BTreeMap<String, SpeciesView>);

impl SpeciesViews {
    pub fn camera(&self, species: &str, framing: Framing) -> Camera {
        let own = self.0.get(species).cloned().unwrap_or_default();
        // From the usual side, Farfetch'd hides its leek.
        let yaw = if species == "farfetchd" { -30.0 } else { YAW };
        Camera {
            yaw: own.yaw.unwrap_or(yaw),
            pitch: own.pitch.unwrap_or(PITCH),
            zoom: own.zoom.unwrap_or(1.0),
            crop: 1.0,
            framing,
        }
    }

    pub fn own_hidden(&self, species: &str) -> Option<&[String]> {
        self.0.get(species)?.hide.as_deref()
    }

    pub fn hidden(&self, species: &str) -> Vec<String> {
        let props = PROPS.iter().find(|(number, _)| species_number(species) == Some(*number));
        let built_in =
            || props.iter().flat_map(|(_, bones)| bones.iter().map(|&bone| bone.to_owned())).collect();
        self.own_hidden(species).map_or_else(built_in, <[String]>::to_vec)
    }

    /// Returns the species' usual aspects, except where `asked` has another value of the same feature, such as
    /// `flower-blue`.
    pub fn usual_aspects(&self, species: &str, asked: &BTreeSet<String>) -> Vec<String> {
        let flower =
            matches!(species_number(species), Some(669..=671)).then(|| vec!["flower-red".to_owned()]);
        let usual = self.0.get(species).and_then(|own| own.aspects.clone()).or(flower).unwrap_or_default();
        let is_replaced = |aspect: &String| {
            let kind = aspect.rfind('-').map(|dash| &aspect[..=dash]);
            kind.is_some_and(|kind| asked.iter().any(|other| other.starts_with(kind)))
        };
        usual.into_iter().filter(|aspect| !is_replaced(aspect)).collect()
    }
}
