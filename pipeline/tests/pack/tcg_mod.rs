use pullsmith_content::Compiler;
use pullsmith_fixture::{Fixture, MINI, MINI_CARDS, MINI_SET};
use serde_json::json;

use crate::merging::{overrides, write_zip};
use crate::{RED, Zip, assert_refused, assert_says, baked, plain_png};

const CARDS: &str = "assets/cobblemontcg/models/item/tcg_card.json";

fn for_mod() -> Fixture {
    let files = Fixture::new(&[MINI, "//- config/server.toml\npack.target = \"cobblemontcg\"\n"]);
    files.replace(MINI_SET, "1000", "7000");
    files
}

#[test]
fn cards_and_wrappers_are_at_the_mods_paths_beside_its_own() {
    let zip = baked(&for_mod()).1;
    let shown = [1002, 6167, 6168, 7003]
        .map(|number| zip.overridden(CARDS, number).unwrap().replace("cobblemontcg:item/", ""));
    assert_eq!(shown, ["tcg/base1/1", "tcg/base5/83_holo", "tcg_card", "tcg/mini/1_holo"]);
    assert_eq!(
        zip.overridden("assets/cobblemontcg/models/item/booster_pack.json", 7001).unwrap(),
        "cobblemontcg:item/booster_pack/mini_blue"
    );
    assert_eq!(
        zip.json("assets/cobblemontcg/models/item/tcg/mini/1_holo.json")["parent"],
        "cobblemontcg:item/tcg/card_holo"
    );
    let ours =
        |number| zip.overridden("legacy/assets/minecraft/models/item/warped_fungus_on_a_stick.json", number);
    assert_eq!(
        [7001, 777_001].map(|number| ours(number).unwrap()),
        ["cobblemontcg:item/booster_pack/mini_blue", "pullsmith:item/wish"]
    );
    let sizes = ["mini/1", "pack/mini_red", "pack/mini_red_mascot", "pack/mini_red_overlay"]
        .map(|name| zip.picture(&format!("assets/cobblemontcg/textures/tcg/{name}.png")).dimensions());
    assert_eq!(sizes, [(256, 352), (240, 368), (240, 208), (240, 368)]);
}

#[test]
fn the_data_pack_holds_the_same_set_and_names_what_it_cannot() {
    let files = for_mod();
    let variant = r#""variants": [{"name": "god", "chance": 0.1, "pack_slots": [{"count": 1, "rarities": {"secret": 1}}]}]"#;
    files.replace(
        MINI_SET,
        "\"price\"",
        &format!(r#""rarities": [{{"id": "secret", "holo": true}}], {variant}, "price""#),
    );
    files.replace(MINI_CARDS, "Bill,common", "Bill,secret");
    assert_says(
        &baked(&files).0.diagnostics,
        "`demo:mini` … `secret`, which becomes `rare_holo` … variant `god` … `pack_size` of 3 … `price`",
    );

    let (data, reread) = (Zip::read(&files.path("dist/data-pack.zip")), Fixture::new(&[]));
    let card =
        json!({ "id": "mini-6", "number": 6, "name": "Bill", "supertype": "trainer", "rarity": "rare_holo" });
    assert_eq!(
        (data.json("data/demo/tcg/cards/mini/6.json"), &data.json("pack.mcmeta")["pack"]["pack_format"]),
        (card, &json!(48))
    );
    data.0.iter().for_each(|(path, bytes)| reread.write(path, bytes));
    let [ours, theirs] = [&files, &reread].map(|root| {
        Compiler::new(root.root()).compile().revision.clone().unwrap().catalog.sets["demo:mini"].clone()
    });
    assert_eq!(
        (&theirs.layouts[0].slots, &theirs.wrappers, theirs.cards.len()),
        (&ours.layouts[0].slots, &ours.wrappers, 6)
    );
}

#[test]
fn the_mods_own_numbers_are_refused() {
    let files = for_mod();
    files.replace(MINI_SET, "7000", "4100");
    assert_refused(&files, "set.json:2 … the mod's own `base3` … 7000");
}

#[test]
fn a_merged_jar_gives_the_list_of_the_mods_own_cards() {
    let files = for_mod();
    write_zip(
        &files,
        "mod.jar",
        &[(
            CARDS,
            overrides("cobblemontcg:item/tcg/card_face_down", &[(9002, "cobblemontcg:item/tcg/neo1/1")]),
        )],
    );
    files.write("config/server.toml", "pack = { target = \"cobblemontcg\", merge = [\"mod.jar\"] }");
    let zip = baked(&files).1;
    let shown = [1002, 7002, 9002]
        .map(|number| zip.overridden(CARDS, number).map(|model| model.replace("cobblemontcg:item/tcg/", "")));
    assert_eq!(shown, [None, Some("mini/1".into()), Some("neo1/1".into())]);
}

#[test]
fn the_mods_sets_keep_its_art_unless_the_owner_asks() {
    let (files, mini) =
        (Fixture::new(&["//- config/server.toml\npack.target = \"cobblemontcg\"\n"]), crate::mini());
    let set = "data/cobblemontcg/tcg/sets/base1";
    files.write(&format!("{set}/set.json"), mini.read(MINI_SET).replace("\"red\"", "\"charizard\""));
    files.write(&format!("{set}/cards.csv"), mini.read(MINI_CARDS));
    files.write(&format!("{set}/art/2.png"), plain_png(208, 144, RED));
    let replaced = |zip: &Zip| {
        let names = ["base1/1", "base1/2", "pack/base1_charizard", "pack/base1_blue"];
        names.map(|name| zip.0.contains_key(&format!("assets/cobblemontcg/textures/tcg/{name}.png")))
    };
    let zip = baked(&files).1;
    assert_eq!(replaced(&zip), [false, true, false, true]);
    assert!(!zip.0.contains_key("assets/cobblemontcg/models/item/tcg/base1/1.json"));
    assert_eq!(zip.overridden(CARDS, 1002).unwrap(), "cobblemontcg:item/tcg/base1/1");
    files.write("config/server.toml", "pack = { target = \"cobblemontcg\", replace_mod_art = true }");
    assert_eq!(replaced(&baked(&files).1), [true; 4]);
}

#[test]
fn the_mods_own_sprites_count_once() {
    let files = for_mod();
    let alone = baked(&files).0.atlas;
    assert!((0.9..=1.0).contains(&alone.used), "{alone:?}");
    write_zip(
        &files,
        "mod.jar",
        &[("assets/cobblemontcg/textures/tcg/base1/4.png", plain_png(256, 352, RED))],
    );
    files.write("config/server.toml", "pack = { target = \"cobblemontcg\", merge = [\"mod.jar\"] }");
    assert_eq!(baked(&files).0.atlas, alone);
    files.write("config/server.toml", "pack = { target = \"cobblemontcg\", atlas = 4096 }");
    assert_refused(&files, "the mod's own among them … `atlas = 8192`");
}

#[test]
fn weights_too_fine_for_the_mod_keep_their_proportions() {
    let files = for_mod();
    files.replace(MINI_SET, "\"rare\": 2", "\"rare\": 2.0000000001");
    baked(&files);
    let set = Zip::read(&files.path("dist/data-pack.zip")).json("data/demo/tcg/sets/mini.json");
    let [rare, holo] = ["rare", "rare_holo"].map(|id| set["pack_slots"][0]["rarities"][id].as_f64().unwrap());
    assert!(rare + holo <= f64::from(i32::MAX) && (rare / holo - 2.0).abs() < 1e-6, "{rare} {holo}");
}
