use pullsmith_engine::{Engine, GameEvent, Receipt};
use pullsmith_fixture::{ECONOMY, GACHA, MINI, REWARDS, assert_likely};
use serde_json::{Value, json};

use crate::{World, key, named, race, refused};

fn with_rules(rules: Value, mod_config: &str) -> World {
    let rules = format!("//- {REWARDS}\n{rules}//- config/cobblemontcg-common.toml\n{mod_config}");
    World::new(&[GACHA, MINI, &rules])
}

fn pack_for(trigger: &str, conditions: Value) -> Value {
    json!({ "trigger": format!("cobblemontcg:{trigger}"), "set": "demo:mini", "conditions": conditions })
}

fn catch(species: &str, level: u32, shiny: bool) -> GameEvent {
    GameEvent::Capture { species: species.into(), level, shiny }
}

fn level(from: u32, level: u32) -> GameEvent {
    GameEvent::LevelUp { species: "abra".into(), from: Some(from), level, shiny: false }
}

fn dex(owned: u32) -> GameEvent {
    GameEvent::DexProgress { owned, total: 200, with_gifts: false }
}

fn report(world: &World, event: GameEvent) -> Option<Receipt> {
    world.engine.play().report(&named("Ash"), event, None).unwrap()
}

/// The packs that each of some events pays.
fn packs<const N: usize>(world: &World, events: [GameEvent; N]) -> [u64; N] {
    let paid = events.map(|event| {
        report(world, event).iter().flat_map(|it| &it.changes.packs_received).map(|packs| packs.count).sum()
    });
    assert_eq!(world.faults(), [""; 0]);
    paid
}

#[test]
fn every_condition_of_a_catch_must_hold() {
    let conditions = json!({ "species": ["cobblemon:mr_mime", "Abra"], "shiny": true, "min_level": 10 });
    let world = with_rules(json!([pack_for("capture", conditions)]), "");
    let catches = [
        ("mrmime", 10, true),
        ("cobblemon:abra", 99, true),
        ("abra", 9, true),
        ("abra", 10, false),
        ("onix", 10, true),
    ];
    assert_eq!(
        packs(&world, catches.map(|(species, level, shiny)| catch(species, level, shiny))),
        [1, 1, 0, 0, 0]
    );
    assert_eq!(world.history("Ash").len(), 2);

    let world = with_rules(
        pack_for("capture", json!({ "exclude_species": "abra", "first_catch_of_species": true })),
        "",
    );
    assert_eq!(packs(&world, ["abra", "onix", "Onix", "mew"].map(|it| catch(it, 1, false))), [0, 1, 0, 1]);
}

#[test]
fn a_level_pays_when_it_is_reached_or_passed() {
    let events = || [level(18, 19), level(19, 25), level(19, 20), level(20, 21)];
    let world = with_rules(pack_for("level_up", json!({ "level": 20 })), "");
    assert_eq!(packs(&world, events()), [0, 1, 0, 0]);
    let world = with_rules(pack_for("level_up", json!({ "level": 20, "per_pokemon": true })), "");
    assert_eq!(packs(&world, events()), [0, 1, 1, 0]);
}

#[test]
fn each_milestone_of_the_pokedex_pays_once() {
    let rules = json!([
        pack_for("dex_progress", json!({ "dex_every": 25 })),
        pack_for("dex_progress", json!({ "dex_percent": 50 }))
    ]);
    let world = with_rules(rules, "");
    assert_eq!(packs(&world, [24, 25, 25, 3, 76, 100, 101].map(dex)), [0, 1, 0, 0, 2, 2, 0]);

    // A milestone belongs to the conditions, and so outlasts a move and a new prize.
    world.files.write(
        "data/demo/tcg/rewards/moved.json",
        world.files.read(REWARDS).replace("\"set\"", "\"amount\":2,\"set\""),
    );
    world.files.remove(REWARDS);
    world.engine.reload().unwrap();
    assert_eq!(packs(&world, [101, 125].map(dex)), [0, 2]);
    assert_eq!(refused(world.engine.play().report(&named("Ash"), dex(201), None)), "invalid");
}

#[test]
fn a_milestone_pays_once_among_racing_reports() {
    let world = with_rules(pack_for("dex_progress", json!({ "dex_every": 25 })), "");
    let engines = [&world.engine, &Engine::open(&world.root).unwrap().0];
    let receipts = race(8, |index| {
        engines[index % 2].play().report(&named("Ash"), dex(50), key("game", &index.to_string())).unwrap()
    });
    assert_eq!((receipts.into_iter().flatten().count(), world.player("Ash").packs["demo:mini"]), (1, 2));
}

