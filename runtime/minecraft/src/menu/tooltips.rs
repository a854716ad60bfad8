//! What a player reads when they point at a banner, a prize or a card.

use pullsmith_engine::CardId;
use pullsmith_rules::banner::{Banner, Between, Prize};
use pullsmith_view::{View, t};

use super::pictures::{banner_art, mark};
use crate::chat::{Line, span};
use crate::scenes::style_of;

fn plain(texts: impl IntoIterator<Item = String>) -> impl Iterator<Item = Line> {
    texts.into_iter().map(|text| vec![span("gray", text)])
}

pub fn banner(banner: &Banner, view: &View<'_>) -> Vec<Line> {
    let name = vec![banner_art(banner), span("white", view.banner_name(&banner.id))];
    [name].into_iter().chain(plain(view.banner_description(banner))).collect()
}

/// It is empty for a prize whose title says everything.
pub fn prize(prize: &Prize, view: &View<'_>) -> Vec<Line> {
    match prize.least() {
        Prize::Card(reward) => card(&reward.id, view),
        Prize::Pokemon(recipe) => {
            let Between { min: least, max: most } = recipe.level;
            let level = if least == most { least.to_string() } else { format!("{least}–{most}") };
            plain([t!(view, "chat-level", level = level)].into_iter().chain(view.traits(&recipe.traits)))
                .collect()
        }
        _ => plain(view.prize(prize).contents).collect(),
    }
}

pub fn card(id: &CardId, view: &View<'_>) -> Vec<Line> {
    let Some((set, card)) = view.catalog.sets.get(&id.set).and_then(|set| Some((set, set.card(id.number)?)))
    else {
        return Vec::new();
    };
    let rank = view.rarity(&id.set, &set.rarities[card.rarity].id);
    let number = card.label.clone().unwrap_or_else(|| card.number.to_string());
    let place = format!("{} {number}/{}", view.set_name(&id.set), set.total);
    let hp = card.hp.map(|hp| format!("{} {hp}", view.text("page-stat-hp")));
    let rarity = vec![mark(rank.grade), span(style_of(rank.grade).color(), format!(" {}", rank.name))];
    [rarity].into_iter().chain(plain([place].into_iter().chain(hp).chain(card.text.clone()))).collect()
}
