//! Also pays for each card or species that the player already had.

use pullsmith_sdk::*;

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct DuplicateBonus {
    /// What is paid.
    #[params(format = "currency")]
    currency: String,
    /// How much is paid for each duplicate.
    #[params(min = 1, max = 1_000_000_000)]
    amount: u64,
}

impl DuplicateBonus {
    fn promise(&self) -> Vec<Text> {
        vec![text!("pays", bonus = Price { currency: self.currency.clone(), amount: self.amount })]
    }
}

impl BannerRule for DuplicateBonus {
    type State = ();
    const NEEDS: &[Power] = &[Power::Bonus];
    const MESSAGES: Messages = messages!["en", "es", "fr", "ko", "pt-BR"];

    fn status(&self, _: &Pull<()>) -> Vec<Text> {
        self.promise()
    }

    fn won(&self, pull: &Pull<()>) {
        let prize = pull.prize();
        if prize.kind == PrizeKind::Pokemon && pull.has_won(&prize.id) {
            pull.add_currency(&self.currency, self.amount);
        }
    }
}

impl SlotRule for DuplicateBonus {
    type State = ();
    const NEEDS: &[Power] = &[Power::Bonus];
    const MESSAGES: Messages = <Self as BannerRule>::MESSAGES;

    fn status(&self, _: &Pack<()>) -> Vec<Text> {
        self.promise()
    }

    fn won(&self, pack: &Pack<()>) {
        // The numbers come in order, so a second copy within this pack follows the first.
        let cards = pack.drawn(&Cards::All);
        for (index, &number) in cards.iter().enumerate() {
            if cards[..index].last() == Some(&number) || pack.copies(number) > 0 {
                pack.add_currency(&self.currency, self.amount);
            }
        }
    }
}

banner_rule!(DuplicateBonus);
slot_rule!(DuplicateBonus);

#[cfg(test)]
mod tests;
