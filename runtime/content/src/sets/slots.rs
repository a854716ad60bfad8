//! Builds a set's pack layouts, and warns where they do not fit its cards.

use pullsmith_lang::counted;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::limits::{CARDS_PER_PACK, VARIANTS_PER_SET};
use pullsmith_rules::pack::{Layout, RARE_HOLO, Set, Slot, resize_slots};

use super::format::{SetFile, SlotFile};
use super::rarities::Rarities;
use crate::mod_config::PackSettings;
use crate::shape::{At, Field, List, Weight, whole_weights};
use crate::source::{Faults, Span, quoted};

pub fn layouts(
    file: &SetFile,
    rarities: &Rarities,
    settings: &PackSettings,
    faults: &mut Faults,
) -> Vec<Layout> {
    let size = file.pack_size.number().or(settings.pack_size);
    let ordinary = slots(&file.pack_slots, size, rarities, settings, faults);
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
            slots: slots(&variant.pack_slots, None, rarities, settings, faults),
        });
    }
    layouts
}

fn slots(
    list: &Field<List<SlotFile>>,
    size: Option<u32>,
    rarities: &Rarities,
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
        list.items().iter().map(|file| slot(file, rarities, settings, faults)).collect();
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

fn slot(file: &At<SlotFile>, rarities: &Rarities, settings: &PackSettings, faults: &mut Faults) -> Slot {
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

/// Reports slots that want more cards than there are, and cards that no slot can hold.
pub fn report_misfits(set: &Set, file: &SetFile, faults: &mut Faults) {
    let sizes = set.rarity_sizes();
    let holds = |slot: &Slot, rank: usize| slot.weights.iter().any(|&(held, _)| held == rank);
    let written = std::iter::once(&file.pack_slots)
        .chain(file.variants.items().iter().map(|variant| &variant.pack_slots));
    for (layout, written) in set.layouts.iter().zip(written).filter(|_| !set.cards.is_empty()) {
        let is_empty = layout.slots.iter().flat_map(|slot| &slot.weights).all(|&(rank, _)| sizes[rank] == 0);
        if is_empty && layout.chance != Chance::NEVER {
            let hint = "add cards of one of these rarities first; no pack of the set could be opened";
            faults.error(written.span().unwrap_or_default(), "these slots hold no card of the set", hint);
            continue;
        }
        for (index, slot) in layout.slots.iter().enumerate() {
            let draws_within = |other: &&Slot| other.weights.iter().all(|&(rank, _)| holds(slot, rank));
            let wanted: u32 = layout.slots[..=index].iter().filter(draws_within).map(|slot| slot.count).sum();
            let available: u32 = slot.weights.iter().map(|&(rank, _)| sizes[rank]).sum();
            if wanted > available {
                let names: Vec<&str> =
                    slot.weights.iter().map(|&(rank, _)| set.rarities[rank].id.as_str()).collect();
                let message = format!(
                    "a pack wants {} of `{}`, but the set has {available}, so packs come out short",
                    counted(wanted, "card"),
                    names.join("` or `"),
                );
                let hint = "no card appears twice in a pack: add cards, lower `count` or the pack size, or give the slot another rarity";
                faults.warning(written.items()[index].span, message, hint);
            }
        }
    }
    let all_slots = || set.layouts.iter().flat_map(|layout| &layout.slots);
    for (rank, rarity) in set.rarities.iter().enumerate().filter(|(rank, _)| sizes[*rank] > 0) {
        if !all_slots().any(|slot| holds(slot, rank)) {
            let message = format!(
                "no slot holds `{}`, so its {} can never be pulled",
                rarity.id,
                counted(sizes[rank], "card")
            );
            let hint =
                "add it to a slot's `rarities`, and check that the pack size leaves room for that slot";
            faults.warning(file.pack_slots.span().unwrap_or_default(), message, hint);
        }
    }
}
