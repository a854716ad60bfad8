//! The `serve` processes that share a ledger.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::transaction::Books;
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Node {
    /// Its machine and its content root.
    pub name: String,
    /// The revision that its files compile to. Null while they have errors.
    pub files: Option<String>,
    pub publishes: bool,
}

/// The nodes, within one transaction.
#[derive(Clone, Copy)]
pub struct Nodes<'a>(&'a Books<'a>);

impl Books<'_> {
    pub fn nodes(&self) -> Nodes<'_> {
        Nodes(self)
    }
}

impl Nodes<'_> {
    /// The nodes that have reported since that time.
    pub fn seen_since(&self, since: Timestamp) -> Result<Vec<Node>> {
        let sql = "SELECT name, files, publishes FROM nodes WHERE seen >= ?1 ORDER BY 1";
        let rows = self.0.rows(sql, [since.as_millisecond()])?.into_iter();
        Ok(rows.map(|(name, files, publishes)| Node { name, files, publishes }).collect())
    }

    /// Records that the node is alive, and forgets the nodes that have not reported `since`.
    pub fn report(&self, node: &Node, now: Timestamp, since: Timestamp) -> Result<()> {
        self.0
            .send("DELETE FROM nodes WHERE name = ?1 OR seen < ?2", (&node.name, since.as_millisecond()))?;
        if node.publishes {
            self.0.send("UPDATE nodes SET publishes = 0 WHERE publishes = 1", [])?;
        }
        let row = (&node.name, &node.files, node.publishes, now.as_millisecond());
        self.0.send("INSERT INTO nodes VALUES (?1, ?2, ?3, ?4)", row)
    }

    pub fn forget(&self, name: &str) -> Result<()> {
        self.0.send("DELETE FROM nodes WHERE name = ?1", [name])
    }
}
