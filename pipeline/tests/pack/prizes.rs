use std::collections::BTreeSet;

use image::{ImageFormat, Rgba, RgbaImage};
use pullsmith_content::Compiler;
use pullsmith_fixture::{Fixture, GACHA};
use pullsmith_pipeline::{Host, PictureId, check_art};
use serde_json::json;

use crate::cobblemon::{GREEN, count};
use crate::merging::write_zip;
use crate::{BLUE, RED, assert_says, baked, encoded, lines, plain_png};

const GAME: &str = "game/assets/minecraft";

fn root() -> Fixture {
    Fixture::new(&[GACHA, "//- config/server.toml\npack = { host = false, items = [\"game\", \"mod.jar\"] }"])
}

fn draw(files: &Fixture, ids: &[PictureId]) -> Vec<RgbaImage> {
    let revision = Compiler::new(files.root()).compile().revision.clone().unwrap();
    let host = Host::start(files.root(), false, || None).unwrap();
    let draw = |id| host.gallery().find(&revision, id, 1).unwrap().unwrap().draw().unwrap();
    ids.iter().map(|id| image::load_from_memory(&draw(id)).unwrap().into_rgba8()).collect()
}

fn items(files: &Fixture, ids: &[&str]) -> Vec<RgbaImage> {
    draw(files, &ids.iter().map(|&id| PictureId::Item { id: id.to_owned() }).collect::<Vec<_>>())
}

#[test]
fn an_item_is_drawn_from_its_model_in_any_of_the_owners_sources() {
    let files = root();
    let texture = |name: &str, png: Vec<u8>| files.write(&format!("{GAME}/textures/{name}.png"), png);
    let json_file =
        |name: &str, value: serde_json::Value| files.write(&format!("{GAME}/{name}.json"), value.to_string());
    texture("item/apple", plain_png(16, 16, RED));
    let strip = RgbaImage::from_fn(16, 48, |_, y| Rgba(if y < 16 { GREEN } else { RED }));
    texture("item/frames/first", encoded(strip, ImageFormat::Png));
    let half = RgbaImage::from_fn(16, 16, |x, _| Rgba(if x < 8 { BLUE } else { [0; 4] }));
    texture("item/half", encoded(half, ImageFormat::Png));
    json_file("models/item/clock_00", json!({ "textures": { "layer0": "item/frames/first" } }));
    let plain = json!({ "type": "model", "model": "minecraft:item/clock_00" });
    json_file("items/clock", json!({ "model": { "type": "condition", "on_true": {}, "on_false": plain } }));
    let ball =
        json!({ "textures": { "layer0": "item/apple", "layer1": "#lid", "lid": "minecraft:item/half" } });
    write_zip(&files, "mod.jar", &[("assets/mod/models/item/ball.json", ball.to_string().into())]);
    texture("block/sky", plain_png(16, 16, BLUE));
    json_file("models/item/log", json!({ "parent": "minecraft:block/log" }));
    json_file(
        "models/block/log",
        json!({ "parent": "block/cube_column", "textures": { "top": "block/sky", "side": "item/apple" } }),
    );

    let [apple, clock, ball, log] =
        &items(&files, &["minecraft:apple", "minecraft:clock", "mod:ball", "minecraft:log"])[..]
    else {
        unreachable!()
    };
    let whole = 224 * 224;
    assert_eq!(
        [count(apple, RED), count(clock, GREEN), count(ball, RED), count(ball, BLUE)],
        [whole, whole, whole / 2, whole / 2]
    );
    assert_eq!(
        [(128, 60), (70, 160), (186, 160), (4, 4)].map(|at| log[at].0),
        [BLUE, [204, 0, 0, 255], [153, 0, 0, 255], [0; 4]]
    );
}

#[test]
fn an_item_without_a_usable_texture_gets_an_icon_that_suits_its_name() {
    let files = root();
    files.write(&format!("{GAME}/textures/item/iron_sword.png"), &plain_png(16, 16, RED)[..60]);
    files.write(
        &format!("{GAME}/models/item/loop.json"),
        r##"{"parent": "item/loop", "textures": {"layer0": "#layer0"}}"##,
    );
    let ids = [
        "a:poke_ball",
        "a:great_ball",
        "a:rare_candy",
        "a:fire_stone",
        "minecraft:iron_sword",
        "minecraft:loop",
        "../..:x",
    ];
    let icons = items(&files, &ids);
    assert!(icons.iter().all(|icon| icon.pixels().filter(|pixel| pixel[3] == 255).count() > 5000));
    assert_eq!(icons[..6].iter().map(RgbaImage::as_raw).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn a_prize_may_name_a_picture_and_a_missing_one_is_reported() {
    let files = root();
    files.replace(
        "config/gacha.ron",
        r#""pidgey""#,
        r#"(currency: "coin", amount: 5, picture: "Hoard.png")"#,
    );
    let check = || check_art(files.root(), &Compiler::new(files.root()).compile());
    assert_says(&check(), "gacha/prize/Hoard.png … the prize 5 coin of the banner `a` … missing");
    assert_says(&check(), "mod.jar … no such file … `items`");
    let ids = [Some("Hoard.png".to_owned()), None].map(|file| PictureId::Prize { file });
    let missing = draw(&files, &ids);
    assert_eq!(missing[0], missing[1]);

    files.write("config/server.toml", "pack.host = false");
    files.write("assets/pullsmith/textures/gacha/prize/hoard.png", plain_png(300, 150, BLUE));
    assert_eq!((lines(&check()), lines(&baked(&files).0.diagnostics)), Default::default());
    assert_eq!(count(&draw(&files, &ids)[0], BLUE), 256 * 128);
}
