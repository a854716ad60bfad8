//! What every kind of request has to say for itself.

use jiff::Timestamp;
use pullsmith_ledger::{Books, Event, Player, Receipt, Subject};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::plugin;

use crate::engine::Live;
use crate::limits::Limits;
use crate::rolls::Roll;
use crate::{Engine, Result};

/// A request is carried out in two halves. `prepare` reads the books, and `roll` is a pure function of what it found,
/// the revision and the seed. That is what lets a plugin roll away from the ledger's writer, and a receipt replay.
pub(super) trait Action: Send + Sync + 'static {
    /// All that `roll` needs to know about the player.
    type Inputs: PartialEq + Send + 'static;

    /// Refuses what no state of the books could make right, before the request waits for the writer.
    fn check(&self) -> Result<()>;

    /// What it is for, and a digest of that thing's price and odds. It is None unless it is for a set or a banner, and any
    /// other request that pays checks its terms with [`Roll::ensure_terms`].
    fn terms(&self, _catalog: &Catalog) -> Result<Option<(Subject, String)>> {
        Ok(None)
    }

    /// Refuses what cannot be done as things stand. Whether the player can pay is checked by the ledger.
    fn prepare(&self, transaction: &Transaction<'_>) -> Result<Self::Inputs>;

    /// Adds the postings to `roll`, and gives the event that explains them.
    fn roll(&self, inputs: &Self::Inputs, roll: &mut Roll<'_>) -> Result<Event>;

    /// The set or banner that it is for, if that has rules.
    fn ruled_subject(&self, _catalog: &Catalog) -> Option<plugin::Subject> {
        None
    }

    /// Runs once the receipt is on disk.
    fn after(&self, _engine: &Engine, _receipt: &Receipt) {}
}

/// One attempt at a request, within the ledger's writer.
pub(super) struct Transaction<'a> {
    pub books: &'a Books<'a>,
    pub live: &'a Live,
    pub player: &'a Player,
    pub now: Timestamp,
    pub seed: u64,
}

impl Transaction<'_> {
    pub fn catalog(&self) -> &Catalog {
        self.live.snapshot.catalog()
    }

    pub fn limits(&self) -> Limits<'_> {
        Limits::new(self.books, self.live, Some(self.player.id), self.now)
    }
}
