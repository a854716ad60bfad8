//! The driver for embedded SQLite: one file, for any number of processes on one machine.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{ErrorCode, OpenFlags, ToSql, ffi, params_from_iter};

use crate::driver::{Connection, Database, Isolation, Purpose, Repeated, all_rows, one_row};
use crate::error::{LedgerError, Result};
use crate::format::ensure_known;
use crate::lease::{Lease, LeaseMode};
use crate::value::{Param, Row, Value};
use crate::{locked, schema};

/// "PSMT", so that another program's database is never taken for an empty ledger.
const APPLICATION_ID: u32 = 0x5053_4d54;

/// Tries for another process's lock, a millisecond apart. SQLite's own back-off would starve a command
/// beside a busy server.
const LOCK_TRIES: i32 = 20_000;

/// Past this size the writer waits for readers to let go of the write-ahead log, and empties it. SQLite's own
/// checkpoints never wait, so under readers that overlap the log would only grow.
const LOG_BYTES: u64 = 8 << 20;

/// How long it waits for them.
const CHECKPOINT_WAIT: Duration = Duration::from_millis(250);

/// How long it then leaves alone a log that a long read, such as a backup, is holding.
const CHECKPOINT_PAUSE: Duration = Duration::from_secs(2);

pub struct Sqlite {
    path: PathBuf,
    is_new: bool,
    /// The database and its write-ahead log, as they were last connected to.
    files: Mutex<[Option<FileId>; 2]>,
}

pub struct SqliteConnection {
    inner: rusqlite::Connection,
    path: PathBuf,
    file: Option<FileId>,
    failed_checkpoint: Option<Instant>,
}

type FileId = (u64, u64);

#[cfg(unix)]
fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Here a file that is open cannot be moved or deleted.
#[cfg(not(unix))]
fn file_id(path: &Path) -> Option<FileId> {
    path.exists().then_some((0, 0))
}

fn log_path(path: &Path) -> PathBuf {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    log.into()
}

fn file_ids(path: &Path) -> [Option<FileId>; 2] {
    [file_id(path), file_id(&log_path(path))]
}

fn wait_for_lock(tries: i32) -> bool {
    std::thread::sleep(Duration::from_millis(1));
    tries < LOCK_TRIES
}

fn gone() -> LedgerError {
    LedgerError::Lost("its file was moved or deleted".to_owned())
}

impl From<rusqlite::Error> for LedgerError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::Unwritable("its disk is full".to_owned()),
            Some(ErrorCode::ReadOnly) => Self::Unwritable("its disk or its file is read-only".to_owned()),
            Some(ErrorCode::SystemIoFailure) => {
                Self::Unwritable("its disk is full, read-only or failing (disk I/O error)".to_owned())
            }
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl Sqlite {
    /// Makes the file if there is none, and brings it to the present format.
    pub fn open(path: &Path) -> Result<Self> {
        let folder = path.parent().unwrap_or(path);
        let unwritable =
            |error: std::io::Error| LedgerError::Unwritable(format!("its folder cannot be written: {error}"));
        std::fs::create_dir_all(folder).map_err(unwritable)?;
        // SQLite does not say why it cannot open a file, so the folder is tried too.
        Self::open_in_folder(path)
            .map_err(|error| tempfile::tempfile_in(folder).map_or_else(unwritable, |_| error))
    }

    fn open_in_folder(path: &Path) -> Result<Self> {
        let connection =
            SqliteConnection::open(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
        connection.set_up_for_writing()?;
        let is_new = schema::migrate(&connection)?;
        Ok(Self { path: path.to_owned(), is_new, files: Mutex::new(file_ids(path)) })
    }
}

impl Database for Sqlite {
    fn connect(&self, purpose: Purpose) -> Result<Box<dyn Connection>> {
        let ([file, log], [known_file, known_log]) = (file_ids(&self.path), *locked(&self.files));
        if file.is_none() {
            return Err(gone());
        }
        // SQLite would apply the old file's write-ahead log to the new file, and corrupt it.
        if file != known_file && log.is_some() && log == known_log {
            let cause = "another file was put in its place; stop `serve`, and use `pullsmith restore`";
            return Err(LedgerError::Lost(cause.to_owned()));
        }
        let connection = SqliteConnection::open(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        if ensure_known(connection.format()?)? == 0 {
            return Err(gone());
        }
        match purpose {
            Purpose::Read => connection.inner.pragma_update(None, "query_only", true)?,
            Purpose::Write | Purpose::Bulk => connection.set_up_for_writing()?,
        }
        if purpose == Purpose::Write {
            // With the defaults, a savepoint would spill to a file, and a full batch would not fit in the cache.
            connection.inner.execute_batch("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000")?;
        }
        *locked(&self.files) = file_ids(&self.path);
        Ok(Box::new(connection))
    }

    fn is_new(&self) -> bool {
        self.is_new
    }

    fn lease(&self, _: &str, _: LeaseMode) -> Result<Option<Lease>> {
        Ok(Some(Lease(None)))
    }
}

impl SqliteConnection {
    fn open(path: &Path, flags: OpenFlags) -> Result<Self> {
        let mut inner = rusqlite::Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        inner.busy_handler(Some(wait_for_lock))?;
        inner.set_prepared_statement_cache_capacity(96);
        Ok(Self { inner, path: path.to_owned(), file: file_id(path), failed_checkpoint: None })
    }

    pub fn read_only(path: &Path) -> Result<Self> {
        Self::open(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
    }

    /// A new ledger in the empty file at `path`. It has no write-ahead log, so the one file is all of it.
    pub fn standalone(path: &Path) -> Result<Self> {
        let connection = Self::open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        schema::migrate(&connection).map(|_| connection)
    }

    pub fn in_memory() -> Result<Self> {
        Self::standalone(Path::new(":memory:"))
    }

    fn set_up_for_writing(&self) -> Result<()> {
        // A database that is not ours to use is refused before anything is set in it.
        ensure_known(self.format()?)?;
        // The change to WAL does not wait for a lock by itself.
        for tries in 0.. {
            match self.inner.pragma_update(None, "journal_mode", "WAL").map_err(LedgerError::from) {
                Err(LedgerError::Busy) if wait_for_lock(tries) => {}
                settled => {
                    settled?;
                    break;
                }
            }
        }
        Ok(self
            .inner
            .execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?)
    }

    /// Tells whether the readers let go in time.
    fn empty_log(&mut self) -> rusqlite::Result<bool> {
        self.inner.busy_timeout(CHECKPOINT_WAIT)?;
        let is_blocked =
            self.inner.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
        self.inner.busy_handler(Some(wait_for_lock))?;
        Ok(!is_blocked?)
    }

    /// The system lets a deleted file be written, and all that was written is then lost.
    fn while_in_place(&self, sql: &str) -> rusqlite::Result<bool> {
        if file_id(&self.path) != self.file {
            return Ok(false);
        }
        self.inner.prepare_cached(sql)?.execute([]).map(|_| true)
    }
}

impl ToSql for Value<'_> {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        let value = match self {
            Self::Null(_) => ValueRef::Null,
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Bytes(bytes) => ValueRef::Blob(bytes),
        };
        value.to_sql(place)
    }
}

