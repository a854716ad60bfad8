//! Carries out what players queued. Whatever changes a wallet has the request's key, so doing it again
//! after a crash changes nothing.

use pullsmith_datapack::Voucher;
use pullsmith_engine::game::request_key;
use pullsmith_engine::{Error, Request, Run, Stop};
use pullsmith_ledger::{Event, PlayerRef, Receipt, Redemption};
use pullsmith_rcon::replies::Queued;
use pullsmith_rules::catalog::Goods;

use super::Bridge;
use super::jobs::News;
use super::loads::Load;
use crate::chat::Line;
use crate::error::Result;
use crate::game::Game;
use crate::menu::{self, Action, Page, notices};

/// What a player is sent once the round's rewards are out.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Page(Page),
    Lines(Vec<Line>),
    Show(bool),
    Reload,
}

/// What the engine answered to a request of the queue.
pub struct Placed {
    key: String,
    /// Whether it opens a pack that the player used as an item.
    is_item: bool,
    result: pullsmith_engine::Result<Receipt>,
}

type Outcome = pullsmith_engine::Result<Option<Answer>>;

fn say(line: Line) -> Outcome {
    Ok(Some(Answer::Lines(vec![line])))
}

impl Bridge {
    pub(super) fn carry_out(&mut self, queue: &[Queued]) -> Result<Vec<(String, Answer)>> {
        self.carried_out.retain(|key| queue.iter().any(|request| request.key() == *key));
        let mut answers = Vec::new();
        for request in queue {
            let (key, uuid) = (request.key(), request.uuid());
            if self.carried_out.contains(&key) || self.steps().has_request(&key)? {
                self.carried_out.insert(key);
                continue;
            }
            // A player's requests keep their order, so the rest wait for one that is being rolled.
            if !self.rolls.has_room_for(&uuid) {
                continue;
            }
            let outcome = match &request.voucher {
                Some(voucher) => self.redeem(&uuid, &key, voucher),
                None => self.click(&uuid, &key, request),
            };
            if !self.rolls.is_running(&uuid) {
                self.finish(uuid, key, outcome, &mut answers)?;
            }
        }
        for (uuid, news) in self.rolls.collect() {
            if let News::Done(placed) = news {
                let (key, outcome) = (placed.key.clone(), self.conclude(&uuid, placed));
                self.finish(uuid, key, outcome, &mut answers)?;
            }
        }
        Ok(answers)
    }

    fn finish(
        &mut self,
        uuid: String,
        key: String,
        outcome: Outcome,
        answers: &mut Vec<(String, Answer)>,
    ) -> Result<()> {
        let answer = match outcome {
            Ok(answer) => answer,
            // It stays in the queue, for when the ledger is back.
            Err(error @ Error::Unavailable(_)) => return Err(error.into()),
            Err(Error::KeyReused) => None,
            Err(error) => Some(Answer::Lines(vec![notices::refusal(&error)])),
        };
        self.carried_out.insert(key);
        if let Some(answer) = answer.map(|answer| (uuid, answer)).filter(|answer| !answers.contains(answer)) {
            answers.push(answer);
        }
        Ok(())
    }

    pub(super) fn answer(&mut self, game: &mut Game, uuid: &str, answer: Answer) -> Result<()> {
        let (engine, player, is_admin) = (self.engine.clone(), uuid.to_owned(), self.is_admin(uuid));
        let lines = match answer {
            Answer::Lines(lines) => lines,
            Answer::Page(page) => {
                let live = engine.live()?;
                let is_slow = menu::is_slow(&live, &page);
                let draw = move || {
                    menu::draw(&engine, &live, &player, is_admin, &page)
                        .unwrap_or_else(|error| vec![notices::refusal(&error)])
                };
                if is_slow { self.start_job(uuid, draw) } else { draw() }
            }
            Answer::Reload => self.start_job(uuid, move || notices::reloaded(&engine.reload())),
            Answer::Show(is_on) => {
                game.set_show(uuid, is_on)?;
                vec![notices::show_set(is_on)]
            }
        };
        self.outbox.add(uuid, game.chat_commands(uuid, &lines));
        Ok(())
    }

    /// Gives what the player is told for now, which is nothing unless the job is refused.
    fn start_job(&mut self, uuid: &str, work: impl FnOnce() -> Vec<Line> + Send + 'static) -> Vec<Line> {
        if self.jobs.start(uuid, work) { Vec::new() } else { vec![notices::busy()] }
    }

    pub(super) fn report_jobs(&mut self, game: &Game) {
        for (uuid, news) in self.jobs.collect() {
            let lines = match news {
                News::Slow => vec![notices::please_wait()],
                News::Done(lines) => lines,
            };
            self.outbox.add(&uuid, game.chat_commands(&uuid, &lines));
        }
    }

    fn is_admin(&self, uuid: &str) -> bool {
        self.settings.is_admin(uuid, self.online.get(uuid).and_then(|player| player.name.as_deref()))
    }

