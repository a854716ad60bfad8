//! JSON Schemas for editors, from the same definitions that read the files.

use serde_json::{Value, json};

use crate::economy::{RewardFile, ShopFile};
use crate::gacha::format::{BannerFile, GachaFile};
use crate::mod_config::{ClientFile, CommonFile};
use crate::server::ServerFile;
use crate::sets::format::{CardFile, SetFile};
use crate::shape::{List, OneOrMore, Shape};

/// Returns the file name and text of each kind of file's schema.
pub fn schemas() -> Vec<(String, String)> {
    let kinds = [
        ("set", SetFile::schema()),
        ("card", CardFile::schema()),
        ("cards", List::<CardFile>::schema()),
        ("gacha", GachaFile::schema()),
        ("banner", BannerFile::schema()),
        ("shop", ShopFile::schema()),
        ("rewards", OneOrMore::<RewardFile>::schema()),
        ("server", ServerFile::schema()),
        ("cobblemontcg-common", CommonFile::schema()),
        ("cobblemontcg-client", ClientFile::schema()),
    ];
    let complete = |(name, body): (&'static str, Value)| {
        let mut schema = json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": format!("Pullsmith {name} file") });
        body.as_object().into_iter().flatten().for_each(|(key, value)| schema[key] = value.clone());
        (format!("{name}.schema.json"), format!("{schema:#}\n"))
    };
    kinds.into_iter().map(complete).collect()
}
