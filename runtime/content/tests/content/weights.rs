use pullsmith_content::{edit_document, read_json};
use pullsmith_fixture::{Fixture, MINI, MINI_SET};
use serde_json::json;

use crate::banners::with_entries;
use crate::{check, revision};

fn pool(weights: &[&str]) -> Fixture {
    with_entries(
        &weights.iter().map(|weight| format!("(item: \"stone\", weight: {weight}),")).collect::<String>(),
    )
}

fn compiled(weights: &[&str]) -> Vec<u64> {
    revision(&pool(weights)).catalog.banners["a"].pools[0].others.iter().map(|entry| entry.weight).collect()
}

#[test]
fn decimals_keep_their_ratio_and_whole_numbers_stay_as_they_are() {
    assert_eq!(compiled(&["0.04", "9.96"]), [4, 996]);
    assert_eq!(compiled(&["44.775", "\"0,8\"", "None", "1e-3"]), [44_775, 800, 1000, 1]);
    assert_eq!(compiled(&["20", "40.0", "\"60\"", "2147483647"]), [20, 40, 60, 2_147_483_647]);
    let thirds = compiled(&["33.333333333333336", "66.66666666666667"]);
    pullsmith_fixture::assert_close(thirds[1] as f64 / thirds[0] as f64, 2.0);

    let set = Fixture::new(&[MINI]);
    set.replace(MINI_SET, "\"rare\": 2", "\"rare\": 0.25");
    assert_eq!(revision(&set).catalog.sets["demo:mini"].layouts[0].slots[0].weights, [(2, 25), (3, 100)]);
}

#[test]
fn a_weight_that_cannot_be_rolled_says_why() {
    check(&pool(&["-0.5"]), &["error … above 0"]);
    check(&pool(&["\"NaN\""]), &["error … above 0"]);
    check(&pool(&["\"1.500\""]), &["error … thousands mark"]);
    check(&pool(&["1e-30", "1"]), &["error … too small beside a total of 1"]);
}

#[test]
fn an_edit_may_spell_a_whole_number_with_a_decimal_point() {
    for (path, text) in [("a.ron", "(weight: 1)"), ("a.json", "{\"weight\": 1}")] {
        let edited =
            edit_document(path, text.as_bytes(), &json!({ "weight": 2.0, "more": [1e-7, 0.5] })).unwrap();
        assert_eq!(read_json(path, &edited).unwrap(), json!({ "weight": 2, "more": [1e-7, 0.5] }));
    }
}
