//! A player opens sealed packs from their wallet.

use pullsmith_ledger::{Asset, Event, GroupPity, PackCount, Place, Receipt, RuleScope, Subject};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::dice::Dice;
use pullsmith_rules::ids::SetId;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::pack::{OpenedPack, PackRoller, Set};
use pullsmith_rules::plugin;

use super::action::{Action, Transaction};
use super::under_rules::{UnderRules, first_and_rest};
use crate::error::within;
use crate::refusal::Refusal;
use crate::rolls::{PREVIEW_ROLLS, Roll, wrapper_dice};
use crate::terms::set_terms;
use crate::{Result, Snapshot, Standing};

pub(super) struct Open {
    pub set: SetId,
    pub count: u32,
    /// Only packs in this wrapper are opened.
    pub wrapper: Option<String>,
}

#[derive(PartialEq)]
pub(super) struct Inputs {
    /// The wrapper of each pack that is opened.
    wrappers: Vec<String>,
    standing: Standing,
}

impl Action for Open {
    type Inputs = Inputs;

    fn check(&self) -> Result<()> {
        within("the number of packs", self.count, ROLLS_PER_REQUEST)
    }

    fn terms(&self, catalog: &Catalog) -> Result<Option<(Subject, String)>> {
        let set = catalog.set(&self.set)?;
        Ok(Some((Subject::Set(set.id.clone()), set_terms(set))))
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Inputs> {
        let Transaction { books, player, seed, .. } = transaction;
        let set = transaction.catalog().set(&self.set)?;
        let fits = |packs: &PackCount| {
            packs.set == set.id && self.wrapper.as_ref().is_none_or(|wanted| packs.wrapper == *wanted)
        };
        let sealed: Vec<PackCount> = books.sealed_packs(player.id)?.into_iter().filter(fits).collect();
        let mut left: Vec<u64> = sealed.iter().map(|packs| packs.count).collect();
        let (needed, held) = (self.count.into(), left.iter().sum());
        if held < needed {
            let (set, wrapper) = (set.id.clone(), self.wrapper.clone());
            return Err(Refusal::TooFewPacks { set, wrapper, needed, held }.into());
        }
        let mut dice = wrapper_dice(*seed);
        let take = |_| {
            let index = dice.choose(&left);
            left[index] -= 1;
            sealed[index].wrapper.clone()
        };
        let wrappers = (0..self.count).map(take).collect();
        Ok(Inputs {
            wrappers,
            standing: Standing::for_request(books, Some(player.id), &plugin::Subject::Set(set.clone()))?,
        })
    }

    fn roll(&self, inputs: &Inputs, roll: &mut Roll<'_>) -> Result<Event> {
        open(roll.catalog().set(&self.set)?, inputs, roll)
    }

    fn ruled_subject(&self, catalog: &Catalog) -> Option<plugin::Subject> {
        ruled_set(catalog, &self.set)
    }
}

pub(super) fn ruled_set(catalog: &Catalog, set: &str) -> Option<plugin::Subject> {
    catalog.set(set).ok().filter(|set| !set.rules.is_empty()).cloned().map(plugin::Subject::Set)
}

/// Nobody should pay for, or use up, a pack that may come out empty.
pub(super) fn ensure_fillable(set: &Set) -> Result<()> {
    if set.can_be_opened() { Ok(()) } else { Err(Refusal::EmptySet { set: set.id.clone() }.into()) }
}

fn open(set: &Set, Inputs { wrappers, standing }: &Inputs, roll: &mut Roll<'_>) -> Result<Event> {
    ensure_fillable(set)?;
    let mut roller = PackRoller::new(set);
    let (packs, records) = match roll.snapshot.rules_of_set(set) {
        Some(ruled) => {
            let (mut rules, mut packs) = (UnderRules::new(ruled, standing, roll)?, Vec::new());
            rules.runner.begin_opening(wrappers.len() as u32, &mut rules.player);
            for wrapper in wrappers {
                let dice = rules.begin_roll(roll);
                packs.push(roller.open_ruled(&mut rules.runner, &mut rules.player, wrapper, dice)?);
            }
            (packs, rules.finish(Some(RuleScope::Set(&set.id)), roll)?)
        }
        None => (
            wrappers.iter().map(|wrapper| roller.open(wrapper, roll.dice.begin_roll())).collect(),
            Vec::new(),
        ),
    };
    let (rule, more_rules) = first_and_rest(records);
    wrappers.iter().for_each(|wrapper| roll.postings.debit(Place::Wallet, Asset::pack(&set.id, wrapper), 1));
    let event =
        Event::Open { set: set.id.to_string(), packs, rule, more_rules, in_binder: roll.is_in_binder() };
    roll.collect_winnings(&event);
    Ok(event)
}

pub(super) fn replay(set: &str, packs: &[OpenedPack], event: &Event, roll: &mut Roll<'_>) -> Result<Event> {
    let set = roll.catalog().set(set)?;
    let standing = Standing::before(event, &plugin::Subject::Set(set.clone()), &GroupPity::new());
    let wrappers = packs.iter().map(|pack| pack.wrapper.clone()).collect();
    open(set, &Inputs { wrappers, standing }, roll)
}

impl Snapshot {
    /// Opens packs that nobody owns, and stores nothing.
    pub fn preview_open(&self, set: &str, count: u32, seed: Option<u64>) -> Result<Receipt> {
        self.preview_open_in(set, None, count, seed)
    }

    /// Works like [`Self::preview_open`]. With a `wrapper`, every pack is in that one.
    pub fn preview_open_in(
        &self,
        set: &str,
        wrapper: Option<&str>,
        count: u32,
        seed: Option<u64>,
    ) -> Result<Receipt> {
        within("the number of packs in a preview", count, PREVIEW_ROLLS)?;
        let (set, mut roll) = (self.catalog().set(set)?, Roll::new(self, None, seed)?);
        let wrapper = wrapper.map(|typed| set.wrapper(typed)).transpose()?;
        let pick = |_| wrapper.unwrap_or_else(|| set.pick_wrapper(&mut roll.wrapper_dice)).to_owned();
        let wrappers = (0..count).map(pick).collect();
        let event = open(set, &Inputs { wrappers, standing: Standing::default() }, &mut roll)?;
        Ok(roll.into_receipt(None, event))
    }
}
