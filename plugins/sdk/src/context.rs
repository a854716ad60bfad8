//! What every rule may ask.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{LocalTime, Power, Price};

/// What may be asked at any time, also in `check`.
#[derive(Clone, Default)]
pub struct Setup {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fake: std::rc::Rc<std::cell::RefCell<crate::fake::Fake>>,
}

impl Setup {
    /// Writes a line to the server's log.
    pub fn log(&self, line: &str) {
        ask!(self, host::log(line));
    }

    /// Whether the owner has allowed a power. One that is in `NEEDS` always is.
    pub fn may(&self, power: Power) -> bool {
        ask!(self, host::may(power))
    }

    /// Whether there is an IANA time zone of this name.
    pub fn has_zone(&self, zone: &str) -> bool {
        ask!(self, host::time_in(zone)).is_some()
    }
}

/// The player's state, the request, the time and the dice. A [`Pack`](crate::Pack) and a [`Pull`](crate::Pull) are
/// both one. A hook that only looks cannot store, throw dice or add a bonus.
pub struct Context<State> {
    pub(crate) setup: Setup,
    pub(crate) upgrade: fn(&str) -> State,
    pub(crate) access: Access,
}

/// Whether the hook may store anything.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Read,
    Write,
}

/// The default is stored as nothing, so that a new player and one who is back at it are one state to the odds.
fn encode<T: Default + Serialize>(state: &T) -> String {
    let json = |state: &T| serde_json::to_string(state).unwrap_or_else(|_| panic!("a state must be JSON"));
    Some(json(state)).filter(|text| *text != json(&T::default())).unwrap_or_default()
}

impl<State: Default + Serialize + DeserializeOwned> Context<State> {
    /// The player's state: the default at first, and the rule's `upgrade` of one that no longer reads.
    pub fn state(&self) -> State {
        let stored = ask!(self.setup, host::state());
        if stored.is_empty() {
            return State::default();
        }
        serde_json::from_str(&stored).unwrap_or_else(|error| {
            let upgraded = (self.upgrade)(&stored);
            if self.access == Access::Write {
                self.setup
                    .log(&format!("a player's state does not read ({error}), and goes through `upgrade`"));
                // It is stored at once, so that this happens only once.
                ask!(self.setup, host::set_state(&encode(&upgraded)));
            }
            upgraded
        })
    }

    /// Keep the values that it can take few, since the odds visit each.
    pub fn set_state(&self, state: State) {
        ask!(self.setup, host::set_state(&encode(&state)));
    }
}

impl<State> Context<State> {
    /// What the rule keeps for all players together: the default at first, and where it no longer reads. It needs
    /// `Power::SharedState`.
    pub fn shared<T: Default + DeserializeOwned>(&self) -> T {
        let stored = ask!(self.setup, host::shared_state());
        serde_json::from_str(&stored).unwrap_or_else(|error| {
            if !stored.is_empty() && self.access == Access::Write {
                self.setup.log(&format!("the shared state does not read ({error}), and starts afresh"));
            }
            T::default()
        })
    }

    /// Requests that use the shared state take turns, so a change to it is never lost.
    pub fn set_shared<T: Default + Serialize>(&self, state: T) {
        ask!(self.setup, host::set_shared_state(&encode(&state)));
    }

    /// How many pulls or packs the request is for.
    pub fn request_size(&self) -> u32 {
        ask!(self.setup, host::request_size())
    }

    /// Which pull or pack of the request this is, from 0.
    pub fn request_index(&self) -> u32 {
        ask!(self.setup, host::request_index())
    }

    /// In `price`, what the whole request costs so far. In `paid`, what was charged.
    pub fn request_price(&self) -> Price {
        ask!(self.setup, host::request_price())
    }

    /// The sizes on offer so far, which are 1 and 10 at first. Only for the `sizes` hook.
    pub fn offered_sizes(&self) -> Vec<u32> {
        ask!(self.setup, host::offered_sizes())
    }

    /// Pays the player on top of what they win. It needs `Power::Bonus`.
    pub fn add_currency(&self, currency: &str, amount: u64) {
        ask!(self.setup, host::add_currency(currency, amount));
    }

    /// Gives the player sealed packs on top of what they win. It needs `Power::Bonus`.
    pub fn add_packs(&self, set: &str, count: u32) {
        ask!(self.setup, host::add_packs(set, count));
    }

    /// The server's day, counted from 1970. It begins when the rotation's does.
    pub fn day(&self) -> i32 {
        ask!(self.setup, host::day())
    }

    /// The time of the request in the rotation's zone.
    pub fn server_time(&self) -> LocalTime {
        ask!(self.setup, host::server_time())
    }

    /// An index into `weights`, by weight.
    pub fn choose(&self, weights: &[u64]) -> usize {
        ask!(self.setup, host::choose(weights)) as usize
    }

    /// A number below `n`, each alike. The odds walk all `n`, so for a yes or a no use [`Self::chance`].
    pub fn uniform(&self, n: u32) -> u32 {
        ask!(self.setup, host::uniform(n))
    }

    /// True with a probability from 0 to 1, taken to 15 decimals.
    #[track_caller]
    pub fn chance(&self, probability: f64) -> bool {
        const WHOLE: u64 = 1_000_000_000_000_000;
        assert!((0.0..=1.0).contains(&probability), "a chance is from 0 to 1");
        let weight = (probability * WHOLE as f64).round() as u64;
        self.choose(&[weight, WHOLE - weight]) == 0
    }

    /// The time of the request, in whole minutes since 1970.
    pub fn unix_minutes(&self) -> i64 {
        ask!(self.setup, host::unix_minutes())
    }

    /// The time of the request in an IANA zone. Test the name in `check`, with [`Setup::has_zone`].
    #[track_caller]
    pub fn time_in(&self, zone: &str) -> LocalTime {
        ask!(self.setup, host::time_in(zone)).expect("there is no such time zone")
    }
}

/// Lets `$outer` be used as the `$inner` in its `$field`.
macro_rules! extends {
    ($outer:ty, $field:ident: $inner:ty $(, $state:ident)?) => {
        impl$(<$state>)? std::ops::Deref for $outer {
            type Target = $inner;

            fn deref(&self) -> &$inner {
                &self.$field
            }
        }
    };
}
pub(crate) use extends;

extends!(Context<State>, setup: Setup, State);
