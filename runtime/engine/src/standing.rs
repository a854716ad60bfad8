//! What a player's rolls and their own odds depend on.

use std::borrow::Cow;
use std::collections::BTreeMap;

use pullsmith_ledger::{Books, Event, GroupPity, PlayerId, RuleStates};
use pullsmith_rules::banner::{Banner, Pity, PrizesWon};
use pullsmith_rules::plugin::{Power, Subject};

use crate::Result;

/// A player's pity, collection and rule state.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// By pity group.
    pub pity: BTreeMap<String, GroupPity>,
    /// Copies, by set and card number.
    pub cards: BTreeMap<String, BTreeMap<u32, u64>>,
    /// Wins, by species.
    pub pokemon: BTreeMap<String, u64>,
    pub rules: RuleStates,
    /// The states that all players share.
    pub shared: RuleStates,
    /// Wins of prizes that have a `limit`, by banner.
    pub prizes_won: BTreeMap<String, PrizesWon>,
}

impl Standing {
    pub(crate) fn whole(books: &Books<'_>, player: PlayerId) -> Result<Self> {
        let (pity, pokemon, rules) =
            (books.pity(player)?, books.pokemon_won(player)?, books.rule_states(player)?);
        let mut standing = Self { pity, pokemon, rules, ..Self::default() };
        for card in books.cards(player)? {
            standing.cards.entry(card.set).or_default().insert(card.number, card.count);
        }
        Ok(standing)
    }

    /// Reads only as much as a request on `subject` needs. Somebody who is not in the books has no `player`.
    pub(crate) fn for_request(
        books: &Books<'_>,
        player: Option<PlayerId>,
        subject: &Subject,
    ) -> Result<Self> {
        let (mut standing, rules) = (Self::default(), subject.rules());
        if let sharing @ [_, ..] = &rules.names_that_may(Power::SharedState)[..] {
            standing.shared = books.shared_states(sharing)?;
        }
        let Some(player) = player else { return Ok(standing) };
        if let Subject::Banner(_) = subject {
            standing.pity = books.pity(player)?;
        }
        if !rules.is_empty() {
            standing.rules = books.rule_states(player)?;
            match subject {
                Subject::Set(set) => {
                    standing.cards = [(set.id.to_string(), books.cards_of_set(player, &set.id)?)].into()
                }
                Subject::Banner(_) => standing.pokemon = books.pokemon_won(player)?,
            }
        }
        Ok(standing)
    }

    /// All that an event on `subject` was rolled from. `pity` is what the player had on a banner.
    pub(crate) fn before(event: &Event, subject: &Subject, pity: &GroupPity) -> Self {
        let (mut standing, mut owned) = (Self::default(), BTreeMap::new());
        for (scope, rule) in event.rules() {
            if let Some(shared) = &rule.shared {
                standing
                    .shared
                    .entry(scope.clone())
                    .or_default()
                    .insert(rule.plugin.clone(), shared.before.clone());
            }
            standing.rules.entry(scope).or_default().insert(rule.plugin.clone(), rule.state_before.clone());
            owned.extend(rule.owned.0.clone());
        }
        match subject {
            Subject::Banner(banner) => {
                (standing.pity, standing.pokemon) =
                    ([(banner.pity_group.clone(), pity.clone())].into(), owned)
            }
            Subject::Set(set) => {
                let cards =
                    owned.into_iter().filter_map(|(number, count)| Some((number.parse().ok()?, count)));
                standing.cards.insert(set.id.to_string(), cards.collect());
            }
        }
        standing
    }

    /// Returns the banner as this player pulls on it, if some prize has left their pool.
    pub(crate) fn narrow(&self, banner: &Banner) -> Option<Banner> {
        match banner.for_player(self.prizes_won.get(banner.id.as_str())?) {
            Cow::Owned(narrowed) => Some(narrowed),
            Cow::Borrowed(_) => None,
        }
    }

    pub(crate) fn pity_on(&self, banner: &Banner) -> Pity {
        let group = self.pity.get(&banner.pity_group);
        Pity::from_tiers(banner, |tier| group.and_then(|group| group.get(tier)).copied().unwrap_or_default())
    }
}

/// Returns a player's counters on a banner, by the ids of its tiers.
pub(crate) fn by_tier(banner: &Banner, pity: &Pity) -> GroupPity {
    banner.tiers.iter().enumerate().map(|(index, tier)| (tier.id.clone(), pity.tier(index))).collect()
}
