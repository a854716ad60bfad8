//! One element of a step's list: what to give, and the scene of the show that goes with it.

use pullsmith_lang::Language;
use pullsmith_rules::banner::{ItemReward, Pokemon};
use pullsmith_rules::pack::{Card, Print, Set};

use crate::components::item_spec;
use crate::installed::Installed;
use crate::item_text::{self, VoucherText, literal};
use crate::prizes::{pokemon_properties, pokemon_traits};
use crate::scene::{Exhibit, Scene, Style};
use crate::stage::ShowKind;
use crate::text::{escaped, plain_text, safe_id, snbt_string};
use crate::version::Dialect;
use crate::voucher::Voucher;

/// The arguments of one of the pack's `give/` functions, as SNBT. The keys are short, because a whole step
/// must fit one RCON packet.
///
/// | Key | Meaning |
/// |---|---|
/// | `k`, `g` | The function under `give/`, and the scene's style |
/// | `t`, `s` | The scene's title and subtitle |
/// | `i`, `n`, `m` | An id, a number or count, and a model number |
/// | `f`, `h`, `c` | A card's set name, whether it is a holo, and the item that it is made of |
/// | `l` | A card's printed number, the word before a Pokémon's IVs, or a scene's footnote |
/// | `x`, `r` | Parts of the translation keys of an item's name and lore |
/// | `a`, `b` | The fallbacks of that name and lore, where they differ from `t` and `s` |
/// | `v` | What a card that can be put back into a binder has beyond any other |
/// | `y`, `e`, `hp` … `sp` | Whether a Pokémon is shiny, its other traits, and its IVs |
/// | `d`, `p` | The item or else the picture that shows a prize |
/// | `o`, `w` | The kind of show that a scene opens, and the colour of its best prize |
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instruction {
    pub style: Style,
    pub(crate) fields: Vec<(&'static str, String)>,
}

/// The pack starts each step with these keys empty, so an empty one need not be sent.
pub(crate) const OPTIONAL_KEYS: [&str; 9] = ["x", "r", "a", "b", "v", "l", "d", "p", "e"];

impl Instruction {
    fn new(kind: &str, scene: &Scene) -> Self {
        let fields = vec![("k", snbt_string(kind)), ("g", (scene.style as u8).to_string())];
        Self { style: scene.style, fields }.text("t", &scene.title).text("s", &scene.subtitle)
    }

    /// Adds what shows a prize in the world. A card or a voucher is shown as the item that is given.
    fn exhibiting(self, scene: &Scene) -> Self {
        let blank = self.text("l", &scene.footnote).id("d", "");
        match &scene.exhibit {
            Exhibit::None => blank.id("p", ""),
            Exhibit::Glyph(name) => blank.id("p", name),
            Exhibit::Item { id, model_data } => blank.id("d", id).number("m", *model_data),
            Exhibit::Opening { kind, model_data, scenes, best } => {
                let opening = blank.id("o", kind.name()).number("m", *model_data).number("n", *scenes);
                if *kind == ShowKind::Wish { opening.id("w", best.color()) } else { opening }
            }
        }
    }

    fn set(mut self, key: &'static str, value: String) -> Self {
        self.fields.retain(|(other, _)| *other != key);
        self.fields.push((key, value));
        self
    }

    /// A macro may paste a text into JSON inside single quotes, so it is escaped for both.
    fn text(self, key: &'static str, text: &str) -> Self {
        self.set(key, snbt_string(&escaped(&escaped(&plain_text(text), '"'), '\'')))
    }

    fn id(self, key: &'static str, id: &str) -> Self {
        self.set(key, snbt_string(&safe_id(id)))
    }

    fn number(self, key: &'static str, number: impl Into<u32>) -> Self {
        self.set(key, number.into().to_string())
    }

    /// Adds an item's translation keys and fallbacks. A fallback that the scene already has is left out.
    fn translated(self, scene: &Scene, [name_key, lore_key]: [&str; 2], [name, lore]: [&str; 2]) -> Self {
        let unless_same =
            |text: &str, shown: &str| Some(literal(text)).filter(|text| *text != plain_text(shown));
        self.id("x", name_key)
            .id("r", lore_key)
            .text("a", &unless_same(name, &scene.title).unwrap_or_default())
            .text("b", &unless_same(lore, &scene.subtitle).unwrap_or_default())
    }

    /// Shows a scene and gives nothing.
    pub fn scene(scene: &Scene) -> Self {
        Self::new("note", scene).exhibiting(scene)
    }

    /// Gives a card whose text is as the set's files have it, which is the shortest way to give one. With
    /// `is_mod_item` it is the Cobblemon: TCG mod's own item, to which a reverse print is a regular one.
    pub fn card(set: &Set, card: &Card, print: Print, style: Style, is_mod_item: bool) -> Self {
        let printed = card.label.clone().unwrap_or_else(|| card.number.to_string());
        let scene = Scene::new(style, card.name.clone(), set.rarities[card.rarity].name.clone());
        let plain = Self::new(if is_mod_item { "mod_card" } else { "card" }, &scene)
            .text("f", &set.name)
            .text("l", &format!("{printed}/{}", set.total))
            .id("i", &set.id)
            .number("n", card.number)
            .number("m", set.card_model_data(card.number, print))
            .number("h", print == Print::Holo);
        ["x", "r", "a", "b", "v"].into_iter().fold(plain, |plain, key| plain.text(key, ""))
    }

    /// Has a card's scene in the `reader`'s language, and its item translated, with fallbacks in `default`.
    pub fn translate_card(
        self,
        set: &Set,
        card: &Card,
        print: Print,
        reader: &Language,
        default: &Language,
    ) -> Self {
        let rarity = &set.rarities[card.rarity];
        let subtitle = item_text::rarity_in_print(rarity, print, reader);
        let scene = Scene::new(self.style, card.name.clone(), subtitle);
        self.text("s", &scene.subtitle).text("f", &literal(&item_text::set_name(set, default))).translated(
            &scene,
            [&item_text::set_key(set), &item_text::rarity_key(rarity, print)],
            [&card.name, &item_text::rarity_in_print(rarity, print, default)],
        )
    }

    /// Sets the item that a card is made of. Without this, and with version 1 of the pack, it is paper.
    pub fn made_of(self, item: &str) -> Self {
        self.id("c", item)
    }

    /// Writes a voucher on a card, with which it can be put back into a binder.
    pub fn returnable(self, voucher: &Voucher, is_mod_item: bool) -> Self {
        let marks = format!("binder:1b,voucher:{}", snbt_string(&voucher.safe_text()));
        let added =
            if is_mod_item { format!(",custom_data={{pullsmith:{{{marks}}}}}") } else { format!(",{marks}") };
        self.set("v", snbt_string(&added))
    }

    /// Gives packs or currency as items. `text` is in the server's default language.
    pub fn voucher(
        voucher: &Voucher,
        scene: &Scene,
        text: &VoucherText,
        model_data: u32,
        count: u32,
    ) -> Self {
        Self::new("voucher", scene)
            .set("i", snbt_string(&voucher.safe_text()))
            .number("m", model_data)
            .number("n", count)
            .translated(scene, [&text.name_key, text.hint_key], [&text.name, &text.hint])
    }

    pub fn item(item: &ItemReward, scene: &Scene, dialect: Dialect) -> Self {
        Self::new("item", scene)
            .exhibiting(scene)
            .set("i", snbt_string(&item_spec(item, dialect)))
            .number("n", item.count)
    }

    /// `ivs_label` is the word that comes before the IVs in chat.
    pub fn pokemon(pokemon: &Pokemon, scene: &Scene, ivs_label: &str, pack: Installed) -> Self {
        let ivs = ["hp", "at", "de", "sa", "sd", "sp"].into_iter().zip(pokemon.ivs.to_array());
        let instruction = Self::new("pokemon", scene);
        // What seldom changes from one Pokémon to the next has its own key, which leaves room for the picture.
        let instruction = match pack.has_stage() {
            true => {
                let (form, more) = pokemon_traits(pokemon);
                (instruction.exhibiting(scene).set("i", snbt_string(&form)).number("n", pokemon.level))
                    .id("y", &pokemon.is_shiny().to_string())
                    .set("e", snbt_string(&more))
            }
            false => instruction.set("i", snbt_string(&pokemon_properties(pokemon))),
        };
        let instruction = instruction.text("l", ivs_label);
        ivs.fold(instruction, |instruction, (stat, iv)| instruction.number(stat, iv))
    }
}
