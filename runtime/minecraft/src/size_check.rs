//! Refuses a card or a prize that could be won but never given, because its command would not fit through RCON.

use pullsmith_content::{Objection, RewardCheck};
use pullsmith_datapack::{COMMAND_BYTES, Entry, Grade, Step, pokemon_command, reward_command};
use pullsmith_rules::banner::{Ivs, MAX_IV, MAX_LEVEL, Pokemon, Prize};
use pullsmith_rules::pack::{Card, Set};

/// A program hands this to its `Root`, so that `check`, a reload and the editor all apply it.
pub const FITS_RCON: RewardCheck = RewardCheck { card: check_card, prize: check_prize };

/// A UUID is the longest way in which a command names a player.
const LONGEST_PLAYER: &str = "00000000-0000-0000-0000-000000000000";

/// A card with this little text fits even if every byte of it is escaped, so it need not be measured.
const SHORT_CARD_BYTES: usize = 120;

/// This is the room kept for a prize's title and subtitle, which are shortened to fit.
const SCENE_BYTES: usize = 400;

fn objection(what: &str, bytes: usize, hint: &'static str) -> Option<Objection> {
    (bytes > COMMAND_BYTES).then(|| Objection {
        message: format!(
            "giving {what} in the game takes {bytes} bytes, past RCON's limit of {COMMAND_BYTES}"
        ),
        hint,
    })
}

fn check_card(set: &Set, card: &Card) -> Option<Objection> {
    let label = card.label.as_ref().map_or(0, String::len);
    if card.name.len() + label + set.name.len() + set.rarities[card.rarity].name.len() <= SHORT_CARD_BYTES {
        return None;
    }
    objection(
        &format!("card {} of `{}`", card.number, set.id),
        Step::bytes_for(&Entry::card(set, card, true, true)),
        "shorten its name or label, or the name of the set or the rarity; a letter can take up to 4 bytes",
    )
}

fn check_prize(prize: &Prize) -> Option<Objection> {
    let bytes = match prize {
        Prize::Command(prize) => reward_command(&prize.command, LONGEST_PLAYER).len(),
        Prize::Item(item) => Step::bytes_for(&Entry::item(item, Grade::Best, "")) + SCENE_BYTES,
        Prize::Pokemon(recipe) => {
            let [hp, attack, defence, special_attack, special_defence, speed] = [MAX_IV; 6];
            let ivs = Ivs { hp, attack, defence, special_attack, special_defence, speed };
            let pokemon = Pokemon { traits: recipe.traits.clone(), level: MAX_LEVEL, shiny: false, ivs };
            let in_step = Step::bytes_for(&Entry::pokemon(&pokemon, Grade::Best, "", "")) + SCENE_BYTES;
            in_step.max(pokemon_command(LONGEST_PLAYER, &pokemon).len())
        }
        // These go into the wallet, so no command gives them.
        Prize::Pack(_) | Prize::Currency(_) => return None,
    };
    objection(
        "this prize",
        bytes,
        "shorten it, or call a function of your own; a letter can take up to 4 bytes",
    )
}
