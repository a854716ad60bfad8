//! The order of the work in one round.

use pullsmith_ledger::PlayerRef;
use pullsmith_rcon::replies::{QueuedRequest, State};

use super::delivery::Round;
use super::notices::NoticeSync;
use super::state::{Bridge, OnlinePlayer};
use crate::error::Result;
use crate::game::Game;
use crate::steps::Marker;

impl Bridge {
    /// Runs a round, and tells whether another should follow at once. An error loses nothing, and the next
    /// round connects again.
    pub fn round(&mut self) -> Result<bool> {
        let mut game = self.game.take().map_or_else(|| self.connect(), Ok)?;
        self.round += 1;
        let has_more = self.serve(&mut game)?;
        self.game = Some(game);
        Ok(has_more)
    }

    fn connect(&mut self) -> Result<Game> {
        (self.listed_at, self.notices) = (None, NoticeSync::default());
        Game::connect(self.root(), &self.server, self.timeout)
    }

    fn serve(&mut self, game: &mut Game) -> Result<bool> {
        let state = game.console.poll()?;
        if self.listed_at.is_some_and(|(boot, _)| boot != state.boot) {
            // A reload of the game may have brought another data pack.
            (game.pack, self.notices) = (game.console.data_pack()?, NoticeSync::default());
        }
        let mut round = Round { game, marker: Marker::of(&state), unacknowledged: Vec::new() };
        if let Some(id) = self.steps().reconcile(round.marker)? {
            let fence = round.empty_step(id);
            return Ok(round.game.step(&fence)?.is_some());
        }
        self.list_players(round.game, &state)?;
        let answers = self.carry_out(&state.queue)?;
        let keys = state.queue.iter().map(QueuedRequest::key);
        round.unacknowledged = keys.take_while(|key| self.carried_out.contains(key)).collect();
        let has_rewards = self.deliver_due(&mut round)?;
        answers.into_iter().try_for_each(|(uuid, answer)| self.answer(game, &uuid, answer))?;
        self.report_slow_answers(game)?;
        let has_chat = self.chat.send_some(&mut game.console)?;
        let has_notices = self.notices.update(&self.engine, game, self.online.keys())?;
        Ok(has_rewards || has_chat || has_notices)
    }

    fn list_players(&mut self, game: &mut Game, state: &State) -> Result<()> {
        let now = Some((state.boot, state.joins));
        if self.listed_at == now {
            return Ok(());
        }
        let roster = game.console.roster()?;
        let named = |(uuid, name): &(String, Option<String>)| {
            Some((PlayerRef::Uuid(uuid.clone()), PlayerRef::Name(name.clone()?)))
        };
        self.engine.outbox().identify_all(&roster.iter().filter_map(named).collect::<Vec<_>>())?;
        let mut before = std::mem::take(&mut self.online);
        for (uuid, name) in roster {
            let known = before.remove(&uuid);
            if known.as_ref().is_none_or(|known| known.name != name) {
                self.notices.recheck(&uuid);
                self.notices.forget(&uuid);
            }
            self.online.insert(uuid, OnlinePlayer { name, ..known.unwrap_or_default() });
        }
        before.keys().for_each(|uuid| self.notices.forget(uuid));
        self.scenes.retain(|uuid, _| self.online.contains_key(uuid));
        self.listed_at = now;
        Ok(())
    }
}
