//! Requests that share a commit, from one process or from two.

use std::collections::BTreeSet;
use std::sync::mpsc::channel;
use std::thread;

use pullsmith_engine::{Engine, Request};
use pullsmith_fixture::{GACHA, MINI};
use pullsmith_ledger::{AccountRequest, LedgerError};

use crate::{World, give, key, named, pull, refused};

const GIFTS: &str = "//- config/server.toml\nstarter.currencies.wish = 30\ndaily.currencies.coin = 5";

/// Sends 48 requests at once, through two engines in turn.
fn crowd<T: Send>(world: &World, ask: impl Fn(&Engine, usize) -> T + Sync) -> Vec<T> {
    let second = Engine::open(&world.root).unwrap().0;
    let (engines, ask) = ([&world.engine, &second], &ask);
    thread::scope(|threads| {
        let asked: Vec<_> =
            (0..48).map(|index| threads.spawn(move || ask(engines[index % 2], index))).collect();
        asked.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn a_new_player_who_asks_many_times_at_once_gets_each_gift_once_and_cannot_overspend() {
    let world = World::new(&[GACHA, GIFTS]);
    let request = |index| if index % 3 == 0 { Request::Claim } else { pull("always", 10) };
    let done = crowd(&world, |engine, index| engine.execute(&named("Ash"), request(index), None).is_ok());
    assert_eq!(done.iter().filter(|&&is_done| is_done).count(), 4);
    let ash = world.player("Ash");
    assert_eq!((ash.balances["wish"], ash.balances["coin"], world.history("Ash").len()), (0, 5, 5));
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn one_key_that_is_sent_many_times_at_once_gives_one_receipt() {
    let world = World::new(&[GACHA]);
    let receipts = crowd(&world, |engine, index| {
        engine.execute(&named("Ash"), give("wish", 1), key("admin", &(index / 8).to_string())).unwrap()
    });
    assert!(receipts.chunks(8).all(|retries| retries.iter().all(|receipt| *receipt == retries[0])));
    assert!(receipts.iter().all(|receipt| world.history("Ash").contains(receipt)));
    assert_eq!(world.player("Ash").balances["wish"], 6);
}

#[test]
fn one_key_cannot_be_used_for_two_players_at_once() {
    let world = World::new(&[GACHA]);
    let codes = crowd(&world, |engine, index| {
        engine
            .execute(&named(&format!("p{index}")), give("wish", 1), key("admin", "one"))
            .err()
            .map(|it| it.code())
    });
    assert_eq!(codes.iter().filter(|code| **code == Some("key_reused")).count(), 47);
    assert_eq!(world.engine.admin().audit(None, false).unwrap().players, 1);
}

#[test]
fn a_stranger_who_is_refused_is_not_entered_in_the_books() {
    let world = World::new(&[GACHA, MINI, GIFTS]);
    assert_eq!(refused(world.ask("Ash", pull("always", 100))), "cannot_pay");
    assert!(!world.engine.play().knows(&named("Ash")).unwrap());
    assert_eq!(world.ask("Ash", pull("always", 1)).unwrap().id.as_deref(), Some("2"));
}

#[test]
fn a_reader_who_follows_two_writers_sees_every_receipt_in_order() {
    let world = World::new(&[GACHA]);
    let (mut seen, admin) = (Vec::new(), world.engine.admin());
    let given = thread::scope(|threads| {
        let grant =
            |engine: &Engine, index| engine.execute(&named(&format!("p{index}")), give("wish", 1), None);
        let world = &world;
        let writers = threads
            .spawn(move || crowd(world, |engine, index| [(); 5].map(|()| grant(engine, index).unwrap().id)));
        loop {
            let was_finished = writers.is_finished();
            let page = admin.receipts_after(seen.last().copied().unwrap_or(0), 1000).unwrap();
            seen.extend(page.iter().map(|receipt| receipt.id.as_ref().unwrap().parse::<u64>().unwrap()));
            if was_finished {
                return writers.join().unwrap();
            }
        }
    });
    assert_eq!(seen, Vec::from_iter(1..=240));
    assert_eq!(given.into_iter().flatten().collect::<BTreeSet<_>>().len(), 240);
}

#[test]
fn work_on_accounts_cannot_reach_a_player_whom_it_did_not_lock() {
    let world = World::new(&[GACHA]);
    let grant = world.ask("Misty", give("wish", 1)).unwrap();
    let request =
        AccountRequest { players: vec![named("Ash")], key: None, collection: None, shares_state: false };
    let posted =
        world.ledger().post(request, |books| books.post(books.enrol(&named("Misty"))?.id, grant, None));
    assert!(posted.unwrap_err().to_string().contains("not locked"));
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn a_node_that_is_busy_with_one_player_does_not_delay_another() {
    let world = World::new(&[GACHA]);
    let grant = world.ask("Ash", give("wish", 1)).unwrap();
    let ((entered, has_entered), (release, is_released)) = (channel(), channel());
    let (node, request) = (
        world.ledger(),
        AccountRequest { players: vec![named("Ash")], key: None, collection: None, shares_state: false },
    );
    let slow = thread::spawn(move || {
        node.post::<LedgerError>(request, move |books| {
            entered.send(()).unwrap();
            is_released.recv().unwrap();
            books.post(books.enrol(&named("Ash"))?.id, grant, None)
        })
    });
    has_entered.recv().unwrap();
    let quick = world.ask("Misty", give("wish", 1));
    release.send(()).unwrap();
    assert_eq!([quick.unwrap().id.unwrap(), slow.join().unwrap().unwrap().id.unwrap()], ["2", "3"]);
}
