//! Lays out cards and packs on the game's own items, for players with no mod. Every sprite is under
//! `textures/item/`, which all versions stitch without being told.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_content::{Compilation, PackTarget};
use pullsmith_datapack::torn_model_data;
use pullsmith_rules::pack::{CARD_ITEM, FoilArea, PACK_ITEM, Print, Set, sets_in_reverse};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Carrier, PackPlan, Role, models};
use crate::design::{Design, SetDesign};
use crate::game;

const CARD_BACK: &str = "pullsmith:item/card_back";
const WRAPPER_BACK: &str = "pullsmith:item/pack_back";
const FOIL: &str = "pullsmith:item/foil";
const FULL_FOIL: &str = "pullsmith:item/foil_full";
pub const WISH: &str = "pullsmith:item/wish";

const WRAPPER_SHAPE: &str = "pullsmith:item/shape/pack";

#[derive(Default)]
struct Items {
    cards: BTreeMap<u32, String>,
    packs: BTreeMap<u32, String>,
    /// The foils that some card has.
    foils: BTreeSet<FoilArea>,
}

#[derive(Serialize)]
struct CardModel<'a> {
    parent: &'a str,
    textures: &'a Value,
}

/// Returns the parent model of cards that have this foil.
fn card_shape(foil: Option<FoilArea>) -> &'static str {
    match foil {
        None => "pullsmith:item/shape/card",
        Some(FoilArea::Window) => "pullsmith:item/shape/card_holo",
        Some(FoilArea::Outside) => "pullsmith:item/shape/card_reverse",
        Some(FoilArea::All) => "pullsmith:item/shape/card_full_holo",
    }
}

/// Adds the model `pullsmith:item/<name>`, and returns its id.
fn add_model(plan: &mut PackPlan, name: &str, model: &impl Serialize) -> String {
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
    plan.pack.model(card_shape(None), &models::card(CARD_BACK, None));
    plan.pack.model(WRAPPER_SHAPE, &models::wrapper(WRAPPER_BACK));

    let mut items = Items { foils: [FoilArea::Window].into(), ..Items::default() };
    let sets: Vec<&Set> = design.sets.iter().map(|design| design.set).collect();
    let in_reverse = sets_in_reverse(sets.iter().copied());
    for design in design.sets {
        let has_reverse = in_reverse.contains(&design.set.id);
        add_set(design, has_reverse, &mut items, plan);
    }
    for &area in &items.foils {
        let texture = if area == FoilArea::Window { FOIL } else { FULL_FOIL };
        plan.pack.model(card_shape(Some(area)), &models::card(CARD_BACK, Some((area, texture))));
    }
    // It takes room in the atlas, so only a pack that needs it has it.
    if items.foils.len() > 1 {
        plan.foil(FULL_FOIL, design.singles.full_foil);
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
    add_torn_wrappers(&packs, compilation, plan);
    packs.insert(wish_number, add_model(plan, "wish", &models::flat("minecraft:item/generated", WISH)));
    add_carrier(plan, PACK_ITEM, "minecraft:item/handheld_rod", packs, Role::Current);
}

/// Each part takes its textures from the whole wrapper, which is its parent.
fn add_torn_wrappers(packs: &BTreeMap<u32, String>, compilation: &Compilation, plan: &mut PackPlan) {
    let is_layered = compilation.pack.target == PackTarget::CobblemonTcg;
    let mut parts = BTreeMap::new();
    for (numbers, whole) in
        packs.iter().filter_map(|(number, whole)| Some((torn_model_data(*number)?, whole)))
    {
        for (number, elements) in numbers.into_iter().zip(models::torn_wrapper(is_layered)) {
            let id = format!("pullsmith:item/torn/{number}");
            plan.pack.model(&id, &json!({ "parent": whole, "elements": elements }));
            parts.insert(number, id);
        }
    }
    add_carrier(plan, PACK_ITEM, "minecraft:item/handheld_rod", parts, Role::Spare);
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
        let reverse = has_reverse.then_some((Print::Reverse, "_reverse"));
        for (print, suffix) in [(Print::Regular, ""), (Print::Holo, "_holo")].into_iter().chain(reverse) {
            let foil = set.rarities[card.rarity].foil_area(print);
            items.foils.extend(foil);
            let model = add_model(
                plan,
                &format!("{name}{suffix}"),
                &CardModel { parent: card_shape(foil), textures: &textures },
            );
            items.cards.insert(set.card_model_data(card.number, print), model);
        }
    }
    plan.sheets.push((set.id.replace(':', "_"), sheet));
}
