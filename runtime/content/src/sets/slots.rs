//! Builds a set's pack layouts.

use pullsmith_rules::chance::Chance;
use pullsmith_rules::limits::{CARDS_PER_PACK, SHEETS_PER_SET, VARIANTS_PER_SET};
use pullsmith_rules::names;
use pullsmith_rules::pack::{Layout, RARE_HOLO, Slot, resize_slots};

use super::format::{SetFile, SlotFile};
use super::rarities::Rarities;
use super::sheets;
use crate::faults::Faults;
use crate::mod_config::PackSettings;
use crate::shape::{At, Field, List, Weight, whole_weights};
use crate::source::{Span, quoted};

/// What a slot can name.
struct Sources<'a> {
    rarities: &'a Rarities,
    /// The names of the sheets, in order. It is `None` if an error hid them.
    sheets: Option<Vec<&'a str>>,
}

pub fn layouts(
    file: &SetFile,
    rarities: &Rarities,
    settings: &PackSettings,
    faults: &mut Faults,
) -> Vec<Layout> {
    let names = sheets::written(file).into_iter().map(|(name, _)| name.as_str());
    let names: Vec<&str> = names.collect();
    let is_usable = !file.sheets.is_faulty() && names.len() <= SHEETS_PER_SET;
    let sources = Sources { rarities, sheets: is_usable.then_some(names) };
    let size = file.pack_size.number().or(settings.pack_size);
    let ordinary = slots(&file.pack_slots, size, &sources, settings, faults);
    let mut layouts = vec![Layout { variant: None, chance: Chance::ALWAYS, slots: ordinary }];
    let variants = file.variants.items();
    if let Some(extra) = variants.get(VARIANTS_PER_SET) {
        faults.error(
            extra.span,
            format!("a set may have at most {VARIANTS_PER_SET} variants"),
            "merge some of them",
        );
    }
    for (index, variant) in variants.iter().enumerate().take(VARIANTS_PER_SET) {
        let name = variant.name.text();
        if let Some(first) =
            variants[..index].iter().find(|first| name.is_some() && first.name.text() == name)
        {
            faults.repeated(
                variant.span,
                first.span,
                &format!("the variant {}", quoted(&name.clone().unwrap_or_default())),
            );
        }
        let (chance, rest) = (variant.chance.or(Chance::NEVER), layouts[0].chance);
        if chance > rest {
            let hint = format!("the variants before this one leave {rest}");
            faults.error(
                variant.chance.span().unwrap_or(variant.span),
                "the variants' chances add up to more than 100%",
                hint,
            );
        }
        layouts[0].chance = rest.minus(chance);
        layouts.push(Layout {
            variant: name,
            chance,
            slots: slots(&variant.pack_slots, None, &sources, settings, faults),
        });
    }
    layouts
}

fn slots(
    list: &Field<List<SlotFile>>,
    size: Option<u32>,
    sources: &Sources,
    settings: &PackSettings,
    faults: &mut Faults,
) -> Vec<Slot> {
    let Some(span) = list.span() else { return Vec::new() };
    if list.is_empty() {
        faults.error(
            span,
            "`pack_slots` is empty",
            "add a slot such as {\"count\": 7, \"rarities\": {\"common\": 1}}",
        );
    }
    let mut slots: Vec<Slot> =
        list.items().iter().map(|file| slot(file, sources, settings, faults)).collect();
    if let Some(size) = size {
        resize_slots(&mut slots, size);
    }
    let total: u32 = slots.iter().map(|slot| slot.count).sum();
    if total > CARDS_PER_PACK {
        faults.error(
            span,
            format!("these slots hold {total} cards, past the limit of {CARDS_PER_PACK} a pack"),
            "lower a `count`",
        );
    }
    slots
}

/// Returns the index of the sheet that a slot names.
fn sheet_index(name: &At<String>, sources: &Sources, faults: &mut Faults) -> Option<usize> {
    let known = sources.sheets.as_ref()?;
    let position = known.iter().position(|known| *known == name.value);
    if position.is_none() {
        let hint = match known.is_empty() {
            true => "declare it in the set's `sheets`".to_owned(),
            false => {
                format!("{} (or declare it in the set's `sheets`)", names::hint(name, known.iter().copied()))
            }
        };
        faults.error(name.span, format!("unknown sheet {}", quoted(name)), hint);
    }
    position.map(|position| sources.rarities.list.len() + position)
}

fn slot(file: &At<SlotFile>, sources: &Sources, settings: &PackSettings, faults: &mut Faults) -> Slot {
    let rarities = sources.rarities;
    if file.rarities.is_absent() && file.sheets.is_absent() {
        let hint = "add `rarities`, such as {\"rare\": 2, \"rare_holo\": 0.5}, or else `sheets`";
        faults.error(file.span, "`rarities` is missing", hint);
    }
    if let Some(span) = file.sheets.span().filter(|_| !file.rarities.is_absent()) {
        let hint = "keep one of them; a sheet such as {\"rarities\": [\"rare\"]} can stand for a rarity";
        faults.error(span, "a slot cannot have both `rarities` and `sheets`", hint);
    } else if let Some(span) = file.sheets.span().filter(|_| file.sheets.entries().is_empty()) {
        faults.error(span, "the slot has no sheets", "give at least one a weight, such as {\"reverse\": 1}");
    }
    if let Some(span) = file.rarities.span().filter(|_| file.rarities.entries().is_empty()) {
        faults.error(span, "the slot has no rarities", "give at least one a weight, such as {\"common\": 1}");
    }
    let mut found: Vec<(usize, At<Weight>, Span)> = Vec::new();
    for (name, weight) in file.rarities.entries() {
        let Some(rank) = rarities.rank(name, name.span, faults) else { continue };
        match found.iter().find(|(earlier, ..)| *earlier == rank) {
            Some(&(.., first)) => {
                faults.repeated(name.span, first, &format!("the rarity `{}`", rarities.list[rank].id))
            }
            None => {
                let weight = weight.clone().unwrap_or(At { value: Weight(1.0), span: name.span });
                found.push((rank, weight, name.span));
            }
        }
    }
    for (name, weight) in file.sheets.entries() {
        let weight = weight.clone().unwrap_or(At { value: Weight(1.0), span: name.span });
        found.extend(sheet_index(name, sources, faults).map(|sheet| (sheet, weight, name.span)));
    }
    let (ranks, written): (Vec<usize>, Vec<At<Weight>>) =
        found.into_iter().map(|(rank, weight, _)| (rank, weight)).unzip();
    let mut weights: Vec<(usize, u64)> = ranks.into_iter().zip(whole_weights(&written, faults)).collect();
    weights.sort_unstable();
    let has_holo = weights.iter().any(|&(rank, _)| rank == RARE_HOLO);
    let by_config = file.use_config_holo_chance.at().filter(|given| given.value);
    if let Some(flag) = by_config.filter(|_| !has_holo && !faults.has_errors()) {
        faults.warning(
            flag.span,
            "`use_config_holo_chance` does nothing in a slot without `rare_holo`",
            "add `rare_holo` to its `rarities`",
        );
    }
    let holo_chance = (has_holo && by_config.is_some()).then_some(settings.holo_chance);
    Slot { count: file.count.number().unwrap_or(1), weights, holo_chance }
}
