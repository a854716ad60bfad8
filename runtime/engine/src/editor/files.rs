//! Reads a content file, and replaces it in one step.

use std::io;

use pullsmith_content::{
    decode_text, edit_document, put_in_place, read_content, read_json, synced_temporary,
};

use super::Document;
use crate::refusal::StaffRefusal;
use crate::{Error, Result, Root};

pub struct File {
    pub path: String,
    pub bytes: Vec<u8>,
}

pub fn diff(before: &[u8], after: &[u8]) -> String {
    let [before, after] = [before, after].map(decode_text);
    similar::TextDiff::from_lines(&before, &after).unified_diff().context_radius(1).to_string()
}

impl File {
    pub fn read(root: &Root, path: &str) -> Result<Self> {
        let bytes = read_content(root.path(), path).map_err(|fault| Error::Content(vec![*fault]))?;
        Ok(Self { path: path.to_owned(), bytes })
    }

    pub fn version(&self) -> String {
        blake3::hash(&self.bytes).to_hex()[..16].to_owned()
    }

    pub fn document(&self) -> Result<Document> {
        let value = read_json(&self.path, &self.bytes).map_err(Error::Content)?;
        Ok(Document { path: self.path.clone(), version: self.version(), value })
    }

    /// Returns whether the file already says `value`, so that writing it would change nothing.
    pub fn says(&self, value: &serde_json::Value) -> bool {
        edit_document(&self.path, &self.bytes, value).is_ok_and(|edited| edited == self.bytes)
    }

    /// Replaces the file if it still has `version`. With `None`, the file must not exist yet.
    pub fn replace(&self, root: &Root, version: Option<&str>) -> Result<()> {
        // If the file is a link, its target is replaced and the link stays.
        let target = root.path().join(&self.path);
        let target = target.canonicalize().unwrap_or(target);
        let unwritable =
            |error: io::Error| Error::Unavailable(format!("{} cannot be written: {error}", self.path));
        let temporary = synced_temporary(&target, &self.bytes).map_err(unwritable)?;
        // Compiling took a while, so the version is checked again at the last moment.
        let persisted = match version {
            Some(version) if Self::read(root, &self.path)?.version() == version => {
                put_in_place(temporary, &target)
            }
            Some(_) => return Err(StaffRefusal::FileChanged { path: self.path.clone() }.into()),
            None => temporary.into_temp_path().persist_noclobber(&target).map_err(io::Error::from),
        };
        persisted.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => StaffRefusal::FileExists { path: self.path.clone() }.into(),
            _ => unwritable(error),
        })
    }
}
