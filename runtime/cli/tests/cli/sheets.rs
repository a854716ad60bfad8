use pullsmith_fixture::{Fixture, MODERN, MODERN_SET};
use serde_json::{Value, json};

use crate::access::Browser;
use crate::pages::assert_reads;
use crate::{Server, json, run, token};

fn numbers(answer: &Value, print: &str) -> Vec<u64> {
    let own = answer["prints"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["set"] == "demo:modern" && it["print"] == print);
    own.map(|it| it["number"].as_u64().unwrap()).collect()
}

#[test]
fn commands_and_routes_take_a_wrapper() {
    let files = Fixture::new(&[MODERN]);
    let server = Server::start(&files);
    let admin = server.with(&token(&files, "admin"));
    let asked = [
        ("odds set modern", "odds?"),
        ("sim set modern -n 500 --seed 3", "sim?count=500&seed=3&"),
        ("open modern -n 20 --seed 3", "preview?count=20&seed=3&"),
    ];
    let [odds, sim, opened] = asked.map(|(command, route)| {
        let answer = json(&files, &format!("{command} --wrapper moon"));
        assert_eq!(admin.get(&format!("/v1/sets/modern/{route}wrapper=moon")), answer);
        let (status, _, error) = run(&files, &format!("{command} --wrapper mon"));
        assert!(status != 0 && error.contains("no wrapper `mon`") && error.contains("`moon`"), "{error}");
        answer
    });
    for answer in [&odds, &sim] {
        assert_eq!(
            (numbers(answer, "regular"), numbers(answer, "reverse")),
            (vec![1, 2, 3, 5, 6], vec![1, 2, 3])
        );
    }
    for pack in opened["packs"].as_array().unwrap() {
        assert_eq!((&pack["wrapper"], &pack["cards"][3]["print"]), (&json!("moon"), &json!("regular")));
    }
    let text = run(&files, "odds set modern").1;
    assert!(text.contains("sheet reverse 92.5%") && text.contains("To find all 9 prints"), "{text}");
}

#[test]
fn pages_show_prints_and_the_best_wrapper() {
    let files = Fixture::new(&[MODERN]);
    files.replace(
        MODERN_SET,
        r#"{ "reverse": 92.5, "energy": 7.5 }"#,
        r#"{ "reverse": 1 } }, { "count": 1, "sheets": { "energy": 1 }"#,
    );
    let server = Server::start(&files);
    json(&files, "grant Ash --pack modern 1");
    json(&files, "open modern --player Ash");
    let ash = Browser::signed_in(&files, &server, "Ash");
    let odds = ash.page("/sets/modern/odds");
    assert_reads(&odds, "Dawn Regular Rare 25% 1 in 4 2 Sun");
    assert_reads(&odds, "Eclipse Regular Rare 50% 1 in 2 2 Any");
    assert_reads(&odds, "Spark Regular Energies Common 100%");
    assert_reads(&odds, "To finish a master set");
    assert_reads(&ash.page("/sets/modern/odds?wrapper=moon"), "Dawn Regular Rare 0% 2 Sun");
    let receipt = ash.page("/receipts/2");
    assert!(receipt.contains(r#"class="card reverse""#) && receipt.contains("demo:energy"), "{receipt}");
    assert_reads(&ash.page("/binder/demo:modern"), "Reverse Holo ×1");
    let export = ash.page("/history.csv");
    assert!(export.contains(" (Reverse Holo),") && export.contains(",Spark (Energies),"), "{export}");
}

#[test]
fn the_shelf_offers_a_set_only_while_it_is_on_sale() {
    let shelf = |start: &str| {
        let files = Fixture::new(&[MODERN]);
        files.replace(
            MODERN_SET,
            r#""price""#,
            &format!(r#""schedule": [{{"start": "{start}", "end": "8000-01-01"}}], "price""#),
        );
        let server = Server::start(&files);
        Browser::signed_in(&files, &server, "Ash").page("/packs")
    };
    let (open, closed) = (shelf("2000-01-01"), shelf("7000-01-01"));
    assert_reads(&open, "Sale ends in");
    assert_reads(&closed, "On sale in");
    assert_eq!([open, closed].map(|page| page.contains("buy-demo:modern")), [true, false]);
}
