//! Something that the shop sells.

use serde::{Deserialize, Serialize};

use crate::banner::Prize;
use crate::limit::Limit;
use crate::price::Price;
use crate::time::Window;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub id: String,
    pub name: String,
    pub description: Option<String>,
    /// All of these are paid, and each is in another currency.
    pub cost: Vec<Price>,
    pub gives: Vec<Prize>,
    pub limit: Option<Limit>,
    /// When it is on sale. With no window, it always is.
    pub schedule: Vec<Window>,
    /// Whether players see it and can buy it. One that is not listed can only be granted.
    pub listed: bool,
}
