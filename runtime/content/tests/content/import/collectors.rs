//! Lists as shops, collection apps and card databases export them.

use std::sync::Arc;

use pullsmith_content::{Import, Imported, ReadOptions};
use pullsmith_fixture::{Fixture, card_list};
use pullsmith_rules::odds::PackOdds;
use pullsmith_rules::pack::{Set, Supertype};
use serde_json::json;

use super::{check_refusal, numbering, request, run};

/// `options` are as on the command line, parted by `;`.
fn with_options(files: &Fixture, list: &str, options: &str) -> Import {
    let mut read = ReadOptions::default();
    for (flag, value) in options.split(';').filter_map(|option| option.trim().split_once(' ')) {
        match flag {
            "--column" => read.columns.push(value.parse().unwrap()),
            "--where" => read.filters.push(value.parse().unwrap()),
            _ => read.list_path = Some(value.to_owned()),
        }
    }
    Import { options: read, ..request(files, list) }
}

#[track_caller]
fn read(list: &str, options: &str) -> (Imported, Arc<Set>) {
    let files = Fixture::new(&[]);
    let (imported, set) = run(&files, &with_options(&files, list, options));
    assert_eq!(run(&files, &with_options(&files, list, options)).0.files_changed, 0, "importing again");
    (imported, set)
}

#[track_caller]
fn refused(list: &str, options: &str, expected: &str) {
    let files = Fixture::new(&[]);
    check_refusal(&files, &with_options(&files, list, options), expected);
}

fn rarities(set: &Set) -> Vec<&str> {
    set.cards.iter().map(|card| set.rarities[card.rarity].id.as_str()).collect()
}

fn of_rarities(sizes: &[(&str, u32)]) -> (Imported, Arc<Set>) {
    read(&card_list(sizes), "")
}

/// The chance of one card of each rarity that has any, commonest first.
fn per_card(set: &Set) -> Vec<(String, f64)> {
    let odds = PackOdds::new(set).rarities.into_iter().filter(|(_, odds)| odds.cards > 0);
    odds.map(|(id, odds)| (id, odds.per_card)).collect()
}

#[test]
fn the_titles_of_shops_and_apps_are_understood() {
    let lists = [
        "Set,Product Name,Card Number,Rarity\nDemo,Newt,7,Rare",
        "productId,name,cleanName,extNumber,extRarity\n9,Newt - 007/100,Newt 007 100,007/100,Rare",
        "sep=,\nFolder Name,Quantity,Card Name,Set Code,Card Number,Rarity\nBox,2,Newt,ABC,7,R",
        "Quantity,Name,Simple Name,Set,Card Number,Rarity\n1,Newt,Newt,Demo,7,Rare",
        "#,Name,Card Number,Rarity\n1,Newt,7,Rare",
        r#"[{"name": "Newt", "number": 7, "rarity": "Rare", "desc": "One.\r\nTwo."}]"#,
        "Pokemon;No;Rarity;Owned\nNewt;7;Rare;No",
        "Nom\tNuméro\tRareté\nNewt\t7\tRare",
        r#"[{"name": {"en": "Newt", "de": "Molch"}, "localId": "007", "rarity": {"id": 3, "name": "Rare"}}]"#,
        r#"{"results": [{"name": "Newt", "extendedData": [{"name": "Number", "value": "7"}, {"name": "Rarity", "value": "R"}]}]}"#,
        r#"{"object": "list", "data": [{"name": "Newt", "collector_number": "7", "rarity": "rare", "flavor_text": ""}]}"#,
    ];
    for list in lists {
        let set = read(list, "").1;
        assert_eq!((&*numbering(&set), rarities(&set)), ("7 Newt", vec!["rare"]), "{list}");
    }
    assert_eq!(
        numbering(&read("cardname,cardq,cardrarity,cardset,cardcode\nKnight,1,Common,Demo,ABC-001", "").1),
        "1 Knight [ABC-001]"
    );
    assert_eq!(numbering(&read("set name,card name,price\nDemo,Newt,0.2", "").1), "1 Newt");
    assert_eq!(numbering(&read("Name,Owned,Traded\nNewt,No,No", "").1), "1 Newt");
}

