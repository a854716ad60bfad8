use std::fs;

use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, MINI_SET};
use sha1::{Digest, Sha1};

use crate::{ART, BLUE, RED, baked, mini, plain_png};

#[test]
fn the_same_inputs_give_the_same_bytes_warm_or_cold_and_anywhere() {
    let (files, elsewhere) = (mini(), mini());
    files.write(&format!("{ART}/1.png"), plain_png(200, 150, RED));
    baked(&files);
    [&files, &elsewhere]
        .iter()
        .for_each(|root| root.write(&format!("{ART}/1.png"), plain_png(200, 150, BLUE)));
    let (edited, warm, cold) = (baked(&files).0, baked(&files).0, baked(&elsewhere).0);
    assert_eq!((edited.rebuilt, warm.rebuilt, cold.rebuilt), (1, 0, cold.pictures));
    assert_eq!([&edited.sha1, &warm.sha1], [&cold.sha1; 2]);

    let zip = fs::read(files.path("dist/resource-pack.zip")).unwrap();
    assert_eq!(
        (Sha1::digest(&zip).iter().map(|byte| format!("{byte:02x}")).collect::<String>(), zip.len() as u64),
        (cold.sha1, cold.bytes)
    );
    assert_eq!(fs::read_dir(files.path("dist")).unwrap().count(), 3);
    assert!(
        files
            .read("dist/aliases/paper/commands.yml")
            .ends_with("  gachamenu:\n  - minecraft:trigger gachamenu\n")
    );
}

#[test]
fn editing_only_the_odds_keeps_the_hash() {
    let files = Fixture::new(&[MINI, GACHA]);
    let before = baked(&files).0.sha1;
    files.replace(MINI_SET, "\"rare\": 2", "\"rare\": 9");
    files.replace(MINI_SET, "\"count\": 2", "\"count\": 3");
    files.replace("config/gacha.ron", "0.9%", "2%");
    files.write("config/cobblemontcg-common.toml", "packs.holoChance = 0.1");
    assert_eq!(baked(&files).0.sha1, before);
    files.replace(MINI_CARDS, "Onix", "Steelix");
    let renamed = baked(&files).0;
    assert!(renamed.sha1 != before && renamed.rebuilt == 1);
}

#[test]
fn a_damaged_cache_changes_nothing() {
    let files = mini();
    let before = baked(&files).0.sha1;
    for (index, entry) in fs::read_dir(files.path("state/pack/cache")).unwrap().enumerate() {
        let path = entry.unwrap().path();
        fs::write(&path, &fs::read(&path).unwrap()[..index % 16 * 7]).unwrap();
    }
    files.write("state/pack/art.json", "{");
    assert_eq!(baked(&files).0.sha1, before);
}

#[test]
fn optimizing_keeps_the_pixels_in_fewer_bytes() {
    let files = mini();
    let (plain, plain_zip) = baked(&files);
    files.write("config/server.toml", "pack.optimize = true");
    let (optimized, optimized_zip) = baked(&files);
    assert!(optimized.bytes < plain.bytes && optimized_zip.card(1) == plain_zip.card(1));
}

#[test]
fn a_contact_sheet_shows_each_card() {
    let files = mini();
    files.write(&format!("{ART}/6.png"), plain_png(256, 352, RED));
    baked(&files).0.write_sheets(&files.path("sheets")).unwrap();
    let sheet = image::open(files.path("sheets/demo_mini.png")).unwrap().into_rgba8();
    assert_eq!(sheet.pixels().filter(|pixel| pixel.0 == RED).count(), 192 * 264);
}
