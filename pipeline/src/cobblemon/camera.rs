//! Projects a posed model from an angle, without perspective, and fits the visible part into a window.

use glam::{Mat3, Vec2, Vec3};
use image::RgbaImage;
use serde::Serialize;

use super::geometry::Face;
use super::posed_model::PosedModel;
use super::skin::outline;

/// The share of the window that a whole figure takes.
const FILL: f32 = 0.92;

/// The ratio of a close-up's shorter side to the side of a square with the same area as the head's faces.
const HEAD_ROOM: f32 = 1.15;

/// The same ratio for a cropped shot, which must still show a body and a backdrop.
const CROP_ROOM: f32 = 2.1;

/// The share of a crop that is applied however large the head is.
const LEAST_CROP: f32 = 0.3;

/// The share of a full art's height that has no lettering.
const CLEAR_HEIGHT: f32 = 0.78;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Camera {
    pub yaw: f32,
    pub pitch: f32,
    pub zoom: f32,
    /// A further zoom, which is held back where the head would fill the picture.
    pub crop: f32,
    pub framing: Framing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Framing {
    Whole,
    /// Only the head, because the picture is too small for the whole figure.
    Head,
    /// The whole figure, clear of the lettering at the top and bottom of a full art.
    FullArt,
}

/// A face in one skin, in pixels from the window's top left. A smaller z is nearer.
pub struct ProjectedFace {
    pub face: Face,
    pub skin: usize,
}

fn point_of(face: &Face, shares: Vec2) -> Vec2 {
    (face.top_left + face.across * shares.x + face.down * shares.y).truncate()
}

pub fn area_of(face: &Face) -> f32 {
    face.across.truncate().perp_dot(face.down.truncate()).abs()
}

impl Camera {
    /// Returns the visible faces of each skin. `images` are the decoded skins of the model.
    pub fn project(&self, model: &PosedModel, images: &[RgbaImage], window: Vec2) -> Vec<ProjectedFace> {
        let view =
            Mat3::from_rotation_x(-self.pitch.to_radians()) * Mat3::from_rotation_y(self.yaw.to_radians());
        let turned = |face: &Face| Face {
            top_left: view * face.top_left,
            across: view * face.across,
            down: view * face.down,
            normal: view * face.normal,
            ..*face
        };
        let faces: Vec<Face> = model.faces.iter().map(turned).collect();
        let (mut projected_faces, mut bounds) = (Vec::new(), [Vec2::MAX, Vec2::MIN]);
        for (index, (skin, image)) in model.skins.iter().zip(images).enumerate() {
            let shows_backs = skin.is_translucent && !skin.is_emissive;
            for face in faces.iter().filter(|face| (shows_backs || face.normal.z < 0.0) && !is_edge_on(face))
            {
                let mut points = outline(image, face).map(|shares| point_of(face, shares)).peekable();
                projected_faces.extend(points.peek().map(|_| ProjectedFace { face: *face, skin: index }));
                bounds = points.fold(bounds, |[least, most], point| [least.min(point), most.max(point)]);
            }
        }
        let (centre, scale) = self.frame(&projected_faces, bounds, window);
        let stretch = Vec3::new(scale, -scale, 1.0);
        for ProjectedFace { face, .. } in &mut projected_faces {
            face.top_left = (face.top_left - centre.extend(0.0)) * stretch + (window / 2.0).extend(0.0);
            face.across *= stretch;
            face.down *= stretch;
        }
        projected_faces
    }

    /// Returns the point that goes in the middle of the window, and the number of pixels per model unit.
    fn frame(
        &self,
        projected_faces: &[ProjectedFace],
        [least, most]: [Vec2; 2],
        window: Vec2,
    ) -> (Vec2, f32) {
        let window =
            window * if self.framing == Framing::FullArt { Vec2::new(1.0, CLEAR_HEIGHT) } else { Vec2::ONE };
        let whole = (window * FILL / (most - least)).min_element();
        let head = || {
            projected_faces
                .iter()
                .filter(|projected| projected.face.is_head && projected.skin == 0)
                .map(|projected| &projected.face)
        };
        let head_area: f32 = head().map(area_of).sum();
        let head_centre =
            head().map(|face| point_of(face, Vec2::splat(0.5)) * area_of(face)).sum::<Vec2>() / head_area;
        let around_head =
            |room: f32| if head_area > 0.0 { window.min_element() / (room * head_area.sqrt()) } else { 0.0 };
        let least_crop = 1.0 + (self.crop - 1.0) * LEAST_CROP;
        let scale = match self.framing == Framing::Head && head_area > 0.0 {
            true => whole.max(around_head(HEAD_ROOM)),
            false => whole * self.zoom * (around_head(CROP_ROOM) / whole).min(self.crop).max(least_crop),
        };
        // What no longer fits is cut away on the side that is furthest from the head.
        let middle = least.midpoint(most);
        let slack = ((most - least - window * FILL / scale) / 2.0).max(Vec2::ZERO);
        let wanted = if head_area > 0.0 { head_centre - middle } else { Vec2::ZERO };
        (middle + wanted.max(-slack).min(slack), scale)
    }
}

/// Returns whether a face is seen edge on, in which case it would be drawn as a stray line.
fn is_edge_on(face: &Face) -> bool {
    face.normal.z.abs() < 0.02
}
