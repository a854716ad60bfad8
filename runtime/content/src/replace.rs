//! Replaces a file in one step, so that no reader, and no crash, sees half of it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Creates an empty temporary file that is to be renamed to `path`. It gets ordinary permissions instead of
/// a temporary file's private ones, and a name that the watcher ignores.
pub fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.prefix(".draft").tempfile_in(folder)
}

/// Creates a temporary file with `bytes` synced to the disk, and with the permissions of the file that it is to replace.
pub fn synced_temporary(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut temporary = temporary_beside(path)?;
    temporary.write_all(bytes)?;
    if let Ok(old) = fs::metadata(path) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file().sync_all().map(|()| temporary)
}

/// Closes the temporary file and renames it to `path`.
pub fn put_in_place(temporary: NamedTempFile, path: &Path) -> io::Result<()> {
    // On Windows `persist` cannot replace a file that is open, and `fs::rename` can. There `keep` also
    // clears the mark of a temporary file.
    let kept = temporary.into_temp_path().keep()?;
    fs::rename(&kept, path).inspect_err(|_| drop(fs::remove_file(&kept)))
}

pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    put_in_place(synced_temporary(path, bytes)?, path)
}
