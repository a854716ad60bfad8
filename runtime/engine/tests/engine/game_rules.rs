//! The shipped rules that offer choices, set prices and add bonuses, alone and in stacks.

use pullsmith_engine::{
    BannerOdds, BannerQuestion, Event, PityEffect, PrizeWait, Quote, Receipt, Request, Root, Subject, Target,
};
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_SET, assert_close};
use serde_json::{Value, json};

use crate::{World, give, give_packs, key, named, open, pull, refused};

const PLUGINS: [&str; 6] =
    ["box", "chosen_target", "daily_first", "duplicate_bonus", "multi_price", "step_up"];
const BANNER: &str = "config/banners/test.json";

/// The banner `test` has the curve of the oracle's weapon banner, unless `more` replaces it.
fn files(rules: Value, more: Value) -> Fixture {
    let best = json!({
        "id": "best", "chance": 0.007, "pity": { "soft_from": 63, "soft_step": 0.07, "hard": 77 },
        "featured_chance": 0.75, "guarantee": true,
    });
    let mut banner = json!({
        "name": "Test", "kind": "permanent", "rules": rules,
        "tiers": [best, { "id": "rest" }],
        "pools": { "best": { "featured": ["latias", "latios"], "others": ["mew"] }, "rest": { "others": ["pidgey"] } },
    });
    banner.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let files = Fixture::new(&[MINI, GACHA]).with_plugins(&PLUGINS);
    files.write(BANNER, serde_json::to_string_pretty(&banner).unwrap());
    files
}

fn world(rules: Value, more: Value) -> World {
    let world = World::of(files(rules, more));
    world.ask("Ash", give("wish", 1000)).unwrap();
    world
}

fn box_of_20() -> Value {
    json!({ "pools": { "best": { "featured": ["latias"] }, "rest": { "others": [{ "pokemon": "pidgey", "weight": 12 }, { "pokemon": "abra", "weight": 7 }] } } })
}

fn target(misses: u32) -> Value {
    json!({ "plugin": "chosen_target", "params": { "misses": misses } })
}

fn bundle(count: u32, amount: u64) -> Value {
    json!({ "plugin": "multi_price", "params": { "count": count, "amount": amount }, "may": ["price"] })
}

fn steps(may: &[&str]) -> Value {
    let steps = json!([{ "count": 5, "amount": 2 }, { "count": 5, "amount": 4 }, { "count": 10, "amount": 9, "tier": "best" }]);
    json!({ "plugin": "step_up", "params": { "steps": steps }, "may": may })
}

fn choose(value: &str) -> Request {
    Request::Choose { subject: Subject::Banner("test".into()), plugin: None, value: value.into() }
}

fn won(receipt: &Receipt) -> Vec<String> {
    let Event::Pull { pulls, .. } = &receipt.event else { panic!("{receipt:?} is no pull") };
    pulls.iter().map(|pull| pull.reward.title()).collect()
}

impl World {
    pub fn quote(&self, player: &str, target: Target<'_>) -> Quote {
        let live = self.engine.live().unwrap();
        self.engine.play().quote(&live, Some(&named(player)), target, None, &ToString::to_string).unwrap()
    }

    fn prices(&self, target: Target<'_>) -> Vec<(u32, u64)> {
        self.quote("Ash", target).prices.iter().map(|it| (it.count, it.price.amount)).collect()
    }

    fn odds(&self, prize: &str, copies: u32) -> BannerOdds {
        let mut question = BannerQuestion::default();
        question.prize = Some(prize.into());
        let standing = self.engine.standing(&named("Ash")).unwrap();
        self.engine.live().unwrap().banner_odds_with("test", copies, Some(&standing), &question).unwrap()
    }
}

#[track_caller]
fn assert_wait(odds: &BannerOdds, mean: f64, percentiles: [u64; 3]) {
    let PrizeWait { wait, .. } = odds.prize.as_ref().unwrap();
    assert!(odds.exact && wait.exact, "{wait:?}");
    assert_close(wait.mean.unwrap(), mean);
    assert_eq!([wait.p50, wait.p90, wait.p99], percentiles.map(Some));
}

