use std::path::Path;

use pullsmith_fixture::eventually;
use pullsmith_ledger::{Books, IdempotencyKey, Ledger, LedgerError, PlayerRef};

fn named(name: &str) -> PlayerRef {
    name.parse().unwrap()
}

fn refusal(path: &Path) -> LedgerError {
    let before = std::fs::read(path).unwrap();
    let error = Ledger::open(path).err().expect("it is refused");
    assert_eq!(std::fs::read(path).unwrap(), before);
    error
}

#[test]
fn what_is_not_a_ledger_of_ours_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let [newer, foreign, text] = ["newer", "foreign", "text"].map(|name| folder.path().join(name));
    drop(Ledger::open(&newer).unwrap());
    rusqlite::Connection::open(&newer).unwrap().pragma_update(None, "user_version", 999).unwrap();
    rusqlite::Connection::open(&foreign).unwrap().execute_batch("CREATE TABLE homes (x)").unwrap();
    std::fs::write(&text, "notes ".repeat(100)).unwrap();
    assert!(matches!(refusal(&newer), LedgerError::Newer { found: 999, .. }));
    assert!(refusal(&foreign).to_string().contains("another program's database"));
    assert!(refusal(&text).to_string().contains("not a database"));
}

#[test]
fn players_are_uuids_or_names() {
    assert_eq!(named("069A79F444E94726A5BEFCA90E38AAF5"), named("069a79f4-44e9-4726-a5be-fca90e38aaf5"));
    assert_eq!(named(".New_Name").key(), ".new_name");
    for text in ["", "@a", "Ash Ketchum", "seventeen_letters", "x'; DROP--", ".", "é"] {
        assert!(text.parse::<PlayerRef>().is_err(), "{text}");
    }
}

#[test]
fn a_write_ahead_log_that_grew_under_a_reader_is_emptied_once_that_reader_renews_its_view() {
    let folder = tempfile::tempdir().unwrap();
    let ledger = Ledger::open(&folder.path().join("ledger")).unwrap();
    let log_size = || folder.path().join("ledger-wal").metadata().unwrap().len();
    let mut keys = (0..).map(|number: u32| IdempotencyKey { scope: "admin".into(), key: number.to_string() });
    let mut write = |bytes: usize| {
        let key = keys.next().unwrap();
        ledger.write(move |books| books.store_answer(&key, "", &"x".repeat(bytes))).unwrap();
    };
    let long_read = |books: &Books<'_>| {
        books.tokens().all()?;
        (0..3).for_each(|_| write(4 << 20));
        assert!(log_size() > 12 << 20);
        eventually("the log to be emptied", || {
            books.renew_view().unwrap();
            write(1);
            (log_size() < 1 << 20).then_some(())
        });
        Ok::<_, LedgerError>(())
    };
    ledger.read(long_read).unwrap();
}
