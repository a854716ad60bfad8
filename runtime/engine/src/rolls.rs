//! Turns a seed into a receipt. Stored requests and previews share this, so a preview with a receipt's
//! seed shows the same cards.

use jiff::Timestamp;
use pullsmith_ledger::{Changes, Event, Giver, GroupPity, PackCount, Receipt, RuleRecord};
use pullsmith_rules::banner::{Banner, Pity, Pull, Reward};
use pullsmith_rules::catalog::{Gift, Price};
use pullsmith_rules::dice::{ALGORITHM, Decided, Dice, SeededDice};
use pullsmith_rules::pack::{PackRoller, Set};
use pullsmith_rules::plugin::{Fault, Participant, RuledBanner, Runner};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::error::within;
use crate::plugins::Ruled;
use crate::refusal::Refusal;
use crate::witness::Witness;
use crate::{Error, Result, Snapshot, Standing};

/// Packs or pulls in one preview. `sim` counts more without listing them.
const PREVIEW_ROLLS: u32 = 100_000;

pub(crate) fn fill_from_system(bytes: &mut [u8]) -> Result<()> {
    SysRng
        .try_fill_bytes(bytes)
        .map_err(|error| Error::Unavailable(format!("the system gave no random bytes: {error}")))
}

/// Of 53 bits, so that it survives every JSON reader.
pub(crate) fn fresh_seed() -> Result<u64> {
    let mut bytes = [0; 8];
    fill_from_system(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes) >> 11)
}

/// The dice, for another pull or pack.
fn next(dice: &mut Witness) -> &mut Witness {
    dice.decided(Decided::Next);
    dice
}

/// A receipt in the making.
pub(crate) struct Roll<'a> {
    snapshot: &'a Snapshot,
    /// None in a preview.
    time: Option<Timestamp>,
    seed: u64,
    pub dice: Witness,
    /// Wrappers are only the look, so they have dice of their own and never move a card or a prize.
    pub wrapper_dice: SeededDice,
    pub changes: Changes,
}

impl<'a> Roll<'a> {
    pub fn new(snapshot: &'a Snapshot, time: Option<Timestamp>, seed: Option<u64>) -> Result<Self> {
        let seed = seed.map_or_else(fresh_seed, Ok)?;
        let (dice, wrapper_dice) = (Witness::new(seed), SeededDice::stream(seed, 0));
        Ok(Self { snapshot, time, seed, dice, wrapper_dice, changes: Changes::default() })
    }

    pub fn pay(&mut self, price: &Price, count: u32) {
        if price.amount > 0 {
            self.changes.paid.insert(price.currency.clone(), price.amount * u64::from(count));
        }
    }

    pub fn credit(&mut self, currency: &str, amount: u64) {
        let total = self.changes.received.entry(currency.to_owned()).or_default();
        *total = total.saturating_add(amount);
    }

    /// Makes sealed packs, each with its wrapper.
    pub fn seal(&mut self, set: &str, count: u64) -> Result<()> {
        let set = self.snapshot.catalog().set(set)?;
        for _ in 0..count {
            PackCount::add_one(
                &mut self.changes.packs_received,
                &set.id,
                set.pick_wrapper(&mut self.wrapper_dice),
            );
        }
        Ok(())
    }

    pub fn give(&mut self, gift: &Gift) -> Result<()> {
        gift.currencies.iter().for_each(|(currency, &amount)| self.credit(currency, amount));
        gift.packs.iter().try_for_each(|(set, &count)| self.seal(set, count))
    }

    pub fn open(&mut self, set: &Set, wrappers: &[&str], standing: &Standing) -> Result<Event> {
        ensure_fillable(set)?;
        let (packs, rule) = match self.snapshot.rule_of_set(set) {
            Some(ruled) => self.under_rule(ruled, standing.in_set(set), |runner, player, dice| {
                let mut roller = PackRoller::new(set);
                wrappers
                    .iter()
                    .map(|wrapper| roller.open_ruled(runner, player, wrapper, next(dice)))
                    .collect()
            })?,
            None => {
                let mut roller = PackRoller::new(set);
                (wrappers.iter().map(|wrapper| roller.open(wrapper, next(&mut self.dice))).collect(), None)
            }
        };
        wrappers
            .iter()
            .for_each(|wrapper| PackCount::add_one(&mut self.changes.packs_opened, &set.id, wrapper));
        Ok(Event::Open { set: set.id.to_string(), packs, rule })
    }

