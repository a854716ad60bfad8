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
pub mod glyphs;
mod installed;
mod instruction;
pub mod item_text;
mod notices;
mod prizes;
mod scene;
mod screens;
mod stage;
mod stands;
mod step;
mod text;
mod trials;
mod version;
mod voucher;

pub use aliases::aliases;
pub use components::item_spec;
pub use events::{read_event, wanted_commands};
pub use files::files;
pub use installed::{Installed, NOBODY, Probe};
pub use instruction::Instruction;
pub use notices::Notices;
pub use prizes::{item_command, pokemon_command, reward_command};
pub use scene::{Exhibit, Scene, Style};
pub use screens::{Choice, SCREEN_FUNCTION, SCREEN_KIND_FUNCTION, ScreenKind, Sheet, screen_commands};
pub use stage::{ShowKind, limit_shows_command, torn_model_data};
pub use stands::{REDRAW_STANDS, Stand, StandLook};
pub use step::{POLL, Step, StepReply};
pub use text::{plain_text, shortened};
pub use trials::Trial;
pub use version::{Dialect, VERSION, VERSION_FUNCTION};
pub use voucher::{PUT_BACK_TRIGGER, Voucher};
