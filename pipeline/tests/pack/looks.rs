use std::collections::BTreeSet;

use image::RgbaImage;
use image::imageops::{FilterType, crop_imm, resize};
use pullsmith_content::Compiler;
use pullsmith_fixture::{Fixture, MINI_CARDS, MINI_SET};
use pullsmith_pipeline::check_art;
use serde_json::json;

use crate::cobblemon::{FILES, count, window, with_models};
use crate::{ART, BLUE, RED, assert_refused, assert_says, baked, lines, mini, plain_png};

const RARITIES: [&str; 9] =
    ["common", "uncommon", "rare", "rare_holo", "double", "illustration", "ultra", "special", "hyper"];

/// One Charizard of each rarity. `layout` is that of the top four.
fn tiers(layout: &str) -> Fixture {
    let files = mini();
    let declare = |(index, id)| json!({ "id": id, "holo": true, "layout": if index == 0 { "standard" } else { layout } });
    let weights: serde_json::Map<_, _> = RARITIES.iter().map(|id| (id.to_string(), json!(1))).collect();
    let set = json!({
        "name": "Tiers", "total": 9, "model_data_base": 9000,
        "rarities": RARITIES[4..].iter().enumerate().map(declare).collect::<Vec<_>>(),
        "pack_slots": [{ "count": 1, "rarities": weights }],
    });
    files.write(MINI_SET, serde_json::to_string_pretty(&set).unwrap());
    let rows: String =
        RARITIES.iter().zip(1..).map(|(id, number)| format!("{number},Charizard,{id},fire,6\n")).collect();
    files.write(MINI_CARDS, format!("number,name,rarity,type,pokedex\n{rows}"));
    files
}

/// The mean difference of two pictures' channels, from 0 to 255.
fn distance(one: &RgbaImage, other: &RgbaImage) -> f64 {
    let colours = |image: &RgbaImage| {
        image.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect::<Vec<_>>()
    };
    let (one, other) = (colours(one), colours(other));
    one.iter().zip(&other).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / one.len() as f64
}

#[track_caller]
fn assert_all_differ(pictures: &[RgbaImage], least: f64) {
    for (index, one) in pictures.iter().enumerate() {
        for (before, other) in pictures[..index].iter().enumerate() {
            assert!(distance(one, other) > least, "{before} and {index} differ by {}", distance(one, other));
        }
    }
}

fn check(files: &Fixture) -> Vec<pullsmith_content::Diagnostic> {
    check_art(files.root(), &Compiler::new(files.root()).compile())
}

#[test]
fn rarities_differ_in_an_inventory_slot_even_with_the_same_art() {
    let files = tiers("full_art");
    (1..=5).for_each(|number| files.write(&format!("{ART}/{number}.png"), plain_png(208, 144, RED)));
    let zip = baked(&files).1;
    let in_slot: Vec<_> =
        (1..=9).map(|number| resize(&zip.card(number), 23, 32, FilterType::Nearest)).collect();
    assert_all_differ(&in_slot, 15.0);
    assert!((1..=9).all(|number| zip.card(number)[(0, 0)][3] == 0 && zip.card(number)[(8, 8)][3] == 255));
}

