//! The names of the files that an editor may open. A name is never a path.

use std::str::FromStr;

use pullsmith_rules::catalog::{NotFound, find_set_id};
use pullsmith_rules::names;

use crate::layout::Layout;
use crate::shape::Id;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DocumentName {
    Gacha,
    Banner(String),
    Set(String),
}

impl FromStr for DocumentName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.split_once('/') {
            None if name == "gacha" => Ok(Self::Gacha),
            Some(("sets", id)) => Ok(Self::Set(id.to_owned())),
            Some(("banners", id)) => match Id::objection(id) {
                Some((message, hint)) => Err(format!("{message}; {hint}")),
                None if crate::scan::is_leftover(id) => {
                    Err(format!("a file named `{id}` would not be read; begin with a letter"))
                }
                None => Ok(Self::Banner(id.to_owned())),
            },
            _ => Err("a document is `gacha`, `banners/ID` or `sets/ID`".to_owned()),
        }
    }
}

impl DocumentName {
    /// Returns why a new file may not have this name. An existing file with the name can still be edited.
    pub fn objection_to_creating(&self) -> Option<String> {
        let Self::Banner(id) = self else { return None };
        Id::windows_objection(id).map(|(message, hint)| format!("{message}; {hint}"))
    }

    pub(crate) fn path_in(&self, layout: &Layout) -> Result<String, NotFound> {
        let unknown = |message: String, hint: String| NotFound { message, hint };
        match self {
            Self::Gacha => layout.gacha.clone().ok_or_else(|| {
                unknown(
                    "there is no config/gacha.ron".to_owned(),
                    "`pullsmith init` writes one to copy".to_owned(),
                )
            }),
            Self::Banner(id) => layout.banners.get(id).cloned().flatten().ok_or_else(|| {
                unknown(
                    format!("there is no banner `{id}`"),
                    names::hint(id, layout.banners.keys().map(String::as_str)),
                )
            }),
            Self::Set(typed) => {
                let id = find_set_id(typed, layout.sets.keys().map(String::as_str))?;
                let lacking = || unknown(format!("`{id}` has no set file"), "add its set.json".to_owned());
                layout.sets[id].definition.clone().ok_or_else(lacking)
            }
        }
    }
}
