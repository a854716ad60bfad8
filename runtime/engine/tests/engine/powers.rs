//! What interface 0.2.0 lets a rule do, from both sides of each limit.

use std::collections::BTreeSet;

use pullsmith_engine::{Engine, Event, PityEffect, Receipt, Result, Root, Target};
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_SET, assert_close, assert_likely};
use pullsmith_rules::limits::AMOUNT;

use crate::{World, give, named, pull, refused};

const ALL: &str = r#"["price", "bonus", "refuse", "shared_state"]"#;

/// Each is a string in the plugin's memory, as its address and length.
const WISH: [u32; 2] = [1024, 4];
const GOLD: [u32; 2] = [1028, 4];
const MINI_ID: [u32; 2] = [1032, 4];
const MARKUP: [u32; 2] = [1036, 16];
/// A list that a hook's answer points to is put here.
const LIST: u32 = 2048;

fn bytes(words: &[u32]) -> String {
    words.iter().flat_map(|word| word.to_le_bytes()).map(|byte| format!("\\{byte:02x}")).collect()
}

fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

/// A banner rule with one hook. `answer` is at address 0, and an empty answer is at 512.
fn plugin(hook: &str, (answer, list): (&[u32], &[u32]), body: &str) -> String {
    let result = if ["won", "paid"].contains(&hook) { "" } else { "(result i32)" };
    format!(
        r#"(module
            (import "pullsmith:rule/host@0.2.0" "request-size" (func $size (result i32)))
            (import "pullsmith:rule/host@0.2.0" "request-index" (func $index (result i32)))
            (import "pullsmith:rule/host@0.2.0" "add-currency" (func $add_currency (param i32 i32 i64)))
            (import "pullsmith:rule/host@0.2.0" "add-packs" (func $add_packs (param i32 i32 i32)))
            (import "pullsmith:rule/host@0.2.0" "shared-state" (func $shared (param i32)))
            (import "pullsmith:rule/host@0.2.0" "set-shared-state" (func $set_shared (param i32 i32)))
            (import "pullsmith:rule/host@0.2.0" "uniform" (func $uniform (param i32) (result i32)))
            (import "pullsmith:rule/host@0.2.0" "day" (func $day (result i32)))
            (memory (export "memory") 1)
            (data (i32.const 0) "{}") (data (i32.const 1024) "wishgoldmini<b>\c2\a7c{{$x}}\n</b>") (data (i32.const {LIST}) "{}")
            (func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32) (i32.const 32768))
            (func (export "pullsmith:rule/banner-hooks@0.2.0#{hook}") {result} {body}))"#,
        bytes(answer),
        bytes(list),
    )
}

/// No trial run asks for seven, so such a rule goes live whatever it answers.
const IS_SEVEN: &str = "(i32.eq (call $size) (i32.const 7))";

fn answering_seven(hook: &str, answer: (&[u32], &[u32])) -> String {
    plugin(hook, answer, &format!("(select (i32.const 0) (i32.const 512) {IS_SEVEN})"))
}

