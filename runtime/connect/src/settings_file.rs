//! Sets one key of `config/server.toml`, and keeps the bytes of every other line.

use anyhow::{Context, Result, ensure};
use pullsmith_content::{SERVER_FILE, byte_lines, decode_text, is_ended, line_ending};
use similar::{Algorithm, DiffTag, capture_diff_slices};
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

/// The names that stay keep their spelling and their comments.
fn set_names(old: &mut Array, names: &Array) {
    let holds = |list: &Array, name: &Value| {
        let is_same = |(one, other): (&str, &str)| one.eq_ignore_ascii_case(other);
        list.iter().any(|there| there.as_str().zip(name.as_str()).is_some_and(is_same))
    };
    old.retain(|name| holds(names, name));
    for (index, name) in names.iter().enumerate() {
        if !holds(old, name) {
            old.insert(index.min(old.len()), name.clone());
        }
    }
}

fn set(table: &mut dyn TableLike, path: &[String], value: &Value) -> Option<()> {
    let (key, rest) = path.split_first()?;
    if !rest.is_empty() {
        let mut inner = Table::new();
        inner.set_implicit(true);
        if !table.contains_key(key) {
            table.insert(key, Item::Table(inner));
        }
        return set(table.get_mut(key)?.as_table_like_mut()?, rest, value);
    }
    match (table.get_mut(key).and_then(Item::as_value_mut), value) {
        (Some(Value::Array(old)), Value::Array(names)) => set_names(old, names),
        (Some(old), _) => {
            let comments = old.decor().clone();
            *old = value.clone();
            *old.decor_mut() = comments;
        }
        (None, _) => drop(table.insert(key, Item::Value(value.clone()))),
    }
    Some(())
}

/// The library writes UTF-8 with plain line endings, so the lines that it left alone are taken from the original.
pub fn with_setting(bytes: &[u8], path: &[String], value: &Value) -> Result<Vec<u8>> {
    ensure!(!bytes.contains(&0), "{SERVER_FILE} is saved as UTF-16; save it as UTF-8, and run this again");
    let before = decode_text(bytes);
    let mut document: DocumentMut =
        before.parse().with_context(|| format!("{SERVER_FILE} cannot be read"))?;
    set(document.as_table_mut(), path, value)
        .with_context(|| format!("`{}` cannot be set", path.join(".")))?;
    let after = document.to_string();

    let ending = line_ending(bytes);
    let (mark, rest) = bytes.split_at(if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 });
    let originals = byte_lines(rest);
    let (old, new): (Vec<&str>, Vec<&str>) = (before.lines().collect(), after.lines().collect());
    let mut lines: Vec<Vec<u8>> = Vec::new();
    for (tag, kept, added) in
        capture_diff_slices(Algorithm::Myers, &old, &new).iter().map(|it| it.as_tag_tuple())
    {
        match tag {
            DiffTag::Equal => lines.extend(originals[kept].iter().map(|line| line.to_vec())),
            _ => lines.extend(new[added].iter().map(|line| format!("{line}{ending}").into_bytes())),
        }
    }
    for line in lines.iter_mut().rev().skip(1).filter(|line| !is_ended(line)) {
        line.extend(ending.as_bytes());
    }
    let edited = [mark, &lines.concat()].concat();
    ensure!(
        decode_text(&edited).lines().eq(after.lines()),
        "{SERVER_FILE} is not UTF-8; save it so, and run this again"
    );
    Ok(edited)
}

#[cfg(test)]
mod tests {
    use super::with_setting;

    #[test]
    fn a_key_is_added_wherever_its_table_is_and_the_rest_keeps_its_bytes() {
        let cases: [(&[u8], &[u8]); 7] = [
            (b"a=2\r[game.servers]\r", b"a=2\r[game.servers]\rx = 1\r"),
            (b"", b"[game.servers]\nx = 1\n"),
            (b"\xef\xbb\xbfa=2", b"\xef\xbb\xbfa=2\n\n[game.servers]\nx = 1\n"),
            (
                b"# Pok\xe9mon\r\n[game.servers]\r\n\n[b]\r\n",
                b"# Pok\xe9mon\r\n[game.servers]\r\nx = 1\r\n\n[b]\r\n",
            ),
            (b"[game]\nservers.x  =  0 # mine\n", b"[game]\nservers.x  =  1 # mine\n"),
            (b"game.servers.y = 0\n", b"game.servers.y = 0\ngame.servers.x = 1\n"),
            (b"game = {admins = []}\n", b"game = {admins = [], servers = { x = 1 } }\n"),
        ];
        let path = ["game", "servers", "x"].map(String::from);
        for (before, after) in cases {
            let edited = with_setting(before, &path, &1.into()).unwrap();
            assert_eq!(edited.escape_ascii().to_string(), after.escape_ascii().to_string());
        }
        assert!(with_setting(b"\xff\xfea\0", &path, &1.into()).unwrap_err().to_string().contains("UTF-16"));
    }

    #[test]
    fn a_list_grows_and_keeps_its_spelling_and_comments() {
        let names = toml_edit::Array::from_iter(["ash", "brock", "Misty"]).into();
        let edited = with_setting(b"a = [\n\"Ash\", # Owner\n\"Brock\"]\n", &["a".into()], &names).unwrap();
        assert_eq!(String::from_utf8(edited).unwrap(), "a = [\n\"Ash\", # Owner\n\"Brock\", \"Misty\"]\n");
    }
}
