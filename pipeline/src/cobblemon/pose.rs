//! Chooses how a species stands for its picture: by its JSON poser, or else by the names of its clips.

use std::collections::{HashMap, HashSet};

use glam::Vec3;
use serde_json::Value;

use super::animation::{BoneTransform, Frame, Group, triple};
use super::geometry::Geometry;
use super::index::{Index, bare};
use super::molang;

const POSE_TYPES: [&str; 3] = ["PROFILE", "PORTRAIT", "STAND"];
const SPECIAL_CASES: [&str; 4] = ["isBattle", "isTouchingWater", "isUnderWater", "isStandingOnSandOrRedSand"];

/// The names of idle clips, best first.
const IDLE_CLIPS: [&str; 10] = [
    "summary_idle",
    "ground_idle",
    "idle",
    "ground_idle*",
    "air_idle",
    "water_idle",
    "battle_idle",
    "render",
    "pose",
    "test",
];

/// A fish whose body is rolled this far is lying on its side.
const BEACHED_DEGREES: f32 = 60.0;

/// The most clips that one pose may name.
const MOST_CLIPS: usize = 16;

#[derive(Default)]
pub struct Pose {
    /// The one bone whose tree is drawn.
    pub root: String,
    pub frame: Frame,
    pub hidden: HashSet<String>,
}

/// Returns whether `name` is `pattern`, in which one `*` stands for anything.
pub fn is_like(name: &str, pattern: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => name == pattern,
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn holds(conditional: &Value) -> bool {
    let conditions = items(&conditional["conditions"]).iter().chain([&conditional["condition"]]);
    conditions.into_iter().all(|condition| molang::truth(condition) != Some(false))
}

fn resting_pose(poser: &Value) -> Option<&Value> {
    let poses = poser["poses"].as_object()?;
    let is_ordinary = |pose: &&Value| {
        holds(pose) && SPECIAL_CASES.iter().all(|case| molang::truth(&pose[case]) != Some(true))
    };
    POSE_TYPES.into_iter().find_map(|wanted| {
        let is_wanted = |kind: &Value| kind.as_str().is_some_and(|kind| kind.eq_ignore_ascii_case(wanted));
        poses.values().filter(is_ordinary).find(|pose| items(&pose["poseTypes"]).iter().any(is_wanted))
    })
}

/// Returns the group and clip of `q.bedrock('group', 'clip')`, or of the older `bedrock(group, clip)`.
fn named_clip(entry: &Value) -> Option<(String, String)> {
    let call = entry.as_str().or_else(|| entry["animation"].as_str().filter(|_| holds(entry)))?;
    let mut names =
        call.split_once("bedrock(")?.1.split([',', ')']).map(|name| name.trim_matches(['\'', '"', ' ']));
    Some((bare(names.next()?), names.next()?.to_owned()))
}

/// Reads each animation file once.
struct Groups<'a> {
    index: &'a Index,
    read: HashMap<String, Group>,
}

impl Groups<'_> {
    fn get(&mut self, name: &str) -> Result<&Group, String> {
        if !self.read.contains_key(name) {
            let group =
                self.index.animations.get(name).map(|path| self.index.files.json(path)).transpose()?;
            self.read.insert(name.to_owned(), group.unwrap_or_default());
        }
        Ok(&self.read[name])
    }
}

impl Pose {
    /// `poser` and `model` are bare names.
    pub fn choose(
        index: &Index,
        geometry: &Geometry,
        [species, poser, model]: [&str; 3],
    ) -> Result<Self, String> {
        let file = index.posers.get(poser).map(|path| index.files.json::<Value>(path)).transpose()?;
        let file = file.unwrap_or_default();
        let roots = || geometry.bones.iter().filter(|bone| bone.parent.is_none());
        let root = file["rootBone"].as_str().and_then(|name| geometry.bone(name));
        let root = root.or_else(|| roots().find(|bone| bone.name == poser)).or_else(|| roots().next());
        let mut pose =
            Self { root: root.map(|bone| bone.name.clone()).unwrap_or_default(), ..Self::default() };
        let mut groups = Groups { index, read: HashMap::new() };

        let resting = resting_pose(&file).unwrap_or(&Value::Null);
        let mut is_posed = false;
        for (group, clip) in items(&resting["animations"]).iter().filter_map(named_clip).take(MOST_CLIPS) {
            is_posed |= pose.play(groups.get(&group)?, &group, &clip, geometry);
        }
        for part in items(&file["transformedParts"]).iter().chain(items(&resting["transformedParts"])) {
            pose.transform(part);
        }
        if is_posed {
            return Ok(pose);
        }
        for name in [poser, model, species].into_iter().chain(index.groups_beside(species)).take(MOST_CLIPS) {
            let group = groups.get(name)?;
            let like = |pattern: &'static str| group.clip_names().filter(move |clip| is_like(clip, pattern));
            if let Some(clip) =
                IDLE_CLIPS.into_iter().flat_map(like).find(|clip| pose.play(group, name, clip, geometry))
            {
                pose.choose_wings(geometry, clip.starts_with("air_"));
                return Ok(pose);
            }
        }
        pose.choose_wings(geometry, false);
        Ok(pose)
    }

    /// Returns whether the clip moved anything.
    fn play(&mut self, group: &Group, name: &str, clip: &str, geometry: &Geometry) -> bool {
        let Some(mut frame) = group.first_frame(name, clip) else { return false };
        let is_rolled = |(bone, shift): (&String, &BoneTransform)| {
            let is_body = || {
                *bone == self.root
                    || geometry.bone(bone).is_some_and(|bone| bone.parent.as_ref() == Some(&self.root))
            };
            shift.rotation.z.abs() >= BEACHED_DEGREES && is_body()
        };
        if clip == "ground_idle" && frame.iter().any(is_rolled) {
            frame = group.first_frame(name, "water_idle").unwrap_or(frame);
        }
        frame.into_iter().for_each(|(bone, shift)| self.frame.entry(bone).or_default().add(shift));
        true
    }

    fn transform(&mut self, part: &Value) {
        let Some(bone) = part["part"].as_str() else { return };
        self.frame.entry(bone.to_owned()).or_default().add(BoneTransform {
            rotation: triple(&part["rotation"]).unwrap_or(Vec3::ZERO),
            position: triple(&part["position"]).unwrap_or(Vec3::ZERO) * Vec3::new(1.0, -1.0, 1.0),
            scale: triple(&part["scale"]).unwrap_or(Vec3::ONE),
        });
        match molang::truth(&part["isVisible"]) {
            Some(false) => drop(self.hidden.insert(bone.to_owned())),
            Some(true) => drop(self.hidden.remove(bone)),
            None => {}
        }
    }

    /// Hides one pair of wings. A bird's model has both open and folded wings, and in the game Cobblemon's code
    /// chooses between them.
    fn choose_wings(&mut self, geometry: &Geometry, is_flying: bool) {
        for open in geometry.bones.iter().filter(|bone| bone.name.contains("open")) {
            let is_wing = open.parent.iter().chain([&open.name]).any(|name| name.contains("wing"));
            let twins = ["closed", "folded"].map(|word| open.name.replace("open", word));
            if let Some(twin) = twins.into_iter().find(|twin| is_wing && geometry.bone(twin).is_some()) {
                self.hidden.insert(if is_flying { twin } else { open.name.clone() });
            }
        }
    }
}
