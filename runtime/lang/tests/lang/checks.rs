//! Whatever an owner writes is refused or else works. The content crate tests each diagnostic's words.

use std::collections::BTreeMap;

use proptest::prelude::*;
use pullsmith_lang::{Checked, check, t};
use pullsmith_rules::presentation::Presentation;

use crate::wording;

fn checked(text: &str) -> Checked {
    check(&BTreeMap::from([("de", text)])).remove("de").unwrap()
}

#[test]
fn brackets_without_end_are_refused_before_the_parser_can_overflow() {
    for piece in ["{", "{ F(\"}\",\n", "F(\n", "{ $count ->\n *[a] "] {
        let problems = checked(&format!("receipt-pull = {{ {}", piece.repeat(50_000))).problems;
        assert!(problems[0].message.contains("opening brackets"), "{problems:?}");
    }
}

#[test]
fn a_cycle_through_two_languages_is_found() {
    let files = BTreeMap::from([
        ("en", "receipt-buy = { receipt-claim }"),
        ("de", "receipt-claim = { receipt-buy }"),
    ]);
    let checked = check(&files);
    assert_eq!(checked["en"].problems, []);
    assert!(checked["de"].problems[0].message.contains("receipt-claim → receipt-buy → receipt-claim"));
}

const PIECES: [&str; 26] = [
    "\nreceipt-pull = ",
    "\n-term = ",
    "\nreceipt-buy = ",
    "{",
    "}",
    "{ $count }",
    "{ -term }",
    "{ receipt-buy }",
    "{ $count ->\n [one] a\n *[other] ",
    "\n }",
    "\"",
    "{ \"",
    "\\",
    "\\u0",
    "\\U",
    "é",
    "한",
    " ",
    "\n",
    "\n ",
    "(",
    ")",
    "#",
    "*",
    ".",
    "a",
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn a_file_that_passes_is_stored_with_the_same_meaning(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..9)) {
        let text = format!("receipt-pull = x{}", pieces.concat());
        let Checked { messages, problems, .. } = checked(&text);
        if problems.is_empty() {
            let [written, stored] = [&text, &messages].map(|text| {
                t!(wording(&[("de", text)], Presentation::default()).find("de").unwrap(), "receipt-pull", count = 2)
            });
            prop_assert!(written.starts_with('x'), "{written}");
            prop_assert_eq!(written, stored);
        }
    }
}
