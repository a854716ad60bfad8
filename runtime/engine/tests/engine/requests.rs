use pullsmith_engine::Request;
use pullsmith_fixture::{GACHA, MINI, MINI_CARDS, MINI_SET, assert_likely};
use pullsmith_ledger::{Event, Owed};
use pullsmith_rules::limits::BALANCE;

use crate::{World, give, give_packs, key, named, open, pull, refused};

const RULES: &str = "config/gacha.ron";

/// A permanent banner `only`, which always gives `entry`.
fn banner_of(entry: &str) -> String {
    format!(
        "//- config/banners/only.ron\n(name: \"X\", kind: \"permanent\", tiers: [(id: \"all\")], pools: {{\"all\": (others: [{entry}])}})"
    )
}

#[test]
fn an_open_uses_a_pack_and_owes_its_cards() {
    let world = World::new(&[MINI]);
    assert_eq!(refused(world.ask("Ash", open(1))), "cannot_pay");
    world.ask("Ash", give_packs(3)).unwrap();
    assert_eq!(refused(world.ask("Ash", open(4))), "cannot_pay");
    let receipt = world.ask("Ash", open(2)).unwrap();
    let Event::Open { packs, .. } = &receipt.event else { panic!() };
    let cards = packs.iter().flat_map(|pack| &pack.cards);
    let owed: Vec<Owed> = cards
        .map(|card| Owed::Card {
            set: "demo:mini".into(),
            number: card.number,
            holo: card.holo,
            reverse: false,
        })
        .collect();
    let ash = world.player("Ash");
    assert_eq!(
        (ash.packs["demo:mini"], ash.collection["demo:mini"].cards.values().sum::<u64>(), ash.rewards_owed),
        (1, 6, 6)
    );
    assert_eq!(world.engine.play().rewards_owed(&named("Ash")).unwrap(), owed);
    assert_eq!(world.history("Ash")[0], receipt);

    let Event::Open { packs: again, .. } =
        world.engine.live().unwrap().preview_open("mini", 2, Some(receipt.seed)).unwrap().event
    else {
        panic!()
    };
    assert!(again.iter().map(|pack| &pack.cards).eq(packs.iter().map(|pack| &pack.cards)));
}

#[test]
fn a_pack_keeps_the_wrapper_that_it_was_made_with() {
    let world = World::new(&[MINI]);
    let made = world.ask("Ash", give_packs(10_000)).unwrap().changes.packs_received;
    assert_likely(made[0].count, 10_000, 0.5);
    world.edit(MINI_SET, "[\"red\", \"blue\"]", "[\"green\", \"blue\"]");
    for (wrapper, model_data) in [("blue", 1001), ("red", 1000)] {
        let request = Request::Open { set: "mini".into(), count: 20, wrapper: Some(wrapper.into()) };
        let Event::Open { packs, .. } = world.ask("Ash", request).unwrap().event else { panic!() };
        assert!(packs.iter().all(|pack| pack.wrapper == wrapper && pack.custom_model_data == model_data));
    }
}

#[test]
fn buying_pays_in_full_or_not_at_all_and_opening_never_buys() {
    let world = World::new(&[MINI]);
    let buy = |count| world.ask("Ash", Request::Buy { set: "mini".into(), count });
    world.ask("Ash", give("coin", 250)).unwrap();
    assert_eq!([refused(world.ask("Ash", open(1))), refused(buy(3))], ["cannot_pay"; 2]);
    buy(2).unwrap();
    assert_eq!((world.player("Ash").balances["coin"], world.player("Ash").packs["demo:mini"]), (50, 2));
    world.edit(MINI_SET, "\"price\"", "\"_comment\"");
    assert_eq!(refused(buy(1)), "not_for_sale");
}

#[test]
fn a_pack_that_would_be_empty_is_not_used_up() {
    let world = World::new(&[MINI]);
    world.ask("Ash", give_packs(1)).unwrap();
    world.files.remove(MINI_CARDS);
    world.engine.reload().unwrap();
    assert_eq!(
        (refused(world.ask("Ash", open(1))), world.player("Ash").packs["demo:mini"]),
        ("empty_set", 1)
    );
}

