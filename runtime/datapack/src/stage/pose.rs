//! Where a prop is as its player sees it, and how the game spells that.
//!
//! Every prop looks where its player did. So its +X is their left, and its +Z points away from them.

use super::Size;

/// The game turns an item's model round, so with no rotation its front faces the player.
pub const UNTURNED: &str = "[0f,0f,0f,1f]";

/// Half a turn shows the back of an item, and the front of a text.
pub const HALF_TURN: &str = "[0f,1f,0f,0f]";

/// Lengths are in blocks on the largest stage, from its centre.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pose {
    pub right: f64,
    pub up: f64,
    pub toward: f64,
    /// At 1, an item or a picture is a block tall, and a line of text a quarter of one.
    pub scale: f64,
    /// In degrees, against the clock.
    pub roll: f64,
}

/// Adding zero turns -0 into 0.
pub fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4 + 0.0
}

impl Pose {
    pub fn at(right: f64, up: f64, scale: f64) -> Self {
        Self { right, up, scale, ..Self::default() }
    }

    pub fn nearer(self, by: f64) -> Self {
        Self { toward: self.toward + by, ..self }
    }

    pub fn rolled(self, roll: f64) -> Self {
        Self { roll, ..self }
    }

    pub fn hidden(self) -> Self {
        Self { scale: 0.0, ..self }
    }

    fn offsets(self, size: Size) -> [f64; 3] {
        [-self.right, self.up, -self.toward].map(|length| rounded(length * size.scale))
    }

    fn members(self, size: Size) -> String {
        let ([x, y, z], scale) = (self.offsets(size), rounded(self.scale * size.scale));
        let (sin, cos) = (-self.roll / 2.0).to_radians().sin_cos();
        let rotation = format!("[0f,0f,{}f,{}f]", rounded(sin), rounded(cos));
        format!("translation:[{x}f,{y}f,{z}f],scale:[{scale}f,{scale}f,{scale}f],left_rotation:{rotation}")
    }

    /// Returns what to merge into a transformation. The side that faces the player stays as it is.
    pub fn moved(self, size: Size) -> String {
        format!("{{{}}}", self.members(size))
    }

    /// Returns a whole transformation, as a new entity needs.
    pub fn whole(self, size: Size, turn: &str) -> String {
        format!("{{{},right_rotation:{turn}}}", self.members(size))
    }

    /// Returns its local coordinates, for a particle or a sound.
    pub fn spot(self, size: Size) -> String {
        let [x, y, z] = self.offsets(size);
        format!("^{x} ^{y} ^{z}")
    }
}
