//! Backups, restores and moves. Each is one transaction, which commits only once every row has been read
//! back and found equal. A backup is an SQLite file, whichever database it is of.

mod error;
mod tables;

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;
use tempfile::TempPath;

pub use self::error::TransferError;
use crate::books::Books;
use crate::driver::{self, Connection, Isolation, Purpose, one_row};
use crate::error::LedgerError;
use crate::format::ensure_known;
use crate::ledger::{Ledger, unopenable};
use crate::sqlite::SqliteConnection;
use crate::value::Param;

type Result<T> = std::result::Result<T, TransferError>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Copied {
    pub from: String,
    pub to: String,
    /// By table.
    pub rows: BTreeMap<String, u64>,
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> TransferError {
    move |cause| TransferError::Unwritable { path: path.display().to_string(), cause }
}

/// An empty file that only its owner can read, and that is deleted unless it is kept.
fn temporary_file_in(folder: &Path) -> Result<TempPath> {
    let make = || tempfile::Builder::new().prefix(".pullsmith-").suffix(".part").tempfile_in(folder);
    Ok(std::fs::create_dir_all(folder).and_then(|()| make()).map_err(unwritable(folder))?.into_temp_path())
}

fn is_occupied(connection: &dyn Connection) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM tokens)";
    Ok(one_row::<(bool,)>(connection, sql, [])?.0)
}

impl Ledger {
    /// Writes the books as they are at one moment to a new file, while others go on using them.
    pub fn back_up(&self, file: &Path) -> Result<Copied> {
        let to = file.display().to_string();
        if file.exists() {
            return Err(TransferError::Exists(to));
        }
        let folder = file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        let copy = temporary_file_in(folder)?;
        let (from, into) = (self.database.connect(Purpose::Bulk)?, SqliteConnection::standalone(&copy)?);
        from.begin(Isolation::View).and_then(|()| into.begin(Isolation::Exclusive))?;
        let rows = tables::copy(&*from, &into)?;
        into.commit()?;
        drop(into);
        copy.persist_noclobber(file).map_err(|failed| unwritable(file)(failed.error))?;
        // This puts the file's name on disk too, on the systems that can open a folder.
        std::fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(Copied { from: self.location().to_string(), to, rows })
    }

    /// Replaces the books with a backup's, which is only read. Where there are players or tokens to lose,
    /// it needs a file to `save` them in first. `scratch` is a folder with room for one copy.
    pub fn restore(&self, backup: &Path, save: Option<&Path>, scratch: &Path) -> Result<Copied> {
        // An older format is migrated in a copy, so that the backup stays as it is.
        let copy = temporary_file_in(scratch)?;
        let read = || {
            let original = SqliteConnection::read_only(backup)?;
            if ensure_known(original.format()?)? == 0 {
                return Err(LedgerError::Failed("it is empty".to_owned()));
            }
            original.execute("VACUUM INTO ?1", &[copy.to_string_lossy().value()])?;
            SqliteConnection::standalone(&copy)
        };
        let from = read().map_err(|error| unopenable(&backup.into(), error))?;
        let rows = self.fill_from(&from, save)?;
        Ok(Copied { from: backup.display().to_string(), to: self.location().to_string(), rows })
    }

    /// Copies the books into an empty ledger. This one then takes no more writes, and says where they went.
    pub fn move_to(&self, target: &Self) -> Result<Copied> {
        // This is asked before any lock is taken, since the target may be this very ledger under another name.
        if is_occupied(&*target.database.connect(Purpose::Read)?)? {
            return Err(TransferError::Occupied(target.location().to_string()));
        }
        if !is_occupied(&*self.database.connect(Purpose::Read)?)? {
            return Err(TransferError::Empty(self.location().to_string()));
        }
        let (from, to) = (
            driver::begin(&*self.database, None, Purpose::Bulk, Isolation::Exclusive)?,
            target.location().to_string(),
        );
        let books = Books::new(&*from, Isolation::Exclusive);
        books.ensure_in_use()?;
        books.execute("UPDATE ledger SET moved_to = ?1", [&to])?;
        let rows = target.fill_from(&*from, None)?;
        from.commit()?;
        Ok(Copied { from: self.location().to_string(), to, rows })
    }

    fn fill_from(&self, from: &dyn Connection, save: Option<&Path>) -> Result<BTreeMap<String, u64>> {
        let into = driver::begin(&*self.database, None, Purpose::Bulk, Isolation::Exclusive)?;
        if is_occupied(&*into)? {
            self.back_up(save.ok_or_else(|| TransferError::Occupied(self.location().to_string()))?)?;
        }
        let rows = tables::copy(from, &*into)?;
        into.commit()?;
        Ok(rows)
    }
}
