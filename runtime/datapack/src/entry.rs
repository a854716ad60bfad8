//! One reward, as the arguments of one of the pack's `give/` functions.

use pullsmith_rules::banner::{Aspect, ItemReward, Pokemon};
use pullsmith_rules::pack::{Card, Set};

use crate::Voucher;

/// How much is made of a reward. `show/look` has the colour, sound and time of each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The scene before the first reward.
    Opening,
    Common,
    Uncommon,
    Rare,
    Ultra,
    /// Players nearby share its sound and particles.
    Best,
}

impl Grade {
    pub fn of_card(card: &Card, holo: bool) -> Self {
        match card.rarity {
            _ if holo => Self::Best,
            0 => Self::Common,
            1 => Self::Uncommon,
            2 => Self::Rare,
            _ => Self::Ultra,
        }
    }

    /// Tiers are the owner's to name, so they are told apart by their place among `count`, best first.
    pub fn of_tier(index: usize, count: usize) -> Self {
        match index {
            _ if index + 1 >= count => Self::Common,
            0 => Self::Best,
            1 => Self::Ultra,
            _ => Self::Rare,
        }
    }

    pub fn color(self) -> &'static str {
        ["yellow", "white", "green", "aqua", "light_purple", "gold"][self as usize]
    }
}

/// Keys are short, since a step must fit one RCON packet: `k`ind, `g`rade, `t`itle, `s`ubtitle, `f`amily,
/// `l`abel, `i`d, `n`umber, `m`odel, `h`olo, a `c`ard's item, and the six IVs. Values are SNBT.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub grade: Grade,
    pub(crate) fields: Vec<(&'static str, String)>,
}

/// Without what the game would read as formatting, or as the end of a line.
pub fn plain_text(text: &str) -> String {
    text.chars().filter(|&letter| !letter.is_control() && letter != '§').collect()
}

fn escaped(text: &str, quote: char) -> String {
    text.replace('\\', "\\\\").replace(quote, &format!("\\{quote}"))
}

fn string(text: &str) -> String {
    format!("\"{}\"", escaped(text, '"'))
}

/// Ids are checked when content is compiled. This is for the day that one is not.
fn word(id: &str) -> String {
    id.chars().filter(|letter| letter.is_ascii_alphanumeric() || "_-.:/".contains(*letter)).collect()
}

/// All but the IVs, as Cobblemon reads them.
fn properties(pokemon: &Pokemon) -> String {
    let traits = &pokemon.traits;
    let optional = [
        ("nature", &traits.nature),
        ("ability", &traits.ability),
        ("gender", &traits.gender),
        ("held_item", &traits.held_item),
    ];
    let mut words = vec![word(&traits.pokemon)];
    // Some choices hold punctuation, as in `dance_style=pa'u` and `character=!`.
    let is_allowed = |letter: &char| letter.is_ascii_alphanumeric() || "_-.:='!?".contains(*letter);
    let forms = traits.read_aspects().flat_map(Aspect::properties);
    words.extend(forms.map(|form| form.chars().filter(is_allowed).collect()));
    words.push(format!("level={} shiny={}", pokemon.level, pokemon.is_shiny()));
    words.extend(optional.iter().filter_map(|(key, value)| Some(format!("{key}={}", word(value.as_ref()?)))));
    words.join(" ")
}

/// Gives a Pokémon outside any function, where Cobblemon's reply can be read.
pub fn pokemon_command(player: &str, pokemon: &Pokemon) -> String {
    let [hp, attack, defence, special_attack, special_defence, speed] = pokemon.ivs.to_array();
    format!(
        "givepokemonother {player} {} hp_iv={hp} attack_iv={attack} defence_iv={defence} \
         special_attack_iv={special_attack} special_defence_iv={special_defence} speed_iv={speed}",
        properties(pokemon)
    )
}

/// Gives an item outside any function, where the game's reply can be read.
pub fn item_command(player: &str, item: &ItemReward) -> String {
    format!("give {player} {} {}", word(&item.item), item.count)
}

/// A banner's `command` entry, for one winner.
pub fn reward_command(command: &str, player: &str) -> String {
    command.replace("{player}", player)
}

impl Entry {
    fn new(kind: &str, grade: Grade, title: &str, subtitle: &str) -> Self {
        let fields = vec![("k", string(kind)), ("g", (grade as u8).to_string())];
        Self { grade, fields }.text("t", title).text("s", subtitle)
    }

    /// A macro pastes its arguments in as they are, and may paste this into JSON inside single quotes.
    fn text(mut self, key: &'static str, text: &str) -> Self {
        self.fields.push((key, string(&escaped(&escaped(&plain_text(text), '"'), '\''))));
        self
    }

    fn id(mut self, id: &str) -> Self {
        self.fields.push(("i", string(id)));
        self
    }

    fn number(mut self, key: &'static str, number: impl Into<u32>) -> Self {
        self.fields.push((key, number.into().to_string()));
        self
    }

    /// A scene of the show that gives nothing.
    pub fn note(grade: Grade, title: &str, subtitle: &str) -> Self {
        Self::new("note", grade, title, subtitle)
    }

    /// With `is_mod_item`, it is the Cobblemon: TCG mod's own card.
    pub fn card(set: &Set, card: &Card, holo: bool, is_mod_item: bool) -> Self {
        let printed = card.label.clone().unwrap_or_else(|| card.number.to_string());
        let kind = if is_mod_item { "mod_card" } else { "card" };
        Self::new(kind, Grade::of_card(card, holo), &card.name, &set.rarities[card.rarity].name)
            .text("f", &set.name)
            .text("l", &format!("{printed}/{}", set.total))
            .id(&word(&set.id))
            .number("n", card.number)
            .number("m", set.card_model_data(card.number, holo))
            .number("h", holo)
    }

    /// Sets the item that a card is made of. Without this, and with version 1 of the pack, it is paper.
    pub fn made_of(mut self, item: &str) -> Self {
        self.fields.push(("c", string(&word(item))));
        self
    }

    pub fn voucher(voucher: &Voucher, name: &str, hint: &str, model_data: u32, count: u32) -> Self {
        let words: Vec<String> = voucher.to_string().split(' ').map(word).collect();
        Self::new("voucher", Grade::Uncommon, name, hint)
            .id(&words.join(" "))
            .number("m", model_data)
            .number("n", count)
    }

    pub fn item(item: &ItemReward, grade: Grade, subtitle: &str) -> Self {
        Self::new("item", grade, &item.title(), subtitle).id(&word(&item.item)).number("n", item.count)
    }

    pub fn pokemon(pokemon: &Pokemon, grade: Grade, title: &str, subtitle: &str) -> Self {
        let ivs = ["hp", "at", "de", "sa", "sd", "sp"].into_iter().zip(pokemon.ivs.to_array());
        let entry = Self::new("pokemon", grade, title, subtitle).id(&properties(pokemon));
        ivs.fold(entry, |entry, (stat, iv)| entry.number(stat, iv))
    }
}
