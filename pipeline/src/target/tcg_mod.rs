//! Lays out the resource pack that the Cobblemon: TCG mod loads, using the mod's own paths, items and shapes.

use std::collections::{BTreeMap, HashMap};

use pullsmith_content::{Compilation, Place};
use pullsmith_rules::pack::{Print, Set, sets_in_reverse};
use serde_json::json;

use super::mod_sets::{self, MOD_SETS, ModSet};
use super::{Carrier, PackPlan, Role, mod_data, vanilla};
use crate::design::{Design, MASCOT, SetDesign};
use crate::draw::{Paint, Picture};
use crate::pixels::Size;

const CARD_ITEM: &str = "cobblemontcg:tcg_card";
const PACK_ITEM: &str = "cobblemontcg:booster_pack";

/// The mod lays a card's `art` over its foil, so the whole face goes underneath as the `frame`.
const CLEAR: &str = "cobblemontcg:tcg/pullsmith_clear";

#[derive(Default)]
struct Numbers {
    cards: BTreeMap<u32, String>,
    packs: BTreeMap<u32, String>,
}

fn card_model(set: &str, number: u32, holo: bool) -> String {
    format!("cobblemontcg:item/tcg/{set}/{number}{}", if holo { "_holo" } else { "" })
}

fn pack_model(set: &str, wrapper: &str) -> String {
    format!("cobblemontcg:item/booster_pack/{set}_{wrapper}")
}

impl Numbers {
    fn into_carriers(self, role: Role) -> [Carrier; 2] {
        let carrier = |item: &str, parent: &str, models| {
            let base = json!({ "parent": format!("cobblemontcg:item/tcg/{parent}") });
            Carrier { item: item.to_owned(), base, models, role }
        };
        [carrier(CARD_ITEM, "card_face_down", self.cards), carrier(PACK_ITEM, "pack", self.packs)]
    }
}

pub fn lay_out(design: Design<'_>, compilation: &Compilation, plan: &mut PackPlan) {
    let sets: Vec<&Set> = design.sets.iter().map(|design| design.set).collect();
    refuse_clashes(&sets, compilation, plan);
    mod_data::add_sets(&mut plan.data_pack, &sets, compilation, &mut plan.diagnostics);

    // The mod has its own backs and foil, which are replaced only if the owner supplies some.
    let is_own = |picture: &Picture| matches!(picture.layers[0].1, Paint::Cover(_));
    for (id, picture) in [
        ("cobblemontcg:tcg/card_back", design.singles.card_back),
        ("cobblemontcg:tcg/pack/back", design.singles.wrapper_back),
    ] {
        is_own(&picture).then(|| plan.pack.texture(id, picture));
    }
    is_own(&design.singles.foil.frames)
        .then(|| plan.foil("cobblemontcg:tcg/holo_overlay", design.singles.foil));
    plan.pack.texture(CLEAR, Picture::new(Size::new(16, 16)));
    let source = json!({ "type": "directory", "source": "tcg", "prefix": "tcg/" });
    plan.pack.json("assets/minecraft/atlases/blocks.json", &json!({ "sources": [source] }));

    plan.bundled = mod_sets::sprites();

    // A pack replaces the mod's two lists of models, so it has to repeat them.
    let mut shipped = Numbers::default();
    for ModSet { name, base, cards, wrappers, .. } in MOD_SETS {
        let prints = (1..=cards).flat_map(|number| {
            [false, true].map(|holo| (base + 2 * number + u32::from(holo), card_model(name, number, holo)))
        });
        shipped.cards.extend(prints);
        shipped.packs.extend((base..).zip(wrappers.map(|wrapper| pack_model(name, wrapper))));
    }
    let mut own = Numbers::default();
    design.sets.into_iter().for_each(|set| add_set(set, compilation, &mut own, plan));
    let in_reverse = sets_in_reverse(sets.iter().copied());
    for set in sets.iter().filter(|set| in_reverse.contains(&set.id)) {
        add_reverse_prints(set, compilation, &mut own, plan);
    }
    let packs = own.packs.clone();
    plan.carriers.extend(own.into_carriers(Role::Current));
    plan.carriers.extend(shipped.into_carriers(Role::ModList));
    // The mod's own packs roll outside the ledger, so Pullsmith gives its own, in the same wrappers.
    plan.pack.texture(vanilla::WISH, design.singles.wish);
    vanilla::add_pack_item(packs, &sets, compilation, plan);
}

