//! Chooses the language in which a player is addressed.

use std::sync::Arc;

use pullsmith_engine::{Engine, PlayerRef, Result, Snapshot};
use pullsmith_view::{Language, View};

/// The live revision, and one player's language in it.
pub struct Localizer {
    pub live: Arc<Snapshot>,
    pub language: Language,
}

impl Localizer {
    /// Follows the player's choice, and otherwise the server's default.
    pub fn for_player(engine: &Engine, uuid: &str) -> Result<Self> {
        let (live, choice) = (engine.live()?, engine.play().language(&PlayerRef::Uuid(uuid.to_owned()))?);
        Ok(Self { language: live.wording().choose(choice.as_deref(), None), live })
    }

    pub fn view(&self) -> View<'_> {
        View::new(self.live.catalog(), self.language.clone())
    }
}
