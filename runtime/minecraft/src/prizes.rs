//! Everything about the game that differs between kinds of prize.

use pullsmith_content::species_number;
use pullsmith_datapack::{
    Dialect, Installed, Instruction, Scene, Step, Style, item_command, pokemon_command, reward_command,
};
use pullsmith_rules::banner::{ItemReward, Ivs, MAX_IV, MAX_LEVEL, Payout, Pokemon, Prize, Reward};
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
    pub pack: Installed,
}

/// What a game must have in order to give a prize.
pub struct Requirements<'a> {
    pub item: Option<&'a str>,
    /// An item that has a name or components, which the game must be able to read.
    pub special: Option<&'a ItemReward>,
    pub cobblemon: bool,
}

/// Tells whether no part of it has to be handed over in the game.
pub fn stays_in_ledger(reward: &Reward, in_binder: bool) -> bool {
    reward.payouts().all(|payout| match payout {
        Payout::Packs(_) | Payout::Currency(_) => true,
        Payout::Cards(_) => in_binder,
        Payout::InGame(_) => false,
    })
}

/// Returns how to give a prize. Where there is a direct command, the instruction only shows the scene.
pub fn give(reward: &Reward, scene: &Scene, to: &Winner<'_>) -> (Instruction, Option<DirectCommand>) {
    let direct = |command, kind| (show_only(scene), Some(DirectCommand { command, kind }));
    match reward {
        // Cobblemon reports success for a species or a held item that it lacks, so its reply must be read.
        Reward::Pokemon(pokemon)
            if pokemon.traits.held_item.is_some() || species_number(&pokemon.traits.pokemon).is_none() =>
        {
            let ivs = pokemon.ivs.to_array().map(|iv| iv.to_string()).join("/");
            let scene =
                Scene { footnote: format!("{} {ivs}", to.language.text("chat-ivs")), ..scene.clone() };
            let command = pokemon_command(to.target, pokemon);
            (show_only(&scene), Some(DirectCommand { command, kind: CommandKind::Pokemon }))
        }
        Reward::Pokemon(pokemon) => {
            let ivs = to.language.text("chat-ivs");
            let make = |letters| {
                let ivs = pullsmith_datapack::shortened(&ivs, letters);
                Instruction::pokemon(pokemon, &scene.shortened(letters), &ivs, to.pack)
            };
            (fitted(make), None)
        }
        Reward::Item(item) if item.count > SAFE_ITEM_COUNT && !to.pack.checks_stacks() => {
            direct(item_command(to.target, item, to.pack.dialect), CommandKind::Item)
        }
        Reward::Item(item) => {
            (fitted(|letters| Instruction::item(item, &scene.shortened(letters), to.pack.dialect)), None)
        }
        // A function can run neither a plugin's command nor one above permission level 2.
        Reward::Command(prize) => direct(reward_command(&prize.command, to.target), CommandKind::Custom),
        // The ledger owes the game each card, and each part of a bundle, as a reward of its own.
        Reward::Pack(_) | Reward::Currency(_) | Reward::Card(_) | Reward::Bundle(_) => {
            (show_only(scene), None)
        }
    }
}

/// Returns the length of the longest command that giving this prize can take.
pub fn most_bytes(prize: &Prize) -> usize {
    let blank = Scene::new(Style::Legendary, String::new(), String::new());
    match prize {
        Prize::Command(prize) => reward_command(&prize.command, LONGEST_PLAYER).len(),
        Prize::Item(item) => {
            let sizes =
                Dialect::ALL.map(|dialect| Step::bytes_for(&Instruction::item(item, &blank, dialect)));
            // An item with components needs the room more than its scene does.
            sizes.into_iter().max().unwrap_or_default()
                + if item.components.is_empty() { SCENE_BYTES } else { 0 }
        }
        Prize::Pokemon(recipe) => {
            let [hp, attack, defence, special_attack, special_defence, speed] = [MAX_IV; 6];
            let ivs = Ivs { hp, attack, defence, special_attack, special_defence, speed };
            let pokemon = Pokemon { traits: recipe.traits.clone(), level: MAX_LEVEL, shiny: false, ivs };
            // The few bytes that later data packs add come out of the scene's room.
            let first = Installed { version: 1, dialect: Dialect::From1_21 };
            let in_step = Step::bytes_for(&Instruction::pokemon(&pokemon, &blank, "", first));
            (in_step + SCENE_BYTES).max(pokemon_command(LONGEST_PLAYER, &pokemon).len())
        }
        Prize::Bundle { prizes, .. } => prizes.iter().map(most_bytes).max().unwrap_or_default(),
        Prize::Range { .. } => most_bytes(&prize.most()),
        Prize::Pack(_) | Prize::Currency(_) | Prize::Card(_) => 0,
    }
}

pub fn requirements(prize: &Prize) -> Vec<Requirements<'_>> {
    match prize {
        Prize::Item(item) => {
            let special = (item.name.is_some() || !item.components.is_empty()).then_some(item);
            vec![Requirements { item: Some(&item.item), special, cobblemon: false }]
        }
        Prize::Pokemon(recipe) => {
            vec![Requirements { item: recipe.traits.held_item.as_deref(), special: None, cobblemon: true }]
        }
        Prize::Bundle { prizes, .. } => prizes.iter().flat_map(requirements).collect(),
        Prize::Range { least, .. } => requirements(least),
        Prize::Command(_) | Prize::Pack(_) | Prize::Currency(_) | Prize::Card(_) => Vec::new(),
    }
}
