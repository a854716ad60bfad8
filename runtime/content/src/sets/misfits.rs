//! Reports where a set's slots do not fit its cards.

use pullsmith_lang::counted;
use pullsmith_rules::chance::Chance;
use pullsmith_rules::pack::{Layout, Set, Slot};

use super::format::{SetFile, SlotFile};
use super::sheets;
use crate::faults::Faults;
use crate::shape::{Field, List};
use crate::source::quoted;

/// One message lists this many card numbers.
const CARDS_NAMED: usize = 8;

pub fn report(set: &Set, file: &SetFile, faults: &mut Faults) {
    let sizes: Vec<Vec<u32>> = (0..set.distinct_wrappers()).map(|wrapper| set.sheet_sizes(wrapper)).collect();
    let written = std::iter::once(&file.pack_slots)
        .chain(file.variants.items().iter().map(|variant| &variant.pack_slots));
    for (layout, written) in set.layouts.iter().zip(written).filter(|_| set.printing_count() > 0) {
        report_dry_slots(set, layout, written, &sizes, faults);
    }
    report_unused_sheets(set, file, faults);
    if set.is_by_rarity() {
        report_unheld_rarities(set, file, faults);
    } else {
        report_unheld_cards(set, file, faults);
    }
}

fn holds(slot: &Slot, sheet: usize) -> bool {
    slot.weights.iter().any(|&(held, _)| held == sheet)
}

fn is_in_a_slot(set: &Set, sheet: usize) -> bool {
    set.layouts.iter().flat_map(|layout| &layout.slots).any(|slot| holds(slot, sheet))
}

/// `sizes` has the size of each sheet in each distinct wrapper. A slot is reported for the wrapper that has the least.
fn report_dry_slots(
    set: &Set,
    layout: &Layout,
    written: &Field<List<SlotFile>>,
    sizes: &[Vec<u32>],
    faults: &mut Faults,
) {
    let available =
        |slot: &Slot, wrapper: usize| slot.weights.iter().map(|it| sizes[wrapper][it.0]).sum::<u32>();
    let in_wrapper = |wrapper: usize| match sizes.len() {
        1 => String::new(),
        _ => format!(" in the wrapper `{}`", set.wrappers[wrapper].name),
    };
    let empty =
        (0..sizes.len()).find(|&wrapper| layout.slots.iter().all(|slot| available(slot, wrapper) == 0));
    if let Some(wrapper) = empty.filter(|_| layout.chance != Chance::NEVER) {
        let message = format!("these slots hold no card of the set{}", in_wrapper(wrapper));
        let hint = "add cards of one of these rarities first; no pack of the set could be opened";
        return faults.error(written.span().unwrap_or_default(), message, hint);
    }
    for (index, slot) in layout.slots.iter().enumerate() {
        let draws_within = |other: &&Slot| other.weights.iter().all(|&(sheet, _)| holds(slot, sheet));
        let wanted: u32 = layout.slots[..=index].iter().filter(draws_within).map(|slot| slot.count).sum();
        let wrapper = (0..sizes.len()).min_by_key(|&wrapper| available(slot, wrapper)).unwrap_or(0);
        if wanted > available(slot, wrapper) {
            let names: Vec<&str> = slot.weights.iter().map(|&(sheet, _)| set.sheet_id(sheet)).collect();
            let message = format!(
                "a pack wants {} of `{}`, but the set has {}{}, so packs come out short",
                counted(wanted, "card"),
                names.join("` or `"),
                available(slot, wrapper),
                in_wrapper(wrapper),
            );
            let hint = match set.named_sheet(slot.weights[0].0) {
                Some(_) => "add cards to the sheet, lower `count`, or give the sheet `\"repeats\": true`",
                None => {
                    "no card appears twice in a pack: add cards, lower `count` or the pack size, or give the slot another rarity"
                }
            };
            faults.warning(written.items()[index].span, message, hint);
        }
    }
}

fn report_unused_sheets(set: &Set, file: &SetFile, faults: &mut Faults) {
    for (sheet, (name, _)) in (set.rarities.len()..).zip(sheets::written(file)) {
        if !is_in_a_slot(set, sheet) {
            let hint = "add it to a slot's `sheets`, and check that the pack size leaves room for that slot";
            faults.warning(name.span, format!("no slot draws from the sheet {}", quoted(name)), hint);
        }
    }
}

fn report_unheld_rarities(set: &Set, file: &SetFile, faults: &mut Faults) {
    for (rank, (rarity, size)) in set.rarities.iter().zip(set.rarity_sizes()).enumerate() {
        if size > 0 && !is_in_a_slot(set, rank) {
            let message = format!(
                "no slot holds `{}`, so its {} can never be pulled",
                rarity.id,
                counted(size, "card")
            );
            let hint =
                "add it to a slot's `rarities`, and check that the pack size leaves room for that slot";
            faults.warning(file.pack_slots.span().unwrap_or_default(), message, hint);
        }
    }
}

fn report_unheld_cards(set: &Set, file: &SetFile, faults: &mut Faults) {
    let in_packs = set.printings_in_packs();
    let cards = set.cards.iter().zip(set.printings_by_card());
    let unheld: Vec<_> = cards.filter(|(_, prints)| !prints.iter().any(|&index| in_packs[index])).collect();
    if unheld.is_empty() {
        return;
    }
    let mut named: Vec<String> = unheld
        .iter()
        .take(CARDS_NAMED)
        .map(|(card, _)| format!("{} {}", card.number, quoted(&card.name)))
        .collect();
    named.extend((unheld.len() > CARDS_NAMED).then(|| format!("and {} more", unheld.len() - CARDS_NAMED)));
    let message = format!("no pack can hold {}: {}", counted(unheld.len(), "card"), named.join(", "));
    let hint = "put each on a sheet that a slot draws from, or add its rarity to a slot";
    faults.warning(file.pack_slots.span().unwrap_or_default(), message, hint);
}
