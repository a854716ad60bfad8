//! A player pays for pulls on a banner that is open.

use std::borrow::Cow;

use pullsmith_ledger::{Event, GroupPity, Place, Receipt, RuleScope, Subject};
use pullsmith_rules::banner::{self, Banner, BannerKind, Pity, Pool, PrizesWon};
use pullsmith_rules::calendar::Calendar;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::ids::BannerId;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::plugin::{self, RuledBanner};

use super::action::{Action, Transaction};
use super::under_rules::{UnderRules, first_and_rest};
use crate::error::within;
use crate::limits::{Counter, PrizeCounts};
use crate::refusal::Refusal;
use crate::rolls::{PREVIEW_PRIZES, PREVIEW_ROLLS, Roll};
use crate::standing::by_tier;
use crate::terms::banner_terms;
use crate::{Result, Snapshot, Standing};

pub(super) struct Pull {
    pub banner: BannerId,
    pub count: u32,
}

#[derive(Default, PartialEq)]
pub(super) struct Inputs {
    standing: Standing,
    counter: Option<Counter>,
    prizes: PrizeCounts,
}

impl Action for Pull {
    type Inputs = Inputs;

    fn check(&self) -> Result<()> {
        within("the number of pulls", self.count, ROLLS_PER_REQUEST)
    }

