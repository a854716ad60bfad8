use pullsmith_engine::{Root, Sim, Snapshot};
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, MINI_SET, assert_close, assert_likely, card_list};
use pullsmith_rules::odds::{BannerOdds, Wait};

use crate::{World, give_packs, named, open, refused};

const RARITIES: [&str; 4] = ["common", "uncommon", "rare", "rare_holo"];

fn snapshot(files: &Fixture) -> Snapshot {
    Root::new(files.root()).unwrap().snapshot().unwrap()
}

fn sim(rolls: u64, threads: u32) -> Sim<'static> {
    Sim { rolls, seed: Some(7), threads: Some(threads), progress: &|_| {} }
}

fn two_tiers(top: &str, top_pool: &str, rest_pool: &str) -> Snapshot {
    let banner = format!(
        r#"(name: "X", tiers: [(id: "top", {top}), (id: "rest")], pools: {{"top": {top_pool}, "rest": {rest_pool}}})"#
    );
    snapshot(&Fixture::new(&[&format!("//- config/banners/x.ron\n{banner}")]))
}

fn overall(odds: &BannerOdds, prize: &str) -> f64 {
    odds.prizes.iter().find(|found| found.id == prize).unwrap().overall
}

/// The figures are by rational arithmetic, and agree with the Cobblemon: TCG mod's own roller.
#[test]
fn packs_match_the_mod() {
    const BASE: &str = r#"(count: 1, rarities: {"rare": 2, "rare_holo": 1}, use_config_holo_chance: true),
        (count: 3, rarities: {"uncommon": 1}), (count: 7, rarities: {"common": 1})"#;
    const MIXED: &str = r#"(count: 2, rarities: {"uncommon": 5, "rare": 2, "rare_holo": 1}, use_config_holo_chance: true),
        (count: 4, rarities: {"common": 6, "uncommon": 3, "rare": 1})"#;
    const RARES: &str = r#"(count: 3, rarities: {"rare": 2, "rare_holo": 1}, use_config_holo_chance: true)"#;
    let cases = [
        ([38, 32, 16, 16], BASE, 0.333, 11, [7.0, 3.0, 0.667, 0.333]),
        ([38, 32, 16, 16], BASE, 0.333, 15, [11.0, 3.0, 0.667, 0.333]),
        ([38, 32, 16, 16], BASE, 0.333, 5, [1.0, 3.0, 0.667, 0.333]),
        ([38, 32, 16, 16], BASE, 0.333, 1, [0.0, 0.0, 0.667, 0.333]),
        ([38, 32, 16, 16], BASE, 0.0, 11, [7.0, 3.0, 1.0, 0.0]),
        ([38, 32, 16, 16], BASE, 1.0, 11, [7.0, 3.0, 0.0, 1.0]),
        ([2, 2, 1, 1], BASE, 0.333, 11, [2.0, 2.0, 0.667, 0.333]),
        ([3, 4, 2, 1], MIXED, 0.25, 6, [2.3206517290249433, 2.4006545209750567, 0.84119375, 0.4375]),
        ([0, 0, 2, 2], RARES, 0.0, 3, [0.0, 0.0, 2.0, 1.0]),
    ];
    for (sizes, slots, holo_chance, pack_size, per_pack) in cases {
        let files = Fixture::new(&[]);
        files.write(
            "config/cobblemontcg-common.toml",
            format!("[packs]\nholoChance = {holo_chance}\npackSize = {pack_size}"),
        );
        files.write(
            "data/x/set.ron",
            format!("(name: \"X\", total: 1, model_data_base: 1, pack_slots: [{slots}])"),
        );
        files.write("data/x/cards.csv", card_list(&RARITIES.into_iter().zip(sizes).collect::<Vec<_>>()));
        let snapshot = snapshot(&files);
        let (odds, rolled) =
            (snapshot.set_odds("x", None).unwrap().pack, snapshot.sim_set("x", &sim(100_000, 2)).unwrap());
        assert!(odds.exact);
        for (rarity, expected) in RARITIES.into_iter().zip(per_pack) {
            assert_close(odds.rarities[rarity].per_pack, expected);
            assert!(
                (rolled.rarities[rarity] as f64 / 100_000.0 - expected).abs() < 0.012,
                "{rarity} in {rolled:?}"
            );
        }
    }
}

