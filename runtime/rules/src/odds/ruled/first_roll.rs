//! A new player's first pull or pack, with and without a rule.
//!
//! The long run is worked out with the clock standing still, so it misses a rule that acts once a day or only at
//! other hours. The first roll shows a daily rule, and a search of the coming week finds a rule for other hours.

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::{FuelShare, OddsQuery, WalkStop, banner, set, walked};
use crate::banner::{Banner, Pity};
use crate::odds::PackOdds;
use crate::odds::banner::featured_chance;
use crate::odds::banner_rates::tier_chances;
use crate::odds::column::{Column, listed_entries};
use crate::pack::Set;
use crate::plugin::{Fault, Participant, Runner, Subject};

/// The hours that are searched: a week, and the rest of today.
const HOURS: i64 = 8 * 24;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FirstRoll {
    pub exact: bool,
    /// A time within the coming week at which the rule gives other odds than now, if one was found.
    pub later: Option<Timestamp>,
    /// Every tier or rarity, and whatever else the rule moves.
    pub figures: Vec<FirstRollFigure>,
}

/// A chance on a banner, or a mean number of cards in a pack.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct FirstRollFigure {
    pub name: String,
    pub without: f64,
    pub with: f64,
    /// The figure with the rule, at the time [`FirstRoll::later`].
    pub later: Option<f64>,
}

/// The figures of one roll: first those of the tiers or rarities, then the details.
struct Figures {
    values: Vec<f64>,
    exact: bool,
}

fn differ(one: f64, other: f64) -> bool {
    (one - other).abs() > 1e-9 * one.max(other)
}

impl FirstRoll {
    /// `player` is new but for what a test has given them.
    pub fn new(query: OddsQuery, player: &Participant) -> Result<Self, Fault> {
        let ((names, main_figures), without, (with, reads_time)) = match query.stack.subject() {
            Subject::Set(set) => {
                let (pack, reads) = set::first_pack(query, set, player)?;
                (set_names(set), of_pack(set, &PackOdds::new(set)), (of_pack(set, &pack), reads.time))
            }
            Subject::Banner(banner) => {
                let tiers = tier_chances(&banner.tiers, &Pity::fresh(banner).counts);
                let plain = Column::built_in(banner, &tiers, |tier| featured_chance(banner, tier, false));
                let (pull, reads) = banner::first_pull(query, banner, player)?;
                (banner_names(banner), of_pull(&plain), (of_pull(&pull), reads.time))
            }
        };
        let later = if reads_time && with.exact { next_change(query, player, &with)? } else { None };
        let exact = with.exact && without.exact;
        let figure = |(index, name): (usize, String)| {
            let (without, with) = (without.values[index], with.values[index]);
            let later = later.as_ref().map(|(_, figures)| figures.values[index]);
            // In an estimate every detail moves a little by luck alone.
            let moves = exact && (differ(without, with) || later.is_some_and(|later| differ(with, later)));
            let is_main = index < main_figures && (without > 0.0 || with > 0.0);
            (is_main || moves).then_some(FirstRollFigure { name, without, with, later })
        };
        let figures = names.into_iter().enumerate().filter_map(figure).collect();
        Ok(Self { exact, later: later.map(|(time, _)| time), figures })
    }
}

/// Tries each coming hour, then each half hour, then each quarter, for as long as the fuel lasts.
fn next_change(
    query: OddsQuery,
    player: &Participant,
    now: &Figures,
) -> Result<Option<(Timestamp, Figures)>, Fault> {
    let Ok(this_hour) = Timestamp::from_second(query.now.as_second().div_euclid(3600) * 3600) else {
        return Ok(None);
    };
    let minutes = [0, 30, 15, 45].into_iter().flat_map(|past| (0..HOURS).map(move |hour| 60 * hour + past));
    let times = minutes.filter_map(|minutes| this_hour.checked_add(SignedDuration::from_mins(minutes)).ok());
    let mut fuel = query.fuel_for(FuelShare::LongRunWalk);
    for time in times.filter(|&time| time > query.now) {
        let mut runner = OddsQuery { now: time, fuel, ..query }.runner();
        let Some(figures) = walked(walk(&mut runner, query.stack.subject(), player, fuel))? else { break };
        if figures.values.iter().zip(&now.values).any(|(&then, &now)| differ(then, now)) {
            return Ok(Some((time, figures)));
        }
        fuel = fuel.saturating_sub(runner.burnt());
    }
    Ok(None)
}

fn walk(
    runner: &mut Runner,
    subject: &Subject,
    player: &Participant,
    fuel: u64,
) -> Result<Figures, WalkStop> {
    match subject {
        Subject::Set(set) => set::walk_first_pack(runner, set, player).map(|pack| of_pack(set, &pack)),
        Subject::Banner(banner) => {
            banner::walk_first_pull(runner, banner, player, fuel).map(|pull| of_pull(&pull))
        }
    }
}

/// Returns the names of the figures of [`of_pack`], and how many of them are of rarities.
fn set_names(set: &Set) -> (Vec<String>, usize) {
    let rarities = set.rarities.iter().map(|rarity| format!("{} cards", rarity.name));
    let cards = set.cards.iter().map(|card| format!("{} {}", card.number, card.name));
    (rarities.chain(cards).collect(), set.rarities.len())
}

fn of_pack(set: &Set, pack: &PackOdds) -> Figures {
    let rarities = pack.rarities.values().map(|rarity| rarity.per_pack);
    let cards = set.cards.iter().enumerate().map(|(index, card)| {
        pack.cards.get(index).map_or(pack.rarities[card.rarity].per_card, |card| card.chance)
    });
    Figures { values: rarities.chain(cards).collect(), exact: pack.exact }
}

/// Returns the names of the figures of [`of_pull`], and how many of them are of tiers.
fn banner_names(banner: &Banner) -> (Vec<String>, usize) {
    let tiers = banner.tiers.iter().map(|tier| tier.name.clone());
    let entries = listed_entries(banner)
        .map(|(tier, _, entry)| format!("{} ({})", entry.prize.title(), banner.tiers[tier].name));
    (tiers.chain(["Shiny".to_owned()]).chain(entries).collect(), banner.tiers.len())
}

fn of_pull(pull: &Column) -> Figures {
    let values = [&pull.tiers[..], &[pull.shiny.iter().sum()], &pull.entries].concat();
    Figures { values, exact: pull.intervals.is_none() }
}
