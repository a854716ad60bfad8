use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, eventually};
use serde_json::Value;

use crate::{Server, json, run, token};

const LEAP: &str = "If that is a typo, fix it and run `pullsmith refund`.";

fn await_log(files: &Fixture, message: &str) -> Value {
    let lines = || {
        files
            .read("log.json")
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok())
            .collect::<Vec<_>>()
    };
    eventually(message, || lines().into_iter().find(|line| line["message"] == message))
}

#[test]
fn a_dropped_in_set_is_opened_without_a_restart_and_found_after_a_kill() {
    let files = Fixture::new(&[GACHA]);
    let (server, secret) = (Server::start(&files), token(&files, "admin"));
    files.add(MINI);
    eventually("the set", || (server.api.get("/v1/sets")["sets"][0]["id"] == "demo:mini").then_some(()));
    json(&files, "grant Ash --pack mini 2");
    json(&files, "grant Ash --currency wish 20");
    let receipts = [
        json(&files, "open mini --player Ash"),
        json(&files, "pull a -n 10 --player Ash"),
        server.with(&secret).send("POST /v1/players/Ash/opens", "1", r#"{"set": "mini", "count": 1}"#),
        server.with(&secret).send("POST /v1/players/Ash/pulls", "2", r#"{"banner": "a", "count": 10}"#),
    ];
    drop(server);
    let history = json(&files, "history Ash");
    assert!(history["receipts"].as_array().unwrap()[..4].iter().eq(receipts.iter().rev()));
    assert_eq!(Server::start(&files).with(&secret).get("/v1/players/Ash/history"), history);
}

#[test]
fn a_reload_logs_the_odds_before_and_after() {
    let files = Fixture::new(&[GACHA, MINI]);
    let _server = Server::start(&files);
    files.replace("config/gacha.ron", "\"0.9%\"", "\"9%\"");
    let line = await_log(&files, "banner changed");
    assert!(line["odds_before"].as_str().unwrap().starts_with("legendary 0.9% (1.944% overall)"), "{line}");
    assert!(line["odds_after"].as_str().unwrap().starts_with("legendary 9% ("), "{line}");

    let line = await_log(&files, &format!("In A, \"Legendary, base\" went from 0.9% to 9%. {LEAP}"));
    assert_eq!([&line["figure"], &line["before"], &line["after"]], ["Legendary, base", "0.9%", "9%"]);

    files.write("config/cobblemontcg-common.toml", "packs.holoChance = 0.5");
    let line = await_log(&files, "set changed");
    assert!(
        line["changed"] == "slots" && line["odds_after"].as_str().unwrap().contains("rare_holo 0.5 a pack"),
        "{line}"
    );

    files.write("config/banners/a.ron", "(nmae: \"A\")");
    assert_eq!(await_log(&files, "unknown key `nmae`")["file"], "config/banners/a.ron");
}

#[cfg(unix)]
#[test]
fn a_signal_lets_the_request_under_way_finish() {
    use std::io::{Read, Write};

    let files = Fixture::new(&[GACHA]);
    let (mut server, secret) = (Server::start(&files), token(&files, "grant"));
    let body = r#"{"currency": "wish", "amount": 1}"#;
    let mut stream = std::net::TcpStream::connect(server.api.url.trim_start_matches("http://")).unwrap();
    let headers = format!(
        "Host: x\r\nAuthorization: Bearer {secret}\r\nIdempotency-Key: k\r\nExpect: 100-continue\r\nContent-Length: {}",
        body.len()
    );
    write!(stream, "POST /v1/players/Ash/grants HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    assert!(
        std::process::Command::new("sh")
            .arg("-c")
            .arg(format!("kill {}", server.child.id()))
            .status()
            .unwrap()
            .success()
    );
    await_log(&files, "shutting down");
    let mut response = String::new();
    stream.write_all(body.as_bytes()).and_then(|()| stream.read_to_string(&mut response)).unwrap();
    assert!(response.starts_with("HTTP/1.1 200"), "{response}");
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn odds_and_check_warn_while_serve_rolls_with_other_content() {
    let files = Fixture::new(&[GACHA, MINI]);
    let server = Server::start(&files);
    let warned = || {
        let odds =
            |what: &str| run(&files, &format!("odds {what} --player Ash")).2.contains("another revision");
        let (status, report, _) = run(&files, "check");
        assert_eq!(status, 0);
        [odds("set mini"), odds("banner a"), report.contains("the running `serve` still serves")]
    };
    assert_eq!(warned(), [false; 3]);
    files.replace(MINI_CARDS, "6,Bill,common\n", "");
    assert_eq!(warned(), [true; 3]);
    drop(server);
    assert_eq!(warned(), [false; 3]);
}

#[test]
fn a_command_has_serve_look_for_what_it_does_not_know_but_releases_no_hold() {
    let files = Fixture::new(&[GACHA, "//- config/server.toml\nwatch = { events = false, poll = \"1h\" }"]);
    let _server = Server::start(&files);
    files.add(&MINI.replace("6,Bill,common\n", ""));
    let (status, _, log) = run(&files, "grant Ash --pack mini 1");
    assert!(status == 1 && log.contains("only 5 of its 6") && log.contains("there is no set"), "{log}");
    files.add(MINI);
    json(&files, "grant Ash --pack mini 1");
    assert_eq!(json(&files, "player Ash")["packs"]["demo:mini"], 1);
    files.write("config/banners/c.ron", "(name: \"C\")");
    assert_eq!(json(&files, "banner start c")["open"], true);
}

#[test]
fn a_command_logs_a_leap_in_every_banner_and_gift_that_it_puts_live() {
    let files = Fixture::new(&[GACHA, "//- config/server.toml\ndaily.currencies.wish = 1"]);
    (0..40).for_each(|index| files.write(&format!("config/banners/n{index}.ron"), "(name: \"N\")"));
    json(&files, "banner reload");
    files.replace("config/gacha.ron", "\"0.9%\"", "\"2.7%\"");
    files.replace("config/server.toml", "1", "10");
    files.write("config/banners/new.ron", "(name: \"New\")");
    let (_, _, log) = run(&files, "player Ash");
    assert_eq!(log.lines().filter(|line| line.contains(LEAP)).count(), 3 + 40 + 1 + 1, "{log}");
}

#[test]
fn a_change_is_logged_before_its_slow_odds_are_worked_out() {
    let files =
        Fixture::new(&[&GACHA.replace("hard: 80", "hard: 1100").replace("soft_from: 65", "soft_from: 1090")]);
    files.replace("config/gacha.ron", ", pity: (hard: 40)", "");
    let _server = Server::start(&files);
    files.replace("config/gacha.ron", "\"0.9%\"", "\"1%\"");
    assert_eq!(
        await_log(&files, "banner changed")["odds_after"].as_str().unwrap(),
        "legendary 1%, common 85.2%"
    );
    assert!(await_log(&files, "odds worked out")["odds_after"].as_str().unwrap().contains("% overall)"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_restart_on_a_full_disk_serves_the_last_good_revision_until_there_is_room() {
    use pullsmith_engine::{Engine, Root};
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let files = Fixture::new(&[GACHA]);
    let secret = token(&files, "admin");
    // An open ledger keeps its shared memory file, as a `serve` that was killed leaves it.
    let (_ledger, good) = Engine::open(&Root::new(files.root()).unwrap()).unwrap();
    files.write("config/banners/a.ron", "(name: \"Edited\")");
    files.write("config/server.toml", "watch.events = false");
    // With that signal ignored, a write past the limit on file sizes fails as on a full disk.
    let script = format!("trap '' XFSZ; ulimit -S -f 0; exec \"$0\" {}", crate::SERVE);
    let mut command = std::process::Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_pullsmith")]).env_clear().current_dir(files.root());
    let server = Server::run(&files, command);
    let status = || server.with(&secret).get("/v1/status");
    assert_eq!(
        (status()["revision"].as_str(), &status()["blocked"]),
        (good.revision.as_deref(), &true.into())
    );
    assert!(status()["diagnostics"].to_string().contains("its disk is full"));
    assert_eq!(server.api.get("/v1/banners/a/odds")["name"], "A");

    let unlimited = Rlimit { current: None, maximum: None };
    prlimit(Some(Pid::from_child(&server.child)), Resource::Fsize, unlimited).unwrap();
    eventually("the edit", || (status()["blocked"] == false).then_some(()));
    assert_eq!(server.api.get("/v1/banners/a/odds")["name"], "Edited");
}
