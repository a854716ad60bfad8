//! Rolls the reward rules for something that a player did in the game.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use pullsmith_content::species_key;
use pullsmith_ledger::{Asset, Event, Place, Posting, RewardRoll, Winnings};
use pullsmith_rules::banner::{Payout, Reward};
use pullsmith_rules::economy::{GameEvent, Progress, RewardRule, Trigger};
use pullsmith_rules::names::{self, ID_BYTES};

use super::action::{Action, Transaction};
use crate::error::within;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::{Error, Result};

// These are the scopes of the tallies. The first two count by rule, and the third by species.
const REACHED: &str = "rewards/reached";
const WAITING: &str = "rewards/waiting";
const CAUGHT: &str = "rewards/caught";
const PACKS: &str = "packs";

/// Once an event has made this many rolls or paid this many prizes, each further rule is rolled only once. Its other
/// milestones wait for the next event.
const MOST_ROLLS: usize = 1000;

pub(super) struct Earn(GameEvent);

#[derive(PartialEq)]
pub(super) struct Inputs {
    due: Vec<Due>,
    /// The milestones and first catches that this event reaches.
    reached: Vec<(Asset, u64)>,
    /// The tally of today's packs, and how many more the cap allows.
    cap: Option<(Asset, u64)>,
}

/// The rolls of one rule.
#[derive(PartialEq)]
struct Due {
    /// Its index among the catalog's rules.
    rule: usize,
    new: u64,
    /// Milestones that the daily cap blocked earlier.
    waiting: u64,
}

impl Earn {
    pub fn new(mut event: GameEvent) -> Self {
        match &mut event {
            GameEvent::Capture { species, .. } | GameEvent::LevelUp { species, .. } => {
                *species = species_key(species)
            }
            GameEvent::Advancement { advancement } => {
                *advancement = names::game_id(advancement).unwrap_or_default()
            }
            GameEvent::DexProgress { .. } | GameEvent::PlayTime { .. } => {}
        }
        Self(event)
    }

    /// Returns the event as rules see it, and the species if it is a first catch that some rule needs to know of.
    fn as_counted(&self, transaction: &Transaction<'_>) -> Result<(GameEvent, Option<&str>)> {
        let (books, player, rules) =
            (transaction.books, transaction.player.id, &transaction.catalog().economy.rewards);
        let needs_catches =
            |it: &RewardRule| it.conditions.first_catch_of_species || it.trigger == Trigger::DexProgress;
        Ok(match &self.0 {
            GameEvent::Capture { species, .. } if rules.iter().any(needs_catches) => {
                let is_first = !books.tallies(player, CAUGHT)?.contains_key(species);
                (self.0.clone(), is_first.then_some(species))
            }
            &GameEvent::DexProgress { owned, total, with_gifts: true } => {
                let (caught, won) = (books.tallies(player, CAUGHT)?, books.pokemon_won(player)?);
                let gifts = won
                    .iter()
                    .filter(|(species, wins)| **wins > 0 && !caught.contains_key(&species_key(species)));
                let owned = owned.saturating_sub(gifts.count() as u32);
                (GameEvent::DexProgress { owned, total, with_gifts: false }, None)
            }
            other => (other.clone(), None),
        })
    }
}

impl Action for Earn {
    type Inputs = Inputs;

