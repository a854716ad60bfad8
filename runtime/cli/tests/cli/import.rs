use pullsmith_fixture::{Fixture, card_list, eventually};
use serde_json::json;

use crate::{Server, json, run};

#[test]
fn an_import_tells_what_it_did_and_what_is_amiss_with_the_art() {
    let files = Fixture::new(&[
        "//- list.csv\nnumber,name\n1,Abra\n2,Mew\nH1,Mew",
        "//- art/abra.png\n//- art/Mew.png\n//- art/x.png",
    ]);
    let (status, out, _) = run(&files, "import list.csv --set psy --art art --name Minds");
    assert_eq!(status, 0);
    for line in [
        "Numbered anew (1): H1 is 3",
        "Missing (2): 2 Mew, H1 Mew",
        "Spare (1): x.png",
        "Ambiguous: `Mew.png` could be card 2 or 3",
        "Created Minds (cobblemontcg:psy) in data/cobblemontcg/tcg/sets/psy: 3 cards, 2 to a pack",
    ] {
        assert!(out.contains(line), "{line} is not in {out}");
    }
    let again = json(&files, "import list.csv --set psy --art art --dry-run");
    assert_eq!((&again["files_changed"], &again["art"]["spare"]), (&json!(0), &json!(["x.png"])));
    assert_eq!(json(&files, "open psy")["packs"][0]["cards"].as_array().unwrap().len(), 2);
}

#[test]
fn a_refusal_is_status_1_and_bad_usage_2() {
    let files = Fixture::new(&["//- list.csv\nnumber,name\n1,Abra\n1,Mew"]);
    let (status, out, err) = run(&files, "import list.csv --set a:b");
    assert_eq!((status, &*out), (1, ""));
    assert!(err.contains("list.csv:3") && err.contains("nothing was imported"), "{err}");
    assert_eq!(run(&files, "import list.csv").0, 2);
}

#[test]
fn a_running_server_takes_each_import_in_one_piece() {
    let files = Fixture::new(&["//- config/server.toml\n# The defaults."]);
    let server = Server::start(&files);
    for (rarities, cards) in [([("common", 30), ("rare", 5)], 35), ([("promo", 9), ("secret", 1)], 10)] {
        files.write("list.csv", card_list(&rarities));
        json(&files, "import list.csv --set demo:live");
        eventually("the set", || (server.api.get("/v1/sets")["sets"][0]["cards"] == cards).then_some(()));
    }
    let log = files.read("log.json");
    assert!(!log.contains("\"WARN\"") && !log.contains("\"ERROR\""), "{log}");
}

#[test]
fn a_new_set_never_takes_the_model_numbers_of_one_that_is_switched_off() {
    let files = Fixture::new(&["//- list.csv\nname,rarity\nAbra,common\n"]);
    let base_of =
        |set: &str| json(&files, &format!("import list.csv --set demo:{set}"))["model_data_base"].take();
    let rename = |from: &str, to: &str| {
        let [from, to] = [from, to].map(|name| files.path(&format!("data/demo/tcg/sets/{name}")));
        std::fs::rename(from, to).unwrap();
        json(&files, "banner reload");
    };
    assert_eq!(base_of("summer"), 7000);
    json(&files, "grant Sam --pack summer 1");
    rename("summer", "_summer");
    assert_eq!(base_of("winter"), 8000);
    rename("_summer", "summer");
}

#[test]
fn options_settle_what_cannot_be_guessed_and_guesses_are_shown() {
    let cards = r#"{"a": [{"who": "Newt", "no": 4, "box": 1}, {"who": "Fox", "no": 4, "box": 2}], "b": []}"#;
    let files = Fixture::new(&[&format!("//- list.json\n{cards}")]);
    let (status, out, err) = run(&files, "import list.json --set x --list a --column name=who --where box=2");
    assert_eq!(status, 0, "{err}");
    assert!(out.contains("Guessed: Read `no` as `number`"), "{out}");
    assert_eq!(files.read("data/cobblemontcg/tcg/sets/x/cards.csv"), "number,name,rarity\n4,Fox,common\n");
    assert_eq!(run(&files, "import list.json --set x --column colour=who").0, 2);
    assert_eq!(run(&files, "import list.json --set x --where box").0, 2);
}

#[test]
fn an_import_suggests_a_layout_and_says_whose_rates_they_are() {
    let files = Fixture::new(&[]);
    files.write("list.csv", card_list(&[("common", 20), ("uncommon", 9), ("rare", 5), ("double_rare", 2)]));
    let booster = |flag: &str| {
        let out = run(&files, &format!("import list.csv --set demo:new{flag}")).1;
        out.lines().find(|line| line.starts_with("Booster")).unwrap().to_owned()
    };
    let rates = "Its rates are a starting point, and not the maker's.";
    assert_eq!(booster(""), format!("Booster: classic. {rates} These rarities suit `--layout modern`."));
    assert_eq!(booster(" --layout modern"), format!("Booster: modern. {rates}"));
    assert_eq!(json(&files, "open new")["packs"][0]["cards"].as_array().unwrap().len(), 10);
    let (status, _, err) = run(&files, "import list.csv --set demo:new --layout vintage");
    assert!(status == 2 && err.contains("classic, modern and pocket"), "{err}");
}
