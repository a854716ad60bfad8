//! How a set or a banner refers to its rule plugin.

use serde::{Deserialize, Serialize};

/// The `rule` key of a set or a banner.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RuleRef {
    pub plugin: String,
    /// The hash of the plugin's file, which is its key in the catalog.
    pub digest: String,
    /// The plugin's settings, as the text of a JSON object.
    pub params: String,
}
