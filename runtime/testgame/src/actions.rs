//! What players do in the game.

use crate::nbt::Nbt;
use crate::world::World;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Main,
    Off,
}

impl World {
    pub fn join(&mut self, name: &str) {
        self.player(name).is_online = true;
        self.tick(1);
    }

    pub fn leave(&mut self, name: &str) {
        self.player(name).is_online = false;
        let player = self.player(name).clone();
        self.saved.players.retain(|saved| saved.uuid != player.uuid);
        self.saved_pokemon.insert(player.uuid.clone(), player.pokemon.clone());
        self.saved.players.push(player);
        self.tick(1);
    }

    /// A player types or clicks `/trigger NAME` or `/trigger NAME set N`. False if it was locked, or if
    /// they were kicked for spamming.
    pub fn trigger(&mut self, name: &str, command: &str) -> bool {
        let words: Vec<&str> = command.split(' ').collect();
        let (objective, value) = match words[..] {
            ["/trigger", objective] => (objective, None),
            ["/trigger", objective, "set", value] => (objective, Some(value.parse().expect("an int"))),
            _ => panic!("a player may not run `{command}`"),
        };
        self.player(name).spam += 20;
        if self.player(name).spam > 200 {
            self.player(name).spam = 0;
            self.leave(name);
            return false;
        }
        let Some(objective) = self.level.objectives.get_mut(objective) else { return false };
        let is_enabled = objective.enabled.remove(name);
        if let Some(score) = objective.scores.get_mut(name).filter(|_| is_enabled) {
            *score = value.unwrap_or(*score + 1);
        }
        is_enabled
    }

    /// Moves the first stack of an item to a hand.
    pub fn hold(&mut self, name: &str, item: &str, hand: Hand) {
        let player = self.player(name);
        let index = player.inventory.iter().position(|stack| stack.item == item).expect("they have the item");
        match hand {
            Hand::Main => player.inventory.swap(0, index),
            Hand::Off => player.offhand = Some(player.inventory.remove(index)),
        }
    }

    pub(crate) fn count(&mut self, name: &str, criterion: &str) {
        for objective in
            self.level.objectives.values_mut().filter(|objective| objective.criterion == criterion)
        {
            *objective.scores.entry(name.to_owned()).or_default() += 1;
        }
    }

    pub fn die(&mut self, name: &str) {
        self.player(name).is_dead = true;
        self.count(name, "deathCount");
    }

    /// Tells whether an interaction took the click, which it records under `action`.
    fn click_entity(&mut self, name: &str, action: &str) -> bool {
        let index = self.index_of(name);
        let Some(hit) = self.aimed_at(&self.level.players[index]) else { return false };
        let record = Nbt::compound([("player", Nbt::Text(self.level.players[index].uuid.clone()))]);
        self.level.entities[hit].data.merge(Nbt::compound([(action, record)]));
        true
    }

    /// Tells whether an interaction took the click.
    pub fn left_click(&mut self, name: &str) -> bool {
        self.click_entity(name, "attack")
    }

    /// Unless an interaction takes the click, the game counts a use of the item in each hand.
    pub fn right_click(&mut self, name: &str) {
        if self.click_entity(name, "interaction") {
            return;
        }
        let player = self.player(name);
        let held = player.inventory.first().into_iter().chain(&player.offhand);
        for used in
            held.map(|stack| format!("minecraft.used:{}", stack.item.replace(':', "."))).collect::<Vec<_>>()
        {
            self.count(name, &used);
        }
    }
}
