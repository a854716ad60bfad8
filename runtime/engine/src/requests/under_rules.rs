//! One request under the rules of its set or banner.

use pullsmith_ledger::{RuleRecord, RuleScope, StateChange};
use pullsmith_rules::banner::Pity;
use pullsmith_rules::catalog::Price;
use pullsmith_rules::plugin::{Participant, Power, Runner};

use crate::plugins::{Ruled, id_of};
use crate::recording_dice::RecordingDice;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::{Error, Result, Standing};

pub(super) struct UnderRules<'a> {
    ruled: &'a Ruled,
    pub runner: Runner<'a>,
    pub player: Participant,
    before: Participant,
    is_replay: bool,
}

impl<'a> UnderRules<'a> {
    pub fn new(ruled: &'a Ruled, standing: &Standing, roll: &Roll<'_>) -> Result<Self> {
        let runner = match roll.time {
            _ if roll.is_in_writer && !ruled.is_loaded() => {
                return Err(Error::Plugin("it is not loaded".to_owned()));
            }
            Some(now) if roll.is_in_writer => Runner::recalling(ruled.stack()?, now, ruled.request_fuel()),
            Some(now) => ruled.request_runner(now)?,
            // A preview is larger than any request.
            None => Runner::for_request(ruled.stack()?, ruled.now(), u64::MAX),
        };
        let player = ruled.participant(standing)?;
        Ok(Self { ruled, runner, before: player.clone(), player, is_replay: roll.dice.record.is_some() })
    }

    /// Begins a request for `count` pulls or packs, and takes its price. `unit` is that of one without a rule.
    pub fn pay(
        &mut self,
        (count, unit): (u32, &Price),
        pity: Option<&Pity>,
        roll: &mut Roll<'_>,
    ) -> Result<Price> {
        let price = match self.runner.begin((count, unit), &mut self.player, pity)? {
            Ok(price) => price,
            Err(refused) => {
                let plugin = self.ruled.subject.rules().name_of(refused.rule);
                return Err(
                    Refusal::ByRule { plugin, text: self.ruled.text(refused.rule, refused.reason)? }.into()
                );
            }
        };
        if roll.shown.is_some_and(|shown| !shown.allow(&price, &unit.times(count))) {
            return Err(Refusal::TermsChanged { subject: id_of(&self.ruled.subject) }.into());
        }
        roll.pay(&price);
        Ok(price)
    }

    /// Marks the start of another pull or pack, and returns its dice.
    pub fn begin_roll<'r>(&self, roll: &'r mut Roll<'_>) -> &'r mut RecordingDice {
        roll.players_seen.extend(self.is_replay.then(|| self.player.clone()));
        roll.dice.begin_roll()
    }

    /// Posts the bonuses, and returns each rule's record. A record leaves out its scope if that is `usual`.
    pub fn finish(self, usual: Option<RuleScope<'_>>, roll: &mut Roll<'_>) -> Result<Vec<RuleRecord>> {
        let (usual, mut records) = (usual.map(|scope| scope.to_string()), Vec::new());
        let rules = self.ruled.stack()?.rules().iter().zip(self.ruled.scopes()?).zip(self.runner.bonuses());
        for (index, ((rule, scope), bonus)) in rules.enumerate() {
            roll.give(bonus)?;
            let shared = || StateChange {
                before: self.before.shared(index).to_string(),
                after: self.player.shared(index).to_string(),
            };
            records.push(RuleRecord {
                plugin: rule.name().to_owned(),
                state_before: self.before.state(index).to_string(),
                state_after: self.player.state(index).to_string(),
                owned: if index == 0 { self.player.told().clone() } else { Default::default() },
                scope: Some(scope.to_string()).filter(|scope| Some(scope) != usual.as_ref()),
                shared: rule.may(Power::SharedState).then(shared),
                bonus: (!bonus.is_empty()).then(|| bonus.clone()),
            });
        }
        Ok(records)
    }
}

/// A request that fails logs its lines too, since they may say why. A replay would only log the same ones again.
impl Drop for UnderRules<'_> {
    fn drop(&mut self) {
        for (plugin, line) in self.runner.take_log().into_iter().filter(|_| !self.is_replay) {
            tracing::info!(plugin, "{line}");
        }
    }
}

/// Returns the first record and the others, as an event holds them.
pub(super) fn first_and_rest(mut records: Vec<RuleRecord>) -> (Option<RuleRecord>, Vec<RuleRecord>) {
    ((!records.is_empty()).then(|| records.remove(0)), records)
}
