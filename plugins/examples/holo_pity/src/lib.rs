//! A holo at the latest in every `packs`-th pack.

use std::num::NonZeroU32;

use pullsmith_sdk::{Cards, Pack, Params, Set, SlotRule, slot_rule};

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct HoloPity {
    /// A holo comes at the latest in this many packs.
    packs: NonZeroU32,
}

impl SlotRule for HoloPity {
    /// Packs in a row without a holo.
    type State = u32;

    fn check(&self, set: &Set) -> Result<(), String> {
        if set.select(&Cards::Holo).is_empty() { Err("the set has no holo cards".into()) } else { Ok(()) }
    }

    fn card(&self, pack: &Pack<u32>) -> Option<Cards> {
        if pack.state() < self.packs.get() - 1 || pack.count(&Cards::Holo) > 0 {
            return None;
        }
        // A holo that comes by luck stands, so that the rarest keep their own chance.
        let rarities = pack.set.rarities();
        let is_holo = |rank: &u32| rarities[*rank as usize].holo;
        let mut holos = pack.slot().rarities.into_iter().filter(is_holo).map(Cards::Rarity);
        let commonest = holos.find(|cards| !pack.set.select(cards).is_empty())?;
        (!pack.built_in_rarity().is_some_and(|rank| is_holo(&rank))).then_some(commonest)
    }

    fn finish(&self, pack: &Pack<u32>) {
        let dry = if pack.count(&Cards::Holo) > 0 { 0 } else { pack.state().saturating_add(1) };
        pack.set_state(dry.min(self.packs.get() - 1));
    }
}

slot_rule!(HoloPity);

#[cfg(test)]
mod tests {
    use pullsmith_sdk::fake::{Fake, card};
    use pullsmith_sdk::{RARE, RARE_HOLO};

    use super::*;

    const RULE: HoloPity = HoloPity { packs: NonZeroU32::new(4).unwrap() };

    fn pack(state: &str, drawn: &[u32]) -> Pack<u32> {
        let (cards, slot) = (vec![card(1, RARE_HOLO), card(2, RARE)], vec![RARE, RARE_HOLO]);
        let (state, drawn) = (state.to_owned(), drawn.to_vec());
        Fake { cards, slot, state, drawn, built_in_rarity: Some(RARE), ..Fake::default() }.pack::<HoloPity>()
    }

    #[test]
    fn the_fourth_dry_pack_gets_one_holo() {
        assert_eq!(RULE.card(&pack("2", &[])), None);
        assert_eq!(RULE.card(&pack("3", &[])), Some(Cards::Rarity(RARE_HOLO)));
        assert_eq!(RULE.card(&pack("3", &[1])), None);
    }

    #[test]
    fn a_holo_ends_the_drought() {
        for (drawn, dry) in [(2, 3), (1, 0)] {
            let pack = pack("2", &[drawn]);
            RULE.finish(&pack);
            assert_eq!(pack.state(), dry);
        }
    }

    #[test]
    fn state_of_another_shape_starts_afresh() {
        assert_eq!(pack(r#"{"dry":3}"#, &[]).state(), 0);
    }
}
