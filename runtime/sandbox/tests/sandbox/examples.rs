//! The shipped examples: their exact odds, and rolls that agree with them.

use jiff::Timestamp;
use pullsmith_fixture::assert_likely;
use pullsmith_rules::banner::Pity;
use pullsmith_rules::dice::SeededDice;
use pullsmith_rules::odds::{BannerOdds, OddsQuery, PackOdds, RuledRates, SetOdds};
use pullsmith_rules::pack::{OpenedPack, PackRoller, Set};
use pullsmith_rules::plugin::{Holdings, Participant, PluginLimits, RuledBanner, Runner, Stack, Subject};
use pullsmith_rules::sim::{PackTally, PullTally};
use serde_json::{Value, json};

use crate::{NOW, banner_rule, rule_of, trial};

const HOLO_PITY: &[u8] = include_bytes!("../../../../plugins/holo_pity.wasm");
const NEW_CARD: &[u8] = include_bytes!("../../../../plugins/new_card.wasm");
const EVOLUTION_LINE: &[u8] = include_bytes!("../../../../plugins/evolution_line.wasm");
pub const STREAK_RESCUE: &[u8] = include_bytes!("../../../../plugins/streak_rescue.wasm");
pub const HAPPY_HOUR: &[u8] = include_bytes!("../../../../plugins/happy_hour.wasm");
const NO_REPEAT: &[u8] = include_bytes!("../../../../plugins/no_repeat.wasm");

const CARDS: &str = "number,name,rarity,pokedex,evolves_from_pokedex
1,Charizard,rare_holo,6,5
2,Mewtwo,rare_holo,150,
3,Pidgeot,rare_holo,18,17
4,Pidgeotto,rare,17,16
5,Clefable,rare,36,35
6,Charmeleon,uncommon,5,4
7,Porygon,uncommon,137,
8,Jynx,uncommon,124,
9,Pidgey,common,16,
10,Abra,common,63,
11,Onix,common,95,
12,Staryu,common,120,
13,Weedle,common,13,
";

fn slot_rule(plugin: &[u8], params: Value) -> Stack {
    let set = json!({
        "name": "Test", "total": 13, "model_data_base": 100,
        "pack_slots": [
            { "count": 3, "rarities": { "common": 1 } },
            { "count": 1, "rarities": { "uncommon": 1 } },
            { "count": 1, "rarities": { "rare": 2, "rare_holo": 1 }, "use_config_holo_chance": true },
        ],
        "rule": { "plugin": "test", "params": params },
    });
    let files = [("data/test/set.json", &set.to_string()[..]), ("data/test/cards.csv", CARDS)];
    rule_of(&files, plugin, PluginLimits::default())
}

fn set_of(rule: &Stack) -> &Set {
    let Subject::Set(set) = rule.subject() else { unreachable!() };
    set
}

/// Less than the default, since packs to finish the set are estimated with all that there is.
fn query(rule: &Stack, now: Timestamp) -> OddsQuery<'_> {
    OddsQuery { stack: rule, now, fuel: 100_000_000, size: 1 }
}

/// The exact odds, once a seeded run has agreed with each card's.
#[track_caller]
fn pack_odds(rule: &Stack, mut player: Option<Participant>) -> PackOdds {
    const PACKS: u64 = 50_000;
    assert_eq!(trial(rule), Ok(()));
    let odds = SetOdds::ruled(query(rule, NOW), set_of(rule), player.as_ref()).unwrap().pack;
    let (mut runner, player) = (Runner::remembering(rule, NOW, u64::MAX), player.get_or_insert_default());
    let tally = PackTally::roll_ruled(set_of(rule), &mut runner, player, PACKS, SeededDice::new(3)).unwrap();
    odds.cards.iter().zip(tally.cards).for_each(|(card, count)| assert_likely(count, PACKS, card.chance));
    assert!(odds.exact);
    odds
}

#[track_caller]
fn banner_odds(rule: &Stack, now: Timestamp, copies: u32) -> BannerOdds {
    const PULLS: u64 = 1_000_000;
    assert_eq!(trial(rule), Ok(()));
    let Subject::Banner(banner) = rule.subject() else { unreachable!() };
    let (mut player, mut pity) = (Participant::default(), Pity::fresh(banner));
    let rates = RuledRates::new(query(rule, now), banner, &player).unwrap();
    let odds = BannerOdds::ruled(query(rule, now), banner, &rates, (&player, &pity), copies).unwrap();
    let mut runner = Runner::remembering(rule, now, u64::MAX);
    let tally =
        PullTally::roll_ruled(banner, &mut runner, (&mut player, &mut pity), PULLS, SeededDice::new(3))
            .unwrap();
    let best = &odds.tiers[0];
    assert_likely(tally.wins[0], PULLS, best.overall);
    assert_likely(tally.featured[0], tally.wins[0], best.featured_share);
    assert_likely(tally.shiny, PULLS, odds.shiny);
    assert!(odds.exact && odds.featured.as_ref().unwrap().exact);
    odds
}

