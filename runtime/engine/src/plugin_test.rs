//! The entry points of `pullsmith plugin test` and `pullsmith plugin build`. Neither puts anything live.

use pullsmith_rules::limits::PLUGIN_BYTES;

use crate::error::within;
use crate::plugins::{PluginInfo, PluginReport, PluginTest};
use crate::{Result, Root, Snapshot};

#[doc(hidden)]
impl Snapshot {
    pub fn test_plugin(&self, test: PluginTest<'_>) -> Result<PluginReport> {
        self.plugins.test(test, self.catalog())
    }
}

#[doc(hidden)]
impl Root {
    /// Checks that a plugin's file loads. Only a trial run can tell whether it suits a set or a banner.
    pub fn load_plugin(&self, name: &str, file: &[u8]) -> Result<Vec<PluginInfo>> {
        within("the plugin's size in bytes", file.len().max(1) as u64, PLUGIN_BYTES)?;
        self.plugins(None).describe(name, &file.into())
    }
}
