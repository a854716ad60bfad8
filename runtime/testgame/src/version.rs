//! The versions of the game that the stand-in can be.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    V1_21_1,
    V1_21_4,
    V1_21_5,
    V1_21_11,
    V26_3,
}

impl Version {
    pub const ALL: [Self; 5] = [Self::V1_21_1, Self::V1_21_4, Self::V1_21_5, Self::V1_21_11, Self::V26_3];

    pub fn name(self) -> &'static str {
        ["1.21.1", "1.21.4", "1.21.5", "1.21.11", "26.3"][self as usize]
    }

    pub(crate) fn data_format(self) -> u64 {
        [48, 61, 71, 94, 121][self as usize]
    }
}
