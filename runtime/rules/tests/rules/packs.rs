use std::collections::BTreeSet;

use proptest::prelude::*;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::odds::{Distribution, PackOdds, RarityOdds, SetOdds};
use pullsmith_rules::pack::{Card, Layout, PackRoller, RARE_HOLO, Rarity, Set, Slot, Wrapper, resize_slots};
use pullsmith_rules::sim::PackTally;

fn set(sizes: &[u32], slots: Vec<Slot>) -> Set {
    let ranks = sizes.iter().enumerate().flat_map(|(rank, &size)| (0..size).map(move |_| rank));
    let more = (4..sizes.len()).map(|rank| Rarity::new(&format!("r{rank}"), format!("R{rank}"), false));
    Set {
        limit: None,
        dust: None,
        completion: Vec::new(),
        id: "demo:set".into(),
        name: "Set".into(),
        total: sizes.iter().sum(),
        model_data_base: 1000,
        wrappers: vec![Wrapper { name: "default".into(), pokedex: None }],
        rarities: Rarity::built_in().into_iter().chain(more).collect(),
        cards: ranks.zip(1..).map(|(rarity, number)| Card { number, rarity, ..Card::default() }).collect(),
        layouts: vec![Layout { variant: None, chance: Chance::ALWAYS, slots }],
        price: None,
        rules: Default::default(),
        sheets: Vec::new(),
        extra_printings: Vec::new(),
        schedule: Vec::new(),
        featured: false,
    }
}

fn slot(count: u32, weights: &[(usize, u64)]) -> Slot {
    Slot { count, weights: weights.to_vec(), holo_chance: None }
}

fn base_set() -> Set {
    let rare = Slot { holo_chance: Some(Chance::one_in(3)), ..slot(1, &[(2, 2), (3, 1)]) };
    set(&[38, 32, 16, 16], vec![rare, slot(3, &[(1, 1)]), slot(7, &[(0, 1)])])
}

fn any_slot() -> impl Strategy<Value = Slot> {
    let weights = prop::collection::btree_map(0_usize..5, 1_u64..10, 1..4);
    (1_u32..5, weights, prop::option::of(1_u64..5)).prop_map(|(count, weights, holo)| Slot {
        count,
        holo_chance: holo.filter(|_| weights.contains_key(&RARE_HOLO)).map(Chance::one_in),
        weights: weights.into_iter().collect(),
    })
}

fn any_set() -> impl Strategy<Value = Set> {
    (prop::array::uniform5(0_u32..6), prop::collection::vec(any_slot(), 1..4))
        .prop_map(|(sizes, slots)| set(&sizes, slots))
}

/// Recorded from algorithm 1. Stored receipts replay only while it holds.
#[test]
fn a_seed_gives_the_same_pack_in_every_release() {
    let set = base_set();
    let pack = PackRoller::new(&set).open("default", &mut SeededDice::new(2027));
    assert_eq!(
        pack.cards.iter().map(|card| card.number).collect::<Vec<_>>(),
        [32, 34, 26, 20, 14, 27, 10, 66, 60, 47, 86]
    );
}

#[test]
fn one_card_a_pack_is_the_coupon_collector() {
    let finish = SetOdds::new(&set(&[50, 0, 0, 0], vec![slot(1, &[(0, 1)])]), |_| false).finish;
    let harmonic: f64 = (1..=50).map(|n| 1.0 / f64::from(n)).sum();
    assert!(finish.packs.exact);
    assert!((finish.packs.mean.unwrap() - 50.0 * harmonic).abs() < 1e-6);
}

#[test]
fn the_last_holo_is_a_geometric_wait() {
    let finish = SetOdds::new(&base_set(), |number| number != 102).finish;
    assert!((finish.packs.mean.unwrap() - 48.0).abs() < 1e-6);
    assert_eq!((finish.missing, finish.packs.p50, finish.packs.p99), (1, Some(33), Some(219)));
}

#[test]
fn a_finish_with_too_many_cases_is_an_estimate_around_the_truth() {
    let exact = SetOdds::new(&base_set(), |_| false).finish.packs;
    let mut with_variant = base_set();
    let tiny = Chance::one_in(1_000_000_000);
    with_variant.layouts[0].chance = Chance::ALWAYS.minus(tiny);
    with_variant.layouts.push(Layout {
        variant: Some("god".into()),
        chance: tiny,
        slots: vec![slot(11, &[(3, 1)])],
    });
    let estimate = SetOdds::new(&with_variant, |_| false).finish.packs;
    let interval = estimate.interval.unwrap();
    assert!(exact.exact && !estimate.exact);
    assert!((interval.low..interval.high).contains(&exact.mean.unwrap()), "{estimate:?} against {exact:?}");
}

#[test]
fn cards_that_no_pack_holds_are_left_out_of_the_finish() {
    let finish = SetOdds::new(&set(&[3, 2, 0, 0], vec![slot(3, &[(0, 1)])]), |_| false).finish;
    assert_eq!((finish.missing, finish.unreachable, finish.packs.mean), (5, 2, Some(1.0)));
}

