//! The generated functions of the show in the world: where its props go, and in which order.
//!
//! The functions under `pack/…/stage/` run a list of cues. Each cue is a function under `stage/cue/`.

mod layout;
mod pose;
mod room;
mod script;

use self::layout::MOST_CARDS;
pub use self::script::torn_model_data;

/// What a show opens with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShowKind {
    Pack,
    Wish,
}

impl ShowKind {
    pub(crate) fn name(self) -> &'static str {
        ["pack", "wish"][self as usize]
    }
}

/// A smaller stage stands nearer by the same factor, so its player sees every size alike.
#[derive(Clone, Copy)]
struct Size {
    name: &'static str,
    scale: f64,
}

/// The middle size fits on flat ground wherever a player looks, and the smallest in a room two blocks high.
const SIZES: [Size; 3] = [
    Size { name: "far", scale: 1.0 },
    Size { name: "middle", scale: 0.6 },
    Size { name: "near", scale: 0.3 },
];

/// Returns the command that limits how many shows have props at once. There is no limit until it is sent.
pub fn limit_shows_command(most: u32) -> String {
    format!("scoreboard players set #most_shows pullsmith {most}")
}

/// Returns each function's name below `stage/`, and its text.
pub(crate) fn functions() -> Vec<(String, String)> {
    let mut functions = vec![("choose_size".to_owned(), room::choose_size())];
    for size in SIZES {
        functions.push((format!("fits/{}", size.name), room::fits(size)));
        for kind in [ShowKind::Pack, ShowKind::Wish] {
            let name = format!("{}_{}", size.name, kind.name());
            functions.push((format!("script/{name}"), script::function(kind, size)));
            let layout = |count| (format!("layout/{name}_{count}"), layout::function(kind, size, count));
            functions.extend((0..=MOST_CARDS).map(layout));
        }
    }
    functions
}
