//! Reads a card list as people keep it, which is more leniently than a set's own `cards.csv` is read.

use std::collections::BTreeMap;
use std::path::Path;

use pullsmith_lang::counted;
use pullsmith_rules::limits::{CARDS_PER_SET, FILE_BYTES};
use pullsmith_rules::pack::{Card, Supertype};

use super::cells::{card_number, supertype_of};
use super::columns::Columns;
use super::records::Records;
use super::{ReadOptions, filter, repeats, species, titles};
use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::scan;
use crate::shape::{At, Int, Paragraph, Text, Words, record};
use crate::source::{Source, Span, quoted};
use crate::syntax::Node;

record! {
    /// A row of a list.
    pub struct RowFile {
        /// The number printed on the card.
        optional number: Text,
        /// The card's name.
        required name: Text,
        /// Any rarity.
        optional rarity: Text,
        /// What tells it from a card with the same number.
        optional id: Text,
        /// The printed number, where `number` is not.
        optional label: Text,
        /// pokemon, trainer or energy.
        optional supertype: Supertype,
        /// One energy type or several.
        optional types as "type": Words,
        /// Hit points.
        optional hp: Int<1, 1_000_000>,
        /// The National Pokédex number of its Pokémon.
        optional pokedex: Int<1, 1_000_000>,
        /// The Pokédex number of the stage before it.
        optional evolves_from_pokedex: Int<1, 1_000_000>,
        /// The name of the stage before it.
        optional evolves_from: Text,
        /// Text for the card's face.
        optional text: Paragraph,
        /// Words to select it by.
        optional tags: Words,
        /// The wrappers that it comes in.
        optional wrappers: Words,
    }
}

pub struct Row {
    /// The card. Its `number` is 0 if the list gives no integer, and its `rarity` is not filled in yet.
    pub card: Card,
    pub rarity: Option<At<String>>,
    /// Whether the list names an earlier stage, even one that is not a Pokémon.
    pub evolves: bool,
    /// The printed total, such as the 102 of `4/102`.
    pub total: Option<u32>,
    pub span: Span,
}

pub struct List {
    pub rows: Vec<Row>,
    pub faults: Faults,
    /// The title that each key is read from.
    pub columns: BTreeMap<String, String>,
    /// A sentence for each thing that was guessed.
    pub guesses: Vec<String>,
    /// Whether it has a column that no list of Pokémon cards has.
    pub is_of_other_game: bool,
}

/// Returns the number or label that is printed on the card, if that is known.
pub fn printed(card: &Card) -> Option<String> {
    card.label.clone().or_else(|| (card.number > 0).then(|| card.number.to_string()))
}

pub fn open(path: &Path) -> Result<Faults, Vec<Diagnostic>> {
    let shown = path.display().to_string();
    let bytes = scan::read_limited(path, FILE_BYTES);
    bytes.map(|bytes| Faults::new(Source::decode(&shown, &bytes))).map_err(|cause| {
        let hint = "give the path of a card list: a CSV, TSV or JSON file";
        vec![Place::whole_file(&shown).error(format!("this cannot be read: {cause}"), hint)]
    })
}

pub fn read(path: &Path, options: &ReadOptions) -> Result<List, Vec<Diagnostic>> {
    let (mut faults, mut guesses) = (open(path)?, Vec::new());
    let Some((records, columns)) = read_columns(options, &mut faults, &mut guesses) else {
        return Err(faults.finish());
    };
    let read_row = |card: Node| At::read(&card, "the card", &mut faults).map(|file| row(&file));
    let mut rows: Vec<Row> =
        records.rows.iter().filter_map(|row| columns.card(row)).filter_map(read_row).collect();
    while let Some(footer) = rows.pop_if(|last| is_footer(last)) {
        guesses
            .push(format!("The last row, {}, is not a card, so it was left out.", quoted(&footer.card.name)));
    }
    let has_title = |is: fn(&str) -> bool| records.titles.iter().any(|title| is(&title.text));
    let (written, rows) = (rows.len(), repeats::merge(rows, has_title(titles::is_of_collection)));
    if rows.len() < written {
        let cards = counted(rows.len(), "card");
        guesses.push(format!(
            "The {written} rows became {cards}, because rows with the same number, name and rarity are one card."
        ));
    }
    check_as_one_set(&rows, &records, &mut faults);
    if faults.has_errors() {
        return Err(faults.finish());
    }
    // This warning is added only when there is no error, so that it cannot bury one.
    columns.warn_of_ignored(&records, |title| options.mentions(title), &mut faults);
    let is_of_other_game = has_title(titles::is_of_other_game);
    Ok(List { rows, faults, columns: columns.titles(&records), guesses, is_of_other_game })
}

/// Returns whether a row is a spreadsheet's sums, or the end of a block of code that the list was pasted from.
fn is_footer(row: &Row) -> bool {
    let name = row.card.name.trim_end_matches(':').to_lowercase();
    let has_no_facts = printed(&row.card).is_none() && row.rarity.is_none();
    has_no_facts && ["total", "totals", "grand total", "sum", "```"].contains(&name.as_str())
}

