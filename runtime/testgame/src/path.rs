//! Paths into data, such as `queue[0]`, `reward{k:"card"}` and `Inventory[{Slot:-106b}].components`.

use crate::nbt::Nbt;
use crate::reader::{Reader, Result};

#[derive(Clone)]
enum Node {
    Key(String),
    Filter(Nbt),
    Index(usize),
    First(Nbt),
}

#[derive(Clone)]
pub struct Path(Vec<Node>);

impl Path {
    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let mut nodes = Vec::new();
        while !reader.rest.is_empty() && !reader.eat(" ") {
            nodes.push(if reader.rest.starts_with('{') {
                Node::Filter(reader.nbt()?)
            } else if reader.eat("[") {
                let node = match reader.nbt()? {
                    Nbt::Int(index @ 0..) => Node::Index(index as usize),
                    pattern @ Nbt::Compound(_) => Node::First(pattern),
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

    pub fn get<'a>(&self, root: &'a Nbt) -> Option<&'a Nbt> {
        self.0.iter().try_fold(root, |value, node| match (node, value) {
            (Node::Key(key), _) => value.get(key),
            (Node::Filter(pattern), _) => value.matches(pattern).then_some(value),
            (Node::Index(index), Nbt::List(values)) => values.get(*index),
            (Node::First(pattern), Nbt::List(values)) => values.iter().find(|value| value.matches(pattern)),
            _ => None,
        })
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
            (Node::Index(index), Nbt::List(values)) => values.get_mut(*index),
            _ => None,
        })
    }

    pub fn remove(&self, root: &mut Nbt) -> Option<Nbt> {
        let (last, parents) = self.0.split_last().filter(|_| self.get(root).is_some())?;
        let parent =
            if parents.is_empty() { root } else { Self(parents.to_vec()).entry(root, Nbt::default())? };
        match (last, parent) {
            (Node::Key(key), Nbt::Compound(members)) => members.remove(key),
            (Node::Index(index), Nbt::List(values)) => Some(values.remove(*index)),
            _ => None,
        }
    }
}
