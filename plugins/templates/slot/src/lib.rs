//! In every fifth pack, a common makes way for one more rare.

use pullsmith_sdk::{COMMON, Cards, Pack, Params, RARE, SlotRule, slot_rule};

/// The rule's `params`.
#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct Rule {
    /// How often a pack is lucky. By default every fifth is.
    every: Option<u32>,
}

impl SlotRule for Rule {
    /// Packs since the last lucky one.
    type State = u32;

    fn finish(&self, pack: &Pack<u32>) {
        let opened = pack.state() + 1;
        let is_lucky = opened >= self.every.unwrap_or(5);
        pack.set_state(if is_lucky { 0 } else { opened });

        let (commons, rares) = (Cards::Rarity(COMMON), Cards::Rarity(RARE));
        if is_lucky && pack.count(&commons) > 0 && pack.count(&rares) < pack.set.select(&rares).len() {
            pack.swap(&commons, &rares);
        }
    }
}

slot_rule!(Rule);

#[cfg(test)]
mod tests {
    use pullsmith_sdk::fake::{Fake, card};

    use super::*;

    #[test]
    fn the_fifth_pack_is_lucky() {
        let cards = vec![card(1, COMMON), card(2, RARE)];
        let pack = Fake { cards, drawn: vec![1], state: "4".into(), ..Fake::default() }.pack::<Rule>();
        Rule { every: None }.finish(&pack);
        assert_eq!((pack.drawn(&Cards::All), pack.state()), (vec![2], 0));
    }
}
