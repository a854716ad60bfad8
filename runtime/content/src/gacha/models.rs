//! Warns of a banner that opens to players with Pokémon which Cobblemon cannot draw.

use pullsmith_rules::banner::{Banner, BannerKind};
use pullsmith_rules::calendar::RotationPlan;

use crate::faults::Faults;
use crate::source::Span;
use crate::species::Species;

/// The legendary, mythical, Ultra Beast and Paradox species that have no model in Cobblemon 1.6, less those
/// known to have one since. Ordinary species are left out, because each release adds many of them.
const WITHOUT_MODEL: &str = "\
    raikou entei suicune celebi kyogre groudon jirachi deoxys uxie mesprit azelf dialga palkia heatran \
    giratina cresselia phione manaphy darkrai shaymin arceus victini cobalion terrakion virizion \
    tornadus thundurus reshiram zekrom landorus kyurem keldeo meloetta genesect yveltal zygarde diancie \
    hoopa volcanion typenull silvally tapukoko tapulele tapubulu tapufini cosmog cosmoem solgaleo lunala \
    nihilego buzzwole pheromosa xurkitree celesteela kartana guzzlord necrozma magearna marshadow \
    stakataka blacephalon zeraora meltan melmetal zacian zamazenta eternatus kubfu urshifu glastrier \
    spectrier calyrex enamorus greattusk screamtail brutebonnet fluttermane slitherwing sandyshocks \
    irontreads ironbundle ironhands ironjugulis ironmoth ironthorns wochien chienpao tinglu chiyu \
    roaringmoon ironvaliant koraidon miraidon okidogi munkidori fezandipiti ogerpon gougingfire \
    ragingbolt ironboulder ironcrown terapagos pecharunt";

const NAMES_SHOWN: usize = 6;

/// Warns of the banner's species that have no model. A banner that only opens by hand is skipped, so that examples
/// for add-ons can stay in the root.
pub fn warn_of_missing(
    banner: &Banner,
    rotation: &RotationPlan,
    species: &Species,
    span: Span,
    faults: &mut Faults,
) {
    if banner.kind != BannerKind::Permanent
        && banner.schedule.is_empty()
        && !rotation.order.iter().any(|id| *id == banner.id)
    {
        return;
    }
    let mut names: Vec<&str> = Vec::new();
    for prize in banner.entries().flat_map(|(_, entry)| entry.prize.parts()) {
        if let Some(recipe) = prize.pokemon()
            && WITHOUT_MODEL.split(' ').any(|id| id == recipe.traits.pokemon)
            && !species.addons.contains_key(&recipe.traits.pokemon)
            && !names.contains(&recipe.traits.name.as_str())
        {
            names.push(&recipe.traits.name);
        }
    }
    let listed = match names.len() {
        0 => return,
        1..=NAMES_SHOWN => names.join(", "),
        count => format!("{} and {} more", names[..NAMES_SHOWN].join(", "), count - NAMES_SHOWN),
    };
    faults.warning(
        span,
        format!("the banner opens to players, but Cobblemon itself is not known to have a model for {listed}"),
        "winners would see a placeholder; if your server has the models, list those species in `addon_species` \
         in gacha.ron, or name the jar and add-ons in `pack.cobblemon`",
    );
}
