//! Puts the scenes of the show into a player's language.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pullsmith_content::GameSettings;
use pullsmith_datapack::{Exhibit, Scene, ShowKind, Style, glyphs};
use pullsmith_engine::game::TierWon;
use pullsmith_rules::banner::{Banner, Payout, Pull, Reward};
use pullsmith_rules::names::title_case;
use pullsmith_rules::pack::{OpenedPack, PACK_ITEM, PulledCard};
use pullsmith_view::{Art, Grade, View, Win, t};

use crate::prizes;

/// Of many packs that are opened into the binder, only as many cards are sent as a show has room for.
const MOST_CARDS: usize = 12;

const MOD_CARD: &str = "cobblemontcg:tcg_card";

pub fn style_of(grade: Grade) -> Style {
    match grade {
        Grade::Common => Style::Common,
        Grade::Uncommon => Style::Uncommon,
        Grade::Rare => Style::Rare,
        Grade::Ultra => Style::Ultra,
        Grade::Legendary => Style::Legendary,
    }
}

/// Returns how many rewards the game is sent for a prize. Each has a scene.
fn deliveries(reward: &Reward, in_binder: bool) -> u32 {
    let count = |payout| match payout {
        Payout::InGame(_) => 1,
        Payout::Cards(cards) if !in_binder => cards.count,
        Payout::Cards(_) | Payout::Packs(_) | Payout::Currency(_) => 0,
    };
    reward.payouts().map(count).sum()
}

/// Makes one player's scenes.
pub struct Staging<'a> {
    pub view: &'a View<'a>,
    pub settings: &'a GameSettings,
}

