use pullsmith_fixture::{MINI_CARDS, MINI_SET, card_list};
use serde_json::json;

use crate::{ART, PAPER, RED, assert_refused, assert_says, baked, mini, plain_png};

const STICK: &str = "minecraft:warped_fungus_on_a_stick";

#[test]
fn each_number_shows_its_card_and_the_gaps_show_the_plain_item() {
    let files = mini();
    files.replace(MINI_CARDS, "6,Bill", "20,Bill");
    let zip = baked(&files).1;
    let shown =
        |item, number| zip.shown(item, number).replace("pullsmith:item/", "").replace("/demo/mini", "");
    let plain = "minecraft:item/paper";
    assert_eq!(
        [0, 1001, 1002, 1003, 1011, 1012, 1039, 1040, 1042].map(|number| shown(PAPER, number)),
        [plain, plain, "card/1", "card/1_holo", "card/5_holo", plain, plain, "card/20", plain,]
    );
    let plain = "minecraft:item/warped_fungus_on_a_stick";
    assert_eq!(
        [999, 1000, 1001, 1002, 777_001, 777_002].map(|number| shown(STICK, number)),
        [plain, "pack/red", "pack/blue", plain, "wish", plain]
    );
    assert_eq!(
        zip.json("legacy/assets/minecraft/models/item/warped_fungus_on_a_stick.json")["parent"],
        "minecraft:item/handheld_rod"
    );
}

#[test]
fn every_model_finds_its_parent_and_textures_and_sprites_keep_their_mipmaps() {
    let files = mini();
    files.write(&format!("{ART}/back.png"), plain_png(100, 100, RED));
    let zip = baked(&files).1;
    let models: Vec<&String> =
        zip.0.keys().filter(|path| path.starts_with("assets/pullsmith/models/")).collect();
    assert_eq!(models.len(), 22);
    for model in models.into_iter().map(|path| zip.json(path)) {
        let ours = |value: &serde_json::Value| value.as_str()?.strip_prefix("pullsmith:").map(str::to_owned);
        ours(&model["parent"])
            .into_iter()
            .for_each(|parent| drop(zip.json(&format!("assets/pullsmith/models/{parent}.json"))));
        for texture in
            model["textures"].as_object().into_iter().flat_map(|textures| textures.values()).filter_map(ours)
        {
            let sprite = zip.picture(&format!("assets/pullsmith/textures/{texture}.png"));
            assert_eq!((sprite.width() % 16, sprite.height() % 16), (0, 0));
        }
    }
    assert_eq!(
        zip.json("assets/pullsmith/models/item/card/demo/mini/1_holo.json")["textures"]["back"],
        "pullsmith:item/card/demo/mini/back"
    );
    let animation = &zip.json("assets/pullsmith/textures/item/foil.png.mcmeta")["animation"];
    assert_eq!(
        (&animation["width"], &animation["height"], zip.sprite("foil").height() % 144),
        (&json!(208), &json!(144), 0)
    );
}

#[test]
fn the_pack_claims_every_game_in_both_the_old_keys_and_the_new() {
    let mcmeta = baked(&mini()).1.json("pack.mcmeta");
    let pack = json!({ "description": "Cards and booster packs", "pack_format": 34, "supported_formats": [34, 97], "min_format": 34, "max_format": 97 });
    let legacy = json!({ "directory": "legacy", "formats": [34, 42], "min_format": 34, "max_format": 42 });
    assert_eq!(mcmeta, json!({ "pack": pack, "overlays": { "entries": [legacy] } }));
}

#[test]
fn more_cards_than_the_atlas_holds_are_scaled_down_or_refused_with_the_figure() {
    let files = mini();
    files.write("config/server.toml", "pack.atlas = 1024");
    let (scaled, zip) = baked(&files);
    assert_says(&scaled.diagnostics, "scaled down to 192x256 … atlas of 1024 … `atlas = 2048`");
    assert!(
        zip.card(1).dimensions() == (192, 256)
            && zip.sprite("pack/demo/mini/red").dimensions() == (176, 272)
            && scaled.atlas.used <= 1.0
    );
    files.write(MINI_CARDS, card_list(&[("common", 300)]));
    assert_refused(&files, "306 sprites take 175% of an atlas of 1024, even with cards at 64x80");
}

#[test]
fn a_wrapper_cannot_have_the_wish_items_number() {
    let files = mini();
    files.replace(MINI_SET, "1000", "777000");
    assert_refused(&files, "set.json:2 … the wish item's … wish_model_data");
    files.write("config/server.toml", "pack.wish_model_data = 5");
    assert_eq!(baked(&files).1.shown(STICK, 5), "pullsmith:item/wish");
}
