//! Plugins that are slow to compile, slow to run, or deep in the stack.

use std::path::Path;
use std::thread;

use anyhow::{Result, ensure};
use serde_json::json;

use super::super::Target::AtMost;
use super::super::report;
use super::{Served, WAIT_MILLISECONDS, quiet_root, report_cost, save};
use crate::program::Program;

const PLUGIN: &str = "plugins/hostile.wat";

/// A slot rule whose `card` hook runs `body`. It can read the length of its state at address 4.
fn slot_rule(declarations: &str, body: &str) -> String {
    format!(
        r#"(module
            (import "pullsmith:rule/host@0.1.0" "state" (func $state (param i32)))
            (import "pullsmith:rule/host@0.1.0" "set-state" (func $set_state (param i32 i32)))
            (memory (export "memory") 256)
            (func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32) (i32.const 64))
            {declarations}
            (func (export "pullsmith:rule/slot-hooks@0.1.0#card") (result i32) (local $n i32)
                (call $state (i32.const 0))
                {body}
                (i32.const 16)))"#
    )
}

/// Adds the set `hostile`, of eleven cards a pack, whose rule is `plugin`.
fn add_set(root: &Path, plugin: &str) -> Result<()> {
    let set = json!({
        "name": "Hostile", "total": 20, "model_data_base": 900_000,
        "pack_slots": [{ "count": 11, "rarities": { "common": 1 } }],
        "rule": { "plugin": "hostile" },
    });
    let cards: String = (1..=20).map(|number| format!("{number},Card {number},common\n")).collect();
    save(root, PLUGIN, plugin)?;
    save(root, "data/bench/tcg/sets/hostile/cards.csv", format!("number,name,rarity\n{cards}"))?;
    save(root, "data/bench/tcg/sets/hostile/set.json", set.to_string())
}

fn slow_to_compile() -> [(&'static str, String); 5] {
    let reads: String = (0..30_000).map(|local| format!("local.get {local} drop ")).collect();
    let (locals, blocks) = ("i32 ".repeat(30_000), "(block)".repeat(40_000));
    let chain = "local.get 0 i32.load local.set 0 ".repeat(240_000);
    let loops = format!("{}{}", "loop ".repeat(100_000), "local.get 0 br_if 0 end ".repeat(100_000));
    let exports: String = (0..90_000).map(|index| format!("(func (export \"f{index}\"))")).collect();
    [
        ("locals × blocks", format!("(func (local {locals}) {blocks} {reads})")),
        ("one long function", format!("(func (param i32) {chain})")),
        ("nested loops", format!("(func (param i32) {loops})")),
        ("900,000 functions", "(func)".repeat(900_000)),
        ("90,000 exports", exports),
    ]
}

pub fn compile(program: &Program) -> Result<()> {
    let (root, harmless) = (quiet_root(program)?, slot_rule("", ""));
    add_set(root.path(), &harmless)?;
    let served = Served::start(program, root.path())?;
    for (shape, declarations) in slow_to_compile() {
        let live = served.await_status(|status| status["blocked"] == false)?["revision"].take();
        served.measure(&format!("a plugin of {shape}"), || {
            save(root.path(), PLUGIN, slot_rule(&declarations, ""))?;
            served.await_status(|status| status["blocked"] == true || status["revision"] != live)
        })?;
        save(root.path(), PLUGIN, &harmless)?;
        served.await_status(|status| status["revision"] == live)?;
    }

    let [_, (_, slow), ..] = slow_to_compile();
    save(root.path(), PLUGIN, slot_rule(&slow, ""))?;
    // Long enough for the watcher to see it, and too short to compile it.
    thread::sleep(std::time::Duration::from_millis(500));
    let wait = served.server.save_to_live(|| save(root.path(), PLUGIN, slot_rule("(func)", "")))?;
    report("a plugin that replaces one that is compiling, to live", wait, "ms", AtMost(WAIT_MILLISECONDS));

    drop(served);
    save(root.path(), PLUGIN, slot_rule(&slow, ""))?;
    report_cost("`check` of such a plugin", &program.run_to_status(root.path(), "check", 1)?);
    Ok(())
}

/// Repeats `step` while `$n`, which rises by `stride`, is below `end`.
fn repeat(step: &str, stride: u32, end: u32) -> String {
    format!(
        "(loop {step} (br_if 0 (i32.lt_u
            (local.tee $n (i32.add (local.get $n) (i32.const {stride}))) (i32.const {end}))))"
    )
}

pub fn fuel(program: &Program) -> Result<()> {
    let wide = "i64 ".repeat(500);
    let passes: String = (0..500).rev().map(|index| format!("local.get {index} ")).collect();
    let wide_calls =
        format!("{} {} {}", "i64.const 0 ".repeat(500), "call $wide ".repeat(8), "drop ".repeat(500));
    let denormals = format!("(f64.store (i32.const 32) f64.const 1e-310 {})", "f64.sqrt ".repeat(100));
    let hooks = [
        (
            "page faults",
            String::new(),
            repeat("(i32.store8 offset=2048 (local.get $n) (i32.const 1))", 4096, 16 << 20),
        ),
        ("square roots", String::new(), repeat(&denormals, 1, 50_000)),
        (
            "calls to the runtime",
            "(elem declare func $state)".into(),
            repeat(&"ref.func $state drop ".repeat(100), 1, 50_000),
        ),
        (
            "wide calls",
            format!("(func $wide (param {wide}) (result {wide}) {passes})"),
            repeat(&wide_calls, 1, 1_000),
        ),
        ("plain loops", String::new(), repeat("", 1, 1_000_000)),
    ];
    for (kind, declarations, work) in hooks {
        // It counts its calls in its state, and behaves until the trial run is over.
        let body = format!(
            "(if (i32.lt_u (i32.load (i32.const 4)) (i32.const 300))
                (then (call $set_state (i32.const 1024) (i32.add (i32.load (i32.const 4)) (i32.const 1))))
                (else {work}))"
        );
        let letters = format!(r#"(data (i32.const 1024) "{}")"#, "x".repeat(300));
        let root = quiet_root(program)?;
        add_set(root.path(), &slot_rule(&(declarations + &letters), &body))?;
        let served = Served::start(program, root.path())?;
        served.post("/v1/players/Ash/grants", &json!({ "pack": "hostile", "amount": 1000 }))?;
        let open = || -> Result<()> {
            let (_, answer) =
                served.try_post("/v1/players/Ash/opens", &json!({ "set": "hostile", "count": 100 }))?;
            ensure!(
                answer.to_string().contains("plugin_failed") || answer["id"].is_string(),
                "it answered {answer}"
            );
            Ok(())
        };
        served.measure(&format!("100 packs under a hook of {kind}"), open)?;
        if kind == "page faults" {
            served.measure("three such requests at once", || {
                thread::scope(|threads| {
                    let opens = [(); 3].map(|()| threads.spawn(open));
                    opens.into_iter().try_for_each(|open| open.join().expect("it does not panic"))
                })
            })?;
            let odds = program.run(root.path(), "odds set hostile");
            report_cost("the odds under that hook", &odds?);
        }
    }
    Ok(())
}

pub fn stack(program: &Program) -> Result<()> {
    let root = quiet_root(program)?;
    save(root.path(), "config/server.toml", "plugins.stack_bytes = 1_048_576\n")?;
    add_set(root.path(), &slot_rule("(func $descend (call $descend))", "(call $descend)"))?;
    let check =
        program.under_ulimit("-v 4000000 && ulimit -s 1024").run_to_status(root.path(), "check", 1)?;
    report_cost("endless recursion under `ulimit -s 1024`", &check);
    Ok(())
}
