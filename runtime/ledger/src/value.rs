//! Values on their way to and from a database. Tuples of them are parameters and rows.

use std::borrow::Cow;

use crate::error::{LedgerError, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Integer,
    Text,
    Bytes,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Value<'a> {
    /// With the kind that it stands in for, where that is known.
    Null(Option<Kind>),
    Integer(i64),
    Text(Cow<'a, str>),
    Bytes(Cow<'a, [u8]>),
}

impl Value<'_> {
    pub fn to_static(&self) -> Value<'static> {
        match self {
            Self::Null(kind) => Value::Null(*kind),
            Self::Integer(number) => Value::Integer(*number),
            Self::Text(text) => Value::Text(text.to_string().into()),
            Self::Bytes(bytes) => Value::Bytes(bytes.to_vec().into()),
        }
    }
}

pub type Row = Vec<Value<'static>>;

pub trait Param {
    const KIND: Kind;

    fn value(&self) -> Value<'_>;
}

pub trait Column: Sized {
    fn read(value: Value<'static>) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ty),+) => {$(
        impl Param for $type {
            const KIND: Kind = Kind::Integer;

            fn value(&self) -> Value<'_> {
                Value::Integer((*self).into())
            }
        }

        impl Column for $type {
            fn read(value: Value<'static>) -> Option<Self> {
                if let Value::Integer(number) = value { number.try_into().ok() } else { None }
            }
        }
    )+};
}
integers!(i64, i32, u32, bool);

macro_rules! borrowed {
    ($($type:ty => $kind:ident),+) => {$(
        impl Param for $type {
            const KIND: Kind = Kind::$kind;

            fn value(&self) -> Value<'_> {
                Value::$kind(Cow::Borrowed(self))
            }
        }
    )+};
}
borrowed!(str => Text, String => Text, Cow<'_, str> => Text, Vec<u8> => Bytes);

impl<T: Param + ?Sized> Param for &T {
    const KIND: Kind = T::KIND;

    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

impl<T: Param> Param for Option<T> {
    const KIND: Kind = T::KIND;

    fn value(&self) -> Value<'_> {
        self.as_ref().map_or(Value::Null(Some(T::KIND)), T::value)
    }
}

impl Column for String {
    fn read(value: Value<'static>) -> Option<Self> {
        if let Value::Text(text) = value { Some(text.into_owned()) } else { None }
    }
}

impl Column for Vec<u8> {
    fn read(value: Value<'static>) -> Option<Self> {
        if let Value::Bytes(bytes) = value { Some(bytes.into_owned()) } else { None }
    }
}

impl<T: Column> Column for Option<T> {
    fn read(value: Value<'static>) -> Option<Self> {
        if let Value::Null(_) = value { Some(None) } else { T::read(value).map(Some) }
    }
}

pub trait Params {
    fn values(&self) -> Cow<'_, [Value<'_>]>;
}

impl Params for &[Value<'_>] {
    fn values(&self) -> Cow<'_, [Value<'_>]> {
        Cow::Borrowed(self)
    }
}

/// The only empty array, so that `[]` needs no type.
impl Params for [Value<'static>; 0] {
    fn values(&self) -> Cow<'_, [Value<'_>]> {
        Cow::Borrowed(self)
    }
}

impl<T: Param> Params for [T; 1] {
    fn values(&self) -> Cow<'_, [Value<'_>]> {
        self.iter().map(T::value).collect()
    }
}

pub trait FromRow: Sized {
    fn from_row(row: Row) -> Result<Self>;
}

fn column<T: Column>(value: Option<Value<'static>>) -> Result<T> {
    let unfit = || LedgerError::Failed(format!("a stored value is no {}", std::any::type_name::<T>()));
    value.and_then(T::read).ok_or_else(unfit)
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Param, $($rest: Param),*> Params for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn values(&self) -> Cow<'_, [Value<'_>]> {
                let ($first, $($rest),*) = self;
                vec![$first.value(), $($rest.value()),*].into()
            }
        }

        impl<$first: Column, $($rest: Column),*> FromRow for ($first, $($rest),*) {
            fn from_row(row: Row) -> Result<Self> {
                let mut values = row.into_iter();
                Ok((column::<$first>(values.next())?, $(column::<$rest>(values.next())?),*))
            }
        }

        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J);

/// `?1, ?2` and so on, up to `count`.
pub fn placeholders(count: usize) -> String {
    (1..=count).map(|number| format!("?{number}")).collect::<Vec<_>>().join(", ")
}
