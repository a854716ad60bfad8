//! Every change to a player is shown with who made it and why, in History, its receipt and the export.

use pullsmith_fixture::{Fixture, GACHA, MINI};

use crate::access::Browser;
use crate::pages::assert_reads;
use crate::{Server, json, run};

/// The cells of one column of the export, for one receipt.
fn cells(csv: &str, receipt: &str, column: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let index = reader.headers().unwrap().iter().position(|title| title == column).unwrap();
    reader
        .records()
        .map(Result::unwrap)
        .filter(|row| &row[0] == receipt)
        .map(|row| row[index].to_owned())
        .collect()
}

#[test]
fn grants_corrections_and_refunds_show_all_that_they_changed() {
    let files = Fixture::new(&[GACHA, MINI]);
    let server = Server::start(&files);
    for step in [
        "grant Ash --pack mini 5 --by Oak --reason =Quest",
        "correct Ash --pack mini --to 3 --by Elm --reason Doubled",
        "correct Ash --pity limited/legendary --to 64 --guarantee true --by Elm --reason Moved",
        "refund 1 --yes --by Oak --reason Slip",
    ] {
        json(&files, step);
    }
    let ash = Browser::signed_in(&files, &server, "Ash");
    let pity = "Pity on Limited banners is set to: Legendary 64, featured guaranteed";
    let shown = [
        ("1", "By Oak: =Quest"),
        ("2", "−2 Mini packs"),
        ("2", "By Elm: Doubled"),
        ("3", pity),
        ("4", "−3 Mini packs"),
    ];
    for (receipt, text) in shown {
        assert_reads(&ash.page("/history"), text);
        assert_reads(&ash.page(&format!("/receipts/{receipt}")), text);
    }
    let refunds = ash.page("/history?kind=refund");
    assert!(refunds.contains("value=\"refund\" selected") && !refunds.contains("Doubled"));

    let csv = ash.page("/history.csv");
    for (receipt, column, cell) in [
        ("1", "by", "Oak"),
        ("1", "reason", "'=Quest"),
        ("2", "paid", "2 demo:mini pack"),
        ("3", "pity", pity),
        ("4", "paid", "3 demo:mini pack"),
        ("4", "refund_of", "1"),
    ] {
        assert_eq!(cells(&csv, receipt, column), [cell]);
    }
    let (_, listed, _) = run(&files, "history Ash");
    assert!(
        listed.contains("by Oak: =Quest") && listed.contains("Legendary 64, featured guaranteed"),
        "{listed}"
    );
    assert_eq!(json(&files, "audit --replay")["ok"], true);
}

#[test]
fn history_marks_a_shiny_keeps_a_deleted_banner_and_exports_each_gain_on_its_own_row() {
    let gone = r#"
//- config/banners/gone.ron
(
    name: "Harvest Moon", kind: "permanent", pity_group: "harvest",
    tiers: [(id: "rare", name: "Golden", chance: 0, pity: (hard: 3)), (id: "common", shiny_chance: 1)],
    pools: { "rare": (others: [(currency: "coin", amount: 40)]), "common": (others: ["pidgey"]) },
)"#;
    let files = Fixture::new(&[GACHA, gone]);
    json(&files, "grant Ash --currency wish 4");
    json(&files, "pull gone -n 4 --player Ash");
    files.remove("config/banners/gone.ron");
    let server = Server::start(&files);
    let ash = Browser::signed_in(&files, &server, "Ash");
    let history = ash.page("/history?subject=gone");
    assert!(history.contains("<option value=\"gone\" selected>Harvest Moon"));
    ["4 pulls · Harvest Moon", "Pidgey ✦ Shiny", "Golden"]
        .iter()
        .for_each(|text| assert_reads(&history, text));
    assert_reads(&ash.page("/receipts/2"), "Harvest Moon");
    assert_eq!(cells(&ash.page("/history.csv"), "2", "received"), ["", "", "40 coin", ""]);
}

#[test]
fn tokens_with_their_own_key_scopes_do_not_swallow_each_others_grants() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let grant = |flags: &str| {
        let token = json(&files, &format!("token create --role grant{flags}"));
        let body = r#"{"currency": "wish", "amount": 1, "reason": "Thanks"}"#;
        server.with(token["token"].as_str().unwrap()).send("POST /v1/players/Ash/grants", "1001", body)
    };
    let (store, votes) = (grant(" --name Store --key-scope store"), grant(" --key-scope votes"));
    assert_eq!([&store["by"], &store["reason"], &votes["by"]], ["Store", "Thanks", "a grant token"]);
    // A replacement keeps its scope's keys, and tokens without a scope share theirs.
    assert_eq!(grant(" --key-scope store"), store);
    assert_eq!(grant(""), grant(""));
    assert_eq!(json(&files, "player Ash")["balances"]["wish"], 3);
    assert!(run(&files, "token create --role grant").2.contains("--key-scope"));
    assert_eq!(run(&files, "token create --role grant --key-scope a/b").0, 1);
}

#[test]
fn staff_can_page_through_all_of_a_players_receipts() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let store = server.with(&crate::token(&files, "grant"));
    for order in 0..30 {
        store.send("POST /v1/players/Ash/grants", &order.to_string(), r#"{"currency": "wish", "amount": 1}"#);
    }
    let oak = Browser::signed_in(&files, &server, "Oak --admin");
    assert!(oak.page("/admin/players?player=Ash").contains("cursor=6#"));
    assert!(oak.page("/admin/players?player=Ash&cursor=6").contains(">Receipt 1<"));
}
