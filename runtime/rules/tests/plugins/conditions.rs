//! Odds that depend on the time or on a rule's state, and rules that are dear to run.

use jiff::{SignedDuration, Timestamp};
use pullsmith_rules::odds::{FirstRoll, OddsQuery, RuledRates};
use pullsmith_rules::plugin::{Answer, Hook, Query, Stack};

use crate::banners::{banner, odds, rule};
use crate::{NOW, assert_near, query};

/// The day's first pull is `good` or better.
fn daily_first() -> Stack {
    rule(Hook::Tier, |guest| {
        let today = guest.number(Query::UnixMinutes)? as u64 / 1440 + 1;
        if guest.state()? == today {
            return Ok(Answer::BuiltIn);
        }
        guest.set_state(today)?;
        Ok(Answer::Index(guest.number(Query::Tier)?.min(1) as u32))
    })
}

#[test]
fn odds_say_what_they_depend_on() {
    let note = odds(query(&daily_first())).rule.unwrap();
    assert!(note.reads_state && note.as_of == Some(NOW));
    let said = note.conditions.join(" ");
    assert!(
        ["one minute", "new player's first pull", "once a day"].iter().all(|part| said.contains(part)),
        "{said}"
    );

    let plain = rule(Hook::Tier, |guest| guest.number(Query::Tier).map(|_| Answer::BuiltIn));
    let note = odds(query(&plain)).rule.unwrap();
    assert!(!note.reads_state && note.conditions.is_empty());
}

#[test]
fn the_first_roll_shows_what_a_daily_rule_gives() {
    let first = FirstRoll::new(query(&daily_first()), &Default::default()).unwrap();
    assert!(first.exact && first.later.is_none());
    for (figure, (without, with)) in first.figures.iter().zip([(0.05, 0.05), (0.2, 0.95), (0.75, 0.0)]) {
        assert_near(figure.without, without, 1e-12);
        assert_near(figure.with, with, 1e-12);
    }
}

#[test]
fn the_first_roll_finds_the_hour_at_which_a_rule_acts() {
    let on_the_third_evening = rule(Hook::Tier, |guest| {
        let is_on = guest.number(Query::UnixMinutes)? / 60 == 2 * 24 + 18;
        Ok(if is_on { Answer::Index(0) } else { Answer::BuiltIn })
    });
    let first = FirstRoll::new(query(&on_the_third_evening), &Default::default()).unwrap();
    assert_eq!(first.later, Some(Timestamp::UNIX_EPOCH + SignedDuration::from_hours(66)));
    assert_near(first.figures[0].with, 0.05, 1e-12);
    assert_near(first.figures[0].later.unwrap(), 1.0, 1e-12);
}

#[test]
fn a_rule_too_dear_for_two_rolls_is_refused_and_not_run_past_its_fuel() {
    let wide = rule(Hook::Tier, |guest| guest.number(Query::Uniform(1 << 30)).map(|_| Answer::BuiltIn));
    let fault = RuledRates::new(OddsQuery { fuel: 640_000, ..query(&wide) }, &banner(), &Default::default())
        .unwrap_err();
    assert!(fault.to_string().contains("`plugins.odds_fuel`"), "{fault}");
}
