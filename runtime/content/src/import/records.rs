//! A list as rows of titled cells, whether it came as CSV or as JSON. No title has a meaning yet.

use std::collections::HashMap;

use super::titles::{self, squash};
use super::{ReadOptions, json_list};
use crate::faults::Faults;
use crate::source::Span;
use crate::syntax::{self, Csv, Node, Value};

/// The most rows in a file. It is more than a set can hold, since `--where` may pick one set out of many.
const MOST_ROWS: usize = 200_000;

/// The most columns that are looked at. Any further ones are ignored.
const MOST_TITLES: usize = 1024;

/// How far into a JSON card its groups of keys are followed, as for `set.name`.
const DEEPEST_KEY: usize = 3;

/// A column's title, or a JSON key.
pub struct Title {
    pub text: String,
    pub span: Span,
    /// Whether the column's cells are kept. Most columns of an export can mean nothing here.
    is_kept: bool,
}

pub struct Record {
    pub span: Span,
    /// The row's cells, each with the index of its title.
    cells: Vec<(usize, Node)>,
}

#[derive(Default)]
pub struct Records {
    /// The header row, or the start of a JSON list.
    pub header: Span,
    pub titles: Vec<Title>,
    pub rows: Vec<Record>,
}

impl Record {
    pub fn cell(&self, title: usize) -> Option<&Node> {
        self.cells.iter().find(|(own, _)| *own == title).map(|(_, node)| node)
    }
}

/// Returns a cell as text. A list gives one text for each item.
pub fn texts(cell: &Node) -> Vec<String> {
    match &cell.value {
        Value::Null | Value::Map(_) => Vec::new(),
        Value::Bool(value) => vec![value.to_string()],
        Value::Number(number) => vec![number.to_string()],
        Value::Text(text) => {
            Some(text.trim().to_owned()).filter(|text| !text.is_empty()).into_iter().collect()
        }
        Value::List(items) => items.iter().flat_map(texts).collect(),
    }
}

impl Records {
    /// Reads a CSV or JSON list. It returns `None` after an error that leaves nothing to read.
    pub fn read(faults: &mut Faults, options: &ReadOptions, guesses: &mut Vec<String>) -> Option<Self> {
        let (extension, text) = (syntax::extension(&faults.source.path), &faults.source.text);
        let is_csv = match extension.as_str() {
            "json" | "ron" => false,
            "csv" | "tsv" => true,
            // Excel saves tabs as `.txt`, and a download may have no extension.
            _ => !text.trim_start().starts_with(['[', '{']),
        };
        // A file that is empty or binary goes to the other parser, which says what is wrong with it.
        let records = if is_csv && !text.contains('\0') && !text.trim().is_empty() {
            Self::of_csv(faults, options)?
        } else {
            let file = syntax::parse_as(if extension == "ron" { "ron" } else { "json" }, faults, &[])?;
            let list = json_list::find(&file, options, faults, guesses)?;
            Self::of_json(list, options, faults)
        };
        if let Some(extra) = records.rows.get(MOST_ROWS) {
            let message = format!("the file has more than the limit of {MOST_ROWS} rows");
            faults.error(extra.span, message, "export one set at a time");
            return None;
        }
        Some(records)
    }

    fn of_csv(faults: &mut Faults, options: &ReadOptions) -> Option<Self> {
        if options.list_path.is_some() {
            faults.error(Span::default(), "`--list` is for JSON, and this file is a table", "leave it out");
            return None;
        }
        let count = |line: &[&str], is: &dyn Fn(&str) -> bool| line.iter().filter(|title| is(title)).count();
        let is_given = |title: &str| options.mentions(title);
        let has_name =
            |line: &[&str]| count(line, &|title| titles::is_name(title) || options.is_name(title)) > 0;
        let known = |line: &[&str]| count(line, &|title| titles::is_known(title) || is_given(title));
        let sure = |line: &[&str]| count(line, &|title| titles::is_sure(title) || is_given(title));
        // Rows above the header, such as a title or a date, may also have a known word in them.
        let text = &faults.source.text;
        let csv = Csv::find(text, |line| if has_name(line) && known(line) > 1 { known(line) } else { 0 })
            .or_else(|| Csv::find(text, |line| if sure(line) > 1 { sure(line) } else { 0 }))
            .or_else(|| Csv::find(text, |line| if has_name(line) { line.len() } else { 0 }))
            .or_else(|| Csv::find(text, |line| line.iter().filter(|title| !title.is_empty()).count() / 2))
            .or_else(|| Csv::find(text, |line| line.concat().trim().len()))
            .or_else(|| Csv::find(text, |_| 1))?;

        let mut records = Self { header: csv.header, ..Self::default() };
        if let Some(title) = csv.titles.iter().skip(MOST_TITLES).find(|title| !title.text.is_empty()) {
            faults.warning(
                title.span,
                format!("only the first {MOST_TITLES} columns are read"),
                "delete the columns that you do not need",
            );
        }
        for title in csv.titles.iter().take(MOST_TITLES) {
            records.add_title(&title.text, title.span, options);
        }
        csv.each_row(faults, |span, cells| {
            let cells = cells.into_iter().zip(&records.titles).enumerate();
            let kept = cells.filter(|(_, (cell, title))| title.is_kept && !cell.text.is_empty());
            let cells = kept
                .map(|(index, (cell, _))| (index, Node { span: cell.span, value: Value::Text(cell.text) }));
            records.rows.push(Record { span, cells: cells.collect() });
            records.rows.len() <= MOST_ROWS
        });
        Some(records)
    }

