//! The entities that are not players: displays and interactions.

use std::collections::BTreeSet;

use glam::{Affine3A, Quat, Vec3};

use crate::nbt::Nbt;
use crate::place::Place;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntityKind {
    ItemDisplay,
    TextDisplay,
    Interaction,
}

impl EntityKind {
    pub(crate) fn named(id: &str) -> Option<Self> {
        match id {
            "minecraft:item_display" => Some(Self::ItemDisplay),
            "minecraft:text_display" => Some(Self::TextDisplay),
            "minecraft:interaction" => Some(Self::Interaction),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Transformation {
    translation: Vec3,
    left: Quat,
    scale: Vec3,
    right: Quat,
}

impl Transformation {
    /// The game ignores one that lacks any of its four parts.
    pub fn read(data: &Nbt) -> Option<Self> {
        let vector = |key| data.get(key)?.floats().map(Vec3::from_array);
        let rotation =
            |key| data.get(key)?.floats().map(Quat::from_array).filter(|it| (it.length() - 1.0).abs() < 1e-3);
        let (left, right) = (rotation("left_rotation")?.normalize(), rotation("right_rotation")?.normalize());
        Some(Self { translation: vector("translation")?, left, scale: vector("scale")?, right })
    }

    fn towards(self, to: Self, share: f32) -> Self {
        Self {
            translation: self.translation.lerp(to.translation, share),
            left: self.left.slerp(to.left, share),
            scale: self.scale.lerp(to.scale, share),
            right: self.right.slerp(to.right, share),
        }
    }

    pub fn matrix(self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.left, self.translation)
            * Affine3A::from_quat(self.right)
    }
}

#[derive(Debug, Clone)]
pub struct Entity {
    pub kind: EntityKind,
    pub place: Place,
    pub tags: BTreeSet<String>,
    pub data: Nbt,
    pub(crate) id: u64,
    pub(crate) born: u64,
    /// What a client showed when the latest glide began, that tick, and the ticks that it takes.
    pub(crate) glide: Option<(Transformation, u64, u64)>,
}

impl Entity {
    /// Returns the transformation that a client shows in a tick.
    pub(crate) fn shown(&self, tick: u64) -> Option<Transformation> {
        let target = Transformation::read(self.data.get("transformation")?)?;
        Some(self.glide.map_or(target, |(from, began, ticks)| {
            from.towards(target, (tick.saturating_sub(began) as f32 / ticks as f32).min(1.0))
        }))
    }

    /// Takes new data. A client glides only if it is told to, and has already seen the entity.
    pub(crate) fn change(&mut self, mut data: Nbt, tick: u64) {
        let is_started =
            if let Nbt::Compound(members) = &mut data { members.remove("start_interpolation") } else { None };
        let ticks = data.get("interpolation_duration").map_or(0, Nbt::measure) as u64;
        if data.get("transformation") != self.data.get("transformation") {
            let can_glide = is_started.is_some() && ticks > 0 && tick >= self.born + 2;
            self.glide = self.shown(tick).filter(|_| can_glide).map(|from| (from, tick, ticks));
        }
        self.data = data;
    }

    /// Returns the corners of an interaction's box.
    pub(crate) fn hitbox(&self) -> Option<[Vec3; 2]> {
        let (Nbt::Float(width), Nbt::Float(height)) = (self.data.get("width")?, self.data.get("height")?)
        else {
            return None;
        };
        let half = Vec3::new(width / 2.0, 0.0, width / 2.0);
        Some([self.place.position - half, self.place.position + half + Vec3::Y * height])
    }
}
