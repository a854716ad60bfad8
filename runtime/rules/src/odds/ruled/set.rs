//! Works out what a pack holds under its set's rules.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::sample::{MOST_RUNS, Sample, estimate_wait};
use super::{FuelShare, NextPack, OddsQuery, WalkStop, add_scaled, walked, with_fuel_left};
use crate::chance::Chance;
use crate::dice::{Dice, SeededDice};
use crate::odds::chain::Chain;
use crate::odds::layouts::layout_work;
use crate::odds::wait::Estimate;
use crate::odds::walk::Walker;
use crate::odds::{CardOdds, Distribution, Finish, PackOdds, PrintingOdds, SetOdds, Wait, long_collection};
use crate::pack::{Drawn, Filler, Layout, PackRoller, PartialPack, Set};
use crate::plugin::{Fault, Hook, Memory, Participant, Reads, RuleFiller, Runner};

/// The most distinct partial packs that a walk may keep at once. The limit on fuel alone would let them fill the
/// memory.
const PARTIAL_PACK_BUDGET: usize = 50_000;

type Merged<K> = IndexMap<K, f64, FxBuildHasher>;

/// The long run of a ruled set's packs, which is the same for every player who has made no choice.
#[derive(Debug, Clone)]
pub struct RuledPack {
    pub long_run: PackOdds,
    /// The player whose long run it is.
    start: Participant,
    reads: Reads,
    spare_fuel: u64,
}

impl RuledPack {
    /// The long run is that of `player`, as if they owned nothing.
    pub fn new(query: OddsQuery, set: &Set, player: &Participant) -> Result<Self, Fault> {
        let mut runner = query.runner();
        let long_run =
            PackSolver::new(&mut runner, set).long_run(query, &player.with_holdings(Arc::default()))?;
        let spare_fuel = if long_run.exact { query.spare_fuel(runner.burnt()) } else { 0 };
        Ok(Self { long_run, start: player.clone(), reads: runner.reads, spare_fuel })
    }

    /// Returns whether these odds hold only for the minute of their query.
    pub fn depend_on_time(&self) -> bool {
        self.reads.time
    }

    pub fn depend_on_shared_state(&self) -> bool {
        self.reads.shared
    }
}

impl SetOdds {
    /// Returns the odds of the next pack of `player`. Without a player, they are the long-run odds of one who owns
    /// nothing.
    pub fn ruled(query: OddsQuery, set: &Set, player: Option<&Participant>) -> Result<Self, Fault> {
        Self::ruled_from(query, set, &RuledPack::new(query, set, &Participant::default())?, player)
    }

    /// Works like [`Self::ruled`], when the `public` odds at the query's time are already known.
    #[doc(hidden)]
    pub fn ruled_from(
        query: OddsQuery,
        set: &Set,
        public: &RuledPack,
        player: Option<&Participant>,
    ) -> Result<Self, Fault> {
        let (mut runner, long_run) = (query.runner(), &public.long_run);
        let mut odds = PackSolver::new(&mut runner, set);
        let next = player
            .map(|player| odds.next(query.fuel_for(FuelShare::Pack) + public.spare_fuel / 3, player))
            .transpose()?;
        let can_come = |card: usize| next.iter().chain([long_run]).any(|pack| pack.cards[card].chance > 0.0);
        let finish = odds.finish(
            query.fuel_for(FuelShare::Finish) + public.spare_fuel / 3,
            public,
            player.unwrap_or(&public.start),
            can_come,
        )?;
        let rule = Some(query.note(&[public.reads, runner.reads]));
        Ok(Self { rule, ..Self::from_parts(set, next.unwrap_or_else(|| long_run.clone()), finish, None) })
    }
}

/// Returns a player's next pack, and what the rules read for it.
pub(super) fn first_pack(
    query: OddsQuery,
    set: &Set,
    player: &Participant,
) -> Result<(PackOdds, Reads), Fault> {
    let mut runner = query.runner();
    let pack = PackSolver::new(&mut runner, set).next(query.fuel_for(FuelShare::LongRunWalk) / 2, player)?;
    Ok((pack, runner.reads))
}

/// Works like [`first_pack`], but gives up where that would estimate.
pub(super) fn walk_first_pack(
    runner: &mut Runner,
    set: &Set,
    player: &Participant,
) -> Result<PackOdds, WalkStop> {
    let mut odds = PackSolver::new(runner, set);
    let walk = odds.walk_pack(&mut player.clone(), &player.memory)?;
    Ok(odds.publish(&walk.row, None))
}

