//! One pull under a banner's rules. Each step is the built-in one unless a hook proposes otherwise, and the
//! odds engine walks these same steps.

use super::pull_context::PullContext;
use super::{Answer, Cause, Fault, Hook, Participant, RecipeChange, Runner};
use crate::banner::{Banner, Between, Entry, EntryRef, MAX_LEVEL, Pity, PokemonRecipe, Pull, Reward, Tier};
use crate::chance::Chance;
use crate::dice::Dice;
use crate::dice::SeededDice;

/// A Pokémon's level, perfect IVs and shiny chance.
pub(super) type Recipe = (Between, Between, Chance);

#[derive(Clone, Copy)]
pub struct RuledBanner<'a> {
    pub(crate) banner: &'a Banner,
    /// The tiers that the built-in roll uses. The odds engine also tries others than the banner's own.
    pub(crate) tiers: &'a [Tier],
    /// Whether some prize has reached its limit, so that no rule may give it.
    pub(super) has_capped: bool,
}

/// The result of a pull, before its Pokémon is rolled.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PullOutcome {
    pub tier: usize,
    pub featured: bool,
    pub entry: usize,
    /// Only a Pokémon has one.
    pub recipe: Option<Recipe>,
}

impl PullOutcome {
    /// Returns the index of its entry among [`Banner::entries`].
    pub fn index_in(&self, banner: &Banner) -> usize {
        banner.side_range(self.tier, self.featured).start + self.entry
    }

    pub fn shiny_chance(&self) -> Chance {
        self.recipe.map_or(Chance::NEVER, |(_, _, chance)| chance)
    }
}

impl<'a> RuledBanner<'a> {
    pub fn new(banner: &'a Banner) -> Self {
        Self::with_tiers(banner, &banner.tiers)
    }

    pub(crate) fn with_tiers(banner: &'a Banner, tiers: &'a [Tier]) -> Self {
        let mut entries = banner.pools.iter().flat_map(|pool| pool.featured.iter().chain(&pool.others));
        Self { banner, tiers, has_capped: entries.any(|entry| entry.weight == 0) }
    }

    /// A Pokémon that is won counts as the player's from then on.
    pub fn pull(
        &self,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &mut Pity,
        dice: &mut impl Dice,
    ) -> Result<Pull, Fault> {
        self.pull_entry(runner, player, pity, dice).map(|(_, pull)| pull)
    }

    /// Works like [`Self::pull`], and also returns the entry that was won.
    pub fn pull_entry(
        &self,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &mut Pity,
        dice: &mut impl Dice,
    ) -> Result<(&'a Entry, Pull), Fault> {
        let (won, pull) = self.pull_towards(None, runner, player, pity, dice)?;
        Ok((&self.banner.pools[won.tier].entries(won.featured)[won.entry], pull))
    }

    /// Makes a pull in which the host's own roll is the tier `wanted`, if pity and the weights allow it. The rules'
    /// `tier` hooks have the last word, as in any pull.
    pub(crate) fn pull_towards(
        &self,
        wanted: Option<usize>,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &mut Pity,
        dice: &mut impl Dice,
    ) -> Result<(PullOutcome, Pull), Fault> {
        let tier = self.tier_towards(wanted, runner, player, pity, dice)?;
        let outcome = self.after_tier(tier, runner, player, pity, dice)?;
        let pull = self.award(outcome, player, dice);
        self.conclude(outcome, runner, player, pity, dice).map(|()| (outcome, pull))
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
        self.conclude(outcome, runner, player, pity, dice).map(|()| outcome)
    }

    /// Returns whether counters and guarantees have a part in a new player's pull. They have none in a draw from a stock.
    pub fn heeds_pity(&self, runner: &mut Runner) -> Result<bool, Fault> {
        let pity = Pity::fresh(self.banner);
        PullContext::new(*self, &pity).weigh(runner, &mut Participant::default(), &mut SeededDice::new(0))?;
        Ok(runner.reads.pity)
    }

    /// Updates `pity`, and ends the request if this was its last pull.
    pub(crate) fn conclude(
        &self,
        outcome: PullOutcome,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &mut Pity,
        dice: &mut impl Dice,
    ) -> Result<(), Fault> {
        pity.record(self.banner, outcome.tier, outcome.featured);
        runner.end_roll(player, Some(pity), dice)
    }

