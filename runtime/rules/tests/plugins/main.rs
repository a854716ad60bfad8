//! Rolls and odds through rules, with closures in place of compiled plugins.

mod banners;
mod conditions;
mod packs;
mod sheets;
mod time;
mod trial;

use std::sync::Arc;

use jiff::Timestamp;
use pullsmith_rules::odds::OddsQuery;
use pullsmith_rules::plugin::{Answer, Cause, Hook, Host, Plugin, Query, Reply, Rule, Run, Subject};

const FUEL: u64 = 2_000_000_000;
const NOW: Timestamp = Timestamp::UNIX_EPOCH;

type Asked<T> = Result<T, Cause>;

struct Guest<'a>(&'a mut dyn Host);

impl Guest<'_> {
    fn number(&mut self, query: Query) -> Asked<i64> {
        Ok(if let Reply::Number(number) = self.0.ask(&query)? { number } else { -1 })
    }

    fn numbers(&mut self, query: Query) -> Asked<Vec<u32>> {
        Ok(if let Reply::Numbers(numbers) = self.0.ask(&query)? { numbers.to_vec() } else { Vec::new() })
    }

    fn state(&mut self) -> Asked<u64> {
        Ok(if let Reply::Text(text) = self.0.ask(&Query::State)? { text.parse().unwrap_or(0) } else { 0 })
    }

    fn set_state(&mut self, state: u64) -> Asked<()> {
        self.0.ask(&Query::SetState(state.to_string().into())).map(drop)
    }
}

struct Closure<F>(F);

impl<F: Fn(Hook, &mut Guest) -> Asked<Answer> + Send + Sync> Plugin for Closure<F> {
    fn call(&self, _: &Subject, hook: Hook, host: &mut dyn Host) -> Run {
        Run { fuel: 1_000, ..Run::free(self.0(hook, &mut Guest(host))) }
    }
}

/// A rule that has only the hook `own`.
fn rule(
    subject: Subject,
    own: Hook,
    run: impl Fn(&mut Guest) -> Asked<Answer> + Send + Sync + 'static,
) -> Rule {
    let plugin =
        Closure(move |hook, guest: &mut Guest| if hook == own { run(guest) } else { Ok(Answer::BuiltIn) });
    Rule::new("test", Arc::new(plugin), subject)
}

fn query(rule: &Rule) -> OddsQuery<'_> {
    OddsQuery { rule, now: NOW, fuel: FUEL }
}

#[track_caller]
fn assert_near(found: f64, expected: f64, slack: f64) {
    assert!((found - expected).abs() <= slack, "{found} is not within {slack} of {expected}");
}
