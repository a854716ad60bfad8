mod banners;
mod batches;
mod binder;
mod earning;
mod editor;
mod game_rules;
mod model;
mod odds;
mod players;
mod plugins;
mod postings;
mod powers;
mod refunds;
mod reload;
mod requests;
mod sheets;
mod shop;
mod stats;
mod trust;
mod upgrade;
mod web;

use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use pullsmith_engine::{Engine, PlayerView, Refund, Refunded, Request, Result, Root, Selection};
use pullsmith_fixture::Fixture;
use pullsmith_ledger::{Event, IdempotencyKey, Ledger, Location, PlayerRef, Receipt};
use pullsmith_rules::banner::Pull;

/// A root with a clock that stands still, and its engine.
struct World {
    engine: Engine,
    root: Root,
    now: Arc<Mutex<Timestamp>>,
    files: Fixture,
}

impl World {
    fn new(parts: &[&str]) -> Self {
        Self::of(Fixture::new(parts))
    }

    fn of(files: Fixture) -> Self {
        let now = Arc::new(Mutex::new("2027-01-01T12:00:00Z".parse().unwrap()));
        let clock = now.clone();
        let root = Root::new(files.root())
            .unwrap()
            .with_clock(Arc::new(move || *clock.lock().unwrap()))
            .with_database(files.database());
        Self { engine: Engine::open(&root).unwrap().0, root, now, files }
    }

    fn set_time(&self, time: &str) {
        *self.now.lock().unwrap() = time.parse().unwrap();
    }

    fn restart(&mut self) {
        self.engine = Engine::open(&self.root).unwrap().0;
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        self.files.replace(file, from, to);
        self.engine.reload().unwrap();
    }

    /// A second connection to the books, as another process would have.
    fn ledger(&self) -> Ledger {
        let file = Location::File(self.files.path("state/ledger.sqlite"));
        Ledger::open(self.files.database().map_or(file, Location::Url)).unwrap()
    }

    /// Changes the tables behind the ledger's back.
    fn tamper(&self, sql: &str) {
        match self.files.postgres() {
            Some(database) => drop(database.sql(&format!("SET search_path = pullsmith; {sql}"))),
            None => {
                let ledger = rusqlite::Connection::open(self.files.path("state/ledger.sqlite")).unwrap();
                ledger.execute_batch(sql).unwrap();
            }
        }
    }

    fn faults(&self) -> Vec<String> {
        self.engine.admin().audit(None, true).unwrap().faults
    }

    fn refund(&self, receipt: &Receipt) -> Refunded {
        let select = Selection { receipts: receipt.id.iter().cloned().collect(), ..Selection::default() };
        let refund = Refund { select, confirm: true, reason: "A slip".into(), ..Refund::default() };
        self.engine.admin().refund(&refund, "Oak", None).unwrap().refunds.remove(0)
    }

    fn ask(&self, player: &str, request: Request) -> Result<Receipt> {
        self.engine.execute(&named(player), request, None)
    }

    fn player(&self, player: &str) -> PlayerView {
        self.engine.player(&named(player)).unwrap()
    }

    fn history(&self, player: &str) -> Vec<Receipt> {
        self.engine.history(&named(player), None, None, 1000).unwrap().receipts
    }

    /// The copies of each card of `demo:mini` in a binder, by number.
    fn held(&self, player: &str) -> Vec<(u32, u64)> {
        let held = self.player(player).binder.remove("demo:mini").unwrap_or_default();
        held.into_iter().map(|card| (card.number, card.count)).collect()
    }

    /// Pays for the pulls too.
    fn pulls(&self, player: &str, banner: &str, count: u32) -> Vec<Pull> {
        self.ask(player, give("wish", count.into())).unwrap();
        let Event::Pull { pulls, .. } = self.ask(player, pull(banner, count)).unwrap().event else {
            panic!("not a pull")
        };
        pulls
    }
}

fn named(player: &str) -> PlayerRef {
    player.parse().unwrap()
}

fn key(scope: &str, key: &str) -> Option<IdempotencyKey> {
    Some(IdempotencyKey { scope: scope.into(), key: key.into() })
}

fn give(currency: &str, amount: u64) -> Request {
    Request::GrantCurrency { currency: currency.into(), amount }
}

fn give_packs(amount: u64) -> Request {
    Request::GrantPacks { set: "mini".into(), amount }
}

fn give_cards(number: u32, amount: u64) -> Request {
    Request::GrantCards { card: format!("mini/{number}"), amount }
}

fn buy_offer(offer: &str, count: u32) -> Request {
    Request::BuyOffer { offer: offer.into(), count }
}

/// Runs `work` on so many threads, which start together.
fn race<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(threads), &work);
    std::thread::scope(|scope| {
        let spawn = |index| {
            scope.spawn(move || {
                start.wait();
                work(index)
            })
        };
        (0..threads).map(spawn).collect::<Vec<_>>().into_iter().map(|it| it.join().unwrap()).collect()
    })
}

fn open(count: u32) -> Request {
    Request::Open { set: "mini".into(), count, wrapper: None }
}

fn pull(banner: &str, count: u32) -> Request {
    Request::Pull { banner: banner.into(), count }
}

#[track_caller]
fn refused<T: std::fmt::Debug>(outcome: Result<T>) -> &'static str {
    outcome.expect_err("it is refused").code()
}
