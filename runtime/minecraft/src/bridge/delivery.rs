//! Gives one player the next of what they are owed.
//!
//! Every step is in the ledger before it is sent. Where its reply is lost or unclear it stays in flight,
//! and the next poll settles it by the game's marker.

use pullsmith_datapack::{COMMAND_BYTES, Step, StepReply};
use pullsmith_ledger::{PlayerRef, RewardId};
use pullsmith_rcon::replies::{NO_PLAYER, is_syntax_error};

use super::loads::{Alone, AloneKind, Load, Recipient};
use super::{Bridge, Round};
use crate::GameError;
use crate::error::{Result, excerpt};
use crate::steps::{Marker, Outcome, StepPlan};

/// More than the largest request, so that its prizes are sorted as a whole.
const PARCELS: u32 = 128;

/// How far it looks for other rewards behind Pokémon that wait for room.
const PARCELS_PAST_POKEMON: u32 = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Finished,
    More,
    /// The round's marker can no longer be trusted.
    MustPoll,
}

/// What a reply says of a command that was sent by itself, to a player who was there before and after.
fn outcome_of(alone: &Alone, reply: &str) -> Outcome {
    let replied = format!("the game replied: {}", excerpt(reply));
    if is_syntax_error(reply) || reply.starts_with(NO_PLAYER) || reply.starts_with("Can't give more than") {
        Outcome::Failed(replied)
    } else if reply.starts_with("An unexpected error") || reply.starts_with("Error executing") {
        Outcome::Unknown(replied)
    } else if alone.kind == AloneKind::Command
        || reply.starts_with("Gave ")
        || reply.starts_with("cobblemon.command.givepokemon.give")
    {
        Outcome::Given
    } else if reply.is_empty() && alone.kind == AloneKind::Pokemon {
        Outcome::Unknown(
            "Cobblemon gave no reply, as it does for a species or a held item that it lacks".to_owned(),
        )
    } else {
        Outcome::Unknown(replied)
    }
}

impl Bridge {
    pub(super) fn deliver(&mut self, round: &mut Round<'_>, uuid: &str) -> Result<Progress> {
        let live = self.engine.live()?;
        let (player, checks_stacks) = (&self.online[uuid], round.game.pack.checks_stacks());
        let to = Recipient { uuid, target: player.name.as_deref().unwrap_or(uuid), checks_stacks };
        let skips_pokemon = player.skips_pokemon;
        let limit = if skips_pokemon { PARCELS_PAST_POKEMON } else { PARCELS };
        let parcels = self.engine.outbox().parcels(&PlayerRef::Uuid(uuid.to_owned()), limit)?.into_iter();
        let mut loads: Vec<Load> =
            parcels.map(|parcel| Load::of(parcel, &to, live.catalog(), &self.settings)).collect();
        loads.extend(self.notes.remove(uuid).unwrap_or_default());
        loads.retain(|load| !(skips_pokemon && load.is_pokemon));
        if loads.is_empty() && skips_pokemon {
            self.hold_back(uuid, false);
            return Ok(Progress::Finished);
        }
        loads.sort_by_key(|load| load.order);
        self.put_off(uuid, false);

        let (mut step, settings) = (Step::default(), &live.catalog().settings);
        (step.to, step.sounds, step.show) =
            (Some(uuid.to_owned()), settings.sounds_enabled, settings.animation);
        let budget = round.game.budget();
        for load in loads.iter().take_while(|load| load.alone.is_none()) {
            let budget = if step.entries() == 0 { COMMAND_BYTES } else { budget };
            if step.push(&load.entry, budget).is_none() {
                break;
            }
        }
        let rest = loads.split_off(loads.len().min(step.entries().max(1) as usize));
        let progress = if rest.is_empty() { Progress::Finished } else { Progress::More };
        let later_notes: Vec<Load> = rest.into_iter().filter(|load| load.reward.is_none()).collect();
        self.notes.extend((!later_notes.is_empty()).then(|| (uuid.to_owned(), later_notes)));

        let sent = match loads.first() {
            _ if step.entries() > 0 => self.send_list(round, step, &loads)?,
            Some(load @ Load { reward: Some(reward), alone: Some(alone), .. })
                if alone.command.len() <= COMMAND_BYTES =>
            {
                step.push(&load.entry, COMMAND_BYTES);
                self.send_alone(round, uuid, *reward, alone, step)?
            }
            Some(Load { reward: Some(reward), .. }) => self.give_up(*reward)?,
            _ => None,
        };
        Ok(sent.unwrap_or(progress))
    }

