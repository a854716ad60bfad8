//! Reserves a little disk space. SQLite needs 32 KiB for its shared memory even to read a ledger, so without a
//! reserve nothing could start on a full disk.

use std::fs;

use crate::{Error, Result, Root};

const FILE: &str = "state/reserve";
const BYTES: usize = 64 << 10;

/// Sets the space aside, if there is room.
pub(super) fn keep(root: &Root) {
    let path = root.path().join(FILE);
    if !path.exists() && fs::write(&path, vec![0; BYTES]).is_err() {
        fs::remove_file(path).ok();
    }
}

/// If `open` fails, gives the space up and tries once more.
pub(super) fn open_with<T>(root: &Root, open: impl Fn() -> Result<T>) -> Result<T> {
    match open() {
        Err(Error::Unavailable(cause)) if is_disk_full(root) => {
            fs::remove_file(root.path().join(FILE)).map_err(|_| Error::Unavailable(cause))?;
            open()
        }
        outcome => outcome,
    }
}

/// A ledger can fail to open for other reasons, such as a database server that is down.
fn is_disk_full(root: &Root) -> bool {
    pullsmith_content::synced_temporary(&root.path().join(FILE), &vec![0; BYTES]).is_err()
}
