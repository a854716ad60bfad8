//! Gives players what they are owed.
//!
//! Every step is in the ledger before it is sent. Where its reply is lost or unclear it stays in flight,
//! and the next poll settles it by the game's marker.

use pullsmith_datapack::{Step, StepReply};
use pullsmith_ledger::{PlayerRef, RewardId};
use pullsmith_rcon::COMMAND_BYTES;
use pullsmith_rcon::replies::{NO_PLAYER, QueuedRequest, is_syntax_error};

use super::shipment::{Shipment, Shipper};
use super::state::Bridge;
use crate::error::{GameError, Result, excerpt};
use crate::game::Game;
use crate::localizer::Localizer;
use crate::prizes::{CommandKind, DirectCommand};
use crate::steps::{Marker, Outcome, StepPlan};

/// A round sends at most this many steps, so that a backlog keeps no click waiting.
const STEPS_PER_ROUND: usize = 4;

/// A player who could not take their rewards is tried again after this many rounds, or two seconds when idle.
const RETRY_ROUNDS: u64 = 40;

/// This many rewards are read at once. It is more than a request can give, so its prizes are sorted as a whole.
const PARCELS: u32 = 128;

/// This many rewards are read to find others behind the Pokémon that wait for room.
const PARCELS_PAST_POKEMON: u32 = 1000;

/// What the steps of one round share.
pub(super) struct Round<'a> {
    pub game: &'a mut Game,
    pub marker: Marker,
    /// The requests at the head of the game's queue that are carried out, until a step has acknowledged them.
    pub unacknowledged: &'a [QueuedRequest],
}