/// Walks a player's next pack, which is in this wrapper.
pub(super) fn walk_next_pack(
    runner: &mut Runner,
    set: &Set,
    wrapper: &str,
    player: &Participant,
) -> Result<NextPack, WalkStop> {
    let mut odds = PackSolver::new(runner, set);
    odds.empty = vec![PartialPack::empty(set, set.wrapper_index(wrapper))];
    let PackWalk { mut row, holos, .. } = odds.walk_pack(&mut player.clone(), &player.memory)?;
    row.truncate(set.printing_count());
    Ok(NextPack { copies: row, holos })
}

/// All the ways in which one pack can turn out.
struct PackWalk {
    row: Vec<f64>,
    /// The memories that it can leave.
    after: Merged<Arc<Memory>>,
    holos: Distribution,
}

/// Returns the fuel that the host spends to fill a layout and deal its cards.
fn fill_fuel(set: &Set, layout: &Layout) -> u64 {
    let cards: u64 = layout.slots.iter().map(|slot| u64::from(slot.count)).sum();
    let sheets = set.sheet_count();
    layout_work(layout, sheets) + (cards + 4) * 5 * sheets as u64 + 4 * set.printing_count() as u64
}

/// Counts a card among one slot's figures: under its rank, and under its sheet if that is a named one.
fn count(set: &Set, figures: &mut [f64], drawn: Drawn, chance: f64) {
    let named = set.named_sheet(drawn.sheet).map(|_| drawn.sheet);
    drawn.rank(set).into_iter().chain(named).for_each(|column| figures[column] += chance);
}

/// A pack is described by one row of figures: each printing's mean copies, then for each layout and slot
/// the mean number of cards of each rank and from each named sheet.
struct PackSolver<'r, 'a> {
    set: &'r Set,
    /// An empty pack in each distinct wrapper.
    empty: Vec<PartialPack>,
    runner: &'r mut Runner<'a>,
    /// Where each layout's figures begin, and where the last one's end.
    offsets: Vec<usize>,
}

impl<'r, 'a> PackSolver<'r, 'a> {
    fn new(runner: &'r mut Runner<'a>, set: &'r Set) -> Self {
        let mut offsets = vec![set.printing_count()];
        for (at, layout) in set.layouts.iter().enumerate() {
            offsets.push(offsets[at] + layout.slots.len() * set.sheet_count());
        }
        let empty = (0..set.distinct_wrappers()).map(|wrapper| PartialPack::empty(set, wrapper)).collect();
        Self { set, empty, runner, offsets }
    }

    fn width(&self) -> usize {
        self.offsets[self.offsets.len() - 1]
    }

    fn long_run(&mut self, query: OddsQuery, player: &Participant) -> Result<PackOdds, Fault> {
        match walked(self.walk_long_run(query.fuel_for(FuelShare::LongRunWalk), player.clone()))? {
            Some(row) => Ok(self.publish(&row, None)),
            None => self.estimate(query.fuel_for(FuelShare::LongRunEstimate), player, true),
        }
    }

    fn next(&mut self, fuel: u64, player: &Participant) -> Result<PackOdds, Fault> {
        self.runner.allow(fuel);
        match walked(self.walk_pack(&mut player.clone(), &player.memory))? {
            Some(walk) => Ok(self.publish(&walk.row, None)),
            None => self.estimate(fuel, player, false),
        }
    }

    /// Weighs the pack of each state that the rule can reach by how often a player is in it.
    fn walk_long_run(&mut self, fuel: u64, mut player: Participant) -> Result<Vec<f64>, WalkStop> {
        self.runner.allow(fuel);
        let mut rows = Vec::new();
        let chain = Chain::try_explore(player.memory.clone(), |state, emit| {
            let PackWalk { row, after, .. } = self.walk_pack(&mut player, state)?;
            after.into_iter().for_each(|(next, chance)| emit(next, rows.len(), chance));
            rows.push(row);
            Ok::<_, WalkStop>(())
        })?;
        let mut shares = vec![0.0; rows.len()];
        let chain = chain.filter(Chain::has_single_recurrent_class).ok_or(WalkStop::GaveUp)?;
        let tally = |state: usize, rate: f64| shares[state] += rate;
        with_fuel_left(self.runner, fuel, |budget| chain.long_run(budget, tally))?.ok_or(WalkStop::GaveUp)?;
        let mut total = vec![0.0; self.width()];
        rows.iter().zip(shares).for_each(|(row, share)| add_scaled(&mut total, row, share));
        Ok(total)
    }

