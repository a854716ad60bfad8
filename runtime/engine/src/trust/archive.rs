//! Past revisions, as the ledger has archived them.

use std::collections::VecDeque;
use std::sync::Arc;

use pullsmith_ledger::Books;
use pullsmith_rules::plugin::PluginLimits;

use crate::plugins::Plugins;
use crate::{Result, Snapshot, archived};

/// Neighbours share nearly all of their parts, so many take little room.
const MOST_HELD: usize = 256;

pub struct Archive<'a> {
    books: &'a Books<'a>,
    /// Under the highest limits, so that lowering one cannot fail an old receipt.
    plugins: Arc<Plugins>,
    /// The last used first.
    held: VecDeque<Arc<Snapshot>>,
}

impl<'a> Archive<'a> {
    pub fn new(books: &'a Books<'a>) -> Self {
        Self {
            books,
            plugins: Plugins::new(PluginLimits::CEILING, Arc::new(jiff::Timestamp::now)),
            held: VecDeque::new(),
        }
    }

    pub fn get(&mut self, id: &str) -> Result<Arc<Snapshot>> {
        let place = self.held.iter().position(|snapshot| snapshot.revision().id == id);
        let snapshot = match place.and_then(|place| self.held.remove(place)) {
            Some(known) => known,
            None => {
                let last = self.held.front().map(|last| &**last);
                let revision = archived::revision(self.books, id, last.map(Snapshot::revision))?;
                Snapshot::new(revision.into(), last, &self.plugins).into()
            }
        };
        self.held.push_front(snapshot.clone());
        self.held.truncate(MOST_HELD);
        Ok(snapshot)
    }
}
