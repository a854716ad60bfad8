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
    Shop,
    /// A file of reward rules, by its name with or without its namespace.
    Rewards(String),
}

fn unread_name(id: &str) -> String {
    format!("a file named `{id}` would not be read; begin with a letter")
}

impl FromStr for DocumentName {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.split_once('/') {
            None if name == "gacha" => Ok(Self::Gacha),
            None if name == "shop" => Ok(Self::Shop),
            Some(("rewards", id)) => Ok(Self::Rewards(id.to_owned())),
            Some(("sets", id)) => Ok(Self::Set(id.to_owned())),
            Some(("banners", id)) => match Id::objection(id) {
                Some((message, hint)) => Err(format!("{message}; {hint}")),
                None if crate::scan::is_leftover(id) => Err(unread_name(id)),
                None => Ok(Self::Banner(id.to_owned())),
            },
            _ => Err("a document is `gacha`, `shop`, `banners/ID`, `sets/ID` or `rewards/NAME`".to_owned()),
        }
    }
}

impl DocumentName {
    /// Returns the path that a new file of this name gets, or why there cannot be one. It is `None` for a kind of file
    /// that the editor does not make.
    pub fn new_path(&self) -> Option<Result<String, String>> {
        let (ids, path) = match self {
            Self::Gacha | Self::Set(_) => return None,
            Self::Shop => (Vec::new(), "config/shop.ron".to_owned()),
            Self::Banner(id) => (vec![id.as_str()], format!("config/banners/{id}.ron")),
            Self::Rewards(id) => {
                let (namespace, name) = id.split_once(':').unwrap_or(("pullsmith", id));
                (vec![namespace, name], format!("data/{namespace}/tcg/rewards/{name}.json"))
            }
        };
        let objection = |id: &&str| match Id::objection(id).or_else(|| Id::windows_objection(id)) {
            Some((message, hint)) => Some(format!("{message}; {hint}")),
            None => crate::scan::is_leftover(id).then(|| unread_name(id)),
        };
        Some(ids.iter().find_map(objection).map_or(Ok(path), Err))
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
            Self::Shop => layout.shop.clone().ok_or_else(|| {
                unknown("there is no config/shop.ron".to_owned(), "save a first offer to make it".to_owned())
            }),
            Self::Rewards(typed) => {
                let is_named = |(id, _): &&(String, String)| id == typed || names::bare_name(id) == typed;
                layout.rewards.iter().find(is_named).map(|(_, path)| path.clone()).ok_or_else(|| {
                    let hint = names::hint(typed, layout.rewards.iter().map(|(id, _)| id.as_str()));
                    unknown(format!("there is no file of reward rules `{}`", typed.escape_debug()), hint)
                })
            }
            Self::Set(typed) => {
                let id = find_set_id(typed, layout.sets.keys().map(String::as_str))?;
                let lacking = || unknown(format!("`{id}` has no set file"), "add its set.json".to_owned());
                layout.sets[id].definition.clone().ok_or_else(lacking)
            }
        }
    }
}
