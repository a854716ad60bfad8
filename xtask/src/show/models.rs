//! Reads a baked resource pack, and turns an item into the rectangles of its front and back.

use std::collections::BTreeMap;
use std::f32::consts::PI;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use glam::{Affine3A, Vec2, Vec3, Vec4};
use image::RgbaImage;
use pullsmith_testgame::{Content, Sighting, Translations};
use serde_json::Value;

use super::camera::Quad;
use super::text;

pub struct ResourcePack {
    files: BTreeMap<String, Vec<u8>>,
    pub translations: Translations,
}

fn path_of(folder: &str, id: &str) -> String {
    format!("assets/{}", id.replacen(':', &format!("/{folder}/"), 1))
}

fn numbers<const N: usize>(list: &Value) -> [f32; N] {
    std::array::from_fn(|index| list[index].as_f64().unwrap_or_default() as f32 / 16.0)
}

impl ResourcePack {
    pub fn read(path: &Path) -> Result<Self> {
        let (mut zip, mut files) = (zip::ZipArchive::new(std::fs::File::open(path)?)?, BTreeMap::new());
        for index in 0..zip.len() {
            let (mut file, mut bytes) = (zip.by_index(index)?, Vec::new());
            file.read_to_end(&mut bytes)?;
            files.insert(String::from_utf8(file.name_raw().to_vec())?, bytes);
        }
        Ok(Self { translations: Translations::load(&files, "en_us"), files })
    }

    /// A file that the pack lacks is null.
    pub fn json(&self, path: &str) -> Value {
        self.files.get(path).and_then(|bytes| serde_json::from_slice(bytes).ok()).unwrap_or_default()
    }

    /// `file` is an id with its extension.
    pub fn texture(&self, file: &str) -> Result<Arc<RgbaImage>> {
        let bytes =
            self.files.get(&path_of("textures", file)).with_context(|| format!("the pack lacks {file}"))?;
        Ok(image::load_from_memory(bytes)?.into_rgba8().into())
    }

    /// Returns the model that a number shows, and then its parents. There are none for the game's own art.
    fn models(&self, item: &str, number: u32) -> Vec<Value> {
        let definition = self.json(&format!("{}.json", path_of("items", item)));
        let entries = definition["model"]["entries"].as_array().into_iter().flatten();
        let entry = entries.into_iter().rfind(|entry| entry["threshold"].as_f64() <= Some(number.into()));
        let model = |id: &Value| {
            Some(self.json(&format!("{}.json", path_of("models", id.as_str()?)))).filter(Value::is_object)
        };
        std::iter::successors(entry.and_then(|entry| model(&entry["model"]["model"])), |child| {
            model(&child["parent"])
        })
        .collect()
    }

    fn item(&self, matrix: Affine3A, item: &str, number: u32) -> Result<Vec<Quad>> {
        let (models, square) = (self.models(item, number), [Vec2::splat(-0.5), Vec2::splat(0.5)]);
        let texture_id = |slot: &str| models.iter().find_map(|model| model["textures"][slot].as_str());
        let Some(elements) = models.iter().find_map(|model| model["elements"].as_array()) else {
            return Ok(match texture_id("layer0") {
                Some(id) => vec![Quad::new(matrix, square, 0.0, self.texture(&format!("{id}.png"))?)],
                None => {
                    let grey = Arc::new(RgbaImage::from_pixel(1, 1, [150, 150, 158, 255].into()));
                    [0.0, PI]
                        .map(|turn| {
                            Quad::new(matrix * Affine3A::from_rotation_y(turn), square, 0.0, grey.clone())
                        })
                        .into()
                }
            });
        };
        let mut quads = Vec::new();
        for (element, (side, turn)) in
            elements.iter().flat_map(|it| [("south", 0.0), ("north", PI)].map(|side| (it, side)))
        {
            let Some(slot) = element["faces"][side]["texture"].as_str() else { continue };
            let id = texture_id(slot.trim_start_matches('#'))
                .with_context(|| format!("{item} {number} lacks {slot}"))?;
            let turn = Affine3A::from_rotation_y(turn);
            let [from, to] =
                ["from", "to"].map(|key| turn.transform_point3(Vec3::from(numbers(&element[key])) - 0.5));
            let (corners, texture) =
                ([from.min(to).truncate(), from.max(to).truncate()], self.texture(&format!("{id}.png"))?);
            // Of an animation, only the first frame is drawn.
            let frame =
                self.json(&format!("{}.png.mcmeta", path_of("textures", id)))["animation"]["height"].as_f64();
            let share = frame.map_or(1.0, |height| height as f32 / texture.height() as f32);
            let area = Vec4::from(numbers(&element["faces"][side]["uv"])) * Vec4::new(1.0, share, 1.0, share);
            quads.push(Quad { area, ..Quad::new(matrix * turn, corners, from.z.max(to.z), texture) });
        }
        Ok(quads)
    }

    pub fn quads(&self, part: &Sighting) -> Result<Vec<Quad>> {
        match &part.content {
            Content::Item { id, model_data } => self.item(part.matrix, id, *model_data),
            Content::Text { text, line_width, background } => {
                text::quads(self, part.matrix, text, *line_width, *background)
            }
        }
    }
}
