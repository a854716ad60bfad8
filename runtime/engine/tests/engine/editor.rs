use pullsmith_engine::{Edit, Review};
use pullsmith_fixture::{GACHA, MINI, MINI_SET};
use serde_json::{Value, json};

use crate::{World, refused};

const RULES: &str = "config/gacha.ron";
const A: &str = "config/banners/a.ron";

fn edit(world: &World, name: &str, change: impl FnOnce(&mut Value)) -> Edit {
    let mut document = world.engine.publishing().document(name).unwrap();
    change(&mut document.value);
    Edit { version: Some(document.version), value: document.value, copy_of: None }
}

fn new_banner(value: Value, copy_of: Option<&str>) -> Edit {
    Edit { version: None, value, copy_of: copy_of.map(str::to_owned) }
}

fn figure(review: &Review, name: &str) -> Value {
    let found = review.odds[0].figures.iter().find(|figure| figure.name == name).unwrap();
    json!([found.before, found.after, found.is_leap])
}

#[test]
fn a_review_shows_the_odds_and_a_save_puts_them_live() {
    let world = World::new(&[GACHA, MINI]);
    let before = world.files.read(RULES);
    let typo = edit(&world, "gacha", |rules| rules["tiers"][0]["chance"] = json!("9%"));
    let review = world.engine.publishing().review("gacha", &typo).unwrap();
    assert_eq!(figure(&review, "Legendary, base"), json!(["0.9%", "9%", true]));
    assert!(review.can_save && review.diff.contains("+        (id: \"legendary\", chance: \"9%\""));
    assert_eq!(world.files.read(RULES), before);

    let saved = world.engine.publishing().save("gacha", &typo).unwrap();
    assert_eq!(world.files.read(RULES), before.replace("0.9%", "9%"));
    assert_eq!(saved.document, world.engine.publishing().document("gacha").unwrap());
    assert_eq!(world.engine.live().unwrap().banner_odds("a", 1, None).unwrap().tiers["legendary"].base, 0.09);

    let slots = edit(&world, "sets/mini", |set| set["pack_slots"][1]["count"] = json!(3));
    assert_eq!(
        figure(&world.engine.publishing().review("sets/mini", &slots).unwrap(), "Common, a pack"),
        json!(["2", "3", false])
    );
}

#[test]
fn a_bad_edit_or_a_newer_file_overwrites_nothing() {
    let world = World::new(&[GACHA, MINI]);
    let typo =
        edit(&world, "banners/a", |banner| banner["pools"] = json!({ "rare": { "others": ["pikachoo"] } }));
    let review = world.engine.publishing().review("banners/a", &typo).unwrap();
    assert!(!review.can_save && review.diagnostics[0].hint.contains("pikachu"));
    assert_eq!(refused(world.engine.publishing().save("banners/a", &typo)), "bad_content");
    let closes_the_rotation = edit(&world, "banners/a", |banner| banner["kind"] = json!("permanent"));
    assert_eq!(refused(world.engine.publishing().save("banners/a", &closes_the_rotation)), "bad_content");

    let late = edit(&world, "banners/a", |banner| banner["name"] = json!("Late"));
    world.files.write(A, "(name: \"A\") // by hand");
    assert_eq!(refused(world.engine.publishing().save("banners/a", &late)), "conflict");
    assert_eq!(
        refused(world.engine.publishing().save("banners/a", &new_banner(json!({ "name": "New" }), None))),
        "conflict"
    );
    assert_eq!(world.files.read(A), "(name: \"A\") // by hand");
}

#[test]
fn a_banner_is_made_or_copied_under_a_plain_id() {
    let world = World::new(&[GACHA, "//- config/banners/a.ron\n// Mine.\n(name: \"A\")"]);
    world.engine.publishing().save("banners/c", &new_banner(json!({ "name": "C" }), Some("a"))).unwrap();
    world.engine.publishing().save("banners/d", &new_banner(json!({ "name": "D" }), None)).unwrap();
    assert_eq!(world.files.read("config/banners/c.ron"), "// Mine.\n(name: \"C\")");
    assert_eq!(world.engine.live().unwrap().catalog().banners["d"].name, "D");
    for name in ["banners/../server", "banners/_hidden", "banners/x.bak", "banners/", "server", "sets/new"] {
        assert!(
            world.engine.publishing().save(name, &new_banner(json!({ "name": "X" }), None)).is_err(),
            "{name}"
        );
    }
    assert_eq!(std::fs::read_dir(world.files.path("config/banners")).unwrap().count(), 5);
}

