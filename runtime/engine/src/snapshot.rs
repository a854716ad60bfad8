//! One revision, and its odds.

mod odds_cache;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use pullsmith_content::Revision;
use pullsmith_lang::Wording;
use pullsmith_rules::banner::{Banner, Pity, Pool};
use pullsmith_rules::calendar::Window;
use pullsmith_rules::catalog::{Catalog, Price};
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::ids::{BannerId, SetId};
use pullsmith_rules::limits::{COPIES, ROLLS_PER_REQUEST};
use pullsmith_rules::odds::{BannerOdds, MissingCards, PackOdds, SetOdds};
use pullsmith_rules::pack::Set;
use pullsmith_rules::plugin::{RuledBanner, Subject};
use serde::Serialize;
use utoipa::ToSchema;

use self::odds_cache::{BannerCache, SetCache};
use crate::by_wrapper::ByWrapper;
use crate::error::within;
use crate::plugins::{BannerQuestion, Plugins, Ruled};
use crate::{Result, Standing};

/// One revision of the content, which never changes.
pub struct Snapshot {
    revision: Arc<Revision>,
    set_odds: BTreeMap<SetId, Arc<ByWrapper<SetCache>>>,
    banner_odds: BTreeMap<BannerId, BannerCache>,
    pub(crate) plugins: Arc<Plugins>,
    /// By the name of the part. These keep their own odds.
    ruled: HashMap<String, Arc<Ruled>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct SetList {
    pub sets: Vec<SetSummary>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct SetSummary {
    pub id: String,
    pub name: String,
    pub cards: usize,
    pub total: u32,
    pub wrappers: Vec<String>,
    pub price: Option<Price>,
    /// When its packs are on sale. It is left out if they always are.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub schedule: Vec<Window>,
}

/// A set as a question about one of its wrappers sees it.
pub(crate) struct InWrapper<'a> {
    pub set: Arc<Set>,
    pub wrapper: Option<&'a str>,
    /// The wrapper, if it has odds of its own.
    pub distinct: Option<&'a str>,
}

impl Snapshot {
    /// Takes over whichever odds of `previous` still hold.
    pub(crate) fn new(revision: Arc<Revision>, previous: Option<&Self>, plugins: &Arc<Plugins>) -> Self {
        let catalog = &revision.catalog;
        let set_cache = |(id, set): (&SetId, &Arc<Set>)| {
            let is_alike = |old: &Arc<Set>| Arc::ptr_eq(old, set) || PackOdds::are_shared(old, set);
            let same = previous.filter(|previous| previous.catalog().sets.get(id).is_some_and(is_alike));
            (id.clone(), same.map(|previous| previous.set_odds[id].clone()).unwrap_or_default())
        };
        let set_odds = catalog.sets.iter().map(set_cache).collect();
        let (mut known, mut banner_odds) = (Vec::new(), BTreeMap::new());
        if let Some(previous) = previous {
            let banners = previous.catalog().banners.values();
            known.extend(banners.map(|banner| (&**banner, previous.banner_odds[&banner.id].clone())));
        }
        for banner in catalog.banners.values() {
            let cache = BannerCache::new(banner, &known);
            known.push((banner, cache.clone()));
            banner_odds.insert(banner.id.clone(), cache);
        }
        let (ruled, plugins) = (plugins.ruled_parts(&revision), plugins.clone());
        Self { set_odds, banner_odds, revision, plugins, ruled }
    }

    pub(crate) fn rules_of_set(&self, set: &Set) -> Option<&Ruled> {
        (!set.rules.is_empty()).then(|| &*self.ruled[&format!("set/{}", set.id)])
    }

    pub(crate) fn rules_of_banner(&self, banner: &Banner) -> Option<&Ruled> {
        (!banner.rules.is_empty()).then(|| &*self.ruled[&format!("banner/{}", banner.id)])
    }

    pub(crate) fn rules_of(&self, subject: &Subject) -> Option<&Ruled> {
        match subject {
            Subject::Set(set) => self.rules_of_set(set),
            Subject::Banner(banner) => self.rules_of_banner(banner),
        }
    }

