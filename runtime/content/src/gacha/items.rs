//! Refuses a count of items that `give` would refuse.

use pullsmith_rules::banner::ItemReward;

use crate::source::{Faults, Span};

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

pub fn check_count(reward: &ItemReward, span: Span, faults: &mut Faults) {
    let most = MOST_STACKS * stack_size(&reward.item);
    if reward.count > most {
        let message = format!(
            "the game gives at most {MOST_STACKS} stacks at once, which is {most} of `{}`",
            reward.item
        );
        faults.error(span, message, format!("lower `count` to {most} or less"));
    }
}
