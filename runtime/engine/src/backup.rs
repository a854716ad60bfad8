//! Backs a root's ledger up, restores it, and moves it to another database.

use std::path::{Path, PathBuf};

use pullsmith_ledger::{Copied, Lease, Ledger, Location, TransferError};
use serde::Serialize;

use crate::refusal::StaffRefusal;
use crate::root::PublishLock;
use crate::{Engine, Error, Result, Root};

const BACKUPS: &str = "state/backups";

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Restored {
    #[serde(flatten)]
    pub copied: Copied,
    /// A backup of what was replaced, if that was anything.
    pub previous: Option<String>,
}

#[doc(hidden)]
impl Root {
    fn existing_ledger(&self) -> Result<Engine> {
        let location = self.database(&self.settings_at_hand())?;
        Engine::peek(self)?.ok_or_else(|| StaffRefusal::NoLedger { location: location.to_string() }.into())
    }

    fn backup_in(&self, folder: &Path, label: &str) -> PathBuf {
        let time = self.now().strftime("%Y-%m-%dT%H-%M-%S%.3fZ");
        folder.join(format!("{label}-{time}.sqlite"))
    }

    /// Keeps any `serve` from publishing meanwhile.
    fn unserved(&self, engine: &Engine) -> Result<(PublishLock, Lease)> {
        self.lock_for_command()?.zip(engine.lease_for_command()?).ok_or_else(|| StaffRefusal::Served.into())
    }

    /// Copies the ledger to a new file, whether or not it is being served. In a folder, the file is named
    /// by the time.
    pub fn back_up(&self, to: Option<&Path>) -> Result<Copied> {
        let file = match to {
            Some(file) if !file.is_dir() && !file.to_string_lossy().ends_with(std::path::is_separator) => {
                file.to_owned()
            }
            folder => self.backup_in(folder.unwrap_or(&self.path().join(BACKUPS)), "ledger"),
        };
        Ok(self.existing_ledger()?.ledger.back_up(&file)?)
    }

    /// Fills the ledger from a backup. One that is in use is refused unless it is to be `replace`d.
    pub fn restore(&self, backup: &Path, replace: bool) -> Result<Restored> {
        if !backup.is_file() {
            return Err(Error::Invalid(format!("the backup {} is not a file", backup.display())));
        }
        let settings = self.settings_at_hand();
        let engine = Engine::on(self, &settings, Ledger::open(self.database(&settings)?)?);
        let _locks = self.unserved(&engine)?;
        let previous = self.backup_in(&self.path().join(BACKUPS), "before-restore");
        let copied = engine.ledger.restore(backup, replace.then_some(&previous), &self.path().join("state"));
        let copied = copied.map_err(|error| match error {
            TransferError::Occupied(location) => {
                Error::from(StaffRefusal::Occupied { location, can_replace: true })
            }
            other => other.into(),
        })?;
        Ok(Restored { copied, previous: previous.exists().then(|| previous.display().to_string()) })
    }

    /// Copies the ledger into an empty database, and closes the old one to any more writes.
    pub fn move_ledger(&self, database: &str) -> Result<Copied> {
        let (engine, target) = (self.existing_ledger()?, Location::parse(database, self.path())?);
        let _locks = self.unserved(&engine)?;
        let target = Engine::on(self, &engine.settings, Ledger::open(target)?);
        let _target_locks = self.unserved(&target)?;
        Ok(engine.ledger.move_to(&target.ledger)?)
    }
}
