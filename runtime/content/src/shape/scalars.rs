//! Numbers, text and chances.

use std::ops::Deref;

use pullsmith_rules::banner::Between;
use pullsmith_rules::chance::{Chance, ChanceError};
use pullsmith_rules::{limits, names};
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::{Field, List, Shape, mismatch, record};
use crate::faults::Faults;
use crate::source::quoted;
use crate::syntax::{Node, Value};

impl Shape for bool {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        match &node.value {
            Value::Bool(value) => Some(*value),
            Value::Text(text) if text.eq_ignore_ascii_case("true") => Some(true),
            Value::Text(text) if text.eq_ignore_ascii_case("false") => Some(false),
            _ => mismatch(node, key, "true or false", "`true`", faults),
        }
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "boolean" })
    }
}

/// A whole number. As text, `004`, `#4`, `4.0` and `4E+00` are all 4.
#[derive(Debug, Clone, Copy)]
pub struct Int<const MIN: u64, const MAX: u64>(pub u64);

pub type PackSize = Int<1, { limits::CARDS_PER_PACK as u64 }>;
pub type Amount = Int<1, { limits::AMOUNT }>;

pub fn whole_number(text: &str) -> Option<f64> {
    let text = text.trim().trim_start_matches(['#', '\'']);
    // `1.000` is a thousand in much of the world, so only one or two zeros count as a fraction.
    let digits = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text);
    let scientific = || text.parse().ok().filter(|_| text.contains("E+"));
    digits.parse::<i64>().ok().map(|whole| whole as f64).or_else(scientific)
}

impl<const MIN: u64, const MAX: u64> Shape for Int<MIN, MAX> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let number = match &node.value {
            Value::Number(number) => Some(*number),
            Value::Text(text) => whole_number(text),
            _ => None,
        };
        match number.filter(|number| number.fract() == 0.0 && (MIN as f64..=MAX as f64).contains(number)) {
            Some(number) => Some(Self(number as u64)),
            None => {
                let nearest = number
                    .filter(|number| number.is_finite())
                    .map_or(MIN.max(1), |number| number.round() as u64);
                let example = format!("`{}`", nearest.clamp(MIN, MAX));
                mismatch(node, key, &format!("a whole number from {MIN} to {MAX}"), &example, faults)
            }
        }
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "integer", "minimum": MIN, "maximum": MAX })
    }
}

impl<const MIN: u64, const MAX: u64> Field<Int<MIN, MAX>> {
    pub fn number<N: TryFrom<u64>>(&self) -> Option<N> {
        self.get().and_then(|int| int.0.try_into().ok())
    }
}

/// A number that may have a fraction. Its bounds are in tenths.
#[derive(Debug, Clone, Copy)]
pub struct Real<const MIN: i32, const MAX: i32>(pub f32);

impl<const MIN: i32, const MAX: i32> Real<MIN, MAX> {
    const BOUNDS: [f64; 2] = [MIN as f64 / 10.0, MAX as f64 / 10.0];
}

impl<const MIN: i32, const MAX: i32> Shape for Real<MIN, MAX> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let [least, most] = Self::BOUNDS;
        let number = match &node.value {
            Value::Number(number) => Some(*number),
            Value::Text(text) => text.trim().replace(',', ".").parse().ok(),
            _ => None,
        };
        let within =
            number.filter(|number| (least..=most).contains(number)).map(|number| Self(number as f32));
        within.or_else(|| mismatch(node, key, &format!("a number from {least} to {most}"), "`1.5`", faults))
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "number", "minimum": Self::BOUNDS[0], "maximum": Self::BOUNDS[1] })
    }
}

/// A number, or a `min` and a `max` to roll between.
#[derive(Debug, Clone, Copy)]
pub struct Range<const MIN: u64, const MAX: u64>(pub Between);

record! {
    /// Each value between the two is equally likely.
    struct Bounds {
        /// The least value.
        required min: Int<0, 255>,
        /// The greatest value.
        required max: Int<0, 255>,
    }
}

impl<const MIN: u64, const MAX: u64> Shape for Range<MIN, MAX> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        if !matches!(node.value, Value::Map(_)) {
            return Int::<MIN, MAX>::read(node, key, faults).map(|int| Self(Between::exactly(int.0 as u8)));
        }
        let bounds = Bounds::read(node, key, faults)?;
        let (min, max): (u8, u8) = bounds.min.number().zip(bounds.max.number())?;
        if min > max || u64::from(min) < MIN || u64::from(max) > MAX {
            let hint = format!("keep both from {MIN} to {MAX}, with `min` no more than `max`");
            faults.error(node.span, format!("`{key}` cannot run from {min} to {max}"), hint);
            return None;
        }
        Some(Self(Between { min, max }))
    }

    fn schema() -> serde_json::Value {
        json!({ "anyOf": [Int::<MIN, MAX>::schema(), Bounds::schema()] })
    }
}

