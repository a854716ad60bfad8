//! Cobblemon's dialogue, which has a few lines of plain text and a few buttons. So a page becomes several sheets:
//! each row that has buttons is an option, and leads to a sheet of its own.

use pullsmith_datapack::{Choice, Sheet, shortened};
use pullsmith_view::Language;

use super::Menu;
use crate::chat::{Click, Line, Span};

/// About so many letters fit the box below the title, and a button.
const TEXT_LETTERS: usize = 130;
const LABEL_LETTERS: usize = 34;

/// A page with more text than this many sheets hold is for reading, which is easier in chat.
const MOST_TEXTS: usize = 3;

type Options = Vec<(String, Choice)>;

/// A row together with the indented rows below it.
struct Entry {
    title: String,
    text: String,
    options: Options,
}

fn option(span: &Span) -> Option<(String, Choice)> {
    let (label, &Click::Trigger { name, code }) = span.as_button()? else { return None };
    Some((shortened(label, LABEL_LETTERS), Choice::Trigger { name, code: code.unwrap_or(1) }))
}

fn words(line: &[Span]) -> impl Iterator<Item = &str> {
    line.iter().filter(|span| span.as_button().is_none() && !span.is_picture()).map(Span::text)
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").trim_start_matches("· ").replace("· ·", "·")
}

fn is_indented(line: &Line) -> bool {
    line.first()
        .is_some_and(|span| !span.is_picture() && (span.text().starts_with("  ") || span.text() == " "))
}

impl Entry {
    fn of(rows: &[Line]) -> Self {
        let title = words(&rows[0]).find(|text| !text.trim().is_empty()).unwrap_or_default();
        let all =
            rows.iter().map(|row| words(row).collect::<String>()).filter(|text| !text.trim().is_empty());
        let text = all.collect::<Vec<_>>().join(" · ").replacen(title, "", 1);
        Self {
            title: tidy(title),
            text: tidy(&text),
            options: rows.iter().flatten().filter_map(option).collect(),
        }
    }
}

fn entries(rows: &[Line]) -> Vec<Entry> {
    let (mut entries, mut rest) = (Vec::new(), rows);
    while let Some(first) = rest.first() {
        let below = rest[1..].iter().take_while(|row| is_indented(row) && !is_indented(first)).count();
        entries.push(Entry::of(&rest[..=below]));
        rest = &rest[below + 1..];
    }
    entries
}

/// Adds sheets for `options` and `texts`, of which each leads on to the next, and the last back to the first.
fn add_sheets(
    sheets: &mut Vec<Sheet>,
    title: &str,
    texts: &[String],
    options: &[(String, Choice)],
    more: &str,
) {
    let is_single = options.len() <= Sheet::OPTIONS && texts.len() <= 1;
    let groups: Vec<_> = options.chunks(Sheet::OPTIONS - usize::from(!is_single)).collect();
    let (first, count) = (sheets.len(), groups.len().max(texts.len()));
    for index in 0..count {
        let mut options = groups.get(index).copied().unwrap_or_default().to_vec();
        options.extend((!is_single).then(|| (more.to_owned(), Choice::Sheet(first + (index + 1) % count))));
        let text = texts.get(index).or(texts.first()).cloned().unwrap_or_default();
        sheets.push(Sheet { lines: [title.to_owned(), text], options });
    }
}

/// Returns `None` if the text does not fit. None of it is ever cut, since it may say what a button does.
pub fn sheets(menu: &Menu<'_>, language: &Language) -> Option<Vec<Sheet>> {
    let (heading, footer) =
        (Entry::of(std::slice::from_ref(menu.heading)), Entry::of(std::slice::from_ref(menu.footer)));
    let (mut notes, mut options, mut nested) = (vec![heading.text], Options::new(), Vec::new());
    for entry in entries(menu.rows) {
        if entry.options.is_empty() || entry.title.is_empty() {
            notes.push(tidy(&[entry.title, entry.text].join(" ")));
            options.extend(entry.options);
        } else {
            options.push((shortened(&entry.title, LABEL_LETTERS), Choice::Sheet(0)));
            nested.push((options.len() - 1, entry));
        }
    }
    notes.push(tidy(&[footer.title, footer.text].join(" ")));
    options.extend(footer.options);

    let fits = |text: &str| text.chars().count() <= TEXT_LETTERS;
    let mut texts: Vec<String> = Vec::new();
    for note in notes.into_iter().filter(|note| !note.is_empty()) {
        match texts.last_mut().filter(|text| fits(&format!("{text} · {note}"))) {
            Some(text) => *text += &format!(" · {note}"),
            None => texts.push(note),
        }
    }
    if texts.len() > MOST_TEXTS
        || !texts.iter().chain(nested.iter().map(|(_, entry)| &entry.text)).all(|text| fits(text))
    {
        return None;
    }

    // The page's own sheets come first. They are made twice, since their number tells where the others begin.
    let (more, mut sheets) = (language.text("chat-more"), Vec::new());
    add_sheets(&mut sheets, &heading.title, &texts, &options, &more);
    for (place, mut entry) in nested {
        options[place].1 = Choice::Sheet(sheets.len());
        entry.options.push((language.text("chat-back"), Choice::Sheet(0)));
        add_sheets(&mut sheets, &entry.title, &[entry.text], &entry.options, &more);
    }
    let mut own = Vec::new();
    add_sheets(&mut own, &heading.title, &texts, &options, &more);
    sheets.splice(..own.len(), own);
    Some(sheets)
}
