//! Builds the banners and their rotation from `gacha.ron` and the banner files.

mod banner;
pub mod format;
mod models;
mod pools;
mod tiers;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use pullsmith_rules::banner::{Banner, BannerKind};
use pullsmith_rules::calendar::{Cadence, RotationPlan};
use pullsmith_rules::catalog::Price;
use pullsmith_rules::ids::BannerId;
use pullsmith_rules::names;

pub(crate) use self::banner::colour;
use self::format::{BannerFile, GachaFile, RotationFile};
use self::pools::PoolSpec;
use self::tiers::TierSpec;
use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::layout::Layout;
use crate::plugins::{PluginFiles, RuleSources, rules_of};
use crate::prizes::KnownNames;
use crate::scan::Files;
use crate::shape::{Zone, read_file};
use crate::source::{Span, quoted};
use crate::species::{Species, fold};

pub type Banners = BTreeMap<BannerId, Arc<Banner>>;

/// Where the files set the things that a later check may have to point at. What a banner inherits is in
/// `gacha.ron`.
#[derive(Debug, Clone, PartialEq)]
pub struct BannerPlaces {
    pub pity_group: Place,
    pub cost: Place,
    pub tiers: Place,
}

/// The result of compiling `gacha.ron` and the banner files.
pub struct BuiltGacha {
    pub banners: Banners,
    pub places: BTreeMap<BannerId, BannerPlaces>,
    pub rotation: RotationPlan,
    pub rules: RuleSources,
    /// The species that prizes may name, with those of add-ons.
    pub species: Species,
}

enum SharedTiers {
    NoFile,
    Faulty,
    Given(Vec<TierSpec>),
}

/// What `gacha.ron` gives every banner.
struct GachaDefaults {
    cost: Price,
    tiers: SharedTiers,
    pools: BTreeMap<String, (Span, PoolSpec)>,
    pools_are_hidden: bool,
    rotation: RotationPlan,
}

impl GachaDefaults {
    fn defaults(tiers: SharedTiers) -> Self {
        let pools_are_hidden = matches!(tiers, SharedTiers::Faulty);
        let cost = Price { currency: "wish".to_owned(), amount: 1 };
        Self { cost, tiers, pools: BTreeMap::new(), pools_are_hidden, rotation: RotationPlan::default() }
    }

    fn read(file: &GachaFile, names: &KnownNames<'_>, faults: &mut Faults) -> Self {
        let defaults =
            Self::defaults(tiers::build(&file.tiers, faults).map_or(SharedTiers::Faulty, SharedTiers::Given));
        let pools = file.pools.entries().iter().map(|(tier, pool)| {
            let spec = pool.as_ref().map(|pool| PoolSpec::check(pool, names, faults)).unwrap_or_default();
            (tier.value.clone(), (tier.span, spec))
        });
        Self {
            cost: file.cost.get().and_then(|cost| cost.price()).unwrap_or(defaults.cost),
            tiers: defaults.tiers,
            pools: pools.collect(),
            pools_are_hidden: file.pools.is_faulty(),
            rotation: file.banner.get().map_or(defaults.rotation, rotation),
        }
    }
}

