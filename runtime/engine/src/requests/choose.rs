//! A player takes one of the options that a rule offers them.

use pullsmith_ledger::{Event, GroupPity, RuleRecord};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::plugin::Subject;

use super::action::{Action, Transaction};
use super::under_rules::UnderRules;
use crate::plugins::{Target, id_of};
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::standing::by_tier;
use crate::{Result, Standing};

pub(super) struct Choose {
    pub subject: pullsmith_ledger::Subject,
    pub plugin: Option<String>,
    pub value: String,
}

impl Choose {
    fn find(&self, catalog: &Catalog) -> Result<Subject> {
        Target::from(&self.subject).find(catalog)
    }
}

impl Action for Choose {
    type Inputs = Standing;

    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn terms(&self, _: &Catalog) -> Result<Option<(pullsmith_ledger::Subject, String)>> {
        Ok(None)
    }

    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Standing> {
        Standing::for_request(
            transaction.books,
            Some(transaction.player.id),
            &self.find(transaction.catalog())?,
        )
    }

    fn roll(&self, standing: &Standing, roll: &mut Roll<'_>) -> Result<Event> {
        let subject = self.find(roll.catalog())?;
        let ruled =
            roll.snapshot.rules_of(&subject).ok_or_else(|| Refusal::NoChoice { subject: id_of(&subject) })?;
        let (banner, set) = match &subject {
            Subject::Banner(banner) => (Some(banner), None),
            Subject::Set(set) => (None, Some(set.id.to_string())),
        };
        let named = self.plugin.as_deref().map(|plugin| ruled.rule_named(plugin)).transpose()?;
        let (mut rules, pity) =
            (UnderRules::new(ruled, standing, roll)?, banner.map(|banner| standing.pity_on(banner)));
        let player = (&mut rules.player, pity.as_ref());
        let (index, value) = ruled.choose(&mut rules.runner, (named, &self.value), player, &mut roll.dice)?;
        let mut records = rules.finish(None, roll)?;
        let owned = std::mem::take(&mut records[0].owned);
        let rule = RuleRecord { owned, ..records.swap_remove(index) };
        let pity = banner.zip(pity).map(|(banner, pity)| by_tier(banner, &pity)).unwrap_or_default();
        Ok(Event::Choose {
            banner: banner.map(|it| it.id.to_string()),
            set,
            plugin: rule.plugin.clone(),
            value,
            pity,
            rule,
        })
    }

    fn ruled_subject(&self, catalog: &Catalog) -> Option<Subject> {
        self.find(catalog).ok().filter(|subject| !subject.rules().is_empty())
    }
}

impl Choose {
    pub fn replay(&self, event: &Event, pity: &GroupPity, roll: &mut Roll<'_>) -> Result<Event> {
        self.roll(&Standing::before(event, &self.find(roll.catalog())?, pity), roll)
    }
}
