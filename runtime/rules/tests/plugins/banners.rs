use std::sync::Arc;

use pullsmith_rules::banner::{
    Banner, BannerKind, Between, Entry, Pity, PityCurve, PokemonRecipe, PokemonTraits, Pool, Prize, Tier,
};
use pullsmith_rules::catalog::Price;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::odds::{BannerOdds, BannerRates, OddsQuery, RuledRates};
use pullsmith_rules::plugin::{
    Answer, Hook, Participant, Query, RecipeChange, RuledBanner, Runner, Stack, Subject,
};
use pullsmith_rules::sim::PullTally;

use crate::{Asked, FUEL, Guest, NOW, assert_near, query};

pub fn banner() -> Arc<Banner> {
    let tier = |id: &str, one_in, hard| Tier {
        id: id.into(),
        name: id.into(),
        chance: Chance::one_in(one_in),
        pity: PityCurve { soft: None, hard },
        featured_chance: Chance::one_in(2),
        guarantee: hard.is_some(),
    };
    let entry = |(species, weight): (&str, u64)| {
        let traits =
            PokemonTraits { pokemon: species.into(), name: species.into(), ..PokemonTraits::default() };
        let (level, perfect_ivs) = (Between::exactly(5), Between::default());
        let recipe =
            PokemonRecipe { traits, level, perfect_ivs, shiny_chance: Chance::one_in(3), ivs: [None; 6] };
        Entry { limit: None, weight, prize: Prize::Pokemon(recipe.into()) }
    };
    let pool = |featured| Pool {
        featured: vec![entry((featured, 1))],
        others: [("abra", 1), ("zubat", 2)].map(entry).into(),
    };
    Arc::new(Banner {
        limit: None,
        id: "tiny".into(),
        name: "Tiny".into(),
        kind: BannerKind::Permanent,
        pity_group: "permanent".into(),
        cost: Price { currency: "wish".into(), amount: 1 },
        tiers: vec![tier("best", 20, Some(12)), tier("good", 5, Some(4)), tier("rest", 1, None)],
        pools: ["mew", "eevee", "pidgey"].map(pool).into(),
        duration_seconds: 60,
        schedule: Vec::new(),
        description: None,
        theme: None,
        accent: None,
        artwork: None,
        pictures: Default::default(),
        rules: Default::default(),
    })
}

pub fn rule(hook: Hook, run: impl Fn(&mut Guest) -> Asked<Answer> + Send + Sync + 'static) -> Stack {
    crate::rule(Subject::Banner(banner()), hook, run)
}

pub fn odds(query: OddsQuery) -> BannerOdds {
    let banner = banner();
    let rates = RuledRates::new(query, &banner, &Participant::default()).unwrap();
    BannerOdds::ruled(query, &banner, &rates, (&Participant::default(), &Pity::fresh(&banner)), 2).unwrap()
}

/// Checks the rates and the wait for two featured wins against real pulls.
#[track_caller]
fn check_against_pulls(rule: &Stack, odds: &BannerOdds) {
    const PULLS: u64 = 400_000;
    const PLAYERS: u32 = 10_000;
    let (banner, mut runner) = (banner(), Runner::remembering(rule, NOW, u64::MAX));
    let standing = (&mut Participant::default(), &mut Pity::fresh(&banner));
    let tally = PullTally::roll_ruled(&banner, &mut runner, standing, PULLS, SeededDice::new(1)).unwrap();
    for ((tier, wins), featured) in odds.tiers.values().zip(tally.wins).zip(tally.featured) {
        assert_near(wins as f64 / PULLS as f64, tier.overall, 0.004);
        assert_near(featured as f64 / PULLS as f64, tier.overall * tier.featured_share, 0.004);
    }
    let (mut dice, mut pulls) = (SeededDice::new(2), 0);
    for _ in 0..PLAYERS {
        let (mut player, mut pity, mut wins) = (Participant::default(), Pity::fresh(&banner), 0);
        while wins < 2 {
            let pull =
                RuledBanner::new(&banner).pull(&mut runner, &mut player, &mut pity, &mut dice).unwrap();
            wins += u32::from(pull.tier == "best" && pull.featured);
            pulls += 1;
        }
    }
    let mean = odds.featured.as_ref().unwrap().mean.unwrap();
    assert_near(f64::from(pulls) / f64::from(PLAYERS), mean, 0.02 * mean);
}

#[track_caller]
fn check_exact(rule: &Stack) {
    let odds = odds(query(rule));
    assert!(odds.exact && odds.featured.as_ref().unwrap().exact);
    check_against_pulls(rule, &odds);
}

#[test]
fn a_rule_that_takes_the_hosts_roll_changes_no_pull_and_no_figure() {
    let banner = banner();
    let plain = BannerOdds::new(&banner, &BannerRates::new(&banner.tiers), &Pity::fresh(&banner), 2);
    for (hook, question) in
        [(Hook::Tier, Query::Tier), (Hook::Featured, Query::Featured), (Hook::Entry, Query::Entry)]
    {
        let rule = rule(hook, move |guest| guest.number(question.clone()).map(|_| Answer::BuiltIn));
        let (mut runner, mut player) = (Runner::new(&rule, NOW, FUEL), Participant::default());
        let [mut one, mut other] = [7, 7].map(|seed| (Pity::fresh(&banner), SeededDice::new(seed)));
        for _ in 0..500 {
            let ruled =
                RuledBanner::new(&banner).pull(&mut runner, &mut player, &mut one.0, &mut one.1).unwrap();
            assert_eq!((ruled, &one.0), (banner.pull(&mut other.0, &mut other.1), &other.0));
        }
        let ruled = odds(query(&rule));
        for (ruled, plain) in ruled.prizes.iter().zip(&plain.prizes) {
            assert_near(ruled.base, plain.base, 1e-11);
            assert_near(ruled.overall, plain.overall, 1e-11);
            assert_near(ruled.next, plain.next, 1e-11);
        }
        assert_near(ruled.shiny, 1.0 / 3.0, 1e-11);
        assert_near(
            ruled.featured.unwrap().mean.unwrap(),
            plain.featured.as_ref().unwrap().mean.unwrap(),
            1e-9,
        );
    }
}

