//! One revision, and its odds.

mod odds_cache;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use pullsmith_content::Revision;
use pullsmith_lang::Wording;
use pullsmith_rules::banner::{Banner, Pity};
use pullsmith_rules::calendar::Window;
use pullsmith_rules::catalog::{Catalog, Price};
use pullsmith_rules::ids::{BannerId, SetId};
use pullsmith_rules::limits::COPIES;
use pullsmith_rules::odds::{BannerOdds, MissingCards, PackOdds, SetOdds};
use pullsmith_rules::pack::Set;
use serde::Serialize;
use utoipa::ToSchema;

use self::odds_cache::{BannerCache, SetCache};
use crate::by_wrapper::ByWrapper;
use crate::error::within;
use crate::plugins::{Plugins, Ruled};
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

    pub(crate) fn rule_of_set(&self, set: &Set) -> Option<&Ruled> {
        set.rule.as_ref().map(|_| &*self.ruled[&format!("set/{}", set.id)])
    }

    pub(crate) fn rule_of_banner(&self, banner: &Banner) -> Option<&Ruled> {
        banner.rule.as_ref().map(|_| &*self.ruled[&format!("banner/{}", banner.id)])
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
        let odds = match self.rule_of_set(set) {
            Some(ruled) => {
                ruled.set_odds(set, *distinct, player.map(|player| player.in_set(set)).as_ref())?
            }
            None => self.set_odds[&set.id].get(*distinct).odds(set, missing_cards(set, player)),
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
        match self.rule_of_set(set) {
            Some(ruled) => ruled.pack_odds(set),
            None => Ok(self.set_odds[&set.id].get(None).pack(set).clone()),
        }
    }

    /// Whether [`Self::set_odds`] would answer at once, from its cache or with a refusal.
    #[doc(hidden)]
    pub fn knows_set_odds(&self, set: &str, player: Option<&Standing>) -> bool {
        self.knows_set_odds_in(set, None, player)
    }

    /// The same, for [`Self::set_odds_in`].
    #[doc(hidden)]
    pub fn knows_set_odds_in(&self, set: &str, wrapper: Option<&str>, player: Option<&Standing>) -> bool {
        let Ok(InWrapper { set, distinct, .. }) = &self.in_wrapper(set, wrapper) else { return true };
        match self.rule_of_set(set) {
            Some(ruled) => player.is_none() && ruled.knows_public_set_odds(*distinct),
            None => self.set_odds[&set.id].get(*distinct).has(missing_cards(set, player).as_ref()),
        }
    }

    /// The rates, and the pulls to `copies` featured wins, from this player's pity or from none.
    pub fn banner_odds(&self, banner: &str, copies: u32, player: Option<&Standing>) -> Result<BannerOdds> {
        within("`copies`", copies, COPIES)?;
        let banner = self.catalog().banner(banner)?;
        if let Some(ruled) = self.rule_of_banner(banner) {
            let player = player.map(|player| (player.on_banner(banner), player.pity_on(banner)));
            return ruled.banner_odds(banner, copies, player.as_ref().map(|(player, pity)| (player, pity)));
        }
        Ok(self.banner_odds[&banner.id].odds(banner, &pity(banner, player), copies))
    }

    /// Whether [`Self::banner_odds`] would answer at once, from its cache or with a refusal.
    #[doc(hidden)]
    pub fn knows_banner_odds(&self, banner: &str, copies: u32, player: Option<&Standing>) -> bool {
        let (Ok(banner), 1..=COPIES) = (self.catalog().banner(banner), copies) else { return true };
        match self.rule_of_banner(banner) {
            Some(ruled) => player.is_none() && ruled.knows_public_banner_odds(copies),
            None => self.banner_odds[&banner.id].has(&pity(banner, player), copies),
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
