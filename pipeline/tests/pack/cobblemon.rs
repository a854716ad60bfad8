//! The models here are boxes made for these tests.

use std::io::Write;
use std::time::{Duration, SystemTime};

use image::{ImageFormat, Rgba, RgbaImage};
use pullsmith_content::Compiler;
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, MINI_SET};
use pullsmith_pipeline::check_art;

use crate::{ART, BLUE, RED, assert_refused, assert_says, baked, encoded, lines, plain_png};

pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const FILES: &str = "mod/assets/cobblemon/bedrock/pokemon";
const SKINS: &str = "mod/assets/cobblemon/textures/pokemon";
const SETTINGS: &str = "config/server.toml";

/// A body with the left half of the texture, and before it a head with the right half.
const GEOMETRY: &str = r#"{"minecraft:geometry": [{
  "description": {"texture_width": 64, "texture_height": 32}, "a_later_key": 1,
  "bones": [
    {"name": "body", "pivot": [0, 0, 0], "cubes": [{"origin": [-4, 0, -4], "size": [8, 8, 8], "uv": [0, 0]}]},
    {"name": "head", "parent": "body", "pivot": [0, 4, -4], "cubes": [{"origin": [-2, 2, -8], "size": [4, 4, 4], "uv": [32, 0]}]}
  ]}]}"#;

fn skin(body: [u8; 4], head: [u8; 4]) -> Vec<u8> {
    encoded(RgbaImage::from_fn(64, 32, |x, _| Rgba(if x < 32 { body } else { head })), ImageFormat::Png)
}

/// Red with a blue head, or green all over when shiny.
pub fn add_species(files: &Fixture, folder: &str, id: &str) {
    files.write(&format!("{FILES}/models/{folder}/{id}.geo.json"), GEOMETRY);
    files.write(&format!("{SKINS}/{id}.png"), skin(RED, BLUE));
    files.write(&format!("{SKINS}/{id}_shiny.png"), skin(GREEN, GREEN));
    let texture = format!("cobblemon:textures/pokemon/{id}");
    files.write(
        &format!("{FILES}/resolvers/{folder}/0_{id}.json"),
        format!(
            r#"{{"species": "cobblemon:{id}", "variations": [
              {{"aspects": [], "poser": "cobblemon:{id}", "model": "cobblemon:{id}.geo", "texture": "{texture}.png"}},
              {{"aspects": ["shiny"], "texture": "{texture}_shiny.png"}}]}}"#
        ),
    );
}

