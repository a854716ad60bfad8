//! The data pack's version, and the dialects of the game that it speaks.

/// This is raised whenever the functions change, so that an older copy in a world is noticed.
pub const VERSION: i32 = 5;

/// This function returns [`VERSION`] and the game's [`Dialect`] as one number.
pub const VERSION_FUNCTION: &str = "pullsmith:version";

/// The ways in which versions of the game spell items and text. Each game picks its own overlay of the pack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// `custom_model_data` is a number, and text is JSON in a string.
    From1_21 = 1,
    /// `custom_model_data` is a list of floats.
    From1_21_4 = 2,
    /// Text is SNBT, and its events have other names.
    From1_21_5 = 3,
}

impl Dialect {
    pub const ALL: [Self; 3] = [Self::From1_21, Self::From1_21_4, Self::From1_21_5];

    pub fn games(self) -> &'static str {
        match self {
            Self::From1_21 => "1.21 to 1.21.3",
            Self::From1_21_4 => "1.21.4",
            Self::From1_21_5 => "1.21.5 or later",
        }
    }
}
