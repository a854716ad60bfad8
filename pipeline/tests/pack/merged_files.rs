use serde_json::{Value, json};

use crate::merging::{bytes, merging};
use crate::{BLUE, RED, assert_refused, assert_says, baked, lines, plain_png};

const BLOCKS_ATLAS: &str = "assets/minecraft/atlases/blocks.json";

/// One file of two packs as it is merged, with the warnings.
fn combined(path: &str, under: Value, over: Value) -> (Value, String) {
    let (baked, zip) = baked(&merging(&[&[(path, bytes(under))], &[(path, bytes(over))]]));
    (zip.json(path), lines(&baked.diagnostics))
}

#[test]
fn a_sound_event_gains_sounds_unless_it_is_replaced() {
    let event =
        |sound: &str, replace: bool| json!({ "replace": replace, "sounds": [sound], "subtitle": sound });
    let (sounds, warnings) = combined(
        "assets/minecraft/sounds.json",
        json!({ "added": event("a", true), "replaced": event("a", false) }),
        json!({ "added": event("b", false), "replaced": event("b", true) }),
    );
    let added = json!({ "replace": true, "sounds": ["a", "b"], "subtitle": "a" });
    assert_eq!(sounds, json!({ "added": added, "replaced": event("b", true) }));
    assert!(warnings.contains("1.zip replaces sound events of this pack: `replaced` in"), "{warnings}");
}

#[test]
fn the_later_packs_glyphs_come_first_and_those_that_they_hide_are_named() {
    let bitmap = |file: &str, chars: &str| json!({ "type": "bitmap", "file": file, "chars": [chars] });
    let (under, over) = (bitmap("a.png", "\u{e000}\u{e001}\0"), bitmap("b.png", "\u{e001}\0"));
    let (font, warnings) = combined(
        "assets/minecraft/font/default.json",
        json!({ "providers": [under] }),
        json!({ "providers": [over] }),
    );
    assert!(font["providers"].as_array().unwrap().ends_with(&[over, under]));
    assert!(warnings.contains("of this pack: U+E001 in assets/minecraft/font/default.json |"), "{warnings}");
}

#[test]
fn block_states_are_combined_without_naming_one_twice() {
    let (states, warnings) = combined(
        "assets/minecraft/blockstates/note_block.json",
        json!({ "variants": { "note=1,powered=true": { "model": "a" }, "note=2,powered=true": { "model": "a" } } }),
        json!({ "variants": { "powered=true,note=2": { "model": "b" } } }),
    );
    let variants =
        json!({ "note=1,powered=true": { "model": "a" }, "powered=true,note=2": { "model": "b" } });
    assert_eq!(states["variants"], variants);
    assert!(warnings.contains("block states of this pack: `note=2,powered=true` in"), "{warnings}");
}

#[test]
fn one_packs_atlas_does_not_spoil_or_filter_anothers() {
    let filter = json!({ "type": "filter", "pattern": { "path": "custom/.*" } });
    let source = |kind: &str| json!({ "type": kind, "source": "custom", "prefix": "custom/" });
    let (atlas, _) = combined(
        BLOCKS_ATLAS,
        json!({ "sources": [source("minecraft:directory")] }),
        json!({ "sources": [filter] }),
    );
    assert_eq!(atlas["sources"], json!([filter, source("directory")]));
}

#[test]
fn a_replaced_texture_does_not_take_on_the_animation_of_the_old() {
    let (texture, animation) = ("assets/a/textures/item/x.png", "assets/a/textures/item/x.png.mcmeta");
    let under =
        [(texture, plain_png(16, 64, RED)), (animation, bytes(json!({ "animation": { "frames": [3] } })))];
    let (baked, zip) = baked(&merging(&[&under, &[(texture, plain_png(16, 16, BLUE))]]));
    assert!(zip.picture(texture).height() == 16 && !zip.0.contains_key(animation));
    assert_says(&baked.diagnostics, &format!("0.zip … 1.zip replaces files of this pack: {texture}"));
}

#[test]
fn other_sections_of_pack_mcmeta_come_along() {
    let pack = |code: &str, path: &str| {
        let mcmeta = json!({
            "language": { code: { "name": code } },
            "filter": { "block": [{ "path": path }] },
            "fabric:overlays": { "entries": [] },
        });
        [("pack.mcmeta", bytes(mcmeta)), ("assets/a/x.txt", Vec::new())]
    };
    let (baked, zip) = baked(&merging(&[&pack("aa", "one"), &pack("bb", "two")]));
    let mcmeta = zip.json("pack.mcmeta");
    assert_eq!(mcmeta["language"], json!({ "aa": { "name": "aa" }, "bb": { "name": "bb" } }));
    assert_eq!(mcmeta["filter"]["block"], json!([{ "path": "two" }, { "path": "one" }]));
    assert_says(&baked.diagnostics, "0.zip/pack.mcmeta … `fabric:overlays` are left out");
}

