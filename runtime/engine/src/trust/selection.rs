//! Which receipts a refund is for.

use std::collections::BTreeSet;

use pullsmith_ledger::{Books, ReceiptId, Search};
use pullsmith_rules::catalog::NotFound;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{known_player, known_receipt, revisions};
use crate::banners::read_time;
use crate::engine::Live;
use crate::{Error, Result};

/// Either `receipts`, or the pulls, openings and purchases that all of the rest hold for.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Selection {
    /// A grant can be named here too, and is then taken back.
    pub receipts: Vec<String>,
    pub player: Option<String>,
    /// `pull`, `open` or `buy`.
    pub kind: Option<String>,
    pub banner: Option<String>,
    pub set: Option<String>,
    pub revision: Option<String>,
    /// With `banner` or `set`: those made whenever it had the odds that it had in this revision.
    pub odds_of: Option<String>,
    /// Such as `2027-03-26 18:00`, in the rotation's zone unless it has an offset.
    pub since: Option<String>,
    pub until: Option<String>,
}

fn invalid<T>(message: &str) -> Result<T> {
    Err(Error::Invalid(message.to_owned()))
}

impl Selection {
    /// Gives their ids newest first, so that a rule's state can be wound back step by step.
    pub(super) fn find(&self, books: &Books<'_>, live: &Live) -> Result<Vec<ReceiptId>> {
        let filters = [
            &self.player,
            &self.kind,
            &self.banner,
            &self.set,
            &self.revision,
            &self.odds_of,
            &self.since,
            &self.until,
        ];
        if filters.into_iter().flatten().any(|text| text.trim().is_empty()) {
            return invalid("an empty filter would select everything; leave it out");
        }
        match (self.receipts.is_empty(), filters.iter().all(|filter| filter.is_none())) {
            (true, true) => invalid(
                "choose what to refund: receipts, a player, a kind, a banner, a set, a revision or a time",
            ),
            (false, false) => invalid("name receipts or give filters, not both"),
            (true, false) => Ok(books.refundable(&self.search(books, live)?)?),
            (false, true) => {
                let named = |id: &String| match known_receipt(books, id)? {
                    found if found.receipt.event.refund_policy().is_some() => Ok(found.id),
                    found => invalid(&format!(
                        "receipt {id} is a {}, which cannot be refunded",
                        found.receipt.event.kind()
                    )),
                };
                let ids = self.receipts.iter().map(named).collect::<Result<BTreeSet<ReceiptId>>>()?;
                Ok(ids.into_iter().rev().collect())
            }
        }
    }

    fn search(&self, books: &Books<'_>, live: &Live) -> Result<Search> {
        let (catalog, zone) = (live.snapshot.catalog(), live.row.rotation.plan().cadence.zone());
        if self.kind.as_deref().is_some_and(|kind| !Search::KINDS.contains(&kind)) {
            return invalid("the kind to refund must be `pull`, `open` or `buy`");
        }
        // A set or banner that has since been deleted is still known by its receipts.
        let subject = |typed: &str, found: Result<&str, NotFound>| match found {
            Ok(id) => Ok(id.to_owned()),
            Err(_)
                if !books
                    .refundable(&Search { subject: Some(typed.into()), ..Search::default() })?
                    .is_empty() =>
            {
                Ok(typed.to_owned())
            }
            Err(unknown) => Err(Error::from(unknown)),
        };
        let subject = match (&self.banner, &self.set) {
            (Some(_), Some(_)) => return invalid("give a banner or a set, not both"),
            (Some(typed), None) => {
                Some(subject(typed, catalog.banner(typed).map(|banner| banner.id.as_str()))?)
            }
            (None, Some(typed)) => Some(subject(typed, catalog.set(typed).map(|set| set.id.as_str()))?),
            (None, None) => None,
        };
        let revisions = self.revisions(books, subject.as_deref())?;
        let player = self.player.as_ref().map(|typed| known_player(books, &typed.parse()?)).transpose()?;
        let [since, until] =
            [&self.since, &self.until].map(|it| it.as_ref().map(|time| read_time(time, &zone)).transpose());
        let player = player.map(|player| player.id);
        Ok(Search { player, kind: self.kind.clone(), subject, revisions, since: since?, until: until? })
    }

    /// None where any revision will do.
    fn revisions(&self, books: &Books<'_>, subject: Option<&str>) -> Result<Option<BTreeSet<String>>> {
        let not_found = |message| NotFound { message, hint: "`pullsmith revisions` lists them".to_owned() };
        for revision in self.revision.iter().chain(&self.odds_of) {
            if !books.has_revision(revision)? {
                return Err(not_found(format!("there is no revision `{}`", revision.escape_debug())).into());
            }
        }
        match (&self.revision, &self.odds_of, subject) {
            (revision, None, _) => Ok(revision.clone().map(|revision| [revision].into())),
            (Some(_), Some(_), _) => invalid("give `revision` or `odds_of`, not both"),
            (None, Some(_), None) => {
                invalid("`odds_of` (--odds-of) needs the banner or the set whose odds are meant")
            }
            (None, Some(revision), Some(subject)) => {
                let part = format!("{}/{subject}", if self.banner.is_some() { "banner" } else { "set" });
                let absent = || not_found(format!("the revision `{revision}` did not have `{subject}`"));
                Ok(Some(revisions::with_same_odds(books, revision, &part)?.ok_or_else(absent)?))
            }
        }
    }
}
