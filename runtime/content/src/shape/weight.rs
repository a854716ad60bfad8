//! Weights. A file may give decimals, and the dice take whole numbers.

use serde_json::json;

use super::{At, Shape, mismatch, whole_number};
use crate::faults::Faults;
use crate::source::quoted;
use crate::syntax::{Node, Value};

const GREATEST: f64 = i32::MAX as f64;

/// Scaled weights add up to no more than this, below which an `f64` holds every whole number.
const GREATEST_SUM: f64 = (1_u64 << 53) as f64;

/// The most that rounding may change a weight, as a share of that weight.
const TOLERANCE: f64 = 1e-4;

/// A number above zero.
#[derive(Debug, Clone, Copy)]
pub struct Weight(pub f64);

/// Returns whether `text` is like `1,500` or `1.500`, which is 1500 in some countries and 1.5 in others.
fn is_ambiguous(text: &str) -> bool {
    text.split_once(['.', ',']).is_some_and(|(lead, rest)| {
        matches!(lead.parse(), Ok(1..=999_u16)) && rest.len() == 3 && rest.parse::<u16>().is_ok()
    })
}

impl Shape for Weight {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let number = match &node.value {
            Value::Number(number) => Some(*number),
            Value::Text(text) if is_ambiguous(text.trim()) => {
                let message = format!("{} could have a decimal mark or a thousands mark", quoted(text));
                faults.error(node.span, message, "write a number with no quotes, such as `1.5` or `1500`");
                return None;
            }
            Value::Text(text) => whole_number(text).or_else(|| text.trim().replace(',', ".").parse().ok()),
            _ => None,
        };
        number.filter(|number| *number > 0.0 && *number <= GREATEST).map(Self).or_else(|| {
            let wanted = format!("a number above 0 and up to {GREATEST}");
            mismatch(node, key, &wanted, "`3` or `0.04`, or remove what should never come up", faults)
        })
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "number", "exclusiveMinimum": 0, "maximum": i32::MAX })
    }
}

/// Multiplies the weights of one choice by the least power of ten that makes them all whole. Weights that
/// are whole already stay as they are, so a seed rolls the same with them.
pub fn whole_weights(weights: &[At<Weight>], faults: &mut Faults) -> Vec<u64> {
    let decimals = |weight: &At<Weight>| weight.0.to_string().split_once('.').map_or(0, |(_, it)| it.len());
    let needed = weights.iter().filter(|weight| weight.0.fract() != 0.0).map(decimals).max().unwrap_or(0);
    let sum: f64 = weights.iter().map(|weight| weight.0).sum();
    let room = (GREATEST_SUM / sum).log10().clamp(0.0, f64::MAX_10_EXP.into()) as usize;
    let scale = 10_f64.powi(needed.min(room) as i32);
    let whole = |weight: &At<Weight>| {
        let scaled = weight.0 * scale;
        if (scaled.round() - scaled).abs() > TOLERANCE * scaled {
            let message = format!("the weight {:e} is too small beside a total of {sum}", weight.0);
            faults.error(weight.span, message, "keep each weight above one hundred-billionth of the total");
        }
        (scaled.round() as u64).max(1)
    };
    weights.iter().map(whole).collect()
}
