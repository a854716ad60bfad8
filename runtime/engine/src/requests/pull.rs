//! A player pays for pulls on a banner that is open.

use pullsmith_ledger::{CollectionPart, Event, GroupPity, Receipt, RuleRecord, RuleScope, Subject};
use pullsmith_rules::banner::{self, Banner, BannerKind, Payout, Pity};
use pullsmith_rules::calendar::Calendar;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::ids::BannerId;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::plugin::RuledBanner;

use super::action::{Action, Transaction};
use crate::error::within;
use crate::refusal::Refusal;
use crate::rolls::{PREVIEW_ROLLS, Roll};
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
        Standing::for_banner(transaction.books, transaction.player.id, banner)
    }

    fn roll(&self, standing: &Standing, roll: &mut Roll<'_>) -> Result<Event> {
        let banner = roll.catalog().banner(&self.banner)?;
        let by_tier = |pity: &Pity| -> GroupPity {
            banner.tiers.iter().enumerate().map(|(index, tier)| (tier.id.clone(), pity.tier(index))).collect()
        };
        let mut pity = standing.pity_on(banner);
        let pity_before = by_tier(&pity);
        roll.pay(&banner.cost, self.count);
        let (pulls, rule): (Vec<banner::Pull>, _) = match roll.snapshot.rule_of_banner(banner) {
            Some(ruled) => roll.under_rule(ruled, standing.on_banner(banner), |runner, player, dice| {
                let pull = |_| RuledBanner::new(banner).pull(runner, player, &mut pity, dice.begin_roll());
                (0..self.count).map(pull).collect()
            })?,
            None => ((0..self.count).map(|_| banner.pull(&mut pity, roll.dice.begin_roll())).collect(), None),
        };
        for pull in &pulls {
            match pull.reward.payout() {
                Payout::Currency(won) => roll.credit(&won.currency, won.amount),
                Payout::Packs(won) => roll.seal(&won.pack, won.count.into())?,
                Payout::InGame { .. } => {}
            }
        }
        let (banner, pity_group, pity_after) =
            (banner.id.to_string(), banner.pity_group.clone(), by_tier(&pity));
        let event = Event::Pull { banner, pulls, pity_group, pity_before, pity_after, rule };
        roll.collect_winnings(&event);
        Ok(event)
    }

    fn seen_by_rule(&self, catalog: &Catalog) -> Option<CollectionPart> {
        catalog.banner(&self.banner).ok()?.rule.is_some().then_some(CollectionPart::Pokemon)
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
    rule: Option<&RuleRecord>,
    roll: &mut Roll<'_>,
) -> Result<Event> {
    let group = &roll.catalog().banner(banner)?.pity_group;
    let standing = Standing {
        pity: [(group.clone(), pity_before.clone())].into(),
        pokemon: rule.map(|rule| rule.owned.0.clone()).unwrap_or_default(),
        ..Standing::before(RuleScope::PityGroup(group), rule)
    };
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
