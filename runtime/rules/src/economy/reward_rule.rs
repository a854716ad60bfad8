//! A rule that pays players for what they do in the game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GameEvent, Trigger};
use crate::banner::{Prize, Reward};
use crate::chance::Chance;
use crate::dice::{Decided, Dice};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RewardRule {
    /// Rules that would have the same id are told apart by their order, as `ID`, `ID+2` and so on.
    pub id: String,
    pub trigger: Trigger,
    pub conditions: Conditions,
    pub chance: Chance,
    pub gives: Vec<Prize>,
    /// How many times a win pays `gives`.
    pub amount: u32,
}

/// Every condition that is given must hold.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Conditions {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub species: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub exclude_species: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shiny: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_level: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub first_catch_of_species: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub per_pokemon: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dex_every: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dex_percent: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes_every: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advancement: Option<String>,
}

/// How far an event takes a player with one rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// The rule is rolled so many times. What the daily cap blocks is lost.
    Rolls(u32),
    /// The player has reached so many of its milestones in all. Each is rolled once, and waits if the cap blocks it.
    Milestones(u32),
    /// It is rolled once if the player has never had so many species before.
    Record(u32),
    /// It is a milestone if they have never caught this species before.
    FirstCatch,
}

impl Conditions {
    fn allow(&self, species: &String, is_shiny: bool) -> bool {
        (self.species.is_empty() || self.species.contains(species))
            && !self.exclude_species.contains(species)
            && self.shiny.is_none_or(|wanted| wanted == is_shiny)
    }
}

impl RewardRule {
    /// Returns the name under which the ledger counts a player's milestones. It does not depend on the rule's order,
    /// so a rule that is added before this one cannot make it pay them again.
    pub fn milestones_name(&self) -> &str {
        self.id.split_once('+').map_or(&self.id, |(shared, _)| shared)
    }

    /// Returns `None` if the event is nothing to this rule.
    pub fn progress(&self, event: &GameEvent) -> Option<Progress> {
        let it = Some(&self.conditions).filter(|_| self.trigger == event.trigger())?;
        let before = |from: Option<u32>, now: u32| from.unwrap_or(now.saturating_sub(1));
        let progress = match *event {
            GameEvent::Capture { ref species, level, shiny } => {
                let holds = it.allow(species, shiny) && it.min_level.is_none_or(|least| level >= least);
                holds.then_some(if it.first_catch_of_species {
                    Progress::FirstCatch
                } else {
                    Progress::Rolls(1)
                })
            }
            GameEvent::LevelUp { ref species, from, level, shiny } => {
                let gained = before(from, level).saturating_add(1)..=level;
                let is_crossed = it.level.map_or(!gained.is_empty(), |wanted| gained.contains(&wanted));
                let is_once = it.level.is_some() && !it.per_pokemon;
                let progress = if is_once { Progress::Milestones(1) } else { Progress::Rolls(1) };
                (is_crossed && it.allow(species, shiny)).then_some(progress)
            }
            GameEvent::DexProgress { owned, total, .. } => {
                let is_reached = |percent: f64| f64::from(owned) * 100.0 >= percent * f64::from(total);
                it.dex_percent.is_none_or(is_reached).then_some(match (it.dex_every, it.dex_percent) {
                    (Some(every), _) => Progress::Milestones(owned / every),
                    (None, Some(_)) => Progress::Milestones(1),
                    (None, None) => Progress::Record(owned),
                })
            }
            GameEvent::PlayTime { from, minutes } => {
                let crossed = |every: u32| (minutes / every).saturating_sub(before(from, minutes) / every);
                let progress =
                    it.minutes_every.map_or(Progress::Milestones(1), |it| Progress::Rolls(crossed(it)));
                it.minutes.is_none_or(|least| minutes >= least).then_some(progress)
            }
            GameEvent::Advancement { ref advancement } => {
                (it.advancement.as_ref() == Some(advancement)).then_some(Progress::Milestones(1))
            }
        };
        progress.filter(|progress| !matches!(progress, Progress::Rolls(0) | Progress::Milestones(0)))
    }

    /// Returns whether it pays a player once for each milestone, and not each time.
    pub fn is_milestone(&self) -> bool {
        let it = &self.conditions;
        match self.trigger {
            Trigger::Capture => it.first_catch_of_species,
            Trigger::LevelUp => it.level.is_some() && !it.per_pokemon,
            Trigger::DexProgress => it.dex_every.is_some() || it.dex_percent.is_some(),
            Trigger::PlayTime => it.minutes_every.is_none(),
            Trigger::Advancement => true,
        }
    }

    /// Returns the most packs that `gives` can come to, once.
    pub fn most_packs(&self) -> u64 {
        let parts = self.gives.iter().flat_map(Prize::parts);
        let packs = parts.filter(|part| matches!(part.least(), Prize::Pack(_)));
        packs.filter_map(Prize::amounts).map(|[_, most]| most).sum()
    }

    /// Rolls its chance. A win pays `gives` so many `times`.
    pub fn roll(&self, times: u32, dice: &mut impl Dice) -> Option<Vec<Reward>> {
        let is_won = dice.flip(self.chance);
        dice.decided(Decided::Earned(is_won));
        is_won.then(|| (0..times).flat_map(|_| &self.gives).map(|prize| prize.settle(dice)).collect())
    }
}
