use pullsmith_sdk::fake::{Fake, tier};

use super::*;

#[test]
fn only_each_days_first_pull_is_raised() {
    let mut state = String::new();
    for (day, hour, expected) in [(1, 9, 1), (1, 23, 2), (2, 0, 1)] {
        let tiers = ["legendary", "rare", "common"].map(tier).into();
        let fake = Fake { tiers, tier: 2, state, ..Fake::at((2027, 3, day), (hour, 0)) };
        let played = fake.play(&DailyFirst { tier: "rare".into() });
        assert_eq!(played.tier, expected);
        state = played.state;
    }
}
