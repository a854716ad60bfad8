//! Rule plugins in stored requests, reloads and odds.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, Once};
use std::time::Duration;

use jiff::Timestamp;
use pullsmith_engine::{Diagnostic, Engine, Publisher, Root, Sim};
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_SET, assert_close, eventually};
use pullsmith_ledger::{Event, Receipt, RuleRecord};
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::pack::PackRoller;
use pullsmith_rules::plugin::{Participant, PluginLimits, Runner, Stack, Subject};
use pullsmith_sandbox::{Sandbox, thread_time};

use crate::{give, give_packs, named};

const HOLO_PITY: &[u8] = include_bytes!("../../../../plugins/holo_pity.wasm");
const NEW_CARD: &[u8] = include_bytes!("../../../../plugins/new_card.wasm");
const HAPPY_HOUR: &[u8] = include_bytes!("../../../../plugins/happy_hour.wasm");

/// A rule that adds `mark` to its state in one hook, and then runs `body` with the state's `$length`.
fn marking(hook: &str, mark: char, body: &str) -> String {
    let (result, none) = if hook.starts_with("slot") { ("", "") } else { ("(result i32)", "(i32.const 16)") };
    format!(
        r#"(module
            (import "pullsmith:rule/host@0.1.0" "state" (func $state (param i32)))
            (import "pullsmith:rule/host@0.1.0" "set-state" (func $set_state (param i32 i32)))
            (memory (export "memory") 1)
            (func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32) (i32.const 64))
            (func (export "pullsmith:rule/{hook}") {result} (local $length i32)
                (call $state (i32.const 0))
                (local.set $length (i32.add (i32.load (i32.const 4)) (i32.const 1)))
                (i32.store8 offset=63 (local.get $length) (i32.const {}))
                (call $set_state (i32.const 64) (local.get $length))
                {body} {none}))"#,
        u32::from(mark)
    )
}

const TIER: &str = "banner-hooks@0.1.0#tier";
const FINISH: &str = "slot-hooks@0.1.0#finish";

fn with_set_rule(plugin: impl AsRef<[u8]>, params: &str) -> Fixture {
    let fixture = Fixture::new(&[MINI, GACHA]);
    fixture.write("plugins/rule.wasm", plugin);
    fixture.replace(
        MINI_SET,
        "\"total\"",
        &format!(r#""rule": {{"plugin": "rule", "params": {params}}}, "total""#),
    );
    fixture
}

/// `a` and `b` share a pity group, and `always` has another.
fn with_banner_rule(plugin: impl AsRef<[u8]>, params: &str) -> Fixture {
    let fixture = Fixture::new(&[MINI, GACHA]);
    fixture.write("plugins/rule.wasm", plugin);
    for banner in ["a", "b", "always"] {
        let rule = format!(r#"(rule: (plugin: "rule", params: {params}), "#);
        fixture.replace(&format!("config/banners/{banner}.ron"), "(", &rule);
    }
    fixture
}

fn root(fixture: &Fixture) -> Root {
    Root::new(fixture.root()).unwrap()
}

fn engine(fixture: &Fixture) -> Engine {
    Engine::open(&root(fixture)).unwrap().0
}

fn open(engine: &Engine, name: &str, count: u32) -> Receipt {
    engine.execute(&named(name), give_packs(count.into()), None).unwrap();
    engine.execute(&named(name), crate::open(count), None).unwrap()
}

fn fund(engine: &Engine, name: &str) {
    engine.execute(&named(name), give("wish", 1000), None).unwrap();
}

fn pull(engine: &Engine, name: &str, banner: &str, count: u32) -> pullsmith_engine::Result<Receipt> {
    engine.execute(&named(name), crate::pull(banner, count), None)
}

fn record(receipt: &Receipt) -> &RuleRecord {
    let (Event::Open { rule: Some(rule), .. } | Event::Pull { rule: Some(rule), .. }) = &receipt.event else {
        panic!("{receipt:?} has no rule");
    };
    rule
}

fn states(receipt: Receipt) -> [String; 2] {
    [record(&receipt).state_before.clone(), record(&receipt).state_after.clone()]
}

#[test]
fn state_is_kept_for_each_player_and_pity_group_across_restarts() {
    let fixture = with_banner_rule(marking(TIER, 'x', ""), "{}");
    let first = engine(&fixture);
    ["Ash", "Misty"].iter().for_each(|name| fund(&first, name));
    assert_eq!(states(pull(&first, "Ash", "a", 2).unwrap()), ["", "xx"]);
    drop(first);
    let engine = engine(&fixture);
    assert_eq!(states(pull(&engine, "Ash", "b", 1).unwrap()), ["xx", "xxx"]);
    assert_eq!(states(pull(&engine, "Ash", "always", 1).unwrap()), ["", "x"]);
    assert_eq!(states(pull(&engine, "Misty", "a", 1).unwrap()), ["", "x"]);
    assert_eq!(engine.player(&named("Ash")).unwrap().rules["pity_group/limited"]["rule"], "xxx");
}

#[test]
fn a_fault_cancels_the_whole_request_and_nobody_elses() {
    // It passes its trial, which is shorter.
    let endless = "(if (i32.gt_u (local.get $length) (i32.const 150)) (then (loop (br 0))))";
    let fixture = with_banner_rule(marking(TIER, 'x', endless), "{}");
    let engine = engine(&fixture);
    ["Ash", "Misty"].iter().for_each(|name| fund(&engine, name));
    pull(&engine, "Ash", "a", 100).unwrap();
    let before = engine.player(&named("Ash")).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| (0..10).for_each(|_| drop(pull(&engine, "Misty", "a", 10).unwrap())));
        for _ in 0..5 {
            let error = pull(&engine, "Ash", "a", 51).unwrap_err();
            assert_eq!(error.code(), "plugin_failed");
            assert!(
                error.to_string().starts_with("plugin `rule` failed in its `tier` hook: it ran out of fuel"),
                "{error}"
            );
        }
    });
    assert_eq!(engine.player(&named("Ash")).unwrap(), before);
    assert_eq!(engine.player(&named("Misty")).unwrap().balances["wish"], 900);
    assert_eq!(record(&pull(&engine, "Ash", "a", 50).unwrap()).state_after.len(), 150);
}

