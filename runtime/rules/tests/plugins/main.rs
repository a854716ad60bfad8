//! Rolls and odds through rules, with closures in place of compiled plugins.

mod banners;
mod conditions;
mod packs;
mod sheets;
mod time;
mod trial;

use std::sync::{Arc, LazyLock};

use jiff::Timestamp;
use pullsmith_rules::odds::OddsQuery;
use pullsmith_rules::plugin::{
    Answer, Binding, Cause, Description, Hook, Host, Plugin, Power, Query, Reply, RuleRef, Rules, Run, Stack,
    Subject, Surroundings,
};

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

static NO_DESCRIPTION: LazyLock<Description> = LazyLock::new(Description::default);

impl<F: Fn(Hook, &mut Guest) -> Asked<Answer> + Send + Sync> Plugin for Closure<F> {
    fn description(&self, _: &Subject) -> &Description {
        &NO_DESCRIPTION
    }

    fn call(&self, _: &Arc<Binding>, hook: Hook, host: &mut dyn Host) -> Run {
        Run { fuel: 1_000, ..Run::free(self.0(hook, &mut Guest(host))) }
    }
}

/// A plugin that has only the hook `own`.
fn plugin(own: Hook, run: impl Fn(&mut Guest) -> Asked<Answer> + Send + Sync + 'static) -> Arc<dyn Plugin> {
    Arc::new(Closure(
        move |hook, guest: &mut Guest| if hook == own { run(guest) } else { Ok(Answer::BuiltIn) },
    ))
}

fn stack_that_may(may: &[Power], subject: Subject, plugins: Vec<Arc<dyn Plugin>>) -> Stack {
    let rule = RuleRef { plugin: "test".into(), may: may.to_vec(), ..RuleRef::default() };
    let surroundings = Surroundings {
        currencies: ["wish".to_owned(), "dust".to_owned()].into(),
        sets: ["test:tiny".to_owned()].into(),
        ..Surroundings::default()
    };
    Stack::new(subject.with_rules(Rules(vec![rule; plugins.len()])), surroundings.into(), plugins)
}

fn stack(subject: Subject, plugins: Vec<Arc<dyn Plugin>>) -> Stack {
    stack_that_may(&[], subject, plugins)
}

fn rule(
    subject: Subject,
    own: Hook,
    run: impl Fn(&mut Guest) -> Asked<Answer> + Send + Sync + 'static,
) -> Stack {
    stack(subject, vec![plugin(own, run)])
}

fn query(stack: &Stack) -> OddsQuery<'_> {
    OddsQuery { stack, now: NOW, fuel: FUEL, size: 1 }
}

#[track_caller]
fn assert_near(found: f64, expected: f64, slack: f64) {
    assert!((found - expected).abs() <= slack, "{found} is not within {slack} of {expected}");
}
