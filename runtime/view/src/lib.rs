//! Turns receipts, prizes, odds and refusals into words, in the language of the reader. The web app, chat and the
//! terminal share it, and only lay out what it gives them.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

// A new kind of prize, event or refusal must fail to compile here until it has its words.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod economy;
mod grades;
mod highlights;
mod names;
mod odds;
mod pity;
mod prizes;
mod receipts;
mod refusals;
mod rules;

use std::ops::Deref;

pub use economy::RewardRuleView;
pub use grades::{Grade, Rank};
pub use highlights::Highlight;
pub use odds::{EntryView, PrizeSum, Roll, TierView};
pub use pity::PityMeter;
pub use prizes::{Art, PrizeView};
pub use pullsmith_lang::{
    Arg, Brand, ENGLISH, Image, Language, NameKind, PSEUDO, Part, Wording, built_in_sources, t,
};
use pullsmith_rules::catalog::Catalog;
pub use receipts::{Amount, ReceiptView, Win};
pub use refusals::is_for_staff;

/// Some content, as the reader of one language sees it. It also has every method of that [`Language`].
#[derive(Debug, Clone)]
pub struct View<'a> {
    /// It lends names. A receipt can be older than it, so nothing has to be in it.
    pub catalog: &'a Catalog,
    pub language: Language,
}

impl<'a> View<'a> {
    pub fn new(catalog: &'a Catalog, language: Language) -> Self {
        Self { catalog, language }
    }
}

impl Deref for View<'_> {
    type Target = Language;

    fn deref(&self) -> &Language {
        &self.language
    }
}
