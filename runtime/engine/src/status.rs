//! Which revision is live, and what keeps the files from going live.

use jiff::Timestamp;
use pullsmith_content::Diagnostic;
use pullsmith_ledger::Node;
use serde::Serialize;
use utoipa::ToSchema;

use crate::handles::Publishing;
use crate::{Engine, Result, locked, nodes};

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Status {
    /// The live revision. Null only if the files have never compiled.
    pub revision: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub since: Option<Timestamp>,
    /// Whether the files hold an edit that could not go live.
    pub blocked: bool,
    pub diagnostics: Vec<Diagnostic>,
    /// Each `serve` that shares a PostgreSQL ledger.
    pub nodes: Vec<Node>,
}

impl Engine {
    /// What is live, and what keeps the files from going live.
    pub fn status(&self) -> Result<Status> {
        self.ledger.read(|books| {
            let (live, mut diagnostics) = (books.live()?, books.diagnostics::<Diagnostic>()?);
            diagnostics.extend(locked(&self.context.unpublished).clone());
            let nodes = books.nodes().seen_since(self.root().now() - nodes::MEMORY)?;
            diagnostics.extend(live.iter().flat_map(|live| nodes::warnings(&nodes, &live.revision)));
            Ok(Status {
                since: live.as_ref().map(|live| live.since),
                revision: live.map(|live| live.revision),
                blocked: diagnostics.iter().any(Diagnostic::is_error),
                diagnostics,
                nodes,
            })
        })
    }
}

impl Publishing<'_> {
    /// The revision that a running `serve` rolls with. None where there is no `serve`.
    pub fn served_revision(&self) -> Result<Option<String>> {
        let live = self.engine.ledger.read(|books| books.live())?;
        Ok(if self.engine.is_served()? { live.map(|live| live.revision) } else { None })
    }
}
