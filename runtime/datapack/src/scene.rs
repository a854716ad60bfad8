//! What the show tells of a reward, and what it opens with.

use crate::stage::ShowKind;
use crate::text::shortened;

/// How a scene looks. The function `show/look` has the colour, sound and duration of each style.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// This is the scene before the first reward.
    Opening,
    Common,
    Uncommon,
    Rare,
    Ultra,
    /// Players nearby share its sound and particles.
    Legendary,
}

impl Style {
    pub fn color(self) -> &'static str {
        ["yellow", "white", "green", "aqua", "light_purple", "gold"][self as usize]
    }
}

/// What stands for a scene in the world.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Exhibit {
    #[default]
    None,
    /// The name of one of the resource pack's [`crate::glyphs`].
    Glyph(String),
    Item {
        id: String,
        model_data: u32,
    },
    /// A show begins, with a wrapper or a wish of this model.
    Opening {
        kind: ShowKind,
        model_data: u32,
        /// How many of the scenes that follow belong to it.
        scenes: u32,
        best: Style,
    },
}

/// What a player is shown for one instruction, in their own language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    pub style: Style,
    pub title: String,
    pub subtitle: String,
    /// The last line of a prize's card, or the summary at the end of a show.
    pub footnote: String,
    pub exhibit: Exhibit,
}

impl Scene {
    pub fn new(style: Style, title: String, subtitle: String) -> Self {
        Self { style, title, subtitle, footnote: String::new(), exhibit: Exhibit::None }
    }

    pub fn showing(self, exhibit: Exhibit) -> Self {
        Self { exhibit, ..self }
    }

    /// With no letters at all, a reward loses its exhibit too, so that it takes the least room.
    pub fn shortened(&self, letters: usize) -> Self {
        let [title, subtitle, footnote] =
            [&self.title, &self.subtitle, &self.footnote].map(|text| shortened(text, letters));
        let is_kept = letters > 0 || self.style == Style::Opening;
        let exhibit = if is_kept { self.exhibit.clone() } else { Exhibit::None };
        Self { style: self.style, title, subtitle, footnote, exhibit }
    }
}
