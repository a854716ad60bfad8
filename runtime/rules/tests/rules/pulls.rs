use proptest::prelude::*;
use pullsmith_fixture::{assert_close, assert_likely};
use pullsmith_rules::banner::*;
use pullsmith_rules::catalog::Price;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::odds::{BannerOdds, BannerRates, Distribution, PrizeOdds};
use pullsmith_rules::sim::PullTally;

fn recipe(perfect_ivs: Between, ivs: [Option<u8>; 6]) -> PokemonRecipe {
    PokemonRecipe {
        traits: PokemonTraits::default(),
        level: Between { min: 10, max: 12 },
        shiny_chance: Chance::one_in(4),
        ivs,
        perfect_ivs,
    }
}

fn tier(chance: &str, hard: Option<u32>) -> Tier {
    let pity = PityCurve { soft: None, hard };
    Tier {
        id: String::new(),
        name: String::new(),
        chance: chance.parse().unwrap(),
        pity,
        featured_chance: Chance::one_in(2),
        guarantee: true,
    }
}

/// Adds a last tier. Each tier's id is its index.
fn banner(mut tiers: Vec<Tier>) -> Banner {
    tiers.push(tier("0", None));
    tiers.iter_mut().enumerate().for_each(|(index, tier)| tier.id = index.to_string());
    let entries = || {
        vec![Entry {
            limit: None,
            weight: 1,
            prize: Prize::Pokemon(Box::new(recipe(Between { min: 3, max: 6 }, [None; 6]))),
        }]
    };
    Banner {
        limit: None,
        id: "banner".into(),
        name: "Banner".into(),
        kind: BannerKind::Limited,
        pity_group: "limited".into(),
        cost: Price { currency: "wish".into(), amount: 1 },
        pools: vec![Pool { featured: entries(), others: entries() }; tiers.len()],
        tiers,
        duration_seconds: 3600,
        schedule: Vec::new(),
        description: None,
        theme: None,
        accent: None,
        artwork: None,
        pictures: Default::default(),
        rules: Default::default(),
    }
}

fn odds(banner: &Banner, copies: u32) -> BannerOdds {
    BannerOdds::new(banner, &BannerRates::new(&banner.tiers), &Pity::fresh(banner), copies)
}

fn any_banner() -> impl Strategy<Value = Banner> {
    let soft = prop::option::of(
        (1_u32..12, 2_u64..30).prop_map(|(from, step)| SoftPity { from, step: Chance::one_in(step) }),
    );
    let one = (0_u32..50, soft, prop::option::of(1_u32..15), 1_u64..4, any::<bool>()).prop_map(
        |(percent, soft, hard, featured, guarantee)| Tier {
            pity: PityCurve { soft, hard },
            featured_chance: Chance::one_in(featured),
            guarantee,
            ..tier(&format!("{percent}%"), None)
        },
    );
    prop::collection::vec(one, 1..4).prop_map(banner)
}

/// Recorded from algorithm 1. Stored receipts replay only while it holds.
#[test]
fn a_seed_gives_the_same_pulls_in_every_release() {
    let banner = banner(vec![tier("20%", Some(4)), tier("30%", None)]);
    let (mut pity, mut dice) = (Pity::fresh(&banner), SeededDice::new(2027));
    let pulls = [(); 3].map(|()| match banner.pull(&mut pity, &mut dice) {
        Pull { tier, featured, reward: Reward::Pokemon(won) } => {
            format!("{tier} {featured} {} {} {:?}", won.level, won.shiny, won.ivs.to_array())
        }
        other => panic!("{other:?}"),
    });
    assert_eq!(
        pulls,
        [
            "1 false 12 false [8, 31, 30, 31, 31, 31]",
            "1 true 11 false [31, 12, 31, 31, 31, 31]",
            "2 true 10 false [31, 25, 31, 31, 31, 31]"
        ]
    );
}

#[test]
fn soft_pity_starts_on_its_pull() {
    let soft = Some(SoftPity { from: 65, step: "6%".parse().unwrap() });
    let tier = Tier { pity: PityCurve { soft, hard: Some(80) }, ..tier("0.9%", None) };
    assert_eq!(
        [63, 64, 78, 79].map(|misses| tier.chance_after(misses).to_string()),
        ["0.9%", "6.9%", "90.9%", "100%"]
    );
}

