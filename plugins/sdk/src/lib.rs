//! Write a Pullsmith rule: implement [`SlotRule`] or [`BannerRule`] on the struct that holds its `params`,
//! then name the struct in [`slot_rule!`] or [`banner_rule!`]. A rule that suits sets and banners does both.
//!
//! Every hook is optional and runs in a fresh instance. It knows only what it asks of its [`Pack`] or
//! [`Pull`], which is why the host can state its odds. In native tests `fake` stands in for the host.

/// Calls an import, or in a native test the fake's method of the same name.
macro_rules! ask {
    ($context:expr, $interface:ident::$import:ident($($argument:expr),*)) => {{
        #[cfg(target_arch = "wasm32")]
        let reply = {
            let _ = &$context;
            $crate::bindings::$interface::$import($($argument),*)
        };
        #[cfg(not(target_arch = "wasm32"))]
        let reply = $context.fake.borrow_mut().$import($($argument),*);
        reply
    }};
}

/// The items that [`SlotRule`] and [`BannerRule`] have in common. `$roll` is what their hooks ask.
macro_rules! common_items {
    ($roll:ident) => {
        /// The powers that the rule cannot work without. The owner has to list them in `may`.
        const NEEDS: &'static [$crate::Power] = &[];

        /// What the state and the shared state are kept for. To a slot rule, all but `Server` mean its set.
        const SCOPE: $crate::Scope = $crate::Scope::PityGroup;

        /// The rule's own words in each language, from [`messages!`].
        const MESSAGES: $crate::Messages = &[];

        /// The sizes of request that players are offered. It only looks.
        fn sizes(&self, _request: &$roll<Self::State>) -> Option<Vec<u32>> {
            None
        }

        /// A reason to refuse a request that would be paid for. It only looks, and needs `Power::Refuse`.
        fn refusal(&self, _request: &$roll<Self::State>) -> Option<$crate::Text> {
            None
        }

        /// What the whole request costs. It only looks, and needs `Power::Price`.
        fn price(&self, _request: &$roll<Self::State>) -> Option<$crate::Price> {
            None
        }

        /// Lines that tell the player where they stand. It only looks.
        fn status(&self, _player: &$roll<Self::State>) -> Vec<$crate::Text> {
            Vec::new()
        }

        /// What the player can choose now. It only looks.
        fn choice(&self, _player: &$roll<Self::State>) -> Option<$crate::Choice> {
            None
        }

        /// Runs when the player has taken one of the options of `choice`, which it should store.
        fn chosen(&self, _player: &$roll<Self::State>, _value: String) {}

        /// Runs for each pull or pack, once no rule can change what it gives.
        fn won(&self, _roll: &$roll<Self::State>) {}

        /// Runs at the end of a request that was paid for: some pulls, or a purchase of packs.
        fn paid(&self, _request: &$roll<Self::State>) {}

        /// Makes a state of JSON that another build stored and this one cannot read.
        fn upgrade(_stored: &str) -> Self::State {
            Self::State::default()
        }
    };
}

#[cfg(target_arch = "wasm32")]
mod arena;
mod banner;
#[doc(hidden)]
pub mod bindings;
mod context;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod export;
#[cfg(not(target_arch = "wasm32"))]
pub mod fake;
#[doc(hidden)]
pub mod params;
mod slot;
mod text;

pub use banner::{BEST, Banner, BannerRule, Pull};
pub use bindings::host::{Choice, ChoiceOption, LocalTime, Place, Power, Price, Scope, Text, Value};
pub use bindings::pack::{CardInfo, Cards, RarityInfo, Reweight as SheetWeight, SlotInfo, Supertype};
pub use bindings::pull::{EntryInfo, Prize, PrizeKind, Recipe, Reweight as Weight, TierInfo};
pub use context::{Context, Setup};
pub use params::Params;
pub use pullsmith_sdk_derive::Params;
pub use slot::{COMMON, Pack, RARE, RARE_HOLO, Set, SlotRule, UNCOMMON};
pub use text::Messages;

#[doc(hidden)]
#[macro_export]
macro_rules! export_hooks {
    ($rule:ty, $world:ident) => {
        #[cfg(target_arch = "wasm32")]
        const _: () = {
            struct PullsmithSchema;

            impl $crate::export::Schema for PullsmithSchema {
                fn schema() -> Option<String> {
                    #[allow(unused_imports, reason = "only one of the two applies")]
                    use $crate::params::{Absent, Derived};
                    (&$crate::params::Probe::<$rule>(std::marker::PhantomData)).schema()
                }
            }

            type PullsmithHooks = $crate::export::Hooks<$rule, PullsmithSchema>;
    $crate::bindings::$world::export!(PullsmithHooks with_types_in $crate::bindings::$world);
        };
    };
}

/// Makes a [`SlotRule`] this crate's plugin.
#[macro_export]
macro_rules! slot_rule {
    ($rule:ty) => {
        $crate::export_hooks!($rule, slot);
        const _: fn(&$rule, &$crate::Set) -> Result<(), String> = <$rule as $crate::SlotRule>::check;
    };
}

/// Makes a [`BannerRule`] this crate's plugin.
#[macro_export]
macro_rules! banner_rule {
    ($rule:ty) => {
        $crate::export_hooks!($rule, banner);
        const _: fn(&$rule, &$crate::Banner) -> Result<(), String> = <$rule as $crate::BannerRule>::check;
    };
}
