//! The player picks a featured prize of the best tier. After some wins of that tier that miss it, the next is it.

use pullsmith_sdk::*;

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct ChosenTarget {
    /// How many wins of the best tier can miss the target before one is sure to hit it.
    #[params(max = 100)]
    misses: u32,
}

/// The target's id, and the wins that have missed it.
type Progress = (String, u32);

/// Returns the target and its misses, unless the player has none among the featured prizes.
fn target(pull: &Pull<Progress>) -> Option<(Prize, u32)> {
    let (id, missed) = pull.state();
    featured(&pull.banner).find(|prize| prize.id == id).map(|prize| (prize, missed))
}

fn featured(banner: &Banner) -> impl Iterator<Item = Prize> {
    banner.prizes().into_iter().filter(|prize| prize.place.tier == BEST && prize.place.featured)
}

impl ChosenTarget {
    fn due(&self, pull: &Pull<Progress>) -> Option<Place> {
        let (target, missed) = (pull.tier() == BEST).then(|| target(pull))??;
        (missed >= self.misses).then_some(target.place)
    }
}

impl BannerRule for ChosenTarget {
    type State = Progress;
    const SCOPE: Scope = Scope::Banner;
    const MESSAGES: Messages = messages!["en", "es", "fr", "ko", "pt-BR"];

    fn choice(&self, pull: &Pull<Progress>) -> Option<Choice> {
        let prizes = featured(&pull.banner).map(|prize| (prize.id, prize.place));
        Some(Choice::among(text!("prompt"), prizes, target(pull).map(|(prize, _)| prize.id)))
    }

    fn chosen(&self, pull: &Pull<Progress>, id: String) {
        if pull.state().0 != id {
            pull.set_state((id, 0));
        }
    }

    fn status(&self, pull: &Pull<Progress>) -> Vec<Text> {
        let Some((Prize { place, .. }, missed)) = target(pull) else { return Vec::new() };
        let message = if missed < self.misses { "progress" } else { "due" };
        vec![text!(message, missed = missed, misses = self.misses, prize = place, tier = Value::Tier(BEST))]
    }

    fn featured(&self, pull: &Pull<Progress>) -> Option<bool> {
        self.due(pull).map(|_| true)
    }

    fn entry(&self, pull: &Pull<Progress>) -> Option<u32> {
        self.due(pull).filter(|_| pull.featured()).map(|place| place.entry)
    }

    fn won(&self, pull: &Pull<Progress>) {
        if let Some(Some((Prize { id, .. }, missed))) = (pull.tier() == BEST).then(|| target(pull)) {
            let missed = if pull.prize().id == id { 0 } else { self.misses.min(missed + 1) };
            pull.set_state((id, missed));
        }
    }
}

banner_rule!(ChosenTarget);

#[cfg(test)]
mod tests;
