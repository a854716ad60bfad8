//! Pullsmith's messages in each language, with numbers, dates and durations to match. A [`Wording`] holds the
//! languages of one revision, and a [`Language`] is one of them.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod args;
mod brand;
mod built_in;
mod check;
mod digits;
mod language;
mod layer;
mod message_file;
mod names;
mod nouns;
mod numbers;
mod outline;
mod pseudo;
mod rule_messages;
mod tag;
mod time;
mod wording;

pub use args::{Arg, Part};
pub use brand::{Brand, Image};
pub use built_in::built_in_sources;
pub use check::{Checked, FILE_BYTES, Problem, check};
pub use language::Language;
pub use names::NameKind;
pub use nouns::{counted, noun_for};
pub use pseudo::PSEUDO;
pub use rule_messages::RuleMessages;
pub use tag::{ENGLISH, canonical_tag};
pub use wording::Wording;
