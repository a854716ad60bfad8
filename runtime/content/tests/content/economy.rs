use pullsmith_fixture::{ECONOMY, Fixture, GACHA, MINI, MINI_SET, REWARDS, SHOP};

use crate::{check, check_edit, revision};

const ALL: [&str; 3] = [GACHA, MINI, ECONOMY];

#[test]
fn a_fault_in_the_shop_is_shown_at_its_place() {
    check(&Fixture::new(&ALL), &[]);
    let cases = [
        ("pack: \"mini\"", "pack: \"nini\"", "error config/shop.ron:3 … nini … mini"),
        ("\"mini/3\"", "\"mini/9\"", "error config/shop.ron:5 … 9"),
        ("per: \"week\"", "per: \"weak\"", "error config/shop.ron:5 … week"),
        ("count: 3", "count: 0", "error config/shop.ron:5 … `count`"),
        ("(min: 1, max: 9)", "(min: 9, max: 1)", "error … cannot run from 9 to 1"),
        ("\"wish\", amount: 1)]", "\"coin\", amount: 1)]", "error … the currency `coin`"),
        ("\"deal\":", "\"starter\":", "error … starter"),
        ("\"deal\":", "\"The deal\":", "error config/shop.ron:4"),
        ("cost: [], listed", "listed", "error … `cost`"),
        ("[(pack: \"mini\", count: 2), (currency: \"wish\", amount: 10)]", "[]", "error … gives nothing"),
        ("sharpness", "sharpnes", "error … no enchantment … `sharpness`"),
        ("\"enchantments\"", "\"enchantment\"", "error … no component … `enchantments`"),
        (": 5}", ": 256}", "error … 255"),
        ("{\"enchantments\"", "{\"glider\": {}, \"enchantments\"", "warning … not every version"),
    ];
    cases.into_iter().for_each(|(from, to, expected)| check_edit(&ALL, SHOP, from, to, &[expected]));
}

#[test]
fn the_shop_and_a_bundle_have_limits() {
    let shop = |offers: usize, entries: usize| {
        let bundle = vec![r#"{"item": "apple"}"#; entries].join(",");
        let offer = |id| {
            format!(
                r#""o{id}": {{"name": "O", "cost": [], "gives": [{{"name": "B", "bundle": [{bundle}]}}]}}"#
            )
        };
        let offers: Vec<String> = (0..offers).map(offer).collect();
        Fixture::new(&[MINI, &format!("//- config/shop.json\n{{\"offers\": {{{}}}}}", offers.join(","))])
    };
    check(&shop(1000, 1), &[]);
    check(&shop(1001, 1), &["at most 1000 offers"]);
    check(&shop(1, 32), &[]);
    check(&shop(1, 33), &["error … 32"]);
}

#[test]
fn a_fault_in_a_reward_rule_is_shown_and_an_add_ons_rule_is_skipped() {
    let cases = [
        (
            "cobblemontcg:level_up",
            "cobblemontcg:levelup",
            "error data/demo/tcg/rewards/play.json:4 … `cobblemontcg:level_up`",
        ),
        ("cobblemontcg:level_up", "fishing:catch", "warning … is skipped"),
        ("\"demo:mini\"", "\"other:jungle\"", "warning … is skipped"),
        ("\"level\": 20", "\"min_level\": 20", "error … `min_level` is no condition … `level`"),
        ("\"level\": 20", "\"species\": \"abraa\"", "warning … unknown species … `abra`"),
        ("{ \"minutes_every\": 2 }", "{}", "error … needs a condition"),
        ("\"set\": \"demo:mini\",", "", "error … pays nothing"),
        ("\"set\"", "\"chance\": 1.5, \"set\"", "error … `chance`"),
        ("\"set\"", "\"amount\": 11, \"set\"", "warning … the daily cap allows only 10"),
        ("story/mine_diamond", "Diamonds!", "error … not an advancement"),
    ];
    cases.into_iter().for_each(|(from, to, expected)| check_edit(&ALL, REWARDS, from, to, &[expected]));
}

#[test]
fn rules_that_are_switched_off_are_not_read() {
    let fixture = Fixture::new(&[MINI, "//- data/demo/tcg/rewards/broken.json\n{"]);
    check(&fixture, &["error data/demo/tcg/rewards/broken.json"]);
    fixture.write("config/server.toml", "rewards.enabled = false");
    check(&fixture, &[]);
    assert_eq!(revision(&fixture).id, revision(&Fixture::new(&[MINI])).id);
}

#[test]
fn a_game_that_has_the_mod_is_warned_of_paying_twice() {
    let fixture =
        Fixture::new(&[GACHA, MINI, ECONOMY, "//- config/server.toml\npack.target = \"cobblemontcg\""]);
    let found = crate::compile(&fixture);
    assert_eq!(
        found.diagnostics.iter().filter(|it| it.message.contains("may pay for the same events")).count(),
        1
    );
}

#[test]
fn a_fault_in_dust_or_a_completion_is_shown() {
    check_edit(
        &ALL,
        MINI_SET,
        "\"rare_holo\": { \"sell\"",
        "\"rare_hollo\": { \"sell\"",
        &["error … `rare_holo`"],
    );
    check_edit(&ALL, MINI_SET, "\"sell\": 5", "\"sell\": -5", &["error … `sell`"]);
    check_edit(
        &ALL,
        MINI_SET,
        "\"currency\": \"gem\", \"amount\": 7",
        "\"pack\": \"jungle\"",
        &["error … jungle"],
    );
}

#[test]
fn components_read_the_same_however_a_version_spells_them() {
    let with = |components: &str| {
        let fixture = Fixture::new(&ALL);
        fixture.replace(SHOP, r#"{"enchantments": {"sharpness": 5}}"#, components);
        revision(&fixture).id.clone()
    };
    let ours = with(
        r##"{"enchantments": {"sharpness": 5}, "unbreakable": true, "dyed_color": "#0000ff", "custom_model_data": 7}"##,
    );
    let old = r#"{"minecraft:enchantments": {"levels": {"minecraft:sharpness": 5}}, "unbreakable": {}, "dyed_color": {"rgb": 255}, "custom_model_data": {"floats": [7]}}"#;
    assert_eq!(with(old), ours);
    assert_ne!(with("{}"), ours);
}

#[test]
fn no_diagnostic_repeats_a_webhooks_url() {
    let url = "url = \"https://chat.example/api/webhooks/1/HUSH\"";
    let cases = [
        (format!("[[webhooks]]\n{url}\nevents = [\"top_pul\"]"), "`top_pull`"),
        (format!("[[webhooks]]\n{}", url.replace("https", "htps")), "not an http or https URL"),
        (format!("[[webhooks]]\n{}", url.replace("url", "uri")), "`url`"),
        (
            format!("[[webhooks]]\n{}", url.replace("url", "url_env")),
            "not the name of an environment variable",
        ),
        (format!("[[webhooks]]\n{url}\nformat = \"json\""), "not signed"),
        (format!("[[webhooks]]\n{}", url.trim_end_matches('"')), "TOML"),
        (format!("[webhooks]\n{url}"), "[[webhooks]]"),
        (format!("webhooks = [{}]", &url[6..]), "[[webhooks]]"),
    ];
    for (settings, expected) in cases {
        let found = crate::compile(&Fixture::new(&[MINI, &format!("//- config/server.toml\n{settings}")]));
        let shown: String = found.diagnostics.iter().map(|it| format!("{}{it:?}", it.render())).collect();
        assert!(shown.contains(expected) && !shown.contains("HUSH"), "{settings}\n{shown}");
    }
}
