//! Ranks the known rarities, and says which of them are holo.

use pullsmith_rules::pack::Rarity;

/// The rarities of printed games and of gachas in steps, commonest first. Each step has the weight of one of its
/// cards in the rare slot.
const LADDER: [(u64, &str); STEPS] = [
    (12, "common uncommon rare"),
    (6, "rare_holo reverse_holo promo classic_collection mythic mythic_rare"),
    (
        4,
        "double_rare rr four_diamond rare_holo_ex rare_holo_gx rare_holo_v rare_holo_lv_x rare_prime rare_break \
         super_rare rare_holo_vmax rare_holo_vstar triple_rare rrr rare_prism_star rare_ace ace_spec_rare \
         radiant_rare amazing_rare majestic epic",
    ),
    (
        3,
        "trainer_gallery_rare_holo illustration_rare art_rare ar one_star rare_shiny shiny_rare one_shiny legend \
         full_art rare_ultra ultra_rare mega_attack_rare sr",
    ),
    (
        2,
        "two_star rare_shiny_gx shiny_ultra_rare two_shiny rare_shining rare_holo_star alternate_art \
         special_illustration_rare special_art_rare sar ssr legendary",
    ),
    (
        1,
        "mythical three_star immersive_rare im rare_rainbow rare_secret secret_rare secret sec ultimate_rare \
         hyper_rare ur black_white_rare mega_hyper_rare crown crown_rare ghost_rare collector_s_rare starlight_rare \
         fabled marvel masterpiece enchanted iconic",
    ),
];

pub const STEPS: usize = 6;
pub const DOUBLE_RARE_STEP: usize = 2;

/// From this step up, real cards are drawn from edge to edge.
pub const FULL_ART_STEP: usize = 3;

/// An unknown rarity goes on this step, among the ultra rares.
const UNKNOWN_STEP: usize = 3;

/// Words that hint at the step of an unknown rarity, the rarest first.
const TELLING_WORDS: [(usize, &str); 3] =
    [(5, "secret hyper rainbow gold crown"), (UNKNOWN_STEP, "ultra shiny art illustration"), (1, "reverse")];

/// Words in the name of a rarity whose cards are holo prints.
const SHINING_WORDS: [&str; 9] =
    ["holo", "foil", "shiny", "gold", "secret", "ultra", "rainbow", "full_art", "alt_art"];

/// The place of a rarity: its step, and its place within the step.
pub type LadderPosition = (usize, usize);

fn sorted_words(id: &str) -> Vec<&str> {
    let mut words: Vec<&str> = id.split('_').collect();
    words.sort_unstable();
    words
}

/// Finds a rarity on the ladder. If the exact id is not there, its words may be in any order, so `holo_rare_v` finds
/// `rare_holo_v`.
fn listed(id: &str) -> Option<LadderPosition> {
    let find = |is_it: &dyn Fn(&str) -> bool| {
        LADDER.iter().enumerate().find_map(|(step, (_, ids))| Some((step, ids.split(' ').position(is_it)?)))
    };
    let words = sorted_words(id);
    find(&|known| known == id)
        .or_else(|| find(&|known| known.len() == id.len() && sorted_words(known) == words))
}

pub fn is_known(id: &str) -> bool {
    listed(id).is_some()
}

/// Returns the position of `id` in a set that has the rarities `others`.
pub fn position(id: &str, others: &[&str]) -> LadderPosition {
    let has = |ids: &[&str]| ids.iter().any(|id| others.contains(id));
    let by_word = || {
        let is_told = |words: &str| words.split(' ').any(|word| id.split('_').any(|own| own == word));
        (
            TELLING_WORDS.iter().find(|(_, words)| is_told(words)).map_or(UNKNOWN_STEP, |(step, _)| *step),
            usize::MAX,
        )
    };
    match id {
        // In Magic a mythic is just above a rare, and in a gacha it is above a legendary.
        "mythic" if has(&["epic", "legendary", "super_rare", "ultra_rare"]) => (5, 0),
        // In Lorcana an epic is above a legendary.
        "epic" if has(&["enchanted", "iconic"]) => (4, usize::MAX),
        _ => listed(id).unwrap_or_else(by_word),
    }
}

pub fn step(rarities: &[Rarity], rank: usize) -> usize {
    let ids: Vec<&str> = rarities.iter().map(|rarity| rarity.id.as_str()).collect();
    position(ids[rank], &ids).0
}

/// Returns how often one card of a rank comes up in the classic rare slot, against the cards of other ranks.
pub fn card_weight(rarities: &[Rarity], rank: usize) -> u64 {
    LADDER[step(rarities, rank)].0
}

/// Returns whether a rarity's cards are drawn as full arts.
pub fn is_full_art(id: &str, others: &[&str]) -> bool {
    is_holo(id, others) && position(id, others).0 >= FULL_ART_STEP
}

/// Returns whether a rarity's cards are holo prints. Every known rarity's are, except for promos and Magic's
/// mythics.
pub fn is_holo(id: &str, others: &[&str]) -> bool {
    let is_plain = id == "promo" || (id.starts_with("mythic") && position(id, others).0 == 1);
    let says_so = SHINING_WORDS.iter().any(|word| id.contains(word)) && !id.starts_with("non");
    says_so || (is_known(id) && !is_plain)
}
