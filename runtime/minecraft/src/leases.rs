//! The leases on a game server, which are locked files under `state/game/`.
//!
//! The game has one reply buffer for all RCON clients, so `serve` and `doctor` take turns, and of two
//! `serve`s only one connects. The system releases a lease however its process ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use pullsmith_engine::Error;

use crate::error::Result;

pub struct FileLease {
    _file: File,
}

/// Returns `None` if another process keeps the lease for all of `timeout`.
fn take(root: &Path, name: &str, timeout: Duration) -> Result<Option<FileLease>> {
    let (folder, began) = (root.join("state/game"), Instant::now());
    let failed =
        |error: io::Error| Error::Unavailable(format!("{} cannot be written: {error}", folder.display()));
    // Windows locks only a file that is open for reading or writing, and appending counts as neither.
    let open = || File::options().read(true).write(true).truncate(false).create(true).open(folder.join(name));
    let file = open().or_else(|_| fs::create_dir_all(&folder).and_then(|()| open())).map_err(failed)?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(FileLease { _file: file })),
            Err(TryLockError::WouldBlock) if began.elapsed() >= timeout => return Ok(None),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            Err(TryLockError::Error(error)) => return Err(failed(error).into()),
        }
    }
}

/// Takes the right to send commands to a server for a moment.
pub fn on_console(root: &Path, server: &str, timeout: Duration) -> Result<Option<FileLease>> {
    take(root, &format!("{server}.turn"), timeout)
}

/// Takes the right to be the one bridge to a server.
pub fn on_bridge(root: &Path, server: &str) -> Result<Option<FileLease>> {
    take(root, &format!("{server}.lock"), Duration::ZERO)
}