#[test]
fn packs_and_currency_go_to_the_wallet_and_the_rest_is_owed() {
    let after_two = |entry: &str| {
        let world =
            World::new(&[MINI, &banner_of(entry), "//- config/server.toml\ncommands.allow = [\"say\"]"]);
        world.pulls("Ash", "only", 2);
        let ash = world.player("Ash");
        (ash.balances.get("coin").copied(), ash.packs.get("demo:mini").copied(), ash.rewards_owed)
    };
    assert_eq!(after_two("(currency: \"coin\", amount: 50)"), (Some(100), None, 0));
    assert_eq!(after_two("(pack: \"mini\", count: 3)"), (None, Some(6), 0));
    for entry in ["\"mew\"", "(item: \"stick\")", "(command: \"say {player} won\")"] {
        assert_eq!(after_two(entry), (None, None, 2));
    }
}

#[test]
fn winnings_cannot_pay_for_their_own_pull() {
    let world = World::new(&[&banner_of("(currency: \"wish\", amount: 5)")]);
    world.ask("Ash", give("wish", 1)).unwrap();
    assert_eq!(refused(world.ask("Ash", pull("only", 2))), "cannot_pay");
}

#[test]
fn a_failure_after_the_cost_was_taken_leaves_balance_and_pity() {
    let world = World::new(&[GACHA]);
    world.pulls("Ash", "a", 5);
    world.ask("Ash", give("coin", BALANCE)).and_then(|_| world.ask("Ash", give("wish", 100))).unwrap();
    world.edit(RULES, "\"pidgey\"", "(currency: \"coin\")");
    let before = (world.player("Ash"), world.history("Ash"));
    assert_eq!(refused(world.ask("Ash", pull("a", 100))), "wallet_full");
    assert_eq!((world.player("Ash"), world.history("Ash")), before);
    world.edit(RULES, "(currency: \"coin\")", "\"pidgey\"");
    world.ask("Ash", pull("a", 100)).unwrap();
}

#[test]
fn of_twenty_at_once_with_a_balance_of_one_exactly_one_succeeds() {
    let world = World::new(&[GACHA]);
    world.ask("Ash", give("wish", 1)).unwrap();
    let second = pullsmith_engine::Engine::open(&world.root).unwrap().0;
    let successes = std::thread::scope(|threads| {
        let engines = [&world.engine, &second].into_iter().cycle().take(20);
        let asks: Vec<_> = engines
            .map(|engine| threads.spawn(|| engine.execute(&named("Ash"), pull("a", 1), None)))
            .collect();
        asks.into_iter()
            .map(|ask| ask.join().unwrap())
            .filter(|outcome| {
                outcome.as_ref().map_err(|error| assert_eq!(error.code(), "cannot_pay")).is_ok()
            })
            .count()
    });
    assert_eq!((successes, world.player("Ash").balances["wish"]), (1, 0));
}

#[test]
fn an_order_sent_twice_with_a_restart_between_is_one_credit() {
    let mut world = World::new(&[GACHA]);
    let order = |world: &World, player: &str, amount, scope| {
        world.engine.execute(&named(player), give("wish", amount), key(scope, "order-7"))
    };
    let first = order(&world, "Ash", 10, "grant").unwrap();
    world.restart();
    assert_eq!(order(&world, "ASH", 10, "grant").unwrap(), first);
    assert_eq!(
        [refused(order(&world, "Ash", 11, "grant")), refused(order(&world, "Misty", 10, "grant"))],
        ["key_reused"; 2]
    );
    assert_eq!(world.player("Ash").balances["wish"], 10);
    assert_ne!(order(&world, "Ash", 10, "admin").unwrap().id, first.id);
}

