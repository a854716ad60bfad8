use std::collections::BTreeMap;

use proptest::prelude::*;
use pullsmith_content::Import;
use pullsmith_fixture::{Fixture, MINI, card_list};

use super::{LIST_FILE, SET_FILE, check_refusal, import, numbering, request, run, seeded, tree};

#[test]
fn the_same_list_changes_nothing() {
    let files = Fixture::new(&[]);
    let request = request(&files, "number,name,rarity\n1,Abra,common\nH1,Mew,Rare Secret");
    run(&files, &request);
    let before = tree(files.root());
    assert_eq!((run(&files, &request).0.files_changed, tree(files.root())), (0, before));
}

#[test]
fn cards_keep_their_numbers_through_renumbering_renaming_removal_and_return() {
    let files = Fixture::new(&[]);
    let after = |rows: &str| numbering(&import(&files, format!("number,name\n{}", rows.replace(' ', "\n"))));
    assert_eq!(after("1,Abra 2,Onyx H1,Mew"), "1 Abra, 2 Onyx, 3 Mew [H1]");
    assert_eq!(after("3,Bill 2,Onix 1,Abra H1,Mew"), "1 Abra, 2 Onix, 3 Mew [H1], 4 Bill [3]");
    assert_eq!(after("1,Seel 2,Abra 3,Onix"), "1 Abra [2], 2 Onix [3], 5 Seel [1]");
    assert_eq!(after("1,Seel H1,Jynx"), "5 Seel [1], 6 Jynx [H1]");
    assert_eq!(after("1,Abra H1,Mew 3,Bill"), "1 Abra, 3 Mew [H1], 4 Bill [3]");
}

#[test]
fn namesakes_without_numbers_are_told_apart_by_their_faces_and_a_corrected_id_is_the_same_card() {
    let files = Fixture::new(&[]);
    let first = import(&files, "name,rarity,text\nMew,rare,A\nMew,rare,B\nMew,common,B");
    assert_eq!(import(&files, "name,rarity,text\nMew,common,B\nMew,rare,B\nMew,rare,A"), first);
    let files = Fixture::new(&[]);
    import(&files, "id,number,name\ntypo,H1,Mew");
    assert_eq!(numbering(&import(&files, "id,number,name\nmew,H1,Mew")), "1 Mew [H1]");
}

#[test]
fn an_owners_edits_to_columns_that_the_list_lacks_are_kept_and_the_old_list_is_saved() {
    let files = Fixture::new(&[]);
    import(&files, "number,name,hp\n1,Abra,30");
    let edited = "number,name,rarity,hp,pokedex,text\n1,Abra,common,35,999,Sleeps\n";
    files.write(LIST_FILE, edited);
    let card = import(&files, "number,name,hp\n1,Abra,40").cards[0].clone();
    assert_eq!((card.hp, card.pokedex, card.text.as_deref()), (Some(40), Some(999), Some("Sleeps")));
    import(&files, "number,name,hp\n1,Abra,50");
    assert_eq!(files.read(&format!("{LIST_FILE}.bak")), edited);
    assert!(files.read(&format!("{LIST_FILE}.2.bak")).contains("40"));
}

#[test]
fn another_sets_list_gets_a_warning_and_the_right_one_undoes_it() {
    let files = Fixture::new(&[]);
    let right = "number,name\n1,Abra\n2,Onix\n3,Seel\nH1,Mew";
    let before = import(&files, right);
    let (wrong, _) = run(&files, &request(&files, card_list(&[("common", 3)])));
    assert!(wrong.diagnostics[0].message.starts_with("this list renames 3 cards of `demo:mini`"));
    assert_eq!(import(&files, right), before);
}

#[test]
fn numbers_outlive_a_deleted_set_file() {
    let files = Fixture::new(&[]);
    import(&files, "name,rarity\nAbra,secret\nOnix,common");
    files.remove(SET_FILE);
    assert_eq!(numbering(&import(&files, "name,rarity\nOnix,common\nAbra,secret")), "1 Abra, 2 Onix");
}

const OWNERS: &str = r#"// Mine
{
  "name": "Mine", "total": 2, /* printed */ "model_data_base": 50,
  "price": { "currency": "coin", "amount": 5 }, // cheap
  "pack_slots": [
    { "count": 1, "rarities": { "rare": 3 } }, // the hit
    { "count": 1, "rarities": { "common": 1 } },
  ],
}"#;

#[test]
fn only_what_the_new_cards_need_changes_in_the_owners_file() {
    let as_notepad = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let files = Fixture::new(&[]);
    files.write(SET_FILE, as_notepad(OWNERS));
    import(&files, card_list(&[("common", 2), ("rare", 1)]));
    assert_eq!(files.read(SET_FILE), as_notepad(OWNERS));

    import(&files, card_list(&[("common", 2), ("rare", 1), ("Rare Secret", 1)]));
    let declared = r#""rarities": [{ "id": "rare_secret", "name": "Rare Secret", "holo": true, "layout": "full_art" }],"#;
    let expected = OWNERS
        .replace("\"rare\": 3", "\"rare\": 30, \"rare_secret\": 3")
        .replace("  ],\n", &format!("  ],\n  {declared}\n"));
    assert_eq!(files.read(SET_FILE), as_notepad(&expected));
}

