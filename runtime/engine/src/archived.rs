//! Reads a revision back from the ledger's archive.

use pullsmith_content::{Manifest, Revision};
use pullsmith_ledger::Books;

use crate::{Error, Result};

/// Restores the revision `id`. Parts that it shares with `previous` are not read again.
pub(crate) fn revision(books: &Books<'_>, id: &str, previous: Option<&Revision>) -> Result<Revision> {
    restore(books, id, books.manifest(id)?, previous)
}

/// Restores the parts in `manifest`, which may list only some of a revision's.
pub(crate) fn restore(
    books: &Books<'_>,
    id: &str,
    manifest: Manifest,
    previous: Option<&Revision>,
) -> Result<Revision> {
    Revision::restore(id, manifest, previous, |hash| books.part(hash).map_err(Error::from))
}
