//! Statements and transactions. Those whose result is not needed travel together with the next that is.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{FutureExt, MaybeDone, maybe_done};
use tokio_postgres::types::Type;
use tokio_postgres::{Client, Statement};

use super::dialect::{self, Bound};
use super::link::{Link, PROMPTLY, Server};
use super::locks;
use crate::driver::{Connection, Isolation, Purpose, Repeated, all_rows, one_row};
use crate::error::{LedgerError, Result};
use crate::value::{Param, Row, Value};

/// Rows of parameters that may wait to be sent. A batch of ten-pulls stays below it.
const MOST_UNSENT: usize = 4096;

type Call = (Statement, Vec<Bound>);

pub struct PostgresConnection {
    link: Link,
    /// How long it waits for each answer.
    limit: Duration,
    /// By the SQL as the books wrote it, and whether it is repeated.
    prepared: RefCell<HashMap<(String, bool), Statement>>,
    unsent: RefCell<Vec<Call>>,
    unsent_rows: Cell<usize>,
}

/// Sends all the `calls`, and then the `wanted` ones, before it awaits any. The first failure is the one reported.
async fn pipeline<T>(
    client: &Client,
    calls: &[Call],
    wanted: Vec<impl Future<Output = Result<T, tokio_postgres::Error>>>,
) -> Result<Vec<T>> {
    let mut sent: Vec<_> =
        calls.iter().map(|(statement, params)| start(client.execute_raw(statement, params))).collect();
    let mut wanted: Vec<_> = wanted.into_iter().map(start).collect();
    for answer in &mut sent {
        finish(answer).await?;
    }
    let mut results = Vec::new();
    for answer in &mut wanted {
        results.push(finish(answer).await?);
    }
    Ok(results)
}

/// The first poll is what sends a call.
fn start<F: Future>(call: F) -> Pin<Box<MaybeDone<F>>> {
    let mut answer = Box::pin(maybe_done(call));
    answer.as_mut().now_or_never();
    answer
}

async fn finish<F: Future>(answer: &mut Pin<Box<MaybeDone<F>>>) -> F::Output {
    answer.as_mut().await;
    answer.as_mut().take_output().expect("it is done")
}

impl PostgresConnection {
    pub fn open(server: &Server, purpose: Purpose) -> Result<Self> {
        let (settings, seconds) = match purpose {
            Purpose::Read => ("SET default_transaction_read_only = on", 120),
            // A node that hangs with the writers' lock is cut off before the others give up on it.
            Purpose::Write => {
                ("SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '20s'", 30)
            }
            Purpose::Bulk => {
                ("SET idle_in_transaction_session_timeout = 0; SET statement_timeout = 0", 86_400)
            }
        };
        let (link, limit) = (server.link(settings)?, Duration::from_secs(seconds));
        Ok(Self {
            link,
            limit,
            prepared: RefCell::default(),
            unsent: RefCell::default(),
            unsent_rows: Cell::new(0),
        })
    }

    fn prepare(
        &self,
        key: (&str, bool),
        translate: impl FnOnce() -> (String, Vec<Type>),
    ) -> Result<Statement> {
        let key = (key.0.to_owned(), key.1);
        if let Some(known) = self.prepared.borrow().get(&key) {
            return Ok(known.clone());
        }
        let (text, types) = translate();
        let prepare = |client: Arc<Client>| async move { Ok(client.prepare_typed(&text, &types).await?) };
        let statement = self.link.ask(self.limit, prepare)?;
        self.prepared.borrow_mut().insert(key, statement.clone());
        Ok(statement)
    }

