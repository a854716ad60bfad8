use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, MINI_SET, card_list};
use serde_json::Value;

use crate::access::{Browser, attribute};
use crate::{Server, json, token};

const HOSTILE: &str = r#"
//- config/banners/a.ron
(name: "<b>&\"'", description: "<i>", theme: "\"><u>", pools: {"common": (others: [(command: "say secret", name: "@a")])})
//- config/server.toml
commands.allow = ["say"]
//- data/demo/tcg/sets/mini/cards.csv
number,name,rarity
1,=1+1,rare_holo
2,=1+1,rare
3,"<b>&""'",common
4,Flabébé,common
5,<script>,uncommon
6,Bill,uncommon
"#;

const PUBLIC: [&str; 8] =
    ["/", "/packs", "/sets/mini/odds", "/banners", "/banners/a", "/banners/a/odds", "/upcoming", "/sign-in"];
const PRIVATE: [&str; 6] =
    ["/binder", "/binder/demo:mini", "/history", "/history.csv", "/receipts/3", "/receipts/4"];

/// Receipts 1 and 2 are grants, 3 is a pack and 4 is thirty pulls.
fn played(parts: &[&str]) -> (Fixture, Server, Browser) {
    let files = Fixture::new(parts);
    let server = Server::start(&files);
    let steps = ["grant Ash --pack mini 1", "grant Ash --currency wish 30", "open mini --player Ash"];
    steps.iter().chain(&["pull a -n 30 --player Ash"]).for_each(|step| drop(json(&files, step)));
    let ash = Browser::signed_in(&files, &server, "Ash");
    (files, server, ash)
}

