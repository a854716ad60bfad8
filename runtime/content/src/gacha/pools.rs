//! Checks pools and the weights of their entries.

use pullsmith_rules::banner::{Entry, Pool};
use pullsmith_rules::limit::Limit;

use super::format::PoolFile;
use super::tiers::TierSpec;
use crate::faults::Faults;
use crate::prizes::{EntryForm, KnownNames, PrizeSpec};
use crate::shape::{At, Field, Id, List, Text, Weight, whole_weights};

/// An entry that still lacks its tier's defaults, as one pool can serve the tiers of several banners.
struct EntrySpec {
    prize: PrizeSpec,
    weight: u64,
    limit: Option<Limit>,
    picture: Option<String>,
}

#[derive(Default)]
pub struct PoolSpec {
    featured: Vec<EntrySpec>,
    others: Vec<EntrySpec>,
}

impl PoolSpec {
    pub fn check(file: &At<PoolFile>, names: &KnownNames<'_>, faults: &mut Faults) -> Self {
        if file.featured.is_empty() && file.others.is_empty() {
            faults.error(
                file.span,
                "the pool is empty",
                "give it `featured` or `others`, such as `others: [\"pidgey\"]`",
            );
        }
        let mut specs = |list: &Field<List<EntryForm>>| {
            let weight = |form: &At<EntryForm>| {
                form.0.weight.at().cloned().unwrap_or(At { value: Weight(1.0), span: form.span })
            };
            let weights = whole_weights(&list.items().iter().map(weight).collect::<Vec<_>>(), faults);
            let spec = |(form, weight): (&At<EntryForm>, u64)| {
                let prize = PrizeSpec::read(&form.0, form.span, names, faults)?;
                let picture = form.0.picture.at().map(|typed| picture_name("picture", typed, faults));
                Some(EntrySpec { prize, weight, limit: form.0.limit.limit(), picture })
            };
            list.items().iter().zip(weights).filter_map(spec).collect()
        };
        Self { featured: specs(&file.featured), others: specs(&file.others) }
    }

    /// Returns the key of each prize that names a picture, with that picture.
    pub fn pictures(&self) -> impl Iterator<Item = (String, String)> {
        let specs = self.featured.iter().chain(&self.others);
        specs.filter_map(|spec| spec.picture.clone().map(|picture| (spec.prize.picture_key(), picture)))
    }

    pub fn for_tier(&self, tier: &TierSpec) -> Pool {
        let finish = |spec: &EntrySpec| Entry {
            weight: spec.weight,
            prize: spec.prize.finish(&tier.pokemon),
            limit: spec.limit,
        };
        Pool {
            featured: self.featured.iter().map(finish).collect(),
            others: self.others.iter().map(finish).collect(),
        }
    }
}

/// Reads the name of a picture in one of the folders under `assets/`.
pub fn picture_name(key: &str, typed: &At<Text>, faults: &mut Faults) -> String {
    if typed.contains(['/', '\\', ':']) || typed.starts_with('.') {
        let message = format!("`{key}` must be a bare file name, not a path");
        faults.error(typed.span, message, "write it like \"psychic_storm.png\"");
    }
    if let Some((message, _)) = Id::windows_objection(&typed.to_ascii_lowercase()) {
        faults.warning(typed.span, message, "rename the picture");
    }
    typed.to_string()
}
