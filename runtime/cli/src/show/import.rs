//! What an import did.

use pullsmith_content::{ArtReport, BoosterLayout, CardName, Imported, RarityCount};
use pullsmith_lang::counted;

use super::diagnostics;
use super::style::{BOLD, GOOD, graded, paint, table};

/// Items of a list that are shown. `--json` has them all.
const SHOWN: usize = 12;

/// A line such as `Removed (2): 4 Onix, 9 Abra`, or nothing for no items.
fn listed(title: &str, items: impl IntoIterator<Item = String>) -> String {
    listed_up_to(SHOWN, title, items)
}

fn listed_up_to(most: usize, title: &str, items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> =
        items.into_iter().map(|item| item.replace(char::is_control, "\u{fffd}")).collect();
    let (shown, rest) = items.split_at(items.len().min(most));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more (see --json)", rest.len()) };
    match items.len() {
        0 => String::new(),
        count => format!("{} ({count}): {}{more}\n", paint(BOLD, title), shown.join(", ")),
    }
}

fn card(card: &CardName) -> String {
    format!("{} {}", card.label.clone().unwrap_or_else(|| card.number.to_string()), card.name)
}

/// In full, since it is the owner's list of things to do.
fn art(art: &ArtReport) -> String {
    let doubts = art.ambiguous.iter().map(|doubt| format!("{}: {doubt}\n", paint(BOLD, "Ambiguous")));
    format!("{}: {} matched\n", paint(BOLD, "Art"), counted(art.matched, "picture"))
        + &listed_up_to(usize::MAX, "Missing", art.missing.iter().map(card))
        + &listed_up_to(usize::MAX, "Spare", art.spare.iter().cloned())
        + &doubts.collect::<String>()
}

fn booster(import: &Imported) -> String {
    let Some(layout) = import.layout else { return String::new() };
    let suggestion = match import.suggested_layout {
        suited if suited == layout || layout != BoosterLayout::Classic => String::new(),
        suited => format!(" These rarities suit `--layout {suited}`."),
    };
    let title = paint(BOLD, "Booster");
    format!("{title}: {layout}. Its rates are a starting point, and not the maker's.{suggestion}\n")
}

pub fn imported(import: &Imported) -> String {
    let row = |row: &RarityCount| {
        let print = if row.holo { "holo" } else { "" };
        vec![
            graded(&row.name, super::view_if_any(None).rarity("", &row.id).grade),
            row.cards.to_string(),
            print.to_owned(),
        ]
    };
    let mut text = diagnostics(&import.diagnostics);
    text += &(table(&["Rarity", ">Cards", "Print"], import.rarities.iter().map(row)) + "\n");
    text.extend(import.guesses.iter().map(|guess| format!("{}: {guess}\n", paint(BOLD, "Guessed"))));
    if import.without_rarity > 0 {
        text +=
            &format!("No rarity is given for {}, taken as common\n", counted(import.without_rarity, "card"));
    }
    let label = |card: &CardName| format!("{} is {}", card.label.as_deref().unwrap_or_default(), card.number);
    text += &listed("Numbered anew", import.labelled.iter().map(label));
    if import.created {
        text += &listed("Wrappers", import.wrappers.iter().cloned());
    } else {
        text += &listed("Added", import.added.iter().map(card));
    }
    text += &listed("Removed", import.removed.iter().map(card));
    let renamed = import.renamed.iter().map(|card| format!("{} {} to {}", card.number, card.from, card.to));
    text += &listed("Renamed", renamed);
    text.extend(
        import.set_file_changes.iter().map(|change| format!("{}: {change}\n", paint(BOLD, "Set file"))),
    );
    text += &booster(import);
    text.extend(import.art.as_ref().map(art));
    let verdict = match (import.files_changed, import.dry_run, import.created) {
        (0, ..) => "Up to date:",
        (_, true, true) => "Would create",
        (_, true, false) => "Would update",
        (_, false, true) => "Created",
        (_, false, false) => "Updated",
    };
    let Imported { set, name, folder, pack_size, model_data_base, .. } = import;
    format!(
        "{text}{} {name} ({set}) in {folder}: {}, {pack_size} to a pack, model numbers from {model_data_base}",
        paint(GOOD, verdict),
        counted(import.cards, "card"),
    )
}
