//! Over 10,000 seeded rewards and two faulty servers, none is lost or doubled without being flagged.
//! Grants and events that begin in those games pay once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use pullsmith_engine::GameEvent;
use pullsmith_engine::game::Remedy;
use pullsmith_fixture::eventually;
use pullsmith_ledger::{Event, Ledger, LedgerError, Location, Place, Receipt};
use pullsmith_rules::banner::Reward;
use pullsmith_rules::dice::{Dice, SeededDice};
use pullsmith_testgame::{Fault, TestGame, Version, World};

use crate::{PATIENCE, Table, bridge_to, card_names, named, new_game, only_prizes, server_entry, set_of};

const PLAYERS: [&str; 5] = ["Ash", "Misty", "Brock", ".Gary", "Oak"];

/// A player, and a description that few of their rewards share.
type Gift = (String, String);
type Tally = Arc<Mutex<BTreeMap<&'static str, u32>>>;

fn gifts_of(receipt: &Receipt) -> Vec<String> {
    match &receipt.event {
        Event::Open { packs, .. } => packs[0].cards.iter().map(|card| card.name.clone()).collect(),
        Event::Pull { pulls, .. } => (pulls.iter())
            .map(|pull| match &pull.reward {
                Reward::Pokemon(pokemon) => format!("{:?}", pokemon.ivs.to_array()),
                Reward::Item(item) => item.item.clone(),
                other => other.title(),
            })
            .collect(),
        _ => Vec::new(),
    }
}

fn held(games: [&TestGame; 2]) -> BTreeMap<Gift, i32> {
    let mut held = BTreeMap::new();
    for player in games.into_iter().flat_map(|game| game.world().players().to_vec()) {
        let pokemon = player.pokemon.iter().map(|properties| {
            let ivs = properties.split(' ').filter_map(|word| word.split_once("_iv=")?.1.parse().ok());
            format!("{:?}", ivs.collect::<Vec<u8>>())
        });
        let items = player.stacks().filter(|stack| stack.lines.is_empty());
        let items = items.flat_map(|stack| vec![stack.item.clone(); stack.count as usize]);
        for gift in pokemon.chain(items).chain(card_names(&player)).chain(player.perks.clone()) {
            *held.entry((player.name.clone(), gift)).or_default() += 1;
        }
    }
    held
}

fn inject_faults(game: &TestGame, seed: u64, may_restart: bool, tally: Tally) {
    let mut dice = SeededDice::new(seed);
    game.intercept(move |_, world: &mut World| {
        let (kind, fault) = match dice.uniform(400) {
            0..8 => ("a lost command", Fault::LoseCommand),
            8..16 => ("a lost reply", Fault::LoseReply),
            16..24 => ("a blank reply", Fault::BlankReply),
            24..32 => ("a late command", Fault::Delay(dice.uniform(5))),
            32..44 => {
                world.leave(PLAYERS[dice.uniform(5) as usize]);
                ("a player leaving", Fault::None)
            }
            44..54 if may_restart => ("a save", Fault::Then(World::save)),
            54..56 if may_restart => ("a restart", Fault::Then(World::restart)),
            56..58 if may_restart => ("a rollback", Fault::Then(World::crash)),
            58..60 if may_restart => {
                world.reload();
                ("a reload", Fault::None)
            }
            _ => return Fault::None,
        };
        *tally.lock().unwrap().entry(kind).or_default() += 1;
        fault
    });
}

const CATCH_RULE: &str = r#"
//- data/demo/tcg/rewards/catch.json
{"trigger": "cobblemontcg:capture", "gives": [{"currency": "wish"}]}
"#;

/// Makes a grant of `mark` wishes, or else a catch of that level.
fn report(world: &mut World, name: &str, mark: u64) {
    if mark.is_multiple_of(2) {
        world.command(&format!(
            r#"function pullsmith:grant/currency {{player:"{name}",currency:"wish",amount:{mark}}}"#
        ));
    } else {
        world.join(name);
        world.catch(name, "abra", mark as u32, false);
    }
}

/// The marks of the reports that were paid, in order.
fn paid_reports(table: &Table) -> Vec<u64> {
    let history = |name| table.engine.history(&named(name), None, None, 1000).unwrap().receipts;
    let mark = |receipt: Receipt| match receipt.event {
        Event::Grant => Some(receipt.changes.received["wish"]),
        Event::Earn { event: GameEvent::Capture { level, .. }, .. } => Some(level.into()),
        _ => None,
    };
    let mut marks: Vec<u64> = PLAYERS.into_iter().flat_map(history).filter_map(mark).collect();
    marks.sort_unstable();
    marks
}

