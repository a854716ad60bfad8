//! A lost featured flip on the best tier gets a second chance.

use pullsmith_sdk::{BEST, BannerRule, Params, Pull, banner_rule};

/// The rule's `params`.
#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct Rule {
    /// The second chance, from 0 to 1. By default 0.1.
    #[params(min = 0, max = 1)]
    chance: Option<f64>,
}

impl BannerRule for Rule {
    type State = ();

    fn featured(&self, pull: &Pull<()>) -> Option<bool> {
        let is_lost = pull.tier() == BEST && !pull.featured();
        is_lost.then(|| pull.chance(self.chance.unwrap_or(0.1)))
    }
}

banner_rule!(Rule);

#[cfg(test)]
mod tests {
    use pullsmith_sdk::fake::Fake;

    use super::*;

    #[test]
    fn a_lost_flip_can_be_won_after_all() {
        let pull = Fake { tier: BEST, featured: false, dice: vec![0], ..Fake::default() }.pull::<Rule>();
        assert_eq!(Rule { chance: None }.featured(&pull), Some(true));
    }
}
