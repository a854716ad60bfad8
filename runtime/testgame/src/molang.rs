//! A small part of MoLang: assignments, `return`, `CONDITION ? CALL : CALL`, and calls that take one text.

use std::collections::BTreeMap;

use crate::reader::{Reader, Result};

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Number(f64),
    Text(String),
}

impl Value {
    pub fn number(&self) -> f64 {
        if let Self::Number(number) = self { *number } else { 0.0 }
    }

    /// A number reads as a Java double, such as `12.0`.
    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => format!("{number:?}"),
            Self::Text(text) => text.clone(),
        }
    }
}

type Operation = fn(Value, Value) -> Value;

fn truth(holds: bool) -> Value {
    Value::Number(u8::from(holds).into())
}

const OPERATORS: [(&str, Operation); 5] = [
    (" && ", |left, right| truth(left.number() != 0.0 && right.number() != 0.0)),
    (" >= ", |left, right| truth(left.number() >= right.number())),
    (" > ", |left, right| truth(left.number() > right.number())),
    (" * ", |left, right| Value::Number(left.number() * right.number())),
    (" + ", |left, right| Value::Text(left.text() + &right.text())),
];

const CALLS: [&str; 3] = ["q.run_command", "q.player.add_tag", "q.dialogue.close"];

pub struct Script<'a> {
    /// Answers `q.PATH`. A path that it does not know is an error.
    pub query: &'a dyn Fn(&str) -> Option<Value>,
    /// What `q.player.data()` holds. A script must first assign that to `t.data`.
    pub data: &'a mut BTreeMap<String, Value>,
    /// The calls that it made, each with its argument.
    pub calls: Vec<(&'static str, String)>,
}

fn name<'a>(reader: &mut Reader<'a>) -> &'a str {
    reader
        .take_while(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit() || "._".contains(letter))
}

impl Script<'_> {
    fn operand(&self, reader: &mut Reader<'_>, has_data: bool) -> Result<Value> {
        if reader.eat("(") {
            return self.expression(reader, has_data).and_then(|value| reader.expect(")").map(|()| value));
        }
        if reader.eat("'") {
            let text = reader.take_while(|letter| letter != '\'');
            return reader.expect("'").map(|()| Value::Text(text.to_owned()));
        }
        let word = name(reader);
        let known = match (word.strip_prefix("q."), word.strip_prefix("t.data.")) {
            (Some(path), _) => (self.query)(path),
            (_, Some(key)) => has_data.then(|| self.data.get(key).cloned().unwrap_or(Value::Number(0.0))),
            _ => word.parse().ok().map(Value::Number),
        };
        known.map_or_else(|| reader.syntax(&format!("`{word}` is no value")), Ok)
    }

    /// Operators have no precedence here, so a script may repeat one, but must bracket any other.
    fn expression(&self, reader: &mut Reader<'_>, has_data: bool) -> Result<Value> {
        let mut value = self.operand(reader, has_data)?;
        if let Some((mark, operation)) = OPERATORS.into_iter().find(|(mark, _)| reader.rest.starts_with(mark))
        {
            while reader.eat(mark) {
                value = operation(value, self.operand(reader, has_data)?);
            }
        }
        Ok(value)
    }

    fn call(&self, reader: &mut Reader<'_>, has_data: bool) -> Result<(&'static str, String)> {
        let word = name(reader);
        let Some(known) = CALLS.into_iter().find(|known| *known == word) else {
            return reader.syntax("Unknown call");
        };
        let argument = if reader.rest.starts_with("()") { reader.eat("()").then(String::new) } else { None };
        Ok((known, argument.map_or_else(|| self.operand(reader, has_data).map(|value| value.text()), Ok)?))
    }

    /// Gives what it returned, if anything.
    pub fn run(&mut self, text: &str) -> Result<Option<Value>> {
        let (reader, mut has_data) = (&mut Reader { rest: text.trim(), is_modern: false }, false);
        while !reader.rest.is_empty() {
            if reader.eat("t.data = q.player.data()") {
                has_data = true;
            } else if reader.eat("return ") {
                return self.expression(reader, has_data).map(Some);
            } else if has_data && reader.eat("t.data.") {
                let key = name(reader).to_owned();
                let value = reader.expect(" = ").and_then(|()| self.expression(reader, has_data))?;
                self.data.insert(key, value);
            } else {
                let mut holds = true;
                if reader.rest.starts_with('(') {
                    holds = self.operand(reader, has_data)?.number() != 0.0;
                    reader.expect(" ? ")?;
                }
                let call = self.call(reader, has_data)?;
                let otherwise = reader.eat(" : ").then(|| self.call(reader, has_data)).transpose()?;
                self.calls.extend(if holds { Some(call) } else { otherwise });
            }
            reader.expect(";")?;
            reader.rest = reader.rest.trim_start();
        }
        Ok(None)
    }
}
