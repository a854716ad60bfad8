//! Decides which column holds each of a card's keys.

use std::collections::BTreeMap;

use pullsmith_rules::names::is_typo;

use super::records::{Record, Records};
use super::titles::{self, squash};
use super::{ColumnChoice, cells, filter};
use crate::faults::Faults;
use crate::source::quoted;
use crate::syntax::{Member, Node, Value};

/// A set would be wrong without these keys, so a typo in their column's title is an error and is not ignored.
const VITAL: [&str; 2] = ["number", "rarity"];

/// The most ignored columns that the warning names.
const SHOWN: usize = 30;

/// Each key with the index of its column. `text` may have several columns, and a card uses the first that is filled.
pub struct Columns(Vec<(&'static str, usize)>);

/// Returns the spelling that a title is ranked by. A bare `#` may only count the rows, so it ranks like `No.`.
fn ranked_as(title: &str) -> String {
    if ["#", "№"].contains(&title) { "no".to_owned() } else { squash(title) }
}

impl Columns {
    pub fn choose(records: &Records, choices: &[ColumnChoice], faults: &mut Faults) -> Option<Self> {
        let mut columns = Self(Vec::new());
        for choice in choices.iter().filter(|choice| !choice.title.is_empty()) {
            let (message, hint) = match records.titled(&choice.title) {
                Some(_) if columns.has(choice.key) => {
                    (format!("`--column` is given twice for `{}`", choice.key), "leave one out".to_owned())
                }
                Some(title) => {
                    columns.0.push((choice.key, title));
                    continue;
                }
                None => (
                    format!("`--column` names the column {}, which is not there", quoted(&choice.title)),
                    records.hint_of_titles(&choice.title),
                ),
            };
            faults.error(records.header, message, hint);
            return None;
        }
        let titles: Vec<String> = records.titles.iter().map(|title| ranked_as(&title.text)).collect();
        let is_open = |key: &&str| choices.iter().all(|choice| choice.key != *key);
        for key in titles::keys().filter(is_open) {
            columns.guess(key, records, &titles, faults);
        }
        let mut is_usable = true;
        for key in VITAL.into_iter().filter(is_open).filter(|key| !columns.has(key)) {
            let is_meant = |&title: &usize| {
                !columns.reads(title) && is_typo(&titles[title], key) && titles[title] != key
            };
            if let Some(title) = (0..titles.len()).find(is_meant).map(|title| &records.titles[title]) {
                let hint = format!(
                    "did you mean `{key}`? If so, add --column \"{key}={}\"; if not, add --column {key}=",
                    title.text
                );
                faults.error(title.span, format!("unknown column {}", quoted(&title.text)), hint);
                is_usable = false;
            }
        }
        if !columns.has("name") {
            let hint =
                format!("say which it is with --column name=TITLE; {}", records.hint_of_titles("name"));
            let message =
                match records.titles.iter().find(|title| is_open(&"name") && titles::is_name(&title.text)) {
                    Some(title) => format!("the column {} holds no names", quoted(&title.text)),
                    None => "no column was found for the cards' `name`".to_owned(),
                };
            faults.error(records.header, message, hint);
            is_usable = false;
        }
        is_usable.then_some(columns)
    }

    /// Takes the column with the most reliable title for `key`, among those whose values suit it.
    fn guess(&mut self, key: &'static str, records: &Records, titles: &[String], faults: &mut Faults) {
        for (rank, known) in titles::of_key(key).enumerate() {
            let mut same = (0..titles.len()).filter(|&title| titles[title] == known && !self.reads(title));
            let Some(title) = same.next() else { continue };
            if let Some(second) = same.next().filter(|_| rank == 0) {
                faults.repeated(
                    records.titles[second].span,
                    records.titles[title].span,
                    &format!("the column `{key}`"),
                );
            }
            let cells = records.column(title).filter_map(|cell| cells::tidy(key, cell));
            let (fit, all) =
                cells.fold((0, 0), |(fit, all), cell| (fit + usize::from(cells::fits(key, &cell)), all + 1));
            // Under the key's own title, a few bad cells are typos to report. Many bad cells mean that the column
            // holds something else.
            let suits = if rank == 0 { 2 * fit >= all } else { fit == all };
            // An empty column of names is skipped, since another column may have them.
            if suits && (all > 0 || (rank == 0 && key != "name") || records.rows.is_empty()) {
                self.0.push((key, title));
                if key != "text" {
                    return;
                }
            }
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(own, _)| *own == key)
    }

    fn reads(&self, title: usize) -> bool {
        self.0.iter().any(|(_, own)| *own == title)
    }

    /// Converts a row to a card's keys. It returns `None` if every column that is read is blank.
    pub fn card(&self, row: &Record) -> Option<Node> {
        let mut members: Vec<Member> = Vec::new();
        for &(key, title) in &self.0 {
            let cell = row.cell(title).and_then(|cell| cells::tidy(key, cell));
            if let Some(node) = cell.filter(|_| members.iter().all(|member| member.key != key)) {
                members.push(Member { key: key.to_owned(), key_span: node.span, node });
            }
        }
        (!members.is_empty()).then_some(Node { span: row.span, value: Value::Map(members) })
    }

    /// Returns the title that each key is read from.
    pub fn titles(&self, records: &Records) -> BTreeMap<String, String> {
        self.0
            .iter()
            .rev()
            .map(|&(key, title)| (key.to_owned(), records.titles[title].text.clone()))
            .collect()
    }

    /// Returns a sentence that lists the columns whose titles differ from their keys.
    pub fn guess_made(&self, records: &Records, choices: &[ColumnChoice]) -> Option<String> {
        let guessed =
            self.0.iter().map(|&(key, title)| (key, &records.titles[title].text)).filter(|(key, title)| {
                squash(key) != ranked_as(title) && choices.iter().all(|choice| choice.key != *key)
            });
        let guessed: Vec<String> =
            guessed.map(|(key, title)| format!("{} as `{key}`", quoted(title))).collect();
        (!guessed.is_empty())
            .then(|| format!("Read {}; --column KEY=TITLE picks others.", guessed.join(", ")))
    }

    /// Gives one warning for all the columns that are not read, since an export can have dozens.
    pub fn warn_of_ignored(
        &self,
        records: &Records,
        is_filtered: impl Fn(&str) -> bool,
        faults: &mut Faults,
    ) {
        let outer = |title: usize| records.titles[title].text.split('.').next().unwrap_or_default();
        let set_column = filter::set_column(records);
        let is_used = |&title: &usize| {
            self.reads(title) || Some(title) == set_column || is_filtered(&records.titles[title].text)
        };
        let mut seen: Vec<&str> = (0..records.titles.len()).filter(is_used).map(outer).collect();
        let mut ignored = Vec::new();
        for title in (0..records.titles.len()).filter(|&title| !titles::is_unused(outer(title))) {
            if !seen.contains(&outer(title)) {
                seen.push(outer(title));
                ignored.push(title);
            }
        }
        let mut shown: Vec<String> = ignored.iter().take(SHOWN).map(|&title| quoted(outer(title))).collect();
        shown.extend((ignored.len() > SHOWN).then(|| format!("and {} more", ignored.len() - SHOWN)));
        let message = match ignored.len() {
            0 => return,
            1 => format!("the column {} is ignored", shown[0]),
            count => format!("{count} columns are ignored: {}", shown.join(", ")),
        };
        let unread: Vec<&str> = titles::keys().filter(|key| !self.has(key)).collect();
        let hint = format!("to read one, use --column KEY=TITLE, where KEY is one of {}", unread.join(", "));
        faults.warning(records.titles[ignored[0]].span, message, hint);
    }
}
