//! Limits, offers and reward rules in words.

use jiff::Timestamp;
use pullsmith_engine::{GameEvent, Limit, Per, Quote, ShopOffer};
use pullsmith_lang::{NameKind, t};
use pullsmith_rules::banner::Prize;
use pullsmith_rules::economy::{Conditions, RewardRule, Trigger};
use pullsmith_rules::limit::Allowance;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::names::title_case;
use serde::Serialize;

use crate::{PrizeView, View};

/// The mod's own rules name a hundred species each, so a condition lists only so many.
const SPECIES_LISTED: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct RewardRuleView {
    /// What a player has to do, such as `Catch a Pokémon`.
    pub task: String,
    /// What else must hold, such as `shiny`.
    pub conditions: Vec<String>,
    /// Every species that it names, if there are too many for `conditions`.
    pub species: Vec<String>,
    pub chance: f64,
    pub prizes: Vec<PrizeView>,
    /// All that a win pays, as one phrase.
    pub pays: String,
}

impl View<'_> {
    /// A limit, such as `3 a day`.
    pub fn limit(&self, limit: Limit) -> String {
        let id = match limit.per {
            Per::Day => "limit-day",
            Per::Week => "limit-week",
            Per::Run => "limit-run",
            Per::Ever => "limit-ever",
        };
        t!(self, id, count = limit.count)
    }

    /// Returns how many pulls or packs the tightest of a quote's limits allows, and its words.
    pub fn room(&self, quote: &Quote, now: Timestamp) -> Option<(u32, String)> {
        let by_prizes = quote.pulls_left.filter(|&left| left < ROLLS_PER_REQUEST.into());
        let by_prizes = by_prizes.map(|left| (left as u32, t!(self, "refusal-pool-empty", count = left)));
        let by_limit = quote.limit.map(|limit| (limit.left, self.allowance(limit, now)));
        by_limit.into_iter().chain(by_prizes).min_by_key(|(left, _)| *left)
    }

    /// What a limit still allows, and when it allows more if it is used up.
    pub fn allowance(&self, Allowance { limit, left, resets }: Allowance, now: Timestamp) -> String {
        match resets.filter(|_| left == 0 && limit.per != Per::Run) {
            Some(resets) => {
                t!(self, "limit-resets", limit = self.limit(limit), time = self.between(now, resets))
            }
            None => t!(self, "limit-left", limit = self.limit(limit), count = left),
        }
    }

    /// Some prizes as one phrase, with what their bundles hold.
    pub fn prize_list(&self, prizes: &[Prize]) -> String {
        self.list(prizes.iter().map(|prize| self.in_full(&self.prize(prize))))
    }

    pub fn offer_description(&self, offer: &ShopOffer) -> Option<String> {
        offer.description.as_ref().map(|text| self.name(NameKind::Description, &offer.id, text))
    }

    fn species(&self, id: &str) -> String {
        self.name_from_id(NameKind::Pokemon, id)
    }

    fn advancement(&self, id: &str) -> String {
        self.name(NameKind::Advancement, id, &title_case(id.rsplit([':', '/']).next().unwrap_or(id)))
    }

    fn minutes(&self, minutes: u32) -> String {
        self.duration(u64::from(minutes) * 60)
    }

    /// What a player did, such as `Caught Pikachu`.
    pub fn game_event(&self, event: &GameEvent) -> String {
        match event {
            GameEvent::Capture { species, .. } => t!(self, "event-capture", name = self.species(species)),
            GameEvent::LevelUp { species, level, .. } => {
                t!(self, "event-level-up", name = self.species(species), level = *level)
            }
            GameEvent::DexProgress { owned, .. } => t!(self, "event-dex", count = *owned),
            GameEvent::PlayTime { minutes, .. } => t!(self, "event-play-time", time = self.minutes(*minutes)),
            GameEvent::Advancement { advancement } => self.advancement(advancement),
        }
    }

    pub fn reward_rule(&self, rule: &RewardRule) -> RewardRuleView {
        let (gives, times) = match rule.gives.iter().map(|prize| prize.times(rule.amount)).collect() {
            Some(multiplied) => (multiplied, 1),
            None => (rule.gives.clone(), rule.amount),
        };
        let prizes: Vec<PrizeView> = gives.iter().map(|prize| self.prize(prize)).collect();
        let pays = self.list(prizes.iter().map(|prize| self.in_full(prize)));
        let is_cut =
            rule.conditions.species.len().max(rule.conditions.exclude_species.len()) > SPECIES_LISTED;
        RewardRuleView {
            task: self.task(rule.trigger, &rule.conditions),
            conditions: self.conditions_of(rule),
            species: self.species_conditions(&rule.conditions, usize::MAX).filter(|_| is_cut).collect(),
            chance: rule.chance.to_f64(),
            pays: self.several(pays, times.into()),
            prizes,
        }
    }

    fn task(&self, trigger: Trigger, it: &Conditions) -> String {
        match trigger {
            Trigger::Capture if it.first_catch_of_species => self.text("earn-capture-new"),
            Trigger::Capture => self.text("earn-capture"),
            Trigger::LevelUp => it
                .level
                .map_or_else(|| self.text("earn-level-any"), |level| t!(self, "earn-level", level = level)),
            Trigger::DexProgress => match (it.dex_every, it.dex_percent) {
                (Some(every), _) => t!(self, "earn-dex-every", count = every),
                (None, Some(percent)) => t!(self, "earn-dex-share", share = self.percent(percent / 100.0)),
                (None, None) => self.text("earn-dex"),
            },
            Trigger::PlayTime => match it.minutes_every {
                Some(every) => t!(self, "earn-time-every", time = self.minutes(every)),
                None => t!(self, "earn-time", time = self.minutes(it.minutes.unwrap_or_default())),
            },
            Trigger::Advancement => {
                t!(
                    self,
                    "earn-advancement",
                    name = self.advancement(it.advancement.as_deref().unwrap_or_default())
                )
            }
        }
    }

    fn conditions_of(&self, rule: &RewardRule) -> Vec<String> {
        let it = &rule.conditions;
        let is_once = rule.is_milestone() && !it.first_catch_of_species && it.dex_every.is_none();
        let conditions = [
            it.shiny.map(|is_shiny| self.text(if is_shiny { "earn-if-shiny" } else { "earn-if-not-shiny" })),
            it.min_level.map(|level| t!(self, "earn-if-level", level = level)),
            it.dex_every
                .and(it.dex_percent)
                .map(|it| t!(self, "earn-if-dex", share = self.percent(it / 100.0))),
            it.minutes_every.and(it.minutes).map(|it| t!(self, "earn-if-time", time = self.minutes(it))),
            is_once.then(|| self.text("earn-once")),
        ];
        conditions.into_iter().flatten().chain(self.species_conditions(it, SPECIES_LISTED)).collect()
    }

    fn species_conditions(&self, it: &Conditions, most: usize) -> impl Iterator<Item = String> {
        let lists = [("earn-if-species", &it.species), ("earn-unless-species", &it.exclude_species)];
        lists.into_iter().filter(|(_, species)| !species.is_empty()).map(move |(id, species)| {
            let mut names = self.list(species.iter().take(most).map(|it| self.species(it)));
            names.extend(
                (species.len() > most)
                    .then(|| format!(" {}", t!(self, "page-and-more", count = species.len() - most))),
            );
            t!(self, id, names = names)
        })
    }
}
