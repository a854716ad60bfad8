//! The data pack that joins a Minecraft server to Pullsmith, and the commands that drive it.
//!
//! The pack queues what players ask for, gives rewards and runs the show. Its functions are the files under
//! `pack/`. They hold no content and no words, so an edit never needs a new data pack.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod aliases;
mod components;
mod events;
mod files;
mod installed;
mod instruction;
pub mod item_text;
mod notices;
mod prizes;
mod step;
mod text;
mod version;
mod voucher;

pub use aliases::aliases;
pub use components::item_spec;
pub use events::{read_event, wanted_commands};
pub use files::files;
pub use installed::{Installed, NOBODY, Probe};
pub use instruction::{Instruction, Scene, Style};
pub use notices::Notices;
pub use prizes::{item_command, pokemon_command, reward_command};
pub use step::{POLL, Step, StepReply};
pub use text::{plain_text, shortened};
pub use version::{Dialect, VERSION, VERSION_FUNCTION};
pub use voucher::{PUT_BACK_TRIGGER, Voucher};
