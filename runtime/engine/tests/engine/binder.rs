use pullsmith_engine::{Engine, Event, Receipt, Request, Result};
use pullsmith_engine::{Trade, TradeOffer};
use pullsmith_fixture::{ECONOMY, GACHA, MINI, TO_BINDER};

use crate::{World, give, give_cards, give_packs, key, named, open, race, refused};

/// Ash holds two of card 3 and one of card 1, Misty one of card 2, and Brock one of card 4.
fn world() -> World {
    let world = World::new(&[GACHA, MINI, ECONOMY, &format!("//- config/server.toml\n{TO_BINDER}")]);
    for (player, number, copies) in [("Ash", 3, 2), ("Ash", 1, 1), ("Misty", 2, 1), ("Brock", 4, 1)] {
        world.ask(player, give_cards(number, copies)).unwrap();
    }
    world
}

fn offer(world: &World, (from, to): (&str, &str), give: &[u32], want: &[u32]) -> Result<Trade> {
    let cards = |numbers: &[u32]| numbers.iter().map(|number| format!("mini/{number}")).collect();
    world.engine.play().offer_trade(
        &named(from),
        TradeOffer { to: to.into(), give: cards(give), want: cards(want) },
        None,
    )
}

fn accept(world: &World, player: &str, trade: &Trade) -> Result<Receipt> {
    world.engine.play().accept_trade(&named(player), &trade.id, None)
}

fn dust(number: u32, count: u32) -> Request {
    Request::Dust { card: format!("mini/{number}"), count, only_duplicates: false }
}

fn craft(number: u32) -> Request {
    Request::Craft { card: format!("mini/{number}"), only_missing: true }
}

fn completions(world: &World, player: &str) -> usize {
    world.history(player).iter().filter(|it| matches!(it.event, Event::Complete { .. })).count()
}

#[test]
fn opened_cards_stay_in_the_binder_only_where_the_owner_says_so() {
    for (settings, held, owed) in [(TO_BINDER, 3, 0), ("", 0, 3)] {
        let world = World::new(&[MINI, &format!("//- config/server.toml\n{settings}")]);
        world.ask("Ash", give_packs(1)).and_then(|_| world.ask("Ash", open(1))).unwrap();
        assert_eq!((world.held("Ash").len(), world.player("Ash").rewards_owed), (held, owed));
        assert_eq!(world.faults(), [""; 0]);
    }
}

