//! Content that comes from Windows, or is bound for it.

use pullsmith_content::replace_file;
use pullsmith_fixture::{Fixture, GACHA, MINI};

use crate::check;

fn with_settings(text: &str) -> Fixture {
    Fixture::new(&[&format!("//- config/server.toml\n{text}")])
}

#[test]
fn a_windows_path_in_double_quotes_says_how_to_write_it() {
    for text in [
        r#"database = "C:\Users\Ash\ledger.db""#,
        r#"database = "D:\data\ledger.db""#,
        r#"database = "C:\temp\new.db""#,
        r#"pack.cobblemon = "mods\fabric.jar""#,
        r#"pack.merge = ["packs\town.zip"]"#,
    ] {
        check(&with_settings(text), &["error … write a Windows path with `/`"]);
    }
}

#[cfg(unix)]
#[test]
fn a_drive_letter_gets_a_warning_elsewhere() {
    check(&with_settings(r"database = 'C:\cards\ledger.db'"), &["warning … a Windows path"]);
}

#[cfg(unix)]
#[test]
fn a_reserved_name_loads_with_a_warning() {
    let banner = |id: &str| Fixture::new(&[GACHA, &format!("//- config/banners/{id}.ron\n(name: \"X\")")]);
    for id in ["con", "nul", "com1", "aux.summer"] {
        check(&banner(id), &["warning … Windows reserves"]);
    }
    for id in ["console", "com10", "summer.con"] {
        check(&banner(id), &[]);
    }
    check(&Fixture::new(&[&MINI.replace("/demo/", "/prn/")]), &["warning … reserves the name `prn`"]);
    check(&Fixture::new(&[&MINI.replace("\"red\"", "\"lpt1\"")]), &["warning … reserves the name `lpt1`"]);
}

#[test]
fn a_file_that_is_open_is_replaced_and_no_draft_is_left() {
    let files = Fixture::new(&["//- out/a.json\nold", "//- out/folder/kept\n"]);
    let _reader = std::fs::File::open(files.path("out/a.json")).unwrap();
    replace_file(&files.path("out/a.json"), b"new").unwrap();
    assert_eq!(files.read("out/a.json"), "new");
    assert!(replace_file(&files.path("out/folder"), b"new").is_err());
    assert_eq!(std::fs::read_dir(files.path("out")).unwrap().count(), 2);
}
