//! What a player's rolls and their own odds depend on.

use std::collections::BTreeMap;

use pullsmith_ledger::{Books, GroupPity, PlayerId, RuleRecord, RuleScope, RuleStates};
use pullsmith_rules::banner::{Banner, Pity};
use pullsmith_rules::pack::Set;
use pullsmith_rules::plugin::{Holdings, Participant, RuleRef};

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
}

impl Standing {
    pub(crate) fn whole(books: &Books<'_>, player: PlayerId) -> Result<Self> {
        let (pity, pokemon, rules) =
            (books.pity(player)?, books.pokemon_won(player)?, books.rule_states(player)?);
        let mut standing = Self { pity, pokemon, rules, cards: BTreeMap::new() };
        for card in books.cards(player)? {
            standing.cards.entry(card.set).or_default().insert(card.number, card.count);
        }
        Ok(standing)
    }

    /// Reads only as much as opening `set` needs.
    pub(crate) fn for_set(books: &Books<'_>, player: PlayerId, set: &Set) -> Result<Self> {
        let mut standing = Self::default();
        if set.rule.is_some() {
            standing.cards.insert(set.id.to_string(), books.cards_of_set(player, &set.id)?);
            standing.rules = books.rule_states(player)?;
        }
        Ok(standing)
    }

    /// Reads only as much as pulling `banner` needs.
    pub(crate) fn for_banner(books: &Books<'_>, player: PlayerId, banner: &Banner) -> Result<Self> {
        let mut standing = Self { pity: books.pity(player)?, ..Self::default() };
        if banner.rule.is_some() {
            (standing.pokemon, standing.rules) = (books.pokemon_won(player)?, books.rule_states(player)?);
        }
        Ok(standing)
    }

    /// The rule state that a receipt was rolled from.
    pub(crate) fn before(scope: RuleScope<'_>, rule: Option<&RuleRecord>) -> Self {
        let states =
            rule.map(|rule| (scope.to_string(), [(rule.plugin.clone(), rule.state_before.clone())].into()));
        Self { rules: states.into_iter().collect(), ..Self::default() }
    }

    pub(crate) fn pity_on(&self, banner: &Banner) -> Pity {
        let group = self.pity.get(&banner.pity_group);
        Pity::from_tiers(banner, |tier| group.and_then(|group| group.get(tier)).copied().unwrap_or_default())
    }

    /// The player as the rule of `set` sees them.
    pub(crate) fn in_set(&self, set: &Set) -> Participant {
        let cards = self
            .cards
            .get(set.id.as_str())
            .into_iter()
            .flatten()
            .map(|(number, &count)| (number.to_string(), count));
        self.participant(RuleScope::Set(&set.id), set.rule.as_ref(), cards.collect())
    }

    /// The player as the rule of `banner` sees them.
    pub(crate) fn on_banner(&self, banner: &Banner) -> Participant {
        self.participant(RuleScope::PityGroup(&banner.pity_group), banner.rule.as_ref(), self.pokemon.clone())
    }

    fn participant(
        &self,
        scope: RuleScope<'_>,
        rule: Option<&RuleRef>,
        owned: BTreeMap<String, u64>,
    ) -> Participant {
        let state = rule.and_then(|rule| self.rules.get(&scope.to_string())?.get(&rule.plugin));
        Participant::new(state.map_or("", String::as_str).into(), Holdings(owned))
    }
}