    /// Carries a request out, or leaves it with a job if a rule has to roll it, which can be slow.
    fn place(
        &mut self,
        uuid: &str,
        key: &str,
        request: Request,
        terms: Option<String>,
        is_item: bool,
    ) -> Outcome {
        let live = self.engine.live()?;
        let has_rule = match &request {
            Request::Open { set, .. } => live.catalog().set(set).is_ok_and(|set| set.rule.is_some()),
            Request::Pull { banner, .. } => {
                live.catalog().banner(banner).is_ok_and(|banner| banner.rule.is_some())
            }
            _ => false,
        };
        let (engine, player, key) = (self.engine.clone(), PlayerRef::Uuid(uuid.to_owned()), key.to_owned());
        let idempotency_key = request_key("minecraft", uuid, &key);
        let work = move || {
            let result = engine.play().execute_on_terms(&player, request, Some(idempotency_key), terms);
            Placed { key, is_item, result }
        };
        if !has_rule {
            return self.conclude(uuid, work());
        }
        let is_started = self.rolls.start(uuid, work);
        is_started
            .then_some(None)
            .ok_or_else(|| Error::Unavailable("a thread could not be started".to_owned()))
    }

    fn conclude(&mut self, uuid: &str, Placed { is_item, result, .. }: Placed) -> Outcome {
        let receipt = match result {
            Ok(receipt) => receipt,
            Err(error) if is_item && !matches!(error, Error::Unavailable(_) | Error::KeyReused) => {
                return Ok(Some(Answer::Lines(vec![notices::refusal(&error), notices::kept_sealed()])));
            }
            Err(error) => return Err(error),
        };
        let player = PlayerRef::Uuid(uuid.to_owned());
        let (live, wallet) = (self.engine.live()?, self.engine.play().wallet(&player)?);
        let left = match &receipt.event {
            Event::Pull { banner, .. } => live
                .catalog()
                .banners
                .get(banner)
                .and_then(|banner| wallet.balances.get(&banner.cost.currency)),
            _ => None,
        };
        let notes = Load::notes(&receipt, live.catalog(), left.copied().unwrap_or(0));
        if !notes.is_empty() && self.online.contains_key(uuid) {
            self.notes.entry(uuid.to_owned()).or_default().extend(notes);
        }
        let line = notices::received(&receipt, live.catalog()).filter(|_| !is_item);
        Ok(line.map(|line| Answer::Lines(vec![line])))
    }

    fn redeem(&mut self, uuid: &str, key: &str, voucher: &str) -> Outcome {
        let Ok(Voucher { goods, from }) = voucher.parse() else {
            tracing::warn!(
                server = self.server.name,
                player = uuid,
                "an item that Pullsmith never gave was used"
            );
            return say(notices::forged());
        };
        let server = self.server.name.clone();
        if !self
            .engine
            .outbox()
            .redeem(key, Redemption { server, player: uuid.to_owned(), taker: from, goods: goods.clone() })?
        {
            return say(notices::held());
        }
        match goods {
            Goods::Pack { set, wrapper } => {
                self.place(uuid, key, Request::Open { set, count: 1, wrapper: Some(wrapper) }, None, true)
            }
            Goods::Currency { currency } => {
                let wallet = self.engine.play().wallet(&PlayerRef::Uuid(uuid.to_owned()))?;
                say(notices::redeemed(&currency, wallet.balances.get(&currency).copied().unwrap_or(0)))
            }
        }
    }

    fn click(&mut self, uuid: &str, key: &str, request: &Queued) -> Outcome {
        let live = self.engine.live()?;
        let Some(action) = Action::decode(&request.trigger, request.code, live.catalog()) else {
            return say(notices::out_of_date());
        };
        // Anyone can type any number after any trigger.
        if action.needs_admin() && !self.is_admin(uuid) {
            return say(notices::not_admin());
        }
        let (server, player) = (self.server.name.clone(), PlayerRef::Uuid(uuid.to_owned()));
        match action {
            Action::Page(page) => Ok(Some(Answer::Page(page))),
            Action::Show(is_on) => Ok(Some(Answer::Show(is_on))),
            Action::Link { admin } => say(notices::link(&self.engine.access().sign_in_link(&player, admin)?)),
            Action::Request(request, terms) => self.place(uuid, key, request, terms, false),
            Action::Start(banner) => {
                let change = self.engine.admin().run_banner(
                    &banner,
                    Run::default(),
                    Some(request_key("minecraft", uuid, key)),
                )?;
                tracing::info!(server, admin = uuid, banner, "a banner was started from the game");
                say(notices::banner_changed(&change, self.engine.root().now()))
            }
            Action::Stop(banner) => {
                let change = self.engine.admin().stop_banner(
                    &banner,
                    Stop { upcoming: false, force: true },
                    Some(request_key("minecraft", uuid, key)),
                )?;
                tracing::info!(server, admin = uuid, banner, "a banner was stopped from the game");
                say(notices::banner_changed(&change, self.engine.root().now()))
            }
            Action::Reload => Ok(Some(Answer::Reload)),
        }
    }
}
