//! What plugins say of themselves, for editors and for authors.

use std::sync::Arc;

use pullsmith_rules::plugin::{Power, Scope};
use pullsmith_sandbox::World;
use serde::Serialize;
use utoipa::ToSchema;

use super::code::Kind;
use super::{Plugins, locked, unloadable};
use crate::Result;

const MOST_DESCRIBED: usize = 256;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct PluginInfo {
    pub name: String,
    /// `slot` or `banner`.
    pub kind: &'static str,
    /// The powers that its rule's `may` has to list.
    #[schema(value_type = Vec<String>)]
    pub needs: Vec<Power>,
    /// What its states are kept for: `set`, `pity_group`, `banner` or `server`.
    pub scope: &'static str,
    /// A JSON Schema. It is null if the plugin has none.
    pub params_schema: Option<serde_json::Value>,
}

impl PluginInfo {
    pub(super) fn new(name: &str, Kind { world, description, params_schema, .. }: &Kind) -> Self {
        let scope = match (description.scope, world) {
            (Scope::Server, _) => "server",
            (_, World::Slot) => "set",
            (Scope::PityGroup, World::Banner) => "pity_group",
            (Scope::Banner, World::Banner) => "banner",
        };
        let (needs, params_schema) = (description.needs.clone(), params_schema.clone());
        Self { name: name.to_owned(), kind: world.name(), needs, scope, params_schema }
    }
}

impl Plugins {
    /// Returns what a plugin's file says of itself, for each kind of rule that it is.
    pub fn describe(&self, name: &str, file: &Arc<[u8]>) -> Result<Vec<PluginInfo>> {
        let digest = blake3::hash(file).to_string();
        let known = locked(&self.described).get(&digest).cloned();
        let kinds = match known {
            Some(kinds) => kinds,
            None => {
                let plugin =
                    self.compile(&self.code(&digest, file)).map_err(|error| unloadable(name, &error))?;
                let mut described = locked(&self.described);
                if described.len() >= MOST_DESCRIBED {
                    described.clear();
                }
                described.entry(digest).or_insert_with(|| plugin.kinds.clone()).clone()
            }
        };
        Ok(kinds.iter().map(|kind| PluginInfo::new(name, kind)).collect())
    }
}
