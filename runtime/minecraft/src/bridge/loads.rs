//! Turns rewards owed into what a step carries.

use pullsmith_content::{GameSettings, species_number};
use pullsmith_datapack::{
    COMMAND_BYTES, Entry, Grade, Step, Voucher, item_command, pokemon_command, reward_command,
};
use pullsmith_engine::game::{Contents, Parcel, TierWon};
use pullsmith_ledger::{Event, Receipt, ReceiptId, RewardId};
use pullsmith_rules::banner::Reward;
use pullsmith_rules::catalog::{Catalog, Goods};
use pullsmith_rules::names::{counted, title_case};

#[derive(Debug, Clone)]
pub struct Load {
    /// None for a scene that gives nothing.
    pub reward: Option<RewardId>,
    /// The receipt, then the grade of a prize, so that the best of a ten-pull comes last.
    pub order: (ReceiptId, Grade),
    pub entry: Entry,
    /// For a reward that a function cannot give, or cannot be trusted with. `entry` is then only its scene.
    pub alone: Option<Alone>,
    pub is_pokemon: bool,
}

#[derive(Debug, Clone)]
pub struct Alone {
    pub command: String,
    pub kind: AloneKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AloneKind {
    Pokemon,
    Item,
    /// The owner's, so nothing is known of its reply.
    Command,
}

/// `give` refuses more than 100 stacks, and an item may stack to only one.
const SURELY_GIVEN: u32 = 100;

/// Who is given it.
pub struct Recipient<'a> {
    pub uuid: &'a str,
    /// As a command names them.
    pub target: &'a str,
    /// Whether their game's data pack notices that `give` refused a count.
    pub checks_stacks: bool,
}

pub fn grade_of(tier: &TierWon) -> Grade {
    Grade::of_tier(tier.index, tier.count)
}

/// What players call a prize.
pub fn prize_title(reward: &Reward, catalog: &Catalog) -> String {
    match reward {
        Reward::Pack(won) => {
            format!("{} × {} pack", won.count, catalog.set_name(&won.pack))
        }
        Reward::Pokemon(pokemon) if pokemon.is_shiny() => {
            format!("✦ Shiny {}", reward.title().replacen("Shiny ", "", 1))
        }
        _ => reward.title(),
    }
}

fn prize_subtitle(reward: &Reward, tier: &TierWon) -> String {
    let level = if let Reward::Pokemon(pokemon) = reward {
        format!(" · Lv. {}", pokemon.level)
    } else {
        String::new()
    };
    format!("{}{level}{}", tier.name, if tier.featured { " · Featured" } else { "" })
}

/// `make` is given a title and a subtitle. They are only the show, so they are cut until the entry fits.
fn fitted(title: &str, subtitle: &str, make: impl Fn(&str, &str) -> Entry) -> Entry {
    let cut = |letters: usize| {
        let [title, subtitle] = [title, subtitle].map(|text| text.chars().take(letters).collect::<String>());
        make(&title, &subtitle)
    };
    let fits = |entry: &Entry| Step::bytes_for(entry) <= COMMAND_BYTES;
    [80, 24].into_iter().map(cut).find(fits).unwrap_or_else(|| cut(0))
}

fn note(grade: Grade, title: &str, subtitle: &str) -> Entry {
    fitted(title, subtitle, |title, subtitle| Entry::note(grade, title, subtitle))
}

fn prize(reward: &Reward, tier: &TierWon, to: &Recipient<'_>, catalog: &Catalog) -> (Entry, Option<Alone>) {
    let (grade, title, subtitle) =
        (grade_of(tier), prize_title(reward, catalog), prize_subtitle(reward, tier));
    let alone =
        |command: String, kind: AloneKind| (note(grade, &title, &subtitle), Some(Alone { command, kind }));
    match reward {
        // Cobblemon reports success for a species or a held item that it lacks. Only its reply tells.
        Reward::Pokemon(pokemon)
            if pokemon.traits.held_item.is_some() || species_number(&pokemon.traits.pokemon).is_none() =>
        {
            alone(pokemon_command(to.target, pokemon), AloneKind::Pokemon)
        }
        Reward::Pokemon(pokemon) => (
            fitted(&title, &subtitle, |title, subtitle| Entry::pokemon(pokemon, grade, title, subtitle)),
            None,
        ),
        Reward::Item(item) if item.count > SURELY_GIVEN && !to.checks_stacks => {
            alone(item_command(to.target, item), AloneKind::Item)
        }
        Reward::Item(item) => (fitted("", &subtitle, |_, subtitle| Entry::item(item, grade, subtitle)), None),
        // A function can run neither a plugin's command nor one above permission level 2.
        Reward::Command(prize) => alone(reward_command(&prize.command, to.target), AloneKind::Command),
        Reward::Pack(_) | Reward::Currency(_) => {
            (note(grade, &title, &format!("{subtitle} · In your wallet")), None)
        }
    }
}

