//! The packs and pulls of a receipt, which its page and the export list one by one.

use pullsmith_ledger::Event;
use pullsmith_rules::banner::Pull;
use pullsmith_rules::pack::OpenedPack;

/// Both lists are empty if the event rolled nothing.
pub fn rolls(event: &Event) -> (&[OpenedPack], &[Pull]) {
    match event {
        Event::Open { packs, .. } => (packs, &[]),
        Event::Pull { pulls, .. } => (&[], pulls),
        Event::Grant
        | Event::Starter
        | Event::Claim
        | Event::Buy { .. }
        | Event::Take { .. }
        | Event::Redeem { .. }
        | Event::Refund { .. }
        | Event::Correction { .. }
        | Event::Merge { .. } => (&[], &[]),
    }
}
