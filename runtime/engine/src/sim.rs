//! Rolls the real rules many times, on all cores.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use pullsmith_rules::banner::{Banner, Pity};
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::pack::{Print, Set};
use pullsmith_rules::plugin::{Pace, Runner};
use pullsmith_rules::sim::{CHUNK, PackTally, PullTally};
use rayon::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::within;
use crate::plugins::Ruled;
use crate::rolls::fresh_seed;
use crate::snapshot::InWrapper;
use crate::{Error, Result, Snapshot};

const MOST_ROLLS: u64 = 1_000_000_000_000;
const MOST_THREADS: u32 = 1024;

pub struct Sim<'a> {
    /// Packs or pulls.
    pub rolls: u64,
    /// With one, the result is the same for any number of threads.
    pub seed: Option<u64>,
    /// By default one for each core.
    pub threads: Option<u32>,
    /// Is told of each further number of rolls that are done.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct SetSim {
    pub set: String,
    pub seed: u64,
    pub packs: u64,
    /// The wrapper that was asked for. Without one, each pack's wrapper is picked evenly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrapper: Option<String>,
    /// The set's own cards, in all prints.
    pub rarities: IndexMap<String, u64>,
    /// The same, by card number.
    pub cards: BTreeMap<u32, u64>,
    /// Every card that a pack can hold, in each of its prints.
    pub prints: Vec<PrintCount>,
    pub variants: IndexMap<String, u64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct PrintCount {
    pub set: String,
    pub number: u32,
    pub print: Print,
    pub count: u64,
}

/// `counts` has the copies of each printing.
fn print_counts(set: &Set, counts: &[u64]) -> Vec<PrintCount> {
    let in_packs = set.printings_in_packs();
    let listed = |index: u32| {
        let (printing, count) = (set.printing(index), counts[index as usize]);
        let (set, number, print) = (printing.set.to_string(), printing.card.number, printing.print);
        (count > 0 || in_packs[index as usize]).then_some(PrintCount { set, number, print, count })
    };
    set.listed_printings().into_iter().filter_map(listed).collect()
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct BannerSim {
    pub banner: String,
    pub seed: u64,
    pub pulls: u64,
    pub tiers: IndexMap<String, u64>,
    pub featured: IndexMap<String, u64>,
    /// Shiny Pokémon. Counted only under a rule, which may move their chance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shiny: Option<u64>,
}

/// A simulation is played as the odds are worked out: one roll at a time, with the shared states as they are now.
fn runner_of(ruled: &Ruled) -> Result<Runner<'_>> {
    Ok(Runner::for_odds(ruled.stack()?, ruled.now(), u64::MAX, Pace { size: 1, is_priced: false }))
}

