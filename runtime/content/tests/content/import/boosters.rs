use proptest::prelude::*;
use pullsmith_content::BoosterLayout::{self, Classic, Modern, Pocket};
use pullsmith_content::{Import, ReadOptions};
use pullsmith_fixture::{Fixture, MINI, card_list};
use serde_json::{Value, json};

use super::{LIST_FILE, SET_FILE, check_refusal, request, run, seeded};

const SCARLET: [(&str, u32); 8] = [
    ("Common", 66),
    ("Uncommon", 62),
    ("Rare", 25),
    ("Double Rare", 12),
    ("Illustration Rare", 16),
    ("Ultra Rare", 16),
    ("Special Illustration Rare", 7),
    ("Hyper Rare", 3),
];
const APEX: [(&str, u32); 8] =
    [("◊", 100), ("◊◊", 69), ("◊◊◊", 42), ("◊◊◊◊", 15), ("☆", 24), ("☆☆", 29), ("☆☆☆", 4), ("♛", 3)];

fn with_layout(files: &Fixture, rarities: &[(&str, u32)], layout: Option<BoosterLayout>) -> Import {
    Import { layout, ..request(files, card_list(rarities)) }
}

fn set_file(files: &Fixture) -> Value {
    serde_json::from_str(&files.read(SET_FILE)).unwrap()
}

#[test]
fn a_modern_booster_has_two_reverse_slots_and_full_arts_take_the_second() {
    let files = Fixture::new(&[]);
    run(&files, &with_layout(&files, &SCARLET, Some(Modern)));
    let file = set_file(&files);
    let full_arts = json!({
        "reverse": 82.71, "illustration_rare": 7, "ultra_rare": 7, "special_illustration_rare": 2.45, "hyper_rare": 0.84,
    });
    let slots = json!([
        { "count": 4, "rarities": { "common": 1 } },
        { "count": 3, "rarities": { "uncommon": 1 } },
        { "count": 1, "sheets": { "reverse": 1 } },
        { "count": 1, "sheets": full_arts },
        { "count": 1, "rarities": { "rare": 86.5, "double_rare": 13.5 } },
    ]);
    assert_eq!(file["pack_slots"], slots);
    assert_eq!(
        file["sheets"]["reverse"],
        json!({ "rarities": ["common", "uncommon", "rare"], "print": "reverse" })
    );
    let layouts: Vec<_> =
        file["rarities"].as_array().unwrap().iter().map(|it| it["layout"].as_str()).collect();
    assert_eq!(layouts, [None, Some("full_art"), Some("full_art"), Some("full_art"), Some("full_art")]);
}

#[test]
fn a_pocket_booster_has_five_cards_and_a_rare_pack() {
    let files = Fixture::new(&[]);
    let (imported, _) = run(&files, &with_layout(&files, &APEX, Some(Pocket)));
    let file = set_file(&files);
    let chances = [1, 2].map(|slot| file["pack_slots"][slot]["rarities"]["rare"].clone());
    assert_eq!((imported.pack_size, chances), (5, [json!(5), json!(20)]));
    let rare_pack = file["variants"][0]["pack_slots"][0]["rarities"].as_object().unwrap();
    assert_eq!(rare_pack.keys().collect::<Vec<_>>(), ["one_star", "two_star", "three_star", "crown_rare"]);
}

#[test]
fn without_the_flag_the_booster_is_classic_and_the_one_that_suits_is_suggested() {
    let vintage = [("Common", 40), ("Rare", 16), ("Rare Holo", 16), ("Rare Secret", 1)];
    for (rarities, suited) in [(&SCARLET[..], Modern), (&APEX, Pocket), (&vintage, Classic)] {
        let files = Fixture::new(&[]);
        let (imported, set) = run(&files, &with_layout(&files, rarities, None));
        assert_eq!((imported.layout, imported.suggested_layout), (Some(Classic), suited));
        assert!(imported.pack_size == 11 && set.sheets.is_empty());
    }
}

#[test]
fn importing_again_refits_the_booster_and_keeps_a_copy_of_one_that_was_edited() {
    let files = Fixture::new(&[]);
    let backup = files.path(&format!("{SET_FILE}.bak"));
    run(&files, &with_layout(&files, &SCARLET[..4], None));
    run(&files, &with_layout(&files, &SCARLET[..4], Some(Modern)));
    let (grown, _) = run(&files, &with_layout(&files, &SCARLET, None));
    assert!(
        grown.layout == Some(Modern)
            && set_file(&files)["sheets"]["hyper_rare"].is_object()
            && !backup.exists()
    );

    files.replace(SET_FILE, "82.71", "50");
    let edited = files.read(SET_FILE);
    let (kept, _) = run(&files, &with_layout(&files, &SCARLET, None));
    assert_eq!((kept.layout, kept.files_changed), (None, 0));
    let (replaced, set) = run(&files, &with_layout(&files, &SCARLET, Some(Classic)));
    assert!(set.sheets.is_empty() && replaced.set_file_changes.concat().contains("kept in data/demo"));
    assert_eq!(std::fs::read_to_string(backup).unwrap(), edited);
}