pub fn with_models() -> Fixture {
    let files = Fixture::new(&[MINI, "//- config/server.toml\npack.cobblemon = \"mod\""]);
    files.write(
        MINI_CARDS,
        "number,name,rarity,type,pokedex,evolves_from_pokedex\n1,Charizard,rare_holo,metal,6,5\n\
         2,Shining Charizard,rare,metal,6,\n3,Charmeleon,common,metal,5,\n4,Bill,common,,,\n",
    );
    files.replace(MINI_SET, r#""total": 6"#, r#""total": 4, "wrapper_pokedex": {"red": 6}"#);
    add_species(&files, "0006_charizard", "charizard");
    add_species(&files, "0005_charmeleon", "charmeleon");
    files
}

/// Pixels of one pure colour, however it is lit. No template draws any.
pub fn count(image: &RgbaImage, colour: [u8; 4]) -> usize {
    let is_pure =
        |pixel: &&Rgba<u8>| (0..3).all(|at| if colour[at] > 0 { pixel[at] > 130 } else { pixel[at] == 0 });
    image.pixels().filter(is_pure).count()
}

pub fn window(files: &Fixture, number: u32) -> RgbaImage {
    image::imageops::crop_imm(&baked(files).1.card(number), 24, 40, 208, 144).to_image()
}

fn set_view(files: &Fixture, view: &str) {
    files.write(SETTINGS, format!("[pack]\ncobblemon = \"mod\"\nspecies.Charizard = {{ {view} }}"));
}

fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_model_is_on_its_card_its_wrapper_and_the_next_stage() {
    let files = with_models();
    let (result, zip) = baked(&files);
    assert_eq!(lines(&result.diagnostics), "");
    let card = window(&files, 1);
    assert!(count(&card, RED) > 8000 && count(&card, BLUE) > 2000);
    assert!(count(&window(&files, 2), GREEN) > 10_000);
    assert!(count(&image::imageops::crop_imm(&zip.card(1), 14, 13, 32, 24).to_image(), BLUE) > 100);
    assert!(count(&zip.sprite("pack/demo/mini/red"), RED) > 8000);
    assert_eq!(count(&zip.sprite("pack/demo/mini/blue"), RED), 0);
}

#[test]
fn the_owners_art_wins() {
    let files = with_models();
    files.write(&format!("{ART}/1.png"), plain_png(208, 144, GREEN));
    assert_eq!(count(&window(&files, 1), GREEN), 208 * 144);
    assert_eq!(count(&baked(&files).1.sprite("pack/demo/mini/red"), RED), 0);
}

#[test]
fn a_view_turns_enlarges_and_hides() {
    let files = with_models();
    set_view(&files, "yaw = 0, pitch = 0");
    let front = window(&files, 1);
    // From the front, the head hides a quarter of a square that is 92% of the window's height.
    let square = (144.0f64 * 0.92).powi(2);
    assert!((count(&front, BLUE) as f64 / square - 0.25).abs() < 0.02);
    assert!((count(&front, RED) as f64 / square - 0.75).abs() < 0.04);
    set_view(&files, "yaw = 180, pitch = 0");
    assert_eq!(count(&window(&files, 1), BLUE), 0);
    set_view(&files, "yaw = 0, pitch = 0, zoom = 0.5");
    assert!((count(&window(&files, 1), BLUE) as f64 / square - 0.0625).abs() < 0.01);
    set_view(&files, r#"hide = ["he*", "tail"]"#);
    assert_eq!(count(&window(&files, 1), BLUE), 0);
    assert_says(&baked(&files).0.diagnostics, "bones that the model lacks: `tail` of charizard");
    set_view(&files, "zoom = 0");
    assert_refused(&files, "server.toml:3 … `zoom` must be a number from 0.1 to 10");
    files.write(SETTINGS, "[pack]\ncobblemon = \"mod\"\nspecies.charzard.yaw = 3");
    assert_says(&baked(&files).0.diagnostics, "names no species … did you mean `charizard`?");
}

#[test]
fn the_idle_clip_poses_it_and_a_poser_chooses_another() {
    let files = with_models();
    set_view(&files, "yaw = 0, pitch = 0");
    files.write(
        &format!("{FILES}/animations/0006_charizard/charizard.animation.json"),
        r#"{"animations": {
          "animation.charizard.ground_idle": {"bones": {"tail": {"scale": 0},
            "body": {"rotation": {"0.0": {"post": [0, "180 * Math.cos(q.anim_time * 90) + math.later(3)", 0]}, "1.0": [0, 0, 0]}}}},
          "animation.charizard.proud": {"bones": {"head": {"scale": 2.5}}}}}"#,
    );
    assert_eq!(count(&window(&files, 1), BLUE), 0);
    files.write(
        &format!("{FILES}/posers/0006_charizard/charizard.json"),
        r#"{"poses": {
          "fight": {"poseTypes": ["PROFILE"], "isBattle": true, "animations": ["q.bedrock('charizard', 'ground_idle')"]},
          "rest": {"poseTypes": ["PROFILE"], "animations": ["q.look('head')", "q.bedrock('charizard', 'proud')"]}}}"#,
    );
    assert_eq!(count(&window(&files, 1), RED), 0);
}

#[test]
fn a_layer_is_drawn_over_the_skin_and_an_emissive_one_is_not_shaded() {
    let files = with_models();
    files.write(&format!("{SKINS}/glow.png"), skin([0; 4], GREEN));
    files.write(
        &format!("{FILES}/resolvers/0006_charizard/1_glow.json"),
        r#"{"species": "cobblemon:charizard", "order": 1, "variations": [{"aspects": [], "layers": [
          {"name": "glow", "emissive": "true", "texture": {"frames": ["cobblemon:textures/pokemon/glow.png"]}}]}]}"#,
    );
    let card = window(&files, 1);
    assert!(count(&card, BLUE) == 0 && count(&card, RED) > 8000);
    assert!(card.pixels().filter(|pixel| pixel.0 == GREEN).count() > 2000);
}

