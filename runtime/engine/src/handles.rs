//! The engine's methods for Pullsmith's own front ends, grouped by job. Each module adds its methods to a handle.

use crate::engine::Engine;

macro_rules! handles {
    ($($(#[$doc:meta])* $method:ident: $name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'a> {
            pub(crate) engine: &'a Engine,
        }

        impl Engine {
            #[doc(hidden)]
            pub fn $method(&self) -> $name<'_> {
                $name { engine: self }
            }
        }
    )+};
}

handles! {
    /// What players do, and what they read about themselves.
    play: Play,
    /// What staff do: grants, refunds, corrections, audits and running banners by hand.
    admin: Admin,
    /// Sign-in links, sessions and API tokens.
    access: Access,
    /// Editing content files, and asking for them to go live.
    publishing: Publishing,
    /// Rewards on their way into a game, and items on their way back.
    outbox: Outbox,
    /// The state of this process and its ledger.
    health: Health,
}