#[test]
fn the_cap_keeps_its_utc_day_and_a_blocked_milestone_waits() {
    let rules = json!([pack_for("capture", json!({})), pack_for("dex_progress", json!({ "dex_every": 10 }))]);
    let world = with_rules(rules, "rewards.dailyPackCap = 2");
    world.edit("config/gacha.ron", r#"order: ["a", "b"]"#, r#"order: ["a", "b"], time_zone: "Asia/Seoul""#);
    let abra = || catch("abra", 1, false);
    assert_eq!(packs(&world, [abra(), dex(30), abra()]), [1, 1, 0]);
    world.set_time("2027-01-01T23:59:59Z");
    assert_eq!(packs(&world, [abra(), dex(30)]), [0, 0]);
    world.set_time("2027-01-02T00:00:00Z");
    assert_eq!(packs(&world, [dex(31), dex(32), abra()]), [2, 0, 0]);
}

#[test]
fn the_mods_switches_turn_rules_off() {
    let rules = json!([pack_for("capture", json!({})), pack_for("level_up", json!({}))]);
    for (settings, paid) in
        [("", [1, 1]), ("rewards.triggers.levelUp = false", [1, 0]), ("rewards.enabled = false", [0, 0])]
    {
        assert_eq!(packs(&with_rules(rules.clone(), settings), [catch("abra", 1, false), level(1, 2)]), paid);
    }
}

#[test]
fn the_chance_that_is_published_is_the_one_rolled() {
    let rule = json!({ "trigger": "pullsmith:play_time", "chance": 0.05, "gives": [{ "currency": "gem" }], "conditions": { "minutes_every": 1 } });
    let world = with_rules(rule, "");
    assert_eq!(world.engine.live().unwrap().reward_odds().rules[0].chance, 0.05);
    (0..8).for_each(|_| drop(report(&world, GameEvent::PlayTime { from: Some(0), minutes: 1000 })));
    assert_likely(world.player("Ash").balances["gem"], 8000, 0.05);
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn time_played_pays_for_each_step_and_an_advancement_once() {
    let world = World::new(&[GACHA, MINI, ECONOMY]);
    let coins = [(None, 1), (None, 2), (None, 3), (Some(3), 7)].map(|(from, minutes)| {
        report(&world, GameEvent::PlayTime { from, minutes }).map(|it| it.changes.received["coin"])
    });
    assert_eq!(coins, [None, Some(50), None, Some(100)]);
    let paid = ["story/root", "minecraft:story/mine_diamond", "story/mine_diamond"]
        .map(|id| report(&world, GameEvent::Advancement { advancement: id.into() }).is_some());
    assert_eq!((paid, world.player("Ash").rewards_owed), ([false, true, false], 1));
}

#[test]
fn species_that_were_pulled_do_not_count_in_the_pokedex() {
    let mew = "//- config/banners/mew.ron\n(name: \"Mew\", kind: \"permanent\", tiers: [(id: \"all\")], pools: { \"all\": (others: [\"mew\"]) })";
    let world = with_rules(pack_for("dex_progress", json!({ "dex_every": 1 })), "");
    world.files.add(mew);
    world.engine.reload().unwrap();
    world.pulls("Ash", "mew", 2);
    let owned = |owned| GameEvent::DexProgress { owned, total: 200, with_gifts: true };
    assert_eq!(packs(&world, [owned(1), owned(2), catch("mew", 5, false), owned(2)]), [0, 1, 0, 1]);
}

#[test]
fn a_rule_that_is_added_before_one_with_the_same_conditions_pays_no_milestone_again() {
    let every_ten = pack_for("dex_progress", json!({ "dex_every": 10 }));
    let world = with_rules(json!([every_ten]), "");
    assert_eq!(packs(&world, [dex(30)]), [3]);
    let mut twin = every_ten.clone();
    twin["amount"] = json!(2);
    for (rules, owned, paid) in [(json!([twin, every_ten]), 31, 3), (json!([every_ten]), 41, 1)] {
        world.files.write(REWARDS, rules.to_string());
        world.engine.reload().unwrap();
        assert_eq!(packs(&world, [dex(owned), dex(owned + 9)]), [0, paid]);
    }
}

#[test]
fn a_rule_that_pays_thousands_of_prizes_does_not_crowd_out_the_next() {
    let coins = vec![json!({ "currency": "coin", "amount": 1 }); 32];
    let large = json!({ "trigger": "cobblemontcg:capture", "gives": coins, "amount": 100 });
    let world = with_rules(json!([large, pack_for("capture", json!({}))]), "");
    assert_eq!(packs(&world, [catch("abra", 5, false)]), [1]);
    assert_eq!(world.player("Ash").balances["coin"], 3200);

    let errors_with = |last_amount: u32| {
        let last = json!({ "trigger": "cobblemontcg:capture", "gives": coins[..8], "amount": last_amount });
        world.files.write(REWARDS, json!([large, large, large, last]).to_string());
        let found = world.root.check().diagnostics;
        found.iter().filter(|it| it.is_error() && it.message.ends_with("the limit of 10000 entries")).count()
    };
    assert_eq!([errors_with(50), errors_with(51)], [0, 1]);
}

#[test]
fn a_reward_in_a_misspelt_currency_gets_a_warning_before_anybody_has_it() {
    let rule = json!({ "trigger": "cobblemontcg:capture", "gives": [{ "currency": "coins", "amount": 5 }] });
    let world = with_rules(rule, "");
    let found = world.root.check().diagnostics;
    assert_eq!(
        (&*found[0].place.file, &*found[0].message),
        (REWARDS, "players are paid `coins`, which buys nothing")
    );
    assert!(found[0].hint.starts_with("did you mean `coin`?"));
    world.files.write("config/server.toml", "currencies.coins.name = \"Medal\"");
    assert_eq!(world.root.check().diagnostics, []);
}
