//! Copies every table from one database to another, and reads it back.

use std::collections::BTreeMap;

use super::error::TransferError;
use crate::driver::{Connection, Repeated, all_rows, one_row};
use crate::error::Result;
use crate::sqlite::SqliteConnection;
use crate::value::{Kind, Param, Row, Value, placeholders};

const PAGE: usize = 1000;

/// The released JSON counts the rows of these tables of format 1. Each is given with where its rows are now.
const FORMER_TABLES: [(&str, &str); 6] = [
    ("balances", "holdings WHERE place = 'wallet' AND kind = 'currency'"),
    ("sealed_packs", "holdings WHERE place = 'wallet' AND kind = 'pack'"),
    ("collection", "holdings WHERE place = 'collection' AND kind = 'card'"),
    ("pokemon_won", "holdings WHERE place = 'collection' AND kind = 'pokemon'"),
    ("escrow", "holdings WHERE place = 'escrow'"),
    ("receipt_rarities", "history WHERE rarities <> ''"),
];

struct Table {
    name: String,
    /// The columns of the primary key come first.
    columns: Vec<String>,
    kinds: Vec<Kind>,
    key_length: usize,
    gives_ids: bool,
}

/// The tables are read from the schema, so that no table or column can be forgotten.
fn tables() -> Result<Vec<Table>> {
    let model = SqliteConnection::in_memory()?;
    let sql = "SELECT name, sql LIKE '%AUTOINCREMENT%' FROM sqlite_schema
               WHERE type = 'table' AND name NOT IN ('ledger', 'nodes', 'sqlite_sequence') ORDER BY rowid";
    let table = |(name, gives_ids): (String, bool)| {
        let sql = "SELECT name, pk > 0, type FROM pragma_table_info(?1) ORDER BY pk = 0, pk, cid";
        let columns: Vec<(String, bool, String)> = all_rows(&model, sql, [&name])?;
        let kind = |(.., declared): &(_, _, String)| match declared.as_str() {
            "INTEGER" => Kind::Integer,
            "BLOB" => Kind::Bytes,
            _ => Kind::Text,
        };
        let key_length = columns.iter().filter(|(_, is_key, _)| *is_key).count();
        Ok(Table {
            name,
            kinds: columns.iter().map(kind).collect(),
            columns: columns.into_iter().map(|(name, ..)| name).collect(),
            key_length,
            gives_ids,
        })
    };
    all_rows(&model, sql, [])?.into_iter().map(table).collect()
}

fn add_to_hash(hasher: &mut blake3::Hasher, value: &Value<'_>) {
    let mut add = |tag: u8, bytes: &[u8]| {
        hasher.update(&[tag]).update(&bytes.len().to_le_bytes()).update(bytes);
    };
    match value {
        Value::Null(_) => add(0, &[]),
        Value::Integer(number) => add(1, &number.to_le_bytes()),
        Value::Text(text) => add(2, text.as_bytes()),
        Value::Bytes(bytes) => add(3, bytes),
    }
}

impl Table {
    /// Visits each page of rows in the order of their keys, and gives their number and hash.
    fn scan(
        &self,
        from: &dyn Connection,
        mut visit: impl FnMut(&[Row]) -> Result<()>,
    ) -> Result<(u64, blake3::Hash)> {
        let (columns, key) = (self.columns.join(", "), self.columns[..self.key_length].join(", "));
        let select = |wanted: &str| {
            format!("SELECT {columns} FROM {} {wanted} ORDER BY {key} LIMIT {PAGE}", self.name)
        };
        let next = select(&format!("WHERE ({key}) > ({})", placeholders(self.key_length)));
        let (mut count, mut hasher, mut page) = (0, blake3::Hasher::new(), from.query(&select(""), &[])?);
        while !page.is_empty() {
            // PostgreSQL needs to know the type of a column in which a whole page is null.
            for (value, kind) in page.iter_mut().flatten().zip(self.kinds.iter().cycle()) {
                if *value == Value::Null(None) {
                    *value = Value::Null(Some(*kind));
                }
            }
            visit(&page)?;
            page.iter().flatten().for_each(|value| add_to_hash(&mut hasher, value));
            count += page.len() as u64;
            page = from.query(&next, &page[page.len() - 1][..self.key_length])?;
        }
        Ok((count, hasher.finalize()))
    }
}

/// Replaces all that `into` holds, within the transactions that the two are in. Gives the rows, by table.
pub fn copy(
    from: &dyn Connection,
    into: &dyn Connection,
) -> std::result::Result<BTreeMap<String, u64>, TransferError> {
    let (tables, mut rows) = (tables()?, BTreeMap::new());
    for table in tables.iter().rev() {
        into.send(&format!("DELETE FROM {}", table.name), &[])?;
    }
    for table in tables {
        let Table { name, columns, .. } = &table;
        let insert =
            format!("INSERT INTO {name} ({}) VALUES ({})", columns.join(", "), placeholders(columns.len()));
        let sent = table.scan(from, |page| {
            into.send_each(&Repeated { sql: &insert, params: page.iter().map(Into::into).collect() })
        })?;
        if table.scan(into, |_| Ok(()))? != sent {
            return Err(TransferError::Differs(table.name));
        }
        if table.gives_ids {
            // An id that either has given out is never given again.
            into.set_last_id(name, from.last_id(name)?.max(into.last_id(name)?))?;
        }
        rows.insert(table.name, sent.0);
    }
    let last_receipt =
        |ledger| one_row::<(i64,)>(ledger, "SELECT last_receipt FROM ledger", []).map(|(id,)| id);
    let last_receipt = last_receipt(from)?.max(last_receipt(into)?);
    into.send("UPDATE ledger SET moved_to = NULL, last_receipt = ?1", &[last_receipt.value()])?;
    for (name, rows_now) in FORMER_TABLES {
        let (count,): (i64,) = one_row(into, &format!("SELECT count(*) FROM {rows_now}"), [])?;
        rows.insert(name.to_owned(), count as u64);
    }
    Ok(rows)
}
