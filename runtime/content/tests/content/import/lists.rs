use proptest::prelude::*;
use pullsmith_content::Import;
use pullsmith_fixture::{Fixture, MINI, card_list};
use pullsmith_rules::pack::Supertype;
use serde_json::json;

use super::{LIST_FILE, SET_FILE, check_refusal, import, numbering, request, run, seeded, tree};

#[test]
fn a_list_like_the_mods_gets_the_mods_pack_and_a_base_above_the_mods_sets() {
    let files = Fixture::new(&[]);
    import(&files, card_list(&[("rare_holo", 16), ("rare", 16), ("uncommon", 32), ("common", 38)]));
    let expected = r#"{
  "name": "Mini",
  "total": 102,
  "model_data_base": 7000,
  "wrappers": ["default"],
  "pack_size": 11,
  "pack_slots": [
    { "count": 1, "rarities": { "rare": 2, "rare_holo": 1 }, "use_config_holo_chance": true },
    { "count": 3, "rarities": { "uncommon": 1 } },
    { "count": 7, "rarities": { "common": 1 } }
  ]
}
"#;
    assert_eq!(files.read(SET_FILE), expected);
}

#[test]
fn a_list_as_spreadsheets_save_it_gives_the_same_set() {
    let clean = import(&Fixture::new(&[]), "number,name,rarity,hp\n1,Flabébé,rare_holo,40\n2,Bill,common,\n");
    let tabs =
        "My set\r\n\r\n#\tCard Name\tRarity\tHP\r\n002\tBill\tC\t-\r\n001\tFlabébé\tHolo Rare\t40 HP\r\n";
    let saved: [Vec<u8>; 5] = [
        format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        b"No.;Name;Rarity;HP\n1/2;Flab\xe9b\xe9;Rare Holo;40,0\n;;;\n2/2;Bill;;n/a\n".to_vec(),
        "name,number,hp,rarity\nFlabe\u{301}be\u{301},１,4.00E+01,RARE_HOLO\nBill,2.00E+00,0,●".into(),
        "Name,Card #,Rarity,HP\nBill,2,common,\nFlabébé,1,holo,40".into(),
        "name,rarity,hp\nFlabébé,holo,40\nBill,common,".into(),
    ];
    for list in saved {
        assert_eq!(import(&Fixture::new(&[]), &list), clean, "{}", String::from_utf8_lossy(&list));
    }
}

#[test]
fn a_name_gives_its_pokedex_number_and_its_earlier_stage() {
    let expected = [
        ("Dark Raichu", Some(26), Some(25)),
        ("_____'s Pikachu", Some(25), None),
        ("Hitmontop", Some(237), None),
        ("Togetic", Some(176), Some(175)),
        ("Nidoran ♂", Some(32), None),
        ("Mr. Mime", Some(122), None),
        ("Porygon-Z LV.X", Some(474), Some(233)),
        ("Charizard V", Some(6), None),
        ("Pikachu & Zekrom-GX", Some(25), None),
        ("Gardevoir ex δ", Some(282), Some(281)),
        ("Clefairy Doll", None, None),
        ("Fire Energy", None, None),
    ];
    let rows: String = expected.iter().map(|(name, ..)| format!("{name},common\n")).collect();
    let set = import(&Fixture::new(&[]), format!("name,rarity\n{rows}"));
    let found: Vec<_> =
        set.cards.iter().map(|card| (&*card.name, card.pokedex, card.evolves_from_pokedex)).collect();
    assert_eq!(found, expected);
    let energy = &set.cards[11];
    assert_eq!((energy.supertype, energy.energy_type.as_deref()), (Some(Supertype::Energy), Some("fire")));
}

#[test]
fn wrappers_show_the_three_rarest_pokemon() {
    let list = "name,rarity,hp\nOnix,common,90\nAbra,rare,30\nBill,secret,\nMew,secret,50\nDark Mew,rare_holo,50\nHo-Oh,rare,90";
    let set = import(&Fixture::new(&[]), list);
    let wrappers: Vec<_> = set.wrappers.iter().map(|wrapper| (&*wrapper.name, wrapper.pokedex)).collect();
    assert_eq!(wrappers, [("mew", Some(151)), ("hooh", Some(250)), ("abra", Some(63))]);
}

#[test]
fn rarities_are_declared_commonest_first_and_kept_apart() {
    let rarities =
        ["Hyper Rare", "MEGA_ATTACK_RARE", "SR+", "SR", "SR", "Promo", "Rare Holo V", "レア", "秘"];
    let set = import(&Fixture::new(&[]), card_list(&rarities.map(|rarity| (rarity, 1))));
    let declared: Vec<_> = set.rarities[4..].iter().map(|rarity| (&*rarity.name, rarity.holo)).collect();
    assert_eq!(
        declared[..4],
        [("Promo", false), ("Rare Holo V", true), ("Mega Attack Rare", true), ("SR", true)]
    );
    assert_eq!((declared.len(), declared[7]), (8, ("Hyper Rare", true)));
}

#[test]
fn printed_numbers_that_cannot_be_identities_become_labels() {
    let list = "id,number,name\ne,H10,E\nd,H2,D\nc,2,C\nb,2,B\na,1/3,A\nf,?,F\ng,0,G";
    let set = import(&Fixture::new(&[]), list);
    assert_eq!(numbering(&set), "1 A, 2 B, 3 G [0], 4 C [2], 5 F [?], 6 D [H2], 7 E [H10]");
    assert_eq!(set.total, 3);
}

