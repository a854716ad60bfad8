//! A pull that is being made, as its hooks see it.

use super::pull::Recipe;
use super::request::out_of_place;
use super::weights::Weights;
use super::{Answer, Cause, Fault, Hook, Participant, Query, Reads, Reply, RollContext, RuledBanner, Runner};
use crate::banner::pull::{pick_featured, roll_tier};
use crate::banner::{Banner, EntryRef, Pity};
use crate::dice::Dice;

/// The host's work on weights is charged this much for each entry of the banner, and for each reweight.
const WEIGHT_FUEL: u64 = 15;

/// A step's result is rolled by the built-in rule when it is first wanted, unless a hook has set it.
pub(super) struct PullContext<'a> {
    ruled: RuledBanner<'a>,
    pity: &'a Pity,
    pub weights: Option<Weights<'a>>,
    pub hook: Hook,
    pub tier: Option<usize>,
    featured: Option<bool>,
    entry: Option<usize>,
    pub recipe: Option<Recipe>,
}

impl<'a> PullContext<'a> {
    pub fn new(ruled: RuledBanner<'a>, pity: &'a Pity) -> Self {
        Self {
            ruled,
            pity,
            weights: ruled.has_capped.then(|| Weights::new(ruled.banner)),
            hook: Hook::Weigh,
            tier: None,
            featured: None,
            entry: None,
            recipe: None,
        }
    }

    /// Takes up a pull whose tier is decided, with the weights that it was given.
    pub fn resume(
        ruled: RuledBanner<'a>,
        pity: &'a Pity,
        tier: usize,
        runner: &mut Runner,
        player: &Participant,
    ) -> Result<Self, Fault> {
        let mut context = Self { tier: Some(tier), ..Self::new(ruled, pity) };
        player.memory.weights.iter().try_for_each(|answer| context.add_weights(answer, runner))?;
        Ok(context)
    }

    fn add_weights(&mut self, answer: &[super::Reweight], runner: &mut Runner) -> Result<(), Fault> {
        let banner = self.ruled.banner;
        runner.charge(Hook::Weigh, WEIGHT_FUEL * (banner.entry_count() + answer.len()) as u64)?;
        let weights = self.weights.get_or_insert_with(|| Weights::new(banner));
        answer
            .iter()
            .try_for_each(|reweight| weights.apply(reweight))
            .map_err(|cause| runner.fault(Hook::Weigh, cause))
    }

