//! Checks an entity's data against the fields that the game reads.

use crate::entity::{EntityKind, Transformation};
use crate::nbt::Nbt;
use crate::version::Version;
use crate::world::World;

impl World {
    fn is_sound_item(&self, item: &Nbt) -> bool {
        let is_sound = |(id, value): (&String, &Nbt)| match (id.as_str(), value) {
            ("minecraft:custom_model_data", Nbt::Int(_)) => self.version == Version::V1_21_1,
            ("minecraft:custom_model_data", _) => {
                self.version > Version::V1_21_1 && value.get("floats").and_then(Nbt::floats::<1>).is_some()
            }
            _ => id == "minecraft:custom_data",
        };
        matches!(item.get("id"), Some(Nbt::Text(id)) if id.contains(':'))
            && item.get("count") == Some(&Nbt::Int(1))
            && matches!(item.get("components"), Some(Nbt::Compound(components)) if components.iter().all(is_sound))
    }

    /// The game passes over a field that is misspelt or of the wrong type. This returns the first such.
    pub(super) fn unsound_field(&self, kind: EntityKind, data: &Nbt) -> Option<String> {
        use EntityKind::*;
        let is_sound = |key: &str, value: &Nbt| match (key, kind, value) {
            ("Tags", _, Nbt::List(_)) => true,
            ("Rotation", ..) => value.floats::<2>().is_some(),
            ("width" | "height", Interaction, Nbt::Float(_)) | ("response", Interaction, Nbt::Byte(_)) => {
                true
            }
            ("interaction" | "attack", Interaction, Nbt::Compound(_)) => true,
            (_, Interaction, _) => false,
            ("transformation", ..) => Transformation::read(value).is_some(),
            ("start_interpolation" | "interpolation_duration", _, Nbt::Int(0..))
            | ("view_range", _, Nbt::Float(_)) => true,
            ("billboard", _, Nbt::Text(mode)) => mode == "vertical",
            ("brightness", ..) => {
                ["sky", "block"].iter().all(|key| matches!(value.get(key), Some(Nbt::Int(0..=15))))
            }
            ("item_display", ItemDisplay, Nbt::Text(context)) => context == "none" || context == "gui",
            ("item", ItemDisplay, _) => self.is_sound_item(value),
            ("text", TextDisplay, _) => self.entity_text(value).is_some(),
            ("alignment", TextDisplay, Nbt::Text(alignment)) => alignment == "center",
            ("line_width" | "background", TextDisplay, Nbt::Int(_)) => true,
            _ => false,
        };
        let Nbt::Compound(members) = data else { return Some(String::new()) };
        members.iter().find(|(key, value)| !is_sound(key, value)).map(|(key, _)| key.clone())
    }
}
