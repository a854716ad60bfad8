//! The entry points of `pullsmith plugin test` and `pullsmith plugin build`. Neither puts anything live.

use crate::plugins::{PluginReport, PluginTest};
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
    pub fn load_plugin(&self, name: &str, file: &[u8]) -> Result<()> {
        self.plugins(None).check_file(name, file)
    }
}
