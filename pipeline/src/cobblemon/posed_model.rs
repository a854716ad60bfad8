//! A species' model with its textures and pose. This is everything that its picture depends on except the camera.

use std::collections::{BTreeSet, HashMap};

use glam::{Affine3A, Vec3};
use image::RgbaImage;

use super::geometry::{Bone, Face, Geometry, placement};
use super::index::{Index, bare};
use super::pose::{Pose, is_like};
use super::resolver::{Layer, ResolvedModel};
use super::shot::Shot;
use super::skin::Skin;

const MOST_LAYERS: usize = 16;

/// The most texels that all faces may cover in all layers. Cobblemon's largest model covers a hundredth of this.
const MOST_TEXELS: f32 = 32e6;

/// The largest span of a model, in sixteenths of a block. Beyond it, `f32` cannot separate details that are 0.01
/// apart.
const MOST_SPAN: f32 = 1e5;

pub struct PosedModel {
    pub faces: Vec<Face>,
    /// The textures, with the base texture first.
    pub skins: Vec<Skin>,
    /// The least and greatest corner of all its cubes.
    pub bounds: [Vec3; 2],
    /// The names of all the model's bones, including those that are not drawn.
    pub bones: Vec<String>,
}

impl PosedModel {
    /// `hide` holds names of bones, in which `*` stands for anything.
    pub fn build(
        index: &Index,
        species: &str,
        aspects: &BTreeSet<String>,
        hide: &[String],
        shot: &Shot,
    ) -> Result<Self, String> {
        let resolved = ResolvedModel::of(index.resolvers(species), aspects);
        let model = bare(&resolved.model.ok_or("its resolvers name no model for these aspects")?);
        let path = index.models.get(&model).ok_or_else(|| format!("{model}.geo.json is missing"))?;
        let geometry = Geometry::read(&index.files, path)?;
        let poser = resolved.poser.as_deref().map_or_else(|| species.to_owned(), bare);
        let mut pose = Pose::choose(index, &geometry, [species, &poser, &model], shot)?;
        let bones: Vec<String> = geometry.bones.iter().map(|bone| bone.name.clone()).collect();
        pose.hidden.extend(bones.iter().filter(|bone| hide.iter().any(|like| is_like(bone, like))).cloned());

        if resolved.layers.len() > MOST_LAYERS {
            return Err(format!("it is past the limit of {MOST_LAYERS} layers, with its base texture"));
        }
        let skin = |layer: &Layer| {
            let path = layer.path().ok_or("its resolvers name no texture for these aspects")?;
            Skin::read(index.files.read(&path)?, layer).map_err(|cause| format!("{path}: {cause}"))
        };
        let (skins, images): (Vec<Skin>, Vec<RgbaImage>) =
            resolved.layers.iter().map(skin).collect::<Result<_, String>>()?;

        let mut posed = Self { faces: Vec::new(), skins, bounds: [Vec3::MAX, Vec3::MIN], bones };
        posed.add_faces(&geometry, &pose);
        let covered: f32 = posed.faces.iter().map(|face| (face.uv_size.abs() + 1e-3).element_product()).sum();
        let texels =
            covered * images.iter().map(|image| (image.width() * image.height()) as f32).sum::<f32>();
        let is_finite =
            |face: &Face| (face.top_left + face.across + face.down).is_finite() && face.uv.is_finite();
        let is_vast = posed.bounds[0].cmple(posed.bounds[1]).all()
            && posed.bounds[0].distance(posed.bounds[1]) > MOST_SPAN;
        if is_vast || texels.is_nan() || texels > MOST_TEXELS || !posed.faces.iter().all(is_finite) {
            return Err(format!("{path}: its cubes are too large to draw"));
        }
        let shows =
            |face: &Face| images.iter().any(|image| super::skin::outline(image, face).next().is_some());
        posed.faces.retain(shows);
        if posed.faces.is_empty() { Err(format!("{path}: nothing of it is visible")) } else { Ok(posed) }
    }

    fn add_faces(&mut self, geometry: &Geometry, pose: &Pose) {
        let mut children: HashMap<&str, Vec<&Bone>> = HashMap::new();
        for bone in &geometry.bones {
            children.entry(bone.parent.as_deref().unwrap_or_default()).or_default().push(bone);
        }
        let head = geometry.head();
        let mut waiting =
            Vec::from_iter(geometry.bone(&pose.root).map(|root| (root, Affine3A::IDENTITY, false)));
        while let Some((bone, parent, is_below_head)) = waiting.pop() {
            let shift = pose.frame.get(&bone.name).copied().unwrap_or_default();
            if pose.hidden.contains(&bone.name) || shift.scale == Vec3::ZERO {
                continue;
            }
            let rotation = Vec3::from(bone.rotation) + shift.rotation;
            let place = parent * placement(bone.pivot.into(), rotation, shift.scale, shift.position);
            let is_head = is_below_head || head.is_some_and(|head| head.name == bone.name);
            for cube in &bone.cubes {
                let corners = cube.corners(place);
                self.bounds =
                    corners.iter().fold(self.bounds, |[least, most], at| [least.min(*at), most.max(*at)]);
                self.faces.extend(cube.faces(corners, geometry.texture_size(), is_head));
            }
            // Removing the children as they are visited ends any loop of parents.
            let below = children.remove(bone.name.as_str()).unwrap_or_default();
            waiting.extend(below.into_iter().rev().map(|child| (child, place, is_head)));
        }
    }

    /// Returns a hash that is equal for two models that look alike, whatever files they came from.
    pub fn hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        for face in &self.faces {
            let texture = [face.uv.extend(f32::from(face.is_head)), face.uv_size.extend(0.0)];
            let vectors = [face.top_left, face.across, face.down, face.normal].into_iter().chain(texture);
            let bytes: Vec<u8> =
                vectors.flat_map(|vector| vector.to_array()).flat_map(f32::to_le_bytes).collect();
            hasher.update(&bytes);
        }
        self.skins.iter().for_each(|skin| skin.hash_into(&mut hasher));
        hasher.finalize().to_hex()[..32].to_owned()
    }
}
