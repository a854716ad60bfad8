//! Decodes the owner's pictures. The format is taken from a file's content, and its extension is ignored.

use std::io::Cursor;
use std::sync::{Mutex, PoisonError};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};
use pullsmith_rules::limits::ART_SIDE;
use resvg::tiny_skia::Pixmap;

use super::{Size, canvas};

/// Pictures of more pixels than this are decoded one at a time, so that memory does not grow with cores.
const LARGE: u32 = 2048 * 2048;

static LARGE_TURN: Mutex<()> = Mutex::new(());

/// Follows a JPEG's markers to its end mark, since the decoder would fill what is missing with grey. A
/// thumbnail inside it has marks of its own, and phones put a video or a depth map after it.
fn reaches_its_end(jpeg: &[u8]) -> bool {
    let mut rest = jpeg;
    loop {
        rest = match rest {
            [0xff, 0xd9, ..] => return true,
            // These are an escaped byte within a scan, and the markers that have no length.
            [0xff, 0x00 | 0x01 | 0xd0..=0xd8, after @ ..] => after,
            [0xff, 0x02..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, after @ ..] => after,
            [] => return false,
        };
    }
}

fn open(bytes: &[u8]) -> Result<(impl ImageDecoder, Orientation, Size), String> {
    let format = image::guess_format(bytes)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP));
    let format = format.ok_or("it is not a PNG, JPEG or WebP picture")?;
    if format == ImageFormat::Jpeg && !reaches_its_end(bytes) {
        return Err("it is cut short".to_owned());
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(u64::from(ART_SIDE * ART_SIDE) * 9);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|error| error.to_string())?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > ART_SIDE || width.min(height) == 0 {
        return Err(format!("it is {width}x{height}, and the limit is {ART_SIDE} pixels a side"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let is_on_its_side = matches!(
        orientation,
        Orientation::Rotate90
            | Orientation::Rotate270
            | Orientation::Rotate90FlipH
            | Orientation::Rotate270FlipH
    );
    Ok((
        decoder,
        orientation,
        if is_on_its_side { Size { width: height, height: width } } else { Size { width, height } },
    ))
}

/// Reads from the header the size that the picture has once it is upright.
pub fn measure(bytes: &[u8]) -> Result<Size, String> {
    open(bytes).map(|(.., size)| size)
}

/// Returns the size that a PNG's header states, however large it is.
pub fn measure_png(bytes: &[u8]) -> Option<Size> {
    let (width, height) =
        ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png).into_dimensions().ok()?;
    Some(Size { width, height })
}

/// Decodes a picture, turns it upright and passes it to `shrink`, which should return a small one.
pub fn decode<T>(bytes: &[u8], shrink: impl FnOnce(Pixmap) -> T) -> Result<T, String> {
    let (decoder, orientation, size) = open(bytes)?;
    let _turn =
        (size.width * size.height > LARGE).then(|| LARGE_TURN.lock().unwrap_or_else(PoisonError::into_inner));
    let mut image = DynamicImage::from_decoder(decoder).map_err(|error| error.to_string())?;
    image.apply_orientation(orientation);
    Ok(shrink(canvas::from_image(image.into_rgba8())))
}
