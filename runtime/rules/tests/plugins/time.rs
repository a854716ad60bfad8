//! Time that outruns fuel is charged as fuel.

use std::sync::Arc;
use std::time::Duration;

use pullsmith_rules::banner::Pity;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::plugin::{
    Answer, Binding, Cause, Description, Hook, Host, Participant, Plugin, Query, RuledBanner, Run, Runner,
    Stack, Subject,
};

use crate::NOW;
use crate::banners::banner;

/// A `tier` hook that says it took this long. It never gets the same reply twice.
struct Slow(Duration);

impl Plugin for Slow {
    fn description(&self, _: &Subject) -> &Description {
        &crate::NO_DESCRIPTION
    }

    fn call(&self, _: &Arc<Binding>, hook: Hook, host: &mut dyn Host) -> Run {
        if hook != Hook::Tier {
            return Run::free(Ok(Answer::BuiltIn));
        }
        Run { time: self.0, ..Run::free(host.ask(&Query::Uniform(u32::MAX)).map(|_| Answer::BuiltIn)) }
    }
}

fn slow_rule(microseconds: u64) -> Stack {
    crate::stack(Subject::Banner(banner()), vec![Arc::new(Slow(Duration::from_micros(microseconds)))])
}

fn hundred_pulls(mut runner: Runner) -> Result<(), Cause> {
    let banner = banner();
    let (mut player, mut pity, mut dice) = (Participant::default(), Pity::fresh(&banner), SeededDice::new(1));
    let pull = |_| RuledBanner::new(&banner).pull(&mut runner, &mut player, &mut pity, &mut dice).map(drop);
    (0..100).try_for_each(pull).map_err(|fault| fault.cause)
}

#[test]
fn a_request_may_take_150_ms_and_a_nanosecond_for_each_unit_of_fuel() {
    let request = |each| hundred_pulls(Runner::new(&slow_rule(each), NOW, 500_000_000));
    assert_eq!(request(6_500), Ok(()));
    assert_eq!(request(6_501), Err(Cause::RequestTime(500_000_000)));
}

#[test]
fn time_within_the_grace_changes_no_count_of_fuel() {
    for each in [0, 1_500] {
        let request = |fuel| hundred_pulls(Runner::new(&slow_rule(each), NOW, fuel));
        assert_eq!((request(3_030_000), request(3_029_999)), (Ok(()), Err(Cause::RequestFuel(3_029_999))));
    }
}

#[test]
fn to_the_odds_time_is_fuel_and_a_trial_names_it() {
    let odds = |each| hundred_pulls(Runner::remembering(&slow_rule(each), NOW, 500_000_000));
    assert_eq!((odds(2_700), odds(2_800)), (Ok(()), Err(Cause::RequestFuel(500_000_000))));
    let fault = slow_rule(2_800).trial(NOW, 500_000_000).unwrap_err();
    assert_eq!(fault.cause, Cause::RequestTime(500_000_000));
}
