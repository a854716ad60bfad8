//! One pull under a banner rule. Each step is the built-in one unless a hook proposes otherwise, and the
//! odds engine walks these same steps.

use super::{
    Answer, Cause, Fault, Hook, Participant, Query, Reads, RecipeChange, Reply, RollContext, Runner,
};
use crate::banner::pull::{pick_featured, roll_tier};
use crate::banner::{Banner, Between, MAX_LEVEL, Pity, PokemonRecipe, Pull, Reward, Tier};
use crate::chance::Chance;
use crate::dice::Dice;

#[derive(Clone, Copy)]
pub struct RuledBanner<'a> {
    pub(crate) banner: &'a Banner,
    /// The tiers that the built-in roll uses. The odds engine also tries others than the banner's own.
    pub(crate) tiers: &'a [Tier],
}

/// The result of a pull, before its Pokémon is rolled.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PullOutcome {
    pub tier: usize,
    pub featured: bool,
    pub entry: usize,
    /// The level, perfect IVs and shiny chance, if the prize is a Pokémon.
    pub recipe: Option<(Between, Between, Chance)>,
}

impl PullOutcome {
    pub fn shiny_chance(&self) -> Chance {
        self.recipe.map_or(Chance::NEVER, |(_, _, chance)| chance)
    }
}

impl<'a> RuledBanner<'a> {
    pub fn new(banner: &'a Banner) -> Self {
        Self { banner, tiers: &banner.tiers }
    }

    /// A Pokémon that is won counts as the player's from then on.
    pub fn pull(
        &self,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &mut Pity,
        dice: &mut impl Dice,
    ) -> Result<Pull, Fault> {
        let outcome = self.step(runner, player, pity, dice)?;
        Ok(self.award(outcome, player, dice))
    }

    /// Makes a pull in which the host's own roll is the tier `wanted`, if pity allows it. The rule's `tier` hook has
    /// the last word, as in any pull.
    pub(crate) fn pull_towards(
        &self,
        wanted: usize,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &mut Pity,
        dice: &mut impl Dice,
    ) -> Result<Pull, Fault> {
        let built_in = roll_tier(self.tiers, &pity.counts, &mut LoadedDice(wanted));
        let tier = self.tier_from(Some(built_in), runner, player, pity, dice)?;
        let outcome = self.after_tier(tier, runner, player, pity, dice)?;
        pity.record(self.banner, tier, outcome.featured);
        Ok(self.award(outcome, player, dice))
    }

    fn award(&self, outcome: PullOutcome, player: &mut Participant, dice: &mut impl Dice) -> Pull {
        let PullOutcome { tier, featured, entry, recipe } = outcome;
        let prize = &self.banner.pools[tier].entries(featured)[entry].prize;
        let reward = match prize.pokemon().zip(recipe) {
            Some((own, (level, perfect_ivs, shiny_chance))) => {
                player.gain(&own.traits.pokemon);
                let recipe = PokemonRecipe { level, perfect_ivs, shiny_chance, ..own.clone() };
                Reward::Pokemon(Box::new(recipe.roll(dice)))
            }
            None => prize.settle(dice),
        };
        Pull { tier: self.banner.tiers[tier].id.clone(), featured, reward }
    }

    /// Rolls every step that a rule has a say in, and updates `pity`.
    pub(crate) fn step(
        &self,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &mut Pity,
        dice: &mut impl Dice,
    ) -> Result<PullOutcome, Fault> {
        let tier = self.tier(runner, player, pity, dice)?;
        let outcome = self.after_tier(tier, runner, player, pity, dice)?;
        pity.record(self.banner, tier, outcome.featured);
        Ok(outcome)
    }

    pub(crate) fn tier(
        &self,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &Pity,
        dice: &mut impl Dice,
    ) -> Result<usize, Fault> {
        self.tier_from(None, runner, player, pity, dice)
    }

    /// `built_in` is the host's own roll, if that is made already.
    fn tier_from(
        &self,
        built_in: Option<usize>,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &Pity,
        dice: &mut impl Dice,
    ) -> Result<usize, Fault> {
        let mut context =
            PullContext { ruled: *self, pity, hook: Hook::Tier, tier: built_in, featured: None, entry: None };
        match runner.run(Hook::Tier, &mut context, player, dice)? {
            Answer::Index(tier) => {
                self.banner.named_tier(tier).map_err(|cause| runner.rule.fault(Hook::Tier, cause))
            }
            _ => Ok(context.tier(dice)),
        }
    }

