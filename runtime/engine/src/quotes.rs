//! What a player is shown before they pay: their quote now, and the revision that an earlier page was drawn from.

use pullsmith_content::Revision;
use pullsmith_ledger::PlayerRef;
use pullsmith_rules::limit::Allowance;
use pullsmith_rules::limits::ROLLS_PER_REQUEST;
use pullsmith_rules::plugin::{Participant, Subject};

use crate::error::within;
use crate::handles::Play;
use crate::limits::Limits;
use crate::plugins::{Quote, Say, Target};
use crate::{Result, Snapshot, Standing};

impl Play<'_> {
    /// Returns what a player, or else a new one, is shown for a set or a banner of `live`. With a `count`, it has the
    /// price of that many.
    pub fn quote(
        &self,
        live: &Snapshot,
        named: Option<&PlayerRef>,
        target: Target<'_>,
        count: Option<u32>,
        say: Say,
    ) -> Result<Quote> {
        count.map_or(Ok(()), |count| within("`count`", count, ROLLS_PER_REQUEST))?;
        let subject = target.find(live.catalog())?;
        Ok(Quote {
            limit: self.allowance(named, &subject)?,
            pulls_left: self.pulls_left(named, &subject)?,
            ..self.quote_under_rules(live, named, subject, count, say)?
        })
    }

    fn allowance(&self, named: Option<&PlayerRef>, subject: &Subject) -> Result<Option<Allowance>> {
        let limit = match subject {
            Subject::Set(set) => set.limit,
            Subject::Banner(banner) => banner.limit,
        };
        if limit.is_none() {
            return Ok(None);
        }
        let counter = self.with_limits(named, |limits| match subject {
            Subject::Set(set) => limits.of_set(set),
            Subject::Banner(banner) => limits.of_banner(banner),
        });
        Ok(counter?.map(|counter| counter.allowance))
    }

    fn pulls_left(&self, named: Option<&PlayerRef>, subject: &Subject) -> Result<Option<u64>> {
        match subject {
            Subject::Banner(banner) if banner.has_capped_prizes() => {
                self.with_limits(named, |limits| Ok(banner.most_pulls(&limits.of_prizes(banner)?.won)))
            }
            _ => Ok(None),
        }
    }

    fn with_limits<T>(
        &self,
        named: Option<&PlayerRef>,
        read: impl FnOnce(&Limits<'_>) -> Result<T>,
    ) -> Result<T> {
        self.engine.ledger.read(|books| {
            let player = named.map(|named| books.player_id(named)).transpose()?.flatten();
            read(&Limits::new(books, &self.engine.context.live(books)?, player, self.engine.root().now()))
        })
    }

    fn quote_under_rules(
        &self,
        live: &Snapshot,
        named: Option<&PlayerRef>,
        subject: Subject,
        count: Option<u32>,
        say: Say,
    ) -> Result<Quote> {
        let Some(ruled) = live.rules_of(&subject) else {
            return live.plugins.without_rules(subject).quote(Participant::default(), None, count, say);
        };
        let standing = match ruled.has_plain_quote() {
            true => Standing::default(),
            false => self.engine.ledger.read(|books| {
                let player = named.map(|named| books.player(named)).transpose()?.flatten();
                Standing::for_request(books, player.map(|player| player.id), &subject)
            })?,
        };
        let pity = if let Subject::Banner(banner) = &subject { Some(standing.pity_on(banner)) } else { None };
        ruled.quote(ruled.participant(&standing)?, pity.as_ref(), count, say)
    }

    /// The archived revision that a page was drawn from, to tell its player what has changed since.
    pub fn revision_shown(&self, id: &str) -> Result<Revision> {
        let live = self.engine.live()?;
        self.engine.ledger.read(|books| crate::archived::revision(books, id, Some(live.revision())))
    }
}