#[test]
fn a_guessed_column_is_reported_and_can_be_overruled() {
    let list = "Product Name,Shown as,Slot,Health\nNewt 1st ed.,Newt,4,30";
    let (imported, set) = read(list, "");
    assert!(
        imported.guesses[0].contains("`Product Name` as `name`, `Health` as `hp`"),
        "{:?}",
        imported.guesses
    );
    assert_eq!((&*imported.columns["name"], set.cards[0].hp), ("Product Name", Some(30)));
    let (imported, set) = read(list, "--column name=shown as; --column number=Slot; --column hp=");
    assert_eq!((&*numbering(&set), set.cards[0].hp, imported.guesses.len()), ("4 Newt", None, 0));
}

#[test]
fn a_list_with_no_known_title_is_told_how_to_name_one() {
    refused(
        "Wer,Wo\nNewt,4",
        "",
        "list:1 no column was found for the cards' `name` … --column name=TITLE … `Wer`",
    );
    assert_eq!(numbering(&read("Wer,Wo\nNewt,4", "--column name=Wer; --column number=Wo").1), "4 Newt");
    refused("name,slot\nNewt,4", "--column number=slt", "`slt`, which is not there … did you mean `slot`?");
    assert!(
        "nmae=x".parse::<pullsmith_content::ColumnChoice>().unwrap_err().contains("did you mean `name`?")
    );
}

#[test]
fn a_key_that_only_resembles_one_of_ours_is_ignored_in_one_warning() {
    let card = json!({ "name": "Newt", "number": 1, "game": "x", "mp": 3, "tag": 1, "level": 2, "supertypes": ["Legendary"],
        "hp": "X", "supertype": "Legendary", "prices": { "usd": 1, "eur": 2 } });
    let (imported, set) = read(&json!([card]).to_string(), "");
    let [warning] = &imported.diagnostics[..] else { panic!("{:?}", imported.diagnostics) };
    assert!(warning.message.starts_with("7 columns are ignored") && set.cards[0].hp.is_none(), "{warning:?}");
}

#[test]
fn a_row_of_totals_is_left_out_and_an_empty_column_of_names_is_named() {
    let (imported, set) = read("name,number,hp\nNewt,1,30\nFox,2,40\nTotal,,70", "");
    assert!(
        numbering(&set) == "1 Newt, 2 Fox" && imported.guesses[0].contains("`Total`"),
        "{:?}",
        imported.guesses
    );
    refused("Product Name,number\n,1", "", "the column `Product Name` holds no names");
}

#[test]
fn no_warning_of_columns_buries_an_error() {
    let files = Fixture::new(&[]);
    let errors = request(&files, "number,name,a1,a2,a3\n1,A,,,\n1,B,,,").run(files.root()).unwrap_err();
    assert!(errors.len() == 1 && errors[0].is_error(), "{errors:?}");
}

#[test]
fn the_prints_of_one_card_are_one_card() {
    let list = "Name,Collector number,Foil,Rarity,Scryfall ID\nOtter (Foil Etched),25,foil,common,a\nOtter,25,normal,common,b\n\
        Fox,11,normal,uncommon,c";
    let (imported, set) = read(list, "");
    assert_eq!(numbering(&set), "11 Fox, 25 Otter");
    assert!(
        imported.guesses.iter().any(|guess| guess.contains("3 rows became 2 cards")),
        "{:?}",
        imported.guesses
    );
    assert_eq!(read("name,rarity,quantity\nOtter,common,1\nOtter,common,4", "").1.cards.len(), 1);
    assert_eq!(read("name,rarity\nOtter,common\nOtter,common", "").1.cards.len(), 2);
    refused("number,name,rarity\n1,Otter,common\n1,Otter,rare", "", "appears twice … they differ in rarity");
}