    /// Whether a banner's pity is a promise that can be shown. It is not if a rule draws from a stock, as a box does.
    #[doc(hidden)]
    pub fn heeds_pity(&self, banner: &Banner) -> bool {
        let ask = |ruled: &Ruled| {
            RuledBanner::new(banner).heeds_pity(&mut ruled.request_runner(ruled.now()).ok()?).ok()
        };
        self.rules_of_banner(banner).and_then(ask).unwrap_or(true)
    }

    /// Whether no quote of this revision has to wait for a plugin.
    #[doc(hidden)]
    pub fn has_plain_quotes(&self) -> bool {
        self.ruled.values().all(|ruled| ruled.has_plain_quote())
    }

    #[doc(hidden)]
    pub fn revision(&self) -> &Revision {
        &self.revision
    }

    #[doc(hidden)]
    pub fn catalog(&self) -> &Catalog {
        &self.revision.catalog
    }

    /// The languages, the brand and the names of currencies.
    #[doc(hidden)]
    pub fn wording(&self) -> &Arc<Wording> {
        self.revision.wording()
    }

    /// Every set, in order of id.
    pub fn sets(&self) -> SetList {
        let summaries = self.catalog().sets.values().map(|set| SetSummary {
            id: set.id.to_string(),
            name: set.name.clone(),
            cards: set.cards.len(),
            total: set.total,
            wrappers: set.wrappers.iter().map(|wrapper| wrapper.name.clone()).collect(),
            price: set.price.clone(),
            schedule: set.schedule.clone(),
        });
        SetList { sets: summaries.collect() }
    }

    /// What a pack holds, and how many it takes this player, or a new one, to finish the set.
    pub fn set_odds(&self, set: &str, player: Option<&Standing>) -> Result<SetOdds> {
        self.set_odds_in(set, None, player)
    }

    /// Works like [`Self::set_odds`]. With a `wrapper`, the odds are for packs in that one.
    pub fn set_odds_in(
        &self,
        set: &str,
        wrapper: Option<&str>,
        player: Option<&Standing>,
    ) -> Result<SetOdds> {
        let InWrapper { set, wrapper, distinct } = &self.in_wrapper(set, wrapper)?;
        let odds = match self.rules_of_set(set) {
            Some(ruled) if ruled.steers()? => ruled.set_odds(
                set,
                *distinct,
                player.map(|player| ruled.participant(player)).transpose()?.as_ref(),
            )?,
            ruled => SetOdds {
                rule: ruled.map(Ruled::plain_note).transpose()?,
                ..self.set_odds[&set.id].get(*distinct).odds(set, missing_cards(set, player))
            },
        };
        Ok(SetOdds { wrapper: wrapper.map(str::to_owned), ..odds })
    }

    pub(crate) fn in_wrapper(&self, set: &str, wrapper: Option<&str>) -> Result<InWrapper<'_>> {
        let set = self.catalog().set(set)?;
        let wrapper = wrapper.map(|typed| set.wrapper(typed)).transpose()?;
        let distinct = wrapper.filter(|_| set.distinct_wrappers() > 1);
        Ok(InWrapper {
            set: distinct.map_or_else(|| set.clone(), |name| set.in_wrapper(name)),
            wrapper,
            distinct,
        })
    }

    /// The part of [`Self::set_odds`] that is about one pack, which is quicker to work out.
    #[doc(hidden)]
    pub fn pack_odds(&self, set: &str) -> Result<PackOdds> {
        let set = self.catalog().set(set)?;
        match self.rules_of_set(set) {
            Some(ruled) if ruled.steers()? => ruled.pack_odds(set),
            _ => Ok(self.set_odds[&set.id].get(None).pack(set).clone()),
        }
    }

    /// Whether [`Self::set_odds_in`] would answer at once, from its cache or with a refusal.
    #[doc(hidden)]
    pub fn knows_set_odds_in(&self, set: &str, wrapper: Option<&str>, player: Option<&Standing>) -> bool {
        let Ok(InWrapper { set, distinct, .. }) = &self.in_wrapper(set, wrapper) else { return true };
        match self.rules_of_set(set).map(|ruled| (ruled, ruled.steers_if_known())) {
            Some((_, None)) => false,
            Some((ruled, Some(true))) => player.is_none() && ruled.knows_public_set_odds(*distinct),
            _ => self.set_odds[&set.id].get(*distinct).has(missing_cards(set, player).as_ref()),
        }
    }

