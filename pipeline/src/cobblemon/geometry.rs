//! Reads a Bedrock model: its bones, its cubes, and the faces that box UV mapping makes of them.

use glam::{Affine3A, Mat3A, Vec2, Vec3};
use serde::Deserialize;
use serde_json::Value;

use super::molang;
use super::source_files::SourceFiles;

/// The limit is about twenty times the number of parts in Cobblemon's largest model.
const MOST_PARTS: usize = 4096;

#[derive(Deserialize)]
struct File {
    #[serde(rename = "minecraft:geometry")]
    geometries: Vec<Geometry>,
}

#[derive(Deserialize)]
pub struct Geometry {
    description: Description,
    pub bones: Vec<Bone>,
}

#[derive(Deserialize)]
struct Description {
    texture_width: f32,
    texture_height: f32,
}

#[derive(Deserialize)]
pub struct Bone {
    pub name: String,
    pub parent: Option<String>,
    #[serde(default)]
    pub pivot: [f32; 3],
    #[serde(default)]
    pub rotation: [f32; 3],
    #[serde(default)]
    pub cubes: Vec<Cube>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Cube {
    origin: [f32; 3],
    size: [f32; 3],
    uv: Value,
    inflate: f32,
    mirror: Value,
    pivot: [f32; 3],
    rotation: [f32; 3],
}

/// A parallelogram, and the rectangle of the texture that covers it.
#[derive(Debug, Clone, Copy)]
pub struct Face {
    pub top_left: Vec3,
    pub across: Vec3,
    pub down: Vec3,
    /// The unit vector that points outward.
    pub normal: Vec3,
    /// The rectangle of the texture, in fractions of the texture's sides.
    pub uv: Vec2,
    pub uv_size: Vec2,
    pub is_head: bool,
}

/// Turns by `degrees` and scales about `pivot`, and then moves by `shift`.
pub fn placement(pivot: Vec3, degrees: Vec3, scale: Vec3, shift: Vec3) -> Affine3A {
    let [x, y, z] = degrees.to_array().map(f32::to_radians);
    let turn = Mat3A::from_rotation_z(-z) * Mat3A::from_rotation_y(y) * Mat3A::from_rotation_x(-x);
    let matrix3 = turn * Mat3A::from_diagonal(scale);
    Affine3A { matrix3, translation: (pivot + shift - matrix3 * pivot).into() }
}

impl Geometry {
    pub fn read(files: &SourceFiles, path: &str) -> Result<Self, String> {
        let geometry = files.json::<File>(path)?.geometries.into_iter().next();
        let geometry = geometry.ok_or_else(|| format!("{path}: it holds no geometry"))?;
        let cubes = || geometry.bones.iter().flat_map(|bone| &bone.cubes);
        let fault = if geometry.bones.len().max(cubes().count()) > MOST_PARTS {
            format!("it is past the limit of {MOST_PARTS} bones or cubes")
        } else if cubes().any(|cube| cube.uv.is_object()) {
            "it has per-face UV, which Cobblemon does not support; export it with box UV".to_owned()
        } else if geometry.texture_size().min_element() < 1.0 {
            "its texture has no size".to_owned()
        } else {
            return Ok(geometry);
        };
        Err(format!("{path}: {fault}"))
    }

    pub fn texture_size(&self) -> Vec2 {
        Vec2::new(self.description.texture_width, self.description.texture_height)
    }

    pub fn head(&self) -> Option<&Bone> {
        self.bone("head").or_else(|| self.bones.iter().find(|bone| bone.name.starts_with("head")))
    }

    pub fn bone(&self, name: &str) -> Option<&Bone> {
        self.bones.iter().find(|bone| bone.name == name)
    }
}

impl Cube {
    fn is_mirrored(&self) -> bool {
        molang::truth(&self.mirror) == Some(true)
    }

    /// Returns the cube's corners under a bone's placement. Bits 0, 1 and 2 of an index choose the far end of x, y
    /// and z.
    pub fn corners(&self, bone: Affine3A) -> [Vec3; 8] {
        let place = bone * placement(self.pivot.into(), self.rotation.into(), Vec3::ONE, Vec3::ZERO);
        let origin = Vec3::from(self.origin);
        let ends = [origin - self.inflate, origin + Vec3::from(self.size) + self.inflate];
        std::array::from_fn(|index| {
            let x = ends[(index & 1) ^ usize::from(self.is_mirrored())].x;
            place.transform_point3(Vec3::new(x, ends[(index >> 1) & 1].y, ends[index >> 2].z))
        })
    }

    /// Returns the cube's faces that have an area.
    pub fn faces(&self, corners: [Vec3; 8], texture: Vec2, is_head: bool) -> impl Iterator<Item = Face> {
        let [w, h, d] = self.size;
        let uv = Vec2::from([0, 1].map(|index| molang::number(&self.uv[index], 0.0).unwrap_or(0.0)));
        let side = if self.is_mirrored() { -1.0 } else { 1.0 };
        // Each row has the texture's rectangle, the corners that get its top left, top right and bottom left, and
        // the outward direction.
        [
            ([d, d, w, h], [2, 3, 0], side),
            ([2.0 * d + w, d, w, h], [7, 6, 5], side),
            ([0.0, d, d, h], [6, 2, 4], side),
            ([d + w, d, d, h], [3, 7, 1], side),
            ([d, 0.0, w, d], [6, 7, 2], side),
            ([d + w, 0.0, w, d], [4, 5, 0], -side),
        ]
        .into_iter()
        .filter(|([.., width, height], ..)| width * height != 0.0)
        .filter_map(move |([left, top, width, height], indexes, outward)| {
            let [top_left, top_right, bottom_left] = indexes.map(|index: usize| corners[index]);
            let (across, down) = (top_right - top_left, bottom_left - top_left);
            Some(Face {
                top_left,
                across,
                down,
                normal: across.cross(down).try_normalize()? * outward,
                uv: (uv + Vec2::new(left, top)) / texture,
                uv_size: Vec2::new(width, height) / texture,
                is_head,
            })
        })
    }
}
