//! Works out what a player's pity would be if their refunded pulls had never been made.
//!
//! The pulls that stand keep the results that they had. Only the counting of them is done again.

use std::collections::{BTreeMap, HashMap, HashSet};

use pullsmith_ledger::{Books, Event, GroupPity, PlayerId, ReceiptId, Rolls, StoredReceipt};
use pullsmith_rules::banner::{Banner, Pity, Pull, TierPity};

use super::archive::Archive;
use super::each_receipt;
use crate::Result;

/// What one receipt did to one tier's counter and guarantee.
enum Change {
    /// `misses` follow the last win, if there `was_won` one. A guarantee that the pulls left alone is None.
    Pulls { misses: u32, was_won: bool, guarantee: Option<bool> },
    /// Staff set the counter, and perhaps the guarantee.
    Set { count: u32, guarantee: Option<bool> },
    /// Two players became one, who kept the better standing of these two histories.
    Merge([Vec<Step>; 2]),
}

struct Step {
    receipt: ReceiptId,
    change: Change,
}

#[derive(Default)]
struct Counter {
    steps: Vec<Step>,
    /// The guarantee as the books last had it.
    guarantee: bool,
}

/// Every change to one player's pity, oldest first.
#[derive(Default)]
pub struct PityHistory {
    /// By pity group, then by tier.
    counters: BTreeMap<String, BTreeMap<String, Counter>>,
    /// Receipts of pulls that no longer count.
    refunded: HashSet<ReceiptId>,
    /// Receipts by the lower-case name that they were made under, which tells a merge's two sides apart.
    by_name: HashMap<String, HashSet<ReceiptId>>,
    newest: ReceiptId,
}

/// What `pulls` do to each tier, found by letting the rules count them from two different standings.
fn changes_of(banner: &Banner, pulls: &[Pull]) -> Vec<Change> {
    let [low, high] = [TierPity::default(), TierPity { count: 1, guarantee: true }].map(|start| {
        let mut pity = Pity::from_tiers(banner, |_| start);
        for pull in pulls {
            if let Some(tier) = banner.tiers.iter().position(|tier| tier.id == pull.tier) {
                pity.record(banner, tier, pull.featured);
            }
        }
        pity
    });
    let change = |tier| {
        let (low, high) = (low.tier(tier), high.tier(tier));
        let guarantee = (low.guarantee == high.guarantee).then_some(low.guarantee);
        Change::Pulls { misses: low.count, was_won: low.count == high.count, guarantee }
    };
    (0..banner.tiers.len()).map(change).collect()
}

impl PityHistory {
    /// Adds the player's receipts that it has not seen yet.
    pub fn catch_up(&mut self, books: &Books<'_>, archive: &mut Archive<'_>, player: PlayerId) -> Result<()> {
        let (seen, mut has_merged) = (self.newest, false);
        each_receipt(books, player, seen, |stored| {
            has_merged |= matches!(stored.receipt.event, Event::Merge { .. });
            self.newest = stored.id;
            if stored.player == player { self.add(archive, stored) } else { Ok(()) }
        })?;
        // A merge brings receipts that are older than those already seen.
        if has_merged && seen != ReceiptId::default() {
            *self = Self::default();
            return self.catch_up(books, archive, player);
        }
        Ok(())
    }

    /// The id of the last receipt that it has seen.
    pub fn newest(&self) -> ReceiptId {
        self.newest
    }

    fn counter(&mut self, group: &str, tier: &str) -> &mut Counter {
        self.counters.entry(group.to_owned()).or_default().entry(tier.to_owned()).or_default()
    }

    fn note_guarantees(&mut self, group: &str, after: &GroupPity) {
        after.iter().for_each(|(tier, pity)| self.counter(group, tier).guarantee = pity.guarantee);
    }

    fn add(
        &mut self,
        archive: &mut Archive<'_>,
        StoredReceipt { id, receipt, .. }: StoredReceipt,
    ) -> Result<()> {
        self.by_name.entry(receipt.player.unwrap_or_default().to_ascii_lowercase()).or_default().insert(id);
        if let Some(Rolls::Pulls { banner, pulls, pity_group, .. }) = receipt.event.rolls() {
            let banner = archive.get(&receipt.revision)?.catalog().banner(banner)?.clone();
            for (tier, change) in banner.tiers.iter().zip(changes_of(&banner, pulls)) {
                self.counter(pity_group, &tier.id).steps.push(Step { receipt: id, change });
            }
        } else if let Event::Refund { of, amendment, .. } = &receipt.event {
            // A refund that set no pity let the player keep it, so its pulls still count.
            self.refunded.extend(of.parse::<ReceiptId>().ok().filter(|_| !amendment.pity_after.is_empty()));
        } else if let Event::Merge { name, .. } = &receipt.event {
            let absorbed = self.by_name.remove(&name.to_ascii_lowercase()).unwrap_or_default();
            for counter in self.counters.values_mut().flat_map(BTreeMap::values_mut) {
                let (one, other) = counter.steps.drain(..).partition(|step| absorbed.contains(&step.receipt));
                counter.steps.push(Step { receipt: id, change: Change::Merge([one, other]) });
            }
        } else {
            // Any other receipt that changes a counter sets it outright, as a correction does.
            for (group, after) in receipt.event.pity_after() {
                for (tier, to) in after {
                    let counter = self.counter(group, tier);
                    let guarantee = (to.guarantee != counter.guarantee).then_some(to.guarantee);
                    counter
                        .steps
                        .push(Step { receipt: id, change: Change::Set { count: to.count, guarantee } });
                }
            }
        }
        receipt.event.pity_after().into_iter().for_each(|(group, after)| self.note_guarantees(group, after));
        Ok(())
    }

    /// Stops counting the pulls of `receipt`, and gives the standing in each of `tiers` without them.
    pub fn without<'a>(
        &mut self,
        receipt: ReceiptId,
        group: &str,
        tiers: impl Iterator<Item = &'a String>,
    ) -> GroupPity {
        self.refunded.insert(receipt);
        let standing = |tier: &String| {
            let steps =
                self.counters.get(group).and_then(|tiers| tiers.get(tier)).map_or(&[][..], |it| &it.steps);
            (tier.clone(), TierPity { count: self.count(steps), guarantee: self.guarantee(steps) })
        };
        tiers.map(standing).collect()
    }

    fn count(&self, steps: &[Step]) -> u32 {
        let mut since: u32 = 0;
        for step in steps.iter().rev() {
            let before = match &step.change {
                Change::Pulls { .. } if self.refunded.contains(&step.receipt) => continue,
                Change::Pulls { misses, was_won: false, .. } => {
                    since = since.saturating_add(*misses);
                    continue;
                }
                Change::Pulls { misses: count, .. } | Change::Set { count, .. } => *count,
                Change::Merge([one, other]) => self.count(one).max(self.count(other)),
            };
            return since.saturating_add(before);
        }
        since
    }

    fn guarantee(&self, steps: &[Step]) -> bool {
        let decided = |step: &Step| match &step.change {
            Change::Pulls { guarantee, .. } => guarantee.filter(|_| !self.refunded.contains(&step.receipt)),
            Change::Set { guarantee, .. } => *guarantee,
            Change::Merge([one, other]) => Some(self.guarantee(one) || self.guarantee(other)),
        };
        steps.iter().rev().find_map(decided).unwrap_or(false)
    }
}
