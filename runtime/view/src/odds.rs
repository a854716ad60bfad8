//! A banner's odds beside the names of its prizes, and the notes that go with any odds.

use std::collections::HashMap;

use pullsmith_lang::t;
use pullsmith_rules::banner::{Banner, Entry, Pool, Prize, Tier};
use pullsmith_rules::odds::{BannerOdds, EntryOdds, PrizeOdds, RuleNote, TierOdds};
use serde::Serialize;

use crate::pity::has_guarantee;
use crate::{PrizeView, Rank, View};

#[derive(Debug, Clone, Serialize)]
pub struct TierView<'o> {
    pub rank: Rank,
    pub odds: &'o TierOdds,
    /// The pull from which soft pity raises the chance.
    pub soft_from: Option<u32>,
    pub has_guarantee: bool,
    /// The featured ones come first.
    pub entries: Vec<EntryView<'o>>,
}

#[derive(Debug, Clone, Serialize)]
pub struct EntryView<'o> {
    pub prize: PrizeView,
    pub odds: &'o EntryOdds,
}

/// A prize, and its chances summed over all the entries that hold it.
#[derive(Debug, Clone, Serialize)]
pub struct PrizeSum<'o> {
    pub prize: PrizeView,
    pub odds: &'o PrizeOdds,
}

/// What some odds are the odds of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Roll {
    Pack,
    Pull,
}

fn entries(pool: &Pool) -> impl Iterator<Item = &Entry> {
    pool.featured.iter().chain(&pool.others)
}

impl View<'_> {
    /// The tiers of a banner, best first. `odds` must be that banner's.
    pub fn tier_odds<'o>(&self, banner: &Banner, odds: &'o BannerOdds) -> Vec<TierView<'o>> {
        let tier = |((tier, pool), odds): ((&Tier, &Pool), &'o TierOdds)| TierView {
            rank: self.tier(Some(banner), &tier.id),
            odds,
            soft_from: tier.pity.soft.map(|soft| soft.from),
            has_guarantee: has_guarantee(tier, pool),
            entries: (entries(pool).zip(&odds.entries))
                .map(|(entry, odds)| EntryView { prize: self.prize_on(banner, &entry.prize), odds })
                .collect(),
        };
        banner.tiers.iter().zip(&banner.pools).zip(odds.tiers.values()).map(tier).collect()
    }

    /// The prizes that more than one of a banner's entries hold.
    pub fn repeated_prizes<'o>(&self, banner: &Banner, odds: &'o BannerOdds) -> Vec<PrizeSum<'o>> {
        let mut holders = HashMap::<_, Vec<&Prize>>::new();
        for Entry { prize, .. } in banner.pools.iter().flat_map(entries) {
            holders.entry((prize.kind_and_id().1, prize.title())).or_default().push(prize);
        }
        let sum = |odds: &'o PrizeOdds| {
            let prize = holders.get(&(odds.id.as_str(), odds.name.clone()))?.get(1)?;
            Some(PrizeSum { prize: self.prize_on(banner, prize), odds })
        };
        odds.prizes.iter().filter_map(sum).collect()
    }

    /// Says whether some odds are exact, and through which rule they were found.
    pub fn odds_note(&self, is_exact: bool, rule: Option<&RuleNote>) -> String {
        let note = self.text(match (is_exact, rule.is_some_and(|rule| !rule.conditions.is_empty())) {
            (false, _) => "odds-estimated",
            (true, true) => "odds-exact-under-conditions",
            (true, false) => "odds-exact",
        });
        match rule {
            Some(RuleNote { plugins, .. }) => {
                let id = if plugins.len() > 1 { "odds-with-rules" } else { "odds-with-rule" };
                t!(self, id, note = note, rule = self.list(plugins.iter().map(|rule| self.rule_name(rule))))
            }
            None => note,
        }
    }

    /// The conditions under which odds through a rule hold. There are none if they hold always and for everyone.
    pub fn conditions(&self, rule: &RuleNote, roll: Roll) -> Vec<String> {
        let (of_clock, of_state) = match roll {
            Roll::Pack => ("odds-reads-clock-packs", "odds-reads-state-packs"),
            Roll::Pull => ("odds-reads-clock-pulls", "odds-reads-state-pulls"),
        };
        let reads_clock = rule.as_of.is_some();
        let conditions = [
            (reads_clock, of_clock),
            (rule.reads_state, of_state),
            (reads_clock && rule.reads_state, "odds-reads-clock-and-state"),
            (rule.reads_collection, "odds-reads-collection"),
            (rule.reads_shared_state, "odds-reads-shared-state"),
            (rule.count.is_some(), "odds-reads-request"),
            (rule.follows_choice, "odds-follows-choice"),
        ];
        conditions.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| self.text(id)).collect()
    }
}
