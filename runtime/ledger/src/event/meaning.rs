//! What each kind of event means to the books.

use std::collections::BTreeSet;

use pullsmith_rules::banner::{Pull, Reward};
use pullsmith_rules::pack::OpenedPack;

use super::{Amendment, Cancelled, Event, GroupPity, Taken, Winnings};
use crate::ids::RewardId;
use crate::owed::Owed;
use crate::rule_record::{RuleRecord, RuleScope, StateKind};

impl Event {
    /// The kinds of receipt. Later releases add to the end, so do not rely on its length.
    pub const KINDS: [&str; 18] = [
        "grant",
        "starter",
        "claim",
        "buy",
        "open",
        "pull",
        "take",
        "redeem",
        "refund",
        "correction",
        "merge",
        "choose",
        "shop",
        "earn",
        "complete",
        "dust",
        "craft",
        "trade",
    ];

    /// This is the one place that tells the books what each kind of event means.
    fn meaning(&self) -> Meaning<'_> {
        let plain = |kind| Meaning { kind, ..Meaning::default() };
        match self {
            Self::Grant => Meaning { refund: Some(RefundPolicy::Whole), ..plain("grant") },
            Self::Starter => Meaning { gift: Some(GiftKind::Starter), ..plain("starter") },
            Self::Claim => Meaning { gift: Some(GiftKind::Daily), ..plain("claim") },
            Self::Buy { set, rules, .. } => Meaning {
                subject: Some(set),
                rules: Some((RuleScope::Set(set), None, rules)),
                refund: Some(RefundPolicy::ProRata),
                ..plain("buy")
            },
            Self::Open { set, packs, rule, more_rules, in_binder } => Meaning {
                in_binder: *in_binder,
                subject: Some(set),
                rolls: Some(Rolls::Packs { set, packs }),
                rules: Some((RuleScope::Set(set), rule.as_ref(), more_rules)),
                refund: Some(RefundPolicy::Whole),
                ..plain("open")
            },
            Self::Pull {
                banner,
                pulls,
                pity_group,
                pity_before,
                pity_after,
                rule,
                more_rules,
                in_binder,
                ..
            } => Meaning {
                in_binder: *in_binder,
                subject: Some(banner),
                rolls: Some(Rolls::Pulls { banner, pulls, pity_group, pity_before, pity_after }),
                rules: Some((RuleScope::PityGroup(pity_group), rule.as_ref(), more_rules)),
                pity: vec![(pity_group, pity_after)],
                refund: Some(RefundPolicy::Whole),
                ..plain("pull")
            },
            Self::Choose { banner, set, rule, .. } => Meaning {
                subject: banner.as_deref().or(set.as_deref()),
                rules: Some((set.as_deref().map_or(RuleScope::Server, RuleScope::Set), Some(rule), &[])),
                refund: Some(RefundPolicy::Whole),
                ..plain("choose")
            },
            Self::Take { items } => Meaning { items, ..plain("take") },
            Self::Redeem { .. } => plain("redeem"),
            Self::Refund { of, cancelled, amendment } => {
                Meaning { cancelled: Some((of, cancelled)), ..amendment.meaning("refund") }
            }
            Self::Correction { amendment } => amendment.meaning("correction"),
            Self::Merge { pity_after, .. } => Meaning { pity: pity_after.iter().collect(), ..plain("merge") },
            Self::Shop { offer, winnings, .. } => {
                Meaning { subject: Some(offer), ..winnings.meaning("shop") }
            }
            Self::Earn { winnings, .. } => Meaning {
                is_unlisted: winnings.rewards.is_empty(),
                keeps_tallies: true,
                ..winnings.meaning("earn")
            },
            Self::Complete { set, winnings } => {
                Meaning { subject: Some(set), keeps_tallies: true, ..winnings.meaning("complete") }
            }
            Self::Dust => Meaning { refund: Some(RefundPolicy::Whole), ..plain("dust") },
            Self::Craft { winnings } => winnings.meaning("craft"),
            Self::Trade { .. } => Meaning { refund: Some(RefundPolicy::Exchange), ..plain("trade") },
        }
    }

    pub fn kind(&self) -> &'static str {
        self.meaning().kind
    }

    /// The set, the banner or the offer that it concerns.
    pub fn subject(&self) -> Option<&str> {
        self.meaning().subject
    }
}