/// The figures are from GGanalysis 0.5.0.
#[test]
fn banners_match_an_independent_analysis() {
    let cases = [
        (
            "0.009, pity: (soft_from: 65, soft_step: 0.06, hard: 80)",
            51.43757410548939,
            [(77.15636115823409, [70, 136, 143]), (540.0945281076387, [540, 671, 774])],
        ),
        (
            "0.009, pity: (hard: 80)",
            57.20352945890565,
            [(85.80529418835847, [80, 160, 160]), (600.6370593185094, [600, 752, 874])],
        ),
        (
            "0.006, pity: (soft_from: 74, soft_step: 0.06, hard: 90)",
            62.297332039630945,
            [(93.44599805944642, [80, 155, 161]), (654.121986416125, [654, 801, 917])],
        ),
    ];
    for (curve, mean_pulls, waits) in cases {
        let snapshot = two_tiers(
            &format!("guarantee: true, chance: {curve}"),
            r#"(featured: ["mew"], others: ["abra"])"#,
            r#"(others: ["onix"])"#,
        );
        for (copies, (mean, percentiles)) in [1, 7].into_iter().zip(waits) {
            let odds = snapshot.banner_odds("x", copies, None).unwrap();
            let Wait { exact, mean: found, p50, p90, p99, .. } = odds.featured.unwrap();
            assert_close(odds.tiers["top"].mean_pulls.unwrap(), mean_pulls);
            assert_close(found.unwrap(), mean);
            assert_eq!((odds.exact, exact, [p50, p90, p99]), (true, true, percentiles.map(Some)));
        }
    }
}

#[test]
fn the_shipped_tiers_give_their_stated_rates_and_sim_agrees() {
    let snapshot = snapshot(&Fixture::new(&[GACHA]));
    let (odds, rolled) =
        (snapshot.banner_odds("a", 1, None).unwrap(), snapshot.sim_banner("a", &sim(1_000_000, 2)).unwrap());
    let rates = ["legendary", "ultra", "rare"].map(|tier| format!("{:.6}", odds.tiers[tier].overall * 100.0));
    assert_eq!(rates, ["1.944104", "2.738815", "15.101006"]);
    assert_close(odds.tiers["common"].base, 0.853);
    for (id, tier) in &odds.tiers {
        assert_likely(rolled.tiers[id], 1_000_000, tier.overall);
        assert_likely(rolled.featured[id], rolled.tiers[id], tier.featured_share);
    }
}

#[test]
fn an_entrys_chance_is_its_tiers_times_its_share() {
    let pool = |one: &str, two: &str| format!("(others: [\"{one}\", (pokemon: \"{two}\", weight: 2)])");
    let odds = two_tiers("chance: 0.01", &pool("mew", "abra"), &pool("onix", "ditto"))
        .banner_odds("x", 1, None)
        .unwrap();
    for (prize, chance) in [("onix", 0.33), ("ditto", 0.66), ("mew", 0.01 / 3.0), ("abra", 0.02 / 3.0)] {
        assert_close(overall(&odds, prize), chance);
    }
    let odds = two_tiers("chance: 0.01, level: 50", &pool("mew", "abra"), &pool("mew", "ditto"))
        .banner_odds("x", 1, None)
        .unwrap();
    assert_close(overall(&odds, "mew"), 0.33 + 0.01 / 3.0);
}

