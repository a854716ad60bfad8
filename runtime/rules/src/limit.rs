//! An owner's cap on how often one player may do or win something.

use jiff::{Span, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::time::{Cadence, Window};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Limit {
    pub count: u32,
    pub per: Per,
}

/// How long a limit's count lasts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Per {
    Day,
    /// A week begins with Monday.
    Week,
    /// One window of the rotation, of a `schedule` or of a run by hand. What is always open has only one run.
    Run,
    Ever,
}

/// The one day, week or run in which uses count together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Period {
    /// The ledger stores counts under it, so its spelling never changes.
    pub name: String,
    pub ends: Option<Timestamp>,
}

/// What a limit still allows one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
pub struct Allowance {
    #[serde(flatten)]
    pub limit: Limit,
    pub left: u32,
    /// When the day, the week or the run ends.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub resets: Option<Timestamp>,
}

#[doc(hidden)]
impl Per {
    pub fn name(self) -> &'static str {
        match self {
            Self::Day => "day",
            Self::Week => "week",
            Self::Run => "run",
            Self::Ever => "ever",
        }
    }

    /// Returns the period that holds `now`. `days` is the server's daily cadence, and `run` the window that is open.
    pub fn period(self, now: Timestamp, days: &Cadence, run: Option<Window>) -> Period {
        let today = days.anchor(now);
        let (first, length) = match (self, run) {
            (Self::Day, _) => (today, 1),
            (Self::Week, _) => {
                (today.saturating_sub(Span::new().days(today.weekday().to_monday_zero_offset())), 7)
            }
            (Self::Run, Some(run)) => {
                return Period { name: format!("run/{}", run.starts), ends: Some(run.ends) };
            }
            (Self::Run | Self::Ever, _) => return Period { name: "ever".to_owned(), ends: None },
        };
        Period { name: format!("{}/{first}", self.name()), ends: Some(days.window(first, length).starts) }
    }
}

#[doc(hidden)]
impl Limit {
    pub fn after(self, used: u64, resets: Option<Timestamp>) -> Allowance {
        Allowance { limit: self, left: u64::from(self.count).saturating_sub(used) as u32, resets }
    }
}
