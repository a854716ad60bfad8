//! The owner's messages, brand and currencies.

use pullsmith_content::{RestoreError, Revision};
use pullsmith_fixture::{Fixture, GACHA, MINI};

use crate::{check, revision};

/// The start of a PNG, which is all that the compiler reads of one.
fn png(side: u32) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR", &side.to_be_bytes()[..], &side.to_be_bytes(), b"\x08\x06\0\0\0"]
        .concat()
}

const BRANDED: &str = r##"
//- config/server.toml
language = "DE"
brand = { name = "Pallet Town", logo = "logo.png", accent = "#F80" }
currencies.coin = { name = "Berry", plural = "Berries", icon = "config/images/logo.png" }
//- config/lang/de.ftl
language-name = Deutsch
receipt-claim = Tägliches Geschenk
name-set-mini = Winzig
"##;

fn branded() -> Fixture {
    let fixture = Fixture::new(&[MINI, GACHA, BRANDED]);
    fixture.write("config/images/logo.png", png(64));
    fixture
}

#[test]
fn the_wording_is_part_of_the_revision_and_comes_back_from_the_archive() {
    let fixture = branded();
    check(&fixture, &[]);
    let made = revision(&fixture);
    let fetch = |hash: &str| {
        Ok::<_, RestoreError>(made.part_bytes(made.manifest.iter().find(|part| part.1 == hash).unwrap().0))
    };
    for previous in [None, Some(&*made)] {
        let restored = Revision::restore(&made.id, made.manifest.clone(), previous, fetch).unwrap();
        let (language, brand) = (restored.wording().default_language(), restored.wording().brand());
        assert_eq!(
            [language.text("receipt-claim"), language.money("coin", 2)],
            ["Tägliches Geschenk", "2 Berries"]
        );
        assert_eq!([brand.name.as_deref(), brand.accent.as_deref()], [Some("Pallet Town"), Some("#ff8800")]);
        let logo = brand.logo.as_ref().unwrap();
        assert_eq!((&logo.bytes[..], &*logo.media_type), (&png(64)[..], "image/png"));
        assert_eq!(language.currency_icon("coin"), Some(logo));
    }
    fixture.write("config/images/logo.png", png(65));
    assert_ne!(revision(&fixture).id, made.id);
}

#[test]
fn content_that_sets_none_of_it_has_no_such_part() {
    let fixture = Fixture::new(&[MINI, "//- config/server.toml\n[brand]\n"]);
    fixture.write("config/images/unused.png", png(64));
    assert_eq!(revision(&fixture).manifest.keys().collect::<Vec<_>>(), ["set/demo:mini", "settings"]);
}

#[test]
fn comments_and_the_way_a_file_is_saved_make_no_new_revision() {
    let fixture = branded();
    let (clean, text) = (revision(&fixture).id.clone(), fixture.read("config/lang/de.ftl"));
    let windows = format!("\u{feff}# Ein Kommentar\n\n{text}\n\n").replace('\n', "\r\n");
    for saved in [windows.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fixture.write("config/lang/de.ftl", saved);
        assert_eq!(revision(&fixture).id, clean);
    }
}

#[test]
fn each_fault_in_a_message_is_reported_at_its_place() {
    let file = r#"
//- config/lang/fr.ftl
receipt-clam = Cadeau
receipt-pull = é { $cont } tirages
receipt-buy = { receipt-buy }
receipt-take = { receipt-open }
receipt-open = { NUMBER($count) } { $count }
receipt-grant = { nothing }
receipt-redeem = Objet
    .title = Objet
receipt-redeem = Objet
name-bannr-a = A
name-set-minni = Mini
just some words
"#;
    check(
        &Fixture::new(&[MINI, file]),
        &[
            "error … fr.ftl:1:1 … no message `receipt-clam` … did you mean `receipt-claim`?",
            "error … fr.ftl:2:21 … no variable `$cont` … did you mean `count`?",
            "error … fr.ftl:3:1 … never ends: receipt-buy → receipt-buy",
            "error … fr.ftl:4:18 … needs the variable `$count`",
            "error … fr.ftl:5:18 … no function `NUMBER`",
            "error … fr.ftl:6:19 … `nothing`, which does not exist",
            "error … fr.ftl:8:6 … `.title` is an attribute",
            "error … fr.ftl:9:1 … appears twice … line 7",
            "error … fr.ftl:10:1 … `name-banner-`",
            "warning … fr.ftl:11:1 … did you mean `name-set-mini`?",
            "error … fr.ftl:12:6 … not valid Fluent",
        ],
    );
}

#[test]
fn a_message_or_a_file_that_is_too_large_is_refused() {
    let fixture = Fixture::new(&[MINI]);
    let check_file = |text: String, expected: &[&str]| {
        fixture.write("config/lang/fr.ftl", text);
        check(&fixture, expected);
    };
    check_file(format!("receipt-buy = {}", "a".repeat(4096)), &[]);
    check_file(
        format!("receipt-buy = {}", "a".repeat(4097)),
        &["error … 4097 bytes, past the limit of 4096"],
    );
    let nested = format!("-a = ha\n-b = {}\nreceipt-buy = {}", "{ -a }".repeat(10), "{ -b }".repeat(10));
    check_file(nested, &["error … fr.ftl:3:1 … more than 100"]);
    check_file("#".repeat(1 << 20), &[]);
    check_file("#".repeat((1 << 20) + 1), &["error … larger than the limit of 1 MiB"]);
}

#[test]
fn a_file_that_is_misnamed_or_misplaced_is_reported() {
    let files = "//- config/fr.ftl\n//- config/lang/es.ftl.txt\n//- config/lang/french.ftl\n//- config/lang/pt-BR.ftl\n//- config/lang/pt_br.ftl\n";
    check(
        &Fixture::new(&[MINI, files]),
        &[
            "warning … config/fr.ftl … not read … config/lang/<tag>.ftl",
            "warning … es.ftl.txt … not read",
            "error … french.ftl … `french` is not the tag of a language",
            "error … pt_br.ftl … the language `pt-BR` is given twice",
        ],
    );
}

#[test]
fn a_faulty_brand_or_currency_is_refused() {
    let settings = r#"
//- config/server.toml
language = "de"
brand.accent = "purple"
brand.logo = "loga.png"
currencies.Gem = { name = "Gem" }
currencies.a = { plural = "As" }
currencies.b = { icon = "text.png" }
currencies.c = { icon = "logo.png" }
currencies.d = { icon = "../server.toml" }
currencies.coins = { name = "Coin" }
//- config/images/text.png
This is no picture.
"#;
    let fixture = Fixture::new(&[MINI, settings]);
    fixture.write("config/images/logo.png", png(2049));
    check(
        &fixture,
        &[
            "error … server.toml:1:12 … no language `de` … `fr`",
            "error … server.toml:2:16 … not a colour",
            "error … server.toml:3:14 … did you mean `logo.png`?",
            "error … server.toml:4:12 … `gem`",
            "error … server.toml:5:27 … has no `name`",
            "error … server.toml:6:25 … not a PNG, JPEG or WebP file",
            "error … server.toml:7:25 … 2049×2049 pixels",
            "error … server.toml:8:25 … there is no picture",
            "warning … server.toml:9:12 … did you mean `coin`?",
        ],
    );
}
