use pullsmith_fixture::{Fixture, MODERN};
use serde_json::{Value, json};

use crate::merging::{overrides, write_zip};
use crate::{PAPER, assert_refused, assert_says, baked};

#[test]
fn a_reverse_print_has_its_own_number_and_foil_around_the_art_window() {
    let zip = baked(&Fixture::new(&[MODERN])).1;
    let shown = [20_002, 20_003, 8_020_002, 8_020_003, 8_021_002].map(|number| zip.shown(PAPER, number));
    let card = |suffix| format!("pullsmith:item/card/demo/modern/1{suffix}");
    let paper = || "minecraft:item/paper".to_owned();
    assert_eq!(shown, [card(""), card("_holo"), card("_reverse"), paper(), paper()]);

    let foil = |shape: &str| {
        let model = zip.json(&format!("assets/pullsmith/models/item/shape/{shape}.json"));
        let is_foil = |element: &&Value| element["faces"]["south"]["texture"] == "#foil";
        let corners =
            |it: &Value| ["from", "to"].map(|end| [0, 1].map(|axis| it[end][axis].as_f64().unwrap()));
        model["elements"].as_array().unwrap().iter().filter(is_foil).map(corners).collect::<Vec<_>>()
    };
    let ([from, to], around) = (foil("card_holo")[0], foil("card_reverse"));
    let is_outside =
        |[start, end]: &[[f64; 2]; 2]| (0..2).any(|axis| end[axis] <= from[axis] || start[axis] >= to[axis]);
    assert!(around.len() == 4 && around.iter().all(is_outside), "{around:?}");
    let english = zip.json("assets/pullsmith/lang/en_us.json");
    assert_eq!(english["item.pullsmith.rarity.demo.modern.common.reverse"], json!("Common, reverse holo"));
}

#[test]
fn a_merged_pack_may_not_take_the_number_of_a_reverse_print() {
    let files = Fixture::new(&[MODERN, "//- config/server.toml\npack.merge = [\"other.zip\"]\n"]);
    let theirs = overrides("minecraft:item/generated", &[(8_020_004, "other:item/hat")]);
    write_zip(&files, "other.zip", &[("assets/minecraft/models/item/paper.json", theirs)]);
    assert_refused(&files, "8020004 … Pullsmith's set `demo:modern`");
}

#[test]
fn under_the_mods_target_a_reverse_print_looks_regular() {
    let files = Fixture::new(&[MODERN, "//- config/server.toml\npack.target = \"cobblemontcg\"\n"]);
    let (baked, zip) = baked(&files);
    let shown = zip.overridden("assets/cobblemontcg/models/item/tcg_card.json", 8_020_002);
    assert_eq!(shown.unwrap(), "cobblemontcg:item/tcg/modern/1");
    assert_says(&baked.diagnostics, "the mod has no reverse print … `demo:modern`");
    assert_says(&baked.diagnostics, "cannot express … `sheets` … `wrappers`");
}
