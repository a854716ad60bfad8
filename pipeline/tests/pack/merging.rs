use std::io::Write;

use pullsmith_fixture::Fixture;
use serde_json::{Value, json};

use crate::{PAPER, RED, assert_refused, assert_says, baked, lines, mini, plain_png};

const OLD_PAPER: &str = "assets/minecraft/models/item/paper.json";
const NEW_PAPER: &str = "assets/minecraft/items/paper.json";

pub fn write_zip(files: &Fixture, name: &str, entries: &[(&str, Vec<u8>)]) {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, bytes) in entries {
        zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    files.write(name, zip.finish().unwrap().into_inner());
}

/// Merges the packs, which are named `0.zip`, `1.zip` and so on.
pub fn merging(packs: &[&[(&str, Vec<u8>)]]) -> Fixture {
    let files = mini();
    packs.iter().enumerate().for_each(|(index, entries)| write_zip(&files, &format!("{index}.zip"), entries));
    files.write(
        "config/server.toml",
        format!(
            "pack.merge = {:?}",
            (0..packs.len()).map(|index| format!("{index}.zip")).collect::<Vec<_>>()
        ),
    );
    files
}

pub fn bytes(value: Value) -> Vec<u8> {
    value.to_string().into_bytes()
}

pub fn overrides(parent: &str, entries: &[(u32, &str)]) -> Vec<u8> {
    let entries: Vec<Value> = entries
        .iter()
        .map(|(number, model)| json!({ "predicate": { "custom_model_data": number }, "model": model }))
        .collect();
    bytes(json!({ "parent": parent, "overrides": entries }))
}

fn dispatch(number: u32, model: &str) -> Vec<u8> {
    let entries = json!([{ "threshold": number, "model": { "type": "model", "model": model } }]);
    bytes(
        json!({ "model": { "type": "range_dispatch", "property": "custom_model_data", "entries": entries } }),
    )
}

#[test]
fn overrides_of_one_item_are_merged_in_ascending_order_for_every_game() {
    let old = overrides(
        "other:item/base",
        &[(5000, "other:item/high"), (7, "other:item/low"), (8, "item/paper"), (1002, "item/paper")],
    );
    let zip = baked(&merging(&[&[(OLD_PAPER, old)], &[(NEW_PAPER, dispatch(3000, "third:item/new"))]])).1;
    let plain = "minecraft:item/paper";
    assert_eq!(
        [7, 8, 1002, 1014, 3000, 5000].map(|number| zip.shown(PAPER, number)),
        [
            "other:item/low",
            plain,
            "pullsmith:item/card/demo/mini/1",
            plain,
            "third:item/new",
            "other:item/high",
        ]
    );
    let merged = zip.json(&format!("legacy/{OLD_PAPER}"));
    assert!(
        merged["overrides"]
            .as_array()
            .unwrap()
            .iter()
            .map(|entry| entry["predicate"]["custom_model_data"].as_u64())
            .is_sorted()
    );
    assert_eq!(merged["parent"], "other:item/base");
}

#[test]
fn one_number_claimed_twice_on_one_item_is_refused() {
    let claim =
        |item: &str, number, model| (item.to_owned(), overrides("item/generated", &[(number, model)]));
    let of = |claims: &[(String, Vec<u8>)]| {
        let packs: Vec<[(&str, Vec<u8>); 1]> =
            claims.iter().map(|(path, file)| [(path.as_str(), file.clone())]).collect();
        merging(&packs.iter().map(|pack| &pack[..]).collect::<Vec<_>>())
    };
    let stick = "assets/minecraft/models/item/stick.json";
    assert_refused(&of(&[claim(OLD_PAPER, 1002, "a:b")]), "0.zip … 1002 on minecraft:paper … Pullsmith");
    assert_refused(&merging(&[&[(NEW_PAPER, dispatch(1003, "a:b"))]]), "1003 on minecraft:paper");
    assert_refused(
        &of(&[claim(stick, 1002, "a:b"), claim(stick, 1002, "c:d")]),
        "1.zip … 1002 on minecraft:stick … 0.zip",
    );
    let zip = baked(&of(&[claim(stick, 1002, "a:b"), claim(stick, 4, "c:d")])).1;
    assert_eq!([4, 1002].map(|number| zip.shown("minecraft:stick", number)), ["c:d", "a:b"]);
}

