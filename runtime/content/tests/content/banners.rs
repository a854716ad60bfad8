use pullsmith_fixture::{Fixture, GACHA, MINI};
use pullsmith_rules::banner::{Between, Prize};

use crate::{check, check_edit, revision};

const RULES: &str = "config/gacha.ron";
const BANNER: &str = "config/banners/a.ron";

pub fn with_keys(keys: &str) -> Fixture {
    Fixture::new(&[GACHA, MINI, &format!("//- {BANNER}\n(name: \"A\",\n{keys})")])
}

pub fn with_entries(entries: &str) -> Fixture {
    with_keys(&format!("pools: {{\"legendary\": (others: [\n{entries}])}}"))
}

pub fn prizes(fixture: &Fixture) -> Vec<Prize> {
    revision(fixture).catalog.banners["a"].pools[0].others.iter().map(|entry| entry.prize.clone()).collect()
}

#[test]
fn a_misspelt_key_gets_its_likely_spelling() {
    check_edit(
        &[GACHA],
        RULES,
        "hard: 40",
        "hard_pitty: 40",
        &["error config/gacha.ron:5:46 unknown key `hard_pitty` | did you mean `hard`?"],
    );
    check_edit(
        &[GACHA],
        BANNER,
        "name",
        "nmae",
        &["error config/banners/a.ron:1:2 unknown key `nmae` | did you mean `name`?"],
    );
    check(
        &with_keys("pools: {\"legendery\": (others: [\"mew\"])}"),
        &["error … a.ron:2:10 … did you mean `legendary`?"],
    );
}

#[test]
fn a_chance_of_nine_was_probably_a_percentage() {
    check_edit(&[GACHA], RULES, "\"0.9%\"", "9", &["error config/gacha.ron:3:35 … did you mean `\"9%\"`?"]);
    check(&with_entries("(pokemon: \"mew\", shiny_chance: 4096)"), &["error … did you mean `\"1/4096\"`?"]);
}

#[test]
fn a_banner_that_awards_a_deleted_set_is_named() {
    let fixture = with_entries("(pack: \"mini\")");
    check(&fixture, &[]);
    fixture.remove("data/demo");
    check(
        &fixture,
        &["error config/banners/a.ron:3:8 the banner `a` awards a pack, but there is no set `mini`"],
    );
}

#[test]
fn species_are_read_as_people_spell_them() {
    let fixture = with_entries(
        r#""Mr. Mime", "Flabébé", "Nidoran♀", "ho_oh", "Farfetch’d", "Type: Null", "cobblemon:pecharunt""#,
    );
    let ids: Vec<String> = prizes(&fixture).iter().map(|prize| prize.kind_and_id().1.to_owned()).collect();
    assert_eq!(ids, ["mrmime", "flabebe", "nidoranf", "hooh", "farfetchd", "typenull", "pecharunt"]);
}

#[test]
fn an_unknown_species_gets_a_suggestion_or_can_be_declared() {
    let fixture = with_entries("\"charzard\",\n\"void_wyrm\"");
    check(
        &fixture,
        &["error … a.ron:3:1 … did you mean `charizard`?", "error … a.ron:4:1 … `addon_species`"],
    );
    fixture.replace(BANNER, "\"charzard\",", "");
    fixture.replace(RULES, "banner:", "addon_species: [\"void_wyrm\"], banner:");
    assert_eq!(
        (prizes(&fixture)[0].kind_and_id().1, prizes(&fixture)[0].title()),
        ("void_wyrm", "Void Wyrm".into())
    );
}

#[test]
fn an_entry_takes_its_tiers_defaults_unless_it_has_its_own() {
    let own = r#"(pokemon: "vulpix", level: (min: 7, max: 9), perfect_ivs: 1, nature: "Timid", ability: "Flash Fire", gender: "female",
        aspects: ["alolan"], held_item: "stick", ivs: (special_defence: 0))"#;
    let [Prize::Pokemon(plain), Prize::Pokemon(own)] = &prizes(&with_entries(&format!("\"mew\", {own}")))[..]
    else {
        panic!()
    };
    assert_eq!((plain.level, plain.perfect_ivs), (Between::exactly(50), Between { min: 3, max: 6 }));
    assert_eq!(
        (own.level, own.perfect_ivs, own.ivs[4]),
        (Between { min: 7, max: 9 }, Between::exactly(1), Some(0))
    );
    assert_eq!(plain.shiny_chance, "1/8192".parse().unwrap());
    let traits = serde_json::json!({
        "pokemon": "vulpix", "name": "Vulpix", "nature": "timid", "ability": "flashfire", "gender": "female",
        "aspects": ["alolan"], "held_item": "minecraft:stick",
    });
    assert_eq!(serde_json::to_value(&own.traits).unwrap(), traits);
}