fn open(rule: &Stack, packs: usize) -> Vec<OpenedPack> {
    let (mut roller, mut runner) = (PackRoller::new(set_of(rule)), Runner::remembering(rule, NOW, u64::MAX));
    let (mut player, mut dice) = (Participant::default(), SeededDice::new(5));
    (0..packs).map(|_| roller.open_ruled(&mut runner, &mut player, "default", &mut dice).unwrap()).collect()
}

#[test]
fn holo_pity_gives_27_holos_in_65_packs_and_never_four_packs_without() {
    let rule = slot_rule(HOLO_PITY, json!({ "packs": 4 }));
    assert!((pack_odds(&rule, None).rarities["rare_holo"].per_pack - 27.0 / 65.0).abs() < 1e-12);
    let packs = open(&rule, 2_000);
    let droughts = packs.split(|pack| pack.cards.iter().any(|card| card.holo));
    assert_eq!(droughts.map(<[_]>::len).max(), Some(3));
}

#[test]
fn new_card_gives_each_rare_once_before_any_twice() {
    let rule = slot_rule(NEW_CARD, json!({}));
    let mut rares: Vec<u32> = open(&rule, 5).iter().map(|pack| pack.cards[4].number).collect();
    rares.sort_unstable();
    assert_eq!(rares, [1, 2, 3, 4, 5]);
    let owned = Holdings(["1", "2", "4"].map(|card| (card.to_owned(), 1)).into());
    let odds = pack_odds(&rule, Some(Participant::new(Vec::new(), Vec::new(), owned)));
    let chances: Vec<f64> =
        odds.cards[..5].iter().map(|card| (card.chance * 3.0 * 1e9).round() / 1e9).collect();
    assert_eq!(chances, [0.0, 0.0, 1.0, 0.0, 2.0]);
}

#[test]
fn evolution_line_brings_the_earlier_stage() {
    let rule = slot_rule(EVOLUTION_LINE, json!({}));
    for pack in open(&rule, 2_000) {
        let holds = |number| pack.cards.iter().any(|card| card.number == number);
        assert!(
            pack.cards.len() == 5
                && [(1, 6), (3, 4), (4, 9)].iter().all(|&(rare, earlier)| !holds(rare) || holds(earlier))
        );
    }
    // Charmeleon comes with Charizard, who is 1 pack in 9; else as 1 uncommon in 3, unless Pidgeot needs its place.
    assert!((pack_odds(&rule, None).cards[5].chance - (1.0 / 9.0 + 7.0 / 9.0 / 3.0)).abs() < 1e-12);
}

/// The figures are those of GGanalysis 0.5.0.
#[test]
fn streak_rescue_matches_the_oracle() {
    let rule = banner_rule(STREAK_RESCUE, json!({}), PluginLimits::default());
    for (copies, mean, percentiles) in
        [(1, 93.445_998_059_446_42, [80, 155, 161]), (7, 637.087_559_686_538_4, [640, 768, 856])]
    {
        let wait = banner_odds(&rule, NOW, copies).featured.unwrap();
        assert!((wait.mean.unwrap() - mean).abs() < 1e-7, "{wait:?}");
        assert_eq!([wait.p50, wait.p90, wait.p99], percentiles.map(Some));
    }
}

#[test]
fn happy_hour_follows_the_clocks_of_its_zone() {
    let params = json!({ "from": "18:00", "until": "20:00", "factor": 4, "time_zone": "Europe/Berlin" });
    let rule = banner_rule(HAPPY_HOUR, params, PluginLimits::default());
    // Berlin's summer time begins between the two days.
    for (time, expected) in
        [("2027-03-27T16:00:00Z", 0.01), ("2027-03-28T16:00:00Z", 0.04), ("2027-03-28T18:00:00Z", 0.01)]
    {
        let odds = banner_odds(&rule, time.parse().unwrap(), 1);
        assert!((odds.tiers["rest"].entries[0].shiny_chance.unwrap() - expected).abs() < 1e-12, "{time}");
        assert_eq!(odds.rule.unwrap().as_of, time.parse().ok());
    }
}

#[test]
fn no_repeat_in_c_evens_out_the_weights() {
    let rule = banner_rule(NO_REPEAT, json!({}), PluginLimits::default());
    let best = &banner_odds(&rule, NOW, 1).tiers["best"];
    // An entry of weight w out of 4 comes in proportion to w(4 - w), and a third of wins are not featured.
    for (entry, share) in best.entries[1..].iter().zip([0.3, 0.3, 0.4]) {
        assert!((entry.prize.overall - best.overall / 3.0 * share).abs() < 1e-12, "{entry:?}");
    }
    let Subject::Banner(banner) = rule.subject() else { unreachable!() };
    let (mut runner, mut dice) = (Runner::remembering(&rule, NOW, u64::MAX), SeededDice::new(0));
    let (mut player, mut pity) = (Participant::default(), Pity::fresh(banner));
    let pulls = (0..100_000)
        .map(|_| RuledBanner::new(banner).pull(&mut runner, &mut player, &mut pity, &mut dice).unwrap());
    let losses: Vec<String> =
        pulls.filter(|pull| pull.tier == "best" && !pull.featured).map(|pull| pull.reward.title()).collect();
    assert!(losses.windows(2).all(|pair| pair[0] != pair[1]));
    assert_likely(losses.iter().filter(|name| *name == "Moltres").count() as u64, losses.len() as u64, 0.4);
}
