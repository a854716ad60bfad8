//! Paths into data, such as `queue[0]`, `reward{k:"card"}` and `Inventory[{Slot:-106b}].components`.

use crate::nbt::Nbt;
use crate::reader::{Reader, Result};

#[derive(Clone)]
enum Node {
    Key(String),
    Filter(Nbt),
    /// A negative one counts from the end.
    Index(i32),
    /// The elements that match. For `[]` the pattern is absent.
    Elements(Option<Nbt>),
}

fn position(index: i32, length: usize) -> Option<usize> {
    usize::try_from(if index < 0 { length as i32 + index } else { index }).ok()
}

#[derive(Clone)]
pub struct Path(Vec<Node>);

impl Path {
    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let mut nodes = Vec::new();
        while !reader.rest.is_empty() && !reader.eat(" ") {
            let follows_key = matches!(nodes.last(), None | Some(Node::Key(_)));
            nodes.push(if reader.rest.starts_with('{') && follows_key {
                Node::Filter(reader.nbt()?)
            } else if reader.eat("[]") {
                Node::Elements(None)
            } else if reader.eat("[") {
                let node = match reader.nbt()? {
                    Nbt::Int(index) => Node::Index(index),
                    pattern @ Nbt::Compound(_) => Node::Elements(Some(pattern)),
                    _ => return reader.syntax("Invalid NBT path element"),
                };
                reader.expect("]").map(|()| node)?
            } else {
                reader.eat(".");
                match (reader.quoted()?, reader.take_while(|letter| !" \"'[].{}".contains(letter))) {
                    (None, "") => return reader.syntax("Invalid NBT path element"),
                    (quoted, bare) => Node::Key(quoted.unwrap_or_else(|| bare.to_owned())),
                }
            });
        }
        Ok(Self(nodes))
    }

    pub fn all<'a>(&self, root: &'a Nbt) -> Vec<&'a Nbt> {
        let step = |node: &Node, value: &'a Nbt, found: &mut Vec<&'a Nbt>| match (node, value) {
            (Node::Key(key), _) => found.extend(value.get(key)),
            (Node::Filter(pattern), _) => found.extend(value.matches(pattern).then_some(value)),
            (Node::Index(index), Nbt::List(values)) => {
                found.extend(position(*index, values.len()).and_then(|index| values.get(index)))
            }
            (Node::Elements(pattern), Nbt::List(values)) => found
                .extend(values.iter().filter(|value| pattern.iter().all(|pattern| value.matches(pattern)))),
            _ => {}
        };
        self.0.iter().fold(vec![root], |values, node| {
            let mut found = Vec::new();
            values.into_iter().for_each(|value| step(node, value, &mut found));
            found
        })
    }

    pub fn get<'a>(&self, root: &'a Nbt) -> Option<&'a Nbt> {
        self.all(root).first().copied()
    }

    /// Returns the value at this path, and first puts `blank` there if there is none.
    pub fn entry<'a>(&self, root: &'a mut Nbt, blank: Nbt) -> Option<&'a mut Nbt> {
        let last = self.0.len().checked_sub(1)?;
        self.0.iter().enumerate().try_fold(root, |value, (index, node)| match (node, value) {
            (Node::Key(key), Nbt::Compound(members)) => Some(
                members
                    .entry(key.clone())
                    .or_insert_with(|| if index == last { blank.clone() } else { Nbt::default() }),
            ),
            (Node::Index(index), Nbt::List(values)) => {
                position(*index, values.len()).and_then(|index| values.get_mut(index))
            }
            _ => None,
        })
    }

    pub fn remove(&self, root: &mut Nbt) -> Option<Nbt> {
        let (last, parents) = self.0.split_last().filter(|_| self.get(root).is_some())?;
        let parent =
            if parents.is_empty() { root } else { Self(parents.to_vec()).entry(root, Nbt::default())? };
        match (last, parent) {
            (Node::Key(key), Nbt::Compound(members)) => members.remove(key),
            (Node::Index(index), Nbt::List(values)) => Some(values.remove(position(*index, values.len())?)),
            _ => None,
        }
    }
}
