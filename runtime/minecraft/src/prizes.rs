//! Everything about the game that differs between kinds of prize.

use pullsmith_content::species_number;
use pullsmith_datapack::{Instruction, Scene, Step, Style, item_command, pokemon_command, reward_command};
use pullsmith_rules::banner::{Ivs, MAX_IV, MAX_LEVEL, Payout, Pokemon, Prize, Reward};
use pullsmith_view::Language;

use crate::fit::{fitted, show_only};

/// `give` refuses more than 100 stacks, and an item may stack to only one, so only this count is always given.
const SAFE_ITEM_COUNT: u32 = 100;

/// A UUID is the longest way in which a command names a player.
const LONGEST_PLAYER: &str = "00000000-0000-0000-0000-000000000000";

/// This is the room kept for a prize's title and subtitle, which are shortened to fit.
const SCENE_BYTES: usize = 400;

/// A command for a prize that the data pack cannot give, or whose failure it would not notice.
#[derive(Debug, Clone)]
pub struct DirectCommand {
    pub command: String,
    pub kind: CommandKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CommandKind {
    Pokemon,
    Item,
    /// The owner wrote the command, so nothing is known about its reply.
    Custom,
}

/// The player who is given a prize.
pub struct Winner<'a> {
    /// Their name or UUID, as a command names them.
    pub target: &'a str,
    pub language: &'a Language,
    /// Whether their game's data pack notices that `give` refused a count.
    pub checks_stacks: bool,
}

/// What a game must have in order to give a prize.
#[derive(Default)]
pub struct Requirements<'a> {
    pub item: Option<&'a str>,
    pub cobblemon: bool,
}

pub fn goes_to_wallet(reward: &Reward) -> bool {
    match reward.payout() {
        Payout::Packs(_) | Payout::Currency(_) => true,
        Payout::InGame { .. } => false,
    }
}

pub fn pokemon_of(reward: &Reward) -> Option<&Pokemon> {
    match reward {
        Reward::Pokemon(pokemon) => Some(pokemon),
        Reward::Item(_) | Reward::Command(_) | Reward::Pack(_) | Reward::Currency(_) => None,
    }
}

/// Returns how to give a prize. Where there is a direct command, the instruction only shows the scene.
pub fn give(reward: &Reward, scene: &Scene, to: &Winner<'_>) -> (Instruction, Option<DirectCommand>) {
    let direct = |command, kind| (show_only(scene), Some(DirectCommand { command, kind }));
    match reward {
        // Cobblemon reports success for a species or a held item that it lacks, so its reply must be read.
        Reward::Pokemon(pokemon)
            if pokemon.traits.held_item.is_some() || species_number(&pokemon.traits.pokemon).is_none() =>
        {
            direct(pokemon_command(to.target, pokemon), CommandKind::Pokemon)
        }
        Reward::Pokemon(pokemon) => {
            let ivs = to.language.text("chat-ivs");
            let make = |letters| {
                let ivs = pullsmith_datapack::shortened(&ivs, letters);
                Instruction::pokemon(pokemon, &scene.shortened(letters), &ivs)
            };
            (fitted(make), None)
        }
        Reward::Item(item) if item.count > SAFE_ITEM_COUNT && !to.checks_stacks => {
            direct(item_command(to.target, item), CommandKind::Item)
        }
        Reward::Item(item) => (fitted(|letters| Instruction::item(item, &scene.shortened(letters))), None),
        // A function can run neither a plugin's command nor one above permission level 2.
        Reward::Command(prize) => direct(reward_command(&prize.command, to.target), CommandKind::Custom),
        Reward::Pack(_) | Reward::Currency(_) => (show_only(scene), None),
    }
}

/// Returns the length of the longest command that giving this prize can take.
pub fn most_bytes(prize: &Prize) -> usize {
    let blank = Scene { style: Style::Legendary, title: String::new(), subtitle: String::new() };
    match prize {
        Prize::Command(prize) => reward_command(&prize.command, LONGEST_PLAYER).len(),
        Prize::Item(item) => Step::bytes_for(&Instruction::item(item, &blank)) + SCENE_BYTES,
        Prize::Pokemon(recipe) => {
            let [hp, attack, defence, special_attack, special_defence, speed] = [MAX_IV; 6];
            let ivs = Ivs { hp, attack, defence, special_attack, special_defence, speed };
            let pokemon = Pokemon { traits: recipe.traits.clone(), level: MAX_LEVEL, shiny: false, ivs };
            // The empty label of the IVs counts as a part of the scene.
            let in_step = Step::bytes_for(&Instruction::pokemon(&pokemon, &blank, "")) - ",l:\"\"".len();
            (in_step + SCENE_BYTES).max(pokemon_command(LONGEST_PLAYER, &pokemon).len())
        }
        Prize::Pack(_) | Prize::Currency(_) => 0,
    }
}

pub fn requirements(prize: &Prize) -> Requirements<'_> {
    match prize {
        Prize::Item(item) => Requirements { item: Some(&item.item), cobblemon: false },
        Prize::Pokemon(recipe) => Requirements { item: recipe.traits.held_item.as_deref(), cobblemon: true },
        Prize::Command(_) | Prize::Pack(_) | Prize::Currency(_) => Requirements::default(),
    }
}
