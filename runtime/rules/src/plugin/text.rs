//! Words that a rule has for players, and the choices that it offers them.

use std::collections::BTreeSet;

use super::{Cause, Subject};
use crate::banner::EntryRef;
use crate::names::{bare_name, letters_of};
use crate::price::Price;

const STATUS_LINES: usize = 8;
const OPTIONS: usize = 256;
const VALUES: usize = 8;
const TEXT_BYTES: usize = 400;
const OPTION_BYTES: usize = 128;

/// The id of one of the rule's messages, or else its own words, and the values that go with it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Text {
    pub message: String,
    pub values: Vec<(String, Value)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Text(String),
    Money(Price),
    Tier(u32),
    Prize(EntryRef),
    Card(u32),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    pub prompt: Text,
    pub options: Vec<ChoiceOption>,
    /// The value of the option that the player has now.
    pub chosen: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChoiceOption {
    pub value: String,
    pub label: Text,
}

fn at_most(count: usize, limit: usize, what: &str) -> Result<(), Cause> {
    if count > limit {
        Err(Cause::Invalid(format!("gave {count} {what}, and the limit is {limit}")))
    } else {
        Ok(())
    }
}

impl Value {
    fn bytes(&self) -> usize {
        match self {
            Self::Text(text) | Self::Money(Price { currency: text, .. }) => text.len(),
            Self::Number(_) | Self::Tier(_) | Self::Prize(_) | Self::Card(_) => 0,
        }
    }

    fn check(&self, subject: &Subject) -> Result<(), Cause> {
        match (self, subject) {
            (Self::Number(_) | Self::Text(_) | Self::Money(_), _) => Ok(()),
            (Self::Tier(tier), Subject::Banner(banner)) => banner.named_tier(*tier).map(drop),
            (Self::Prize(entry), Subject::Banner(banner)) => banner.named_entry(*entry).map(drop),
            (Self::Card(number), Subject::Set(set)) => Ok(set.named_card(*number).map(drop)?),
            (Self::Card(_), Subject::Banner(_)) => Err(Cause::Invalid("named a card on a banner".to_owned())),
            (_, Subject::Set(_)) => Err(Cause::Invalid("named a tier or a prize in a set".to_owned())),
        }
    }
}

impl Text {
    pub(super) fn bytes(&self) -> usize {
        self.message.len() + self.values.iter().map(|(name, value)| name.len() + value.bytes()).sum::<usize>()
    }

    fn check(&self, subject: &Subject) -> Result<(), Cause> {
        at_most(self.values.len(), VALUES, "values for one text")?;
        at_most(self.bytes(), TEXT_BYTES, "bytes of one text")?;
        self.values.iter().try_for_each(|(_, value)| value.check(subject))
    }

    pub(super) fn check_all(lines: &[Self], subject: &Subject) -> Result<(), Cause> {
        at_most(lines.len(), STATUS_LINES, "lines")?;
        lines.iter().try_for_each(|line| line.check(subject))
    }
}

impl Choice {
    pub(super) fn check(&self, subject: &Subject) -> Result<(), Cause> {
        at_most(self.options.len(), OPTIONS, "options")?;
        self.prompt.check(subject)?;
        let mut values = BTreeSet::new();
        for ChoiceOption { value, label } in &self.options {
            at_most(value.len(), OPTION_BYTES, "bytes of an option's value")?;
            let flaw = match values.insert(value) {
                _ if value.is_empty() || value.contains(char::is_control) => {
                    "is empty or has a control character"
                }
                false => "is there twice",
                true => {
                    label.check(subject)?;
                    continue;
                }
            };
            return Err(Cause::Invalid(format!(
                "offered the value `{}`, which {flaw}",
                value.escape_debug()
            )));
        }
        match self.chosen.as_ref().is_some_and(|chosen| !values.contains(chosen)) {
            true => Err(Cause::Invalid("said that a value is chosen, but did not offer it".to_owned())),
            false => Ok(()),
        }
    }

    /// Finds the option that a player means. Case, punctuation and a namespace matter only where they tell two apart.
    pub fn find(&self, typed: &str) -> Option<&ChoiceOption> {
        let exact = self.options.iter().find(|option| option.value == typed);
        let wanted = letters_of(bare_name(typed));
        let mut alike = self.options.iter().filter(|option| letters_of(bare_name(&option.value)) == wanted);
        exact.or_else(|| alike.next().filter(|_| !wanted.is_empty() && alike.next().is_none()))
    }
}
