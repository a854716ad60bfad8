use std::sync::Arc;

use pullsmith_rules::chance::Chance;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::odds::{OddsQuery, PackOdds, SetOdds};
use pullsmith_rules::pack::{Card, Cards, Layout, PackRoller, Rarity, Set, Slot, Wrapper};
use pullsmith_rules::plugin::{Answer, Holdings, Hook, Participant, Query, Runner, Stack, Subject};
use pullsmith_rules::sim::PackTally;

use crate::{Asked, FUEL, Guest, NOW, assert_near, query};

/// Cards 1 to 6 are common, 7 to 9 rare and 10 holo. A pack is three commons and one of the others.
pub fn set() -> Arc<Set> {
    let card = |number| Card {
        number,
        rarity: [0, 0, 0, 0, 0, 0, 2, 2, 2, 3][number as usize - 1],
        ..Card::default()
    };
    let slots = vec![
        Slot { count: 3, weights: vec![(0, 1)], holo_chance: None },
        Slot { count: 1, weights: vec![(2, 3), (3, 1)], holo_chance: None },
    ];
    Arc::new(Set {
        limit: None,
        dust: None,
        completion: Vec::new(),
        id: "test:tiny".into(),
        name: "Tiny".into(),
        total: 10,
        model_data_base: 1,
        wrappers: vec![Wrapper { name: "default".into(), pokedex: None }],
        rarities: Rarity::built_in(),
        cards: (1..=10).map(card).collect(),
        layouts: vec![Layout { variant: None, chance: Chance::ALWAYS, slots }],
        price: None,
        rules: Default::default(),
        sheets: Vec::new(),
        extra_printings: Vec::new(),
        schedule: Vec::new(),
        featured: false,
    })
}

fn rule(hook: Hook, run: impl Fn(&mut Guest) -> Asked<Answer> + Send + Sync + 'static) -> Stack {
    crate::rule(Subject::Set(set()), hook, run)
}

fn odds(rule: &Stack) -> PackOdds {
    SetOdds::ruled(query(rule), &set(), None).unwrap().pack
}

fn cards<const N: usize>(numbers: [u32; N]) -> Cards {
    Cards::numbers(numbers.into())
}

fn roll(mut runner: Runner, packs: u64) -> PackTally {
    PackTally::roll_ruled(&set(), &mut runner, &mut Participant::default(), packs, SeededDice::new(1))
        .unwrap()
}

/// Checks the exact chance of each card, and that rolls agree with it.
#[track_caller]
fn check(rule: &Stack, expected: [f64; 10]) {
    let (odds, tally) = (odds(rule), roll(Runner::remembering(rule, NOW, u64::MAX), 40_000));
    assert!(odds.exact);
    for ((card, count), expected) in odds.cards.iter().zip(tally.cards).zip(expected) {
        assert_near(card.chance, expected, 1e-12);
        assert_near(count as f64 / 40_000.0, expected, 0.011);
    }
}

#[test]
fn looking_at_cards_does_not_move_their_chances() {
    let rule = rule(Hook::Card, |guest| {
        guest.number(Query::Count(cards([1, 2, 7])))?;
        guest.numbers(Query::Drawn(cards([2, 3, 4])))?;
        guest.number(Query::BuiltInRarity).map(|_| Answer::BuiltIn)
    });
    check(&rule, [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.25, 0.25, 0.25, 0.25]);
}

#[test]
fn one_of_some_cards_is_drawn_among_those_that_the_pack_lacks() {
    // The pack has card 1 half the time, and otherwise its last card is 1 or 7.
    let rule = rule(Hook::Card, |guest| {
        Ok(if guest.numbers(Query::Slot)?[1] == 1 { Answer::Cards(cards([1, 7])) } else { Answer::BuiltIn })
    });
    check(&rule, [0.75, 0.5, 0.5, 0.5, 0.5, 0.5, 0.75, 0.0, 0.0, 0.0]);
}

#[test]
fn a_swap_takes_its_chance_from_the_cards_that_make_room() {
    let rule = rule(Hook::Finish, |guest| {
        if guest.number(Query::Count(cards([1])))? == 0 {
            guest.number(Query::Swap { out: Cards::Rarity(0), into: cards([1]) })?;
        }
        Ok(Answer::BuiltIn)
    });
    check(&rule, [1.0, 0.4, 0.4, 0.4, 0.4, 0.4, 0.25, 0.25, 0.25, 0.25]);
}

/// Every second pack ends in the holo. Its state is the number of cards so far, up to `wrap`.
fn alternating(wrap: u64) -> Stack {
    rule(Hook::Card, move |guest| {
        let seen = guest.state()?;
        guest.set_state((seen + 1) % wrap)?;
        Ok(if seen % 8 == 7 { Answer::Cards(Cards::Holo) } else { Answer::BuiltIn })
    })
}

#[test]
fn odds_are_of_the_long_run_or_of_a_players_next_pack() {
    let rule = alternating(8);
    check(&rule, [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.125, 0.125, 0.125, 0.625]);
    let player = Participant::new(vec!["4".into()], Vec::new(), Holdings::default());
    let next = SetOdds::ruled(query(&rule), &set(), Some(&player)).unwrap();
    assert_near(next.pack.rarities["rare_holo"].per_pack, 1.0, 1e-12);
    assert_eq!(next.finish.unreachable, 0);
}

