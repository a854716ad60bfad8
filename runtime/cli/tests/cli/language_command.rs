//! The `language` command, and the owner's words in the terminal.

use pullsmith_fixture::{Fixture, GACHA, eventually};
use serde_json::json;

use crate::{Server, json, run};

#[test]
fn a_players_language_is_set_shown_and_forgotten() {
    let files = Fixture::new(&[GACHA, "//- config/server.toml\nlanguage = \"es\"\n"]);
    let chosen =
        json!({ "player": "Ash", "choice": "pt-BR", "language": "pt-BR", "name": "Português (Brasil)" });
    assert_eq!(json(&files, "language set Ash pt_br"), chosen);
    let (status, _, error) = run(&files, "language set Ash klingon");
    assert!(status == 1 && error.contains("no language `klingon`") && error.contains("`ko`"), "{error}");
    assert_eq!(json(&files, "language show Ash"), chosen);
    json(&files, "language reset Ash");
    let shown = json(&files, "language show Ash");
    assert_eq!([&shown["choice"], &shown["language"]], [&json!(null), &json!("es")]);
}

#[test]
fn the_printed_messages_make_a_language_while_serve_runs() {
    let files = Fixture::new(&[GACHA]);
    let _server = Server::start(&files);
    let english = run(&files, "language messages").1;
    files.write("config/lang/de.ftl", english.replace("language-name = English", "language-name = Deutsch"));
    let list = eventually("German", || {
        Some(json(&files, "language")).filter(|it| it["languages"][0]["tag"] == "de")
    });
    let german = json!({ "tag": "de", "name": "Deutsch", "built_in": false, "has_file": true, "translated": list["messages"] });
    assert_eq!(list["languages"][0], german);
    let change = &json(&files, "revisions")["revisions"][0]["changes"][0];
    assert_eq!([&change["kind"], &change["details"][0]], ["presentation", "Edited: messages"]);
}

#[test]
fn the_terminal_stays_english_and_uses_the_owners_names() {
    let settings = "//- config/server.toml\nlanguage = \"fr\"\ncurrencies.gem = { name = \"Ruby\", plural = \"Rubies\" }\n";
    let files = Fixture::new(&[GACHA, settings]);
    assert!(run(&files, "grant Ash --currency gem 1200").1.contains("+1,200 Rubies"));
    assert!(run(&files, "history Ash").1.contains("Received"));
}
