//! Ledgers that earlier versions wrote. They are never made again: each new format adds one.
//! Beside each is what `pullsmith player Ash --json` said of it then.

use pullsmith_engine::{Engine, Root};
use pullsmith_fixture::Fixture;
use serde_json::Value;

use crate::{give, key, named, open, pull};

#[test]
fn a_ledger_of_format_1_opens_whole_replays_and_carries_on() {
    let files = Fixture::new(&[]);
    files.write("state/ledger.sqlite", include_bytes!("../ledgers/format_1.sqlite"));
    let engine = Engine::peek(&Root::new(files.root()).unwrap()).unwrap().unwrap();
    let ash = named("Ash");
    let now = serde_json::to_value(engine.player(&ash).unwrap()).unwrap();
    let then: Value = serde_json::from_str(include_str!("../ledgers/format_1.json")).unwrap();
    then.as_object().unwrap().iter().for_each(|(name, held)| assert_eq!(now[name], *held, "{name}"));
    let audit = engine.admin().audit(None, true).unwrap();
    assert_eq!((audit.ok, audit.receipts, audit.under_rules), (true, 14, 0), "{:?}", audit.faults);

    let retried = engine.execute(&ash, give("wish", 40), key("admin", "first")).unwrap();
    assert_eq!(retried.id.as_deref(), Some("2"));
    for request in [open(1), pull("always", 10)] {
        engine.execute(&ash, request, None).unwrap();
    }
    assert!(engine.admin().audit(None, true).unwrap().ok);
}

const ASH: &str = "944cdba2-d2c6-4000-8000-dba2d2c6fed2";

/// The released ledger, in which Ash took two packs as items and redeemed one, after `sql` has changed it.
fn released_after(sql: &str) -> (Fixture, Engine) {
    let files = Fixture::new(&[]);
    files.write("state/ledger.sqlite", include_bytes!("../../../cli/tests/releases/70d5846/ledger.sqlite"));
    rusqlite::Connection::open(files.path("state/ledger.sqlite")).unwrap().execute_batch(sql).unwrap();
    let engine = Engine::peek(&Root::new(files.root()).unwrap()).unwrap().unwrap();
    (files, engine)
}

fn faults(engine: &Engine) -> Vec<String> {
    engine.admin().audit(None, true).unwrap().faults
}

#[test]
fn an_item_that_another_player_redeemed_in_format_1_draws_on_its_takers_escrow() {
    let (_files, engine) = released_after(
        "UPDATE receipts SET player = 3 WHERE kind = 'redeem';
         UPDATE sealed_packs SET count = count + CASE player WHEN 3 THEN 1 ELSE -1 END WHERE wrapper = 'blue'",
    );
    let redeemed = engine.history(&named("Misty"), None, Some("redeem"), 1).unwrap().receipts.remove(0);
    assert_eq!((redeemed.counterparty.as_deref(), redeemed.postings[1].amount), (Some(ASH), -1));
    assert_eq!(faults(&engine), [""; 0]);
}

#[test]
fn escrow_that_staff_raised_in_format_1_gets_a_receipt_and_any_other_surplus_is_reported() {
    let (_files, engine) =
        released_after("UPDATE redemptions SET status = 'closed'; UPDATE escrow SET count = 2");
    let newest = engine.history(&named("Ash"), None, None, 1).unwrap().receipts.remove(0);
    assert_eq!((newest.event.kind(), newest.postings[0].amount, faults(&engine)), ("correction", 1, vec![]));
    let next = engine.execute(&named("Ash"), give("wish", 1), None).unwrap();
    assert_eq!(next.stored_id().unwrap().0, newest.stored_id().unwrap().0 + 1);

    let (_files, engine) = released_after("UPDATE escrow SET count = 2");
    assert!(faults(&engine)[0].ends_with("in escrow: the books hold 2, and the receipts come to 1"));
}

#[test]
fn a_damaged_receipt_does_not_keep_a_ledger_of_format_1_from_opening() {
    let (_files, engine) = released_after("UPDATE receipts SET body = substr(body, 1, 40) WHERE id = 2");
    assert!(engine.admin().replay("2").unwrap_err().to_string().contains("receipt 2 cannot be read"));
    assert!(engine.admin().replay("9").unwrap().matches);
    engine.execute(&named("Ash"), pull("always", 1), None).unwrap();
}
