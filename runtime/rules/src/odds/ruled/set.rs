//! What a pack holds under a slot rule.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::sample::{MOST_RUNS, Sample, estimate_wait};
use super::{Inquiry, Share, Stop, add_scaled, walked, with_fuel_left};
use crate::chance::Chance;
use crate::dice::{Dice, SeededDice};
use crate::odds::chain::Chain;
use crate::odds::layouts::layout_work;
use crate::odds::wait::Estimate;
use crate::odds::walk::Walker;
use crate::odds::{CardOdds, Finish, PackOdds, SetOdds, Wait, long_collection};
use crate::pack::draft::Draft;
use crate::pack::{Layout, RuledSet, Set};
use crate::plugin::{Fault, Hook, Participant, Reads, RuleState, Runner};

/// Packs in the making that may be told apart at once. Fuel alone would let them fill the memory.
const DRAFT_BUDGET: usize = 50_000;

type Merged<K> = IndexMap<K, f64, FxBuildHasher>;

/// The long run of a ruled set's packs, which is the same for every player.
#[derive(Debug, Clone)]
pub struct RuledPack {
    pub long_run: PackOdds,
    reads: Reads,
    spare_fuel: u64,
}

impl RuledPack {
    pub fn new(inquiry: Inquiry, set: &Set) -> Result<Self, Fault> {
        let mut runner = inquiry.runner();
        let long_run = Odds::new(&mut runner, set).long_run(inquiry)?;
        let spare_fuel = if long_run.exact { inquiry.spare_fuel(runner.burnt()) } else { 0 };
        Ok(Self { long_run, reads: runner.reads, spare_fuel })
    }

    /// Whether these odds hold only for the minute of their inquiry.
    pub fn depend_on_time(&self) -> bool {
        self.reads.time
    }
}

impl SetOdds {
    /// The long run of a player who owns nothing, or else the next pack of `player`.
    pub fn ruled(inquiry: Inquiry, set: &Set, player: Option<&Participant>) -> Result<Self, Fault> {
        Self::ruled_from(inquiry, set, &RuledPack::new(inquiry, set)?, player)
    }

    /// As [`Self::ruled`], where the `public` odds at the inquiry's time are already known.
    pub fn ruled_from(
        inquiry: Inquiry,
        set: &Set,
        public: &RuledPack,
        player: Option<&Participant>,
    ) -> Result<Self, Fault> {
        let (mut runner, long_run, newcomer) = (inquiry.runner(), &public.long_run, Participant::default());
        let mut odds = Odds::new(&mut runner, set);
        let next = player
            .map(|player| odds.next(inquiry.fuel_for(Share::Pack) + public.spare_fuel / 3, player))
            .transpose()?;
        let can_come = |card: usize| next.iter().chain([long_run]).any(|pack| pack.cards[card].chance > 0.0);
        let finish = odds.finish(
            inquiry.fuel_for(Share::Finish) + public.spare_fuel / 3,
            public,
            player.unwrap_or(&newcomer),
            can_come,
        )?;
        let rule = Some(inquiry.note(&[public.reads, runner.reads]));
        Ok(Self { rule, ..Self::from_parts(set, next.unwrap_or_else(|| long_run.clone()), finish) })
    }
}

/// A new player's first pack, and what the rule read for it.
pub(super) fn first_pack(inquiry: Inquiry, set: &Set) -> Result<(PackOdds, Reads), Fault> {
    let mut runner = inquiry.runner();
    let pack = Odds::new(&mut runner, set)
        .next(inquiry.fuel_for(Share::LongRunWalk) / 2, &Participant::default())?;
    Ok((pack, runner.reads))
}

/// As [`first_pack`], but it gives up where that would estimate.
pub(super) fn walk_first_pack(runner: &mut Runner, set: &Set) -> Result<PackOdds, Stop> {
    let mut odds = Odds::new(runner, set);
    let (row, _) = odds.walk_pack(&mut Participant::default(), &RuleState::default())?;
    Ok(odds.publish(&row, None))
}

/// What it costs the host to fill a layout and to settle its cards.
fn fill_fuel(set: &Set, layout: &Layout) -> u64 {
    let cards: u64 = layout.slots.iter().map(|slot| u64::from(slot.count)).sum();
    let ranks = set.rarities.len();
    layout_work(layout, ranks) + (cards + 4) * 5 * ranks as u64 + 4 * set.cards.len() as u64
}

/// A pack is described by one row of figures: each card's chance, then for each layout, slot and rank
/// the mean number of cards taken.
struct Odds<'r, 'a> {
    ruled: RuledSet<'r>,
    runner: &'r mut Runner<'a>,
    /// Where each layout's figures begin, and where the last one's end.
    offsets: Vec<usize>,
}

