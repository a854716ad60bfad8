//! Reads and edits the game's `server.properties`.

use java_properties::{LineContent, PropertiesIter};

use crate::lines::{byte_lines, is_ended, line_ending};

/// Finds the last value of `key`.
///
/// Lines that cannot be read are skipped. The library refuses an emoji that Java wrote as two `\u` escapes,
/// and one of those in the `motd` must not hide the password.
pub fn property(text: &str, key: &str) -> Option<String> {
    let lines = PropertiesIter::new_with_encoding(text.as_bytes(), encoding_rs::UTF_8).flatten();
    let values = lines.filter_map(|line| match line.consume_content() {
        LineContent::KVPair(name, value) => (name == key).then_some(value),
        LineContent::Comment(_) => None,
    });
    values.last()
}

/// Tells whether a line ends in a backslash that joins the next one to it.
fn goes_on(line: &[u8]) -> bool {
    let text = line.strip_suffix(b"\n").unwrap_or(line);
    text.strip_suffix(b"\r").unwrap_or(text).iter().rev().take_while(|byte| **byte == b'\\').count() % 2 == 1
}

/// Splits a file into its comments and its entries, each with its line endings.
fn entries(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut entries: Vec<Vec<u8>> = Vec::new();
    for line in byte_lines(bytes) {
        let is_open = |entry: &&mut Vec<u8>| {
            !matches!(entry.trim_ascii_start().first(), Some(b'#' | b'!')) && goes_on(entry)
        };
        match entries.last_mut().filter(is_open) {
            Some(entry) => entry.extend(line),
            None => entries.push(line.to_vec()),
        }
    }
    entries
}

/// Returns the file with `key` set to `value`, which has no backslash. Every other byte stays as it was.
pub fn with_property(bytes: &[u8], key: &str, value: &str) -> Vec<u8> {
    // In a file of mixed endings, a CR and another line's LF would become one ending, so each line keeps to its own.
    let ending_of = |entry: &[u8]| {
        let own = ["\r\n", "\n", "\r"].into_iter().find(|own| entry.ends_with(own.as_bytes()));
        own.unwrap_or(line_ending(bytes))
    };
    let (mut entries, line) = (entries(bytes), |ending: &str| format!("{key}={value}{ending}").into_bytes());
    match entries.iter().rposition(|entry| property(&String::from_utf8_lossy(entry), key).is_some()) {
        Some(index) => entries[index] = line(ending_of(&entries[index])),
        None => {
            let last = entries.last().cloned().unwrap_or(b"\n".into());
            let (ending, breaks) =
                (ending_of(&last), usize::from(!is_ended(&last)) + usize::from(goes_on(&last)));
            entries.extend([ending.repeat(breaks).into_bytes(), line(ending)]);
        }
    }
    entries.concat()
}

#[cfg(test)]
mod tests {
    use super::{property, with_property};

    #[test]
    fn only_the_line_that_counts_is_replaced() {
        let cases: [(&[u8], &[u8]); 10] = [
            (b"#\nb=\\\r", b"#\nb=\\\r\ra=1\r"),
            (b"#\ra=0\r\nb=2\n", b"#\ra=1\r\nb=2\n"),
            (b"b=2\ra=0\rc=3\r", b"b=2\ra=1\rc=3\r"),
            (b"b=2\rc=3", b"b=2\rc=3\ra=1\r"),
            (b"", b"a=1\n"),
            (b"a=0\r\nmotd=caf\xe9 \\\\\r\n a : 2", b"a=0\r\nmotd=caf\xe9 \\\\\r\na=1\r\n"),
            (b"#a=0 \\\na=one \\\n  two\nb=2\n", b"#a=0 \\\na=1\nb=2\n"),
            (b"motd=x \\\na=0\n", b"motd=x \\\na=0\na=1\n"),
            (b"ab=0", b"ab=0\na=1\n"),
            (b"motd=x\\", b"motd=x\\\n\na=1\n"),
        ];
        for (before, after) in cases {
            assert_eq!(with_property(before, "a", "1"), after);
            assert_eq!(property(&String::from_utf8_lossy(after), "a").unwrap(), "1");
        }
    }
}
