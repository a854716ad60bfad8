//! Words for players, and the choices that they are offered.

use crate::{Choice, ChoiceOption, Place, Price, Text, Value};

/// Each language's tag, and its messages in Fluent.
pub type Messages = &'static [(&'static str, &'static str)];

/// Embeds the crate's `lang/TAG.ftl` for each tag: `messages!["en", "fr"]`.
#[macro_export]
macro_rules! messages {
    ($($tag:literal),* $(,)?) => {
        &[$(($tag, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lang/", $tag, ".ftl")))),*]
    };
}

/// Makes a [`Text`] from the id of a message and its variables: `text!("left", count = 3)`. If the rule has no such
/// message, the words themselves are shown, and then the values.
#[macro_export]
macro_rules! text {
    ($message:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text {
            message: $message.into(),
            values: vec![$((stringify!($name).into(), $crate::Value::from($value))),*],
        }
    };
}

macro_rules! values {
    ($($($kind:ty),+ => $make:expr;)+) => {
        $($(impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                $make(value)
            }
        })+)+
    };
}

fn number(value: impl TryInto<i64>) -> Value {
    Value::Number(value.try_into().unwrap_or(i64::MAX))
}

values! {
    u8, u32, u64, usize, i32, i64 => number;
    String => Value::Text;
    &str => |text: &str| Value::Text(text.to_owned());
    Price => Value::Money;
    Place => Value::Prize;
}

impl Choice {
    /// Offers things that the host can name by itself, such as prizes or cards. Each comes with the value that
    /// stands for it, and only the first of those that share a value is kept.
    pub fn among(
        prompt: Text,
        things: impl IntoIterator<Item = (String, impl Into<Value>)>,
        chosen: Option<String>,
    ) -> Self {
        let mut options: Vec<ChoiceOption> = Vec::new();
        for (value, thing) in things {
            if options.iter().all(|option| option.value != value) {
                options.push(ChoiceOption { value, label: text!("", thing = thing.into()) });
            }
        }
        Self { prompt, options, chosen }
    }
}