#[test]
fn a_list_of_several_sets_says_so_and_one_can_be_picked() {
    let list = "set,number,name,lang\nA1,1,Newt,en\nA1,2,Toad,en\nA1,2,Kröte,de\nA2,1,Fox,en\nA3,9,Owl,en";
    let files = Fixture::new(&[]);
    assert_eq!(request(&files, list).run(files.root()).unwrap_err().len(), 1);
    refused(list, "", "the list holds 3 sets: `A1` (3), `A2` (1), `A3` (1) … --where \"set=A1\"");
    assert_eq!(numbering(&read(list, "--where Set=a1; --where lang!=de").1), "1 Newt, 2 Toad");
    let (imported, set) = read(list, "--where set=A2; --where set=A3");
    assert!(numbering(&set) == "1 Fox, 9 Owl" && imported.diagnostics[0].message.contains("2 sets"));
    refused(list, "--where set=B1", "no row has `B1` … `A1` (3)");
    refused(list, "--where sett=A1", "did you mean `set`?");
    let nested = r#"[{"name": "Newt", "number": 1, "set": {"id": "a"}}, {"name": "Fox", "number": 1, "set": {"id": "b"}}]"#;
    assert_eq!(numbering(&read(nested, "--where set.id=b").1), "1 Fox");
}

#[test]
fn a_set_can_be_picked_from_more_rows_than_a_set_may_have() {
    let rows: String = (0..21_000).map(|row| format!("s{},{},Card\n", row / 3, row % 3 + 1)).collect();
    assert_eq!(read(&format!("set,number,name\n{rows}"), "--where set=s6999").1.cards.len(), 3);
}

