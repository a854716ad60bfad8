//! Parses JSON, with comments and trailing commas allowed.

use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions, ast};

use super::{Member, Node, Unreadable, Value, lowercase_first, syntax_hint};
use crate::source::Span;

const HINT: &str = "look for a missing comma, quote or bracket here or just before";

const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) fn parse(text: &str) -> Result<Node, Unreadable> {
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &OPTIONS).map_err(|error| {
        let range = error.range();
        let message = format!("this is not valid JSON: {}", lowercase_first(&error.kind().to_string()));
        Unreadable::new(range.start..range.end, message, syntax_hint(text, range.start, HINT))
    })?;
    let value = parsed
        .value
        .ok_or_else(|| Unreadable::new(0..0, "the file holds only comments", "fill it in, or delete it"))?;
    Ok(convert(value))
}

/// Returns `text` from its first token on.
pub fn skip_comments(text: &str) -> &str {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    while let Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) = scanner.scan() {}
    &text[scanner.token_start()..]
}

fn span_of(part: &impl Ranged) -> Span {
    (part.start()..part.end()).into()
}

fn convert(value: ast::Value<'_>) -> Node {
    let span = span_of(&value);
    let member = |property: ast::ObjectProp<'_>| Member {
        key_span: span_of(&property.name),
        key: property.name.into_string(),
        node: convert(property.value),
    };
    let value = match value {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(literal) => Value::Bool(literal.value),
        ast::Value::NumberLit(literal) => Value::Number(literal.value.parse().unwrap_or(f64::NAN)),
        ast::Value::StringLit(literal) => Value::Text(literal.value.into_owned()),
        ast::Value::Array(array) => Value::List(array.elements.into_iter().map(convert).collect()),
        ast::Value::Object(object) => Value::Map(object.properties.into_iter().map(member).collect()),
    };
    Node { span, value }
}