    pub fn pull(&mut self, banner: &Banner, standing: &Standing, count: u32) -> Result<Event> {
        let by_tier = |pity: &Pity| -> GroupPity {
            banner.tiers.iter().enumerate().map(|(index, tier)| (tier.id.clone(), pity.tier(index))).collect()
        };
        let mut pity = standing.pity_on(banner);
        let pity_before = by_tier(&pity);
        self.pay(&banner.cost, count);
        let (pulls, rule): (Vec<Pull>, _) = match self.snapshot.rule_of_banner(banner) {
            Some(ruled) => self.under_rule(ruled, standing.on_banner(banner), |runner, player, dice| {
                (0..count)
                    .map(|_| RuledBanner::new(banner).pull(runner, player, &mut pity, next(dice)))
                    .collect()
            })?,
            None => ((0..count).map(|_| banner.pull(&mut pity, next(&mut self.dice))).collect(), None),
        };
        for pull in &pulls {
            match &pull.reward {
                Reward::Currency(won) => self.credit(&won.currency, won.amount),
                Reward::Pack(won) => self.seal(&won.pack, won.count.into())?,
                Reward::Pokemon(_) | Reward::Item(_) | Reward::Command(_) => {}
            }
        }
        let (banner, pity_group) = (banner.id.to_string(), banner.pity_group.clone());
        Ok(Event::Pull { banner, pulls, pity_group, pity_before, pity_after: by_tier(&pity), rule })
    }

    /// Runs `roll` through a rule, and records what the rule knew of the player.
    fn under_rule<T>(
        &mut self,
        ruled: &Ruled,
        mut player: Participant,
        roll: impl FnOnce(&mut Runner<'_>, &mut Participant, &mut Witness) -> Result<T, Fault>,
    ) -> Result<(T, Option<RuleRecord>)> {
        let (rule, state_before) = (ruled.rule()?, player.state.to_string());
        let mut runner = match self.time {
            Some(now) => ruled.request_runner(now)?,
            // A preview is larger than any request.
            None => Runner::new(rule, ruled.now(), u64::MAX),
        };
        let rolled = roll(&mut runner, &mut player, &mut self.dice);
        // A replay would only say it all again.
        if self.dice.record.is_none() {
            runner.take_log().iter().for_each(|line| tracing::info!(plugin = rule.name(), "{line}"));
        }
        let (plugin, state_after) = (rule.name().to_owned(), player.state.to_string());
        Ok((rolled?, Some(RuleRecord { plugin, state_before, state_after, owned: player.told().clone() })))
    }

    pub fn into_receipt(self, player: Option<String>, event: Event) -> Receipt {
        let Self { snapshot, time, seed, changes, .. } = self;
        Receipt {
            id: None,
            player,
            time,
            revision: snapshot.revision().id.clone(),
            seed,
            algorithm: ALGORITHM,
            postings: pullsmith_ledger::postings_of(&event, &changes),
            counterparty: None,
            event,
            changes,
            giver: Giver::default(),
        }
    }
}

/// Nobody should pay for, or use up, a pack that may come out empty.
pub(crate) fn ensure_fillable(set: &Set) -> Result<()> {
    match set.can_be_opened() {
        true => Ok(()),
        false => Err(Refusal::EmptySet { set: set.id.clone() }.into()),
    }
}

impl Snapshot {
    /// Opens packs that nobody owns, and stores nothing.
    pub fn preview_open(&self, set: &str, count: u32, seed: Option<u64>) -> Result<Receipt> {
        within("the number of packs in a preview", count, PREVIEW_ROLLS)?;
        let set = self.catalog().set(set)?;
        let mut roll = Roll::new(self, None, seed)?;
        let wrappers: Vec<&str> = (0..count).map(|_| set.pick_wrapper(&mut roll.wrapper_dice)).collect();
        let event = roll.open(set, &wrappers, &Standing::default())?;
        Ok(roll.into_receipt(None, event))
    }

    /// Pulls from fresh pity, open or not, and stores nothing.
    pub fn preview_pull(&self, banner: &str, count: u32, seed: Option<u64>) -> Result<Receipt> {
        within("the number of pulls in a preview", count, PREVIEW_ROLLS)?;
        let banner = self.catalog().banner(banner)?;
        let mut roll = Roll::new(self, None, seed)?;
        let event = roll.pull(banner, &Standing::default(), count)?;
        Ok(roll.into_receipt(None, event))
    }
}