/// A page as it reads, with single spaces.
fn text(page: &str) -> String {
    let pieces = page.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    pieces.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_reads(page: &str, expected: &str) {
    assert!(text(page).contains(expected), "{expected} is not in {}", text(page));
}

#[test]
fn odds_are_public_and_the_rest_is_each_players_own() {
    let (files, server, ash) = played(&[GACHA, MINI]);
    let callers = [Browser::stranger(&server), Browser::signed_in(&files, &server, "Misty"), ash];
    let statuses = |path| callers.each_ref().map(|caller| caller.status_of(&format!("GET {path}"), ""));
    PUBLIC.iter().for_each(|path| assert_eq!(statuses(path), [200; 3], "{path}"));
    PRIVATE[..4].iter().for_each(|path| assert_eq!(statuses(path), [401, 200, 200], "{path}"));
    PRIVATE[4..].iter().for_each(|path| assert_eq!(statuses(path), [401, 404, 200], "{path}"));
    ["/nothing", "/banners/c", "/sets/c/odds"]
        .iter()
        .for_each(|path| assert_eq!(statuses(path), [404; 3], "{path}"));
    assert_reads(&callers[1].page("/history"), "Nothing yet.");
    assert_eq!(callers[1].page("/history.csv").lines().count(), 1);
}

#[test]
fn a_root_with_only_sets_or_only_banners_has_every_page() {
    for (part, start) in [(MINI, "Booster packs"), (GACHA, "Pull ×10")] {
        let files = Fixture::new(&[part]);
        let server = Server::start(&files);
        let ash = Browser::signed_in(&files, &server, "Ash");
        assert_reads(&ash.page("/"), start);
        ["/packs", "/banners", "/upcoming", "/binder", "/history"]
            .iter()
            .for_each(|path| drop(ash.page(path)));
    }
}

#[test]
fn rates_are_those_of_the_odds_engine() {
    let twice = "//- config/banners/b.ron\n(name: \"B\", pools: {\"rare\": (others: [\"gengar\"])})";
    let files = Fixture::new(&[GACHA, MINI, twice]);
    let server = Server::start(&files);
    let stranger = Browser::stranger(&server);
    let rates = stranger.page("/banners/a/odds");
    assert_reads(&rates, "Legendary 0.9% 1.944% 1 in 51 Ultra 1.8% 2.739% 1 in 37 Rare 12% 15.1%");
    assert_reads(&rates, "Mewtwo Rate up 0.45% 1.296% 1 in 77 Zapdos 0.45% 0.648%");
    let readings = attribute(&rates, "data-readings").replace("&quot;", "");
    assert!(readings.starts_with("[[0,0%],[1,0.45%],") && readings.ends_with(",[160,100%]]"), "{readings}");
    assert_reads(&stranger.page("/banners/b/odds"), "in all Prize Base Overall Gengar 12.9% 16.47%");
    assert_reads(
        &stranger.page("/sets/mini/odds"),
        "Rare Holo 1 0.333 33.33% 1 in 3 Rare 1 0.667 66.67% Common 4 2 50%",
    );
}

#[test]
fn a_player_sees_their_own_pity_and_guarantee() {
    let certain = r#"
//- config/banners/a.ron
(name: "A", tiers: [(id: "legendary", chance: 0, pity: (hard: 3), featured_chance: 0, guarantee: true), (id: "common")])"#;
    let files = Fixture::new(&[GACHA, certain]);
    let server = Server::start(&files);
    json(&files, "grant Ash --currency wish 5");
    json(&files, "pull a -n 5 --player Ash");
    let ash = Browser::signed_in(&files, &server, "Ash");
    for path in ["/banners/a", "/history"] {
        assert_reads(&ash.page(path), "Legendary 2 / 3 Certain on the next pull Featured guaranteed");
    }
    assert_reads(
        &ash.page("/banners/a/odds"),
        "Mewtwo Rate up 0% 16.67% 1 in 6 100% Zapdos 0% 16.67% 1 in 6 0%",
    );
}

#[test]
fn a_refunded_pull_says_so() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    json(&files, "grant Ash --currency wish 1");
    json(&files, "pull a --player Ash");
    json(&files, "refund --kind pull --yes --reason Slip");
    let ash = Browser::signed_in(&files, &server, "Ash");
    assert_reads(&ash.page("/history"), "Refund of receipt 2");
    assert!(ash.page("/history").contains("/receipts/3\">Refunded<"));
    let receipt = ash.page("/receipts/2");
    assert!(receipt.contains("/receipts/3\">refunded<") && !receipt.contains("Watch again"));
    assert!(ash.page("/history.csv").lines().any(|row| row.starts_with("2,") && row.ends_with(",3,,,,,")));
}

#[test]
fn names_stay_text_in_pages_and_spreadsheets() {
    let (_files, _server, ash) = played(&[GACHA, MINI, HOSTILE]);
    for path in PUBLIC.iter().chain(&PRIVATE).filter(|path| !path.ends_with(".csv")) {
        let page = ash.page(path);
        assert!(
            !["<b>&\"", "<i>", "<u>", "<script>", "say secret"].iter().any(|raw| page.contains(raw)),
            "{path}"
        );
    }
    assert!(ash.page("/receipts/3").contains("data-name=\"&lt;b&gt;&amp;&quot;&#x27;\""));
    let csv = ash.page("/history.csv");
    assert!(csv.starts_with("\u{feff}receipt,time,kind,from,rarity,name,number,"));
    for cells in [",'=1+1,", ",common,'@a,", ",open,Mini,common,\"<b>&\"\"'\",3,false,", ",Flabébé,"] {
        assert!(csv.contains(cells), "{cells} is not in {csv}");
    }
    assert_eq!((csv.lines().count(), csv.matches("30 wish").count()), (1 + 2 + 3 + 30, 2));
}