fn files(plugin: &str, may: &str) -> Fixture {
    let files = Fixture::new(&[MINI, GACHA]);
    files.write("plugins/rule.wat", plugin);
    files.replace("config/banners/always.ron", "(", &format!(r#"(rules: [(plugin: "rule", may: {may})], "#));
    files
}

/// Pulls seven, and checks that a failure leaves the player as they were and free to pull.
fn seven(plugin: &str, may: &str) -> Result<Receipt> {
    let world = World::of(files(plugin, may));
    world.ask("Ash", give("wish", 8 * AMOUNT)).unwrap();
    let before = world.player("Ash");
    let outcome = world.ask("Ash", pull("always", 7));
    assert!(outcome.is_ok() || world.player("Ash") == before);
    world.ask("Ash", pull("always", 1)).unwrap();
    assert_eq!(world.faults(), [""; 0]);
    outcome
}

#[track_caller]
fn assert_fault(outcome: Result<Receipt>, cause: &str) {
    let error = outcome.unwrap_err();
    assert!(error.code() == "plugin_failed" && error.to_string().contains(cause), "{error}");
}

/// Returns why `check` refuses the rule, if it does.
fn objection(plugin: &str) -> Option<String> {
    objection_under(plugin, ALL)
}

fn objection_under(plugin: &str, may: &str) -> Option<String> {
    let files = files(plugin, may);
    Root::new(files.root())
        .unwrap()
        .check()
        .diagnostics
        .into_iter()
        .find(|it| it.is_error())
        .map(|it| it.message)
}

#[test]
fn a_price_is_from_nothing_to_the_limit_in_a_known_currency() {
    let price = |currency: [u32; 2], amount: u64| {
        answering_seven("price", (&[[1, 0], currency, halves(amount)].concat(), &[]))
    };
    assert!(seven(&price(WISH, 0), ALL).unwrap().changes.paid.is_empty());
    assert_eq!(seven(&price(WISH, 7 * AMOUNT), ALL).unwrap().changes.paid["wish"], 7 * AMOUNT);
    assert_fault(seven(&price(WISH, 7 * AMOUNT + 1), ALL), "the limit is");
    assert_fault(seven(&price(WISH, (-1_i64).cast_unsigned()), ALL), "the limit is");
    assert_fault(seven(&price(GOLD, 1), ALL), "gold");
    assert!(objection_under(&price(WISH, 1), r#"["bonus"]"#).unwrap().contains("needs `price`"));
}

#[test]
fn a_bonus_is_up_to_the_limit_and_of_what_exists() {
    let adding = |call: String| plugin("paid", (&[], &[]), &format!("(if {IS_SEVEN} (then {call}))"));
    let currency = |[at, length]: [u32; 2], amount: i64| {
        format!("(call $add_currency (i32.const {at}) (i32.const {length}) (i64.const {amount}))")
    };
    let packs = |[at, length]: [u32; 2], count: i32| {
        format!("(call $add_packs (i32.const {at}) (i32.const {length}) (i32.const {count}))")
    };
    let paid = seven(&adding(currency(WISH, AMOUNT as i64) + &packs(MINI_ID, 2)), ALL).unwrap().changes;
    assert_eq!(
        (paid.received["wish"], paid.packs_received.iter().map(|it| it.count).sum::<u64>()),
        (AMOUNT, 2)
    );
    assert_fault(seven(&adding(currency(WISH, -1)), ALL), "limit");
    assert_fault(seven(&adding(format!("(loop {} (br 0))", currency(WISH, AMOUNT as i64))), ALL), "limit");
    assert_fault(seven(&adding(currency(GOLD, 1)), ALL), "gold");
    assert_fault(seven(&adding(packs(GOLD, 1)), ALL), "gold");
    assert_fault(seven(&adding(packs(MINI_ID, -1)), ALL), "limit");
    assert_fault(seven(&adding(currency(WISH, 1)), "[]"), "`may`");
}

#[test]
fn a_refusal_has_its_reason_and_needs_its_power() {
    let refusing = answering_seven("refusal", (&[1, GOLD[0], GOLD[1], 0, 0], &[]));
    let error = seven(&refusing, ALL).unwrap_err();
    assert!(error.code() == "refused_by_rule" && error.to_string().contains("gold"), "{error}");
    assert!(objection_under(&refusing, "[]").unwrap().contains("needs `refuse`"));
}

#[test]
fn a_hook_that_only_looks_cannot_throw_store_or_pay() {
    for call in [
        "(drop (call $uniform (i32.const 2)))",
        "(call $set_shared (i32.const 0) (i32.const 1))",
        "(call $add_packs (i32.const 1032) (i32.const 4) (i32.const 1))",
    ] {
        let price = plugin("price", (&[], &[]), &format!("(if {IS_SEVEN} (then {call})) (i32.const 512)"));
        assert_fault(seven(&price, ALL), "`price` hook");
    }
}

#[test]
fn a_factor_is_a_number_from_nothing_to_a_million() {
    let weighing = |tier: u32, factor: f64| {
        answering_seven(
            "weigh",
            (&[LIST, 1], &[[0, 0], [tier, 0], halves(factor.to_bits()), [0, 0]].concat()),
        )
    };
    let Event::Pull { pulls, .. } = seven(&weighing(0, 1e6), "[]").unwrap().event else { unreachable!() };
    assert!(pulls.iter().all(|pull| pull.tier == "legendary"));
    for factor in [-1.0, 1.000_001e6, f64::NAN, f64::INFINITY] {
        assert_fault(seven(&weighing(0, factor), "[]"), "factor");
    }
    assert_fault(seven(&weighing(4, 1.0), "[]"), "tier");
}

#[test]
fn a_reweighted_tier_has_exact_odds() {
    let doubling = plugin(
        "weigh",
        (&[LIST, 1], &[[0, 0], [0, 0], halves(2_f64.to_bits()), [0, 0]].concat()),
        "(i32.const 0)",
    );
    let ruled = files(&doubling, "[]");
    let odds = Root::new(ruled.root()).unwrap().snapshot().unwrap().banner_odds("always", 1, None).unwrap();
    assert!(odds.exact);
    assert_close(odds.tiers["legendary"].base, 0.018);
}

#[test]
fn reweighted_sheets_and_cards_have_exact_odds_that_their_rolls_agree_with() {
    let no_holos = [[0, 0], [LIST + 64, 9], halves(0_f64.to_bits()), [0, 0]].concat();
    let triple_abra = [[1, 0], [6, LIST + 76], [1, 0], halves(3_f64.to_bits())].concat();
    let name: Vec<u32> =
        b"rare_holo\0\0\0".chunks(4).map(|it| u32::from_le_bytes(it.try_into().unwrap())).collect();
    let rule =
        plugin("weigh", (&[LIST, 2], &[no_holos, triple_abra, name, vec![3]].concat()), "(i32.const 0)");
    let files = Fixture::new(&[MINI]);
    files.write("plugins/rule.wat", rule.replace("banner-hooks", "slot-hooks"));
    files.write("config/server.toml", "plugins.odds_fuel = 20_000_000");
    files.replace(MINI_SET, "\"total\"", r#""rules": [{"plugin": "rule"}], "total""#);
    let content = Root::new(files.root()).unwrap().snapshot().unwrap();
    let odds = content.pack_odds("mini").unwrap();
    assert_eq!((odds.exact, odds.rarities["rare_holo"].per_pack), (true, 0.0));
    // Abra has 3 of 6 parts for the first common, and else 3 of 5 for the second.
    assert_close(odds.cards[2].chance, 0.8);
    let Event::Open { packs, .. } = content.preview_open("mini", 1000, Some(1)).unwrap().event else {
        unreachable!()
    };
    let holding = |number| {
        packs.iter().filter(|pack| pack.cards.iter().any(|card| card.number == number)).count() as u64
    };
    assert_likely(holding(3), 1000, 0.8);
    assert_eq!(holding(1), 0);
}

#[test]
fn sizes_lines_and_options_have_limits() {
    let sizes =
        |sizes: &[u32]| objection(&plugin("sizes", (&[1, LIST, sizes.len() as u32], sizes), "(i32.const 0)"));
    assert_eq!(sizes(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 100]), None);
    for wrong in [&[][..], &[0], &[101], &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]] {
        assert!(sizes(wrong).unwrap().contains("must offer 1 to 10 sizes"));
    }
    let lines = |count: usize, length: u32| {
        objection(&plugin(
            "status",
            (&[LIST, count as u32], &[1024, length, 0, 0].repeat(count)),
            "(i32.const 0)",
        ))
    };
    assert_eq!(lines(8, 400), None);
    assert!(lines(9, 4).unwrap().contains('8') && lines(1, 401).unwrap().contains("400"));

    // Each option's value is the three bytes that hold its own number, as letters.
    let options = |count: u32, claimed: u32| {
        let values = (0..count)
            .map(|index| 0x41_41_41 + index % 16 + ((index / 16 % 16) << 8) + ((index / 256) << 16));
        let list = (0..count)
            .flat_map(|index| [LIST + 24 * count + 4 * index, 3, WISH[0], WISH[1], 0, 0])
            .chain(values);
        objection(&plugin(
            "choice",
            (&[1, WISH[0], WISH[1], 0, 0, LIST, claimed, 0], &list.collect::<Vec<_>>()),
            "(i32.const 0)",
        ))
    };
    assert_eq!(options(256, 256), None);
    assert!(options(257, 257).unwrap().contains("256"));
    assert!(options(1, u32::MAX).unwrap().contains("`choice` hook"));
}

#[test]
fn markup_in_a_status_line_is_one_line_of_text() {
    let status = plugin("status", (&[LIST, 1], &[MARKUP, [0, 0]].concat()), "(i32.const 0)");
    let line = World::of(files(&status, "[]"))
        .quote("Ash", Target::Banner("always"))
        .rules
        .remove(0)
        .status
        .remove(0);
    assert!(line.starts_with("<b>") && line.contains("{$x}") && !line.contains('\n'), "{line}");
}

/// Adds a letter to the shared state at each pull.
fn counting() -> String {
    let body = "(call $shared (i32.const 0))
        (i32.store8 offset=32768 (i32.load (i32.const 4)) (i32.const 120))
        (call $set_shared (i32.const 32768) (i32.add (i32.load (i32.const 4)) (i32.const 1)))";
    plugin("won", (&[], &[]), body)
}

fn counts(receipt: &Receipt) -> [usize; 2] {
    let shared = receipt.event.rules()[0].1.shared.clone().unwrap();
    [shared.before.len(), shared.after.len()]
}

#[test]
fn shared_state_loses_no_update_among_players_and_engines() {
    let world = World::of(files(&counting(), ALL));
    let other = Engine::open(&world.root).unwrap().0;
    let players = ["Ash", "Misty", "Brock", "Gary", "May", "Dawn"];
    let seen: BTreeSet<[usize; 2]> = std::thread::scope(|scope| {
        let play = |(name, engine): (&'static str, _)| {
            let engine: &Engine = engine;
            scope.spawn(move || {
                engine.execute(&named(name), give("wish", 20), None).unwrap();
                let seen = [(); 10]
                    .map(|()| counts(&engine.execute(&named(name), pull("always", 2), None).unwrap()));
                assert_eq!(refused(engine.execute(&named(name), pull("always", 2), None)), "cannot_pay");
                seen
            })
        };
        let threads: Vec<_> =
            players.into_iter().zip([&world.engine, &other].into_iter().cycle()).map(play).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(seen, (0..60).map(|turn| [2 * turn, 2 * turn + 2]).collect());
    assert_eq!(world.faults(), [""; 0]);
    assert!(objection(&counting()).is_none());
    assert!(objection_under(&counting(), "[]").unwrap().contains("needs `shared_state`"));
}

#[test]
fn a_refund_winds_shared_state_back_only_if_nobody_has_moved_it() {
    let mut world = World::of(files(&counting(), ALL));
    let pull_once = |world: &World, name| {
        world.ask(name, give("wish", 1)).unwrap();
        world.ask(name, pull("always", 1)).unwrap()
    };
    let [first, second] = ["Ash", "Misty"].map(|name| pull_once(&world, name));
    assert_eq!(world.refund(&first).rules[0].shared_state, Some(PityEffect::MovedSince));
    assert_eq!(world.refund(&second).rules[0].shared_state, Some(PityEffect::WoundBack));
    world.restart();
    assert_eq!(counts(&pull_once(&world, "Brock")), [1, 2]);
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_hook_knows_which_roll_of_the_request_it_is_in() {
    let body = "(call $add_currency (i32.const 1024) (i32.const 4) (i64.extend_i32_u (i32.mul (call $size) (call $index))))";
    assert_eq!(seven(&plugin("won", (&[], &[]), body), ALL).unwrap().changes.received["wish"], 7 * 21);
}

#[test]
fn a_price_that_fails_on_one_day_of_the_week_never_goes_live() {
    for weekday in 0..7 {
        let body = format!(
            "(if (i32.eq (i32.rem_u (call $day) (i32.const 7)) (i32.const {weekday})) (then unreachable)) (i32.const 512)"
        );
        assert!(objection(&plugin("price", (&[], &[]), &body)).unwrap().contains("`price` hook"));
    }
}