#[test]
fn state_without_end_gives_the_same_estimate_every_time() {
    let rule = alternating(u64::MAX);
    let estimate =
        || SetOdds::ruled(OddsQuery { fuel: FUEL / 4, ..query(&rule) }, &set(), None).unwrap().pack;
    let odds = estimate();
    let interval = odds.rarities["rare_holo"].interval.unwrap();
    assert!(
        !odds.exact && interval.low < 0.625 && 0.625 < interval.high && interval.high < 0.66,
        "{interval:?}"
    );
    assert_eq!(odds, estimate());
}

#[test]
fn a_fate_that_the_first_pack_seals_is_estimated_over_many_players() {
    let rule = rule(Hook::Card, |guest| {
        if guest.state()? == 0 {
            let fate = guest.number(Query::Uniform(2))?;
            guest.set_state(1 + fate as u64)?;
        }
        let is_lucky = guest.state()? == 2 && guest.numbers(Query::Slot)?[1] == 1;
        Ok(if is_lucky { Answer::Cards(Cards::Holo) } else { Answer::BuiltIn })
    });
    let odds = SetOdds::ruled(OddsQuery { fuel: FUEL / 20, ..query(&rule) }, &set(), None).unwrap().pack;
    assert!(!odds.exact);
    assert_near(odds.rarities["rare_holo"].per_pack, 0.625, 0.2);
}

#[test]
fn remembering_runs_changes_no_roll() {
    let rule = rule(Hook::Card, |guest| {
        let held = guest.numbers(Query::Drawn(cards([1, 2, 3])))?;
        let (state, die) = (guest.state()?, guest.number(Query::Choose(vec![1, 0, 2]))?);
        guest.set_state((state + die as u64 + held.len() as u64) % 5)?;
        Ok(if state == 3 { Answer::Cards(Cards::All) } else { Answer::BuiltIn })
    });
    assert_eq!(
        roll(Runner::remembering(&rule, NOW, u64::MAX), 2_000),
        roll(Runner::new(&rule, NOW, u64::MAX), 2_000)
    );
}

#[test]
fn a_rule_sees_the_requests_earlier_packs_and_what_it_was_told_is_kept() {
    let rule = rule(Hook::Card, |guest| {
        let is_last = guest.numbers(Query::Slot)?[1] == 1;
        Ok(if is_last {
            Answer::Cards(Cards::numbers(guest.numbers(Query::Missing(Cards::Rarity(2)))?))
        } else {
            Answer::BuiltIn
        })
    });
    let mut player =
        Participant::new(Vec::new(), Vec::new(), Holdings([("1".into(), 4), ("8".into(), 2)].into()));
    let (set, mut runner, mut dice) = (set(), Runner::new(&rule, NOW, FUEL), SeededDice::new(0));
    let mut rare = || {
        PackRoller::new(&set).open_ruled(&mut runner, &mut player, "default", &mut dice).unwrap().cards[3]
            .number
    };
    assert_eq!(rare() + rare(), 7 + 9);
    assert_eq!(player.told(), &Holdings([("8".into(), 2)].into()));
}

#[test]
fn the_host_refuses_what_makes_no_sense() {
    let answers = [
        (cards([11]), "named card 11, which is not in test:tiny"),
        (cards([3]), "the pack holds them all, and no card comes twice"),
        (cards([]), "there are none"),
        (Cards::Rarity(1), "there are none"),
        (Cards::Rarity(4), "named rarity 4, and the set's are 0 to 3"),
    ];
    let queries = [
        (Query::Uniform(0), "a number below 0"),
        (Query::Choose(vec![0, 0]), "none is above zero"),
        (Query::Choose(vec![u64::MAX, 1]), "does not fit 64 bits"),
        (Query::Swap { out: Cards::Rarity(1), into: Cards::All }, "the pack holds none"),
        (Query::Copies(0), "named card 0"),
        (Query::Slot, "outside the `card` hook"),
        (Query::Tier, "asked about a pull"),
        (Query::SetState("\0".into()), "NUL"),
    ];
    let answering =
        answers.map(|(among, cause)| (rule(Hook::Card, move |_| Ok(Answer::Cards(among.clone()))), cause));
    let asking = queries.map(|(query, cause)| {
        (rule(Hook::Finish, move |guest| guest.number(query.clone()).map(|_| Answer::BuiltIn)), cause)
    });
    for (rule, cause) in answering.iter().chain(&asking) {
        let fault = rule.trial(NOW, FUEL).unwrap_err().to_string();
        assert!(fault.starts_with("plugin `test` failed") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn the_odds_find_a_fault_that_the_trial_misses() {
    let rule = rule(Hook::Card, |guest| {
        Ok(if guest.number(Query::Choose(vec![1, 1 << 40]))? == 0 {
            Answer::Cards(cards([99]))
        } else {
            Answer::BuiltIn
        })
    });
    assert_eq!(rule.trial(NOW, FUEL), Ok(()));
    assert!(SetOdds::ruled(query(&rule), &set(), None).unwrap_err().to_string().contains("card 99"));
}
