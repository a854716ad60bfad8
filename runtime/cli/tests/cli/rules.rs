//! Choices, quotes and stacks, on the command line and over HTTP.

use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_SET, STEPS, STEPS_PLUGINS};
use serde_json::json;

use crate::{Server, json, run, token};

fn steps() -> Fixture {
    Fixture::new(&[MINI, GACHA, STEPS]).with_plugins(&STEPS_PLUGINS).with_plugins(&["multi_price"])
}

#[test]
fn a_choice_has_a_receipt_and_moves_the_players_odds() {
    let files = steps();
    let wait =
        |flags: &str| json(&files, &format!("odds banner steps --prize latias{flags}"))["prize"].clone();
    assert_eq!(wait("")["can_be_won"], false);
    assert_eq!(wait(" --choice latias")["mean"], 3.0);
    let receipt = json(&files, "choose Ash Latias --banner steps --plugin chosen_target");
    assert_eq!(
        [&receipt["kind"], &receipt["plugin"], &receipt["value"]],
        ["choose", "chosen_target", "latias"]
    );
    let wait = wait(" --player Ash --copies 2");
    assert_eq!(
        [&wait["mean"], &wait["p99"], &wait["costs"][0]["mean"]],
        [&json!(6.0), &json!(6), &json!(3.0)]
    );

    let quote = run(&files, "quote --banner steps --player Ash").1;
    assert!(
        quote.contains("Latias (latias) ✔ chosen") && quote.contains("1 Wish (usually 3 Wishes)"),
        "{quote}"
    );
    assert!(run(&files, "history Ash").1.contains("Chose Latias (Steps)"));
    assert!(run(&files, "choose Ash latiaz --banner steps").2.contains("does not offer `latiaz`"));
    assert!(run(&files, "odds banner steps --prize nobody").2.contains("has no prize `nobody`"));
}

#[test]
fn a_quotes_terms_hold_its_price_over_http() {
    let files = steps();
    let (admin, server) = (token(&files, "admin"), Server::start(&files));
    let api = server.with(&admin);
    api.send("POST /v1/players/Ash/grants", "gift", r#"{"currency": "wish", "amount": 10}"#);
    api.send("POST /v1/players/Ash/choices", "choice", r#"{"banner": "steps", "value": "latios"}"#);
    api.send("PUT /v1/players/Ash/language", "", r#"{"language": "fr"}"#);
    let quote = api.get("/v1/banners/steps/quote?player=Ash");
    assert_eq!(quote["rules"][0]["choice"]["chosen"], "latios");
    assert_ne!(quote["rules"][1]["status"], server.api.get("/v1/banners/steps/quote")["rules"][1]["status"]);
    assert_eq!(server.api.status_of("GET /v1/banners/steps/quote?player=Ash", "", ""), 401);
    assert_eq!(api.get("/v1/banners/steps/odds?player=Ash&prize=latios")["prize"]["p99"], 3);

    let order = json!({ "banner": "steps", "count": 3, "terms": quote["prices"][0]["terms"] }).to_string();
    let receipt = api.send("POST /v1/players/Ash/pulls", "one", &order);
    assert_eq!([&receipt["changes"]["paid"]["wish"], &receipt["changes"]["received"]["coin"]], [1, 5]);
    assert_eq!(api.send("POST /v1/players/Ash/pulls", "one", &order), receipt);
    let refusal =
        |body: &str| api.try_send("POST /v1/players/Ash/pulls", "two", body).unwrap().1["code"].clone();
    assert_eq!([refusal(&order), refusal(r#"{"banner": "steps"}"#)], ["terms_changed", "refused_by_rule"]);
    assert_eq!(api.status_of("POST /v1/players/Ash/choices", "three", r#"{"value": "latios"}"#), 400);
    let plugins = api.get("/v1/plugins/sets/mini")["plugins"].clone();
    assert_eq!([&plugins[1]["name"], &plugins[1]["needs"][0]], ["multi_price", "price"]);
}

#[test]
fn plugin_add_writes_a_rule_only_with_the_powers_that_it_needs() {
    let files = steps();
    let (add, before) =
        (r#"plugin add multi_price --set mini --params {"count":10,"amount":800}"#, files.read(MINI_SET));
    let (status, _, error) = run(&files, add);
    assert!(status == 1 && error.contains("price") && files.read(MINI_SET) == before, "{error}");
    for _ in 0..2 {
        json(&files, &format!("{add} --may price"));
    }
    let quote = json(&files, "quote --set mini");
    assert_eq!(
        (quote["prices"][1]["price"]["amount"].as_u64(), quote["rules"].as_array().unwrap().len()),
        (Some(800), 1)
    );
}

#[test]
fn plugin_test_takes_a_state_and_a_choice() {
    let files = steps();
    let report = json(&files, r#"plugin test chosen_target --state ["latios",2] -n 3"#);
    assert_eq!(report["with"]["featured"]["mean"], 1.0);
    let report = json(&files, "plugin test chosen_target --choice latias -n 3");
    assert_eq!(
        [&report["with"]["featured"]["mean"], &report["state_after"]],
        [&json!(3.0), &json!(r#"["latias",0]"#)]
    );
    assert!(run(&files, "plugin test step_up --may bonus").2.contains("price"));
}

#[test]
fn rules_that_outgrow_their_line_get_one_each() {
    let files = steps();
    json(&files, r#"plugin add multi_price --set mini --params {"count":10,"amount":800} --may price"#);
    json(
        &files,
        r#"plugin add duplicate_bonus --set mini --params {"currency":"coin","amount":5} --may bonus"#,
    );
    let text = files.read(MINI_SET);
    assert_eq!(text.lines().filter(|line| line.starts_with(r#"    { "plugin": "#)).count(), 2, "{text}");
}

#[test]
fn a_box_promises_no_pity() {
    let files = steps().with_plugins(&["box"]);
    let shows_pity = || run(&files, "pull always").1.contains("Pity: Legendary");
    assert!(shows_pity());
    json(&files, "plugin add box --banner always");
    assert!(!shows_pity());
    json(&files, "plugin remove box --banner always");
    assert!(shows_pity() && !files.read("config/banners/always.ron").contains("rules"));
}
