//! A pack with an evolved rare also holds a card that it evolves from, where the set has one.

use pullsmith_sdk::{COMMON, Cards, Pack, RARE, SlotRule, UNCOMMON, slot_rule};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct EvolutionLine {}

impl SlotRule for EvolutionLine {
    type State = ();

    fn finish(&self, pack: &Pack<()>) {
        let ranks = RARE..pack.set.rarities().len() as u32;
        let mut rares: Vec<u32> = ranks.flat_map(|rank| pack.drawn(&Cards::Rarity(rank))).collect();
        // The earlier stages that some rare of this pack relies on.
        let mut needed = Vec::new();
        while let Some(rare) = rares.pop() {
            let Some(species) = pack.set.describe(rare).evolves_from_pokedex else { continue };
            let earlier = pack.set.select(&Cards::Pokedex(species));
            let Some(rank) = earlier.iter().map(|&card| pack.set.describe(card).rarity).min() else {
                continue;
            };
            needed.extend(&earlier);
            if pack.count(&Cards::Pokedex(species)) > 0 {
                continue;
            }
            // The commonest print comes in, for a card of its own rarity if possible and never for a rare.
            let spare = [rank.min(UNCOMMON), COMMON, UNCOMMON].into_iter().find_map(|rank| {
                let mut cards = pack.set.select(&Cards::Rarity(rank));
                cards.retain(|card| !needed.contains(card));
                Some(Cards::Numbers(cards)).filter(|cards| pack.count(cards) > 0)
            });
            let Some(spare) = spare else { return };
            let prints = earlier.into_iter().filter(|&card| pack.set.describe(card).rarity == rank);
            let prints = Cards::Numbers(prints.collect());
            pack.swap(&spare, &prints);
            if rank >= RARE {
                rares.extend(pack.drawn(&prints));
            }
        }
    }
}

slot_rule!(EvolutionLine);

#[cfg(test)]
mod tests {
    use pullsmith_sdk::fake::{Fake, card};
    use pullsmith_sdk::{CardInfo, RARE_HOLO};

    use super::*;

    fn finished(drawn: &[u32]) -> Vec<u32> {
        let stage = |number, rarity, pokedex, evolves_from_pokedex| CardInfo {
            pokedex: Some(pokedex),
            evolves_from_pokedex,
            ..card(number, rarity)
        };
        let cards = vec![
            stage(1, RARE_HOLO, 18, Some(17)),
            stage(2, RARE, 17, Some(16)),
            stage(3, COMMON, 16, None),
            stage(4, RARE, 36, Some(35)),
            card(5, UNCOMMON),
            card(6, COMMON),
        ];
        let pack = Fake { cards, drawn: drawn.to_vec(), ..Fake::default() }.pack::<EvolutionLine>();
        EvolutionLine {}.finish(&pack);
        pack.drawn(&Cards::All)
    }

    #[test]
    fn the_earlier_stage_takes_the_place_of_a_card_of_its_rarity() {
        assert_eq!(finished(&[2, 5, 6]), [2, 3, 5]);
    }

    #[test]
    fn a_rare_that_comes_in_brings_its_own_earlier_stage() {
        assert_eq!(finished(&[1, 5, 6]), [1, 2, 3]);
    }

    #[test]
    fn a_pack_is_left_alone_when_it_has_the_stage_or_the_set_has_not() {
        assert_eq!(finished(&[2, 3, 6]), [2, 3, 6]);
        assert_eq!(finished(&[4, 5, 6]), [4, 5, 6]);
    }
}