#[test]
fn a_command_can_be_kept_or_removed_but_never_written() {
    let world = World::new(&[
        GACHA,
        "//- config/server.toml\ncommands.allow = [\"give\"]",
        "//- config/banners/a.ron\n(name: \"A\", pools: {\"rare\": (others: [\"abra\", (command: \"give {player} dirt\")])})",
    ]);
    let with = |command: &str| {
        edit(&world, "banners/a", |it| it["pools"]["rare"]["others"][1]["command"] = json!(command))
    };
    assert_eq!(
        refused(world.engine.publishing().save("banners/a", &with("give {player} diamond"))),
        "command"
    );
    let copy = new_banner(with("give {player} dirt").value, Some("a"));
    assert_eq!(refused(world.engine.publishing().save("banners/c", &copy)), "command");
    world
        .engine
        .publishing()
        .save("banners/a", &edit(&world, "banners/a", |it| it["name"] = json!("Kept")))
        .unwrap();
    world
        .engine
        .publishing()
        .save("banners/a", &edit(&world, "banners/a", |it| it["pools"] = json!({})))
        .unwrap();
    assert!(!world.files.read(A).contains("give"));
}

#[test]
fn one_of_two_broken_files_can_be_mended() {
    let world = World::new(&[GACHA, MINI]);
    world.files.write(A, "(name: \"A\", kind: \"sometimes\")");
    world.files.replace(MINI_SET, "\"count\": 2", "\"count\": 0");
    let banner = edit(&world, "banners/a", |banner| banner["kind"] = json!("limited"));
    assert!(world.engine.publishing().save("banners/a", &banner).unwrap().status.blocked);
    let set = edit(&world, "sets/mini", |set| set["pack_slots"][1]["count"] = json!(2));
    assert!(!world.engine.publishing().save("sets/mini", &set).unwrap().status.blocked);
}

/// Each as `set or banner: figure before after`.
fn leaps(world: &World, name: &str, edit: &Edit) -> Vec<String> {
    let review = world.engine.publishing().review(name, edit).unwrap();
    assert!(review.can_save, "{:?}", review.diagnostics);
    let of_change = |change: &pullsmith_engine::OddsChange| {
        let leaps = change.figures.iter().filter(|figure| figure.is_leap).cloned();
        let line = |it: pullsmith_engine::FigureChange| {
            format!("{}: {} {} {}", change.name, it.name, it.before.unwrap(), it.after.unwrap())
        };
        leaps.map(line).collect::<Vec<_>>()
    };
    review.odds.iter().flat_map(of_change).collect()
}

#[test]
fn every_kind_of_figure_can_leap_even_while_another_file_is_broken() {
    let rules = GACHA.replace("[\"pidgey\"]", "[\"pidgey\", (currency: \"coin\", amount: 50)]");
    let variant = r#""variants": [{"name": "God", "chance": 0.001, "pack_slots": [{"count": 1, "rarities": {"rare": 1}}]}],"#;
    let world = World::new(&[&rules, &MINI.replace("\"pack_slots\"", &format!("{variant} \"pack_slots\""))]);
    let cases = [
        ("gacha", "/tiers/0", "chance", json!("2.7%"), "A: Legendary, base 0.9% 2.7%"),
        ("gacha", "/tiers/0", "chance", json!("0.3%"), "A: Legendary, base 0.9% 0.3%"),
        (
            "gacha",
            "/tiers/0",
            "shiny_chance",
            json!("1/800"),
            "A: Shiny chance: Mewtwo and 1 more 0.01221% 0.125%",
        ),
        ("gacha", "/tiers/1/pity", "hard", json!(4), "A: Ultra, hard pity 40 4"),
        ("gacha", "/tiers/0", "featured_chance", json!("5%"), "A: Legendary, featured 50% 5%"),
        ("gacha", "/pools/common/others/1", "amount", json!(500), "A: Amount of coin in Common 50 500"),
        ("gacha", "/pools/common/others/1", "weight", json!(9.0), "A: Share of its pool: Pidgey 50% 10%"),
        ("sets/mini", "/variants/0", "chance", json!(0.01), "Mini: Chance of God 0.1% 1%"),
        ("sets/mini", "/price", "amount", json!(10), "Mini: Price 100 coin 10 coin"),
    ];
    for is_broken in [false, true] {
        if is_broken {
            world.files.write("config/banners/b.ron", "(");
        }
        for (name, place, key, value, leap) in &cases {
            let typo = edit(&world, name, |file| file.pointer_mut(place).unwrap()[key] = value.clone());
            let found = leaps(&world, name, &typo);
            assert!(found.iter().any(|found| found == leap), "{leap} is not in {found:#?}");
        }
        let fair = edit(&world, "gacha", |rules| rules["tiers"][0]["chance"] = json!("2.6%"));
        assert!(leaps(&world, "gacha", &fair).is_empty());
    }
}

#[test]
fn a_leap_past_the_first_three_banners_is_shown() {
    let last = "//- config/banners/z.ron\n(name: \"Z\", pools: {\"rare\": (featured: [\"mew\"], others: [\"abra\"])})";
    let world = World::new(&[GACHA, last]);
    let typo = edit(&world, "gacha", |rules| rules["tiers"][2]["featured_chance"] = json!("5%"));
    assert_eq!(leaps(&world, "gacha", &typo), ["Z: Rare, featured 50% 5%"]);
}

