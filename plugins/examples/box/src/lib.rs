//! Weights are stock, and a prize that is won leaves the player's box. An empty box refills.

use pullsmith_sdk::*;

#[derive(serde::Deserialize, Params)]
#[serde(deny_unknown_fields)]
struct PrizeBox {}

/// A mark of the box that it describes, and how many of each prize are gone.
type Taken = (u32, Vec<u64>);

/// This much state fits the default of `plugins.state_bytes`.
const STATE_BYTES: u32 = 1000;

/// An edit that adds, removes or reweights a prize changes the mark, and so gives everybody a full box.
fn mark(prizes: &[Prize]) -> u32 {
    let bytes = prizes.iter().flat_map(|prize| prize.id.bytes().chain((prize.weight as u32).to_le_bytes()));
    bytes.fold(0, |mark: u32, byte| mark.wrapping_mul(31).wrapping_add(byte.into()))
}

/// Returns each prize with the number of it that is left.
fn contents(pull: &Pull<Taken>) -> (Vec<Prize>, Vec<u64>) {
    let (prizes, (marked, taken)) = (pull.banner.prizes(), pull.state());
    let taken = if marked == mark(&prizes) { &taken[..] } else { &[] };
    let left =
        |(at, prize): (usize, &Prize)| prize.weight.saturating_sub(taken.get(at).copied().unwrap_or(0));
    let left = prizes.iter().enumerate().map(left).collect();
    (prizes, left)
}

impl BannerRule for PrizeBox {
    type State = Taken;
    const SCOPE: Scope = Scope::Banner;
    const MESSAGES: Messages = messages!["en", "es", "fr", "ko", "pt-BR"];

    fn check(&self, banner: &Banner) -> Result<(), String> {
        let bytes: u32 = banner.prizes().iter().map(|prize| prize.weight.ilog10() + 2).sum();
        if bytes > STATE_BYTES { Err("the banner has too many entries for one box".into()) } else { Ok(()) }
    }

    fn status(&self, pull: &Pull<Taken>) -> Vec<Text> {
        let (prizes, left) = contents(pull);
        let size: u64 = prizes.iter().map(|prize| prize.weight).sum();
        let mut lines = vec![text!("left", left = left.iter().sum::<u64>(), size = size)];
        let line = |(prize, left): (&Prize, u64)| {
            text!("prize", prize = prize.place, left = left, size = prize.weight)
        };
        lines.extend(prizes.iter().zip(left).filter(|(prize, _)| prize.place.tier == BEST).take(5).map(line));
        lines
    }

    fn weigh(&self, pull: &Pull<Taken>) -> Vec<Weight> {
        vec![Weight::Stock(contents(pull).1)]
    }

    fn won(&self, pull: &Pull<Taken>) {
        let ((prizes, left), won) = (contents(pull), pull.prize().place);
        let gone =
            |(prize, left): (&Prize, &u64)| prize.weight - left.saturating_sub((prize.place == won).into());
        let taken: Vec<u64> = prizes.iter().zip(&left).map(gone).collect();
        let is_empty = prizes.iter().zip(&taken).all(|(prize, &taken)| taken == prize.weight);
        pull.set_state(if is_empty { Taken::default() } else { (mark(&prizes), taken) });
    }
}

banner_rule!(PrizeBox);

#[cfg(test)]
mod tests;
