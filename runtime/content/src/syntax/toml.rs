//! Parses TOML, for the settings files.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Member, Node, Value, syntax_hint};
use crate::faults::Faults;

const HINT: &str = "a setting is written `key = value`, once, with text and percentages in quotes";

pub(super) fn parse(faults: &mut Faults) -> Option<Node> {
    let (table, mut errors) = DeTable::parse_recoverable(&faults.source.text);
    let node = Node { span: table.span().into(), value: convert_table(table.into_inner()) };
    errors.sort_by_key(|error| error.span().map(|span| span.start));
    let mut last_line = 0;
    for error in &errors {
        if faults.is_full() {
            break;
        }
        let span = error.span().unwrap_or_default();
        let place = faults.place(span.clone().into());
        // The parser reports one mistake several times as it recovers.
        if std::mem::replace(&mut last_line, place.line) != place.line {
            let hint = syntax_hint(&faults.source.text, span.start, HINT);
            faults.add(|_| place.error(format!("this is not valid TOML: {}", error.message()), hint));
        }
    }
    errors.is_empty().then_some(node)
}

fn convert_table(table: DeTable<'_>) -> Value {
    let members = table.into_iter().map(|(key, value)| Member {
        key_span: key.span().into(),
        key: key.into_inner().into_owned(),
        node: convert(value),
    });
    Value::Map(members.collect())
}

fn convert(value: Spanned<DeValue<'_>>) -> Node {
    let span = value.span().into();
    let value = match value.into_inner() {
        DeValue::Boolean(value) => Value::Bool(value),
        DeValue::Integer(integer) => Value::Number(
            i128::from_str_radix(integer.as_str(), integer.radix()).map_or(f64::NAN, |whole| whole as f64),
        ),
        DeValue::Float(float) => Value::Number(float.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Datetime(time) => Value::Text(time.to_string()),
        DeValue::Array(items) => Value::List(items.into_iter().map(convert).collect()),
        DeValue::Table(table) => convert_table(table),
    };
    Node { span, value }
}