#[test]
fn a_lesser_win_that_is_promoted_shortens_the_wait() {
    check_exact(&rule(Hook::Tier, |guest| {
        let promoted = guest.number(Query::Tier)? == 1 && guest.number(Query::Uniform(2))? == 0;
        Ok(if promoted { Answer::Index(0) } else { Answer::BuiltIn })
    }));
}

#[test]
fn state_that_a_lesser_tier_moves_is_followed() {
    // A lost flip on the second tier makes the next best win featured.
    check_exact(&rule(Hook::Featured, |guest| match guest.number(Query::Tier)? {
        0 if guest.state()? == 1 => guest.set_state(0).map(|()| Answer::Featured(true)),
        1 if guest.number(Query::Featured)? == 0 => guest.set_state(1).map(|()| Answer::BuiltIn),
        _ => Ok(Answer::BuiltIn),
    }));
}

#[test]
fn a_lesser_tiers_counter_or_guarantee_that_is_read_is_followed() {
    for question in [Query::Misses(1), Query::Guaranteed(1)] {
        check_exact(&rule(Hook::Featured, move |guest| {
            let is_lucky = guest.number(Query::Tier)? == 0 && guest.number(question.clone())? > 0;
            Ok(if is_lucky { Answer::Featured(true) } else { Answer::BuiltIn })
        }));
    }
}

#[test]
fn a_counter_is_followed_past_the_built_in_hard_pity() {
    let rule = rule(Hook::Tier, |guest| {
        Ok(Answer::Index(if guest.number(Query::Misses(0))? == 29 { 0 } else { 2 }))
    });
    let odds = odds(query(&rule));
    assert!(odds.exact);
    assert_eq!(odds.tiers["best"].hard_pity, None);
    assert_near(odds.tiers["best"].overall, 1.0 / 30.0, 1e-12);
    assert_near(odds.featured.unwrap().mean.unwrap(), 90.0, 1e-9);
}

#[test]
fn a_wait_that_rests_on_what_is_owned_is_estimated_as_it_grows() {
    let rule = rule(Hook::Featured, |guest| {
        Ok(if guest.number(Query::TimesWon("mew".into()))? == 0 {
            Answer::Featured(true)
        } else {
            Answer::BuiltIn
        })
    });
    let odds = odds(query(&rule));
    assert!(odds.rule.as_ref().unwrap().reads_collection && !odds.featured.as_ref().unwrap().exact);
    check_against_pulls(&rule, &odds);
}

#[test]
fn dice_too_wide_to_walk_give_an_estimate_with_an_interval() {
    let rule = rule(Hook::Tier, |guest| {
        Ok(Answer::Index(if guest.number(Query::Uniform(1 << 30))? % 4 == 0 { 0 } else { 2 }))
    });
    let odds = odds(query(&rule));
    let [best, good] = ["best", "good"].map(|tier| odds.tiers[tier].interval.unwrap());
    assert!(!odds.exact && best.low < 0.25 && 0.25 < best.high && best.high < 0.27, "{best:?}");
    assert!(good.low == 0.0 && good.high > 0.0, "what never came up is not ruled out");
    assert_near(odds.featured.unwrap().mean.unwrap(), 12.0, 1.0);
}

#[test]
fn odds_that_read_the_time_hold_for_their_minute_only() {
    let time = |second| jiff::Timestamp::from_second(second).unwrap();
    let as_of = |rule: &Stack| odds(OddsQuery { now: time(119), ..query(rule) }).rule.unwrap().as_of;
    assert_eq!(
        as_of(&rule(Hook::Finish, |guest| guest.number(Query::UnixMinutes).map(|_| Answer::BuiltIn))),
        Some(time(60))
    );
    assert_eq!(as_of(&rule(Hook::Finish, |_| Ok(Answer::BuiltIn))), None);
}

#[test]
fn the_host_refuses_what_makes_no_sense() {
    let recipe = |min, max, shiny_chance| {
        Answer::Recipe(RecipeChange {
            level: Between { min, max },
            perfect_ivs: Between::default(),
            shiny_chance,
        })
    };
    let answers = [
        (Hook::Tier, Answer::Index(3), "named tier 3, and the banner's are 0 to 2"),
        (Hook::Entry, Answer::Index(2), "named entry 2"),
        (Hook::Finish, recipe(0, 5, 0.5), "levels from 0 to 5"),
        (Hook::Finish, recipe(9, 5, 0.5), "levels from 9 to 5"),
        (Hook::Finish, recipe(1, 101, 0.5), "levels from 1 to 101"),
        (Hook::Finish, recipe(1, 100, 1.5), "more than 100%"),
        (Hook::Finish, recipe(1, 100, f64::NAN), "not a chance"),
    ];
    let queries = [
        (Query::Featured, "before the pull had come to it"),
        (Query::Misses(3), "named tier 3"),
        (Query::Slot, "about a pack"),
    ];
    let answering = answers.map(|(hook, answer, cause)| (rule(hook, move |_| Ok(answer.clone())), cause));
    let asking = queries.map(|(question, cause)| {
        (rule(Hook::Tier, move |guest| guest.number(question.clone()).map(|_| Answer::BuiltIn)), cause)
    });
    for (rule, cause) in answering.iter().chain(&asking) {
        let fault = rule.trial(NOW, FUEL).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}