#[test]
fn a_tiny_chance_can_be_won() {
    let snapshot = two_tiers("chance: \"0.005%\"", r#"(featured: ["mew"])"#, r#"(others: ["onix"])"#);
    let wait = snapshot.banner_odds("x", 1, None).unwrap().featured.unwrap();
    assert_close(wait.mean.unwrap(), 20_000.0);
    assert_eq!(wait.p50, Some(13_863));
    assert_likely(snapshot.sim_banner("x", &sim(2_000_000, 2)).unwrap().tiers["top"], 2_000_000, 0.00005);
}

#[test]
fn a_card_only_in_a_variant_has_the_variants_factor() {
    let files = Fixture::new(&[MINI]);
    let god = r#""variants": [{"name": "god", "chance": "0.05%", "pack_slots": [{"count": 1, "rarities": {"uncommon": 1}}]}], "price""#;
    files.replace(MINI_SET, "\"price\"", god);
    files.replace(MINI_CARDS, "Onix,common\n6,Bill,common", "Onix,uncommon\n6,Bill,uncommon");
    let snapshot = snapshot(&files);
    let odds = snapshot.set_odds("mini", None).unwrap();
    assert_close(odds.pack.rarities["uncommon"].per_card, 0.00025);
    assert_close(odds.pack.rarities["common"].per_card, 0.9995);
    assert!(odds.finish.packs.exact && (odds.finish.packs.mean.unwrap() - 6000.0).abs() < 0.01);
    assert_likely(snapshot.sim_set("mini", &sim(1_000_000, 2)).unwrap().cards[&6], 1_000_000, 0.00025);
}

#[test]
fn a_seeded_sim_is_the_same_on_any_number_of_threads() {
    let snapshot = snapshot(&Fixture::new(&[GACHA, MINI]));
    assert_eq!(snapshot.sim_set("mini", &sim(300_001, 1)), snapshot.sim_set("mini", &sim(300_001, 3)));
    assert_eq!(snapshot.sim_banner("a", &sim(700_001, 1)), snapshot.sim_banner("a", &sim(700_001, 3)));
}

#[test]
fn a_sim_carries_pity_through_all_its_chunks() {
    let snapshot = two_tiers("chance: 0, pity: (hard: 777)", r#"(others: ["mew"])"#, r#"(others: ["onix"])"#);
    let rolled = snapshot.sim_banner("x", &sim(777_000, 2)).unwrap();
    assert_eq!((rolled.pulls, rolled.tiers["top"]), (777_000, 1000));
}

#[test]
fn a_players_odds_start_from_where_they_stand() {
    let world = World::new(&[GACHA, MINI]);
    world.edit(
        "config/gacha.ron",
        "chance: \"0.9%\", pity: (soft_from: 65, soft_step: \"6%\", hard: 80)",
        "chance: 0, featured_chance: 0, pity: (hard: 20)",
    );
    world.pulls("Ash", "a", 39);
    world.ask("Ash", give_packs(1)).and_then(|_| world.ask("Ash", open(1))).unwrap();
    let (live, ash) = (world.engine.live().unwrap(), world.engine.standing(&named("Ash")).unwrap());
    let odds = live.banner_odds("b", 2, Some(&ash)).unwrap();
    assert_eq!((odds.tiers["legendary"].next, odds.tiers["legendary"].entries[0].prize.next), (1.0, 1.0));
    assert_close(odds.featured.unwrap().mean.unwrap(), 41.0);
    assert_close(live.banner_odds("always", 1, Some(&ash)).unwrap().featured.unwrap().mean.unwrap(), 40.0);
    assert_eq!(live.set_odds("mini", Some(&ash)).unwrap().finish.missing, 3);
    assert!(live.banner_odds("a", 20, None).is_ok() && refused(live.banner_odds("a", 21, None)) == "invalid");
}

fn featured_wait(top: &str, copies: u32) -> Wait {
    let snapshot = two_tiers(top, r#"(featured: ["mew"], others: ["abra"])"#, r#"(others: ["onix"])"#);
    snapshot.banner_odds("x", copies, None).unwrap().featured.unwrap()
}

/// The figures are by convolving the truncated geometric wait for one win.
#[test]
fn long_pity_has_exact_percentiles() {
    for (top, copies, expected) in [
        (r#"chance: "0.1%", pity: (hard: 1000), guarantee: true"#, 20, [18_947, 22_092, 24_678]),
        (r#"chance: "0.01%", pity: (hard: 10000), guarantee: true"#, 1, [10_000, 17_955, 20_000]),
    ] {
        let wait = featured_wait(top, copies);
        assert_eq!((wait.exact, [wait.p50, wait.p90, wait.p99]), (true, expected.map(Some)));
    }
}

#[test]
fn percentiles_past_the_budget_are_estimated_beside_an_exact_mean() {
    let wait = featured_wait(r#"chance: "0.01%", pity: (hard: 10000), guarantee: true"#, 20);
    let mean = 20.0 * 1.5 * (1.0 - 0.9999_f64.powi(10_000)) / 0.0001;
    assert_close(wait.mean.unwrap(), mean);
    assert!(!wait.exact && wait.p50 <= wait.p90 && wait.p90 <= wait.p99, "{wait:?}");
    assert!((wait.p50.unwrap() as f64 / mean - 1.0).abs() < 0.1, "{wait:?}");
}

#[test]
fn an_edit_keeps_the_odds_that_it_does_not_affect() {
    let world = World::new(&[GACHA, MINI]);
    let known = || {
        let live = world.engine.live().unwrap();
        [live.knows_set_odds_in("mini", None, None), live.knows_banner_odds("a", 7, None)]
    };
    assert_eq!(known(), [false, false]);
    let live = world.engine.live().unwrap();
    let (set, banner) = (live.set_odds("mini", None).unwrap(), live.banner_odds("a", 7, None).unwrap());
    assert_eq!(known(), [true, true]);

    world.edit(MINI_CARDS, "Onix", "Geodude");
    world.edit(MINI_SET, "\"name\": \"", "\"name\": \"New ");
    world.edit("config/banners/a.ron", "name: \"", "name: \"New ");
    assert_eq!(known(), [true, true]);
    let live = world.engine.live().unwrap();
    assert_eq!(live.set_odds("mini", None).unwrap().name, format!("New {}", set.name));
    assert_eq!(live.banner_odds("a", 7, None).unwrap().name, format!("New {}", banner.name));

    world.edit(MINI_CARDS, "Geodude,common", "Geodude,rare");
    world.edit("config/gacha.ron", "hard: 80", "hard: 70");
    assert_eq!(known(), [false, false]);
    let live = world.engine.live().unwrap();
    assert_ne!(live.set_odds("mini", None).unwrap().finish, set.finish);
    assert_ne!(live.banner_odds("a", 7, None).unwrap().featured, banner.featured);
}

#[test]
fn a_players_odds_are_known_once_asked() {
    let world = World::new(&[GACHA, MINI]);
    world.pulls("Ash", "a", 1);
    let (live, standing) = (world.engine.live().unwrap(), || world.engine.standing(&named("Ash")).unwrap());
    live.banner_odds("a", 2, Some(&standing())).unwrap();
    assert!(
        live.knows_banner_odds("a", 2, Some(&standing()))
            && !live.knows_banner_odds("a", 3, Some(&standing()))
    );
    assert!(
        live.knows_banner_odds("a", 21, None) && live.knows_set_odds_in("nothing", None, None),
        "a refusal is quick"
    );
}

#[test]
fn a_plugins_test_shows_the_hour_at_which_it_acts() {
    let files = Fixture::new(&[GACHA]);
    let noon = std::sync::Arc::new(|| "2027-03-01T12:00:00Z".parse().unwrap());
    let params = serde_json::json!({ "from": "18:00", "until": "19:00", "factor": 4 });
    let test = pullsmith_engine::PluginTest {
        name: "happy_hour",
        file: include_bytes!("../../../../plugins/happy_hour.wasm")[..].into(),
        target: None,
        params: params.as_object().cloned(),
        may: None,
        state: "",
        shared_state: "",
        choice: None,
        rolls: 1,
        copies: 1,
    };
    let snapshot = Root::new(files.root()).unwrap().with_clock(noon).snapshot().unwrap();
    let first = snapshot.test_plugin(test).unwrap().first_roll;
    assert_eq!(first.later.unwrap().to_string(), "2027-03-01T18:00:00Z");
    let shiny = first.figures.iter().find(|figure| figure.name == "Shiny").unwrap();
    assert_close(shiny.with, shiny.without);
    assert_close(shiny.later.unwrap(), 4.0 * shiny.without);
}
