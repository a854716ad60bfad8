//! The ledger as an owner runs it. Under `.ci/postgres`, those that use [`root`] run on PostgreSQL too.

mod backup;
mod crash;
mod health;
mod migration;
mod nodes;
mod outages;
mod urls;

use pullsmith_fixture::{Fixture, GACHA, MINI, Postgres};
use serde_json::Value;

use crate::{Api, json};

const TEN_PULLS: &str = r#"{"banner": "a", "count": 10}"#;

fn set_database(files: &Fixture, database: &str) {
    files.write("config/server.toml", format!("database = \"{database}\"\n"));
}

fn root() -> Fixture {
    let files = Fixture::new(&[GACHA, MINI]);
    files.database().inspect(|url| set_database(&files, url));
    files
}

/// A root of its own, as on another machine.
fn node_of(database: &Postgres) -> Fixture {
    let files = Fixture::new(&[GACHA, MINI]);
    set_database(&files, &database.url());
    files
}

fn pull(api: &Api, key: &str) -> (u16, Value) {
    api.try_send("POST /v1/players/Ash/pulls", key, TEN_PULLS).unwrap()
}

fn wishes(files: &Fixture) -> Value {
    json(files, "player Ash")["balances"]["wish"].take()
}

/// It exits with 1 unless the books are whole and every receipt replays.
#[track_caller]
fn audit(files: &Fixture) {
    assert_eq!(json(files, "audit --replay")["replayed"], true);
}
