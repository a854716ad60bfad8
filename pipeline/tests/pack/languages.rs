//! The language files, and the brand's part in the pack.

use serde_json::json;

use crate::{BLUE, RED, Zip, baked, is_near, mini, plain_png};

const BOOSTER: &str = "item.pullsmith.pack.demo.mini";

fn text(zip: &Zip, locale: &str, key: &str) -> String {
    zip.json(&format!("assets/pullsmith/lang/{locale}.json"))[key].as_str().unwrap_or_default().to_owned()
}

fn locales(zip: &Zip) -> Vec<&str> {
    zip.0
        .keys()
        .filter_map(|path| path.strip_prefix("assets/pullsmith/lang/")?.strip_suffix(".json"))
        .collect()
}

#[test]
fn each_language_is_written_for_all_of_its_regions_under_either_target() {
    for target in ["vanilla", "cobblemontcg"] {
        let files = mini();
        files.replace(pullsmith_fixture::MINI_SET, "1000", "8000");
        files.write("config/server.toml", format!("pack.target = \"{target}\""));
        let (_, zip) = baked(&files);
        let expected = "en_us es_ar es_cl es_ec es_es es_mx es_uy es_ve esan fr_ca fr_fr ko_kr pt_br pt_pt";
        assert_eq!(locales(&zip).join(" "), expected);
        let names = ["en_us", "es_mx", "fr_ca", "ko_kr", "pt_pt"].map(|locale| text(&zip, locale, BOOSTER));
        assert_eq!(
            names,
            ["Mini Booster Pack", "Sobre de Mini", "Booster Mini", "Mini 부스터 팩", "Pacote de Mini"]
        );
    }
}

#[test]
fn the_owners_overrides_and_languages_are_carried_and_other_locales_get_the_default() {
    let files = mini();
    files.write("config/server.toml", "language = \"fr\"");
    files.write("config/lang/fr-CA.ftl", "pack-item-booster = Paquet 100% { $set }");
    files.write("config/lang/de.ftl", "pack-item-booster = { $set }-Booster\nname-set-mini = Winzig");
    files.write("config/lang/nb.ftl", "pack-item-booster = { $set }-pakke");
    files.write("config/lang/sw.ftl", "pack-item-booster = Pakiti ya { $set }");
    files.write("assets/pullsmith/lang/de_de.json", r#"{"item.pullsmith.card.demo.mini.1": "Glurak"}"#);
    let (_, zip) = baked(&files);
    let names = ["fr_ca", "fr_fr", "de_at", "de_de", "no_no", "sw", "ja_jp", "en_us"]
        .map(|it| text(&zip, it, BOOSTER));
    let expected = [
        "Paquet 100%% Mini",
        "Booster Mini",
        "Winzig-Booster",
        "Winzig-Booster",
        "Mini-pakke",
        "Pakiti ya Mini",
        "Booster Mini",
        "Mini Booster Pack",
    ];
    assert_eq!(names, expected);
    assert_eq!(text(&zip, "de_de", "item.pullsmith.card.demo.mini.1"), "Glurak");
    assert!(!locales(&zip).contains(&"en_gb"));
}

#[test]
fn the_description_and_the_icon_follow_the_brand_unless_the_pack_has_its_own() {
    let files = mini();
    let look = |settings: &str| {
        files.write("config/server.toml", settings);
        let (_, zip) = baked(&files);
        (zip.json("pack.mcmeta")["pack"]["description"].clone(), zip.picture("pack.png"))
    };
    let (description, plain) = look("");
    assert_eq!(description, "Cards and booster packs");

    let brand = "language = \"es\"\n[brand]\nname = \"Pallet Town\"\naccent = \"#00cc00\"\n";
    let (description, tinted) = look(brand);
    let lines = json!([{ "text": "Pallet Town", "color": "#00cc00" }, { "text": "\nCartas y sobres", "color": "gray" }]);
    assert_eq!(description, lines);
    assert!(tinted.get_pixel(64, 12)[1] > plain.get_pixel(64, 12)[1] + 20);

    files.write("config/images/logo.png", plain_png(200, 100, RED));
    let with_logo = format!("{brand}logo = \"logo.png\"\n");
    let (_, icon) = look(&with_logo);
    assert!(
        icon.dimensions() == (128, 128)
            && is_near(icon.get_pixel(64, 64), RED)
            && icon.get_pixel(64, 4)[3] == 0
    );

    files.write("assets/pullsmith/textures/tcg/icon.png", plain_png(64, 64, BLUE));
    let (description, icon) = look(&format!("{with_logo}[pack]\ndescription = \"Mine\""));
    assert!(description == "Mine" && is_near(icon.get_pixel(64, 64), BLUE));
}
