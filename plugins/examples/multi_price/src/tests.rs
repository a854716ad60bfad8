use pullsmith_sdk::fake::Fake;

use super::*;

#[test]
fn only_that_many_at_once_have_the_price() {
    let price = |request_size| {
        let pull = Fake { request_size, ..Fake::default() }.pull::<MultiPrice>();
        BannerRule::price(&MultiPrice { count: 10, amount: 8 }, &pull).map(|price| price.amount)
    };
    assert_eq!([9, 10, 20].map(price), [None, Some(8), None]);
}