#[test]
fn a_loosely_written_pack_mcmeta_keeps_its_overlays_and_a_broken_one_says_so() {
    let clean = r#"{"pack": {"description": "a } b"}, "overlays": {"entries": [{"directory": "My_assets", "min_format": [69, 0], "max_format": 99}]}}"#;
    let bake = |mcmeta: &str| {
        let pack = [
            ("pack.mcmeta", mcmeta.into()),
            ("assets/a/x.txt", Vec::new()),
            ("My_assets/assets/a/y.txt", Vec::new()),
        ];
        baked(&merging(&[&pack]))
    };
    let loose = [
        clean.replace("a }", "a\n}"),
        format!("{clean}\nThanks {{ for \" playing"),
        format!("\u{feff}// mine\n{clean}"),
    ];
    for mcmeta in loose {
        let (baked, zip) = bake(&mcmeta);
        assert_eq!(lines(&baked.diagnostics), "", "{mcmeta}");
        assert_eq!(zip.json("pack.mcmeta")["overlays"]["entries"][0]["formats"], json!([69, 97]));
        assert!(zip.0.contains_key("merged0_my_assets/assets/a/y.txt"));
    }
    assert_says(
        &bake(&clean[..40]).0.diagnostics,
        "0.zip/pack.mcmeta:1 … overlays and languages are left out",
    );
    assert_says(
        &bake(&clean.replace("max_format", "max")).0.diagnostics,
        "the overlay … My_assets … is left out",
    );
}

#[test]
fn other_systems_litter_changes_nothing() {
    let texture = ("assets/a/textures/item/x.png", plain_png(16, 16, RED));
    let clean = baked(&merging(&[std::slice::from_ref(&texture)])).0;
    let litter = [
        "__MACOSX/assets/a/textures/item/._x.png",
        "assets/a/textures/item/._x.png",
        "assets/.DS_Store",
        "assets/a/textures/Thumbs.db",
        "assets/a/desktop.ini",
        "assets/a/Icon\r",
        "assets/a/textures/@eaDir/x.png/thumb.jpg",
    ];
    let entries: Vec<_> = litter.iter().map(|path| (*path, b"\0".to_vec())).chain([texture]).collect();
    let files = merging(&[&entries]);
    litter[1..5].iter().for_each(|path| files.write(path, "\0"));
    let littered = baked(&files).0;
    assert_eq!((lines(&littered.diagnostics), littered.sha1), (String::new(), clean.sha1));
}

#[test]
fn sprites_count_if_an_atlas_source_names_them() {
    let sprites = |source: Value| {
        let pack = [
            (BLOCKS_ATLAS, bytes(json!({ "sources": [source] }))),
            ("assets/a/textures/custom/one.png", plain_png(64, 64, RED)),
            ("assets/a/textures/custom/deeper/two.png", plain_png(64, 64, RED)),
            ("assets/a/textures/gui/textures/item/neither.png", plain_png(64, 64, RED)),
        ];
        baked(&merging(&[&pack])).0.atlas.sprites - 12
    };
    let region = |name: &str| json!({ "sprite": name, "x": 0, "y": 0, "width": 1, "height": 1 });
    let sources = [
        json!({ "type": "directory", "source": "elsewhere", "prefix": "" }),
        json!({ "type": "single", "resource": "a:custom/one" }),
        json!({ "type": "directory", "source": "custom", "prefix": "custom/" }),
        json!({ "type": "unstitch", "resource": "a:custom/one", "divisor_x": 2, "regions": [region("a"), region("b"), region("c")] }),
        json!({ "type": "paletted_permutations", "textures": ["a:custom/one", "item/stick"], "permutations": { "x": "x", "y": "y" } }),
    ];
    assert_eq!(sources.map(sprites), [0, 1, 2, 3, 4]);
}

#[test]
fn only_one_releases_sprites_share_an_atlas_and_one_too_long_for_it_is_refused() {
    let overlays = [("old", [34, 42]), ("new", [46, 97])]
        .map(|(name, formats)| json!({ "directory": name, "formats": formats }));
    let pack = [
        ("pack.mcmeta", bytes(json!({ "overlays": { "entries": overlays } }))),
        ("old/assets/a/textures/item/old.png", plain_png(16, 16, RED)),
        ("new/assets/a/textures/item/new.png", plain_png(16, 16, RED)),
    ];
    assert_eq!(baked(&merging(&[&pack])).0.atlas.sprites, 13);
    let long = [("assets/a/textures/item/long.png", plain_png(16_384, 16, RED))];
    assert_refused(&merging(&[&long]), "% of an atlas of 8192 … `atlas = 16384`");
}
