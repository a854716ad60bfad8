//! What one process has written since it started.

use std::collections::BTreeMap;

use crate::event::{Event, Rolls};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Activity {
    pub commits: u64,
    pub failed_commits: u64,
    /// Writes that wait for their commit now.
    pub waiting: u64,
    /// By kind.
    pub receipts: BTreeMap<&'static str, u64>,
    /// By banner and tier.
    pub pulls: BTreeMap<(String, String), u64>,
    /// By set.
    pub packs_opened: BTreeMap<String, u64>,
}

impl Activity {
    pub(crate) fn count(&mut self, event: &Event) {
        *self.receipts.entry(event.kind()).or_default() += 1;
        match event.rolls() {
            Some(Rolls::Packs { set, packs }) => {
                *self.packs_opened.entry(set.to_owned()).or_default() += packs.len() as u64;
            }
            Some(Rolls::Pulls { banner, pulls, .. }) => {
                for pull in pulls {
                    *self.pulls.entry((banner.to_owned(), pull.tier.clone())).or_default() += 1;
                }
            }
            None => {}
        }
    }

    pub(crate) fn add(&mut self, more: Self) {
        fn add_counts<K: Ord>(counts: &mut BTreeMap<K, u64>, more: BTreeMap<K, u64>) {
            more.into_iter().for_each(|(key, count)| *counts.entry(key).or_default() += count);
        }
        add_counts(&mut self.receipts, more.receipts);
        add_counts(&mut self.pulls, more.pulls);
        add_counts(&mut self.packs_opened, more.packs_opened);
    }
}