/// Gives the number of rewards that were flagged, and of those the ones that were commands of their own.
fn soak(seed: u64, rewards: usize, may_restart: bool) -> (usize, usize) {
    let cards = set_of(&(1..=3000).map(|number| format!("Card {number}")).collect::<Vec<_>>());
    let others = (0..100).map(|number| {
        format!(r#"(item: "thing{number}", weight: 2), (command: "eco give {{player}} perk{number}", name: "perk{number}"),"#)
    });
    let prizes = only_prizes(&format!(r#"{} (pokemon: "mew", weight: 2000)"#, others.collect::<String>()));
    let (table, other) = (
        Table::new(&[&cards.replace("\"count\": 2999", "\"count\": 10"), &prizes, CATCH_RULE]),
        new_game(Version::V1_21_11),
    );
    other.world().is_neoforge = true;
    table
        .files
        .write("config/server.toml", table.files.read("config/server.toml") + &server_entry("other", &other));
    let (games, engine, tally) = ([&table.game, &other], &table.engine, Tally::default());
    let mut bridges = [0, 1].map(|server| bridge_to(engine, server, PATIENCE));
    for (game, bridge) in games.iter().zip(&mut bridges) {
        (0..3).for_each(|_| while bridge.round().unwrap() {});
        game.world().save();
    }
    (0..2).for_each(|server| inject_faults(games[server], seed + server as u64, may_restart, tally.clone()));

    // Stored requests take their seeds from the system, so these receipts are posted from seeded previews.
    let file = Location::File(table.files.path("state/ledger.sqlite"));
    let ledger = Ledger::open(table.files.database().map_or(file, Location::Url)).unwrap();
    let live = engine.live().unwrap();
    let (mut dice, mut won) = (SeededDice::new(seed + 2), BTreeMap::<String, Gift>::new());
    // A rollback may lose a report that the world had not saved, together with its cause.
    let (mut reports, mut saved_reports) = (0, Vec::new());
    while won.len() < rewards {
        let (name, seed) = (PLAYERS[dice.uniform(5) as usize], Some(seed + won.len() as u64));
        let preview = if dice.uniform(2) == 0 {
            live.preview_open("mini", 1, seed)
        } else {
            live.preview_pull("always", 10, seed)
        };
        let mut receipt = Receipt { time: Some(engine.root().now()), ..preview.unwrap() };
        receipt.postings.retain(|posting| posting.place != Place::Wallet);
        let posted = ledger
            .write::<_, LedgerError>(move |books| books.post(books.enrol(&named(name))?.id, receipt, None))
            .unwrap();
        let id = posted.id.as_ref().unwrap();
        won.extend(
            gifts_of(&posted)
                .into_iter()
                .enumerate()
                .map(|(at, gift)| (format!("{id}-{at}"), (name.to_owned(), gift))),
        );
        let mut world = games[dice.uniform(2) as usize].world();
        reports += 1;
        report(&mut world, name, reports);
        if !may_restart || dice.uniform(20) == 0 {
            may_restart.then(|| world.save());
            saved_reports.push(reports);
        }
        drop(world);
        for server in 0..2 {
            games[server].world().join(PLAYERS[dice.uniform(5) as usize]);
            if dice.uniform(30) == 0 {
                bridges[server] = bridge_to(engine, server, PATIENCE);
            }
            bridges[server].round().ok();
        }
    }
    let mut drain = || {
        for (game, bridge) in games.iter().zip(&mut bridges) {
            game.intercept(|_, _| Fault::None);
            PLAYERS.iter().for_each(|name| game.world().join(name));
            eventually("an empty queue", || {
                (0..50).for_each(|_| while bridge.round().unwrap_or(true) {});
                game.world()
                    .command("data get storage pullsmith:bridge state.queue")
                    .contains(": []")
                    .then_some(())
            });
        }
        PLAYERS.iter().for_each(|name| assert_eq!(table.books(name).rewards_owed, 0));
    };
    drain();

    // Staff look at each case, and resend it if the player lacks it. Then all must be exactly right.
    let mut expected: BTreeMap<Gift, i32> = BTreeMap::new();
    won.values().for_each(|gift| *expected.entry(gift.clone()).or_default() += 1);
    let (mut accounted, mut flagged, mut commands) = (held(games), 0, 0);
    while let cases @ [_, ..] = &table.cases()[..] {
        let mut is_lacking = |id: &String| {
            let count = accounted.entry(won[id].clone()).or_default();
            (*count < expected[&won[id]]).then(|| *count += 1).is_some()
        };
        let (lacking, present) = cases.iter().map(|case| case.id.clone()).partition(&mut is_lacking);
        engine
            .admin()
            .settle_cases(lacking, Remedy::Resend, None)
            .and_then(|_| engine.admin().settle_cases(present, Remedy::Close, None))
            .unwrap();
        flagged += cases.len();
        commands += cases.iter().filter(|case| case.what.starts_with("perk")).count();
    }
    drain();
    let found = held(games);
    let wrong: Vec<_> =
        expected.keys().chain(found.keys()).filter(|&gift| expected.get(gift) != found.get(gift)).collect();
    assert!(wrong.is_empty(), "lost or doubled: {wrong:?}");
    let paid = paid_reports(&table);
    assert!(paid.is_sorted_by(|first, second| first < second), "a report is paid twice: {paid:?}");
    saved_reports.retain(|mark| !paid.contains(mark));
    assert!(
        saved_reports.is_empty() && paid.len() as u64 > reports * 9 / 10,
        "{saved_reports:?} of {reports} are lost"
    );
    let tally = tally.lock().unwrap();
    println!("{} rewards, {flagged} flagged, {commands} of them commands, under {tally:?}", won.len());
    assert!(tally.len() == if may_restart { 9 } else { 5 } && tally.values().all(|&count| count >= 10));
    (flagged, commands)
}

#[test]
fn under_every_fault_nothing_is_lost_or_doubled_without_being_flagged() {
    let (flagged, _) = soak(1999, 10_000, true);
    assert!((1..2000).contains(&flagged), "{flagged}");
}

#[test]
fn while_the_game_keeps_running_only_commands_are_ever_in_doubt() {
    let (flagged, commands) = soak(151, 2500, false);
    assert_eq!(flagged, commands);
}
