//! Finds what is wrong with an owner's files of messages, before they can go live.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use fluent_syntax::ast::Resource;
use fluent_syntax::parser::{ErrorKind, ParserError, parse_runtime};
use fluent_syntax::serializer::serialize;
use pullsmith_rules::names::{closest, hint};

use crate::outline::{Expansion, MOST_PLACEABLES, Name, Outline, Runaway};
use crate::tag::fallbacks;
use crate::{ENGLISH, NameKind, built_in};

/// The id of an owner's message begins with this if it rewords one of a plugin's.
pub(crate) const RULE_PREFIX: &str = "rule-";

/// The limit on the size of one file.
pub const FILE_BYTES: usize = 1 << 20;

/// The limit on the size of one message, with its references filled in.
const MESSAGE_BYTES: usize = 4096;

/// One file reports no more problems than this, since each suggestion takes a search.
const MOST_PROBLEMS: usize = 256;

/// An error at some bytes of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub span: Range<usize>,
    pub message: String,
    pub hint: String,
}

/// What was found in one file.
#[derive(Debug, Default)]
pub struct Checked {
    /// The file without its comments, as a revision stores it.
    pub messages: String,
    /// The id of each message, and where it is.
    pub ids: Vec<(String, Range<usize>)>,
    pub problems: Vec<Problem>,
}

type Entries<'a> = Vec<(Name<'a>, Outline<'a>)>;

/// Checks the text of each file, by its language's tag. A message can refer to one in a language that it falls
/// back to, so they are checked together.
pub fn check(files: &BTreeMap<&str, &str>) -> BTreeMap<String, Checked> {
    let built_in: BTreeMap<&str, Entries<'_>> = (built_in::files().iter())
        .map(|(&tag, file)| (tag, file.resource().entries().filter_map(Outline::of).collect()))
        .collect();
    let (mut owners, mut all_checked) = (BTreeMap::<&str, Entries<'_>>::new(), BTreeMap::new());
    for (&tag, &text) in files {
        let (resource, problems) = parse(text);
        owners.insert(tag, resource.body.iter().filter_map(Outline::of).collect());
        let messages = if problems.is_empty() { serialize(&resource) } else { String::new() };
        all_checked.insert(tag.to_owned(), Checked { messages, ids: Vec::new(), problems });
    }
    let english = built_in[ENGLISH].iter().map(|(name, outline)| (*name, outline)).collect();
    for (tag, checked) in &mut all_checked {
        let mut visible = HashMap::new();
        let layers = fallbacks(tag).flat_map(|tag| owners.get(tag).into_iter().chain(built_in.get(tag)));
        for (name, outline) in layers.flatten() {
            visible.entry(*name).or_insert(outline);
        }
        let text = files[tag.as_str()];
        Checker { text, english: &english, visible, checked }.check_all(&owners[tag.as_str()]);
    }
    all_checked
}

/// Returns the first problem in a plugin's own messages, which can refer only to each other.
pub(crate) fn problem_in_plugin(text: &str) -> Option<Problem> {
    let (resource, problems) = parse(text);
    let entries: Entries<'_> = resource.body.iter().filter_map(Outline::of).collect();
    let (visible, mut checked) = (
        entries.iter().map(|(name, outline)| (*name, outline)).collect(),
        Checked { problems, ..Checked::default() },
    );
    let mut checker = Checker { text, english: &HashMap::new(), visible, checked: &mut checked };
    for (name, outline) in &entries {
        checker.check_features(outline);
        checker.check_expansion(*name);
    }
    checked.problems.into_iter().next()
}

fn parse(text: &str) -> (Resource<&str>, Vec<Problem>) {
    if let Some(problem) = unsafe_to_parse(text) {
        return (Resource { body: Vec::new() }, vec![problem]);
    }
    match parse_runtime(text) {
        Ok(resource) => (resource, Vec::new()),
        Err((resource, errors)) => (resource, errors.iter().take(MOST_PROBLEMS).map(syntax_error).collect()),
    }
}

/// Fluent's parser recurses at each bracket without a limit, and panics on a Unicode escape that is cut short by
/// a letter outside ASCII. So both are looked for first.
fn unsafe_to_parse(text: &str) -> Option<Problem> {
    let mut brackets = 0;
    for line in text.lines() {
        let is_id = |id: &str| {
            id.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '-')
                && id.trim_end().chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter))
        };
        if line.starts_with('#') {
            continue;
        } else if line.split_once('=').is_some_and(|(id, _)| is_id(id)) {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        let is_bad_escape = |(mark, digits): (&str, usize)| {
            line.split(mark).skip(1).any(|rest| {
                let hex = rest.bytes().take_while(u8::is_ascii_hexdigit).count();
                hex < digits && rest[hex..].starts_with(|letter: char| !letter.is_ascii())
            })
        };
        let (message, hint) = if brackets > MOST_PLACEABLES {
            (format!("this message has more than {MOST_PLACEABLES} opening brackets"), "make it simpler")
        } else if [("\\u", 4), ("\\U", 6)].into_iter().any(is_bad_escape) {
            ("this line has a Unicode escape that is cut short".to_owned(), "write it like { \"\\u00A0\" }")
        } else {
            continue;
        };
        return Some(Problem { span: span_in(text, line), message, hint: hint.to_owned() });
    }
    None
}