impl Shape for Chance {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        const FORMS: &str = "`0.009`, `\"0.9%\"` or `\"1/3\"`";
        let (read, written) = match &node.value {
            Value::Number(number) => (Chance::ratio(*number, 1.0), number.to_string()),
            Value::Text(text) => (text.parse(), text.trim().to_owned()),
            _ => (Err(ChanceError::Malformed), String::new()),
        };
        let hint = match read {
            Ok(chance) => return Some(chance),
            Err(ChanceError::Malformed) => return mismatch(node, key, "a chance", FORMS, faults),
            Err(ChanceError::AboveOne) => match written.parse::<f64>() {
                Ok(number) if number <= 100.0 => format!("did you mean `\"{number}%\"`?"),
                Ok(number) if number < 1e15 => format!("did you mean `\"1/{number}\"`?"),
                _ => format!("a chance runs from 0 to 1: {FORMS}"),
            },
            Err(ChanceError::Ambiguous) => "leave the thousands mark out, or write a percentage".to_owned(),
            Err(_) => format!("a chance is 0, or from 1e-16 to 1: {FORMS}"),
        };
        faults.error(node.span, format!("`{key}` of {} {}", quoted(&written), read.err()?), hint);
        None
    }

    fn schema() -> serde_json::Value {
        json!({ "anyOf": [
            { "type": "number", "minimum": 0, "maximum": 1 },
            { "type": "string", "pattern": "^[0-9.,e -]+(%|(/| in )[0-9. ]+)?$", "examples": ["0.9%", "1/3"] },
        ] })
    }
}

/// Text for people, trimmed and normalised to NFC. It has no control characters, except that text longer than a name
/// may have line breaks and tabs.
#[derive(Debug, Clone)]
pub struct LimitedText<const LETTERS: usize>(String);

const NAME_LETTERS: usize = 256;
pub type Text = LimitedText<NAME_LETTERS>;
pub type Paragraph = LimitedText<4096>;

impl<const LETTERS: usize> Shape for LimitedText<LETTERS> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let text = match &node.value {
            Value::Text(text) if text.is_ascii() => text.trim().to_owned(),
            Value::Text(text) => {
                text.trim().nfc().map(|letter| if letter == '\u{a0}' { ' ' } else { letter }).collect()
            }
            Value::Number(number) if number.fract() == 0.0 => number.to_string(),
            _ => return mismatch(node, key, "text", "`\"text\"`", faults),
        };
        let is_stray =
            |letter: char| letter.is_control() && !(LETTERS > NAME_LETTERS && matches!(letter, '\n' | '\t'));
        let (fault, hint) = if text.is_empty() {
            ("is empty".to_owned(), "fill it in, or leave it out")
        } else if text.contains(is_stray) {
            (
                "holds a line break or a control character".to_owned(),
                "remove it; in a CSV, look for a quote that is never closed",
            )
        } else if text.chars().count() > LETTERS {
            (format!("is longer than the limit of {LETTERS} characters"), "shorten it")
        } else {
            return Some(Self(text));
        };
        faults.error(node.span, format!("{} {fault}", quoted(key)), hint);
        None
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "string", "minLength": 1, "maxLength": LETTERS })
    }
}

impl<const LETTERS: usize> Deref for LimitedText<LETTERS> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A name that goes into paths, URLs and commands.
#[derive(Debug, Clone)]
pub struct Id(String);

impl Id {
    /// Returns a message and a hint if `text` is not a valid id.
    pub fn objection(text: &str) -> Option<(String, String)> {
        let rule = format!("use up to {} of a-z, 0-9, `_`, `-` and `.`", names::ID_BYTES);
        let tidy = Some(names::to_id(text)).filter(|tidy| names::is_id(tidy));
        let hint = tidy.map_or(rule.clone(), |tidy| format!("{rule}: `{tidy}`"));
        (!names::is_id(text)).then(|| (format!("{} cannot be an id", quoted(text)), hint))
    }

    /// Returns a message and a hint if Windows cannot have a file or folder of this name.
    pub fn windows_objection(text: &str) -> Option<(String, String)> {
        // A device's name stays reserved whatever extension follows it.
        let stem = text.split('.').next().unwrap_or(text);
        let is_port =
            matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
        (is_port || ["con", "prn", "aux", "nul"].contains(&stem)).then(|| {
            let message = format!(
                "Windows reserves the name `{stem}`, so no file there can be called {}",
                quoted(text)
            );
            (
                message,
                format!("choose another id, such as `{}`", text.replacen(stem, &format!("{stem}_1"), 1)),
            )
        })
    }
}

impl Shape for Id {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let text = Text::read(node, key, faults)?.0;
        let Some((message, hint)) = Self::objection(&text) else { return Some(Self(text)) };
        faults.error(node.span, message, hint);
        None
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "string", "pattern": "^[a-z0-9_][a-z0-9_.-]*$", "maxLength": names::ID_BYTES })
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A list of words, or in a CSV one cell of them, separated by `,`, `;` or `|`.
pub struct Words(pub Vec<String>);

impl Shape for Words {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        if let Value::Text(_) = node.value {
            let text = Text::read(node, key, faults)?;
            let words = text.split([',', ';', '|']).map(str::trim).filter(|word| !word.is_empty());
            return Some(Self(words.map(str::to_owned).collect()));
        }
        Some(Self(
            List::<Text>::read(node, key, faults)?.items.into_iter().map(|word| word.value.0).collect(),
        ))
    }

    fn schema() -> serde_json::Value {
        json!({ "anyOf": [List::<Text>::schema(), Text::schema()] })
    }
}

/// A part of another program's file that means nothing here.
pub struct Ignored;

impl Shape for Ignored {
    fn read(_: &Node, _: &str, _: &mut Faults) -> Option<Self> {
        Some(Self)
    }

    fn schema() -> serde_json::Value {
        json!({})
    }
}