    pub(crate) fn after_tier(
        &self,
        tier: usize,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &Pity,
        dice: &mut impl Dice,
    ) -> Result<PullOutcome, Fault> {
        let (pool, rule) = (&self.banner.pools[tier], runner.rule);
        let mut context = PullContext {
            ruled: *self,
            pity,
            hook: Hook::Featured,
            tier: Some(tier),
            featured: None,
            entry: None,
        };
        if !pool.featured.is_empty()
            && !pool.others.is_empty()
            && let Answer::Featured(featured) = runner.run(Hook::Featured, &mut context, player, dice)?
        {
            context.featured = Some(featured);
        }
        let featured = context.featured(dice);
        let entries = pool.entries(featured);

        context.hook = Hook::Entry;
        if let Answer::Index(entry) = runner.run(Hook::Entry, &mut context, player, dice)? {
            if entry as usize >= entries.len() {
                let what =
                    format!("named entry {entry}, and that side of the pool has 0 to {}", entries.len() - 1);
                return Err(rule.fault(Hook::Entry, Cause::Invalid(what)));
            }
            context.entry = Some(entry as usize);
        }
        let entry = context.entry(dice);

        context.hook = Hook::Finish;
        let recipe = match entries[entry].prize.pokemon() {
            Some(own) => Some(match runner.run(Hook::Finish, &mut context, player, dice)? {
                Answer::Recipe(change) => {
                    accept(change, own).map_err(|cause| rule.fault(Hook::Finish, cause))?
                }
                _ => (own.level, own.perfect_ivs, own.shiny_chance),
            }),
            None => None,
        };
        Ok(PullOutcome { tier, featured, entry, recipe })
    }
}

/// Dice that always fall on one index. If its weight is zero, they fall on the first index that is possible.
struct LoadedDice(usize);

impl Dice for LoadedDice {
    fn choose(&mut self, weights: &[u64]) -> usize {
        let mut candidates = std::iter::once(self.0).chain(0..weights.len());
        candidates.find(|&index| weights[index] > 0).expect("some weight is above zero")
    }

    fn uniform(&mut self, n: u32) -> u32 {
        (self.0 as u32).min(n - 1)
    }
}

impl Banner {
    /// Returns the index of the tier that a rule means by `tier`.
    pub fn named_tier(&self, tier: u32) -> Result<usize, Cause> {
        let last = self.tiers.len() - 1;
        let unknown = || Cause::Invalid(format!("named tier {tier}, and the banner's are 0 to {last}"));
        Some(tier as usize).filter(|&tier| tier <= last).ok_or_else(unknown)
    }
}

fn accept(change: RecipeChange, own: &PokemonRecipe) -> Result<(Between, Between, Chance), Cause> {
    let within = |what: &str, range: Between, least: u8, most: u8| {
        if least <= range.min && range.min <= range.max && range.max <= most {
            return Ok(range);
        }
        let Between { min, max } = range;
        Err(Cause::Invalid(format!(
            "gave {what} from {min} to {max}, which is no range within {least} to {most}"
        )))
    };
    // A chance such as 1/3 has no exact float, so one that comes back untouched keeps its own value.
    let shiny_chance = match change.shiny_chance {
        same if same == own.shiny_chance.to_f64() => own.shiny_chance,
        other => Chance::ratio(other, 1.0)
            .map_err(|error| Cause::Invalid(format!("gave a shiny chance of {other:?}, which {error}")))?,
    };
    Ok((
        within("levels", change.level, 1, MAX_LEVEL)?,
        within("perfect IVs", change.perfect_ivs, 0, 6)?,
        shiny_chance,
    ))
}

/// A step's result is rolled by the built-in rule when it is first wanted, unless a hook has set it.
struct PullContext<'a> {
    ruled: RuledBanner<'a>,
    pity: &'a Pity,
    hook: Hook,
    tier: Option<usize>,
    featured: Option<bool>,
    entry: Option<usize>,
}

impl PullContext<'_> {
    fn tier(&mut self, dice: &mut impl Dice) -> usize {
        *self.tier.get_or_insert_with(|| roll_tier(self.ruled.tiers, &self.pity.counts, dice))
    }

    fn featured(&mut self, dice: &mut impl Dice) -> bool {
        let (tier, banner) = (self.tier(dice), self.ruled.banner);
        let mut guarantee = self.pity.guarantees[tier];
        *self.featured.get_or_insert_with(|| {
            pick_featured(&banner.tiers[tier], &banner.pools[tier], &mut guarantee, dice)
        })
    }

    fn entry(&mut self, dice: &mut impl Dice) -> usize {
        let (tier, featured) = (self.tier(dice), self.featured(dice));
        *self.entry.get_or_insert_with(|| self.ruled.banner.pick_entry(tier, featured, dice))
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
        let banner = self.ruled.banner;
        let early =
            |step: Hook| Err(Cause::Invalid(format!("asked for `{step}` before the pull had come to it")));
        Ok(match query {
            Query::Featured if self.hook < Hook::Featured => return early(Hook::Featured),
            Query::Entry if self.hook < Hook::Entry => return early(Hook::Entry),
            Query::Tier => Reply::number(self.tier(dice)),
            Query::Featured => Reply::number(self.featured(dice)),
            Query::Entry => Reply::number(self.entry(dice)),
            Query::Misses(tier) => {
                let tier = banner.named_tier(*tier)?;
                reads.misses |= 1 << tier;
                Reply::number(self.pity.counts[tier])
            }
            Query::Guaranteed(tier) => {
                let tier = banner.named_tier(*tier)?;
                reads.bystander_guarantee |= tier > 0 && (self.hook == Hook::Tier || self.tier != Some(tier));
                Reply::number(self.pity.guarantees[tier] && banner.tiers[tier].guarantee)
            }
            Query::TimesWon(species) => {
                reads.holdings = true;
                Reply::number(player.tell(species))
            }
            _ => return Err(Cause::Invalid("asked about a pack during a pull".to_owned())),
        })
    }
}
