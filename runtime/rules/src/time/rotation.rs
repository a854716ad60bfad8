//! The rotation of limited banners. It is stored only when its plan changes; where it stands at any
//! other time follows from the clock.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Cadence, Window};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RotationPlan {
    /// The ids of the banners, without repeats.
    pub order: Vec<String>,
    pub active: usize,
    pub upcoming: usize,
    pub cadence: Cadence,
}

impl Default for RotationPlan {
    fn default() -> Self {
        Self { order: Vec::new(), active: 3, upcoming: 9, cadence: Cadence::default() }
    }
}

impl RotationPlan {
    fn stride(&self) -> usize {
        self.active.min(self.order.len())
    }

    fn position(&self, banner: &str) -> Option<usize> {
        self.order.iter().position(|listed| listed == banner)
    }
}

/// One period of the rotation, and how it goes on from there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rotation {
    plan: RotationPlan,
    anchor: Date,
    period: i64,
    current: Vec<String>,
    /// The place in the order at which the next period begins.
    next: usize,
    /// The earlier rotation, which is kept while the order is empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dormant: Option<Box<Self>>,
}

impl Rotation {
    /// Begins at the head of the order, with the period that holds `now`.
    pub fn start(plan: &RotationPlan, now: Timestamp) -> Self {
        let anchor = plan.cadence.anchor(now);
        let period = plan.cadence.index_at(anchor, now);
        Self { plan: plan.clone(), anchor, period: period - 1, current: Vec::new(), next: 0, dormant: None }
            .shifted(1)
    }

    pub fn plan(&self) -> &RotationPlan {
        &self.plan
    }

    pub fn banners(&self) -> &[String] {
        &self.current
    }

    pub fn window(&self) -> Window {
        self.plan.cadence.window(self.anchor, self.period)
    }

    pub fn at(&self, time: Timestamp) -> Self {
        self.shifted(self.plan.cadence.index_at(self.anchor, time) - self.period)
    }

    /// Returns the rotation as it will be a number of `periods` later.
    pub fn shifted(&self, periods: i64) -> Self {
        if periods == 0 {
            return self.clone();
        }
        let stride = self.plan.stride() as i64;
        let wrap = |place: i64| place.rem_euclid(self.plan.order.len().max(1) as i64) as usize;
        let first = self.next as i64 + (periods - 1) * stride;
        Self {
            plan: self.plan.clone(),
            anchor: self.anchor,
            period: self.period + periods,
            current: (first..first + stride).map(|place| self.plan.order[wrap(place)].clone()).collect(),
            next: wrap(first + stride),
            dormant: self.dormant.clone(),
        }
    }

    /// Adopts an edited plan from the next period on. The current period keeps its banners, except that the next in
    /// the order replaces any that no longer `exists`. An order that is emptied and restored carries on as if it had
    /// never gone.
    pub fn adopt(&self, plan: &RotationPlan, exists: impl Fn(&str) -> bool, now: Timestamp) -> Self {
        let is_listed = |banner: &str| plan.position(banner).is_some();
        match &self.dormant {
            Some(dormant) if dormant.plan.order.iter().any(|banner| is_listed(banner)) => {
                dormant.replanned(plan, is_listed, now)
            }
            _ if plan.order.is_empty() => {
                let ran = (!self.plan.order.is_empty()).then(|| Box::new(self.clone()));
                Self { dormant: ran.or_else(|| self.dormant.clone()), ..self.replanned(plan, exists, now) }
            }
            _ => self.replanned(plan, exists, now),
        }
    }

    fn replanned(&self, plan: &RotationPlan, exists: impl Fn(&str) -> bool, now: Timestamp) -> Self {
        let old = self.at(now);
        if old.current.is_empty() {
            return Self::start(plan, now);
        }
        let next = if plan.order == old.plan.order { old.next } else { old.successor_in(plan) };
        let clock = if plan.cadence == old.plan.cadence { old.clone() } else { Self::start(plan, now) };
        let kept = old.current.iter().filter(|banner| exists(banner)).cloned().collect();
        let mut new = Self {
            plan: plan.clone(),
            anchor: clock.anchor,
            period: clock.period,
            current: kept,
            next,
            dormant: None,
        };
        for place in (next..plan.order.len()).chain(0..next) {
            if new.current.len() < old.current.len() && !new.current.contains(&plan.order[place]) {
                new.current.push(plan.order[place].clone());
                new.next = (place + 1) % plan.order.len();
            }
        }
        new
    }

    /// Returns the index at which a new order carries on. That is after the last open banner that it lists, or else
    /// at the first upcoming one, or else at its start.
    fn successor_in(&self, plan: &RotationPlan) -> usize {
        let after_open = self.current.iter().rev().find_map(|banner| plan.position(banner));
        let to_come = || self.plan.order[self.next..].iter().find_map(|banner| plan.position(banner));
        after_open.map(|place| (place + 1) % plan.order.len()).or_else(to_come).unwrap_or(0)
    }
}