#[test]
fn a_faulty_entry_says_what_is_wrong() {
    let cases = [
        ("(weight: 2)", "names no prize"),
        ("(pokemon: \"mew\", item: \"stick\")", "more than one prize"),
        ("(item: \"stick\", amount: 5)", "`amount` does not go with `item` … `count`"),
        ("(item: \"stick 64\")", "not an item's id"),
        ("(pokemon: \"mew\", nature: \"timmid\")", "did you mean `timid`?"),
        ("(pokemon: \"mew\", ivs: (defense: 31))", "did you mean `defence`?"),
        ("(pokemon: \"mew\", level: 101)", "from 1 to 100"),
        ("(pokemon: \"mew\", perfect_ivs: (min: 5, max: 3))", "cannot run from 5 to 3"),
        ("(pokemon: \"mew\", aspects: [\"a level=100\"])", "cannot be an aspect"),
        ("(pokemon: \"mew\", weight: 0)", "`weight` must be a number above 0"),
        ("", "the pool is empty"),
    ];
    for (entry, fault) in cases {
        check(&with_entries(entry), &[&format!("error config/banners/a.ron … {fault}")]);
    }
}

#[test]
fn a_command_must_begin_with_allowed_words() {
    let allowing = |command: &str| {
        let fixture = with_entries(&format!("(command: \"{command}\")"));
        fixture.write("config/server.toml", "[commands]\nallow = [\"give\", \"lp user \"]");
        fixture
    };
    check(&allowing("/give {player} stick"), &[]);
    check(&allowing("lp user {player} parent add vip"), &[]);
    check(&allowing("givepokemon mew"), &["error … is not allowed … server.toml"]);
    check(&allowing("give x y\\nop Eve"), &["error … one line"]);
    check(&with_entries("(command: \"give x y\")"), &["error … is not allowed"]);
}

#[test]
fn tiers_must_make_sense() {
    check_edit(&[GACHA], RULES, "chance: \"12%\", ", "", &["error … gacha.ron:6:9 `chance` is missing"]);
    check_edit(&[GACHA], RULES, "soft_step: \"6%\", ", "", &["error … both `soft_from` and `soft_step`"]);
    check_edit(&[GACHA], RULES, "\"12%\"", "\"99%\"", &["warning … leave only 97.3%"]);
    check_edit(
        &[GACHA],
        RULES,
        "(id: \"common\")",
        "(id: \"common\", chance: 0.5)",
        &["warning … gets the 85.3%"],
    );
    check(
        &with_keys("tiers: [(id: \"top\", chance: 0.1), (id: \"common\")]"),
        &["error … the tier `top` has no pool"],
    );
    check(&Fixture::new(&["//- config/banners/a.ron\n(name: \"A\")"]), &["error … has no tiers"]);
}

#[test]
fn the_order_lists_limited_banners_once_each() {
    let order = "[\"a\", \"b\", \"a\", \"always\", \"alway\"]";
    check_edit(
        &[GACHA],
        RULES,
        "[\"a\", \"b\"]",
        order,
        &["error … appears twice", "error … is permanent", "error … did you mean `always`?"],
    );
}

#[test]
fn a_weekend_in_berlin_over_the_change_of_clocks_is_52_hours() {
    let fixture = with_keys(
        r#"schedule: [(start: "2027-03-26 18:00", end: "2027-03-28 23:00", time_zone: "Europe/Berlin")]"#,
    );
    let window = revision(&fixture).catalog.banners["a"].schedule[0];
    assert_eq!(
        (window.starts.to_string(), window.ends.duration_since(window.starts).as_hours()),
        ("2027-03-26T17:00:00Z".into(), 52)
    );
}

#[test]
fn faulty_looks_and_times_are_refused() {
    check(
        &with_keys(r#"schedule: [(start: "26/03/2027", end: "2027-03-28", time_zone: "Berlin")]"#),
        &["error … not a date and time", "error … did you mean `Europe/Berlin`?"],
    );
    check(
        &with_keys(r#"schedule: [(start: "2027-03-28 18:00", end: "2027-03-28")]"#),
        &["error … ends before"],
    );
    check(
        &with_keys("artwork: \"../x.png\",\naccent: \"purple\",\nduration: 48"),
        &["error … bare file name", "error … colour", "error … duration"],
    );
}

#[test]
fn a_banner_in_json_is_the_same_as_in_ron() {
    let fixture = with_entries("\"mew\", (currency: \"coin\", amount: 5, weight: 3)");
    let from_ron = revision(&fixture);
    fixture.remove(BANNER);
    fixture.write("config/banners/a.json", r#"{"name": "A", "pools": {"legendary": {"others": ["mew", {"currency": "coin", "amount": 5, "weight": 3}]}}}"#);
    assert_eq!(revision(&fixture).id, from_ron.id);
}

#[test]
fn a_zone_in_brackets_counts() {
    let window =
        |start: &str, end: &str| with_keys(&format!("schedule: [(start: \"{start}\", end: \"{end}\")]"));
    let tokyo = window("2027-03-26 18:00[Asia/Tokyo]", "2027-03-28[Asia/Tokyo]");
    check(&tokyo, &[]);
    let read = revision(&tokyo).catalog.banners["a"].schedule[0];
    assert_eq!(
        [read.starts, read.ends].map(|it| it.to_string()),
        ["2027-03-26T09:00:00Z", "2027-03-27T15:00:00Z"]
    );
    check(&window("2027-03-26 18:00[Tokyo]", "2027-03-28"), &["error … did you mean `Asia/Tokyo`?"]);
    check(&window("2027-03-26 18:00+01:00[Asia/Tokyo]", "2027-03-28"), &["error … its offset is not"]);
    check(&window("2027-03-26 18:00[Asia/Tokyo]", "2027-03-28"), &["warning … this one is read in UTC"]);
}
