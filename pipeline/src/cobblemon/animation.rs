//! Reads the first frame of an animation's clips.

use std::collections::{BTreeMap, HashMap};

use glam::Vec3;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::molang;

/// One animation file. A clip is parsed only when it is wanted, as a file can hold a megabyte of others.
#[derive(Default, Deserialize)]
pub struct Group {
    #[serde(default)]
    animations: BTreeMap<String, Box<RawValue>>,
}

#[derive(Debug, Clone, Copy)]
pub struct BoneTransform {
    pub rotation: Vec3,
    pub position: Vec3,
    pub scale: Vec3,
}

/// One frame of an animation, keyed by bone name.
pub type Frame = HashMap<String, BoneTransform>;

impl Default for BoneTransform {
    fn default() -> Self {
        Self { rotation: Vec3::ZERO, position: Vec3::ZERO, scale: Vec3::ONE }
    }
}

impl BoneTransform {
    pub fn add(&mut self, other: Self) {
        self.rotation += other.rotation;
        self.position += other.position;
        self.scale *= other.scale;
    }
}

fn clip_name(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}

/// Reads three values, or one value that applies to all three axes.
pub fn triple(value: &Value) -> Option<Vec3> {
    match value.as_array().map(Vec::as_slice) {
        Some([x, y, z]) => Some([x, y, z].map(|axis| molang::number(axis).unwrap_or(0.0)).into()),
        Some([all]) => molang::number(all).map(Vec3::splat),
        _ => molang::number(value).map(Vec3::splat),
    }
}

fn at_start(channel: &Value) -> Option<Vec3> {
    let Value::Object(timeline) = channel else { return triple(channel) };
    let keys = timeline.iter().filter_map(|(time, key)| Some((time.trim().parse::<f32>().ok()?, key)));
    let (time, key) = keys.min_by(|(one, _), (other, _)| one.abs().total_cmp(&other.abs()))?;
    let sides = if time > 0.0 { ["pre", "post"] } else { ["post", "pre"] };
    triple(key).or_else(|| sides.into_iter().find_map(|side| triple(&key[side])))
}

impl Group {
    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.animations.keys().map(|key| clip_name(key))
    }

    /// Returns `None` if there is no such clip, or it moves nothing.
    pub fn first_frame(&self, group: &str, clip: &str) -> Option<Frame> {
        let by_ending = || self.animations.iter().find(|(key, _)| clip_name(key) == clip).map(|(_, raw)| raw);
        let raw = self.animations.get(&format!("animation.{group}.{clip}")).or_else(by_ending)?;
        let clip: Value = serde_json::from_str(raw.get()).ok()?;
        let shift = |(bone, channels): (&String, &Value)| {
            let shift = BoneTransform {
                rotation: at_start(&channels["rotation"]).unwrap_or(Vec3::ZERO),
                position: at_start(&channels["position"]).unwrap_or(Vec3::ZERO),
                scale: at_start(&channels["scale"]).unwrap_or(Vec3::ONE),
            };
            (bone.clone(), shift)
        };
        Some(clip["bones"].as_object()?.iter().map(shift).collect()).filter(|frame: &Frame| !frame.is_empty())
    }
}
