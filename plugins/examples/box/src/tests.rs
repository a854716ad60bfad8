use pullsmith_sdk::fake::{Fake, pokemon};

use super::*;

fn with(state: &str, pidgeys: u64) -> Fake {
    let pools = vec![[vec![], vec![pokemon("mew", 1), pokemon("pidgey", pidgeys)]]];
    Fake { pools, state: state.into(), ..Fake::default() }
}

fn stock(fake: Fake) -> Vec<Weight> {
    PrizeBox {}.weigh(&fake.pull::<PrizeBox>())
}

#[test]
fn prizes_leave_until_the_box_refills() {
    let mut state = String::new();
    for (entry, left) in [(1, [1, 1]), (0, [0, 1]), (1, [1, 2])] {
        state = Fake { entry, ..with(&state, 2) }.play(&PrizeBox {}).state;
        assert_eq!(stock(with(&state, 2)), [Weight::Stock(left.into())]);
    }
    assert_eq!(state, "");
}

#[test]
fn an_edited_box_is_full() {
    let state = with("", 2).play(&PrizeBox {}).state;
    assert_eq!(stock(with(&state, 3)), [Weight::Stock(vec![1, 3])]);
}