#[test]
fn a_request_that_cannot_be_paid_leaves_no_state() {
    let fixture = with_banner_rule(marking(TIER, 'x', ""), "{}");
    let engine = engine(&fixture);
    assert_eq!(pull(&engine, "Ash", "a", 1).unwrap_err().code(), "cannot_pay");
    assert!(engine.player(&named("Ash")).unwrap().rules.is_empty());
}

#[test]
fn the_limits_of_server_toml_hold() {
    let fixture = with_set_rule(marking(FINISH, 'x', ""), "{}");
    fixture.write("config/server.toml", "[plugins]\nstate_bytes = 30");
    let engine = engine(&fixture);
    open(&engine, "Ash", 30);
    engine.execute(&named("Ash"), give_packs(1), None).unwrap();
    let error = engine.execute(&named("Ash"), crate::open(1), None);
    assert!(error.unwrap_err().to_string().contains("31 bytes of state, and the limit is 30"));
    assert_eq!(engine.player(&named("Ash")).unwrap().packs["demo:mini"], 1);
}

#[test]
fn a_rebuilt_plugin_goes_live_and_gets_the_old_builds_state() {
    let fixture = with_set_rule(marking(FINISH, 'x', ""), r#"{"packs": 1}"#);
    fixture.write("config/server.toml", "[plugins]\nodds_fuel = 1_000_000");
    let publisher = Publisher::start(&root(&fixture)).unwrap();
    let engine = publisher.engine();
    let swap = |plugin: &[u8]| {
        let before = engine.status().unwrap().revision;
        fixture.write("plugins/rule.wasm", plugin);
        eventually("the plugin to go live", || (engine.status().unwrap().revision != before).then_some(()));
    };
    assert_eq!(states(open(engine, "Ash", 1)), ["", "x"]);
    swap(marking(FINISH, 'y', "").as_bytes());
    assert_eq!(states(open(engine, "Ash", 1)), ["x", "xy"]);
    // To the SDK, `xy` is no count of packs, so the player starts afresh.
    swap(HOLO_PITY);
    assert_eq!(states(open(engine, "Ash", 1)), ["xy", ""]);
    assert_close(
        engine.live().unwrap().set_odds("mini", None).unwrap().pack.rarities["rare_holo"].per_pack,
        1.0,
    );
}

#[test]
fn a_bad_plugin_is_a_diagnostic_and_the_last_good_one_keeps_serving() {
    let good = marking(FINISH, 'x', "");
    let fixture = with_set_rule(&good, "{}");
    let live = engine(&fixture).status().unwrap().revision;
    let cases = [
        (b"\0asm\x01\0".to_vec(), "plugins/rule.wasm", "cannot be loaded: it is not valid WebAssembly"),
        (good.replace("0.1.0", "9.0.0").into(), "plugins/rule.wasm", "built for version 9.0.0"),
        (
            marking(TIER, 'x', "").into(),
            "plugins/rule.wasm",
            "it is a banner rule, where a slot rule is needed",
        ),
        (
            marking(FINISH, 'x', "(loop (br 0))").into(),
            "plugins/rule.wasm",
            "in its trial run, plugin `rule` failed",
        ),
        (HOLO_PITY.to_vec(), MINI_SET, "`params` needs `packs`"),
    ];
    for (opened, (plugin, file, message)) in cases.into_iter().enumerate() {
        fixture.write("plugins/rule.wasm", plugin);
        let publisher = Publisher::start(&root(&fixture)).unwrap();
        let status = publisher.engine().status().unwrap();
        let found = &status.diagnostics[0];
        assert!(status.blocked && status.revision == live, "{status:?}");
        assert!(found.place.file == file && found.message.contains(message), "{found:?}");
        assert_eq!(record(&open(publisher.engine(), "Ash", 1)).state_after, "x".repeat(opened + 1));
    }
    assert_eq!(root(&fixture).check().revision, None);
}

#[test]
fn a_plugin_is_loaded_only_by_what_uses_it() {
    let fixture = with_set_rule("not a plugin", "{}");
    let files = root(&fixture).snapshot().unwrap();
    assert!(files.banner_odds("a", 1, None).unwrap().exact);
    assert!(
        files.set_odds("mini", None).unwrap_err().to_string().starts_with("plugin `rule` cannot be loaded")
    );
}

#[test]
fn a_receipt_and_its_archived_revision_roll_the_same_again() {
    let fixture = with_set_rule(NEW_CARD, "{}");
    let first = engine(&fixture);
    open(&first, "Ash", 1);
    let receipt = open(&first, "Ash", 3);
    drop(first);
    fixture.remove("plugins");
    let archived = Engine::peek(&root(&fixture)).unwrap().unwrap().live().unwrap();
    let set = archived.catalog().set("mini").unwrap();
    let plugin = Sandbox::new(PluginLimits::CEILING)
        .unwrap()
        .compile(&archived.catalog().plugins[&set.rules[0].digest]);
    let rule = Stack::new(Subject::Set(set.clone()), Arc::default(), [Arc::new(plugin.unwrap()) as _]);

    let Event::Open { packs, rule: Some(record), .. } = receipt.event else { unreachable!() };
    assert_eq!(record.owned.0.values().sum::<u64>(), 1, "it was told of the one rare, and of no common");
    let mut told = Participant::new(vec![record.state_before.into()], Vec::new(), record.owned);
    let (mut runner, mut dice) =
        (Runner::new(&rule, receipt.time.unwrap(), u64::MAX), SeededDice::new(receipt.seed));
    for pack in packs {
        assert_eq!(
            PackRoller::new(set).open_ruled(&mut runner, &mut told, &pack.wrapper, &mut dice).unwrap(),
            pack
        );
    }
}

#[test]
fn a_players_odds_follow_their_collection() {
    let fixture = with_set_rule(NEW_CARD, "{}");
    fixture.write("config/server.toml", "[plugins]\nodds_fuel = 10_000_000");
    let engine = engine(&fixture);
    let Event::Open { packs, .. } = open(&engine, "Ash", 1).event else { unreachable!() };
    let owned = packs[0].cards[2].number as usize;
    let odds =
        engine.live().unwrap().set_odds("mini", Some(&engine.standing(&named("Ash")).unwrap())).unwrap();
    assert_eq!(odds.pack.cards[owned - 1].chance, 0.0);
    assert_close(odds.pack.cards[2 - owned].chance, 1.0);
}

#[test]
fn public_odds_follow_the_clock() {
    let fixture = with_banner_rule(HAPPY_HOUR, r#"(from: "01:00", until: "02:00", factor: 8)"#);
    let second = Arc::new(AtomicI64::new(0));
    let clock = second.clone();
    let root = root(&fixture)
        .with_clock(Arc::new(move || Timestamp::from_second(clock.load(Ordering::Relaxed)).unwrap()));
    let files = root.snapshot().unwrap();
    for (now, one_in) in [(3599, 8192.0), (3600, 1024.0), (7200, 8192.0)] {
        second.store(now, Ordering::Relaxed);
        assert_close(files.banner_odds("a", 1, None).unwrap().shiny, 1.0 / one_in);
    }
}

#[test]
fn a_name_brings_its_state_and_wins_to_a_uuid_that_has_none() {
    const UUID: &str = "00000000-0000-4000-8000-000000000001";
    let fixture = with_banner_rule(marking(TIER, 'x', ""), "{}");
    let engine = engine(&fixture);
    [UUID, "Ash"].iter().for_each(|name| fund(&engine, name));
    for (name, banner, count) in [(UUID, "a", 1), ("Ash", "a", 2), ("Ash", "always", 3)] {
        pull(&engine, name, banner, count).unwrap();
    }
    let rules = engine.admin().identify(&named(UUID), &named("Ash")).unwrap().rules;
    assert_eq!([&rules["pity_group/limited"]["rule"], &rules["pity_group/permanent"]["rule"]], ["x", "xxx"]);
    assert_eq!(engine.standing(&named(UUID)).unwrap().pokemon.values().sum::<u64>(), 6);
}

#[test]
fn a_seeded_sim_is_the_same_on_any_threads() {
    let fixture = with_set_rule(HOLO_PITY, r#"{"packs": 2}"#);
    let files = root(&fixture).snapshot().unwrap();
    let sim = |threads| {
        files.sim_set("mini", &Sim { rolls: 70_000, seed: Some(1), threads: Some(threads), progress: &drop })
    };
    let counts = sim(1).unwrap();
    assert_eq!(counts, sim(3).unwrap());
    pullsmith_fixture::assert_likely(counts.rarities["rare_holo"], 70_000, 0.6);
}

#[test]
fn a_plugin_that_was_live_goes_on_loading_past_the_limits_on_compiling() {
    let large = |mark| {
        let function = format!("(func (local {}) {})", "i32 ".repeat(600), "(block)".repeat(600));
        marking(FINISH, mark, "").replace("(memory", &format!("{function} (memory"))
    };
    let fixture = with_set_rule(large('x'), "{}");
    let live = engine(&fixture).status().unwrap().revision;
    fixture.write("config/server.toml", "plugins.compile_bytes = 1_048_576");
    assert_eq!(root(&fixture).check().revision, live);

    fixture.write("plugins/rule.wasm", large('y'));
    let publisher = Publisher::start(&root(&fixture)).unwrap();
    let status = publisher.engine().status().unwrap();
    assert!(status.diagnostics[0].message.contains("`plugins.compile_bytes`"), "{status:?}");
    assert_eq!(states(open(publisher.engine(), "Ash", 1)), ["", "x"]);
}

/// A root whose clock runs `tell` each time it is read, as it is for each trial run and each request.
fn root_that_tells(fixture: &Fixture, tell: impl Fn() + Send + Sync + 'static) -> Root {
    root(fixture).with_clock(Arc::new(move || {
        tell();
        Timestamp::now()
    }))
}

#[test]
fn a_plugin_that_changes_or_goes_while_it_is_vetted_never_goes_live() {
    for replacement in [Some(marking(FINISH, 'z', "")), None] {
        let fixture = with_set_rule(marking(FINISH, 'x', ""), "{}");
        drop(engine(&fixture));
        fixture.write("plugins/rule.wasm", marking(FINISH, 'y', ""));
        let (path, once, new) = (fixture.path("plugins/rule.wasm"), Once::new(), replacement.clone());
        let root = root_that_tells(&fixture, move || {
            once.call_once(|| match &new {
                Some(new) => std::fs::write(&path, format!("{new}\n")).unwrap(),
                None => std::fs::remove_file(&path).unwrap(),
            });
        });
        let (engine, status) = Engine::open(&root).unwrap();
        assert_eq!(status.blocked, replacement.is_none());
        assert_eq!(record(&open(&engine, "Ash", 1)).state_after, if status.blocked { "x" } else { "z" });
    }
}

#[test]
fn a_plugin_is_neither_compiled_nor_run_by_the_ledgers_writer() {
    // Past its trial run it loops, and the limits let it do so for a second or so.
    let endless = "(if (i32.gt_u (local.get $length) (i32.const 50)) (then (loop (br 0))))";
    let fixture = with_set_rule(marking(FINISH, 'x', endless), "{}");
    fixture.write("config/server.toml", "plugins.fuel = 1_000_000_000");
    let writer_time = Arc::new(Mutex::new(Duration::ZERO));
    let noted = writer_time.clone();
    let root = root_that_tells(&fixture, move || {
        if std::thread::current().name() == Some("ledger") {
            *noted.lock().unwrap() = thread_time();
        }
    });
    drop(Engine::open(&root));
    // This engine finds the revision live, so the request has to compile the plugin too.
    let engine = Engine::open(&root).unwrap().0;
    engine.execute(&named("Ash"), give_packs(100), None).unwrap();
    let (writer_before, own_before) = (*writer_time.lock().unwrap(), thread_time());
    assert_eq!(engine.execute(&named("Ash"), crate::open(100), None).unwrap_err().code(), "plugin_failed");
    let own = thread_time() - own_before;
    fund(&engine, "Misty");
    let writer = *writer_time.lock().unwrap() - writer_before;
    assert!(writer < own, "the writer worked for {writer:?}, and the caller for {own:?}");
}

#[test]
fn a_roll_is_made_again_if_the_player_or_the_minute_moves_meanwhile() {
    let fixture = with_banner_rule(marking(TIER, 'x', ""), "{}");
    let [one, other] = [(); 2].map(|()| engine(&fixture));
    fund(&one, "Ash");
    let lengths: BTreeSet<usize> = std::thread::scope(|scope| {
        let pulls = |engine| move || [(); 10].map(|()| states(pull(engine, "Ash", "a", 1).unwrap())[1].len());
        let threads = [&one, &one, &other, &other].map(|engine| scope.spawn(pulls(engine)));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(lengths, (1..=40).collect());

    // The hour of certain shinies ends between the first look at the clock and the second.
    let fixture = with_banner_rule(HAPPY_HOUR, r#"(from: "01:00", until: "02:00", factor: 8192)"#);
    let second = Arc::new(AtomicI64::new(0));
    let clock = second.clone();
    let root = root(&fixture)
        .with_clock(Arc::new(move || Timestamp::from_second(clock.swap(7200, Ordering::Relaxed)).unwrap()));
    let engine = Engine::open(&root).unwrap().0;
    fund(&engine, "Ash");
    second.store(7199, Ordering::Relaxed);
    let receipt = pull(&engine, "Ash", "always", 100).unwrap();
    assert_eq!(receipt.time.unwrap().as_second(), 7200);
    assert!(engine.admin().replay(&receipt.id.unwrap()).unwrap().matches);
}

#[test]
fn the_trial_runs_of_one_plugin_share_a_limit_on_time() {
    let errors = |each: Duration| {
        let fixture = with_banner_rule(marking(TIER, 'x', ""), "{}");
        let root = root_that_tells(&fixture, move || {
            let began = thread_time();
            while thread_time() - began < each {}
        });
        let errors = root.check().diagnostics.into_iter().filter(Diagnostic::is_error);
        errors.map(|error| error.message).collect::<Vec<_>>()
    };
    assert_eq!(errors(Duration::from_millis(100)), [""; 0]);
    let [error] = &errors(Duration::from_millis(700))[..] else { panic!("one error is due") };
    assert!(error.starts_with("the trial runs of plugin `rule` take more than"), "{error}");
}
