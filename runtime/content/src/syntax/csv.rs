//! Reads a table as spreadsheets save it, with any common delimiter, rows above the header, and empty rows.

use pullsmith_rules::{limits, names};

use super::{Column, Member, Node, Value};
use crate::faults::Faults;
use crate::source::{Span, quoted};

const DELIMITERS: [u8; 4] = *b",;\t|";

/// The number of lines in which the header is looked for.
const HEADER_SEARCH: usize = 50;

/// A table whose header row has been found.
pub struct Csv {
    text: String,
    delimiter: u8,
    pub header: Span,
    pub titles: Vec<Cell>,
}

pub struct Cell {
    pub text: String,
    pub span: Span,
    /// Whether the cell opens a quote that is never closed, and so has swallowed the rows below it.
    is_runaway: bool,
}

pub(super) fn parse(faults: &mut Faults, columns: &[Column]) -> Option<Node> {
    let known = |line: &[&str]| {
        line.iter().filter(|title| title.len() < 100 && column_named(title, columns).is_some()).count()
    };
    let required = columns.iter().filter(|column| column.required).count();
    // A line with too few known titles is still accepted as the header, because "a column is missing" helps more
    // than "no header".
    let with_at_least = |least: usize| {
        Csv::find(&faults.source.text, |line| Some(known(line)).filter(|&count| count >= least).unwrap_or(0))
    };
    let Some(csv) = (1..=required.max(2)).rev().find_map(with_at_least) else {
        let usual: Vec<&str> = columns.iter().take(3).map(|column| column.key).collect();
        faults.error(
            (0..usize::MAX).into(),
            "no header row was found",
            format!("begin with a row such as `{}`", usual.join(",")),
        );
        return None;
    };
    let keys = read_header(&csv.titles, csv.header, columns, faults)?;
    let mut items = Vec::new();
    csv.each_row(faults, |span, row| {
        let members =
            row.into_iter().zip(&keys).filter(|(cell, _)| !cell.text.is_empty()).filter_map(|(cell, key)| {
                let node = Node { span: cell.span, value: Value::Text(cell.text) };
                Some(Member { key: (*key)?.to_owned(), key_span: cell.span, node })
            });
        items.push(Node { span, value: Value::Map(members.collect()) });
        // One past the limit is enough for the caller to refuse the list.
        items.len() <= limits::CARDS_PER_SET
    });
    Some(Node { span: csv.header, value: Value::List(items) })
}

impl Csv {
    /// The header is the first line whose titles get a `score` above zero, under the delimiter that scores best.
    pub fn find(text: &str, score: impl Fn(&[&str]) -> usize) -> Option<Self> {
        let mut start = 0;
        for line in text.split_inclusive('\n').take(HEADER_SEARCH) {
            let scored = |delimiter: u8| {
                let titles: Vec<&str> = line.split(char::from(delimiter)).take(256).map(str::trim).collect();
                (score(&titles), delimiter)
            };
            // `max_by_key` keeps the last of equal scores, so the list is reversed to let the comma win a tie.
            if let Some((1.., delimiter)) =
                DELIMITERS.into_iter().rev().map(scored).max_by_key(|(score, _)| *score)
            {
                let (header, titles) =
                    ((start..start + line.trim_end().len()).into(), rows(text, start, delimiter).next()?);
                return Some(Self { text: text.to_owned(), delimiter, header, titles });
            }
            start += line.len();
        }
        None
    }

    /// Gives `visit` each row of data, until it returns false. A row that cannot be read is a fault instead.
    pub fn each_row(&self, faults: &mut Faults, mut visit: impl FnMut(Span, Vec<Cell>) -> bool) {
        let rows = rows(&self.text, self.header.start, self.delimiter).skip(1);
        for row in rows.filter(|row| row.iter().any(|cell| !cell.text.is_empty())) {
            let span = Span { start: row[0].span.start, end: row[row.len() - 1].span.end };
            if let Some(cell) = row.iter().find(|cell| cell.is_runaway) {
                let (quote, hint) =
                    (cell.span.start..cell.span.start + 1, "close it, and double any quote inside");
                faults.error(quote.into(), "this quote is never closed, so it swallows the rows below", hint);
                continue;
            }
            let repeats_header = row.iter().zip(&self.titles).all(|(cell, title)| cell.text == title.text);
            if repeats_header || is_remark(&row) {
                continue;
            }
            if let Some(extra) = row.iter().skip(self.titles.len()).find(|cell| !cell.text.is_empty()) {
                let hint = format!(
                    "put quotes around a value that holds `{}`",
                    char::from(self.delimiter).escape_debug()
                );
                faults.error(
                    extra.span,
                    format!("this row has more cells than the header's {}", self.titles.len()),
                    hint,
                );
            } else if !visit(span, row) {
                break;
            }
        }
    }
}