    fn of_json(cards: Vec<&Node>, options: &ReadOptions, faults: &mut Faults) -> Self {
        let header =
            cards.first().map_or(Span::default(), |first| (first.span.start..first.span.start + 1).into());
        let (mut records, mut indices) = (Self { header, ..Self::default() }, HashMap::new());
        for card in cards.into_iter().take(MOST_ROWS + 1) {
            if !matches!(card.value, Value::Map(_)) {
                faults.error(
                    card.span,
                    "a card must be a group of keys",
                    "write it like `{\"name\": \"Abra\"}`",
                );
            }
            let mut cells: Vec<(usize, Node)> = Vec::new();
            flatten(card, "", DEEPEST_KEY, &mut |key, key_span, node| {
                if !indices.contains_key(key) && indices.len() < MOST_TITLES {
                    indices.insert(key.to_owned(), records.add_title(key, key_span, options));
                }
                let Some(&index) = indices.get(key).filter(|&&index| records.titles[index].is_kept) else {
                    return;
                };
                match cells.iter().find(|(own, _)| *own == index) {
                    Some((_, first)) => faults.repeated(key_span, first.span, &format!("the key `{key}`")),
                    None => cells.push((index, node.clone())),
                }
            });
            records.rows.push(Record { span: card.span, cells });
        }
        records
    }

    fn add_title(&mut self, text: &str, span: Span, options: &ReadOptions) -> usize {
        let is_kept = titles::is_known(text) || options.mentions(text);
        self.titles.push(Title { text: text.to_owned(), span, is_kept });
        self.titles.len() - 1
    }

    /// Finds the column with this title. An exact match comes first, and then one in any case and spacing.
    pub fn titled(&self, typed: &str) -> Option<usize> {
        let loose = Some(squash(typed)).filter(|loose| !loose.is_empty());
        let exactly = self.titles.iter().position(|title| title.text == typed);
        exactly.or_else(|| self.titles.iter().position(|title| Some(squash(&title.text)) == loose))
    }

    /// Returns a hint that names the title which `typed` is a typo of, or else lists the titles.
    pub fn hint_of_titles(&self, typed: &str) -> String {
        let titles = self.titles.iter().map(|title| title.text.as_str());
        pullsmith_rules::names::hint(
            typed,
            titles.filter(|title| !title.is_empty() && !title.contains(char::is_control)),
        )
    }

    /// Returns the cells of one column.
    pub fn column(&self, title: usize) -> impl Iterator<Item = &Node> {
        self.rows.iter().filter_map(move |row| row.cell(title))
    }
}

/// Visits each key of a card. The keys of a group within it are visited as `group.key`.
pub fn flatten<'a>(group: &'a Node, prefix: &str, depth: usize, visit: &mut dyn FnMut(&str, Span, &'a Node)) {
    for member in group.members() {
        let key = format!("{prefix}{}", member.key);
        // Some shops list a product's facts as `[{"name": "Rarity", "value": "Rare"}]`.
        let as_pair = |item: &'a Node| Some((item.member("name")?.text()?, item.member("value")?));
        let pairs: Option<Vec<_>> = member.node.items().iter().map(as_pair).collect();
        match (&member.node.value, pairs.filter(|pairs| !pairs.is_empty())) {
            (Value::Map(_), _) if depth > 1 => flatten(&member.node, &format!("{key}."), depth - 1, visit),
            (_, Some(pairs)) => {
                pairs
                    .into_iter()
                    .for_each(|(name, value)| visit(&format!("{key}.{name}"), member.key_span, value));
            }
            _ => visit(&key, member.key_span, &member.node),
        }
    }
}
