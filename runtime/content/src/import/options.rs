//! The options with which the owner overrides the guesses about how to read a list.

use std::str::FromStr;

use pullsmith_rules::names;

use super::titles::{self, squash};

#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    pub columns: Vec<ColumnChoice>,
    pub filters: Vec<RowFilter>,
    /// Where the cards are inside a JSON file, such as `data.cards`.
    pub list_path: Option<String>,
}

/// A `KEY=TITLE` option, which names the column that holds one of a card's keys. An empty title means that no column
/// does.
#[derive(Debug, Clone)]
pub struct ColumnChoice {
    pub(super) key: &'static str,
    pub(super) title: String,
}

/// `TITLE=VALUE` keeps the rows that have this value, and `TITLE!=VALUE` drops them.
#[derive(Debug, Clone)]
pub struct RowFilter {
    pub(super) title: String,
    pub(super) value: String,
    pub(super) keeps: bool,
}

impl FromStr for ColumnChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (typed, title) = text.split_once('=').ok_or("write KEY=TITLE, such as \"name=Product Name\"")?;
        let key = titles::keys().find(|key| squash(key) == squash(typed));
        let key = key
            .ok_or_else(|| format!("a card has no key `{typed}`; {}", names::hint(typed, titles::keys())))?;
        Ok(Self { key, title: title.trim().to_owned() })
    }
}

impl FromStr for RowFilter {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('=').filter(|(title, _)| !title.trim_end_matches('!').trim().is_empty());
        let (title, value) = parts.ok_or("write TITLE=VALUE, such as set=A1")?;
        let (title, keeps) = title.strip_suffix('!').map_or((title, true), |title| (title, false));
        Ok(Self { title: title.trim().to_owned(), value: value.trim().to_owned(), keeps })
    }
}

fn is_same_title(typed: &str, title: &str) -> bool {
    !typed.is_empty() && (typed == title || (!squash(typed).is_empty() && squash(typed) == squash(title)))
}

impl ReadOptions {
    /// Returns whether any option names this title.
    pub(super) fn mentions(&self, title: &str) -> bool {
        let typed = self.columns.iter().map(|column| &column.title);
        typed.chain(self.filters.iter().map(|filter| &filter.title)).any(|typed| is_same_title(typed, title))
    }

    /// Returns whether an option names this title as the column of card names.
    pub(super) fn is_name(&self, title: &str) -> bool {
        self.columns.iter().any(|column| column.key == "name" && is_same_title(&column.title, title))
    }
}