    /// Equal partial packs are merged after every card.
    fn walk_pack(&mut self, player: &mut Participant, state: &Arc<Memory>) -> Result<PackWalk, WalkStop> {
        let (mut row, mut after, mut holos) =
            (vec![0.0; self.width()], Merged::default(), Distribution::IMPOSSIBLE);
        let Self { set, empty, runner, offsets } = self;
        let path_fuel = 500 + 80 * set.sheet_count() as u64 + 3 * set.printing_count() as u64;
        runner.charge(Hook::Card, 100 * row.len() as u64)?;
        for (index, layout) in set.layouts.iter().enumerate() {
            let mut packs: Merged<(PartialPack, Arc<Memory>)> =
                empty.iter().map(|pack| ((pack.clone(), state.clone()), 1.0 / empty.len() as f64)).collect();
            for place in set.positions(index).map(Some).chain([None]) {
                for ((pack, state), reached) in std::mem::take(&mut packs) {
                    let step = |dice: &mut Walker| {
                        runner.charge(Hook::Card, path_fuel)?;
                        let mut pack = pack.clone();
                        player.memory = state.clone();
                        let mut filler = RuleFiller { set, runner, player };
                        let drawn = match place {
                            Some((position, slot)) => filler.fill(position, slot, &mut pack, dice)?,
                            None => filler.finish(&mut pack, dice).map(|()| None)?,
                        };
                        Ok::<_, Fault>((drawn, pack, player.memory.clone()))
                    };
                    Walker::try_walk(step, |(drawn, pack, state), chance| {
                        if let Some(((place, _), drawn)) = place.zip(drawn) {
                            let figures = &mut row[offsets[index] + place.slot * set.sheet_count()..];
                            count(set, figures, drawn, reached * chance);
                        }
                        if packs.len() <= PARTIAL_PACK_BUDGET {
                            *packs.entry((pack, state)).or_default() += reached * chance;
                        }
                    })?;
                    if packs.len() > PARTIAL_PACK_BUDGET {
                        return Err(WalkStop::GaveUp);
                    }
                }
            }
            for ((pack, state), reached) in packs.into_iter().filter(|_| layout.chance > Chance::NEVER) {
                let reached = reached * layout.chance.to_f64();
                pack.chances().for_each(|(card, chance)| row[card] += reached * chance);
                holos.add_scaled(&Distribution::always(pack.holos(set)), reached);
                *after.entry(state).or_default() += reached;
            }
        }
        Ok(PackWalk { row, after, holos })
    }

    /// Fills every layout at each step, so that a rare variant is as well known as the ordinary pack.
    fn estimate(&mut self, fuel: u64, player: &Participant, carries_state: bool) -> Result<PackOdds, Fault> {
        let width = self.width();
        let Self { set, empty, runner, offsets } = self;
        let weights = set.layout_weights();
        let step = |runner: &mut Runner, player: &mut Participant, dice: &mut SeededDice, row: &mut [f64]| {
            let (before, rolled) = (player.memory.clone(), dice.choose(&weights));
            let mut after = before.clone();
            let empty = &empty[if empty.len() > 1 { dice.uniform(empty.len() as u32) as usize } else { 0 }];
            for (index, layout) in set.layouts.iter().enumerate() {
                runner.charge(Hook::Card, fill_fuel(set, layout))?;
                let mut pack = empty.clone();
                player.memory = before.clone();
                let mut filler = RuleFiller { set, runner, player };
                for (place, slot) in set.positions(index) {
                    if let Some(drawn) = filler.fill(place, slot, &mut pack, dice)? {
                        count(set, &mut row[offsets[index] + place.slot * set.sheet_count()..], drawn, 1.0);
                    }
                }
                filler.finish(&mut pack, dice)?;
                pack.chances().for_each(|(card, chance)| row[card] += chance * layout.chance.to_f64());
                if index == rolled && carries_state {
                    after = player.memory.clone();
                }
            }
            player.memory = after;
            Ok(())
        };
        let sample = Sample::take(runner, (fuel, MOST_RUNS), width, (player, |_: &_| true), step)?;
        Ok(self.publish(&sample.means(), Some(&sample)))
    }

