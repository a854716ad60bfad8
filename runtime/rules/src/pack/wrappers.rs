//! What a pack's wrapper means for its cards.

use std::sync::Arc;

use super::{Card, Set};
use crate::names;
use crate::not_found::NotFound;

impl Set {
    /// Returns whether any card comes only in some wrappers.
    pub fn has_tied_cards(&self) -> bool {
        self.cards.iter().any(|card| !card.wrappers.is_empty())
    }

    /// Returns how many of the wrappers have odds of their own. Without tied cards, the first stands for all.
    pub fn distinct_wrappers(&self) -> usize {
        if self.has_tied_cards() { self.wrappers.len() } else { 1 }
    }

    /// A wrapper that the set no longer has counts as its first.
    pub(crate) fn wrapper_index(&self, name: &str) -> usize {
        self.wrappers.iter().position(|known| known.name == name).unwrap_or(0)
    }

    /// Returns whether packs in the wrapper of this index may hold the card.
    pub fn comes_in(&self, card: &Card, wrapper: usize) -> bool {
        card.wrappers.is_empty() || card.wrappers.contains(&self.wrappers[wrapper].name)
    }

    /// Returns the name of the wrapper that `typed` spells.
    pub fn wrapper(&self, typed: &str) -> Result<&str, NotFound> {
        let known = || self.wrappers.iter().map(|wrapper| wrapper.name.as_str());
        known().find(|name| name.eq_ignore_ascii_case(typed)).ok_or_else(|| NotFound {
            message: format!("`{}` has no wrapper `{}`", self.id, typed.escape_debug()),
            hint: names::hint(typed, known()),
        })
    }

    /// Returns a set whose odds are those of one wrapper. Its packs' model numbers mean nothing.
    pub fn in_wrapper(self: &Arc<Self>, name: &str) -> Arc<Self> {
        if self.distinct_wrappers() == 1 {
            return self.clone();
        }
        let wrappers = vec![self.wrappers[self.wrapper_index(name)].clone()];
        Arc::new(Self { wrappers, ..Self::clone(self) })
    }
}