    fn call(&self, sql: &str, params: &[Value<'_>]) -> Result<Call> {
        let translate = || (dialect::query(sql), params.iter().map(dialect::type_of).collect());
        Ok((self.prepare((sql, false), translate)?, params.iter().map(Bound::new).collect()))
    }

    /// One call for all the rows of parameters, or none if there is no row.
    fn repeated_call(&self, Repeated { sql, params }: &Repeated<'_>) -> Result<Option<Call>> {
        let Some(first) = params.first() else { return Ok(None) };
        let translate =
            || (dialect::repeated(sql, first.len()), first.iter().map(dialect::array_type_of).collect());
        let array = |column: usize| Bound::Array(params.iter().map(|row| Bound::new(&row[column])).collect());
        Ok(Some((self.prepare((sql, true), translate)?, (0..first.len()).map(array).collect())))
    }

    fn defer(&self, call: Call, rows: usize) -> Result<()> {
        self.unsent.borrow_mut().push(call);
        self.unsent_rows.set(self.unsent_rows.get() + rows);
        if self.unsent_rows.get() < MOST_UNSENT { Ok(()) } else { self.fetch(Vec::new()).map(drop) }
    }

    fn take_unsent(&self) -> Vec<Call> {
        self.unsent_rows.set(0);
        self.unsent.take()
    }

    /// Runs the queries in one trip, after whatever was waiting to be sent.
    fn fetch(&self, queries: Vec<Call>) -> Result<Vec<Vec<Row>>> {
        let calls = self.take_unsent();
        let results = self.link.ask(self.limit, |client| async move {
            let client = &*client;
            let run = |(statement, params): Call| async move {
                let params: Vec<_> = params.iter().map(|param| param as _).collect();
                client.query(&statement, &params).await
            };
            pipeline(client, &calls, queries.into_iter().map(run).collect()).await
        });
        results?.iter().map(|rows| rows.iter().map(dialect::row).collect()).collect()
    }
}

impl Connection for PostgresConnection {
    fn query(&self, sql: &str, params: &[Value<'_>]) -> Result<Vec<Row>> {
        Ok(self.fetch(vec![self.call(sql, params)?])?.swap_remove(0))
    }

    fn execute(&self, sql: &str, params: &[Value<'_>]) -> Result<usize> {
        let ((statement, params), calls) = (self.call(sql, params)?, self.take_unsent());
        self.link.ask(self.limit, |client| async move {
            Ok(pipeline(&client, &calls, vec![client.execute_raw(&statement, &params)]).await?[0] as usize)
        })
    }

    fn send(&self, sql: &str, params: &[Value<'_>]) -> Result<()> {
        self.defer(self.call(sql, params)?, 1)
    }

    fn send_each(&self, statement: &Repeated<'_>) -> Result<()> {
        self.repeated_call(statement)?.map_or(Ok(()), |call| self.defer(call, statement.params.len()))
    }

    fn query_each(&self, queries: &[Repeated<'_>]) -> Result<Vec<Vec<Vec<Row>>>> {
        let calls = queries.iter().filter_map(|query| self.repeated_call(query).transpose());
        let mut results = self.fetch(calls.collect::<Result<_>>()?)?.into_iter();
        let sorted = |query: &Repeated<'_>| {
            let mut found = vec![Vec::new(); query.params.len()];
            for mut row in if found.is_empty() { Vec::new() } else { results.next().unwrap_or_default() } {
                if let Value::Integer(ordinal) = row.remove(0) {
                    found[ordinal as usize - 1].push(row);
                }
            }
            found
        };
        Ok(queries.iter().map(sorted).collect())
    }

    fn is_remote(&self) -> bool {
        true
    }

    /// A writer's statements each take a fresh view, so they see what the last holder of a lock wrote.
    fn begin(&self, isolation: Isolation) -> Result<()> {
        let write = |mode: &str| {
            let lock = locks::key("writer");
            let script =
                format!("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock{mode}({lock})");
            self.link.run(self.limit, script)
        };
        match isolation {
            Isolation::View => {
                self.link.run(PROMPTLY, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY".to_owned())
            }
            Isolation::Statement => Ok(()),
            Isolation::Accounts => write("_shared"),
            Isolation::Exclusive => write(""),
        }
    }

    fn lock(&self, names: &[String]) -> Result<()> {
        let keys: BTreeSet<[i64; 1]> = names.iter().map(|name| [locks::key(name)]).collect();
        self.send_each(&Repeated::new("SELECT pg_advisory_xact_lock(?1)", &Vec::from_iter(keys)))
    }

    fn end_read(&self, isolation: Isolation) -> Result<()> {
        if isolation == Isolation::Statement { Ok(()) } else { self.execute("ROLLBACK", &[]).map(drop) }
    }

    /// The last statements travel with the `COMMIT`. If one of them fails, the server rolls everything back.
    fn commit(&self) -> Result<()> {
        self.fetch(vec![self.call("COMMIT", &[])?]).map(drop).map_err(|error| match error {
            LedgerError::Lost(cause) => LedgerError::Unconfirmed(cause),
            refused => refused,
        })
    }

    fn format(&self) -> Result<u32> {
        let tables: Vec<(String,)> =
            all_rows(self, "SELECT tablename FROM pg_tables WHERE schemaname = 'pullsmith'", [])?;
        match tables.iter().any(|(table,)| table == "ledger") {
            true => one_row(self, "SELECT format FROM pullsmith.ledger", []).map(|(format,)| format),
            false if tables.is_empty() => Ok(0),
            false => {
                Err(LedgerError::Failed("its schema `pullsmith` holds another program's tables".to_owned()))
            }
        }
    }

    fn define(&self, script: &str, _: u32) -> Result<()> {
        // Even with `IF NOT EXISTS`, `CREATE SCHEMA` needs a right that the owner of an existing schema may lack.
        let has_schema =
            !self.query("SELECT 1 FROM pg_namespace WHERE nspname = 'pullsmith'", &[])?.is_empty();
        let schema = if has_schema { "" } else { "CREATE SCHEMA pullsmith;" };
        self.link.run(self.limit, format!("{schema}{}", dialect::tables(script)))
    }

    fn last_id(&self, table: &str) -> Result<i64> {
        let sql = format!("SELECT last_value - (NOT is_called)::int FROM {table}_id_seq");
        one_row(self, &sql, []).map(|(id,)| id)
    }

    fn set_last_id(&self, table: &str, id: i64) -> Result<()> {
        self.send(&format!("SELECT setval('{table}_id_seq', ?1, false)"), &[(id + 1).value()])
    }
}
