//! Installs the lines that give `/gacha`, for whichever program on the server can run them.

use std::fs;

use pullsmith_content::{byte_lines, is_ended, line_ending};

use crate::edits::Edit;
use crate::game_folder::GameFolder;
use crate::mods::{CARPET, KUBEJS};
use crate::step::{Part, Step};

fn indent_of(line: &[u8]) -> usize {
    line.iter().take_while(|byte| **byte == b' ').count()
}

fn is_content(line: &&[u8]) -> bool {
    !matches!(line.trim_ascii_start().first(), None | Some(b'#'))
}

/// Returns Paper's `commands.yml` with the aliases of `ours` that it lacks, or `None` if its own are not a plain block.
fn with_aliases(theirs: &[u8], ours: &str) -> Option<Vec<u8>> {
    let ending = line_ending(theirs);
    let lines = byte_lines(theirs);
    let at = lines.iter().position(|line| line.starts_with(b"aliases:")).unwrap_or(lines.len());
    let (head, rest) =
        lines[at..].split_first().map_or((&b"aliases:"[..], &[][..]), |(head, rest)| (*head, rest));
    let block: Vec<&[u8]> =
        rest.iter().copied().filter(is_content).take_while(|line| indent_of(line) > 0).collect();
    let indent = " ".repeat(block.first().map_or(2, |line| indent_of(line)));

    let entries: Vec<&str> =
        ours.lines().skip_while(|line| *line != "aliases:").skip(1).map(str::trim).collect();
    let is_missing = |pair: &&[&str]| {
        !block.iter().any(|line| line.starts_with(format!("{indent}{}", pair[0]).as_bytes()))
    };
    let added: String = entries
        .chunks(2)
        .filter(is_missing)
        .flatten()
        .map(|line| format!("{indent}{line}{ending}"))
        .collect();
    let head = match head["aliases:".len()..].trim_ascii() {
        _ if added.is_empty() => return Some(theirs.to_vec()),
        b"{}" | b"[]" => b"aliases:",
        [] | [b'#', ..] => head,
        _ => return None,
    };
    let mut edited = lines[..at].concat();
    for part in [head, added.as_bytes()] {
        edited.extend(if !edited.is_empty() && !is_ended(&edited) { ending } else { "" }.as_bytes());
        edited.extend(part);
    }
    Some([edited, rest.concat()].concat())
}

/// There is no step on a server that runs none of those programs. A script of the same name is the owner's, and stays.
pub fn step(game: &GameFolder) -> Option<Step> {
    let of = |program: &'static str| {
        pullsmith_datapack::aliases()
            .into_iter()
            .filter_map(move |(path, text)| Some((path.strip_prefix(program)?.to_owned(), text)))
    };
    let commands = game.path.join("commands.yml");
    if let Ok(theirs) = fs::read(&commands) {
        return Some(match with_aliases(&theirs, &of("paper/").next()?.1) {
            Some(edited) => {
                Step::new(Part::Alias, (edited != theirs).then_some(Edit::Rewrite(commands, edited)))
            }
            None => Step::waiting(
                Part::Alias,
                "Add the lines of dist/aliases/paper/commands.yml to the server's commands.yml.",
            ),
        });
    }
    let (program, folder) = match (game.mods.jar(CARPET), game.mods.jar(KUBEJS)) {
        (Some(_), _) => ("carpet/", game.world.join("scripts")),
        (None, Some(_)) => ("kubejs/", game.path.join("kubejs/server_scripts")),
        (None, None) => return None,
    };
    let missing =
        of(program).map(|(name, text)| (folder.join(name), text)).filter(|(path, _)| !path.exists());
    Some(Step::new(Part::Alias, missing.map(|(path, text)| Edit::Install(path, text.into_bytes()))))
}

#[cfg(test)]
mod tests {
    use super::with_aliases;

    #[test]
    fn aliases_join_the_owners_own_at_their_indent() {
        const OURS: &str = "# x\naliases:\n  a:\n  - one\n  b:\n  - two\n";
        let cases = [
            ("x: 1", "x: 1\naliases:\n  a:\n  - one\n  b:\n  - two\n"),
            ("aliases: {}\nx: 1\n", "aliases:\n  a:\n  - one\n  b:\n  - two\nx: 1\n"),
            (
                "aliases: # mine\r\n# c\r\n    a:\r\n    - own\r\nb: 1",
                "aliases: # mine\r\n    b:\r\n    - two\r\n# c\r\n    a:\r\n    - own\r\nb: 1",
            ),
        ];
        for (before, after) in cases {
            assert_eq!(String::from_utf8(with_aliases(before.as_bytes(), OURS).unwrap()).unwrap(), after);
            assert_eq!(with_aliases(after.as_bytes(), OURS).unwrap(), after.as_bytes());
        }
        assert_eq!(with_aliases(b"aliases: {c: [x]}", OURS), None);
    }
}
