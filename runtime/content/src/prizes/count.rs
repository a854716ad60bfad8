//! How many or how much an entry gives.

use pullsmith_rules::banner::Prize;
use pullsmith_rules::limits::RANGE_WIDTH;
use serde_json::json;

use crate::faults::Faults;
use crate::shape::{Amount, Int, Shape, record};
use crate::syntax::{Node, Value};

/// A number, or a `min` and a `max` to roll between.
#[derive(Debug, Clone, Copy)]
pub struct Count<const MAX: u64> {
    pub least: u64,
    pub most: u64,
}

record! {
    /// Each count between the two is equally likely.
    struct Bounds {
        /// The least.
        required min: Amount,
        /// The most.
        required max: Amount,
    }
}

impl<const MAX: u64> Count<MAX> {
    pub const ONE: Self = Self { least: 1, most: 1 };

    /// Makes a range of `least`, unless the count is fixed.
    pub fn of(self, least: Prize) -> Prize {
        if self.least == self.most { least } else { Prize::Range { least: least.into(), most: self.most } }
    }
}

impl<const MAX: u64> Shape for Count<MAX> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        if !matches!(node.value, Value::Map(_)) {
            return Int::<1, MAX>::read(node, key, faults).map(|int| Self { least: int.0, most: int.0 });
        }
        let bounds = Bounds::read(node, key, faults)?;
        let (least, most): (u64, u64) = bounds.min.number().zip(bounds.max.number())?;
        let hint = match most.checked_sub(least) {
            None => "make `min` no more than `max`".to_owned(),
            Some(_) if most > MAX => format!("keep `max` to {MAX} or less"),
            Some(width) if width > RANGE_WIDTH => format!("keep the two within {RANGE_WIDTH} of each other"),
            Some(_) => return Some(Self { least, most }),
        };
        faults.error(node.span, format!("`{key}` cannot run from {least} to {most}"), hint);
        None
    }

    fn schema() -> serde_json::Value {
        json!({ "anyOf": [Int::<1, MAX>::schema(), Bounds::schema()] })
    }
}
