use pullsmith_content::{Compiler, RestoreError, Revision};
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_SET};

use crate::{check, compile, revision};

/// Content never looks inside a plugin, so any bytes will do.
fn ruled(rule: &str) -> Fixture {
    let fixture = Fixture::new(&[MINI, GACHA, "//- plugins/lucky.wasm\nshared"]);
    fixture.replace(MINI_SET, "\"total\"", &format!("\"rule\": {rule}, \"total\""));
    fixture
}

const LUCKY: &str = r#"{"plugin": "lucky"}"#;

fn plugin_files(revision: &Revision) -> Vec<&[u8]> {
    revision.catalog.plugins.values().map(|bytes| &bytes[..]).collect()
}

#[test]
fn a_plugin_beside_the_set_comes_before_the_shared_one() {
    let fixture = ruled(LUCKY);
    let mut compiler = Compiler::new(fixture.root());
    assert_eq!(plugin_files(compiler.compile().revision.as_ref().unwrap()), [b"shared"]);
    fixture.write("data/demo/tcg/sets/mini/lucky.wat", "own");
    assert_eq!(plugin_files(compiler.compile().revision.as_ref().unwrap()), [b"own"]);
}

#[test]
fn only_a_plugin_in_use_is_part_of_the_revision() {
    let fixture = ruled(LUCKY);
    let first = revision(&fixture);
    fixture.add(
        "//- plugins/idle.wasm\nidle//- plugins/notes.json\n{//- plugins/lucky/target/lucky.wasm\nbuilt",
    );
    check(&fixture, &[]);
    assert_eq!(revision(&fixture).id, first.id);
    fixture.write("plugins/lucky.wasm", "rebuilt");
    assert_ne!(revision(&fixture).id, first.id);
}

#[test]
fn plugins_come_back_from_the_archive() {
    let stored = revision(&ruled(LUCKY));
    let fetch = |hash: &str| {
        let (part, _) = stored.manifest.iter().find(|(_, own)| *own == hash).unwrap();
        Ok::<_, RestoreError>(stored.part_bytes(part))
    };
    assert_eq!(
        Revision::restore(&stored.id, stored.manifest.clone(), None, fetch).unwrap().catalog,
        stored.catalog
    );
}

#[test]
fn params_are_the_same_json_from_either_format() {
    let fixture =
        ruled(r#"{"plugin": "lucky", "params": {"b": [1.0, 0.5, "x"], "_comment": "", "a": {"on": true}}}"#);
    fixture.write(
        "config/banners/a.ron",
        r#"(name: "A", rule: (plugin: "lucky", params: (a: (on: true), b: [1, 0.5, "x"])))"#,
    );
    let params: Vec<String> =
        compile(&fixture).rules.values().flatten().map(|source| source.rule.params.clone()).collect();
    assert_eq!(params, [r#"{"a":{"on":true},"b":[1,0.5,"x"]}"#; 2]);
}

#[test]
fn a_plugin_that_cannot_be_had_is_an_error() {
    check(
        &ruled(r#"{"plugin": "lucy"}"#),
        &["set.json:2 … there is no plugin `lucy` … did you mean `lucky`?"],
    );
    check(&ruled(r#"{"plugin": "other"}"#), &["there is no plugin `other` … add plugins/other.wasm"]);
    check(&ruled(r#"{"plugin": "../lucky"}"#), &["`../lucky` cannot be an id"]);
    check(&ruled(r#"{"plugin": "lucky", "params": 4}"#), &["`params` must be a group of keys"]);
    let fixture = ruled(LUCKY);
    fixture.write("plugins/lucky.wat", "");
    check(&fixture, &["both plugins/lucky.wasm and plugins/lucky.wat"]);
}

#[test]
fn a_plugin_may_be_8_mib() {
    let fixture = ruled(LUCKY);
    fixture.write("plugins/lucky.wasm", vec![0; 8 << 20]);
    check(&fixture, &[]);
    fixture.write("plugins/lucky.wasm", vec![0; (8 << 20) + 1]);
    check(&fixture, &["larger than the limit of 8 MiB"]);
}

#[test]
fn limits_can_be_set_but_not_lifted() {
    let settings = |text: &str| Fixture::new(&[&format!("//- config/server.toml\n[plugins]\n{text}")]);
    let limits = compile(&settings("fuel = 5_000\nlog_bytes = 256")).server.clone().unwrap().plugins;
    assert_eq!((limits.fuel, limits.log_bytes, limits.memory_bytes), (5_000, 256, 16 << 20));
    check(&settings("fuel = 0"), &["`fuel` must be a whole number from 1 to"]);
    check(&settings("memory_bytes = 16777217"), &["from 65536 to 16777216"]);
}