    fn publish(&self, row: &[f64], sample: Option<&Sample>) -> PackOdds {
        let set = self.set;
        let by_layout: Vec<Vec<Vec<f64>>> = (self.offsets.windows(2))
            .map(|ends| row[ends[0]..ends[1]].chunks(set.sheet_count()).map(<[f64]>::to_vec).collect())
            .collect();
        let (sizes, by_card) = (set.rarity_sizes(), set.printings_by_card());
        let copies = |card: usize, row: &[f64]| by_card[card].iter().map(|&index| row[index]).sum::<f64>();
        let per_pack = (0..sizes.len()).map(|rank| {
            let of_rank = |row: &[f64]| {
                set.cards
                    .iter()
                    .enumerate()
                    .filter(|(_, card)| card.rarity == rank)
                    .fold(0.0, |sum, (card, _)| sum + copies(card, row))
            };
            let known = || Estimate { mean: of_rank(row), variance: 0.0 };
            sample.filter(|_| sizes[rank] > 0).map_or_else(known, |sample| sample.estimate(of_rank))
        });
        let cards = set.cards.iter().enumerate().map(|(index, card)| CardOdds {
            number: card.number,
            name: card.name.clone(),
            rarity: set.rarities[card.rarity].id.clone(),
            chance: copies(index, row).min(1.0),
            interval: sample.map(|sample| sample.estimate(|row| copies(index, row)).interval()),
        });
        // Only named sheets can put a printing into a pack twice.
        let printing =
            |&per_pack: &f64| PrintingOdds { per_pack, chance: set.sheets.is_empty().then_some(per_pack) };
        let printings = row[..set.printing_count()].iter().map(printing).collect();
        let odds = PackOdds::assemble(set, &by_layout, per_pack.collect(), sample.is_none());
        odds.with_cards(set, cards.collect(), printings)
    }

    /// Estimates the packs needed to finish the set. It is never exact, because the collection grows and a rule may
    /// read it.
    fn finish(
        &mut self,
        fuel: u64,
        public: &RuledPack,
        player: &Participant,
        can_come: impl Fn(usize) -> bool,
    ) -> Result<Finish, Fault> {
        let Self { set, runner, .. } = self;
        let mut roller = PackRoller::new(set);
        let layout_fuel: Vec<u64> = set.layouts.iter().map(|layout| fill_fuel(set, layout)).collect();
        let keys: Vec<String> = set.cards.iter().map(|card| card.number.to_string()).collect();
        let missing = keys.iter().filter(|key| player.owned(key) == 0).count() as u32;
        let wanted: Vec<bool> =
            keys.iter().enumerate().map(|(card, key)| player.owned(key) == 0 && can_come(card)).collect();
        let reachable = wanted.iter().filter(|&&wanted| wanted).count() as u32;
        let step = |runner: &mut Runner, run: &mut (Participant, Vec<bool>, u32), dice: &mut SeededDice| {
            let (player, wanted, to_find) = run;
            roller.use_any_wrapper(dice);
            let (layout, cards) = roller.roll_with(&mut RuleFiller { set, runner, player }, dice)?;
            runner.charge(Hook::Card, layout_fuel[layout] + 200 * cards.len() as u64)?;
            for card in cards.iter().filter_map(|&index| set.printing(index).own) {
                *to_find -= u32::from(std::mem::take(&mut wanted[card]));
                player.gain(&keys[card]);
            }
            Ok(*to_find == 0)
        };
        let start = (player.clone(), wanted, reachable);
        let copy_fuel = 100 * (keys.len() as u64 - u64::from(missing));
        let mut packs = match reachable {
            0 => Wait::NONE,
            _ => estimate_wait(runner, fuel, (&start, copy_fuel), step)?,
        };
        // If the wait is too long to simulate and the rule ignores the collection, the long-run chances approximate
        // it.
        if packs.mean.is_none() && public.long_run.exact && !runner.reads.holdings && !public.reads.holdings {
            let wanted = public.long_run.cards.iter().zip(&start.1).filter(|(_, wanted)| **wanted);
            packs = long_collection::approximate_by_card(wanted.map(|(card, _)| card.chance).collect());
        }
        Ok(Finish { missing, unreachable: missing - reachable, packs, cost: None })
    }
}
