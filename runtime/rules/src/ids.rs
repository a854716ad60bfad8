//! The ids of sets, banners and currencies. Each is a type, so that one cannot be passed for another.

use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident)+) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        // The released types keep ids as strings, and these two impls let a string look up an id.
        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl Borrow<String> for $name {
            fn borrow(&self) -> &String {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(out)
            }
        }

        impl From<&$name> for $name {
            fn from(id: &$name) -> Self {
                id.clone()
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        ids!(@text $name: String, &String, &str);
    )+};
    (@text $name:ident: $($text:ty),+) => {
        impl PartialEq<str> for $name {
            fn eq(&self, other: &str) -> bool {
                self.0 == other
            }
        }

        $(
            impl From<$text> for $name {
                fn from(text: $text) -> Self {
                    Self(text.into())
                }
            }

            impl PartialEq<$text> for $name {
                fn eq(&self, other: &$text) -> bool {
                    self.0[..] == other[..]
                }
            }

            impl PartialEq<$name> for $text {
                fn eq(&self, other: &$name) -> bool {
                    self[..] == other.0[..]
                }
            }
        )+
    };
}

ids! {
    /// A set's namespace and name, such as `cobblemontcg:base1`.
    SetId
    /// A banner's id, which is the name of its file.
    BannerId
    /// A currency's id, such as `wish`.
    CurrencyId
}