impl Load {
    pub fn of(parcel: Parcel, to: &Recipient<'_>, catalog: &Catalog, settings: &GameSettings) -> Self {
        let voucher = |goods: Goods, name: &str, hint: &str, model_data: u32, count: u32| {
            let voucher = Voucher { goods, from: to.uuid.to_owned() };
            fitted(name, hint, |name, hint| Entry::voucher(&voucher, name, hint, model_data, count))
        };
        let mut order = (parcel.id.receipt, Grade::Common);
        let is_pokemon = matches!(parcel.contents, Contents::Prize { reward: Reward::Pokemon(_), .. });
        let (entry, alone) = match parcel.contents {
            Contents::Card { set, number, holo } => {
                let card = set.card(number).expect("a parcel's set has its card");
                let plain = Entry::card(&set, card, holo, settings.mod_cards);
                // `check` measures a card without its item, so one at RCON's limit is given as paper.
                let chosen = plain.clone().made_of(&settings.card_item);
                (if Step::bytes_for(&chosen) <= COMMAND_BYTES { chosen } else { plain }, None)
            }
            Contents::Packs { set, wrapper, count } => {
                let (name, model_data) =
                    (format!("{} Booster Pack", set.name), set.pack_model_data(&wrapper));
                let goods = Goods::Pack { set: set.id.to_string(), wrapper };
                (voucher(goods, &name, "Right-click to open", model_data, count), None)
            }
            Contents::Currency { currency, count } => {
                let (name, hint) = (title_case(&currency), "Right-click to put it in your wallet");
                (voucher(Goods::Currency { currency }, &name, hint, settings.wish_model_data, count), None)
            }
            Contents::Prize { reward, tier } => {
                order.1 = grade_of(&tier);
                prize(&reward, &tier, to, catalog)
            }
        };
        Self { reward: Some(parcel.id), order, entry, alone, is_pokemon }
    }

    /// The scenes of a receipt that give nothing: its opening, and the prizes that went to the wallet.
    /// `left` is what the player has left to do the same again with.
    pub fn notes(receipt: &Receipt, catalog: &Catalog, left: u64) -> Vec<Self> {
        let id = receipt.id.as_ref().and_then(|id| id.parse().ok()).unwrap_or_default();
        let mut entries = Vec::new();
        match &receipt.event {
            Event::Open { set, packs, .. } => {
                let name = catalog.sets.get(set).map_or(set, |set| &set.name);
                let variant = packs.iter().find_map(|pack| pack.variant.as_deref());
                let plain = if packs.len() == 1 {
                    "Booster Pack".to_owned()
                } else {
                    counted(packs.len(), "Booster Pack")
                };
                let subtitle = variant.map_or(plain, |name| format!("{}!", title_case(name)));
                entries.push(note(Grade::Opening, name, &subtitle));
            }
            Event::Pull { banner, pulls, .. } => {
                let Some(banner) = catalog.banners.get(banner) else { return Vec::new() };
                let subtitle =
                    format!("{} · {left} {} left", counted(pulls.len(), "pull"), banner.cost.currency);
                entries.push(note(Grade::Opening, &banner.name, &subtitle));
                let in_wallet =
                    pulls.iter().filter(|pull| matches!(pull.reward, Reward::Pack(_) | Reward::Currency(_)));
                let nobody = Recipient { uuid: "", target: "", checks_stacks: true };
                entries.extend(
                    in_wallet.map(|pull| {
                        prize(&pull.reward, &TierWon::of(pull, Some(banner)), &nobody, catalog).0
                    }),
                );
            }
            _ => {}
        }
        entries
            .into_iter()
            .map(|entry| Self {
                reward: None,
                order: (id, entry.grade),
                entry,
                alone: None,
                is_pokemon: false,
            })
            .collect()
    }
}