#[test]
fn a_long_history_is_paged_and_exported_whole() {
    let (files, server, ash) = played(&[GACHA, MINI]);
    let store = server.with(&token(&files, "grant"));
    for order in 0..200 {
        store.send("POST /v1/players/Ash/grants", &order.to_string(), r#"{"currency": "coin", "amount": 1}"#);
    }
    assert!(ash.page("/history").contains("cursor=180\""));
    assert_reads(&ash.page("/history?cursor=5"), "30 pulls · A");
    assert_reads(&ash.page("/history?kind=&subject=demo%3Amini&rarity=common"), "1 pack opened · Mini");
    let rows = |query| ash.page(&format!("/history.csv{query}")).lines().count() - 1;
    assert_eq!([rows(""), rows("?kind=pull"), rows("?kind=open&rarity=common")], [235, 30, 2]);
    assert_eq!(ash.status_of("GET /history.csv?kind=pulls", ""), 400);
}

#[test]
fn the_binder_follows_its_set_and_receipts_outlive_it() {
    let (files, _server, ash) = played(&[GACHA, MINI]);
    assert_reads(&ash.page("/binder/mini"), "All 6 Owned 3 Missing 3");
    files.write(MINI_CARDS, card_list(&[("rare", 2), ("common", 248)]));
    json(&files, "banner reload");
    let last = ash.page("/binder/mini?show=missing&page=9");
    assert_reads(&last, "Page 3 of 3");
    assert_eq!(last.matches("class=\"missing\"").count(), 247 - 240);

    files.remove("data/demo");
    files.replace("config/gacha.ron", "[\"a\", \"b\"]", "[\"b\"]");
    files.remove("config/banners/a.ron");
    json(&files, "banner reload");
    assert_reads(&ash.page("/receipts/3"), "Mini 1 pack opened");
    assert_reads(&ash.page("/receipts/4"), "Common Lv. 5");
}

#[test]
fn a_lesser_tiers_pity_promises_that_tier_or_better() {
    let due = r#"
//- config/banners/a.ron
(name: "A", tiers: [(id: "legendary", chance: 0, pity: (hard: 2)), (id: "rare", chance: 0, pity: (hard: 2)), (id: "common")])"#;
    let files = Fixture::new(&[GACHA, due]);
    let server = Server::start(&files);
    json(&files, "grant Ash --currency wish 1");
    json(&files, "pull a --player Ash");
    let page = Browser::signed_in(&files, &server, "Ash").page("/banners/a");
    assert_reads(
        &page,
        "Legendary 1 / 2 Certain on the next pull Rare 1 / 2 This or better on the next pull",
    );
    assert_reads(&page, "You need 1 more Wish. Pull ×10 10 Wishes You need 10 more Wishes.");
}

#[test]
fn a_short_set_states_the_cards_that_a_pack_really_holds() {
    let files = Fixture::new(&[MINI]);
    files.write(
        MINI_SET,
        r#"{"name": "Mini", "total": 6, "model_data_base": 1000,
        "pack_slots": [{"count": 1, "rarities": {"rare": 1}}, {"count": 10, "rarities": {"common": 1}}]}"#,
    );
    let server = Server::start(&files);
    assert_eq!(json(&files, "open mini")["packs"][0]["cards"].as_array().unwrap().len(), 5);
    assert_reads(&Browser::stranger(&server).page("/packs"), "Mini 5 cards a pack");
    assert_reads(&Browser::stranger(&server).page("/sets/mini/odds"), "6 cards · 5 cards a pack");
}

#[test]
fn a_set_that_is_switched_off_leaves_no_picture_or_count_behind() {
    let (files, _server, ash) = played(&[GACHA, &MINI.replace("\"Mini\"", "\"Tiny Tales\"")]);
    json(&files, "grant Ash --pack mini 2");
    assert!(ash.page("/packs").contains("class=\"badge\">2<"));
    std::fs::rename(files.path("data/demo/tcg/sets/mini"), files.path("data/demo/tcg/sets/_mini")).unwrap();
    json(&files, "banner reload");
    let (shelf, receipt) = (ash.page("/packs"), ash.page("/receipts/3"));
    assert_reads(&shelf, "Tiny Tales is not available just now. Your 2 sealed packs are kept");
    assert!(!shelf.contains("class=\"badge\"") && !receipt.contains("/art/"));
    assert_eq!(receipt.matches("class=\"no-art\"").count(), 3);
}

