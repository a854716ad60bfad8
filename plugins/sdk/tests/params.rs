//! The schemas that `#[derive(Params)]` writes.

#![expect(dead_code, reason = "only the shapes of these types matter")]

use std::collections::BTreeMap;

use pullsmith_sdk::Params;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize, Params)]
#[serde(rename_all = "kebab-case")]
enum Mood {
    VeryGood,
    Bad,
}

#[derive(Deserialize, Params)]
#[serde(untagged)]
enum Either {
    One(u8),
    Other(String),
}

#[derive(Deserialize, Params)]
struct Rule {
    /// How "many",
    /// at most.
    #[params(min = 1, max = 9)]
    count: u32,
    #[serde(rename = "in")]
    #[params(format = "currency")]
    currency: Option<String>,
    #[serde(default)]
    moods: Vec<Mood>,
    by_name: BTreeMap<String, Either>,
}

#[test]
fn a_schema_follows_serdes_reading_of_the_type() {
    let expected = json!({
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "count": { "type": "integer", "minimum": 1, "maximum": 9, "description": "How \"many\", at most." },
            "in": { "type": "string", "format": "currency" },
            "moods": { "type": "array", "items": { "type": "string", "enum": ["very-good", "bad"] } },
            "by_name": { "type": "object", "additionalProperties": {} },
        },
        "required": ["count", "by_name"],
    });
    assert_eq!(serde_json::from_str::<Value>(&Rule::schema()).unwrap(), expected);
}
