//! A player pays for pulls on a banner that is open.

use pullsmith_ledger::{Event, GroupPity, Receipt, RuleScope, Subject};
use pullsmith_rules::banner::{Banner, BannerKind, Payout};
use pullsmith_rules::calendar::Calendar;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::ids::BannerId;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::plugin::{self, RuledBanner};

use super::action::{Action, Transaction};
use super::under_rules::{UnderRules, first_and_rest};
use crate::error::within;
use crate::refusal::Refusal;
use crate::rolls::{PREVIEW_ROLLS, Roll};
use crate::standing::by_tier;
use crate::terms::banner_terms;
use crate::{Result, Snapshot, Standing};

pub(super) struct Pull {
    pub banner: BannerId,
    pub count: u32,
}

impl Action for Pull {
    type Inputs = Standing;

    fn check(&self) -> Result<()> {
        within("the number of pulls", self.count, ROLLS_PER_REQUEST)
    }

    fn terms(&self, catalog: &Catalog) -> Result<Option<(Subject, String)>> {
        let banner = catalog.banner(&self.banner)?;
        Ok(Some((Subject::Banner(banner.id.clone()), banner_terms(banner))))
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Standing> {
        let banner = transaction.catalog().banner(&self.banner)?;
        if banner.kind != BannerKind::Permanent {
            ensure_open(banner, transaction)?;
        }
        Standing::for_request(
            transaction.books,
            Some(transaction.player.id),
            &plugin::Subject::Banner(banner.clone()),
        )
    }

    fn roll(&self, standing: &Standing, roll: &mut Roll<'_>) -> Result<Event> {
        let banner = roll.catalog().banner(&self.banner)?;
        let mut pity = standing.pity_on(banner);
        let (pity_before, mut pulls) = (by_tier(banner, &pity), Vec::new());
        let mut rules = roll
            .snapshot
            .rules_of_banner(banner)
            .map(|ruled| UnderRules::new(ruled, standing, roll))
            .transpose()?;
        match &mut rules {
            // Only a preview can be larger than a request, and no rule has a price for it.
            Some(rules) if self.count <= ROLLS_PER_REQUEST => {
                rules.pay((self.count, &banner.cost), Some(&pity), roll)?
            }
            _ => roll.pay(&banner.cost.times(self.count)),
        }
        for _ in 0..self.count {
            pulls.push(match &mut rules {
                Some(rules) => {
                    let dice = rules.begin_roll(roll);
                    RuledBanner::new(banner).pull(&mut rules.runner, &mut rules.player, &mut pity, dice)?
                }
                None => banner.pull(&mut pity, roll.dice.begin_roll()),
            });
        }
        for pull in &pulls {
            match pull.reward.payout() {
                Payout::Currency(won) => roll.credit(&won.currency, won.amount),
                Payout::Packs(won) => roll.seal(&won.pack, won.count.into())?,
                Payout::InGame { .. } => {}
            }
        }
        let records = rules
            .map(|rules| rules.finish(Some(RuleScope::PityGroup(&banner.pity_group)), roll))
            .transpose()?;
        let (rule, more_rules) = first_and_rest(records.unwrap_or_default());
        let (banner, pity_group, pity_after) =
            (banner.id.to_string(), banner.pity_group.clone(), by_tier(banner, &pity));
        let event = Event::Pull { banner, pulls, pity_group, pity_before, pity_after, rule, more_rules };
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

pub(super) fn replay(
    banner: &str,
    count: u32,
    pity_before: &GroupPity,
    event: &Event,
    roll: &mut Roll<'_>,
) -> Result<Event> {
    let standing = Standing::before(
        event,
        &plugin::Subject::Banner(roll.catalog().banner(banner)?.clone()),
        pity_before,
    );
    Pull { banner: banner.into(), count }.roll(&standing, roll)
}

impl Snapshot {
    /// Pulls from fresh pity, open or not, and stores nothing.
    pub fn preview_pull(&self, banner: &str, count: u32, seed: Option<u64>) -> Result<Receipt> {
        within("the number of pulls in a preview", count, PREVIEW_ROLLS)?;
        let mut roll = Roll::new(self, None, seed)?;
        let event = Pull { banner: banner.into(), count }.roll(&Standing::default(), &mut roll)?;
        Ok(roll.into_receipt(None, event))
    }
}