#[test]
fn changed_terms_are_listed_against_the_revision_that_was_shown() {
    let (files, _server, ash) = played(&[GACHA, MINI]);
    let shown = attribute(&ash.page("/packs"), "data-revision");
    files.replace("config/gacha.ron", "\"zapdos\"", "(pokemon: \"zapdos\", nature: \"timid\")");
    files.replace(MINI_CARDS, "6,Bill,common", "6,Bill,rare");
    json(&files, "banner reload");
    assert_reads(&ash.page(&format!("/banners/a/changes?since={shown}")), "Now Zapdos: nature Any Timid See");
    assert_reads(&ash.page(&format!("/sets/mini/changes?since={shown}")), "Now Bill (no. 6) Common Rare See");
    assert_reads(
        &ash.page("/sets/mini/changes?since=gone"),
        "The details of a prize or a rule have changed.",
    );
}

#[test]
fn a_bad_address_gets_a_page_in_plain_words() {
    let (_files, server, ash) = played(&[GACHA, MINI]);
    for (path, status, words) in [
        ("/binder/mini?show=x", 400, "show: unknown variant x"),
        ("/sets/mini/odds?page=-1", 400, "page: invalid digit"),
        ("/banners/a/odds?copies=99", 400, "past the limit of 20"),
        ("/history.csv?kind=pulls", 400, "no such kind of receipt"),
        ("/banners/%FF", 400, "That did not work"),
        ("/banners/c", 404, "It may have been renamed or taken down."),
    ] {
        let mut answer = ash.send(&format!("GET {path}"), "");
        let page = answer.body_mut().read_to_string().unwrap();
        assert_eq!(answer.status(), status, "{path}");
        assert_eq!(answer.headers()["content-type"], "text/html; charset=utf-8", "{path}");
        assert!(answer.headers().contains_key("content-security-policy") && !page.contains('`'), "{path}");
        assert_reads(&page, words);
    }
    let mut turned_away = Browser::stranger(&server).with("Host", "other.test").send("GET /packs", "");
    assert_reads(&turned_away.body_mut().read_to_string().unwrap(), "does not go by that name");
    let api = ash.send("GET /v1/players/Ash/history?limit=x", "");
    assert_eq!(api.headers()["content-type"], "application/problem+json");
}

#[test]
fn a_key_is_looked_up_only_by_the_player_who_sent_it() {
    let (files, server, ash) = played(&[GACHA, MINI]);
    let receipt_for = |browser: &Browser| {
        serde_json::from_str::<Value>(&browser.page("/v1/session/receipts/k")).unwrap()["receipt"].take()
    };
    json(&files, "grant Ash --currency wish 1");
    assert_eq!(receipt_for(&ash), Value::Null);
    let keyed = ash.with("Idempotency-Key", "k");
    assert_eq!(keyed.status_of("POST /v1/players/@me/pulls", r#"{"banner": "a"}"#), 200);
    assert_eq!(receipt_for(&ash), json(&files, "history Ash")["receipts"][0]);
    assert_eq!(receipt_for(&Browser::signed_in(&files, &server, "Misty")), Value::Null);
    assert_eq!(Browser::stranger(&server).status_of("GET /v1/session/receipts/k", ""), 401);
}

#[test]
fn one_visitor_cannot_take_every_stream() {
    let (files, server, ash) = played(&[GACHA, MINI]);
    let stranger = Browser::stranger(&server).with("X-Forwarded-For", "192.0.2.1");
    let mut streams = Vec::new();
    for visitor in [ash, stranger] {
        streams.extend((0..16).map(|_| visitor.send("GET /v1/events", "")));
        assert_eq!(visitor.status_of("GET /v1/events", ""), 429);
    }
    assert!(streams.iter().all(|stream| stream.status() == 200));
    assert_eq!(Browser::signed_in(&files, &server, "Misty").status_of("GET /v1/events", ""), 200);
}