impl Sim<'_> {
    /// Gives `work` the seed, and runs it where its parallel steps have the threads that were asked for.
    fn run<T: Send>(&self, work: impl FnOnce(u64) -> Result<T> + Send) -> Result<T> {
        within("the number of rolls", self.rolls, MOST_ROLLS)?;
        self.threads.map_or(Ok(()), |threads| within("the number of threads", threads, MOST_THREADS))?;
        let seed = self.seed.map_or_else(fresh_seed, Ok)?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0) as usize).build();
        pool.map_err(|error| Error::Unavailable(format!("the threads could not be started: {error}")))?
            .install(|| work(seed))
    }

    fn packs(&self, set: &Set, seed: u64) -> PackTally {
        let chunk = |index: u64| {
            let packs = CHUNK.min(self.rolls - index * CHUNK);
            let tally = PackTally::roll(set, packs, SeededDice::stream(seed, index));
            (self.progress)(packs);
            tally
        };
        (0..self.rolls.div_ceil(CHUNK))
            .into_par_iter()
            .map(chunk)
            .reduce(|| PackTally::empty(set), PackTally::merged)
    }

    fn pulls(&self, banner: &Banner, seed: u64) -> PullTally {
        let chunk = |index: u64, most: u64| PullTally::roll(banner, most, SeededDice::stream(seed, index));
        let (mut total, mut next) = (PullTally::empty(banner), 0);
        while total.pulls < self.rolls {
            let most = self.rolls - total.pulls;
            let width = most.div_ceil(CHUNK).min(4 * rayon::current_num_threads() as u64);
            let wave: Vec<PullTally> =
                (next..next + width).into_par_iter().map(|index| chunk(index, most)).collect();
            for tally in wave {
                // A chunk's length is not known beforehand, so the last is rolled again, cut to fit.
                let room = self.rolls - total.pulls;
                let tally = if tally.pulls > room { chunk(next, room) } else { tally };
                total.add(&tally);
                (self.progress)(tally.pulls);
                next += 1;
            }
        }
        total
    }

    /// The size and the dice of each chunk in turn, for a run that a rule's state keeps on one thread.
    fn in_turn(&self, seed: u64) -> impl Iterator<Item = (u64, SeededDice)> {
        let chunk =
            move |index: u64| (CHUNK.min(self.rolls - index * CHUNK), SeededDice::stream(seed, index));
        (0..self.rolls.div_ceil(CHUNK)).map(chunk)
    }

    fn ruled_packs(&self, set: &Set, ruled: &Ruled, seed: u64) -> Result<PackTally> {
        let mut runner = runner_of(ruled)?;
        let (mut total, mut player) = (PackTally::empty(set), ruled.newcomer()?);
        for (packs, dice) in self.in_turn(seed) {
            total = total.merged(PackTally::roll_ruled(set, &mut runner, &mut player, packs, dice)?);
            (self.progress)(packs);
        }
        Ok(total)
    }

    fn ruled_pulls(&self, banner: &Banner, ruled: &Ruled, seed: u64) -> Result<PullTally> {
        let mut runner = runner_of(ruled)?;
        let (mut total, mut player, mut pity) =
            (PullTally::empty(banner), ruled.newcomer()?, Pity::fresh(banner));
        for (pulls, dice) in self.in_turn(seed) {
            total.add(&PullTally::roll_ruled(banner, &mut runner, (&mut player, &mut pity), pulls, dice)?);
            (self.progress)(pulls);
        }
        Ok(total)
    }
}

#[doc(hidden)]
impl Snapshot {
    pub fn sim_set(&self, set: &str, sim: &Sim<'_>) -> Result<SetSim> {
        self.sim_set_in(set, None, sim)
    }

    pub fn sim_set_in(&self, set: &str, wrapper: Option<&str>, sim: &Sim<'_>) -> Result<SetSim> {
        let InWrapper { set, wrapper, .. } = &self.in_wrapper(set, wrapper)?;
        sim.run(|seed| {
            let tally = match self.rules_of_set(set) {
                Some(ruled) if ruled.steers()? => sim.ruled_packs(set, ruled, seed)?,
                _ => sim.packs(set, seed),
            };
            let mut rarities: IndexMap<String, u64> =
                set.rarities.iter().map(|rarity| (rarity.id.clone(), 0)).collect();
            let copies = |printings: Vec<usize>| printings.into_iter().map(|index| tally.cards[index]).sum();
            let by_card: Vec<u64> = set.printings_by_card().into_iter().map(copies).collect();
            set.cards.iter().zip(&by_card).for_each(|(card, count)| rarities[card.rarity] += count);
            let variants = set
                .layouts
                .iter()
                .zip(tally.layouts)
                .filter_map(|(layout, count)| Some((layout.variant.clone()?, count)));
            let cards = set.cards.iter().map(|card| card.number).zip(by_card).collect();
            Ok(SetSim {
                set: set.id.to_string(),
                seed,
                packs: sim.rolls,
                wrapper: wrapper.map(str::to_owned),
                rarities,
                cards,
                prints: print_counts(set, &tally.cards),
                variants: variants.collect(),
            })
        })
    }

    /// One player's unbroken run from fresh pity.
    pub fn sim_banner(&self, banner: &str, sim: &Sim<'_>) -> Result<BannerSim> {
        let banner = self.catalog().banner(banner)?;
        sim.run(|seed| {
            let total = match self.rules_of_banner(banner) {
                Some(ruled) => sim.ruled_pulls(banner, ruled, seed)?,
                None => sim.pulls(banner, seed),
            };
            let by_tier =
                |counts: Vec<u64>| banner.tiers.iter().map(|tier| tier.id.clone()).zip(counts).collect();
            Ok(BannerSim {
                banner: banner.id.to_string(),
                seed,
                pulls: total.pulls,
                tiers: by_tier(total.wins),
                featured: by_tier(total.featured),
                shiny: (!banner.rules.is_empty()).then_some(total.shiny),
            })
        })
    }
}