/// The figures are those of GGanalysis 0.5.0.
#[test]
fn the_wait_for_one_prize_matches_the_oracle_with_and_without_a_target() {
    assert_wait(&world(json!([]), json!({})).odds("latias", 1), 133.125_976_463_471_43, [104, 268, 509]);
    let world = world(json!([target(2)]), json!({}));
    assert_wait(&world.odds("latias", 1), 133.125_976_463_471_43, [104, 268, 509]);
    world.ask("Ash", choose("Latias")).unwrap();
    assert_wait(&world.odds("latias", 1), 105.668_743_817_880_45, [99, 193, 204]);
    assert_wait(&world.odds("latias", 2), 211.337_487_635_760_9, [207, 318, 391]);
    assert!(world.odds("latias", 1).rule.unwrap().follows_choice);
}

#[test]
fn other_numbers_of_misses_match_a_count_of_wins_by_hand() {
    for misses in [0, 1, 3, 6] {
        let world = world(json!([target(misses)]), json!({}));
        world.ask("Ash", choose("latios")).unwrap();
        // These are the chances of having missed so far, without the guarantee and with it.
        let (mut wins, mut missed) = (0.0, [1.0, 0.0]);
        for _ in 0..=misses {
            wins += missed[0] + missed[1];
            missed = [missed[0] * 0.375 + missed[1] * 0.5, missed[0] * 0.25];
        }
        let odds = world.odds("latios", 1);
        assert_close(odds.prize.unwrap().wait.mean.unwrap(), wins * odds.best.unwrap().mean.unwrap());
    }
}