#[test]
fn a_refusal_is_forgotten_and_a_success_outlives_its_banner() {
    let world = World::new(&[GACHA]);
    let retry = || world.engine.execute(&named("Ash"), pull("always", 10), key("game", "k"));
    assert_eq!(refused(retry()), "cannot_pay");
    world.ask("Ash", give("wish", 10)).unwrap();
    let first = retry().unwrap();
    world.files.remove("config/banners/always.ron");
    world.engine.reload().unwrap();
    assert_eq!(retry().unwrap(), first);
}

#[test]
fn pity_and_the_guarantee_carry_across_limited_banners_only() {
    let world = World::new(&[GACHA]);
    world.edit(
        RULES,
        "chance: \"0.9%\", pity: (soft_from: 65, soft_step: \"6%\", hard: 80)",
        "chance: 0, featured_chance: 0, pity: (hard: 5)",
    );
    let last = |banner, count| {
        world
            .pulls("Ash", banner, count)
            .pop()
            .map(|pull| (pull.tier == "legendary").then_some(pull.featured))
            .unwrap()
    };
    assert_eq!(
        [last("a", 3), last("b", 2), last("always", 5), last("a", 5), last("b", 5)],
        [None, Some(false), Some(false), Some(true), Some(false)]
    );
}

#[test]
fn lowering_hard_pity_below_a_players_count_wins_their_next_pull() {
    let world = World::new(&[GACHA]);
    world.edit(RULES, "\"0.9%\"", "0");
    world.pulls("Ash", "a", 50);
    world.edit(RULES, "hard: 80", "hard: 20");
    assert_eq!(world.pulls("Ash", "a", 1)[0].tier, "legendary");
}

#[test]
fn the_limits_of_a_request_hold_from_both_sides() {
    let world = World::new(&[GACHA, MINI]);
    world.ask("Ash", give_packs(100_000)).and_then(|_| world.ask("Ash", give("wish", 500))).unwrap();
    assert!(world.ask("Ash", open(100)).is_ok() && world.ask("Ash", pull("a", 100)).is_ok());
    for request in [
        open(101),
        open(0),
        pull("a", 101),
        give_packs(100_001),
        give("wish", 0),
        give("wish", u64::MAX),
        give("Wish'", 1),
    ] {
        assert_eq!(refused(world.ask("Ash", request)), "invalid");
    }
    let with_key =
        |length| world.engine.execute(&named("Ash"), give("wish", 1), key("game", &"k".repeat(length)));
    assert!(with_key(255).is_ok() && refused(with_key(256)) == "invalid");
}

#[test]
fn a_set_is_sold_only_within_its_schedule_and_its_packs_always_open() {
    let world = World::new(&[GACHA, MINI]);
    let windows = r#""schedule": [
        {"start": "2027-01-02 00:00", "end": "2027-01-03 00:00"}, {"start": "2027-01-03 00:00", "end": "2027-01-04 00:00"}
    ], "price""#;
    world.edit(MINI_SET, r#""price""#, windows);
    // A window that names no zone follows the rotation's, in which midnight is 15:00 UTC.
    world.edit("config/gacha.ron", "banner: (", r#"banner: (time_zone: "Asia/Tokyo", "#);
    world.ask("Ash", give("coin", 1000)).unwrap();
    let buy = || world.ask("Ash", Request::Buy { set: "mini".into(), count: 1 });
    let early = buy().unwrap_err();
    assert!(
        early.code() == "not_for_sale" && early.to_string().contains("until 2027-01-01T15:00:00Z"),
        "{early}"
    );

    world.set_time("2027-01-01T15:00:00Z");
    buy().unwrap();
    let ends = world.engine.live().unwrap().catalog().set("mini").unwrap().next_sale_change(world.root.now());
    assert_eq!(ends, "2027-01-03T15:00:00Z".parse().ok());

    world.set_time("2027-01-03T15:00:00Z");
    assert_eq!(refused(buy()), "not_for_sale");
    world.ask("Ash", open(1)).unwrap();
    assert_eq!((world.player("Ash").balances["coin"], world.faults()), (900, vec![]));
}
