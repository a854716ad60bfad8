//! Puts the scenes of the show into a player's language.

use pullsmith_datapack::{Scene, Style};
use pullsmith_engine::game::TierWon;
use pullsmith_rules::banner::{Banner, Pull, Reward};
use pullsmith_rules::names::title_case;
use pullsmith_rules::pack::OpenedPack;
use pullsmith_view::{Grade, View, t};

use crate::prizes;

/// Of many packs that are opened into the binder, only the best cards are shown.
const MOST_CARDS: usize = 30;

pub fn style_of(grade: Grade) -> Style {
    match grade {
        Grade::Common => Style::Common,
        Grade::Uncommon => Style::Uncommon,
        Grade::Rare => Style::Rare,
        Grade::Ultra => Style::Ultra,
        Grade::Legendary => Style::Legendary,
    }
}

/// A prize that no pull won has no tier.
pub fn prize(reward: &Reward, won: Option<&TierWon>, view: &View<'_>) -> Scene {
    let tier =
        won.map(|won| view.tier(view.catalog.banners.get(won.banner.as_str()).map(|it| &**it), &won.tier));
    let (prize, style) =
        (view.reward(reward), tier.as_ref().map_or(Style::Uncommon, |tier| style_of(tier.grade)));
    let title = if prize.shiny { format!("✦ {}", prize.title) } else { prize.title };
    let mut details = Vec::from_iter(tier.map(|tier| tier.name));
    details.extend(reward.pokemon().map(|pokemon| t!(view, "chat-level", level = pokemon.level)));
    details.extend(won.is_some_and(|won| won.featured).then(|| view.text("chat-featured")));
    details.extend(prizes::stays_in_ledger(reward, false).then(|| view.text("chat-in-wallet")));
    Scene { style, title, subtitle: details.join(" · ") }
}

/// Returns the scenes of cards that went into the binder, which no delivery will show.
pub fn of_cards(set: &str, packs: &[OpenedPack], view: &View<'_>) -> Vec<Scene> {
    let scene = |card| {
        let rank = view.card_rank(set, card);
        let details = [rank.name].into_iter().chain(view.foil_name(card.print).filter(|_| !card.holo));
        Scene {
            style: style_of(rank.grade),
            title: card.name.clone(),
            subtitle: details.collect::<Vec<_>>().join(" · "),
        }
    };
    let mut scenes: Vec<Scene> = packs.iter().flat_map(|pack| &pack.cards).map(scene).collect();
    scenes.sort_by_key(|scene| scene.style);
    scenes.split_off(scenes.len().saturating_sub(MOST_CARDS))
}

pub fn before_packs(set: &str, packs: &[OpenedPack], view: &View<'_>) -> Scene {
    let subtitle = match packs.iter().find_map(|pack| pack.variant.as_deref()) {
        Some(name) => t!(view, "chat-show-variant", variant = view.variant_name(&title_case(name))),
        None => t!(view, "chat-show-packs", count = packs.len()),
    };
    Scene { style: Style::Opening, title: view.set_name(set), subtitle }
}

/// Returns the opening scene of some pulls, and a scene for each bundle and each prize that stays in the ledger.
/// The others have their scenes when they are delivered. `balance` is what the player has left to pull with.
pub fn of_pulls(banner: &Banner, pulls: &[Pull], balance: u64, view: &View<'_>) -> Vec<Scene> {
    let left = view.money(&banner.cost.currency, balance);
    let subtitle = t!(view, "chat-show-pulls", count = pulls.len(), balance = left);
    let opening = Scene { style: Style::Opening, title: view.banner_name(&banner.id), subtitle };
    let in_wallet = pulls.iter().filter(|pull| {
        matches!(pull.reward, Reward::Bundle(_))
            || prizes::stays_in_ledger(&pull.reward, view.catalog.economy.cards.in_binder)
    });
    let in_wallet = in_wallet.map(|pull| prize(&pull.reward, Some(&TierWon::of(&banner.id, pull)), view));
    [opening].into_iter().chain(in_wallet).collect()
}
