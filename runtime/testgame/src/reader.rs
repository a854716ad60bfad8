//! Reads a command from left to right.

use std::collections::BTreeMap;
use std::mem::discriminant;

use crate::nbt::Nbt;

/// Why a command did not succeed, in the game's words.
#[derive(Debug)]
pub enum Error {
    /// It cannot be parsed, so none of it runs.
    Syntax(String),
    /// It cannot be parsed because the game lacks an item or a mod, which is no mistake in the command.
    Missing(String),
    Failed(String),
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub rest: &'a str,
    /// From 1.21.5, strings have more escapes, and lists may be mixed.
    pub is_modern: bool,
}

impl<'a> Reader<'a> {
    pub fn context(&self, message: &str) -> String {
        format!("{message}...{}<--[HERE]", self.rest)
    }

    pub fn syntax<T>(&self, message: &str) -> Result<T> {
        Err(Error::Syntax(self.context(message)))
    }

    pub fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    pub fn expect(&mut self, prefix: &str) -> Result<()> {
        if self.eat(prefix) { Ok(()) } else { self.syntax(&format!("Expected '{prefix}'")) }
    }

    pub fn end(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { self.syntax("Incorrect argument for command") }
    }

    pub fn take_while(&mut self, is_part: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|letter| !is_part(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// Reads up to the next space, and skips that space.
    pub fn word(&mut self) -> &'a str {
        let word = self.take_while(|letter| letter != ' ');
        self.eat(" ");
        word
    }

    pub fn int(&mut self) -> Result<i32> {
        self.word().parse().or_else(|_| self.syntax("Expected integer"))
    }

    fn punctuation(&mut self, mark: &str) -> bool {
        let mut ahead = Self { rest: self.rest.trim_start_matches(' '), ..*self };
        ahead.eat(mark).then(|| *self = ahead).is_some()
    }

    pub fn quoted(&mut self) -> Result<Option<String>> {
        let Some(quote) = self.rest.chars().next().filter(|letter| "\"'".contains(*letter)) else {
            return Ok(None);
        };
        let (mut letters, mut text) = (self.rest[1..].chars(), String::new());
        loop {
            match letters.next() {
                Some('\\') => match letters.next() {
                    Some(letter) if letter == quote || letter == '\\' => text.push(letter),
                    Some(letter @ ('"' | '\'')) if self.is_modern => text.push(letter),
                    Some('n') if self.is_modern => text.push('\n'),
                    _ => return self.syntax("Invalid escape sequence"),
                },
                Some(letter) if letter == quote => break,
                Some(letter) => text.push(letter),
                None => return self.syntax("Unclosed quoted string"),
            }
        }
        self.rest = letters.as_str();
        Ok(Some(text))
    }

    fn bare(&mut self) -> Result<&'a str> {
        match self.take_while(|letter| letter.is_ascii_alphanumeric() || "_-.+".contains(letter)) {
            "" => self.syntax("Expected value"),
            word => Ok(word),
        }
    }

    /// Calls `each` for the elements up to `close`.
    pub fn elements(&mut self, close: &str, mut each: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        while !self.punctuation(close) {
            self.rest = self.rest.trim_start_matches(' ');
            each(self)?;
            if !self.punctuation(",") {
                return self.expect(close);
            }
        }
        Ok(())
    }

    pub fn nbt(&mut self) -> Result<Nbt> {
        if self.punctuation("{") {
            let mut members = BTreeMap::new();
            self.elements("}", |reader| {
                let key = reader.quoted()?.map_or_else(|| reader.bare().map(str::to_owned), Ok)?;
                reader.expect(":")?;
                members.insert(key, reader.nbt()?);
                Ok(())
            })?;
            return Ok(Nbt::Compound(members));
        }
        if self.punctuation("[") {
            let mut values = Vec::new();
            self.elements("]", |reader| reader.nbt().map(|value| values.push(value)))?;
            let is_mixed = values.iter().any(|value| discriminant(value) != discriminant(&values[0]));
            return if is_mixed && !self.is_modern {
                self.syntax("Can't insert into list")
            } else {
                Ok(Nbt::List(values))
            };
        }
        if let Some(text) = self.quoted()? {
            return Ok(Nbt::Text(text));
        }
        let word = self.bare()?;
        let number = (word.parse().ok().map(Nbt::Int))
            .or_else(|| word.strip_suffix('b')?.parse().ok().map(Nbt::Byte))
            .or_else(|| word.strip_suffix(['f', 'd'])?.parse().ok().map(Nbt::Float))
            .or_else(|| word.parse::<bool>().ok().map(|value| Nbt::Byte(value.into())));
        number.map_or_else(|| self.syntax("Only quoted strings are known here"), Ok)
    }
}
