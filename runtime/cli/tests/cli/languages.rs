//! The language of pages and errors over HTTP. `runtime/web/browser/languages.test.js` tests what scripts show.

use pullsmith_fixture::{Fixture, GACHA, MINI};
use serde_json::{Value, json};

use crate::access::{Browser, attribute};
use crate::pages::assert_reads;
use crate::{Server, json, token};

const SPANISH_SERVER: &str = "//- config/server.toml\nlanguage = \"es\"";

#[track_caller]
fn language_of(browser: &Browser, path: &str) -> String {
    let mut answer = browser.send(&format!("GET {path}"), "");
    let language = attribute(&answer.body_mut().read_to_string().unwrap(), "<html lang");
    assert_eq!(answer.headers()["content-language"], language);
    assert_eq!(answer.headers()["vary"], "Accept-Language, Cookie");
    assert_eq!(answer.headers()["cache-control"], "no-store");
    language
}

fn problem(browser: &Browser, route: &str, body: &str) -> Value {
    serde_json::from_str(&browser.send(route, body).body_mut().read_to_string().unwrap()).unwrap()
}

#[test]
fn a_page_follows_the_choice_then_the_browser_then_the_server() {
    let files = Fixture::new(&[GACHA, MINI, SPANISH_SERVER]);
    let server = Server::start(&files);
    let stranger = Browser::stranger(&server);
    let asking = |accepted| stranger.with("Accept-Language", accepted);
    for path in ["/packs", "/history", "/nothing", "/banners/a/odds?copies=x"] {
        let found = ["de", "de, pt;q=0.5, fr-CA;q=0.8", ";;q=,"].map(|it| language_of(&asking(it), path));
        assert_eq!(found, ["es", "fr", "es"], "{path}");
    }
    assert_eq!(language_of(&asking("ko").with("Host", "other.test"), "/packs"), "ko");
    assert_eq!(language_of(&asking("fr").with("Cookie", "pullsmith_language=gone"), "/packs"), "fr");

    let answer = stranger.send("PUT /v1/session/language", r#"{"language": "pt_br"}"#);
    let cookie = answer.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
    assert_eq!(language_of(&asking("fr").with("Cookie", cookie), "/packs"), "pt-BR");

    let oak = Browser::signed_in(&files, &server, "Oak --admin").with("Accept-Language", "fr");
    assert_eq!(oak.status_of("PUT /v1/players/@me/language", r#"{"language": "ko"}"#), 200);
    assert_eq!([language_of(&oak, "/packs"), language_of(&oak, "/admin")], ["ko", "en"]);
}

#[test]
fn a_choice_is_checked_and_belongs_to_its_player() {
    let files = Fixture::new(&[
        GACHA,
        "//- config/lang/de.ftl\nlanguage-name = Deutsch\npage-tab-upcoming = Demnächst",
    ]);
    let server = Server::start(&files);
    let listed = server.api.get("/v1/languages");
    assert_eq!(
        (&listed["default"], &listed["languages"][0]),
        (&json!("en"), &json!({"tag": "de", "name": "Deutsch"}))
    );
    let (game, set) = (server.with(&token(&files, "game")), "PUT /v1/players/Ash/language");
    assert_eq!(game.get("/v1/players/Ash/language"), json!({ "language": null }));
    assert_eq!(game.send(set, "", r#"{"language": "de-AT"}"#), json!({ "language": "de" }));
    let (status, unknown) = game.try_send(set, "", r#"{"language": "ja"}"#).unwrap();
    assert_eq!(unknown["detail"], "this server has no language `ja`; it has de, en, es, fr, ko, pt-BR");
    assert_eq!([status, game.status_of(set, "", "")], [400, 400]);
    assert_eq!(Browser::signed_in(&files, &server, "Misty").status_of(set, r#"{"language": "fr"}"#), 403);
    assert_eq!(game.get("/v1/players/Ash/language"), json!({ "language": "de" }));
    assert_reads(&Browser::signed_in(&files, &server, "Ash").page("/banners"), "Banners Demnächst History");
    assert_eq!(game.send(set, "", r#"{"language": null}"#), game.get("/v1/players/Ash/language"));
}

#[test]
fn a_refusal_keeps_its_english_and_gains_figures_and_the_players_words() {
    let files = Fixture::new(&[GACHA]);
    let server = Server::start(&files);
    json(&files, "grant Ash --currency wish 3");
    let game = Browser::stranger(&server)
        .with("Authorization", &format!("Bearer {}", token(&files, "game")))
        .with("Accept-Language", "es")
        .with("Idempotency-Key", "k");
    let pull = || problem(&game, "POST /v1/players/Ash/pulls", r#"{"banner": "a", "count": 10}"#);
    assert!(pull()["message"].as_str().unwrap().contains("10 Deseos"));
    game.send("PUT /v1/players/Ash/language", r#"{"language": "fr"}"#);
    let mut refused = pull();
    let message = refused.as_object_mut().unwrap().remove("message").unwrap();
    assert!(message.as_str().unwrap().contains("10 Vœux"), "{message}");
    let asset = json!({ "kind": "currency", "currency": "wish" });
    let expected = json!({
        "type": "about:blank", "title": "Conflict", "status": 409, "code": "cannot_pay",
        "detail": "this needs 10 wish, but the player has 3",
        "refusal": { "reason": "cannot_pay", "asset": asset, "needed": 10, "held": 3 },
    });
    assert_eq!(refused, expected);

    // A caller with no right over the player learns nothing of their language.
    let stranger = problem(&Browser::stranger(&server), "GET /v1/players/Ash", "");
    assert_eq!(stranger["message"], "You are signed out. Ask for a new link.");
}
