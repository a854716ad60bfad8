//! Real plugins in the real sandbox.

mod examples;
mod limits;
mod loading;

use std::sync::Arc;

use jiff::Timestamp;
use pullsmith_content::Compiler;
use pullsmith_fixture::Fixture;
use pullsmith_rules::plugin::{Fault, PluginLimits, Stack, Subject, Surroundings};
use pullsmith_sandbox::Sandbox;
use serde_json::{Value, json};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

/// The one set or banner of a root with these files, whose rule is the `plugin`.
fn rule_of(files: &[(&str, &str)], plugin: &[u8], limits: PluginLimits) -> Stack {
    let root = Fixture::new(&[]);
    files.iter().for_each(|(path, text)| root.write(path, text));
    root.write("plugins/test.wasm", plugin);
    let compilation = Compiler::new(root.root()).compile();
    let catalog =
        &compilation.revision.as_ref().unwrap_or_else(|| panic!("{:#?}", compilation.diagnostics)).catalog;
    let sets = catalog.sets.values().cloned().map(Subject::Set);
    let subject = sets.chain(catalog.banners.values().cloned().map(Subject::Banner)).next().unwrap();
    let plugin = Arc::new(Sandbox::new(limits).unwrap().compile(plugin).unwrap());
    Stack::new(subject, Surroundings::of(catalog).into(), [plugin as _])
}

/// A banner of two tiers, the best of which has the curve of the oracle's streak rescue.
fn banner_rule(plugin: &[u8], params: Value, limits: PluginLimits) -> Stack {
    let best = json!({
        "id": "best", "chance": 0.006, "pity": { "soft_from": 74, "soft_step": 0.06, "hard": 90 }, "guarantee": true,
    });
    let banner = json!({
        "name": "Test",
        "tiers": [best, { "id": "rest", "shiny_chance": "1/100" }],
        "pools": {
            "best": { "featured": ["mew"], "others": ["articuno", "zapdos", { "pokemon": "moltres", "weight": 2 }] },
            "rest": { "others": ["pidgey", { "item": "minecraft:apple" }] },
        },
        "rule": { "plugin": "test", "params": params },
    });
    rule_of(&[("config/banners/test.json", &banner.to_string())], plugin, limits)
}

/// A banner rule whose `tier` hook runs `body` and leaves the tier to the host.
fn wat(declarations: &str, body: &str) -> String {
    format!(
        r#"(module
            (import "pullsmith:rule/host@0.1.0" "set-state" (func $set_state (param i32 i32)))
            (import "pullsmith:rule/host@0.1.0" "log" (func $log (param i32 i32)))
            (import "pullsmith:rule/host@0.1.0" "choose" (func $choose (param i32 i32) (result i32)))
            (import "pullsmith:rule/pull@0.1.0" "tier" (func $tier (result i32)))
            (memory (export "memory") 1)
            {declarations}
            (func (export "pullsmith:rule/banner-hooks@0.1.0#tier") (result i32) (local $n i32)
                (drop (call $tier))
                {body}
                (i32.const 60000)))"#
    )
}

fn trial(rule: &Stack) -> Result<(), Fault> {
    rule.trial(NOW, PluginLimits::default().request_fuel)
}
