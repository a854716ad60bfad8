use pullsmith_sdk::fake::{Fake, pokemon};

use super::*;

const RULE: ChosenTarget = ChosenTarget { misses: 2 };

/// The host rolls Zapdos, which is not featured.
fn with(state: &str) -> Fake {
    let pools = vec![[vec![pokemon("mew", 1), pokemon("mewtwo", 1)], vec![pokemon("zapdos", 1)]]];
    Fake { pools, state: state.into(), ..Fake::default() }
}

#[test]
fn the_win_after_two_misses_is_the_target() {
    let once = with(r#"["mewtwo",0]"#).play(&RULE);
    let twice = with(&once.state).play(&RULE);
    assert_eq!((twice.featured, &twice.state[..]), (false, r#"["mewtwo",2]"#));
    let won = with(&twice.state).play(&RULE);
    assert_eq!((won.featured, won.entry, &won.state[..]), (true, 1, r#"["mewtwo",0]"#));
}

#[test]
fn only_another_target_clears_the_count() {
    let pull = with(r#"["mew",1]"#).pull::<ChosenTarget>();
    RULE.chosen(&pull, "mew".into());
    assert_eq!(pull.state(), ("mew".into(), 1));
    RULE.chosen(&pull, "mewtwo".into());
    assert_eq!(pull.state(), ("mewtwo".into(), 0));
}

#[test]
fn a_target_that_is_no_longer_featured_counts_as_none() {
    let fake = with(r#"["lugia",2]"#);
    assert_eq!(RULE.choice(&fake.clone().pull::<ChosenTarget>()).unwrap().chosen, None);
    assert!(!fake.play(&RULE).featured);
}