impl Round<'_> {
    pub fn empty_step(&self, id: i32) -> Step {
        self.address(Step::default(), id)
    }

    fn address(&self, mut step: Step, id: i32) -> Step {
        (step.boot, step.was, step.id) = (self.marker.boot, self.marker.step, id);
        step.ack = self.unacknowledged.len();
        step
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Progress {
    Finished,
    More,
    /// The round's marker can no longer be trusted.
    MustPoll,
}

/// Reads the reply to a command that was sent by itself, to a player who was there before and after.
fn outcome_of(direct: &DirectCommand, reply: &str) -> Outcome {
    let replied = format!("the game replied: {}", excerpt(reply));
    if is_syntax_error(reply) || reply.starts_with(NO_PLAYER) || reply.starts_with("Can't give more than") {
        Outcome::Failed(replied)
    } else if reply.starts_with("An unexpected error") || reply.starts_with("Error executing") {
        Outcome::Unknown(replied)
    } else if direct.kind == CommandKind::Custom
        || reply.starts_with("Gave ")
        || reply.starts_with("cobblemon.command.givepokemon.give")
    {
        Outcome::Given
    } else if reply.is_empty() && direct.kind == CommandKind::Pokemon {
        Outcome::Unknown(
            "Cobblemon gave no reply, as it does for a species or a held item that it lacks".to_owned(),
        )
    } else {
        Outcome::Unknown(replied)
    }
}

impl Bridge {
    /// Serves some of the players who are owed anything, and tells whether more is waiting.
    pub(super) fn deliver_due(&mut self, round: &mut Round<'_>) -> Result<bool> {
        let ready = self.online.iter().filter(|(_, player)| player.due <= self.round);
        let ready: Vec<&str> = ready.map(|(uuid, _)| uuid.as_str()).collect();
        let mut due = if ready.is_empty() { Vec::new() } else { self.engine.outbox().owed_among(&ready)? };
        let only_scenes = ready
            .iter()
            .filter(|&&uuid| self.scenes.contains_key(uuid) && !due.iter().any(|owed| owed == uuid));
        due.extend(only_scenes.map(|&uuid| uuid.to_owned()).collect::<Vec<_>>());
        // The player who was served longest ago goes first.
        due.sort_by_key(|uuid| self.online[uuid].due);
        let mut has_more = due.len() > STEPS_PER_ROUND;
        for uuid in due.iter().take(STEPS_PER_ROUND) {
            match self.deliver(round, uuid)? {
                Progress::Finished => {}
                Progress::More => has_more = true,
                Progress::MustPoll => return Ok(true),
            }
        }
        if !round.unacknowledged.is_empty() {
            self.acknowledge(round)?;
        }
        Ok(has_more)
    }

    /// Skips a player until the next round, or for longer if they are stuck. A player who is stuck may have
    /// left, so the players are then listed again.
    fn postpone(&mut self, uuid: &str, is_stuck: bool) {
        if let Some(player) = self.online.get_mut(uuid) {
            player.due = self.round + if is_stuck { RETRY_ROUNDS } else { 1 };
        }
        if let Some((_, joins)) = self.listed_at.as_mut().filter(|_| is_stuck) {
            *joins = joins.wrapping_sub(1);
        }
    }

    fn deliver(&mut self, round: &mut Round<'_>, uuid: &str) -> Result<Progress> {
        let (localizer, player) = (Localizer::for_player(&self.engine, uuid)?, &self.online[uuid]);
        let live = &localizer.live;
        let shipper = Shipper {
            uuid,
            target: player.name.as_deref().unwrap_or(uuid),
            view: localizer.view(),
            default_language: live.wording().default_language(),
            pack: round.game.pack,
            settings: &self.settings,
        };
        let skips_pokemon = player.skips_pokemon;
        let limit = if skips_pokemon { PARCELS_PAST_POKEMON } else { PARCELS };
        let parcels = self.engine.outbox().parcels(&PlayerRef::Uuid(uuid.to_owned()), limit)?.into_iter();
        let mut shipments: Vec<Shipment> = parcels.map(|parcel| shipper.ship(parcel)).collect();
        self.notices.recheck(uuid);
        shipments.extend(self.scenes.remove(uuid).unwrap_or_default());
        shipments.retain(|shipment| !(skips_pokemon && shipment.is_pokemon));
        if shipments.is_empty() && skips_pokemon {
            self.wait_for_player(uuid, false);
            return Ok(Progress::Finished);
        }
        shipments.sort_by_key(|shipment| shipment.order);
        self.postpone(uuid, false);

        let (mut step, settings) = (Step::default(), &live.catalog().settings);
        (step.to, step.sounds, step.show) =
            (Some(uuid.to_owned()), settings.sounds_enabled, settings.animation);
        let budget = round.game.budget();
        for shipment in
            shipments.iter().take_while(|shipment| shipment.direct.is_none() && shipment.obstacle.is_none())
        {
            let budget = if step.count() == 0 { COMMAND_BYTES } else { budget };
            if step.push(&shipment.instruction, budget).is_none() {
                break;
            }
        }
        let rest = shipments.split_off(shipments.len().min(step.count().max(1) as usize));
        let progress = if rest.is_empty() { Progress::Finished } else { Progress::More };
        let later_scenes: Vec<Shipment> =
            rest.into_iter().filter(|shipment| shipment.reward.is_none()).collect();
        self.scenes.extend((!later_scenes.is_empty()).then(|| (uuid.to_owned(), later_scenes)));

        let sent = match shipments.first() {
            _ if step.count() > 0 => self.send_list(round, step, &shipments)?,
            Some(shipment @ Shipment { reward: Some(reward), direct: Some(direct), .. })
                if direct.command.len() <= COMMAND_BYTES =>
            {
                step.push(&shipment.instruction, COMMAND_BYTES);
                self.send_direct(round, uuid, *reward, direct, step)?
            }
            Some(Shipment { reward: Some(reward), obstacle, .. }) => self.give_up(*reward, *obstacle)?,
            _ => None,
        };
        Ok(sent.unwrap_or(progress))
    }

    fn acknowledge(&mut self, round: &mut Round<'_>) -> Result<()> {
        self.send_list(round, Step::default(), &[]).map(drop)
    }

    /// Postpones a player who could not take a reward. If it was a Pokémon, their other rewards are tried first.
    fn wait_for_player(&mut self, uuid: &str, is_pokemon: bool) {
        if let Some(player) = self.online.get_mut(uuid) {
            player.skips_pokemon = is_pokemon;
        }
        self.postpone(uuid, !is_pokemon);
    }

    fn begin(&self, round: &Round<'_>, rewards: Vec<(RewardId, Option<u32>)>) -> Result<Option<i32>> {
        // Reports are many, and their idempotency keys are enough to catch one that a rollback brings back.
        let requests = round.unacknowledged.iter().filter(|request| !request.is_report());
        let plan = StepPlan { rewards, requests: requests.map(QueuedRequest::key).collect() };
        self.steps().begin(plan)
    }

    fn end(&self, round: &mut Round<'_>, step: &Step, command: Option<Outcome>) -> Result<()> {
        round.marker = Marker { step: step.id, given: step.count(), failed: 0, ..round.marker };
        round.unacknowledged = &[];
        self.steps().end(step.id, Some(round.marker), command)
    }

    /// This and the next two methods return `None` if all went as planned.
    fn send_list(
        &mut self,
        round: &mut Round<'_>,
        step: Step,
        shipments: &[Shipment],
    ) -> Result<Option<Progress>> {
        let rewards = shipments
            .iter()
            .zip(0..)
            .filter_map(|(shipment, slot)| Some((shipment.reward?, Some(slot))))
            .collect();
        let Some(id) = self.begin(round, rewards)? else { return Ok(Some(Progress::More)) };
        let step = round.address(step, id);
        match round.game.step(&step) {
            Ok(Some(StepReply::GaveAll)) => return self.end(round, &step, None).map(|()| None),
            Ok(Some(StepReply::NotRun)) => self.steps().end(id, None, None)?,
            Ok(Some(StepReply::SeeState)) => {
                let marker = Marker::of(&round.game.console.poll()?);
                self.steps().reconcile(marker)?;
                if let Some((uuid, stopped_at)) = step.to.as_ref().zip(shipments.get(marker.given as usize)) {
                    self.wait_for_player(uuid, stopped_at.is_pokemon);
                }
            }
            Ok(None) => {}
            Err(GameError::NoDataPack) => {
                self.steps().end(id, None, None)?;
                return Err(GameError::NoDataPack);
            }
            Err(error) => return Err(error),
        }
        Ok(Some(Progress::MustPoll))
    }

    /// No marker can guard such a command, so it is sent once at most. The step after it marks its place
    /// in the world's history, and shows its scene.
    fn send_direct(
        &mut self,
        round: &mut Round<'_>,
        uuid: &str,
        reward: RewardId,
        direct: &DirectCommand,
        scene: Step,
    ) -> Result<Option<Progress>> {
        if !round.game.is_present(uuid)? {
            self.wait_for_player(uuid, false);
            return Ok(Some(Progress::More));
        }
        if direct.kind == CommandKind::Pokemon && !round.game.has_room_for_pokemon(uuid)? {
            self.wait_for_player(uuid, true);
            return Ok(Some(Progress::More));
        }
        let Some(id) = self.begin(round, vec![(reward, None)])? else { return Ok(Some(Progress::More)) };
        let reply = match direct.kind {
            CommandKind::Item => round.game.console.run_vanilla(&direct.command)?,
            CommandKind::Pokemon | CommandKind::Custom => round.game.console.rcon.run(&direct.command)?,
        };
        let mut outcome = outcome_of(direct, &reply);
        if reply.starts_with(NO_PLAYER) && !round.game.is_present(uuid)? {
            outcome = Outcome::NotGiven;
        }
        let step = if outcome == Outcome::Given { round.address(scene, id) } else { round.empty_step(id) };
        match round.game.step(&step)? {
            Some(StepReply::GaveAll) => {}
            Some(StepReply::SeeState) if direct.kind != CommandKind::Custom => {}
            Some(StepReply::SeeState) => {
                outcome = Outcome::Unknown("the player left as the command was run".to_owned())
            }
            Some(StepReply::NotRun) | None => return Ok(Some(Progress::MustPoll)),
        }
        self.end(round, &step, Some(outcome)).map(|()| None)
    }

    /// Lists a reward for review. Without an `obstacle` it is too long for RCON. The size check keeps such content
    /// from going live, so it comes from a rule plugin or from a publisher that does not apply the check.
    fn give_up(&self, reward: RewardId, obstacle: Option<&str>) -> Result<Option<Progress>> {
        let plan = StepPlan { rewards: vec![(reward, None)], requests: Vec::new() };
        if let Some(id) = self.steps().begin(plan)? {
            let too_long = || format!("its command would be past RCON's limit of {COMMAND_BYTES} bytes");
            let why = obstacle.map_or_else(too_long, str::to_owned);
            self.steps().end(id, None, Some(Outcome::Failed(why)))?;
        }
        Ok(None)
    }
}
