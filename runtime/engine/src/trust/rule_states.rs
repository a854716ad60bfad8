//! What a refund does to the states of the rules that had a say in its receipt.

use pullsmith_ledger::{Amendment, Books, RuleRecord, RuleStates, StateKind, StoredReceipt};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PityEffect;
use crate::Result;

/// Each effect is null if the receipt had not changed that state.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RuleEffect {
    pub plugin: String,
    pub state: Option<PityEffect>,
    pub shared_state: Option<PityEffect>,
}

/// Winds each state back to where it stood before the receipt, unless it has moved since or it is to be kept.
pub(super) fn wind_back(
    books: &Books<'_>,
    stored: &StoredReceipt,
    is_kept: bool,
    to: &mut Amendment,
) -> Result<Vec<RuleEffect>> {
    let mut effects = Vec::new();
    for (scope, rule) in stored.receipt.event.rules() {
        let mut effect = |kind: StateKind| {
            let Some([before, after]) = rule.change(kind) else { return Ok(None) };
            let (mut states, amended) = match kind {
                _ if is_kept => return Ok(Some(PityEffect::Kept)),
                StateKind::Player => (books.rule_states(stored.player)?, &mut to.rules_after),
                StateKind::Shared => {
                    (books.shared_states(std::slice::from_ref(&rule.plugin))?, &mut to.shared_after)
                }
            };
            if state_of(&mut states, &scope, rule) != after {
                return Ok(Some(PityEffect::MovedSince));
            }
            before.clone_into(state_of(amended, &scope, rule));
            Ok::<_, crate::Error>(Some(PityEffect::WoundBack))
        };
        let (state, shared_state) = (effect(StateKind::Player)?, effect(StateKind::Shared)?);
        effects.extend(state.or(shared_state).map(|_| RuleEffect {
            plugin: rule.plugin.clone(),
            state,
            shared_state,
        }));
    }
    Ok(effects)
}

fn state_of<'a>(states: &'a mut RuleStates, scope: &str, rule: &RuleRecord) -> &'a mut String {
    states.entry(scope.to_owned()).or_default().entry(rule.plugin.clone()).or_default()
}

/// Returns one effect for them all, which says that a state stays if any does.
pub(super) fn overall(effects: &[RuleEffect]) -> Option<PityEffect> {
    let all = effects.iter().flat_map(|effect| [effect.state, effect.shared_state]).flatten();
    all.max_by_key(|effect| *effect == PityEffect::MovedSince)
}
