//! Carries out what players queued. Whatever changes a wallet has the request's key, so doing it again
//! after a crash changes nothing.

use pullsmith_datapack::{PUT_BACK_TRIGGER, Voucher};
use pullsmith_engine::game::request_key;
use pullsmith_engine::{Error, Request, Run, Stop};
use pullsmith_ledger::{Event, PlayerRef, Redemption};
use pullsmith_rcon::replies::QueuedRequest;
use pullsmith_rules::catalog::Goods;

use super::answers::Answer;
use super::jobs::JobStatus;
use super::shipment::Shipment;
use super::state::{Bridge, Executed};
use crate::chat::Line;
use crate::error::Result;
use crate::localizer::Localizer;
use crate::menu::{self, Action, Verb, notices};
use crate::scenes::Staging;

pub(super) type Answered = pullsmith_engine::Result<Option<Answer>>;

pub(super) fn say(line: Line) -> Answered {
    Ok(Some(Answer::Lines(vec![line])))
}

impl Bridge {
    pub(super) fn carry_out(&mut self, queue: &[QueuedRequest]) -> Result<Vec<(String, Answer)>> {
        self.carried_out.retain(|key| queue.iter().any(|request| request.key() == *key));
        let mut answers = Vec::new();
        for request in queue.iter().filter(|request| !request.is_report()) {
            let (key, uuid) = (request.key(), request.uuid());
            if self.carried_out.contains(&key) || self.steps().has_request(&key)? {
                self.carried_out.insert(key);
                continue;
            }
            // A player's requests keep their order, so the rest wait for one that is being rolled.
            if !self.slow_rolls.has_room_for(&uuid) {
                continue;
            }
            let answered = match &request.voucher {
                Some(voucher) => self.redeem(&uuid, &key, voucher),
                None => self.click(&uuid, &key, request),
            };
            if !self.slow_rolls.is_running(&uuid) {
                self.finish(uuid, key, answered, &mut answers)?;
            }
        }
        for (uuid, status) in self.slow_rolls.collect() {
            if let JobStatus::Done(executed) = status {
                let (key, answered) = (executed.key.clone(), self.conclude(&uuid, executed));
                self.finish(uuid, key, answered, &mut answers)?;
            }
        }
        Ok(answers)
    }

    fn finish(
        &mut self,
        uuid: String,
        key: String,
        answered: Answered,
        answers: &mut Vec<(String, Answer)>,
    ) -> Result<()> {
        let answer = match answered {
            Ok(answer) => answer,
            // The request stays in the game's queue until the ledger is back.
            Err(error @ Error::Unavailable(_)) => return Err(error.into()),
            Err(Error::KeyReused) => None,
            Err(error) => Some(Answer::Lines(vec![notices::refusal(&error, &self.localizer(&uuid)?.view())])),
        };
        self.carried_out.insert(key);
        if let Some(answer) = answer.map(|answer| (uuid, answer)).filter(|answer| !answers.contains(answer)) {
            answers.push(answer);
        }
        Ok(())
    }

    pub(super) fn localizer(&self, uuid: &str) -> pullsmith_engine::Result<Localizer> {
        Localizer::for_player(&self.engine, uuid)
    }

    pub(super) fn is_admin(&self, uuid: &str) -> bool {
        self.settings.is_admin(uuid, self.online.get(uuid).and_then(|player| player.name.as_deref()))
    }