#[test]
fn each_tier_keeps_its_own_guarantee() {
    let banner = banner(vec![tier("30%", None), tier("30%", None)]);
    let mut both_held = 0;
    for seed in 0..200 {
        let mut pity = Pity::from_tiers(&banner, |_| TierPity { count: 0, guarantee: true });
        let pull = banner.pull(&mut pity, &mut SeededDice::new(seed));
        let held = [0, 1].map(|index| pity.tier(index).guarantee);
        assert!(pull.featured);
        assert_eq!(held, [pull.tier != "0", pull.tier != "1"]);
        both_held += u32::from(held == [true, true]);
    }
    assert!((1..199).contains(&both_held));
}

#[test]
fn a_pool_with_nothing_featured_leaves_the_guarantee() {
    let mut banner = banner(vec![tier("1", None)]);
    banner.pools[0].featured.clear();
    for guarantee in [false, true] {
        let mut pity = Pity::from_tiers(&banner, |_| TierPity { count: 0, guarantee });
        assert!(!banner.pull(&mut pity, &mut SeededDice::new(1)).featured);
        assert_eq!(pity.tier(0).guarantee, guarantee);
    }
    assert_eq!(odds(&banner, 1).featured, None);
}

#[test]
fn a_flip_that_is_always_lost_alternates() {
    let odds = odds(&banner(vec![Tier { featured_chance: Chance::NEVER, ..tier("0", Some(10)) }]), 3);
    assert_close(odds.tiers[0].featured_share, 0.5);
    assert_close(odds.featured.unwrap().mean.unwrap(), 60.0);
}

#[test]
fn a_tier_that_cannot_be_won_has_no_wait() {
    let odds = odds(&banner(vec![tier("0", None)]), 1);
    assert_eq!((odds.tiers[0].mean_pulls, odds.featured, odds.best), (None, None, None));
}

#[test]
fn rates_with_too_many_states_are_an_estimate_around_the_truth() {
    let odds =
        odds(&banner(vec![tier("0.1%", Some(900)), tier("0.2%", Some(300)), tier("0.5%", Some(100))]), 1);
    let (truth, interval) = (0.001 / (1.0 - 0.999_f64.powi(900)), odds.tiers[0].interval.unwrap());
    assert!(!odds.exact && (interval.low..interval.high).contains(&truth), "{interval:?} against {truth}");
    assert!(odds.best.as_ref().unwrap().exact);
    assert_close(odds.best.unwrap().mean.unwrap(), 1.0 / truth);
}

#[test]
fn three_to_six_perfect_ivs_are_equally_likely_in_every_stat() {
    let (recipe, mut dice) = (recipe(Between { min: 3, max: 6 }, [None; 6]), SeededDice::new(1));
    let won: Vec<Pokemon> = (0..20_000).map(|_| recipe.roll(&mut dice)).collect();
    let count = |is: &dyn Fn(&Pokemon) -> bool| won.iter().filter(|pokemon| is(pokemon)).count() as u64;
    for perfect in 3..=6 {
        assert_likely(
            count(&|pokemon| pokemon.ivs.to_array().iter().filter(|&&iv| iv == 31).count() == perfect),
            20_000,
            0.25,
        );
    }
    (0..6).for_each(|stat| assert_likely(count(&|pokemon| pokemon.ivs.to_array()[stat] == 31), 20_000, 0.75));
    assert_likely(count(&|pokemon| pokemon.shiny), 20_000, 0.25);
    assert_likely(count(&|pokemon| pokemon.level == 12), 20_000, 1.0 / 3.0);
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn pity_and_guarantees_keep_their_promises(banner in any_banner(), seed: u64) {
        let (mut pity, mut dice) = (Pity::fresh(&banner), SeededDice::new(seed));
        let (mut misses, mut owed) = (vec![0; banner.tiers.len()], vec![false; banner.tiers.len()]);
        for _ in 0..300 {
            let pull = banner.pull(&mut pity, &mut dice);
            let won: usize = pull.tier.parse().unwrap();
            prop_assert!(pull.featured || !owed[won]);
            owed[won] = banner.tiers[won].guarantee && !pull.featured;
            for (index, tier) in banner.tiers.iter().enumerate() {
                misses[index] = if won <= index { 0 } else { misses[index] + 1 };
                prop_assert!(tier.pity.hard.is_none_or(|hard| misses[index] < hard));
                prop_assert_eq!(pity.tier(index), TierPity { count: misses[index], guarantee: owed[index] });
            }
        }
    }

    #[test]
    fn tiers_come_up_as_often_as_the_odds_say(banner in any_banner(), seed: u64) {
        let (odds, tally) = (odds(&banner, 1), PullTally::roll(&banner, 40_000, SeededDice::new(seed)));
        for share in [|prize: &PrizeOdds| prize.base, |prize: &PrizeOdds| prize.overall] {
            assert_close(odds.prizes.iter().map(share).sum(), 1.0);
        }
        for (index, tier) in odds.tiers.values().enumerate() {
            prop_assert!((tally.wins[index] as f64 / 40_000.0 - tier.overall).abs() < 0.012);
            prop_assert!((tally.featured[index] as f64 / 40_000.0 - tier.overall * tier.featured_share).abs() < 0.012);
        }
    }

    #[test]
    fn fixed_ivs_are_kept(ivs in prop::array::uniform6(prop::option::of(0_u8..=31)), perfect in 0_u8..=6, seed: u64) {
        let rolled = recipe(Between::exactly(perfect), ivs).roll(&mut SeededDice::new(seed)).ivs.to_array();
        prop_assert!(ivs.iter().zip(rolled).all(|(fixed, iv)| fixed.unwrap_or(iv) == iv && iv <= 31));
        let possible = ivs.iter().filter(|iv| iv.is_none_or(|iv| iv == 31)).count();
        prop_assert!(rolled.iter().filter(|&&iv| iv == 31).count() >= possible.min(perfect.into()));
    }
}