#[test]
fn a_later_source_wins_and_may_add_a_species() {
    let files = with_models();
    let resolver = br#"{"species": "addon:boxmon", "variations": [
        {"aspects": [], "model": "cobblemon:charizard.geo", "texture": "cobblemon:textures/pokemon/charmeleon.png"}]}"#;
    files.write(
        "addon.zip",
        zip_of(&[
            ("My add-on/assets/cobblemon/textures/pokemon/charizard.png", &skin(GREEN, BLUE)),
            ("My add-on/assets/addon/bedrock/pokemon/resolvers/boxmon/0_boxmon.json", resolver),
            ("My add-on/data/addon/species/custom/boxmon.json", br#"{"nationalPokedexNumber": 5001}"#),
        ]),
    );
    files.replace(MINI_CARDS, "Bill,common,,", "Boxmon,common,metal,5001");
    files.write(SETTINGS, r#"pack.cobblemon = ["mod", "addon.zip"]"#);
    assert!(count(&window(&files, 1), GREEN) > 8000 && count(&window(&files, 4), RED) > 8000);
    files.write(SETTINGS, r#"pack.cobblemon = ["addon.zip", "mod"]"#);
    assert_eq!(count(&window(&files, 1), GREEN), 0);
}

#[test]
fn missing_and_damaged_models_get_the_crest_and_one_warning() {
    let files = with_models();
    files.replace(MINI_CARDS, "Bill,common,,", "Abra,common,metal,63");
    let model = format!("{FILES}/models/0006_charizard/charizard.geo.json");
    let faults = [
        ("{\"minecraft:geo".to_owned(), "EOF"),
        (GEOMETRY.replace("[32, 0]", r#"{"north": {}}"#), "per-face UV"),
        (GEOMETRY.replace("[8, 8, 8]", "[8e30, 8e30, 8]"), "too large"),
    ];
    for (text, cause) in faults {
        files.write(&model, text);
        let warnings = baked(&files).0.diagnostics;
        assert_eq!(warnings.len(), 1, "{}", lines(&warnings));
        assert_says(&warnings, &format!("no model for 1 species: abra … charizard.geo.json … {cause}"));
        assert!(count(&window(&files, 1), RED) == 0 && count(&window(&files, 3), RED) > 8000);
    }
    files.write("cut.jar", b"PK\x03\x04 and no more");
    files.write(SETTINGS, r#"pack.cobblemon = "cut.jar""#);
    assert_says(&baked(&files).0.diagnostics, "damaged file … cut.jar");
    files.remove("cut.jar");
    assert_refused(&files, "cut.jar … there is no such file");
}

#[test]
fn an_entry_past_the_limit_is_not_unpacked() {
    let files = with_models();
    let huge = vec![b' '; pullsmith_rules::limits::FILE_BYTES as usize + 1];
    files.write(
        "bomb.zip",
        zip_of(&[("assets/cobblemon/bedrock/pokemon/models/x/charizard.geo.json", &huge)]),
    );
    files.write(SETTINGS, r#"pack.cobblemon = ["mod", "bomb.zip"]"#);
    assert_says(&baked(&files).0.diagnostics, "charizard.geo.json … past the limit");
}

#[test]
fn pictures_are_cached_by_content_and_casts_by_the_jars_stamp() {
    let files = with_models();
    let first = baked(&files).0;
    let read = |path: &String| (path["mod/".len()..].to_owned(), std::fs::read(files.path(path)).unwrap());
    let entries: Vec<_> = pullsmith_content::list_folder(files.root(), "mod").0.iter().map(read).collect();
    files.write(
        "mod.jar",
        zip_of(&entries.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect::<Vec<_>>()),
    );
    let jar = std::fs::File::options().write(true).open(files.path("mod.jar")).unwrap();
    jar.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    files.write(SETTINGS, r#"pack.cobblemon = "mod.jar""#);
    let second = baked(&files).0;
    assert_eq!((second.rebuilt, &second.sha1), (0, &first.sha1));

    // What is remembered is believed, which shows that the jar is not read again.
    files.replace("state/pack/cobblemon.json", r#""faults":[]"#, r#""faults":["remembered"]"#);
    assert_says(&baked(&files).0.diagnostics, "remembered");
    files.remove("state");
    assert_eq!(baked(&files).0.sha1, first.sha1);

    files.write(&format!("{SKINS}/charmeleon.png"), skin(BLUE, RED));
    files.write(SETTINGS, r#"pack.cobblemon = "mod""#);
    assert_eq!(baked(&files).0.rebuilt, 2, "its own card, and the one that evolves from it");
}

#[test]
fn a_banner_shows_its_featured_and_check_names_those_without_a_model() {
    let files = with_models();
    files.add(GACHA);
    ["mewtwo", "alakazam", "gengar", "abra"].iter().for_each(|id| add_species(&files, id, id));
    assert!(count(&baked(&files).1.picture("assets/pullsmith/textures/banner/a.png"), RED) > 15_000);
    let warnings = check_art(files.root(), &Compiler::new(files.root()).compile());
    assert_says(&warnings, "2 Pokémon in banners' pools have no model … pidgey, zapdos (in a, always, b)");
    files.write(SETTINGS, "# no jar");
    assert_eq!(check_art(files.root(), &Compiler::new(files.root()).compile()), []);
}
