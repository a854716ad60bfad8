//! What must be alike in both databases. Under `.ci/postgres` these run on PostgreSQL.

use jiff::Timestamp;
use pullsmith_fixture::Fixture;
use pullsmith_ledger::{Books, Ledger, LedgerError, Location, PlayerRef, Role};

fn location(files: &Fixture) -> Location {
    files.database().map_or(Location::File(files.path("new/ledger.sqlite")), Location::Url)
}

fn named(name: &str) -> PlayerRef {
    name.parse().unwrap()
}

fn is_enrolled(ledger: &Ledger, name: &str) -> bool {
    ledger.read(|books| books.player(&named(name))).unwrap().is_some()
}

#[test]
fn a_request_that_fails_or_panics_is_undone_and_its_neighbours_are_kept() {
    let files = Fixture::new(&[]);
    let ledger = Ledger::open(location(&files)).unwrap();
    std::thread::scope(|threads| {
        for index in 0..30 {
            let work = move |books: &Books<'_>| match (books.enrol(&named(&format!("p{index}")))?, index % 3)
            {
                (_, 0) => Ok(()),
                (_, 1) => Err(LedgerError::Busy),
                _ => panic!("a bug"),
            };
            let ledger = &ledger;
            threads.spawn(move || assert_eq!(ledger.write(work).is_ok(), index % 3 == 0));
        }
    });
    (0..30).for_each(|index| assert_eq!(is_enrolled(&ledger, &format!("p{index}")), index % 3 == 0));
}

#[test]
fn many_can_make_one_ledger_at_once() {
    let files = Fixture::new(&[]);
    let path = location(&files);
    std::thread::scope(|threads| {
        for index in 0..8 {
            let path = &path;
            threads.spawn(move || {
                Ledger::open(path.clone())
                    .unwrap()
                    .write(move |books| books.enrol(&named(&format!("p{index}"))))
                    .unwrap()
            });
        }
    });
    let ledger = Ledger::open(path).unwrap();
    assert!((0..8).all(|index| is_enrolled(&ledger, &format!("P{index}"))));
}

#[test]
fn a_reader_cannot_write() {
    let files = Fixture::new(&[]);
    let ledger = Ledger::open(location(&files)).unwrap();
    assert!(ledger.read(|books| books.enrol(&named("Ash"))).is_err());
}

#[test]
fn any_text_comes_back_as_it_went_in_and_so_from_a_backup_of_many_pages() {
    let (files, other) = (Fixture::new(&[]), Fixture::new(&[]));
    let ledger = Ledger::open(location(&files)).unwrap();
    let texts = ["", "\0", "\u{1}0", "\u{1}1\0\u{1}", "?1 $1 '; --", "Flabébé 🎴", "B", "a"];
    let names: Vec<String> =
        (0..2500).map(|index| format!("{}{index}", texts[index % texts.len()])).collect();
    let written = names.clone();
    let add = |books: &Books<'_>, name: &str| {
        books.add_game_request(name, name, Timestamp::UNIX_EPOCH)?;
        books.tokens().add(name, Role::Game, Some(name), None, Timestamp::UNIX_EPOCH).map(drop)
    };
    ledger.write(move |books| written.iter().try_for_each(|name| add(books, name))).unwrap();

    let copied = ledger.back_up(&files.path("backup")).unwrap();
    assert_eq!([copied.rows["tokens"], copied.rows["game_requests"]], [2500; 2]);
    let restored = Ledger::open(location(&other)).unwrap();
    restored.restore(&files.path("backup"), None, other.root()).unwrap();
    for ledger in [ledger, restored] {
        let tokens = ledger.read(|books| books.tokens().all()).unwrap();
        assert!(tokens.into_iter().flat_map(|token| token.name).eq(names.iter().cloned()));
    }
}

#[test]
fn a_request_that_the_database_refuses_leaves_the_next_unharmed() {
    let files = Fixture::new(&[]);
    let ledger = Ledger::open(location(&files)).unwrap();
    let add = |hash: &'static str| {
        ledger.write(move |books| books.tokens().add(hash, Role::Game, None, None, Timestamp::UNIX_EPOCH))
    };
    assert_eq!(["a", "a", "b"].map(|hash| add(hash).is_ok()), [true, false, true]);
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres"]
fn a_lease_is_held_alone_or_shared_within_a_process_and_between_them() {
    use pullsmith_ledger::LeaseMode::{Exclusive, Shared};

    let database = pullsmith_fixture::Postgres::create();
    let nodes = [(); 2].map(|()| Ledger::open(Location::Url(database.url())).unwrap());
    let free = |mode| nodes.each_ref().map(|node| node.lease("x", mode).unwrap().is_some());
    let alone = nodes[0].lease("x", Exclusive).unwrap().unwrap();
    assert_eq!([free(Exclusive), free(Shared)], [[false; 2]; 2]);
    assert!(alone.is_held() && nodes[1].lease("y", Exclusive).unwrap().is_some());
    drop(alone);
    let shared = nodes[1].lease("x", Shared).unwrap().unwrap();
    assert_eq!([free(Exclusive), free(Shared)], [[false; 2], [true; 2]]);

    database.alter("ALLOW_CONNECTIONS true");
    pullsmith_fixture::eventually("the loss", || (!shared.is_held()).then_some(()));
    pullsmith_fixture::eventually("a new lease", || nodes[0].lease("x", Exclusive).ok()?);
}
