use pullsmith_fixture::{Fixture, GACHA, MINI, assert_close};
use serde_json::json;

use crate::{command, json, run};

fn starter_content() -> Fixture {
    let files = Fixture::new(&[]);
    json(&files, "init .");
    files
}

#[test]
fn the_starter_content_is_clean_and_has_the_stated_rates() {
    let files = starter_content();
    let check = json(&files, "check");
    assert_eq!(check["diagnostics"], json!([]));
    assert!(check["banners"].as_u64() >= Some(16));
    for (set, holos) in [("base1", 16.0), ("base2", 16.0)] {
        assert_close(
            json(&files, &format!("odds set {set}"))["rarities"]["rare_holo"]["per_card"].as_f64().unwrap(),
            1.0 / 3.0 / holos,
        );
    }
    let odds = json(&files, "odds banner psychic_storm --copies 7");
    assert_close(odds["tiers"]["legendary"]["base"].as_f64().unwrap(), 0.009);
    assert_close(odds["tiers"]["ultra"]["base"].as_f64().unwrap(), 0.018);
    assert_eq!(odds["featured"]["p90"], 671);
}

#[test]
fn init_overwrites_nothing() {
    let files = Fixture::new(&["//- config/gacha.ron\nmine"]);
    let (status, _, err) = run(&files, "init .");
    assert!(status == 1 && err.contains("gacha.ron already exists"));
    assert_eq!((files.read("config/gacha.ron").as_str(), files.path("data").exists()), ("mine", false));
}

#[test]
fn check_shows_the_line_and_a_hint_and_fails() {
    let files = Fixture::new(&[GACHA]);
    files.replace("config/gacha.ron", "\"12%\"", "12");
    let (status, out, _) = run(&files, "check");
    assert!(
        status == 1
            && ["config/gacha.ron:6:30", "(id: \"rare\", chance: 12,", "did you mean `\"12%\"`?", "1 error"]
                .iter()
                .all(|piece| out.contains(piece)),
        "{out}"
    );

    let check: serde_json::Value = serde_json::from_str(&run(&files, "check --json").1).unwrap();
    let found = &check["diagnostics"][0];
    assert_eq!(
        json!([check["revision"], found["severity"], found["file"], found["line"], found["column"]]),
        json!([null, "error", "config/gacha.ron", 6, 30])
    );
}

#[test]
fn a_preview_repeats_by_seed_and_stores_nothing() {
    let files = Fixture::new(&[GACHA, MINI]);
    for preview in ["open mini -n 20", "pull a -n 200"] {
        let seeded = |seed: i64| json(&files, &format!("{preview} --seed {seed}"));
        assert!(seeded(1) == seeded(1) && seeded(1) != seeded(-1) && seeded(1)["id"].is_null());
    }
    for reading in
        ["check", "odds set mini --player Ash", "sim banner a -n 10", "banner list --at 2030-01-01T00:00:00Z"]
    {
        json(&files, reading);
    }
    assert!(!files.path("state").exists());
}

#[test]
fn results_have_their_documented_fields() {
    let files = Fixture::new(&[GACHA, MINI, "//- config/server.toml\ndaily.currencies = { coin = 100 }"]);
    let cases = [
        ("grant Ash --currency wish 80 --key k", "/id /revision /seed /changes/received/wish"),
        ("claim Ash", "/changes/received/coin"),
        ("buy mini --player Ash", "/changes/paid/coin"),
        (
            "open mini --player Ash",
            "/packs/0/set /packs/0/wrapper /packs/0/custom_model_data /packs/0/cards/2/holo /packs/0/cards/2/custom_model_data",
        ),
        (
            "pull a -n 80 --player Ash",
            "/pulls/79/tier /pulls/0/featured /pulls/0/reward/pokemon /pulls/0/reward/shiny /pulls/0/reward/ivs/special_defence",
        ),
        ("player Ash", "/balances/wish /packs/demo:mini /pity/limited/legendary/count"),
        ("history Ash -n 1", "/receipts/0/pulls /next"),
        ("odds set mini", "/exact /rarities/rare/cards /rarities/rare/per_pack /finish/p99"),
        (
            "odds banner a --player Ash",
            "/exact /tiers/rare/overall /tiers/rare/mean_pulls /featured/mean /featured/p50",
        ),
        ("sim set mini -n 10", "/packs /rarities/common /cards/6"),
        ("sim banner a -n 10", "/pulls /tiers/common /featured/legendary"),
        ("banner start a --duration 1h", "/ends"),
        ("banner stop a", "/open"),
        ("banner schedule b --start 2999-01-01T00:00:00Z", "/starts"),
        ("banner list", "/active/0/id /active/0/ends /upcoming/8/starts"),
        ("banner reload", "/revision"),
        ("identify 069a79f444e94726a5befca90e38aaf5 Ash", "/uuid"),
        ("token create --role game", "/token"),
        ("token list", "/tokens/0/role"),
        ("sets", "/sets/0/id"),
        ("schemas out", "/files/0"),
    ];
    let twin = Fixture::new(&[GACHA, MINI, "//- config/server.toml\ndaily.currencies = { coin = 100 }"]);
    for (args, fields) in cases {
        let result = json(&files, args);
        fields.split(' ').for_each(|field| {
            assert!(
                result.pointer(field).is_some_and(|value| !value.is_null()),
                "{args}: {field} in {result}"
            )
        });
        let (status, for_people, _) = run(&twin, args);
        assert!(status == 0 && !for_people.trim().is_empty() && !for_people.contains('\u{1b}'), "{args}");
    }
}

