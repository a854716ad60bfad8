//! Lays cards out in one or two rows, and places the parts of each.

use super::pose::{HALF_TURN, Pose, UNTURNED};
use super::{ShowKind, Size};

/// The function `show/gather` keeps this many scenes.
pub const MOST_CARDS: u32 = 12;
const MOST_COLUMNS: u32 = 6;

/// The distance from one column to the next, as a share of a card's height.
const PITCH: f64 = 0.85;

/// The heights of a card in two rows, in one short row, and alone at the end.
const SMALL: f64 = 0.8;
const MEDIUM: f64 = 1.25;
const LARGE: f64 = 1.62;

/// The parts of one card.
pub struct Parts {
    /// The card itself, or a prize's frame.
    pub body: Pose,
    /// What a prize's frame holds.
    pub picture: Pose,
    /// A text stands on its origin, and grows upwards.
    pub caption: Pose,
    pub light: Pose,
}

impl Parts {
    fn around(body: Pose, kind: ShowKind) -> Self {
        let height = body.scale;
        let part = |up: f64, scale: f64| Pose {
            up: body.up + up * height,
            scale: scale * height,
            roll: 0.0,
            ..body
        };
        let caption = match kind {
            ShowKind::Pack => part(-0.63, 0.35),
            ShowKind::Wish => part(-0.46, 0.205),
        };
        let (picture, light) = (part(0.15, 0.6).nearer(0.03), part(0.0, 1.8).nearer(-0.15));
        Self { body, picture, caption: caption.nearer(0.05), light }
    }

    pub fn large(kind: ShowKind) -> Self {
        Self::around(Pose::at(0.0, if kind == ShowKind::Pack { 0.05 } else { 0.0 }, LARGE), kind)
    }
}

/// A pack's cards lie in a slight arc, as if they were held.
fn card(kind: ShowKind, index: u32, count: u32) -> Pose {
    let columns = if count > MOST_COLUMNS { count.div_ceil(2) } else { count };
    let (row, column) = (index / columns, index % columns);
    let (height, up) = match count > MOST_COLUMNS {
        true => (SMALL, 0.5 - f64::from(row)),
        false => (MEDIUM.min(SMALL * f64::from(MOST_COLUMNS) / f64::from(count)), 0.0),
    };
    let in_row = columns.min(count - row * columns);
    let right = (f64::from(column) - f64::from(in_row - 1) / 2.0) * PITCH * height;
    let bend = if kind == ShowKind::Pack { 1.0 } else { 0.0 };
    // Each has a depth of its own, so that lights which overlap do not flicker.
    Pose::at(right, up - bend * 0.02 * right * right, height)
        .rolled(bend * -2.4 * right)
        .nearer(0.003 * f64::from(index))
}

pub fn function(kind: ShowKind, size: Size, count: u32) -> String {
    let slot = |index| {
        let Parts { body, picture, caption, light } = Parts::around(card(kind, index, count), kind);
        let hidden = body.rolled(0.0).hidden();
        format!(
            "{{slot:{index},spot:\"{}\",body:{},picture:{},caption:{},light:{},hidden:{},hidden_item:{}}}",
            body.spot(size),
            body.moved(size),
            picture.moved(size),
            caption.moved(size),
            light.moved(size),
            hidden.nearer(-0.1).whole(size, HALF_TURN),
            picture.hidden().whole(size, UNTURNED),
        )
    };
    let slots: Vec<String> = (0..count).map(slot).collect();
    format!("data modify storage pullsmith:work stage.slots set value [{}]\n", slots.join(","))
}
