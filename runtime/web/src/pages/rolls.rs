//! The packs and pulls of a receipt, which its page and the export list one by one.

use pullsmith_ledger::{Event, Rolls};
use pullsmith_rules::banner::Pull;
use pullsmith_rules::pack::OpenedPack;

/// Both lists are empty if the event rolled nothing.
pub fn rolls(event: &Event) -> (&[OpenedPack], &[Pull]) {
    match event.rolls() {
        Some(Rolls::Packs { packs, .. }) => (packs, &[]),
        Some(Rolls::Pulls { pulls, .. }) => (&[], pulls),
        None => (&[], &[]),
    }
}
