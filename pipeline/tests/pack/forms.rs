//! Rotom is red here, and green when it is a washing machine.

use pullsmith_content::Compiler;
use pullsmith_fixture::{Fixture, MINI_CARDS};
use pullsmith_pipeline::check_art;
use serde_json::{Value, json};

use crate::cobblemon::{FILES, GREEN, add_species, count, window, with_models};
use crate::{RED, assert_says, baked, lines};

/// Neither of its looks applies with no aspect.
fn with_rotom(format: &str, default: &str) -> Fixture {
    let files = with_models();
    add_species(&files, "0479_rotom", "rotom");
    let look = |choice: &str, skin: &str| {
        let texture = format!("cobblemon:textures/pokemon/{skin}.png");
        json!({ "aspects": [format.replace("{{choice}}", choice)], "model": "cobblemon:rotom.geo", "texture": texture })
    };
    let write = |path: &str, value: Value| files.write(path, value.to_string());
    let variations = [look("wash", "rotom_shiny"), look("none", "rotom")];
    write(
        &format!("{FILES}/resolvers/0479_rotom/0_rotom.json"),
        json!({ "species": "rotom", "variations": variations }),
    );
    write(
        "mod/data/cobblemon/species_features/machine.json",
        json!({ "type": "choice", "keys": ["machine"], "default": default, "choices": ["none", "wash"], "aspectFormat": format }),
    );
    write(
        "mod/data/cobblemon/species_feature_assignments/a.json",
        json!({ "pokemon": ["rotom"], "features": ["machine"] }),
    );
    write(
        "mod/data/cobblemon/species/generation4/rotom.json",
        json!({ "abilities": ["levitate", "h:motordrive"] }),
    );
    write("mod/data/cobblemon/species/generation1/charizard.json", json!({ "abilities": ["blaze"] }));
    files
}

fn feature(files: &Fixture, prize: Value) {
    files.write("config/gacha.json", r#"{"tiers": [{"id": "all"}]}"#);
    let banner = json!({ "name": "Crate", "kind": "permanent", "pools": { "all": { "featured": [prize] } } });
    files.write("config/banners/crate.json", banner.to_string());
}

fn colour(picture: &image::RgbaImage) -> &'static str {
    match [RED, GREEN].map(|colour| count(picture, colour) > 5000) {
        [true, false] => "red",
        [false, true] => "green",
        _ => "neither",
    }
}

#[test]
fn a_prize_is_drawn_in_its_form_or_else_in_the_default_one() {
    let drawn = |files: &Fixture, aspects: &[&str]| {
        feature(files, json!({ "pokemon": "rotom", "aspects": aspects }));
        let (baked, zip) = baked(files);
        assert_eq!(lines(&baked.diagnostics), "");
        colour(&zip.picture("assets/pullsmith/textures/banner/crate.png"))
    };
    let files = with_rotom("in-{{choice}}-case", "none");
    assert_eq!(
        [&[][..], &["machine=wash"], &["in-wash-case"]].map(|one| drawn(&files, one)),
        ["red", "green", "green"]
    );
    assert_eq!(drawn(&with_rotom("{{choice}}-case", "random"), &[]), "green");
    let without_data = with_rotom("{{choice}}-appliance", "none");
    without_data.remove("mod/data");
    assert_eq!(
        ["appliance=wash", "appliance=none"].map(|one| drawn(&without_data, &[one])),
        ["green", "red"]
    );
}

#[test]
fn a_cards_name_may_spell_its_form() {
    let files = with_rotom("{{choice}}-case", "none");
    files.replace(MINI_CARDS, "Bill,common,,", "Wash Rotom ex,common,metal,479");
    assert_eq!(colour(&window(&files, 4)), "green");
    files.replace(MINI_CARDS, "Wash Rotom ex", "Dark Rotom");
    assert_eq!(colour(&window(&files, 4)), "red");
}

#[test]
fn check_names_forms_and_abilities_that_the_game_would_drop() {
    let files = with_rotom("{{choice}}-case", "none");
    let check = |aspect: &str, ability: &str| {
        feature(&files, json!({ "pokemon": "rotom", "aspects": [aspect], "ability": ability }));
        let compilation = Compiler::new(files.root()).compile();
        assert!(compilation.revision.is_some(), "{}", lines(&compilation.diagnostics));
        check_art(files.root(), &compilation)
    };
    for ability in ["levitate", "motordrive", "blaze"] {
        assert_eq!(lines(&check("machine=wash", ability)), "");
    }
    assert_says(
        &check("machine=wosh", "levitate"),
        "no form `machine=wosh` … (in crate) … mean `machine=wash`?",
    );
    assert_says(&check("wash-case", "levitate"), "write `machine=wash`");
    assert_says(&check("alolan", "levitate"), "rotom has no form `alolan`");
    assert_says(&check("flower=blue", "levitate"), "rotom has no form `flower=blue`");
    assert_says(&check("machine=none", "levitat"), "the ability `levitat` … did you mean `levitate`?");
}