#[doc(hidden)]
impl Event {
    /// What staff set by hand.
    pub fn amendment(&self) -> Option<&Amendment> {
        self.meaning().amendment
    }

    /// The packs or pulls that were left to chance.
    pub fn rolls(&self) -> Option<Rolls<'_>> {
        self.meaning().rolls
    }

    /// The rules that had a say in it, in order, each with what its states are kept for.
    pub fn rules(&self) -> Vec<(String, &RuleRecord)> {
        let Some((usual, first, more)) = self.meaning().rules else { return Vec::new() };
        let scope = |rule: &RuleRecord| rule.scope.clone().unwrap_or_else(|| usual.to_string());
        first.into_iter().chain(more).map(|rule| (scope(rule), rule)).collect()
    }

    /// The counters that it sets, by pity group.
    pub fn pity_after(&self) -> Vec<(&String, &GroupPity)> {
        self.meaning().pity
    }

    /// None if it cannot be refunded.
    pub fn refund_policy(&self) -> Option<RefundPolicy> {
        self.meaning().refund
    }

    /// Whether a refund leaves its tallies, so that a milestone cannot be paid again.
    pub fn keeps_tallies(&self) -> bool {
        self.meaning().keeps_tallies
    }

    /// Whether its cards went into the binder.
    pub fn is_in_binder(&self) -> bool {
        self.meaning().in_binder
    }

    /// Each prize that it gave, with its pull if it had one.
    pub fn rewards(&self) -> impl Iterator<Item = (&Reward, Option<&Pull>)> {
        let Meaning { rolls, rewards, .. } = self.meaning();
        let pulls = if let Some(Rolls::Pulls { pulls, .. }) = rolls { pulls } else { &[] };
        let pulled = pulls.iter().map(|pull| (&pull.reward, Some(pull)));
        pulled.chain(rewards.iter().map(|reward| (reward, None)))
    }

    /// The pull that won the reward at this position.
    pub fn pull_at(&self, position: u32) -> Option<&Pull> {
        let mut pulls = self.rewards().flat_map(|(reward, pull)| Owed::of_reward(reward).map(move |_| pull));
        pulls.nth(position as usize)?
    }

    /// All that it gave outside the wallet, each with its position in the receipt.
    pub fn handed_out(&self) -> Vec<(u32, Owed)> {
        let Meaning { rolls, items, .. } = self.meaning();
        let (set, packs) =
            if let Some(Rolls::Packs { set, packs }) = rolls { (set, packs) } else { ("", &[][..]) };
        let cards = packs.iter().flat_map(|pack| &pack.cards);
        let cards = cards.map(|card| Some(Owed::card(card.set_or(set), card.number, card.print)));
        let prizes = self.rewards().flat_map(|(reward, _)| Owed::of_reward(reward));
        let items =
            items.iter().map(|item| Some(Owed::Item { goods: item.goods.clone(), count: item.count }));
        let all = (0..).zip(cards.chain(prizes).chain(items));
        all.filter_map(|(position, owed)| Some((position, owed?))).collect()
    }

    /// What the game has to hand over, each with its position in the receipt. The ledger stores only the positions.
    pub fn owed(&self) -> Vec<(u32, Owed)> {
        let (mut owed, is_in_binder) = (self.handed_out(), self.is_in_binder());
        owed.retain(|(_, owed)| !(is_in_binder && matches!(owed, Owed::Card { .. })));
        owed
    }

    pub(crate) fn is_listed(&self) -> bool {
        !self.meaning().is_unlisted
    }

    /// The states that it sets, each as a scope, a rule and the state.
    pub(crate) fn states_after(&self, kind: StateKind) -> Vec<(String, &str, &str)> {
        let changes = self
            .rules()
            .into_iter()
            .filter_map(|(scope, rule)| Some((scope, &*rule.plugin, rule.change(kind)?[1])));
        let mut states: Vec<_> = changes.collect();
        let by_hand = self
            .amendment()
            .map(|it| if kind == StateKind::Shared { &it.shared_after } else { &it.rules_after });
        for (scope, plugins) in by_hand.into_iter().flatten() {
            states.extend(
                plugins.iter().map(|(plugin, state)| (scope.clone(), plugin.as_str(), state.as_str())),
            );
        }
        states
    }

    pub(crate) fn gift(&self) -> Option<GiftKind> {
        self.meaning().gift
    }

    /// The rewards of another receipt that it stops.
    pub(crate) fn cancelled(&self) -> impl Iterator<Item = RewardId> {
        let of = self.meaning().cancelled.and_then(|(of, rewards)| Some((of.parse().ok()?, rewards)));
        of.into_iter().flat_map(|(receipt, rewards)| {
            rewards.iter().map(move |one| RewardId { receipt, position: one.position })
        })
    }

    /// The tiers of its pulls, or the rarities of its cards.
    pub(crate) fn rarities(&self) -> BTreeSet<&str> {
        match self.rolls() {
            Some(Rolls::Packs { packs, .. }) => {
                packs.iter().flat_map(|pack| &pack.cards).map(|card| card.rarity.as_str()).collect()
            }
            Some(Rolls::Pulls { pulls, .. }) => pulls.iter().map(|pull| pull.tier.as_str()).collect(),
            None => BTreeSet::new(),
        }
    }
}

