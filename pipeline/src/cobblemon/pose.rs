//! Chooses how a species stands for its picture: by its JSON poser, or else by the names of its clips.

use std::collections::{HashMap, HashSet};

use glam::Vec3;
use serde_json::Value;

use super::animation::{BoneTransform, Frame, Group, triple};
use super::geometry::Geometry;
use super::index::{Index, bare};
use super::molang;
use super::shot::{Shot, Stance};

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

/// How far into its clip a walk or a cry is caught. At their start they look like standing still.
const MID_MOTION: f32 = 0.4;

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
    /// The animation group of the last clip that was played.
    group: String,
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

/// Returns the types of pose and the names of clips that show a stance, best first. A species that cannot fly walks.
fn sources_of(stance: Stance) -> (&'static [&'static str], &'static [&'static str]) {
    match stance {
        Stance::Rest => (&POSE_TYPES, &[]),
        Stance::Battle => (&["STAND"], &["battle_idle"]),
        Stance::Flight => (&["HOVER", "FLY", "WALK"], &["air_idle", "air_fly", "ground_walk"]),
        Stance::Walk => (&["WALK"], &["ground_walk"]),
    }
}

fn pose_in(poser: &Value, stance: Stance) -> Option<&Value> {
    let poses = poser["poses"].as_object()?;
    let is_wanted_case = |case: &str| case == "isBattle" && stance == Stance::Battle;
    let suits = |pose: &&Value| {
        holds(pose)
            && SPECIAL_CASES
                .iter()
                .all(|case| (molang::truth(&pose[case]) == Some(true)) == is_wanted_case(case))
    };
    sources_of(stance).0.iter().find_map(|wanted| {
        let is_wanted = |kind: &Value| kind.as_str().is_some_and(|kind| kind.eq_ignore_ascii_case(wanted));
        poses.values().filter(suits).find(|pose| items(&pose["poseTypes"]).iter().any(is_wanted))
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
        shot: &Shot,
    ) -> Result<Self, String> {
        let file = index.posers.get(poser).map(|path| index.files.json::<Value>(path)).transpose()?;
        let file = file.unwrap_or_default();
        let roots = || geometry.bones.iter().filter(|bone| bone.parent.is_none());
        let root = file["rootBone"].as_str().and_then(|name| geometry.bone(name));
        let root = root.or_else(|| roots().find(|bone| bone.name == poser)).or_else(|| roots().next());
        let mut pose =
            Self { root: root.map(|bone| bone.name.clone()).unwrap_or_default(), ..Self::default() };
        let mut groups = Groups { index, read: HashMap::new() };
        if !pose.follow_poser(&file, shot.stance, &mut groups, geometry)? {
            let names = [poser, model, species].into_iter().chain(index.groups_beside(species));
            pose.follow_clip_names(names, shot.stance, &mut groups, geometry)?;
        }
        if shot.cries {
            let name = pose.group.clone();
            pose.play(groups.get(&name)?, &name, "cry", geometry);
        }
        // A species without a head leans instead.
        let (bone, share) = geometry.head().map_or((&pose.root, 0.6), |head| (&head.name, 1.0));
        pose.frame.entry(bone.clone()).or_default().rotation += Vec3::from(shot.head) * share;
        Ok(pose)
    }

    /// Returns whether the poser has a clip that moves anything.
    fn follow_poser(
        &mut self,
        file: &Value,
        stance: Stance,
        groups: &mut Groups<'_>,
        geometry: &Geometry,
    ) -> Result<bool, String> {
        let chosen = pose_in(file, stance).or_else(|| pose_in(file, Stance::Rest)).unwrap_or(&Value::Null);
        let mut is_posed = false;
        for (group, clip) in items(&chosen["animations"]).iter().filter_map(named_clip).take(MOST_CLIPS) {
            is_posed |= self.play(groups.get(&group)?, &group, &clip, geometry);
        }
        for part in items(&file["transformedParts"]).iter().chain(items(&chosen["transformedParts"])) {
            self.transform(part);
        }
        Ok(is_posed)
    }

    fn follow_clip_names<'a>(
        &mut self,
        group_names: impl Iterator<Item = &'a str>,
        stance: Stance,
        groups: &mut Groups<'_>,
        geometry: &Geometry,
    ) -> Result<(), String> {
        for name in group_names.take(MOST_CLIPS) {
            let group = groups.get(name)?;
            let like =
                |&pattern: &&'static str| group.clip_names().filter(move |clip| is_like(clip, pattern));
            let mut clips = sources_of(stance).1.iter().chain(&IDLE_CLIPS).flat_map(like);
            if let Some(clip) = clips.find(|clip| self.play(group, name, clip, geometry)) {
                self.choose_wings(geometry, clip.starts_with("air_"));
                return Ok(());
            }
        }
        self.choose_wings(geometry, false);
        Ok(())
    }

    /// Returns whether the clip moved anything.
    fn play(&mut self, group: &Group, name: &str, clip: &str, geometry: &Geometry) -> bool {
        let progress = if matches!(clip, "cry" | "ground_walk") { MID_MOTION } else { 0.0 };
        let Some(mut frame) = group.frame(name, clip, progress) else { return false };
        name.clone_into(&mut self.group);
        let is_rolled = |(bone, shift): (&String, &BoneTransform)| {
            let is_body = || {
                *bone == self.root
                    || geometry.bone(bone).is_some_and(|bone| bone.parent.as_ref() == Some(&self.root))
            };
            shift.rotation.z.abs() >= BEACHED_DEGREES && is_body()
        };
        if clip.starts_with("ground_") && frame.iter().any(is_rolled) {
            frame = group.frame(name, "water_idle", 0.0).unwrap_or(frame);
        }
        frame.into_iter().for_each(|(bone, shift)| self.frame.entry(bone).or_default().add(shift));
        true
    }

    fn transform(&mut self, part: &Value) {
        let Some(bone) = part["part"].as_str() else { return };
        self.frame.entry(bone.to_owned()).or_default().add(BoneTransform {
            rotation: triple(&part["rotation"], 0.0).unwrap_or(Vec3::ZERO),
            position: triple(&part["position"], 0.0).unwrap_or(Vec3::ZERO) * Vec3::new(1.0, -1.0, 1.0),
            scale: triple(&part["scale"], 0.0).unwrap_or(Vec3::ONE),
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