#[test]
fn a_column_of_wrappers_ties_cards_and_declares_them() {
    let files = Fixture::new(&[]);
    let mut list =
        "number,name,rarity,pack\n1,Abra,◊,Every\n2,Onix,◊,Mewtwo|Ho-Oh\n3,Mew,◊◊,Mewtwo\n4,Seel,◊◊,Ho-Oh\n\
        5,Muk,◊◊◊,Mewtwo\n5,Muk,◊◊◊,Ho-Oh\n"
            .to_owned();
    let import = |list: &str| {
        let options =
            ReadOptions { columns: vec!["wrappers=pack".parse().unwrap()], ..ReadOptions::default() };
        run(&files, &Import { options, layout: Some(Pocket), ..request(&files, list) }).1
    };
    let set = import(&list);
    assert_eq!(
        set.cards.iter().map(|card| card.wrappers.join("|")).collect::<Vec<_>>(),
        ["", "", "mewtwo", "ho_oh", ""]
    );
    list = list.replace("Mewtwo|Ho-Oh", "all") + "6,Jynx,◊◊,Entei\n5,Muk,◊◊◊,Entei\n";
    let wrappers: Vec<_> = import(&list).wrappers.iter().map(|it| (it.name.clone(), it.pokedex)).collect();
    assert_eq!(
        wrappers,
        [("ho_oh".into(), Some(250)), ("mewtwo".into(), Some(150)), ("entei".into(), Some(244))]
    );
}

#[test]
fn a_sets_own_list_imports_again_with_its_wrappers_as_they_are() {
    let files = Fixture::new(&[MINI]);
    files.replace(SET_FILE, r#"["red", "blue"]"#, r#"["all_stars", "ho-oh", "blue"]"#);
    let list =
        files.read(LIST_FILE).replace("rarity", "rarity,wrappers").replace("holo", "holo,all_stars|ho-oh");
    files.write(LIST_FILE, &list);
    let (_, set) = run(&files, &request(&files, list));
    assert_eq!((set.wrappers.len(), set.cards[0].wrappers.join("|")), (3, "all_stars|ho-oh".to_owned()));
}

#[test]
fn a_column_with_a_wrapper_for_every_card_is_refused() {
    let files = Fixture::new(&[]);
    let rows: String = (1..=3000).map(|number| format!("{number},Card,w{number}\n")).collect();
    let import = Import { layout: Some(Modern), ..request(&files, format!("number,name,wrappers\n{rows}")) };
    check_refusal(&files, &import, "a set whose cards name wrappers may have at most");
}

const OF_ANY_ERA: [&str; 14] = [
    "Common",
    "Uncommon",
    "Rare",
    "Rare Holo",
    "Promo",
    "Rare Holo V",
    "Rare Holo VMAX",
    "Rare Ultra",
    "Reverse",
    "Trainer Gallery Rare Holo",
    "Rare Shining",
    "Rare Rainbow",
    "Rare Secret",
    "Classic Collection",
];

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 150, ..seeded() })]

    /// `run` fails on the warnings of a slot that runs dry, and of a card that no pack holds.
    #[test]
    fn every_layout_fills_and_holds_every_card_of_any_set(
        sizes in prop::collection::vec(prop_oneof![3 => Just(0), 2 => 1..4u32, 1 => 4..40u32], 14),
        layout in prop::sample::select(&BoosterLayout::ALL[..]),
    ) {
        prop_assume!(sizes.iter().any(|&size| size > 0));
        let files = Fixture::new(&[]);
        let rarities: Vec<_> = OF_ANY_ERA.into_iter().zip(sizes).collect();
        let (_, set) = run(&files, &with_layout(&files, &rarities, Some(layout)));
        prop_assert!(set.printings_in_packs()[..set.cards.len()].iter().all(|&is_held| is_held));
        let (again, _) = run(&files, &with_layout(&files, &rarities, None));
        prop_assert!(again.files_changed == 0 && again.layout.is_some());
    }
}
