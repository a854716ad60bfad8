//! What receipts say was won, beside the chances that their revisions gave.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexMap;
use pullsmith_ledger::{Event, GroupPity, Receipt, Rolls, Subject};
use pullsmith_rules::banner::{Banner, Pity, Pull};
use pullsmith_rules::odds::{NextPack, PackOdds, Tally};
use pullsmith_rules::pack::{OpenedPack, Print, PulledCard, Set};
use pullsmith_rules::plugin::Hook;
use serde::Serialize;
use utoipa::ToSchema;

use super::chances::{Chances, Pools, PullChances};
use crate::{Result, Snapshot};

/// With a thousand rates, a fair ledger is still flagged less than once in a thousand audits.
const SUSPECT: f64 = 1e-6;

/// A bias too slight for any one banner to show may show in their sum.
pub(crate) const ALL_BANNERS: &str = "all banners";

const REWARD_RULES: &str = "reward rules";

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Rate {
    /// A set, a banner, `all banners` or `reward rules`.
    pub subject: String,
    /// A rarity, a print, a tier or a rule; `<tier>, featured` counts among that tier's wins.
    pub outcome: String,
    #[serde(flatten)]
    pub tally: Tally,
    /// At most this share of fair histories lies as far from what is expected.
    pub chance_if_fair: f64,
    pub suspect: bool,
}

/// Some of the cards that a pack may hold.
#[derive(Clone)]
enum Outcome {
    /// The set's own cards of the rarity with this id.
    Rarity(String),
    Print(Print),
    Borrowed,
}

impl Outcome {
    fn name(&self) -> String {
        match self {
            Self::Rarity(id) => id.clone(),
            Self::Print(print) => format!("{} prints", print.name()),
            Self::Borrowed => "cards of other sets".to_owned(),
        }
    }

    fn includes_printing(&self, set: &Set, index: u32) -> bool {
        let printing = set.printing(index);
        match self {
            Self::Rarity(id) => printing.own.is_some() && printing.rarity.id == *id,
            Self::Print(print) => printing.print == *print,
            Self::Borrowed => printing.own.is_none(),
        }
    }

    fn includes(&self, card: &PulledCard) -> bool {
        match self {
            Self::Rarity(id) => card.set.is_none() && card.rarity == *id,
            Self::Print(print) => card.print == *print,
            Self::Borrowed => card.set.is_some(),
        }
    }
}

/// Each outcome, with the mean and the most cards of it that a pack holds.
struct Pack(Vec<(Outcome, f64, u32)>);

impl Pack {
    fn of(set: &Set) -> Self {
        let odds = PackOdds::new(set);
        let ranks = odds.rarities.iter().enumerate().filter(|(_, (_, odds))| odds.cards > 0);
        let mut outcomes: Vec<_> = ranks
            .map(|(rank, (id, odds))| (Outcome::Rarity(id.clone()), odds.per_pack, set.most_in_a_pack(rank)))
            .collect();
        // Without named sheets, the rarities say all there is to say about prints.
        for print in
            [Some(Print::Holo), Some(Print::Reverse), None].into_iter().filter(|_| !set.sheets.is_empty())
        {
            let outcome = print.map_or(Outcome::Borrowed, Outcome::Print);
            let is_counted = |index: u32| outcome.includes_printing(set, index);
            let counted = (0..set.printing_count() as u32).filter(|&index| is_counted(index));
            let mean: f64 = counted.map(|index| odds.printing(set, index).per_pack).sum();
            outcomes.extend(
                (mean > 0.0).then(|| (outcome.clone(), mean, set.most_printings_in_a_pack(is_counted))),
            );
        }
        Self(outcomes)
    }

    /// Returns the same outcomes for one pack under rules, which can put any card into any slot.
    fn under_rules(&self, set: &Set, next: &NextPack) -> Self {
        let most = set
            .layouts
            .iter()
            .map(|layout| layout.slots.iter().map(|slot| slot.count).sum())
            .max()
            .unwrap_or(0);
        let mean = |outcome: &Outcome| {
            let counted = (0..).zip(&next.copies).filter(|&(index, _)| outcome.includes_printing(set, index));
            counted.map(|(_, copies)| copies).sum()
        };
        Self(self.0.iter().map(|(outcome, ..)| (outcome.clone(), mean(outcome), most)).collect())
    }
}

#[derive(Default)]
pub struct Rates {
    /// By set or banner, and then by outcome. All banners together have no subject.
    tallies: IndexMap<Option<Subject>, IndexMap<String, Tally>>,
    /// By the id of a reward rule.
    rewards: IndexMap<String, Tally>,
    /// By the hash of the set, and the wrapper.
    packs: HashMap<(String, String), Arc<Pack>>,
    /// Each different pack once. Most edits to a set leave its packs as they were.
    kinds: Vec<(Arc<Set>, Arc<Pack>)>,
    pub(super) chances: Chances,
    /// Pulls and packs whose rules had too many cases to walk.
    pub under_rules: u64,
}

impl Rates {
    fn tally(&mut self, subject: &Option<Subject>, outcome: &str) -> &mut Tally {
        self.tallies.entry(subject.clone()).or_default().entry(outcome.to_owned()).or_default()
    }