    pub(super) fn acknowledge(&mut self, round: &mut Round<'_>) -> Result<()> {
        self.send_list(round, Step::default(), &[]).map(drop)
    }

    /// For a player who could not take a reward. If it was a Pokémon, their other rewards are tried first.
    fn hold_back(&mut self, uuid: &str, is_pokemon: bool) {
        if let Some(player) = self.online.get_mut(uuid) {
            player.skips_pokemon = is_pokemon;
        }
        self.put_off(uuid, !is_pokemon);
    }

    fn begin(&self, round: &Round<'_>, rewards: Vec<(RewardId, Option<u32>)>) -> Result<Option<i32>> {
        let plan = StepPlan { rewards, requests: round.unacknowledged.clone() };
        self.steps().begin(plan)
    }

    fn end(&self, round: &mut Round<'_>, step: &Step, command: Option<Outcome>) -> Result<()> {
        round.marker = Marker { step: step.id, given: step.entries(), failed: 0, ..round.marker };
        round.unacknowledged.clear();
        self.steps().end(step.id, Some(round.marker), command)
    }

    /// These three give None where all went as planned.
    fn send_list(&mut self, round: &mut Round<'_>, step: Step, loads: &[Load]) -> Result<Option<Progress>> {
        let rewards =
            loads.iter().zip(0..).filter_map(|(load, slot)| Some((load.reward?, Some(slot)))).collect();
        let Some(id) = self.begin(round, rewards)? else { return Ok(Some(Progress::More)) };
        let step = round.address(step, id);
        match round.game.step(&step) {
            Ok(Some(StepReply::GaveAll)) => return self.end(round, &step, None).map(|()| None),
            Ok(Some(StepReply::NotRun)) => self.steps().end(id, None, None)?,
            Ok(Some(StepReply::SeeState)) => {
                let marker = Marker::of(&round.game.console.poll()?);
                self.steps().reconcile(marker)?;
                if let Some((uuid, stopped_at)) = step.to.as_ref().zip(loads.get(marker.given as usize)) {
                    self.hold_back(uuid, stopped_at.is_pokemon);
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
    fn send_alone(
        &mut self,
        round: &mut Round<'_>,
        uuid: &str,
        reward: RewardId,
        alone: &Alone,
        scene: Step,
    ) -> Result<Option<Progress>> {
        if !round.game.is_present(uuid)? {
            self.hold_back(uuid, false);
            return Ok(Some(Progress::More));
        }
        if alone.kind == AloneKind::Pokemon && !round.game.has_room_for_pokemon(uuid)? {
            self.hold_back(uuid, true);
            return Ok(Some(Progress::More));
        }
        let Some(id) = self.begin(round, vec![(reward, None)])? else { return Ok(Some(Progress::More)) };
        let reply = match alone.kind {
            AloneKind::Item => round.game.console.run_vanilla(&alone.command)?,
            AloneKind::Pokemon | AloneKind::Command => round.game.console.rcon.run(&alone.command)?,
        };
        let mut outcome = outcome_of(alone, &reply);
        if reply.starts_with(NO_PLAYER) && !round.game.is_present(uuid)? {
            outcome = Outcome::NotGiven;
        }
        let step = if outcome == Outcome::Given { round.address(scene, id) } else { round.step(id) };
        match round.game.step(&step)? {
            Some(StepReply::GaveAll) => {}
            Some(StepReply::SeeState) if alone.kind != AloneKind::Command => {}
            Some(StepReply::SeeState) => {
                outcome = Outcome::Unknown("the player left as the command was run".to_owned())
            }
            Some(StepReply::NotRun) | None => return Ok(Some(Progress::MustPoll)),
        }
        self.end(round, &step, Some(outcome)).map(|()| None)
    }

    /// Content that is too long never goes live, so this is for what a rule plugin made.
    fn give_up(&self, reward: RewardId) -> Result<Option<Progress>> {
        let plan = StepPlan { rewards: vec![(reward, None)], requests: Vec::new() };
        if let Some(id) = self.steps().begin(plan)? {
            let why = format!("its command would be past RCON's limit of {COMMAND_BYTES} bytes");
            self.steps().end(id, None, Some(Outcome::Failed(why)))?;
        }
        Ok(None)
    }
}
