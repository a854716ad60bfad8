//! Builds a list of tiers.

use pullsmith_rules::banner::{PityCurve, SoftPity, Tier};
use pullsmith_rules::chance::Chance;
use pullsmith_rules::limits::TIERS;
use pullsmith_rules::names::title_case;

use super::format::{PityFile, TierFile};
use crate::faults::Faults;
use crate::prizes::PokemonDefaults;
use crate::shape::{At, Field, List};
use crate::source::quoted;

/// A tier, and what its Pokémon get unless their entry says otherwise.
#[derive(Clone)]
pub struct TierSpec {
    pub tier: Tier,
    pub pokemon: PokemonDefaults,
}

/// Builds the tiers. It returns `None` if an error leaves it unknown which tiers there are.
pub fn build(list: &Field<List<TierFile>>, faults: &mut Faults) -> Option<Vec<TierSpec>> {
    let (files, span) = (list.items(), list.span()?);
    if list.is_empty() || files.len() > TIERS {
        faults.error(
            span,
            format!("`tiers` must list from 1 to {TIERS} tiers"),
            "list them best first, such as legendary, rare, common",
        );
        return None;
    }
    let mut rest = Chance::ALWAYS;
    let mut specs = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let is_last = index + 1 == files.len();
        check_chance(file, is_last, rest, faults);
        rest = rest.minus(file.chance.or(Chance::NEVER));
        let pity = file.pity.at().map_or_else(PityCurve::default, |pity| pity_curve(pity, faults));
        let Some(id) = file.id.at() else { continue };
        if let Some(first) =
            files[..index].iter().filter_map(|earlier| earlier.id.at()).find(|first| ****first == ***id)
        {
            faults.repeated(id.span, first.span, &format!("the tier {}", quoted(id)));
        }
        let tier = Tier {
            id: id.to_string(),
            name: file.name.text().unwrap_or_else(|| title_case(id)),
            chance: if is_last { Chance::NEVER } else { file.chance.or(Chance::NEVER) },
            pity: if is_last { PityCurve::default() } else { pity },
            featured_chance: file.featured_chance.or(Chance::one_in(2)),
            guarantee: file.guarantee.or(false),
        };
        let pokemon = PokemonDefaults::of(&file.level, file.shiny_chance.get().copied(), &file.perfect_ivs);
        specs.push(TierSpec { tier, pokemon });
    }
    (specs.len() == list.get()?.written).then_some(specs)
}

/// `rest` is what the better tiers leave.
fn check_chance(file: &At<TierFile>, is_last: bool, rest: Chance, faults: &mut Faults) {
    if let Some(span) = file.pity.span().filter(|_| is_last) {
        faults.warning(
            span,
            "pity does nothing on the last tier, which takes what the others leave",
            "list tiers best first",
        );
    }
    match file.chance.at() {
        None if file.chance.is_absent() && !is_last => {
            faults.error(
                file.span,
                "`chance` is missing",
                "every tier but the last needs one, such as `chance: \"0.9%\"`",
            );
        }
        // Thirds written as decimals never add up exactly.
        Some(chance) if is_last && (chance.to_f64() - rest.to_f64()).abs() > 1e-4 && !faults.has_errors() => {
            let message =
                format!("the last tier gets the {rest} that the others leave, not {}", chance.value);
            faults.warning(
                chance.span,
                message,
                "leave its `chance` out, or make the chances add up to 100%",
            );
        }
        Some(chance) if !is_last && chance.value > rest => {
            let message = format!("the better tiers leave only {rest} of this tier's {}", chance.value);
            faults.warning(chance.span, message, "chances are absolute: keep their sum within 100%");
        }
        _ => {}
    }
}

fn pity_curve(file: &At<PityFile>, faults: &mut Faults) -> PityCurve {
    if file.soft_from.is_absent() != file.soft_step.is_absent() {
        faults.error(
            file.span,
            "soft pity needs both `soft_from` and `soft_step`",
            "add the other, such as `soft_from: 65, soft_step: \"6%\"`",
        );
    }
    let soft = file.soft_from.number().zip(file.soft_step.get()).map(|(from, &step)| SoftPity { from, step });
    let hard: Option<u32> = file.hard.number();
    if let Some((soft, hard)) = soft.zip(hard).filter(|(soft, hard)| soft.from >= *hard) {
        let message =
            format!("soft pity from pull {} never begins, because hard pity comes at pull {hard}", soft.from);
        faults.warning(file.span, message, "set `soft_from` below `hard`");
    }
    PityCurve { soft, hard }
}
