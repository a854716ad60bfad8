//! Reads single frames of an animation's clips.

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
pub fn triple(value: &Value, seconds: f32) -> Option<Vec3> {
    let number = |value: &Value| molang::number(value, seconds);
    match value.as_array().map(Vec::as_slice) {
        Some([x, y, z]) => Some([x, y, z].map(|axis| number(axis).unwrap_or(0.0)).into()),
        Some([all]) => number(all).map(Vec3::splat),
        _ => number(value).map(Vec3::splat),
    }
}

/// Returns a channel's value at a time, on the straight line between the keys on either side of it.
fn value_at(channel: &Value, seconds: f32) -> Option<Vec3> {
    let Value::Object(timeline) = channel else { return triple(channel, seconds) };
    let keys = || timeline.iter().filter_map(|(time, key)| Some((time.trim().parse::<f32>().ok()?, key)));
    let read = |(time, key): (f32, &Value), sides: [&str; 2]| {
        Some((
            time,
            triple(key, seconds)
                .or_else(|| sides.into_iter().find_map(|side| triple(&key[side], seconds)))?,
        ))
    };
    let before = keys().filter(|key| key.0 <= seconds).max_by(|one, other| one.0.total_cmp(&other.0));
    let after = keys().filter(|key| key.0 > seconds).min_by(|one, other| one.0.total_cmp(&other.0));
    match (
        before.and_then(|key| read(key, ["post", "pre"])),
        after.and_then(|key| read(key, ["pre", "post"])),
    ) {
        (Some((start, from)), Some((end, to))) => Some(from.lerp(to, (seconds - start) / (end - start))),
        (before, after) => Some(before.or(after)?.1),
    }
}

impl Group {
    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.animations.keys().map(|key| clip_name(key))
    }

    /// Returns the frame at a `progress` from 0 to 1, or `None` if there is no such clip or it moves nothing.
    pub fn frame(&self, group: &str, clip: &str, progress: f32) -> Option<Frame> {
        let by_ending = || self.animations.iter().find(|(key, _)| clip_name(key) == clip).map(|(_, raw)| raw);
        let raw = self.animations.get(&format!("animation.{group}.{clip}")).or_else(by_ending)?;
        let clip: Value = serde_json::from_str(raw.get()).ok()?;
        let seconds = progress * clip["animation_length"].as_f64().unwrap_or(1.0) as f32;
        let shift = |(bone, channels): (&String, &Value)| {
            let shift = BoneTransform {
                rotation: value_at(&channels["rotation"], seconds).unwrap_or(Vec3::ZERO),
                position: value_at(&channels["position"], seconds).unwrap_or(Vec3::ZERO),
                scale: value_at(&channels["scale"], seconds).unwrap_or(Vec3::ONE),
            };
            (bone.clone(), shift)
        };
        Some(clip["bones"].as_object()?.iter().map(shift).collect()).filter(|frame: &Frame| !frame.is_empty())
    }
}
