//! Puts the scenes of the show into a player's language.

use pullsmith_datapack::{Scene, Style};
use pullsmith_engine::game::TierWon;
use pullsmith_rules::banner::{Banner, Pull, Reward};
use pullsmith_rules::names::title_case;
use pullsmith_rules::pack::OpenedPack;
use pullsmith_view::{Grade, View, t};

use crate::prizes;

pub fn style_of(grade: Grade) -> Style {
    match grade {
        Grade::Common => Style::Common,
        Grade::Uncommon => Style::Uncommon,
        Grade::Rare => Style::Rare,
        Grade::Ultra => Style::Ultra,
        Grade::Legendary => Style::Legendary,
    }
}

pub fn prize(reward: &Reward, won: &TierWon, view: &View<'_>) -> Scene {
    let tier = view.tier(view.catalog.banners.get(won.banner.as_str()).map(|banner| &**banner), &won.tier);
    let prize = view.reward(reward);
    let title = if prize.shiny { format!("✦ {}", prize.title) } else { prize.title };
    let mut details = vec![tier.name];
    details.extend(prizes::pokemon_of(reward).map(|pokemon| t!(view, "chat-level", level = pokemon.level)));
    details.extend(won.featured.then(|| view.text("chat-featured")));
    details.extend(prizes::goes_to_wallet(reward).then(|| view.text("chat-in-wallet")));
    Scene { style: style_of(tier.grade), title, subtitle: details.join(" · ") }
}

pub fn before_packs(set: &str, packs: &[OpenedPack], view: &View<'_>) -> Scene {
    let subtitle = match packs.iter().find_map(|pack| pack.variant.as_deref()) {
        Some(name) => t!(view, "chat-show-variant", variant = view.variant_name(&title_case(name))),
        None => t!(view, "chat-show-packs", count = packs.len()),
    };
    Scene { style: Style::Opening, title: view.set_name(set), subtitle }
}

/// Returns the opening scene of some pulls, and a scene for each prize that went into the wallet. The other
/// prizes have their scenes when they are delivered. `balance` is what the player has left to pull with.
pub fn of_pulls(banner: &Banner, pulls: &[Pull], balance: u64, view: &View<'_>) -> Vec<Scene> {
    let left = view.money(&banner.cost.currency, balance);
    let subtitle = t!(view, "chat-show-pulls", count = pulls.len(), balance = left);
    let opening = Scene { style: Style::Opening, title: view.banner_name(&banner.id), subtitle };
    let in_wallet = pulls.iter().filter(|pull| prizes::goes_to_wallet(&pull.reward));
    let in_wallet = in_wallet.map(|pull| prize(&pull.reward, &TierWon::of(&banner.id, pull), view));
    [opening].into_iter().chain(in_wallet).collect()
}
