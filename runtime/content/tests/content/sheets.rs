use pullsmith_content::Compiler;
use pullsmith_fixture::{Fixture, MINI, MODERN, MODERN_CARDS, MODERN_SET};

use crate::{check, check_edit, revision};

const ENERGY_CARDS: &str = "data/demo/tcg/sets/energy/cards.csv";

#[track_caller]
fn edit(from: &str, to: &str, expected: &[&str]) {
    check_edit(&[MODERN], MODERN_SET, from, to, expected);
}

#[test]
fn a_set_without_sheets_is_stored_without_their_keys() {
    check(&Fixture::new(&[MODERN]), &[]);
    let stored = revision(&Fixture::new(&[MINI])).part_bytes("set/demo:mini");
    let stored = String::from_utf8(stored).unwrap();
    assert!(stored.ends_with(r#""rule":null}"#) && stored.matches("wrappers").count() == 1, "{stored}");
}

#[test]
fn the_order_of_sheets_and_of_their_cards_makes_no_new_revision() {
    let files = Fixture::new(&[MODERN]);
    let before = revision(&files).id.clone();
    let commons = r#""commons": { "cards": { "1": 2, "2": 1, "3": 1 } },"#;
    files.replace(MODERN_SET, commons, "");
    files.replace(
        MODERN_SET,
        r#"["basic"] }"#,
        r#"["basic"] }, "commons": { "cards": { "3": 1, "1": 2, "2": 1 } }"#,
    );
    files.replace(MODERN_SET, r#""rarities": ["common"]"#, r#""cards": [3, 1, 2]"#);
    assert_eq!(revision(&files).id, before);
}

#[test]
fn unknown_names_are_errors_at_their_place() {
    edit(
        r#"{ "commons": 1 }"#,
        r#"{ "comons": 1 }"#,
        &["error … set.json:10: … unknown sheet `comons` … `commons`"],
    );
    edit(
        r#""set": "energy""#,
        r#""set": "enrgy""#,
        &["error … set.json:7: … there is no set `enrgy` … `energy`"],
    );
    edit(r#"["common"]"#, r#"["comon"]"#, &["error … set.json:6: … unknown rarity `comon`"]);
    edit(r#""3": 1"#, r#""9": 1"#, &["error … set.json:5: … `demo:modern` has no card 9"]);
    edit(r#""3": 1"#, r#""three": 1"#, &["error … set.json:5: … `three` is not a card number"]);
    edit(r#""3": 1"#, r#""02": 1"#, &["error … set.json:5: … card 2"]);
    edit(r#""print": "reverse""#, r#""print": "foil""#, &["error … set.json:6: … `print` cannot be `foil`"]);
    check_edit(
        &[MODERN],
        MODERN_CARDS,
        "rare,moon",
        "rare,mon",
        &["error … cards.csv:6: … unknown wrapper `mon` … `moon`"],
    );
}

#[test]
fn a_slot_has_either_rarities_or_sheets() {
    let slot = r#", "sheets": { "commons": 1 }"#;
    edit(slot, "", &["error … `rarities` is missing … `sheets`"]);
    edit(slot, r#", "sheets": {}"#, &["error … the slot has no sheets"]);
    edit(slot, &format!(r#", "rarities": {{ "common": 1 }}{slot}"#), &["error … cannot have both"]);
}

#[test]
fn sheets_and_slots_that_do_not_fit_the_cards_are_reported() {
    edit(
        r#"["basic"]"#,
        r#"["rainbow"]"#,
        &["error … set.json:7: … the sheet `energy` is empty … `demo:energy`"],
    );
    edit(
        r#""count": 2"#,
        r#""count": 4"#,
        &["warning … set.json:10: … wants 4 cards of `commons`, but the set has 3"],
    );
    edit(
        r#""count": 1, "rarities""#,
        r#""count": 3, "rarities""#,
        &["warning … set.json:12: … the set has 2 in the wrapper `sun`"],
    );
    edit(r#", "energy": 7.5"#, "", &["warning … set.json:7: … no slot draws from the sheet `energy`"]);
    edit(
        r#"{ "rare": 1 }"#,
        r#"{ "common": 1 }"#,
        &["warning … no pack can hold 3 cards: 4 `Dawn`, 5 `Dusk`, 6"],
    );
}

#[test]
fn limits_are_named() {
    let wrappers: String = (0..63).map(|index| format!(r#""w{index}", "#)).collect();
    edit(r#""sun""#, &format!(r#"{wrappers}"sun""#), &["error … set.json:2: … at most 64 of them"]);
    let many: String = (0..62).map(|index| format!(r#""s{index}": {{}}, "#)).collect();
    edit(
        r#""commons": { "cards""#,
        &format!(r#"{many}"commons": {{ "cards""#),
        &["error … at most 64 sheets"],
    );
    edit(
        "20000",
        "9000000",
        &["error … set.json:2: … the reverse prints of `demo:modern` … limit of 16777216"],
    );
    check_edit(
        &[MODERN],
        "data/demo/tcg/sets/energy/set.json",
        "21000",
        "8020000",
        &["error … use 8020002 to 8020012, which overlaps the range of `demo:energy`"],
    );
}

#[test]
fn an_edit_to_the_lending_set_reaches_the_borrowing_one() {
    let files = Fixture::new(&[MODERN]);
    let mut compiler = Compiler::new(files.root());
    let mut borrowed = || {
        let revision = compiler.compile().revision.clone()?;
        let printings = revision.catalog.sets["demo:modern"].printings().filter(|it| it.own.is_none());
        Some(printings.map(|it| (it.card.name.clone(), it.custom_model_data)).collect::<Vec<_>>())
    };
    assert_eq!(borrowed(), Some(vec![("Spark".to_owned(), 21002)]));
    files.replace(ENERGY_CARDS, "Basic", "Other");
    assert_eq!(borrowed(), None);
    files.replace(ENERGY_CARDS, "Special", "basic");
    assert_eq!(borrowed(), Some(vec![("Prism".to_owned(), 21004)]));
}