    pub(crate) fn tier(
        &self,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &Pity,
        dice: &mut impl Dice,
    ) -> Result<usize, Fault> {
        self.tier_towards(None, runner, player, pity, dice)
    }

    fn tier_towards(
        &self,
        wanted: Option<usize>,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &Pity,
        dice: &mut impl Dice,
    ) -> Result<usize, Fault> {
        runner.begin_if_due(&self.banner.cost, player, pity)?;
        let mut context = PullContext::new(*self, pity);
        context.weigh(runner, player, dice)?;
        if let Some(wanted) = wanted {
            context.tier(&mut LoadedDice(wanted));
        }
        context.hook = Hook::Tier;
        for rule in runner.rules_with(Hook::Tier) {
            if let Answer::Index(tier) = runner.run((rule, Hook::Tier), &mut context, player, dice)? {
                let tier = self.banner.named_tier(tier).map_err(|cause| runner.fault(Hook::Tier, cause))?;
                context.tier =
                    context.allows(|weights| weights.has_tier(tier)).then_some(tier).or(context.tier);
            }
        }
        Ok(context.tier(dice))
    }

    /// Rolls the side of the pool and the entry, and returns them without telling the rules what was won.
    pub(crate) fn pick_prize(
        &self,
        tier: usize,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &Pity,
        dice: &mut impl Dice,
    ) -> Result<(bool, usize), Fault> {
        let mut context = PullContext::resume(*self, pity, tier, runner, player)?;
        Ok((context.pick_side(runner, player, dice)?, context.pick_entry(runner, player, dice)?))
    }

    /// Works like [`Self::pick_prize`], but stops at the side of the pool.
    pub(crate) fn pick_side(
        &self,
        tier: usize,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &Pity,
        dice: &mut impl Dice,
    ) -> Result<bool, Fault> {
        PullContext::resume(*self, pity, tier, runner, player)?.pick_side(runner, player, dice)
    }

    pub(crate) fn after_tier(
        &self,
        tier: usize,
        runner: &mut Runner,
        player: &mut Participant,
        pity: &Pity,
        dice: &mut impl Dice,
    ) -> Result<PullOutcome, Fault> {
        let mut context = PullContext::resume(*self, pity, tier, runner, player)?;
        let (featured, entry) =
            (context.pick_side(runner, player, dice)?, context.pick_entry(runner, player, dice)?);

        context.hook = Hook::Finish;
        if let Some(own) = self.banner.pools[tier].entries(featured)[entry].prize.pokemon() {
            let mut recipe = (own.level, own.perfect_ivs, own.shiny_chance);
            for rule in runner.rules_with(Hook::Finish) {
                context.recipe = Some(recipe);
                if let Answer::Recipe(change) =
                    runner.run((rule, Hook::Finish), &mut context, player, dice)?
                {
                    recipe = accept(change, recipe.2).map_err(|cause| runner.fault(Hook::Finish, cause))?;
                }
            }
            context.recipe = Some(recipe);
        }

        context.hook = Hook::Won;
        for rule in runner.rules_with(Hook::Won) {
            runner.run((rule, Hook::Won), &mut context, player, dice)?;
        }
        if context.weights.is_some() {
            player.memory_mut().weights.clear();
        }
        Ok(PullOutcome { tier, featured, entry, recipe: context.recipe })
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

    pub fn named_entry(&self, at: EntryRef) -> Result<&Entry, Cause> {
        let size = self.pools[self.named_tier(at.tier)?].entries(at.featured).len();
        let unknown =
            || Cause::Invalid(format!("named entry {}, and that side of the pool has {size}", at.entry));
        self.entry(at).ok_or_else(unknown)
    }
}

fn accept(change: RecipeChange, shiny_so_far: Chance) -> Result<Recipe, Cause> {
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
        same if same == shiny_so_far.to_f64() => shiny_so_far,
        other => Chance::ratio(other, 1.0)
            .map_err(|error| Cause::Invalid(format!("gave a shiny chance of {other:?}, which {error}")))?,
    };
    Ok((
        within("levels", change.level, 1, MAX_LEVEL)?,
        within("perfect IVs", change.perfect_ivs, 0, 6)?,
        shiny_chance,
    ))
}
