//! Keeps a set's odds apart by wrapper.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::locked;

/// A cache for each of a set's wrappers, and one for packs in any wrapper.
#[derive(Default)]
pub(crate) struct ByWrapper<T>(Mutex<HashMap<Option<String>, Arc<T>>>);

impl<T: Default> ByWrapper<T> {
    /// `wrapper` must be one of the set's, which bounds the number of caches.
    pub fn get(&self, wrapper: Option<&str>) -> Arc<T> {
        locked(&self.0).entry(wrapper.map(str::to_owned)).or_default().clone()
    }
}
