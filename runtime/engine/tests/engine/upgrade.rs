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
    assert_eq!((audit.ok, audit.receipts, audit.under_rules), (true, 14, 5), "{:?}", audit.faults);

    let retried = engine.execute(&ash, give("wish", 40), key("admin", "first")).unwrap();
    assert_eq!(retried.id.as_deref(), Some("2"));
    for request in [open(1), pull("always", 10)] {
        engine.execute(&ash, request, None).unwrap();
    }
    assert!(engine.admin().audit(None, true).unwrap().ok);
}
