//! Describes the conditions under which a rule's odds are valid.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::OddsQuery;
use crate::plugin::{Reads, Rule, Subject, unix_minutes};

/// The rules that some odds were found through, and the conditions under which they hold.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct RuleNote {
    /// The first of `plugins`.
    pub plugin: String,
    /// Every rule, in the order in which they run.
    pub plugins: Vec<String>,
    /// The minute that these odds are valid for, if the rule read the time.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub as_of: Option<Timestamp>,
    /// Whether the rule read what the player owns. Odds without a player assume that they own nothing.
    pub reads_collection: bool,
    /// Whether the rule read its stored state for the player. Odds without a player start from an empty state.
    pub reads_state: bool,
    /// Whether a rule read the state that all players share. The odds take it to stay as it is now.
    pub reads_shared_state: bool,
    /// The number of pulls or packs at once that the odds are for, if a rule read it. Where that many are not on
    /// offer, they are for the fewest that are.
    pub count: Option<u32>,
    /// Whether a player's choice can move the odds. Odds without a player are for one who has made none.
    pub follows_choice: bool,
    /// These conditions as sentences, to be shown with the odds. There are none if the odds are valid always and for
    /// everyone.
    pub conditions: Vec<String>,
}

impl OddsQuery<'_> {
    /// Returns the note for rules that have no say in what a roll gives.
    pub fn plain_note(&self) -> RuleNote {
        self.note(&[])
    }

    /// Returns the note for an answer whose parts made these `reads`.
    pub(super) fn note(&self, reads: &[Reads]) -> RuleNote {
        let any = |has: fn(&Reads) -> bool| reads.iter().any(has);
        let plugins: Vec<String> = self.stack.rules().iter().map(Rule::name).map(str::to_owned).collect();
        let note = RuleNote {
            plugin: plugins.first().cloned().unwrap_or_default(),
            plugins,
            as_of: Timestamp::from_second(unix_minutes(self.now) * 60).ok().filter(|_| any(|it| it.time)),
            reads_collection: any(|it| it.holdings),
            reads_state: any(|it| it.state),
            reads_shared_state: any(|it| it.shared),
            count: any(|it| it.request).then_some(self.size),
            follows_choice: self.stack.steers_by_choice(),
            conditions: Vec::new(),
        };
        note.described(matches!(self.stack.subject(), Subject::Set(_)))
    }
}

impl RuleNote {
    /// Returns the note for a banner's odds together with the figures that `other` is about.
    #[doc(hidden)]
    pub fn with(self, other: &Self) -> Self {
        let both = Self {
            as_of: self.as_of.or(other.as_of),
            reads_collection: self.reads_collection || other.reads_collection,
            reads_state: self.reads_state || other.reads_state,
            reads_shared_state: self.reads_shared_state || other.reads_shared_state,
            count: self.count.or(other.count),
            ..self
        };
        both.described(false)
    }

    fn described(self, is_of_set: bool) -> Self {
        let (roll, of_state) = match is_of_set {
            true => ("pack", "The long run is an average, and any one pack can have other odds."),
            false => (
                "pull",
                "The chance before pity is that of a new player's first pull. Later pulls can have other odds.",
            ),
        };
        let (time, state) = (self.as_of.is_some(), self.reads_state);
        let conditions = [
            time.then(|| format!("The rule reads the clock, so these odds hold only for {roll}s in one minute.")),
            state.then(|| format!("The rule remembers a player's earlier {roll}s. {of_state}")),
            (time && state).then(|| {
                "The long run leaves out whatever the rule gives again as time passes, such as once a day.".to_owned()
            }),
            self.reads_collection.then(|| {
                "The rule looks at what a player owns. The long run is that of one who owns nothing.".to_owned()
            }),
            self.reads_shared_state.then(|| {
                format!("The rule reads what all players share. These odds take that to stay as it is, but anybody's {roll} can move it.")
            }),
            self.count.map(|count| match is_of_set {
                true => "The rule looks at how many packs are opened at once. These odds are for one at a time.".to_owned(),
                false => format!(
                    "The rule looks at how many pulls are made at once. These odds are for {count} at a time, or else for the fewest on offer."
                ),
            }),
            self.follows_choice.then(|| {
                "A player's choice moves these odds. They hold for the choice as it stands, and without a player for no choice.".to_owned()
            }),
        ];
        Self { conditions: conditions.into_iter().flatten().collect(), ..self }
    }
}
