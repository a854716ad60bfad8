//! Builds one banner from its file and the shared rules.

use std::collections::BTreeMap;

use pullsmith_rules::banner::{Banner, BannerKind, Pool};
use pullsmith_rules::names;
use pullsmith_rules::plugin::Rules;

use super::format::BannerFile;
use super::pools::{PoolSpec, picture_name};
use super::tiers::{self, TierSpec};
use super::{GachaDefaults, SharedTiers};
use crate::faults::Faults;
use crate::prizes::KnownNames;
use crate::schedule::window;
use crate::shape::{At, Field, Text};
use crate::source::quoted;

/// Builds a banner. It returns `None` if an error, here or in `gacha.ron`, leaves its tiers unknown.
pub fn build(
    id: &str,
    file: &At<BannerFile>,
    shared: &GachaDefaults,
    names: &KnownNames<'_>,
    rules: Rules,
    faults: &mut Faults,
) -> Option<Banner> {
    let kind = file.kind.or(BannerKind::Limited);
    if let Some(span) =
        file.schedule.span().filter(|_| kind == BannerKind::Permanent && !file.schedule.is_empty())
    {
        faults.warning(
            span,
            "a permanent banner is always open, so its `schedule` does nothing",
            "make it `limited`, or remove the schedule",
        );
    }
    let zone = shared.rotation.cadence.zone();
    let schedule = file.schedule.items().iter().filter_map(|file| window(file, &zone, faults)).collect();
    let accent = file.accent.at().and_then(|accent| colour(accent, faults));
    let artwork = file.artwork.at().map(|typed| picture_name("artwork", typed, faults));
    let own_pools: Vec<(&At<String>, PoolSpec)> = (file.pools.entries().iter())
        .map(|(tier, pool)| {
            (tier, pool.as_ref().map(|pool| PoolSpec::check(pool, names, faults)).unwrap_or_default())
        })
        .collect();
    let tiers = match (&file.tiers, &shared.tiers) {
        (Field::Absent, SharedTiers::Given(tiers)) => tiers.clone(),
        (Field::Absent, SharedTiers::Faulty) => return None,
        (Field::Absent, SharedTiers::NoFile) => {
            faults.error(
                file.span,
                "the banner has no tiers",
                "add config/gacha.ron with `tiers`, or give the banner its own",
            );
            return None;
        }
        (own, _) => tiers::build(own, faults)?,
    };
    let mut pictures = BTreeMap::new();
    Some(Banner {
        id: id.into(),
        name: file.name.text().unwrap_or_default(),
        kind,
        pity_group: file
            .pity_group
            .text()
            .unwrap_or_else(|| if kind == BannerKind::Limited { "limited" } else { "permanent" }.into()),
        cost: file.cost.get().and_then(|cost| cost.price()).unwrap_or_else(|| shared.cost.clone()),
        pools: pools(file, &own_pools, &tiers, shared, &mut pictures, faults),
        tiers: tiers.into_iter().map(|spec| spec.tier).collect(),
        duration_seconds: file
            .duration
            .get()
            .map_or(shared.rotation.cadence.period_seconds, |duration| duration.0),
        schedule,
        description: file.description.text(),
        theme: file.theme.text(),
        accent,
        artwork,
        rules,
        pictures,
        limit: file.limit.limit(),
    })
}

fn pools(
    file: &At<BannerFile>,
    own: &[(&At<String>, PoolSpec)],
    tiers: &[TierSpec],
    shared: &GachaDefaults,
    pictures: &mut BTreeMap<String, String>,
    faults: &mut Faults,
) -> Vec<Pool> {
    let ids = || tiers.iter().map(|spec| spec.tier.id.as_str());
    let mut misspelt = Vec::new();
    for (name, _) in own.iter().filter(|(name, _)| !ids().any(|id| id == ***name)) {
        faults.error(name.span, format!("there is no tier {}", quoted(name)), names::hint(name, ids()));
        misspelt.extend(names::closest(name, ids()));
    }
    let pool_for = |spec: &TierSpec| {
        let id = spec.tier.id.as_str();
        let own = own.iter().find(|(name, _)| ***name == id).map(|(_, pool)| pool);
        let pool = own.or_else(|| shared.pools.get(id).map(|(_, pool)| pool));
        if pool.is_none() && !file.pools.is_faulty() && !misspelt.contains(&id) && !shared.pools_are_hidden {
            let hint = format!("add \"{id}\" to `pools` here, or in gacha.ron for all banners");
            faults.error(
                file.pools.span().unwrap_or(file.span),
                format!("the tier `{id}` has no pool"),
                hint,
            );
        }
        pictures.extend(pool.into_iter().flat_map(PoolSpec::pictures));
        pool.unwrap_or(&PoolSpec::default()).for_tier(spec)
    };
    tiers.iter().map(pool_for).collect()
}

/// Reads a colour, and returns it as `#rrggbb`.
pub(crate) fn colour(typed: &At<Text>, faults: &mut Faults) -> Option<String> {
    let digits = typed.trim_start_matches('#').to_ascii_lowercase();
    match digits.len() {
        6 if digits.bytes().all(|byte| byte.is_ascii_hexdigit()) => Some(format!("#{digits}")),
        3 if digits.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
            Some(digits.chars().fold("#".to_owned(), |all, digit| format!("{all}{digit}{digit}")))
        }
        _ => {
            faults.error(
                typed.span,
                format!("{} is not a colour", quoted(typed)),
                "write it like \"#b45cff\"",
            );
            None
        }
    }
}