    /// The rates, and the pulls to `copies` featured wins, from this player's pity or from none.
    pub fn banner_odds(&self, banner: &str, copies: u32, player: Option<&Standing>) -> Result<BannerOdds> {
        self.banner_odds_with(banner, copies, player, &BannerQuestion::default())
    }

    /// Works like [`Self::banner_odds`], and also answers a further question.
    pub fn banner_odds_with(
        &self,
        banner: &str,
        copies: u32,
        standing: Option<&Standing>,
        question: &BannerQuestion,
    ) -> Result<BannerOdds> {
        let size = question.count.unwrap_or(1);
        within("`copies`", copies, COPIES)?;
        within("`count`", size, ROLLS_PER_REQUEST)?;
        let banner = self.catalog().banner(banner)?;
        let (pity, narrowed) = (pity(banner, standing), standing.and_then(|player| player.narrow(banner)));
        let plain = || match &narrowed {
            Some(own) => BannerCache::new(own, &[(banner, self.banner_odds[&banner.id].clone())])
                .odds(own, &pity, copies),
            None => self.banner_odds[&banner.id].odds(banner, &pity, copies),
        };
        let own = narrowed.as_ref().unwrap_or(banner);
        // Nothing can be pulled from an empty pool, so there is nothing for a rule or a wait to add.
        if own.pools.iter().any(Pool::is_empty) {
            return Ok(plain());
        }
        let no_rules;
        let ruled = match self.rules_of_banner(banner) {
            Some(ruled) => ruled,
            None if question.prize.is_none() && question.choice.is_none() => return Ok(plain()),
            None => {
                no_rules = self.plugins.without_rules(Subject::Banner(banner.clone()));
                &no_rules
            }
        };
        let mut player = standing.map_or_else(|| ruled.newcomer(), |standing| ruled.participant(standing))?;
        if let Some(choice) = &question.choice {
            let named = choice
                .split_once('=')
                .and_then(|(rule, value)| Some((Some(ruled.rule_named(rule).ok()?), value)));
            let (mut runner, mut dice) = (ruled.request_runner(ruled.now())?, SeededDice::new(0));
            ruled.choose(
                &mut runner,
                named.unwrap_or((None, choice)),
                (&mut player, Some(&pity)),
                &mut dice,
            )?;
        }
        let mut odds = match ruled.steers()? {
            true => ruled.banner_odds(own, (copies, size), (&player, &pity))?,
            false => BannerOdds {
                rule: (!banner.rules.is_empty()).then(|| ruled.plain_note()).transpose()?,
                ..plain()
            },
        };
        if let Some(prize) = &question.prize {
            ruled.add_prize(&mut odds, own, (prize, size), (&player, &pity))?;
        }
        Ok(odds)
    }

    /// Whether [`Self::banner_odds`] would answer at once, from its cache or with a refusal.
    #[doc(hidden)]
    pub fn knows_banner_odds(&self, banner: &str, copies: u32, player: Option<&Standing>) -> bool {
        let (Ok(banner), 1..=COPIES) = (self.catalog().banner(banner), copies) else { return true };
        if player.is_some_and(|player| player.narrow(banner).is_some()) {
            return false;
        }
        match self.rules_of_banner(banner).map(|ruled| (ruled, ruled.steers_if_known())) {
            Some((_, None)) => false,
            Some((ruled, Some(true))) => player.is_none() && ruled.knows_public_banner_odds(copies),
            _ => self.banner_odds[&banner.id].has(&pity(banner, player), copies),
        }
    }
}

/// What the player lacks of the set, unless they own none of it.
fn missing_cards(set: &Set, player: Option<&Standing>) -> Option<MissingCards> {
    let owned = player?.cards.get(set.id.as_str())?;
    Some(MissingCards::new(set, |number| owned.contains_key(&number)))
}

fn pity(banner: &Banner, player: Option<&Standing>) -> Pity {
    player.map_or_else(|| Pity::fresh(banner), |player| player.pity_on(banner))
}