fn owned(value: ValueRef<'_>) -> Result<Value<'static>> {
    let unfit = || LedgerError::Failed("a stored value is neither a whole number, text nor bytes".to_owned());
    Ok(match value {
        ValueRef::Null => Value::Null(None),
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Text(text) => Value::Text(str::from_utf8(text).map_err(|_| unfit())?.to_owned().into()),
        ValueRef::Blob(bytes) => Value::Bytes(bytes.to_vec().into()),
        ValueRef::Real(_) => return Err(unfit()),
    })
}

impl Connection for SqliteConnection {
    fn query(&self, sql: &str, params: &[Value<'_>]) -> Result<Vec<Row>> {
        let mut statement = self.inner.prepare_cached(sql)?;
        let columns = statement.column_count();
        let rows = statement.query_and_then(params_from_iter(params), |row| {
            (0..columns).map(|column| owned(row.get_ref(column)?)).collect()
        });
        rows?.collect()
    }

    fn execute(&self, sql: &str, params: &[Value<'_>]) -> Result<usize> {
        Ok(self.inner.prepare_cached(sql)?.execute(params_from_iter(params))?)
    }

    fn send_each(&self, statement: &Repeated<'_>) -> Result<()> {
        let mut prepared = self.inner.prepare_cached(statement.sql)?;
        for params in &statement.params {
            prepared.execute(params_from_iter(params.iter()))?;
        }
        Ok(())
    }

    fn is_remote(&self) -> bool {
        false
    }

    fn begin(&self, isolation: Isolation) -> Result<()> {
        let sql = match isolation {
            Isolation::View | Isolation::Statement => "BEGIN",
            Isolation::Accounts | Isolation::Exclusive => "BEGIN IMMEDIATE",
        };
        self.while_in_place(sql)?.then_some(()).ok_or_else(gone)
    }

    /// A writer has the whole file to itself already.
    fn lock(&self, _: &[String]) -> Result<()> {
        Ok(())
    }

    fn end_read(&self, _: Isolation) -> Result<()> {
        self.send("ROLLBACK", &[])
    }

    fn commit(&self) -> Result<()> {
        match self.while_in_place("COMMIT") {
            // All of it was written, so it may be found there after a crash.
            Err(error) if error.sqlite_extended_error_code() == Some(ffi::SQLITE_IOERR_FSYNC) => {
                Err(LedgerError::Unconfirmed(error.to_string()))
            }
            committed => committed?.then_some(()).ok_or_else(gone),
        }
    }

    fn maintain(&mut self) {
        let is_paused = self.failed_checkpoint.is_some_and(|time| time.elapsed() < CHECKPOINT_PAUSE);
        if !is_paused && log_path(&self.path).metadata().is_ok_and(|log| log.len() > LOG_BYTES) {
            self.failed_checkpoint = (!self.empty_log().unwrap_or(false)).then(Instant::now);
        }
    }

    fn format(&self) -> Result<u32> {
        let facts = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                     FROM pragma_user_version, pragma_application_id";
        let (format, application, tables): (u32, i64, u32) = one_row(self, facts, [])?;
        if application != i64::from(APPLICATION_ID) && tables > 0 {
            return Err(LedgerError::Failed("it is another program's database".to_owned()));
        }
        Ok(format)
    }

    fn define(&self, script: &str, format: u32) -> Result<()> {
        self.inner.execute_batch(script)?;
        self.inner.pragma_update(None, "application_id", APPLICATION_ID)?;
        Ok(self.inner.pragma_update(None, "user_version", format)?)
    }

    fn last_id(&self, table: &str) -> Result<i64> {
        let rows = all_rows(self, "SELECT seq FROM sqlite_sequence WHERE name = ?1", [table])?;
        Ok(rows.first().map_or(0, |&(id,)| id))
    }

    fn set_last_id(&self, table: &str, id: i64) -> Result<()> {
        self.send("DELETE FROM sqlite_sequence WHERE name = ?1", &[table.value()])?;
        self.send("INSERT INTO sqlite_sequence VALUES (?1, ?2)", &[table.value(), id.value()])
    }
}
