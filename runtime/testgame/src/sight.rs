//! What a player sees of the displays around them, and what their click would hit.
//!
//! A display's own rotation comes first, and then its transformation. The game turns an item half round after
//! that. A text is read from its +Z side, and stands on its origin.

use std::collections::BTreeSet;
use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec3};
use serde_json::Value;

use crate::entity::Entity;
use crate::nbt::Nbt;
use crate::player::Player;
use crate::world::World;

/// How far a player reaches, in blocks.
const REACH: f32 = 3.0;

#[derive(Debug, Clone, PartialEq)]
pub enum Content {
    Item {
        id: String,
        model_data: u32,
    },
    /// `background` is ARGB, and `line_width` is in pixels, of which 40 are a block.
    Text {
        text: Value,
        line_width: u32,
        background: u32,
    },
}

#[derive(Debug, Clone)]
pub struct Sighting {
    pub tags: BTreeSet<String>,
    pub content: Content,
    /// Maps the content, whose front has +X to its right and faces +Z, to the eye, which looks along -Z with +Y up.
    pub matrix: Affine3A,
}

/// Returns how far along a ray it enters a box, which is 0 from inside.
fn entry([least, most]: [Vec3; 2], from: Vec3, direction: Vec3) -> Option<f32> {
    let (one, other) = ((least - from) / direction, (most - from) / direction);
    let (enters, leaves) = (one.min(other).max_element().max(0.0), one.max(other).min_element());
    (enters <= leaves && enters <= REACH).then_some(enters)
}

impl World {
    fn content(&self, entity: &Entity) -> Option<Content> {
        let number = |key, default| {
            entity.data.get(key).map_or(default, |value: &Nbt| value.measure().cast_unsigned())
        };
        if let Some(text) = entity.data.get("text") {
            let (line_width, background) = (number("line_width", 200), number("background", 0x4000_0000));
            return Some(Content::Text { text: self.entity_text(text)?, line_width, background });
        }
        let item = entity.data.get("item")?;
        let model = item.get("components")?.get("minecraft:custom_model_data");
        let model_data = model.map_or(0, |model| {
            model.get("floats").and_then(Nbt::floats).map_or(model.measure(), |[it]| it as i32)
        });
        Some(Content::Item { id: item.get("id")?.pasted(), model_data: model_data as u32 })
    }

    /// Returns the displays of a player's dimension that have a size, as of this tick.
    pub fn sight(&self, viewer: &Player) -> Vec<Sighting> {
        let half_turn = Quat::from_rotation_y(PI);
        let to_eye =
            Affine3A::from_rotation_translation(viewer.place.rotation() * half_turn, viewer.eyes()).inverse();
        let sighting = |entity: &Entity| {
            let (content, mut matrix) = (self.content(entity)?, entity.shown(self.ticks)?.matrix());
            if matches!(content, Content::Item { .. }) {
                matrix *= Affine3A::from_quat(half_turn);
            }
            let is_billboard = entity.data.get("billboard").is_some();
            let facing =
                if is_billboard { entity.place.looking(viewer.place.yaw - 180.0, 0.0) } else { entity.place };
            let matrix = to_eye
                * Affine3A::from_rotation_translation(facing.rotation(), entity.place.position)
                * matrix;
            (matrix.x_axis.length() > 1e-4).then(|| Sighting { tags: entity.tags.clone(), content, matrix })
        };
        self.level
            .entities
            .iter()
            .filter(|it| it.place.dimension == viewer.place.dimension)
            .filter_map(sighting)
            .collect()
    }

    /// Returns the index of the interaction that a player's click hits, unless another player is in front of it.
    pub(crate) fn aimed_at(&self, player: &Player) -> Option<usize> {
        let hit = |hitbox| entry(hitbox, player.eyes(), player.place.rotation() * Vec3::Z);
        let is_near = |dimension| dimension == player.place.dimension;
        let others = self
            .players()
            .iter()
            .filter(|it| it.is_online && it.name != player.name && is_near(it.place.dimension));
        let blocked_at =
            others.filter_map(|other| hit(other.hitbox())).filter(|at| *at > 0.0).fold(f32::MAX, f32::min);
        let entities =
            self.level.entities.iter().enumerate().filter(|(_, entity)| is_near(entity.place.dimension));
        let hits = entities.filter_map(|(index, entity)| Some((hit(entity.hitbox()?)?, index)));
        hits.filter(|(at, _)| *at < blocked_at)
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, index)| index)
    }
}
