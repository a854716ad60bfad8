//! The JSON Schema of a rule's `params`.

use std::collections::{BTreeMap, HashMap};
use std::marker::PhantomData;
use std::num::NonZeroU32;

/// A type that can be among a rule's `params`. Derive it beside `Deserialize`, and the owner gets a diagnostic at
/// each wrong key and a form in the editor. Do not implement it by hand, since its methods may change.
///
/// A field's doc comment is its help. `#[params(min = 1, max = 100)]` bounds a number, and
/// `#[params(format = "currency")]` has the host check that text names a `currency`, a `tier` or a `set`.
pub trait Params {
    /// Whether a field of this type has to be given.
    #[doc(hidden)]
    const IS_REQUIRED: bool = true;

    /// Appends the keywords of its schema as JSON members, each followed by a comma. Of two alike, the last counts.
    #[doc(hidden)]
    fn write_keywords(out: &mut String);

    #[doc(hidden)]
    fn schema() -> String {
        let mut out = String::from("{");
        Self::write_keywords(&mut out);
        close(&mut out, '}');
        out.pop();
        out
    }
}

/// Ends an object or a list in place of its last comma, and adds the comma that follows it.
pub fn close(out: &mut String, bracket: char) {
    if out.ends_with(',') {
        out.pop();
    }
    out.extend([bracket, ',']);
}

macro_rules! plain {
    ($($($kind:ty),+ => $keywords:literal;)+) => {
        $($(impl Params for $kind {
            fn write_keywords(out: &mut String) {
                out.push_str($keywords);
            }
        })+)+
    };
}

plain! {
    bool => r#""type":"boolean","#;
    String, char => r#""type":"string","#;
    f32, f64 => r#""type":"number","#;
    i8, i16, i32, i64, isize => r#""type":"integer","#;
    u8 => r#""type":"integer","minimum":0,"maximum":255,"#;
    u16 => r#""type":"integer","minimum":0,"maximum":65535,"#;
    u32, usize => r#""type":"integer","minimum":0,"maximum":4294967295,"#;
    NonZeroU32 => r#""type":"integer","minimum":1,"maximum":4294967295,"#;
    u64 => r#""type":"integer","minimum":0,"maximum":9007199254740991,"#;
}

impl<T: Params> Params for Option<T> {
    const IS_REQUIRED: bool = false;

    fn write_keywords(out: &mut String) {
        T::write_keywords(out);
    }
}

macro_rules! nested {
    ($($($kind:ty),+ => $opening:literal;)+) => {
        $($(impl<T: Params> Params for $kind {
            fn write_keywords(out: &mut String) {
                out.push_str($opening);
                T::write_keywords(out);
                close(out, '}');
            }
        })+)+
    };
}

nested! {
    Vec<T> => r#""type":"array","items":{"#;
    BTreeMap<String, T>, HashMap<String, T> => r#""type":"object","additionalProperties":{"#;
}

/// A rule need not derive [`Params`]. Method lookup on a `&Probe` finds [`Derived`] if it has, and else [`Absent`].
pub struct Probe<T>(pub PhantomData<T>);

pub trait Derived {
    fn schema(&self) -> Option<String>;
}

impl<T: Params> Derived for Probe<T> {
    fn schema(&self) -> Option<String> {
        Some(T::schema())
    }
}

pub trait Absent {
    fn schema(&self) -> Option<String> {
        None
    }
}

impl<T> Absent for &Probe<T> {}
