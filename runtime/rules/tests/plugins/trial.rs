//! A trial run reaches rare cases, but none that a request could not.

use std::sync::Arc;

use pullsmith_rules::banner::Banner;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::pack::{Cards, Layout, Set};
use pullsmith_rules::plugin::{Answer, Cause, Hook, Query, Subject};

use crate::banners::banner;
use crate::packs::set;
use crate::{Asked, Closure, FUEL, Guest, NOW};

fn trial(
    subject: Subject,
    hooks: impl Fn(Hook, &mut Guest) -> Asked<Answer> + Send + Sync + 'static,
) -> Asked<()> {
    crate::stack(subject, vec![Arc::new(Closure(hooks))]).trial(NOW, FUEL).map_err(|fault| fault.cause)
}

fn expect(holds: bool) -> Asked<Answer> {
    if holds { Ok(Answer::BuiltIn) } else { Err(Cause::Aborted("it did not expect that".into())) }
}

#[test]
fn later_hooks_see_the_tier_that_the_rule_answered() {
    let tried = trial(Subject::Banner(banner()), |hook, guest| match hook {
        Hook::Tier => Ok(Answer::Index(1)),
        Hook::Featured | Hook::Entry | Hook::Finish | Hook::Won => expect(guest.number(Query::Tier)? == 1),
        _ => Ok(Answer::BuiltIn),
    });
    assert_eq!(tried, Ok(()));
}

#[test]
fn later_hooks_see_the_state_that_the_tier_hook_left() {
    let tried = trial(Subject::Banner(banner()), |hook, guest| match hook {
        Hook::Tier => guest.set_state(1).map(|()| Answer::BuiltIn),
        Hook::Entry => expect(guest.state()? == 1).and(guest.set_state(0).map(|()| Answer::BuiltIn)),
        _ => Ok(Answer::BuiltIn),
    });
    assert_eq!(tried, Ok(()));
}

#[test]
fn no_counter_passes_its_hard_pity() {
    let tried = trial(Subject::Banner(banner()), |hook, guest| match hook {
        Hook::Entry => expect(guest.number(Query::Misses(0))? < 12 && guest.number(Query::Misses(1))? < 5),
        _ => Ok(Answer::BuiltIn),
    });
    assert_eq!(tried, Ok(()));
}

#[test]
fn a_tier_comes_up_however_rare_unless_it_never_can() {
    let with_chance = |chance: Chance| {
        let mut banner = Banner::clone(&banner());
        (banner.tiers[0].chance, banner.tiers[0].pity.hard) = (chance, None);
        trial(Subject::Banner(banner.into()), |hook, guest| match hook {
            Hook::Entry => expect(guest.number(Query::Tier)? > 0),
            _ => Ok(Answer::BuiltIn),
        })
    };
    assert_eq!(with_chance(Chance::NEVER), Ok(()));
    assert_eq!(with_chance(Chance::one_in(1_000_000)), expect(false).map(drop));
}

#[test]
fn every_win_counts_as_the_players() {
    let tried = trial(Subject::Banner(banner()), |hook, guest| {
        if hook != Hook::Finish {
            return Ok(Answer::BuiltIn);
        }
        let pulls = guest.state()?;
        guest.set_state(pulls + 1)?;
        let wins =
            ["mew", "eevee", "pidgey", "abra", "zubat"].map(|it| guest.number(Query::TimesWon(it.into())));
        expect(wins.into_iter().sum::<Asked<i64>>()? == pulls as i64)
    });
    assert_eq!(tried, Ok(()));
}

#[test]
fn every_pack_counts_as_the_players_and_is_of_a_variant_that_can_come() {
    let mut set = Set::clone(&set());
    for chance in [Chance::one_in(1_000_000), Chance::NEVER] {
        set.layouts.push(Layout { variant: Some("odd".into()), chance, ..set.layouts[0].clone() });
    }
    let tried = trial(Subject::Set(set.into()), |hook, guest| match hook {
        Hook::Card => guest.numbers(Query::Slot).map(|slot| slot[1]).map(|slot| match slot {
            0 => Answer::BuiltIn,
            _ => Answer::Cards(Cards::Holo),
        }),
        Hook::Finish => {
            let packs = guest.state()?;
            guest.set_state(packs + 1)?;
            // There are twenty packs by luck, and one of each of the two layouts that can come.
            expect(guest.number(Query::Copies(10))? == packs as i64 && packs < 22)
        }
        _ => Ok(Answer::BuiltIn),
    });
    assert_eq!(tried, Ok(()));
}
