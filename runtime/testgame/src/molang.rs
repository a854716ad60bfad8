//! A small part of MoLang: statements of the form `CONDITION ? q.player.add_tag('TAG');` and
//! `q.run_command('TEXT' + q.PATH + …);`.

use crate::reader::{Reader, Result};

type Query<'a> = &'a dyn Fn(&str) -> usize;
type Operation = fn(usize, usize) -> usize;

const OPERATORS: [(&str, Operation); 4] = [
    (" && ", |left, right| usize::from(left != 0 && right != 0)),
    (" >= ", |left, right| usize::from(left >= right)),
    (" > ", |left, right| usize::from(left > right)),
    (" * ", |left, right| left * right),
];

/// Operators have no precedence here, so a script must bracket each operation. `&&` may repeat.
fn value(reader: &mut Reader<'_>, query: Query<'_>) -> Result<usize> {
    if reader.eat("q.player.") {
        return Ok(query(reader.take_while(|letter| letter.is_ascii_lowercase() || "._".contains(letter))));
    }
    if !reader.eat("(") {
        let digits = reader.take_while(|letter| letter.is_ascii_digit());
        return digits.parse().or_else(|_| reader.syntax("Expected a value"));
    }
    let mut result = value(reader, query)?;
    let Some((mark, operation)) = OPERATORS.into_iter().find(|(mark, _)| reader.rest.starts_with(mark))
    else {
        return reader.syntax("Expected an operator");
    };
    while reader.eat(mark) {
        result = operation(result, value(reader, query)?);
    }
    reader.expect(")").map(|()| result)
}

/// Gives the tags that the script adds to the player.
pub fn run(script: &str, query: Query<'_>) -> Result<Vec<String>> {
    let mut tags = Vec::new();
    for statement in script.lines() {
        let mut reader = Reader { rest: statement, is_modern: false };
        let holds = value(&mut reader, query)? != 0;
        reader.expect(" ? q.player.add_tag(")?;
        tags.extend(reader.quoted()?.filter(|_| holds));
        reader.expect(");")?;
        reader.end()?;
    }
    Ok(tags)
}

/// Gives the commands that the script runs. A path that `query` does not know is an error.
pub fn commands(script: &str, query: &dyn Fn(&str) -> Option<String>) -> Result<Vec<String>> {
    let command = |statement| {
        let (mut reader, mut command) = (Reader { rest: statement, is_modern: false }, String::new());
        reader.expect("q.run_command(")?;
        while command.is_empty() || reader.eat(" + ") {
            let part = match reader.eat("q.") {
                true => {
                    query(reader.take_while(|letter| letter.is_ascii_lowercase() || "._".contains(letter)))
                }
                false => reader.quoted()?,
            };
            command += &part.map_or_else(|| reader.syntax("Expected a value"), Ok)?;
        }
        reader.expect(");").and_then(|()| reader.end()).map(|()| command)
    };
    script.lines().map(command).collect()
}