impl<'r, 'a> Odds<'r, 'a> {
    fn new(runner: &'r mut Runner<'a>, set: &'r Set) -> Self {
        let mut offsets = vec![set.cards.len()];
        for (at, layout) in set.layouts.iter().enumerate() {
            offsets.push(offsets[at] + layout.slots.len() * set.rarities.len());
        }
        Self { ruled: RuledSet::new(set), runner, offsets }
    }

    fn width(&self) -> usize {
        self.offsets[self.offsets.len() - 1]
    }

    fn long_run(&mut self, inquiry: Inquiry) -> Result<PackOdds, Fault> {
        match walked(self.walk_long_run(inquiry.fuel_for(Share::LongRunWalk)))? {
            Some(row) => Ok(self.publish(&row, None)),
            None => self.estimate(inquiry.fuel_for(Share::LongRunEstimate), &Participant::default(), true),
        }
    }

    fn next(&mut self, fuel: u64, player: &Participant) -> Result<PackOdds, Fault> {
        self.runner.allow(fuel);
        match walked(self.walk_pack(&mut player.clone(), &player.state))? {
            Some((row, _)) => Ok(self.publish(&row, None)),
            None => self.estimate(fuel, player, false),
        }
    }

    /// Weighs the pack of each state that the rule can reach by how often a player is in it.
    fn walk_long_run(&mut self, fuel: u64) -> Result<Vec<f64>, Stop> {
        self.runner.allow(fuel);
        let (mut rows, mut player) = (Vec::new(), Participant::default());
        let chain = Chain::try_explore(RuleState::default(), |state, emit| {
            let (row, after) = self.walk_pack(&mut player, state)?;
            after.into_iter().for_each(|(next, chance)| emit(next, rows.len(), chance));
            rows.push(row);
            Ok::<_, Stop>(())
        })?;
        let mut shares = vec![0.0; rows.len()];
        let chain = chain.filter(Chain::has_one_fate).ok_or(Stop::GaveUp)?;
        let tally = |state: usize, rate: f64| shares[state] += rate;
        with_fuel_left(self.runner, fuel, |budget| chain.long_run(budget, tally))?.ok_or(Stop::GaveUp)?;
        let mut total = vec![0.0; self.width()];
        rows.iter().zip(shares).for_each(|(row, share)| add_scaled(&mut total, row, share));
        Ok(total)
    }

    /// One pack's row, and the states that it leaves. Equal drafts are merged after every card.
    fn walk_pack(
        &mut self,
        player: &mut Participant,
        state: &RuleState,
    ) -> Result<(Vec<f64>, Merged<RuleState>), Stop> {
        let (mut row, mut after) = (vec![0.0; self.width()], Merged::default());
        let Self { ruled, runner, offsets, .. } = self;
        let set = ruled.set;
        let path_fuel = 500 + 80 * set.rarities.len() as u64 + 3 * set.cards.len() as u64;
        runner.charge(Hook::Card, 100 * row.len() as u64)?;
        for (index, layout) in set.layouts.iter().enumerate() {
            let mut drafts: Merged<(Draft, RuleState)> =
                Merged::from_iter([((ruled.empty.clone(), state.clone()), 1.0)]);
            for place in ruled.places(index).map(Some).chain([None]) {
                for ((draft, state), reached) in std::mem::take(&mut drafts) {
                    let step = |dice: &mut Walker| {
                        runner.charge(Hook::Card, path_fuel)?;
                        let mut draft = draft.clone();
                        player.state = state.clone();
                        let rank = match place {
                            Some(place) => ruled.draw(place, &mut draft, runner, player, dice)?,
                            None => ruled.finish(&mut draft, runner, player, dice).map(|()| None)?,
                        };
                        Ok::<_, Fault>((rank, draft, player.state.clone()))
                    };
                    Walker::try_walk(step, |(rank, draft, state), chance| {
                        if let Some((place, rank)) = place.zip(rank) {
                            row[offsets[index] + place.slot * set.rarities.len() + rank] += reached * chance;
                        }
                        if drafts.len() <= DRAFT_BUDGET {
                            *drafts.entry((draft, state)).or_default() += reached * chance;
                        }
                    })?;
                    if drafts.len() > DRAFT_BUDGET {
                        return Err(Stop::GaveUp);
                    }
                }
            }
            for ((draft, state), reached) in drafts.into_iter().filter(|_| layout.chance > Chance::NEVER) {
                let reached = reached * layout.chance.to_f64();
                draft.chances().for_each(|(card, chance)| row[card] += reached * chance);
                *after.entry(state).or_default() += reached;
            }
        }
        Ok((row, after))
    }