#[test]
fn a_jars_assets_come_along_and_lists_are_combined() {
    let atlas = |folder: &str| {
        (
            "assets/minecraft/atlases/blocks.json",
            bytes(json!({ "sources": [{ "type": "directory", "source": folder }] })),
        )
    };
    let jar = [
        ("assets/mod/textures/item/gem.png", plain_png(17, 17, RED)),
        ("assets/pullsmith/lang/en_us.json", bytes(json!({ "theirs": "kept" }))),
        ("assets/mod/Bad Name.png", Vec::new()),
        ("assets/../../escape.txt", Vec::new()),
        ("com/example/Mod.class", Vec::new()),
        atlas("one"),
    ];
    let files = merging(&[&jar, &[atlas("two")]]);
    files.write("assets/pullsmith/lang/en_us.json", "\u{feff}{\"item.pullsmith.wish\": \"Star\", // mine\n}");
    let (baked, zip) = baked(&files);
    assert!(
        zip.0.contains_key(jar[0].0)
            && !zip.0.keys().any(|path| path.contains([' ', 'M']) || path.contains(".."))
    );
    assert_eq!(zip.json(atlas("").0)["sources"].as_array().unwrap().len(), 2);
    let lang = zip.json(jar[1].0);
    assert_eq!(
        [&lang["theirs"], &lang["item.pullsmith.wish"], &lang["item.pullsmith.pack.demo.mini"]],
        ["kept", "Star", "Mini Booster Pack"]
    );
    assert_says(&baked.diagnostics, "0.zip … 2 files left out");
    assert_says(&baked.diagnostics, "gem.png … mipmap levels");
}

#[test]
fn another_packs_overlays_are_kept_and_cannot_hide_our_cards() {
    let mcmeta = json!({ "overlays": { "entries": [{ "directory": "new", "formats": { "min_inclusive": 46, "max_inclusive": 999 } }] } });
    let pack = [
        ("pack.mcmeta", bytes(mcmeta)),
        ("new/assets/minecraft/items/paper.json", dispatch(9, "a:b")),
        ("new/assets/a/x.txt", Vec::new()),
    ];
    let zip = baked(&merging(&[&pack])).1;
    let overlay =
        json!({ "directory": "merged0_new", "formats": [46, 97], "min_format": 46, "max_format": 97 });
    assert_eq!(
        (&zip.json("pack.mcmeta")["overlays"]["entries"][0], zip.shown(PAPER, 9)),
        (&overlay, "a:b".into())
    );
    assert_eq!(
        zip.0.keys().filter(|path| path.starts_with("merged0_new/")).collect::<Vec<_>>(),
        ["merged0_new/assets/a/x.txt"]
    );
}

#[test]
fn what_is_no_pack_says_why() {
    assert_refused(
        &merging(&[&[("My Pack/assets/a/x.txt", Vec::new())]]),
        "0.zip … no `assets` folder at its top",
    );
    assert_refused(
        &merging(&[&[(OLD_PAPER, b"{\"parent\" 1}".to_vec())]]),
        "0.zip/assets/minecraft/models/item/paper.json:1 … not valid JSON",
    );
    assert_refused(
        &merging(&[&[("assets/a/huge.txt", vec![0; (64 << 20) + 1])]]),
        "huge.txt is past the limit of 64 MiB",
    );
    let files = merging(&[&[]]);
    files.write("0.zip", "text");
    assert_refused(&files, "0.zip … cannot be read");
}

#[test]
fn a_folder_keeps_its_underscored_files_and_an_odd_mcmeta_does_no_harm() {
    let files = mini();
    files.write("config/server.toml", "pack.merge = [\"other\"]");
    files.write("other/assets/x/models/item/_base.json", "{}");
    files.write("assets/x/textures/item/_a.png", plain_png(16, 16, RED));
    files.write("assets/x/textures/item/_a.png.mcmeta", "[]");
    let zip = baked(&files).1;
    assert!(
        ["models/item/_base.json", "textures/item/_a.png"]
            .iter()
            .all(|it| zip.0.contains_key(&format!("assets/x/{it}")))
    );
}

#[test]
fn a_clash_names_each_number_its_set_and_a_free_base() {
    let claims = [1002, 1003, 1004, 1011, 7005].map(|number| (number, "a:b"));
    let wish = "assets/minecraft/models/item/warped_fungus_on_a_stick.json";
    let files = merging(&[&[
        (OLD_PAPER, overrides("a:base", &claims)),
        (wish, overrides("a:base", &[(777_001, "a:b")])),
    ]]);
    assert_refused(
        &files,
        "1002 to 1004, 1011 on minecraft:paper are claimed … `demo:mini` … of 8000 is free",
    );
    assert_refused(&files, "777001 … wish item … `wish_model_data = 778001`");
}

#[test]
fn with_another_card_item_paper_cards_keep_their_look_until_a_pack_wants_the_number() {
    let files = merging(&[&[(OLD_PAPER, overrides("a:base", &[(1002, "a:b"), (1003, "item/paper")]))]]);
    files.write("config/server.toml", "pack = { merge = [\"0.zip\"], card_item = \"ominous_trial_key\" }");
    let (baked, zip) = baked(&files);
    let shown =
        |item| [1002, 1003].map(|number| zip.shown(item, number).replace("pullsmith:item/card/demo/", ""));
    assert_eq!(
        [shown("minecraft:ominous_trial_key"), shown(PAPER)],
        [["mini/1", "mini/1_holo"], ["a:b", "mini/1_holo"]]
    );
    assert_says(
        &baked.diagnostics,
        "1002 on minecraft:paper … `demo:mini` … only if players hold paper cards",
    );
    files.write("config/server.toml", "pack.card_item = \"warped_fungus_on_a_stick\"");
    assert_refused(&files, "server.toml:1 … the item that packs and wishes are");
    files.write("config/server.toml", "pack.card_item = \"Trial Key\"");
    assert_refused(&files, "server.toml:1 … not an item's id");
}

