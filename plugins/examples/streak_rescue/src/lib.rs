//! A run of lost featured flips on the best tier ends in one that is won for certain.

use pullsmith_sdk::{BEST, Banner, BannerRule, Params, Pull, banner_rule};

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct StreakRescue {}

/// A lost flip adds 1, and a won flip takes 1 off.
#[derive(serde::Serialize, serde::Deserialize)]
struct Streak(u8);

const RESCUE_AT: u8 = 3;

impl Default for Streak {
    fn default() -> Self {
        Self(1)
    }
}

impl BannerRule for StreakRescue {
    type State = Streak;

    fn check(&self, banner: &Banner) -> Result<(), String> {
        let best = &banner.tiers()[BEST as usize];
        if best.guarantee { Ok(()) } else { Err(format!("tier `{}` needs `guarantee: true`", best.id)) }
    }

    fn featured(&self, pull: &Pull<Streak>) -> Option<bool> {
        if pull.tier() != BEST || pull.guaranteed(BEST) {
            return None;
        }
        let (won, streak) = match pull.state() {
            Streak(RESCUE_AT..) => (true, Streak::default()),
            Streak(streak) if pull.featured() => (true, Streak(streak.saturating_sub(1))),
            Streak(streak) => (false, Streak(streak + 1)),
        };
        pull.set_state(streak);
        Some(won)
    }
}

banner_rule!(StreakRescue);

#[cfg(test)]
mod tests {
    use pullsmith_sdk::fake::Fake;

    use super::*;

    fn flip(fake: Fake) -> (Option<bool>, u8) {
        let pull = fake.pull::<StreakRescue>();
        (StreakRescue {}.featured(&pull), pull.state().0)
    }

    #[test]
    fn flips_move_the_streak_and_the_third_is_rescued() {
        assert_eq!(flip(Fake { featured: true, ..Fake::default() }), (Some(true), 0));
        assert_eq!(flip(Fake::default()), (Some(false), 2));
        assert_eq!(flip(Fake { state: "3".into(), ..Fake::default() }), (Some(true), 1));
    }

    #[test]
    fn a_guaranteed_win_and_a_lesser_tier_leave_it() {
        assert_eq!(flip(Fake { state: "3".into(), guaranteed: vec![BEST], ..Fake::default() }), (None, 3));
        assert_eq!(flip(Fake { state: "3".into(), tier: 1, ..Fake::default() }), (None, 3));
    }
}