#[test]
fn luck_under_an_endless_soft_pity_takes_no_more_room_than_the_pulls() {
    let soft = Some(SoftPity { from: 1, step: "1e-10".parse().unwrap() });
    let endless = Tier { pity: PityCurve { soft, hard: None }, ..tier("50%", None) };
    assert!((Distribution::of_wins(0, &[&endless; 10]).mean() - 5.0).abs() < 1e-6);
}

#[test]
fn sixteen_tiers_with_the_longest_pity_have_every_figure() {
    let tiers = (0..15).map(|index| tier("0.001%", Some(100_000 - 6000 * index))).collect();
    let (odds, one_win) = (odds(&banner(tiers), 20), (1.0 - 0.99999_f64.powi(100_000)) / 0.00001);
    let interval = odds.tiers[0].interval.unwrap();
    assert!(!odds.exact && (interval.low..interval.high).contains(&(1.0 / one_win)), "{interval:?}");
    let featured = odds.featured.unwrap();
    assert!((featured.mean.unwrap() / (30.0 * one_win) - 1.0).abs() < 1e-9);
    assert!(!featured.exact && (featured.p50.unwrap() as f64 / (30.0 * one_win) - 1.0).abs() < 0.01);
}

#[test]
fn a_wait_of_millions_of_pulls_has_estimated_percentiles() {
    let best = odds(&banner(vec![tier("1e-9", None)]), 1).best.unwrap();
    let off =
        |found: Option<u64>, share: f64| (found.unwrap() as f64 / (-1e9 * (1.0 - share).ln()) - 1.0).abs();
    assert!(!best.exact && off(best.p50, 0.5) < 0.05 && off(best.p99, 0.99) < 0.08, "{best:?}");
}

/// The chance of each number of wins, by following every counter on its own.
fn wins_the_slow_way(misses: u32, pulls: &[&Tier]) -> Vec<f64> {
    let mut states = std::collections::BTreeMap::from([((0, misses), 1.0)]);
    for tier in pulls {
        for ((wins, count), reached) in std::mem::take(&mut states) {
            let chance = tier.chance_after(count).to_f64();
            *states.entry((wins + 1, 0)).or_default() += reached * chance;
            *states.entry((wins, count + 1)).or_default() += reached * (1.0 - chance);
        }
    }
    let mut by_wins = vec![0.0; pulls.len() + 1];
    states.into_iter().for_each(|((wins, _), chance)| by_wins[wins] += chance);
    by_wins
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn luck_agrees_with_following_every_counter(
        one in any_banner(), other in any_banner(), misses in 0_u32..100, turns in prop::collection::vec((any::<bool>(), 1_usize..40), 0..4),
    ) {
        let turn = |&(is_one, pulls): &(bool, usize)| vec![if is_one { &one.tiers[0] } else { &other.tiers[0] }; pulls];
        let pulls: Vec<&Tier> = turns.iter().flat_map(turn).collect();
        let (spread, mut below) = (Distribution::of_wins(misses, &pulls), 0.0);
        for (wins, chance) in (0..).zip(wins_the_slow_way(misses, &pulls)) {
            prop_assert!((spread.share_below(wins) - (below + chance / 2.0)).abs() < 1e-9);
            below += chance;
        }
    }
}

#[test]
fn luck_under_a_pity_that_is_never_reached_is_binomial() {
    let long = tier("1%", Some(100_000));
    assert!((Distribution::of_wins(0, &vec![&long; 50_000]).mean() - 500.0).abs() < 1e-6);
}
