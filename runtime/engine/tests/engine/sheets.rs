use pullsmith_engine::{
    Asset, Event, Owed, Place, Print, PulledCard, Request, Root, SetOdds, Sim, Snapshot, set_terms,
};
use pullsmith_fixture::{Fixture, MODERN, MODERN_CARDS, MODERN_SET, assert_close, assert_likely, card_list};

use crate::{World, named, refused};

const PACKS: u64 = 200_000;

fn snapshot(files: &Fixture) -> Snapshot {
    Root::new(files.root()).unwrap().snapshot().unwrap()
}

/// The set `x`, which has this many commons and these keys.
fn commons(cards: u32, keys: &str) -> Snapshot {
    let set = format!(r#"{{"name": "X", "total": {cards}, "model_data_base": 7000, {keys}}}"#);
    let list = card_list(&[("common", cards)]);
    snapshot(&Fixture::new(&[&format!("//- data/x/set.json\n{set}\n//- data/x/cards.csv\n{list}")]))
}

fn copies(odds: &SetOdds, set: &str, number: u32, print: Print) -> f64 {
    let found = odds.prints.iter().find(|it| (it.set.as_str(), it.number, it.print) == (set, number, print));
    found.map_or(0.0, |it| it.per_pack)
}

/// Checks that a simulation lists the same prints as the odds, and counts about as many.
#[track_caller]
fn assert_sim_agrees(files: &Snapshot, set: &str, wrapper: Option<&str>) {
    let sim = Sim { rolls: PACKS, seed: Some(7), threads: Some(1), progress: &drop };
    let (odds, sim) =
        (files.set_odds_in(set, wrapper, None).unwrap(), files.sim_set_in(set, wrapper, &sim).unwrap());
    assert_eq!(odds.prints.len(), sim.prints.len());
    for counted in &sim.prints {
        // A pack may hold a print several times, so each pack counts as several trials.
        let chance = copies(&odds, &counted.set, counted.number, counted.print) / 8.0;
        assert_likely(counted.count, 8 * PACKS, chance);
    }
}

#[test]
fn every_print_has_exact_odds_in_each_wrapper() {
    let files = snapshot(&Fixture::new(&[MODERN]));
    for (wrapper, rares) in
        [(Some("sun"), [0.5, 0.0, 0.5]), (Some("moon"), [0.0, 0.5, 0.5]), (None, [0.25, 0.25, 0.5])]
    {
        let odds = files.set_odds_in("modern", wrapper, None).unwrap();
        assert!(odds.pack.exact);
        for (number, expected) in (1..).zip([5.0 / 6.0, 7.0 / 12.0, 7.0 / 12.0].into_iter().chain(rares)) {
            assert_close(copies(&odds, "demo:modern", number, Print::Regular), expected);
        }
        assert_close(copies(&odds, "demo:modern", 2, Print::Reverse), 0.925 / 3.0);
        assert_close(copies(&odds, "demo:energy", 1, Print::Regular), 0.075);
        assert_close(odds.pack.rarities["common"].per_pack, 2.925);
        assert_close(odds.pack.layouts[0].slots[1].sheets["energy"], 0.075);
        // The sheets are independent, so card 1 is absent only if both miss it.
        assert_close(odds.pack.cards[0].chance, 1.0 - (1.0 - 0.925 / 3.0) / 6.0);
        assert_eq!(odds.finish.unreachable, u32::from(wrapper.is_some()));
        assert_sim_agrees(&files, "modern", wrapper);
    }
    assert_eq!(refused(files.set_odds_in("modern", Some("star"), None)), "not_found");
}

/// Adds the mean copies of each card by trying every order of draws. A slot is its weights for the two sheets.
fn brute_force(sheets: &[Vec<f64>; 2], slots: &[[f64; 2]], reached: f64, copies: &mut [f64]) {
    let Some((slot, later)) = slots.split_first() else { return };
    let totals = [0, 1].map(|sheet| sheets[sheet].iter().sum::<f64>());
    let open = [0, 1].map(|sheet| if totals[sheet] > 0.0 { slot[sheet] } else { 0.0 });
    if open == [0.0; 2] {
        return brute_force(sheets, later, reached, copies);
    }
    for sheet in (0..2).filter(|&sheet| open[sheet] > 0.0) {
        for card in (0..copies.len()).filter(|&card| sheets[sheet][card] > 0.0) {
            let chance = reached * open[sheet] / (open[0] + open[1]) * sheets[sheet][card] / totals[sheet];
            let mut left = sheets.clone();
            left[sheet][card] = 0.0;
            copies[card] += chance;
            brute_force(&left, later, chance, copies);
        }
    }
}

#[test]
fn weighted_sheets_that_share_slots_and_run_out_match_a_count_of_every_case() {
    let files = commons(
        6,
        r#""sheets": {"a": {"cards": {"1": 7, "2": 2.5, "3": 2.5, "4": 1, "5": 0.25}}, "b": {"cards": {"5": 3, "6": 1}}},
        "pack_slots": [
            {"count": 3, "sheets": {"a": 1, "b": 2}}, {"count": 1, "sheets": {"b": 1}}, {"count": 2, "sheets": {"a": 1}}
        ]"#,
    );
    let sheets = [vec![7.0, 2.5, 2.5, 1.0, 0.25, 0.0], vec![0.0, 0.0, 0.0, 0.0, 3.0, 1.0]];
    let mut expected = [0.0; 6];
    brute_force(
        &sheets,
        &[[1.0, 2.0], [1.0, 2.0], [1.0, 2.0], [0.0, 1.0], [1.0, 0.0], [1.0, 0.0]],
        1.0,
        &mut expected,
    );
    let odds = files.set_odds("x", None).unwrap();
    assert!(odds.pack.exact && odds.prints.len() == 6);
    odds.prints.iter().zip(expected).for_each(|(print, expected)| assert_close(print.per_pack, expected));
    assert_sim_agrees(&files, "x", None);
}

#[test]
fn a_sheet_that_repeats_never_runs_out() {
    let sheet = r#""sheets": {"all": {"repeats": true, "cards": {"1": 3, "2": 1}}}"#;
    let files = commons(2, &format!(r#"{sheet}, "pack_slots": [{{"count": 5, "sheets": {{"all": 1}}}}]"#));
    let odds = files.set_odds("x", None).unwrap();
    assert_close(odds.prints[1].per_pack, 1.25);
    assert_close(odds.pack.rarities["common"].per_card, 1.0 - (0.25_f64.powi(5) + 0.75_f64.powi(5)) / 2.0);
    assert_close(odds.prints[1].chance.unwrap(), 1.0 - 0.75_f64.powi(5));
    assert_sim_agrees(&files, "x", None);
}

#[test]
fn a_sheet_with_too_many_weights_is_estimated_and_says_so() {
    let weights: Vec<String> = (1..=60).map(|number| format!(r#""{number}": {number}"#)).collect();
    let sheet = format!(r#""sheets": {{"all": {{"cards": {{{}}}}}}}"#, weights.join(","));
    let files = commons(60, &format!(r#"{sheet}, "pack_slots": [{{"count": 12, "sheets": {{"all": 1}}}}]"#));
    let pack = files.set_odds("x", None).unwrap().pack;
    assert!(!pack.exact && pack.rarities["common"].interval.is_some());
    assert_close(pack.rarities["common"].per_pack, 12.0);
    assert_sim_agrees(&files, "x", None);
}

#[test]
fn a_master_set_takes_every_print_and_has_a_cost() {
    // Each pack holds the regular print of all ten cards, and one reverse print. That is the coupon collector.
    let files = commons(
        10,
        r#""price": {"currency": "coin", "amount": 100}, "sheets": {"reverse": {"print": "reverse"}},
        "pack_slots": [{"count": 10, "rarities": {"common": 1}}, {"count": 1, "sheets": {"reverse": 1}}]"#,
    );
    let SetOdds { finish, master, .. } = files.set_odds("x", None).unwrap();
    assert_eq!((finish.packs.mean, finish.cost.unwrap().amount), (Some(1.0), 100));
    let (master, truth) = (master.unwrap(), (1..=10).map(|left| 10.0 / f64::from(left)).sum::<f64>());
    assert!(master.missing == 20 && (master.packs.mean.unwrap() / truth - 1.0).abs() < 0.03, "{master:?}");
    assert_eq!(master.cost.unwrap().amount, (100.0 * master.packs.mean.unwrap()).round() as u64);
}

#[test]
fn prints_and_borrowed_cards_are_posted_owed_replayed_and_audited() {
    let world = World::new(&[MODERN]);
    world.ask("Ash", Request::GrantPacks { set: "modern".into(), amount: 400 }).unwrap();
    let open =
        || world.ask("Ash", Request::Open { set: "modern".into(), count: 100, wrapper: None }).unwrap();
    let receipts = [open(), open(), open(), open()];
    let mut cards: Vec<&PulledCard> = Vec::new();
    for receipt in &receipts {
        let Event::Open { packs, .. } = &receipt.event else { panic!("not an open") };
        for pack in packs {
            let rare = pack.cards[3].number;
            assert!(rare == 6 || rare == if pack.wrapper == "sun" { 4 } else { 5 }, "{pack:?}");
            cards.extend(&pack.cards);
        }
    }
    let reverse = cards.iter().find(|card| card.print == Print::Reverse).unwrap();
    assert_eq!((reverse.holo, reverse.custom_model_data), (false, 8_020_000 + 2 * reverse.number));
    let energies = cards.iter().filter(|card| card.set.as_deref() == Some("demo:energy")).count() as u64;
    assert!(energies > 0 && world.player("Ash").collection["demo:energy"].cards[&1] == energies);

    let asset = Asset::Card { set: "demo:modern".into(), number: 1, print: Print::Reverse };
    assert!(receipts[0].postings.iter().any(|it| it.asset == asset && it.place == Place::Collection));
    let owed = world.engine.play().rewards_owed(&named("Ash")).unwrap();
    assert!(owed.iter().any(|owed| matches!(owed, Owed::Card { holo: false, reverse: true, .. })));

    // The archived set has its own copy of what it borrowed.
    world.edit("data/demo/tcg/sets/energy/cards.csv", "Spark", "Flash");
    let replay = world.engine.admin().replay(receipts[0].id.as_ref().unwrap()).unwrap();
    assert!(
        replay.matches
            && replay.rolls.iter().flatten().any(|draw| draw.outcome == "Sprout (Common, reverse)")
    );
    let audit = world.engine.admin().audit(None, true).unwrap();
    assert!(audit.faults.is_empty() && audit.rates.iter().all(|rate| !rate.suspect), "{audit:?}");
    let rate = audit.rates.iter().find(|rate| rate.outcome == "cards of other sets").unwrap();
    assert_eq!(rate.tally.observed, energies);
    assert_close(rate.tally.expected, 30.0);
}

#[test]
fn luck_counts_the_holos_of_sheets_by_wrapper() {
    let world = World::new(&[MODERN]);
    world.edit(MODERN_SET, r#""print": "reverse""#, r#""print": "holo""#);
    world.ask("Ash", Request::GrantPacks { set: "modern".into(), amount: 40 }).unwrap();
    world.ask("Ash", Request::Open { set: "modern".into(), count: 40, wrapper: None }).unwrap();
    assert_close(world.engine.play().luck(&named("Ash")).unwrap().holos.unwrap().expected, 37.0);
}

#[test]
fn terms_change_with_sheets_and_with_a_cards_wrappers() {
    let files = Fixture::new(&[MODERN]);
    let terms = || set_terms(snapshot(&files).catalog().set("modern").unwrap());
    let edits = [
        (MODERN_SET, r#""1": 2"#, r#""1": 3"#, true),
        (MODERN_SET, r#""print": "reverse""#, r#""print": "holo""#, true),
        (MODERN_CARDS, "sun|moon", "sun", true),
        (MODERN_CARDS, "Sprout", "Seedling", false),
    ];
    for (file, from, to, changes) in edits {
        let before = terms();
        files.replace(file, from, to);
        assert_eq!(terms() != before, changes, "{to}");
    }
}

#[test]
fn a_card_that_was_stored_without_its_print_still_reads() {
    let stored =
        r#"{"number": 4, "name": "A", "rarity": "rare_holo", "holo": true, "custom_model_data": 1009}"#;
    assert_eq!(serde_json::from_str::<PulledCard>(stored).unwrap().print, Print::Holo);
}
