//! Rate limits, each of which allows a burst and then a steady pace.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use governor::middleware::StateInformationMiddleware;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::problem::Problem;

fn too_fast() -> Problem {
    Problem::new(
        StatusCode::TOO_MANY_REQUESTS,
        "too_fast",
        "that was too many requests at once; wait a few seconds",
    )
}

/// A limit on each caller's requests.
pub struct RequestLimit<K: Clone + Eq + Hash>(DefaultKeyedRateLimiter<K, StateInformationMiddleware>);

impl<K: Clone + Eq + Hash> RequestLimit<K> {
    /// A caller starts with `burst` units, and regains one every `refill`.
    pub fn new(burst: u32, refill: Duration) -> Self {
        let quota = Quota::with_period(refill).zip(NonZeroU32::new(burst));
        let (quota, burst) = quota.expect("no limit is zero");
        Self(RateLimiter::keyed(quota.allow_burst(burst)).with_middleware())
    }

    /// Takes `units` from the caller, and returns how many they have left.
    pub fn spend(&self, caller: K, units: NonZeroU32) -> Result<u32, Problem> {
        let allowed = self.0.check_key_n(&caller, units).ok().and_then(Result::ok);
        allowed.map(|state| state.remaining_burst_capacity()).ok_or_else(too_fast)
    }

    /// Frees the memory of callers who have their whole burst again.
    pub fn forget_idle(&self) {
        self.0.retain_recent();
    }
}

/// A limit on each address's wrong guesses. Past it, a guess is refused before it is checked.
pub struct GuessLimit {
    guesses: RequestLimit<IpAddr>,
    refill: Duration,
    /// When each address used its last guess. `governor` cannot be asked without spending a unit.
    exhausted: Mutex<HashMap<IpAddr, Instant>>,
}

impl GuessLimit {
    pub fn new(burst: u32, refill: Duration) -> Self {
        Self { guesses: RequestLimit::new(burst, refill), refill, exhausted: Mutex::default() }
    }

    fn exhausted(&self) -> MutexGuard<'_, HashMap<IpAddr, Instant>> {
        self.exhausted.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn ensure_allowed(&self, address: IpAddr) -> Result<(), Problem> {
        let is_waiting = self.exhausted().get(&address).is_some_and(|since| since.elapsed() < self.refill);
        if is_waiting { Err(too_fast()) } else { Ok(()) }
    }

    /// Counts a wrong guess.
    pub fn record(&self, address: IpAddr) -> Result<(), Problem> {
        if self.guesses.spend(address, NonZeroU32::MIN)? == 0 {
            self.exhausted().insert(address, Instant::now());
        }
        Ok(())
    }

    pub fn forget_idle(&self) {
        self.guesses.forget_idle();
        self.exhausted().retain(|_, since| since.elapsed() < self.refill);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn each_caller_has_a_burst_of_their_own() {
        let limit = RequestLimit::new(6, HOUR);
        let allowed = |caller, units| {
            (0..9).filter(|_| limit.spend(caller, NonZeroU32::new(units).unwrap()).is_ok()).count()
        };
        assert_eq!([allowed('a', 1), allowed('b', 2), allowed('a', 1)], [6, 3, 0]);
        limit.forget_idle();
        assert_eq!(allowed('a', 1), 0);
    }

    #[test]
    fn only_wrong_guesses_count_and_the_last_one_blocks_the_address() {
        let (limit, [one, other]) =
            (GuessLimit::new(3, HOUR), [1, 2].map(|last| IpAddr::from([192, 0, 2, last])));
        assert!((0..9).all(|_| limit.ensure_allowed(one).is_ok()));
        let guesses = (0..9).take_while(|_| limit.ensure_allowed(one).is_ok());
        assert_eq!(guesses.map(|_| limit.record(one).unwrap()).count(), 3);
        assert!(limit.ensure_allowed(other).is_ok());
    }
}
