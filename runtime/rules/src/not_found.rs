//! The error for a name that matches nothing.

/// A name matched nothing. The hint suggests what may have been meant.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}; {hint}")]
pub struct NotFound {
    pub message: String,
    pub hint: String,
}