/// Returns the rows that `--where` keeps, and what their columns mean.
fn read_columns(
    options: &ReadOptions,
    faults: &mut Faults,
    guesses: &mut Vec<String>,
) -> Option<(Records, Columns)> {
    let mut records = Records::read(faults, options, guesses)?;
    filter::apply(&mut records, &options.filters, faults)?;
    if records.titles.is_empty() && !faults.has_errors() {
        faults.error(Span::default(), "the list has no cards", "add one for each card");
    }
    let columns =
        Columns::choose(Some(&records).filter(|it| !it.titles.is_empty())?, &options.columns, faults)?;
    guesses.extend(columns.guess_made(&records, &options.columns));
    Some((records, columns))
}

fn check_as_one_set(rows: &[Row], records: &Records, faults: &mut Faults) {
    let (clashes, extra) = (repeats::clashes(rows), rows.get(CARDS_PER_SET));
    match filter::several_sets(records) {
        // Mixed sets are the single cause of what would otherwise be an error for each row.
        Some(sets) if !clashes.is_empty() || extra.is_some() => {
            return faults.error(sets.span, sets.message, sets.hint);
        }
        Some(sets) => faults.warning(sets.span, format!("{}; they become one", sets.message), sets.hint),
        None => {}
    }
    if let Some(extra) = extra {
        let message = format!("the list has more than the limit of {CARDS_PER_SET} cards");
        return faults.error(extra.span, message, "split it into several sets, as with --where");
    }
    clashes.iter().for_each(|clash| clash.report(faults));
    doubt_numbers(rows, faults);
    if rows.is_empty() && !faults.has_errors() {
        faults.error(Span::default(), "the list has no cards", "add a row for each card");
    }
}

fn row(file: &At<RowFile>) -> Row {
    let written = file.number.text().unwrap_or_default();
    let (own, total) = match written.split_once('/') {
        Some((own, total)) if !own.is_empty() && total.ends_with(|last: char| last.is_ascii_digit()) => {
            (own.trim(), card_number(total))
        }
        _ => (written.as_str(), None),
    };
    let number = card_number(own);
    let label = file.label.text().or_else(|| (number.is_none() && !own.is_empty()).then(|| own.to_owned()));
    let types = file.types.get().into_iter().flat_map(|types| &types.0).flat_map(|name| name.split('/'));
    let types = types.map(|name| name.trim().to_lowercase()).filter(|name| !name.is_empty());
    // Collectors write `Trainer` in the same column as `Fire`.
    let (kinds, types): (Vec<String>, Vec<String>) = types.partition(|name| supertype_of(name).is_some());
    let (kind, mut types) = (kinds.first().and_then(|kind| supertype_of(kind)), types.into_iter());
    let name = file.name.text().unwrap_or_default();
    // Shops tell namesakes apart as in `Pikachu - 025/165`.
    let name = name.strip_suffix(&format!(" - {written}")).unwrap_or(&name).to_owned();
    let earlier_stage = || species::of_unknown_card(file.evolves_from.get()?).map(|entry| entry.pokedex);
    let card = Card {
        number: number.unwrap_or(0),
        name,
        rarity: 0,
        id: file.id.text(),
        label,
        supertype: file.supertype.get().copied().or(kind),
        energy_type: types.next(),
        hp: file.hp.number(),
        pokedex: file.pokedex.number(),
        evolves_from_pokedex: file.evolves_from_pokedex.number().or_else(earlier_stage),
        text: file.text.text(),
        // A card has one frame, so a second type is kept as a tag.
        tags: file.tags.get().into_iter().flat_map(|tags| tags.0.clone()).chain(types).collect(),
        wrappers: file.wrappers.get().map(|names| names.0.clone()).unwrap_or_default(),
    };
    Row {
        rarity: file.rarity.at().map(|name| At { value: name.to_string(), span: name.span }),
        evolves: card.evolves_from_pokedex.is_some() || !file.evolves_from.is_absent(),
        total,
        span: file.number.span().unwrap_or(file.span),
        card,
    }
}

/// Any text can be a label, so a number that a spreadsheet has mangled must not pass for one.
fn doubt_numbers(rows: &[Row], faults: &mut Faults) {
    let unnumbered: Vec<&Row> = rows.iter().filter(|row| printed(&row.card).is_none()).collect();
    if let Some(first) = unnumbered.first().filter(|_| unnumbered.len() < rows.len()) {
        let message = match unnumbered.len() - 1 {
            0 => format!("{} has no number, so it is given one", quoted(&first.card.name)),
            more => {
                format!("{} and {more} more have no number, so each is given one", quoted(&first.card.name))
            }
        };
        let hint = "fill in the number, or if a row is not a card, leave it out: --where TITLE!= drops rows that are blank there";
        faults.warning(first.span, message, hint);
    }
    for row in rows.iter().filter(|row| row.card.number == 0) {
        let Some(label) = &row.card.label else { continue };
        let is_figure = label.contains(|letter: char| letter.is_ascii_digit())
            && !label.contains(char::is_alphabetic)
            && label.contains(['.', ',', ' ', '/', ':']);
        let is_filler = ["total", "nan", "inf", "infinity"].contains(&label.to_lowercase().as_str());
        if is_figure || is_filler || is_spreadsheet_error(label) {
            let hint = "write a number such as `1001` or `4/102`, or a label such as `H1`";
            faults.error(row.span, format!("{} cannot be a card's number", quoted(label)), hint);
        }
    }
}

/// Returns whether the text is what a failed formula leaves in its cell, such as `#REF!`.
fn is_spreadsheet_error(text: &str) -> bool {
    text == "#N/A" || (text.starts_with('#') && text.ends_with(['!', '?']))
}
