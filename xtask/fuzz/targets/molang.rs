//! Any text is a finite number.
#![no_main]

// Included, so that the rest of the pipeline need not be built.
#[path = "../../../pipeline/src/cobblemon/molang.rs"]
mod molang;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let value = molang::evaluate(text, 0.0);
    assert!(value.is_finite());
    assert_eq!(molang::truth(&text.into()), Some(value != 0.0));
});
