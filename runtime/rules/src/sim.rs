//! Simulates the real rules and counts the results. The work is split into numbered chunks, each with its own dice,
//! so a result does not depend on how many threads shared it.

use crate::banner::{Banner, Pity, Tier};
use crate::dice::{Dice, SeededDice};
use crate::pack::{PackRoller, Set};
use crate::plugin::{Fault, Participant, RuleFiller, RuledBanner, Runner};

/// The number of packs or pulls in one chunk.
pub const CHUNK: u64 = 1 << 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackTally {
    /// The copies rolled of each printing, by its index.
    pub cards: Vec<u64>,
    /// The packs rolled of each layout, by index into the set's layouts.
    pub layouts: Vec<u64>,
}

impl PackTally {
    pub fn empty(set: &Set) -> Self {
        Self { cards: vec![0; set.printing_count()], layouts: vec![0; set.layouts.len()] }
    }

    pub fn roll(set: &Set, packs: u64, mut dice: SeededDice) -> Self {
        let (mut tally, mut roller) = (Self::empty(set), PackRoller::new(set));
        for _ in 0..packs {
            roller.use_any_wrapper(&mut dice);
            let (layout, cards) = roller.roll(&mut dice);
            tally.count(layout, cards);
        }
        tally
    }

    /// Under a rule packs are one player's unbroken run, since each may depend on the last. As in the
    /// odds, the player's collection does not grow.
    pub fn roll_ruled(
        set: &Set,
        runner: &mut Runner,
        player: &mut Participant,
        packs: u64,
        mut dice: SeededDice,
    ) -> Result<Self, Fault> {
        let (mut tally, mut roller) = (Self::empty(set), PackRoller::new(set));
        let mut filler = RuleFiller { set, runner, player };
        for _ in 0..packs {
            roller.use_any_wrapper(&mut dice);
            let (layout, cards) = roller.roll_with(&mut filler, &mut dice)?;
            tally.count(layout, cards);
        }
        Ok(tally)
    }

    #[inline]
    fn count(&mut self, layout: usize, cards: &[u32]) {
        self.layouts[layout] += 1;
        cards.iter().for_each(|&card| self.cards[card as usize] += 1);
    }

    pub fn merged(mut self, other: Self) -> Self {
        add(&mut self.cards, &other.cards);
        add(&mut self.layouts, &other.layouts);
        self
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PullTally {
    pub pulls: u64,
    /// The wins of each tier, by index into the banner's tiers.
    pub wins: Vec<u64>,
    pub featured: Vec<u64>,
    /// The number of shiny wins. It is counted only under a rule, which may change the chance.
    pub shiny: u64,
}

impl PullTally {
    pub fn empty(banner: &Banner) -> Self {
        Self { pulls: 0, wins: vec![0; banner.tiers.len()], featured: vec![0; banner.tiers.len()], shiny: 0 }
    }

    /// Pulls one chunk from fresh pity, and goes on until pity is fresh again, up to `most` pulls. Such chunks laid
    /// end to end are one player's unbroken run.
    pub fn roll(banner: &Banner, most: u64, mut dice: SeededDice) -> Self {
        let (mut tally, mut pity) = (Self::empty(banner), Pity::fresh(banner));
        let horizons: Vec<u32> = banner.tiers.iter().map(Tier::horizon).collect();
        let is_fresh = |pity: &Pity| {
            !pity.guarantees.contains(&true)
                && pity.counts.iter().zip(&horizons).all(|(&count, &far)| count.min(far) == 0)
        };
        while tally.pulls < most && (tally.pulls < CHUNK || !is_fresh(&pity)) {
            let (tier, featured) = banner.pick_outcome(&mut pity, &mut dice);
            tally.count(tier, featured);
        }
        tally
    }

    /// Carries on one player's run under a rule, whose state may never be fresh again.
    pub fn roll_ruled(
        banner: &Banner,
        runner: &mut Runner,
        (player, pity): (&mut Participant, &mut Pity),
        pulls: u64,
        mut dice: SeededDice,
    ) -> Result<Self, Fault> {
        let (mut tally, ruled) = (Self::empty(banner), RuledBanner::new(banner));
        for _ in 0..pulls {
            let outcome = ruled.step(runner, player, pity, &mut dice)?;
            tally.count(outcome.tier, outcome.featured);
            tally.shiny += u64::from(dice.flip(outcome.shiny_chance()));
        }
        Ok(tally)
    }

    #[inline]
    fn count(&mut self, tier: usize, featured: bool) {
        self.pulls += 1;
        self.wins[tier] += 1;
        self.featured[tier] += u64::from(featured);
    }

    pub fn add(&mut self, other: &Self) {
        self.pulls += other.pulls;
        self.shiny += other.shiny;
        add(&mut self.wins, &other.wins);
        add(&mut self.featured, &other.featured);
    }
}

fn add(totals: &mut [u64], more: &[u64]) {
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}
