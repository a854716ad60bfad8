//! Chooses the comparisons of odds that a review shows.

use indexmap::IndexSet;
use pullsmith_content::DocumentName;
use pullsmith_rules::catalog::{Catalog, find_set_id};

use crate::Snapshot;
use crate::reload::{Comparison, ContentVersion, OddsChange, differing};

/// The most sets and banners whose odds are worked out. An edit to the shared tiers changes every banner's odds in
/// the same way.
const MOST_WORKED_OUT: usize = 3;

/// Returns the comparisons, and the names of the other sets and banners that change. The edited one always comes
/// first. After the first few, only stated figures are compared, and a comparison is shown only if it has a leap
/// that no earlier one has.
///
/// `snapshots` are those of `old` and `new`, if both can be rolled with.
pub fn changes(
    [old, new]: [&Catalog; 2],
    snapshots: Option<[&Snapshot; 2]>,
    edited: &DocumentName,
    copy_of: Option<&str>,
) -> (Vec<OddsChange>, Vec<String>) {
    let edited = match edited {
        DocumentName::Gacha | DocumentName::Shop | DocumentName::Rewards(_) => None,
        DocumentName::Banner(id) => new.banners.contains_key(id).then_some(id.as_str()),
        DocumentName::Set(id) => find_set_id(id, new.sets.keys().map(|id| id.as_str())).ok(),
    };
    let ids: IndexSet<&str> = (edited.into_iter())
        .chain(differing(&old.banners, &new.banners).filter_map(|(id, _, now)| now.map(|_| id)))
        .chain(differing(&old.sets, &new.sets).filter_map(|(id, _, now)| now.map(|_| id)))
        .collect();
    let (mut shown, mut others) = (Vec::<OddsChange>::new(), Vec::new());
    for (index, id) in ids.into_iter().enumerate() {
        let worked_out = snapshots.filter(|_| index < MOST_WORKED_OUT);
        let [before, after] =
            worked_out.map_or([old, new].map(ContentVersion::Stated), |it| it.map(ContentVersion::WorkedOut));
        let change = Comparison::new(before, after, id, copy_of.filter(|_| edited == Some(id))).change();
        let is_news = |leap| shown.iter().all(|earlier| !earlier.figures.contains(leap));
        if index < MOST_WORKED_OUT || change.leaps().any(is_news) {
            shown.push(change);
        } else {
            others.push(change.name);
        }
    }
    shown.extend(Some(Comparison::of_economy(old, new).change()).filter(|change| !change.figures.is_empty()));
    (shown, others)
}

/// Returns the `live` content with the sets, banners and economy that an edit changes from `on_disk` to `edited`. It stands
/// in for what would go live when errors in other files keep that from being built.
pub fn with_edit(live: &Catalog, on_disk: &Catalog, edited: &Catalog) -> Catalog {
    let mut catalog = live.clone();
    for (id, ..) in differing(&on_disk.sets, &edited.sets) {
        catalog.sets.extend(edited.sets.get(id).map(|set| (id.into(), set.clone())));
    }
    for (id, ..) in differing(&on_disk.banners, &edited.banners) {
        catalog.banners.extend(edited.banners.get(id).map(|banner| (id.into(), banner.clone())));
    }
    if on_disk.economy != edited.economy {
        catalog.economy = edited.economy.clone();
    }
    catalog
}
