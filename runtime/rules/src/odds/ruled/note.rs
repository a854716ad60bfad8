//! Describes the conditions under which a rule's odds are valid.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::OddsQuery;
use crate::plugin::{Reads, Subject, unix_minutes};

/// The rule that some odds were found through, and the conditions under which they hold.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct RuleNote {
    pub plugin: String,
    /// The minute that these odds are valid for, if the rule read the time.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub as_of: Option<Timestamp>,
    /// Whether the rule read what the player owns. Odds without a player assume that they own nothing.
    pub reads_collection: bool,
    /// Whether the rule read its stored state for the player. Odds without a player start from an empty state.
    pub reads_state: bool,
    /// These conditions as sentences, to be shown with the odds. There are none if the odds are valid always and for
    /// everyone.
    pub conditions: Vec<String>,
}

impl OddsQuery<'_> {
    /// Returns the note for an answer whose parts made these `reads`.
    pub(super) fn note(&self, reads: &[Reads]) -> RuleNote {
        let any = |has: fn(&Reads) -> bool| reads.iter().any(has);
        let (time, state, holdings) = (any(|it| it.time), any(|it| it.state), any(|it| it.holdings));
        let (roll, of_state) = match self.rule.subject() {
            Subject::Set(_) => ("pack", "The long run is an average, and any one pack can have other odds."),
            Subject::Banner(_) => (
                "pull",
                "The chance before pity is that of a new player's first pull. Later pulls can have other odds.",
            ),
        };
        let conditions = [
            time.then(|| {
                format!("The rule reads the clock, so these odds hold only for {roll}s in one minute.")
            }),
            state.then(|| format!("The rule remembers a player's earlier {roll}s. {of_state}")),
            (time && state).then(|| {
                "The long run leaves out whatever the rule gives again as time passes, such as once a day."
                    .to_owned()
            }),
            holdings.then(|| {
                "The rule looks at what a player owns. The long run is that of one who owns nothing."
                    .to_owned()
            }),
        ];
        RuleNote {
            plugin: self.rule.name().to_owned(),
            as_of: Timestamp::from_second(unix_minutes(self.now) * 60).ok().filter(|_| time),
            reads_collection: holdings,
            reads_state: state,
            conditions: conditions.into_iter().flatten().collect(),
        }
    }
}