    /// Runs the `weigh` hooks. Their answers stay with the player until the pull is over.
    pub fn weigh(
        &mut self,
        runner: &mut Runner,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<(), Fault> {
        for rule in runner.rules_with(Hook::Weigh) {
            if let Answer::Weights(answer) = runner.run((rule, Hook::Weigh), self, player, dice)? {
                self.add_weights(&answer, runner)?;
                player.memory_mut().weights.push(answer);
            }
        }
        let is_stock = self.weights.as_ref().is_some_and(Weights::is_stock);
        runner.reads.pity |= !is_stock;
        let Some(weights) = &self.weights else { return Ok(()) };
        let open = (0..self.ruled.tiers.len()).filter(|&tier| weights.has_tier(tier)).count();
        runner.reads.overruled_pity |= is_stock || open < self.ruled.tiers.len();
        if open == 0 {
            return Err(runner.fault(Hook::Weigh, Cause::Invalid("left no prize with any weight".to_owned())));
        }
        Ok(())
    }

    /// What has no weight cannot be won, so an answer that names it is passed over.
    pub fn allows(&self, has_weight: impl FnOnce(&Weights) -> bool) -> bool {
        self.weights.as_ref().is_none_or(has_weight)
    }

    pub fn pick_side(
        &mut self,
        runner: &mut Runner,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<bool, Fault> {
        self.hook = Hook::Featured;
        let tier = self.tier(dice);
        let pool = &self.ruled.banner.pools[tier];
        for rule in
            runner.rules_with(Hook::Featured).filter(|_| !pool.featured.is_empty() && !pool.others.is_empty())
        {
            if let Answer::Featured(featured) = runner.run((rule, Hook::Featured), self, player, dice)?
                && self.allows(|weights| weights.has_side(tier, featured))
            {
                self.featured = Some(featured);
            }
        }
        Ok(self.featured(dice))
    }

    pub fn pick_entry(
        &mut self,
        runner: &mut Runner,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<usize, Fault> {
        self.hook = Hook::Entry;
        let (tier, featured) = (self.tier(dice), self.featured(dice));
        for rule in runner.rules_with(Hook::Entry) {
            let Answer::Index(entry) = runner.run((rule, Hook::Entry), self, player, dice)? else { continue };
            let named = self.ruled.banner.named_entry(EntryRef { tier: tier as u32, featured, entry });
            named.map_err(|cause| runner.fault(Hook::Entry, cause))?;
            if self.allows(|weights| weights.has_entry(tier, featured, entry as usize)) {
                self.entry = Some(entry as usize);
            }
        }
        Ok(self.entry(dice))
    }

    pub fn tier(&mut self, dice: &mut impl Dice) -> usize {
        let (tiers, counts) = (self.ruled.tiers, &self.pity.counts);
        *self.tier.get_or_insert_with(|| match &self.weights {
            Some(weights) => weights.roll_tier(tiers, counts, dice),
            None => roll_tier(tiers, counts, dice),
        })
    }

    fn featured(&mut self, dice: &mut impl Dice) -> bool {
        let (tier, banner) = (self.tier(dice), self.ruled.banner);
        let mut guarantee = self.pity.guarantees[tier];
        *self.featured.get_or_insert_with(|| match &self.weights {
            Some(weights) => weights.roll_featured(tier, guarantee, dice),
            None => pick_featured(&banner.tiers[tier], &banner.pools[tier], &mut guarantee, dice),
        })
    }

    fn entry(&mut self, dice: &mut impl Dice) -> usize {
        let (tier, featured) = (self.tier(dice), self.featured(dice));
        *self.entry.get_or_insert_with(|| match &self.weights {
            Some(weights) => weights.roll_entry(tier, featured, dice),
            None => self.ruled.banner.pick_entry(tier, featured, dice),
        })
    }
}

impl RollContext for PullContext<'_> {
    fn ask(
        &mut self,
        query: &Query,
        player: &mut Participant,
        reads: &mut Reads,
        dice: &mut impl Dice,
    ) -> Result<Reply, Cause> {
        let early =
            |step: Hook| Err(Cause::Invalid(format!("asked for `{step}` before the pull had come to it")));
        Ok(match query {
            Query::Tier if self.hook < Hook::Tier => return early(Hook::Tier),
            Query::Featured if self.hook < Hook::Featured => return early(Hook::Featured),
            Query::Entry if self.hook < Hook::Entry => return early(Hook::Entry),
            Query::Tier => Reply::number(self.tier(dice)),
            Query::Featured => Reply::number(self.featured(dice)),
            Query::Entry => Reply::number(self.entry(dice)),
            Query::Recipe => {
                let none = || {
                    Cause::Invalid(
                        "asked for the recipe before `finish`, or of what is no Pokémon".to_owned(),
                    )
                };
                let (level, ivs, shiny_chance) = self.recipe.ok_or_else(none)?;
                Reply::Recipe([level.min, level.max, ivs.min, ivs.max], shiny_chance.to_f64().to_bits())
            }
            _ => {
                let won = self.tier.filter(|_| self.hook > Hook::Tier);
                return ask_standing(self.ruled.banner, self.pity, won, query, player, reads);
            }
        })
    }
}

/// Answers what a banner's rule may ask about the player. `won` is the tier of the pull, once that is decided.
pub(super) fn ask_standing(
    banner: &Banner,
    pity: &Pity,
    won: Option<usize>,
    query: &Query,
    player: &mut Participant,
    reads: &mut Reads,
) -> Result<Reply, Cause> {
    reads.holdings |= matches!(query, Query::TimesWon(_) | Query::HasWon(_));
    Ok(match query {
        Query::Misses(tier) => {
            let tier = banner.named_tier(*tier)?;
            reads.misses |= 1 << tier;
            Reply::number(pity.counts[tier])
        }
        Query::Guaranteed(tier) => {
            let tier = banner.named_tier(*tier)?;
            reads.pity = true;
            reads.other_guarantee |= won != Some(tier);
            reads.bystander_guarantee |= tier > 0 && won != Some(tier);
            Reply::number(pity.guarantees[tier] && banner.tiers[tier].guarantee)
        }
        Query::TimesWon(species) => Reply::number(player.tell(species)),
        Query::HasWon(species) => Reply::number(player.tell(species) > 0),
        _ => return Err(out_of_place(query)),
    })
}
