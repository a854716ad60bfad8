//! What a plugin is attached to. None of it ever changes, so a plugin's sandbox answers questions about it alone.

use std::collections::BTreeSet;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::{Date, date};
use serde::Serialize;

use super::{Cause, Hook, RuleRef, Rules};
use crate::banner::Banner;
use crate::catalog::{Catalog, Price, find_set_id};
use crate::names;
use crate::pack::Set;
use crate::time::Cadence;

/// One rule, and all that it is attached to.
#[derive(Debug)]
pub struct Binding {
    pub subject: Subject,
    pub rule: RuleRef,
    pub surroundings: Arc<Surroundings>,
}

#[derive(Debug, Clone)]
pub enum Subject {
    Set(Arc<Set>),
    Banner(Arc<Banner>),
}

impl Subject {
    pub fn rules(&self) -> &Rules {
        match self {
            Self::Set(set) => &set.rules,
            Self::Banner(banner) => &banner.rules,
        }
    }

    pub fn with_rules(&self, rules: Rules) -> Self {
        match self {
            Self::Set(set) => Self::Set(Arc::new(Set { rules, ..Set::clone(set) })),
            Self::Banner(banner) => Self::Banner(Arc::new(Banner { rules, ..Banner::clone(banner) })),
        }
    }

    /// Returns what one pack or pull costs without a rule. A set need not be for sale.
    pub fn price(&self) -> Option<&Price> {
        match self {
            Self::Set(set) => set.price.as_ref(),
            Self::Banner(banner) => Some(&banner.cost),
        }
    }

    /// Returns whether its rules can have this hook.
    pub(super) fn takes(&self, hook: Hook) -> bool {
        match hook {
            Hook::Check => false,
            Hook::Card => matches!(self, Self::Set(_)),
            Hook::Tier | Hook::Featured | Hook::Entry => matches!(self, Self::Banner(_)),
            _ => true,
        }
    }
}

/// What a rule depends on in the rest of the content.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Surroundings {
    pub currencies: BTreeSet<String>,
    pub sets: BTreeSet<String>,
    /// It says when a day begins.
    pub cadence: Cadence,
}

const FIRST_DAY: Date = date(1970, 1, 1);

impl Surroundings {
    pub fn of(catalog: &Catalog) -> Self {
        Self {
            currencies: catalog.known_currencies().into_iter().map(str::to_owned).collect(),
            sets: catalog.sets.keys().map(ToString::to_string).collect(),
            cadence: catalog.days(),
        }
    }

    /// Returns the server's day, counted from 1970.
    pub(super) fn day(&self, now: Timestamp) -> i64 {
        self.cadence.anchor(now).duration_since(FIRST_DAY).as_hours() / 24
    }

    pub(super) fn check_currency(&self, typed: &str) -> Result<(), Cause> {
        if self.currencies.contains(typed) {
            return Ok(());
        }
        let hint = names::hint(typed, self.currencies.iter().map(String::as_str));
        let typed = typed.escape_debug().to_string();
        Err(Cause::Invalid(format!(
            "named the currency `{typed:.64}`, which the content does not have; {hint}"
        )))
    }

    pub(super) fn set_id(&self, typed: &str) -> Result<&str, Cause> {
        let typed = &typed[..typed.floor_char_boundary(256)];
        find_set_id(typed, self.sets.iter().map(String::as_str))
            .map_err(|unknown| Cause::Invalid(format!("gave packs, but {unknown}")))
    }
}
