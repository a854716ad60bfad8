//! Where something is, and which way it looks.

use glam::{EulerRot, Quat, Vec3};

/// The ground is flat, and its surface is at this height.
pub const GROUND: f32 = 64.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub position: Vec3,
    /// In degrees. At 0 it looks south, towards +Z, and at 90 west.
    pub yaw: f32,
    /// In degrees. At 90 it looks straight down.
    pub pitch: f32,
    pub dimension: u8,
}

impl Default for Place {
    /// This is the world's spawn.
    fn default() -> Self {
        Self { position: Vec3::new(0.5, GROUND, 0.5), yaw: 0.0, pitch: 0.0, dimension: 0 }
    }
}

impl Place {
    /// Returns a place on the ground.
    pub fn at(x: f32, z: f32) -> Self {
        Self { position: Vec3::new(x, GROUND, z), ..Self::default() }
    }

    pub fn looking(self, yaw: f32, pitch: f32) -> Self {
        Self { yaw, pitch, ..self }
    }

    /// It turns +X to the left, +Y up and +Z forwards.
    pub(crate) fn rotation(self) -> Quat {
        Quat::from_euler(EulerRot::YXZ, -self.yaw.to_radians(), self.pitch.to_radians(), 0.0)
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        if self.dimension == other.dimension { self.position.distance(other.position) } else { f32::INFINITY }
    }
}
