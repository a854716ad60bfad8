//! Finds a server's RCON password, and keeps it out of logs.

use std::fmt;
use std::path::Path;

use pullsmith_content::{PasswordSource, decode_text, property};

use crate::error::{GameError, Result};

#[derive(Clone, PartialEq, Eq)]
pub struct Password(pub String);

impl fmt::Debug for Password {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Password(…)")
    }
}

impl Password {
    pub fn find(root: &Path, source: &PasswordSource) -> Result<Self> {
        let found = match source {
            PasswordSource::Variable(name) => std::env::var(name)
                .ok()
                .filter(|secret| !secret.is_empty())
                .ok_or_else(|| format!("the environment variable {name} is not set")),
            PasswordSource::File(path) => match std::fs::read(root.join(path)) {
                Ok(bytes) => in_file(&decode_text(&bytes)).map_err(|fault| format!("{path} {fault}")),
                Err(error) => Err(format!("{path} cannot be read: {error}")),
            },
        };
        found.map(Self).map_err(GameError::NoPassword)
    }
}

fn in_file(text: &str) -> std::result::Result<String, &'static str> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    match (property(text, "rcon.password"), &lines[..]) {
        (Some(secret), _) if secret.is_empty() => Err("has a blank rcon.password, which turns RCON off"),
        (Some(secret), _) => Ok(secret),
        (None, [only]) => Ok(only.trim().to_owned()),
        (None, []) => Err("is empty"),
        (None, _) => Err("has several lines, and none is `rcon.password=…`"),
    }
}

#[cfg(test)]
mod tests {
    use super::{Password, in_file};

    #[test]
    fn a_file_holds_the_password_alone_or_as_a_property() {
        assert_eq!(in_file("a=b\\c \n\n").unwrap(), "a=b\\c");
        assert_eq!(in_file("#x\nrcon.port=1\nrcon.password=a\\=b\\\\c\\u00e9\nmotd=y").unwrap(), "a=b\\cé");
        assert_eq!(in_file("motd=\\uD83C\\uDFB4\r\nrcon.password : 비밀\\\r\n  é\r\n").unwrap(), "비밀é");
        assert!(in_file("motd=y\nrcon.password=\n").unwrap_err().contains("blank"));
        assert!(in_file("one\ntwo").unwrap_err().contains("several lines"));
        assert!(!format!("{:?}", Password("hunter2".into())).contains("hunter2"));
    }
}
