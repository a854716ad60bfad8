//! A file as people really save it reads like the clean one.

use pullsmith_content::Compiler;
use pullsmith_fixture::{Fixture, GACHA, MINI, MINI_CARDS, MINI_SET};

use crate::{check, check_edit, revision};

#[track_caller]
fn assert_same(file: &str, saved_as: impl Fn(String) -> Vec<u8>) {
    let fixture = Fixture::new(&[MINI, GACHA, "//- config/server.toml\n[starter]\npacks = { mini = 1 }\n"]);
    let clean = revision(&fixture);
    fixture.write(file, saved_as(fixture.read(file)));
    assert_eq!(revision(&fixture).catalog, clean.catalog);
    assert_eq!(revision(&fixture).id, clean.id);
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn any_encoding_and_line_end() {
    for file in [MINI_CARDS, MINI_SET, "config/gacha.ron", "config/server.toml"] {
        assert_same(file, |text| format!("\u{feff}{text}").into());
        assert_same(file, |text| text.replace('\n', "\r\n").into());
        assert_same(file, |text| text.replace('\n', "\r").into());
        assert_same(file, |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes));
        assert_same(file, |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes));

        assert_same(file, |text| encoding_rs::WINDOWS_1252.encode(&text).0.into());
        assert_same(file, |text| text.replace('é', "e\u{301}").trim_end().into());
    }
}

