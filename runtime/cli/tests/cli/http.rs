use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_SET, eventually};
use serde_json::json;

use crate::{Server, json, token};

const GRANT: &str = "POST /v1/players/Ash/grants";
const PULL: &str = "POST /v1/players/Ash/pulls";
const TEN_WISHES: &str = r#"{"currency": "wish", "amount": 10}"#;

#[test]
fn each_role_has_its_own_rights() {
    let files = Fixture::new(&[GACHA, MINI]);
    let server = Server::start(&files);
    let callers = [
        server.api.clone(),
        server.with(&token(&files, "grant")),
        server.with(&token(&files, "game")),
        server.with(&token(&files, "admin")),
    ];
    let (public, game, admin) = ([200; 4], [401, 403, 200, 200], [401, 403, 403, 200]);
    let cases = [
        ("GET /v1/status", "", public),
        ("GET /v1/sets", "", public),
        ("GET /v1/sets/demo:mini/odds", "", public),
        ("GET /v1/banners", "", public),
        ("GET /v1/banners/a/odds?copies=2", "", public),
        (GRANT, r#"{"pack": "mini", "amount": 1}"#, [401, 200, 403, 200]),
        ("POST /v1/players/Ash/opens", r#"{"set": "mini"}"#, game),
        (PULL, r#"{"banner": "a"}"#, [401, 403, 409, 409]),
        ("POST /v1/players/Ash/purchases", r#"{"set": "mini"}"#, [401, 403, 409, 409]),
        ("POST /v1/players/Ash/claims", "", [401, 403, 409, 409]),
        ("GET /v1/players/Ash", "", game),
        ("GET /v1/players/Ash/history", "", game),
        ("GET /v1/players/Ash/rewards", "", game),
        ("GET /v1/sets/mini/odds?player=Ash", "", game),
        ("GET /v1/banners/a/odds?player=Ash", "", game),
        ("PUT /v1/players/069a79f444e94726a5befca90e38aaf5/name", r#"{"name": "Ash"}"#, game),
        ("POST /v1/banners/a/start", "", admin),
        ("POST /v1/banners/a/stop", "", admin),
        ("POST /v1/banners/a/schedule", r#"{"start": "2999-01-01 10:00"}"#, admin),
        ("GET /v1/receipts", "", admin),
        ("GET /v1/players/Ash/language", "", game),
        ("POST /v1/reload", "", admin),
        ("GET /v1/sets/mini/preview", "", admin),
        ("GET /v1/sets/mini/sim?count=10", "", admin),
        ("GET /v1/banners/a/preview?seed=1", "", admin),
        ("GET /v1/banners/a/sim", "", admin),
    ];
    for (route, body, expected) in cases {
        assert_eq!(
            callers.each_ref().map(|caller| caller.status_of(route, route, body)),
            expected,
            "{route}"
        );
    }
}

#[test]
fn a_token_is_kept_only_as_a_hash_and_stops_when_revoked() {
    let files = Fixture::new(&[GACHA]);
    let secret = token(&files, "admin");
    let ledger = std::fs::read(files.path("state/ledger.sqlite")).unwrap();
    assert!(!ledger.windows(32).any(|window| window == &secret.as_bytes()[4..36]));
    let server = Server::start(&files);
    assert_eq!(server.with(&secret).status_of("GET /v1/players/Ash", "", ""), 200);
    json(&files, "token revoke 1");
    assert_eq!(server.with(&secret).status_of("GET /v1/players/Ash", "", ""), 401);
}

#[test]
fn bad_requests_are_problems_that_charge_nothing() {
    let files = Fixture::new(&[GACHA, "//- config/banners/shut.ron\n(name: \"Shut\")"]);
    let server = Server::start(&files);
    let admin = server.with(&token(&files, "admin"));
    let first = admin.send(GRANT, "order", TEN_WISHES);
    assert_eq!(admin.send(GRANT, "order", r#"{ "amount": 10, "currency": "wish" }"#), first);
    let padded = |size: usize| r#"{"banner": "shut"}"#.to_owned() + &" ".repeat(size - 18);
    let cases = [
        (GRANT, "", TEN_WISHES, 400),
        (GRANT, "order", r#"{"currency": "wish", "amount": 11}"#, 422),
        (GRANT, "k", r#"{"currency": "wish", "pack": "x", "amount": 1}"#, 400),
        (GRANT, "k", r#"{"currency": "wish", "amount": -1}"#, 400),
        (PULL, "k", r#"{"banner": "a", "count": 11}"#, 409),
        (PULL, "k", r#"{"banner": "a", "count": 101}"#, 400),
        (PULL, "k", r#"{"banner": "a", "cuont": 10}"#, 400),
        (PULL, "k", r#"{"banner": "nope"}"#, 404),
        (PULL, "k", "banner=a", 400),
        (PULL, "k", &padded(65_536), 409),
        (PULL, "k", &padded(65_537), 413),
        ("POST /v1/players/%40a/pulls", "k", r#"{"banner": "a"}"#, 400),
        ("GET /v1/banners/a/odds?copies=x", "", "", 400),
        ("GET /v1/nothing", "", "", 404),
        ("POST /v1/sets", "", "", 405),
    ];
    for (route, key, body, expected) in cases {
        let fresh =
            crate::Api { agent: ureq::Agent::new_with_config(admin.agent.config().clone()), ..admin.clone() };
        assert_eq!(fresh.status_of(route, key, body), expected, "{route} {:.60}", body);
    }
    assert_eq!(admin.get("/v1/players/Ash")["balances"], json!({ "wish": 10 }));
}

#[test]
fn only_an_admin_sees_why_the_files_are_not_live() {
    let files = Fixture::new(&[MINI]);
    let server = Server::start(&files);
    let admin = server.with(&token(&files, "admin"));
    files.write(MINI_SET, "{");
    let status =
        eventually("the fault", || Some(admin.get("/v1/status")).filter(|status| status["blocked"] == true));
    assert_eq!(status["diagnostics"][0]["file"], MINI_SET);
    assert_eq!(server.with(&token(&files, "game")).get("/v1/status")["diagnostics"], json!([]));
    assert_eq!(admin.try_send("POST /v1/reload", "", "").unwrap().1["diagnostics"], status["diagnostics"]);
}

#[test]
fn bodies_match_the_commands() {
    let files = Fixture::new(&[GACHA, MINI]);
    let server = Server::start(&files);
    let admin = server.with(&token(&files, "admin"));
    assert_eq!(admin.send(GRANT, "k", TEN_WISHES), json(&files, "grant Ash --currency wish 10 --key k"));
    admin.send(PULL, "p", r#"{"banner": "a", "count": 10}"#);
    let pairs = [
        ("/v1/players/Ash", "player Ash"),
        ("/v1/players/Ash/history?cursor=2", "history Ash --cursor 2"),
        ("/v1/sets/mini/odds", "odds set mini"),
        ("/v1/banners/a/odds?copies=3&player=Ash", "odds banner a --copies 3 --player Ash"),
        ("/v1/banners?at=2999-01-01T00:00:00Z", "banner list --at 2999-01-01T00:00:00Z"),
    ];
    for (path, args) in pairs {
        assert_eq!(admin.get(path), json(&files, args), "{path}");
    }
}

#[test]
fn the_description_is_whole() {
    let files = Fixture::new(&[GACHA]);
    let description = Server::start(&files).api.get("/v1/openapi.json");
    assert_eq!(
        description["paths"]["/v1/players/{p}/pulls"]["post"]["parameters"][1]["name"],
        "Idempotency-Key"
    );
    for reference in description.to_string().split("\"#").skip(1) {
        assert!(description.pointer(reference.split('"').next().unwrap()).is_some(), "{reference:.60}");
    }
}

#[test]
fn the_feed_gives_every_players_receipts_in_order() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    let admin = server.with(&token(&files, "admin"));
    let grant = |player| admin.send(&format!("POST /v1/players/{player}/grants"), player, TEN_WISHES);
    let made = ["Ash", "Misty", "Brock"].map(grant);
    assert_eq!(admin.get("/v1/receipts?limit=2"), json!({ "receipts": made[..2], "next": "2" }));
    assert_eq!(admin.get("/v1/receipts?after=2"), json!({ "receipts": made[2..], "next": "3" }));
    assert_eq!(admin.get("/v1/receipts?after=3"), json!({ "receipts": [], "next": "3" }));
    assert_eq!(admin.get(&format!("/v1/receipts?after={}", u64::MAX))["receipts"], json!([]));
    for bad in ["after=-1", "limit=0", "limit=1001"] {
        assert_eq!(admin.status_of(&format!("GET /v1/receipts?{bad}"), "", ""), 400, "{bad}");
    }
}
