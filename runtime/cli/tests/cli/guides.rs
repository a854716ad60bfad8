//! Follows the walk-throughs as they are written. `.ci/author-loop` follows the one that builds a plugin.

use std::process::{Command, Stdio};

use pullsmith_fixture::Fixture;
use pullsmith_testgame::{PASSWORD, TestGame, Version};
use serde_json::Value;

use crate::json;

/// A reader leaves `serve` running in another terminal. Here it has a free port.
const PRELUDE: &str = r#"
pullsmith() {
    if [ "$1" != serve ]; then "$PROGRAM" "$@"; return; fi
    mkfifo greeting
    "$PROGRAM" serve --listen 127.0.0.1:0 >greeting 2>serve.log &
    trap "kill $!" EXIT
    exec 3<greeting
    read -r line <&3
    until "$PROGRAM" doctor --json | grep -q 'serves a zip'; do sleep 0.5; done
}
"#;

/// Runs a page's commands, and writes each block that it says to save or add. Returns what they printed.
fn follow(page: &str, files: &Fixture) -> String {
    let pieces: Vec<&str> = page.split("```").collect();
    let step = |pair: &[&str]| {
        let (language, body) = pair[1].split_once('\n').unwrap();
        let sentence = pair[0].trim_end().lines().last().unwrap();
        if language == "sh" {
            return body.to_owned();
        }
        let path = sentence.strip_suffix("`:").unwrap().rsplit_once('`').unwrap().1;
        let arrow = if sentence.contains("to the end of") { ">>" } else { ">" };
        format!("mkdir -p \"$(dirname {path})\"\ncat {arrow}{path} <<'END'\n{body}END\n")
    };
    let script: String = pieces.chunks_exact(2).map(step).collect();
    let ran = Command::new("sh")
        .args(["-ec", &format!("{PRELUDE}{script}")])
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("PROGRAM", env!("CARGO_BIN_EXE_pullsmith"))
        .current_dir(files.root())
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let [out, err] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(ran.status.success(), "{out}\n{err}");
    out
}

fn follow_in_root(page: &str) -> (Fixture, String) {
    let files = Fixture::new(&[]);
    json(&files, "init .");
    let printed = follow(page, &files);
    (files, printed)
}

fn kinds(files: &Fixture) -> Vec<Value> {
    json(files, "history Ash")["receipts"]
        .as_array()
        .unwrap()
        .iter()
        .rev()
        .map(|it| it["kind"].clone())
        .collect()
}

#[test]
fn a_first_server() {
    let (files, game) = (Fixture::new(&[]), TestGame::start(Version::V1_21_1, &pullsmith_datapack::files()));
    game.world().join("Ash");
    game.start_clock();
    let port = game.address().to_string().rsplit(':').next().unwrap().to_owned();
    files.write("minecraft/server.properties", format!("rcon.port={port}\nrcon.password={PASSWORD}\n"));
    let printed = follow(include_str!("../../../../docs/guides/first-server.md"), &files);
    assert!(printed.contains("✓ test: card") && printed.contains("/sign-in#"), "{printed}");
    assert!(
        files.read("minecraft/server.properties").contains("resource-pack=https://cards.example.org/pack/")
    );
    assert_eq!(json(&files, "shop list --root cards")["offers"][0]["name"], "Welcome Gift");
}

#[test]
fn a_set_from_a_spreadsheet() {
    let (files, printed) = follow_in_root(include_str!("../../../../docs/guides/spreadsheet-set.md"));
    assert!(printed.contains("Island Tides") && files.path("dist/sheets/myserver_island.png").exists());
    assert_eq!(kinds(&files), ["grant", "open"]);
}

#[test]
fn a_weekend_event() {
    let (files, printed) = follow_in_root(include_str!("../../../../docs/guides/weekend-event.md"));
    assert!(printed.contains("Aerodactyl") && printed.contains("2036"), "{printed}");
    assert_eq!(kinds(&files), ["grant", "pull"]);
}

#[test]
fn an_economy() {
    let (files, _) = follow_in_root(include_str!("../../../../docs/guides/economy.md"));
    let balances = &json(&files, "player Ash")["balances"];
    assert!(balances["coin"] == 50 && balances["dust"].as_u64() > Some(0), "{balances}");
}
