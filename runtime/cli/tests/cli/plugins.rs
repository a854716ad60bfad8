//! The `plugin` commands, as far as they need no WebAssembly toolchain. `.ci/author-loop` has the rest.

use pullsmith_fixture::{Fixture, GACHA, assert_close, eventually};

use crate::{Server, json, run, token};

#[track_caller]
fn text(files: &Fixture, args: &str) -> String {
    let (status, out, err) = run(files, args);
    assert_eq!(status, 0, "{err}");
    out
}

#[track_caller]
fn refusal(files: &Fixture, args: &str) -> String {
    let (status, _, err) = run(files, args);
    assert_eq!(status, 1);
    err
}

fn shipped() -> Fixture {
    let fixture = Fixture::new(&[]);
    text(&fixture, "init .");
    fixture
}

#[test]
fn plugin_test_gives_the_odds_with_and_without_and_the_fuel() {
    let report = json(&shipped(), "plugin test holo_pity -n 10");
    let holo_rate = |side: &str| report[side]["rarities"]["rare_holo"]["per_pack"].as_f64().unwrap();
    assert_close(holo_rate("without"), 1.0 / 3.0);
    assert_close(holo_rate("with"), 27.0 / 65.0);
    assert_eq!([&report["hooks"]["card"]["calls"], &report["hooks"]["finish"]["calls"]], [50, 10]);
    assert!(report["hooks"]["card"]["most_fuel"].as_u64() > Some(1_000));
}

#[test]
fn plugin_test_takes_a_file_and_puts_nothing_live() {
    let fixture = shipped();
    let report = text(&fixture, "plugin test plugins/no_repeat.wasm --banner psychic_storm -n 10");
    assert!(
        report.starts_with("Psychic Storm psychic_storm, exact odds under the conditions below\nThrough the rule `no_repeat`."),
        "{report}"
    );
    assert!(!fixture.path("state").exists());
    assert!(
        refusal(&fixture, "plugin test no_repeat --set base1")
            .contains("it is a banner rule, where a slot rule")
    );
    assert!(
        refusal(&fixture, "plugin test absent")
            .contains("`absent` is not a crate's folder, a file, or a plugin")
    );
}

#[test]
fn odds_at_a_time_show_a_happy_hour() {
    let fixture = shipped();
    fixture.replace("config/banners/second_wind.ron", "rule: (plugin: \"streak_rescue\"),", "");
    fixture.replace("config/banners/second_wind.ron", "// rule:", "rule:");
    let odds = text(&fixture, "odds banner second_wind --at 2027-01-01T18:30:00+01:00");
    assert!(odds.contains("as of Fri 2027-01-01 17:30 UTC") && odds.contains("(1 in 3,192)"), "{odds}");
}

#[test]
fn a_new_crate_holds_all_that_it_needs_and_overwrites_nothing() {
    let fixture = Fixture::new(&[]);
    text(&fixture, "plugin new rules/second-chance --kind banner");
    assert!(fixture.read("rules/second-chance/Cargo.toml").contains("name = \"second-chance\""));
    assert!(fixture.read("rules/second-chance/src/lib.rs").contains("banner_rule!"));
    assert!(fixture.read("rules/second-chance/pullsmith/wit/0.1.0/rule.wit").contains("world banner-rule"));
    assert!(refusal(&fixture, "plugin new rules/second-chance").contains("already exists"));
    assert!(refusal(&fixture, "plugin new nul").contains("Windows reserves the name `nul`"));
    assert!(refusal(&fixture, "plugin new 2Fast").contains("cannot name a plugin"));
    assert!(refusal(&fixture, "plugin build rules").contains("has no Cargo.toml"));
}