/// Returns whether a row is a `# comment`, and not a card numbered `#4` or a spreadsheet's `#N/A`.
fn is_remark(row: &[Cell]) -> bool {
    let is_alone = row[1..].iter().all(|cell| cell.text.is_empty());
    row[0].text.strip_prefix('#').is_some_and(|rest| is_alone || rest.starts_with(' '))
}

fn column_named(title: &str, columns: &[Column]) -> Option<&'static str> {
    let squash = |text: &str| names::to_id(text).replace('_', "").replace('é', "e");
    let title = squash(&title.replace(['#', '№'], "number"));
    columns.iter().map(|column| column.key).find(|key| squash(key) == title)
}

fn rows(text: &str, start: usize, delimiter: u8) -> impl Iterator<Item = Vec<Cell>> {
    let mut builder = csv::ReaderBuilder::new();
    let reader =
        builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(&text.as_bytes()[start..]);
    // Valid UTF-8 in memory, with rows of any length, leaves the reader no way to fail.
    reader.into_records().map_while(Result::ok).map(move |record| {
        let row_start =
            text.ceil_char_boundary(start + record.position().map_or(0, |position| position.byte() as usize));
        let mut at = text.len() - text[row_start..].trim_start_matches('\n').len();
        let cell = |raw: &str| {
            let is_quoted = text.as_bytes().get(at) == Some(&b'"');
            let length = raw.len() + if is_quoted { 2 + raw.matches('"').count() } else { 0 };
            let span = (at..at + length).into();
            let is_runaway = is_quoted && raw.trim_end().contains('\n') && !is_closed(&text[at + 1..], raw);
            at += length + 1;
            Cell { text: unwrap_cell(raw, is_quoted).to_owned(), span, is_runaway }
        };
        record.iter().map(cell).collect()
    })
}

/// Returns whether `rest`, which follows an opening quote, is `cell` and then a closing quote. The reader itself
/// would end the cell at any later quote, or at the end of the file.
fn is_closed(rest: &str, cell: &str) -> bool {
    rest.strip_prefix(&cell.trim_end().replace('"', "\"\""))
        .is_some_and(|end| end.trim_start().starts_with('"'))
}

/// Returns whether a spreadsheet would run `text` as a formula unless a `'` is put before it. Text that already
/// looks marked in this way needs another `'`, so that it is read back unchanged.
pub fn needs_text_mark(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// Drops padding, a text mark, and the quotes that a space after the delimiter or Excel's `="004"` leaves on.
fn unwrap_cell(raw: &str, was_quoted: bool) -> &str {
    let text = raw.trim();
    if let Some(marked) = text.strip_prefix('\'').filter(|rest| needs_text_mark(rest)) {
        return marked;
    }
    let opened = text.strip_prefix("=\"").or_else(|| text.strip_prefix('"').filter(|_| !was_quoted));
    opened.and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}

/// Returns the key of each column that has one, or `None` if a required column is missing.
fn read_header(
    titles: &[Cell],
    span: Span,
    columns: &[Column],
    faults: &mut Faults,
) -> Option<Vec<Option<&'static str>>> {
    let all_keys = || columns.iter().map(|column| column.key);
    let mut keys: Vec<Option<&'static str>> =
        titles.iter().map(|title| column_named(&title.text, columns)).collect();
    for (index, title) in titles.iter().enumerate().filter(|(_, title)| !title.text.is_empty()).take(256) {
        if let Some(key) = keys[index] {
            if let Some(first) = keys[..index].iter().position(|earlier| *earlier == Some(key)) {
                faults.repeated(title.span, titles[first].span, &format!("the column `{key}`"));
                keys[index] = None;
            }
        } else if let Some(meant) =
            names::closest(&title.text, all_keys().filter(|key| !keys.contains(&Some(key))))
        {
            faults.error(
                title.span,
                format!("unknown column {}", quoted(&title.text)),
                format!("did you mean `{meant}`?"),
            );
            keys[index] = Some(meant);
        } else {
            let hint = format!("the columns that are read are {}", all_keys().collect::<Vec<_>>().join(", "));
            faults.warning(title.span, format!("the column {} is ignored", quoted(&title.text)), hint);
        }
    }
    let missing: Vec<_> =
        columns.iter().filter(|column| column.required && !keys.contains(&Some(column.key))).collect();
    for column in &missing {
        faults.error(
            span,
            format!("the header has no `{}` column", column.key),
            "add it, or rename the column that holds it",
        );
    }
    missing.is_empty().then_some(keys)
}
