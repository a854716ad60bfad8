//! The economy from the command line, the API and the pages.

use pullsmith_fixture::{ECONOMY, Fixture, GACHA, MINI, SHOP, TO_BINDER};
use serde_json::{Value, json};

use crate::access::Browser;
use crate::pages::assert_reads;
use crate::{Server, json, run, token};

/// Ash holds three of card 3, and Misty one of card 2.
fn root() -> Fixture {
    let files = Fixture::new(&[GACHA, MINI, ECONOMY, &format!("//- config/server.toml\n{TO_BINDER}")]);
    ["grant Ash --card mini/3 3", "grant Misty --card mini/2 1"]
        .iter()
        .for_each(|step| drop(json(&files, step)));
    files
}

fn binder(files: &Fixture, player: &str) -> Value {
    json(files, &format!("player {player}"))["binder"]["demo:mini"].take()
}

#[track_caller]
fn assert_prints(files: &Fixture, args: &str, status: i32, expected: &str) {
    let (found, out, err) = run(files, args);
    assert!(found == status && (out.clone() + &err).contains(expected), "{args} gave {found}:\n{out}{err}");
}

#[test]
fn a_season_runs_from_the_command_line() {
    let files = root();
    let catch = r#"event Ash cobblemontcg:capture --data {"species":"abra","level":5,"shiny":false}"#;
    assert_eq!(json(&files, catch)["receipt"]["changes"]["received"], json!({ "coin": 3 }));
    assert_eq!(
        json(&files, r#"event Ash cobblemontcg:dex_progress --data {"owned":1,"total":9}"#),
        json!({ "receipt": null })
    );
    assert_eq!(
        json(&files, "shop list")["offers"][1]["cost"][0],
        json!({ "currency": "coin", "amount": 30 })
    );
    assert_prints(&files, "shop buy starter --player Ash", 0, "Starter Bundle");
    assert_prints(&files, "shop buy starter --player Ash", 1, "limit");
    assert_eq!(json(&files, "dust mini/3 --player Ash")["changes"]["received"], json!({ "dust": 5 }));
    assert_prints(&files, "craft mini/4 --player Ash", 1, "40");

    let id =
        json(&files, "trade offer --player Ash --to Misty --give mini/3 mini/3 --want mini/2")["id"].take();
    assert_prints(&files, "trade list --player Misty", 0, "Dragonair");
    assert_eq!(
        json(&files, &format!("trade accept {} --player Misty", id.as_str().unwrap()))["kind"],
        "trade"
    );
    assert_eq!(binder(&files, "Misty"), json!([{ "number": 3, "print": "regular", "count": 2 }]));
    assert_eq!(json(&files, "dust --duplicates --player Misty")["changes"]["received"], json!({ "dust": 5 }));
    assert_prints(&files, "take mini/3 --player Misty", 1, "joined the game");

    assert_eq!(json(&files, "stats")["made"]["dust"], json!({ "dust": 10 }));
    for (args, expected) in
        [("stats", "Dust"), ("rewards", "Catch"), ("history Misty", "Ash"), ("player Ash", "Binder")]
    {
        assert_prints(&files, args, 0, expected);
    }
    assert_eq!(json(&files, "audit --replay")["faults"], json!([]));
}

#[test]
fn a_rule_that_pays_twice_is_worded_as_two_packs() {
    let files = root();
    files.replace(pullsmith_fixture::REWARDS, "\"set\"", "\"amount\": 2, \"set\"");
    assert_prints(&files, "rewards", 0, "2 Mini packs");
}

#[test]
fn a_wrong_event_is_refused_with_its_cause() {
    let files = root();
    for (args, expected) in [
        ("cobblemontcg:catch", "cobblemontcg:capture"),
        (r#"cobblemontcg:capture --data {"level":5}"#, "species"),
        (r#"cobblemontcg:capture --data {"species":"abra","lvl":5}"#, "lvl"),
        ("cobblemontcg:capture --data abra", "JSON"),
    ] {
        let (status, _, err) = run(&files, &format!("event Ash {args}"));
        assert!(status != 0 && err.contains(expected), "{args}: {err}");
    }
}

#[test]
fn only_the_game_reports_events_and_a_player_acts_only_for_themselves() {
    let files = root();
    let server = Server::start(&files);
    let ash = Browser::signed_in(&files, &server, "Ash");
    let callers =
        [server.api.clone(), server.with(&token(&files, "grant")), server.with(&token(&files, "game"))];
    let event = r#"{"trigger": "cobblemontcg:capture", "data": {"species": "abra"}}"#;
    let cases = [
        ("GET /v1/shop", "", [200, 200, 200], 200),
        ("GET /v1/rewards", "", [200, 200, 200], 200),
        ("GET /v1/stats", "", [401, 403, 403], 403),
        ("GET /v1/shop?player=Misty", "", [401, 403, 200], 403),
        ("POST /v1/players/Ash/events", event, [401, 403, 200], 403),
        ("POST /v1/players/Ash/grants", r#"{"offer": "starter", "amount": 1}"#, [401, 200, 403], 403),
        ("POST /v1/players/Ash/offers", r#"{"offer": "starter"}"#, [401, 403, 200], 409),
        ("POST /v1/players/Ash/offers", r#"{"offer": "vote"}"#, [401, 403, 409], 409),
        ("POST /v1/players/Ash/dust", r#"{"card": "mini/3"}"#, [401, 403, 200], 200),
        ("POST /v1/players/Ash/crafts", r#"{"card": "mini/4"}"#, [401, 403, 409], 409),
        ("POST /v1/players/Ash/trades", r#"{"to": "Misty", "want": ["mini/2"]}"#, [401, 403, 200], 200),
        ("GET /v1/players/Misty/trades", "", [401, 403, 200], 403),
        ("POST /v1/players/Misty/trades/accept", r#"{"id": "1"}"#, [401, 403, 200], 403),
        ("POST /v1/players/Misty/dust", r#"{"card": "mini/2"}"#, [401, 403, 409], 403),
    ];
    for (index, (route, body, by_tokens, by_player)) in cases.into_iter().enumerate() {
        let key = index.to_string();
        assert_eq!(callers.each_ref().map(|it| it.status_of(route, &key, body)), by_tokens, "{route}");
        assert_eq!(ash.with("Idempotency-Key", &key).status_of(route, body), by_player, "{route}");
    }
    assert_eq!(ash.status_of("GET /admin/dashboard", ""), 403);
}

#[test]
fn the_pages_show_the_economy_and_an_owners_text_stays_text() {
    let files = root();
    files.replace(SHOP, "Weekly Deal", "<b>Deal");
    json(&files, "shop buy starter --player Ash");
    json(&files, "trade offer --player Misty --to Ash --give mini/2 --want mini/3");
    let server = Server::start(&files);
    let (ash, admin) =
        (Browser::signed_in(&files, &server, "Ash"), Browser::signed_in(&files, &server, "Oak --admin"));
    let shop = ash.page("/shop");
    assert!(!shop.contains("<b>Deal") && !shop.contains("Vote Crate"));
    assert_reads(&Browser::stranger(&server).page("/shop"), "Starter Bundle");
    for (path, expected) in [
        ("/trades", "Dragonair"),
        ("/trades?with=Misty", "Dragonair"),
        ("/binder/demo:mini", "Abra"),
        ("/binder/demo:mini/3", "5 Dust"),
        ("/binder/demo:mini/4", "40 Dust"),
        ("/history", "Starter Bundle"),
        ("/receipts/3", "Starter Bundle"),
    ] {
        assert_reads(&ash.page(path), expected);
    }
    json(&files, "trade accept 1 --player Ash");
    assert!(ash.page("/history.csv").contains(",trade,Misty,"));
    for path in ["/admin/dashboard", "/admin/shop", "/admin/rewards"] {
        assert!(!admin.page(path).contains("<b>Deal"));
    }
}

#[test]
fn a_banner_that_runs_out_of_prizes_says_so_before_and_after() {
    let files = root();
    files.add(
        r#"//- config/banners/few.ron
        (name: "Few", kind: "permanent", tiers: [(id: "top", chance: 0, pity: (hard: 2)), (id: "rest")],
         pools: { "top": (others: [(item: "elytra", limit: (count: 1, per: "ever"))]), "rest": (others: ["abra"]) })"#,
    );
    json(&files, "grant Ash --currency wish 10");
    assert_prints(&files, "pull few -n 10 --player Ash", 0, "The pulls stopped early");
    assert_eq!(json(&files, "quote --banner few --player Ash")["pulls_left"], 0);
    assert_prints(&files, "odds banner few", 0, "hold only until then");
    assert_prints(&files, "stats --subject feww", 1, "`few`");
    let server = Server::start(&files);
    let ash = Browser::signed_in(&files, &server, "Ash");
    assert_reads(&ash.page("/banners/few"), "The most pulls you can still make is 0.");
    assert_reads(&ash.page("/history"), "The pulls stopped early");
}