    fn check(&self) -> Result<()> {
        match &self.0 {
            GameEvent::Capture { species, .. } | GameEvent::LevelUp { species, .. } => {
                within("the length of `species`", species.len() as u64, ID_BYTES as u64)
            }
            GameEvent::DexProgress { owned, total, .. } if owned > total => {
                Err(Error::Invalid(format!("`owned` is {owned}, which is more than the `total` of {total}")))
            }
            GameEvent::DexProgress { total, .. } => within("`total`", *total, 100_000_u32),
            GameEvent::Advancement { advancement } if advancement.is_empty() || advancement.len() > 256 => {
                Err(Error::Invalid(
                    "`advancement` must be an id, such as minecraft:story/mine_diamond".to_owned(),
                ))
            }
            GameEvent::Advancement { .. } | GameEvent::PlayTime { .. } => Ok(()),
        }
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Inputs> {
        let (economy, (event, first_catch)) = (&transaction.catalog().economy, self.as_counted(transaction)?);
        let tallies = |scope: &str| transaction.books.tallies(transaction.player.id, scope);
        let count = |all: &BTreeMap<String, u64>, name: &str| all.get(name).copied().unwrap_or(0);
        let (before, waiting, mut due) = (tallies(REACHED)?, tallies(WAITING)?, Vec::new());
        let mut reached = Vec::from_iter(first_catch.map(|species| (Asset::tally(CAUGHT, species), 1)));
        for (index, rule) in economy.rewards.iter().enumerate() {
            let mut reach = |total: u32| {
                let more = u64::from(total).saturating_sub(count(&before, rule.milestones_name()));
                let tally = Asset::tally(REACHED, rule.milestones_name());
                if more > 0 && reached.iter().all(|(counted, _)| *counted != tally) {
                    reached.push((tally, more));
                }
                more
            };
            let new = match rule.progress(&event) {
                None => 0,
                Some(Progress::Rolls(rolls)) => rolls.into(),
                Some(Progress::Milestones(total)) => reach(total),
                Some(Progress::Record(total)) => reach(total).min(1),
                Some(Progress::FirstCatch) => first_catch.is_some().into(),
            };
            // Another advancement may never come, so the milestones of our own triggers are paid at any event.
            let is_its_turn = rule.trigger == event.trigger() || !rule.trigger.is_of_mod();
            let waiting = if is_its_turn && rule.is_milestone() { count(&waiting, &rule.id) } else { 0 };
            due.extend((new + waiting > 0).then_some(Due { rule: index, new, waiting }));
        }
        // The mod's cap keeps its UTC day, whatever the server's zone.
        let today = format!("rewards/day/{}", TimeZone::UTC.to_datetime(transaction.now).date());
        let cap = economy.daily_pack_cap.filter(|_| !due.is_empty()).map(|cap| {
            let room = u64::from(cap).saturating_sub(count(&tallies(&today)?, PACKS));
            Ok::<_, Error>((Asset::tally(&today, PACKS), room))
        });
        Ok(Inputs { due, reached, cap: cap.transpose()? })
    }

    fn roll(&self, Inputs { due, reached, cap }: &Inputs, roll: &mut Roll<'_>) -> Result<Event> {
        let economy = &roll.catalog().economy;
        let (mut earned, mut room) = (Earned::default(), cap.as_ref().map(|(_, room)| *room));
        let mut tallies: Vec<(Asset, i64)> =
            reached.iter().map(|(it, more)| (it.clone(), *more as i64)).collect();
        for &Due { rule, new, waiting } in due {
            let (rule, mut left) = (&economy.rewards[rule], new + waiting);
            while left > 0 && (left == new + waiting || !earned.is_full()) {
                let Some(times) = times_allowed(rule, room, economy.daily_pack_cap) else { break };
                let packs = earned.draw(rule, times, roll);
                (room, left) = (room.map(|room| room - packs), left - 1);
            }
            let change = if rule.is_milestone() { left as i64 - waiting as i64 } else { 0 };
            tallies.push((Asset::tally(WAITING, &rule.id), change));
        }
        tallies
            .extend(cap.clone().zip(room).map(|((tally, before), after)| (tally, (before - after) as i64)));
        tallies.retain(|(_, change)| *change != 0);
        if earned.rolls.is_empty() && tallies.is_empty() {
            return Err(Refusal::NothingEarned.into());
        }
        roll.postings.extend(tallies.into_iter().map(|(it, change)| Posting::new(Place::Tally, it, change)));
        earned.award(self.0.clone(), roll)
    }
}

/// Returns how many times a win may pay the rule's prizes, or `None` if the daily cap blocks it.
fn times_allowed(rule: &RewardRule, room: Option<u64>, cap: Option<u32>) -> Option<u32> {
    let Some(fitting) = room.and_then(|room| room.checked_div(rule.most_packs())) else {
        return Some(rule.amount);
    };
    let times = fitting.min(rule.amount.into()) as u32;
    // A milestone comes only once, so it waits for a day on which all of it fits, if there can be one.
    let can_wait = rule.is_milestone() && room < cap.map(u64::from);
    (times == rule.amount || (times > 0 && !can_wait)).then_some(times)
}

#[derive(Default)]
struct Earned {
    rolls: Vec<RewardRoll>,
    rewards: Vec<Reward>,
}

impl Earned {
    fn is_full(&self) -> bool {
        self.rolls.len().max(self.rewards.len()) >= MOST_ROLLS
    }

    /// Rolls a rule once, and returns the number of packs that it paid.
    fn draw(&mut self, rule: &RewardRule, times: u32, roll: &mut Roll<'_>) -> u64 {
        let won = rule.roll(times, roll.dice.begin_roll());
        self.rolls.push(RewardRoll {
            rule: rule.id.clone(),
            chance: rule.chance.to_f64(),
            times,
            won: won.is_some(),
        });
        let payouts = won.iter().flatten().flat_map(Reward::payouts);
        let packs =
            payouts.map(|it| if let Payout::Packs(packs) = it { packs.count.into() } else { 0 }).sum();
        self.rewards.extend(won.into_iter().flatten());
        packs
    }

    fn award(self, event: GameEvent, roll: &mut Roll<'_>) -> Result<Event> {
        let winnings = Winnings { rewards: self.rewards, in_binder: roll.is_in_binder() };
        roll.award(Event::Earn { event, rolls: self.rolls, winnings })
    }
}

/// Which rules were due followed from the tallies of the time, so only their dice are thrown again.
pub(super) fn replay(event: &GameEvent, rolls: &[RewardRoll], roll: &mut Roll<'_>) -> Result<Event> {
    let mut earned = Earned::default();
    for RewardRoll { rule, times, .. } in rolls {
        let unknown = || Error::Invalid(format!("its revision has no reward rule `{rule}`"));
        earned.draw(roll.catalog().economy.reward_rule(rule).ok_or_else(unknown)?, *times, roll);
    }
    earned.award(event.clone(), roll)
}
