//! Why a request was not carried out. Nothing was charged, unless the text says that this is not known.

use pullsmith_content::{Diagnostic, RestoreError};
use pullsmith_ledger::{LedgerError, LocationError, PlayerRefError, TransferError};
use pullsmith_rules::catalog::NotFound;
use pullsmith_rules::plugin::Fault;

use crate::refusal::{Refusal, StaffRefusal};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    NotFound(#[from] NotFound),
    /// No state of the books would let it succeed.
    #[error("{0}")]
    Invalid(String),
    /// It cannot be done as things stand. `code` and `message` are those of the `refusal`.
    #[error("{message}")]
    Refused { code: &'static str, message: String, refusal: Box<Refusal> },
    #[error("this idempotency key was already used for a different request")]
    KeyReused,
    #[error("the content has errors")]
    Content(Vec<Diagnostic>),
    /// A rule plugin failed. The text names it, and the cause.
    #[error("{0}")]
    Plugin(String),
    /// The disk, the database or the system failed, and a retry may succeed.
    #[error("{0}")]
    Unavailable(String),
}

impl Error {
    /// Why it was refused, with the figures, if it was refused.
    pub fn refusal(&self) -> Option<&Refusal> {
        if let Self::Refused { refusal, .. } = self { Some(refusal) } else { None }
    }

    /// A name for the kind of failure that programs can rely on.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotFound(_) => "not_found",
            Self::Invalid(_) => "invalid",
            Self::Refused { code, .. } => code,
            Self::KeyReused => "key_reused",
            Self::Content(_) => "bad_content",
            Self::Plugin(_) => "plugin_failed",
            Self::Unavailable(_) => "unavailable",
        }
    }
}

/// Refuses a `value` of `what` that is not from 1 to `limit`.
pub(crate) fn within(what: &str, value: impl Into<u64>, limit: impl Into<u64>) -> Result<()> {
    match (value.into(), limit.into()) {
        (0, _) => Err(Error::Invalid(format!("{what} must be at least 1"))),
        (value, limit) if value > limit => {
            Err(Error::Invalid(format!("{what} is {value}, past the limit of {limit}")))
        }
        _ => Ok(()),
    }
}

/// An empty cursor asks for the first page, as no cursor does.
pub(crate) fn parse_cursor<T: std::str::FromStr>(cursor: Option<&str>) -> Result<Option<T>> {
    let parsed = cursor.filter(|cursor| !cursor.is_empty()).map(str::parse).transpose();
    parsed.map_err(|_| Error::Invalid("the cursor must be the `next` of an earlier page".to_owned()))
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused { code: refusal.code(), message: refusal.to_string(), refusal: refusal.into() }
    }
}

impl From<StaffRefusal> for Error {
    fn from(refusal: StaffRefusal) -> Self {
        Refusal::Staff(refusal).into()
    }
}

impl From<LedgerError> for Error {
    fn from(error: LedgerError) -> Self {
        match error {
            LedgerError::Short { asset, needed, held } => Refusal::CannotPay { asset, needed, held }.into(),
            LedgerError::Overfull { asset, limit } => Refusal::WalletFull { asset, limit }.into(),
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<LocationError> for Error {
    fn from(error: LocationError) -> Self {
        Self::Invalid(error.to_string())
    }
}

impl From<TransferError> for Error {
    fn from(error: TransferError) -> Self {
        match error {
            TransferError::Empty(location) => StaffRefusal::NothingToMove { location }.into(),
            TransferError::Exists(path) => StaffRefusal::BackupExists { path }.into(),
            TransferError::Occupied(location) => {
                StaffRefusal::Occupied { location, can_replace: false }.into()
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Plugin(fault.to_string())
    }
}

impl From<RestoreError> for Error {
    fn from(error: RestoreError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<PlayerRefError> for Error {
    fn from(error: PlayerRefError) -> Self {
        Self::Invalid(error.to_string())
    }
}
