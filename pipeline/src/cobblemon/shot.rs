//! The shots that make cards of one species differ. Each is a pose and a way to move the camera.

use super::camera::Camera;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Rest,
    Battle,
    Flight,
    Walk,
}

#[derive(Debug, Clone, Copy)]
pub struct Shot {
    pub stance: Stance,
    /// Whether it is caught in the middle of its cry.
    pub cries: bool,
    /// The degrees by which its head nods, turns and tilts, so that a model with one clip has poses too.
    pub head: [f32; 3],
    /// What is added to the species' yaw and pitch, and how closely it is cropped.
    camera: [f32; 3],
}

/// The first is the species' plain view.
pub const SHOTS: [Shot; 6] = [
    Shot { stance: Stance::Rest, cries: false, head: [0.0, 0.0, 0.0], camera: [0.0, 0.0, 1.0] },
    Shot { stance: Stance::Battle, cries: false, head: [0.0, -12.0, 7.0], camera: [-58.0, -10.0, 1.35] },
    Shot { stance: Stance::Flight, cries: false, head: [0.0, 18.0, 0.0], camera: [24.0, 8.0, 1.15] },
    Shot { stance: Stance::Rest, cries: true, head: [-6.0, 0.0, -9.0], camera: [-42.0, -4.0, 1.55] },
    Shot { stance: Stance::Walk, cries: false, head: [-5.0, -20.0, 0.0], camera: [-75.0, 9.0, 1.08] },
    Shot { stance: Stance::Battle, cries: true, head: [4.0, 8.0, 6.0], camera: [8.0, -14.0, 1.42] },
];

/// Aims a species' camera for a shot. Any number is a shot: those beyond [`SHOTS`] repeat its poses from slightly
/// different angles, and from the other side every second time.
pub fn aim(camera: Camera, number: u32) -> Camera {
    let (round, [yaw, pitch, crop]) =
        (number / SHOTS.len() as u32, SHOTS[number as usize % SHOTS.len()].camera);
    let side = if round % 2 == 0 { 1.0 } else { -1.0 };
    Camera {
        yaw: side * (camera.yaw + yaw + ((round * 5 + 8) % 17) as f32 - 8.0),
        pitch: camera.pitch + pitch + ((round * 3 + 3) % 7) as f32 - 3.0,
        crop,
        ..camera
    }
}
