//! The commands that summon, change and kill entities, and the positions that commands take.

use glam::Vec3;

use super::selector::somebody;
use super::source::{Source, Who, failed};
use crate::entity::{Entity, EntityKind};
use crate::nbt::Nbt;
use crate::place::{GROUND, Place};
use crate::reader::{Reader, Result};
use crate::world::World;

impl World {
    /// Reads three coordinates, which are all relative or all local.
    pub(super) fn position(&self, source: Source, reader: &mut Reader<'_>) -> Result<Place> {
        let mark = if reader.rest.starts_with('^') { '^' } else { '~' };
        let mut offset = Vec3::ZERO;
        for axis in 0..3 {
            let number = reader
                .word()
                .strip_prefix(mark)
                .and_then(|it| if it.is_empty() { Some(0.0) } else { it.parse().ok() });
            offset[axis] = number.map_or_else(|| reader.syntax("Expected a coordinate"), Ok)?;
        }
        if mark == '^' {
            let anchored =
                source.executor.filter(|_| source.is_anchored_at_eyes).and_then(|who| self.player_of(who));
            offset = source.place.rotation() * offset
                + anchored.map_or(Vec3::ZERO, |it| it.eyes() - it.place.position);
        }
        Ok(Place { position: source.place.position + offset, ..source.place })
    }

    pub(super) fn is_clear(&self, source: Source, reader: &mut Reader<'_>) -> Result<bool> {
        let position = self.position(source, reader)?.position;
        reader.expect("#minecraft:replaceable ")?;
        Ok(position.y >= GROUND && !self.walls.contains(&position.floor().as_ivec3().to_array()))
    }

    /// Follows `execute on target` or `on attacker` from an interaction to the player who last clicked it.
    pub(super) fn clicker(&self, source: Source, relation: &str) -> Option<Who> {
        let action =
            [("target", "interaction"), ("attacker", "attack")].into_iter().find(|it| it.0 == relation)?.1;
        let uuid = self.entity(source.executor?)?.data.get(action)?.get("player")?.pasted();
        self.players().iter().position(|player| player.is_online && player.uuid == uuid).map(Who::Player)
    }

    pub(super) fn summon(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let Some(kind) = EntityKind::named(reader.word()) else { return reader.syntax("Unknown entity") };
        let (place, data) = (self.position(source, &mut reader)?, reader.nbt()?);
        reader.end()?;
        if let Some(field) = self.unsound_field(kind, &data) {
            return reader.syntax(&format!("The game would ignore `{field}`"));
        }
        if self.forbids_summons {
            return failed("Unable to summon entity");
        }
        let [yaw, pitch] = data.get("Rotation").and_then(Nbt::floats).unwrap_or_default();
        let tags = if let Some(Nbt::List(tags)) = data.get("Tags") {
            tags.iter().map(Nbt::pasted).collect()
        } else {
            [].into()
        };
        self.summoned += 1;
        let (place, id, born) = (place.looking(yaw, pitch), self.summoned, self.ticks);
        self.level.entities.push(Entity { kind, place, tags, data, id, born, glide: None });
        Ok(1)
    }

    pub(super) fn kill(&mut self, source: Source, mut reader: Reader<'_>) -> Result<i32> {
        let found = somebody(self.select(source, &mut reader)?)?;
        if found.iter().any(|&who| self.player_of(who).is_some()) {
            return reader.syntax("It would kill a player");
        }
        for holder in found.iter().map(|&who| self.holder(who)).collect::<Vec<_>>() {
            self.level.objectives.values_mut().for_each(|objective| _ = objective.scores.remove(&holder));
        }
        self.level.entities.retain(|entity| !found.contains(&Who::Entity(entity.id)));
        reader.end().map(|()| found.len() as i32)
    }

    pub(super) fn entity_mut(&mut self, who: Who) -> Option<&mut Entity> {
        self.level.entities.iter_mut().find(|entity| Who::Entity(entity.id) == who)
    }

    /// Gives an entity the data that a `data` command has made of its own.
    pub(super) fn rewrite(&mut self, who: Who, data: Nbt, reader: Reader<'_>) -> Result<()> {
        let Some(kind) = self.entity(who).map(|entity| entity.kind) else {
            return failed("Unable to modify player data");
        };
        if let Some(field) = self.unsound_field(kind, &data) {
            return reader.syntax(&format!("The game would ignore `{field}`"));
        }
        let tick = self.ticks;
        self.entity_mut(who).into_iter().for_each(|entity| entity.change(data.clone(), tick));
        Ok(())
    }
}