    /// Carries a request out, or leaves it with a job if a rule has a say in it, which can be slow.
    fn execute(
        &mut self,
        uuid: &str,
        key: &str,
        request: Request,
        terms: Option<String>,
        is_item: bool,
    ) -> Answered {
        let live = self.engine.live()?;
        let has_rules = match &request {
            Request::Open { set, .. } | Request::Buy { set, .. } => {
                live.catalog().set(set).is_ok_and(|set| !set.rules.is_empty())
            }
            Request::Pull { banner, .. } => {
                live.catalog().banner(banner).is_ok_and(|banner| !banner.rules.is_empty())
            }
            _ => false,
        };
        let (engine, player, key) = (self.engine.clone(), PlayerRef::Uuid(uuid.to_owned()), key.to_owned());
        let idempotency_key = request_key("minecraft", uuid, &key);
        let work = move || {
            let result =
                engine.play().execute_on_terms(&player, request, Some(idempotency_key), terms).map(Some);
            Executed { key, is_item, result }
        };
        if has_rules { self.start_roll(uuid, work) } else { self.conclude(uuid, work()) }
    }

    /// Carries out a button that only this player was offered, if they still are.
    fn execute_quoted(&mut self, uuid: &str, key: &str, button: (Verb, u32)) -> Answered {
        let (engine, player, key) = (self.engine.clone(), PlayerRef::Uuid(uuid.to_owned()), key.to_owned());
        let idempotency_key = request_key("minecraft", uuid, &key);
        let execute = move || {
            // After a crash the click is read again, and by then its own receipt may have moved the price.
            if let Some(first) = engine.play().receipt_by_key(&idempotency_key)? {
                return Ok(Some(first));
            }
            let found = menu::find_quoted((&engine, &*engine.live()?), &player, button)?;
            found
                .map(|(request, terms)| {
                    engine.play().execute_on_terms(&player, request, Some(idempotency_key), terms)
                })
                .transpose()
        };
        self.start_roll(uuid, move || Executed { key, is_item: false, result: execute() })
    }

    fn start_roll(&mut self, uuid: &str, work: impl FnOnce() -> Executed + Send + 'static) -> Answered {
        let is_started = self.slow_rolls.start(uuid, work);
        is_started
            .then_some(None)
            .ok_or_else(|| Error::Unavailable("a thread could not be started".to_owned()))
    }

    /// Queues the scenes of a receipt that no delivery will show, and tells of what went only into the wallet.
    fn conclude(&mut self, uuid: &str, Executed { is_item, result, .. }: Executed) -> Answered {
        let localizer = self.localizer(uuid)?;
        let view = localizer.view();
        let receipt = match result {
            Ok(Some(receipt)) => receipt,
            Ok(None) => return say(notices::out_of_date(&view)),
            Err(error) if is_item && !matches!(error, Error::Unavailable(_) | Error::KeyReused) => {
                return Ok(Some(Answer::Lines(vec![
                    notices::refusal(&error, &view),
                    notices::kept_sealed(&view),
                ])));
            }
            Err(error) => return Err(error),
        };
        let stage = Staging { view: &view, settings: &self.settings };
        let scenes = match &receipt.event {
            Event::Claim | Event::Buy { .. } => return say(notices::went_to_wallet(&receipt, &view)),
            Event::Choose { banner, value, .. } => {
                return say(notices::chosen(banner.as_deref(), value, &view));
            }
            Event::Shop { .. } | Event::Dust | Event::Craft { .. } => {
                return say(notices::got(&receipt, &view));
            }
            Event::Open { set, packs, in_binder, .. } => {
                stage.packs(set, packs, *in_binder, &view.wins(&receipt))
            }
            Event::Pull { banner, pulls, .. } => match view.catalog.banners.get(banner) {
                Some(banner) => stage.pulls(banner, pulls, self.balance(uuid, &banner.cost.currency)?),
                None => return Ok(None),
            },
            // The items of a take have their own scenes, and no click leads to the other events.
            Event::Take { .. }
            | Event::Grant
            | Event::Starter
            | Event::Redeem { .. }
            | Event::Refund { .. }
            | Event::Correction { .. }
            | Event::Earn { .. }
            | Event::Complete { .. }
            | Event::Trade { .. }
            | Event::Merge { .. } => return Ok(None),
        };
        if self.online.contains_key(uuid) {
            let id = receipt.id.as_ref().and_then(|id| id.parse().ok()).unwrap_or_default();
            let shipments = scenes.iter().map(|scene| Shipment::of_scene(id, scene));
            self.scenes.entry(uuid.to_owned()).or_default().extend(shipments);
        }
        Ok(Some(notices::bonuses(&receipt, &view)).filter(|lines| !lines.is_empty()).map(Answer::Lines))
    }

