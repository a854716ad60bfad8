//! The day's first pull is some tier or better.

use pullsmith_sdk::*;

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct DailyFirst {
    /// The day's first pull is this tier or better.
    #[params(format = "tier")]
    tier: String,
}

impl DailyFirst {
    fn least(&self, banner: &Banner) -> u32 {
        banner.tier_named(&self.tier).expect("the host has checked the tier")
    }
}

impl BannerRule for DailyFirst {
    /// The day of the player's last pull.
    type State = Option<i32>;
    const MESSAGES: Messages = messages!["en", "es", "fr", "ko", "pt-BR"];

    fn status(&self, pull: &Pull<Option<i32>>) -> Vec<Text> {
        let message = if pull.state() < Some(pull.day()) { "ready" } else { "used" };
        vec![text!(message, tier = Value::Tier(self.least(&pull.banner)))]
    }

    fn tier(&self, pull: &Pull<Option<i32>>) -> Option<u32> {
        let today = Some(pull.day());
        (pull.state() < today).then(|| {
            pull.set_state(today);
            pull.tier().min(self.least(&pull.banner))
        })
    }
}

banner_rule!(DailyFirst);

#[cfg(test)]
mod tests;
