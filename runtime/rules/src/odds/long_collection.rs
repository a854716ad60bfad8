//! Approximates the packs to finish a set, where even a few collectors would take too long to simulate.
//!
//! Over so many packs, finding one card says next to nothing about finding another. So the chance to
//! have them all is close to the product of the chances to have each.

use super::wait::{CURVE_POINTS, QUANTILES};
use super::{Interval, Wait};

/// The stride doubles after this many points, which keeps it under a hundredth of the packs so far.
const POINTS_PER_STRIDE: u32 = 128;

/// A group of missing cards that are equally likely.
struct Group {
    cards: u32,
    /// The chance that a given one has come so far.
    found: f64,
    /// The chance that a given one comes within one stride.
    per_stride: f64,
}

/// `missing` has the chance that a pack holds a given card, and how many missing cards have that chance.
///
/// The interval is wide, but holds however the cards are tied to each other. The wait is at least that for
/// the rarest card, and the chance to lack any card is at most the sum of the chances to lack each.
pub(super) fn approximate(missing: &[(f64, u32)]) -> Wait {
    let group = |&(chance, cards): &(f64, u32)| Group { cards, found: 0.0, per_stride: chance.min(1.0) };
    let mut groups: Vec<Group> = missing.iter().map(group).collect();
    let (mut packs, mut stride, mut curve) = (0_u64, 1_u64, Vec::new());
    let (mut mean, mut high, mut lacking, mut most_lacking) = (0.0, 0.0, 1.0, 1.0_f64);
    // Only sums and products are used, since `exp` and `ln` round differently from system to system.
    for point in 1.. {
        let Some(next) = packs.checked_add(stride) else { return Wait::UNKNOWN };
        packs = next;
        groups.iter_mut().for_each(|group| group.found += (1.0 - group.found) * group.per_stride);
        let done: f64 = groups.iter().map(|group| group.found.powi(group.cards as i32)).product();
        // This sums the chance to lack a card over the stride's packs, along a straight line.
        mean += lacking + (stride - 1) as f64 * (lacking + 1.0 - done) / 2.0;
        high += most_lacking * stride as f64;
        lacking = 1.0 - done;
        most_lacking = groups.iter().map(|group| f64::from(group.cards) * (1.0 - group.found)).sum();
        most_lacking = most_lacking.min(1.0);
        curve.push((packs, done));
        if most_lacking < 1e-8 {
            break;
        }
        if point % POINTS_PER_STRIDE == 0 && point > POINTS_PER_STRIDE {
            stride *= 2;
            groups.iter_mut().for_each(|group| group.per_stride *= 2.0 - group.per_stride);
        }
    }
    let [p50, p90, p99] =
        QUANTILES.map(|share| curve.iter().find(|point| point.1 >= share).map(|point| point.0));
    curve.retain(|&(packs, _)| Some(packs) <= p99);
    let curve = curve.iter().rev().step_by(curve.len().div_ceil(CURVE_POINTS)).rev().copied().collect();
    let low = missing.iter().map(|(chance, _)| 1.0 / chance).fold(1.0, f64::max).min(mean);
    Wait { exact: false, mean: Some(mean), p50, p90, p99, interval: Some(Interval { low, high }), curve }
}

/// Works like [`approximate`], from the chance of each missing card. Chances within 1% of each other are grouped.
pub(super) fn approximate_by_card(mut chances: Vec<f64>) -> Wait {
    chances.sort_by(f64::total_cmp);
    let mut groups: Vec<(f64, u32)> = Vec::new();
    for chance in chances {
        match groups.last_mut() {
            Some((least, cards)) if chance <= *least * 1.01 => *cards += 1,
            _ => groups.push((chance, 1)),
        }
    }
    approximate(&groups)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_card_in_a_pack_is_the_coupon_collector() {
        let truth: f64 = (1..=20_000).map(|left| 20_000.0 / f64::from(left)).sum();
        let wait = approximate(&[(1.0 / 20_000.0, 20_000)]);
        let Interval { low, high } = wait.interval.unwrap();
        assert!((wait.mean.unwrap() / truth - 1.0).abs() < 0.001 && low < truth && truth < high, "{wait:?}");
    }

    #[test]
    fn a_wait_past_any_count_is_unknown() {
        assert_eq!(approximate(&[(1e-25, 1)]), Wait::UNKNOWN);
    }
}