#[test]
fn bows_of_older_packs_still_draw_and_nothing_is_said_to_be_lost() {
    let path = "assets/minecraft/models/item/bow.json";
    let bow = |number: u32| {
        let entries = json!([
            { "predicate": { "pulling": 1 }, "model": "item/bow_pulling_0" },
            { "predicate": { "custom_model_data": number }, "model": format!("a:{number}") },
            { "predicate": { "custom_model_data": number, "pulling": 1 }, "model": format!("a:{number}_drawn") },
        ]);
        [(path, bytes(json!({ "parent": "item/generated", "overrides": entries })))]
    };
    let (baked, zip) = baked(&merging(&[&bow(5), &bow(3)]));
    assert_eq!(lines(&baked.diagnostics), "");
    assert!(!zip.0.keys().any(|path| path.ends_with("items/bow.json")));
    let merged = zip.json(&format!("legacy/{path}"));
    let models: Vec<&Value> =
        merged["overrides"].as_array().unwrap().iter().map(|entry| &entry["model"]).collect();
    assert_eq!(models, ["minecraft:item/bow_pulling_0", "a:3", "a:3_drawn", "a:5", "a:5_drawn"]);
}

#[test]
fn keys_beside_the_model_are_kept_and_a_pack_that_wants_otherwise_is_told() {
    let with = |number, keys: Value| {
        let mut file: Value = serde_json::from_slice(&dispatch(number, "a:b")).unwrap();
        file.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        [(NEW_PAPER, bytes(file))]
    };
    let first = with(5, json!({ "oversized_in_gui": true, "hand_animation_on_swap": false }));
    let (baked, zip) = baked(&merging(&[&first, &with(6, json!({ "oversized_in_gui": true }))]));
    let paper = zip.json(NEW_PAPER);
    assert_eq!([&paper["oversized_in_gui"], &paper["hand_animation_on_swap"]], [true, false]);
    assert_eq!(baked.diagnostics.len(), 1);
    assert_says(
        &baked.diagnostics,
        "1.zip … 0.zip replaces settings … `hand_animation_on_swap` of minecraft:paper",
    );
}

#[test]
fn a_number_is_not_lent_to_games_that_lack_its_model() {
    let mcmeta = json!({ "overlays": { "entries": [{ "directory": "new", "formats": [46, 99] }] } });
    let pack = [
        ("pack.mcmeta", bytes(mcmeta)),
        (NEW_PAPER, dispatch(5, "a:item/b")),
        ("assets/a/models/item/b.json", bytes(json!({ "textures": { "layer0": "a:item/b" } }))),
        ("new/assets/a/textures/item/b.png", plain_png(16, 16, RED)),
    ];
    let zip = baked(&merging(&[&pack])).1;
    assert_eq!(zip.overridden(&format!("legacy/{OLD_PAPER}"), 5), None);
}

#[test]
fn a_definition_that_would_multiply_past_the_limit_is_refused() {
    let model = |name: String| json!({ "type": "model", "model": name });
    let entries: Vec<Value> =
        (1..900).map(|at| json!({ "threshold": at, "model": model(format!("a:{at}")) })).collect();
    let numbered = json!({ "type": "range_dispatch", "property": "custom_model_data", "entries": entries });
    let both = json!({ "type": "composite", "models": [model("a".repeat(80_000)), numbered] });
    assert_refused(
        &merging(&[&[(NEW_PAPER, bytes(json!({ "model": both })))]]),
        "minecraft:paper would pass 64 MiB",
    );
}

#[test]
fn a_definition_that_a_game_would_refuse_does_not_take_our_cards_with_it() {
    let quoted = String::from_utf8(dispatch(5, "a:b")).unwrap().replace('5', "\"5\"");
    let (refused, zip) = baked(&merging(&[&[(NEW_PAPER, quoted.into())]]));
    assert_says(&refused.diagnostics, "0.zip … items/paper.json is left out … no valid `threshold`");
    assert_eq!(zip.shown(PAPER, 1002), "pullsmith:item/card/demo/mini/1");

    let cases = [json!({ "when": "Key", "model": { "type": "model", "model": "a:b" } })];
    let by_name =
        json!({ "type": "select", "property": "component", "component": "custom_name", "cases": cases });
    let (newer, zip) = baked(&merging(&[&[(NEW_PAPER, bytes(json!({ "model": by_name })))]]));
    assert_says(&newer.diagnostics, "0.zip … `component`, which 1.21.4 does not support");
    let fallback =
        |folder: &str| zip.json(&format!("{folder}{NEW_PAPER}"))["model"]["fallback"]["type"].take();
    assert_eq!(["formats_46_46/", ""].map(fallback), ["minecraft:model", "select"]);
}