impl Staging<'_> {
    fn card_exhibit(&self, model_data: u32) -> Exhibit {
        let id = if self.settings.mod_cards { MOD_CARD } else { &self.settings.card_item };
        Exhibit::Item { id: id.to_owned(), model_data }
    }

    fn exhibit(&self, art: Art) -> Exhibit {
        let (sets, glyph) = (&self.view.catalog.sets, |name: &str| Exhibit::Glyph(name.to_owned()));
        let pack_item = |model_data| Exhibit::Item { id: PACK_ITEM.to_owned(), model_data };
        match art {
            Art::Pokemon { species, aspects } => {
                glyph(&glyphs::pokemon(&species, aspects.iter().map(String::as_str)))
            }
            Art::Wrapper { set, wrapper } => pack_item(sets[set.as_str()].pack_model_data(&wrapper)),
            Art::Card(card) => self.card_exhibit(sets[&card.set].card_model_data(card.number, card.print)),
            Art::Currency { currency } if currency == "wish" => pack_item(self.settings.wish_model_data),
            Art::Currency { .. } => glyph(glyphs::COIN),
            Art::Item { id } => Exhibit::Item { id, model_data: 0 },
            Art::Named { file } => glyph(&glyphs::named(&file)),
            Art::Gift => glyph(glyphs::GIFT),
        }
    }

    /// A prize that no pull won has no tier.
    pub fn prize(&self, reward: &Reward, won: Option<&TierWon>) -> Scene {
        let view = self.view;
        let banner = won.and_then(|won| view.catalog.banners.get(won.banner.as_str())).map(|it| &**it);
        let (prize, tier) = (view.reward_from(banner, reward), won.map(|won| view.tier(banner, &won.tier)));
        let style = tier.as_ref().map_or(Style::Uncommon, |tier| style_of(tier.grade));
        let title = if prize.shiny { format!("✦ {}", prize.title) } else { prize.title };
        let mut details = Vec::from_iter(tier.map(|tier| tier.name));
        details.extend(reward.pokemon().map(|pokemon| t!(view, "chat-level", level = pokemon.level)));
        details.extend(won.is_some_and(|won| won.featured).then(|| view.text("chat-featured")));
        details.extend(prizes::stays_in_ledger(reward, false).then(|| view.text("chat-in-wallet")));
        Scene::new(style, title, details.join(" · ")).showing(self.exhibit(prize.art))
    }

    fn card(&self, set: &str, card: &PulledCard) -> Scene {
        let rank = self.view.card_rank(set, card);
        let details = [rank.name].into_iter().chain(self.view.foil_name(card.print).filter(|_| !card.holo));
        Scene::new(style_of(rank.grade), card.name.clone(), details.collect::<Vec<_>>().join(" · "))
            .showing(self.card_exhibit(card.custom_model_data))
    }

    /// Counts the cards of each rarity, best first.
    fn summary(&self, wins: &[Win]) -> String {
        let mut counts = BTreeMap::new();
        wins.iter()
            .for_each(|win| *counts.entry((Reverse(win.rank.grade), &win.rank.name)).or_insert(0) += 1);
        counts
            .into_iter()
            .map(|((_, name), count)| format!("{name} ×{count}"))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// Returns the opening scene of some packs, and those of cards that went into the binder. Other cards have their
    /// scenes when they are delivered.
    pub fn packs(&self, set: &str, packs: &[OpenedPack], in_binder: bool, wins: &[Win]) -> Vec<Scene> {
        let (view, cards) = (self.view, packs.iter().flat_map(|pack| &pack.cards));
        let mut scenes: Vec<Scene> = cards.filter(|_| in_binder).map(|card| self.card(set, card)).collect();
        scenes.sort_by_key(|scene| scene.style);
        let scenes = scenes.split_off(scenes.len().saturating_sub(MOST_CARDS));
        let subtitle = match packs.iter().find_map(|pack| pack.variant.as_deref()) {
            Some(name) => t!(view, "chat-show-variant", variant = view.variant_name(&title_case(name))),
            None => t!(view, "chat-show-packs", count = packs.len()),
        };
        let opening = Scene {
            footnote: if wins.len() > MOST_CARDS { self.summary(wins) } else { String::new() },
            exhibit: Exhibit::Opening {
                kind: ShowKind::Pack,
                model_data: packs.first().map_or(0, |pack| pack.custom_model_data),
                scenes: if in_binder { scenes.len() } else { wins.len() } as u32,
                best: Style::Common,
            },
            ..Scene::new(Style::Opening, view.set_name(set), subtitle)
        };
        [vec![opening], scenes].concat()
    }

    /// Returns the opening scene of some pulls, and a scene for each bundle and each prize that stays in the ledger.
    /// The others have their scenes when they are delivered. `balance` is what the player has left to pull with.
    pub fn pulls(&self, banner: &Banner, pulls: &[Pull], balance: u64) -> Vec<Scene> {
        let (view, in_binder) = (self.view, self.view.catalog.economy.cards.in_binder);
        let is_undelivered = |pull: &&Pull| {
            matches!(pull.reward, Reward::Bundle(_)) || prizes::stays_in_ledger(&pull.reward, in_binder)
        };
        let scene = |pull: &Pull| self.prize(&pull.reward, Some(&TierWon::of(&banner.id, pull)));
        let scenes: Vec<Scene> = pulls.iter().filter(is_undelivered).map(scene).collect();
        let delivered: u32 = pulls.iter().map(|pull| deliveries(&pull.reward, in_binder)).sum();
        let best = pulls.iter().map(|pull| view.tier(Some(banner), &pull.tier).grade).max();
        let exhibit = Exhibit::Opening {
            kind: ShowKind::Wish,
            model_data: self.settings.wish_model_data,
            scenes: scenes.len() as u32 + delivered,
            best: best.map_or(Style::Common, style_of),
        };
        let left = view.money(&banner.cost.currency, balance);
        let subtitle = t!(view, "chat-show-pulls", count = pulls.len(), balance = left);
        [vec![Scene::new(Style::Opening, view.banner_name(&banner.id), subtitle).showing(exhibit)], scenes]
            .concat()
    }
}