#[test]
fn a_bad_list_is_refused_with_its_cause_and_nothing_is_written() {
    let too_many = card_list(&[("common", 20_001)]);
    let rarities: String = (0..61).map(|index| format!("A,tier {index}\n")).collect();
    let cases = [
        ("number,name\n1,A\n01,B", "list:3 card number `1` appears twice … list:2 … `id` column"),
        ("id,name\na,A\na,B", "the id `a` appears twice"),
        ("number,name,rarity\n1,A,Comon", "list:2 unknown rarity `Comon` … `common`"),
        ("number,name,rarty\n1,A,rare", "did you mean `rarity`?"),
        (r#"[{"name": "A", "rarty": "rare"}]"#, "did you mean `rarity`?"),
        ("number,name\n1.001,A", "`1.001` cannot be a card's number"),
        ("number,name\n1,A\n#REF!,B\nTotal,2", "list:3 `#REF!` cannot … list:4 `Total` cannot"),
        ("number,name,hp\n1,A,lots\n2,,5", "list:2 `hp` must be … list:3 `name` is missing"),
        ("number,name\n8388608,A", "past the custom_model_data limit"),
        ("number,name\n", "the list has no cards"),
        ("PK\u{3}\u{4}\0\0", "a spreadsheet as CSV"),
        (r#"[{"name": "Base", "printedTotal": 102}]"#, "a list of sets"),
        (&too_many, "limit of 20000 cards"),
        (&format!("name,rarity\n{rarities}"), "at most 64 rarities"),
    ];
    for (list, expected) in cases {
        let files = Fixture::new(&[]);
        check_refusal(&files, &request(&files, list), expected);
    }
}

#[test]
fn a_set_id_that_is_a_path_or_would_not_be_read_is_refused() {
    let files = Fixture::new(&[]);
    for (set, expected) in
        [("a:../b", "cannot be an id"), ("a:", "cannot be an id"), ("a:_b", "never be read")]
    {
        let request = Import { set: set.to_owned(), ..request(&files, "number,name\n1,A") };
        check_refusal(&files, &request, expected);
    }
}

#[test]
fn a_dry_run_reports_the_same_and_writes_nothing() {
    let files = Fixture::new(&[MINI]);
    let request = request(&files, "number,name,rarity\n1,Mew,secret");
    let before = tree(files.root());
    let dry = Import { dry_run: true, ..request.clone() }.run(files.root()).unwrap();
    assert_eq!(tree(files.root()), before);
    let mut real = request.run(files.root()).unwrap();
    real.dry_run = true;
    assert_eq!(json!(dry), json!(real));
}

#[test]
fn imports_at_once_take_different_bases() {
    let files = Fixture::new(&[]);
    let request = request(&files, card_list(&[("common", 400)]));
    std::thread::scope(|scope| {
        for index in 0..4 {
            let (request, root) = (Import { set: format!("demo:s{index}"), ..request.clone() }, files.root());
            scope.spawn(move || request.run(root).unwrap());
        }
    });
    let mut bases: Vec<u32> =
        crate::revision(&files).catalog.sets.values().map(|set| set.model_data_base).collect();
    bases.sort_unstable();
    assert_eq!(bases, [7000, 9000, 11_000, 13_000]);
}

#[test]
fn an_error_elsewhere_in_the_root_is_pointed_out() {
    let files = Fixture::new(&["//- config/gacha.ron\n("]);
    let imported = request(&files, "number,name\n1,A").run(files.root()).unwrap();
    assert!(imported.diagnostics[0].message.starts_with("nothing goes live while the root has an error"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn text_loads_as_typed_and_is_never_a_formula(
        names in prop::collection::vec(r##"(=1\+1|@a|<b>&"'|[-=+@'"#,;|é1a]{1,5})"##, 1..20),
    ) {
        let files = Fixture::new(&[]);
        let cards: Vec<_> = names.iter().map(|name| json!({ "name": name, "text": format!("{name}\n{name}") })).collect();
        let set = import(&files, json!(cards).to_string());
        for (card, name) in set.cards.iter().zip(&names) {
            prop_assert_eq!((&card.name, card.text.clone()), (name, Some(format!("{name}\n{name}"))));
        }
        for row in csv::Reader::from_path(files.path(LIST_FILE)).unwrap().records() {
            prop_assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
        }
        let (again, _) = run(&files, &request(&files, files.read(LIST_FILE)));
        prop_assert_eq!((again.cards, again.files_changed), (names.len(), 0));
    }

    /// `check` warns of a slot that stays short and of a card in no slot, and `import` allows no warning.
    #[test]
    fn any_mix_of_rarities_gets_slots_that_fill_and_reach_every_card(
        mixes in prop::collection::vec(prop::array::uniform6(prop_oneof![Just(0_u32), 0..3_u32, 0..30_u32]), 2),
    ) {
        let files = Fixture::new(&[]);
        for sizes in mixes.into_iter().filter(|sizes| sizes.iter().sum::<u32>() > 0) {
            let rarities = ["common", "uncommon", "rare", "rare_holo", "Promo", "Rare Secret"];
            let set = import(&files, card_list(&rarities.into_iter().zip(sizes).collect::<Vec<_>>()));
            let size: u32 = set.layouts[0].slots.iter().map(|slot| slot.count).sum();
            prop_assert!(set.can_be_opened() && (size == 11 || set.cards.len() < 21));
        }
    }
}