#[test]
fn a_pack_with_too_many_cases_is_an_estimate_around_the_truth() {
    let every_rank: Vec<(usize, u64)> = (0..12).map(|rank| (rank, 1)).collect();
    let odds = PackOdds::new(&set(&[3; 12], vec![slot(18, &every_rank)]));
    let interval = odds.rarities["common"].interval.unwrap();
    assert!(!odds.exact);
    assert!(
        (interval.low..interval.high).contains(&1.5) && interval.high - interval.low < 0.02,
        "{interval:?}"
    );
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn a_pack_has_no_card_twice_and_commons_first(set in any_set(), seed: u64) {
        let pack = PackRoller::new(&set).open("default", &mut SeededDice::new(seed));
        let ranks: Vec<usize> = pack.cards.iter().map(|card| set.card(card.number).unwrap().rarity).collect();
        prop_assert_eq!(pack.cards.iter().map(|card| card.number).collect::<BTreeSet<_>>().len(), pack.cards.len());
        prop_assert!(ranks.is_sorted());
        for (card, &rank) in pack.cards.iter().zip(&ranks) {
            prop_assert_eq!(card.holo, rank == RARE_HOLO);
            prop_assert_eq!(card.custom_model_data, 1000 + 2 * card.number + u32::from(card.holo));
        }
        let is_spent = |rank: usize| ranks.iter().filter(|&&drawn| drawn == rank).count() as u32 == set.rarity_sizes()[rank];
        let slots = &set.layouts[0].slots;
        let is_full = pack.cards.len() as u32 == slots.iter().map(|slot| slot.count).sum::<u32>();
        prop_assert!(is_full || slots.iter().any(|slot| slot.weights.iter().all(|&(rank, _)| is_spent(rank))));
    }

    #[test]
    fn a_roll_does_not_depend_on_earlier_ones(set in any_set(), earlier: u64, seed: u64) {
        let mut used = PackRoller::new(&set);
        used.open("default", &mut SeededDice::new(earlier));
        prop_assert_eq!(used.open("default", &mut SeededDice::new(seed)), PackRoller::new(&set).open("default", &mut SeededDice::new(seed)));
    }

    #[test]
    fn every_card_comes_up_as_often_as_the_odds_say(set in any_set(), seed: u64) {
        let (odds, tally) = (PackOdds::new(&set), PackTally::roll(&set, 20_000, SeededDice::new(seed)));
        for (card, &count) in set.cards.iter().zip(&tally.cards) {
            pullsmith_fixture::assert_likely(count, 20_000, odds.rarities[card.rarity].per_card);
        }
    }

    #[test]
    fn resizing_touches_only_the_last_slots(slots in prop::collection::vec(any_slot(), 1..5), size in 1_u32..=64) {
        let mut resized = slots.clone();
        resize_slots(&mut resized, size);
        prop_assert_eq!(resized.iter().map(|slot| slot.count).sum::<u32>(), size);
        prop_assert_eq!(&resized[..resized.len() - 1], &slots[..resized.len() - 1]);
    }
}

/// 64 rarities that can each run out, 64 cards a pack, and 32 variants.
fn set_at_the_limits() -> Set {
    let every_rank: Vec<(usize, u64)> = (0..64).map(|rank| (rank, 1)).collect();
    let mut set = set(&[3; 64], vec![slot(64, &every_rank)]);
    let (ordinary, chance) = (set.layouts[0].clone(), Chance::one_in(100));
    set.layouts.extend((0..32).map(|index| Layout {
        variant: Some(format!("v{index}")),
        chance,
        ..ordinary.clone()
    }));
    set.layouts[0].chance = Chance::ALWAYS.minus(chance.times(32));
    set
}

#[test]
fn a_set_at_the_limits_has_estimates_around_the_truth() {
    let odds = SetOdds::new(&set_at_the_limits(), |_| false);
    assert!(!odds.pack.exact && !odds.finish.packs.exact);
    let holds_truth = |rarity: &&RarityOdds| rarity.interval.is_some_and(|it| it.low < 1.0 && 1.0 < it.high);
    let right = odds.pack.rarities.values().filter(holds_truth).count();
    assert!(right >= 56, "only {right} of 64 intervals hold the truth");
    // Each of 192 cards is in a third of the packs.
    assert!((13.0..16.0).contains(&odds.finish.packs.mean.unwrap()), "{:?}", odds.finish);
}

#[test]
fn a_rarity_that_no_sampled_pack_held_can_still_be_found() {
    let mut weights: Vec<(usize, u64)> = (0..12).map(|rank| (rank, 1_000_000_000)).collect();
    weights.push((12, 1));
    let odds = SetOdds::new(&set(&[3; 13], vec![slot(18, &weights)]), |_| false);
    let rarest = &odds.pack.rarities["r12"];
    assert!(!odds.pack.exact && (1e-9..3e-9).contains(&rarest.per_pack), "{rarest:?}");
    assert!(odds.finish.unreachable == 0 && odds.finish.packs.p99.is_some(), "{:?}", odds.finish);
}

#[test]
fn a_collection_too_long_to_simulate_is_approximated() {
    let rare = slot(1, &[(2, 999_999_999), (3, 1)]);
    let finish = SetOdds::new(&set(&[30, 0, 10, 3], vec![slot(7, &[(0, 1)]), rare]), |_| false).finish.packs;
    let (truth, interval) = (1e9 * (3.0 + 1.5 + 1.0), finish.interval.unwrap());
    assert!(!finish.exact && (finish.mean.unwrap() / truth - 1.0).abs() < 1e-3, "{finish:?}");
    assert!(interval.low < truth && truth < interval.high);
}

#[test]
fn the_holos_of_many_packs_are_binomial() {
    let (one, packs) = (Distribution::of_holos(&base_set()), 300_000);
    assert!((one.mean() - 1.0 / 3.0).abs() < 1e-12);
    let many = one.times(packs);
    assert!((many.mean() - 100_000.0).abs() < 0.01, "{}", many.mean());
    // One standard deviation is 258.2 holos.
    assert!((many.share_below(100_258) - 0.8412).abs() < 0.001, "{}", many.share_below(100_258));
}
