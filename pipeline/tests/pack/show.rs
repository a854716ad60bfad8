//! What the show, stands and menus need of the resource pack.

use std::collections::BTreeSet;

use pullsmith_datapack::torn_model_data;
use pullsmith_fixture::{Fixture, GACHA, MINI};
use serde_json::Value;

use crate::{RED, Zip, baked, is_near, plain_png};

const PRIZES: &str = r#"//- config/banners/always.ron
(name: "Always", kind: "permanent", tiers: [(id: "rare")], pools: {"rare": (others: [
  (pokemon: "oricorio", aspects: ["dance_style=pa'u"], shiny_chance: "1%"), (pokemon: "smeargle", shiny_chance: 0),
  (pokemon: "eevee", shiny_chance: 1), (item: "diamond", picture: "Big Gem.png")])})"#;

fn providers(zip: &Zip) -> Vec<Value> {
    zip.json("assets/minecraft/font/default.json")["providers"].as_array().unwrap().clone()
}

fn letters(provider: &Value) -> Vec<char> {
    let space = || provider["advances"].as_object().unwrap().keys().next().unwrap().as_str();
    provider["chars"][0].as_str().unwrap_or_else(space).chars().collect()
}

fn picture(zip: &Zip, provider: &Value) -> image::RgbaImage {
    zip.picture(&provider["file"].as_str().unwrap().replace("pullsmith:", "assets/pullsmith/textures/"))
}

#[test]
fn every_look_that_can_be_won_has_a_letter_that_the_game_can_draw_and_centre() {
    let files = Fixture::new(&[GACHA, MINI, PRIZES]);
    files.write("assets/pullsmith/textures/gacha/prize/Big Gem.png", plain_png(40, 40, RED));
    let zip = baked(&files).1;
    let (texts, providers) = (zip.json("assets/pullsmith/lang/en_us.json"), providers(&zip));
    let has = |name: &str| texts[format!("pullsmith.stage.{name}")].is_string();
    let names = [
        "oricorio.dance_stylepau",
        "oricorio.dance_stylepau.shiny",
        "smeargle",
        "smeargle.shiny",
        "eevee",
        "eevee.shiny",
    ];
    assert_eq!(names.map(has), [true, true, true, false, false, true]);
    let gem = texts[pullsmith_datapack::glyphs::on_stage(&pullsmith_datapack::glyphs::named("Big Gem.png"))]
        .clone();
    assert!(is_near(
        &picture(&zip, providers.iter().find(|it| it["chars"][0] == gem).unwrap())[(60, 60)],
        RED
    ));

    let drawn: Vec<char> = providers.iter().flat_map(letters).collect();
    let glyphs = texts.as_object().unwrap().iter().filter(|(key, _)| key.starts_with("pullsmith."));
    let used: BTreeSet<char> =
        glyphs.flat_map(|(_, text)| text.as_str().unwrap().chars()).filter(|it| *it != '\n').collect();
    assert_eq!((drawn.len(), BTreeSet::from_iter(drawn)), (used.len(), used));
    for provider in providers.iter().filter(|provider| provider["type"] == "bitmap") {
        let (picture, count) = (picture(&zip, provider), letters(provider).len() as u32);
        let (width, height) = (picture.width() / count, provider["height"].as_u64().unwrap() as u32);
        assert!(
            width <= 256 && picture.height() <= 256 && provider["ascent"].as_u64() <= Some(height.into())
        );
        assert_eq!(width * height % picture.height(), 0, "{provider}");
        assert!((0..picture.height()).any(|y| picture[(picture.width() - 1, y)][3] > 0), "{provider}");
    }
}

#[test]
fn it_has_every_picture_and_sound_that_the_data_pack_names() {
    let zip = baked(&Fixture::new(&[MINI])).1;
    let (texts, sounds) =
        (zip.json("assets/pullsmith/lang/en_us.json"), zip.json("assets/pullsmith/sounds.json"));
    let functions = String::from_utf8(pullsmith_datapack::files().into_values().flatten().collect()).unwrap();
    let after = |start: &'static str| {
        let names = functions.split(start).skip(1).filter_map(|rest| rest.split(['"', ' ']).next());
        names.filter(|name| !name.contains('$')).collect::<BTreeSet<_>>()
    };
    let keys = after("\"translate\":\"pullsmith.");
    assert!(
        keys.len() >= 4 && keys.iter().all(|key| texts[format!("pullsmith.{key}")].is_string()),
        "{keys:?}"
    );
    let played = &after("playsound pullsmith:show.") | &after("cue:\"sound\",name:\"");
    assert_eq!(played.len(), sounds.as_object().unwrap().len());
    for name in played {
        assert_eq!(sounds[format!("show.{name}")]["sounds"][0], format!("pullsmith:show/{name}"));
        // The first packet of Ogg Vorbis has the number of channels.
        assert_eq!(
            &zip.0[&format!("assets/pullsmith/sounds/show/{name}.ogg")][28..40],
            b"\x01vorbis\0\0\0\0\x01"
        );
    }
}

#[test]
fn a_wrappers_two_parts_meet_and_add_nothing_to_the_atlas() {
    const ITEM: &str = "warped_fungus_on_a_stick";
    let zip = baked(&Fixture::new(&[MINI])).1;
    let model = |number: u32| {
        let id = zip.shown(ITEM, number.into());
        zip.json(&format!("{}.json", id.replace("pullsmith:", "assets/pullsmith/models/")))
    };
    let [strip, packet] = torn_model_data(1000).unwrap().map(model);
    assert_eq!([&strip["parent"], &packet["parent"]], [&zip.shown(ITEM, 1000); 2]);
    assert!(strip["textures"].is_null() && packet["textures"].is_null());
    let (strip, packet) = (&strip["elements"][0], &packet["elements"][0]);
    assert_eq!(
        (&strip["from"][1], &strip["faces"]["south"]["uv"][3]),
        (&packet["to"][1], &packet["faces"]["south"]["uv"][1])
    );
    assert_eq!(
        (torn_model_data(10_777_216), torn_model_data(10_777_217)),
        (Some([13_777_216, 1 << 24]), None)
    );
}