    fn balance(&self, uuid: &str, currency: &str) -> pullsmith_engine::Result<u64> {
        let wallet = self.engine.play().wallet(&PlayerRef::Uuid(uuid.to_owned()))?;
        Ok(wallet.balances.get(currency).copied().unwrap_or(0))
    }

    fn redeem(&mut self, uuid: &str, key: &str, voucher: &str) -> Answered {
        let language = self.localizer(uuid)?.language;
        let Ok(Voucher { goods, from }) = voucher.parse() else {
            tracing::warn!(
                server = self.server.name,
                player = uuid,
                "an item that Pullsmith never gave was used"
            );
            return say(notices::forged(&language));
        };
        let server = self.server.name.clone();
        if !self
            .engine
            .outbox()
            .redeem(key, Redemption { server, player: uuid.to_owned(), taker: from, goods: goods.clone() })?
        {
            return say(notices::waits_for_review(&language));
        }
        match goods {
            Goods::Pack { set, wrapper } => {
                self.execute(uuid, key, Request::Open { set, count: 1, wrapper: Some(wrapper) }, None, true)
            }
            Goods::Currency { currency } => {
                say(notices::redeemed(&currency, self.balance(uuid, &currency)?, &language))
            }
            Goods::Card { .. } => say(notices::put_back(&goods, &self.localizer(uuid)?.view())),
        }
    }

    fn click(&mut self, uuid: &str, key: &str, request: &QueuedRequest) -> Answered {
        let localizer = self.localizer(uuid)?;
        let view = localizer.view();
        if request.trigger == PUT_BACK_TRIGGER {
            return say(notices::no_card_in_hand(&view));
        }
        let Some(action) = Action::decode(&request.trigger, request.code, &localizer.live) else {
            return say(notices::out_of_date(&view));
        };
        // Anyone can type any number after any trigger.
        if action.needs_admin() && !self.is_admin(uuid) {
            return say(notices::not_admin(&view));
        }
        let (server, player) = (self.server.name.clone(), PlayerRef::Uuid(uuid.to_owned()));
        match action {
            Action::Page(page) => Ok(Some(Answer::Page(page))),
            Action::Prefer(preference) => Ok(Some(Answer::Prefer(preference))),
            Action::Link { admin } => {
                say(notices::link(&self.engine.access().sign_in_link(&player, admin)?, &view))
            }
            Action::Request(request, terms) => self.execute(uuid, key, request, terms, false),
            Action::Quoted(verb, hash) => self.execute_quoted(uuid, key, (verb, hash)),
            Action::Trade(verb, hash) => self.trade(uuid, key, (verb, hash)),
            Action::Start(banner) => {
                let change = self.engine.admin().run_banner(
                    &banner,
                    Run::default(),
                    Some(request_key("minecraft", uuid, key)),
                )?;
                tracing::info!(server, admin = uuid, banner, "a banner was started from the game");
                say(notices::banner_changed(&change, self.engine.root().now(), &view))
            }
            Action::Stop(banner) => {
                let change = self.engine.admin().stop_banner(
                    &banner,
                    Stop { upcoming: false, force: true },
                    Some(request_key("minecraft", uuid, key)),
                )?;
                tracing::info!(server, admin = uuid, banner, "a banner was stopped from the game");
                say(notices::banner_changed(&change, self.engine.root().now(), &view))
            }
            Action::Language(tag) => {
                self.engine.play().set_language(&player, tag.as_deref())?;
                say(notices::language_set(&self.localizer(uuid)?.language))
            }
            Action::Reload => Ok(Some(Answer::Reload)),
        }
    }
}
