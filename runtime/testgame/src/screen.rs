//! The screens that a player can have open: the game's dialogs, and Cobblemon's dialogues.

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Press {
    /// The client sends this, and closes the dialog.
    Command(String),
    Script(String),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Screen {
    /// Its title, and then its paragraphs.
    pub lines: Vec<String>,
    pub(crate) buttons: Vec<(String, Press)>,
}

impl Screen {
    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|(label, _)| label.as_str()).collect()
    }
}
