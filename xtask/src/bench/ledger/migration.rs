//! Opens a ledger of format 1 that has a million receipts, on each database.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use super::shop::Bench;
use crate::bench::note;
use crate::program::Cost;

/// Both databases take this. It deals copies of the recorded ledger's receipt 10, a ten-pull, out to 1,000 players.
fn growth(receipts: u64) -> String {
    format!(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE up (n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM up WHERE n < {receipts} + 999)
             SELECT CAST(n AS BIGINT) AS n, 1000 + n % 1000 AS owner FROM up;
         INSERT INTO players (id, name, name_key) SELECT DISTINCT owner, 'p' || owner, 'p' || owner FROM copies;
         INSERT INTO receipts SELECT n, owner, kind, subject, time, revision, body FROM copies, receipts WHERE id = 10;
         INSERT INTO receipt_rarities SELECT owner, rarity, n, kind, subject FROM copies, receipt_rarities WHERE receipt = 10;
         INSERT INTO rewards (receipt, position, player, status, body, server, step)
             SELECT n, position, owner, 'done', body, 'main', n FROM copies CROSS JOIN rewards WHERE receipt = 10;
         INSERT INTO idempotency_keys SELECT 'admin', 'copy-' || (n * 2654435761 % 4294967296), fingerprint, n
             FROM copies, idempotency_keys WHERE receipt = 10;"
    )
}

fn psql(url: &str, args: &[&str]) -> Result<()> {
    let mut command = Command::new("psql");
    command.args(["-Xq", "-v", "ON_ERROR_STOP=1", "-d", url]).args(args).stdout(Stdio::null());
    ensure!(command.status()?.success(), "`psql` failed");
    Ok(())
}

pub fn measure(bench: &Bench<'_>, postgres: Option<&str>) -> Result<()> {
    let (release, receipts) =
        (crate::checkout().join("runtime/cli/tests/releases/70d5846"), bench.scaled(1_000_000));
    let tell = |database: &str, cost: Cost| {
        note(&format!("migration of {receipts} ten-pulls, {database}"), cost.milliseconds / 1e3, "s");
        note(&format!("migration of {receipts} ten-pulls, {database}: memory"), cost.megabytes, "MB");
    };
    let root = bench.root(None)?;
    let file = root.path().join("state/ledger.sqlite");
    fs::create_dir_all(root.path().join("state"))?;
    fs::copy(release.join("ledger.sqlite"), &file)?;
    bench.bare_sqlite("run", &file, growth(receipts))?;
    note("migration on SQLite: the file before", file.metadata()?.len() as f64 / 1e6, "MB");
    tell("SQLite", bench.program.run(root.path(), "player Ash")?);
    note("migration on SQLite: the file after", file.metadata()?.len() as f64 / 1e6, "MB");
    drop(root);

    let Some(url) = postgres else { return Ok(()) };
    // This fails if the database has a ledger already, so only the benchmark's own is dropped below.
    psql(url, &["-f", &release.join("postgres.sql").to_string_lossy()])?;
    let grow = format!(
        "SET search_path = pullsmith; {} SELECT setval('receipts_id_seq', {receipts} + 999)",
        growth(receipts)
    );
    psql(url, &["-c", &grow, "-c", "VACUUM ANALYZE", "-c", "CHECKPOINT"])?;
    tell("PostgreSQL", bench.program.run(bench.root(Some(url))?.path(), "player Ash")?);
    psql(url, &["-c", "SET client_min_messages = warning; DROP SCHEMA pullsmith CASCADE"])
}