#[test]
fn a_set_file_in_ron_is_amended_too() {
    let files = Fixture::new(&[r#"//- data/demo/tcg/sets/mini/set.ron
(name: "Mine", total: 1, model_data_base: 50, // mine
 pack_slots: [(count: 1, rarities: {"common": 1})])"#]);
    import(&files, card_list(&[("common", 9), ("promo", 1)]));
    let list = card_list(&[("common", 9), ("promo", 1), ("secret", 1)]);
    let (_, set) = run(&files, &Import { name: Some("\"New\"".to_owned()), ..request(&files, list) });
    assert_eq!((&*set.name, set.layouts[0].slots[0].weights.len()), ("\"New\"", 3));
    assert!(files.read("data/demo/tcg/sets/mini/set.ron").contains("model_data_base: 50, // mine\n"));
}

#[test]
fn the_total_follows_the_cards_unless_the_owner_set_a_lower_one() {
    let files = Fixture::new(&[]);
    let total = |cards| import(&files, card_list(&[("common", cards)])).total;
    assert_eq!([total(5), total(8), total(6)], [5, 8, 6]);
    files.replace(SET_FILE, "\"total\": 6", "\"total\": 4");
    assert_eq!([total(9), total(3)], [4, 3]);
}

#[test]
fn the_owners_slots_are_left_alone_with_a_warning_when_they_no_longer_fill() {
    let files = Fixture::new(&[MINI]);
    let imported =
        request(&files, "number,name,rarity\n2,Dragonair,rare\n3,Abra,common").run(files.root()).unwrap();
    assert!(imported.diagnostics[0].message.contains("wants 2 cards of `common`, but the set has 1"));
    assert_eq!((imported.removed.len(), imported.pack_size), (4, 3));
}

#[test]
fn a_set_that_outgrows_its_numbers_is_refused_and_never_moved() {
    let files = Fixture::new(&[]);
    import(&files, card_list(&[("common", 10)]));
    run(&files, &Import { set: "next".to_owned(), ..request(&files, "number,name\n1,A") });
    check_refusal(&files, &request(&files, card_list(&[("common", 500)])), "ranges overlap … is free");
}

#[test]
fn a_set_that_is_broken_or_kept_in_card_files_is_not_overwritten() {
    let files = Fixture::new(&[MINI]);
    let request = request(&files, "number,name\n1,A");
    files.replace(LIST_FILE, "5,Onix", "five,Onix");
    check_refusal(&files, &request, "cards.csv:6 … numbers cannot be kept");
    files.remove(LIST_FILE);
    files.write("data/demo/tcg/cards/mini/1.json", r#"{"number": 1, "name": "A", "rarity": "rare"}"#);
    check_refusal(&files, &request, "mini/1.json … keeps its cards here");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_number_ever_moves_or_is_given_to_another_card(
        lists in prop::collection::vec(prop::sample::subsequence((0..12).collect::<Vec<u32>>(), 1..12).prop_shuffle(), 4),
        style in 0..4,
    ) {
        let (files, mut numbers) = (Fixture::new(&[]), BTreeMap::new());
        for list in lists {
            let row = |(card, place): (&u32, u32)| match style {
                0 => format!(",,Card {card},{card}\n"),
                1 => format!(",{}{card},Card {card},{card}\n", ["", "H"][*card as usize % 2]),
                2 => format!("id{card},{},Twin {},{card}\n", card / 3, card % 3),
                _ => format!("id{card},{place},Card {card},{card}\n"),
            };
            let rows: String = list.iter().zip(1..).map(row).collect();
            let set = import(&files, format!("id,number,name,text\n{rows}"));
            prop_assert_eq!(set.cards.len(), list.len());
            for card in &set.cards {
                prop_assert_eq!(*numbers.entry(card.text.clone()).or_insert(card.number), card.number);
                prop_assert_eq!(numbers.values().filter(|number| **number == card.number).count(), 1);
            }
        }
    }
}

#[test]
fn a_corrected_spelling_keeps_its_card_where_the_list_has_no_numbers() {
    let files = Fixture::new(&[]);
    let after =
        |rows: &str| numbering(&import(&files, format!("name,rarity\n{}", rows.replace(' ', ",common\n"))));
    assert_eq!(after("Psyduk Nidorino Bill "), "1 Psyduk, 2 Nidorino, 3 Bill");
    assert_eq!(after("Psyduck Nidorina Bill "), "1 Psyduck, 3 Bill, 4 Nidorina");
}
