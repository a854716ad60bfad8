//! For `cargo xtask bench ledger`: writes to a ledger that holds some ten-pulls, with nothing but SQLite.
//!
//! `commit FILE SECONDS` commits the rows of those ten-pulls again and again, and prints how many a second.
//! `fill FILE PULLS` copies them until the ledger holds so many pulls.
//! `run FILE SQL` runs a script on a ledger of any format.

use std::error::Error;
use std::io::read_to_string;
use std::time::Instant;

use flate2::read::ZlibDecoder;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The ledger's writer commits up to this many requests at once.
const BATCH: usize = 64;

/// What a ten-pull writes: a query for the rows of the receipt `?1`, and the statement that writes each.
/// There `?1` is the new receipt's id.
const ROWS: [(&str, &str); 7] = [
    (
        "SELECT player, counterparty, kind, subject, time, revision, body FROM receipts WHERE id = ?1",
        "INSERT INTO receipts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
    ),
    (
        "SELECT player, history.kind, history.subject, rarities FROM receipts JOIN history USING (player)
         WHERE id = ?1 AND receipt = ?1",
        "INSERT INTO history VALUES (?2, ?1, 0, 1, ?3, ?4, ?5)",
    ),
    (
        "SELECT position, player FROM rewards WHERE receipt = ?1",
        "INSERT INTO rewards (receipt, position, player) VALUES (?1, ?2, ?3)",
    ),
    (
        "SELECT scope, fingerprint FROM idempotency_keys WHERE receipt = ?1",
        "INSERT INTO idempotency_keys VALUES (?2, hex(randomblob(16)), ?3, ?1, NULL)",
    ),
    (
        "SELECT player FROM receipts WHERE id = ?1",
        "UPDATE holdings SET amount = ?1 WHERE player = ?2 AND place = 'wallet' AND kind = 'currency' AND subject = 'wish'",
    ),
    ("SELECT player FROM receipts WHERE id = ?1", "UPDATE pity SET count = ?1 % 80 WHERE player = ?2"),
    (
        "SELECT player, value ->> '$.asset.species' AS species FROM receipts, json_each(?2, '$.postings')
         WHERE receipts.id = ?1 AND species NOT NULL",
        "UPDATE holdings SET amount = ?1 WHERE player = ?2 AND place = 'collection' AND kind = 'pokemon' AND subject = ?3",
    ),
];

fn number(ledger: &Connection, sql: &str) -> Result<i64> {
    Ok(ledger.query_row(sql, [], |row| row.get(0))?)
}

