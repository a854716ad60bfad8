//! Edits a JSON or RON file in place: only what differs is rewritten, in the file's own encoding.

mod documents;
mod outline;
mod render;
mod splice;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use serde_json::Value;

pub use self::documents::DocumentName;
use self::render::Format;
use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::source::{Source, Span, encoding_of};
use crate::syntax::{self, extension, read_json};

fn format_of(path: &str) -> Format {
    if extension(path) == "ron" { Format::Ron } else { Format::Json }
}

/// Returns `value` as it would be read back from a file, where `2.0` and `2` are the same number.
fn as_read(value: &Value) -> Value {
    match value {
        Value::Number(number) => number.as_f64().map_or(Value::Null, syntax::json_number),
        Value::Array(items) => items.iter().map(as_read).collect(),
        Value::Object(members) => members.iter().map(|(key, value)| (key.clone(), as_read(value))).collect(),
        other => other.clone(),
    }
}

/// Returns the bytes of a new file that reads as `value`.
pub fn write_document(path: &str, value: &Value) -> Vec<u8> {
    (format_of(path).render(&as_read(value), "", "") + "\n").into_bytes()
}

/// Returns `bytes`, which are the file at `path`, changed so that they read as `value`.
pub fn edit_document(path: &str, bytes: &[u8], value: &Value) -> Result<Vec<u8>, Vec<Diagnostic>> {
    let value = &as_read(value);
    let mut faults = Faults::new(Source::decode(path, bytes));
    let Some(old) = syntax::parse(&mut faults, &[]) else { return Err(faults.finish()) };
    let edited =
        splice::edits(&faults.source.text, format_of(path), &old, value).map(|edits| apply(bytes, &edits));
    // The result is parsed again and compared, so that a bug here cannot damage the owner's file.
    edited.filter(|edited| read_json(path, edited).is_ok_and(|read| read == *value)).ok_or_else(|| {
        vec![Place::whole_file(path).error("this change cannot be written into the file", "make it by hand")]
    })
}

/// Applies `edits`, which must be in order. Their spans refer to the text that [`Source::decode`] makes of `bytes`.
fn apply(bytes: &[u8], edits: &[(Span, String)]) -> Vec<u8> {
    let (encoding, mark) = encoding_of(bytes);
    let decoded = encoding.decode_without_bom_handling(&bytes[mark..]).0;
    let text = decoded.trim_start_matches('\u{feff}');
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    // These are the offsets of the CRLF line ends in the decoded text, where each is one byte.
    let doubled: Vec<usize> =
        text.match_indices("\r\n").zip(0..).map(|((at, _), earlier)| at - earlier).collect();
    let in_file = |at: usize| at + doubled.partition_point(|&end| end < at);
    let (mut edited, mut done) = (decoded[..decoded.len() - text.len()].to_owned(), 0);
    for (span, new) in edits {
        edited += &text[done..in_file(span.start)];
        edited += &new.replace('\n', line_end);
        done = in_file(span.end);
    }
    edited += &text[done..];
    [&bytes[..mark], &encode(&edited, encoding)].concat()
}

/// Encodes the text in the file's encoding, or as UTF-8 if that encoding lacks one of its letters.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding.encode(text) {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        (bytes, _, false) => bytes.into_owned(),
        (.., true) => text.into(),
    }
}
