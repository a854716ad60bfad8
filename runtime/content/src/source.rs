//! A file's text, however it was encoded, and places in it.

use std::cell::OnceCell;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::diagnostic::{Diagnostic, Place};
use crate::file_names::SERVER_FILE;

/// The bytes of a long line that are shown on each side of a fault's start.
const EXCERPT_REACH: usize = 160;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl From<std::ops::Range<usize>> for Span {
    fn from(range: std::ops::Range<usize>) -> Self {
        Self { start: range.start, end: range.end }
    }
}

pub struct Source {
    pub path: String,
    /// The decoded text, whose lines end in `\n` alone.
    pub text: String,
    /// The encoding that the text was read in, if it was guessed or if some bytes were not valid in it.
    doubtful_encoding: Option<&'static Encoding>,
    line_starts: OnceCell<Vec<usize>>,
}

/// Returns a file's encoding, and the length of its byte order mark.
pub fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| {
        // The detector gives the same answer for valid UTF-8, but takes hundreds of times as long.
        if str::from_utf8(bytes).is_ok() {
            return (UTF_8, 0);
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        (detector.guess(None, Utf8Detection::Allow), 0)
    })
}

impl Source {
    pub fn decode(path: &str, bytes: &[u8]) -> Self {
        let (encoding, mark) = encoding_of(bytes);
        let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
        let doubtful_encoding = (is_malformed || (mark == 0 && encoding != UTF_8)).then_some(encoding);
        // Old DOS tools end a file with Ctrl-Z, and a file saved twice can begin with two marks.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.to_owned()
        };
        Self { path: path.to_owned(), text, doubtful_encoding, line_starts: OnceCell::new() }
    }

    /// Shows the owner a line as it was read, because only they can tell whether the encoding was the right one.
    pub(crate) fn encoding_warning(&self) -> Option<Diagnostic> {
        let encoding = self.doubtful_encoding?.name();
        let (start, letter) = (self.text.char_indices().find(|(_, letter)| *letter == '\u{fffd}'))
            .or_else(|| self.text.char_indices().find(|(_, letter)| !letter.is_ascii()))?;
        let mut place = self.place((start..start + letter.len_utf8()).into());
        // Excerpts are logged, so a line that may hold a secret is not shown.
        if self.path == SERVER_FILE && place.excerpt.contains("password") {
            (place.excerpt, place.mark) = (String::new(), [0, 0]);
        }
        let message = format!("this file is not valid UTF-8, so it was read as {encoding}");
        Some(place.warning(message, "check that this line reads correctly, and save the file as UTF-8"))
    }

    pub fn place(&self, span: Span) -> Place {
        let text = self.text.as_str();
        let line_starts = self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        // A fault at the very end is shown on the last line that has anything on it.
        let start = text.floor_char_boundary(span.start.min(text.trim_end().len()));
        let line = line_starts.partition_point(|&line_start| line_start <= start);
        let (line_start, line_end) =
            (line_starts[line - 1], line_starts.get(line).map_or(text.len(), |next| next - 1));
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(EXCERPT_REACH)));
        let to = text.floor_char_boundary(line_end.min(start + EXCERPT_REACH));
        Place {
            file: self.path.clone(),
            line,
            column: text[line_start..start].chars().count() + 1,
            excerpt: match self.path.as_str() {
                SERVER_FILE if is_in_webhook(&text[..line_end], line_start) => "*".repeat(to - from),
                SERVER_FILE => {
                    mask_password(&text[line_start..line_end])[from - line_start..to - line_start].to_owned()
                }
                _ => text[from..to].to_owned(),
            },
            mark: [start - from, text.floor_char_boundary(span.end.clamp(start, to)) - from],
        }
    }
}

/// Returns whether the last line of `text`, which begins at `line_start`, may hold a webhook's URL or secret.
fn is_in_webhook(text: &str, line_start: usize) -> bool {
    let (before, line) = text.split_at(line_start);
    let is_start =
        |line: &&str| line.trim_start().starts_with('[') || line.trim_start().starts_with("webhooks");
    let is_under = before.lines().rfind(is_start).is_some_and(|start| start.contains("webhook"));
    (is_under || line.contains("webhook")) && ["url", "secret", "://"].iter().any(|word| line.contains(word))
}

/// Hides a password, because excerpts are logged and stored. It writes a star for each byte, so that offsets stay
/// valid.
fn mask_password(line: &str) -> String {
    let after = |from: usize, mark: &str| Some(from + line[from..].find(mark)? + mark.len());
    let in_url = after(0, "://").and_then(|user| after(user, ":")).zip(line.rfind('@'));
    let as_parameter = after(0, "password=").zip(Some(line.trim_end().len()));
    let mut masked = line.to_owned();
    for (from, to) in in_url.into_iter().chain(as_parameter).filter(|(from, to)| from < to) {
        masked.replace_range(from..to, &"*".repeat(to - from));
    }
    masked
}

/// Returns the text of a file, however it was encoded.
pub fn decode_text(bytes: &[u8]) -> String {
    Source::decode("", bytes).text
}

/// Quotes a user's text for a message. It is put in backticks, kept on one line, and cut if it is long.
pub fn quoted(text: &str) -> String {
    let shown: String =
        text.chars().take(60).map(|letter| if letter.is_control() { '\u{fffd}' } else { letter }).collect();
    format!("`{shown}{}`", if text.chars().nth(60).is_some() { "…" } else { "" })
}