#[test]
fn foil_covers_the_window_or_the_card_and_only_a_pack_that_needs_the_full_foil_has_it() {
    let files = tiers("full_art");
    let parents = |files: &Fixture| {
        let zip = baked(files).1;
        [4, 5, 6].map(|number| {
            let model = zip.json(&format!("assets/pullsmith/models/item/card/demo/mini/{number}_holo.json"));
            model["parent"].as_str().unwrap().replace("pullsmith:item/shape/", "")
        })
    };
    assert_eq!(parents(&files), ["card_holo", "card_holo", "card_full_holo"]);
    files.replace(MINI_SET, r#""id": "double","#, r#""id": "double", "foil": "all","#);
    files.replace(MINI_SET, r#""id": "illustration","#, r#""id": "illustration", "foil": "window","#);
    assert_eq!(parents(&files), ["card_holo", "card_full_holo", "card_holo"]);

    let (path, zip) = ("assets/pullsmith/textures/item/foil_full.png", baked(&files).1);
    let animation = &zip.json(&format!("{path}.mcmeta"))["animation"];
    assert_eq!((&animation["width"], &animation["height"]), (&json!(176), &json!(240)));
    assert_eq!(zip.picture(path).dimensions(), (176, 240 * 12));
    assert!(!baked(&mini()).1.0.contains_key(path));
}

#[test]
fn upright_art_fills_a_full_art_and_wide_art_is_shown_whole() {
    let files = tiers("full_art");
    files.write(&format!("{ART}/8.png"), plain_png(300, 500, BLUE));
    files.write(&format!("{ART}/9.png"), plain_png(208, 144, BLUE));
    let zip = baked(&files).1;
    let middle = |number| count(&crop_imm(&zip.card(number), 20, 60, 216, 230).to_image(), BLUE);
    assert_eq!(middle(8), 216 * 230);
    assert!(middle(9).abs_diff(216 * 166) < 216 * 2, "{}", middle(9));
}

#[test]
fn a_rarity_may_name_a_template_of_the_owners() {
    let files = tiers("stained_glass");
    assert_says(
        &check(&files),
        "set.json:14 … there is no layout `stained_glass` … templates/stained_glass.svg",
    );
    let (without, zip) = baked(&files);
    assert_says(&without.diagnostics, "drawn as full arts");
    assert_eq!(zip.card(9), baked(&tiers("full_art")).1.card(9));

    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
        <rect width="2" height="1" fill="{{ 'red' if finish == 'gold' and name == 'Charizard' else 'blue' }}"/></svg>"#;
    files.write("assets/pullsmith/templates/stained_glass.svg", svg);
    let (with, zip) = baked(&files);
    assert_eq!((lines(&with.diagnostics), lines(&check(&files))), Default::default());
    assert_eq!([8, 9].map(|number| zip.card(number)[(99, 99)].0), [BLUE, RED]);
    assert_refused(&tiers("fullart"), "set.json:14 … unknown layout `fullart` … did you mean `full_art`?");
}

#[test]
fn every_body_and_every_shape_is_drawn_and_neighbours_differ() {
    let files = mini();
    // These are one species of each body.
    let species = [1, 4, 6, 10, 12, 16, 23, 39, 41, 43, 46, 66, 72, 74, 88, 92, 120, 129];
    let trainers = "Professor,Gym,Ball,Potion,Fossil,Stone,Candy,Berry,Book,Key,Sword,Hammer,Shield,Disc,Egg,Ticket,Ingot,Feather,Switch";
    let rows = (species.iter().map(|pokedex| format!("Species,pokemon,grass,{pokedex}")))
        .chain(trainers.split(',').map(|name| format!("{name},trainer,,")))
        .chain(
            ["Fire Energy,energy,fire,", "Double Fire Energy,energy,fire,", "Goblin,,,"].map(String::from),
        );
    let rows: Vec<String> = rows.zip(1..).map(|(row, number)| format!("{number},common,{row}\n")).collect();
    files.write(MINI_CARDS, format!("number,rarity,name,supertype,type,pokedex\n{}", rows.concat()));
    // With nothing behind them, only the figures can differ.
    let bare = r#"{% import "figures.svg" as figures %}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 208 144">
        {{ figures.draw(figure, type, 104, 72, 140) }}</svg>"#;
    files.write("assets/pullsmith/templates/picture.svg", bare);
    let zip = baked(&files).1;
    let figures: Vec<_> =
        (1..=rows.len() as u32).map(|it| crop_imm(&zip.card(it), 68, 52, 120, 120).to_image()).collect();
    assert_all_differ(&figures, 8.0);
}

#[test]
fn cards_of_one_species_differ_in_pose_angle_crop_and_backdrop() {
    let files = with_models();
    let rows: String = (1..=6).map(|number| format!("{number},Charizard,common,metal,6\n")).collect();
    files.write(MINI_CARDS, format!("number,name,rarity,type,pokedex\n{rows}"));
    let windows = |files: &Fixture| (1..=6).map(|number| window(files, number)).collect::<Vec<_>>();
    let plain = windows(&files);
    assert_eq!(plain.iter().map(|it| (count(it, RED), count(it, BLUE))).collect::<BTreeSet<_>>().len(), 6);
    assert_all_differ(
        &plain[..4].iter().map(|it| crop_imm(it, 0, 0, 16, 16).to_image()).collect::<Vec<_>>(),
        8.0,
    );

    // The head is gone in a battle, and for the middle of a walk.
    let clips = r#"{"animations": {
      "animation.charizard.ground_idle": {"bones": {"head": {"scale": 1}}},
      "animation.charizard.battle_idle": {"bones": {"head": {"scale": 0}}},
      "animation.charizard.ground_walk": {"animation_length": 2, "bones": {"head": {"scale": {"0": 1, "0.5": 0, "1.5": 0, "2": 1}}}}}}"#;
    files.write(&format!("{FILES}/animations/0006_charizard/charizard.animation.json"), clips);
    assert_eq!(windows(&files).iter().filter(|it| count(it, BLUE) > 0).count(), 2);
}

#[test]
fn every_built_in_language_has_its_letters_and_letters_the_cards() {
    let names = ["Évoli œuf", "¿Niño?", "Coração", "피카츄", "라이츄", &"아주 긴 이름 ".repeat(12)];
    let rows: String = names
        .iter()
        .zip(1..)
        .map(|(name, number)| format!("{number},{name},common,pokemon,fire\n"))
        .collect();
    let mut captions = BTreeSet::new();
    for language in ["en", "es", "fr", "ko", "pt-BR"] {
        let files = mini();
        files.write(MINI_CARDS, format!("number,name,rarity,supertype,type\n{rows}"));
        files.write("config/server.toml", format!("language = \"{language}\""));
        let (baked, zip) = baked(&files);
        assert_eq!(lines(&baked.diagnostics), "", "{language}");
        let part = |number, x, y, width| crop_imm(&zip.card(number), x, y, width, 26).to_image().into_raw();
        assert_ne!(part(4, 18, 10, 200), part(5, 18, 10, 200));
        assert_eq!(part(5, 217, 10, 39), part(6, 217, 10, 39));
        captions.insert(part(1, 30, 187, 196));
    }
    assert_eq!(captions.len(), 5);
}

#[test]
fn check_names_each_card_that_the_fonts_cannot_letter() {
    let files = mini();
    files.write(MINI_CARDS, "number,name,rarity\n1,ピカチュウ,common\n2,Onix,common\n3,皮卡丘,common\n");
    assert_says(
        &check(&files),
        "nor 7 other letters … card 1 of `demo:mini` (ピカチュウ), card 3 of `demo:mini` (皮卡丘) |",
    );
}