#[test]
fn a_new_or_copied_banner_is_compared_with_its_model() {
    let world = World::new(&[GACHA]);
    let mut tiers = world.engine.publishing().document("gacha").unwrap().value["tiers"].take();
    let other_prizes =
        json!({ "name": "C", "pools": { "rare": { "others": ["abra", "mew", "eevee", "onix"] } } });
    assert!(leaps(&world, "banners/c", &new_banner(other_prizes, None)).is_empty());
    tiers[0]["chance"] = json!("9%");
    for (copy_of, model) in [(None, "A"), (Some("b"), "B")] {
        let typo = new_banner(json!({ "name": "C", "tiers": tiers }), copy_of);
        assert_eq!(leaps(&world, "banners/c", &typo)[0], "C: Legendary, base 0.9% 9%");
        assert_eq!(
            world.engine.publishing().review("banners/c", &typo).unwrap().odds[0].compared_with.as_deref(),
            Some(model)
        );
    }
}

#[test]
fn a_review_counts_the_players_whose_currency_it_strands() {
    let world = World::new(&[GACHA]);
    world.ask("Ash", crate::give("wish", 5)).unwrap();
    let typo = edit(&world, "banners/a", |it| it["cost"] = json!({ "currency": "wsih", "amount": 1 }));
    let review = world.engine.publishing().review("banners/a", &typo).unwrap();
    assert_eq!(review.affects_players, ["1 player has the currency `wish`, but this price is in `wsih`"]);
    assert!(review.can_save && review.diagnostics[0].message == review.affects_players[0]);
}

#[test]
fn a_save_that_is_sent_again_gives_the_same_answer() {
    let world = World::new(&[GACHA]);
    let renamed = edit(&world, "banners/a", |banner| banner["name"] = json!("Renamed"));
    for (name, edit) in [("banners/a", renamed), ("banners/c", new_banner(json!({ "name": "C" }), None))] {
        assert_eq!(
            world.engine.publishing().save(name, &edit).unwrap(),
            world.engine.publishing().save(name, &edit).unwrap()
        );
    }
}

#[test]
fn a_name_that_windows_reserves_is_refused_for_a_new_banner() {
    let world = World::new(&[GACHA]);
    let error = world
        .engine
        .publishing()
        .save("banners/con", &new_banner(json!({ "name": "Con" }), None))
        .unwrap_err();
    assert!(error.to_string().contains("Windows reserves the name `con`"), "{error}");
}

#[test]
fn a_slip_in_an_offer_a_reward_rule_or_dust_is_a_leap() {
    let world = World::new(&[GACHA, MINI, pullsmith_fixture::ECONOMY]);
    let review = |name: &str, change: fn(&mut Value)| {
        world.engine.publishing().review(name, &edit(&world, name, change)).unwrap()
    };
    let cheap = review("shop", |shop| shop["offers"]["deal"]["cost"][0]["amount"] = json!(3));
    assert_eq!(
        (figure(&cheap, "Weekly Deal, cost in coin"), cheap.odds[0].figures.len()),
        (json!(["30", "3", true]), 1)
    );
    let dear = review("sets/mini", |set| set["dust"]["rarities"]["rare"]["sell"] = json!(60));
    assert_eq!(figure(&dear, "Dust to sell rare"), json!(["20", "60", true]));

    world.edit(pullsmith_fixture::REWARDS, "\"gives\"", "\"id\": \"catch\", \"chance\": 0.05, \"gives\"");
    world.edit(pullsmith_fixture::REWARDS, "0.05", "0.5");
    let newest = world.engine.admin().revisions(None, 1).unwrap().revisions.remove(0);
    assert_eq!(newest.changes[0].details, ["The rule catch, chance: 5% → 50%", "Edited: rewards"]);
}

#[test]
fn a_reward_rule_that_is_added_before_another_is_no_leap_in_that_ones_chance() {
    let rare = r#"[{"trigger": "cobblemontcg:capture", "set": "demo:mini", "chance": 0.05}]"#;
    let world =
        World::new(&[pullsmith_fixture::MINI, &format!("//- data/demo/tcg/rewards/play.json\n{rare}")]);
    let name = "rewards/demo:play";
    let certain =
        json!({ "trigger": "cobblemontcg:capture", "gives": [{ "currency": "coin", "amount": 1 }] });
    let added = edit(&world, name, |rules| rules.as_array_mut().unwrap().insert(0, certain.clone()));
    assert_eq!(leaps(&world, name, &added), [""; 0]);
    let typo = edit(&world, name, |rules| rules[0]["chance"] = json!(0.5));
    assert_eq!(leaps(&world, name, &typo).len(), 1);
}