/// The query may use a receipt's id as `?1`, and its JSON as `?2`.
fn select(ledger: &Connection, sql: &str, id: i64) -> Result<Vec<Vec<Value>>> {
    let body: Vec<u8> =
        ledger.query_row("SELECT body FROM receipts WHERE id = ?1", [id], |row| row.get(0))?;
    let params = [Value::Integer(id), Value::Text(read_to_string(ZlibDecoder::new(&body[..]))?)];
    let mut statement = ledger.prepare_cached(sql)?;
    let (columns, params) =
        (statement.column_count(), params_from_iter(&params[..statement.parameter_count()]));
    let rows = statement.query_map(params, |row| (0..columns).map(|column| row.get(column)).collect())?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

fn commit(ledger: &Connection, seconds: i64) -> Result<()> {
    ledger.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
    ledger.execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000")?;
    // It only finds the samples' keys, and is gone before the clock starts.
    ledger.execute_batch("CREATE INDEX samples ON idempotency_keys (receipt)")?;
    let mut samples = Vec::new();
    for id in select(ledger, "SELECT max(id) FROM receipts WHERE kind = 'pull' GROUP BY player", 1)? {
        let [Value::Integer(id)] = id[..] else { continue };
        samples.push(ROWS.iter().map(|(rows, _)| select(ledger, rows, id)).collect::<Result<Vec<_>>>()?);
    }
    if let Some(index) = (0..ROWS.len()).find(|&index| samples.iter().all(|sample| sample[index].is_empty()))
    {
        return Err(format!("the ledger has no rows for `{}`", ROWS[index].0).into());
    }
    ledger.execute_batch("DROP INDEX samples")?;

    let mut statements =
        ROWS.iter().map(|(_, write)| ledger.prepare(write)).collect::<rusqlite::Result<Vec<_>>>()?;
    let first = number(ledger, "SELECT max(id) FROM receipts")?;
    let (mut samples, mut id, began) = (samples.iter().cycle(), first, Instant::now());
    while began.elapsed().as_secs() < seconds as u64 {
        ledger.execute_batch("BEGIN IMMEDIATE")?;
        for sample in samples.by_ref().take(BATCH) {
            id += 1;
            for (statement, rows) in statements.iter_mut().zip(sample) {
                for row in rows {
                    statement.execute(params_from_iter([&Value::Integer(id)].into_iter().chain(row)))?;
                }
            }
        }
        ledger.execute_batch("COMMIT")?;
    }
    println!("{}", (id - first) as f64 / began.elapsed().as_secs_f64());
    Ok(())
}

/// The copies' rewards are no longer owed, as most of an old ledger's are not.
fn fill(ledger: &Connection, pulls: i64) -> Result<()> {
    ledger.execute_batch(
        "CREATE TEMP TABLE some_receipts AS SELECT * FROM receipts WHERE kind = 'pull';
         CREATE TEMP TABLE some_rewards AS SELECT * FROM rewards;
         CREATE TEMP TABLE some_history AS SELECT * FROM history WHERE kind = 'pull';
         BEGIN",
    )?;
    let (each, last) = (
        number(ledger, "SELECT count(*) FROM some_receipts")?,
        number(ledger, "SELECT max(id) FROM receipts")?,
    );
    for copy in 1..=pulls / 10 / each {
        for sql in [
            "INSERT INTO receipts SELECT id + ?1, player, counterparty, kind, subject, time, revision, body FROM some_receipts",
            "INSERT INTO rewards SELECT receipt + ?1, position, player, 'done', NULL, NULL, NULL, NULL, NULL
             FROM some_rewards",
            "INSERT INTO history SELECT player, receipt + ?1, 0, 1, kind, subject, rarities FROM some_history",
            "INSERT INTO idempotency_keys SELECT 'admin', lower(hex(randomblob(16))), hex(randomblob(16)), id + ?1, NULL
             FROM some_receipts",
        ] {
            ledger.prepare_cached(sql)?.execute([copy * last])?;
        }
    }
    Ok(ledger.execute_batch("UPDATE ledger SET last_receipt = (SELECT max(id) FROM receipts); COMMIT")?)
}

/// Changes a ledger as fast as SQLite can, and prints how many pulls it then has if all are ten-pulls.
fn in_bulk(file: &str, change: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
    let ledger = Connection::open(file)?;
    ledger.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -500000")?;
    change(&ledger)?;
    println!("{}", 10 * number(&ledger, "SELECT count(*) FROM receipts WHERE kind = 'pull'")?);
    drop(ledger);
    // Otherwise the system would be writing the file out while the ledger is measured.
    Ok(std::fs::File::options().write(true).open(file)?.sync_all()?)
}

fn main() -> Result<()> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [mode, file, seconds] if mode == "commit" => commit(&Connection::open(file)?, seconds.parse()?),
        [mode, file, pulls] if mode == "fill" => in_bulk(file, |ledger| fill(ledger, pulls.parse()?)),
        [mode, file, sql] if mode == "run" => in_bulk(file, |ledger| Ok(ledger.execute_batch(sql)?)),
        _ => Err("usage: bare_sqlite commit FILE SECONDS | fill FILE PULLS | run FILE SQL".into()),
    }
}