fn syntax_error(error: &ParserError) -> Problem {
    let hint = match error.kind {
        ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => {
            "put a star before exactly one variant, as in `*[other]`"
        }
        ErrorKind::ExpectedMessageField { .. } => {
            "write its text after the `=`, and indent further lines with spaces, not tabs; for no text, write { \"\" }"
        }
        ErrorKind::ExpectedToken('=') => {
            "write `id = text`, with ordinary spaces and not no-break ones before the `=`"
        }
        ErrorKind::UnbalancedClosingBrace => "to show a brace, write { \"}\" }",
        _ => {
            "a message is `id = text`, a variable is `{ $name }`, and any further lines are indented with spaces"
        }
    };
    Problem {
        span: error.pos.clone(),
        message: format!("this is not valid Fluent: {error}"),
        hint: hint.to_owned(),
    }
}

/// Where `slice` is in the `text` that it was cut from. Fluent's syntax tree has slices, but no spans.
fn span_in(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

/// Checks the entries of one file.
struct Checker<'a, 'b> {
    text: &'a str,
    /// The built-in English, which says what messages and variables there are.
    english: &'b HashMap<Name<'a>, &'b Outline<'a>>,
    /// The entries that this file's references lead to.
    visible: HashMap<Name<'a>, &'b Outline<'a>>,
    checked: &'b mut Checked,
}

impl<'a> Checker<'a, '_> {
    fn report(&mut self, at: &str, message: String, hint: impl Into<String>) {
        self.checked.problems.push(Problem { span: span_in(self.text, at), message, hint: hint.into() });
    }

    fn check_all(&mut self, entries: &Entries<'a>) {
        let mut seen = HashMap::new();
        for (name, outline) in entries {
            if self.checked.problems.len() >= MOST_PROBLEMS {
                break;
            } else if let Some(first) = seen.insert(*name, name.id) {
                let line = self.text[..span_in(self.text, first).start].matches('\n').count() + 1;
                let message = format!("`{name}` appears twice; the other is on line {line}");
                self.report(name.id, message, "remove one of them");
                continue;
            }
            self.check_features(outline);
            self.check_expansion(*name);
            if !name.is_term {
                self.checked.ids.push((name.id.to_owned(), span_in(self.text, name.id)));
                // Only a plugin knows which messages and variables it has.
                if !name.id.starts_with(RULE_PREFIX) {
                    self.check_message(*name, outline);
                }
            }
        }
    }

    fn check_features(&mut self, outline: &Outline<'a>) {
        for function in &outline.functions {
            let hint = "write the variable alone; numbers and dates already follow the language";
            self.report(function, format!("there is no function `{function}`"), hint);
        }
        for attribute in &outline.attributes {
            let hint = "no message has attributes; to begin a line with a full stop, write { \".\" }";
            self.report(attribute, format!("`.{attribute}` is an attribute, which is not read"), hint);
        }
        for reference in &outline.references {
            if !self.visible.contains_key(reference) {
                let message = format!("this refers to `{reference}`, which does not exist");
                self.report(reference.id, message, format!("for a variable, write {{ ${} }}", reference.id));
            }
        }
    }

    fn check_expansion(&mut self, name: Name<'a>) {
        let (message, hint) = match Expansion::of(name, &self.visible) {
            Ok(expansion) if expansion.bytes <= MESSAGE_BYTES => return,
            Ok(Expansion { bytes, .. }) => {
                (format!("`{name}` comes to {bytes} bytes, past the limit of {MESSAGE_BYTES}"), "shorten it")
            }
            Err(Runaway::TooManyPlaceables) => (
                format!(
                    "`{name}` needs more than {MOST_PLACEABLES} variables and references to be filled in"
                ),
                "refer to fewer messages",
            ),
            Err(Runaway::Cycle(path)) => {
                let path: Vec<String> = path.iter().map(Name::to_string).collect();
                (format!("`{name}` never ends: {}", path.join(" → ")), "write one of these out in words")
            }
        };
        self.report(name.id, message, hint);
    }

    /// The variables that Pullsmith passes to a message. None if it never asks for that message.
    fn variables_of(&self, name: Name<'a>) -> Option<BTreeSet<&'a str>> {
        match NameKind::of_message(name.id) {
            Some(kind) => Some(kind.variable().into_iter().collect()),
            None if self.english.contains_key(&name) => {
                Some(Expansion::of(name, self.english).ok()?.variables)
            }
            None => None,
        }
    }

    fn check_message(&mut self, name: Name<'a>, outline: &Outline<'a>) {
        let Some(given) = self.variables_of(name) else {
            let mut known: Vec<&str> = self.english.keys().map(|name| name.id).collect();
            known.sort_unstable();
            let hint = match closest(name.id, known) {
                _ if name.id.starts_with("name-") => {
                    let prefixes = NameKind::PREFIXES.map(|(_, prefix)| prefix);
                    format!("the id of a name begins with one of `{}`", prefixes.join("`, `"))
                }
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "`pullsmith language messages` prints every message".to_owned(),
            };
            return self.report(name.id, format!("there is no message `{name}`"), hint);
        };
        for variable in outline.variables.iter().filter(|variable| !given.contains(*variable)) {
            let hint = if given.is_empty() {
                "it has no variables".to_owned()
            } else {
                hint(variable, given.clone())
            };
            self.report(variable, format!("`{name}` has no variable `${variable}`"), hint);
        }
        for &reference in &outline.references {
            let needed = Expansion::of(reference, &self.visible).map(|it| it.variables).unwrap_or_default();
            if let Some(variable) = needed.difference(&given).next() {
                let message =
                    format!("`{reference}` needs the variable `${variable}`, which `{name}` does not have");
                self.report(reference.id, message, "write it out in words");
            }
        }
    }
}
