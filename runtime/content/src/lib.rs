//! Compiles a content root into a revision, or into diagnostics that say why not. Bad content never
//! panics, and every fault is reported in one run.
//!
//! This crate is internal, and may change in any release. Programs should embed `pullsmith-engine`.

mod address;
mod art_names;
mod compiler;
mod database;
mod diagnostic;
mod economy;
mod edit;
mod faults;
mod file_names;
mod gacha;
mod game;
mod import;
mod layout;
mod lines;
mod mod_config;
mod plugins;
mod presentation;
mod price;
mod prizes;
mod properties;
mod replace;
mod resource_pack;
mod revision;
mod reward_check;
mod scan;
mod schedule;
mod schemas;
mod server;
mod sets;
mod shape;
mod source;
mod species;
mod species_view;
mod syntax;
mod watch;
mod webhooks;
mod writers;

pub use address::{local_url, public_url};
pub use art_names::{AmbiguousArt, ArtMatch, match_art};
pub use compiler::{Compilation, Compiler};
pub use diagnostic::{Diagnostic, Place, Related, Severity};
pub use economy::{EconomyPlaces, MOD_PAYS_TOO, MOST_COMPARED_CURRENCIES};
pub use edit::{DocumentName, edit_document, write_document};
pub use file_names::SERVER_FILE;
pub use gacha::BannerPlaces;
pub use game::{Announce, GameServer, GameSettings, Menus, PasswordSource};
pub use import::{
    ArtReport, BoosterLayout, CardName, ColumnChoice, Import, Imported, RarityCount, ReadOptions, Renamed,
    RowFilter,
};
pub use lines::{byte_lines, is_ended, line_ending};
pub use plugins::RuleSource;
pub use properties::{property, with_property};
pub use replace::{put_in_place, replace_file, synced_temporary, temporary_beside};
pub use resource_pack::{PackTarget, ResourcePackSettings};
pub use revision::{Manifest, RestoreError, Revision};
pub use reward_check::{Objection, RewardCheck};
pub use scan::{PLUGIN_FOLDER, Stamp, list_folder, list_pack_folder, read_content, read_limited};
pub use schemas::schemas;
pub use server::ServerSettings;
pub use sets::{FIRST_FREE_BASE, SetPlaces, free_model_base};
pub use shape::Id;
pub use source::decode_text;
pub use species::{
    earlier_stage, fold as fold_species, species_id, species_ids, species_key, species_name, species_number,
};
pub use species_view::SpeciesView;
pub use syntax::read_json;
pub use watch::Watcher;
pub use webhooks::{Secret, Topic, Webhook, WebhookFormat};
pub use writers::Writers;
