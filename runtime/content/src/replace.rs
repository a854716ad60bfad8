//! Replaces a file in one step, so that no reader, and no crash, sees half of it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// An empty file that is to be renamed to `path`. It gets the usual permissions, not a secret's, and a
/// name that the watcher passes over.
pub fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.prefix(".draft").tempfile_in(folder)
}

/// A draft with `bytes` safely on the disk, and the permissions of the file that it is to replace.
pub fn synced_draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = draft_beside(path)?;
    draft.write_all(bytes)?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all().map(|()| draft)
}

/// Closes the draft and renames it to `path`.
pub fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    // On Windows `persist` cannot replace a file that is open, and `fs::rename` can. There `keep` also
    // clears the mark of a temporary file.
    let kept = draft.into_temp_path().keep()?;
    fs::rename(&kept, path).inspect_err(|_| drop(fs::remove_file(&kept)))
}

pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    put_in_place(synced_draft(path, bytes)?, path)
}