    fn terms(&self, catalog: &Catalog) -> Result<Option<(Subject, String)>> {
        let banner = catalog.banner(&self.banner)?;
        Ok(Some((Subject::Banner(banner.id.clone()), banner_terms(banner))))
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Inputs> {
        let banner = transaction.catalog().banner(&self.banner)?;
        if banner.kind != BannerKind::Permanent {
            ensure_open(banner, transaction)?;
        }
        let (mut counter, mut prizes) = Default::default();
        if banner.limit.is_some() || banner.has_capped_prizes() {
            let limits = transaction.limits();
            (counter, prizes) = (limits.of_banner(banner)?, limits.of_prizes(banner)?);
            counter.iter().try_for_each(|counter| counter.ensure_room(self.count))?;
            if let Some(left) = banner.most_pulls(&prizes.won).filter(|&left| left < self.count.into()) {
                return Err(Refusal::PoolEmpty { banner: banner.id.clone(), left }.into());
            }
        }
        let subject = plugin::Subject::Banner(banner.clone());
        let standing = Standing::for_request(transaction.books, Some(transaction.player.id), &subject)?;
        Ok(Inputs { standing, counter, prizes })
    }

    fn roll(&self, Inputs { standing, counter, prizes }: &Inputs, roll: &mut Roll<'_>) -> Result<Event> {
        let banner = roll.catalog().banner(&self.banner)?;
        let mut pity = standing.pity_on(banner);
        let pity_before = by_tier(banner, &pity);
        let mut rules = roll
            .snapshot
            .rules_of_banner(banner)
            .map(|ruled| UnderRules::new(ruled, standing, roll))
            .transpose()?;
        let price = match &mut rules {
            // Only a preview can be larger than a request, and no rule has a price for it.
            Some(rules) if self.count <= ROLLS_PER_REQUEST => {
                rules.pay((self.count, &banner.cost), Some(&pity), roll)?
            }
            _ => {
                let price = banner.cost.times(self.count);
                roll.pay(&price);
                price
            }
        };
        let pulls = self.pull_all(banner, prizes, (&mut pity, rules.as_mut()), roll)?;
        let (made, asked) = (pulls.len() as u32, self.count);
        if made < asked {
            // The whole price was taken first, or else a player could ask for more than they can pay for.
            let unspent = u128::from(price.amount) * u128::from(asked - made) / u128::from(asked);
            roll.credit(&price.currency, unspent as u64);
            if let Some(rules) = rules.as_mut().filter(|_| asked <= ROLLS_PER_REQUEST) {
                rules.runner.end_request(&mut rules.player, Some(&pity), &mut roll.dice)?;
            }
        }
        counter.iter().for_each(|counter| counter.spend(made, &mut roll.postings));
        roll.bank(pulls.iter().map(|pull| &pull.reward))?;
        let records = rules
            .map(|rules| rules.finish(Some(RuleScope::PityGroup(&banner.pity_group)), roll))
            .transpose()?;
        let (rule, more_rules) = first_and_rest(records.unwrap_or_default());
        let event = Event::Pull {
            banner: banner.id.to_string(),
            pulls,
            pity_group: banner.pity_group.clone(),
            pity_before,
            pity_after: by_tier(banner, &pity),
            rule,
            more_rules,
            in_binder: roll.is_in_binder(),
            prizes_won: prizes.won.clone(),
            asked: (made < asked).then_some(asked),
        };
        roll.collect_winnings(&event);
        Ok(event)
    }

    fn ruled_subject(&self, catalog: &Catalog) -> Option<plugin::Subject> {
        catalog
            .banner(&self.banner)
            .ok()
            .filter(|it| !it.rules.is_empty())
            .cloned()
            .map(plugin::Subject::Banner)
    }
}

impl Pull {
    /// Stops early if a tier runs out of prizes. Refusing the whole request then would hide some results from the odds.
    fn pull_all(
        &self,
        banner: &Banner,
        prizes: &PrizeCounts,
        (pity, mut rules): (&mut Pity, Option<&mut UnderRules<'_>>),
        roll: &mut Roll<'_>,
    ) -> Result<Vec<banner::Pull>> {
        let (mut won, mut pulls) = (prizes.won.clone(), Vec::new());
        // The pool stays as it is until a capped prize is won.
        while pulls.len() < self.count as usize {
            let own = banner.for_player(&won);
            if own.pools.iter().any(Pool::is_empty) {
                break;
            }
            if let (Cow::Owned(narrowed), Some(_)) = (&own, &roll.dice.record) {
                roll.pools_seen.push((pulls.len(), narrowed.clone()));
            }
            while pulls.len() < self.count as usize {
                let (entry, pull) = match &mut rules {
                    Some(rules) => {
                        let dice = rules.begin_roll(roll);
                        RuledBanner::new(&own).pull_entry(&mut rules.runner, &mut rules.player, pity, dice)?
                    }
                    None => own.pull_entry(pity, roll.dice.begin_roll()),
                };
                pulls.push(pull);
                let Some((name, _)) = entry.cap() else { continue };
                prizes
                    .tallies
                    .get(&name)
                    .into_iter()
                    .for_each(|it| roll.postings.credit(Place::Tally, it.clone(), 1));
                *won.entry(name).or_default() += 1;
                break;
            }
        }
        Ok(pulls)
    }
}

fn ensure_open(banner: &Banner, transaction: &Transaction<'_>) -> Result<()> {
    let Transaction { books, live, now, .. } = transaction;
    let manual = books.manual_windows(*now)?;
    let calendar = Calendar::new(transaction.catalog(), &live.row.rotation, &manual, *now);
    if !calendar.is_open(banner) {
        let open = calendar.active().into_iter().map(|opening| opening.id.into()).collect();
        return Err(Refusal::BannerClosed { banner: banner.id.clone(), open }.into());
    }
    Ok(())
}

impl Pull {
    pub fn replay(
        &self,
        (pity, won): (&GroupPity, &PrizesWon),
        event: &Event,
        roll: &mut Roll<'_>,
    ) -> Result<Event> {
        let subject = plugin::Subject::Banner(roll.catalog().banner(&self.banner)?.clone());
        let prizes = PrizeCounts { won: won.clone(), ..PrizeCounts::default() };
        self.roll(&Inputs { standing: Standing::before(event, &subject, pity), counter: None, prizes }, roll)
    }
}

impl Snapshot {
    /// Pulls from fresh pity, open or not, and stores nothing.
    pub fn preview_pull(&self, banner: &str, count: u32, seed: Option<u64>) -> Result<Receipt> {
        within("the number of pulls in a preview", count, PREVIEW_ROLLS)?;
        let most = self.catalog().banner(banner)?.entries().map(|(_, entry)| entry.prize.most_things()).max();
        let things = u64::from(count) * most.unwrap_or(1);
        within("the number of prizes and cards that this preview could hold", things, PREVIEW_PRIZES)?;
        let mut roll = Roll::new(self, None, seed)?;
        let event = Pull { banner: banner.into(), count }.roll(&Inputs::default(), &mut roll)?;
        Ok(roll.into_receipt(None, event))
    }
}
