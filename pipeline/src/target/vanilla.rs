//! Lays out cards and packs on the game's own items, for players with no mod. Every sprite is under
//! `textures/item/`, which all versions stitch without being told.

use std::collections::BTreeMap;

use pullsmith_content::Compilation;
use pullsmith_rules::pack::{CARD_ITEM, PACK_ITEM, Print, Set, sets_in_reverse};
use serde_json::{Value, json};

use super::{Carrier, PackPlan, Role, models};
use crate::design::{Design, SetDesign};
use crate::game;

const CARD_BACK: &str = "pullsmith:item/card_back";
const WRAPPER_BACK: &str = "pullsmith:item/pack_back";
const FOIL: &str = "pullsmith:item/foil";
pub const WISH: &str = "pullsmith:item/wish";

/// The parents of cards in each print, and of packs.
const CARD_SHAPE: &str = "pullsmith:item/shape/card";
const HOLO_SHAPE: &str = "pullsmith:item/shape/card_holo";
const REVERSE_SHAPE: &str = "pullsmith:item/shape/card_reverse";
const WRAPPER_SHAPE: &str = "pullsmith:item/shape/pack";

#[derive(Default)]
struct Items {
    cards: BTreeMap<u32, String>,
    packs: BTreeMap<u32, String>,
}

/// Adds the model `pullsmith:item/<name>`, and returns its id.
fn add_model(plan: &mut PackPlan, name: &str, model: &Value) -> String {
    let id = format!("pullsmith:item/{name}");
    plan.pack.model(&id, model);
    game::name_model(&mut plan.pack, &format!("pullsmith:{name}"));
    id
}

pub fn lay_out(design: Design<'_>, compilation: &Compilation, plan: &mut PackPlan) {
    let backs = [
        (CARD_BACK, design.singles.card_back),
        (WRAPPER_BACK, design.singles.wrapper_back),
        (WISH, design.singles.wish),
    ];
    let extras = backs.into_iter().map(|(id, picture)| plan.picture(id, picture)).collect();
    plan.sheets.push(("items".to_owned(), extras));
    plan.foil(FOIL, design.singles.foil);
    plan.pack.model(CARD_SHAPE, &models::card(CARD_BACK, FOIL, Print::Regular));
    plan.pack.model(HOLO_SHAPE, &models::card(CARD_BACK, FOIL, Print::Holo));
    plan.pack.model(WRAPPER_SHAPE, &models::wrapper(WRAPPER_BACK));

    let mut items = Items::default();
    let sets: Vec<&Set> = design.sets.iter().map(|design| design.set).collect();
    let in_reverse = sets_in_reverse(sets.iter().copied());
    if !in_reverse.is_empty() {
        plan.pack.model(REVERSE_SHAPE, &models::card(CARD_BACK, FOIL, Print::Reverse));
    }
    for design in design.sets {
        let has_reverse = in_reverse.contains(&design.set.id);
        add_set(design, has_reverse, &mut items, plan);
    }
    let card_item = &compilation.pack.card_item;
    if card_item != CARD_ITEM {
        add_carrier(plan, CARD_ITEM, "minecraft:item/generated", items.cards.clone(), Role::Former);
    }
    add_carrier(plan, card_item, "minecraft:item/generated", items.cards, Role::Current);
    add_pack_item(items.packs, &sets, compilation, plan);
}

fn add_carrier(plan: &mut PackPlan, item: &str, parent: &str, models: BTreeMap<u32, String>, role: Role) {
    let base = models::flat(parent, &game::model_of(item));
    plan.carriers.push(Carrier { item: item.to_owned(), base, models, role });
}

/// Adds the item that players right-click, under either target. It shows each pack's model, and the wish, whose
/// texture is [`WISH`].
pub fn add_pack_item(
    mut packs: BTreeMap<u32, String>,
    sets: &[&Set],
    compilation: &Compilation,
    plan: &mut PackPlan,
) {
    let wish_number = compilation.pack.wish_model_data;
    let wears_it =
        |set: &&&Set| set.wrappers.iter().any(|wrapper| set.pack_model_data(&wrapper.name) == wish_number);
    for set in sets.iter().filter(wears_it) {
        let message =
            format!("a pack of `{}` has the model number {wish_number}, which is the wish item's", set.id);
        let hint = "move the base, or set `wish_model_data` under [pack] in config/server.toml";
        plan.diagnostics.push(compilation.set_places[&set.id].model_data_base.error(message, hint));
    }
    packs.insert(wish_number, add_model(plan, "wish", &models::flat("minecraft:item/generated", WISH)));
    add_carrier(plan, PACK_ITEM, "minecraft:item/handheld_rod", packs, Role::Current);
}

fn add_set(
    SetDesign { set, cards, wrappers, back, .. }: SetDesign<'_>,
    has_reverse: bool,
    items: &mut Items,
    plan: &mut PackPlan,
) {
    let folder = set.id.replace(':', "/");
    let mut sheet = Vec::new();
    for (wrapper, layers) in set.wrappers.iter().zip(wrappers) {
        let name = format!("pack/{folder}/{}", wrapper.name);
        let texture = format!("pullsmith:item/{name}");
        sheet.push(plan.picture(&texture, layers.joined()));
        let model =
            add_model(plan, &name, &json!({ "parent": WRAPPER_SHAPE, "textures": { "front": texture } }));
        items.packs.insert(set.pack_model_data(&wrapper.name), model);
    }

    let mut textures = json!({});
    if let Some(back) = back {
        let id = format!("pullsmith:item/card/{folder}/back");
        sheet.push(plan.picture(&id, back));
        textures["back"] = id.into();
    }
    for (card, face) in set.cards.iter().zip(cards) {
        let name = format!("card/{folder}/{}", card.number);
        let texture = format!("pullsmith:item/{name}");
        sheet.push(plan.picture(&texture, face));
        textures["front"] = texture.into();
        let reverse = has_reverse.then_some((Print::Reverse, "_reverse", REVERSE_SHAPE));
        let always = [(Print::Regular, "", CARD_SHAPE), (Print::Holo, "_holo", HOLO_SHAPE)];
        for (print, suffix, parent) in always.into_iter().chain(reverse) {
            let model = add_model(
                plan,
                &format!("{name}{suffix}"),
                &json!({ "parent": parent, "textures": textures }),
            );
            items.cards.insert(set.card_model_data(card.number, print), model);
        }
    }
    plan.sheets.push((set.id.replace(':', "_"), sheet));
}
