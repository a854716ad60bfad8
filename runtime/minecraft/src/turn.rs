//! Locks under `state/game/`. The game has one reply buffer for all RCON clients, so `serve` and `doctor`
//! take turns, and of two `serve`s only one connects. The system releases a lock however its holder ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use pullsmith_engine::Error;

use crate::error::Result;

pub struct Lock {
    _file: File,
}

/// None if another holds it for all of `patience`.
fn take(root: &Path, name: &str, patience: Duration) -> Result<Option<Lock>> {
    let (folder, began) = (root.join("state/game"), Instant::now());
    let failed =
        |error: io::Error| Error::Unavailable(format!("{} cannot be written: {error}", folder.display()));
    // Windows locks only a file that is open for reading or writing, and appending counts as neither.
    let open = || File::options().read(true).write(true).truncate(false).create(true).open(folder.join(name));
    let file = open().or_else(|_| fs::create_dir_all(&folder).and_then(|()| open())).map_err(failed)?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(Lock { _file: file })),
            Err(TryLockError::WouldBlock) if began.elapsed() >= patience => return Ok(None),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            Err(TryLockError::Error(error)) => return Err(failed(error).into()),
        }
    }
}

/// The right to send commands to a server for a moment.
pub fn to_speak(root: &Path, server: &str, patience: Duration) -> Result<Option<Lock>> {
    take(root, &format!("{server}.turn"), patience)
}

/// The right to be the one bridge to a server.
pub fn to_serve(root: &Path, server: &str) -> Result<Option<Lock>> {
    take(root, &format!("{server}.lock"), Duration::ZERO)
}
