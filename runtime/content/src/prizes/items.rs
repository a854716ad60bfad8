//! Reads a prize that is an item, and refuses a count that `give` would refuse.

use pullsmith_rules::banner::{ItemReward, Prize};
use pullsmith_rules::names;

use super::count::Count;
use super::format::EntryFile;
use crate::faults::Faults;
use crate::shape::{At, Text};
use crate::source::{Span, quoted};

const MOST_STACKS: u32 = 100;

/// The last words of the ids of Minecraft's items that do not stack.
const UNSTACKABLE: &str = "sword shovel pickaxe axe hoe spear mace trident bow crossbow shield helmet \
    chestplate leggings boots armor elytra harness saddle boat raft minecart shulker_box bundle bed cake stew \
    soup potion banner_pattern on_a_stick flint_and_steel fishing_rod spyglass shears brush goat_horn \
    totem_of_undying writable_book enchanted_book knowledge_book debug_stick";

/// The last words of the ids of the items that stack to 16.
const SIXTEENS: &str = "sign banner snowball ender_pearl written_book armor_stand honey_bottle";

/// Returns an item's stack size. A mod's item is assumed to stack to 64. If it does not, its delivery fails and
/// waits for review.
fn stack_size(item: &str) -> u32 {
    let Some(name) = item.strip_prefix("minecraft:") else { return 64 };
    let is_among = |endings: &str| {
        let mut starts = endings.split(' ').filter_map(|ending| name.strip_suffix(ending));
        starts.any(|start| start.is_empty() || start.ends_with('_'))
    };
    if is_among(UNSTACKABLE) || name.ends_with("_bucket") || name.starts_with("music_disc_") {
        1
    } else if is_among(SIXTEENS) || ["bucket", "egg", "blue_egg", "brown_egg"].contains(&name) {
        16
    } else {
        64
    }
}

pub fn read(file: &EntryFile, span: Span, faults: &mut Faults) -> Option<Prize> {
    let (item, count) = (item_id(file.item.at()?, faults)?, file.count.or(Count::ONE));
    let components = file.components.get().map(|components| components.0.clone()).unwrap_or_default();
    if let Some(span) = file.name.span().filter(|_| components.contains_key("minecraft:custom_name")) {
        faults.error(span, "the item has both a `name` and a `custom_name` component", "keep one of them");
    }
    let own_size = components.get("minecraft:max_stack_size").and_then(serde_json::Value::as_u64);
    let most = u64::from(MOST_STACKS) * own_size.unwrap_or(stack_size(&item).into());
    if count.most > most {
        let message =
            format!("the game gives at most {MOST_STACKS} stacks at once, which is {most} of `{item}`");
        faults.error(file.count.span().unwrap_or(span), message, format!("lower `count` to {most} or less"));
    }
    let least = ItemReward { item, count: count.least as u32, name: file.name.text(), components };
    Some(count.of(Prize::Item(least)))
}

/// Reads an item's id, and adds the namespace `minecraft` if it has none.
pub fn item_id(typed: &At<Text>, faults: &mut Faults) -> Option<String> {
    if let Some(id) = names::game_id(typed) {
        return Some(id);
    }
    faults.error(
        typed.span,
        format!("{} is not an item's id", quoted(typed)),
        "write it like \"cobblemon:poke_ball\"",
    );
    None
}