#[test]
fn a_target_comes_after_its_misses_and_changing_it_clears_the_count() {
    let tiers = json!({ "tiers": [{ "id": "best", "chance": 1, "featured_chance": 0 }, { "id": "rest" }] });
    let world = world(json!([target(2)]), tiers);
    let status = || world.quote("Ash", Target::Banner("test")).rules.remove(0);
    assert_eq!(
        status().choice.unwrap().options.iter().map(|it| &it.label[..]).collect::<Vec<_>>(),
        ["Latias", "Latios"]
    );
    assert_eq!(refused(world.ask("Ash", choose("mew"))), "not_found");
    let receipt = world.engine.execute(&named("Ash"), choose("latias"), key("test", "once")).unwrap();
    assert_eq!(world.engine.execute(&named("Ash"), choose("latias"), key("test", "once")).unwrap(), receipt);
    assert_eq!(won(&world.ask("Ash", pull("test", 5)).unwrap()), ["Mew", "Mew", "Latias", "Mew", "Mew"]);
    world.ask("Ash", choose("latias")).unwrap();
    assert!(status().status[0].contains("is Latias"), "{:?}", status());
    world.ask("Ash", choose("latios")).unwrap();
    assert_eq!(status().choice.unwrap().chosen.unwrap(), "latios");
    assert_eq!(won(&world.ask("Ash", pull("test", 3)).unwrap()), ["Mew", "Mew", "Latios"]);
    let elsewhere =
        Request::Choose { subject: Subject::Banner("always".into()), plugin: None, value: "mewtwo".into() };
    assert_eq!(refused(world.ask("Ash", elsewhere)), "no_choice");
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn one_prize_in_a_box_of_20_takes_ten_and_a_half_pulls() {
    let world = world(json!([{ "plugin": "box" }]), box_of_20());
    assert_wait(&world.odds("latias", 1), 10.5, [10, 18, 20]);
    assert_close(world.odds("latias", 1).tiers["best"].overall, 0.05);
    world.ask("Ash", pull("test", 3)).unwrap();
    assert!(world.quote("Ash", Target::Banner("test")).rules[0].status[0].contains("17 of 20"));
}

#[test]
fn a_box_of_20_different_prizes_has_too_many_states_but_the_same_figures() {
    let others: Vec<Value> = (1..20).map(|amount| json!({ "currency": "coin", "amount": amount })).collect();
    let pools = json!({ "pools": { "best": { "featured": ["latias"] }, "rest": { "others": others } } });
    let files = files(json!([{ "plugin": "box" }, bundle(10, 8)]), pools);
    files.write("config/server.toml", "plugins.odds_fuel = 400_000_000");
    let odds = World::of(files).odds("latias", 1);
    let PrizeWait { wait, costs, .. } = odds.prize.unwrap();
    assert_eq!((odds.exact, wait.exact, wait.p99), (false, false, Some(20)));
    assert_close(wait.mean.unwrap(), 10.5);
    assert_close(costs[1].mean, 12.0);
    assert_close(odds.tiers["best"].overall, 0.05);
}

#[test]
fn six_ten_pulls_of_a_box_with_a_bundle_price_cost_48_and_hold_its_prize_three_times() {
    let world = world(json!([{ "plugin": "box" }, bundle(10, 8)]), box_of_20());
    let costs = world.odds("latias", 1).prize.unwrap().costs;
    assert_eq!(
        costs.iter().map(|cost| (cost.count, cost.exact)).collect::<Vec<_>>(),
        [(1, true), (10, true)]
    );
    costs.iter().zip([10.5, 12.0]).for_each(|(cost, mean)| assert_close(cost.mean, mean));
    let all: Vec<String> = (0..6).flat_map(|_| won(&world.ask("Ash", pull("test", 10)).unwrap())).collect();
    assert_eq!(all.iter().filter(|name| *name == "Latias").count(), 3);
    assert_eq!(world.player("Ash").balances["wish"], 1000 - 48);

    let audit = world.engine.admin().audit(None, true).unwrap();
    let best = audit.rates.iter().find(|rate| rate.subject == "test" && rate.outcome == "best").unwrap();
    assert_eq!((audit.ok, audit.under_rules, best.tally.trials, best.tally.observed), (true, 0, 60, 3));
}

#[test]
fn an_estimated_cost_agrees_with_an_exact_wait() {
    let files = files(json!([bundle(10, 10)]), json!({}));
    let mut question = BannerQuestion::default();
    question.prize = Some("latias".into());
    // Some of these are enough to walk the wait, and to estimate but not to walk the ten-pulls.
    let estimates = [17, 20, 23].into_iter().filter_map(|millions| {
        files.write("config/server.toml", format!("plugins.odds_fuel = {millions}_000_000"));
        let content = Root::new(files.root()).unwrap().snapshot().unwrap();
        let PrizeWait { wait, costs, .. } =
            content.banner_odds_with("test", 1, None, &question).unwrap().prize?;
        Some(costs.into_iter().find(|cost| wait.exact && !cost.exact)?.mean - wait.mean?)
    });
    let surpluses: Vec<f64> = estimates.collect();
    assert!(!surpluses.is_empty() && surpluses.iter().all(|it| (0.0..10.0).contains(it)), "{surpluses:?}");
}

#[test]
fn steps_go_round_and_the_price_that_was_shown_is_the_one_that_is_charged() {
    let world = world(json!([steps(&["price", "refuse"])]), json!({}));
    let terms = || world.quote("Ash", Target::Banner("test")).prices.remove(0).terms;
    let order = |count, terms: &str| {
        world.engine.play().execute_on_terms(&named("Ash"), pull("test", count), None, Some(terms.into()))
    };
    let first = terms();
    assert_eq!(order(5, &first).unwrap().changes.paid["wish"], 2);
    // A second tab still shows the first step.
    assert_eq!(refused(order(5, &first)), "terms_changed");
    assert_eq!(refused(world.ask("Ash", pull("test", 1))), "refused_by_rule");
    assert_eq!(order(5, &terms()).unwrap().changes.paid["wish"], 4);
    assert_eq!(world.prices(Target::Banner("test")), [(10, 9)]);
    assert_ne!(won(&order(10, &terms()).unwrap())[9], "Pidgey");
    assert_eq!((terms(), world.player("Ash").balances["wish"]), (first, 985));
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn terms_without_a_price_never_allow_more_than_the_usual_one() {
    let world = world(json!([bundle(10, 11), bundle(5, 4)]), json!({}));
    assert_eq!(world.prices(Target::Banner("test")), [(1, 1), (5, 4), (10, 11)]);
    let terms =
        pullsmith_engine::banner_terms(world.engine.live().unwrap().catalog().banner("test").unwrap());
    let order = |count| {
        world.engine.play().execute_on_terms(&named("Ash"), pull("test", count), None, Some(terms.clone()))
    };
    assert_eq!((refused(order(10)), order(5).unwrap().changes.paid["wish"]), ("terms_changed", 4));
}

#[test]
fn the_rules_of_gacha_ron_run_first_and_the_last_answer_stands() {
    let files = files(json!([bundle(10, 7)]), json!({}));
    files.replace(
        "config/gacha.ron",
        "banner: (",
        r#"rules: [(plugin: "multi_price", params: (count: 10, amount: 9), may: ["price"])], banner: ("#,
    );
    let world = World::of(files);
    assert_eq!(
        [world.prices(Target::Banner("test"))[1], world.prices(Target::Banner("always"))[1]],
        [(10, 7), (10, 9)]
    );
}

#[test]
fn the_first_pull_of_each_day_is_lifted() {
    let tiers = json!({ "tiers": [{ "id": "best", "chance": 0 }, { "id": "rest" }] });
    let world = world(json!([{ "plugin": "daily_first", "params": { "tier": "best" } }]), tiers);
    let lifted = || {
        won(&world.ask("Ash", pull("test", 2)).unwrap())
            .iter()
            .map(|name| name != "Pidgey")
            .collect::<Vec<_>>()
    };
    assert_eq!([lifted(), lifted()], [[true, false], [false, false]]);
    world.set_time("2027-01-02T00:00:00Z");
    assert_eq!(lifted(), [true, false]);
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_bonus_is_a_posting_that_a_refund_takes_back_with_the_rules_state() {
    let bonus = json!({ "plugin": "duplicate_bonus", "params": { "currency": "coin", "amount": 5 }, "may": ["bonus"] });
    let world = world(json!([{ "plugin": "box" }, bonus]), box_of_20());
    let receipt = world.ask("Ash", pull("test", 19)).unwrap();
    let kinds = won(&receipt).into_iter().collect::<std::collections::BTreeSet<_>>().len() as u64;
    assert_eq!(receipt.changes.received["coin"], 5 * (19 - kinds));
    let effects = world.refund(&receipt).rules;
    assert_eq!((&effects[0].plugin[..], effects[0].state), ("box", Some(PityEffect::WoundBack)));
    let after = world.player("Ash");
    assert_eq!((after.balances.get("coin").copied().unwrap_or(0), after.balances["wish"]), (0, 1000));
    assert!(world.quote("Ash", Target::Banner("test")).rules[0].status[0].contains("20 of 20"));
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_set_sells_a_bundle_and_pays_for_duplicate_cards() {
    let files = Fixture::new(&[MINI, GACHA]).with_plugins(&PLUGINS);
    let bonus = json!({ "plugin": "duplicate_bonus", "params": { "currency": "wish", "amount": 1 }, "may": ["bonus"] });
    files.replace(
        MINI_SET,
        "\"total\"",
        &format!(r#""rules": {}, "total""#, json!([bundle(36, 3000), bonus])),
    );
    let world = World::of(files);
    assert_eq!(world.prices(Target::Set("mini")), [(1, 100), (10, 1000), (36, 3000)]);
    world.ask("Ash", give("coin", 3000)).unwrap();
    world.ask("Ash", Request::Buy { set: "mini".into(), count: 36 }).unwrap();
    world.ask("Ash", give_packs(4)).unwrap();
    [open(15), open(25)].into_iter().for_each(|request| drop(world.ask("Ash", request).unwrap()));
    let ash = world.player("Ash");
    assert_eq!(ash.balances["wish"], 120 - ash.collection["demo:mini"].cards.len() as u64);
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_wrong_param_or_a_missing_power_is_reported_at_its_line() {
    let cases = [
        (
            json!({ "plugin": "chosen_target", "params": { "mises": 2 } }),
            "\"mises\"",
            "there is no param `mises`",
        ),
        (json!({ "plugin": "chosen_target", "params": { "misses": 101 } }), "101", "past the limit of 100"),
        (
            json!({ "plugin": "chosen_target", "params": { "misses": "two" } }),
            "two",
            "must be a whole number",
        ),
        (json!({ "plugin": "daily_first", "params": { "tier": "bset" } }), "bset", "has no tier `bset`"),
        (
            json!({ "plugin": "multi_price", "params": { "count": 10, "amount": -8 }, "may": ["price"] }),
            "-8",
            "at least 0",
        ),
        (
            json!({ "plugin": "step_up", "params": { "steps": [{ "count": 1, "amount": 1, "teir": "best" }] }, "may": ["price"] }),
            "teir",
            "no param `teir`",
        ),
        (
            json!({ "plugin": "duplicate_bonus", "params": { "currency": "dust", "amount": 1 }, "may": ["bonus"] }),
            "dust",
            "no currency `dust`",
        ),
        (steps(&["bonus"]), "\"may\"", "price"),
    ];
    for (rule, at, message) in cases {
        let files = files(json!([{ "plugin": "box" }, rule]), json!({}));
        let check = Root::new(files.root()).unwrap().check();
        let [error] = &check.diagnostics.iter().filter(|it| it.is_error()).collect::<Vec<_>>()[..] else {
            panic!("{check:?}")
        };
        let line = files.read(BANNER).lines().position(|line| line.contains(at)).unwrap() + 1;
        assert!(
            error.message.contains(message) && error.place.to_string() == format!("{BANNER}:{line}"),
            "{error:?}"
        );
    }
}
