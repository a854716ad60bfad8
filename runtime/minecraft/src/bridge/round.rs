//! The order of the work in one round.

use pullsmith_ledger::PlayerRef;
use pullsmith_rcon::replies::State;

use super::delivery::Round;
use super::state::{Bridge, OnlinePlayer};
use crate::error::Result;
use crate::game::Game;
use crate::steps::Marker;

/// Each command may cost the next click a tick, so a round sends only so many that answer a player.
const ANSWERS_PER_ROUND: usize = 8;

/// The data pack lets grants and events fill so many places of its queue.
const BACKLOG_SHARE: usize = 48;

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
        self.listed_at = None;
        self.forget_what_was_told();
        Game::connect(self.root(), &self.server, self.timeout)
    }

    fn forget_what_was_told(&mut self) {
        (self.notices, self.wanted, self.world) = Default::default();
    }

    fn serve(&mut self, game: &mut Game) -> Result<bool> {
        let state = game.console.poll()?;
        if self.listed_at.is_some_and(|(boot, _)| boot != state.boot) {
            game.notice_reload()?;
            self.forget_what_was_told();
        }
        let mut round = Round { game, marker: Marker::of(&state), unacknowledged: &[] };
        if let Some(id) = self.steps().reconcile(round.marker)? {
            let fence = round.empty_step(id);
            return Ok(round.game.step(&fence)?.is_some());
        }
        self.list_players(round.game, &state)?;
        self.news.begin(&self.engine)?;
        let answers = self.carry_out(&state.queue)?;
        self.carry_out_reports(&state.queue)?;
        let done = state.queue.iter().take_while(|request| self.carried_out.contains(&request.key()));
        round.unacknowledged = &state.queue[..done.count()];
        // More may have waited behind the reports that this round acknowledges.
        let has_backlog = round.unacknowledged.len() >= BACKLOG_SHARE;
        let has_rewards = self.deliver_due(&mut round)?;
        answers.into_iter().try_for_each(|(uuid, answer)| self.answer(game, &uuid, answer))?;
        self.report_slow_answers(game)?;
        let has_chat = self.chat.send_some(&mut game.console, ANSWERS_PER_ROUND)?;
        let has_news = self.tell_news(game)?;
        let has_wanted = self.wanted.update(&*self.engine.live()?, game)?;
        let has_notices = self.notices.update(&self.engine, game, self.online.keys())?;
        let has_stands = self.world.update(&self.engine, &self.settings, &state.stands, game)?;
        Ok(has_rewards || has_stands || has_chat || has_news || has_wanted || has_notices || has_backlog)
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
        self.drafts.retain(|uuid, _| self.online.contains_key(uuid));
        self.listed_at = now;
        Ok(())
    }
}
