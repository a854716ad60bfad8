mod art;
mod building;
mod cobblemon;
mod forms;
mod languages;
mod looks;
mod merged_files;
mod merged_looks;
mod merging;
mod models;
mod prints;
mod prizes;
mod resolver;
mod shelf;
mod show;
mod tcg_mod;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use pullsmith_content::{Compiler, Diagnostic};
use pullsmith_fixture::{Fixture, MINI};
use pullsmith_pipeline::{Baked, bake};
use serde_json::Value;

const ART: &str = "data/demo/tcg/sets/mini/art";
const PAPER: &str = "minecraft:paper";
const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn mini() -> Fixture {
    Fixture::new(&[MINI])
}

fn try_bake(files: &Fixture) -> Result<Baked, Vec<Diagnostic>> {
    let baked = bake(files.root(), &Compiler::new(files.root()).compile(), &())?;
    baked.write(&files.path("dist")).unwrap();
    Ok(baked)
}

fn lines(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|found| format!("{} {} | {}\n", found.place, found.message, found.hint)).collect()
}

#[track_caller]
fn assert_says(diagnostics: &[Diagnostic], pieces: &str) {
    let text = lines(diagnostics);
    assert!(
        text.lines().any(|line| pieces.split(" … ").all(|piece| line.contains(piece))),
        "{pieces} in\n{text}"
    );
}

#[track_caller]
fn assert_refused(files: &Fixture, pieces: &str) {
    assert_says(&try_bake(files).err().expect("the bake is refused"), pieces);
}

#[track_caller]
fn baked(files: &Fixture) -> (Baked, Zip) {
    let baked = try_bake(files).unwrap_or_else(|faults| panic!("{}", lines(&faults)));
    (baked, Zip::read(&files.path("dist/resource-pack.zip")))
}

struct Zip(BTreeMap<String, Vec<u8>>);

impl Zip {
    fn read(path: &Path) -> Self {
        let mut archive = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
        let entry = |index| {
            let (mut file, mut bytes) = (archive.by_index(index).ok()?, Vec::new());
            file.read_to_end(&mut bytes).unwrap();
            Some((String::from_utf8(file.name_raw().to_vec()).unwrap(), bytes))
        };
        Self((0..).map_while(entry).collect())
    }

    #[track_caller]
    fn json(&self, path: &str) -> Value {
        serde_json::from_slice(self.0.get(path).unwrap_or_else(|| panic!("no {path}"))).unwrap()
    }

    #[track_caller]
    fn picture(&self, path: &str) -> RgbaImage {
        image::load_from_memory(self.0.get(path).unwrap_or_else(|| panic!("no {path}"))).unwrap().into_rgba8()
    }

    fn sprite(&self, name: &str) -> RgbaImage {
        self.picture(&format!("assets/pullsmith/textures/item/{name}.png"))
    }

    fn card(&self, number: u32) -> RgbaImage {
        self.sprite(&format!("card/demo/mini/{number}"))
    }

    /// As 1.21.1 does it: the last override that a stack's number reaches.
    fn overridden(&self, path: &str, number: u64) -> Option<String> {
        let reached = |entry: &&Value| {
            entry["predicate"]["custom_model_data"].as_u64().is_some_and(|from| from <= number)
        };
        Some(self.json(path)["overrides"].as_array()?.iter().rfind(reached)?["model"].as_str()?.to_owned())
    }

    /// The model that a number shows, which must be the same on an old game and on a new one.
    #[track_caller]
    fn shown(&self, item: &str, number: u64) -> String {
        let name = item.trim_start_matches("minecraft:");
        let old = self.overridden(&format!("legacy/assets/minecraft/models/item/{name}.json"), number);
        let dispatch = &self.json(&format!("assets/minecraft/items/{name}.json"))["model"];
        let reached = dispatch["entries"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["threshold"].as_u64() <= Some(number));
        let new = reached
            .max_by_key(|entry| entry["threshold"].as_u64())
            .map_or(&dispatch["fallback"], |entry| &entry["model"]);
        assert_eq!(old.unwrap_or(format!("minecraft:item/{name}")), new["model"], "{number}");
        new["model"].as_str().unwrap().to_owned()
    }
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn plain_png(width: u32, height: u32, colour: [u8; 4]) -> Vec<u8> {
    encoded(RgbaImage::from_pixel(width, height, Rgba(colour)), ImageFormat::Png)
}

fn is_near(pixel: &Rgba<u8>, colour: [u8; 4]) -> bool {
    pixel.0.iter().zip(colour).all(|(found, wanted)| found.abs_diff(wanted) < 24)
}
