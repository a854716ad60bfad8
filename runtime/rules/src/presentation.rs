//! What the owner has said about how things look and read. No roll depends on it. It is archived with each
//! revision, so a field added later needs a serde default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ids::CurrencyId;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Presentation {
    /// The tag of the server's default language.
    pub language: Option<String>,
    pub brand: BrandSettings,
    pub currencies: BTreeMap<CurrencyId, CurrencySettings>,
    /// The Fluent text of each file in `config/lang`, by language tag.
    pub messages: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrandSettings {
    pub name: Option<String>,
    pub accent: Option<String>,
    pub logo: Option<ImageRef>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CurrencySettings {
    pub name: Option<String>,
    pub plural: Option<String>,
    pub icon: Option<ImageRef>,
}

/// Names one of a catalog's images.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImageRef {
    pub digest: String,
    pub media_type: String,
}