    pub fn add(&mut self, snapshot: &Snapshot, receipt: &Receipt) -> Result<()> {
        match receipt.event.rolls() {
            Some(Rolls::Pulls { banner, pulls, pity_before, .. }) => {
                let ruled =
                    self.chances.of_pulls(snapshot, receipt, &[Hook::Weigh, Hook::Tier, Hook::Featured])?;
                let pools = Pools::of(snapshot, receipt)?;
                self.add_pulls((snapshot.catalog().banner(banner)?, &pools), pity_before, pulls, ruled);
            }
            Some(Rolls::Packs { set, packs }) => {
                let (set, ruled) = (snapshot.catalog().set(set)?, self.chances.of_packs(snapshot, receipt)?);
                self.add_packs(set, &snapshot.revision().manifest[&format!("set/{}", set.id)], packs, ruled);
            }
            None => {}
        }
        if let Event::Earn { rolls, .. } = &receipt.event {
            for roll in rolls {
                self.rewards.entry(roll.rule.clone()).or_default().add(roll.won.into(), roll.chance, 1);
            }
        }
        Ok(())
    }

    /// `ruled` has the chances of each pull, where rules moved them.
    fn add_pulls(
        &mut self,
        (banner, pools): (&Banner, &Pools),
        before: &GroupPity,
        pulls: &[Pull],
        ruled: Option<Vec<Option<PullChances>>>,
    ) {
        let mut pity = Pity::from_tiers(banner, |tier| before.get(tier).copied().unwrap_or_default());
        for (index, pull) in pulls.iter().enumerate() {
            let won = banner.tiers.iter().position(|it| it.id == pull.tier);
            let two_sided = won.filter(|&won| !banner.pools[won].featured.is_empty());
            match ruled.as_ref().map(|ruled| &ruled[index]) {
                None => {
                    let featured = two_sided
                        .map(|won| pools.at(index).unwrap_or(banner).next_featured_chance(&pity, won));
                    self.add_pull(banner, pull, &banner.next_chances(&pity), featured);
                }
                Some(Some(sides)) => {
                    let tiers: Vec<f64> = sides.iter().map(|[other, featured]| other + featured).collect();
                    let featured =
                        two_sided.filter(|&won| tiers[won] > 0.0).map(|won| sides[won][1] / tiers[won]);
                    self.add_pull(banner, pull, &tiers, featured);
                }
                Some(None) => self.under_rules += 1,
            }
            won.into_iter().for_each(|won| pity.record(banner, won, pull.featured));
        }
    }

    /// `featured` is the chance that the tier which was won had of being featured.
    fn add_pull(&mut self, banner: &Banner, pull: &Pull, tiers: &[f64], featured: Option<f64>) {
        for subject in &[None, Some(Subject::Banner(banner.id.clone()))] {
            for (tier, &chance) in banner.tiers.iter().zip(tiers) {
                self.tally(subject, &tier.id).add((tier.id == pull.tier).into(), chance, 1);
            }
            if let Some(chance) = featured {
                self.tally(subject, &format!("{}, featured", pull.tier)).add(pull.featured.into(), chance, 1);
            }
        }
    }

    fn pack(&mut self, set: &Arc<Set>, hash: &str, wrapper: &str) -> Arc<Pack> {
        let find = || {
            let set = &set.in_wrapper(wrapper);
            let known = self.kinds.iter().position(|(other, _)| PackOdds::are_shared(other, set));
            let index = known.unwrap_or_else(|| {
                self.kinds.push((set.clone(), Arc::new(Pack::of(set))));
                self.kinds.len() - 1
            });
            self.kinds[index].1.clone()
        };
        self.packs.entry((hash.to_owned(), wrapper.to_owned())).or_insert_with(find).clone()
    }

    fn add_packs(
        &mut self,
        set: &Arc<Set>,
        hash: &str,
        packs: &[OpenedPack],
        ruled: Option<Vec<Option<Arc<NextPack>>>>,
    ) {
        for (index, pack) in packs.iter().enumerate() {
            let plain = self.pack(set, hash, &pack.wrapper);
            let expected = match ruled.as_ref().map(|ruled| &ruled[index]) {
                None => plain,
                Some(Some(next)) => plain.under_rules(set, next).into(),
                Some(None) => {
                    self.under_rules += 1;
                    continue;
                }
            };
            let tallies = self.tallies.entry(Some(Subject::Set(set.id.clone()))).or_default();
            for (outcome, mean, most) in &expected.0 {
                let observed = pack.cards.iter().filter(|card| outcome.includes(card)).count();
                tallies.entry(outcome.name()).or_default().add(observed as u64, *mean, *most);
            }
        }
    }

    /// Returns the rates of all that was added since the last call.
    pub fn take(&mut self) -> Vec<Rate> {
        self.tallies
            .sort_by_cached_key(|subject, _| (matches!(subject, Some(Subject::Set(_))), subject.clone()));
        let named = self
            .tallies
            .drain(..)
            .map(|(it, all)| (it.map_or(ALL_BANNERS.to_owned(), |it| it.to_string()), all));
        let of_subject = |(subject, tallies): (String, IndexMap<String, Tally>)| {
            tallies.into_iter().map(move |(outcome, tally)| Rate::new(subject.clone(), outcome, tally))
        };
        named
            .chain([(REWARD_RULES.to_owned(), std::mem::take(&mut self.rewards))])
            .flat_map(of_subject)
            .collect()
    }

    /// Forgets the chances that were worked out under rules, which can pile up.
    pub fn forget_chances(&mut self) {
        self.chances = Chances::default();
    }
}

impl Rate {
    pub(crate) fn new(subject: String, outcome: String, tally: Tally) -> Self {
        let chance_if_fair = tally.chance_if_fair();
        Self { subject, outcome, tally, chance_if_fair, suspect: chance_if_fair < SUSPECT }
    }
}
