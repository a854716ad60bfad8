use pullsmith_engine::{Engine, Refusal, Request};
use pullsmith_fixture::{ECONOMY, GACHA, MINI, MINI_SET, SHOP, TO_BINDER, assert_likely};

use crate::{World, buy_offer, give, key, named, pull, race, refused};

fn world(settings: &str) -> World {
    let world = World::new(&[GACHA, MINI, ECONOMY, "//- config/server.toml"]);
    world.files.write("config/server.toml", format!("{TO_BINDER}{settings}"));
    world.engine.reload().unwrap();
    for (currency, amount) in [("coin", 100_000), ("wish", 1000)] {
        world.ask("Ash", give(currency, amount)).unwrap();
    }
    world
}

fn left(world: &World, offer: &str) -> (u32, String) {
    let shop = world.engine.play().shop(Some(&named("Ash"))).unwrap();
    let allowance = shop.offers.into_iter().find(|it| it.id == offer).unwrap().limit.unwrap();
    (allowance.left, allowance.resets.map(|time| time.to_string()).unwrap_or_default())
}

#[test]
fn an_offer_charges_all_of_its_currencies_or_none() {
    let world = world("");
    let changes = world.ask("Ash", buy_offer("deal", 2)).unwrap().changes;
    assert_eq!(Vec::from_iter(changes.paid), [("coin".into(), 60), ("wish".into(), 2)]);
    assert_eq!(world.held("Ash"), [(3, 2)]);
    let draws = world.engine.admin().replay("3").unwrap().rolls.concat();
    assert_eq!(draws.iter().map(|it| (it.what, it.chance)).collect::<Vec<_>>(), [("Count", 1.0 / 9.0); 2]);

    world.ask("Misty", give("coin", 500)).unwrap();
    let before = world.player("Misty");
    assert_eq!(refused(world.ask("Misty", buy_offer("deal", 1))), "cannot_pay");
    assert_eq!(world.player("Misty"), before);
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn each_count_of_a_range_is_as_likely_as_the_others() {
    let (world, mut seen) = (world(""), [0; 10]);
    for _ in 0..9 {
        let receipt = world.ask("Ash", Request::GrantOffer { offer: "deal".into(), count: 100 }).unwrap();
        let prizes = serde_json::to_value(&receipt).unwrap()["rewards"].take();
        for amount in prizes.as_array().unwrap().iter().filter_map(|prize| prize["amount"].as_u64()) {
            seen[amount as usize] += 1;
        }
    }
    assert_eq!((seen[0], seen.iter().sum::<u64>()), (0, 900));
    seen[1..].iter().for_each(|&count| assert_likely(count, 900, 1.0 / 9.0));
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_grant_ignores_the_cost_the_listing_and_the_limit() {
    let world = world("");
    assert_eq!(refused(world.ask("Ash", buy_offer("vote", 1))), "not_for_sale");
    for offer in ["vote", "starter", "starter", "deal"] {
        let receipt = world.ask("Ash", Request::GrantOffer { offer: offer.into(), count: 1 }).unwrap();
        assert!(receipt.changes.paid.is_empty());
    }
    assert_eq!((left(&world, "starter").0, world.player("Ash").packs["demo:mini"]), (1, 4));
}

#[test]
fn an_offer_is_on_sale_only_within_its_schedule_and_each_run_has_its_own_limit() {
    let world = world("");
    let runs = r#"limit: (count: 1, per: "run"), schedule: [(start: "2027-01-02 00:00", end: "2027-01-03 00:00"),
                  (start: "2027-01-09 00:00", end: "2027-01-10 00:00")]"#;
    world.edit(SHOP, r#"limit: (count: 3, per: "week")"#, runs);
    let early = world.ask("Ash", buy_offer("deal", 1)).unwrap_err();
    let opens = "2027-01-02T00:00:00Z".parse().ok();
    assert_eq!(early.refusal(), Some(&Refusal::OfferClosed { offer: "deal".into(), opens }));
    for day in ["02", "09"] {
        world.set_time(&format!("2027-01-{day}T00:00:00Z"));
        world.ask("Ash", buy_offer("deal", 1)).unwrap();
        assert_eq!(refused(world.ask("Ash", buy_offer("deal", 1))), "limit_reached");
    }
    world.set_time("2027-01-10T00:00:00Z");
    assert_eq!(refused(world.ask("Ash", buy_offer("deal", 1))), "not_for_sale");
    assert_eq!(world.engine.play().shop(None).unwrap().offers.len(), 1);
}

#[test]
fn a_purchase_is_refused_if_the_offer_is_not_the_one_shown() {
    let world = world("");
    let terms = world.engine.play().shop(None).unwrap().offers.remove(1).terms;
    let buy = || {
        world.engine.play().execute_on_terms(&named("Ash"), buy_offer("deal", 1), None, Some(terms.clone()))
    };
    world.edit(SHOP, "Weekly Deal", "Deal of the Week");
    buy().unwrap();
    world.edit(SHOP, "amount: 30", "amount: 31");
    assert_eq!(refused(buy()), "terms_changed");
}

/// Paris moves its clocks on at 01:00 UTC on Sunday 28 March 2027, and back on 31 October.
#[test]
fn days_and_weeks_follow_the_zone_across_a_change_of_the_clocks() {
    let world = world("daily = { currencies = { coin = 1 }, time_zone = \"Europe/Paris\" }");
    world.edit("config/gacha.ron", r#"order: ["a", "b"]"#, r#"order: ["a", "b"], time_zone: "Europe/Paris""#);
    world.set_time("2027-03-21T23:00:00Z");
    world.ask("Ash", buy_offer("deal", 3)).unwrap();
    world.set_time("2027-03-28T21:59:59Z");
    assert_eq!(left(&world, "deal"), (0, "2027-03-28T22:00:00Z".into()));
    world.set_time("2027-03-28T22:00:00Z");
    assert_eq!(left(&world, "deal"), (3, "2027-04-04T22:00:00Z".into()));

    world.edit(SHOP, "\"week\"", "\"day\"");
    world.set_time("2027-10-30T22:00:00Z");
    world.ask("Ash", buy_offer("deal", 3)).unwrap();
    world.set_time("2027-10-31T22:59:59Z");
    assert_eq!(refused(world.ask("Ash", buy_offer("deal", 1))), "limit_reached");
    world.set_time("2027-10-31T23:00:00Z");
    world.ask("Ash", buy_offer("deal", 3)).unwrap();
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn racing_buyers_cannot_pass_a_limit() {
    let world = world("");
    let engines = [&world.engine, &Engine::open(&world.root).unwrap().0];
    let bought = race(8, |index| {
        engines[index % 2].execute(&named("Ash"), buy_offer("deal", 1), key("web", &index.to_string()))
    });
    assert_eq!(
        bought.into_iter().filter_map(Result::err).map(|it| it.code()).collect::<Vec<_>>(),
        ["limit_reached"; 5]
    );
    assert_eq!((world.held("Ash"), world.faults()), (vec![(3, 3)], vec![]));
}

#[test]
fn a_refund_gives_the_use_of_a_limit_back() {
    let world = world("");
    let refund = world.refund(&world.ask("Ash", buy_offer("deal", 3)).unwrap());
    assert_eq!((refund.changes.received["coin"], refund.cards.len(), refund.kept.len()), (90, 1, 0));
    assert_eq!((left(&world, "deal").0, world.held("Ash"), world.faults()), (3, vec![], vec![]));
}

#[test]
fn a_limit_caps_pulls_and_packs_bought() {
    let world = world("");
    world.edit("config/banners/always.ron", "kind:", r#"limit: (count: 12, per: "day"), kind:"#);
    world.edit(MINI_SET, "\"total\"", r#""limit": { "count": 2, "per": "ever" }, "total""#);
    world.ask("Ash", pull("always", 10)).unwrap();
    let before = world.player("Ash");
    assert_eq!(refused(world.ask("Ash", pull("always", 3))), "limit_reached");
    assert_eq!(refused(world.ask("Ash", Request::Buy { set: "mini".into(), count: 3 })), "limit_reached");
    assert_eq!(world.player("Ash"), before);
    world.ask("Ash", pull("always", 2)).unwrap();
    world.ask("Ash", Request::Buy { set: "mini".into(), count: 2 }).unwrap();
    world.set_time("2027-01-02T00:00:00Z");
    world.ask("Ash", pull("always", 12)).unwrap();
    assert_eq!(refused(world.ask("Ash", Request::Buy { set: "mini".into(), count: 1 })), "limit_reached");
    assert_eq!(world.faults(), [""; 0]);
}

const CAPPED: &str = r#"
//- config/banners/capped.ron
(name: "Capped", kind: "permanent", tiers: [(id: "all")], pools: { "all": (others: [
    (item: "elytra", weight: 1000000, limit: (count: 1, per: "ever")),
    (item: "diamond", limit: (count: 2, per: "day")),
]) })
"#;

#[test]
fn a_capped_prize_leaves_the_pool_and_an_empty_pool_charges_nothing() {
    let world = World::new(&[GACHA, MINI, CAPPED]);
    let chances = |player: &str| {
        let standing = world.engine.standing(&named(player)).unwrap();
        let odds = world.engine.live().unwrap().banner_odds("capped", 1, Some(&standing)).unwrap();
        odds.tiers["all"].entries.iter().map(|it| (it.capped, it.prize.next.round())).collect::<Vec<_>>()
    };
    world.pulls("Ash", "capped", 2);
    assert_eq!(
        (chances("Ash"), chances("Misty")),
        (vec![(true, 0.0), (false, 1.0)], vec![(false, 1.0), (false, 0.0)])
    );

    world.ask("Ash", give("wish", 10)).unwrap();
    assert_eq!(refused(world.ask("Ash", pull("capped", 2))), "limit_reached");
    world.ask("Ash", pull("capped", 1)).unwrap();
    assert_eq!(refused(world.ask("Ash", pull("capped", 1))), "limit_reached");
    assert_eq!((world.player("Ash").balances["wish"], world.player("Ash").rewards_owed), (9, 3));
    world.set_time("2027-01-02T12:00:00Z");
    assert_eq!(chances("Ash"), [(true, 0.0), (false, 1.0)]);
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn pulls_stop_where_a_tier_runs_out_and_only_those_made_are_charged() {
    let tiers =
        r#"[(id: "all", chance: 0, pity: (hard: 2)), (id: "rest")], pools: { "rest": (others: ["abra"]),"#;
    let world = World::new(&[GACHA, MINI, &CAPPED.replace(r#"[(id: "all")], pools: {"#, tiers)]);
    assert_eq!((world.pulls("Ash", "capped", 10).len(), world.player("Ash").balances["wish"]), (6, 4));
    assert_eq!(refused(world.ask("Ash", pull("capped", 1))), "limit_reached");
    world.refund(&world.history("Ash")[0]);
    assert_eq!((world.pulls("Ash", "capped", 10).len(), world.faults()), (6, vec![]));
}

#[test]
fn check_warns_of_each_loop_that_makes_money() {
    let loops = |file: &str, from: &str, to: &str| {
        let world = world("");
        world.files.replace(file, from, to);
        let found = world.root.check().diagnostics.into_iter().map(|it| it.message);
        found
            .filter_map(|it| Some(it.strip_prefix("this is a loop that makes money: ")?.to_owned()))
            .collect::<Vec<_>>()
    };
    let price = r#""currency": "coin", "amount": 100"#;
    assert_eq!(loops(MINI_SET, price, r#""currency": "dust", "amount": 57"#), [""; 0]);
    // A pack sells for 2 × 5 + (100 + 2 × 20) / 3.
    assert_eq!(
        loops(MINI_SET, price, r#""currency": "dust", "amount": 56"#),
        ["a pack of `demo:mini` costs 56 dust, and what it gives can be turned into 56.67 dust on average"]
    );
    assert!(loops(MINI_SET, "\"craft\": 40", "\"craft\": 4")[0].starts_with("making a `common` card"));
    let change = r#""change": (name: "Change", cost: [(currency: "coin", amount: 5)], gives: [(currency: "coin", amount: 6)]),"#;
    assert!(
        loops(SHOP, "\"vote\":", &format!("{change} \"vote\":"))[0]
            .starts_with("the offer `change` costs 5 coin")
    );
    let limited = change.replace("gives", "limit: (count: 1, per: \"day\"), gives");
    assert_eq!(loops(SHOP, "\"vote\":", &format!("{limited} \"vote\":")), [""; 0]);
}

#[test]
fn the_search_for_loops_gives_up_on_a_maze_of_currencies_and_says_so() {
    let offer = |index: usize| {
        let price = |step: usize| format!(r#"{{"currency": "c{}", "amount": 1}}"#, (index + step) % 250);
        let gives: Vec<String> = (1..=32).map(price).collect();
        format!(r#""o{index}": {{"name": "O", "cost": [{}], "gives": [{}]}}"#, price(0), gives.join(","))
    };
    let offers: Vec<String> = (0..250).map(offer).collect();
    let world = World::new(&[&format!("//- config/shop.json\n{{\"offers\": {{{}}}}}", offers.join(","))]);
    let found = world.root.check().diagnostics;
    assert!(
        found.last().unwrap().message.ends_with("of the currencies went unsearched"),
        "{:?}",
        found.last()
    );
}

#[test]
fn a_preview_is_refused_by_the_cards_that_it_could_win() {
    let bundle = vec![r#"(card: "mini/1", count: 50)"#; 20].join(",");
    let banner = format!(
        r#"(name: "B", kind: "permanent", tiers: [(id: "all")], pools: {{"all": (others: [(bundle: [{bundle}])])}})"#
    );
    let world = World::new(&[MINI, &format!("//- config/banners/big.ron\n{banner}")]);
    let live = world.engine.live().unwrap();
    assert_eq!(live.preview_pull("big", 2, None).unwrap().event.rewards().count(), 2);
    let refusal = live.preview_pull("big", 1001, None).unwrap_err().to_string();
    assert!(refusal.ends_with("is 1001000, past the limit of 1000000"), "{refusal}");
}
