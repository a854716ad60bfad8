//! The rare is one that the player lacks, while there is one.

use pullsmith_sdk::{Cards, Pack, Params, RARE, SlotRule, slot_rule};

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct NewCard {}

impl SlotRule for NewCard {
    type State = ();

    fn card(&self, pack: &Pack<()>) -> Option<Cards> {
        let rolled = pack.built_in_rarity().filter(|&rank| rank >= RARE)?;
        // The rolled rarity comes first, so that holos keep their chance for as long as they can.
        let others = pack.slot().rarities.into_iter().filter(|&rank| rank >= RARE && rank != rolled);
        [rolled].into_iter().chain(others).find_map(|rank| {
            let missing = pack.missing(&Cards::Rarity(rank));
            let (count, cards) = (missing.len(), Cards::Numbers(missing));
            (pack.count(&cards) < count).then_some(cards)
        })
    }
}

slot_rule!(NewCard);

#[cfg(test)]
mod tests {
    use pullsmith_sdk::RARE_HOLO;
    use pullsmith_sdk::fake::{Fake, card};

    use super::*;

    fn rare_for(owned: &[u32], drawn: &[u32]) -> Option<Cards> {
        let (cards, slot) = (vec![card(1, RARE_HOLO), card(2, RARE), card(3, RARE)], vec![RARE, RARE_HOLO]);
        let (owned, drawn) = (owned.to_vec(), drawn.to_vec());
        let fake = Fake { cards, slot, owned, drawn, built_in_rarity: Some(RARE), ..Fake::default() };
        NewCard {}.card(&fake.pack::<NewCard>())
    }

    #[test]
    fn the_rolled_rarity_is_tried_first_and_a_full_collection_is_left_alone() {
        assert_eq!(rare_for(&[2], &[]), Some(Cards::Numbers(vec![3])));
        assert_eq!(rare_for(&[2, 3], &[]), Some(Cards::Numbers(vec![1])));
        assert_eq!(rare_for(&[2], &[3]), Some(Cards::Numbers(vec![1])));
        assert_eq!(rare_for(&[1, 2, 3], &[]), None);
    }
}