#[test]
fn a_legacy_encoding_is_detected_and_its_guess_is_shown() {
    for (encoding, name) in [
        (encoding_rs::WINDOWS_1251, "Пикачу"),
        (encoding_rs::WINDOWS_1252, "Salamèche"),
        (encoding_rs::SHIFT_JIS, "ピカチュウ"),
        (encoding_rs::EUC_KR, "피카츄 라이츄 파이리"),
    ] {
        let fixture = Fixture::new(&[MINI]);
        let list = fixture.read(MINI_CARDS).replace('é', "e").replace("Onix", name);
        fixture.write(MINI_CARDS, encoding.encode(&list).0);
        assert_eq!(revision(&fixture).catalog.sets["demo:mini"].cards[4].name, name);
        check(&fixture, &[&format!("warning … cards.csv:6 … was read as {}", encoding.name())]);
        assert!(Compiler::new(fixture.root()).compile().diagnostics[0].place.excerpt.contains(name));
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_by_name() {
    let fixture = Fixture::new(&[MINI]);
    fixture.write(MINI_SET, utf16(&fixture.read(MINI_SET), u16::to_le_bytes));
    check(&fixture, &["error … set.json:1:1 … UTF-16 without a byte order mark"]);
}

#[test]
fn a_list_from_a_spreadsheet() {
    for delimiter in [";", "\t", ", ", "|"] {
        assert_same(MINI_CARDS, |text| text.replace(',', delimiter).into());
    }
    assert_same(MINI_CARDS, |text| {
        format!("sep=;\nMy set, first edition;;\n\n{}\n;;\n\n", text.replace(',', ";")).into()
    });
    assert_same(MINI_CARDS, |text| {
        text.replace("\n4,", "\n\n,,\n004,")
            .replace("\n5,", "\n5.0,")
            .replace("rare_holo", "Rare Holo")
            .into()
    });
    assert_same(MINI_CARDS, |text| {
        text.replace("number,name,rarity", "Number, NAME ,\"Rarity\"").replace('\n', ",,\n").into()
    });
    assert_same(MINI_CARDS, |text| text.replace('\n', ",notes\n").into());
}

#[test]
fn the_order_of_rows_and_keys_is_no_part_of_a_set() {
    assert_same(MINI_CARDS, |text| {
        let mut lines: Vec<&str> = text.lines().collect();
        lines[1..].reverse();
        lines.join("\n").into()
    });
    assert_same(MINI_SET, |text| {
        text.replace("\"rare_holo\": 1, \"rare\": 2", "\"rare\": 2, \"rare_holo\": 1").into()
    });
}

#[test]
fn json_with_comments_and_trailing_commas() {
    assert_same(MINI_SET, |text| {
        text.replace("\"name\"", "// why\n/* [ */ \"name\"").replace("} }\n", "}, },\n").into()
    });
    assert_same(MINI_SET, |text| {
        text.replace("\"name\"", "\"$schema\": \"set.json\", \"_comment\": [1], \"name\"").into()
    });
    assert_same(MINI_SET, |text| {
        text.replace("\"common\": 1", "\"_comment\": \"x\", \"common\": 1.0")
            .replace("\"total\"", "\"variants\": null, \"total\"")
            .into()
    });
}

#[test]
fn ron_in_its_other_spellings() {
    assert_same("config/banners/always.ron", |_| {
        "Banner(name: r#\"Always\"#, kind: Permanent, cost: None, pools: {}) // end".into()
    });
    assert_same("config/banners/a.ron", |_| {
        "#![enable(implicit_some)]\n// A\n{\"name\": /* it */ Some(\"A\"), \"pools\": ()}".into()
    });
}

#[test]
fn a_syntax_error_points_at_its_place() {
    check_edit(
        &[MINI],
        MINI_SET,
        "\"total\": 6,",
        "\"total\": 6",
        &["error … set.json:2:29 this is not valid JSON: expected comma"],
    );
    check_edit(&[MINI], MINI_SET, "\"Mini\"", "“Mini”", &["error … set.json:2:11 … straight quotes"]);
    check_edit(
        &[GACHA],
        "config/gacha.ron",
        "\"12%\"",
        "12%",
        &["error … gacha.ron:6:32 this is not valid RON … percentages go in quotes"],
    );
    check(
        &Fixture::new(&["//- config/server.toml\n\nlisten = \n"]),
        &["error … server.toml:2 … not valid TOML"],
    );
}

#[test]
fn a_list_that_cannot_be_read_says_why() {
    check_edit(
        &[MINI],
        MINI_CARDS,
        "rarity",
        "rarty",
        &["error … cards.csv:1:13 unknown column `rarty` | did you mean `rarity`?"],
    );
    check_edit(
        &[MINI],
        MINI_CARDS,
        "5,Onix",
        "# rocks, and such\n#N/A,Onix",
        &["error … cards.csv:7:1 … `#N/A`"],
    );
    check_edit(&[MINI], MINI_CARDS, "number,name,rarity\n", "", &["error … no header row"]);
    check_edit(
        &[MINI],
        MINI_CARDS,
        "Onix",
        "Onix, the rock",
        &["error … cards.csv:6:18 this row has more cells … quotes"],
    );
    check_edit(&[MINI], MINI_CARDS, "Onix", "\"Onix", &["error … cards.csv:6:3 … never closed"]);
}

#[test]
fn nesting_and_size_are_limited() {
    let nested =
        |depth: usize| format!("\"_comment\": {}{}, \"name\"", "[".repeat(depth - 1), "]".repeat(depth - 1));
    check_edit(&[MINI], MINI_SET, "\"name\"", &nested(64), &[]);
    check_edit(&[MINI], MINI_SET, "\"name\"", &nested(65), &["error … limit of 64 levels"]);
    check_edit(&[GACHA], "config/banners/a.ron", "name", &nested(64).replace('"', ""), &[]);
    check_edit(
        &[GACHA],
        "config/banners/a.ron",
        "name",
        &"Some(".repeat(100_000),
        &["error … limit of 64 levels"],
    );

    let fixture = Fixture::new(&[MINI]);
    fixture.write(MINI_SET, vec![b' '; (16 << 20) + 1]);
    check(&fixture, &["error … set.json:1:1 … limit of 16 MiB"]);
}

#[test]
fn a_kept_compiler_sees_an_edit_of_the_same_size_in_the_same_instant() {
    let fixture = Fixture::new(&[MINI]);
    let mut compiler = Compiler::new(fixture.root());
    for name in ["Abra", "Arba", "Baar"] {
        let text = fixture
            .read(MINI_CARDS)
            .lines()
            .map(|row| if row.starts_with("3,") { format!("3,{name},common\n") } else { format!("{row}\n") })
            .collect::<String>();
        std::fs::write(fixture.path(MINI_CARDS), text).unwrap();
        let compilation = compiler.compile();
        assert_eq!(compilation.revision.as_ref().unwrap().catalog.sets["demo:mini"].cards[2].name, name);
        assert!(std::sync::Arc::ptr_eq(&compilation, &compiler.compile()));
    }
}

#[test]
fn a_comma_in_a_number_and_a_shell_comment_get_hints_of_their_own_in_ron() {
    for (line, hint) in
        [("weight: 2,500,", "write a number with no comma"), ("# soon", "a comment begins with //")]
    {
        let files = pullsmith_fixture::Fixture::new(&[]);
        files.write("config/banners/a.ron", format!("(\n  name: \"A\",\n  {line}\n)"));
        let found = pullsmith_content::Compiler::new(files.root()).compile().diagnostics.clone();
        assert!(found[0].hint.starts_with(hint), "{found:?}");
    }
}