#[test]
fn duplicates_become_dust_and_dust_makes_a_missing_card() {
    let world = world();
    world.ask("Ash", give_cards(3, 7)).unwrap();
    let sell_all = || world.ask("Ash", Request::DustDuplicates { set: None });
    assert_eq!(sell_all().unwrap().changes.received["dust"], 40);
    assert_eq!((refused(sell_all()), refused(world.ask("Ash", dust(3, 2)))), ("no_duplicates", "cannot_pay"));
    let last_copy = Request::Dust { card: "mini/3".into(), count: 1, only_duplicates: true };
    assert_eq!(refused(world.ask("Ash", last_copy)), "no_duplicates");

    assert_eq!([3, 2].map(|number| refused(world.ask("Ash", craft(number)))), ["already_held", "cannot_pay"]);
    assert_eq!(refused(world.ask("Misty", craft(1))), "cannot_craft");
    assert_eq!(world.ask("Ash", craft(5)).unwrap().changes.paid["dust"], 40);
    assert_eq!(world.ask("Ash", dust(1, 1)).unwrap().changes.received["dust"], 100);
    assert_eq!(world.held("Ash"), [(3, 1), (5, 1)]);
    assert_eq!(
        Vec::from_iter(world.player("Ash").collection["demo:mini"].cards.clone()),
        [(1, 1), (3, 9), (5, 1)]
    );
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_set_is_finished_once_by_whatever_brings_its_last_card() {
    let world = world();
    world.ask("Ash", dust(1, 1)).unwrap();
    [4, 5, 6].into_iter().for_each(|number| drop(world.ask("Ash", give_cards(number, 1)).unwrap()));
    assert_eq!(completions(&world, "Ash"), 0);
    accept(&world, "Misty", &offer(&world, ("Ash", "Misty"), &[3], &[2]).unwrap()).unwrap();
    assert_eq!((completions(&world, "Ash"), world.player("Ash").balances["gem"]), (1, 7));
    world
        .ask("Ash", dust(2, 1))
        .and_then(|_| world.ask("Ash", give("dust", 100)))
        .and_then(|_| world.ask("Ash", give_cards(2, 1)))
        .unwrap();
    assert_eq!((completions(&world, "Ash"), world.faults()), (1, vec![]));
}

#[test]
fn a_trade_is_one_receipt_in_both_histories() {
    let world = world();
    let trade = offer(&world, ("Ash", "misty"), &[3, 3], &[2]).unwrap();
    assert_eq!(
        (refused(accept(&world, "Ash", &trade)), refused(accept(&world, "Brock", &trade))),
        ("own_trade", "not_found")
    );
    let again = || world.engine.play().accept_trade(&named("Misty"), &trade.id, key("web", "1")).unwrap();
    let receipt = again();
    assert_eq!((again(), refused(accept(&world, "Misty", &trade))), (receipt.clone(), "trade_closed"));
    assert_eq!(
        ["Ash", "Misty"].map(|player| world.history(player).remove(0).id),
        [receipt.id.clone(), receipt.id]
    );
    assert_eq!((world.held("Ash"), world.held("Misty")), (vec![(1, 1), (2, 1)], vec![(3, 2)]));
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_card_that_is_offered_in_two_trades_moves_once() {
    let world = world();
    let trades = [("Misty", 2), ("Brock", 4)]
        .map(|(to, card)| (to, offer(&world, ("Ash", to), &[1], &[card]).unwrap()));
    let engines = [&world.engine, &Engine::open(&world.root).unwrap().0];
    let outcomes = race(2, |index| {
        engines[index].play().accept_trade(&named(trades[index].0), &trades[index].1.id, None)
    });
    assert_eq!(
        outcomes.into_iter().filter_map(Result::err).map(|it| it.code()).collect::<Vec<_>>(),
        ["cannot_pay"]
    );
    let mut all = ["Ash", "Misty", "Brock"].map(|player| world.held(player)).concat();
    all.sort_unstable();
    assert_eq!((all, world.faults()), (vec![(1, 1), (2, 1), (3, 2), (4, 1)], vec![]));
    assert!(!world.engine.play().trades(&named("Ash")).unwrap().trades[0].possible);
}

#[test]
fn an_offer_can_be_cancelled_and_expires() {
    let world = world();
    let [first, second, third] = [(); 3].map(|()| offer(&world, ("Ash", "Misty"), &[1], &[]).unwrap());
    for (player, trade) in [("Ash", &first), ("Misty", &second)] {
        world.engine.play().cancel_trade(&named(player), &trade.id, None).unwrap();
        assert_eq!(refused(accept(&world, "Misty", trade)), "trade_closed");
    }
    world.set_time("2027-01-03T11:59:59Z");
    assert_eq!(world.engine.play().trades(&named("Misty")).unwrap().trades.len(), 1);
    world.set_time("2027-01-03T12:00:00Z");
    assert_eq!(refused(accept(&world, "Misty", &third)), "trade_closed");
}

#[test]
fn an_offer_that_cannot_be_is_refused() {
    let world = world();
    world.ask("Ash", give_cards(3, 70)).unwrap();
    offer(&world, ("Ash", "Misty"), &[3; 64], &[]).unwrap();
    let wrong = [
        ("Misty", &[3; 65][..]),
        ("Misty", &[]),
        ("Misty", &[1, 1]),
        ("Misty", &[7]),
        ("Ash", &[1]),
        ("Gary", &[1]),
    ];
    assert_eq!(
        wrong.map(|(to, give)| refused(offer(&world, ("Ash", to), give, &[]))),
        ["invalid", "invalid", "cannot_pay", "not_found", "own_trade", "unknown_player"]
    );
    world.edit("config/server.toml", "cards.", "cards.trading = false\ncards.");
    assert_eq!(refused(offer(&world, ("Ash", "Misty"), &[1], &[])), "trading_off");
}

#[test]
fn a_refund_says_which_cards_it_cannot_take_back() {
    let world = world();
    let grant = world.ask("Misty", give_cards(5, 3)).unwrap();
    let trade = accept(&world, "Ash", &offer(&world, ("Misty", "Ash"), &[5, 5], &[1]).unwrap()).unwrap();
    let refund = world.refund(&grant);
    assert_eq!(refund.kept, ["2 × mini/5 (regular)"]);
    assert_eq!(world.held("Misty"), [(1, 1), (2, 1)]);

    world.ask("Misty", dust(1, 1)).unwrap();
    let refund = world.refund(&trade);
    let kept = ["2 × mini/5 (regular) (Ash)", "1 × mini/1 (holo) (Misty)"];
    assert_eq!((refund.kept, world.held("Ash")), (kept.map(String::from).to_vec(), vec![(3, 2), (5, 2)]));

    let whole = accept(&world, "Brock", &offer(&world, ("Ash", "Brock"), &[3, 5], &[4]).unwrap()).unwrap();
    assert!(world.refund(&whole).kept.is_empty());
    assert_eq!((world.held("Ash"), world.held("Brock")), (vec![(3, 2), (5, 2)], vec![(4, 1)]));
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_binder_a_trade_and_a_used_limit_follow_a_name_to_its_uuid() {
    let (world, uuid) = (world(), "069a79f444e94726a5befca90e38aaf5");
    world.ask(uuid, give_cards(3, 1)).and_then(|_| world.ask("Ash", crate::buy_offer("starter", 1))).unwrap();
    let trade = offer(&world, ("Ash", "Misty"), &[1], &[2]).unwrap();
    world.engine.admin().identify(&named(uuid), &named("Ash")).unwrap();
    accept(&world, "Misty", &trade).unwrap();
    assert_eq!(refused(world.ask(uuid, crate::buy_offer("starter", 1))), "limit_reached");
    assert_eq!((world.held(uuid), world.faults()), (vec![(2, 1), (3, 3)], vec![]));
}
