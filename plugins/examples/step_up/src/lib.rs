//! Requests go through some steps in turn, each with its own size and price, and then begin again.

use pullsmith_sdk::*;

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct StepUp {
    /// The steps, in order.
    steps: Vec<Step>,
}

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct Step {
    /// The number of pulls.
    #[params(min = 1, max = 100)]
    count: u32,
    /// What they cost together.
    #[params(max = 1_000_000_000_000)]
    amount: u64,
    /// The step's last pull is this tier or better.
    #[params(format = "tier")]
    tier: Option<String>,
}

impl StepUp {
    fn next(&self, pull: &Pull<usize>) -> (usize, &Step) {
        let index = pull.state() % self.steps.len();
        (index, &self.steps[index])
    }

    /// A request of another size is no step. It is refused if the rule may, and is otherwise an ordinary one.
    fn taken(&self, pull: &Pull<usize>) -> Option<&Step> {
        Some(self.next(pull).1).filter(|step| step.count == pull.request_size())
    }
}

impl BannerRule for StepUp {
    /// The index of the next step.
    type State = usize;
    const NEEDS: &[Power] = &[Power::Price];
    const SCOPE: Scope = Scope::Banner;
    const MESSAGES: Messages = messages!["en", "es", "fr", "ko", "pt-BR"];

    fn check(&self, _: &Banner) -> Result<(), String> {
        if self.steps.is_empty() { Err("`steps` needs at least one step".into()) } else { Ok(()) }
    }

    fn sizes(&self, pull: &Pull<usize>) -> Option<Vec<u32>> {
        Some(vec![self.next(pull).1.count])
    }

    fn refusal(&self, pull: &Pull<usize>) -> Option<Text> {
        (pull.may(Power::Refuse) && self.taken(pull).is_none())
            .then(|| text!("size", count = self.next(pull).1.count))
    }

    fn price(&self, pull: &Pull<usize>) -> Option<Price> {
        self.taken(pull).map(|step| Price { amount: step.amount, ..pull.request_price() })
    }

    fn status(&self, pull: &Pull<usize>) -> Vec<Text> {
        let (index, step) = self.next(pull);
        let least = step.tier.as_ref().and_then(|id| pull.banner.tier_named(id));
        let promise = least.map(|tier| text!("promise", tier = Value::Tier(tier)));
        [text!("step", step = index + 1, steps = self.steps.len())].into_iter().chain(promise).collect()
    }

    fn tier(&self, pull: &Pull<usize>) -> Option<u32> {
        let step = self.taken(pull).filter(|step| pull.request_index() + 1 == step.count)?;
        Some(pull.banner.tier_named(step.tier.as_ref()?)?.min(pull.tier()))
    }

    fn paid(&self, pull: &Pull<usize>) {
        if self.taken(pull).is_some() {
            pull.set_state((self.next(pull).0 + 1) % self.steps.len());
        }
    }
}

banner_rule!(StepUp);

#[cfg(test)]
mod tests;