/// The mod's cards are regular or holo, so a reverse print keeps its number and shows the regular model.
fn add_reverse_prints(set: &Set, compilation: &Compilation, numbers: &mut Numbers, plan: &mut PackPlan) {
    let name = pullsmith_rules::names::bare_name(&set.id);
    for card in &set.cards {
        numbers
            .cards
            .insert(set.card_model_data(card.number, Print::Reverse), card_model(name, card.number, false));
    }
    plan.diagnostics.push(Place::whole_file(&compilation.set_places[&set.id].total.file).warning(
        format!("the mod has no reverse print, so those of `{}` are regular cards in the game", set.id),
        "receipts, the binder and the odds still count them as reverse prints",
    ));
}

fn refuse_clashes(sets: &[&Set], compilation: &Compilation, plan: &mut PackPlan) {
    let mut by_name: HashMap<&str, &Set> = HashMap::new();
    for set in sets {
        let (name, range) = (pullsmith_rules::names::bare_name(&set.id), set.model_data_range());
        let place = &compilation.set_places[&set.id].model_data_base;
        let overlaps = |theirs: &&ModSet| {
            *range.start() <= theirs.base + 2 * theirs.cards + 1 && theirs.base <= *range.end()
        };
        let mod_sets = || MOD_SETS.iter().filter(|theirs| !theirs.is(set));
        if let Some(ModSet { name: theirs, .. }) = mod_sets().find(overlaps) {
            let message =
                format!("the model numbers of `{}` overlap those of the mod's own `{theirs}`", set.id);
            plan.diagnostics
                .push(place.error(message, "the mod takes 1000 to 6999, so use a base of 7000 or more"));
        }
        if by_name.insert(name, set).is_some() || mod_sets().any(|theirs| theirs.name == name) {
            let message =
                format!("another set is also named `{name}`, and the mod's texture paths have no namespace");
            plan.diagnostics.push(place.error(message, "rename this set"));
        }
    }
}

fn add_set(
    SetDesign { set, cards, wrappers, back, illustrated }: SetDesign<'_>,
    compilation: &Compilation,
    numbers: &mut Numbers,
    plan: &mut PackPlan,
) {
    let name = pullsmith_rules::names::bare_name(&set.id);
    // The mod's own pictures stay, except where the owner has art for them.
    let shipped = MOD_SETS.iter().find(|theirs| theirs.is(set) && !compilation.pack.replace_mod_art);
    let mut sheet = Vec::new();
    for (wrapper, layers) in set.wrappers.iter().zip(wrappers) {
        let model = pack_model(name, &wrapper.name);
        numbers.packs.insert(set.pack_model_data(&wrapper.name), model.clone());
        if !layers.has_own_art && shipped.is_some_and(|theirs| theirs.wrappers.contains(&&*wrapper.name)) {
            continue;
        }
        let (mut textures, mut stack) = (json!({}), Vec::new());
        for ((suffix, picture), (slot, y)) in
            layers.apart().into_iter().zip([("front", 0), ("mascot", MASCOT.y), ("overlay", 0)])
        {
            let id = format!("cobblemontcg:tcg/pack/{name}_{}{suffix}", wrapper.name);
            stack.extend(plan.picture(&id, picture).into_iter().map(|(path, _)| (path, y)));
            textures[slot] = id.into();
        }
        sheet.push(stack);
        plan.pack.model(&model, &json!({ "parent": "cobblemontcg:item/tcg/pack", "textures": textures }));
    }
    let mut textures = json!({ "art": CLEAR });
    if let Some(back) = back {
        if shipped.is_some() {
            plan.diagnostics.push(Place::whole_file(&compilation.art_folders[set.id.as_str()]).warning(
                format!("the cards of `{}` that keep the mod's art also keep its back", set.id),
                "set `replace_mod_art = true` under [pack] to draw all of them",
            ));
        }
        let id = format!("cobblemontcg:tcg/{name}/back");
        sheet.push(plan.picture(&id, back));
        textures["back"] = id.into();
    }
    for (card, face) in set.cards.iter().zip(cards) {
        let models = [false, true].map(|holo| {
            (set.card_model_data(card.number, Print::of(holo)), card_model(name, card.number, holo))
        });
        numbers.cards.extend(models.clone());
        if !illustrated.contains(&card.number) && shipped.is_some_and(|theirs| card.number <= theirs.cards) {
            continue;
        }
        let id = format!("cobblemontcg:tcg/{name}/{}", card.number);
        sheet.push(plan.picture(&id, face));
        textures["frame"] = id.into();
        for ((_, model), parent) in
            models.iter().zip(["cobblemontcg:item/tcg/card", "cobblemontcg:item/tcg/card_holo"])
        {
            plan.pack.model(model, &json!({ "parent": parent, "textures": textures }));
        }
    }
    plan.sheets.push((set.id.replace(':', "_"), sheet));
}
