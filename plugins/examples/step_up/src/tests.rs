use pullsmith_sdk::fake::{Fake, tier};

use super::*;

fn rule() -> StepUp {
    let steps = [(3, 1, None), (5, 4, Some("rare".to_owned()))];
    StepUp { steps: steps.map(|(count, amount, tier)| Step { count, amount, tier }).into() }
}

/// The host rolls the last tier.
fn request(state: &str, request_size: u32, request_index: u32) -> Fake {
    let tiers = ["legendary", "rare", "common"].map(tier).into();
    Fake { state: state.into(), request_size, request_index, tiers, tier: 2, ..Fake::default() }
}

#[test]
fn steps_are_priced_in_turn_and_begin_again() {
    for (state, size, amount, next) in [("", 3, 1, 1), ("1", 5, 4, 0)] {
        let pull = request(state, size, 0).pull::<StepUp>();
        assert_eq!(rule().price(&pull).unwrap().amount, amount);
        rule().paid(&pull);
        assert_eq!(pull.state(), next);
    }
}

#[test]
fn only_a_steps_last_pull_is_raised() {
    assert_eq!([3, 4].map(|index| request("1", 5, index).play(&rule()).tier), [2, 1]);
    assert_eq!(Fake { tier: BEST, ..request("1", 5, 4) }.play(&rule()).tier, BEST);
}

#[test]
fn another_size_is_refused_or_else_is_no_step() {
    let pull = request("", 10, 0).pull::<StepUp>();
    rule().paid(&pull);
    assert_eq!((rule().refusal(&pull), rule().price(&pull), pull.state()), (None, None, 0));
    let strict = Fake { may: vec![Power::Refuse], ..request("", 10, 0) }.pull::<StepUp>();
    assert_eq!(rule().refusal(&strict), Some(text!("size", count = 3)));
}
