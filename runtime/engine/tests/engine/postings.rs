//! Receipts as lists of postings: escrow, two players, and the released view of them.

use pullsmith_engine::game::Remedy;
use pullsmith_engine::{Asset, Event, Party, Place, Posting, Receipt, Refund, Request, Selection};
use pullsmith_fixture::{GACHA, MINI};
use pullsmith_ledger::{LedgerError, Redemption};
use pullsmith_rules::catalog::Goods;
use serde_json::json;

use crate::{World, give, give_packs, named, open};

const ASH: &str = "00000000-0000-4000-8000-00000000000a";
const MISTY: &str = "00000000-0000-4000-8000-00000000000b";

fn wishes(party: Party, place: Place, amount: i64) -> Posting {
    Posting { party, place, asset: Asset::currency("wish"), amount }
}

fn with_two_wishes_out() -> World {
    let world = World::new(&[GACHA]);
    world.engine.admin().identify(&named(ASH), &named("Ash")).unwrap();
    world.ask("Ash", give("wish", 5)).unwrap();
    let taken = world.ask("Ash", Request::TakeCurrency { currency: "wish".into(), count: 2 }).unwrap();
    assert_eq!(
        taken.postings,
        [wishes(Party::Player, Place::Wallet, -2), wishes(Party::Player, Place::Escrow, 2)]
    );
    world
}

fn redeem(world: &World, player: &str, key: &str) -> bool {
    let goods = Goods::Currency { currency: "wish".into() };
    let redemption = Redemption { server: "main".into(), player: player.into(), taker: ASH.into(), goods };
    world.engine.outbox().redeem(key, redemption).unwrap()
}

/// Posts a swap of Ash's wishes for Misty's coins, which no request makes yet.
fn swap(world: &World, wishes_given: i64, coins_given: i64) -> Result<Receipt, LedgerError> {
    let coins =
        |party, amount| Posting { asset: Asset::currency("coin"), ..wishes(party, Place::Wallet, amount) };
    let postings = vec![
        wishes(Party::Player, Place::Wallet, -wishes_given),
        coins(Party::Player, coins_given),
        coins(Party::Counterparty, -coins_given),
        wishes(Party::Counterparty, Place::Wallet, wishes_given),
    ];
    let grant = world.history("Ash").pop().unwrap();
    let receipt = Receipt { counterparty: Some("Misty".into()), postings, ..grant };
    world.ledger().write(move |books| books.post(books.enrol(&named("Ash"))?.id, receipt, None))
}

#[test]
fn the_released_changes_are_a_view_of_the_postings_to_the_wallet() {
    let world = World::new(&[MINI]);
    world.ask("Ash", give_packs(1)).unwrap();
    let opened = world.ask("Ash", open(1)).unwrap();
    let Event::Open { packs, .. } = &opened.event else { panic!("not an opening") };
    let (json, wrapper) = (serde_json::to_value(&opened).unwrap(), &packs[0].wrapper);
    let asset = json!({"kind": "pack", "set": "demo:mini", "wrapper": wrapper});
    assert_eq!(
        json["postings"][0],
        json!({"party": "player", "place": "wallet", "asset": asset, "amount": -1})
    );
    assert_eq!(
        json["changes"]["packs_opened"],
        json!([{"set": "demo:mini", "wrapper": wrapper, "count": 1}])
    );
    let cards: Vec<_> = opened.postings[1..].iter().map(|posting| (posting.place, posting.amount)).collect();
    assert_eq!(cards, [(Place::Collection, 1); 3]);
    assert_eq!(world.history("Ash")[0], opened);
}

#[test]
fn an_item_that_changed_hands_is_one_receipt_with_two_players() {
    let world = with_two_wishes_out();
    assert!(redeem(&world, MISTY, "1"));
    let [redeemed] = &world.history(MISTY)[..] else { panic!("not one receipt") };
    assert_eq!(redeemed.counterparty.as_deref(), Some(ASH));
    assert_eq!(
        redeemed.postings,
        [wishes(Party::Player, Place::Wallet, 1), wishes(Party::Counterparty, Place::Escrow, -1)]
    );
    assert_eq!((world.history("Ash").len(), world.player("Ash").escrow[0].count), (2, 1));
    assert_eq!(world.faults(), [""; 0]);

    world.tamper("UPDATE holdings SET amount = 9 WHERE place = 'escrow'");
    assert_eq!(world.faults(), ["Ash, wish in escrow: the books hold 9, and the receipts come to 1"]);
}

#[test]
fn what_staff_settle_about_an_item_still_adds_up() {
    let world = with_two_wishes_out();
    assert_eq!(["1", "2", "3"].map(|key| redeem(&world, ASH, key)), [true, true, false]);
    world.ledger().write(|books| books.flag_rollback("main", 0)).unwrap();
    assert_eq!(world.engine.admin().settle_all_cases(Remedy::Resend, None).unwrap().ids.len(), 3);
    let ash = world.player("Ash");
    assert_eq!((ash.balances["wish"], ash.escrow[0].count), (6, 2));
    assert_eq!(world.faults(), [""; 0]);
}

#[test]
fn a_receipt_between_two_wallets_is_posted_listed_summed_refunded_and_merged_by_its_postings() {
    let world = World::new(&[GACHA]);
    world.ask("Ash", give("wish", 10)).unwrap();
    world.ask("Misty", give("coin", 50)).unwrap();
    let wallets = || ["Ash", "Misty"].map(|name| json!(world.player(name).balances));
    let sums = || world.engine.admin().audit(None, false).unwrap().faults;
    let short = LedgerError::Short { asset: Asset::currency("coin"), needed: 51, held: 50 };
    assert_eq!(swap(&world, 3, 51), Err(short));

    let id = swap(&world, 3, 20).unwrap().id.unwrap();
    assert_eq!(wallets(), [json!({"coin": 20, "wish": 7}), json!({"coin": 30, "wish": 3})]);
    let hers = world.history("Misty").remove(0);
    assert_eq!(json!([hers.id, hers.player, hers.counterparty]), json!([id, "Misty", "Ash"]));
    assert_eq!(json!([hers.changes.paid, hers.changes.received]), json!([{"coin": 20}, {"wish": 3}]));
    assert_eq!(sums(), [""; 0]);

    let select = Selection { receipts: vec![id], ..Selection::default() };
    let order = Refund { select, confirm: true, reason: "A slip".into(), ..Refund::default() };
    world.engine.admin().refund(&order, "Oak", None).unwrap();
    assert_eq!(wallets(), [json!({"coin": 0, "wish": 10}), json!({"coin": 50, "wish": 0})]);

    swap(&world, 1, 1).unwrap();
    world.ask(MISTY, give("coin", 100)).unwrap();
    world.engine.admin().identify(&named(MISTY), &named("Misty")).unwrap();
    assert_eq!(wallets()[1], json!({"coin": 149, "wish": 1}));
    assert_eq!((world.history("Misty").len(), sums()), (6, vec![]));
}
