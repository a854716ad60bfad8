use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_SET};

use crate::{check, revision};

const SET: &str = r#"{"name": "Duo", "total": 2, "model_data_base": 5000, "pack_slots": [{"count": 1, "rarities": {"common": 1}}]}"#;
const SET_RON: &str =
    r#"(name: "Duo", total: 2, model_data_base: 5000, pack_slots: [(count: 1, rarities: {"common": 1})])"#;
const CSV: &str = "number,name,rarity,tags,supertype\n1,One,common,a; b,Pokémon\n2,Two,common\n";
const ONE: &str =
    r#"{"number": 1, "name": "One", "rarity": "common", "tags": ["a", "b"], "supertype": "pokemon"}"#;
const TWO_RON: &str = r#"(number: 2, name: "Two", rarity: "common")"#;

fn root(files: &[(&str, &str)]) -> Fixture {
    let fixture = Fixture::new(&[]);
    files.iter().for_each(|(path, text)| fixture.write(&format!("data/{path}"), text));
    fixture
}

#[test]
fn every_layout_and_format_gives_the_same_set() {
    let sets = "cobblemontcg/tcg/sets";
    let list = format!(r#"[{ONE}, {{"number": 2, "name": "Two", "rarity": "common"}}]"#);
    let layouts: [&[(&str, &str)]; 8] = [
        &[(&format!("{sets}/duo/set.json"), SET), (&format!("{sets}/duo/cards.csv"), CSV)],
        &[(&format!("{sets}/duo/set.ron"), SET_RON), (&format!("{sets}/duo/cards.json"), &list)],
        &[
            (&format!("{sets}/duo.json"), SET),
            ("cobblemontcg/tcg/cards/duo/1.json", ONE),
            ("cobblemontcg/tcg/cards/duo/x.ron", TWO_RON),
        ],
        &[(&format!("{sets}/duo.json"), SET), (&format!("{sets}/duo.csv"), CSV)],
        &[(&format!("{sets}/duo/set.json"), SET), (&format!("{sets}/duo/export.CSV"), CSV)],
        &[("duo/set.json", SET), ("duo/cards.csv", CSV)],
        &[("My Folder/duo.json", SET), ("My Folder/duo.csv", CSV)],
        &[("folder/duo.json", SET), ("folder/lists/duo.csv", CSV)],
    ];
    let first = revision(&root(layouts[0]));
    assert_eq!(first.catalog.sets["cobblemontcg:duo"].cards[0].tags, ["a", "b"]);
    for files in layouts {
        check(&root(files), &[]);
        assert_eq!(revision(&root(files)).id, first.id, "{files:?}");
    }
}

#[test]
fn leftovers_and_the_rest_of_a_data_pack_are_ignored_in_silence() {
    let fixture = Fixture::new(&[MINI, GACHA]);
    let clean = revision(&fixture);
    let folder = "data/demo/tcg/sets/mini";
    for name in
        [".set.json.swp", "set.json~", "set.json.bak", "._cards.csv", "~$cards.xlsx", "4913", "art/1.png"]
    {
        fixture.write(&format!("{folder}/{name}"), "{");
    }
    for path in [
        "data/demo/tcg/rewards/_capture.json",
        "data/demo/recipe/x.json",
        "data/demo/tcg/sets/_off/set.json",
        "config/other-mod.toml",
    ] {
        fixture.write(path, "{");
    }
    check(&fixture, &[]);
    assert_eq!(revision(&fixture).id, clean.id);
}

#[test]
fn a_file_that_looks_meant_but_is_not_read_gets_a_warning() {
    check(
        &root(&[("fossil/base3.json", SET)]),
        &["warning data/fossil/base3.json … not read … set.json and cards.csv"],
    );
    check(&root(&[("fossil/set.json.txt", SET)]), &["warning … not read"]);
    check(&root(&[("demo/tcg/cards/lost/1.json", ONE)]), &["warning … there is no set `demo:lost`"]);
    check(&Fixture::new(&["//- config/gatcha.ron\n()"]), &["warning … did you mean `gacha.ron`?"]);
    check(&Fixture::new(&[]), &["warning … no `data` or `config` folder"]);
}

#[test]
fn one_thing_in_two_files_names_both() {
    let fixture = Fixture::new(&[MINI, GACHA, "//- config/banners/a.json\n{\"name\": \"A\"}"]);
    fixture.write("data/demo/tcg/sets/mini.json", fixture.read(MINI_SET));
    check(
        &fixture,
        &[
            "error config/banners/a.ron … given twice … a.json",
            "error … mini/set.json … given twice … sets/mini.json",
        ],
    );
}

#[test]
fn a_name_that_cannot_be_an_id_suggests_one() {
    check(&root(&[("demo/tcg/sets/My Set/set.json", SET)]), &["error … `My Set` cannot be an id … `my_set`"]);
}

#[test]
fn a_bare_name_works_only_where_it_is_unambiguous() {
    let fixture =
        root(&[("one/tcg/sets/duo.json", SET), ("two/tcg/sets/duo.json", &SET.replace("5000", "6000"))]);
    let catalog = &revision(&fixture).catalog;
    assert_eq!(catalog.set("duo").unwrap_err().hint, "write `one:duo` or `two:duo`");
    assert_eq!(catalog.set("two:duo").unwrap().model_data_base, 6000);
}

#[cfg(unix)]
#[test]
fn a_link_that_loops_or_dangles_is_reported() {
    let fixture = Fixture::new(&[MINI]);
    std::os::unix::fs::symlink("ash@host.4242", fixture.path("data/demo/.#set.json")).unwrap();
    std::os::unix::fs::symlink("..", fixture.path("data/demo/loop")).unwrap();
    check(&fixture, &["warning data/demo/loop … links back"]);
    std::os::unix::fs::symlink("/no/such/mount", fixture.path("data/demo/tcg/sets/away")).unwrap();
    check(&fixture, &["warning data/demo/loop", "error data/demo/tcg/sets/away … cannot be read"]);
}
