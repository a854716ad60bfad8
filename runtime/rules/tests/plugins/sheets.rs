use std::sync::Arc;

use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::odds::{PackOdds, SetOdds};
use pullsmith_rules::pack::{Cards, ExtraPrinting, Print, Set, Sheet, Slot, Wrapper};
use pullsmith_rules::plugin::{Answer, Hook, Participant, Query, Runner, Subject};
use pullsmith_rules::sim::PackTally;

use crate::{Asked, Guest, NOW, assert_near, packs, query, rule};

/// A pack is two cards from a weighted sheet that repeats, then a reverse print of card 1 or card 7, and then a rare.
/// Card 9 comes only in the second wrapper. The reverse prints are the printings 10 and 11.
fn set() -> Arc<Set> {
    let mut set = Set::clone(&packs::set());
    set.wrappers.push(Wrapper { name: "other".into(), pokedex: None });
    set.cards[8].wrappers = vec!["other".into()];
    set.extra_printings = [0, 6].map(|card| ExtraPrinting::Own { card, print: Print::Reverse }).into();
    set.sheets = vec![
        Sheet { name: "commons".into(), repeats: true, printings: vec![(0, 2), (1, 1), (2, 1)] },
        Sheet { name: "reverse".into(), repeats: false, printings: vec![(10, 3), (11, 1)] },
    ];
    let slot = |(count, sheet)| Slot { count, weights: vec![(sheet, 1)], holo_chance: None };
    set.layouts[0].slots = [(2, 4), (1, 5), (1, 2)].map(slot).into();
    Arc::new(set)
}

/// Returns the exact copies of each printing under a rule, having checked that rolls agree.
#[track_caller]
fn copies(hook: Hook, run: impl Fn(&mut Guest) -> Asked<Answer> + Send + Sync + 'static) -> Vec<f64> {
    let (set, packs) = (set(), 40_000);
    let rule = rule(Subject::Set(set.clone()), hook, run);
    let odds = SetOdds::ruled(query(&rule), &set, None).unwrap().pack;
    assert!(odds.exact);
    let mut runner = Runner::remembering(&rule, NOW, u64::MAX);
    let tally =
        PackTally::roll_ruled(&set, &mut runner, &mut Participant::default(), packs, SeededDice::new(1));
    let copies: Vec<f64> = (0..12).map(|index| odds.printing(&set, index).per_pack).collect();
    for (count, copies) in tally.unwrap().cards.into_iter().zip(&copies) {
        assert_near(count as f64 / packs as f64, *copies, 0.015);
    }
    copies
}

#[track_caller]
fn assert_unchanged(copies: &[f64]) {
    let (set, plain) = (set(), PackOdds::new(&set()));
    (0..)
        .zip(copies)
        .for_each(|(index, &found)| assert_near(found, plain.printing(&set, index).per_pack, 1e-12));
}

#[test]
fn a_rule_that_only_looks_leaves_the_odds_of_sheets_alone() {
    assert_unchanged(&copies(Hook::Card, |guest| {
        guest.number(Query::BuiltInRarity).map(|_| Answer::BuiltIn)
    }));
    assert_unchanged(&copies(Hook::Card, |guest| {
        guest.number(Query::Count(Cards::numbers(vec![2]))).map(|_| Answer::BuiltIn)
    }));
    assert_unchanged(&copies(Hook::Card, |guest| {
        guest.numbers(Query::Drawn(Cards::All)).map(|_| Answer::BuiltIn)
    }));
}

#[test]
fn a_rule_that_names_the_built_in_rarity_keeps_the_sheets_print_and_weights() {
    assert_unchanged(&copies(Hook::Card, |guest| {
        Ok(Answer::Cards(Cards::Rarity(guest.number(Query::BuiltInRarity)? as u32)))
    }));
}

#[test]
fn a_rule_that_asks_for_a_card_of_another_wrapper_gets_the_slots_own() {
    let copies = copies(Hook::Card, |guest| {
        let is_last = guest.numbers(Query::Slot)?[1] == 2;
        Ok(if is_last { Answer::Cards(Cards::numbers(vec![9])) } else { Answer::BuiltIn })
    });
    assert_eq!(copies[6..9], [0.25, 0.25, 0.5]);
}

#[test]
fn a_swap_keeps_the_print_and_does_nothing_if_the_wrapper_lacks_the_card() {
    let swap = |out: Cards, into: u32| {
        copies(Hook::Finish, move |guest| {
            guest
                .0
                .ask(&Query::Swap { out: out.clone(), into: Cards::numbers(vec![into]) })
                .map(|_| Answer::BuiltIn)
        })
    };
    // One pack in four has a rare in reverse beside its plain rare, and then either of them goes.
    assert_near(swap(Cards::Rarity(2), 1)[10], 0.75 + 0.25 / 2.0, 1e-12);
    assert_near(swap(Cards::All, 9).iter().sum(), 4.0, 1e-12);
}
