//! A process is killed while it migrates a ledger of format 1.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use pullsmith_fixture::Fixture;

use super::{audit, wishes};
use crate::{command, json};

/// Gives Ash 6,000 more grants of 200 wishes, which are enough for the migration to report its progress.
const GROWTH: &str = "
    INSERT INTO receipts WITH RECURSIVE up (n) AS (SELECT 1001 UNION ALL SELECT n + 1 FROM up WHERE n < 7000)
    SELECT n, player, kind, subject, time, revision, body FROM up, receipts WHERE id = 2;
    UPDATE balances SET amount = 6000 * 200 + amount WHERE player = 1 AND currency = 'wish';";

/// Under `.ci/postgres` the ledger is on PostgreSQL.
fn released_root(sql: &str) -> Fixture {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/70d5846");
    let files = Fixture::copy_of(&release.join("root"));
    if let Some(database) = files.postgres() {
        database.load(&release.join("postgres.sql"));
        database.sql(&format!("SET search_path = pullsmith; {sql} SELECT setval('receipts_id_seq', 7000)"));
        files.replace(
            "config/server.toml",
            "[starter]",
            &format!("database = \"{}\"\n[starter]", database.url()),
        );
    } else {
        files.write("state/ledger.sqlite", std::fs::read(release.join("ledger.sqlite")).unwrap());
        rusqlite::Connection::open(files.path("state/ledger.sqlite")).unwrap().execute_batch(sql).unwrap();
    }
    files
}

#[test]
fn a_migration_tells_its_progress_and_a_kill_leaves_a_ledger_that_opens_whole() {
    let (before, files) = (wishes(&released_root("")).as_u64().unwrap(), released_root(GROWTH));
    // The second run can only announce the migration again if the first was undone.
    for moment in ["upgrading the ledger's 6026 receipts to format 2", "the receipts are done"] {
        let mut child =
            command(&files, "status").stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
        let was_reached = log.any(|line| line.unwrap().contains(moment));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(was_reached, "{moment}");
    }
    assert_eq!(wishes(&files), before + 6000 * 200);
    audit(&files);
    assert_eq!(json(&files, "grant Ash --currency wish 1")["id"], "7001");
}
