//! The paths of the settings files, from the content root.

pub const SERVER_FILE: &str = "config/server.toml";
pub const COMMON_FILE: &str = "config/cobblemontcg-common.toml";
pub const CLIENT_FILE: &str = "config/cobblemontcg-client.toml";
