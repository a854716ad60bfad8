//! A check of each card and prize that the caller supplies, since only the caller knows how they are delivered.

use pullsmith_rules::banner::Prize;
use pullsmith_rules::pack::{Card, Set};

/// Finds the cards and prizes that could be won but never delivered. Each objection becomes an error.
#[derive(Debug, Clone, Copy)]
pub struct RewardCheck {
    pub card: fn(&Set, &Card) -> Option<Objection>,
    pub prize: fn(&Prize) -> Option<Objection>,
}

/// Why a reward cannot be delivered, and what to do about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Objection {
    pub message: String,
    pub hint: &'static str,
}

/// The default check accepts everything.
impl Default for RewardCheck {
    fn default() -> Self {
        Self { card: |_, _| None, prize: |_| None }
    }
}