#[derive(Default)]
struct Meaning<'a> {
    kind: &'static str,
    subject: Option<&'a str>,
    rolls: Option<Rolls<'a>>,
    /// The scope of the records that name none, the first record, and the others.
    rules: Option<(RuleScope<'a>, Option<&'a RuleRecord>, &'a [RuleRecord])>,
    pity: Vec<(&'a String, &'a GroupPity)>,
    items: &'a [Taken],
    /// The prizes that no pull won.
    rewards: &'a [Reward],
    in_binder: bool,
    is_unlisted: bool,
    keeps_tallies: bool,
    gift: Option<GiftKind>,
    amendment: Option<&'a Amendment>,
    /// The id of a refunded receipt, and those of its rewards that are stopped.
    cancelled: Option<(&'a str, &'a [Cancelled])>,
    refund: Option<RefundPolicy>,
}

impl Amendment {
    fn meaning(&self, kind: &'static str) -> Meaning<'_> {
        Meaning { kind, amendment: Some(self), pity: self.pity_after.iter().collect(), ..Meaning::default() }
    }
}

impl Winnings {
    fn meaning(&self, kind: &'static str) -> Meaning<'_> {
        let Self { rewards, in_binder } = self;
        Meaning {
            kind,
            rewards,
            in_binder: *in_binder,
            refund: Some(RefundPolicy::Whole),
            ..Meaning::default()
        }
    }
}

/// What an event left to chance.
#[derive(Debug, Clone, Copy)]
pub enum Rolls<'a> {
    Packs {
        set: &'a str,
        packs: &'a [OpenedPack],
    },
    Pulls {
        banner: &'a str,
        pulls: &'a [Pull],
        pity_group: &'a str,
        pity_before: &'a GroupPity,
        pity_after: &'a GroupPity,
    },
}

impl Rolls<'_> {
    /// The number of packs or pulls.
    pub fn count(self) -> u64 {
        match self {
            Self::Packs { packs, .. } => packs.len() as u64,
            Self::Pulls { pulls, .. } => pulls.len() as u64,
        }
    }
}

/// How much of its cost a refund returns when the player no longer has all that the receipt gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RefundPolicy {
    Whole,
    /// It returns the share that could be taken back.
    ProRata,
    /// Each player gets back only what could be taken back from the other, so that no card is made.
    Exchange,
}

/// A gift whose payment is noted with the player, so that it is not paid twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GiftKind {
    Starter,
    Daily,
}