#[test]
fn a_refusal_is_1_and_bad_usage_is_2() {
    let files = Fixture::new(&[GACHA, MINI]);
    let cases = [
        ("pull a --player Ash", 1, "needs 1 wish, but the player has 0"),
        ("open mimi", 1, "did you mean `mini`?"),
        ("pull a -n 101 --player Ash", 1, "limit of 100"),
        ("odds banner a --copies 21", 1, "limit of 20"),
        ("player @a", 1, "is not a player"),
        ("check --root nowhere", 1, "is not a folder"),
        ("pull a --player Ash --seed 1", 2, "cannot be used with"),
        ("grant Ash 5", 2, "--currency"),
        ("token create --role root", 2, "admin, game and grant"),
    ];
    for (args, expected, cause) in cases {
        let (status, out, err) = run(&files, args);
        assert!(status == expected && out.is_empty() && err.contains(cause), "{args}: {status} {err}");
    }
}

#[test]
fn a_tiny_chance_never_prints_as_zero() {
    let files = Fixture::new(&[GACHA]);
    files.replace("config/gacha.ron", "\"0.9%\"", "\"0.005%\"");
    let (_, out, _) = run(&files, "odds banner a");
    assert!(out.contains(" 0.005% ") && out.contains(" 0.0025% ") && !out.contains(" 0% "), "{out}");
}

#[test]
fn no_color_wins_over_forced_colour() {
    let files = Fixture::new(&[MINI]);
    let is_coloured = |no_color: &str| {
        let output = command(&files, "odds set mini")
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .output()
            .unwrap();
        output.stdout.contains(&0x1b)
    };
    assert!(is_coloured("") && !is_coloured("1"));
}

#[test]
fn the_ledger_stays_the_same_while_server_toml_is_absent_or_empty() {
    let files = Fixture::new(&[GACHA, "//- config/server.toml\ndatabase = \"books.db\""]);
    let grant = "grant Ash --currency wish 5 --key order";
    let first = run(&files, grant).1;
    let upsets: [fn(&Fixture); 2] =
        [|files| files.remove("config/server.toml"), |files| files.write("config/server.toml", "")];
    for upset in upsets {
        json(&files, "pull a --player Ash");
        upset(&files);
        let pity = json(&files, "odds banner a --player Ash")["tiers"]["legendary"]["pity"].clone();
        assert_eq!(pity, json(&files, "player Ash")["pity"]["limited"]["legendary"]);
        assert!(run(&files, "check").2.contains("the previous values are still used for `database`"));
        let (status, again, log) = run(&files, grant);
        assert_eq!((status, &again), (0, &first));
        assert!(log.contains("the previous values are still used for `database`"), "{log}");
        assert!(!files.path("state/ledger.sqlite").exists());
    }
}

#[test]
fn a_new_ledger_after_an_old_one_is_announced_once() {
    let files = Fixture::new(&[GACHA, "//- config/server.toml\ndatabase = \"books.db\""]);
    assert_eq!(run(&files, "banner list").2, "");
    files.write("config/server.toml", "# The defaults.");
    let log = run(&files, "banner list").2;
    assert!(
        ["new, empty ledger", "books.db", "ledger.sqlite"].iter().all(|part| log.contains(part)),
        "{log}"
    );
    assert_eq!(run(&files, "banner list").2, "");
}

#[test]
fn a_command_accepts_a_new_short_set_with_a_warning() {
    let files = Fixture::new(&[GACHA]);
    json(&files, "player Ash");
    files.add(&MINI.replace("6,Bill,common\n", ""));
    let (status, _, log) = run(&files, "grant Ash --pack mini 1");
    assert!(status == 0 && log.contains("5 cards, but its `total` is 6"), "{log}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_committed_grant_succeeds_though_it_cannot_be_printed() {
    let files = Fixture::new(&[GACHA]);
    for (flags, id) in [("--log-level error", 1), ("--json", 2)] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output =
            command(&files, &format!("grant Ash --currency wish 5 {flags}")).stdout(full).output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{log}");
        assert!(log.contains(&format!("receipt {id} is committed")) && log.contains("os error 28"), "{log}");
    }
    assert_eq!(json(&files, "player Ash")["balances"]["wish"], 10);
}

#[test]
fn a_grant_of_an_unused_currency_succeeds_with_the_likely_spelling() {
    let gacha = GACHA.replace("\"abra\"", "(currency: \"dust\")");
    let files = Fixture::new(&[&gacha, MINI, "//- config/server.toml\ndaily.currencies = { star = 1 }"]);
    let (status, _, log) = run(&files, "grant Ash --currency wsh 5");
    assert!(status == 0 && log.contains("did you mean `wish`?"), "{log}");
    assert_eq!(json(&files, "player Ash")["balances"]["wsh"], 5);
    for used in ["wish", "coin", "dust", "star"] {
        assert_eq!(run(&files, &format!("grant Ash --currency {used} 5")).2, "");
    }
}