#[test]
fn a_fault_over_http_names_the_plugin_and_charges_nothing() {
    let files = shipped();
    // The trial's twenty packs fit this allowance, and a hundred do not.
    files.write("config/server.toml", "[plugins]\nrequest_fuel = 5_000_000");
    let admin = token(&files, "admin");
    let server = Server::start(&files);
    let api = server.with(&admin);
    api.send("POST /v1/players/Ash/grants", "gift", r#"{"pack": "first_partners", "amount": 100}"#);
    let open = |count| {
        api.try_send(
            "POST /v1/players/Ash/opens",
            "open",
            &format!(r#"{{"set": "first_partners", "count": {count}}}"#),
        )
        .unwrap()
    };
    let (status, problem) = open(100);
    assert_eq!((status, problem["code"].as_str()), (500, Some("plugin_failed")));
    assert!(problem["detail"].as_str().unwrap().contains("plugin `holo_pity`"), "{problem}");
    assert_eq!(open(4).1["rule"]["plugin"], "holo_pity");
    assert_eq!(api.get("/v1/players/Ash")["packs"]["pullsmith:first_partners"], 96);
}

/// A banner rule whose `tier` hook runs `body`.
fn banner_rule(declarations: &str, body: &str) -> String {
    format!(
        r#"(module (memory (export "memory") 1) {declarations}
            (func (export "pullsmith:rule/banner-hooks@0.1.0#tier") (result i32) {body} (i32.const 16)))"#
    )
}

/// It takes minutes to compile in a debug build, and seconds otherwise.
fn slow_to_compile() -> String {
    banner_rule(&"(func (param i32) (result i32) local.get 0 i32.load)".repeat(100_000), "")
}

fn with_rule(plugin: &str, limits: &str) -> Fixture {
    let fixture = Fixture::new(&[GACHA]);
    fixture.write("plugins/rule.wat", plugin);
    fixture.replace("config/banners/always.ron", "(", r#"(rule: (plugin: "rule"), "#);
    fixture.write("config/server.toml", format!("pack.host = false\n[plugins]\n{limits}"));
    fixture
}

#[track_caller]
fn first_error(files: &Fixture) -> String {
    let (status, out, err) = run(files, "check --json");
    assert_eq!(status, 1, "{err}");
    let check: serde_json::Value = serde_json::from_str(&out).unwrap();
    let mut found = check["diagnostics"].as_array().unwrap().iter();
    found.find(|it| it["severity"] == "error").unwrap()["message"].as_str().unwrap().to_owned()
}

#[test]
fn compiling_stops_at_its_limit_on_time() {
    let fixture = with_rule(&banner_rule("", ""), "compile_milliseconds = 100");
    text(&fixture, "check");
    fixture.write("plugins/rule.wat", slow_to_compile());
    assert!(first_error(&fixture).contains("more than 100 ms of CPU time to compile"));
}

#[test]
fn compiling_stops_at_its_limit_on_memory() {
    let fixture = with_rule(&banner_rule("", ""), "compile_bytes = 100_000_000");
    text(&fixture, "check");
    fixture.write("plugins/rule.wat", banner_rule(&"(func)".repeat(900_000), ""));
    assert!(first_error(&fixture).contains("more than 100000000 bytes of memory to compile"));
}

#[test]
fn the_compilers_own_error_comes_back_from_its_process() {
    assert!(first_error(&with_rule(&banner_rule("", "(dorp)"), "")).contains("not valid WebAssembly text"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_plugin_that_is_replaced_while_it_compiles_is_abandoned() {
    // Were it not abandoned, the next edit would wait longer than this test does.
    let limits = "compile_milliseconds = 60_000\ncompile_bytes = 2_000_000_000";
    let fixture = with_rule(&banner_rule("", ""), limits);
    let server = Server::start(&fixture);
    let is_compiling = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", server.child.id())).unwrap().flatten();
        let mut lists = threads.flat_map(|thread| std::fs::read(thread.path().join("children")));
        lists.any(|children| !children.is_empty())
    };
    let revision = || server.api.get("/v1/status")["revision"].clone();
    let first = revision();
    fixture.write("plugins/rule.wat", slow_to_compile());
    eventually("the compiler to start", || is_compiling().then_some(()));

    let admin = server.with(&token(&fixture, "admin"));
    admin.send("POST /v1/players/Ash/grants", "grant", r#"{"currency": "wish", "amount": 1}"#);
    let pulled = admin.send("POST /v1/players/Ash/pulls", "pull", r#"{"banner": "always"}"#);
    assert_eq!(pulled["revision"], first);

    fixture.write("plugins/rule.wat", banner_rule("(func)", ""));
    let next = eventually("the next plugin to go live", || Some(revision()).filter(|now| *now != first));
    assert_eq!((next, is_compiling()), (json(&fixture, "check")["revision"].clone(), false));
}

#[cfg(unix)]
#[test]
fn the_deepest_stack_is_a_diagnostic_under_a_low_ulimit() {
    let endless = banner_rule("(func $descend (call $descend))", "(call $descend)");
    let fixture = with_rule(&endless, "stack_bytes = 1_048_576");
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        r#"ulimit -s 1024 && exec "$0" check --json --root ."#,
        env!("CARGO_BIN_EXE_pullsmith"),
    ]);
    let output = shell.current_dir(fixture.root()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("more than 1048576 bytes of stack"));
}
