//! Sends players the answers to their clicks, in chat or on a screen.

use pullsmith_content::Menus;
use pullsmith_datapack::ScreenKind;
use pullsmith_view::Language;

use super::jobs::JobStatus;
use super::state::Bridge;
use crate::chat::Line;
use crate::error::Result;
use crate::game::{Game, Preference};
use crate::menu::{self, Page, Visitor, notices};
use crate::screens;

/// What a player is sent once the round's rewards are out.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Page(Page),
    Lines(Vec<Line>),
    Prefer(Preference),
    Reload,
}

/// An answer in words, and the kind of screen that it may go to.
pub(super) struct Worded(Vec<Line>, Option<ScreenKind>);

impl Bridge {
    pub(super) fn answer(&mut self, game: &mut Game, uuid: &str, answer: Answer) -> Result<()> {
        let (engine, localizer) = (self.engine.clone(), self.localizer(uuid)?);
        let language = localizer.language.clone();
        let line = |line| Worded(vec![line], None);
        let unless_started = |is_started: bool| (!is_started).then(|| line(notices::busy(&language)));
        let worded = match answer {
            Answer::Lines(lines) => Some(Worded(lines, None)),
            Answer::Page(page) => {
                let is_slow = menu::is_slow(&localizer.live, &page);
                let screen = if self.settings.menus == Menus::Screen { game.screen_kind()? } else { None };
                let visitor = Visitor {
                    uuid: uuid.to_owned(),
                    is_admin: self.is_admin(uuid),
                    has_economy: game.pack.has_economy(),
                    has_screens: screen.is_some(),
                    draft: self.drafts.get(uuid).cloned(),
                    others: self.others(uuid),
                };
                let draw = move || match menu::draw(&engine, &localizer, &visitor, &page) {
                    Ok(lines) => Worded(lines, screen),
                    Err(error) => line(notices::refusal(&error, &localizer.view())),
                };
                if is_slow { unless_started(self.slow_answers.start(uuid, draw)) } else { Some(draw()) }
            }
            Answer::Reload => {
                let reload = move || Worded(notices::reloaded(&engine.reload(), &localizer.view()), None);
                unless_started(self.slow_answers.start(uuid, reload))
            }
            Answer::Prefer(preference) => {
                game.prefer(uuid, preference)?;
                Some(line(notices::preferred(preference, &language)))
            }
        };
        worded.into_iter().for_each(|worded| self.send(game, uuid, worded, &language));
        self.notices.recheck(uuid);
        Ok(())
    }

    pub(super) fn report_slow_answers(&mut self, game: &Game) -> Result<()> {
        for (uuid, status) in self.slow_answers.collect() {
            let language = self.localizer(&uuid)?.language;
            let worded = match status {
                JobStatus::Slow => Worded(vec![notices::please_wait(&language)], None),
                JobStatus::Done(worded) => worded,
            };
            self.send(game, &uuid, worded, &language);
        }
        Ok(())
    }

    fn send(&mut self, game: &Game, uuid: &str, Worded(lines, screen): Worded, language: &Language) {
        let on_screen =
            screen.and_then(|kind| screens::commands(uuid, &lines, kind, language, game.budget()));
        let in_chat = game.chat_commands(uuid, &menu::with_prefix(lines, language));
        match on_screen {
            Some(commands) => self.chat.add_screen(uuid, commands, in_chat),
            None => self.chat.add(uuid, in_chat),
        }
    }
}