#[test]
fn the_cards_are_found_inside_a_json_file() {
    let (newt, fox) = (json!({ "name": "Newt", "number": 1 }), json!({ "name": "Fox", "number": 2 }));
    let files = [
        json!({ "meta": { "version": "5" }, "data": { "name": "Demo", "cards": [newt, fox], "tokens": [fox] } }),
        json!({ "cards": { "all": [newt, fox], "characters": [fox] } }),
        json!([{ "name": "Demo", "cards": [newt, fox] }]),
        json!({ "a-1": newt, "a-2": fox }),
    ];
    for file in files {
        assert_eq!(numbering(&read(&file.to_string(), "").1), "1 Newt, 2 Fox", "{file}");
    }
    let two = json!({ "data": { "A": { "cards": [newt] }, "B": { "cards": [fox] } } }).to_string();
    refused(&two, "", "2 lists: `data.A.cards` (1 card), `data.B.cards` … --list data.A.cards");
    for path in ["data.B.cards", "/data/B/cards", "$.data.B.cards"] {
        assert_eq!(numbering(&read(&two, &format!("--list {path}")).1), "2 Fox");
    }
    refused(r#"[{"who": "Newt", "attacks": [{"name": "Bite"}]}]"#, "", "no column was found … `who`");
    refused(&two, "--list data.B.crads", "did you mean `cards`?");
    refused(&two, "--list data.B", "is not a list of cards … `cards`");
    refused("name,hp\nA,1", "--list cards", "`--list` is for JSON");
}

#[test]
fn a_type_column_may_hold_supertypes() {
    let apart = r#"[{"name": "Oddish", "type": "Pokemon", "element": "Grass", "health": 60}, {"name": "Potion", "type": "Trainer"}]"#;
    for list in [apart, "name,type,hp\nOddish,Grass,60\nPotion,Trainer - Item,"] {
        let set = read(list, "").1;
        let facts: Vec<_> =
            set.cards.iter().map(|card| (card.supertype, card.energy_type.as_deref(), card.hp)).collect();
        assert_eq!(
            facts,
            [(Some(Supertype::Pokemon), Some("grass"), Some(60)), (Some(Supertype::Trainer), None, None)]
        );
    }
}

#[test]
fn another_games_cards_are_no_pokemon() {
    for list in [
        "name,rarity\nStone Golem,common\nGloom,rare\nPrimal Energy,rare\nFox,common",
        "name,mana cost\nGolem,3",
    ] {
        let (imported, set) = read(list, "");
        assert!(set.cards.iter().all(|card| card.pokedex.is_none() && card.supertype.is_none()), "{list}");
        assert!(imported.guesses[0].contains("another game's") && imported.wrappers == ["default"]);
    }
}

#[test]
fn a_form_has_its_species_number() {
    let names = "Mega Pinsir ex\nHeat Rotom\nDeoxys Attack Forme\nWormadam Plant Cloak\nGolem ex (Full Art)";
    let set = read(&format!("name\n{names}"), "").1;
    assert_eq!(
        set.cards.iter().map(|card| card.pokedex).collect::<Vec<_>>(),
        [127, 479, 386, 413, 76].map(Some)
    );
}

#[test]
fn counted_symbols_are_ranked() {
    let pocket = ["common", "uncommon", "rare", "four_diamond", "one_star", "two_star", "crown_rare"];
    let scale = ["common", "uncommon", "rare", "super_rare", "ultra_rare"];
    let cases: [(&[&str], &[&str]); 6] = [
        (&["◊", "◊◊", "◊◊◊", "◊◊◊◊", "☆", "☆☆", "Crown Rare"], &pocket),
        (&["◆", "◆◆", "◆◆◆", "◆◆◆◆", "★", "★★", "♛"], &pocket),
        (
            &["One Diamond", "Two Diamond", "Three Diamond", "Four Diamond", "One Star", "Two Star"],
            &pocket[..6],
        ),
        (&["●", "◆", "★", "★★"], &["common", "uncommon", "rare", "double_rare"]),
        (&["★", "★★", "★★★", "★★★★", "★★★★★"], &scale),
        (&["3", "4", "5"], &scale[..3]),
    ];
    for (symbols, expected) in cases {
        let (imported, set) = of_rarities(
            &symbols.iter().zip((1..=7).rev()).map(|(&it, step)| (it, 4 * step)).collect::<Vec<_>>(),
        );
        let chances = per_card(&set);
        assert_eq!(chances.iter().map(|(id, _)| id).collect::<Vec<_>>(), expected, "{symbols:?}");
        assert!(chances.is_sorted_by(|one, next| one.1 >= next.1 - 1e-12), "{chances:?}");
        assert!(imported.guesses[0].starts_with("The import read the rarity"), "{:?}", imported.guesses);
    }
}

#[test]
fn other_games_rarities_have_their_places() {
    let magic = of_rarities(&[("Common", 14), ("Uncommon", 6), ("Rare", 7), ("Mythic", 2), ("Land", 3)]).1;
    let odds = PackOdds::new(&magic).rarities;
    assert!(
        (odds["mythic"].per_pack - 0.125).abs() < 1e-12 && !odds["mythic"].holo && odds["common"].cards == 17
    );

    let order = |names: &[&str]| {
        let set = of_rarities(&names.iter().map(|&name| (name, 2)).collect::<Vec<_>>()).1;
        set.rarities[4..]
            .iter()
            .map(|rarity| format!("{}{}", rarity.id, if rarity.holo { "*" } else { "" }))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        order(&["Common", "Enchanted", "Epic", "Legendary", "Super Rare"]),
        "super_rare* legendary* epic* enchanted*"
    );
    assert_eq!(order(&["Common", "Mythic", "Legendary", "Epic"]), "epic* legendary* mythic*");
    assert_eq!(order(&["N", "UR", "SSR", "SR", "R"]), "sr* ssr* ur*");
    assert_eq!(
        order(&["Common", "Gold Secret Rare", "Full Art", "Holo Rare V", "Rare Hero"]),
        "holo_rare_v* full_art* rare_hero gold_secret_rare*"
    );
}

#[test]
fn rarities_that_are_not_known_are_pointed_out() {
    let imported = of_rarities(&[("Bronze", 9), ("Silver", 3)]).0;
    assert!(imported.diagnostics[0].message.contains("no rarity was recognised as common"));
    let imported = of_rarities(&[("Common", 9), ("Silver", 3)]).0;
    assert!(
        imported.diagnostics.is_empty() && imported.guesses[0].contains("`Silver`"),
        "{:?}",
        imported.guesses
    );
}

#[test]
fn an_id_that_windows_reserves_is_refused() {
    let files = Fixture::new(&[]);
    for set in ["con", "demo:nul", "com1:cards", "demo:aux.2"] {
        check_refusal(
            &files,
            &Import { set: set.to_owned(), ..request(&files, "number,name\n1,A") },
            "Windows",
        );
    }
}