pub fn build(
    layout: &Layout,
    files: &Files,
    plugin_files: &PluginFiles,
    names: KnownNames<'_>,
    has_cobblemon_jar: bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> BuiltGacha {
    let mut gacha_faults = layout.gacha.as_ref().and_then(|path| files.open(path, diagnostics));
    let mut gacha = gacha_faults.as_mut().and_then(|faults| Some((read_file::<GachaFile>(faults)?, faults)));
    let species = gacha.as_mut().map_or_else(Species::default, |(file, faults)| addon_species(file, faults));
    let names = KnownNames { owner: "a shared pool", species: &species, ..names };
    let shared = match &mut gacha {
        Some((file, faults)) => GachaDefaults::read(file, &names, faults),
        None => GachaDefaults::defaults(if layout.gacha.is_some() {
            SharedTiers::Faulty
        } else {
            SharedTiers::NoFile
        }),
    };

    let shared_rules = gacha.as_mut().map_or_else(Vec::new, |(file, faults)| {
        plugin_files.resolve_all(&Vec::new(), (&file.rule, &file.rules), None, faults)
    });
    let shared_places = gacha.as_ref().map(|(file, faults)| {
        [file.cost.span(), file.tiers.span()].map(|span| span.map(|span| faults.place(span)))
    });
    let [shared_cost, shared_tiers] = shared_places.unwrap_or_default();

    let (mut banners, mut places, mut rules) = (Banners::new(), BTreeMap::new(), RuleSources::new());
    for (id, path) in &layout.banners {
        let Some(mut faults) = path.as_ref().and_then(|path| files.open(path, diagnostics)) else { continue };
        let names = KnownNames { owner: &format!("the banner `{id}`"), ..names };
        let built = read_file::<BannerFile>(&mut faults).and_then(|file| {
            let sources =
                plugin_files.resolve_all(&shared_rules, (&file.rule, &file.rules), None, &mut faults);
            let own_rules = rules_of(&sources);
            rules.extend((!sources.is_empty()).then(|| (format!("banner/{id}"), sources)));
            let place = |own: Option<Span>, shared: &Option<Place>| {
                shared
                    .clone()
                    .filter(|_| own.is_none())
                    .unwrap_or_else(|| faults.place(own.unwrap_or(file.span)))
            };
            let found = BannerPlaces {
                pity_group: place(file.pity_group.span().or(file.kind.span()), &None),
                cost: place(file.cost.span(), &shared_cost),
                tiers: place(file.tiers.span(), &shared_tiers),
            };
            places.insert(id.into(), found);
            let banner = banner::build(id, &file, &shared, &names, own_rules, &mut faults)?;
            // If the owner has named Cobblemon's jar, the pipeline checks every species against that instead.
            if !has_cobblemon_jar {
                let span = file.pools.span().unwrap_or(file.span);
                models::warn_of_missing(&banner, &shared.rotation, &species, span, &mut faults);
            }
            Some(banner)
        });
        banners.extend(built.map(|banner| (id.into(), Arc::new(banner))));
        diagnostics.extend(faults.finish());
    }
    if let Some((file, faults)) = gacha {
        check_order(&file, layout, &banners, faults);
        if banners.len() == layout.banners.len() {
            check_shared_pools(&shared, &banners, faults);
        }
    }
    diagnostics.extend(gacha_faults.into_iter().flat_map(Faults::finish));
    BuiltGacha { banners, places, rotation: shared.rotation, rules, species }
}

fn addon_species(file: &GachaFile, faults: &mut Faults) -> Species {
    let mut species = Species::default();
    for name in file.addon_species.items() {
        let id = name.split(':').map(fold).collect::<Vec<_>>().join(":");
        // An id is kept as it is written, since an add-on's may hold `_`.
        let id = if name.splitn(2, ':').all(names::is_id) { name.to_string() } else { id };
        if id.splitn(2, ':').all(names::is_id) {
            let bare = names::bare_name(name);
            species
                .addons
                .insert(id, if names::is_id(bare) { names::title_case(bare) } else { bare.to_owned() });
        } else {
            faults.error(
                name.span,
                format!("{} cannot be a species", quoted(name)),
                "use the id that the add-on gives it",
            );
        }
    }
    species
}

fn rotation(file: &RotationFile) -> RotationPlan {
    let default = RotationPlan::default();
    let daily = Zone::daily(&file.time_zone, &file.at);
    RotationPlan {
        order: file.order.items().iter().map(|id| id.to_string()).collect(),
        active: file.active.number().unwrap_or(default.active),
        upcoming: file.upcoming.number().unwrap_or(default.upcoming),
        cadence: Cadence {
            period_seconds: file.period.get().map_or(daily.period_seconds, |period| period.0),
            ..daily
        },
    }
}

fn check_order(file: &GachaFile, layout: &Layout, banners: &Banners, faults: &mut Faults) {
    let mut seen = HashMap::new();
    for id in file.banner.get().map_or(&[][..], |rotation| rotation.order.items()) {
        if let Some(first) = seen.insert(&***id, id.span) {
            faults.repeated(id.span, first, &format!("the banner {}", quoted(id)));
        } else if !layout.banners.contains_key(&***id) && !faults.is_full() {
            let near = names::closest(id, layout.banners.keys().map(String::as_str));
            let add = || format!("add config/banners/{}.ron, or take it out of `order`", &***id);
            faults.error(
                id.span,
                format!("there is no banner {}", quoted(id)),
                near.map_or_else(add, |near| format!("did you mean `{near}`?")),
            );
        } else if banners.get(&***id).is_some_and(|banner| banner.kind == BannerKind::Permanent) {
            faults.error(
                id.span,
                format!("{} is permanent, so it cannot rotate", quoted(id)),
                "take it out of `order`, or make it `limited`",
            );
        }
    }
}

/// Reports shared pools that no tier uses. It is enough for one banner to have the tier.
fn check_shared_pools(shared: &GachaDefaults, banners: &Banners, faults: &mut Faults) {
    let SharedTiers::Given(specs) = &shared.tiers else { return };
    let own = || specs.iter().map(|spec| spec.tier.id.as_str());
    let is_used = |id: &str| {
        own()
            .chain(banners.values().flat_map(|banner| &banner.tiers).map(|tier| tier.id.as_str()))
            .any(|used| used == id)
    };
    for (id, (span, _)) in shared.pools.iter().filter(|(id, _)| !is_used(id)) {
        faults.error(*span, format!("there is no tier {}", quoted(id)), names::hint(id, own()));
    }
}
