//! What loads, and what is said of the rest.

use pullsmith_rules::plugin::{Hook, PluginLimits};
use pullsmith_sandbox::{Failure, Sandbox};
use serde_json::json;

use crate::examples::{HAPPY_HOUR, STREAK_RESCUE};
use crate::{banner_rule, trial, wat};

#[test]
fn a_component_a_core_module_and_text_all_load_and_show_their_hooks() {
    let component =
        wit_component::ComponentEncoder::default().module(STREAK_RESCUE).unwrap().encode().unwrap();
    let text = wat("", "");
    let bare_module = wat::parse_str(&text).unwrap();
    for (file, hook) in
        [(&component[..], Hook::Featured), (text.as_bytes(), Hook::Tier), (&bare_module, Hook::Tier)]
    {
        let rule = banner_rule(file, json!({}), PluginLimits::default());
        assert_eq!((rule.rules()[0].hooks(), trial(&rule)), (&[hook][..], Ok(())));
    }
}

#[test]
fn a_file_that_does_not_load_says_why() {
    let good = wat("", "");
    let edited = |from: &str, to: &str| good.replace(from, to).into_bytes();
    let cases = [
        (Vec::new(), "not valid WebAssembly"),
        (vec![0xff, 0xfe, 0, 1], "does not begin as a `.wasm` file does"),
        (STREAK_RESCUE[..9_000].to_vec(), "not valid WebAssembly"),
        (edited("(drop", "(dorp"), "not valid WebAssembly text"),
        (b"(module)".to_vec(), "exports no hooks"),
        (b"(component)".to_vec(), "exports no hooks"),
        (
            edited("0.1.0", "0.3.0"),
            "built for version 0.3.0 of the plugin interface, and this Pullsmith has 0.1.0 and 0.2.0",
        ),
        (
            edited("pullsmith:rule/host@0.1.0\" \"log", "wasi_snapshot_preview1\" \"fd_write"),
            "imports `wasi_snapshot_preview1`",
        ),
        (
            br#"(component (import "wasi:clocks/wall-clock@0.2.0" (instance)))"#.to_vec(),
            "imports `wasi:clocks",
        ),
        (edited("\"log\"", "\"open\""), "open"),
        (edited("#tier", "#teir"), "no hook `teir`"),
        (edited("(result i32) (local", "(param i64) (result i32) (local"), "does not fit"),
        (edited("(memory (export \"memory\") 1)", "(memory (export \"memory\") 257)"), "does not fit"),
    ];
    let sandbox = Sandbox::new(PluginLimits::default()).unwrap();
    for (file, expected) in cases {
        let error =
            sandbox.compile(&file).err().unwrap_or_else(|| panic!("it loaded, and should say: {expected}"));
        assert!(error.message.contains(expected), "{error:?} should say: {expected}");
    }
}

#[test]
fn params_are_judged_by_the_plugin() {
    let cases = [
        (json!({ "from": "18:00", "until": "19:00" }), "in `params`: missing field `factor`"),
        (json!({ "from": "25:00" }), "`25:00` is no time of day"),
        (
            json!({ "from": "18:00", "until": "19:00", "factor": 2, "time_zone": "Kanto" }),
            "no time zone `Kanto`",
        ),
    ];
    for (params, expected) in cases {
        let fault = trial(&banner_rule(HAPPY_HOUR, params, PluginLimits::default())).unwrap_err();
        assert!(fault.hook == Hook::Check && fault.cause.to_string().contains(expected), "{fault}");
    }
}

#[test]
fn a_panic_gives_its_message_and_line() {
    // Without `check` first, the SDK panics on these params.
    let rule = banner_rule(STREAK_RESCUE, json!({ "luck": 1 }), PluginLimits::default());
    let fault = crate::limits::pull(&rule, 1, u64::MAX).unwrap_err().to_string();
    let place = fault.strip_prefix("it panicked at sdk/src/export.rs:").unwrap_or_else(|| panic!("{fault}"));
    assert!(
        place.starts_with(|digit: char| digit.is_ascii_digit()) && place.contains("unknown field `luck`"),
        "{fault}"
    );
}

#[test]
fn many_locals_in_many_blocks_are_refused_before_they_are_compiled() {
    let compile = |limits: PluginLimits, locals: usize, blocks: usize| {
        let function = format!("(func (local {}) {})", "i32 ".repeat(locals), "(block)".repeat(blocks));
        let compiled = Sandbox::new(limits).unwrap().compile(wat(&function, "").as_bytes());
        compiled.map(drop).map_err(|error| (error.failure, error.message))
    };
    let refusal = |bytes: usize| {
        let message =
            format!("it takes more than {bytes} bytes of memory to compile (`plugins.compile_bytes`)");
        Err((Failure::PastLimit, message))
    };
    let small = PluginLimits { compile_bytes: 1 << 20, ..PluginLimits::default() };
    assert_eq!((compile(small, 512, 512), compile(small, 512, 513)), (Ok(()), refusal(1 << 20)));
    assert_eq!(compile(PluginLimits::default(), 30_000, 40_000), refusal(320 << 20));
}