    /// Fills every layout at each step, so that a rare variant is as well known as the ordinary pack.
    fn estimate(&mut self, fuel: u64, player: &Participant, carries_state: bool) -> Result<PackOdds, Fault> {
        let width = self.width();
        let Self { ruled, runner, offsets } = self;
        let (set, weights) = (ruled.set, ruled.set.layout_weights());
        let step = |runner: &mut Runner, player: &mut Participant, dice: &mut SeededDice, row: &mut [f64]| {
            let (before, rolled) = (player.state.clone(), dice.choose(&weights));
            let mut after = before.clone();
            for (index, layout) in set.layouts.iter().enumerate() {
                runner.charge(Hook::Card, fill_fuel(set, layout))?;
                let mut draft = ruled.empty.clone();
                player.state = before.clone();
                for place in ruled.places(index) {
                    if let Some(rank) = ruled.draw(place, &mut draft, runner, player, dice)? {
                        row[offsets[index] + place.slot * set.rarities.len() + rank] += 1.0;
                    }
                }
                ruled.finish(&mut draft, runner, player, dice)?;
                draft.chances().for_each(|(card, chance)| row[card] += chance * layout.chance.to_f64());
                if index == rolled && carries_state {
                    after = player.state.clone();
                }
            }
            player.state = after;
            Ok(())
        };
        let sample = Sample::take(runner, (fuel, MOST_RUNS), width, player, step)?;
        Ok(self.publish(&sample.means(), Some(&sample)))
    }

    fn publish(&self, row: &[f64], sample: Option<&Sample>) -> PackOdds {
        let set = self.ruled.set;
        let by_layout: Vec<Vec<Vec<f64>>> = (self.offsets.windows(2))
            .map(|ends| row[ends[0]..ends[1]].chunks(set.rarities.len()).map(<[f64]>::to_vec).collect())
            .collect();
        let sizes = set.rarity_sizes();
        let per_pack = (0..sizes.len()).map(|rank| {
            let of_rank = |row: &[f64]| {
                set.cards
                    .iter()
                    .zip(row)
                    .filter(|(card, _)| card.rarity == rank)
                    .fold(0.0, |sum, (_, more)| sum + more)
            };
            let known = || Estimate { mean: of_rank(row), variance: 0.0 };
            sample.filter(|_| sizes[rank] > 0).map_or_else(known, |sample| sample.estimate(of_rank))
        });
        let cards = set.cards.iter().enumerate().map(|(index, card)| CardOdds {
            number: card.number,
            name: card.name.clone(),
            rarity: set.rarities[card.rarity].id.clone(),
            chance: row[index],
            interval: sample.map(|sample| sample.estimate(|row| row[index]).interval()),
        });
        PackOdds {
            cards: cards.collect(),
            ..PackOdds::assemble(set, &by_layout, per_pack.collect(), sample.is_none())
        }
    }

    /// Always an estimate: the collection grows as it is gathered, and a rule may read it.
    fn finish(
        &mut self,
        fuel: u64,
        public: &RuledPack,
        player: &Participant,
        can_come: impl Fn(usize) -> bool,
    ) -> Result<Finish, Fault> {
        let Self { ruled, runner, .. } = self;
        let layout_fuel: Vec<u64> =
            ruled.set.layouts.iter().map(|layout| fill_fuel(ruled.set, layout)).collect();
        let keys: Vec<String> = ruled.set.cards.iter().map(|card| card.number.to_string()).collect();
        let missing = keys.iter().filter(|key| player.owned(key) == 0).count() as u32;
        let wanted: Vec<bool> =
            keys.iter().enumerate().map(|(card, key)| player.owned(key) == 0 && can_come(card)).collect();
        let reachable = wanted.iter().filter(|&&wanted| wanted).count() as u32;
        let step = |runner: &mut Runner, run: &mut (Participant, Vec<bool>, u32), dice: &mut SeededDice| {
            let (player, wanted, to_find) = run;
            let (layout, cards) = ruled.roll(runner, player, dice)?;
            runner.charge(Hook::Card, layout_fuel[layout] + 200 * cards.len() as u64)?;
            for card in cards {
                *to_find -= u32::from(std::mem::take(&mut wanted[card as usize]));
                player.gain(&keys[card as usize]);
            }
            Ok(*to_find == 0)
        };
        let start = (player.clone(), wanted, reachable);
        let copy_fuel = 100 * (keys.len() as u64 - u64::from(missing));
        let mut packs = match reachable {
            0 => Wait::NONE,
            _ => estimate_wait(runner, fuel, (&start, copy_fuel), step)?,
        };
        // Unless the rule looks at the collection, a long one is found at the long run's chances.
        if packs.mean.is_none() && public.long_run.exact && !runner.reads.holdings && !public.reads.holdings {
            let wanted = public.long_run.cards.iter().zip(&start.1).filter(|(_, wanted)| **wanted);
            packs = long_collection::approximate_by_card(wanted.map(|(card, _)| card.chance).collect());
        }
        Ok(Finish { missing, unreachable: missing - reachable, packs })
    }
}
