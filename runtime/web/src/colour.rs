//! sRGB colours, and their contrast as WCAG defines it.

use std::fmt;

#[derive(Debug, Clone, Copy)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// Reads `#rrggbb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self([red, green, blue]))
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    pub fn contrast(self, other: Self) -> f64 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    pub fn mixed_with_white(self, share: f64) -> Self {
        Self(self.0.map(|channel| channel + (f64::from(255 - channel) * share).round() as u8))
    }

    /// Returns the nearest lighter colour that has this contrast against a dark background. It is brightened
    /// before any white is added, because white makes it duller.
    pub fn lightened_against(self, background: Self, contrast: f64) -> Self {
        let peak = self.0.into_iter().fold(1, u8::max);
        let with_peak =
            |to: u8| Self(self.0.map(|channel| (u32::from(channel) * u32::from(to) / u32::from(peak)) as u8));
        let tints = (0..100).map(|percent| with_peak(255).mixed_with_white(f64::from(percent) / 100.0));
        (peak..=255)
            .map(with_peak)
            .chain(tints)
            .find(|tint| tint.contrast(background) >= contrast)
            .unwrap_or(Self([255; 3]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}
