//! Keeps a game's copies of the data pack's notices up to date, so that it can address each player in their
//! language even while Pullsmith is away.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use pullsmith_datapack::Notices;
use pullsmith_engine::Engine;
use pullsmith_view::{Language, Wording};

use crate::error::Result;
use crate::game::Game;
use crate::localizer::Localizer;

/// A crowd is worked off over several rounds. A round looks up this many players at most, and assigns only one,
/// because each command costs a waiting click a tick.
const LOOKUPS_PER_ROUND: usize = 32;

/// This copy is in the server's default language, and a player reads it until they are assigned another.
const DEFAULT_COPY: u32 = 0;

/// What one run of a game has been told.
#[derive(Default)]
pub struct NoticeSync {
    revision: Option<String>,
    /// The command that last stored each copy, by the copy's number.
    stored: HashMap<u32, String>,
    /// The copy that each player was assigned, by UUID.
    assigned: HashMap<String, u32>,
    /// The players whose language is to be looked up.
    due: BTreeSet<String>,
}

/// The number is a hash, so that a player's saved score keeps its meaning when languages come and go.
fn copy_number(language: &Language) -> u32 {
    let hash = blake3::hash(language.tag().as_bytes());
    (u32::from_le_bytes(*hash.as_bytes().first_chunk().expect("a hash has 32 bytes")) >> 2) + 1
}

impl NoticeSync {
    /// Has the next update look at a player who may have chosen another language.
    pub fn recheck(&mut self, uuid: &str) {
        self.due.insert(uuid.to_owned());
    }

    /// Forgets what a player was assigned. The game keeps a score under a name, which may change.
    pub fn forget(&mut self, uuid: &str) {
        self.assigned.remove(uuid);
    }

    /// Returns each language that is being read, with the start of a selector's arguments that picks its readers.
    pub fn audiences(&self, wording: &Arc<Wording>) -> Vec<(String, Language)> {
        let copies: BTreeSet<u32> = self.assigned.values().copied().collect();
        if copies.iter().all(|&copy| copy == DEFAULT_COPY) {
            return vec![(String::new(), wording.default_language())];
        }
        let audience = |copy: u32| {
            let chosen = wording.languages().iter().find(|language| copy_number(language) == copy);
            (
                format!("scores={{pullsmith.language={copy}}},"),
                chosen.map_or_else(|| wording.default_language(), |it| it.clone()),
            )
        };
        copies.into_iter().map(audience).collect()
    }

    /// Sends what has changed, and tells whether more players are waiting.
    pub fn update<'a>(
        &mut self,
        engine: &Engine,
        game: &mut Game,
        online: impl Iterator<Item = &'a String>,
    ) -> Result<bool> {
        if !game.pack.is_translated() {
            self.due.clear();
            return Ok(false);
        }
        let live = engine.live()?;
        let default = live.wording().default_language();
        if self.revision.as_ref() != Some(&live.revision().id) {
            self.store(game, DEFAULT_COPY, &default)?;
            self.due.extend(online.cloned());
            if self.revision.is_none() && !self.due.is_empty() {
                // One command covers everybody who reads the default, however many were online before Pullsmith.
                game.console.run_vanilla(&Notices::assign_command("@a", DEFAULT_COPY))?;
                self.assigned.extend(self.due.iter().map(|uuid| (uuid.clone(), DEFAULT_COPY)));
            }
            self.revision = Some(live.revision().id.clone());
        }
        for _ in 0..LOOKUPS_PER_ROUND {
            let Some(uuid) = self.due.pop_first() else { break };
            let language = Localizer::for_player(engine, &uuid)?.language;
            let number = if language.tag() == default.tag() { DEFAULT_COPY } else { copy_number(&language) };
            self.store(game, number, &language)?;
            if self.assigned.get(&uuid) != Some(&number) {
                game.console.run_vanilla(&Notices::assign_command(&uuid, number))?;
                self.assigned.insert(uuid, number);
                break;
            }
        }
        Ok(!self.due.is_empty())
    }

    fn store(&mut self, game: &mut Game, number: u32, language: &Language) -> Result<()> {
        let command = Notices::of(language).store_command(number, game.vanilla_budget());
        if self.stored.get(&number) != Some(&command) {
            game.console.run_vanilla(&command)?;
            self.stored.insert(number, command);
        }
        Ok(())
    }
}
