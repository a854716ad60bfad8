//! Splits a long list, such as a set's 20,000 cards, into pages.

use serde::Serialize;

#[derive(Serialize)]
pub struct Paging {
    /// The first page is 1.
    number: usize,
    of: usize,
}

impl Paging {
    /// A page past the end gives the last one, because a live list can shrink.
    pub fn of<T>(items: &[T], size: usize, wanted: Option<usize>) -> (Self, &[T]) {
        let of = items.len().div_ceil(size).max(1);
        let number = wanted.unwrap_or(1).clamp(1, of);
        (Self { number, of }, items.chunks(size).nth(number - 1).unwrap_or_default())
    }
}
