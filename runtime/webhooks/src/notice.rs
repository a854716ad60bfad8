//! Something that a webhook is to be told, as it waits in the ledger.

use jiff::Timestamp;
use pullsmith_content::Topic;
use pullsmith_view::Art;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Debug, Serialize, Deserialize)]
pub struct Notice {
    /// The name of its topic.
    pub event: String,
    pub time: Timestamp,
    /// Plain text for people, in the webhook's language.
    pub lines: Vec<String>,
    pub art: Option<Art>,
    /// The facts, for programs.
    pub data: Value,
}

impl Notice {
    pub fn new(topic: Topic, time: Timestamp, lines: Vec<String>, data: Value) -> Self {
        Self { event: topic.name().to_owned(), time, lines, art: None, data }
    }
}
