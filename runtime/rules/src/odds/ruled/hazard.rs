//! Finds a wait whose states are too many to walk, but which is the same whatever the misses were. A box of many
//! different prizes is like that.

use std::sync::Arc;

use super::steps::pull_fuel;
use super::wait::{Goal, Outlook, PLAYER_FUEL, Spending};
use super::{WalkStop, walked};
use crate::banner::Pity;
use crate::dice::SeededDice;
use crate::odds::walk::Walker;
use crate::odds::{ESTIMATE_SEED, Interval, Wait};
use crate::plugin::{Fault, Hook, Participant, RuledBanner, Runner};
use crate::price::Price;

/// As many runs of misses as the fuel allows must have the same chances and prices at every pull. It is evidence and
/// no proof, so the wait is still marked as an estimate.
const FEWEST_RUNS: usize = 5;
const MOST_RUNS: usize = 30;
const SLACK: f64 = 1e-12;

/// A pull's chance of a win, and the price of the request that it begins.
type Turn = (f64, Option<Arc<Price>>);

pub(super) fn common_outlook(
    goal: &Goal,
    runner: &mut Runner,
    fuel: u64,
    start: (&Participant, &Pity),
) -> Result<Outlook, WalkStop> {
    if goal.copies > 1 || !runner.has(Hook::Weigh) {
        return Err(WalkStop::GaveUp);
    }
    runner.allow(fuel);
    let mut dice = SeededDice::new(ESTIMATE_SEED);
    let first = turns_along_misses(goal, runner, start, &mut dice)?;
    for run in 1..MOST_RUNS {
        let agrees = |(one, other): (&Turn, &Turn)| (one.0 - other.0).abs() <= SLACK && one.1 == other.1;
        match walked(turns_along_misses(goal, runner, start, &mut dice).map_err(WalkStop::from))? {
            Some(other) if other.len() == first.len() && first.iter().zip(&other).all(agrees) => {}
            None if run >= FEWEST_RUNS => break,
            _ => return Err(WalkStop::GaveUp),
        }
    }
    let (mut waiting, mut mean, mut progress, mut spending) = (1.0, 0.0, Vec::new(), Spending::default());
    for (chance, price) in first {
        price.inspect(|price| spending.add(&price.currency, waiting * price.amount as f64));
        mean += waiting;
        waiting *= 1.0 - chance;
        progress.push(1.0 - waiting);
    }
    let interval = Some(Interval { low: mean, high: mean });
    Ok(Outlook { wait: Wait { exact: false, interval, ..Wait::exact(mean, progress.into_iter()) }, spending })
}

/// Returns each pull of one run of misses, up to the pull that is sure to win.
fn turns_along_misses(
    goal: &Goal,
    runner: &mut Runner,
    (player, pity): (&Participant, &Pity),
    dice: &mut SeededDice,
) -> Result<Vec<Turn>, Fault> {
    let (banner, ruled) = (goal.banner, RuledBanner::new(goal.banner));
    let (mut standing, mut turns) = ((player.clone(), pity.clone()), Vec::new());
    loop {
        let (player, pity) = &mut standing;
        let price = runner.begin_if_due(&banner.cost, player, pity)?;
        let (before, mut chance) = (player.memory.clone(), 0.0);
        let is_won = |dice: &mut Walker| {
            runner.charge(Hook::Tier, pull_fuel(banner))?;
            player.memory = before.clone();
            let tier = ruled.tier(runner, player, pity, dice)?;
            let (featured, entry) = ruled.pick_prize(tier, runner, player, pity, dice)?;
            Ok::<_, Fault>(goal.entries[banner.side_range(tier, featured).start + entry])
        };
        Walker::try_walk(is_won, |won, way| chance += if won { way } else { 0.0 })?;
        player.memory = before;
        turns.push((chance, price));
        if chance > 1.0 - SLACK {
            return Ok(turns);
        }
        standing = loop {
            runner.charge(Hook::Tier, PLAYER_FUEL / 10)?;
            let (mut player, mut pity) = standing.clone();
            let (outcome, _) = ruled.pull_towards(None, runner, &mut player, &mut pity, dice)?;
            if !goal.entries[outcome.index_in(banner)] {
                break (player, pity);
            }
        };
    }
}
