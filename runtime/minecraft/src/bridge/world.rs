//! Keeps a game's stands, and its limit on shows, up to date.

use std::collections::{HashMap, VecDeque};

use pullsmith_content::GameSettings;
use pullsmith_datapack::{REDRAW_STANDS, Stand, limit_shows_command};
use pullsmith_engine::Engine;
use pullsmith_view::View;

use crate::error::Result;
use crate::game::Game;
use crate::stands::Exhibitor;

/// The stands are looked at once in this many rounds, which is a second when idle.
const ROUNDS_BETWEEN: u32 = 20;

/// What one run of a game has been told.
#[derive(Default)]
pub(super) struct WorldSync {
    most_shows: Option<u32>,
    /// The command that last described each stand, by its key. It is empty for a key that is not understood.
    described: HashMap<String, String>,
    rounds_left: u32,
    unsent: VecDeque<String>,
}

impl WorldSync {
    /// Sends at most one command, and tells whether more are waiting. `keys` are the stands that the game has seen.
    pub fn update(
        &mut self,
        engine: &Engine,
        settings: &GameSettings,
        keys: &[String],
        game: &mut Game,
    ) -> Result<bool> {
        if game.pack.has_stage() && self.most_shows.replace(settings.most_shows) != Some(settings.most_shows)
        {
            self.unsent.push_back(limit_shows_command(settings.most_shows));
        }
        self.rounds_left = self.rounds_left.saturating_sub(1);
        let has_new = keys.iter().any(|key| !self.described.contains_key(key));
        if self.unsent.is_empty() && !keys.is_empty() && (has_new || self.rounds_left == 0) {
            self.describe(engine, keys, game)?;
        }
        if let Some(command) = self.unsent.pop_front() {
            game.console.run_vanilla(&command)?;
        }
        Ok(!self.unsent.is_empty())
    }

    fn describe(&mut self, engine: &Engine, keys: &[String], game: &Game) -> Result<()> {
        let (live, lineup) = (engine.live()?, engine.banners(None)?);
        let view = View::new(live.catalog(), live.wording().default_language());
        let (open, upcoming, now) = (&lineup.active, &lineup.upcoming, engine.root().now());
        let exhibitor = Exhibitor { view, open, upcoming, now };
        let before = std::mem::take(&mut self.described);
        for key in keys {
            let command =
                Stand::of_key(key).map(|stand| exhibitor.command(key, stand, game)).unwrap_or_default();
            if before.get(key) != Some(&command) && !command.is_empty() {
                self.unsent.push_back(command.clone());
            }
            self.described.insert(key.clone(), command);
        }
        self.unsent.extend((!self.unsent.is_empty()).then(|| REDRAW_STANDS.to_owned()));
        self.rounds_left = ROUNDS_BETWEEN;
        Ok(())
    }
}
